//! The op traits that are about chosen operands and results.

use ods_runtime::constraints::{F32, I1};
use ods_runtime::prelude::*;
use ods_runtime::traits::predicates::*;

use crate::try_parse_in;

type Ends = (OperandAt<0>, OperandAt<1>, ResultAt<0>);

macro_rules! ops {
    ($($Op:ident = $name:literal: $Trait:ty;)*) => {
        $(
            #[derive(Op)]
            #[ods(name = $name, traits($Trait))]
            struct $Op {
                #[operand(rename = "firstOne")]
                first: Value,
                #[operand]
                rest: Vec<Value>,
                #[result]
                out: Value,
            }
        )*

        #[derive(Dialect)]
        #[ods(name = "p")]
        enum Predicates {
            $($Op($Op),)*
        }
    };
}

ops! {
    Elements = "p.elements": AllElementTypesMatch<Ends>;
    Shapes = "p.shapes": AllShapesMatch<Ends>;
    Ranks = "p.ranks": AllRanksMatch<Ends>;
    Counts = "p.counts": AllElementCountsMatch<Ends>;
    Kinds = "p.kinds": AllTypeIDsMatch<Ends>;
    Is = "p.is": TypeIs<OperandAt<1>, I1>;
    Holds = "p.holds": ElementTypeIs<ResultAt<0>, F32>;
    Floats = "p.floats": ResultsAreFloatLike;
    Broadcast = "p.broadcast": ResultsBroadcastableShape;
    Mistaken = "p.mistaken": TypeIs<ResultAt<1>, I1>;
}

/// "ok", or what follows the op's name in the message. The last of `types` is the result's.
fn verdict(op: &str, types: &str) -> String {
    let (inputs, output) = types.rsplit_once(", ").unwrap();
    let values: Vec<_> = (0..inputs.split(", ").count())
        .map(|index| format!("%v{index}"))
        .collect();
    let values = values.join(", ");
    let text = format!(
        "{values} = unrealized_conversion_cast to {inputs}\n\"p.{op}\"({values}) : ({inputs}) -> {output}"
    );
    match try_parse_in(&Context::new().with::<Predicates>(), &text) {
        Ok(_) => "ok".into(),
        Err(error) => error.message().replace(&format!("'p.{op}' op "), ""),
    }
}

#[test]
fn fields_are_alike() {
    for (op, aspect, alike, unlike) in [
        (
            "elements",
            "element type",
            "f32, tensor<*xf32>, vector<2xf32>",
            "f32, tensor<*xf16>, f32",
        ),
        (
            "shapes",
            "shape",
            "tensor<?xi1>, memref<?xf32>",
            "tensor<?xi1>, tensor<2xi1>",
        ),
        (
            "ranks",
            "rank",
            "tensor<?xi1>, vector<2xf32>",
            "tensor<i1>, tensor<*xi1>",
        ),
        (
            "counts",
            "element count",
            "tensor<2x3xi1>, vector<6xf32>",
            "tensor<2xi1>, tensor<2xi1>, tensor<3xi1>, tensor<2xi1>",
        ),
        ("kinds", "type IDs", "i1, ui8, i32", "f32, f64"),
    ] {
        assert_eq!(verdict(op, alike), "ok");
        assert_eq!(
            verdict(op, unlike),
            format!("failed to verify that all of {{firstOne, rest, out}} have same {aspect}")
        );
    }
}

#[test]
fn a_field_meets_a_constraint() {
    assert_eq!(verdict("is", "f32, f32"), "ok");
    assert_eq!(verdict("is", "f32, i1, i1, f32"), "ok");
    assert_eq!(
        verdict("is", "i1, i1, i8, i1"),
        "failed to verify that 'rest' is 1-bit signless integer"
    );
    assert_eq!(verdict("holds", "i1, tensor<*xf32>"), "ok");
    assert_eq!(
        verdict("holds", "i1, f32"),
        "failed to verify that 'out' is 32-bit float"
    );
    assert_eq!(verdict("floats", "i1, vector<2xf16>"), "ok");
    assert_eq!(
        verdict("floats", "f32, i1"),
        "requires a floating point type"
    );
}

#[test]
fn shapes_broadcast() {
    for (types, expected) in [
        (
            "tensor<4x1xi1>, tensor<?xi1>, tensor<*xi1>, tensor<9x4x7xi1>",
            "ok",
        ),
        (
            "tensor<2xi1>, vector<2xi1>",
            "cannot broadcast vector with tensor",
        ),
        (
            "tensor<2xi1>, tensor<3xi1>, tensor<*xi1>",
            "operands don't have broadcast-compatible shapes",
        ),
        (
            "tensor<4x1xi1>, tensor<?xi1>, tensor<3x2xi1>",
            "result type '3x2' not broadcast compatible with broadcasted operands's shapes '4x?'",
        ),
    ] {
        assert_eq!(verdict("broadcast", types), expected);
    }
}

#[test]
fn a_field_that_the_op_lacks_is_an_error() {
    assert_eq!(
        verdict("mistaken", "i1, i1"),
        "has a trait about the field Result(1), which it does not declare"
    );
}
