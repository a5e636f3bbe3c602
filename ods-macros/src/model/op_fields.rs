//! The roles of an op's fields.

use ods_format::signature::{Arity, Part, SlotKind, Var};
use syn::{Attribute, Expr, Field, Ident, LitStr, Type, parse_quote};

use super::keys::{self, Flag, declare_keys};
use super::{Declaration, PartField, SlotField, shape};
use crate::errors::Errors;
use crate::help::tokens::text;
use crate::help::{self, spelling};

pub(super) const ROLES: [&str; 6] = ["operand", "result", "attr", "prop", "region", "successor"];

declare_keys! {
    struct PartKeys {
        rename: Option<String> = "rename = \"...\"",
        segments: Option<LitStr> = "segments = \"...\"",
    }
}

declare_keys! {
    struct SlotKeys {
        default: Option<Expr> = "default = value",
        rename: Option<String> = "rename = \"...\"",
        optional: Flag = "optional",
        unit: Flag = "unit",
    }
}

pub(super) fn read(fields: &[(&Ident, &Field)], errors: &mut Errors) -> Declaration {
    let mut reader = Reader {
        declaration: Declaration::default(),
        segments: Vec::new(),
        errors,
    };
    for &(ident, field) in fields {
        match reader.field(ident, field) {
            Some(var) => reader.declaration.add_field(ident, var),
            None => reader.declaration.add_broken_field(ident, field),
        }
    }
    reader.link_segments();
    let declaration = reader.declaration;
    declaration.check_unique_names(errors);
    check_variadic_is_last(&declaration, Var::Regions, errors);
    check_variadic_is_last(&declaration, Var::Successors, errors);
    declaration
}

struct Reader<'a> {
    declaration: Declaration,
    /// Each nested operand, with the name of the attribute that has its lengths.
    segments: Vec<(usize, LitStr)>,
    errors: &'a mut Errors,
}

