//! `#[derive(Dialect)]`

use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::{at_key, enclose, hook, lints, name_or_blank, option};
use crate::help::tokens::text;
use crate::help::with_help;
use crate::model::{Dialect, Flag};

const CAST_DOC: &str =
    "A snapshot of `op`, if it is one of this dialect's ops and has the fields that it declares.";

pub(crate) fn dialect(def: &Dialect) -> TokenStream {
    let Dialect {
        ident, vis, keys, ..
    } = def;
    let name = name_or_blank(def.name.as_ref());
    let (variants, ops): (Vec<_>, Vec<_>) =
        def.ops.iter().map(|(variant, op)| (variant, op)).unzip();
    let (types, attrs, depends) = (&keys.types.0, &keys.attrs.0, &keys.depends.0);
    let allow_unknown_ops = keys.allow_unknown_ops.is_present();
    let [type_alias, attribute_alias] =
        [quote!(type_alias), quote!(attribute_alias)].map(|function| {
            option(
                keys.aliases
                    .is_present()
                    .then(|| hook(ident, keys.aliases, &quote!(Aliases), &function)),
            )
        });
    let hooks = |key: Flag, table: TokenStream| {
        let ident = at_key(ident, key);
        option(
            key.is_present()
                .then(|| quote_spanned!(key.span()=> __ods::#table::of::<#ident>())),
        )
    };
    let syntax = hooks(keys.custom_syntax, quote!(SyntaxHooks));
    let attribute_checks = hooks(keys.verify_attributes, quote!(AttributeChecks));
    let has_resources = keys.resources.is_present();
    let resources =
        has_resources.then(|| quote!(#[doc(hidden)] impl __ods::HasResources for #ident {}));
    let checks = checks(def);
    let warnings = (!def.is_faulty).then(|| lints::of_dialect(def));
    let faulty_variants = def.is_faulty.then(|| quote!(_ => {}));
    let items = quote! {
        const _: () = { #checks };
        #warnings

        // A variant registers its op, so it is no dead code if nothing else reads it.
        fn __ods_read(__ods_op: &#ident) {
            match *__ods_op {
                #(#ident::#variants(ref __ods_op) => {})*
                #faulty_variants
            }
        }

        impl __ods::DialectDef for #ident {
            #[doc(hidden)]
            const SPEC: &'static __ods::DialectSpec = &__ods::DialectSpec {
                name: #name,
                allow_unknown_ops: #allow_unknown_ops,
                ops: &[#(__ods::Is::<#ops>::OP_SPEC),*],
                types: &[#(__ods::Is::<#types>::TYPE_SPEC),*],
                attributes: &[#(__ods::Is::<#attrs>::ATTR_SPEC),*],
                depends: &[#(__ods::Is::<#depends>::REGISTER),*],
                type_alias: #type_alias,
                attribute_alias: #attribute_alias,
                syntax: #syntax,
                attribute_checks: #attribute_checks,
                has_resources: #has_resources,
            };
        }

        #resources

        impl #ident {
            #[cfg(doc)]
            #[doc = #CAST_DOC]
            #vis fn cast(ir: &__ods::Ir, op: __ods::OpId) -> __ods::Option<Self> {
                __ods::None
            }

            #[cfg(not(doc))]
            #[doc = #CAST_DOC]
            #[inline]
            #vis fn cast(__ods_ir: &__ods::Ir, __ods_op: __ods::OpId) -> __ods::Option<Self> {
                // One function with an arm for each op would cost rustc the square of their number.
                const __ODS_CASTS: &[&dyn __ods::Variant<#ident>] = &[
                    #(&(__ods::Is::<#ops>::SNAPSHOT, #ident::#variants)),*
                ];
                let __ods_op = __ods_ir.op(__ods_op);
                let __ods_index = __ods::position_in(__ods_op, <Self as __ods::DialectDef>::SPEC)?;
                __ODS_CASTS[__ods_index].cast(__ods_op)
            }
        }
    };
    enclose(keys.runtime.as_ref(), &items)
}

/// Checks that each item is of the kind that its list needs, and has the dialect's prefix.
fn checks(def: &Dialect) -> TokenStream {
    let name = name_or_blank(def.name.as_ref());
    let ops = def
        .ops
        .iter()
        .map(|(_, op)| (op, "an op", "Op", quote!(OP_NAME)));
    let types = def
        .keys
        .types
        .0
        .iter()
        .map(|ty| (ty, "a type", "Type", quote!(TYPE_NAME)));
    let attrs = def
        .keys
        .attrs
        .0
        .iter()
        .map(|attr| (attr, "an attribute", "Attr", quote!(ATTR_NAME)));
    // These come first, since a constant stops at its first fault.
    let enums = types.clone().chain(attrs.clone()).map(|(member, ..)| {
        let message = with_help(
            format_args!(
                "`{}` is an enum, which a dialect does not list",
                text(member)
            ),
            "remove it from the list: a field can hold an enum without that",
        );
        quote_spanned!(member.span()=> __ods::refuse(__ods::Is::<#member>::ENUM, #message);)
    });
    let members = ops.chain(types).chain(attrs).map(|(member, noun, derive, question)| {
        let message = with_help(
            format_args!("`{}` is not {noun}", text(member)),
            format_args!(
                "a dialect has each op as a variant, its types in `types(...)` and its attributes in `attrs(...)`. \
                 If this is a struct that is meant as {noun}, give it `#[derive({derive})]`"
            ),
        );
        quote_spanned!(member.span()=> __ods::require_member(__ods::Is::<#member>::#question, #name, #message);)
    });
    let depends = def.keys.depends.0.iter().map(|dialect| {
        let message = with_help(
            format_args!("`{}` is not a dialect", text(dialect)),
            "`depends` takes enums that have `#[derive(Dialect)]`",
        );
        quote_spanned!(dialect.span()=> __ods::refuse(!__ods::Is::<#dialect>::DIALECT, #message);)
    });
    enums.chain(members).chain(depends).collect()
}
