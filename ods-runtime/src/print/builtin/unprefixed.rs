//! A dialect's types and attributes from their mnemonics on, without `!dialect.` or `#dialect.`.

use super::Symbol;
use crate::context::Table;
use crate::definition::ParametricInfo;
use crate::{AsmPrinter, AttrKind, Attribute, Instance, Type, TypeKind};

impl AsmPrinter<'_> {
    /// Writes the mnemonic and the body of a type of `dialect`, as in `ptr<1>`, and any other in full.
    pub fn unprefixed_type(&mut self, dialect: &str, ty: Type) {
        let table = &self.cx.registry().types;
        match ty.kind(self.cx) {
            TypeKind::Dialect(instance)
                if self.unprefixed(dialect, Symbol::Type(ty), table, instance) => {}
            _ => self.ty(ty),
        }
    }

    /// Like [`unprefixed_type`](Self::unprefixed_type), for an attribute. One of `dialect` gets no `: type`.
    pub fn unprefixed_attribute(&mut self, dialect: &str, attribute: Attribute) {
        let table = &self.cx.registry().attributes;
        let symbol = Symbol::Attribute(attribute);
        match attribute.kind(self.cx) {
            AttrKind::Dialect(instance) if self.unprefixed(dialect, symbol, table, instance) => {}
            _ => self.attribute(attribute),
        }
    }

    /// Writes nothing, and says so, for a value of another dialect.
    fn unprefixed(
        &mut self,
        dialect: &str,
        symbol: Symbol,
        table: &Table<ParametricInfo>,
        instance: &Instance,
    ) -> bool {
        let info = table.get(instance.definition);
        let Some(mnemonic) = info
            .name
            .strip_prefix(dialect)
            .and_then(|rest| rest.strip_prefix('.'))
        else {
            return false;
        };
        if !self.visit_parts(symbol) {
            self.write(mnemonic);
            self.inside(symbol, |printer| (info.print)(printer, &instance.params));
        }
        true
    }
}
