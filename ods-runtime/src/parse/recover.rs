//! A second look, where a format's literal is missing because the value before it read too much or
//! too little. The printer closes such values, but MLIR and earlier releases do not.

use std::ops::Range;

use crate::definition::EnumSpec;
use crate::{AsmParser, Result};

/// The type is read twice, so this bounds the cost of one that nests such attributes.
const LONGEST_REREAD: usize = 256;

#[derive(Default)]
pub(crate) struct Doubts {
    /// The last `: type` that an attribute read and had no use for.
    pub(crate) unused_type: Option<Range<u32>>,
    /// The last comma that a set of flags left alone, since no flag follows it.
    pub(crate) comma_after_flags: Option<(u32, &'static EnumSpec)>,
}

impl AsmParser<'_> {
    /// Reads a format's `literal`, which is not the next token.
    #[cold]
    pub(crate) fn recover_literal(&mut self, literal: &str) -> Result<()> {
        let missing = self.missing_literal(literal);
        if let Some(text) = self.doubts.unused_type.take()
            && literal == ":"
            && text.end == self.previous_end
            && text.len() <= LONGEST_REREAD
        {
            self.seek(text.start);
        } else if let Some((comma, flags)) = self.doubts.comma_after_flags.take()
            && comma == self.token.start
        {
            // The comma is not the format's either, so what follows it was meant as a flag.
            self.advance();
            return flags.parse_parameter(self).and(Err(missing));
        } else {
            self.extend_body();
        }
        if self.optional_literal(literal) {
            Ok(())
        } else {
            Err(missing)
        }
    }
}
