//! A case as the Rust module that a user would write for it.

use std::collections::BTreeSet;
use std::fmt::Write;

use format_check::case::{Arity, Case, Kind, Part, Slot, Trait};

/// `name` is the mnemonic. The struct is always `Case`.
pub fn module(case: &Case, name: &str, allow_ambiguity: bool) -> String {
    let mut keys = vec![format!("name = \"t.{name}\"")];
    keys.extend(allow_ambiguity.then(|| "allow(ambiguous_format)".to_owned()));
    keys.extend(case.traits.iter().map(key));
    keys.extend(
        (!case.successors.is_empty() && !case.has_trait("Terminator"))
            .then(|| "traits(Terminator)".to_owned()),
    );
    let (traits, mut keys): (Vec<_>, Vec<_>) =
        keys.into_iter().partition(|key| key.starts_with("traits("));
    let traits: Vec<&str> = traits
        .iter()
        .map(|key| &key["traits(".len()..key.len() - 1])
        .collect();
    keys.extend((!traits.is_empty()).then(|| format!("traits({})", traits.join(", "))));

    let derive = match case.kind {
        Kind::Op => "Op",
        Kind::Type => "Type",
        Kind::Attr => "Attr",
    };
    let mut text = format!(
        "use crate::*;\n#[derive({derive})]\n#[ods({})]\n#[assembly_format({:?})]\npub struct Case {{\n",
        keys.join(", "),
        case.format
    );
    for (role, item, parts) in [
        ("operand", "ods_runtime::Value", &case.operands),
        ("result", "ods_runtime::Value", &case.results),
        ("region", "Region", &case.regions),
        ("successor", "Block", &case.successors),
    ] {
        text.extend(parts.iter().map(|each| part(role, item, each)));
    }
    text.extend(case.attributes.iter().chain(&case.parameters).map(slot));
    text += "}\n";
    for name in directive_names(&case.format) {
        _ = writeln!(text, "type {name} = AnyDirective;");
    }
    if case.has_trait("InferType") {
        let count = case.results.len();
        _ = writeln!(
            text,
            "impl InferTypes for Case {{ fn infer_types(_: View<'_, Self>, results: &mut Vec<Type>) -> Result<(), Diagnostic> {{ results.extend([Type::I64; {count}]); Ok(()) }} }}"
        );
    }
    text
}

/// An expression of type `Case`, made by the `Sampler` `sampler`.
pub fn sample(case: &Case) -> String {
    let field = |slot: &Slot| match &slot.default {
        Some(text) => format!(
            "r#{}: sampler.or_default({}.into())",
            slot.name,
            default(slot, text)
        ),
        None => format!("r#{}: sampler.value()", slot.name),
    };
    format!(
        "Case {{ {} }}",
        case.parameters
            .iter()
            .map(field)
            .collect::<Vec<_>>()
            .join(", ")
    )
}

fn key(declared: &Trait) -> String {
    match declared {
        Trait::Plain(name) => match name.as_str() {
            "SameOperandsAndResultType" => "same_types(operands, results)".into(),
            "SameTypeOperands" => "same_types(operands)".into(),
            "InferType" => "infer_types".into(),
            "AttrSizedOperandSegments" => "operand_segments".into(),
            "AttrSizedResultSegments" => "result_segments".into(),
            "SameVariadicOperandSize" => "same_variadic_operand_size".into(),
            "SingleBlockImplicitTerminator" => "implicit_terminator = Yield".into(),
            other => format!("traits({other})"),
        },
        Trait::Relation(relation) => relation
            .iter()
            .map(|(name, members)| match (name.as_str(), &members[..]) {
                ("TypesMatchWith", [source, target]) => {
                    format!("type_of({target} = tuple_of({source}))")
                }
                ("ShapedTypeMatchesElementCountAndTypes", [source, target]) => {
                    format!("type_of({target} = elements_of({source}))")
                }
                _ => format!("same_types({})", members.join(", ")),
            })
            .collect(),
    }
}

fn part(role: &str, item: &str, part: &Part) -> String {
    let Part {
        name, constraint, ..
    } = part;
    let (ty, keys) = match part.arity {
        Arity::Single => (item.to_owned(), String::new()),
        Arity::Optional => (format!("Option<{item}>"), String::new()),
        Arity::Variadic => (format!("Vec<{item}>"), String::new()),
        Arity::VariadicOfVariadic => (
            format!("Vec<Vec<{item}>>"),
            format!(", segments = \"{name}_segments\""),
        ),
    };
    format!("    #[{role}({constraint}{keys})] pub r#{name}: {ty},\n")
}

fn slot(slot: &Slot) -> String {
    let (role, first, ty) = match slot.constraint.as_str() {
        "I64Attr" => ("attr", "I64Attr", "i64"),
        "UnitAttr" => ("attr", "UnitAttr", "bool"),
        name @ ("StrAttr" | "SymbolNameAttr") => ("attr", name, "Str"),
        "DenseI64ArrayAttr" => ("attr", "DenseI64ArrayAttr", "Vec<i64>"),
        "Enum" => ("attr", "", "Color"),
        "BitEnum" => ("attr", "", "Bits<Access>"),
        "TypedAttr" => ("attr", "TypedAttrInterface", "Attribute"),
        "I64Prop" => ("prop", "", "i64"),
        "StringProp" => ("prop", "", "String"),
        "UnitProp" => ("prop", "unit", "bool"),
        "int" => ("param", "", "i32"),
        "string" => ("param", "", "String"),
        "array<int>" => ("param", "", "Vec<i32>"),
        "self_type" if slot.optional => ("param", "self_type", "Type"),
        "self_type" => ("param", "AnyType, self_type", "Type"),
        name @ ("Type" | "Attribute") => ("param", "", name),
        name => ("attr", name, "Attribute"),
    };
    let mut keys: Vec<String> = (!first.is_empty())
        .then(|| first.to_owned())
        .into_iter()
        .collect();
    keys.extend(
        slot.default
            .as_ref()
            .map(|text| format!("default = {}", default(slot, text))),
    );
    keys.extend(
        (slot.optional && slot.default.is_some() && role == "attr").then(|| "optional".to_owned()),
    );
    let is_option =
        slot.optional && slot.default.is_none() && ty != "bool" && slot.constraint != "self_type";
    let ty = if is_option {
        format!("Option<{ty}>")
    } else {
        ty.to_owned()
    };
    format!(
        "    #[{role}({})] pub r#{}: {ty},\n",
        keys.join(", "),
        slot.name
    )
}

fn default(slot: &Slot, text: &str) -> String {
    let case = || text[..1].to_uppercase() + &text[1..];
    match slot.constraint.as_str() {
        "Enum" => format!("Color::{}", case()),
        "BitEnum" => format!("Access::{}", case()),
        _ if text.parse::<i64>().is_ok() => format!("({text})"),
        _ => format!("{text:?}"),
    }
}

/// The directives that the format names and the vocabulary does not have.
fn directive_names(format: &str) -> BTreeSet<&str> {
    let names = format
        .split("custom<")
        .skip(1)
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_alphanumeric()).next());
    names
        .filter(|name| name.starts_with(char::is_uppercase) && *name != "Bracketed")
        .collect()
}
