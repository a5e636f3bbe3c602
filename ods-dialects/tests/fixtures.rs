//! Each dialect's ops, used rightly and wrongly. `mlir-opt` 22 gives the same text and the same errors.

use std::collections::HashSet;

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
    ($($dialect:ident $(with $flag:ident)?),*) => {$(
        mod $dialect {
            use super::*;

            #[test]
            fn valid_ops_print_as_they_are_written() {
                let text = include_str!(concat!("valid/", stringify!($dialect), ".mlir"));
                let printed = run(text, |options| {
                    $(options.parse.$flag = true;)?
                    options.verify_round_trip = true;
                });
                assert_eq!(printed, text);
            }

            #[test]
            fn invalid_ops_get_the_expected_errors() {
                let text = include_str!(concat!("invalid/", stringify!($dialect), ".mlir"));
                let printed = run(text, |options| {
                    $(options.parse.$flag = true;)?
                    options.verify_diagnostics = Some(VerifyDiagnostics::All);
                });
                assert_eq!(printed.replace("// -----", "").trim(), "");
            }
        }
    )*};
}

fixtures!(arith, cf, func, index, math, memref, scf, tensor, ub);
fixtures!(dlti);
// Its targets, such as `#nvvm.target`, are of dialects that are not bundled.
fixtures!(gpu with allow_unregistered);
fixtures!(llvm, llvm_attributes, llvm_intrinsics);
fixtures!(affine, linalg);
fixtures!(bufferization, complex, vector);

#[test]
fn each_op_of_the_larger_dialects_has_valid_and_invalid_fixtures() {
    let cx = ods_dialects::full_context();
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    for (dialect, files) in [
        ("affine", &["affine"][..]),
        ("bufferization", &["bufferization"]),
        ("complex", &["complex"]),
        ("gpu", &["gpu"]),
        ("linalg", &["linalg"]),
        ("llvm", &["llvm", "llvm_intrinsics"]),
        ("vector", &["vector"]),
    ] {
        let read = |kind| {
            let path = |file| folder.join(format!("{kind}/{file}.mlir"));
            let texts = files
                .iter()
                .map(|file| std::fs::read_to_string(path(file)).unwrap());
            texts.collect::<Vec<_>>().join("// -----\n")
        };
        // Only the generic form names each terminator.
        let valid = run(&read("valid"), |options| {
            options.parse.allow_unregistered = true;
            options.print.generic = true;
        });
        let definition = ods_dialects::irdl::export(&cx, dialect).unwrap().ir;
        let ops = definition
            .walk(definition.root())
            .map(|op| definition.op(op));
        let names: Vec<_> = ops
            .filter(|op| op.name() == "irdl.operation")
            .map(|op| format!("{dialect}.{}", op.symbol_name().unwrap().text(op.context())))
            .collect();
        assert!(!names.is_empty());
        for (kind, text) in [("valid", valid), ("invalid", read("invalid"))] {
            let words: HashSet<_> = text
                .split(|c: char| !c.is_alphanumeric() && !"._".contains(c))
                .collect();
            let missing: Vec<_> = names
                .iter()
                .filter(|name| !words.contains(&name[..]))
                .collect();
            assert!(missing.is_empty(), "no {kind} fixture: {missing:?}");
        }
    }
}

/// Only the generic form shows the bodies and the maps that named ops imply.
#[test]
fn linalg_implies_what_mlir_does() {
    let custom = include_str!("valid/linalg.mlir");
    let generic = include_str!("generic/linalg.mlir");
    assert_eq!(run(custom, |options| options.print.generic = true), generic);
    assert_eq!(run(generic, |_| {}), custom);
}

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

/// Gives the printed form of `op`, once that is found to read back as the same op.
fn round_trip(arguments: &str, op: &str) -> String {
    let text = format!("func.func @f({arguments}) {{\n{op}\nreturn\n}}");
    run(&text, |options| options.verify_round_trip = true)
}

/// The custom form that `mlir-opt` prints of each loses something.
#[test]
fn vector_ops_keep_what_mlir_loses() {
    let arguments = "%v: vector<2xf32>, %k: vector<2xi1>, %x: f32, %i: index, %t: tensor<f32>, %m: memref<vector<1xf32>>, %one: vector<1xf32>";
    for (op, kept) in [
        (
            "vector.outerproduct %v, %v {kind = #vector.kind<mul>} : vector<2xf32>, vector<2xf32>",
            "<mul>",
        ),
        (
            r#""vector.outerproduct"(%v, %x) : (vector<2xf32>, f32) -> vector<[2]xf32>"#,
            "-> vector<[2]xf32>",
        ),
        (
            "vector.mask %k { vector.yield %x, %i : f32, index } : vector<2xi1> -> (f32, index)",
            "-> (f32, index)",
        ),
        (
            "vector.mask %k { %0 = vector.reduction <add>, %v : vector<2xf32> into f32 vector.yield {note} %0 : f32 } : vector<2xi1> -> f32",
            "{note}",
        ),
        (
            r#""vector.mask"(%k, %x) ({ vector.yield }) : (vector<2xi1>, f32) -> ()"#,
            r#""vector.mask"("#,
        ),
        (
            r#""vector.insert"(%x, %v, %i) <{static_position = array<i64: 0>}> : (f32, vector<2xf32>, index) -> vector<2xf32>"#,
            r#""vector.insert"("#,
        ),
        (
            "vector.transfer_write %one, %m[] {permutation_map = affine_map<() -> ()>} : vector<1xf32>, memref<vector<1xf32>>",
            "permutation_map",
        ),
        (
            r#""vector.contract"(%v, %v, %t) <{iterator_types = [#vector.iterator_type<reduction>],
                indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>]}>
                : (vector<2xf32>, vector<2xf32>, tensor<f32>) -> f32"#,
            r#""vector.contract"("#,
        ),
    ] {
        let printed = round_trip(arguments, op);
        assert!(printed.contains(kept), "{printed}");
    }
}

/// `mlir-opt` has no sound answer to these, or spends memory that the text does not account for.
#[test]
fn vector_ops_that_mlir_does_not_check_are_refused() {
    let contract = |maps, iterators, types| {
        format!(
            "vector.contract {{indexing_maps = [{maps}], iterator_types = [{iterators}]}} %v, %v, %x : {types} into f32"
        )
    };
    let pair = "vector<2xf32>, vector<2xf32>";
    for (op, message) in [
        (contract("", "", "vector<2xf32>"), "requires two types"),
        (
            contract("", "1", pair),
            "unexpected iterator_type (1 : i64)",
        ),
        (
            contract("1, 2, 3", "", pair),
            "expected an indexing map for each vector operand",
        ),
        (
            "vector.transfer_read %m[], %x {permutation_map = 1} : memref<f32>, vector<f32>".into(),
            "expected 'permutation_map' to be an affine map",
        ),
        (
            "vector.insert %x, %v[-9223372036854775808] : f32 into vector<2xf32>".into(),
            "mismatch between dynamic and static",
        ),
        (
            "vector.to_elements %long : vector<65537xf32>".into(),
            "element count and types",
        ),
    ] {
        let text = format!(
            "func.func @f(%v: vector<2xf32>, %x: f32, %m: memref<f32>, %long: vector<65537xf32>) {{ {op} return }}"
        );
        let error = Ir::parse(
            &ods_dialects::full_context(),
            Source::new("fixture.mlir", text),
        )
        .unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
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
