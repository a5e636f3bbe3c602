//! Reading and writing the lanes of a vector that a mask selects.

use ods_runtime::Result;
use ods_runtime::constraints::{
    AnyInteger, AnyMemRef, AnyRankedTensor, AnyType, AnyVectorOfNonZeroRank,
    FixedVectorOfNonZeroRankOf, I1, I64Attr, Index, IntValidAlignment, TensorOrMemRef,
    VectorOfNonZeroRankOf,
};
use ods_runtime::prelude::*;

use super::Maskable;
use super::access::verify_index_count;
use super::types::{AnyMask, mask_like};
use crate::shaped::{element, shape};
use crate::support::require;

type FixedMask = FixedVectorOfNonZeroRankOf<I1>;
type IndexVector = VectorOfNonZeroRankOf<(AnyInteger, Index)>;

/// The vector that is read or written, and what the op's messages call it.
type Data = (Value, &'static str);

/// Each line is `the load = name, the store = name: their masks, how a mask must fit the data;`.
macro_rules! masked_accesses {
    ($(
        $(#[$load_doc:meta])* $Load:ident = $load:literal,
        $(#[$store_doc:meta])* $Store:ident = $store:literal: $Mask:ident, $verify_mask:ident;
    )*) => {$(
        $(#[$load_doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $load, verify)]
        #[assembly_format(
            "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,` type($pass_thru) `into` type($result)"
        )]
        pub struct $Load {
            /// The buffer.
            #[operand(AnyMemRef)]
            pub base: Value,
            /// Where reading starts, with one for each dimension of the buffer.
            #[operand(Index)]
            pub indices: Vec<Value>,
            /// Which lanes are read.
            #[operand($Mask)]
            pub mask: Value,
            /// Gives the other lanes.
            #[operand(AnyVectorOfNonZeroRank)]
            pub pass_thru: Value,
            /// Of the first element's address, in bytes.
            #[attr(IntValidAlignment<I64Attr>)]
            pub alignment: Option<i64>,
            /// The vector.
            #[result(AnyVectorOfNonZeroRank)]
            pub result: Value,
        }

        impl Verify for $Load {
            fn verify(op: View<'_, Self>) -> Result<()> {
                let data = (op.result(), "result");
                verify_base(*op, op.base(), op.indices(), data)?;
                $verify_mask(*op, data, op.mask())?;
                verify_pass_thru(*op, op.pass_thru(), op.result())
            }
        }

        $(#[$store_doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $store, verify)]
        #[assembly_format(
            "$base `[` $indices `]` `,` $mask `,` $valueToStore attr-dict `:` type($base) `,` type($mask) `,` type($valueToStore)"
        )]
        pub struct $Store {
            /// The buffer.
            #[operand(AnyMemRef)]
            pub base: Value,
            /// Where writing starts, with one for each dimension of the buffer.
            #[operand(Index)]
            pub indices: Vec<Value>,
            /// Which lanes are written.
            #[operand($Mask)]
            pub mask: Value,
            /// The vector.
            #[operand(AnyVectorOfNonZeroRank, rename = "valueToStore")]
            pub value_to_store: Value,
            /// Of the first element's address, in bytes.
            #[attr(IntValidAlignment<I64Attr>)]
            pub alignment: Option<i64>,
        }

        impl Verify for $Store {
            fn verify(op: View<'_, Self>) -> Result<()> {
                let data = (op.value_to_store(), "valueToStore");
                verify_base(*op, op.base(), op.indices(), data)?;
                $verify_mask(*op, data, op.mask())
            }
        }
    )*};
}

masked_accesses! {
    /// Reads each selected lane from its own place in a buffer.
    MaskedLoad = "vector.maskedload",
    /// Writes each selected lane to its own place in a buffer.
    MaskedStore = "vector.maskedstore": AnyMask, verify_same_shape;

    /// Fills the selected lanes with consecutive elements of a buffer.
    ExpandLoad = "vector.expandload",
    /// Writes the selected lanes to consecutive elements of a buffer.
    CompressStore = "vector.compressstore": FixedMask, verify_same_first_size;
}

/// Reads each selected lane from a place that another vector gives.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.gather", interfaces(Maskable), verify)]
#[assembly_format(
    "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict
     `:` type($base) `,` type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)"
)]
pub struct Gather {
    /// A buffer or a ranked tensor.
    #[operand(TensorOrMemRef<AnyType>)]
    pub base: Value,
    /// The element that `indices` count from, with one for each dimension of the base.
    #[operand(Index)]
    pub offsets: Vec<Value>,
    /// How far from there each lane is.
    #[operand(IndexVector)]
    pub indices: Value,
    /// Which lanes are read.
    #[operand(AnyMask)]
    pub mask: Value,
    /// Gives the other lanes.
    #[operand(AnyVectorOfNonZeroRank)]
    pub pass_thru: Value,
    /// Of each element's address, in bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
    /// The vector.
    #[result(AnyVectorOfNonZeroRank)]
    pub result: Value,
}

