//! `#[derive(Type)]` and `#[derive(Attr)]`

mod parser;
mod printer;

use proc_macro2::TokenStream;
use quote::{ToTokens, quote};

use super::conditions::{self, Scope};
use super::{enclose, hook, name_or_blank, option};
use crate::errors::Errors;
use crate::format::{Format, Term};
use crate::model::{Flavor, Parametric, Slot};

pub(crate) fn parametric(
    def: &Parametric,
    format: Option<&Format>,
    errors: &Errors,
) -> TokenStream {
    let ident = &def.ident;
    let params = def.members.slots.iter().map(parameter);
    let (display_name, self_type) = (&def.display_name, option(def.self_type()));
    let (spec, conversions) = (spec(def, format), conversions(def));
    let definition = match def.flavor {
        Flavor::Type => quote!(TypeDef),
        Flavor::Attr => quote!(AttrDef),
    };
    let constraint = constraint(def, format);
    let assertions = conditions::assertions(&def.members, def.format.as_ref(), errors);
    let items = quote! {
        #assertions
        const __ODS_BODY: &__ods::BodySpec = &__ods::BodySpec { name: #display_name, params: &[#(#params),*], self_type: #self_type };

        impl __ods::#definition for #ident {
            const SPEC: &'static __ods::ParametricSpec = &#spec;
            #conversions
        }

        #constraint
    };
    enclose(def.keys.runtime.as_ref(), &items)
}

