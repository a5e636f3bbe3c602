//! Invalid types and attributes.

use crate::{op_with, parse};

/// The column counts from the attribute's first byte.
#[track_caller]
fn check(cases: &[(&str, u32, &str)]) {
    let before = op_with("^").find('^').unwrap() as u32;
    for &(input, column, message) in cases {
        let error = parse(op_with(input))
            .err()
            .unwrap_or_else(|| panic!("accepted {input}"));
        assert_eq!(
            (error.message(), error.location()),
            (message, Some(("in.mlir", 1, before + column))),
            "for {input}"
        );
    }
}

#[test]
fn messages_and_places_are_those_of_mlir_opt() {
    check(&[
        (
            "i16777216",
            1,
            "integer bitwidth is limited to 16777215 bits",
        ),
        ("complex<none>", 9, "invalid element type for complex"),
        (
            "vector<2x0xi8>",
            1,
            "vector types must have positive constant sizes but got 2, 0",
        ),
        ("tensor<3 i8>", 9, "expected 'x' in dimension list"),
        ("tensor<tuple<>>", 8, "invalid tensor element type"),
        (
            "memref<3xi8, strided<[1, 1]>>",
            1,
            "expected the number of strides to match the rank",
        ),
        (
            "memref<3xi8, 1, strided<[1]>>",
            29,
            "expected memory space to be last in memref type",
        ),
        ("memref<3xi8, 2.0>", 1, "unsupported memory space Attribute"),
        ("256 : i8", 1, "integer constant out of range for attribute"),
        (
            "128 : si8",
            1,
            "integer constant out of range for attribute",
        ),
        (
            "-1 : ui8",
            2,
            "negative integer literal not valid for unsigned integer type",
        ),
        (
            "4 : f16",
            1,
            "unexpected decimal integer literal for a floating point value",
        ),
        (
            "0x10000 : f16",
            1,
            "hexadecimal float constant out of range for type",
        ),
        (
            "1.5 : i8",
            9,
            "floating point value not valid for specified type",
        ),
        (r#""a\q""#, 3, "unknown escape in string literal"),
        ("{a, b, a}", 8, "duplicate key 'a' in dictionary attribute"),
        ("@a::7", 5, "expected nested symbol reference identifier"),
        ("#missing", 9, "undefined symbol alias id 'missing'"),
        (
            "#geo.a<(>",
            7,
            "unbalanced '(' character in pretty dialect name",
        ),
        (
            "#builtin.thing",
            10,
            "dialect 'builtin' provides no attribute parsing hook",
        ),
        (
            "dense<[1, [2]]> : tensor<2xi8>",
            14,
            "tensor literal is invalid; ranks are not consistent between elements",
        ),
        (
            "dense<[1, 2]> : tensor<3xi8>",
            1,
            "inferred shape of elements literal ([2]) does not match type ([3])",
        ),
        (
            "dense<1> : tensor<?xi8>",
            1,
            "elements literal type must have static shape",
        ),
        (
            r#"dense<"0x010203"> : tensor<2xi8>"#,
            1,
            "elements hex data size is invalid for provided type: 'tensor<2xi8>'",
        ),
        (
            r#"dense<"0x0x01"> : tensor<2xi8>"#,
            7,
            "expected string containing hex digits starting with `0x`",
        ),
        (
            "dense<7> : tensor<2xcomplex<i8>>",
            1,
            "parsed 1 elements, but type ('complex<i8>') expected 2 elements",
        ),
        (
            "sparse<[[2]], [1]> : tensor<2xi8>",
            1,
            "sparse index #0 is not contained within the value shape, with index=[2], and type='tensor<2xi8>'",
        ),
        (
            "array<i4: 1>",
            7,
            "element type bitwidth must be a multiple of 8",
        ),
        ("array<i8: 300>", 14, "integer constant out of range"),
        (
            "affine_map<(a, a) -> ()>",
            16,
            "redefinition of identifier 'a'",
        ),
        (
            "affine_map<(a, b) -> (a * b)>",
            25,
            "non-affine expression: at least one of the multiply operands has to be either a constant or symbolic",
        ),
        (
            "affine_map<(a) -> (4 mod a)>",
            22,
            "non-affine expression: right operand of mod has to be either a constant or symbolic",
        ),
        (
            "affine_set<(a) -> (a)>",
            12,
            "expected IntegerSet, but got AffineMap",
        ),
        (
            "[distinct[1]<1>, distinct[1]<2>]",
            18,
            "referenced attribute does not match previous definition: 1 : i64",
        ),
        (
            r#"loc(callsite("a" "b"))"#,
            17,
            "expected 'at' in callsite location",
        ),
    ]);
}

#[test]
fn what_mlir_opt_misreads_is_refused() {
    check(&[
        (
            "dense<(1, 2)> : tensor<2xi8>",
            1,
            "parsed complex elements, but type ('tensor<2xi8>') has none",
        ),
        (
            "dense<-1.0> : tensor<f8E8M0FNU>",
            8,
            "f8E8M0FNU elements cannot be negative",
        ),
        (
            "array<index: 1>",
            7,
            "expected integer or float type, got: 'index'",
        ),
    ]);
}
