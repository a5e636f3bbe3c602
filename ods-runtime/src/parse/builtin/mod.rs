//! The syntax of types, attributes and locations.

mod affine;
mod affine_operands;
mod alias_names;
mod aliases;
mod attributes;
mod brackets;
mod cache;
mod dense;
mod dense_array;
mod dialect;
mod dictionaries;
mod dimensions;
mod distinct;
mod file;
mod identified;
mod literals;
mod location;
mod record;
mod shaped;
mod types;
mod unprefixed;
mod verbatim;

use foldhash::HashMap;

use crate::builtin::Resources;
use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Attribute, Context, NamedAttribute, Result, Source, Str, Type};
use aliases::AliasTable;
pub(super) use cache::TextCache;
use dictionaries::EntryList;
use distinct::DistinctTable;
use identified::IdentifiedState;

/// Aliases, resources and caches.
#[derive(Default)]
pub(super) struct BuiltinState {
    type_aliases: AliasTable<Type>,
    attribute_aliases: AliasTable<Attribute>,
    /// What bracketed text was read as before, and the depth of that.
    types: TextCache<(Type, u32)>,
    attributes: TextCache<(Attribute, u32)>,
    entry_lists: TextCache<(EntryList, u32)>,
    strings: TextCache<Str>,
    /// What the `entry_lists` point into.
    listed_entries: Vec<NamedAttribute>,
    /// The dialect that a type or an attribute has named last.
    last_dialect: Option<u32>,
    /// The definition that one has named last, which may be in either table.
    last_definition: Option<u32>,
    distinct: DistinctTable,
    pub(super) identified: IdentifiedState,
    resources: Resources,
    /// Where each name is in `resources.external`.
    external_groups: HashMap<Str, usize>,
    /// The storage that literals have asked for so far.
    reserved_bytes: u64,
    /// Empty buffers, so that a dictionary allocates nothing of its own.
    spare_entries: Vec<Vec<NamedAttribute>>,
}

impl<'a> AsmParser<'a> {
    /// Reads items up to and including `close`. The opening mark has been read.
    fn list_until(&mut self, close: &str, item: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        if !self.at_literal(close) {
            self.separated(item)?;
        }
        if self.optional_literal(close) {
            Ok(())
        } else {
            Err(self.wrong_token(format_args!("expected ',' or '{close}'")))
        }
    }

    fn expect_end(&self) -> Result<()> {
        if self.at(TokenKind::End) {
            return Ok(());
        }
        let rest = &self.text[self.token.start as usize..];
        let rest = String::from_utf8_lossy(&rest[..rest.len().min(80)]);
        Err(self.token_error(format_args!("found trailing characters: '{rest}'")))
    }
}

fn parse_whole<T: Send>(
    cx: &Context,
    text: &str,
    parse: fn(&mut AsmParser<'_>) -> Result<T>,
) -> Result<T> {
    let source = Source::new("<text>", text);
    source.check()?;
    let mut parser = AsmParser::new(cx, &source, true);
    let value = crate::threads::with_stack_for(cx, text.len() / 2, || parse(&mut parser))
        .map_err(|errors| errors.truncated(crate::diagnostic::MAX_ERRORS))?;
    parser.expect_end()?;
    Ok(value)
}

impl Type {
    /// Reads a type that is all of `text`. That of an unknown dialect is kept as it is.
    ///
    /// # Errors
    /// What is wrong with the text, and where.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        parse_whole(cx, text, |parser| parser.ty())
    }
}

impl Attribute {
    /// Reads an attribute that is all of `text`. That of an unknown dialect is kept as it is.
    ///
    /// # Errors
    /// What is wrong with the text, and where.
    pub fn parse(cx: &Context, text: &str) -> Result<Self> {
        parse_whole(cx, text, |parser| parser.attribute())
    }
}
