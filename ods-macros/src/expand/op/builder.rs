//! `Op::build`, its setters and `insert`.

use ods_format::signature::{Arity, Role, Var};
use ods_format::{Plan, builder_sources};
use proc_macro2::TokenStream;
use quote::{ToTokens, format_ident, quote};

use crate::expand::lints::{DUPLICATE_OP, duplicate_name_item};
use crate::expand::page::Methods;
use crate::expand::{find_type, part};
use crate::model::{Declaration, Op};

/// What the builder keeps of one field until `insert`.
struct Input {
    /// The type of the argument that gives it.
    argument: TokenStream,
    /// The type that is kept, without the `Option` of a setter's field.
    kept: TokenStream,
    /// The function from the argument to what is kept, unless they are the same.
    keep: Option<TokenStream>,
    /// Hands what is kept to the `Builder` `__ods_b`.
    add: TokenStream,
}

impl Input {
    fn plain(ty: TokenStream, add: TokenStream) -> Self {
        Self {
            argument: ty.clone(),
            kept: ty,
            keep: None,
            add,
        }
    }

    fn list(item: TokenStream, add: TokenStream) -> Self {
        Self {
            argument: quote!(impl __ods::IntoIterator<Item = #item>),
            kept: quote!(__ods::Vec<#item>),
            keep: Some(quote!(__ods::collect)),
            add,
        }
    }
}

/// The builder's code for all the fields, by the place where it goes.
#[derive(Default)]
struct Parts {
    arguments: Vec<TokenStream>,
    fields: Vec<TokenStream>,
    initializers: Vec<TokenStream>,
    setters: Vec<TokenStream>,
    additions: Vec<TokenStream>,
}

impl Parts {
    fn add_argument(&mut self, name: &syn::Ident, input: Input) {
        let Input {
            argument,
            kept,
            keep,
            add,
        } = input;
        // The bare name would be a pattern if the user has a constant of that name.
        let given = format_ident!("{name}_");
        self.arguments.push(quote!(#given: #argument));
        self.fields.push(quote!(#name: #kept));
        let value = kept_value(keep, &given.to_token_stream());
        self.initializers.push(quote!(#name: #value));
        self.additions.push(add);
    }

    fn add_setter(&mut self, name: &syn::Ident, input: Input) {
        let Input {
            argument,
            kept,
            keep,
            add,
        } = input;
        let setter = setter_name(name);
        let value = kept_value(keep, &quote!(__ods_value));
        self.fields.push(quote!(#name: __ods::Option<#kept>));
        self.initializers.push(quote!(#name: __ods::None));
        self.setters.push(quote! {
            #[inline]
            pub fn #setter(mut self, __ods_value: #argument) -> Self {
                self.#name = __ods::Some(#value);
                self
            }
        });
        self.additions.push(quote! {
            if let __ods::Some(__ods_value) = &self.#name {
                #add
            }
        });
    }
}

fn kept_value(keep: Option<TokenStream>, argument: &TokenStream) -> TokenStream {
    keep.map_or_else(|| argument.clone(), |keep| quote!(#keep(#argument)))
}

fn setter_name(field: &syn::Ident) -> syn::Ident {
    if field == "insert" {
        format_ident!("with_insert")
    } else {
        field.clone()
    }
}

pub(super) fn builder(op: &Op, plan: Option<&Plan>, methods: &mut Methods) -> TokenStream {
    let Op {
        ident,
        vis,
        declaration,
        ..
    } = op;
    let members = declaration.members();
    let sources = builder_sources(&declaration.signature, plan);
    let mut parts = Parts::default();
    for (name, var) in &declaration.fields {
        let is_derived = sources.iter().any(|(result, _)| result == var);
        let is_optional = match members.slot(*var) {
            Some(slot) => slot.is_omissible(),
            None => members.arity(*var) == Arity::Optional,
        };
        let place = if is_optional {
            quote!(*__ods_value)
        } else {
            quote!(self.#name)
        };
        let Some(input) = input(*var, &place, declaration).filter(|_| !is_derived) else {
            continue;
        };
        let ty = input.argument.clone();
        if is_optional {
            methods.setters.push((setter_name(name), ty));
            parts.add_setter(name, input);
        } else {
            methods.arguments.push((name.clone(), ty));
            parts.add_argument(name, input);
        }
    }

    let Parts {
        arguments,
        fields,
        initializers,
        setters,
        additions,
    } = parts;
    let derivations = sources.iter().map(|(var, source)| find_type(*var, *source));
    let has_slots = !declaration.slots.is_empty();
    let context =
        has_slots.then(|| quote!(let __ods_cx = &__ods::Clone::clone(__ods_ir.context());));
    let duplicate_name = duplicate_name_item(DUPLICATE_OP, op.name.as_ref());
    quote! {
        #[must_use = "`insert` adds the op to an `Ir`"]
        #vis struct __ods_Builder {
            __ods_location: __ods::Option<__ods::Attribute>,
            #(#fields),*
        }

        impl #ident {
            #duplicate_name

            // The op's page has a `build` of its own, with no generated name in it.
            #[cfg(not(doc))]
            /// Starts a new op. Optional fields have setters, and `insert(ir, at)` adds the op to an `Ir`.
            #[inline]
            #vis fn build(#(#arguments),*) -> __ods_Builder {
                __ods_Builder { __ods_location: __ods::None, #(#initializers),* }
            }
        }

        impl __ods_Builder {
            #(#setters)*

            #[inline]
            #vis fn insert(
                self,
                __ods_ir: &mut __ods::Ir,
                __ods_at: __ods::At,
            ) -> __ods::Result<__ods::Typed<#ident>> {
                #context
                let mut __ods_b = __ods::Builder::new(__ods_ir, <#ident as __ods::OpDef>::SPEC, self.__ods_location);
                #(#additions)*
                #(__ods_b.#derivations;)*
                __ods_b.insert(__ods_at)
            }
        }

        impl __ods::Build for __ods_Builder {
            type Op = #ident;

            #[inline]
            fn location(mut self, __ods_location: __ods::Attribute) -> Self {
                self.__ods_location = __ods::Some(__ods_location);
                self
            }

            #[inline]
            fn insert(
                self,
                __ods_ir: &mut __ods::Ir,
                __ods_at: __ods::At,
            ) -> __ods::Result<__ods::Typed<#ident>> {
                Self::insert(self, __ods_ir, __ods_at)
            }
        }
    }
}

/// The input that `insert` finds at `place`. Nothing for a field that the builder fills by itself.
fn input(var: Var, place: &TokenStream, declaration: &Declaration) -> Option<Input> {
    let arity = declaration.members().arity(var);
    let (item, add) = match var.role() {
        Role::Slot => return slot_input(var.slot()?, place, declaration),
        // Regions start empty, so only their number is given.
        Role::Region => {
            let add = quote!(__ods_b.variadic_regions(#place););
            return (arity != Arity::Single).then(|| Input::plain(quote!(__ods::Count), add));
        }
        Role::Operand => (quote!(__ods::Value), quote!(add_operands)),
        Role::Result => (quote!(__ods::Type), quote!(add_types)),
        Role::Successor => (quote!(__ods::Block), quote!(add_successors)),
    };
    let part = part(var);
    Some(match arity {
        Arity::Single | Arity::Optional => {
            Input::plain(item, quote!(__ods_b.#add(#part, &[#place]);))
        }
        Arity::Variadic => Input::list(item, quote!(__ods_b.#add(#part, &#place);)),
        Arity::Nested(_) => Input::list(
            quote!(__ods::Vec<#item>),
            quote!(__ods_b.add_operand_lists(#part, &#place);),
        ),
    })
}

fn slot_input(index: usize, place: &TokenStream, declaration: &Declaration) -> Option<Input> {
    // The lengths of a nested operand come from the operand.
    if declaration.members().sized_by(index).is_some() {
        return None;
    }
    let slot = &declaration.slots[index];
    let item = slot.item.to_token_stream();
    let stored = slot.store(&quote!(&#place));
    let add = quote!(__ods_b.set(#index, #stored););
    Some(if slot.declared.is_list {
        Input::list(item, add)
    } else {
        Input::plain(item, add)
    })
}
