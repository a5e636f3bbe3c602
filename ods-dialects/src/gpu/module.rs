//! The containers of kernels: as IR, and compiled.

use ods_runtime::constraints::{
    AnyAttr, ArrayMinCount, ConfinedAttr, SizedRegion, SymbolNameAttr, TypedArrayAttr,
};
use ods_runtime::prelude::*;
use ods_runtime::{Directive, Result, attr_constraint};

use super::objects::is_target;
use super::{Object, OffloadingHandler, SelectObject};
use crate::dlti::HasDataLayout;

attr_constraint! {
    AnyTarget: AnyAttr = "GPU target attribute", is_target;
    Targets: TypedArrayAttr<AnyTarget> = "array of GPU target attributes";
    Objects: TypedArrayAttr<Object> = "an array of GPU object attributes";
    AnyHandler: AnyAttr = "any attribute with the `OffloadingTranslationAttrTrait` trait.",
        |cx, handler| handler.interface::<dyn OffloadingHandler>(cx).is_some();
}

/// Holds the code that is compiled together for a device.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.module")]
#[ods(traits(
    IsolatedFromAbove,
    HasDataLayout,
    NoRegionArguments,
    SymbolTable,
    Symbol,
    GraphRegionNoTerminator
))]
#[assembly_format(
    "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion"
)]
pub struct Module {
    /// The name.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// The devices that it is compiled for. Each is a [`Target`](super::Target).
    #[attr(ConfinedAttr<Targets, (ArrayMinCount<1>,)>)]
    pub targets: Option<Vec<Attribute>>,
    /// The [`OffloadingHandler`] for the [`Binary`] that it becomes.
    #[attr(AnyHandler, rename = "offloadingHandler")]
    pub offloading_handler: Option<Attribute>,
    /// The functions and globals.
    #[region(SizedRegion<1>, rename = "bodyRegion")]
    pub body_region: Region,
}

/// Holds what a [`Module`] was compiled to.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.binary", traits(Symbol, SelectsFirstObject))]
#[assembly_format("$sym_name custom<Handler>($offloadingHandler) attr-dict $objects")]
pub struct Binary {
    /// The name.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// An [`OffloadingHandler`]. The syntax and the builder default to a bare [`SelectObject`].
    #[attr(AnyHandler, rename = "offloadingHandler")]
    pub offloading_handler: Option<Attribute>,
    /// An [`Object`] for each target.
    #[attr(ConfinedAttr<Objects, (ArrayMinCount<1>,)>)]
    pub objects: Vec<Attribute>,
}

const HANDLER: &str = "offloadingHandler";

fn default_handler(cx: &Context) -> Attribute {
    SelectObject { target: None }.intern(cx)
}

/// A built binary gets the handler that a parsed one does.
struct SelectsFirstObject;

impl OpTrait for SelectsFirstObject {
    fn after_build(ir: &mut Ir, op: OpId) -> Result<()> {
        if ir.op(op).attribute(HANDLER).is_none() {
            let handler = default_handler(ir.context());
            ir.set_attribute(op, HANDLER, handler);
        }
        Ok(())
    }
}

/// `<#gpu.select_object<1>>`, or nothing for the default.
struct Handler;

impl Directive for Handler {
    const STARTS_WITH: Tokens = Tokens::literals(&["<"]).or_nothing();

    fn can_print(op: OpRef<'_>) -> bool {
        op.attribute(HANDLER).is_some()
    }
}

impl ParseCustom<Option<Attribute>> for Handler {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<Attribute>> {
        if !parser.optional_literal("<") {
            return Ok(Some(default_handler(parser.context())));
        }
        let handler = parser.attribute()?;
        parser.literal(">")?;
        Ok(Some(handler))
    }
}

impl PrintCustom<Option<Attribute>> for Handler {
    fn print(printer: &mut AsmPrinter<'_>, handler: Option<Attribute>) {
        let default = default_handler(printer.context());
        if let Some(handler) = handler.filter(|&handler| handler != default) {
            printer.write("<");
            printer.attribute(handler);
            printer.write(">");
        }
    }
}
