//! Reductions, parts of vectors, and accesses to memory under a mask.

use ods_runtime::constraints::AnyFloat;

use crate::llvm::prelude::*;

functions! { fastmath_ops:
    [#[ods(traits(SameOperandsAndResultElementType))]] (input as "in": FloatVector) -> (Compatible) {
        VectorReduceFMax = "intr.vector.reduce.fmax"; VectorReduceFMaximum = "intr.vector.reduce.fmaximum";
        VectorReduceFMin = "intr.vector.reduce.fmin"; VectorReduceFMinimum = "intr.vector.reduce.fminimum";
    }
}

fastmath_ops! {
    [#[ods(traits(Pure, SameOperandsAndResultElementType))]]
    (start_value: AnyFloat, input: FloatVector) {} -> (Compatible) {
        VectorReduceFAdd = "intr.vector.reduce.fadd"; VectorReduceFMul = "intr.vector.reduce.fmul";
    }
}

ops! {
    [#[ods(traits(Pure, SameOperandsAndResultElementType))]] (input as "in": IntVector) {} -> (Compatible) {
        VectorReduceAdd = "intr.vector.reduce.add"; VectorReduceMul = "intr.vector.reduce.mul";
        VectorReduceAnd = "intr.vector.reduce.and"; VectorReduceOr = "intr.vector.reduce.or";
        VectorReduceXor = "intr.vector.reduce.xor";
        VectorReduceSMax = "intr.vector.reduce.smax"; VectorReduceSMin = "intr.vector.reduce.smin";
        VectorReduceUMax = "intr.vector.reduce.umax"; VectorReduceUMin = "intr.vector.reduce.umin";
    }

    [] () {} -> (Compatible) {
        VScale = "intr.vscale";
    }

    [
        #[ods(traits(Pure))]
        #[assembly_format("attr-dict `:` type($res)")]
    ] () {} -> (IntVector) {
        StepVector = "intr.stepvector";
    }

    [
        #[ods(traits(Pure))]
        #[assembly_format("$base `,` $n attr-dict `:` type($base) `,` type($n) `to` type($res)")]
    ] (base: AnySignlessInteger, n: AnySignlessInteger) {} -> (Compatible) {
        GetActiveLaneMask = "intr.get.active.lane.mask";
    }

    [
        #[ods(traits(Pure), verify)]
        #[assembly_format("$srcvec `[` $pos `]` attr-dict `:` type($res) `from` type($srcvec)")]
    ] (srcvec: Vector) {
        /// The first lane to take.
        #[attr(I64Attr)]
        pub pos: u64,
    } -> (Vector) {
        VectorExtract = "intr.vector.extract";
    }

    [
        #[ods(traits(Pure), same_types(dstvec, res), verify)]
        #[assembly_format("$srcvec `,` $dstvec `[` $pos `]` attr-dict `:` type($srcvec) `into` type($res)")]
    ] (dstvec: Vector, srcvec: Vector) {
        /// The first lane to replace.
        #[attr(I64Attr)]
        pub pos: u64,
    } -> (Vector) {
        VectorInsert = "intr.vector.insert";
    }

    [#[ods(traits(Pure), same_types(vec1, vec2), verify)]] (vec1: Vector, vec2: Vector) {} -> (Compatible) {
        VectorInterleave2 = "intr.vector.interleave2";
    }

    [#[ods(traits(Pure))]] (vec: Vector) {} -> (Compatible) {
        VectorDeinterleave2 = "intr.vector.deinterleave2";
    }
}

/// `part` is a vector that is taken from or put into the vector `whole`, by the act `moving`.
fn verify_part(op: OpRef<'_>, part: Value, whole: Value, moving: &str) -> Result<()> {
    let cx = op.context();
    let [part, whole] = [part, whole].map(|value| op.type_of(value));
    let is_small = |ty| {
        let bits = |lanes: Lanes| {
            lanes
                .count
                .saturating_mul(lanes.element.bit_width(cx).unwrap_or(0).into())
        };
        Lanes::of(cx, ty).is_some_and(|lanes| bits(lanes) <= 1 << 17)
    };
    require(
        op,
        is_small(part) && is_small(whole),
        "failed to verify that vectors are not bigger than 2^17 bits.",
    )?;
    require(
        op,
        is_scalable(cx, whole) || !is_scalable(cx, part),
        format_args!("failed to verify that it is not {moving} fixed-length vectors."),
    )
}

impl Verify for VectorExtract {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_part(*op, op.res(), op.srcvec(), "extracting scalable from")
    }
}

