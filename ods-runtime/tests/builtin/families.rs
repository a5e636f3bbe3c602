//! The constraints that take lists of numbers.

use ods_runtime::constraints::families::*;
use ods_runtime::constraints::{ConfinedAttr, F32, I8, I32Attr, I64ArrayAttr};
use ods_runtime::{AttrConstraint, Attribute, Context, Type, TypeConstraint};

#[test]
fn scalars() {
    table! { Type, TypeConstraint:
        AnyIntOfWidths<Ints<8, 16>> = "8/16-bit integer", ["si8", "i16"], ["i32", "f16"];
        SignlessIntOfWidths<Ints<1, 2, 3, 4, 5, 6, 7, 8>> = "1/2/3/4/5/6/7/8-bit signless integer", ["i1", "i8"], ["si8", "i9"];
        SignedIntOfWidths<Ints<8>> = "8-bit signed integer", ["si8"], ["i8"];
        UnsignedIntOfWidths<Ints<8>> = "8-bit unsigned integer", ["ui8"], ["si8"];
        FloatOfWidths<Ints<16, 32>> = "16/32-bit float", ["f16", "f32"], ["bf16", "f64", "i32"];
    }
}

#[test]
fn ranks() {
    table! { Type, TypeConstraint:
        VectorOfRanks<Ints<0, 2>> = " of ranks 0/2", ["vector<1x[2]xi8>"], ["vector<i8>", "tensor<1x2xi8>"];
        FixedVectorOfRank<Ints<0, 1>> = " of ranks 0/1", ["vector<i8>", "vector<2xi8>"], ["vector<[2]xi8>", "vector<1x1xi8>"];
        ScalableVectorOfRank<Ints<1>> = " of ranks 1", ["vector<[2]xi8>"], ["vector<2xi8>", "vector<1x[2]xi8>"];
        VectorOfRanksAndType<F32, Ints<1, 2>> = "vector of 32-bit float values of ranks 1/2", ["vector<[2]xf32>"], ["vector<2xi8>", "vector<f32>"];
        FixedVectorOfRankAndType<F32, Ints<1>> = "fixed-length vector of 32-bit float values of ranks 1", ["vector<2xf32>"], ["vector<[2]xf32>", "vector<2xi8>"];
        TensorRanksOf<F32, Ints<0, 2>> = "0D/2D tensor of 32-bit float values", ["tensor<f32>", "tensor<?x?xf32>"], ["tensor<*xf32>", "tensor<1xf32>", "tensor<i8>"];
        MemRefRanksOf<F32, Ints<1, 2>> = "1D/2D memref of 32-bit float values", ["memref<?xf32>"], ["memref<f32>", "tensor<1xf32>"];
    }
}

