//! `{name = value, ...}`. Ops repeat their dictionaries, so those are looked up by their text.
//!
//! One that is inside an attribute is not, or each level of a nest would scan and copy the same text.

use foldhash::HashSet;

use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Attribute, NamedAttribute, Result};

/// Up to this many keys, a scan finds a duplicate faster than a set does.
const FEW_KEYS: usize = 16;

/// Where the entries of one dictionary are among the parser's `listed_entries`.
#[derive(Clone, Copy)]
pub(super) struct EntryList {
    start: usize,
    end: usize,
    /// That of the deepest value.
    depth: u32,
}

impl AsmParser<'_> {
    /// Reads a dictionary, if a brace is next.
    pub fn optional_dictionary(&mut self) -> Result<Option<Attribute>> {
        if !self.at_literal("{") {
            return Ok(None);
        }
        let parse = |parser: &mut Self| parser.nested(Self::dictionary_attribute);
        let end = self.end_of_braces();
        self.cached(end, |state| &mut state.attributes, Attribute::depth, parse)
            .map(Some)
    }

    /// Reads the `{...}` of a generic op. Its braces are no level of nesting.
    pub(in crate::parse) fn op_dictionary(&mut self) -> Result<Attribute> {
        let end = self.end_of_braces();
        self.cached(
            end,
            |state| &mut state.attributes,
            Attribute::depth,
            Self::dictionary_attribute,
        )
    }

    /// Reads the `{...}` of a custom op and appends its entries in source order.
    pub(in crate::parse) fn op_entries(&mut self, entries: &mut Vec<NamedAttribute>) -> Result<()> {
        let Some(end) = self.end_of_braces() else {
            return self.dictionary_entries(entries);
        };
        let list = self.cached(
            Some(end),
            |state| &mut state.entry_lists,
            |list, _| list.depth,
            Self::entry_list,
        )?;
        entries.extend_from_slice(&self.builtin.listed_entries[list.start..list.end]);
        Ok(())
    }

    fn end_of_braces(&self) -> Option<u32> {
        self.end_of_brackets(self.token.start, *b"{}")
    }

    fn entry_list(&mut self) -> Result<EntryList> {
        let mut entries = self.builtin.spare_entries.pop().unwrap_or_default();
        self.dictionary_entries(&mut entries)?;
        let depths = entries.iter().map(|entry| entry.value.depth(self.cx));
        let listed = &mut self.builtin.listed_entries;
        let list = EntryList {
            start: listed.len(),
            end: listed.len() + entries.len(),
            depth: depths.max().unwrap_or(0),
        };
        listed.append(&mut entries);
        self.builtin.spare_entries.push(entries);
        Ok(list)
    }

    pub(super) fn dictionary_attribute(&mut self) -> Result<Attribute> {
        let mut entries = self.builtin.spare_entries.pop().unwrap_or_default();
        self.dictionary_entries(&mut entries)?;
        let dictionary = Attribute::dictionary(self.cx, &entries);
        entries.clear();
        self.builtin.spare_entries.push(entries);
        Ok(dictionary)
    }

    /// Reads `{...}` and appends its entries in source order.
    fn dictionary_entries(&mut self, entries: &mut Vec<NamedAttribute>) -> Result<()> {
        let first = entries.len();
        let mut later_keys = None;
        self.delimited_in("{", "}", " in attribute dictionary", |parser| {
            if !parser.at(TokenKind::Word) && !parser.at(TokenKind::String) {
                return Err(parser.wrong_token("expected attribute name"));
            }
            if parser.at_literal("\"\"") {
                return Err(parser.token_error("expected valid attribute name"));
            }
            let name = parser.name_of(parser.token);
            let earlier = &entries[first..];
            if earlier
                .iter()
                .take(FEW_KEYS)
                .any(|entry| entry.name == name)
                || (earlier.len() >= FEW_KEYS
                    && !later_keys.get_or_insert_with(HashSet::default).insert(name))
            {
                return Err(parser.token_error(format_args!(
                    "duplicate key '{}' in dictionary attribute",
                    name.text(parser.cx)
                )));
            }
            parser.advance();
            let value = if parser.optional_literal("=") {
                parser.attribute()?
            } else {
                Attribute::UNIT
            };
            entries.push(NamedAttribute { name, value });
            Ok(())
        })
    }
}
