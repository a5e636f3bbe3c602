//! The fields of an op, a type or an attribute: their signature, and the Rust code in them.

use std::collections::HashMap;

use ods_format::Signature;
use ods_format::signature::{Members, Slot, SlotKind, Var};
use proc_macro2::Span;
use quote::format_ident;
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::{Expr, Field, Ident, LitStr, Type};

use super::shape;
use crate::errors::Errors;
use crate::help::spelling::is_wrapper;
use crate::help::tokens::{flat, text};

#[derive(Default)]
pub(crate) struct Declaration {
    /// All that the format compiler needs.
    pub(crate) signature: Signature,
    /// One for each slot of the signature.
    pub(crate) slots: Vec<SlotField>,
    /// The operands, results, regions and successors.
    pub(crate) parts: HashMap<Var, PartField>,
    /// The fields in order of declaration.
    pub(crate) fields: Vec<(Ident, Var)>,
    /// The fields that had an error.
    pub(crate) broken: Vec<(Ident, Type)>,
}

/// An operand, result, region or successor.
pub(crate) struct PartField {
    /// The attribute that marks it.
    pub(crate) role: &'static str,
    /// The field's type.
    pub(crate) ty: Type,
    /// What is left of `ty` inside any `Option` and `Vec`.
    pub(crate) item: Type,
    pub(crate) constraint: Option<Type>,
    /// The name of the check of its type and constraint, if it needs one.
    pub(crate) check: Option<Ident>,
}

impl PartField {
    pub(super) fn new(
        ident: &Ident,
        role: &'static str,
        ty: &Type,
        constraint: Option<Type>,
    ) -> Self {
        let (item, _) = shape::peel("Option", ty);
        let (item, _) = shape::peel("Vec", item);
        let (item, _) = shape::peel("Vec", item);
        let mut part = Self {
            role,
            ty: ty.clone(),
            item: item.clone(),
            constraint,
            check: None,
        };
        if part.constraint.is_some() || !part.has_usual_type() {
            part.check = Some(check_name(ident));
        }
        part
    }

    /// The runtime's type for one such part.
    pub(crate) fn handle(&self) -> &'static str {
        match self.role {
            "region" => "Region",
            "successor" => "Block",
            _ => "Value",
        }
    }

    /// Whether the field's type has the name of the right one, which spares rustc a check.
    pub(crate) fn has_usual_type(&self) -> bool {
        shape::is_named(&self.item, self.handle())
    }
}

fn check_name(field: &Ident) -> Ident {
    format_ident!("__ods_check_{}", field.unraw(), span = Span::call_site())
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
    /// The name of the check of its type and constraint, if it needs one.
    pub(crate) check: Option<Ident>,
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
            check: None,
        }
    }

    /// The attribute that marks it.
    pub(crate) fn role(&self) -> &'static str {
        match self.declared.kind {
            SlotKind::Attribute => "attr",
            SlotKind::Property => "prop",
            SlotKind::Parameter | SlotKind::SelfType => "param",
        }
    }

    /// The field's type without its `Option`, as text.
    pub(crate) fn value_text(&self) -> String {
        let item = text(&self.item);
        if self.declared.is_list {
            format!("Vec<{item}>")
        } else {
            item
        }
    }

    /// Whether a check would be wasted, since the type is one that fits every role, also as a list.
    fn is_plain(&self) -> bool {
        self.constraint.is_none() && (self.declared.is_unit || self.has_usual_type())
    }

    pub(crate) fn has_usual_type(&self) -> bool {
        shape::is_named(&self.item, "bool i8 i16 i32 i64 f32 f64 Str Type Attribute")
    }
}

impl Declaration {
    pub(crate) fn members(&self) -> &Members {
        &self.signature.members
    }

    /// The constraints of all the fields.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = &Type> {
        let of_slots = self.slots.iter().map(|slot| &slot.constraint);
        let of_parts = self
            .fields
            .iter()
            .filter_map(|(_, var)| self.parts.get(var));
        of_slots
            .chain(of_parts.map(|part| &part.constraint))
            .flatten()
    }

    /// The check of `var`, if its constraint is one such as `Variadic<F64>`.
    pub(crate) fn check_of_wrapper(&self, var: Var) -> Option<&Ident> {
        let (constraint, check) = match var.slot() {
            Some(index) => (&self.slots[index].constraint, &self.slots[index].check),
            None => (&self.parts[&var].constraint, &self.parts[&var].check),
        };
        check.as_ref().filter(|_| is_wrapper(constraint))
    }

    /// The check of `var`, if it may fail over the type that a hook expects of the accessor.
    pub(crate) fn check_of_accessor(&self, var: Var) -> Option<&Ident> {
        let check = match var.slot().map(|index| &self.slots[index]) {
            Some(slot) => slot
                .check
                .as_ref()
                .filter(|_| slot.declared.is_list && !slot.has_usual_type()),
            None => {
                let part = &self.parts[&var];
                part.check.as_ref().filter(|_| !part.has_usual_type())
            }
        };
        check.or_else(|| self.check_of_wrapper(var))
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
        if let Some(slot) = var.slot().map(|index| &mut self.slots[index]) {
            slot.check = (!slot.is_plain()).then(|| check_name(ident));
        }
        let name = ident.unraw().to_string();
        self.signature.members.rust_names.push((name, var));
        self.fields.push((ident.clone(), var));
    }

    pub(super) fn add_broken_field(&mut self, ident: &Ident, field: &Field) {
        let names = &mut self.signature.members.broken;
        names.push(ident.unraw().to_string());
        // Its keys may be unreadable, but any string among them may be its name in the format.
        let lists = field
            .attrs
            .iter()
            .filter_map(|attr| attr.meta.require_list().ok());
        let tokens = lists.flat_map(|list| flat(&list.tokens));
        let strings = tokens.filter_map(|token| syn::parse2::<LitStr>(token.into()).ok());
        names.extend(strings.map(|name| name.value()));
        self.broken.push((ident.clone(), field.ty.clone()));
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
