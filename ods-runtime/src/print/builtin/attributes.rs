//! Attributes.

use std::num::NonZeroU32;

use super::Symbol;
use crate::{AsmPrinter, AttrKind, Attribute, Type};

/// When an attribute's `: type` is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TypeSuffix {
    Always,
    /// Not for the `i64` or `f64` that a bare number has.
    UnlessDefault,
    Never,
}

impl AsmPrinter<'_> {
    /// Writes `name = value`, or `name` alone for a unit.
    #[inline]
    pub fn named_attribute(&mut self, name: &[u8], value: Attribute) {
        self.keyword_or_string(name);
        if value != Attribute::UNIT {
            self.write(" = ");
            self.attribute(value);
        }
    }

    pub(super) fn attribute_body(&mut self, attribute: Attribute, suffix: TypeSuffix) {
        let cx = self.cx;
        if let Some(location) = attribute.as_compact_location(cx) {
            self.write("loc(");
            self.compact_location_body(location);
            return self.write(")");
        }
        let mut default_type = None;
        match attribute.kind(cx) {
            AttrKind::Unit => self.write("unit"),
            AttrKind::Integer {
                value,
                ty: Type::I1,
            } => return self.write(if value.is_zero() { "false" } else { "true" }),
            AttrKind::Integer { value, .. } => {
                self.wide_integer(value);
                default_type = Some(Type::I64);
            }
            AttrKind::Float { bits, ty } => {
                let is_decimal = ty
                    .as_float(cx)
                    .is_some_and(|kind| kind.write(*bits, &mut self.out));
                default_type = is_decimal.then_some(Type::F64);
            }
            AttrKind::String { value, .. } => self.string(value.bytes(cx)),
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Array(elements) => {
                self.write("[");
                self.listed(elements, |printer, &element| {
                    printer.attribute_with(element, TypeSuffix::UnlessDefault)
                });
                self.write("]");
            }
            AttrKind::Dictionary(entries) => {
                self.write("{");
                self.listed(entries, |printer, entry| {
                    printer.named_attribute(entry.name.bytes(cx), entry.value)
                });
                self.write("}");
            }
            AttrKind::SymbolRef { root, nested } => {
                self.symbol_name(*root);
                for &name in nested {
                    self.write("::");
                    self.symbol_name(name);
                }
            }
            AttrKind::DenseArray(array) => self.dense_array(array),
            AttrKind::Dense(_)
            | AttrKind::DenseStrings { .. }
            | AttrKind::Sparse { .. }
            | AttrKind::DenseResource { .. } => {
                self.elements(attribute);
            }
            AttrKind::Strided { offset, strides } => self.strided(*offset, strides),
            AttrKind::AffineMap(map) => {
                self.write("affine_map<");
                self.affine_map(map);
                self.write(">");
            }
            AttrKind::IntegerSet(set) => {
                self.write("affine_set<");
                self.integer_set(set);
                self.write(">");
            }
            AttrKind::Distinct { referenced, .. } => return self.distinct(attribute, *referenced),
            AttrKind::Location(location) => {
                self.write("loc(");
                self.location_body(location);
                self.write(")");
            }
            AttrKind::Opaque { dialect, body, .. } => self.opaque("#", *dialect, *body),
            AttrKind::Dialect(instance) => {
                self.instance(Symbol::Attribute(attribute), instance);
                if !cx
                    .registry()
                    .attributes
                    .get(instance.definition)
                    .may_have_type()
                {
                    return;
                }
            }
        }
        let is_shown = |&ty: &Type| match suffix {
            TypeSuffix::Always => true,
            TypeSuffix::UnlessDefault => Some(ty) != default_type,
            TypeSuffix::Never => false,
        };
        if let Some(ty) = self.written_type(attribute).filter(is_shown) {
            self.write(" : ");
            self.ty(ty);
        }
    }

    fn strided(&mut self, offset: i64, strides: &[i64]) {
        self.write("strided<[");
        self.listed(strides.iter().copied(), Self::static_or_dynamic);
        self.write("]");
        if offset != 0 {
            self.write(", offset: ");
            self.static_or_dynamic(offset);
        }
        self.write(">");
    }

    fn distinct(&mut self, attribute: Attribute, referenced: Attribute) {
        if !self.collecting_aliases() {
            let (builtin, symbol) = (&mut self.builtin, Symbol::Attribute(attribute));
            let number = builtin.distinct_numbers.get(symbol).unwrap_or_else(|| {
                builtin.distinct_count += 1;
                let number = NonZeroU32::MIN.saturating_add(builtin.distinct_count - 1);
                builtin.distinct_numbers.set(symbol, Some(number));
                number
            });
            self.write("distinct[");
            self.integer((number.get() - 1).into());
            self.write("]<");
        }
        if referenced != Attribute::UNIT {
            self.attribute(referenced);
        }
        self.write(">");
    }
}
