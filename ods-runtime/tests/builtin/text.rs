//! What each spelling prints as. The expected text is that of `mlir-opt` 22.

use ods_runtime::{Attribute, Context};

use crate::text_of;

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let cx = Context::new();
    for &(input, expected) in cases {
        for spelling in [input, expected] {
            assert_eq!(
                text_of(&cx, Attribute::parse(&cx, spelling).unwrap()),
                expected,
                "from {spelling}"
            );
        }
    }
}

#[test]
fn types() {
    check(&[
        ("si7", "si7"),
        ("i0064", "i64"),
        ("tuple<index, none, tuple<>>", "tuple<index, none, tuple<>>"),
        ("(i1) -> (i8)", "(i1) -> i8"),
        ("() -> (() -> i8)", "() -> (() -> i8)"),
        ("vector<3 x [4] x bf16>", "vector<3x[4]xbf16>"),
        ("tensor<0xf32>", "tensor<0xf32>"),
        (
            r#"tensor<? x 0 x 5 x complex<f16>, "enc">"#,
            r#"tensor<?x0x5xcomplex<f16>, "enc">"#,
        ),
        ("tensor<3xi8,>", "tensor<3xi8>"),
        ("tensor<*xvector<2xi1>>", "tensor<*xvector<2xi1>>"),
        ("memref<3xi8, affine_map<(a) -> (a)>, 0>", "memref<3xi8>"),
        (
            "memref<3x?xi8, strided<[?, -1], offset: 0>, 7>",
            "memref<3x?xi8, strided<[?, -1]>, 7>",
        ),
        ("memref<*xf64, 2 : i8>", "memref<*xf64, 2 : i8>"),
        ("!geo<point<3>>", "!geo.point<3>"),
        (r#"!geo<"a > b">"#, r#"!geo<"a > b">"#),
        ("!geo.map<(x) -> y>", "!geo.map<(x) -> y>"),
        ("!geo<a<b>c<d>>", "!geo.a<b>c<d>"),
    ]);
}

#[test]
fn numbers() {
    check(&[
        ("200 : i8", "-56 : i8"),
        ("200 : ui8", "200 : ui8"),
        ("-128 : si8", "-128 : si8"),
        ("0x7F : index", "127 : index"),
        ("1 : i1", "true"),
        ("1 : ui1", "1 : ui1"),
        ("0xFFFFFFFFFFFFFFFFFF : i72", "-1 : i72"),
        (
            "0xFFFFFFFFFFFFFFFFFF : ui72",
            "4722366482869645213695 : ui72",
        ),
        ("0.3", "3.000000e-01 : f64"),
        ("0.3 : f32", "3.000000e-01 : f32"),
        ("0.3 : f80", "0.299999999999999988898 : f80"),
        ("123456.789 : f32", "123456.789 : f32"),
        ("7654321.0", "0x415D32EC40000000 : f64"),
        ("0.000123456789", "1.23456789E-4 : f64"),
        ("1.0e39 : f32", "0x7F800000 : f32"),
        ("500.0 : f8E4M3FN", "0x7F : f8E4M3FN"),
        ("-0.0 : f8E5M2FNUZ", "0.000000e+00 : f8E5M2FNUZ"),
        ("9.0 : f4E2M1FN", "6.000000e+00 : f4E2M1FN"),
        ("5.0 : f8E8M0FNU", "4.000000e+00 : f8E8M0FNU"),
        (
            "[3, 3 : i8, 2.5, 0x7FF0000000000000 : f64]",
            "[3, 3 : i8, 2.500000e+00, 0x7FF0000000000000 : f64]",
        ),
    ]);
}

#[test]
fn containers() {
    check(&[
        (r#""tab\t\"q\" \\ \c3\a9""#, r#""tab\09\22q\22 \\ \C3\A9""#),
        (r#""s" : none"#, r#""s""#),
        (r#"@"a b"::@c"#, r#"@"a b"::@c"#),
        (
            r#"{z = unit, "a b" = [], Z = {}}"#,
            r#"{Z = {}, "a b" = [], z}"#,
        ),
        ("#geo.tag<1> : i8", "#geo.tag<1> : i8"),
        ("array<i1: true, false>", "array<i1: true, false>"),
        ("array<i128: -5>", "array<i128: -5>"),
        ("array<f32>", "array<f32>"),
        (
            r#"[distinct[9]<"x">, distinct[3]<>, distinct[9]<"x">]"#,
            r#"[distinct[0]<"x">, distinct[1]<>, distinct[0]<"x">]"#,
        ),
    ]);
}

#[test]
fn elements() {
    check(&[
        (
            "dense<[[4, 4], [4, 4]]> : tensor<2x2xi8>",
            "dense<4> : tensor<2x2xi8>",
        ),
        (
            "dense<[[1, 2, 3], [4, 5, 255]]> : vector<2x3xi8>",
            "dense<[[1, 2, 3], [4, 5, -1]]> : vector<2x3xi8>",
        ),
        (
            r#"dense<"0x05"> : tensor<3xi1>"#,
            "dense<[true, false, true]> : tensor<3xi1>",
        ),
        (
            r#"dense<"0x0000C03F"> : tensor<9xf32>"#,
            "dense<1.500000e+00> : tensor<9xf32>",
        ),
        (
            "dense<[(1, -1), (2, -2)]> : tensor<2xcomplex<i16>>",
            "dense<[(1,-1), (2,-2)]> : tensor<2xcomplex<i16>>",
        ),
        (
            "dense<[[], []]> : tensor<2x0xf32>",
            "dense<> : tensor<2x0xf32>",
        ),
        (
            r#"dense<["p", "q"]> : tensor<2x!geo.name>"#,
            r#"dense<["p", "q"]> : tensor<2x!geo.name>"#,
        ),
        (
            "sparse<[[0, 1], [2, 0]], [1.5, 2.5]> : tensor<3x2xf16>",
            "sparse<[[0, 1], [2, 0]], [1.500000e+00, 2.500000e+00]> : tensor<3x2xf16>",
        ),
        ("sparse<> : tensor<8xi8>", "sparse<> : tensor<8xi8>"),
    ]);
}

#[test]
fn affine() {
    check(&[
        (
            "affine_map<(a, b) -> (b + a, 3 + a + 4, a - a, 2 * a + a * 5)>",
            "affine_map<(d0, d1) -> (d0 + d1, d0 + 7, 0, d0 * 7)>",
        ),
        (
            "affine_map<(a)[n] -> (n * a * 3, a - a floordiv 8 * 8, a - (a floordiv n) * n)>",
            "affine_map<(d0)[s0] -> ((d0 * s0) * 3, d0 mod 8, d0 mod s0)>",
        ),
        (
            "affine_map<(a, b) -> ((a * 6 + b) floordiv 3, (a * 6 + b) mod 3, a mod 12 mod 4, a * 6 ceildiv 2)>",
            "affine_map<(d0, d1) -> (d0 * 2 + d1 floordiv 3, d1 mod 3, d0 mod 4, d0 * 3)>",
        ),
        (
            "affine_map<(a, b) -> (-7 floordiv 2, -7 ceildiv 2, -7 mod 2, 1 floordiv 0, a - (b + a * 2) * 3, -(a + b))>",
            "affine_map<(d0, d1) -> (-4, -3, 1, 1 floordiv 0, d0 - (d1 + d0 * 2) * 3, -(d0 + d1))>",
        ),
        (
            "affine_map<() -> (-9223372036854775807 - 1)>",
            "affine_map<() -> (-9223372036854775808)>",
        ),
        (
            "affine_set<(a)[n] : (a <= n, a == 4)>",
            "affine_set<(d0)[s0] : (-d0 + s0 >= 0, d0 - 4 == 0)>",
        ),
        ("affine_set<(a) : ()>", "affine_set<(d0) : (0 == 0)>"),
    ]);
}

#[test]
fn locations() {
    check(&[
        (r#"loc("f.c":4)"#, r#"loc("f.c":4:0)"#),
        (r#"loc("f.c":4:2 to 4:9)"#, r#"loc("f.c":4:2 to :9)"#),
        (
            r#"loc(callsite("g"("f.c":1:1) at unknown))"#,
            r#"loc(callsite("g"("f.c":1:1) at unknown))"#,
        ),
        (
            r#"loc(fused["a", unknown, fused["b", "a"]])"#,
            r#"loc(fused["a", "b"])"#,
        ),
        (r#"loc(fused["a", "a"])"#, r#"loc("a")"#),
        (r#"loc(fused<"why">[])"#, r#"loc(fused<"why">[unknown])"#),
    ]);
}
