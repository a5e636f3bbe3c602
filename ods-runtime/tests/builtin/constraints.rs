//! Which types and attributes each constraint admits, and how it describes them.

use ods_runtime::constraints::*;
use ods_runtime::{
    AttrConstraint, Attribute, Context, DYNAMIC, Stores, StoresList, Type, TypeConstraint,
};

/// Each line has a constraint, its summary, what it admits and what it refuses.
macro_rules! table {
    ($Item:ident, $Constraint:ident: $($C:ty = $summary:literal, $admitted:expr, $refused:expr;)*) => {
        let cx = Context::new();
        let check = |matches: fn(&Context, $Item) -> bool, texts: &[&str], expected: bool, summary: &str| {
            for text in texts {
                assert_eq!(matches(&cx, $Item::parse(&cx, text).unwrap()), expected, "{summary}: {text}");
            }
        };
        $(
            assert_eq!(<$C as $Constraint>::summary(), $summary);
            check(<$C as $Constraint>::matches, &$admitted, true, $summary);
            check(<$C as $Constraint>::matches, &$refused, false, $summary);
        )*
    };
}

#[test]
fn types() {
    table! { Type, TypeConstraint:
        I<7> = "7-bit signless integer", ["i7"], ["si7", "i8", "index"];
        AnyI8 = "8-bit integer", ["i8", "ui8"], ["i16", "f8E5M2"];
        UI32 = "32-bit unsigned integer", ["ui32"], ["i32"];
        BF16 = "bfloat16 type", ["bf16"], ["f16"];
        AnyOf<(I32, Index)> = "32-bit signless integer or index", ["i32", "index"], ["i64"];
        AllOf<(AnyInteger, AnyI1)> = "integer and 1-bit integer", ["si1"], ["i2"];
        Complex<F32> = "complex type with 32-bit float elements", ["complex<f32>"], ["complex<f64>", "f32"];
        TupleOf<I1> = "tuple with any combination of 1-bit signless integer values", ["tuple<>", "tuple<i1>"], ["i1", "tuple<tuple<i1>>"];
        NestedTupleOf<I1> = "nested tuple with any combination of 1-bit signless integer values", ["tuple<tuple<i1>, i1>"], ["i1", "tuple<tuple<i2>>"];
        FloatLike = "floating-point-like", ["f16", "vector<2xf32>", "tensor<*xf64>"], ["memref<2xf32>", "i8"];
        TensorOf<(F32, F64)> = "tensor of 32-bit float or 64-bit float values", ["tensor<*xf32>", "tensor<f64>"], ["tensor<f16>", "f32"];
        TensorRankOf<AnyType, 2> = "2D tensor of any type values", ["tensor<?x1xi8>"], ["tensor<*xi8>", "memref<1x1xi8>"];
        AnyStaticShapeTensor = "statically shaped tensor of any type values", ["tensor<i8>"], ["tensor<?xi8>", "tensor<*xi8>"];
        AnyVectorOfNonZeroRank = "vector of any type values", ["vector<[2]xi8>"], ["vector<i8>"];
        AnyFixedVectorOfAnyRank = "fixed-length vector of any type values", ["vector<i8>"], ["vector<[2]xi8>"];
        VectorOfLengthAndType<F32, 4> = "vector of 32-bit float values of length 4", ["vector<2x2xf32>"], ["vector<3xf32>", "vector<4xi8>"];
        AnyStridedMemRef = "strided memref of any type values", ["memref<?x2xi8>"], ["memref<*xi8>", "memref<2x2xi8, affine_map<(i, j) -> (j, i)>>"];
    }
}

