//! `#[derive(Dialect)]`

use darling::util::Flag;
use proc_macro2::TokenStream;
use quote::{quote, quote_spanned};
use syn::spanned::Spanned;

use super::{at_key, enclose, hook, name_or_blank, option};
use crate::model::Dialect;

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
    let resources = has_resources.then(|| quote!(impl __ods::HasResources for #ident {}));
    let members = [
        (&ops, quote!(OpDef)),
        (&types.iter().collect(), quote!(TypeDef)),
        (&attrs.iter().collect(), quote!(AttrDef)),
    ];
    let prefixes = members.iter().filter(|_| def.name.is_some()).flat_map(|(members, definition)| {
        let name = &name;
        members.iter().map(move |member| quote_spanned!(member.span()=> __ods::require_prefix(<#member as __ods::#definition>::NAME, #name);))
    });
    let items = quote! {
        const _: () = { #(#prefixes)* };

        // A variant registers its op, so it is no dead code if nothing else reads it.
        fn __ods_read(__ods_op: &#ident) {
            match *__ods_op {
                #(#ident::#variants(ref __ods_op) => {})*
            }
        }

        impl __ods::DialectDef for #ident {
            const SPEC: &'static __ods::DialectSpec = &__ods::DialectSpec {
                name: #name,
                allow_unknown_ops: #allow_unknown_ops,
                ops: &[#(<#ops as __ods::OpDef>::SPEC),*],
                types: &[#(<#types as __ods::TypeDef>::SPEC),*],
                attributes: &[#(<#attrs as __ods::AttrDef>::SPEC),*],
                depends: &[#(__ods::Context::register::<#depends>),*],
                type_alias: #type_alias,
                attribute_alias: #attribute_alias,
                syntax: #syntax,
                attribute_checks: #attribute_checks,
                has_resources: #has_resources,
            };
        }

        #resources

        impl #ident {
            /// A snapshot of `op`, if it is one of this dialect's ops and has the fields that it declares.
            #[inline]
            #vis fn cast(__ods_ir: &__ods::Ir, __ods_op: __ods::OpId) -> __ods::Option<Self> {
                // One function with an arm for each op would cost rustc the square of their number.
                const __ODS_CASTS: &[fn(__ods::OpRef<'_>) -> #ident] = &[
                    #(|__ods_op| #ident::#variants(__ods::OpDef::snapshot(__ods_op))),*
                ];
                let __ods_op = __ods_ir.op(__ods_op);
                let __ods_index = __ods::position_in(__ods_op, <Self as __ods::DialectDef>::SPEC)?;
                __ods::Some(__ODS_CASTS[__ods_index](__ods_op))
            }
        }
    };
    enclose(keys.runtime.as_ref(), &items)
}
