//! The fields of an op, a type or an attribute: their signature, and the Rust code in them.

use std::collections::HashMap;

use ods_format::Signature;
use ods_format::signature::{Members, Slot, SlotKind, Var};
use proc_macro2::Span;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, Ident, Type};

use super::shape;
use crate::errors::Errors;

#[derive(Default)]
pub(crate) struct Declaration {
    /// All that the format compiler needs.
    pub(crate) signature: Signature,
    /// One for each slot of the signature.
    pub(crate) slots: Vec<SlotField>,
    /// Those of the operands, results and regions that have one.
    pub(crate) constraints: HashMap<Var, Type>,
    /// The fields in order of declaration.
    pub(crate) fields: Vec<(Ident, Var)>,
    /// The fields that had an error.
    pub(crate) broken: Vec<(Ident, Type)>,
}

/// An attribute, property or parameter.
pub(crate) struct SlotField {
    pub(crate) declared: Slot,
    pub(crate) span: Span,
    /// The field's type.
    pub(crate) ty: Type,
    /// What is left of `ty` inside the `Option` and the `Vec` that the macro itself handles.
    pub(crate) item: Type,
    pub(crate) constraint: Option<Type>,
    pub(crate) default: Option<Expr>,
    /// Whether the default is that of a unit or `Option` property, and not a declared one.
    pub(crate) has_implied_default: bool,
    /// The `T` of a property of type `Vec<T>`.
    pub(crate) property_item: Option<Type>,
    /// What the parser's messages call a parameter's type.
    pub(crate) type_name: String,
}

impl SlotField {
    pub(super) fn new(name: String, kind: SlotKind, ty: &Type) -> Self {
        let mut declared = Slot::new(name, kind);
        let mut item = ty;
        // A property's `Option` and `Vec` have a syntax of their own, which the runtime supplies.
        if kind != SlotKind::Property {
            (item, declared.is_option) = shape::peel("Option", item);
            (item, declared.is_list) = shape::peel("Vec", item);
        }
        Self {
            declared,
            span: ty.span(),
            ty: ty.clone(),
            item: item.clone(),
            constraint: None,
            default: None,
            has_implied_default: false,
            property_item: shape::inside("Vec", ty).cloned(),
            type_name: String::new(),
        }
    }
}

impl Declaration {
    pub(crate) fn members(&self) -> &Members {
        &self.signature.members
    }

    /// Returns the index of the slot.
    pub(super) fn add_slot(&mut self, mut slot: SlotField) -> usize {
        slot.declared.has_default = slot.default.is_some();
        slot.declared.has_default_items = slot.declared.is_list
            && slot
                .default
                .as_ref()
                .is_some_and(|list| !shape::is_empty_list(list));
        self.signature.members.slots.push(slot.declared.clone());
        self.slots.push(slot);
        self.slots.len() - 1
    }

    pub(super) fn add_field(&mut self, ident: &Ident, var: Var) {
        let name = ident.unraw().to_string();
        self.signature.members.rust_names.push((name, var));
        self.fields.push((ident.clone(), var));
    }

    pub(super) fn add_broken_field(&mut self, ident: &Ident, ty: &Type) {
        let name = ident.unraw().to_string();
        self.signature.members.broken.push(name);
        self.broken.push((ident.clone(), ty.clone()));
    }

    pub(super) fn check_unique_names(&self, errors: &mut Errors) {
        let members = self.members();
        for (index, (ident, var)) in self.fields.iter().enumerate() {
            let name = members.name(*var);
            let earlier = self.fields[..index]
                .iter()
                .find(|(_, other)| members.name(*other) == name);
            if let Some((first, _)) = earlier.filter(|_| !name.is_empty()) {
                let message = format!("`{first}` and `{ident}` are both named '{name}'");
                errors.at(ident, message, "change a `rename`");
            }
        }
    }
}