#[test]
fn attributes() {
    table! { Attribute, AttrConstraint:
        I32Attr = "32-bit signless integer attribute", ["1 : i32"], ["1", "1 : ui32", "1.0 : f32"];
        AnyI1Attr = "1-bit integer attribute", ["true", "1 : ui1"], ["1 : i2"];
        F64Attr = "64-bit float attribute", ["1.0"], ["1.0 : f32", "1"];
        FlatSymbolRefAttr = "flat symbol reference attribute", ["@a"], ["@a::@b", "\"a\""];
        TypeAttrOf<AnyFloat> = "type attribute of floating-point", ["f32"], ["i32", "1.0"];
        I32ElementsAttr = "32-bit signless integer elements attribute", ["dense<1> : tensor<2xi32>"], ["dense<1> : tensor<2xsi32>"];
        F64ElementsAttr = "64-bit float elements attribute", ["dense<1.0> : vector<2xf64>"], ["dense<1.0> : vector<2xf32>"];
        StrArrayAttr = "string array attribute", ["[]", "[\"a\"]"], ["[1]", "\"a\""];
        DenseI64ArrayAttr = "i64 dense array attribute", ["array<i64>"], ["array<i32: 1>", "[1]"];
        AnyAttrOf<(BoolAttr, StrAttr)> = "bool attribute or string attribute", ["false", "\"a\""], ["0"];
        ConfinedAttr<I8Attr, (IntMinValue<-1>, IntMaxValue<3>)> = "8-bit signless integer attribute whose minimum value is -1 whose maximum value is 3",
            ["-1 : i8", "3 : i8"], ["-2 : i8", "4 : i8", "0"];
        IntValidAlignment<I64Attr> = "64-bit signless integer attribute whose value is positive and whose value is a power of two > 0",
            ["1", "64"], ["0", "3", "-9223372036854775808"];
        ConfinedAttr<ArrayAttr, ArrayMinCount<1>> = "array attribute with at least 1 elements", ["[unit]"], ["[]"];
        DenseArrayStrictlySorted = "should be in increasing order", ["array<i8: -1, 0>", "array<f32: 0.5, 1.0>"], ["array<i8: 1, 1>"];
        DenseArrayNonNegative = "whose value is non-negative", ["array<i64: 0>"], ["array<i64: 1, -1>", "array<f64: -0.5>"];
    }
}

#[test]
fn stored_values_meet_their_constraint_and_load_unchanged() {
    fn check<C: Stores<T>, T: PartialEq + std::fmt::Debug>(value: T, text: &str) {
        let cx = Context::new();
        let attribute = C::store(&cx, &value);
        assert_eq!(attribute.display(&cx).to_string(), text);
        assert!(C::matches(&cx, attribute));
        assert_eq!(C::load(&cx, attribute), Some(value));
    }
    check::<I8Attr, _>(255_u8, "-1 : i8");
    check::<I64Attr, _>(u64::MAX, "-1 : i64");
    check::<UI64Attr, _>(u64::MAX, "18446744073709551615 : ui64");
    check::<SI16Attr, _>(i16::MIN, "-32768 : si16");
    check::<SI1Attr, _>(true, "-1 : si1");
    check::<F32Attr, _>(0.5_f32, "5.000000e-01 : f32");
    check::<FlatSymbolRefAttr, _>(String::from("a b"), "@\"a b\"");
    check::<ConfinedAttr<IndexAttr, IntPositive>, _>(2_i64, "2 : index");

    let (cx, groups) = (Context::new(), [vec![0, 1], vec![]]);
    let attribute = <IndexListArrayAttr as StoresList<Vec<i64>>>::store(&cx, &groups);
    assert_eq!(attribute.display(&cx).to_string(), "[[0, 1], []]");
    assert_eq!(
        <IndexListArrayAttr as StoresList<Vec<i64>>>::load(&cx, attribute).unwrap()[..],
        groups
    );
}

#[test]
fn only_constraints_with_one_member_are_buildable() {
    let cx = Context::new();
    assert_eq!(
        Complex::<F16>::build(&cx),
        Some(Type::complex(&cx, Type::F16))
    );
    assert_eq!(Complex::<AnyFloat>::build(&cx), None);
    const {
        assert!(
            I1::BUILDABLE
                && Complex::<F16>::BUILDABLE
                && !AnyI1::BUILDABLE
                && !Complex::<AnyFloat>::BUILDABLE
        )
    };
}

#[test]
fn strides_follow_from_each_kind_of_layout() {
    let cx = Context::new();
    let strides = |text| Type::parse(&cx, text).unwrap().strides_and_offset(&cx);
    assert_eq!(strides("memref<2x?x3xi8>"), Some((vec![DYNAMIC, 3, 1], 0)));
    assert_eq!(
        strides("memref<2xi8, strided<[-2], offset: ?>>"),
        Some((vec![-2], DYNAMIC))
    );
    assert_eq!(
        strides("memref<2x2xi8, affine_map<(i, j)[s] -> ((i + 1) * 4 + j * s)>>"),
        Some((vec![4, DYNAMIC], 4))
    );
    assert_eq!(
        strides("memref<4xi8, affine_map<(i) -> (i floordiv 2)>>"),
        None
    );
}
