//! Custom directives: the Rust type of each, and the impls that a missing one needs.

use ods_format::signature::Arity;
use ods_format::syntax::{Node, Syntax};

use super::Translator;
use super::op_format::Obstacle;
use super::summary::Need;
use crate::manifest::Setting;
use crate::tablegen::cpp;
use crate::tablegen::format::{Custom, Format, is_type_of, is_variable};

/// What a format can name, as a directive sees it.
pub(super) struct Variable<'s> {
    pub(super) name: &'s str,
    pub(super) kind: Kind<'s>,
}

#[derive(Clone, Copy)]
pub(super) enum Kind<'s> {
    /// An operand, result, region or successor, with the Rust type of one of them.
    Part(&'static str, Arity),
    /// An attribute, property or parameter, with its Rust type.
    Slot { ty: &'s str, has_default: bool },
}

impl<'a> Translator<'a> {
    /// The format with Rust in place of its C++, and what is missing for that. A format that is
    /// in a `setting` has Rust in its strings already, and may name a directive by its path.
    pub(super) fn format_in_rust(
        &self,
        format: &Format<'_>,
        variables: &[Variable<'_>],
        setting: Option<&Setting>,
    ) -> (String, Vec<Obstacle>) {
        let mut edits = Vec::new();
        let mut obstacles = Vec::new();
        for custom in format.customs() {
            let is_path = setting.is_some() && custom.name.contains("::");
            match self.manifest.directive(self.module.dialect, custom.name) {
                Some(rust) => edits.push((custom.name_span, rust.to_owned())),
                None if is_path || is_bundled(&custom, variables) => {
                    edits.push((custom.name_span, custom.name.into()))
                }
                None => obstacles.push(missing(&custom, variables)),
            }
            for argument in custom.arguments.iter().filter(|_| setting.is_none()) {
                let Syntax::String(code) = &argument.kind else {
                    continue;
                };
                match self
                    .manifest
                    .replacement(code)
                    .map(String::from)
                    .or_else(|| in_rust(code))
                {
                    Some(rust) => {
                        let rust = rust.replace('\\', "\\\\").replace('"', "\\\"");
                        edits.push((argument.span, format!("\"{rust}\"")));
                    }
                    None => obstacles.push(Obstacle::replaceable(
                        "the argument",
                        code,
                        "an expression",
                        "an expression",
                    )),
                }
            }
        }
        (format.edited(edits), obstacles)
    }
}

/// A string argument as Rust, if it is a literal or one of MLIR's delimiters.
fn in_rust(code: &str) -> Option<String> {
    if let Some(name) = delimiter(code) {
        return Some(format!("ods_dialects::directives::Delimiter::{name}"));
    }
    match cpp::parse(code) {
        Some(cpp::Expr::Name(word @ ("true" | "false" | "$_ctxt" | "$_builder"))) => {
            Some(word.into())
        }
        Some(cpp::Expr::Integer(value)) => Some(value.to_string()),
        Some(cpp::Expr::List(items)) if items.is_empty() => Some("{}".into()),
        _ => cpp::string(code).map(crate::rust::string),
    }
}

/// The `Paren` of `::mlir::AsmParser::Delimiter::Paren`.
fn delimiter(code: &str) -> Option<&str> {
    let (_, name) = code.rsplit_once("Delimiter::")?;
    ["Square", "Paren", "LessGreater"]
        .contains(&name)
        .then_some(name)
}

fn kind_of<'s>(node: &Node<'_>, variables: &[Variable<'s>]) -> Option<Kind<'s>> {
    let variable = variables
        .iter()
        .find(|variable| is_variable(node, variable.name));
    variable.map(|variable| variable.kind)
}

/// Whether `ods_dialects::directives` has this directive, for these arguments.
fn is_bundled(custom: &Custom<'_>, variables: &[Variable<'_>]) -> bool {
    // Whether the argument has a default, if it has the type `wanted`.
    let slot = |node: &Node<'_>, wanted: &str| match kind_of(node, variables)? {
        Kind::Slot { ty, has_default } if ty == wanted => Some(has_default),
        _ => None,
    };
    let is_code = |node: &Node<'_>, test: fn(&str) -> bool| matches!(&node.kind, Syntax::String(code) if test(code));
    let (values, integers, rest) = match (custom.name, custom.arguments) {
        _ if custom.is_optional => return false,
        ("DimensionList", [shape]) => return slot(shape, "Vec<i64>") == Some(false),
        ("DynamicIndexList", [values, integers, rest @ ..]) => (values, integers, rest),
        _ => return false,
    };
    let (Syntax::Variable(name), Some(Kind::Part("Value", Arity::Variadic))) =
        (&values.kind, kind_of(values, variables))
    else {
        return false;
    };
    let Some(has_default) = slot(integers, "Vec<i64>") else {
        return rest.is_empty() && slot(integers, "Option<Vec<i64>>").is_some();
    };
    match rest {
        [] => true,
        [third] => match slot(third, "Vec<bool>") {
            Some(flags_have_default) => flags_have_default == has_default,
            None => !has_default && is_type_of(third, name),
        },
        [types, marks] => {
            !has_default
                && is_code(types, |code| code == "{}")
                && is_code(marks, |code| delimiter(code).is_some())
        }
        _ => false,
    }
}

fn missing(custom: &Custom<'_>, variables: &[Variable<'_>]) -> Obstacle {
    let name = custom.name;
    let (mut bound, mut given, mut printed) = (Vec::new(), Vec::new(), Vec::new());
    for node in custom.arguments {
        let types = Types::of(node, variables);
        match node.kind {
            Syntax::Ref(_) | Syntax::TypeRef(_) | Syntax::String(_) => given.push(types.given),
            _ => bound.push(types.bound),
        }
        printed.push(types.printed);
    }
    let [bound, given, printed] = [bound, given, printed].map(|types| match &types[..] {
        [only] => only.clone(),
        _ => format!("({})", types.join(", ")),
    });
    let (parser, function, result) = if custom.is_optional {
        (
            "ParseOptionalCustom",
            "parse_optional",
            format!("Option<{bound}>"),
        )
    } else {
        ("ParseCustom", "parse", bound.clone())
    };
    Obstacle {
        need: Need {
            title: format!("custom<{name}>"),
            lines: vec![
                format!("[directives] {name} = \"crate::{name}\""),
                format!(
                    "impl {parser}<{bound}, {given}> for {name} {{ fn {function}(parser: &mut AsmParser<'_>, input: {given}) -> Result<{result}> }}"
                ),
                format!(
                    "impl PrintCustom<{printed}> for {name} {{ fn print(printer: &mut AsmPrinter<'_>, args: {printed}) }}"
                ),
            ],
        },
        detail: format!(
            "A type `{name}` with `impl {parser}` and `impl PrintCustom` restores it, which a manifest lists under `[directives]`."
        ),
    }
}

