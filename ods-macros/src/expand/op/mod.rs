//! `#[derive(Op)]`

mod builder;
mod spec;
mod view;

use proc_macro2::TokenStream;
use quote::quote;

pub(super) use view::load_part;

use super::format::{self, Scope};
use super::{checks, enclose, lints, name_or_blank, page};
use crate::format::Format;
use crate::model::Op;

/// The code of `op`, with its `errors` in it.
pub(crate) fn op(
    op: &Op,
    item: &syn::DeriveInput,
    format: Option<&Format>,
    errors: &TokenStream,
) -> TokenStream {
    let ident = &op.ident;
    let name = name_or_blank(op.name.as_ref());
    let scope = format.map(|format| Scope::new(&op.declaration, format));
    let plan = format.and_then(|format| format.plan.as_ref());
    let mut syntax = spec::Syntax::default();
    let mut functions = TokenStream::new();
    if let Some((scope, plan)) = scope.zip(plan) {
        // Rustc compiles a second function for each closure that becomes a pointer, so these have names.
        let parser = format::op_parser(scope, plan);
        let printer = format::op_printer(scope, plan);
        // With the trait in scope, the Rust in a format's strings can say `Self::NAME`.
        functions = quote! {
            use __ods::OpDef as _;

            #[doc(hidden)]
            impl #ident {
                #parser
                #printer
            }
        };
        syntax.parse = Some(quote!(Self::__ods_parse));
        syntax.print = Some(quote!(Self::__ods_print));
        syntax.is_faithful = format::is_faithful(scope, plan);
    }
    let spec = spec::spec(op, syntax);
    let view = view::view(op);
    let snapshot = view::snapshot(op);
    let store = view::store(op);
    let rest = if errors.is_empty() {
        let builder = builder::builder(op, plan, &mut page::Methods::default());
        let warnings = lints::of_op(op);
        quote! {
            #[cfg(doc)]
            __ods::op_page! { #item }

            #builder
            #warnings
        }
    } else {
        stand_ins(op, errors)
    };
    let checks = checks::of_fields(ident, &op.declaration);
    let assertions = scope.map(Scope::assertions);
    let items = quote! {
        #checks
        #assertions
        #view
        #rest
        #functions

        #[doc(hidden)]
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
    let named = op.declaration.constraints().chain(&op.traits);
    enclose(
        op.keys.runtime.as_ref(),
        &checks::with_ods_names(named, items),
    )
}

pub(crate) fn op_page(op: &Op, format: Option<&Format>) -> TokenStream {
    let mut methods = page::Methods {
        accessors: view::accessors(op),
        ..Default::default()
    };
    builder::builder(
        op,
        format.and_then(|format| format.plan.as_ref()),
        &mut methods,
    );
    page::of_op(op, &methods)
}

/// The inherent items of an op that has `errors`, whose `build` may be meant to take other arguments.
///
/// The type of this one has had an error, so rustc accepts any use of it.
fn stand_ins(op: &Op, errors: &TokenStream) -> TokenStream {
    let ident = &op.ident;
    let duplicate_name = lints::duplicate_name_item(lints::DUPLICATE_OP, op.name.as_ref());
    quote! {
        impl #ident {
            pub const build: __ods::Then<__ods::Check<{ #errors true }>, ()> = ();
            #duplicate_name
        }
    }
}

/// Enough of an op for a dialect and hooks to compile, with its `errors` in it.
pub(crate) fn unreadable_op(item: &syn::DeriveInput, errors: &TokenStream) -> TokenStream {
    let ident = &item.ident;
    let (parameters, arguments, bounds) = item.generics.split_for_impl();
    let bounds = bounds.iter().flat_map(|clause| &clause.predicates);
    let items = quote! {
        impl #parameters __ods::OpDef for #ident #arguments where Self: 'static, #(#bounds),* {
            const NAME: &'static __ods::Text = "";
            const SPEC: &'static __ods::OpSpec = &__ods::OpSpec::EMPTY;
            type View<'__ods> = __ods::Then<__ods::Check<{ #errors true }>, ()>;

            fn view(_: __ods::OpRef<'_>) -> Self::View<'_> {}

            fn snapshot(_: __ods::OpRef<'_>) -> Self {
                ::core::unreachable!()
            }

            fn store(&self, _: &mut __ods::Stored<'_>) {}
        }
    };
    enclose(None, &items)
}
