//! Each dialect's ops, used rightly and wrongly. `mlir-opt` 22 gives the same text and the same errors.

use ods_dialects::interfaces::{BranchLike, CallLike, Callee, FunctionLike};
use ods_opt::{Options, VerifyDiagnostics};
use ods_runtime::{Ir, Source};

fn run(text: &str, configure: impl FnOnce(&mut Options)) -> String {
    let mut options = Options::default();
    options.split_marker = Some("// -----".into());
    configure(&mut options);
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let source = Source::new("fixture.mlir", text);
    let succeeded = ods_opt::run(
        &ods_dialects::full_context(),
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
fixtures!(affine);
fixtures!(complex);

/// `mlir-opt` prints these, and then cannot read them.
#[test]
fn text_that_mlir_cannot_read_back_round_trips() {
    let text = r#"func.func @f(%flag: i64, %m: memref<f32>) {
      "memref.prefetch"(%m) <{isDataCache = true, isWrite = false, localityHint = 0 : i32}> {note} : (memref<f32>) -> ()
      cf.switch %flag : i64, [default: ^bb1, -1: ^bb1]
    ^bb1:
      return
    }"#;
    let printed = run(text, |options| options.verify_round_trip = true);
    assert!(
        printed.contains("18446744073709551615: ^bb1") && printed.contains("data {note} :"),
        "{printed}"
    );
}

/// `mlir-opt` prints a custom form of these that loses something.
#[test]
fn an_op_with_no_faithful_custom_form_is_printed_in_generic_form() {
    let function = |name, visibility| {
        format!(
            r#""func.func"() <{{function_type = () -> (), sym_name = {name}, sym_visibility = {visibility}}}> ({{}}) : () -> ()"#
        )
    };
    let global = |ty| {
        format!(
            r#""memref.global"() <{{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : {ty}}}> : () -> ()"#
        )
    };
    let switch = |flag, values| {
        format!(
            r#"func.func @f(%flag: {flag}) {{
              "cf.switch"(%flag)[^end, ^end] <{{case_operand_segments = array<i32: 0>, case_values = {values},
                                                operandSegmentSizes = array<i32: 1, 0, 0>}}> : ({flag}) -> ()
            ^end: return }}"#
        )
    };
    let attributes = r#"irdl.dialect @d { irdl.operation @op { %0 = irdl.any
        "irdl.attributes"(%0) <{attributeValueNames = ["a" : i8]}> : (!irdl.attribute) -> () } }"#;
    for (name, text) in [
        ("func.func", function(r#""f" : i8"#, r#""private""#)),
        ("func.func", function(r#""f""#, r#""private" : i8"#)),
        ("memref.global", global("vector<2xi8>")),
        ("memref.global", global(r#"tensor<2xi8, "packed">"#)),
        ("cf.switch", switch("i8", "dense<1> : tensor<1xi8>")),
        (
            "cf.switch",
            switch("i128", "dense<0x10000000000000000> : vector<1xi128>"),
        ),
        ("irdl.attributes", attributes.into()),
    ] {
        let printed = run(&text, |options| options.verify_round_trip = true);
        assert!(printed.contains(&format!("\"{name}\"(")), "{printed}");
    }
}

#[test]
fn an_implicit_terminator_with_attributes_is_printed() {
    let text = "func.func @f(%flag: i1, %n: index) {
      scf.if %flag { scf.yield {a} } else { scf.yield {b} }
      scf.for %i = %n to %n step %n { scf.yield {c} }
      scf.forall (%i) in (4) { scf.forall.in_parallel {} {d} }
      return
    }";
    let printed = run(text, |options| options.verify_round_trip = true);
    for kept in ["scf.yield {a}", "scf.yield {b}", "scf.yield {c}", "} {d}"] {
        assert!(printed.contains(kept), "{printed}");
    }
}

/// `mlir-opt` prints the bits of the narrow float, and reads them as those of an `f64`.
#[test]
fn a_complex_number_with_no_decimal_form_round_trips() {
    let text = "module attributes {a.b = #complex.number<:f16 -1.0e10, 1.0>} {}";
    let printed = run(text, |options| options.verify_round_trip = true);
    assert!(
        printed.contains("<:f16 0xFFF0000000000000, 1.000000e+00>"),
        "{printed}"
    );
}

#[test]
fn a_name_without_a_dot_belongs_to_no_dialect() {
    let printed = run(r#""index"() : () -> ()"#, |options| {
        options.parse.allow_unregistered = true
    });
    assert!(printed.contains(r#""index"()"#));
}

#[test]
fn interfaces_see_ops_of_any_dialect() {
    let cx = ods_dialects::context();
    let text = "func.func @again(%n: i32) {
      cf.br ^bb1(%n : i32)
    ^bb1(%m: i32):
      call @again(%m) : (i32) -> ()
      return
    }";
    let ir = Ir::parse(&cx, Source::new("fixture.mlir", text)).unwrap();
    let ops: Vec<_> = ir.walk(ir.root()).collect();
    let function = ir.interface::<dyn FunctionLike>(ops[1]).unwrap();
    let [entry, next] = [0, 1].map(|index| ir.arguments(ir.blocks(function.body())[index]));

    let branch = ir.interface::<dyn BranchLike>(ops[2]).unwrap();
    assert_eq!(
        (branch.successor_operands(0), branch.successor_operands(1)),
        (Some(entry), None)
    );
    let call = ir.interface::<dyn CallLike>(ops[3]).unwrap();
    assert_eq!(
        (call.callee(), call.arguments()),
        (Callee::Symbol(function.name()), next)
    );
    assert!(ir.interface::<dyn CallLike>(ops[4]).is_none());
}
