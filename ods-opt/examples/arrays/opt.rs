//! `arrays-opt`: the tool for the array language, with its passes.
//!
//! `cargo run --example arrays-opt -- ods-opt/examples/arrays/program.mlir --fold --lower-to-llvm`

mod dialect;
mod fold;
mod lower_to_llvm;

use std::process::ExitCode;

use ods_dialects::llvm::LlvmDialect;
use ods_opt::Pass;
use ods_runtime::Context;

const PASSES: &[Pass] = &[
    Pass::new(
        "fold",
        "Compute constants, and remove repeated and unused ops",
        fold::fold,
    ),
    Pass::new(
        "lower-to-llvm",
        "Turn kernels into functions of the llvm dialect",
        lower_to_llvm::lower,
    ),
];

fn main() -> ExitCode {
    let context = Context::new().with::<dialect::Arr>().with::<LlvmDialect>();
    ods_opt::main_with_passes(context, PASSES)
}