fn parameter(slot: &Slot) -> TokenStream {
    let Slot {
        name,
        type_name,
        is_list,
        is_option,
        ..
    } = slot;
    let (syntax, default) = (slot.syntax(), slot.default_function());
    quote!(__ods::ParamSpec::of::<#syntax>(#name, #type_name, #is_list, #is_option, #default))
}

fn spec(def: &Parametric, format: Option<&Format>) -> TokenStream {
    let (ident, keys, name) = (&def.ident, &def.keys, name_or_blank(def.name.as_ref()));

    let load = quote!(__ods::valid(Self::from_params(__ods_cx, __ods_params)));
    let hook = |key, name, function| hook(ident, key, &name, &function);
    let (parse, print) = if keys.custom_syntax.is_present() {
        let [parse, print] = [quote!(parse), quote!(print)]
            .map(|function| hook(keys.custom_syntax, quote!(CustomBody), function));
        (
            quote!(|__ods_parser, __ods_ty| __ods::Ok(#parse(__ods_parser, __ods_ty)?.to_params(__ods_parser.context()))),
            quote!(|__ods_printer, __ods_params| { let __ods_cx = __ods_printer.context(); #print(&#load, __ods_printer) }),
        )
    } else {
        let scope = format.map(|format| {
            (
                format,
                Scope {
                    members: &def.members,
                    format: &format.literal,
                },
            )
        });
        let parse = scope.map(|(format, scope)| parser::body(format, scope));
        let print = scope.map(|(format, scope)| printer::body(format, scope));
        (
            quote!(|__ods_parser, __ods_ty| { let __ods_p = &mut __ods::BodyParser::new(__ods_parser, __ODS_BODY, __ods_ty); #parse __ods_p.finish() }),
            quote!(|__ods_printer, __ods_params| {
                let __ods_f = __ods::Values { cx: __ods_printer.context(), spec: __ODS_BODY, params: __ods_params };
                let __ods_p = &mut __ods::BodyPrinter::new(__ods_printer, __ods_f);
                #print
            }),
        )
    };
    let is_constrained = def
        .members
        .slots
        .iter()
        .any(|slot| slot.constraint.is_some());
    let own_check = keys.verify.is_present().then(|| {
        let verify = hook(keys.verify, quote!(VerifyParams), quote!(verify));
        quote!(#verify(&#load, __ods_cx)?;)
    });
    let verify = option((is_constrained || own_check.is_some()).then(|| {
        quote!(|__ods_cx, __ods_params| { __ODS_BODY.verify(__ods_cx, __ods_params)?; #own_check __ods::Ok(()) })
    }));
    let alias = option(keys.alias.is_present().then(|| {
        let alias = hook(keys.alias, quote!(Alias), quote!(alias));
        quote!(|__ods_cx, __ods_params| #alias(&#load, __ods_cx))
    }));
    quote! {
        __ods::ParametricSpec {
            name: #name,
            params: __ODS_BODY.params,
            rust_type: __ods::TypeId::of::<Self>(),
            parse: #parse,
            print: #print,
            verify: #verify,
            alias: #alias,
            self_type: __ODS_BODY.self_type,
        }
    }
}

fn conversions(def: &Parametric) -> TokenStream {
    let fields = def.members.fields.iter().zip(&def.members.slots);
    let stored = fields
        .clone()
        .map(|((ident, _), slot)| slot.store(&quote!(&self.#ident), slot.is_option));
    let loaded = fields.enumerate().map(|(index, ((ident, _), slot))| {
        let (value, or_fail) = (
            slot.try_load(&quote!(__ods_params[#index])),
            (!slot.is_option).then(|| quote!(?)),
        );
        quote!(#ident: #value #or_fail)
    });
    let value = if def.is_sound {
        quote!(__ods::Some(Self { #(#loaded),* }))
    } else {
        quote!(__ods::None)
    };
    quote! {
        fn to_params(&self, __ods_cx: &__ods::Context) -> __ods::Params {
            __ods::Box::new([#(#stored),*])
        }

        fn from_params(__ods_cx: &__ods::Context, __ods_params: &[__ods::Option<__ods::Attribute>]) -> __ods::Option<Self> {
            #value
        }
    }
}

/// The `Tokens` that start the stripped form.
fn first(def: &Parametric, format: Option<&Format>) -> TokenStream {
    let ident = &def.ident;
    let sigil = if def.flavor == Flavor::Type {
        quote!(BANG)
    } else {
        quote!(HASH)
    };
    let mut may_be_full = def.keys.alias.is_present() || def.self_type().is_some();
    let (mut starts, mut sequels, mut is_spaced) = (Vec::new(), Vec::new(), false);
    if def.keys.custom_syntax.is_present() {
        starts.push(hook(
            ident,
            def.keys.custom_syntax,
            &quote!(CustomBody),
            &quote!(BODY_FIRST),
        ));
    } else if let Some(format) = format {
        let scope = Scope {
            members: &def.members,
            format: &format.literal,
        };
        is_spaced = format.plan.starts_with_space;
        sequels.extend(format.plan.sequels.iter().map(|term| scope.tokens(term)));
        sequels.extend(format.plan.last_slots.iter().map(|&slot| {
            let tokens = scope.tokens(&Term::Slot(slot));
            quote!(__ods::Tokens::sequels(&#tokens))
        }));
        for term in &format.plan.first {
            let tokens = scope.tokens(term);
            match term {
                Term::End => may_be_full = true,
                Term::Custom(_) => starts.push(quote!(__ods::Tokens::or_angle(#tokens))),
                _ => starts.push(tokens),
            }
        }
    } else {
        may_be_full = true;
    }
    quote!(__ods::Tokens::stripped(const { &[#(#starts),*] }, const { &[#(#sequels),*] }, __ods::Tokens::#sigil, #may_be_full, #is_spaced))
}

/// The impls that let the struct be a constraint, a parameter and the type of a field.
fn constraint(def: &Parametric, format: Option<&Format>) -> TokenStream {
    let (ident, first) = (&def.ident, first(def, format));
    let summary = def.keys.summary.as_ref().map_or_else(
        || name_or_blank(def.name.as_ref()),
        |summary| summary.0.to_token_stream(),
    );
    let common = quote! {
        const FIRST: __ods::Tokens = #first;

        fn summary() -> __ods::String { __ods::Into::into(#summary) }
    };
    if def.flavor == Flavor::Type {
        let is_buildable = def.members.slots.is_empty() && def.is_sound;
        let build = is_buildable.then(|| {
            quote!(
                fn build(__ods_cx: &__ods::Context) -> __ods::Option<__ods::Type> {
                    __ods::Some(__ods::TypeDef::intern(&Self {}, __ods_cx))
                }
            )
        });
        return quote! {
            impl __ods::TypeConstraint for #ident {
                const BUILDABLE: __ods::Flag = #is_buildable;
                #common
                #build
                __ods::type_constraint_items!();
            }

            impl __ods::Parameter for #ident {
                __ods::parameter_items!(Type);
            }
        };
    }
    let transparent = def.keys.transparent.is_present().then(|| transparent(def));
    quote! {
        impl __ods::AttrConstraint for #ident {
            #common
            __ods::attr_constraint_items!(__ODS_BODY);
        }

        impl __ods::Parameter for #ident {
            __ods::parameter_items!(Attr);
        }

        impl __ods::DefaultConstraint for #ident {
            type Constraint = Self;
        }

        impl __ods::Stores<Self> for #ident {
            fn store(__ods_cx: &__ods::Context, __ods_value: &Self) -> __ods::Attribute { __ods::AttrDef::intern(__ods_value, __ods_cx) }
            fn load(__ods_cx: &__ods::Context, __ods_attr: __ods::Attribute) -> __ods::Option<Self> { __ods_attr.cast(__ods_cx) }
        }

        #transparent
    }
}

/// Lets an op's field have the type of the attribute's only parameter.
fn transparent(def: &Parametric) -> TokenStream {
    let (ident, field, slot) = (&def.ident, &def.members.fields[0].0, &def.members.slots[0]);
    let (item, stored) = (&slot.item, slot.store(&quote!(__ods_value), false));
    let store = quote!(__ods::intern_attribute(__ods_cx, <Self as __ods::AttrDef>::SPEC, __ods::Box::new([#stored])));
    let load = quote!(__ods_attr.cast::<Self>(__ods_cx)?.#field);
    if slot.is_list {
        quote! {
            impl __ods::StoresList<#item> for #ident {
                fn store(__ods_cx: &__ods::Context, __ods_value: &[#item]) -> __ods::Attribute { #store }
                fn load(__ods_cx: &__ods::Context, __ods_attr: __ods::Attribute) -> __ods::Option<__ods::Cow<'_, [#item]>> { __ods::Some(__ods::Cow::Owned(#load)) }
            }
        }
    } else {
        quote! {
            impl __ods::Stores<#item> for #ident {
                fn store(__ods_cx: &__ods::Context, __ods_value: &#item) -> __ods::Attribute { #store }
                fn load(__ods_cx: &__ods::Context, __ods_attr: __ods::Attribute) -> __ods::Option<#item> { __ods::Some(#load) }
            }
        }
    }
}