impl Verify for Gather {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let data = (op.result(), "result");
        verify_base(*op, op.base(), op.offsets(), data)?;
        verify_indirect(*op, data, op.indices(), op.mask())?;
        verify_pass_thru(*op, op.pass_thru(), op.result())
    }
}

impl Maskable for Gather {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        mask_like(ir, self.indices)
    }
}

/// Writes each selected lane to a place that another vector gives.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.scatter", verify)]
#[assembly_format(
    "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $valueToStore attr-dict
     `:` type($base) `,` type($indices) `,` type($mask) `,` type($valueToStore) (`->` type($result)^)?"
)]
pub struct Scatter {
    /// A buffer or a ranked tensor.
    #[operand(TensorOrMemRef<AnyType>)]
    pub base: Value,
    /// The element that `indices` count from, with one for each dimension of the base.
    #[operand(Index)]
    pub offsets: Vec<Value>,
    /// How far from there each lane is.
    #[operand(IndexVector)]
    pub indices: Value,
    /// Which lanes are written.
    #[operand(AnyMask)]
    pub mask: Value,
    /// The vector.
    #[operand(AnyVectorOfNonZeroRank, rename = "valueToStore")]
    pub value_to_store: Value,
    /// Of each element's address, in bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
    /// The new tensor, if the base is one.
    #[result(AnyRankedTensor)]
    pub result: Option<Value>,
}

impl Verify for Scatter {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let data = (op.value_to_store(), "valueToStore");
        verify_base(*op, op.base(), op.offsets(), data)?;
        verify_indirect(*op, data, op.indices(), op.mask())
    }
}

fn verify_base(op: OpRef<'_>, base: Value, indices: &[Value], (data, role): Data) -> Result<()> {
    let is_ranked = op.type_of(base).shape(op.context()).is_some();
    require(
        op,
        is_ranked,
        "requires base to be a memref or ranked tensor type",
    )?;
    require(
        op,
        element(op, base) == element(op, data),
        format_args!("base and {role} element type should match"),
    )?;
    verify_index_count(op, base, indices)
}

fn verify_same_shape(op: OpRef<'_>, (data, role): Data, mask: Value) -> Result<()> {
    require(
        op,
        shape(op, data) == shape(op, mask),
        format_args!("expected {role} shape to match mask shape"),
    )
}

fn verify_same_first_size(op: OpRef<'_>, (data, role): Data, mask: Value) -> Result<()> {
    require(
        op,
        shape(op, data).first() == shape(op, mask).first(),
        format_args!("expected {role} dim to match mask dim"),
    )
}

fn verify_indirect(op: OpRef<'_>, (data, role): Data, indices: Value, mask: Value) -> Result<()> {
    for (other, name) in [(indices, "indices"), (mask, "mask")] {
        require(
            op,
            shape(op, data) == shape(op, other),
            format_args!("expected {role} dim to match {name} dim"),
        )?;
    }
    Ok(())
}

fn verify_pass_thru(op: OpRef<'_>, pass_thru: Value, result: Value) -> Result<()> {
    require(
        op,
        op.type_of(pass_thru) == op.type_of(result),
        "expected pass_thru of same type as result type",
    )
}
