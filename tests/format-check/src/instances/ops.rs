//! A program in generic form with one instance of an op, before one of many kinds of neighbor.

use fastrand::Rng;
use ods_runtime::prelude::*;

use super::{Maker, Sampler, pick};
use crate::case::{Arity, Case, Part};

/// Those of the vocabulary lose their prefix, and may then look like a part of the op before them.
const NEIGHBORS: [&str; 14] = [
    "",
    "",
    r#"%next = "x.next"() : () -> i64"#,
    r#"%next:2 = "x.next"() : () -> (i64, i64)"#,
    r#""x.next"() : () -> ()"#,
    r#""x.next"() : () -> ()"#,
    r#""builtin.module"() ({ ^bb0: }) : () -> ()"#,
    r#""v.red"() : () -> ()"#,
    r#""v.to"() {extra} : () -> ()"#,
    r#""v.true"() : () -> ()"#,
    r#""v.attributes"() {extra} : () -> ()"#,
    r#""v.loc"() : () -> ()"#,
    r#""v.i64"() : () -> ()"#,
    r#""v.2d"() : () -> ()"#,
];

const REGIONS: [&str; 7] = [
    "{}",
    "{ ^bb0: }",
    r#"{ "v.yield"() : () -> () }"#,
    r#"{ "v.yield"() {extra} : () -> () }"#,
    r#"{ "v.yield"() ({ "x.inside"() : () -> () }) : () -> () }"#,
    r#"{ "x.end"() : () -> () }"#,
    r#"{ ^bb0(%inner: i1): "v.yield"() : () -> () }"#,
];

/// What makes the parts of an op, in the order of its case.
#[derive(Clone, Copy)]
pub struct Makers<'a> {
    /// The types of the operands, then those of the results.
    pub types: &'a [Maker],
    pub attributes: &'a [Maker],
}

pub(super) fn program(
    case: &Case,
    name: &str,
    makers: Makers<'_>,
    sampler: &mut Sampler<'_>,
) -> String {
    let mut instance = Instance {
        // Relations between types may demand that they be equal.
        common_type: sampler.rng.bool().then_some("i64"),
        sampler,
        properties: Vec::new(),
    };
    let (operand_makers, result_makers) = makers.types.split_at(case.operands.len());
    let operand_sizes = case.has_operand_segments().then_some("operandSegmentSizes");
    let result_sizes = case.has_result_segments().then_some("resultSegmentSizes");
    let operands = instance.types(&case.operands, operand_makers, operand_sizes);
    let results = instance
        .types(&case.results, result_makers, result_sizes)
        .join(", ");
    for (slot, &make) in case.attributes.iter().zip(makers.attributes) {
        if !slot.is_omissible() || instance.sampler.rng.bool() {
            let value = instance.text_of(make);
            instance.properties.push(format!("{} = {value}", slot.name));
        }
    }

    let properties = enclosed("<{", &instance.properties, "}>");
    let rng = &mut *instance.sampler.rng;
    let successors = enclosed("[", &repeated(&case.successors, &["^exit"], rng), "]");
    let regions = enclosed("(", &repeated(&case.regions, &REGIONS, rng), ")");
    let dictionary = pick(rng, &["", "", "{extra}", "{extra = 1 : i64}"]);
    let next = if !case.is_terminator() {
        pick(rng, &NEIGHBORS)
    } else if !successors.is_empty() || rng.bool() {
        r#"^exit: "v.yield"() : () -> ()"#
    } else {
        ""
    };

    // Each operand is a block argument, or a result that is written `%r#1`.
    let numbered = || operands.iter().enumerate();
    let arguments: Vec<_> = numbered()
        .map(|(index, ty)| format!("%a{index}: {ty}"))
        .collect();
    let arguments = arguments.join(", ");
    let uses: Vec<_> = numbered()
        .map(|(index, _)| format!("{}{index}", pick(rng, &["%a", "%r#"])))
        .collect();
    let uses = uses.join(", ");
    let source_count = operands.len() + 1;
    let sources: String = operands.iter().map(|ty| format!("{ty}, ")).collect();
    let operands = operands.join(", ");
    format!(
        r#""v.scope"() ({{
^entry({arguments}):
%r:{source_count} = "x.source"() : () -> ({sources}i1)
"{name}"({uses}){successors} {properties} {regions} {dictionary} : ({operands}) -> ({results})
{next}
}}) : () -> ()"#
    )
}

/// Nothing if there are no items.
fn enclosed(open: &str, items: &[String], close: &str) -> String {
    if items.is_empty() {
        return String::new();
    }
    format!("{open}{}{close}", items.join(", "))
}

/// One of `texts` for each region or successor of `parts`.
fn repeated(parts: &[Part], texts: &[&str], rng: &mut Rng) -> Vec<String> {
    let total = parts.iter().map(|part| count(part.arity, rng)).sum();
    (0..total).map(|_| pick(rng, texts).to_owned()).collect()
}

fn count(arity: Arity, rng: &mut Rng) -> usize {
    match arity {
        Arity::Single => 1,
        Arity::Optional => rng.usize(..2),
        Arity::Variadic | Arity::VariadicOfVariadic => rng.usize(..3),
    }
}

struct Instance<'s, 'a> {
    sampler: &'s mut Sampler<'a>,
    /// The type of each value that may have any.
    common_type: Option<&'static str>,
    properties: Vec<String>,
}

impl Instance<'_, '_> {
    fn text_of(&mut self, make: Maker) -> String {
        let value: Attribute = make(self.sampler);
        format!("{:#}", value.display(self.sampler.cx))
    }

    /// The type of each value of `parts`. `segments` names the attribute that has their numbers.
    fn types(&mut self, parts: &[Part], makers: &[Maker], segments: Option<&str>) -> Vec<String> {
        let mut types = Vec::new();
        let mut sizes = Vec::new();
        for (part, &make) in parts.iter().zip(makers) {
            let rng = &mut *self.sampler.rng;
            let mut size = count(part.arity, rng);
            if part.arity == Arity::VariadicOfVariadic {
                let lengths: Vec<usize> = (0..size).map(|_| rng.usize(..3)).collect();
                size = lengths.iter().sum();
                self.sizes(&format!("{}_segments", part.name), &lengths);
            }
            sizes.push(size);
            let common = self.common_type.filter(|_| part.constraint == "AnyType");
            types.extend(
                (0..size).map(|_| common.map_or_else(|| self.text_of(make), str::to_owned)),
            );
        }
        if let Some(name) = segments {
            self.sizes(name, &sizes);
        }
        types
    }

    fn sizes(&mut self, name: &str, sizes: &[usize]) {
        let items: Vec<String> = sizes.iter().map(usize::to_string).collect();
        let items = enclosed(": ", &items, "");
        self.properties.push(format!("{name} = array<i32{items}>"));
    }
}
