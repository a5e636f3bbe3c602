//! `ods-opt` with the bundled dialects.

use std::process::ExitCode;

fn main() -> ExitCode {
    ods_opt::main(ods_dialects::full_context())
}
