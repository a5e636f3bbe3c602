//! A compiler for a small array language: parse, fold constants, and lower to `func`, `arith`, `scf` and `memref`.
//!
//! `cargo run --example arrays | mlir-opt`

mod dialect;
mod fold;
mod lower;

use ods_runtime::Result;
use ods_runtime::prelude::*;

fn compile(text: &str) -> Result<Ir> {
    let context = ods_dialects::context().with::<dialect::Arr>();
    let mut ir = Ir::parse(&context, Source::new("program.mlir", text))?;
    fold::fold(&mut ir, &mut Vec::new())?;
    lower::lower(&mut ir)?;
    ir.verify()?;
    Ok(ir)
}

fn main() -> Result<()> {
    println!("{}", compile(include_str!("program.mlir"))?);
    Ok(())
}

#[test]
fn constants_are_folded_and_only_upstream_dialects_remain() {
    let text = compile(include_str!("program.mlir")).unwrap().to_string();
    assert!(
        text.contains("func.func @score(%arg0: memref<3xf64>) -> f64"),
        "{text}"
    );
    assert!(text.contains("arith.constant 4.500000e+00 : f64"), "{text}");
    assert_eq!(text.matches("scf.for").count(), 3, "{text}");
    Ir::parse(&ods_dialects::context(), Source::new("lowered.mlir", text)).unwrap();
}
