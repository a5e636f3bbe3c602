//! Passes, and what they report.

use ods_opt::{Options, Pass, VerifyDiagnostics};
use ods_runtime::prelude::*;
use ods_runtime::{Result, Severity};

fn comment(ir: &mut Ir, reports: &mut Vec<Diagnostic>) -> Result<()> {
    let root = ir.op(ir.root());
    let remark = root
        .diagnostic("looks fine")
        .with_severity(Severity::Remark);
    reports.push(remark.with_note(Diagnostic::new("mostly")));
    reports.push(root.diagnostic("is empty").with_severity(Severity::Warning));
    Ok(())
}

fn complain(ir: &mut Ir, reports: &mut Vec<Diagnostic>) -> Result<()> {
    reports.push(ir.op(ir.root()).diagnostic("will not do"));
    Ok(())
}

fn spoil(ir: &mut Ir, _: &mut Vec<Diagnostic>) -> Result<()> {
    ir.add_argument(ir.body(), Type::I1);
    Ok(())
}

fn mend(ir: &mut Ir, _: &mut Vec<Diagnostic>) -> Result<()> {
    ir.erase_argument(ir.arguments(ir.body())[0])
}

const COMMENT: Pass = Pass::new("comment", "", comment);
const COMPLAIN: Pass = Pass::new("complain", "", complain);
const SPOIL: Pass = Pass::new("spoil", "", spoil);
const MEND: Pass = Pass::new("mend", "", mend);

fn options(passes: &[Pass]) -> Options {
    let mut options = Options::default();
    options.passes = passes.to_vec();
    options
}

/// Whether the run succeeds, whether it prints IR, and the first line of each diagnostic.
fn run(options: &Options, text: &str) -> (bool, bool, Vec<String>) {
    let mut output = Vec::new();
    let mut errors = Vec::new();
    let source = Source::new("in.mlir", text);
    let outcome = ods_opt::run(&Context::new(), &source, options, &mut output, &mut errors);
    let errors = String::from_utf8(errors).unwrap();
    let headings = errors
        .lines()
        .filter_map(|line| line.strip_prefix("in.mlir:"));
    (
        outcome.unwrap(),
        !output.is_empty(),
        headings.map(str::to_owned).collect(),
    )
}

#[test]
fn warnings_and_remarks_do_not_stop_the_run() {
    let (succeeded, printed, reports) = run(&options(&[COMMENT]), "module {}");
    assert!(succeeded && printed);
    assert_eq!(
        reports,
        [
            "1:1: remark: looks fine",
            "1:1: note: mostly",
            "1:1: warning: is empty"
        ]
    );
}

#[test]
fn an_error_stops_the_passes_that_follow() {
    let outcome = run(&options(&[COMPLAIN, COMMENT]), "module {}");
    assert_eq!(
        outcome,
        (false, false, vec!["1:1: error: will not do".to_owned()])
    );
}

#[test]
fn the_ir_is_verified_after_each_pass() {
    let mut options = options(&[SPOIL, MEND]);
    let (succeeded, _, reports) = run(&options, "module {}");
    assert!(
        !succeeded && reports[0].contains("should have no arguments"),
        "{reports:?}"
    );
    options.verify_each = false;
    assert_eq!(run(&options, "module {}"), (true, true, Vec::new()));
}

#[test]
fn each_severity_meets_its_comment() {
    let text = "// expected-remark @below {{looks fine}}
// expected-note @below {{mostly}}
// expected-warning @below {{is empty}}
// expected-error @below {{will not do}}
module {}";
    let mut options = options(&[COMMENT, COMPLAIN]);
    options.verify_diagnostics = Some(VerifyDiagnostics::All);
    assert_eq!(run(&options, text), (true, false, Vec::new()));
    let (succeeded, _, reports) = run(&options, &text.replace("-warning", "-remark"));
    assert!(
        !succeeded && reports[0].contains("'warning' diagnostic emitted when expecting a 'remark'")
    );
}
