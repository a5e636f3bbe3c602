//! The float codec against `rustc_apfloat`, a port of the library that MLIR uses.

use ods_runtime::{Attribute, Context, FloatKind, Type};
use proptest::prelude::*;
use rustc_apfloat::ieee::{
    BFloat, Double, Float8E4M3FN, Float8E5M2, Half, Quad, Single, X87DoubleExtended,
};
use rustc_apfloat::{Float, FloatConvert};

use crate::{seeded, text_of};

fn reference_text<F: Float>(value: F) -> String {
    let short = format!("{value:#0$.6}", 0);
    let long = value.to_string();
    if value.is_finite() && short.parse::<F>().is_ok_and(|read| read.bitwise_eq(value)) {
        short
    } else if value.is_finite() && long.contains('.') {
        long
    } else {
        format!("0x{:X}", value.to_bits())
    }
}

fn check_printing<F: Float>(cx: &Context, kind: FloatKind, bits: u128) {
    let value = F::from_bits(bits & (u128::MAX >> (128 - F::BITS)));
    let attribute = Attribute::float_from_bits(cx, Type::float(cx, kind), value.to_bits());
    assert_eq!(
        text_of(cx, attribute),
        format!("{} : {}", reference_text(value), kind.name())
    );
}

fn check_rounding<F: Float>(cx: &Context, kind: FloatKind, value: f64)
where
    Double: FloatConvert<F>,
{
    let bits = Double::from_bits(value.to_bits().into())
        .convert(&mut false)
        .value
        .to_bits();
    let ty = Type::float(cx, kind);
    assert_eq!(
        Attribute::float(cx, ty, value),
        Attribute::float_from_bits(cx, ty, bits),
        "{value} as {kind:?}"
    );
    check_printing::<F>(cx, kind, bits);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_bits_print_as_llvm_prints_them(bits: u128) {
        let cx = Context::new();
        check_printing::<Half>(&cx, FloatKind::F16, bits);
        check_printing::<BFloat>(&cx, FloatKind::BF16, bits);
        check_printing::<Single>(&cx, FloatKind::F32, bits);
        check_printing::<Double>(&cx, FloatKind::F64, bits);
    }

    #[test]
    fn decimals_round_and_print_as_in_llvm(digits: i64, cut in 0..19_u32, exponent in -50..30) {
        let cx = Context::new();
        let value = format!("{}e{exponent}", digits / 10_i64.pow(cut)).parse().unwrap();
        check_rounding::<Float8E5M2>(&cx, FloatKind::F8E5M2, value);
        check_rounding::<Float8E4M3FN>(&cx, FloatKind::F8E4M3FN, value);
        check_rounding::<Half>(&cx, FloatKind::F16, value);
        check_rounding::<BFloat>(&cx, FloatKind::BF16, value);
        check_rounding::<Single>(&cx, FloatKind::F32, value);
        check_rounding::<Double>(&cx, FloatKind::F64, value);
        check_rounding::<X87DoubleExtended>(&cx, FloatKind::F80, value);
        check_rounding::<Quad>(&cx, FloatKind::F128, value);
    }
}

#[test]
fn every_small_float_reads_back_and_rounds_to_even() {
    use FloatKind::*;
    let cx = Context::new();
    let largest_values = [
        (F4E2M1FN, 6.0),
        (F6E2M3FN, 7.5),
        (F6E3M2FN, 28.0),
        (F8E5M2, 57344.0),
        (F8E4M3, 240.0),
        (F8E4M3FN, 448.0),
        (F8E5M2FNUZ, 57344.0),
        (F8E4M3FNUZ, 240.0),
        (F8E4M3B11FNUZ, 30.0),
        (F8E3M4, 15.5),
        (F8E8M0FNU, 2_f64.powi(127)),
    ];
    for (kind, largest) in largest_values {
        let ty = Type::float(&cx, kind);
        let all: Vec<_> = (0..1 << kind.bit_width())
            .map(|bits| Attribute::float_from_bits(&cx, ty, bits))
            .collect();
        for &attribute in &all {
            assert_eq!(
                Attribute::parse(&cx, &text_of(&cx, attribute)).unwrap(),
                attribute
            );
        }
        let values = all.iter().map(|attribute| attribute.as_f64(&cx).unwrap());
        let rising: Vec<_> = values
            .take_while(|value| value.is_finite() && value.is_sign_positive())
            .collect();
        assert_eq!(rising.last(), Some(&largest), "{kind:?}");
        for (below, pair) in rising.windows(2).enumerate() {
            let middle = pair[0].midpoint(pair[1]);
            // With no fraction bits, each significand is the odd number 1.
            let even = if kind == F8E8M0FNU {
                below + 1
            } else {
                below.next_multiple_of(2)
            };
            let rounded = [middle.next_down(), middle, middle.next_up()]
                .map(|value| Attribute::float(&cx, ty, value));
            assert_eq!(
                rounded,
                [all[below], all[even], all[below + 1]],
                "{middle} as {kind:?}"
            );
        }
    }
}