impl Reader<'_> {
    fn field(&mut self, ident: &Ident, field: &Field) -> Option<Var> {
        let mut roles = field.attrs.iter().filter_map(|attr| {
            let role = ROLES.into_iter().find(|role| attr.path().is_ident(role))?;
            Some((role, attr))
        });
        let Some((role, attr)) = roles.next() else {
            report_missing_role(ident, field, self.errors);
            return None;
        };
        if let Some((_, second)) = roles.next() {
            let message = format!("field `{ident}` has two roles");
            self.errors.at(second, message, "keep one of them");
            return None;
        }
        if let Some(misplaced) = field.attrs.iter().find(|attr| attr.path().is_ident("ods")) {
            let help = format!("a field's keys go in its role: `#[{role}(...)]`");
            self.errors.at(
                misplaced,
                "`#[ods(...)]` does not apply to an op's field",
                help,
            );
        }
        match role {
            "attr" => self.slot(ident, field, attr, SlotKind::Attribute),
            "prop" => self.slot(ident, field, attr, SlotKind::Property),
            _ => self.part(ident, &field.ty, attr, role),
        }
    }

    fn part(
        &mut self,
        ident: &Ident,
        ty: &Type,
        attr: &Attribute,
        role: &'static str,
    ) -> Option<Var> {
        let field = spelling::Field {
            role,
            name: ident,
            item: text(ty),
        };
        let (constraint, keys): (_, PartKeys) = keys::role(attr, &field, self.errors)?;
        let arity = self.arity(ty, role)?;
        let members = &mut self.declaration.signature.members;
        match (arity, keys.segments) {
            (Arity::Nested(_), Some(name)) => self.segments.push((members.operands.len(), name)),
            (Arity::Nested(_), None) => {
                let help = format!("write `#[operand(segments = \"{ident}_segments\")]`");
                self.errors.at(
                    attr,
                    "a `Vec<Vec<Value>>` needs an attribute for its lengths",
                    help,
                );
                return None;
            }
            (_, Some(name)) => self.errors.at(
                name,
                "`segments` applies only to an operand of type `Vec<Vec<Value>>`",
                "remove it",
            ),
            (_, None) => {}
        }
        if let (Some(constraint), "successor") = (&constraint, role) {
            self.errors.at(
                constraint,
                "a successor takes no constraint",
                "remove it; several successors are a `Vec<Block>`",
            );
            return None;
        }
        let (parts, var): (_, fn(usize) -> Var) = match role {
            "operand" => (&mut members.operands, Var::Operand),
            "result" => (&mut members.results, Var::Result),
            "region" => (&mut members.regions, Var::Region),
            _ => (&mut members.successors, Var::Successor),
        };
        let var = var(parts.len());
        parts.push(Part {
            name: keys::renamed(ident, keys.rename),
            arity,
            is_constrained: constraint.is_some(),
        });
        let part = PartField::new(ident, role, ty, constraint);
        self.declaration.parts.insert(var, part);
        Some(var)
    }

    fn arity(&mut self, ty: &Type, role: &str) -> Option<Arity> {
        let (inner, is_option) = shape::peel("Option", ty);
        let (inner, is_list) = shape::peel("Vec", inner);
        let (inner, is_nested) = shape::peel("Vec", inner);
        let is_deeper = shape::inside("Option", inner)
            .or(shape::inside("Vec", inner))
            .is_some();
        match (role, is_option, is_list, is_nested) {
            _ if is_deeper => {}
            (_, false, false, _) => return Some(Arity::Single),
            (_, false, true, false) => return Some(Arity::Variadic),
            ("operand" | "result", true, false, _) => return Some(Arity::Optional),
            // `link_segments` finds the slot.
            ("operand", false, true, true) => return Some(Arity::Nested(0)),
            _ => {}
        }
        let allowed = match role {
            "operand" => "`Value`, `Option<Value>`, `Vec<Value>` or `Vec<Vec<Value>>`",
            "result" => "`Value`, `Option<Value>` or `Vec<Value>`",
            "region" => "`Region` or `Vec<Region>`",
            _ => "`Block` or `Vec<Block>`",
        };
        self.errors.at(
            ty,
            format!("unsupported type for `#[{role}]`"),
            format!("use {allowed}"),
        );
        None
    }

    fn slot(
        &mut self,
        ident: &Ident,
        field: &Field,
        attr: &Attribute,
        kind: SlotKind,
    ) -> Option<Var> {
        let mut slot = SlotField::new(String::new(), kind, &field.ty);
        let written = spelling::Field {
            role: slot.role(),
            name: ident,
            item: slot.value_text(),
        };
        let (constraint, keys): (_, SlotKeys) = keys::role(attr, &written, self.errors)?;
        slot.declared.name = keys::renamed(ident, keys.rename);
        slot.default = keys.default;
        slot.declared.is_default_lazy = keys.optional.is_present();
        // Being a unit changes the builder's signature and the spacing, so it cannot wait for the
        // constraint's constant. The expansion asserts that the two agree.
        let constraint_name = constraint.as_ref().and_then(shape::last_segment);
        slot.declared.is_unit =
            keys.unit.is_present() || constraint_name.is_some_and(|name| name.ident == "UnitAttr");
        slot.constraint = constraint;
        if let Some((message, help)) = slot_fault(&slot) {
            self.errors.at(attr, message, help);
            return None;
        }
        if kind == SlotKind::Property && slot.default.is_none() {
            if slot.declared.is_unit {
                slot.default = Some(parse_quote!(false));
            } else if let Some(inner) = shape::inside("Option", &field.ty) {
                slot.default = Some(parse_quote!(::core::option::Option::<#inner>::None));
            }
            slot.has_implied_default = slot.default.is_some();
        }
        Some(Var::Slot(self.declaration.add_slot(slot)))
    }

    /// Finds the attribute that has the lengths of each nested operand, or declares it.
    fn link_segments(&mut self) {
        let declaration = &mut self.declaration;
        for (operand, name) in self.segments.drain(..) {
            let name = name.value();
            let slots = &declaration.members().slots;
            let declared = slots.iter().position(|slot| slot.name == name);
            let slot = declared.unwrap_or_else(|| {
                let ty = parse_quote!(::std::vec::Vec<i32>);
                let mut slot = SlotField::new(name, SlotKind::Attribute, &ty);
                slot.constraint = Some(parse_quote!(__ods::DenseI32ArrayAttr));
                declaration.add_slot(slot)
            });
            declaration.signature.members.operands[operand].arity = Arity::Nested(slot);
        }
    }
}

/// Points at the attribute that was meant as the field's role, if there is one.
fn report_missing_role(ident: &Ident, field: &Field, errors: &mut Errors) {
    for attr in &field.attrs {
        let written = text(attr.path());
        if let Some(role) = help::keys::meant_role(&written, &ROLES) {
            let message = format!("`#[{written}]` is not a role of an op's field");
            return errors.at(attr.path(), message, format!("write `#[{role}]`"));
        }
    }
    let help =
        "mark it `#[operand]`, `#[result]`, `#[attr]`, `#[prop]`, `#[region]` or `#[successor]`";
    errors.at(ident, format!("field `{ident}` has no role"), help);
}

/// The message and the help for keys that do not go together.
fn slot_fault(field: &SlotField) -> Option<(&'static str, &'static str)> {
    let slot = &field.declared;
    let has_default = field.default.is_some();
    let is_property = slot.kind == SlotKind::Property;
    // An alias of `bool` may have any other name.
    let is_no_bool = matches!(field.ty, Type::Tuple(_))
        || shape::is_named(
            &field.ty,
            "Attribute UnitAttr i8 i16 i32 i64 u8 u16 u32 u64",
        );
    Some(if slot.name.is_empty() {
        (
            "an attribute or property needs a name",
            "remove the `rename`",
        )
    } else if is_property && field.constraint.is_some() {
        (
            "a property takes no constraint",
            "its type gives its syntax; for a flag write `#[prop(unit)]`",
        )
    } else if is_property && slot.is_default_lazy {
        (
            "`optional` does not apply to a property",
            "make the field an `Option`, or give it a `default`",
        )
    } else if slot.is_unit && (has_default || is_no_bool || slot.is_option || slot.is_list) {
        (
            "a unit is either present or absent",
            "make the field a plain `bool`, with no `default`",
        )
    } else if slot.is_option && has_default {
        (
            "an `Option` cannot have a `default`",
            "drop the `Option`, and write `optional, default = ...` if the default is not to be stored",
        )
    } else if slot.is_default_lazy && !has_default {
        (
            "`optional` needs a `default`",
            "for an attribute that may be absent, make the field an `Option` and remove `optional`",
        )
    } else {
        return None;
    })
}

/// Regions and successors have no segment sizes, so only the last can vary in number.
fn check_variadic_is_last(declaration: &Declaration, aggregate: Var, errors: &mut Errors) {
    let members = declaration.members();
    let last = members.of(aggregate).pop();
    for (ident, var) in &declaration.fields {
        if var.aggregate() == Some(aggregate) && !members.is_single(*var) && Some(*var) != last {
            let noun = members.noun(aggregate);
            let help = format!("move `{ident}` after the other {noun}s");
            errors.at(ident, format!("only the last {noun} can be variadic"), help);
        }
    }
}
