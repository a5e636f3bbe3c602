//! Whether an op's format works without its C++.

use ods_format::Fault;
use ods_runtime::constraints::DenseI32ArrayAttr;

use super::op::Op;
use super::op_fields::{Arity, Field};
use super::op_hooks::INFER_TYPES;
use super::op_traits::Traits;
use super::spelling::{Definition, Spelling};
use super::summary::Need;
use super::{Translator, replace_advice};
use crate::manifest::Setting;
use crate::rust::{Item, string};
use crate::tablegen::format::{self, Format};

/// What keeps a format from being imported.
pub(super) struct Obstacle {
    pub(super) need: Need,
    /// For the comment: what restores the format.
    pub(super) detail: String,
}

impl Obstacle {
    /// A piece of C++ that the manifest can replace with `rust`, which has this `signature`.
    pub(super) fn replaceable(what: &str, piece: &str, rust: &str, signature: &str) -> Self {
        let piece = Vec::from_iter(piece.split_whitespace()).join(" ");
        Self {
            need: Need {
                title: format!("{what} `{piece}`"),
                lines: vec![
                    format!("[replace] {} = \"...\"", string(&piece)),
                    signature.into(),
                ],
            },
            detail: format!("It needs {what}. {}", replace_advice(&[&piece], rust)),
        }
    }
}

/// All that an op's format depends on.
pub(super) struct Syntax<'s, 'a> {
    pub(super) op: &'s Op<'a>,
    pub(super) fields: &'s [Field<'a>],
    pub(super) traits: &'s Traits<'a>,
}

impl<'a> Translator<'a> {
    /// Lists what `name` waits for in the summary, and gives the advice for its comment. Syntax that
    /// comes from a `setting` is meant to work, so there each obstacle is an error.
    pub(super) fn note_obstacles(
        &mut self,
        obstacles: Vec<Obstacle>,
        name: &str,
        setting: Option<&Setting>,
    ) -> String {
        let mut advice = Vec::new();
        for Obstacle { need, detail } in obstacles {
            if let Some(setting) = setting {
                let message = format!("`{}` is not enough for `{name}`. {detail}", setting.key);
                self.manifest.refuse(setting, message);
            }
            self.summary.add_need(need, name);
            if !advice.contains(&detail) {
                advice.push(detail);
            }
        }
        advice.join(" ")
    }

    /// `setting` is the one that has the format, unless the record does.
    pub(super) fn op_format(
        &mut self,
        format: &Format<'a>,
        syntax: &Syntax<'_, 'a>,
        setting: Option<&Setting>,
        item: &mut Item,
    ) -> Result<(), Vec<Obstacle>> {
        let Syntax { op, fields, traits } = *syntax;
        let variables: Vec<_> = fields.iter().map(Field::variable).collect();
        let (text, mut obstacles) = self.format_in_rust(format, &variables, setting);
        let unwritable = fields
            .iter()
            .filter(|field| !field.has_syntax && needs_syntax(field, format));
        obstacles.extend(unwritable.map(missing_syntax));
        obstacles.extend(traits.foreign_terminator.map(|class| {
            let signature = "#[derive(Op)] struct ...";
            Obstacle::replaceable("the terminator", class, "an op", signature)
        }));
        let verdict = definition(syntax).judge(&text);
        let untyped = fields
            .iter()
            .filter(|field| verdict.has(Fault::MissingType(field.var)));
        obstacles.extend(untyped.map(|field| missing_type(field, traits)));
        if !obstacles.is_empty() {
            return Err(obstacles);
        }
        if let Some((setting, error)) = setting.zip(verdict.mistake()) {
            let message = format!("this format does not fit `{}`: {error}", op.name);
            self.manifest.refuse(setting, message);
        }
        self.waive_ambiguity(&verdict, item);
        item.format = format::lines(&text);
        Ok(())
    }
}

