//! The lanes of vectors.

use crate::llvm::prelude::*;

ops! {
    [
        #[ods(traits(Pure), type_of(res = lane(vector), summary = "result type matches vector element type"))]
        #[assembly_format("$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")]
    ] (vector: Vector, position: AnySignlessInteger) {} -> (Compatible) {
        /// One lane of a vector.
        ExtractElement = "extractelement";
    }

    [
        #[ods(traits(Pure), type_of(value = lane(vector), summary = "argument type matches vector element type"))]
        #[ods(same_types(res, vector))]
        #[assembly_format("$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)")]
    ] (vector: Vector, value: Primitive, position: AnySignlessInteger) {} -> (Vector) {
        /// A vector with one lane replaced.
        InsertElement = "insertelement";
    }

    [
        #[ods(traits(Pure), same_types(v1, v2), verify, infer_types)]
        #[assembly_format(
            "$v1 `,` $v2 $mask attr-dict `:` type($v1) custom<ShuffledType>(ref(type($v1)), type($res), ref($mask))"
        )]
    ] (v1: Vector, v2: Vector) {
        /// The source of each lane, counted through `v1` and then `v2`. For -1 it is poison.
        #[attr]
        pub mask: Vec<i32>,
    } -> (Vector) {
        /// Picks lanes from two vectors.
        ///
        /// ```mlir
        /// %low = llvm.shufflevector %a, %b [0, 4, 1, 5] : vector<4xf32>
        /// ```
        ShuffleVector = "shufflevector";
    }
}

fn lane(cx: &Context, vector: Type) -> Option<Type> {
    vector.element_type(cx)
}

fn shuffled_type(cx: &Context, source: Type, mask: &[i32]) -> Result<Type, &'static str> {
    let lanes = Lanes::of(cx, source).ok_or("expected an LLVM compatible vector type")?;
    if mask.is_empty() {
        return Err("expected a mask with at least one element");
    }
    Ok(Lanes {
        count: mask.len() as i64,
        ..lanes
    }
    .intern(cx))
}

impl InferTypes for ShuffleVector {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let shuffled = shuffled_type(op.context(), op.type_of(op.v1()), &op.mask());
        results.push(shuffled.map_err(|fault| op.error(fault))?);
        Ok(())
    }

    /// MLIR takes any vector as the result.
    fn are_compatible(_: &Context, _: &[Type], _: &[Type]) -> bool {
        true
    }
}

impl Verify for ShuffleVector {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let is_fixed = !is_scalable(op.context(), op.type_of(op.v1()));
        let is_splat = op.mask().iter().all(|&source| source == 0);
        require(
            *op,
            is_fixed || is_splat,
            "expected a splat operation for scalable vectors",
        )
    }
}

/// Has no text. It finds the type of the result from the mask.
struct ShuffledType;

impl Directive for ShuffledType {
    const STARTS_WITH: Tokens = Tokens::NONE.or_nothing();

    fn can_print(op: OpRef<'_>) -> bool {
        op.view::<ShuffleVector>().is_some_and(|op| {
            shuffled_type(op.context(), op.type_of(op.v1()), &op.mask()) == Ok(op.type_of(op.res()))
        })
    }
}

impl ParseCustom<Type, (Type, &[i32])> for ShuffledType {
    fn parse(parser: &mut AsmParser<'_>, (source, mask): (Type, &[i32])) -> Result<Type> {
        shuffled_type(parser.context(), source, mask).map_err(|fault| parser.error(fault))
    }
}

impl PrintCustom<(Type, Type, &[i32])> for ShuffledType {
    fn print(_: &mut AsmPrinter<'_>, _: (Type, Type, &[i32])) {}
}
