//! An `opt` tool with the bundled dialects and seven more, imported from MLIR's own .td files.
//!
//! `import.toml` says what each module here supplies. Only syntax is written, and no verifier.

mod amdgpu;
#[rustfmt::skip]
mod generated;
mod ml_program;
mod pdl;
mod shape;
mod tosa;
mod transform;
mod xegpu;

fn main() -> std::process::ExitCode {
    let cx = ods_dialects::full_context();
    generated::register(&cx);
    ods_opt::main(cx)
}
