//! A program in generic form with one instance of an op, before each kind of neighbor in turn.

use fastrand::Rng;

use super::pick;
use super::values::{ATTRIBUTES, TYPES};
use crate::case::{Arity, Case, Part, Slot};

const NEIGHBORS: [&str; 6] = [
    "",
    "%next = \"x.next\"() : () -> i64",
    "%next:2 = \"x.next\"() : () -> (i64, i64)",
    "\"x.next\"() : () -> ()",
    "\"v.red\"() : () -> ()",
    "\"builtin.module\"() ({ ^bb0: }) : () -> ()",
];

const REGIONS: [&str; 5] = [
    "{}",
    "{ ^bb0: }",
    "{ \"v.yield\"() : () -> () }",
    "{ \"x.end\"() : () -> () }",
    "{ ^bb0(%inner: i1): \"v.yield\"() : () -> () }",
];

pub(super) fn program(case: &Case, name: &str, rng: &mut Rng) -> String {
    let mut instance = Instance {
        uniform: rng.bool(),
        rng,
        properties: Vec::new(),
    };
    let operands = instance.values(
        &case.operands,
        case.has_operand_segments().then_some("operandSegmentSizes"),
    );
    let results = instance.values(
        &case.results,
        case.has_result_segments().then_some("resultSegmentSizes"),
    );
    case.attributes
        .iter()
        .for_each(|slot| instance.attribute(slot));
    let Instance {
        rng, properties, ..
    } = instance;

    let enclosed = |open: &str, items: Vec<&str>, close: &str| {
        if items.is_empty() {
            String::new()
        } else {
            format!("{open}{}{close}", items.join(", "))
        }
    };
    let mut repeated = |parts: &[Part], texts: &[&'static str]| {
        let total = parts.iter().map(|part| count(part.arity, rng)).sum();
        (0..total).map(|_| pick(rng, texts)).collect()
    };
    let successors = enclosed("[", repeated(&case.successors, &["^exit"]), "]");
    let regions = enclosed("(", repeated(&case.regions, &REGIONS), ")");
    let properties = enclosed("<{", properties.iter().map(String::as_str).collect(), "}>");
    let dictionary = pick(rng, &["", "", "{extra}", "{extra = 1 : i64}"]);
    let neighbor = if case.is_terminator() {
        ""
    } else {
        pick(rng, &NEIGHBORS)
    };
    let exit = match (case.is_terminator(), !successors.is_empty() || rng.bool()) {
        (true, true) => "^exit: \"v.yield\"() : () -> ()",
        _ => "",
    };

    // Each type has an argument, and a result that is written `%r#1`.
    let arguments: Vec<String> = TYPES
        .iter()
        .enumerate()
        .map(|(index, ty)| format!("%a{index}: {ty}"))
        .collect();
    let uses: Vec<String> = operands
        .iter()
        .map(|index| format!("{}{index}", pick(rng, &["%a", "%r#"])))
        .collect();
    let types = |indices: &[usize]| {
        indices
            .iter()
            .map(|&index| TYPES[index])
            .collect::<Vec<_>>()
            .join(", ")
    };
    format!(
        "\"v.scope\"() ({{\n^entry({}):\n%r:{} = \"x.source\"() : () -> ({})\n\"{name}\"({}){successors} {properties} {regions} {dictionary} : ({}) -> ({})\n{neighbor}{exit}\n}}) : () -> ()",
        arguments.join(", "),
        TYPES.len(),
        TYPES.join(", "),
        uses.join(", "),
        types(&operands),
        types(&results),
    )
}

fn count(arity: Arity, rng: &mut Rng) -> usize {
    match arity {
        Arity::Single => 1,
        Arity::Optional => rng.usize(..2),
        Arity::Variadic | Arity::VariadicOfVariadic => rng.usize(..3),
    }
}

struct Instance<'a> {
    rng: &'a mut Rng,
    /// Whether all free types are `i64`, as relations between them may demand.
    uniform: bool,
    properties: Vec<String>,
}

impl Instance<'_> {
    /// The type of each value, as an index into `TYPES`.
    fn values(&mut self, parts: &[Part], segments: Option<&str>) -> Vec<usize> {
        let (mut types, mut sizes) = (Vec::new(), Vec::new());
        for part in parts {
            let mut size = count(part.arity, self.rng);
            if part.arity == Arity::VariadicOfVariadic {
                let lengths: Vec<usize> = (0..size).map(|_| self.rng.usize(..3)).collect();
                size = lengths.iter().sum();
                self.sizes(&format!("{}_segments", part.name), &lengths);
            }
            sizes.push(size);
            types.extend((0..size).map(|_| match part.constraint.as_str() {
                "I1" => 1,
                "Index" => 2,
                "DialectType" => 3,
                "AnyType" if !self.uniform => self.rng.usize(..TYPES.len()),
                _ => 0,
            }));
        }
        segments
            .into_iter()
            .for_each(|name| self.sizes(name, &sizes));
        types
    }

    fn sizes(&mut self, name: &str, sizes: &[usize]) {
        let items: Vec<String> = sizes.iter().map(usize::to_string).collect();
        let colon = if items.is_empty() { "" } else { ": " };
        self.properties
            .push(format!("{name} = array<i32{colon}{}>", items.join(", ")));
    }

    fn attribute(&mut self, slot: &Slot) {
        let is_unit = slot.constraint.starts_with("Unit");
        if (slot.optional || slot.default.is_some() || is_unit) && self.rng.bool() {
            return;
        }
        let values: &[&str] = match slot.constraint.as_str() {
            "I64Attr" | "I64Prop" => &["7 : i64", "-3 : i64"],
            "BoolAttr" => &["true", "false"],
            "StrAttr" | "SymbolNameAttr" => &["\"red\"", "\"x.next\"", "\"\"", "\"s\" : i32"],
            "StringProp" => &["\"red\"", "\"\""],
            "FlatSymbolRefAttr" => &["@f"],
            "TypeAttr" => &TYPES,
            "DictionaryAttr" => &["{}", "{k = 1}"],
            "UnitAttr" | "UnitProp" => &["unit"],
            "Enum" => &["0 : i32", "1 : i32", "2 : i32"],
            "BitEnum" => &["0 : i32", "1 : i32", "3 : i32"],
            "DenseI64ArrayAttr" => &["array<i64>", "array<i64: 1, -2>"],
            "DialectAttr" => &["#v.level<2>"],
            "OpenEndedAttr" => &["#v<range from 1>", "#v<range from 1, 2>"],
            "TypedAttr" => &["7 : i64", "\"s\"", "\"s\" : i64", "true"],
            _ => &ATTRIBUTES,
        };
        let value = pick(self.rng, values);
        let is_wrapped = slot.constraint.ends_with("Prop")
            && slot.optional
            && slot.default.is_none()
            && !is_unit;
        let (open, close) = if is_wrapped { ("[", "]") } else { ("", "") };
        self.properties
            .push(format!("{} = {open}{value}{close}", slot.name));
    }
}
