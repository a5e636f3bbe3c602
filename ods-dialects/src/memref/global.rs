//! Buffers that live as long as the program.

use ods_runtime::constraints::{
    AnyStaticShapeMemRef, FlatSymbolRefAttr, I64Attr, IntValidAlignment, StrAttr, SymbolNameAttr,
    TypeAttr, UnitAttr,
};
use ods_runtime::prelude::*;
use ods_runtime::{Result, TypeConstraint, attr_constraint};

use crate::shaped::quoted;

attr_constraint! {
    /// A ranked memref type.
    MemRefTypeAttr: TypeAttr = "memref type attribute",
        |cx, attribute| attribute.as_type(cx).is_some_and(|ty| matches!(ty.kind(cx), TypeKind::MemRef { .. }));
}

/// Declares or defines a global buffer.
///
/// ```mlir
/// memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]>
/// memref.global @scratch : memref<8xf32> = uninitialized
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.global", traits(Symbol), verify)]
#[assembly_format(
    "($sym_visibility^)? (`constant` $constant^)? $sym_name `:`
     custom<GlobalMemrefOpTypeAndInitialValue>($type, $initial_value) attr-dict"
)]
pub struct Global {
    /// The symbol that it defines.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// `public`, `private` or `nested`.
    #[attr(StrAttr)]
    pub sym_visibility: Option<Str>,
    /// A memref of static shape.
    #[attr(MemRefTypeAttr)]
    pub r#type: Type,
    /// The elements, or a unit for uninitialized ones. A declaration has none.
    #[attr]
    pub initial_value: Option<Attribute>,
    /// Whether the buffer is never written.
    #[attr(UnitAttr)]
    pub constant: bool,
    /// In bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
}

const NOT_STATIC: &str = "type should be static shaped memref, but got";
const NOT_ELEMENTS: &str = "initial value should be a unit or elements attribute";

impl Verify for Global {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cx, ty) = (op.context(), op.r#type());
        if !AnyStaticShapeMemRef::matches(cx, ty) {
            return Err(op.error(format_args!("{NOT_STATIC} {}", quoted(*op, ty))));
        }
        let Some(value) = op.initial_value().filter(|&value| value != Attribute::UNIT) else {
            return Ok(());
        };
        let Some(value_type) = value.ty(cx).filter(|_| value.is_elements(cx)) else {
            return Err(op.error(format_args!(
                "{NOT_ELEMENTS}, but got {}",
                value.display(cx)
            )));
        };
        let [expected, found] = [ty, value_type].map(|ty| ty.element_type(cx).unwrap_or(ty));
        if expected != found {
            let (expected, found) = (quoted(*op, expected), quoted(*op, found));
            return Err(op.error(format_args!(
                "initial value element expected to be of type {expected}, but was of type {found}"
            )));
        }
        if ty.shape(cx) != value_type.shape(cx) {
            let [expected, found] = [ty, value_type].map(|ty| {
                ty.shape(cx)
                    .unwrap_or_default()
                    .iter()
                    .map(i64::to_string)
                    .collect::<Vec<_>>()
                    .join(", ")
            });
            return Err(op.error(format_args!(
                "initial value shape expected to be {expected} but was {found}"
            )));
        }
        Ok(())
    }
}

/// `memref<2xi8>`, then perhaps `= uninitialized` or `= dense<1>`.
struct GlobalMemrefOpTypeAndInitialValue;

impl GlobalMemrefOpTypeAndInitialValue {
    /// The text leaves out the type of the elements, which are read as a plain tensor.
    fn can_print(op: OpRef<'_>) -> bool {
        let cx = op.context();
        let ty = op
            .view::<Global>()
            .and_then(|global| global.initial_value()?.ty(cx));
        ty.is_none_or(|ty| {
            ty.shape(cx)
                .zip(ty.element_type(cx))
                .is_some_and(|(shape, element)| ty == Type::tensor(cx, shape, element))
        })
    }
}

impl ParseCustom<(Type, Option<Attribute>)> for GlobalMemrefOpTypeAndInitialValue {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Type, Option<Attribute>)> {
        let (cx, ty) = (parser.context(), parser.ty()?);
        let (true, TypeKind::MemRef { shape, element, .. }) =
            (AnyStaticShapeMemRef::matches(cx, ty), ty.kind(cx))
        else {
            return Err(parser.error_at(
                parser.op_position(),
                format_args!("{NOT_STATIC} '{}'", ty.display(cx)),
            ));
        };
        if !parser.optional_literal("=") {
            return Ok((ty, None));
        }
        if parser.optional_literal("uninitialized") {
            return Ok((ty, Some(Attribute::UNIT)));
        }
        let value = parser.attribute_of_type(Type::tensor(cx, shape, *element))?;
        if value.is_elements(cx) {
            Ok((ty, Some(value)))
        } else {
            Err(parser.error_at(parser.op_position(), NOT_ELEMENTS))
        }
    }
}

impl PrintCustom<(Type, Option<Attribute>)> for GlobalMemrefOpTypeAndInitialValue {
    fn print(printer: &mut AsmPrinter<'_>, (ty, value): (Type, Option<Attribute>)) {
        printer.ty(ty);
        match value {
            Some(Attribute::UNIT) => printer.write(" = uninitialized"),
            Some(elements) => {
                printer.write(" = ");
                printer.attribute_without_type(elements);
            }
            None => {}
        }
    }
}

/// Gives the buffer of a [`Global`].
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.get_global", traits(Pure), verify_symbol_uses)]
#[assembly_format("$name `:` type($result) attr-dict")]
pub struct GetGlobal {
    /// The global's symbol.
    #[attr(FlatSymbolRefAttr)]
    pub name: Str,
    /// The buffer.
    #[result(AnyStaticShapeMemRef)]
    pub result: Value,
}

impl VerifySymbolUses for GetGlobal {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        let name = op.name().text(op.context());
        let Some(global) = symbols
            .lookup(op.id(), op.name())
            .and_then(OpRef::view::<Global>)
        else {
            return Err(op.error(format_args!(
                "'{name}' does not reference a valid global memref"
            )));
        };
        let (own, declared) = (op.type_of(op.result()), global.r#type());
        if own != declared {
            let (own, declared) = (quoted(*op, own), quoted(*op, declared));
            return Err(op.error(format_args!(
                "result type {own} does not match type {declared} of the global memref @{name}"
            )));
        }
        Ok(())
    }
}
