//! What a pass may do for each op of one large function.

use std::hint::black_box;
use std::io;

use ods_dialects::{arith, func};
use ods_runtime::prelude::*;
use ods_runtime::{Dominance, PrintOptions};

use crate::{Shape, seconds};

pub const SHAPES: &[Shape] = &[
    ("refused-erase", 20_000, |size| {
        for_each_sum(size, |ir, sum| assert!(ir.erase(sum.id()).is_err()))
    }),
    ("refused-insert", 10_000, |size| {
        for_each_sum(size, |ir, sum| {
            let wrong = arith::AddF::build(sum.lhs, sum.rhs);
            assert!(wrong.insert(ir, At::Before(sum.id())).is_err());
        })
    }),
    ("display", 20_000, |size| {
        for_each_sum(size, |ir, sum| _ = black_box(ir.op(sum.id()).to_string()))
    }),
    ("display-after-edit", 10_000, |size| {
        for_each_sum(size, |ir, sum| {
            let product = arith::MulI::build(sum.lhs, sum.rhs);
            let product = product.insert(ir, At::Before(sum.id())).unwrap();
            black_box(ir.op(product.id()).to_string());
        })
    }),
    ("new-attribute-names", 20_000, |size| {
        for_each_sum(size, |ir, sum| {
            let name = format!("x.{:?}", sum.id());
            ir.set_attribute(sum.id(), &name, Attribute::UNIT);
            ir.set_attribute(ir.root(), &name, Attribute::UNIT);
        })
    }),
    ("new-symbols", 20_000, |size| {
        for_each_sum(size, |ir, _| {
            let name = ir.unused_symbol_name(ir.root(), "f");
            let function = func::Func::build(name, Type::function(ir.context(), &[], &[]));
            function.insert(ir, At::End(ir.body())).unwrap();
        })
    }),
    ("erase-blocks", 20_000, erase_blocks),
    ("dominance", 20_000, dominance),
    ("print-edited", 20_000, print_edited),
    ("long-lived-context", 1_000, long_lived_context),
];

/// A function of `size` sums, each of which uses the one before.
fn sums(size: usize) -> (Ir, Vec<Typed<arith::AddI>>) {
    let sum = |index| format!("%v{} = arith.addi %v{index}, %v0 : i32\n", index + 1);
    let body: String = (0..size).map(sum).collect();
    let ir = parse(format!(
        "func.func @f(%v0: i32) -> i32 {{\n{body}return %v{size} : i32\n}}"
    ));
    let sums = ir.walk(ir.root()).filter_map(|op| ir.cast(op)).collect();
    (ir, sums)
}

fn parse(text: String) -> Ir {
    Ir::parse(&ods_dialects::context(), Source::new("in.mlir", text)).unwrap()
}

fn for_each_sum(size: usize, step: fn(&mut Ir, &Typed<arith::AddI>)) -> f64 {
    let (mut ir, sums) = sums(size);
    seconds(|| sums.iter().for_each(|sum| step(&mut ir, sum)))
}

fn erase_blocks(size: usize) -> f64 {
    let blocks: String = (0..size)
        .map(|index| format!("^b{index}: return\n"))
        .collect();
    let mut ir = parse(format!("func.func @f() {{\nreturn\n{blocks}}}"));
    let function = ir.op(ir.last_op(ir.body()).unwrap());
    let dead = ir.blocks(function.regions()[0])[1..].to_vec();
    seconds(|| {
        dead.iter()
            .for_each(|&block| ir.erase_block(block).unwrap())
    })
}

fn dominance(size: usize) -> f64 {
    let (ir, sums) = sums(size);
    seconds(|| {
        let dominance = Dominance::new(&ir, ir.root());
        assert!(
            sums.iter()
                .all(|sum| dominance.value_dominates(sum.lhs, sum.id()))
        );
    })
}

/// Old and new ops take turns here, so their handles say nothing of how to share the text among threads.
fn print_edited(size: usize) -> f64 {
    let (mut ir, sums) = sums(size);
    for sum in &sums {
        ir.clone_op(sum.id(), At::After(sum.id())).unwrap();
    }
    seconds(|| ir.write_to(io::sink(), &PrintOptions::default()).unwrap())
}

fn long_lived_context(size: usize) -> f64 {
    let cx = ods_dialects::context();
    let mut options = PrintOptions::default();
    options.debug_info = true;
    seconds(|| {
        for file in 0..size {
            let constant = |index| format!("arith.constant {} : i64\n", 100 * file + index);
            let source = Source::new(
                format!("{file}.mlir"),
                (0..100).map(constant).collect::<String>(),
            );
            Ir::parse(&cx, source)
                .unwrap()
                .write_to(io::sink(), &options)
                .unwrap();
        }
    })
}
