//! An `mlir-opt` for the `calc` dialect: `cargo run --example calc-opt -- --help`.

#[path = "calc/dialect.rs"]
#[allow(dead_code, reason = "the tool reads no field")]
mod dialect;

fn main() -> std::process::ExitCode {
    ods_opt::main(ods_dialects::context().with::<dialect::Calc>())
}
