//! Reads a `calc` program, adds up its constants, and prints it before and after.
//!
//! `cargo run --example calc [FILE]`

mod dialect;

use std::error::Error;
use std::process::ExitCode;

use dialect::{Add, Calc, Const};
use ods_runtime::prelude::*;

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let source = match std::env::args().nth(1) {
        Some(path) => Source::new(
            &path,
            std::fs::read(&path).map_err(|error| format!("cannot read {path}: {error}"))?,
        ),
        None => Source::new("program.mlir", include_str!("program.mlir")),
    };
    let mut ir = Ir::parse(&Context::new().with::<Calc>(), source)?;
    println!("// As read\n{ir}");

    ir.walk_mut(ir.root(), fold_addition)?;
    ir.walk_mut(ir.root(), erase_unused_constant)?;
    print!("// With its constants added up\n{ir}");
    Ok(())
}

fn fold_addition(ir: &mut Ir, op: OpId) -> Result<(), Diagnostic> {
    let Some(add) = ir.cast::<Add>(op) else {
        return Ok(());
    };
    let constant = |value| {
        ir.cast::<Const>(ir.defining_op(value)?)?
            .value
            .as_i64(ir.context())
    };
    let Some(sum) = constant(add.lhs)
        .zip(constant(add.rhs))
        .and_then(|(lhs, rhs)| lhs.checked_add(rhs))
    else {
        return Ok(());
    };
    let sum = Attribute::integer(ir.context(), ir.type_of(add.sum), sum);
    let folded = Const::build(sum).insert(ir, At::Before(op))?;
    ir.replace(op, &[folded.result])
}

fn erase_unused_constant(ir: &mut Ir, op: OpId) -> Result<(), Diagnostic> {
    match ir.cast::<Const>(op) {
        Some(constant) if ir.uses(constant.result).next().is_none() => ir.erase(op),
        _ => Ok(()),
    }
}
