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
        if let Some(field) = fields
            .iter()
            .find(|field| lacks_type(field, format, fields, traits))
        {
            return Err(missing_type(field, traits));
        }
        self.directives
            .extend(format.has("custom").then_some("DynamicIndexList"));
        self.directives
            .extend(format.tokens().find_map(delimiter).map(|_| "Delimiter"));
        if !self.checks_ambiguity && may_be_ambiguous(format, fields) {
            item.keys.push("allow(ambiguous_format)".into());
        }
        let text = format.text(|token| {
            let keyword = fields
                .iter()
                .find(|field| token.strip_prefix('$') == Some(field.name))
                .and_then(|field| field.keyword);
            match (delimiter(token), keyword) {
                (Some(name), _) => format!("\"Delimiter::{name}\""),
                (_, Some(keyword)) => format!("`{keyword}` `<` {token} `>`"),
                _ => token.into(),
            }
        });
        // An anchor stays on its variable.
        item.format = Format::scan(&text.replace(" `>`^", "^ `>`")).lines();
        Ok(())
    }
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

/// Whether `custom` is a use of `DynamicIndexList` that `ods-dialects` has.
fn is_index_list(custom: &Custom<'_>, fields: &[Field<'_>]) -> bool {
    let field = |argument: &[&str], ty: &str| {
        fields
            .iter()
            .find(|field| argument == [format!("${}", field.name)] && field.ty == ty)
    };
    let has_default = |field: &Field<'_>| {
        field
            .member
            .keys
            .iter()
            .any(|key| key.starts_with("default"))
    };
    let ("DynamicIndexList", [values, integers, rest @ ..]) = (custom.name, &custom.arguments[..])
    else {
        return false;
    };
    let (Some(values), Some(integers)) = (field(values, "Vec<Value>"), field(integers, "Vec<i64>"))
    else {
        return false;
    };
    match rest {
        [] => true,
        [flags] if let Some(flags) = field(flags, "Vec<bool>") => {
            has_default(flags) == has_default(integers)
        }
        _ if has_default(integers) => false,
        [types] => types[..] == ["type", "(", &format!("${}", values.name), ")"],
        [types, marks] => {
            types[..] == ["\"{}\""] && matches!(marks[..], [marks] if delimiter(marks).is_some())
        }
        _ => false,
    }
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
