//! Displaying one op of an IR that is being edited.

use std::collections::{HashMap, HashSet};

use ods_dialects::arith;
use ods_runtime::prelude::*;

use crate::{find, parse};

#[test]
fn an_op_is_shown_as_the_whole_text_has_it_after_each_edit() {
    let mut ir = parse("func.func @f(%a: i32) {\n %b = arith.addi %a, %a : i32\n return\n}");
    let sum = find(&ir, "arith.addi");
    let value = ir.op(sum).operands()[0];
    for number in 1..50 {
        arith::MulI::build(value, value)
            .insert(&mut ir, At::Before(sum))
            .unwrap();
        let expected = format!("%{number} = arith.addi %arg0, %arg0 : i32");
        assert_eq!(ir.op(sum).to_string(), expected);
    }
}

#[test]
fn values_keep_names_of_their_own_where_numbering_again_would_cost_the_square() {
    let body = "arith.addi %a, %a : i32\n".repeat(1500);
    let mut ir = parse(&format!("func.func @f(%a: i32) {{\n{body} return\n}}"));
    let sums: Vec<_> = ir
        .walk(ir.root())
        .filter_map(|op| ir.cast::<arith::AddI>(op))
        .collect();
    for sum in sums {
        let double = arith::MulI::build(sum.result, sum.lhs);
        let double = double.insert(&mut ir, At::After(sum.id())).unwrap();
        let text = ir.op(double.id()).to_string();
        let names: HashSet<_> = text
            .split([' ', ','])
            .filter(|word| word.starts_with('%'))
            .collect();
        assert!(
            text.contains(" = arith.muli %") && names.len() == 3,
            "{text}"
        );
    }
}

#[test]
fn an_invalid_op_is_generic_in_a_detached_region_too() {
    let mut ir = parse("func.func @f(%a: i32) {\n %b = arith.addi %a, %a : i32\n return\n}");
    let body = ir.op(find(&ir, "func.func")).regions()[0];
    let copy = ir.clone_region(body, &mut HashMap::new());
    let sum = ir.ops(ir.blocks(copy)[0]).next().unwrap();
    ir.set_operands(sum, &[]);
    ir.verify().unwrap();
    assert!(ir.op(sum).to_string().contains("\"arith.addi\"()"));
}
