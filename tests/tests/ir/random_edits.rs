//! Seeded runs of arbitrary edits, most of which leave the IR invalid.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use ods_dialects::{arith, cf};
use ods_runtime::prelude::*;
use ods_runtime::{BlockAt, Dominance, Use};

use crate::{parse, try_parse_in};

const START: &str = r#"
memref.global "private" @table : memref<4xi32>
func.func @f(%a: i32, %n: index, %c: i1) -> i32 {
  %table = memref.get_global @table : memref<4xi32>
  %part = memref.subview %table[%n] [2] [1] : memref<4xi32> to memref<2xi32, strided<[1], offset: ?>>
  %total = scf.for %i = %n to %n step %n iter_args(%so_far = %a) -> i32 {
    %x = memref.load %table[%i] : memref<4xi32>
    %y = scf.if %c -> i32 { scf.yield %x : i32 } else { scf.yield %so_far : i32 }
    scf.yield %y : i32
  }
  cf.cond_br %c, ^again(%total : i32), ^done
^again(%b: i32):
  %r = func.call @f(%b, %n, %c) : (i32, index, i1) -> i32
  cf.switch %r : i32, [default: ^done, 1: ^again(%r : i32)]
^done:
  %pair:2 = "other.op"(%total) <{key = 1}> ({ "other.end"() : () -> () }) : (i32) -> (i32, i32)
  return %pair#1 : i32
}"#;

/// All that the IR holds, found by walking it.
struct Contents {
    ops: Vec<OpId>,
    regions: Vec<Region>,
    blocks: Vec<Block>,
    values: Vec<Value>,
}

impl Contents {
    fn of(ir: &Ir) -> Self {
        let ops: Vec<_> = ir.walk(ir.root()).collect();
        let regions: Vec<_> = ops
            .iter()
            .flat_map(|&op| ir.op(op).regions())
            .copied()
            .collect();
        let blocks: Vec<_> = regions
            .iter()
            .flat_map(|&region| ir.blocks(region))
            .copied()
            .collect();
        let values = ops
            .iter()
            .flat_map(|&op| ir.op(op).results())
            .chain(blocks.iter().flat_map(|&block| ir.arguments(block)))
            .copied()
            .collect();
        Self {
            ops,
            regions,
            blocks,
            values,
        }
    }
}

