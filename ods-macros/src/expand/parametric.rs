//! `#[derive(Type)]` and `#[derive(Attr)]`

use ods_format::Plan;
use ods_format::plan::Term;
use ods_format::syntax::is_keyword;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use super::format::{self, Scope};
use super::{call_at, checks, enclose, hook, lints, name_or_blank, option, page};
use crate::format::Format;
use crate::model::{Flavor, Parametric, SlotField};

/// The format of a definition, if it has one without errors.
type Planned<'a> = Option<(Scope<'a>, &'a Plan)>;

/// The code of `def`, with its `errors` in it.
pub(crate) fn parametric(
    def: &Parametric,
    format: Option<&Format>,
    errors: &TokenStream,
) -> TokenStream {
    let Parametric {
        ident,
        display_name,
        declaration,
        ..
    } = def;
    let scope = format.map(|format| Scope::new(declaration, format));
    let planned = scope.zip(format.and_then(|format| format.plan.as_ref()));
    let params = declaration.slots.iter().map(parameter);
    let is_odd = |slot: &SlotField| !is_keyword(&slot.declared.name);
    let has_odd_names = declaration.slots.iter().any(is_odd);
    let has_own_check = def.keys.verify.is_present();
    let self_type = option(declaration.members().self_type());
    let before_colon = planned.map_or(&[][..], |(_, plan)| &plan.outline.before_colon);
    let spec = spec(def, planned);
    let conversions = conversions(def);
    let definition = definition(def.flavor);
    let constraint = constraint(def, planned);
    let assertions = scope.map(Scope::assertions);
    let checks = checks::of_fields(ident, declaration);
    let page = page::of_parametric(def);
    let duplicate_name = lints::duplicate_name_item(lints::DUPLICATE_NAME, def.name.as_ref());
    let warnings = (!declaration.signature.is_faulty).then(|| lints::of_parametric(def));
    let errors = (!errors.is_empty()).then(|| quote!(const _: () = { #errors };));
    let items = quote! {
        #errors
        #checks
        #assertions
        #warnings
        #page

        impl #ident {
            #duplicate_name
        }

        const __ODS_BODY: &__ods::BodySpec = &__ods::BodySpec {
            name: #display_name,
            params: &[#(#params),*],
            has_odd_names: #has_odd_names,
            has_own_check: #has_own_check,
            self_type: #self_type,
            before_colon: &[#(#before_colon),*],
        };

        impl __ods::#definition for #ident {
            #[doc(hidden)]
            const SPEC: &'static __ods::ParametricSpec = &#spec;
            #conversions
        }

        #constraint
    };
    let items = checks::with_ods_names(declaration.constraints(), items);
    enclose(def.keys.runtime.as_ref(), &items)
}

fn definition(flavor: Flavor) -> TokenStream {
    match flavor {
        Flavor::Type => quote!(TypeDef),
        Flavor::Attr => quote!(AttrDef),
    }
}

/// Enough of a type or an attribute for its dialect to compile, with its `errors` in it.
pub(crate) fn unreadable_parametric(
    item: &syn::DeriveInput,
    flavor: Flavor,
    errors: &TokenStream,
) -> TokenStream {
    let ident = &item.ident;
    let definition = definition(flavor);
    let (parameters, arguments, bounds) = item.generics.split_for_impl();
    let bounds = bounds.iter().flat_map(|clause| &clause.predicates);
    let items = quote! {
        impl #parameters __ods::#definition for #ident #arguments where Self: 'static, #(#bounds),* {
            const SPEC: &'static __ods::ParametricSpec = { #errors ::core::unreachable!() };

            fn to_params(&self, _: &__ods::Context) -> __ods::Params {
                ::core::unreachable!()
            }

            fn from_params(_: &__ods::Context, _: &[__ods::Option<__ods::Attribute>]) -> __ods::Option<Self> {
                __ods::None
            }
        }
    };
    enclose(None, &items)
}

fn parameter(slot: &SlotField) -> TokenStream {
    let name = &slot.declared.name;
    let type_name = &slot.type_name;
    let is_list = slot.declared.is_list;
    let is_option = slot.declared.is_option;
    let syntax = slot.syntax();
    let default = slot.default_function();
    quote!(__ods::ParamSpec::of::<#syntax>(#name, #type_name, #is_list, #is_option, #default))
}

/// The struct for the valid parameters `__ods_params`.
fn load() -> TokenStream {
    quote!(__ods::valid(Self::from_params(__ods_cx, __ods_params)))
}

/// The closures that read and write the body.
fn syntax(def: &Parametric, planned: Planned<'_>) -> (TokenStream, TokenStream) {
    let key = def.keys.custom_syntax;
    if !key.is_present() {
        return (format::body_parser(planned), format::body_printer(planned));
    }
    let parse = hook(&def.ident, key, &quote!(CustomBody), &quote!(parse));
    let print = hook(&def.ident, key, &quote!(CustomBody), &quote!(print));
    let load = load();
    let parser = quote! {
        |__ods_parser, __ods_ty| {
            __ods::Ok(#parse(__ods_parser, __ods_ty)?.to_params(__ods_parser.context()))
        }
    };
    let printer = quote! {
        |__ods_printer, __ods_params| {
            let __ods_cx = __ods_printer.context();
            #print(&#load, __ods_printer)
        }
    };
    (parser, printer)
}

fn spec(def: &Parametric, planned: Planned<'_>) -> TokenStream {
    let Parametric { ident, keys, .. } = def;
    let name = name_or_blank(def.name.as_ref());
    let load = load();
    let hook = |key, name, function| hook(ident, key, &name, &function);
    let (parse, print) = syntax(def, planned);
    let is_record = !keys.custom_syntax.is_present()
        && planned.is_some_and(|(_, plan)| plan.is_record(def.declaration.slots.len()));
    let record_body = option(is_record.then(|| quote!(__ODS_BODY)));
    let is_constrained = def
        .declaration
        .slots
        .iter()
        .any(|slot| slot.constraint.is_some());
    let own_check = keys.verify.is_present().then(|| {
        let verify = hook(keys.verify, quote!(VerifyParams), quote!(verify));
        quote!(#verify(&#load, __ods_cx)?;)
    });
    let verify = option((is_constrained || own_check.is_some()).then(|| {
        quote! {
            |__ods_cx, __ods_params| {
                __ODS_BODY.verify(__ods_cx, __ods_params)?;
                #own_check
                __ods::Ok(())
            }
        }
    }));
    let alias = alias(def);
    let interfaces = keys.interfaces.0.iter().map(|interface| {
        let boxed = quote_spanned!(interface.span()=> __ods::Box::<#ident>::new);
        let value = quote!(Self::from_params(__ods_cx, __ods_params)?);
        let value = call_at(interface.span(), &boxed, value);
        let cast = quote!(|__ods_cx, __ods_params| __ods::Some(#value));
        quote!(&((#cast) as __ods::ParametricCast<dyn #interface>))
    });
    quote! {
        __ods::ParametricSpec {
            name: #name,
            params: __ODS_BODY.params,
            rust_type: __ods::TypeId::of::<Self>(),
            parse: #parse,
            print: #print,
            record_body: #record_body,
            verify: #verify,
            alias: #alias,
            self_type: __ODS_BODY.self_type,
            interfaces: &[#(#interfaces),*],
        }
    }
}

/// The closure that names an alias, if the definition has one.
fn alias(def: &Parametric) -> TokenStream {
    let Parametric { ident, keys, .. } = def;
    let name = name_or_blank(def.name.as_ref());
    let mnemonic = quote!(__ods::Cow::Borrowed(const { __ods::ParametricSpec::mnemonic(#name) }));
    let own = hook(ident, keys.alias, &quote!(Alias), &quote!(alias));
    let load = load();
    let own = quote!(#own(&#load, __ods_cx).map(__ods::Cow::Owned));
    let name = match (keys.alias.is_present(), keys.mnemonic_alias.is_present()) {
        (false, false) => return quote!(__ods::None),
        (false, true) => quote!(__ods::Some(#mnemonic)),
        (true, false) => own,
        (true, true) => quote!(#own.or(__ods::Some(#mnemonic))),
    };
    quote!(__ods::Some(|__ods_cx, __ods_params| #name))
}

fn conversions(def: &Parametric) -> TokenStream {
    let fields = def.declaration.fields.iter().zip(&def.declaration.slots);
    let stored = fields
        .clone()
        .map(|((ident, _), slot)| slot.store_field(&quote!(&self.#ident)));
    let loaded = fields.enumerate().map(|(index, ((ident, _), slot))| {
        let value = slot.try_load(&quote!(__ods_params[#index]));
        let or_fail = (!slot.declared.is_option).then(|| quote!(?));
        quote!(#ident: #value #or_fail)
    });
    let value = if def.declaration.signature.is_faulty {
        quote!(__ods::None)
    } else {
        quote!(__ods::Some(Self { #(#loaded),* }))
    };
    quote! {
        #[doc(hidden)]
        fn to_params(&self, __ods_cx: &__ods::Context) -> __ods::Params {
            __ods::Box::new([#(#stored),*])
        }

        #[doc(hidden)]
        fn from_params(__ods_cx: &__ods::Context, __ods_params: &[__ods::Option<__ods::Attribute>]) -> __ods::Option<Self> {
            #value
        }
    }
}

/// The `Tokens` that start the stripped form.
fn first(def: &Parametric, planned: Planned<'_>) -> TokenStream {
    let sigil = match def.flavor {
        Flavor::Type => quote!(BANG),
        Flavor::Attr => quote!(HASH),
    };
    let mut may_be_full = def.keys.alias.is_present()
        || def.keys.mnemonic_alias.is_present()
        || def.declaration.members().self_type().is_some();
    let mut is_spaced = false;
    let mut starts = Vec::new();
    let mut sequels = Vec::new();
    if def.keys.custom_syntax.is_present() {
        let key = def.keys.custom_syntax;
        starts.push(hook(
            &def.ident,
            key,
            &quote!(CustomBody),
            &quote!(BODY_FIRST),
        ));
    } else if let Some((scope, Plan { outline, .. })) = planned {
        may_be_full |= outline.may_be_empty;
        is_spaced = outline.is_spaced;
        starts.extend(outline.starts.iter().map(|term| {
            let tokens = scope.tokens(term);
            if matches!(term, Term::Custom(_)) {
                quote!(__ods::Tokens::or_angle(#tokens))
            } else {
                tokens
            }
        }));
        sequels.extend(outline.sequels.iter().map(|term| scope.tokens(term)));
        sequels.extend(outline.last_slots.iter().map(|&slot| {
            let tokens = scope.tokens(&Term::Slot(slot));
            quote!(__ods::Tokens::sequels(&#tokens))
        }));
    } else {
        may_be_full = true;
    }
    let name = name_or_blank(def.name.as_ref());
    let spaced = is_spaced.then(|| quote!(.spaced()));
    let or_in_full = may_be_full.then(|| quote!(.or_in_full()));
    quote! {
        __ods::Tokens::body(const { &[#(#starts),*] }, const { &[#(#sequels),*] })
            #spaced
            .stripped_from(#name, __ods::Tokens::#sigil)
            #or_in_full
    }
}

/// The impls that let the struct be a constraint, a parameter and the type of a field.
fn constraint(def: &Parametric, planned: Planned<'_>) -> TokenStream {
    let ident = &def.ident;
    let first = first(def, planned);
    let summary = def.keys.summary.as_ref().map_or_else(
        || name_or_blank(def.name.as_ref()),
        ToTokens::to_token_stream,
    );
    let common = quote! {
        const FIRST: __ods::Tokens = #first;

        fn summary() -> __ods::String {
            __ods::Into::into(#summary)
        }
    };
    if def.flavor == Flavor::Type {
        let is_buildable = def.declaration.slots.is_empty() && !def.declaration.signature.is_faulty;
        let build = is_buildable.then(|| {
            quote!(
                fn build(__ods_cx: &__ods::Context) -> __ods::Option<__ods::Type> {
                    __ods::Some(__ods::TypeDef::intern(&Self {}, __ods_cx))
                }
            )
        });
        return quote! {
            #[doc(hidden)]
            impl __ods::TypeConstraint for #ident {
                const BUILDABLE: __ods::Flag = #is_buildable;
                #common
                #build
                __ods::type_constraint_items!();
            }

            #[doc(hidden)]
            impl __ods::Parameter for #ident {
                __ods::parameter_items!(Type);
            }
        };
    }
    let transparent = def.keys.transparent.is_present().then(|| transparent(def));
    quote! {
        #[doc(hidden)]
        impl __ods::AttrConstraint for #ident {
            #common
            __ods::attr_constraint_items!(__ODS_BODY);
        }

        #[doc(hidden)]
        impl __ods::Parameter for #ident {
            __ods::parameter_items!(Attr);
        }

        #[doc(hidden)]
        impl __ods::DefaultConstraint for #ident {
            type Constraint = Self;
        }

        #[doc(hidden)]
        impl __ods::Stores<Self> for #ident {
            fn store(__ods_cx: &__ods::Context, __ods_value: &Self) -> __ods::Attribute {
                __ods::AttrDef::intern(__ods_value, __ods_cx)
            }

            fn load(__ods_cx: &__ods::Context, __ods_attr: __ods::Attribute) -> __ods::Option<Self> {
                __ods_attr.cast(__ods_cx)
            }
        }

        #transparent
    }
}

/// Lets an op's field have the type of the attribute's only parameter.
fn transparent(def: &Parametric) -> TokenStream {
    let ident = &def.ident;
    let (field, _) = &def.declaration.fields[0];
    let slot = &def.declaration.slots[0];
    let item = &slot.item;
    let stored = slot.store(&quote!(__ods_value));
    let store = quote! {
        __ods::intern_attribute(__ods_cx, <Self as __ods::AttrDef>::SPEC, __ods::Box::new([#stored]))
    };
    let load = quote!(__ods_attr.cast::<Self>(__ods_cx)?.#field);
    if slot.declared.is_list {
        quote! {
            #[doc(hidden)]
            impl __ods::StoresList<#item> for #ident {
                fn store(__ods_cx: &__ods::Context, __ods_value: &[#item]) -> __ods::Attribute {
                    #store
                }

                fn load(
                    __ods_cx: &__ods::Context,
                    __ods_attr: __ods::Attribute,
                ) -> __ods::Option<__ods::Cow<'_, [#item]>> {
                    __ods::Some(__ods::Cow::Owned(#load))
                }
            }
        }
    } else {
        quote! {
            #[doc(hidden)]
            impl __ods::Stores<#item> for #ident {
                fn store(__ods_cx: &__ods::Context, __ods_value: &#item) -> __ods::Attribute {
                    #store
                }

                fn load(__ods_cx: &__ods::Context, __ods_attr: __ods::Attribute) -> __ods::Option<#item> {
                    __ods::Some(#load)
                }
            }
        }
    }
}
