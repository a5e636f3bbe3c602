//! The ops of the `builtin` dialect.

use crate::Result;
use crate::constraints::{SizedRegion, SymbolNameAttr};
use crate::prelude::*;

/// The `builtin` dialect, which every context has.
#[derive(Dialect, Debug)]
#[ods(name = "builtin", crate = "crate", resources)]
#[non_exhaustive]
pub enum BuiltinDialect {
    /// See [`Module`].
    Module(Module),
    /// See [`UnrealizedConversionCast`].
    UnrealizedConversionCast(UnrealizedConversionCast),
}

/// A container of ops, and a table of their symbols.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "builtin.module",
    crate = "crate",
    default_dialect = "builtin",
    verify
)]
#[ods(traits(
    AffineScope,
    IsolatedFromAbove,
    NoRegionArguments,
    SymbolTable,
    Symbol,
    GraphRegionNoTerminator
))]
#[assembly_format("($sym_name^)? attr-dict-with-keyword $bodyRegion")]
pub struct Module {
    /// The symbol that the module itself defines.
    #[attr(SymbolNameAttr)]
    pub sym_name: Option<Str>,
    /// `public`, `private` or `nested`.
    #[attr]
    pub sym_visibility: Option<Str>,
    /// One block, which needs no terminator.
    #[region(SizedRegion<1>, rename = "bodyRegion")]
    pub body: Region,
}

impl Verify for Module {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        match op
            .discardable_attributes()
            .iter()
            .find(|entry| !entry.name.bytes(cx).contains(&b'.'))
        {
            Some(entry) => Err(op.error(format_args!(
                "can only contain attributes with dialect-prefixed names, found: '{}'",
                entry.name.text(cx)
            ))),
            None => Ok(()),
        }
    }
}

/// Stands for a conversion between types until a lowering supplies the real one.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "builtin.unrealized_conversion_cast",
    crate = "crate",
    traits(Pure),
    verify
)]
#[assembly_format("($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict")]
pub struct UnrealizedConversionCast {
    /// The values to convert.
    #[operand]
    pub inputs: Vec<Value>,
    /// The converted values; at least one.
    #[result]
    pub outputs: Vec<Value>,
}

impl Verify for UnrealizedConversionCast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if op.outputs().is_empty() {
            Err(op.error("expected at least one result for cast operation"))
        } else {
            Ok(())
        }
    }
}