/// An edit that fails must change nothing.
fn edit(ir: &mut Ir, rng: &mut Rng) -> Option<Result<(), Diagnostic>> {
    let all = Contents::of(ir);
    let (op, other) = (*rng.choice(&all.ops)?, *rng.choice(&all.ops)?);
    let (value, another, block) = (
        *rng.choice(&all.values)?,
        *rng.choice(&all.values)?,
        *rng.choice(&all.blocks)?,
    );
    let at = [
        At::Start(block),
        At::End(block),
        At::Before(other),
        At::After(other),
    ][rng.usize(..4)];
    let name = [
        "sym_name",
        "callee",
        "operandSegmentSizes",
        "static_sizes",
        "key",
        "extra",
    ][rng.usize(..6)];
    let attribute = Attribute::parse(
        ir.context(),
        [r#""g""#, "@table", "array<i32: 1, 0, 9>", "array<i64>"][rng.usize(..4)],
    )
    .unwrap();
    let region = *rng.choice(&all.regions)?;
    let other_block = *rng.choice(&all.blocks)?;
    let block_at = [
        BlockAt::Start(region),
        BlockAt::End(region),
        BlockAt::Before(other_block),
        BlockAt::After(other_block),
    ][rng.usize(..4)];
    let for_arguments = |ir: &Ir, block| vec![value; ir.arguments(block).len()];
    match rng.u8(..24) {
        0 => return Some(arith::AddI::build(value, another).insert(ir, at).map(drop)),
        1 => return Some(ir.move_op(op, at)),
        2 if all.ops.len() < 100 => return Some(ir.clone_op(op, at).map(drop)),
        3 => return Some(ir.erase(op)),
        4 => return Some(ir.replace(op, &vec![value; ir.op(op).results().len()])),
        5 => return Some(ir.erase_block(block)),
        6 => return Some(ir.move_blocks(region, *rng.choice(&all.regions)?)),
        7 => ir.set_operand(op, rng.choice(0..ir.op(op).operands().len())?, value),
        8 => ir.set_successor(op, rng.choice(0..ir.op(op).successors().len())?, block),
        9 => ir.set_operands(op, &[value, another][..rng.usize(..3)]),
        10 => ir.replace_all_uses(value, another),
        11 => ir.set_attribute(op, name, attribute),
        12 => ir.remove_attribute(op, name),
        13 => ir.set_type(value, ir.type_of(another)),
        14 => return Some(ir.split_block(at).map(drop)),
        15 => return Some(ir.move_block(block, block_at)),
        16 => return Some(ir.inline_block(block, at, &for_arguments(ir, block))),
        17 => {
            let values = for_arguments(ir, ir.entry_block(region)?);
            return Some(ir.inline_region(region, at, &values).map(drop));
        }
        18 if all.ops.len() < 100 => {
            let copy = ir.clone_region(region, &mut HashMap::new());
            return Some(ir.move_blocks(copy, *rng.choice(&all.regions)?));
        }
        19 => return Some(ir.erase_argument(value)),
        20 => return Some(ir.erase_blocks(&[block, other_block])),
        21 => return Some(ir.reinfer_types(op).map(drop)),
        22 => {
            let branch = all.ops.iter().find(|&&op| ir.op(op).is::<cf::CondBr>())?;
            return Some(ir.update(*branch, |branch: &mut cf::CondBr| {
                branch.false_dest = block;
                branch.false_dest_operands.push(value);
            }));
        }
        _ => _ = ir.add_block(region, &[Type::I32]),
    }
    Some(Ok(()))
}

fn assert_uses_are_right(ir: &Ir) {
    let all = Contents::of(ir);
    let mut expected: HashMap<Value, HashSet<Use>> = all
        .values
        .iter()
        .map(|&value| (value, HashSet::new()))
        .collect();
    for &op in &all.ops {
        for (index, value) in ir.op(op).operands().iter().enumerate() {
            expected
                .get_mut(value)
                .expect("each operand is still defined")
                .insert(Use { op, index });
        }
    }
    for (value, uses) in expected {
        assert_eq!(ir.uses(value).count(), uses.len());
        assert_eq!(ir.uses(value).collect::<HashSet<_>>(), uses);
    }
    for &block in &all.blocks {
        let edges = all
            .ops
            .iter()
            .flat_map(|&op| ir.op(op).successors())
            .filter(|&&target| target == block);
        assert_eq!(ir.jumps_to(block).count(), edges.count());
        assert!(ir.ops(block).all(|op| ir.op(op).block() == Some(block)));
        assert_eq!(ir.ops(block).last(), ir.last_op(block));
    }
}

/// The queries must not panic on invalid IR, and the table of symbols must follow each edit.
fn assert_queries_are_right(ir: &Ir) {
    let all = Contents::of(ir);
    let dominance = Dominance::new(ir, ir.root());
    // A copy reads its tables afresh.
    let copy = ir.clone();
    let names = ["f", "g", "table"].map(|name| Str::new(ir.context(), name));
    for &op in &all.ops {
        assert!(ir.op(op).is_equivalent(op) && dominance.op_dominates(op, op));
        assert_eq!(
            names.map(|name| ir.lookup_symbol(op, name)),
            names.map(|name| copy.lookup_symbol(op, name))
        );
    }
    for &region in &all.regions {
        assert!(
            ir.blocks(region)
                .iter()
                .all(|&block| ir.parent_region(block) == Some(region))
        );
        assert_eq!(
            ir.post_order(region).last().copied(),
            ir.entry_block(region)
        );
    }
    let shown = all.ops[all.ops.len() / 2];
    let mnemonic = ir.op(shown).name().rsplit('.').next().map(str::to_owned);
    assert!(ir.op(shown).to_string().contains(&mnemonic.unwrap()));
}

#[test]
fn uses_stay_right_and_printing_never_fails() {
    let start = parse(START);
    let mut valid = 0;
    for seed in 0..600 {
        let (mut ir, mut rng) = (start.clone(), Rng::with_seed(seed));
        let mut text = ir.to_string();
        for step in 0..12 {
            let outcome = edit(&mut ir, &mut rng);
            let before = std::mem::replace(&mut text, ir.to_string());
            assert!(
                matches!(outcome, Some(Ok(()))) || text == before,
                "seed {seed}, step {step}"
            );
            // Use lists are built on demand, so some runs edit before they exist.
            if step >= seed % 3 {
                assert_uses_are_right(&ir);
                assert_queries_are_right(&ir);
            }
            if ir.verify().is_ok() {
                let again = try_parse_in(ir.context(), &text)
                    .unwrap_or_else(|error| panic!("seed {seed}: {error}\n{text}"));
                assert_eq!(again.to_string(), text, "seed {seed}");
                valid += 1;
            } else {
                assert!(text.contains("\"builtin.module\""), "seed {seed}: {text}");
            }
        }
    }
    assert!(
        valid > 200,
        "only {valid} of the edited programs were valid"
    );
}