/// The Rust types of one argument, as the reference of the `Op` derive lists them.
struct Types {
    /// What the parser returns.
    bound: String,
    /// What the parser gets under `ref`.
    given: String,
    printed: String,
}

impl Types {
    fn of(node: &Node<'_>, variables: &[Variable<'_>]) -> Self {
        match (&node.kind, kind_of(node, variables)) {
            (Syntax::Ref(inner) | Syntax::Qualified(inner), _) => Self::of(inner, variables),
            (Syntax::Type(inner) | Syntax::TypeRef(inner), _) => match kind_of(inner, variables) {
                Some(Kind::Part(_, arity)) => Self::parts("Type", arity),
                _ => Self::parts("Type", Arity::Variadic),
            },
            (_, Some(Kind::Part(item, arity))) => Self::parts(item, arity),
            (_, Some(Kind::Slot { ty, has_default })) => Self::slot(ty, has_default),
            (Syntax::Aggregate(var), _) => match var.role() {
                ods_format::signature::Role::Region => Self::parts("Region", Arity::Variadic),
                ods_format::signature::Role::Successor => Self::parts("Block", Arity::Variadic),
                _ => Self::parts("Value", Arity::Variadic),
            },
            (Syntax::AttrDict(_) | Syntax::PropDict, _) => {
                Self::parts("NamedAttribute", Arity::Variadic)
            }
            (Syntax::String(code), _) => match cpp::parse(code) {
                Some(cpp::Expr::Name("true" | "false")) => Self::slot("bool", false),
                Some(cpp::Expr::Integer(_)) => Self::slot("i64", false),
                _ if cpp::string(code).is_some() => Self::slot("&str", false),
                _ => Self::slot("_", false),
            },
            _ => Self::slot("_", false),
        }
    }

    fn parts(item: &str, arity: Arity) -> Self {
        let (owned, borrowed) = match arity {
            Arity::Single => ("#", "#"),
            Arity::Optional => ("Option<#>", "Option<#>"),
            Arity::Variadic => ("Vec<#>", "&[#]"),
            Arity::Nested(_) => ("Vec<Vec<#>>", "&[Vec<#>]"),
        };
        let parsed = item.replace("Value", "UnresolvedOperand");
        Self {
            bound: owned.replace('#', &parsed),
            given: borrowed.replace('#', &parsed),
            printed: borrowed
                .replace('#', item)
                .replace("Vec<Value>", "&[Value]"),
        }
    }

    fn slot(ty: &str, has_default: bool) -> Self {
        let slice = |ty: &str| Some(format!("&[{}]", cpp::wrapped(ty, "Vec")?));
        let optional = || Some(format!("Option<{}>", slice(cpp::wrapped(ty, "Option")?)?));
        let borrowed = slice(ty).or_else(optional).unwrap_or_else(|| ty.into());
        Self {
            bound: if has_default {
                format!("Option<{ty}>")
            } else {
                ty.into()
            },
            given: borrowed.clone(),
            printed: borrowed,
        }
    }
}
