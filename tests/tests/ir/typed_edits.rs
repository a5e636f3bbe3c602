//! Changing an op through its struct, and inferring its types again.

use ods_dialects::{arith, cf, func, memref};
use ods_runtime::prelude::*;

use crate::{find, parse};

const PROGRAM: &str = "
func.func @f(%a: i32, %wide: vector<4xi64>, %c: i1, %m: memref<f32>, %other: memref<f64>) {
  %sum = arith.addi %a, %a : i32
  %less = arith.cmpi slt, %a, %a : i32
  %x = memref.load %m[] : memref<f32>
  cf.cond_br %c, ^one(%a : i32), ^none
^one(%b: i32):
  cf.switch %b : i32, [default: ^none, 1: ^one(%b : i32), 2: ^none]
^none:
  return
}";

fn argument(ir: &Ir, index: usize) -> Value {
    let body = ir.op(find(ir, "func.func")).regions()[0];
    ir.arguments(ir.blocks(body)[0])[index]
}

#[test]
fn segment_sizes_follow_the_fields() {
    let mut ir = parse(PROGRAM);
    let branch = find(&ir, "cf.cond_br");
    ir.update(branch, |branch: &mut cf::CondBr| {
        std::mem::swap(&mut branch.true_dest, &mut branch.false_dest);
        std::mem::swap(
            &mut branch.true_dest_operands,
            &mut branch.false_dest_operands,
        );
    })
    .unwrap();
    let switch = find(&ir, "cf.switch");
    ir.update(switch, |switch: &mut cf::Switch| {
        switch.case_destinations.reverse();
        switch.case_operands.reverse();
    })
    .unwrap();
    ir.verify().unwrap();
    let text = ir.to_string();
    assert!(
        text.contains("cf.cond_br %arg2, ^bb2, ^bb1(%arg0 : i32)"),
        "{text}"
    );
    assert!(text.contains("1: ^bb2,\n      2: ^bb1(%3 : i32)"), "{text}");
}

#[test]
fn an_update_that_sets_nothing_changes_nothing() {
    let mut ir = parse(PROGRAM);
    let mut generic = ods_runtime::PrintOptions::default();
    generic.generic = true;
    let text = |ir: &Ir| {
        let mut text = Vec::new();
        ir.write_to(&mut text, &generic).unwrap();
        text
    };
    let before = text(&ir);
    ir.update(find(&ir, "memref.load"), |_: &mut memref::Load| {})
        .unwrap();
    ir.update(find(&ir, "cf.switch"), |_: &mut cf::Switch| {})
        .unwrap();
    ir.update(find(&ir, "func.func"), |_: &mut func::Func| {})
        .unwrap();
    assert_eq!(text(&ir), before);
}

#[test]
fn a_refused_update_changes_nothing() {
    let mut ir = parse(PROGRAM);
    let before = ir.to_string();
    let sum = find(&ir, "arith.addi");
    let function = find(&ir, "func.func");
    let other = argument(&ir, 1);
    let name = Str::new(ir.context(), "g");
    let new_result = ir.update(sum, |sum: &mut arith::AddI| {
        (sum.lhs, sum.result) = (other, other)
    });
    let other_op = ir.update(sum, |_: &mut arith::MulI| {});
    let wrong_type = ir.update(function, |function: &mut func::Func| {
        function.sym_name = name;
        function.function_type = Type::I32;
    });
    for (outcome, cause) in [
        (new_result, "cannot be given other results"),
        (other_op, "is not a well-formed 'arith.muli'"),
        (wrong_type, "attribute 'function_type' failed to satisfy"),
    ] {
        let error = outcome.unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert_eq!(ir.to_string(), before);
    assert_eq!(ir.lookup_symbol(function, name), None);
}

#[test]
fn result_types_follow_changed_operands() {
    let mut ir = parse(PROGRAM);
    let wide = argument(&ir, 1);
    for (name, operands, expected) in [
        ("arith.addi", vec![wide, wide], "vector<4xi64>"),
        ("arith.cmpi", vec![wide, wide], "vector<4xi1>"),
        ("memref.load", vec![argument(&ir, 4)], "f64"),
    ] {
        let op = find(&ir, name);
        assert!(!ir.reinfer_types(op).unwrap());
        ir.set_operands(op, &operands);
        assert!(ir.reinfer_types(op).unwrap());
        let ty = ir.type_of(ir.op(op).results()[0]);
        assert_eq!(ty.display(ir.context()).to_string(), expected);
    }
    ir.verify().unwrap();

    let load = find(&ir, "memref.load");
    ir.set_operands(load, &[argument(&ir, 0)]);
    assert!(ir.reinfer_types(load).is_err());
    ir.set_operands(load, &[]);
    assert!(ir.reinfer_types(load).is_err());
}

#[derive(Op)]
#[ods(name = "t.zip", same_variadic_operand_size)]
struct Zip {
    #[operand]
    left: Vec<Value>,
    #[operand]
    right: Vec<Value>,
}

#[test]
fn groups_without_segment_sizes_must_stay_equal() {
    let mut ir = parse(PROGRAM);
    let value = argument(&ir, 0);
    let at = At::Before(find(&ir, "arith.addi"));
    let uneven = Zip::build([value; 3], [value])
        .insert(&mut ir, at)
        .map(drop);
    let zip = Zip::build([value], [value]).insert(&mut ir, at).unwrap();
    let grown = ir.update(zip.id(), |zip: &mut Zip| zip.left.extend([value; 2]));
    for outcome in [uneven, grown] {
        let expected = "'t.zip' op needs as many values in each variadic group";
        assert_eq!(outcome.unwrap_err().message(), expected);
    }
}
