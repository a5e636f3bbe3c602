//! `#[derive(Op)]`

mod builder;
mod parser;
mod printer;
mod spec;
mod view;

use proc_macro2::TokenStream;
use quote::quote;

pub(super) use view::load_part;

use super::conditions::{self, Scope};
use super::{enclose, name_or_blank};
use crate::errors::Errors;
use crate::format::Format;
use crate::model::{Op, Var};

pub(crate) fn op(op: &Op, format: Option<&Format>, errors: &Errors) -> TokenStream {
    let (ident, name) = (&op.ident, name_or_blank(op.name.as_ref()));
    let mut syntax = spec::Syntax::default();
    if let Some(format) = format {
        let scope = Scope {
            members: &op.members,
            format: &format.literal,
        };
        syntax.parse = Some(parser::parse(op, format, scope));
        syntax.print = Some(printer::print(op, format, scope));
        syntax.is_faithful = printer::is_faithful(op, format, scope);
    }
    let spec = spec::spec(op, syntax);
    let (view, snapshot) = (view::view(op), view::snapshot(op));
    let builder = builder::builder(op, format);
    let units = spec::unit_assertions(&op.members);
    let assertions = conditions::assertions(&op.members, op.format.as_ref(), errors);
    let items = quote! {
        #assertions
        #units
        #view
        #builder
        impl __ods::OpDef for #ident {
            const NAME: &'static __ods::Text = #name;
            const SPEC: &'static __ods::OpSpec = &#spec;
            type View<'a> = __ods_View<'a>;

            #[inline]
            fn view(__ods_op: __ods::OpRef<'_>) -> __ods_View<'_> {
                __ods_View(__ods::Fields(__ods_op))
            }

            #[inline]
            fn snapshot(__ods_op: __ods::OpRef<'_>) -> Self {
                #snapshot
            }
        }
    };
    enclose(op.keys.runtime.as_ref(), &items)
}

/// The slots that the text gives in another way than through a dictionary.
fn slots_outside_dictionaries(op: &Op, format: &Format) -> Vec<usize> {
    let (members, bindings) = (&op.members, &format.bindings);
    let is_bound = |var| bindings.value(var).is_some();
    let is_elsewhere =
        |&slot: &usize| is_bound(Var::Slot(slot)) || members.sized_by(slot).is_some_and(is_bound);
    let mut slots: Vec<usize> = (0..members.slots.len()).filter(is_elsewhere).collect();
    let counts_results = bindings.ty(Var::Results).is_none() && !format.infers_results();
    // The segment sizes are in the slots after the declared ones.
    let segments = [
        (Var::Operands, !is_bound(Var::Operands)),
        (Var::Results, counts_results),
    ];
    let segments = segments
        .into_iter()
        .filter(|(aggregate, _)| op.has_segments(*aggregate));
    slots.extend(
        (members.slots.len()..)
            .zip(segments)
            .filter(|(_, (_, is_counted))| *is_counted)
            .map(|(slot, _)| slot),
    );
    slots
}
