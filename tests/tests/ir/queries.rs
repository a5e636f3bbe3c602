//! What a pass asks: dominance, orders, equivalence, effects, symbols and interfaces.

use std::collections::HashMap;

use ods_dialects::{arith, func};
use ods_runtime::prelude::*;
use ods_runtime::{Dominance, Result};

use crate::{find, parse};

const DIAMOND: &str = "
%outside = arith.constant 1 : i32
func.func @f(%a: i32, %b: i32, %c: i1) -> i32 {
  %first = arith.addi %a, %b : i32
  cf.cond_br %c, ^left, ^right
^join:
  %product = arith.muli %a, %b : i32
  return %product : i32
^left:
  %again = arith.addi %b, %a : i32
  %in_left = arith.muli %again, %b : i32
  %chosen = scf.if %c -> i32 {
    %inner = arith.muli %first, %b : i32
    scf.yield %inner : i32
  } else {
    scf.yield %a : i32
  }
  cf.br ^join
^right:
  %one = arith.constant 1 : i32
  cf.cond_br %c, ^right, ^join
^dead:
  cf.br ^join
}";

fn eliminate_common_subexpressions(ir: &mut Ir) -> Result<()> {
    let dominance = Dominance::new(ir, ir.root());
    let mut known: HashMap<u64, Vec<OpId>> = HashMap::new();
    ir.walk_mut(ir.root(), |ir, id| {
        let op = ir.op(id);
        if op.results().is_empty() || !op.is_effect_free() {
            return Ok(());
        }
        let alike = known.entry(op.equivalence_hash()).or_default();
        let can_serve = |&&other: &&OpId| {
            op.is_equivalent(other) && dominance.value_dominates(ir.op(other).results()[0], id)
        };
        let Some(&earlier) = alike.iter().find(can_serve) else {
            alike.push(id);
            return Ok(());
        };
        let results = ir.op(earlier).results().to_vec();
        ir.replace(id, &results)
    })
}

fn count(ir: &Ir, name: &str) -> usize {
    let ops = ir.walk(ir.root());
    ops.filter(|&op| ir.op(op).name() == name).count()
}

#[test]
fn common_subexpressions_go_where_another_dominates_them() {
    let mut ir = parse(DIAMOND);
    eliminate_common_subexpressions(&mut ir).unwrap();
    ir.verify().unwrap();
    let counts = ["arith.addi", "arith.muli", "arith.constant"].map(|name| count(&ir, name));
    assert_eq!(counts, [1, 2, 2]);
}

#[test]
fn blocks_have_orders_and_dominators() {
    let ir = parse(DIAMOND);
    let body = ir.op(find(&ir, "func.func")).regions()[0];
    let &[entry, join, left, right, dead] = ir.blocks(body) else {
        panic!("five blocks");
    };
    assert_eq!(ir.post_order(body), [join, left, right, entry]);
    assert_eq!(ir.reverse_post_order(body), [entry, right, left, join]);

    let dominance = Dominance::new(&ir, ir.root());
    let above = [entry, join, left, right, dead].map(|block| dominance.immediate_dominator(block));
    assert_eq!(above, [None, Some(entry), Some(entry), Some(entry), None]);
    assert!(dominance.block_dominates(left, left) && dominance.block_dominates(left, dead));
    assert!(!dominance.block_dominates(left, join) && !dominance.block_dominates(dead, join));

    let choice = find(&ir, "scf.if");
    let inner = find(&ir, "scf.yield");
    assert!(dominance.op_dominates(choice, inner) && !dominance.op_dominates(inner, choice));
    assert!(!dominance.value_dominates(ir.op(choice).results()[0], inner));
}

#[test]
fn an_op_dominates_what_it_holds_though_it_is_isolated_or_the_root() {
    let ir = parse(DIAMOND);
    let dominance = Dominance::new(&ir, ir.root());
    let inner = find(&ir, "scf.yield");
    for outer in [ir.root(), find(&ir, "func.func")] {
        assert!(dominance.op_dominates(outer, inner) && !dominance.op_dominates(inner, outer));
        assert!(dominance.op_dominates(outer, outer));
    }
    assert!(dominance.block_dominates(ir.body(), ir.op(inner).block().unwrap()));
    assert!(!dominance.op_dominates(find(&ir, "arith.constant"), inner));
}

/// The verifier has its own walk, so each value is tried as an operand of each op.
#[test]
fn dominance_agrees_with_the_verifier() {
    let text = DIAMOND.replace("  return", "  \"x.use\"(%a) : (i32) -> ()\n  return");
    let text = text.replace(
        "    scf.yield %a",
        "    \"x.use\"(%a) : (i32) -> ()\n scf.yield %a",
    );
    let ir = parse(&text);
    let dominance = Dominance::new(&ir, ir.root());
    let ops: Vec<_> = ir.walk(ir.root()).collect();
    let mut answers = [0, 0];
    for &user in ops.iter().filter(|&&op| ir.op(op).name() == "x.use") {
        for &value in ops.iter().flat_map(|&op| ir.op(op).results()) {
            let mut edited = ir.clone();
            edited.set_operand(user, 0, value);
            let is_valid = edited.verify().is_ok();
            assert_eq!(dominance.value_dominates(value, user), is_valid, "{edited}");
            answers[usize::from(is_valid)] += 1;
        }
    }
    assert_eq!(answers, [11, 5]);
}

