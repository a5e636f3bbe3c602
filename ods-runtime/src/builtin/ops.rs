//! The ops of the `builtin` dialect.

use std::any::TypeId;

use crate::definition::{AttrSpec, DialectSpec, OpSpec, RegionSpec, TraitSpec};
use crate::prelude::*;

/// The `builtin` dialect.
pub struct Builtin;

impl DialectDef for Builtin {
    const SPEC: &'static DialectSpec = &DialectSpec {
        name: "builtin",
        allow_unknown_ops: false,
        ops: &[Module::SPEC],
        types: &[],
        attributes: &[],
        depends: &[],
        type_alias: None,
        attribute_alias: None,
    };
}

/// A container of ops.
pub struct Module;

#[derive(Clone, Copy)]
pub struct ModuleView<'a>(OpRef<'a>);

impl<'a> std::ops::Deref for ModuleView<'a> {
    type Target = OpRef<'a>;
    fn deref(&self) -> &OpRef<'a> {
        &self.0
    }
}

const fn string(name: &'static str) -> AttrSpec {
    let matches = |cx: &Context, attribute: Attribute| attribute.as_str(cx).is_some();
    AttrSpec {
        canonical: |_, attribute| attribute,
        name,
        optional: true,
        native: false,
        default: None,
        matches,
        is_kind: matches,
        definition: None,
        summary: || "string attribute".into(),
    }
}

impl OpDef for Module {
    const NAME: &'static str = "builtin.module";
    type View<'a> = ModuleView<'a>;
    const SPEC: &'static OpSpec = &OpSpec {
        name: Self::NAME,
        rust_type: TypeId::of::<Self>(),
        attrs: &[string("sym_name"), string("sym_visibility")],
        regions: &[RegionSpec::of::<crate::SizedRegion<1>>("bodyRegion", false)],
        traits: &[
            TraitSpec::of::<IsolatedFromAbove>(),
            TraitSpec::of::<NoRegionArguments>(),
            TraitSpec::of::<SymbolTable>(),
            TraitSpec::of::<Symbol>(),
            TraitSpec::of::<GraphRegionNoTerminator>(),
        ],
        default_dialect: "builtin",
        parse: Some(|parser, state| {
            state.slots[0] = parser
                .optional_symbol_name()?
                .map(|name| Attribute::string(parser.cx, name.bytes(parser.cx)));
            parser.attr_dict_with_keyword(state)?;
            let body = parser.region()?;
            parser.ensure_block(body);
            state.regions.push(body);
            Ok(())
        }),
        print: Some(|printer, op| {
            if let Some(name) = op.symbol_name() {
                printer.write(" ");
                printer.symbol_name(name);
            }
            printer.attr_dict_with_keyword(&["sym_name"]);
            printer.write(" ");
            printer.region(op.regions()[0]);
        }),
        ..OpSpec::EMPTY
    };
    fn view(op: OpRef<'_>) -> ModuleView<'_> {
        ModuleView(op)
    }
    fn snapshot(_: OpRef<'_>) -> Self {
        Self
    }
}
