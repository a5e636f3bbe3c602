//! Each dialect's ops, used rightly and wrongly. `mlir-opt` 22 gives the same text and the same errors.

use ods_opt::{Options, VerifyDiagnostics};
use ods_runtime::Source;

fn run(text: &str, configure: impl FnOnce(&mut Options)) -> String {
    let mut options = Options::default();
    options.split_marker = Some("// -----".into());
    configure(&mut options);
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let source = Source::new("fixture.mlir", text);
    let succeeded = ods_opt::run(
        &ods_dialects::context(),
        &source,
        &options,
        &mut output,
        &mut errors,
    )
    .unwrap();
    assert!(succeeded, "{}", String::from_utf8_lossy(&errors));
    String::from_utf8(output).unwrap()
}

macro_rules! fixtures {
    ($($dialect:ident),*) => {$(
        mod $dialect {
            use super::*;

            #[test]
            fn valid_ops_print_as_they_are_written() {
                let text = include_str!(concat!("valid/", stringify!($dialect), ".mlir"));
                assert_eq!(run(text, |options| options.verify_round_trip = true), text);
            }

            #[test]
            fn invalid_ops_get_the_expected_errors() {
                let text = include_str!(concat!("invalid/", stringify!($dialect), ".mlir"));
                let printed = run(text, |options| options.verify_diagnostics = Some(VerifyDiagnostics::All));
                assert_eq!(printed.replace("// -----", "").trim(), "");
            }
        }
    )*};
}

fixtures!(arith, cf, func, index, math, memref, scf, tensor, ub);
