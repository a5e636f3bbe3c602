//! Between a field's value and the attribute that stores it. The code expects `__ods_cx` in scope.

use ods_format::plan::Form;
use ods_format::signature::SlotKind;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::Expr;
use syn::spanned::Spanned;

use super::checks::checked;
use super::option;
use crate::model::SlotField;

impl SlotField {
    /// `ty`, once the field's check has passed.
    fn checked(&self, ty: &impl ToTokens) -> TokenStream {
        checked(self.check.as_ref(), ty)
    }

    /// The `AttrConstraint` that reads, prints and checks the value, or each item of a parameter.
    pub(super) fn syntax(&self) -> TokenStream {
        let item = self.checked(&self.item);
        match (&self.constraint, self.declared.kind) {
            (Some(constraint), SlotKind::Attribute) => self.checked(constraint),
            (None, SlotKind::Attribute) if self.declared.is_unit => quote!(__ods::UnitAttr),
            (None, SlotKind::Attribute) => {
                let value = self.checked(&self.value_type());
                quote_spanned!(self.span=> __ods::ByDefault<#value>)
            }
            (None, _) if self.declared.is_unit => quote!(__ods::UnitProperty),
            (None, _) => quote_spanned!(self.span=> __ods::Native<#item>),
            (Some(constraint), _) => {
                let constraint = self.checked(constraint);
                quote_spanned!(constraint.span()=> <#constraint as __ods::Constrains<#item>>::Syntax)
            }
        }
    }

    /// A constant or function of [`syntax`](Self::syntax).
    pub(super) fn syntax_item(&self, item: TokenStream) -> TokenStream {
        let syntax = self.syntax();
        quote_spanned!(self.span=> <#syntax as __ods::AttrConstraint>::#item)
    }

    /// The same for a variable, which may be under `qualified`.
    pub(super) fn variable_item(&self, form: Form, item: TokenStream) -> TokenStream {
        if form == Form::Short {
            return self.syntax_item(item);
        }
        let syntax = self.syntax();
        quote_spanned!(self.span=> __ods::Qualified::<#syntax>::#item)
    }

    /// The field's type without its `Option`.
    pub(super) fn value_type(&self) -> TokenStream {
        let item = &self.item;
        if self.declared.is_list {
            quote_spanned!(self.span=> __ods::Vec<#item>)
        } else {
            item.to_token_stream()
        }
    }

    /// Whether loading gives a `Cow` and not the field's type.
    pub(super) fn is_borrowed(&self) -> bool {
        self.declared.is_list && self.declared.kind == SlotKind::Attribute
    }

    /// A function of the trait that converts the value. Naming the trait makes a missing impl one error.
    fn conversion(&self, function: &TokenStream) -> TokenStream {
        let item = self.checked(&self.item);
        let syntax = self.syntax();
        match (self.declared.kind, self.declared.is_list) {
            (SlotKind::Attribute, false) => {
                quote_spanned!(self.span=> <#syntax as __ods::Stores<#item>>::#function)
            }
            (SlotKind::Attribute, true) => {
                quote_spanned!(self.span=> <#syntax as __ods::StoresList<#item>>::#function)
            }
            (_, false) => quote_spanned!(self.span=> __ods::Native::<#item>::#function),
            (_, true) => quote_spanned!(self.span=> __ods::NativeList::<#item>::#function),
        }
    }

    /// The `Attribute` for a reference to a [`value_type`](Self::value_type).
    fn store_value(&self, value: &TokenStream) -> TokenStream {
        if self.declared.is_unit {
            return quote!(__ods::UnitProperty::store(*#value));
        }
        let store = self.conversion(&quote!(store));
        quote!(#store(__ods_cx, #value))
    }

    /// The `Option<Attribute>` for a reference to a [`value_type`](Self::value_type).
    pub(super) fn store(&self, value: &TokenStream) -> TokenStream {
        let slot = &self.declared;
        if slot.is_unit && slot.kind == SlotKind::Attribute {
            return quote!(__ods::store_unit(#value));
        }
        let stored = self.store_value(value);
        if slot.is_parameter() && slot.is_list && slot.is_option {
            // Neither an empty list nor a missing one has any text, so they are one value.
            return quote! {
                if (#value).is_empty() {
                    __ods::None
                } else {
                    __ods::Some(#stored)
                }
            };
        }
        quote!(__ods::Some(#stored))
    }

    /// The same for a reference to an `Option` of that type.
    pub(super) fn store_optional(&self, value: &TokenStream) -> TokenStream {
        if !self.declared.is_list && !self.declared.is_unit {
            let store = self.conversion(&quote!(store));
            return quote!(__ods::store_option(__ods_cx, #value, #store));
        }
        let stored = self.store(&quote!(__ods_value));
        quote! {
            match #value {
                __ods::Some(__ods_value) => #stored,
                __ods::None => __ods::None,
            }
        }
    }

    /// The same for a reference to the field's own type.
    pub(super) fn store_field(&self, value: &TokenStream) -> TokenStream {
        if self.declared.is_option {
            self.store_optional(value)
        } else {
            self.store(value)
        }
    }

    /// An `Option` of the value in `stored`, an `Option<Attribute>`.
    pub(super) fn try_load(&self, stored: &TokenStream) -> TokenStream {
        if self.declared.is_unit {
            return quote!(__ods::load_unit(#stored));
        }
        let load = self.conversion(&quote!(load));
        quote!(__ods::load(__ods_cx, #stored, #load))
    }

    /// The field's value from a valid `stored`, with a `Cow` if it [is borrowed](Self::is_borrowed).
    pub(super) fn load(&self, stored: &TokenStream) -> TokenStream {
        let loaded = self.try_load(stored);
        if self.declared.is_option {
            loaded
        } else {
            quote!(__ods::valid(#loaded))
        }
    }

    /// An `Option<fn(&Context) -> Attribute>`.
    pub(super) fn default_function(&self) -> TokenStream {
        option(self.default.as_ref().map(|default| {
            let ty = self.checked(&self.value_type());
            let value = match default {
                Expr::Closure(_) => {
                    let call = quote_spanned!(default.span()=> __ods::with_context::<#ty>);
                    quote!(#call(__ods_cx, #default))
                }
                _ => {
                    let convert =
                        quote_spanned!(default.span()=> __ods::IntoField::<#ty>::into_field);
                    quote!(#convert(#default, __ods_cx))
                }
            };
            let stored = self.store_value(&quote!(&#value));
            quote!(|__ods_cx| #stored)
        }))
    }
}
