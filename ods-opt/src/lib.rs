//! Reads, verifies and prints MLIR text, as `mlir-opt` does when it runs no passes.
//!
//! [`main`] is the whole tool, for whichever dialects its context has:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     ods_opt::main(ods_runtime::Context::new() /* .with::<MyDialect>() */)
//! }
//! ```
//!
//! [`run`] does the same without a command line.

mod command;
mod driver;
mod expected;
mod flags;
mod irdl;
mod output;
mod round_trip;

pub use command::main;
pub use driver::{Options, run};
pub use expected::VerifyDiagnostics;
