//! A case as the Rust module that a user would write for it.

mod fields;

use std::collections::BTreeSet;
use std::fmt::Write;

use format_check::case::{Arity, Case, Kind, Part, Trait};

/// Whether the cases get `allow(ambiguous_format)`.
#[derive(Clone, Copy, PartialEq)]
pub enum Ambiguity {
    Allowed,
    Refused,
}

/// The name in MLIR of the case at `index`.
fn name(case: &Case, index: usize) -> String {
    format!("t.{}c{index}", case.prefix)
}

/// The module `c{index}`, whose struct or enum is always `Case`.
pub fn module(case: &Case, index: usize, ambiguity: Ambiguity) -> String {
    let derive = match case.kind {
        Kind::Op => "Op",
        Kind::Type => "Type",
        Kind::Attr => "Attr",
        Kind::Enum | Kind::BitEnum => return enumeration(case),
    };
    let mut keys = vec![format!("name = {:?}", name(case, index))];
    keys.extend((ambiguity == Ambiguity::Allowed).then(|| "allow(ambiguous_format)".to_owned()));
    keys.extend(case.keys.iter().cloned());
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
    text.extend(
        case.attributes
            .iter()
            .chain(&case.parameters)
            .map(fields::declaration),
    );
    text += "}\n";
    for name in directive_names(&case.format) {
        _ = writeln!(text, "type {name} = AnyDirective;");
    }
    if case.keys.iter().any(|key| key == "alias") {
        text += "impl Alias for Case { fn alias(&self, _: &Context) -> Option<String> { Some(\"own\".into()) } }\n";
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

fn enumeration(case: &Case) -> String {
    let variant =
        |(index, (name, value))| format!("    #[ods(rename = {name:?})] V{index} = {value},\n");
    let cases = case.cases.iter().map(|(name, value)| (name, value));
    let variants: String = cases.enumerate().map(variant).collect();
    let keys = case.keys.join(", ");
    format!(
        "use crate::*;\n#[derive(Enum, Clone, Copy)]\n#[ods({keys})]\npub enum Case {{\n{variants}}}\n"
    )
}

/// A function that tries instances of the case at `index` on a `Run`, with the impl that it needs.
pub fn trial(case: &Case, index: usize) -> serde_json::Result<String> {
    let json = serde_json::to_string(case)?;
    let path = format!("c{index}::Case");
    let sample = |value: &str| {
        format!("impl Sample for {path} {{ fn sample(s: &mut Sampler<'_>) -> Self {{ {value} }} }}")
    };
    let body = match case.kind {
        Kind::Op => {
            let types: Vec<_> = case
                .operands
                .iter()
                .chain(&case.results)
                .map(fields::type_maker)
                .collect();
            let attributes: Vec<_> = case.attributes.iter().map(fields::slot_maker).collect();
            format!(
                "run.op({:?}, {json:?}, Makers {{ types: &[{}], attributes: &[{}] }});",
                name(case, index),
                types.join(", "),
                attributes.join(", "),
            )
        }
        Kind::Type | Kind::Attr => {
            let field = |slot| format!("{}, ", fields::initializer(slot));
            let fields: String = case.parameters.iter().map(field).collect();
            let sample = sample(&format!("Self {{ {fields} }}"));
            format!("{sample}\nrun.value({json:?}, |s| s.stored::<{path}>());")
        }
        Kind::Enum | Kind::BitEnum => sample("s.case()"),
    };
    Ok(format!("fn try_{index}(run: &mut Run) {{ {body} }}\n"))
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
