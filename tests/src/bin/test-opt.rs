//! `ods-opt` with the `test` dialect.

use std::process::ExitCode;

use ods_tests::test_dialect::Test;

fn main() -> ExitCode {
    ods_opt::main(ods_dialects::context().with::<Test>())
}
