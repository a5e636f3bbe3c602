//! A float keeps its bits.

use ods_runtime::prelude::*;

use super::{assert_kept, assert_prints, assert_respelled};

#[derive(Attr)]
#[ods(name = "t.gain")]
#[assembly_format("`<` $factor `>`")]
struct Gain {
    factor: f32,
}

#[derive(Attr)]
#[ods(name = "t.level")]
#[assembly_format("`<` $value `` `db` `>`")]
struct Level {
    value: f32,
}

#[derive(Op)]
#[ods(name = "t.filter")]
#[assembly_format("$taps attr-dict")]
struct Filter {
    #[attr]
    taps: Vec<f32>,
}

#[derive(Op)]
#[ods(name = "t.clip")]
#[assembly_format("$label $limit attr-dict")]
struct Clip {
    #[prop]
    label: String,
    #[prop]
    limit: f32,
}

#[derive(Dialect)]
#[ods(name = "t", attrs(Gain, Level))]
enum T {
    Filter(Filter),
    Clip(Clip),
}

#[test]
fn an_f32_is_printed_as_one() {
    assert_respelled::<T>("#t.gain<0.1>", "#t.gain<1.000000e-01>");
}

#[test]
fn an_f32_that_was_printed_as_an_f64_is_read() {
    assert_respelled::<T>("#t.gain<0.10000000149011612>", "#t.gain<1.000000e-01>");
    assert_respelled::<T>("#t.gain<0x7FF0000000000000>", "#t.gain<0x7F800000>");
}

#[test]
fn a_nan_keeps_its_sign_and_payload() {
    assert_kept::<T>("#t.gain<0xFF800123>");
    // The items of a list are read as `f64`s, as in MLIR, so those are the bits that are printed.
    assert_prints::<T>(
        r#""t.filter"() <{taps = array<f32: 0x7F800007, -0.0>}> : () -> ()"#,
        "t.filter [0x7FF00000E0000000, -0.000000e+00]",
    );
}

#[test]
fn bits_are_not_joined_to_a_word() {
    assert_kept::<T>("#t.level<0x7F800000 db>");
    assert_kept::<T>("#t.level<3.000000e+00db>");
}

/// The search for aliases prints the op too. The label moves the bits along that discarded text.
#[test]
fn bits_in_the_search_for_aliases_leave_the_real_text_alone() {
    let cx = Context::new().with::<T>();
    for length in 0..32 {
        let label = "x".repeat(length);
        let text = format!(
            "#map = affine_map<(d0) -> (d0)>\nmodule {{\n  t.clip \"{label}\" 0x7F800000 {{order = #map}}\n}}\n"
        );
        let ir = Ir::parse(&cx, Source::new("in.mlir", text.clone())).unwrap();
        assert_eq!(ir.to_string(), text);
    }
}

#[test]
fn a_float_that_no_f64_holds_is_printed_in_hex() {
    assert_kept::<T>("0x7FFE8000000000000000 : f80");
    assert_kept::<T>("0x40000000000000000000000000000003 : f128");
    assert_kept::<T>("dense<0x3FFF8000000000000001> : tensor<f80>");
    assert_kept::<T>("1.500000e+00 : f128");
}
