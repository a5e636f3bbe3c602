//! `#[derive(Op)]`

mod builder;
mod spec;
mod view;

use proc_macro2::TokenStream;
use quote::quote;

pub(super) use view::load_part;

use super::format::{self, Scope};
use super::{enclose, name_or_blank};
use crate::format::Format;
use crate::model::Op;

pub(crate) fn op(op: &Op, format: Option<&Format>) -> TokenStream {
    let ident = &op.ident;
    let name = name_or_blank(op.name.as_ref());
    let scope = format.map(|format| Scope::new(&op.declaration, format));
    let plan = format.and_then(|format| format.plan.as_ref());
    let mut syntax = spec::Syntax::default();
    if let Some((scope, plan)) = scope.zip(plan) {
        syntax.parse = Some(format::op_parser(scope, plan));
        syntax.print = Some(format::op_printer(scope, plan));
        syntax.is_faithful = format::is_faithful(scope, plan);
    }
    let spec = spec::spec(op, syntax);
    let view = view::view(op);
    let snapshot = view::snapshot(op);
    let store = view::store(op);
    let builder = builder::builder(op, plan);
    let units = spec::unit_assertions(&op.declaration);
    let assertions = scope.map(Scope::assertions);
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

            #[inline]
            fn store(&self, __ods_s: &mut __ods::Stored<'_>) {
                #store
            }
        }
    };
    enclose(op.keys.runtime.as_ref(), &items)
}
