//! `#[derive(Enum)]`

use ods_format::syntax::is_keyword;
use proc_macro2::TokenStream;
use quote::quote;

use super::{enclose, lints, option, page};
use crate::model::Enum;

pub(crate) fn enumeration(def: &Enum) -> TokenStream {
    let Enum {
        ident,
        display_name,
        width,
        separator,
        keys,
        cases,
        ..
    } = def;
    let variants: Vec<_> = cases.iter().map(|case| &case.ident).collect();
    let indices: Vec<_> = (0..cases.len()).collect();
    let names = cases.iter().map(|case| &case.name);
    let mut keywords: Vec<_> = names.clone().filter(|name| is_keyword(name)).collect();
    keywords.sort_unstable();
    let places = 2 * cases.len() + 1;
    let values = cases.iter().map(|case| {
        let variant = &case.ident;
        case.value.as_ref().map_or_else(
            || quote!(#ident::#variant as __ods::CaseValue),
            |value| quote!(#value),
        )
    });
    let summary = option(keys.summary.as_ref());
    let (is_bits, prefer_groups) = (keys.bits.is_present(), keys.prefer_groups.is_present());
    let is_quoted = keys.quoted.is_present();
    let separator = option(is_bits.then_some(separator));
    let rest = if is_bits {
        quote!(__ods::bit_enum_impls!(#ident);)
    } else {
        quote!(__ods::plain_enum_impls!(#ident);)
    };
    let message = format!(
        "a case of `{ident}` has the value of another, or does not fit in {width} bits\n  = help: change the value, or the key `width`"
    );
    let page = page::of_enum(def);
    let warnings = lints::of_enum(def);
    // There are no cases only after an error.
    let unknown_case = cases.is_empty().then(|| quote!(_ => 0));
    let items = quote! {
        #page
        #warnings

        impl __ods::EnumDef for #ident {
            #[doc(hidden)]
            const SPEC: &'static __ods::EnumSpec = &__ods::EnumSpec {
                name: #display_name,
                summary: #summary,
                width: #width,
                names: &[#(#names),*],
                keywords: &[#(#keywords),*],
                values: &[#(#values),*],
                separator: #separator,
                prefer_groups: #prefer_groups,
                is_quoted: #is_quoted,
            };

            #[doc(hidden)]
            fn index(&self) -> __ods::Count {
                match self { #(Self::#variants => #indices,)* #unknown_case }
            }

            #[doc(hidden)]
            fn from_index(__ods_index: __ods::Count) -> __ods::Option<Self> {
                match __ods_index { #(#indices => __ods::Some(Self::#variants),)* _ => __ods::None }
            }
        }

        const _: () = ::core::assert!(<#ident as __ods::EnumDef>::SPEC.is_valid::<#places>(), "{}", #message);

        #rest
    };
    enclose(keys.runtime.as_ref(), &items)
}
