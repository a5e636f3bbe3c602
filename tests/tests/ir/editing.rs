use ods_dialects::{arith, cf, func};
use ods_runtime::prelude::*;

use crate::{find, parse};

const SQUARE: &str = "func.func @square(%x: i32) -> i32 {
  %sum = arith.addi %x, %x : i32
  %product = arith.muli %sum, %sum : i32
  return %product : i32
}";

const LOOP: &str = "func.func @count(%n: index) {
  scf.for %i = %n to %n step %n {
    %next = arith.addi %i, %n : index
  }
  return
}";

#[test]
fn a_function_is_built_from_nothing() -> Result<(), Diagnostic> {
    let cx = ods_dialects::context();
    let mut ir = Ir::new(&cx);
    let top = At::End(ir.body());
    let function = func::Func::build(
        Str::new(&cx, "twice"),
        Type::function(&cx, &[Type::I8], &[Type::I8]),
    )
    .insert(&mut ir, top)?;
    let entry = ir.add_block(function.body, &[Type::I8]);
    let x = ir.arguments(entry)[0];
    let sum = arith::AddI::build(x, x)
        .insert(&mut ir, At::End(entry))?
        .result;
    func::Return::build([sum]).insert(&mut ir, At::End(entry))?;
    ir.verify()?;
    assert_eq!(
        ir.to_string(),
        "module {\n  func.func @twice(%arg0: i8) -> i8 {\n    %0 = arith.addi %arg0, %arg0 : i8\n    return %0 : i8\n  }\n}\n"
    );
    Ok(())
}

#[test]
fn a_builder_refuses_operands_that_break_the_declaration_and_leaves_no_trace() {
    let mut ir = parse(SQUARE);
    let (before, sum) = (ir.to_string(), find(&ir, "arith.addi"));
    let value = ir.op(sum).results()[0];
    let error = arith::AddF::build(value, value)
        .insert(&mut ir, At::After(sum))
        .unwrap_err();
    assert_eq!(
        error.message(),
        "'arith.addf' op operand #0 must be floating-point-like, but got 'i32'"
    );
    assert_eq!(ir.uses(value).count(), 2);
    assert_eq!(ir.to_string(), before);
}

#[test]
fn an_op_whose_result_is_used_is_not_erased() {
    let mut ir = parse(SQUARE);
    let sum = find(&ir, "arith.addi");
    let error = ir.erase(sum).unwrap_err();
    assert_eq!(
        error.message(),
        "'arith.addi' op cannot be erased while it is still used"
    );
    assert_eq!(
        error.notes().last().unwrap().location(),
        Some(("in.mlir", 3, 14))
    );
    assert!(ir.contains(sum));
}

#[test]
fn replacing_an_op_moves_its_uses() {
    let mut ir = parse(SQUARE);
    let sum = find(&ir, "arith.addi");
    let x = ir.op(sum).operands()[0];
    ir.replace(sum, &[x]).unwrap();
    assert!(
        ir.to_string()
            .contains("%0 = arith.muli %arg0, %arg0 : i32"),
        "{ir}"
    );
    assert_eq!(
        ir.uses(x).map(|found| found.op).collect::<Vec<_>>(),
        [find(&ir, "arith.muli"); 2]
    );
}

#[test]
fn an_op_is_not_replaced_by_its_own_result() {
    let mut ir = parse(SQUARE);
    let sum = find(&ir, "arith.addi");
    let result = ir.op(sum).results()[0];
    assert!(
        ir.replace(sum, &[result])
            .unwrap_err()
            .message()
            .contains("erased with it")
    );
    assert!(
        ir.replace(sum, &[])
            .unwrap_err()
            .message()
            .contains("has 1 results, but 0 values")
    );
}

#[test]
#[should_panic(expected = "was erased")]
fn a_stale_handle_panics_with_its_cause() {
    let mut ir = parse(LOOP);
    let inner = find(&ir, "arith.addi");
    ir.erase(find(&ir, "scf.for")).unwrap();
    ir.op(inner);
}

#[test]
fn ir_that_does_not_verify_prints_in_generic_form() {
    let mut ir = parse(SQUARE);
    ir.move_op(find(&ir, "arith.addi"), At::After(find(&ir, "arith.muli")))
        .unwrap();
    assert_eq!(
        ir.verify().unwrap_err().message(),
        "operand #0 does not dominate this use"
    );
    assert!(
        ir.to_string().starts_with("\"builtin.module\"() ({"),
        "{ir}"
    );
}

#[test]
fn an_op_that_lost_a_field_cannot_be_cast() {
    let mut ir = parse(SQUARE);
    let (function, sum) = (find(&ir, "func.func"), find(&ir, "arith.addi"));
    ir.remove_attribute(function, "sym_name");
    ir.set_operands(sum, &[]);
    assert!(ir.cast::<func::Func>(function).is_none() && ir.cast::<arith::AddI>(sum).is_none());
}

#[test]
fn an_op_is_not_moved_into_itself() {
    let mut ir = parse(LOOP);
    let error = ir
        .move_op(find(&ir, "scf.for"), At::Before(find(&ir, "arith.addi")))
        .unwrap_err();
    assert_eq!(error.message(), "'scf.for' op cannot be moved into itself");
}