impl Verify for VectorInsert {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_part(*op, op.srcvec(), op.dstvec(), "inserting scalable into")
    }
}

impl Verify for VectorInterleave2 {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let [half, whole] =
            [op.vec1(), op.res()].map(|value| Lanes::of(op.context(), op.type_of(value)));
        let doubled = half.and_then(|half| {
            Some(Lanes {
                count: half.count.checked_mul(2)?,
                ..half
            })
        });
        let fits = whole.is_some() && whole == doubled;
        require(
            *op,
            fits,
            "failed to verify that result has twice as many elements as 'vec1'",
        )
    }
}

/// The accesses that say how their memory is aligned.
macro_rules! aligned_ops {
    ($($shared:tt $operands:tt {$($field:tt)*} -> $result:tt $ops:tt)*) => {
        ops! {$(
            $shared $operands {
                $($field)*
                /// The alignment in bytes.
                #[attr(I32Attr)]
                pub alignment: u32,
            } -> $result $ops
        )*}
    };
}

aligned_ops! {
    [#[assembly_format("operands attr-dict `:` functional-type(operands, results)")]]
    (data: PointerType, mask: Mask) {
        /// The lanes for where the mask is off.
        #[operand(Vector)]
        pub pass_thru: Option<Value>,
        /// Whether the memory is not worth caching.
        #[attr(UnitAttr)]
        pub nontemporal: bool,
    } -> (Vector) {
        MaskedLoad = "intr.masked.load";
    }

    [#[assembly_format("$value `,` $data `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($data))")]]
    (value: Vector, data: PointerType, mask: Mask) {} -> () {
        MaskedStore = "intr.masked.store";
    }

    [#[assembly_format("operands attr-dict `:` functional-type(operands, results)")]]
    (ptrs: PointerVector, mask: Mask) {
        /// The lanes for where the mask is off.
        #[operand(Vector)]
        pub pass_thru: Vec<Value>,
    } -> (Vector) {
        MaskedGather = "intr.masked.gather", verify;
    }

    [#[assembly_format("$value `,` $ptrs `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($ptrs)")]]
    (value: Vector, ptrs: PointerVector, mask: Mask) {} -> () {
        MaskedScatter = "intr.masked.scatter", verify;
    }
}

/// There is a pointer for each lane of `data`. The message counts the operands from 1.
fn verify_pointers(op: OpRef<'_>, pointers: Value, number: usize, data: Value) -> Result<()> {
    let cx = op.context();
    let [Some(pointers), Some(data)] =
        [pointers, data].map(|value| Lanes::of(cx, op.type_of(value)))
    else {
        return Ok(());
    };
    if pointers.has_length_of(data) {
        return Ok(());
    }
    let wanted = Lanes {
        element: pointers.element,
        ..data
    }
    .intern(cx);
    Err(op.error(format_args!(
        "expected operand #{number} type to be {}",
        quoted(cx, wanted)
    )))
}

impl Verify for MaskedGather {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_pointers(*op, op.ptrs(), 1, op.res())
    }
}

impl Verify for MaskedScatter {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_pointers(*op, op.ptrs(), 2, op.value())
    }
}

/// The accesses to consecutive elements, one for each lane whose mask is on.
macro_rules! packed_ops {
    ($($operands:tt -> $result:tt $ops:tt)*) => {
        ops! {$(
            [] $operands {
                /// A dictionary for each argument.
                #[attr(DictArrayAttr)]
                pub arg_attrs: Option<Vec<Attribute>>,
                /// A dictionary for each result.
                #[attr(DictArrayAttr)]
                pub res_attrs: Option<Vec<Attribute>>,
            } -> $result $ops
        )*}
    };
}

packed_ops! {
    (ptr: PointerType, mask: Mask, passthru: Vector) -> (Compatible) {
        MaskedExpandLoad = "intr.masked.expandload";
    }
    (value: Vector, ptr: PointerType, mask: Mask) -> () {
        MaskedCompressStore = "intr.masked.compressstore";
    }
}
