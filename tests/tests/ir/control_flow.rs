//! Splitting, placing, inlining and erasing blocks.

use std::collections::HashMap;

use ods_dialects::{cf, func};
use ods_runtime::prelude::*;
use ods_runtime::{BlockAt, Result};

use crate::{find, parse};

const CALLS: &str = "
func.func @abs(%x: i32, %negative: i1) -> i32 {
  cf.cond_br %negative, ^flip, ^keep
^flip:
  %y = arith.subi %x, %x : i32
  return %y : i32
^keep:
  return %x : i32
}
func.func @main(%a: i32, %c: i1) -> i32 {
  %r = call @abs(%a, %c) : (i32, i1) -> i32
  %s = arith.addi %r, %a : i32
  return %s : i32
}";

const DEAD_LOOP: &str = "
func.func @f(%a: i32, %unused: i1) {
  return
^ping(%x: i32):
  cf.br ^pong
^pong:
  cf.br ^ping(%x : i32)
}";

fn inline(ir: &mut Ir, call: OpId) -> Result<()> {
    let Some(call) = ir.cast::<func::Call>(call) else {
        return Ok(());
    };
    let callee = ir.lookup_symbol(call.id(), call.callee).unwrap();
    let body = ir.cast::<func::Func>(callee).unwrap().body;
    let copy = ir.clone_region(body, &mut HashMap::new());
    let last_ops = ir
        .blocks(copy)
        .iter()
        .filter_map(|&block| ir.last_op(block));
    let returns: Vec<_> = last_ops
        .filter(|&op| ir.op(op).is::<func::Return>())
        .collect();

    let rest = ir.inline_region(copy, At::After(call.id()), &call.operands)?;
    for exit in returns {
        let operands = ir.op(exit).operands().to_vec();
        cf::Br::build(operands, rest).insert(ir, At::Before(exit))?;
        ir.erase(exit)?;
    }
    let types: Vec<_> = ir.types_of(&call.results).collect();
    let results: Vec<_> = types.iter().map(|&ty| ir.add_argument(rest, ty)).collect();
    ir.replace(call.id(), &results)
}

fn blocks_of(ir: &Ir, op: OpId) -> Vec<Block> {
    ir.blocks(ir.op(op).regions()[0]).to_vec()
}

#[test]
fn a_function_of_several_blocks_is_inlined() {
    let mut ir = parse(CALLS);
    ir.walk_mut(ir.root(), inline).unwrap();
    ir.verify().unwrap();
    let main = ir.last_op(ir.body()).unwrap();
    let expected = "func.func @main(%arg0: i32, %arg1: i1) -> i32 {
  cf.cond_br %arg1, ^bb1, ^bb2
^bb1:  // pred: ^bb0
  %0 = arith.subi %arg0, %arg0 : i32
  cf.br ^bb3(%0 : i32)
^bb2:  // pred: ^bb0
  cf.br ^bb3(%arg0 : i32)
^bb3(%1: i32):  // 2 preds: ^bb1, ^bb2
  %2 = arith.addi %1, %arg0 : i32
  return %2 : i32
}";
    assert_eq!(ir.op(main).to_string(), expected);
}

#[test]
fn inlining_a_block_undoes_a_split() {
    let mut ir = parse(CALLS);
    let before = ir.to_string();
    let sum = find(&ir, "arith.addi");
    let head = ir.op(sum).block().unwrap();
    let tail = ir.split_block(At::Before(sum)).unwrap();
    assert_eq!(blocks_of(&ir, ir.last_op(ir.body()).unwrap()), [head, tail]);
    assert_eq!((ir.ops(head).count(), ir.ops(tail).count()), (1, 2));
    ir.inline_block(tail, At::End(head), &[]).unwrap();
    assert_eq!(ir.to_string(), before);
}

#[test]
fn a_block_is_placed_anywhere_but_in_itself() {
    let mut ir = parse(CALLS);
    let function = find(&ir, "func.func");
    let region = ir.op(function).regions()[0];
    let [entry, flip, keep] = blocks_of(&ir, function)[..] else {
        panic!("three blocks");
    };
    for (block, at, order) in [
        (keep, BlockAt::Before(flip), [entry, keep, flip]),
        (keep, BlockAt::After(keep), [entry, keep, flip]),
        (entry, BlockAt::End(region), [keep, flip, entry]),
        (keep, BlockAt::After(entry), [flip, entry, keep]),
        (entry, BlockAt::Start(region), [entry, flip, keep]),
    ] {
        ir.move_block(block, at).unwrap();
        assert_eq!(ir.blocks(region), order);
    }
    let error = ir.move_block(ir.body(), BlockAt::After(flip)).unwrap_err();
    assert_eq!(error.message(), "a block cannot be moved into itself");
}

#[test]
fn a_dead_loop_goes_only_as_a_whole() {
    let mut ir = parse(DEAD_LOOP);
    let function = find(&ir, "func.func");
    let [entry, ping, pong] = blocks_of(&ir, function)[..] else {
        panic!("three blocks");
    };
    assert!(ir.erase_block(ping).is_err() && ir.erase_block(pong).is_err());
    ir.erase_blocks(&[pong, ping, pong]).unwrap();
    assert_eq!(blocks_of(&ir, function), [entry]);
    ir.verify().unwrap();
}

#[test]
fn only_an_unused_argument_is_erased() {
    let mut ir = parse(DEAD_LOOP);
    let blocks = blocks_of(&ir, find(&ir, "func.func"));
    let error = ir.erase_argument(ir.arguments(blocks[1])[0]).unwrap_err();
    assert_eq!(error.location(), Some(("in.mlir", 4, 7)));
    assert_eq!(error.notes()[0].location(), Some(("in.mlir", 7, 3)));
    let [first, second] = ir.arguments(blocks[0])[..] else {
        panic!("two arguments");
    };
    ir.erase_argument(first).unwrap();
    assert_eq!(ir.arguments(blocks[0]), [second]);
}

#[test]
fn an_inlining_that_cannot_be_done_says_why() {
    let mut ir = parse(CALLS);
    let before = ir.to_string();
    let function = find(&ir, "func.func");
    let body = ir.op(function).regions()[0];
    let blocks = blocks_of(&ir, function);
    let own = ir.arguments(blocks[0]).to_vec();
    let at = At::Before(find(&ir, "func.call"));
    let empty = ir.add_region();
    for (outcome, cause) in [
        (ir.inline_block(blocks[1], at, &[]), "jumped to"),
        (
            ir.inline_block(blocks[0], at, &[]),
            "has 2 arguments, but 0",
        ),
        (
            ir.inline_block(blocks[0], at, &own),
            "from the inlined block",
        ),
        (ir.inline_block(ir.body(), at, &[]), "into itself"),
        (ir.inline_region(empty, at, &[]).map(drop), "empty region"),
        (
            ir.inline_region(body, At::End(blocks[2]), &own).map(drop),
            "into that region",
        ),
    ] {
        let error = outcome.unwrap_err();
        assert!(error.message().contains(cause), "{error}");
    }
    assert_eq!(ir.to_string(), before);
}
