//! An `mlir-opt` for the `calc` dialect: `cargo run --example calc-opt -- --help`.

#[path = "calc/dialect.rs"]
mod dialect;

fn main() -> std::process::ExitCode {
    ods_opt::main(ods_dialects::context().with::<dialect::Calc>())
}
