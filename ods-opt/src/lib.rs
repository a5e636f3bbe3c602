//! Reads, verifies and prints MLIR text, as `mlir-opt` does, and runs your passes in between.
//!
//! [`main`] is the whole tool, for whichever dialects its context has:
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     ods_opt::main(ods_runtime::Context::new() /* .with::<MyDialect>() */)
//! }
//! ```
//!
//! [`main_with_passes`] adds a flag for each [`Pass`]. [`run`] does the same without a command line.

mod command;
mod driver;
mod expected;
mod flags;
mod irdl;
mod output;
mod pass;
mod round_trip;

pub use command::{main, main_with_passes};
pub use driver::{Options, run};
pub use expected::VerifyDiagnostics;
pub use pass::Pass;
