//! A dialect's types and attributes from their mnemonics on, without `!dialect.` or `#dialect.`.

use smallvec::SmallVec;

use crate::context::Table;
use crate::definition::ParametricInfo;
use crate::syntax::lexer;
use crate::{AsmParser, AttrKind, Attribute, Instance, Result, Type, TypeKind, bytes};

impl AsmParser<'_> {
    /// Reads a mnemonic and its body, as in `ptr<1>`, if that of a type of `dialect` is next.
    pub fn optional_unprefixed_type(&mut self, dialect: &str) -> Result<Option<Type>> {
        let instance = self.listed_instance(dialect.as_bytes(), &self.cx.registry().types, None)?;
        Ok(instance.map(|instance| Type::intern(self.cx, TypeKind::Dialect(instance))))
    }

    /// Like [`optional_unprefixed_type`](Self::optional_unprefixed_type), for an attribute.
    /// `ty` is its own type, where that is known.
    pub fn optional_unprefixed_attribute(
        &mut self,
        dialect: &str,
        ty: Option<Type>,
    ) -> Result<Option<Attribute>> {
        let instance =
            self.listed_instance(dialect.as_bytes(), &self.cx.registry().attributes, ty)?;
        Ok(instance.map(|instance| Attribute::intern(self.cx, AttrKind::Dialect(instance))))
    }

    pub(super) fn listed_instance(
        &mut self,
        dialect: &[u8],
        table: &Table<ParametricInfo>,
        ty: Option<Type>,
    ) -> Result<Option<Instance>> {
        let named = self.definition_named(table, dialect, self.token_text());
        let is_whole = self.text.get(self.token.end as usize) != Some(&b'-');
        let found = named.map(|definition| (definition, self.token.end));
        let found = found
            .filter(|_| is_whole)
            .or_else(|| self.odd_mnemonic(dialect, table))
            .or(found);
        let Some((definition, end)) = found else {
            return Ok(None);
        };
        self.seek(end);
        self.instance(table, definition, ty).map(Some)
    }

    /// The definition that is called `dialect.mnemonic`.
    fn definition_named(
        &mut self,
        table: &Table<ParametricInfo>,
        dialect: &[u8],
        mnemonic: &[u8],
    ) -> Option<u32> {
        // A text mostly names one definition many times, which this finds without the registry's lock.
        let is_named = |info: &ParametricInfo| {
            matches!(info.name.as_bytes().split_at_checked(dialect.len()),
                Some((prefix, [b'.', rest @ ..])) if bytes::same(rest, mnemonic) && bytes::same(prefix, dialect))
        };
        let last = &mut self.builtin.last_definition;
        if !last
            .and_then(|id| table.get_named(id))
            .is_some_and(is_named)
        {
            let mut name = SmallVec::<[u8; 64]>::from_slice(dialect);
            name.push(b'.');
            name.extend_from_slice(mnemonic);
            *last = table.id(&name);
        }
        *last
    }

    /// The definition whose mnemonic is next and is no keyword, such as `2d`, and where that ends.
    #[cold]
    fn odd_mnemonic(&self, dialect: &[u8], table: &Table<ParametricInfo>) -> Option<(u32, u32)> {
        let text = &self.text[self.token.start as usize..];
        let names = table.iter().map(|info| info.name.as_bytes());
        let (length, name) = names
            .filter_map(|name| {
                let mnemonic = name.strip_prefix(dialect)?.strip_prefix(b".")?;
                let is_next = !lexer::is_word(mnemonic) && text.starts_with(mnemonic);
                is_next.then_some((mnemonic.len(), name))
            })
            .max()?;
        Some((table.id(name)?, self.token.start + length as u32))
    }
}
