//! Generated types and attributes.

use ods_runtime::{Attribute, Context, Integer, Signedness, Type};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::{op_with, parse, print, seeded, text_of};

fn list(item: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    vec(item, 0..4).prop_map(|items| items.join(", "))
}

fn types() -> impl Strategy<Value = String> {
    let scalar = || {
        prop_oneof![
            (0..200).prop_map(|width| format!("ui{width}")),
            select(&["i1", "index", "f32", "tf32"][..]).prop_map(String::from)
        ]
    };
    let shaped = (
        select(&["tensor", "memref"][..]),
        select(&["", "*x", "0x?x", "7x"][..]),
        scalar(),
    )
        .prop_map(|(name, shape, element)| format!("{name}<{shape}{element}>"));
    prop_oneof![scalar(), shaped, Just("!geo.box<[1], \">\">".to_owned())].prop_recursive(
        4,
        24,
        4,
        |inner| {
            prop_oneof![
                list(inner.clone()).prop_map(|types| format!("tuple<{types}>")),
                (list(inner.clone()), list(inner))
                    .prop_map(|(inputs, results)| format!("({inputs}) -> ({results})")),
            ]
        },
    )
}

fn attributes() -> impl Strategy<Value = String> {
    let escaped = |bytes: Vec<u8>| {
        bytes
            .iter()
            .map(|byte| format!("\\{byte:02x}"))
            .collect::<String>()
    };
    let leaf = prop_oneof![
        types(),
        any::<i128>().prop_map(|value| format!("{value} : i128")),
        any::<u64>().prop_map(|bits| format!("{bits:#x} : f64")),
        vec(any::<u8>(), 0..6).prop_map(move |bytes| format!("\"{}\"", escaped(bytes))),
        vec(any::<u8>(), 0..6).prop_map(move |bytes| format!("@\"{}\"", escaped(bytes))),
        vec(any::<bool>(), 0..120)
            .prop_map(|bits| format!("dense<{bits:?}> : tensor<{}xi1>", bits.len())),
        vec(-4..4, 0..120)
            .prop_map(|values| format!("dense<{values:?}> : tensor<{}xi3>", values.len())),
        (-3..3).prop_map(|offset| format!("affine_map<(a) -> (a + {offset})>")),
    ];
    leaf.prop_recursive(4, 24, 4, |inner| {
        prop_oneof![
            list(inner.clone()).prop_map(|elements| format!("[{elements}]")),
            (inner.clone(), inner.clone()).prop_map(|(b, a)| format!("{{b = {b}, a = {a}}}")),
            inner.prop_map(|metadata| format!("loc(fused<{metadata}>[\"f\":1:2])")),
        ]
    })
}

/// The text of an affine expression, and its value for `a = 37`, `b = -11` and `n = 5`.
fn affine_expressions() -> impl Strategy<Value = (String, i64)> {
    let names = select(&[("a", 37), ("b", -11), ("n", 5)][..])
        .prop_map(|(name, value)| (name.to_owned(), value));
    prop_oneof![
        names,
        (-8..8_i64).prop_map(|value| (value.to_string(), value))
    ]
    .prop_recursive(5, 32, 2, |inner| {
        (inner.clone(), inner, 1..7_i64, 0..6).prop_map(|((left, x), (right, y), c, operator)| {
            match operator {
                0 => (format!("({left} + {right})"), x + y),
                1 => (format!("({left} - {right})"), x - y),
                2 => (format!("({left} * {c})"), x * c),
                3 => (format!("({left} mod {c})"), x.rem_euclid(c)),
                4 => (format!("({left} floordiv {c})"), x.div_euclid(c)),
                _ => (format!("({left} ceildiv {c})"), -(-x).div_euclid(c)),
            }
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_type_reads_back_as_itself(text in types()) {
        let cx = Context::new();
        let ty = Type::parse(&cx, &text).unwrap();
        prop_assert_eq!(Type::parse(&cx, &format!("{:#}", ty.display(&cx))).unwrap(), ty);
    }

    #[test]
    fn an_attribute_reads_back_as_itself(text in attributes()) {
        let cx = Context::new();
        let attribute = Attribute::parse(&cx, &text).unwrap();
        prop_assert_eq!(Attribute::parse(&cx, &text_of(&cx, attribute)).unwrap(), attribute);
    }

    #[test]
    fn aliases_stand_for_what_they_replace(text in attributes()) {
        let ir = parse(op_with(&text)).unwrap();
        let again = parse(print(&ir, |_| {})).unwrap();
        prop_assert_eq!(print(&again, |options| options.local_scope = true), print(&ir, |options| options.local_scope = true));
    }

    #[test]
    fn damaged_text_is_read_or_refused_at_a_place(text in attributes(), start: Index, length in 1..4_usize) {
        let mut bytes = op_with(&text).into_bytes();
        let start = start.index(bytes.len() - length);
        bytes.drain(start..start + length);
        match parse(bytes) {
            Ok(ir) => prop_assert!(parse(print(&ir, |_| ())).is_ok()),
            Err(error) => prop_assert!(error.location().is_some()),
        }
    }

    #[test]
    fn simplification_keeps_the_value((text, value) in affine_expressions()) {
        let cx = Context::new();
        let simplified = text_of(&cx, Attribute::parse(&cx, &format!("affine_map<(a, b)[n] -> ({text})>")).unwrap());
        let results = simplified.split_once("->").unwrap().1.replace("d0", "37").replace("d1", "(-11)").replace("s0", "5");
        let folded = Attribute::parse(&cx, &format!("affine_map<() ->{results}")).unwrap();
        prop_assert_eq!(folded.as_affine_map(&cx).unwrap().results()[0].as_constant(&cx), Some(value));
    }

    #[test]
    fn an_integer_wraps_to_its_width(value: i128, width in 1..=128_u32) {
        let cx = Context::new();
        let wrapped = |signedness| Attribute::wide_integer(&cx, Type::integer(&cx, width, signedness), value.into());
        let high = value << (128 - width);
        let signed = Integer::from(high >> (128 - width));
        let unsigned = Integer::from(high as u128 >> (128 - width));
        prop_assert_eq!(wrapped(Signedness::Signless).as_integer(&cx), Some(&signed));
        prop_assert_eq!(wrapped(Signedness::Unsigned).as_integer(&cx), Some(&unsigned));
    }
}
