//! Reading and writing a tensor at a list of coordinates.

use ods_runtime::Result;
use ods_runtime::constraints::{
    AnyRankedTensor, AnySignlessIntegerOrIndex, RankedTensorOf, UnitAttr,
};
use ods_runtime::prelude::*;

use super::reshaped;
use crate::shaped::{quoted, result_names, shape};

result_names!(Gather = "gather", Scatter = "scatter");

/// Collects the slices of a tensor that lie at some coordinates.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.gather", traits(Pure), verify, result_names)]
#[assembly_format(
    "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?
     attr-dict `:` functional-type(operands, results)"
)]
pub struct Gather {
    /// The tensor.
    #[operand(AnyRankedTensor)]
    pub source: Value,
    /// The coordinates, each along the last dimension.
    #[operand(RankedTensorOf<AnySignlessIntegerOrIndex>)]
    pub indices: Value,
    /// The dimensions of the source that a coordinate fixes.
    #[attr]
    pub gather_dims: Vec<i64>,
    /// Whether no coordinate repeats.
    #[attr(UnitAttr)]
    pub unique: bool,
    /// The slices.
    #[result(AnyRankedTensor)]
    pub result: Value,
}

impl Verify for Gather {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let coordinates = Coordinates {
            op: *op,
            whole: op.source(),
            indices: op.indices(),
            dimensions: &op.gather_dims(),
        };
        coordinates.verify("gather", "source")?;
        coordinates.verify_slices(op.result(), "result")
    }
}

/// Gives a tensor with the slices at some coordinates replaced.
#[derive(Op, Clone, Debug)]
#[ods(name = "tensor.scatter", traits(Pure), verify, result_names)]
#[assembly_format(
    "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?
     attr-dict `:` functional-type(operands, results)"
)]
pub struct Scatter {
    /// The new slices.
    #[operand(AnyRankedTensor)]
    pub source: Value,
    /// The tensor.
    #[operand(AnyRankedTensor)]
    pub dest: Value,
    /// The coordinates, each along the last dimension.
    #[operand(RankedTensorOf<AnySignlessIntegerOrIndex>)]
    pub indices: Value,
    /// The dimensions of the destination that a coordinate fixes.
    #[attr]
    pub scatter_dims: Vec<i64>,
    /// That no coordinate repeats. It must be set.
    #[attr(UnitAttr)]
    pub unique: bool,
    /// The changed tensor.
    #[result(AnyRankedTensor)]
    pub result: Value,
}

impl Verify for Scatter {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let coordinates = Coordinates {
            op: *op,
            whole: op.dest(),
            indices: op.indices(),
            dimensions: &op.scatter_dims(),
        };
        coordinates.verify("scatter", "dest")?;
        if !op.unique() {
            return Err(op.error("requires 'unique' attribute to be set"));
        }
        coordinates.verify_slices(op.source(), "source")
    }
}

/// `indices` into some `dimensions` of the tensor `whole`.
struct Coordinates<'a> {
    op: OpRef<'a>,
    whole: Value,
    indices: Value,
    dimensions: &'a [i64],
}

impl Coordinates<'_> {
    fn verify(&self, verb: &str, whole: &str) -> Result<()> {
        let Self { op, dimensions, .. } = *self;
        let rank = shape(op, self.whole).len();
        let fault = match dimensions
            .iter()
            .find(|dimension| !(0..rank as i64).contains(dimension))
        {
            _ if dimensions.is_empty() => "must be non-empty".into(),
            _ if dimensions.len() > rank => format!("overflow {whole} rank"),
            _ if shape(op, self.indices).last() != Some(&(dimensions.len() as i64)) => {
                "length must match the size of last dimension of indices".into()
            }
            Some(..0) => "value must be non-negative".into(),
            Some(_) => format!("value must be smaller than {whole} rank"),
            None if dimensions.is_sorted_by(|a, b| a < b) => return Ok(()),
            None => "values must be strictly increasing".into(),
        };
        Err(op.error(format_args!("{verb}_dims {fault}")))
    }

    /// `slices` has one slice for each coordinate, in which the fixed dimensions are 1 or are left out.
    fn verify_slices(&self, slices: Value, role: &str) -> Result<()> {
        let op = self.op;
        let with_fixed = |fixed: Option<i64>| {
            let batch = shape(op, self.indices)
                .split_last()
                .map_or(&[][..], |(_, batch)| batch);
            let slice =
                (0..)
                    .zip(shape(op, self.whole))
                    .filter_map(|(dimension, &size)| {
                        match self.dimensions.binary_search(&dimension) {
                            Ok(_) => fixed,
                            Err(_) => Some(size),
                        }
                    });
            reshaped(
                op.context(),
                op.type_of(self.whole),
                &batch.iter().copied().chain(slice).collect::<Vec<_>>(),
            )
        };
        let (full, reduced, found) = (with_fixed(Some(1)), with_fixed(None), op.type_of(slices));
        if found != full && found != reduced {
            let [full, reduced, found] = [full, reduced, found].map(|ty| quoted(op, ty));
            return Err(op.error(format_args!("{role} type mismatch: expected {full} or its rank-reduced variant {reduced} (got: {found})")));
        }
        Ok(())
    }
}