#[test]
fn a_clone_uses_its_own_inner_values_and_the_same_outer_ones() {
    let mut ir = parse(LOOP);
    let original = find(&ir, "scf.for");
    let copy = ir.clone_op(original, At::After(original)).unwrap();
    let inner = |op| ir.op(ir.walk(op).nth(1).unwrap()).operands().to_vec();
    assert_ne!(inner(copy)[0], inner(original)[0]);
    assert_eq!(inner(copy)[1], inner(original)[1]);
    ir.erase(original).unwrap();
    assert_eq!(ir.to_string(), parse(LOOP).to_string());
}

#[test]
fn attributes_are_set_and_removed_whether_declared_or_not() {
    let mut ir = parse(SQUARE);
    let (cx, function) = (ir.context().clone(), find(&ir, "func.func"));
    ir.set_attribute(function, "sym_name", Attribute::string(&cx, "renamed"));
    ir.set_attribute(function, "note.b", Attribute::UNIT);
    ir.set_attribute(function, "note.a", Attribute::TRUE);
    ir.remove_attribute(function, "note.b");
    assert!(
        ir.to_string()
            .contains("func.func @renamed(%arg0: i32) -> i32 attributes {note.a = true} {"),
        "{ir}"
    );
    assert_eq!(
        ir.lookup_symbol(ir.root(), Str::new(&cx, "renamed")),
        Some(function)
    );
    assert_eq!(
        ir.lookup_symbol(find(&ir, "arith.addi"), Str::new(&cx, "square")),
        None
    );
}

#[test]
fn a_block_is_erased_once_nothing_jumps_to_it() {
    let mut ir = parse("func.func @f() {\n cf.br ^a\n^a:\n return\n^b:\n return\n}");
    let jump = ir.cast::<cf::Br>(find(&ir, "cf.br")).unwrap();
    let last = *ir
        .blocks(ir.parent_region(jump.dest).unwrap())
        .last()
        .unwrap();
    assert_eq!(
        ir.erase_block(jump.dest).unwrap_err().message(),
        "cannot erase a block that is still used"
    );
    ir.set_successor(jump.id(), 0, last);
    ir.erase_block(jump.dest).unwrap();
    assert_eq!(ir.jumps_to(last).collect::<Vec<_>>(), [jump.id()]);
    ir.verify().unwrap();
}

#[test]
fn walk_mut_skips_what_it_erased_and_what_it_added() {
    let mut ir = parse(LOOP);
    let mut seen = Vec::new();
    let walked = ir.walk_mut(ir.root(), |ir, op| {
        seen.push(ir.op(op).name().into_owned());
        if ir.op(op).name() == "scf.for" {
            ir.clone_op(op, At::After(op))?;
            ir.erase(op)?;
        }
        Ok(())
    });
    walked.unwrap();
    assert_eq!(
        seen,
        ["builtin.module", "func.func", "scf.for", "func.return"]
    );
}

#[test]
fn a_reference_into_a_region_that_no_op_holds_is_an_error() {
    let start =
        parse("func.func @f(%n: i32) {\n  cf.br ^next(%n : i32)\n^next(%m: i32):\n  return\n}");
    let (branch, function) = (find(&start, "cf.br"), find(&start, "func.func"));
    for edit in 0..3 {
        let mut ir = start.clone();
        let loose = ir.add_region();
        let block = ir.add_block(loose, &[Type::I32]);
        match edit {
            0 => ir.set_operand(branch, 0, ir.arguments(block)[0]),
            1 => ir.set_successor(branch, 0, block),
            _ => ir.move_op(branch, At::End(block)).unwrap(),
        }
        assert!(ir.verify().is_err());
        assert!(ir.to_string().contains("\"func.func\"()"));
        assert!(
            ir.op(branch)
                .error("here")
                .to_string()
                .contains("\"cf.br\"(")
        );
        // Only a branch outside the function keeps it alive.
        assert_eq!(ir.erase(function).is_err(), edit == 2);
    }
}

#[test]
fn an_op_may_be_given_any_number_of_attributes() {
    let mut ir = parse("\"x.y\"() : () -> ()");
    let op = find(&ir, "x.y");
    let names: Vec<_> = (0..100).map(|index| format!("k{index:02}")).collect();
    for name in names.iter().rev() {
        ir.set_attribute(op, name, Attribute::UNIT);
        assert_eq!(ir.op(op).attribute(name), Some(Attribute::UNIT));
    }
    let copy = ir.clone_op(op, At::After(op)).unwrap();
    assert!(ir.op(op).is_equivalent(copy));
    assert_eq!(
        ir.op(op).to_string(),
        format!("\"x.y\"() {{{}}} : () -> ()", names.join(", "))
    );
    for name in &names {
        ir.remove_attribute(op, name);
    }
    assert_eq!(ir.op(op).to_string(), "\"x.y\"() : () -> ()");
    assert_eq!(ir.op(copy).discardable_attributes().len(), 100);
}