#[test]
fn lengths_and_shapes() {
    table! { Type, TypeConstraint:
        VectorOfLengths<Ints<1, 4>> = " of length 1/4", ["vector<1xi8>", "vector<2x[2]xi8>"], ["vector<i8>", "vector<2xi8>"];
        VectorOfMinLength<2> = " of at least length 2", ["vector<2xi8>"], ["vector<1xi8>"];
        VectorOfMaxLength<2> = " of at most length 2", ["vector<2xi8>"], ["vector<3xi8>", "vector<i8>"];
        FixedVectorOfLength<Ints<1>> = " of length 1", ["vector<i8>"], ["vector<[1]xi8>"];
        ScalableVectorOfLength<Ints<4>> = " of length 4", ["vector<2x[2]xi8>"], ["vector<4xi8>"];
        VectorOfLengthsAndType<F32, Ints<2, 4>> = "vector of 32-bit float values of length 2/4", ["vector<4xf32>"], ["vector<4xi8>"];
        VectorOfMinMaxLengthAndType<F32, 2, 3> = "vector of 32-bit float values of at least length 2 of at most length 3",
            ["vector<2xf32>", "vector<3xf32>"], ["vector<1xf32>", "vector<4xf32>", "vector<2xi8>"];
        FixedVectorOfLengthAndType<F32, Ints<2>> = "fixed-length vector of 32-bit float values of length 2", ["vector<2xf32>"], ["vector<[2]xf32>", "vector<2xi8>"];
        ScalableVectorOfLengthAndType<F32, Ints<2>> = "scalable vector of 32-bit float values of length 2", ["vector<[2]xf32>"], ["vector<2xf32>", "vector<[2]xi8>"];
        ScalableVectorOfRankAndLengthAndType<F32, Ints<1>, Ints<2>> = " of ranks 1scalable vector of 32-bit float values of length 2",
            ["vector<[2]xf32>"], ["vector<1x[2]xf32>"];
        ShapedTypeWithNthDimOfSize<Ints<2, 3>, -2> = " with dim -2 having a size of {2, 3}", ["tensor<3x9xi8>"], ["tensor<9x3xi8>", "tensor<3xi8>", "i8"];
        ShapedTypeWithNthDimOfSize<Ints<2>, 1> = " with dim 1 having a size of {2}", ["memref<9x2xi8>"], ["memref<2xi8>"];
        VectorWithTrailingDimScalableOf<F32> = "trailing scalable vector of 32-bit float values", ["vector<1x[2]xf32>"], ["vector<[1]x[2]xf32>", "vector<[1]x2xf32>", "vector<f32>"];
        VectorWithTrailingDimScalableOfSizeAndType<F32, Ints<2>> = "trailing scalable vector of 32-bit float values with dim -1 having a size of {2}",
            ["vector<[2]xf32>"], ["vector<[4]xf32>"];
        FixedVectorOfShapeAndType<F32, Ints<2, 3>> = "vector<2x3> of 32-bit float values", ["vector<2x3xf32>"], ["vector<2x[3]xf32>", "vector<6xf32>", "tensor<2x3xf32>"];
    }
    let cx = Context::new();
    assert_eq!(
        FixedVectorOfShapeAndType::<I8, Ints<2, 3>>::build(&cx),
        Some(Type::vector(&cx, &[2, 3], Type::I8))
    );
}

#[test]
fn attributes() {
    table! { Attribute, AttrConstraint:
        RankedI32ElementsAttr<Ints<2, 1>> = "32-bit signless int elements attribute of shape [2, 1]", ["dense<0> : tensor<2x1xi32>"], ["dense<0> : tensor<2xi32>", "dense<0> : tensor<2x1xi64>"];
        RankedI64ElementsAttr<Ints> = "64-bit signless int elements attribute of shape []", ["dense<0> : tensor<i64>"], ["dense<0> : tensor<1xi64>", "0"];
        RankedF32ElementsAttr<Ints<2>> = "32-bit float elements attribute of shape [2]", ["dense<0.0> : vector<2xf32>"], ["dense<0.0> : vector<2xf64>", "dense<0.0> : vector<3xf32>"];
        RankedF64ElementsAttr<Ints<2>> = "64-bit float elements attribute of shape [2]", ["dense<0.0> : vector<2xf64>"], ["dense<0.0> : vector<2xf32>"];
        ConfinedAttr<I32Attr, IntIsOneOf<Ints<-1, 4>>> = "32-bit signless integer attribute whose value is one of {-1, 4}", ["-1 : i32"], ["3 : i32", "4"];
        ConfinedAttr<I64ArrayAttr, IntArrayNthElemEq<1, 5>> = "64-bit integer array attribute whose 1-th element must be 5", ["[0, 5]"], ["[5]", "[5, 0]"];
        IntArrayNthElemMinValue<0, 2> = "whose 0-th element must be at least 2", ["[2]"], ["[1]", "[]"];
        IntArrayNthElemMaxValue<0, 2> = "whose 0-th element must be at most 2", ["[2]"], ["[3]", "[unit]"];
        IntArrayNthElemInRange<0, 2, 3> = "whose 0-th element must be at least 2 and at most 3", ["[2]", "[3]"], ["[1]", "[4]"];
    }
}