#[test]
fn a_post_order_walk_gives_an_op_after_its_contents() {
    let ir = parse(DIAMOND);
    let choice = find(&ir, "scf.if");
    let ops = ir.walk_post_order(choice).into_iter();
    let names: Vec<_> = ops.map(|op| ir.op(op).name()).collect();
    assert_eq!(names, ["arith.muli", "scf.yield", "scf.yield", "scf.if"]);
}

#[test]
fn regions_are_compared_up_to_the_values_that_they_define() {
    let the_loop = |body: &str| {
        format!(
            "scf.for %i = %n to %n step %n iter_args(%s = %a) -> i32 {{ {body} scf.yield %t : i32 }}\n"
        )
    };
    let bodies = [
        "%t = arith.addi %s, %a : i32",
        "%t = arith.addi %a, %s : i32 loc(\"elsewhere\")",
        "%t = arith.addi %s, %s : i32",
        "%t = arith.addi %s, %a overflow<nsw> : i32",
        "%t = arith.addi %s, %a {tag} : i32",
        "%t = arith.addi %s, %a : i32 %u = arith.addi %s, %a : i32",
        "%t = memref.load %m[] : memref<i32>",
    ];
    let loops = bodies.map(the_loop).concat();
    let ir = parse(&format!(
        "func.func @f(%n: index, %a: i32, %m: memref<i32>) {{ {loops} return }}"
    ));
    let is_loop = |op: &OpRef<'_>| op.name() == "scf.for";
    let loops: Vec<_> = ir
        .op(find(&ir, "func.func"))
        .children()
        .filter(is_loop)
        .collect();
    for (index, other) in loops.iter().enumerate() {
        assert_eq!(loops[0].is_equivalent(other.id()), index < 2, "{other}");
        assert_eq!(other.is_equivalent(loops[0].id()), index < 2, "{other}");
        assert_eq!(other.is_effect_free(), index < 6, "{other}");
    }
    assert_eq!(loops[0].equivalence_hash(), loops[1].equivalence_hash());
    assert_ne!(loops[0].equivalence_hash(), loops[2].equivalence_hash());
}

#[test]
fn symbols_are_found_across_edits() {
    let mut ir = parse("func.func private @f()\nmodule @inner {}");
    let cx = ir.context().clone();
    let root = ir.root();
    let [f, g] = ["f", "g"].map(|name| Str::new(&cx, name));
    let function = ir.lookup_symbol(root, f).unwrap();

    let copy = ir.clone_op(function, At::Before(function)).unwrap();
    assert_eq!(ir.lookup_symbol(root, f), Some(copy));
    let fresh = ir.unused_symbol_name(root, "f");
    assert_eq!(fresh.text(&cx), "f_1");
    ir.update(copy, |copy: &mut func::Func| copy.sym_name = fresh)
        .unwrap();
    assert_eq!(ir.lookup_symbol(root, f), Some(function));
    assert_eq!(ir.lookup_symbol(root, fresh), Some(copy));

    ir.set_attribute(copy, "sym_name", Attribute::parse(&cx, "\"g\"").unwrap());
    assert_eq!(ir.lookup_symbol(root, fresh), None);
    let nested = Attribute::parse(&cx, "@inner::@g").unwrap();
    assert_eq!(ir.resolve_symbol(root, nested), None);
    let inner = ir.op(ir.last_op(ir.body()).unwrap()).regions()[0];
    ir.move_op(copy, At::End(ir.blocks(inner)[0])).unwrap();
    assert_eq!(ir.lookup_symbol(root, g), None);
    assert_eq!(ir.resolve_symbol(root, nested), Some(copy));
    ir.erase(copy).unwrap();
    assert_eq!(ir.resolve_symbol(root, nested), None);
}

trait Cost {
    fn cycles(&self) -> u32;
}

impl Cost for arith::MulI {
    fn cycles(&self) -> u32 {
        if self.lhs == self.rhs { 2 } else { 3 }
    }
}

#[test]
fn an_interface_is_attached_to_an_op_of_another_crate() {
    let ir = parse(DIAMOND);
    let cycles = |name| Some(ir.interface::<dyn Cost>(find(&ir, name))?.cycles());
    assert_eq!(cycles("arith.muli"), None);
    ir.context()
        .attach_interface::<arith::MulI, dyn Cost>(|op| Box::new(op));
    assert_eq!(
        [cycles("arith.muli"), cycles("arith.addi")],
        [Some(3), None]
    );
}
