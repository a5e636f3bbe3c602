//! What an error says about an unknown name, after `mlir-opt`'s own words.

use ods_runtime::prelude::*;

#[derive(Type)]
#[ods(name = "toy.matrix")]
struct Matrix;

#[derive(Attr)]
#[ods(name = "toy.sparse")]
struct Sparse;

#[derive(Op)]
#[ods(name = "toy.transpose")]
#[assembly_format("attr-dict")]
struct Transpose;

#[derive(Dialect)]
#[ods(name = "toy", types(Matrix), attrs(Sparse))]
enum Toy {
    Transpose(Transpose),
}

fn error(text: &str) -> Diagnostic {
    Ir::parse(&Context::new().with::<Toy>(), Source::new("in.mlir", text)).unwrap_err()
}

fn about_value(value: &str) -> Diagnostic {
    error(&format!("toy.transpose {{v = {value}}}"))
}

#[track_caller]
fn assert_ends(error: &Diagnostic, end: &str) {
    assert!(error.message().ends_with(end), "{error}");
}

#[test]
fn a_misspelt_op_gets_the_nearest() {
    for text in [
        "toy.transpsoe",
        "toy.Transpose",
        "tyo.transpose",
        "transpose",
        "builtin.transpose",
        r#""toy.transpos"() : () -> ()"#,
        r#""tox.transpose"() : () -> ()"#,
    ] {
        assert_ends(&error(text), " (did you mean 'toy.transpose'?)");
    }
}

#[test]
fn a_hint_follows_the_words_of_mlir_and_is_no_note() {
    let error = error("toy.transpsoe");
    let expected = "custom op 'toy.transpsoe' is unknown (did you mean 'toy.transpose'?)";
    assert_eq!(error.message(), expected);
    assert!(error.notes().is_empty());
}

#[test]
fn a_misspelt_type_or_attribute_gets_the_nearest() {
    for (value, meant) in [
        ("!toy.matirx", "!toy.matrix"),
        ("!tyo.matrix<2>", "!toy.matrix"),
        ("#toy.matrix", "!toy.matrix"),
        ("#toy.spars", "#toy.sparse"),
        ("#toy<spars>", "#toy.sparse"),
        ("!toy.sparse", "#toy.sparse"),
        ("tensro<2xf32>", "tensor"),
        ("tuple<idnex>", "index"),
        ("affine_mpa<() -> ()>", "affine_map"),
    ] {
        assert_ends(&about_value(value), &format!(" (did you mean '{meant}'?)"));
    }
}

#[test]
fn so_does_one_that_a_dialects_own_parser_refuses() {
    let cx = ods_dialects::full_context();
    for (text, end) in [
        ("!llvm.ptrr", "type: ptrr (did you mean '!llvm.ptr'?)"),
        ("!gpu.async.tokn", " (did you mean '!gpu.async.token'?)"),
        ("!llvm.banana", "type: banana"),
    ] {
        assert_ends(&Type::parse(&cx, text).unwrap_err(), end);
    }
}

#[test]
fn a_missing_dialect_is_named() {
    let end = " (the dialect 'arith' is not registered; if it is yours, name it in `Context::with` or `depends(...)`)";
    assert_ends(&error("arith.transpose"), end);
    assert_ends(&error(r#""arith.addi"() : () -> ()"#), end);
    assert_ends(&about_value("!arith.word"), end);
    assert_ends(&about_value("#arith.fastmath<none>"), end);
}

#[test]
fn a_name_that_is_like_no_other_gets_the_list_that_lacks_it() {
    let end = " (if you declared it, add it as a variant of its dialect's enum)";
    assert_ends(&error("toy.reshape"), &format!("is unknown{end}"));
    assert_ends(&error(r#""toy.reshape"() : () -> ()"#), end);
    assert_ends(&about_value("!toy.string"), "its dialect's `types(...)`)");
    assert_ends(&about_value("#toy.dense"), "its dialect's `attrs(...)`)");
    assert!(error("toy.reshape").notes().is_empty());
}

#[test]
fn a_name_that_no_user_could_list_gets_no_hint() {
    assert_ends(&error("builtin.reshape"), "is unknown");
    assert_ends(&error("reshape"), "as well)");
    assert_ends(&about_value("!builtin.string"), "parsing hook");
    assert_ends(&about_value("banana"), "expected attribute value");
}

#[test]
fn debug_shows_the_located_message() {
    let error = error("\ntoy.reshape");
    let shown = format!("{error:?}");
    assert!(
        shown.starts_with("in.mlir:2:1: error: custom op"),
        "{shown}"
    );
    assert_eq!(shown, error.to_string());
}