/// The op as the derive will see it.
fn definition(&Syntax { op, fields, traits }: &Syntax<'_, '_>) -> Definition {
    let mut definition = Definition::default();
    let members = &mut definition.signature.members;
    let is_slot = |field: &&Field<'_>| field.var.slot().is_some();
    definition
        .slots
        .extend(fields.iter().filter(is_slot).map(|field| field.spelling));
    // The attributes that hold the lengths of nested operands come after the declared ones.
    let mut sizes = Vec::new();
    for field in fields {
        field.add_to(members, definition.slots.len() + sizes.len());
        sizes.extend(field.sizes());
        definition.types.push((field.var, field.spelling));
        definition
            .buildable
            .extend(field.is_buildable.then_some(field.var));
    }
    definition
        .slots
        .extend(sizes.iter().map(|_| Spelling::of::<DenseI32ArrayAttr>()));
    members.slots.extend(sizes);
    definition.signature.relations = traits.relations.clone();
    definition.signature.infers_types = op.supplied.has("infer_types");
    definition
}

/// Whether the format writes the field in a way that its constraint decides.
fn needs_syntax(field: &Field<'_>, format: &Format<'_>) -> bool {
    if field.is("operand") || field.is("result") {
        field.arity != Arity::Variadic && format.has_stripped_type(field.name)
    } else {
        format.writes(field.name)
    }
}

fn missing_syntax(field: &Field<'_>) -> Obstacle {
    let record = field.constraint;
    if field.is("operand") || field.is("result") {
        let class = record.text("cppType");
        let signature = "impl TypeConstraint for ..., or the .td file that defines it";
        let mut obstacle = Obstacle::replaceable("the type", class, "a type", signature);
        obstacle.detail += " If a .td file defines it, including that is enough.";
        return obstacle;
    }
    if let Some(code) = field.unknown_default {
        let signature = format!("an expression of type {}", field.ty);
        return Obstacle::replaceable("the default", code, "an expression", &signature);
    }
    let (rust_trait, signature) = if record.is("Property") {
        ("Parameter", PARAMETER)
    } else {
        ("AttrConstraint", ATTR_CONSTRAINT)
    };
    let name = field.name;
    Obstacle {
        need: Need {
            title: format!("the syntax of `${name}`"),
            lines: vec![
                format!("[op.\"...\"] fields.{name} = \"...\""),
                signature.into(),
            ],
        },
        detail: format!(
            "The syntax of `{name}` is C++. A type with `impl {rust_trait}` restores it, which a manifest gives as `fields.{name}`."
        ),
    }
}

pub(super) const PARAMETER: &str = "impl Parameter for ... { const FIRST: Tokens; fn parse(parser: &mut AsmParser<'_>) -> Result<Self>; fn print(&self, printer: &mut AsmPrinter<'_>); fn to_attribute(&self, cx: &Context) -> Attribute; fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self>; }";

const ATTR_CONSTRAINT: &str = "impl AttrConstraint for ... { fn summary() -> String; fn matches(cx: &Context, attribute: Attribute) -> bool; fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute>; fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute); }";

fn missing_type(field: &Field<'_>, traits: &Traits<'_>) -> Obstacle {
    let derived = traits
        .derived_in_cpp
        .iter()
        .find(|(name, _)| *name == field.name);
    let builder = field.constraint.text("builderCall");
    if let Some((_, code)) = derived {
        let signature = "fn(cx: &Context, ty: Type) -> Option<Type>, or a list of types";
        Obstacle::replaceable("the derived type", code, "a function", signature)
    } else if !builder.is_empty() {
        let signature = "fn(cx: &Context) -> Option<Type>";
        Obstacle::replaceable("the built type", builder, "a function", signature)
    } else {
        Obstacle {
            need: Need {
                title: "type inference".into(),
                lines: vec![
                    "[op.\"...\"] infer_types = \"crate::infer_types\"".into(),
                    INFER_TYPES.signature("OpRef<'_>"),
                ],
            },
            detail: "The key `infer_types` and `impl InferTypes` restore it.".into(),
        }
    }
}
