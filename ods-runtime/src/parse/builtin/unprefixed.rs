//! A dialect's types and attributes from their mnemonics on, without `!dialect.` or `#dialect.`.

use crate::context::Table;
use crate::definition::ParametricInfo;
use crate::{AsmParser, AttrKind, Attribute, Instance, Result, Type, TypeKind};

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
        let Some(definition) = table.id(&[dialect, self.token_text()].join(&b'.')) else {
            return Ok(None);
        };
        self.advance();
        self.instance(table, definition, ty).map(Some)
    }
}
