//! The borrowed view of an op, the snapshot of its fields, and the way back from that.

use ods_format::signature::{Arity, Role, Var};
use proc_macro2::{Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};

use crate::expand::checks::checked;
use crate::expand::part;
use crate::model::{Declaration, Op};

/// The type and the value of an operand, result, region or successor of the `Fields` `fields`.
pub(in crate::expand) fn load_part(
    var: Var,
    arity: Arity,
    fields: &TokenStream,
    lifetime: &TokenStream,
) -> (TokenStream, TokenStream) {
    let part = part(var);
    let (item, list) = match var.role() {
        Role::Region => (quote!(__ods::Region), quote!(#fields.regions(#part))),
        Role::Successor => (quote!(__ods::Block), quote!(#fields.successors(#part))),
        _ if arity == Arity::Single => return (quote!(__ods::Value), quote!(#fields.value(#part))),
        _ => (quote!(__ods::Value), quote!(#fields.values(#part))),
    };
    match arity {
        Arity::Single => (item, quote!(#list[0])),
        Arity::Optional => (quote!(__ods::Option<#item>), quote!(#list.first().copied())),
        Arity::Variadic => (quote!(&#lifetime [#item]), list),
        Arity::Nested(_) => (
            quote!(__ods::Vec<&#lifetime [#item]>),
            quote!(#fields.value_lists(#part)),
        ),
    }
}

/// The type and the value that the view's accessor for `var` returns.
fn load(var: Var, declaration: &Declaration) -> (TokenStream, TokenStream) {
    let Var::Slot(index) = var else {
        return load_part(
            var,
            declaration.members().arity(var),
            &quote!(self.0),
            &quote!('a),
        );
    };
    let slot = &declaration.slots[index];
    let item = &slot.item;
    let ty = match (slot.is_borrowed(), slot.declared.is_option) {
        (true, true) => quote!(__ods::Option<__ods::Cow<'a, [#item]>>),
        (true, false) => quote!(__ods::Cow<'a, [#item]>),
        (false, _) => slot.ty.to_token_stream(),
    };
    let loaded = slot.load(&quote!(self.0.get(#index)));
    let value = quote! {
        let __ods_cx = self.0.0.context();
        #loaded
    };
    (ty, value)
}

/// Each accessor of the view, with the type that it returns.
pub(super) fn accessors(op: &Op) -> Vec<(syn::Ident, TokenStream)> {
    let fields = op.declaration.fields.iter();
    fields
        .map(|(ident, var)| (ident.clone(), load(*var, &op.declaration).0))
        .collect()
}

pub(super) fn view(op: &Op) -> TokenStream {
    let declaration = &op.declaration;
    let accessors = declaration.fields.iter().map(|(ident, var)| {
        let (ty, value) = load(*var, declaration);
        let ty = checked(declaration.check_of_accessor(*var), &ty);
        quote! {
            #[inline]
            pub fn #ident(self) -> #ty {
                #value
            }
        }
    });
    // A hook that uses a field which had an error should get no second error.
    let stand_ins = declaration.broken.iter().map(|(ident, ty)| {
        quote! {
            pub fn #ident(self) -> #ty {
                ::core::unreachable!()
            }
        }
    });
    quote! {
        pub struct __ods_View<'a>(__ods::Fields<'a>);

        impl __ods::Copy for __ods_View<'_> {}

        impl __ods::Clone for __ods_View<'_> {
            #[inline]
            fn clone(&self) -> Self { *self }
        }

        impl<'a> __ods::Deref for __ods_View<'a> {
            type Target = __ods::OpRef<'a>;

            #[inline]
            fn deref(&self) -> &__ods::OpRef<'a> { &self.0.0 }
        }

        impl<'a> __ods_View<'a> {
            #(#accessors)*
            #(#stand_ins)*
        }
    }
}

pub(super) fn snapshot(op: &Op) -> TokenStream {
    let declaration = &op.declaration;
    if declaration.signature.is_faulty {
        return quote!(::core::unreachable!());
    }
    let fields = declaration.fields.iter().map(|(ident, var)| {
        let owned = match (*var, declaration.members().arity(*var)) {
            (Var::Slot(index), _) => match &declaration.slots[index] {
                slot if slot.is_borrowed() && slot.declared.is_option => {
                    quote!(.map(__ods::Cow::into_owned))
                }
                slot if slot.is_borrowed() => quote!(.into_owned()),
                _ => TokenStream::new(),
            },
            (_, Arity::Variadic) => quote!(.to_vec()),
            _ => TokenStream::new(),
        };
        // A field of the wrong type that no check has caught is reported on its name.
        let view = syn::Ident::new("__ods_view", Span::call_site().located_at(ident.span()));
        let mut value = quote_spanned!(ident.span()=> #view.#ident() #owned);
        if let Arity::Nested(_) = declaration.members().arity(*var) {
            value = quote_spanned!(ident.span()=> __ods::owned_lists(#value));
        }
        if let Some(part) = declaration
            .parts
            .get(var)
            .filter(|part| !part.has_usual_type())
        {
            let ty = checked(part.check.as_ref(), &part.ty);
            value = quote!(::core::convert::identity::<#ty>(#value));
        }
        quote!(#ident: #value)
    });
    quote! {
        let __ods_view = __ods_View(__ods::Fields(__ods_op));
        Self { #(#fields),* }
    }
}

/// Hands each field to the `Stored` `__ods_s`. This reads them all, so that none is dead code.
pub(super) fn store(op: &Op) -> TokenStream {
    let declaration = &op.declaration;
    let store_field = |(ident, var): &(syn::Ident, Var)| match var.role() {
        Role::Operand => Some(quote!(__ods_s.operand(&self.#ident);)),
        Role::Result => Some(quote!(__ods_s.result(&self.#ident);)),
        Role::Region => Some(quote!(__ods_s.region(&self.#ident);)),
        Role::Successor => Some(quote!(__ods_s.successor(&self.#ident);)),
        Role::Slot => {
            // The lengths of a nested operand come from the operand.
            let index = var.slot()?;
            let is_own = declaration.members().sized_by(index).is_none();
            let stored = declaration.slots[index].store_field(&quote!(&self.#ident));
            Some(if is_own {
                quote! {
                    let __ods_cx = __ods_s.context();
                    __ods_s.slot(#index, #stored);
                }
            } else {
                quote!(let _ = &self.#ident;)
            })
        }
    };
    declaration.fields.iter().filter_map(store_field).collect()
}
