//! Reading MLIR text.

mod builtin;
mod cursor;
mod errors;
mod op;
mod recover;

use builtin::BuiltinState;
use op::OpsState;
pub(crate) use op::conversion_fault;
pub use op::{Argument, ParseOptions, UnresolvedOperand};

use crate::glue::PartLists;
use crate::syntax::lexer::{self, Token};
use crate::{Context, Source};

/// Reads MLIR text for the parsers of ops, types, attributes and custom directives.
///
/// Each method reads one piece of the grammar and fails if it is not there. Its `optional_` twin
/// reads nothing when the piece does not start here.
pub struct AsmParser<'a> {
    pub(crate) cx: &'a Context,
    pub(crate) source: &'a Source,
    pub(crate) text: &'a [u8],
    /// The next token to read.
    pub(crate) token: Token,
    /// Where the token before it ends.
    pub(crate) previous_end: u32,
    /// The op whose own parser is running. Errors that such a parser raises name it.
    pub(crate) custom_op: Option<&'a [u8]>,
    /// The op's attribute that a format is reading, which an enum's errors name.
    pub(crate) attribute_name: &'static str,
    pub(crate) allow_unregistered: bool,
    /// Empty buffers for the formats of ops, so that a typical op allocates nothing.
    #[expect(clippy::vec_box, reason = "one moves for each op")]
    pub(crate) spare_lists: Vec<Box<PartLists>>,
    /// Where the body of the innermost type or attribute in full form ends. The text seems to end there.
    bound: u32,
    pub(crate) doubts: recover::Doubts,
    /// How many regions, types and attributes enclose the next token.
    depth: u32,
    builtin: BuiltinState,
    ops: OpsState<'a>,
}

impl<'a> AsmParser<'a> {
    pub(crate) fn new(cx: &'a Context, source: &'a Source, allow_unregistered: bool) -> Self {
        let text = source.bytes();
        Self {
            cx,
            source,
            text,
            token: lexer::lex(text, 0),
            previous_end: 0,
            custom_op: None,
            attribute_name: "",
            allow_unregistered,
            spare_lists: Vec::new(),
            bound: u32::MAX,
            doubts: recover::Doubts::default(),
            depth: 0,
            ops: OpsState::new(cx, source.bytes()),
            builtin: BuiltinState::default(),
        }
    }

    /// The context that types and attributes are interned in.
    #[inline]
    pub fn context(&self) -> &'a Context {
        self.cx
    }
}

impl std::fmt::Debug for AsmParser<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("AsmParser")
            .field("position", &self.position())
            .finish_non_exhaustive()
    }
}
