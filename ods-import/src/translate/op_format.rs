//! Whether an op's format works without its C++.

use super::Translator;
use super::op_fields::{Arity, Field};
use super::op_traits::Traits;
use crate::rust::Item;
use crate::tablegen::format::{Custom, Format};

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
        if let Some(Custom { name, .. }) = format
            .customs()
            .find(|custom| !is_index_list(custom, fields))
        {
            let detail = format!(
                "A type `{name}` with `impl ParseCustom` and `impl PrintCustom` restores it."
            );
            return Err(Obstacle {
                cause: "a custom directive",
                detail,
            });
        }
        let is_printed = |field: &Field<'_>| format.mentions(field.name) || format.has("prop-dict");
        if let Some(field) = fields
            .iter()
            .find(|field| !field.has_syntax && is_printed(field))
        {
            let detail = format!(
                "A constraint for `{}` whose `impl AttrConstraint` reads and writes it restores it.",
                field.name
            );
            return Err(Obstacle {
                cause: "an attribute's or property's own syntax",
                detail,
            });
        }
        if let Some(terminator) = traits.foreign_terminator {
            return Err(Obstacle {
                cause: "a terminator of another dialect",
                detail: format!("`implicit_terminator` with `{terminator}` restores it."),
            });
        }
        if let Some(field) = fields
            .iter()
            .find(|field| lacks_type(field, format, fields, traits))
        {
            return Err(missing_type(field, traits));
        }
        if format.has("custom") {
            self.imports
                .insert("ods_dialects::directives::{Delimiter, DynamicIndexList}");
        }
        if !self.checks_ambiguity && may_be_ambiguous(format, fields) {
            item.keys.push("allow(ambiguous_format)".into());
        }
        item.format = format.lines(|token| {
            delimiter(token).map_or_else(|| token.into(), |name| format!("\"Delimiter::{name}\""))
        });
        Ok(())
    }
}

/// Whether `custom` is a use of `DynamicIndexList` that `ods-dialects` has.
fn is_index_list(custom: &Custom<'_>, fields: &[Field<'_>]) -> bool {
    let is_plain = |field: &Field<'_>| {
        !field
            .member
            .keys
            .iter()
            .any(|key| key.starts_with("default"))
    };
    let has_type = |argument: &[&str], ty: &str| {
        fields.iter().any(|field| {
            argument == [format!("${}", field.name)] && field.ty == ty && is_plain(field)
        })
    };
    let ("DynamicIndexList", [values, integers, rest @ ..]) = (custom.name, &custom.arguments[..])
    else {
        return false;
    };
    let fits = match rest {
        [] => true,
        [flags] => {
            has_type(flags, "Vec<bool>")
                || flags[..]
                    == [
                        "type",
                        "(",
                        values.first().copied().unwrap_or_default(),
                        ")",
                    ]
        }
        [types, marks] => {
            types[..] == ["\"{}\""] && matches!(marks[..], [marks] if delimiter(marks).is_some())
        }
        _ => false,
    };
    fits && has_type(values, "Vec<Value>") && has_type(integers, "Vec<i64>")
}

/// The `Paren` of `"::mlir::AsmParser::Delimiter::Paren"`.
fn delimiter(token: &str) -> Option<&str> {
    let name = token.strip_suffix('"')?.rsplit_once("Delimiter::")?.1;
    ["Square", "Paren", "LessGreater"]
        .contains(&name)
        .then_some(name)
}

/// Whether nothing in Rust gives the parser the type of `field`.
fn lacks_type(
    field: &Field<'_>,
    format: &Format<'_>,
    fields: &[Field<'_>],
    traits: &Traits<'_>,
) -> bool {
    let bound = format.bound_types();
    let is_bound = |name: &str| bound.contains(format!("${name}").as_str());
    let is_source = |name: &str| {
        is_bound(name)
            || format.mentions(name)
                && fields
                    .iter()
                    .any(|field| field.name == name && field.is("attr"))
    };
    let is_derived = traits
        .derivations
        .iter()
        .any(|&(source, target)| target == field.name && is_source(source));
    let is_built = field.is_buildable
        && (field.arity == Arity::Single
            || field.is("operand") && !format.has_outside_types("operands"));
    let all = if field.is("operand") {
        "operands"
    } else {
        "results"
    };
    (field.is("operand") || field.is("result"))
        && !(is_bound(field.name) || bound.contains(all) || is_derived || is_built)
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

/// TableGen accepts formats that can misread their output. One without a choice or an open end is not such.
fn may_be_ambiguous(format: &Format<'_>, fields: &[Field<'_>]) -> bool {
    let is_open = |field: &Field<'_>| {
        let is_plain = field.is("operand") || field.is("result") || field.is("successor");
        if is_plain {
            field.arity != Arity::Single
        } else {
            field.is("region") || format.mentions(field.name)
        }
    };
    ["^", "oilist", "``", "`{`", "`<`", "`attributes`"]
        .iter()
        .any(|token| format.has(token))
        || fields.iter().any(is_open)
}
