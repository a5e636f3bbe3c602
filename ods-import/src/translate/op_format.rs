//! Whether an op's format works without its C++.

use ods_format::Fault;
use ods_format::syntax::{Node, Syntax};
use ods_runtime::constraints::DenseI32ArrayAttr;

use super::Translator;
use super::op_fields::{Arity, Field};
use super::op_traits::Traits;
use super::spelling::{Definition, Spelling};
use crate::rust::Item;
use crate::tablegen::format::{self, Format, is_type_of, is_variable};

/// What keeps a format from being imported.
pub(super) struct Obstacle {
    /// Completes "formats need".
    pub(super) cause: &'static str,
    pub(super) detail: String,
}

impl<'a> Translator<'a> {
    pub(super) fn op_format(
        &mut self,
        format: &Format<'a>,
        fields: &[Field<'a>],
        traits: &Traits<'a>,
        item: &mut Item,
    ) -> Result<(), Obstacle> {
        let customs = format.customs();
        if let Some((name, _)) = customs
            .iter()
            .find(|(name, arguments)| !is_index_list(name, arguments, fields))
        {
            let detail = format!(
                "A type `{name}` with `impl ParseCustom` and `impl PrintCustom` restores it."
            );
            return Err(Obstacle {
                cause: "a custom directive",
                detail,
            });
        }
        if let Some(field) = fields
            .iter()
            .find(|field| !field.has_syntax && needs_syntax(field, format))
        {
            return Err(missing_syntax(field));
        }
        if traits.has_foreign_terminator {
            return Err(Obstacle {
                cause: "a terminator of another dialect",
                detail: "The key `implicit_terminator` restores it.".into(),
            });
        }
        let text = in_rust(format, fields);
        let verdict = definition(fields, traits).judge(&text);
        let lacks_type =
            |field: &&Field<'_>| verdict.faults.contains(&Fault::MissingType(field.var));
        if let Some(field) = fields.iter().find(lacks_type) {
            return Err(missing_type(field, traits));
        }
        for (_, arguments) in customs {
            self.directives.insert("DynamicIndexList");
            let has_delimiter = arguments
                .iter()
                .any(|argument| delimiter(&argument.kind).is_some());
            self.directives.extend(has_delimiter.then_some("Delimiter"));
        }
        self.waive_ambiguity(&verdict, item);
        item.format = format::lines(&text);
        Ok(())
    }
}

/// The format with Rust in place of its C++, and with the text that a named enum property has around it.
fn in_rust(format: &Format<'_>, fields: &[Field<'_>]) -> String {
    format.rewritten(|syntax| {
        let Syntax::Variable(name) = syntax else {
            return Some((format!("\"Delimiter::{}\"", delimiter(syntax)?), ""));
        };
        let keyword = fields.iter().find(|field| field.name == *name)?.keyword?;
        Some((format!("`{keyword}` `<` ${name}"), " `>`"))
    })
}

/// The op as the derive will see it.
fn definition(fields: &[Field<'_>], traits: &Traits<'_>) -> Definition {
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
        definition.types.push((field.var, field.spelling.first));
        definition
            .buildable
            .extend(field.is_buildable.then_some(field.var));
    }
    definition
        .slots
        .extend(sizes.iter().map(|_| Spelling::of::<DenseI32ArrayAttr>()));
    members.slots.extend(sizes);
    definition.signature.relations = traits.relations.clone();
    definition
}

/// Whether the format writes the field in a way that its constraint decides.
fn needs_syntax(field: &Field<'_>, format: &Format<'_>) -> bool {
    if field.is("operand") || field.is("result") {
        field.arity != Arity::Variadic && format.has_stripped_type(field.name)
    } else {
        format.mentions(field.name)
    }
}

fn missing_syntax(field: &Field<'_>) -> Obstacle {
    let name = &field.rust;
    if field.is("operand") || field.is("result") {
        Obstacle {
            cause: "a type that the input does not define",
            detail: format!(
                "Including the .td file that defines the type of `{name}` restores it."
            ),
        }
    } else {
        Obstacle {
            cause: "an attribute's or property's own syntax",
            detail: format!(
                "A constraint for `{name}` whose `impl AttrConstraint` reads and writes it restores it."
            ),
        }
    }
}

/// Whether a custom directive is a use of `DynamicIndexList` that `ods-dialects` has.
fn is_index_list(name: &str, arguments: &[Node<'_>], fields: &[Field<'_>]) -> bool {
    let field = |argument: &Node<'_>, ty: &str| {
        fields
            .iter()
            .find(|field| is_variable(argument, field.name) && field.ty == ty)
    };
    let ("DynamicIndexList", [values, integers, rest @ ..]) = (name, arguments) else {
        return false;
    };
    let (Some(values), Some(integers)) = (field(values, "Vec<Value>"), field(integers, "Vec<i64>"))
    else {
        return false;
    };
    let has_default = integers.slot.has_default;
    match rest {
        [] => true,
        [third] => match field(third, "Vec<bool>") {
            Some(flags) => flags.slot.has_default == has_default,
            None => !has_default && is_type_of(third, values.name),
        },
        [types, marks] => {
            let has_no_types = matches!(&types.kind, Syntax::String(code) if code == "{}");
            !has_default && has_no_types && delimiter(&marks.kind).is_some()
        }
        _ => false,
    }
}

/// The `Paren` of `"::mlir::AsmParser::Delimiter::Paren"`.
fn delimiter<'s>(argument: &'s Syntax<'_>) -> Option<&'s str> {
    let Syntax::String(code) = argument else {
        return None;
    };
    let (_, name) = code.rsplit_once("Delimiter::")?;
    ["Square", "Paren", "LessGreater"]
        .contains(&name)
        .then_some(name)
}

fn missing_type(field: &Field<'_>, traits: &Traits<'_>) -> Obstacle {
    let name = &field.rust;
    let (cause, detail) = if traits.derived_in_cpp.contains(&field.name) {
        (
            "a type that C++ derives",
            format!("The key `type_of` with a function for `{name}` restores it."),
        )
    } else if traits.infers_types && field.is("result") {
        (
            "type inference",
            "The key `infer_types` and `impl InferTypes` restore it.".into(),
        )
    } else {
        (
            "a type that C++ builds",
            format!("An `impl TypeConstraint` for `{name}` that is `BUILDABLE` restores it."),
        )
    };
    Obstacle { cause, detail }
}
