//! Syntax with affine maps and expressions over values.

use ods_runtime::constraints::{AffineMapAttr, Index};
use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, Result};

use crate::{find, try_parse_in};

/// `own.at <%i, %j + 1>`, or `own.at %i * 2` for one expression.
#[derive(Op)]
#[ods(name = "own.at", custom_syntax)]
struct Point {
    #[operand(Index)]
    inputs: Vec<Value>,
    #[attr(AffineMapAttr)]
    map: Attribute,
}

impl CustomSyntax for Point {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut inputs = Vec::new();
        let mut symbols = Vec::new();
        let map = if parser.at_literal("<") {
            parser.affine_map_of_operands("<", ">", &mut inputs)?
        } else {
            let expr = parser.affine_expr_of_operands(&mut inputs, &mut symbols)?;
            AffineMap::new(inputs.len() as u32, symbols.len() as u32, &[expr])
        };
        for input in inputs.into_iter().chain(symbols) {
            state.operands.push(parser.resolve(input, Type::INDEX)?);
        }
        state.add_attribute("map", Attribute::affine_map(parser.context(), map));
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let map = op.map().as_affine_map(op.context()).unwrap();
        if let [expr] = *map.results() {
            let (dims, symbols) = op.inputs().split_at(map.dims() as usize);
            printer.write(" ");
            printer.affine_expr_of_operands(expr, dims, symbols);
        } else {
            printer.write(" <");
            printer.affine_map_of_operands(map, op.inputs());
            printer.write(">");
        }
    }
}

#[derive(Dialect)]
#[ods(name = "own")]
enum Own {
    Point(Point),
}

fn parse(point: &str) -> Result<Ir> {
    let types = ["index"; 12].join(", ");
    let text = format!("%0:12 = \"x.def\"() : () -> ({types})\nown.at {point}");
    try_parse_in(&Context::new().with::<Own>(), &text)
}

/// Checks that `point` prints as it is written, and gives its map and the numbers of its operands.
fn read(point: &str) -> (String, Vec<usize>) {
    let ir = parse(point).unwrap();
    assert!(
        ir.to_string().contains(&format!("own.at {point}\n")),
        "{ir}"
    );
    let op = ir.cast::<Point>(find(&ir, "own.at")).unwrap();
    let values = ir.op(find(&ir, "x.def")).results();
    let number = |input| values.iter().position(|value| value == input).unwrap();
    let map = op.map.display(ir.context()).to_string();
    (map, op.inputs.iter().map(number).collect())
}

#[test]
fn dimensions_come_before_symbols_and_a_value_is_one_input() {
    let (map, inputs) = read("<symbol(%0#5) * 2, %0#3 + 1, %0#3 - %0#1, symbol(%0#5)>");
    assert_eq!(
        map,
        "affine_map<(d0, d1)[s0] -> (s0 * 2, d0 + 1, d0 - d1, s0)>"
    );
    assert_eq!(inputs, [3, 1, 5]);
    assert_eq!(read("<>"), ("affine_map<() -> ()>".into(), vec![]));
}

#[test]
fn an_expression_stands_alone() {
    let (map, inputs) = read("%0#2 floordiv symbol(%0#0)");
    assert_eq!(map, "affine_map<(d0)[s0] -> (d0 floordiv s0)>");
    assert_eq!(inputs, [2, 0]);
}

#[test]
fn each_of_many_values_is_one_input() {
    let values: Vec<_> = (0..24).map(|index| format!("%0#{}", index % 12)).collect();
    let (_, inputs) = read(&format!("<{}>", values.join(", ")));
    assert!(inputs.into_iter().eq(0..12));
}

#[test]
fn mistakes_have_mlirs_messages() {
    for (point, message) in [
        ("<d0>", "use of undeclared identifier"),
        ("<symbol(3)>", "expected ssa identifier"),
        ("<symbol(%0>", "expected ')' at end of SSA symbol"),
        ("<%0 %0>", "expected '>' in affine map"),
    ] {
        assert_eq!(parse(point).unwrap_err().message(), message);
    }
}
