//! Whether each field's type and constraint fit its role and each other.
//!
//! Left to itself, rustc would report a misfit at each use in the generated code, in the terms of
//! that code. So each field has one check with its own words, and the code names the field's types
//! [through](checked) that check, which keeps rustc quiet if it fails.

use ods_format::signature::{Role, SlotKind, Var};
use proc_macro2::{Ident, Span, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::Type;
use syn::spanned::Spanned;

use crate::errors::Errors;
use crate::help::spelling::{self, Field, OdsName};
use crate::help::tokens::text;
use crate::help::{fields, with_help};
use crate::model::{Declaration, Op, PartField, SlotField, without_self};

/// `ty`, once `check` has passed.
pub(super) fn checked(check: Option<&Ident>, ty: &impl ToTokens) -> TokenStream {
    match check {
        Some(check) => quote_spanned!(ty.span()=> __ods::Then<#check, #ty>),
        None => ty.to_token_stream(),
    }
}

/// The `errors` of a definition, for the body of a constant.
///
/// A format takes a field for what `Variadic<F64>` or `OptionalAttr<I32Attr>` says of it, so its
/// errors wait for that field's check, which has the cause.
pub(crate) fn errors_of(declaration: &Declaration, errors: &mut Errors) -> TokenStream {
    let is_about_format = !errors.is_empty() && !declaration.signature.is_faulty;
    let mut fields = declaration.fields.iter().filter(|_| is_about_format);
    match fields.find_map(|(_, var)| declaration.check_of_wrapper(*var)) {
        Some(check) => errors.take_after(check),
        None => errors.take(),
    }
}

/// The faults that one check looks for. Only the first that it finds is reported.
#[derive(Default)]
struct Faults(TokenStream);

impl Faults {
    fn add(&mut self, span: Span, is_fault: TokenStream, message: &str, help: &str) {
        let message = with_help(message, help);
        self.0
            .extend(quote_spanned!(span=> __ods::refuse(#is_fault, #message);));
    }

    fn into_check(self, name: &Ident, owner: &Ident) -> TokenStream {
        let faults = without_self(self.0, owner);
        quote!(type #name = __ods::Check<{ #faults true }>;)
    }
}

/// The checks of the fields of `owner`.
pub(super) fn of_fields(owner: &Ident, declaration: &Declaration) -> TokenStream {
    let check = |(name, var): &(Ident, Var)| {
        let mut faults = Faults::default();
        let check = match var.slot() {
            Some(index) => {
                let slot = &declaration.slots[index];
                let check = slot.check.as_ref()?;
                slot_faults(name, slot, &mut faults);
                check
            }
            None => {
                let part = &declaration.parts[var];
                let check = part.check.as_ref()?;
                part_faults(name, var.role(), part, &mut faults);
                check
            }
        };
        Some(faults.into_check(check, owner))
    };
    declaration.fields.iter().filter_map(check).collect()
}

fn part_faults(name: &Ident, role: Role, part: &PartField, faults: &mut Faults) {
    let field = Field {
        role: part.role,
        name,
        item: text(&part.item),
    };
    if let Some(constraint) = &part.constraint {
        if role == Role::Region {
            region_constraint(constraint, &field, faults);
        } else {
            type_constraint(constraint, &field, faults);
        }
    }
    if !part.has_usual_type() {
        handle(part, &field, faults);
    }
}

/// The field must have the `Value`, `Region` or `Block` that its role gives.
fn handle(part: &PartField, field: &Field<'_>, faults: &mut Faults) {
    let Field { role, name, item } = field;
    let handle = part.handle();
    let declared = text(&part.ty).replace(item, handle);
    let ty = &part.item;
    let handle_type = format_ident!("{handle}");
    let is_wrong = quote!(!__ods::Is::<#ty, __ods::#handle_type>::SAME);
    let message = format!("a field marked `#[{role}]` holds a `{handle}`, not a `{item}`");
    let with_constraint =
        |constraint: &str| format!("write `#[{role}({constraint})] {name}: {declared}`");
    let mut help = format!("write `{name}: {declared}`");
    if handle == "Value" {
        let is_constraint = quote!(#is_wrong && __ods::Is::<#ty>::TYPE_CONSTRAINT);
        faults.add(ty.span(), is_constraint, &message, &with_constraint(item));
        if let Some(constraint) = spelling::scalar(item) {
            help = with_constraint(&constraint) + ", or mark a constant `#[attr]`";
        } else if item.contains("Value") && item.contains(['[', '(', '<']) {
            help = format!("write `{name}: Vec<Value>`, or a field for each value");
        } else if item == "Type" {
            help +=
                "; its type is `ir.type_of(value)`, and the builder takes the `Type` of a result";
        }
    }
    faults.add(ty.span(), is_wrong, &message, &help);
}

fn type_constraint(constraint: &Type, field: &Field<'_>, faults: &mut Faults) {
    let written = text(constraint);
    let help = spelling::for_constraint(constraint, field)
        .or_else(|| Some(format!("write `{}`", fields::type_constraint(&written)?)))
        .unwrap_or_else(|| {
            "use one from `ods_runtime::constraints`, such as `I32` or `TensorOf<F32>`, a `#[derive(Type)]` struct, or one from `type_constraint!`".to_owned()
        });
    faults.add(
        constraint.span(),
        quote!(!__ods::Is::<#constraint>::TYPE_CONSTRAINT),
        &format!("`{written}` is not a type constraint"),
        &help,
    );
}

fn region_constraint(constraint: &Type, field: &Field<'_>, faults: &mut Faults) {
    let help = spelling::for_constraint(constraint, field).unwrap_or_else(|| {
        "use one such as `SizedRegion<1>`, or a struct of your own with an `impl RegionConstraint`; an op's trait goes in `#[ods(traits(...))]`".to_owned()
    });
    faults.add(
        constraint.span(),
        quote!(!__ods::Is::<#constraint>::REGION_CONSTRAINT),
        &format!("`{}` is not a region constraint", text(constraint)),
        &help,
    );
}

fn slot_faults(name: &Ident, slot: &SlotField, faults: &mut Faults) {
    let field = Field {
        role: slot.role(),
        name,
        item: text(&slot.item),
    };
    match (slot.declared.kind, &slot.constraint) {
        (SlotKind::Attribute, Some(constraint)) => {
            attribute_constraint(constraint, slot, &field, faults);
            if !slot.declared.is_unit {
                stored(constraint, slot, &field, faults);
            }
        }
        (SlotKind::Attribute, None) => stored_by_default(slot, &field, faults),
        (_, constraint) => {
            parameter(slot, &field, faults);
            if let Some(constraint) = constraint {
                parameter_constraint(constraint, slot, &field, faults);
            }
        }
    }
}

fn attribute_constraint(
    constraint: &Type,
    slot: &SlotField,
    field: &Field<'_>,
    faults: &mut Faults,
) {
    let span = constraint.span();
    let written = text(constraint);
    let is_wrong = quote!(!__ods::Is::<#constraint>::ATTR_CONSTRAINT);
    let sibling = fields::attribute_constraint(&written);
    let help = match &sibling {
        Some(sibling) => format!("write `{sibling}`"),
        None => format!(
            "for an attribute that holds such a type, write `#[attr(TypeAttrOf<{written}>)] {}: Type`; for a value, use a constraint such as `I64Attr`",
            field.name
        ),
    };
    faults.add(
        span,
        quote!(#is_wrong && __ods::Is::<#constraint>::TYPE_CONSTRAINT),
        &format!("`{written}` is a constraint on types, and `#[attr]` takes one on attributes"),
        &help,
    );

    let help = spelling::for_constraint(constraint, field)
        .or_else(|| Some(format!("write `{}`", sibling?)))
        .unwrap_or_else(|| {
            "use one from `ods_runtime::constraints`, such as `I64Attr`, or an item of your own with `#[derive(Enum)]` or `#[derive(Attr)]`".to_owned()
        });
    let message = format!("`{written}` is not an attribute constraint");
    faults.add(span, is_wrong, &message, &help);

    // The macro must know a unit from its tokens, so that is checked against the constraint.
    let is_unit = slot.declared.is_unit;
    let (fault, help) = if is_unit {
        ("is not a unit", "remove the key `unit`")
    } else {
        (
            "is a unit, which the derive cannot see from its name",
            "add the key `unit` after it",
        )
    };
    let message = format!("the constraint of `{}` {fault}", slot.declared.name);
    let differs = quote!(__ods::Is::<#constraint>::UNIT != #is_unit);
    faults.add(span, differs, &message, help);
}

/// A bit enum is the type of one flag, where a field holds a set of them.
fn bare_flag(is_wrong: &TokenStream, slot: &SlotField, field: &Field<'_>, faults: &mut Faults) {
    let ty = &slot.item;
    let item = &field.item;
    faults.add(
        ty.span(),
        quote!(#is_wrong && __ods::Is::<#ty>::FLAG),
        &format!("`{item}` is one flag of a bit enum, and a field holds a set of them"),
        &format!("write `Bits<{item}>`"),
    );
}

fn stored(constraint: &Type, slot: &SlotField, field: &Field<'_>, faults: &mut Faults) {
    let item = &slot.item;
    let is_wrong = if slot.declared.is_list {
        quote!(!__ods::Is::<#constraint, #item>::STORING_LIST)
    } else {
        quote!(!__ods::Is::<#constraint, #item>::STORING)
    };
    bare_flag(&is_wrong, slot, field, faults);
    if slot.declared.is_list && !slot.has_usual_type() {
        faults.add(
            item.span(),
            quote!(!__ods::Is::<#item>::CLONE && __ods::Is::<#item>::PARAMETER),
            &format!(
                "the items of a list must be `Clone`, and `{}` is not",
                field.item
            ),
            "add `#[derive(Clone)]` to it",
        );
    }
    let written = text(constraint);
    let help = match fields::holder(&written) {
        Some(holder) => format!("give it the type `{holder}`, or `Attribute`"),
        None => "give it the type `Attribute`, which fits every constraint; a derived enum or attribute is held as itself, and a `transparent` one also as its parameter".to_owned(),
    };
    let message = format!(
        "a field of type `{}` cannot hold the attributes of `{written}`",
        slot.value_text()
    );
    faults.add(item.span(), is_wrong, &message, &help);
}

fn stored_by_default(slot: &SlotField, field: &Field<'_>, faults: &mut Faults) {
    let Field { name, item, .. } = field;
    let ty = &slot.item;
    let span = ty.span();
    let is_wrong = if slot.declared.is_list {
        quote!(!__ods::Is::<__ods::Vec<#ty>, #ty>::LIST_STORED_BY_DEFAULT)
    } else {
        quote!(!__ods::Is::<#ty>::STORED_BY_DEFAULT)
    };
    let message = format!("an attribute cannot be a `{}`", slot.value_text());
    if slot.declared.is_list {
        faults.add(
            span,
            quote!(#is_wrong && __ods::Is::<#ty>::STORED_BY_DEFAULT),
            &format!("a `Vec<{item}>` has no attribute constraint by default"),
            &format!(
                "name one: `#[attr(TypedArrayAttr<{}>)]`",
                fields::attribute_constraint(item).as_ref().unwrap_or(item)
            ),
        );
    }
    bare_flag(&is_wrong, slot, field, faults);
    let holder = fields::holder(item).unwrap_or("Attribute".to_owned());
    faults.add(
        span,
        quote!(#is_wrong && __ods::Is::<#ty>::ATTR_CONSTRAINT),
        &format!("`{item}` is a constraint, and not the type of a field"),
        &format!("write `#[attr({item})] {name}: {holder}`"),
    );
    let declaration = match fields::attribute_constraint(item) {
        Some(sibling) => {
            let holder = fields::holder(&sibling).unwrap_or("Attribute".to_owned());
            format!("#[attr({sibling})] {name}: {holder}")
        }
        None => format!("#[attr(TypeAttrOf<{item}>)] {name}: Type"),
    };
    faults.add(
        span,
        quote!(#is_wrong && __ods::Is::<#ty>::TYPE_CONSTRAINT),
        &message,
        &format!("write `{declaration}`"),
    );
    let help = match item.strip_prefix("Bits<") {
        Some(_) => "its enum needs `#[derive(Enum)]` and `#[ods(bits)]`".to_owned(),
        None => other_type(item),
    };
    faults.add(span, is_wrong, &message, &help);
}

/// What to do about a field type that the runtime knows nothing of.
fn other_type(item: &str) -> String {
    let role = match item {
        "Value" => "`#[operand]` or `#[result]`",
        "Region" => "`#[region]`",
        "Block" => "`#[successor]`",
        _ => {
            return match fields::replacement(item) {
                Some(replacement) => format!("use {replacement}"),
                None => "if the type is your own, add `#[derive(Enum)]` to an enum or `#[derive(Attr)]` to a struct; or else use a number, `bool`, `Str`, `Type` or `Attribute`".to_owned(),
            };
        }
    };
    format!("a `{item}` is a field of an op that is marked {role}")
}

fn parameter(slot: &SlotField, field: &Field<'_>, faults: &mut Faults) {
    let Field { role, name, item } = field;
    let ty = &slot.item;
    let is_wrong = quote!(!__ods::Is::<#ty>::PARAMETER);
    bare_flag(&is_wrong, slot, field, faults);
    let noun = if slot.declared.is_parameter() {
        let message = format!("`{item}` is a constraint, and not the type of a field");
        for (question, holder) in [
            (quote!(TYPE_CONSTRAINT), "Type"),
            (quote!(ATTR_CONSTRAINT), "Attribute"),
        ] {
            let is_constraint = quote!(#is_wrong && __ods::Is::<#ty>::#question);
            let help = format!("write `#[{role}({item})] {name}: {holder}`");
            faults.add(ty.span(), is_constraint, &message, &help);
        }
        "parameter"
    } else {
        "property"
    };
    let help = format!(
        "{}\n  = note: for other text, wrap the value in a struct of your own with an `impl Parameter`",
        other_type(item)
    );
    let message = format!("a {noun} cannot be a `{item}`");
    faults.add(ty.span(), is_wrong, &message, &help);
}

fn parameter_constraint(
    constraint: &Type,
    slot: &SlotField,
    field: &Field<'_>,
    faults: &mut Faults,
) {
    let item = &slot.item;
    let help = spelling::for_constraint(constraint, field).unwrap_or_else(|| {
        "a type constraint applies to a `Type`, and an attribute constraint to an `Attribute` or a `Str`; other values are checked by the key `verify`".to_owned()
    });
    faults.add(
        constraint.span(),
        quote!(!__ods::Is::<#constraint, #item>::CONSTRAINING),
        &format!(
            "`{}` cannot constrain a parameter of type `{}`",
            text(constraint),
            field.item
        ),
        &help,
    );
}

/// The trait `ty` of `op`, through a check of its own if it has one of ODS's names.
pub(super) fn checked_trait(op: &Op, ty: &Type) -> TokenStream {
    let help = spelling::for_trait(ty).filter(|_| !spelling::ods_names(ty).is_empty());
    let Some(help) = help else {
        return ty.to_token_stream();
    };
    let mut faults = Faults::default();
    let is_wrong = quote!(!__ods::Is::<#ty>::OP_TRAIT);
    let message = format!("`{}` is not an op trait", text(ty));
    faults.add(ty.span(), is_wrong, &message, &help);
    let faults = without_self(faults.0, &op.ident);
    quote!(__ods::Then<__ods::Check<{ #faults true }>, #ty>)
}

/// Puts `items` where each name of ODS in `types` means something, so that a check can report it
/// before rustc looks for a similar name. A name that the user's module has keeps its meaning.
pub(super) fn with_ods_names<'a>(
    types: impl Iterator<Item = &'a Type>,
    items: TokenStream,
) -> TokenStream {
    let mut names: Vec<OdsName> = types.flat_map(spelling::ods_names).collect();
    if names.is_empty() {
        return items;
    }
    names.sort_by_key(|name| name.ident.to_string());
    names.dedup_by(|a, b| a.ident == b.ident);
    let stand_ins = names.iter().map(|OdsName { ident, arguments }| {
        let mut parameters = Vec::new();
        let mut types = Vec::new();
        for (index, argument) in arguments.iter().enumerate() {
            let parameter = format_ident!("__ods_{index}");
            if text(argument).parse::<i128>().is_ok() {
                parameters.push(quote!(const #parameter: __ods::CaseValue));
            } else {
                parameters.push(quote!(#parameter));
                types.push(parameter);
            }
        }
        quote!(type #ident<#(#parameters),*> = __ods::FromOds<(#(#types,)*)>;)
    });
    quote! {
        #(#stand_ins)*

        const _: () = {
            use self::*;

            #items
        };
    }
}
