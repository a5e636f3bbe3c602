//! The three transforms of Winograd's way to convolve with fewer multiplications.

use ods_runtime::constraints::{AnyType, TensorRankOf};
use ods_runtime::prelude::*;
use ods_runtime::traits::predicates::{AllElementTypesMatch, OperandAt};
use ods_runtime::{DYNAMIC, Result};

use super::structured::verify_destinations;
use crate::shaped::{shape, sizes_agree};

/// F(m, r), which makes tiles of m by m outputs with a filter of r by r.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(display_name = "mlir::linalg::WinogradConv2DFmr")]
pub enum WinogradFmr {
    /// F(2, 3)
    #[ods(rename = "F_2_3")]
    F2x3,
    /// F(4, 3)
    #[ods(rename = "F_4_3")]
    F4x3,
    /// F(2, 5)
    #[ods(rename = "F_2_5")]
    F2x5,
}

/// The lengths of the sides that a [`WinogradFmr`] stands for.
struct Sides {
    output: i64,
    filter: i64,
    /// Of a tile of the input, and of any transformed tile.
    tile: i64,
}

impl WinogradFmr {
    fn sides(self) -> Sides {
        let (output, filter) = match self {
            Self::F2x3 => (2, 3),
            Self::F4x3 => (4, 3),
            Self::F2x5 => (2, 5),
        };
        Sides {
            output,
            filter,
            tile: output + filter - 1,
        }
    }
}

/// Each op is `Struct = name, its format { its input: the rank of that => the rank of its output }`.
macro_rules! transforms {
    ($($(#[$doc:meta])* $Op:ident = $name:literal, $format:literal { $input:ident: $from:literal => $to:literal })*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(AllElementTypesMatch<(OperandAt<0>, OperandAt<1>)>), verify)]
        #[assembly_format($format)]
        pub struct $Op {
            /// What is transformed.
            #[operand(TensorRankOf<AnyType, $from>)]
            pub $input: Value,
            /// The initial value of the result.
            #[operand(TensorRankOf<AnyType, $to>)]
            pub output: Value,
            /// The sizes of the tiles and of the filter.
            #[attr]
            pub fmr: WinogradFmr,
            /// The transform.
            #[result(TensorRankOf<AnyType, $to>)]
            pub result: Value,
        }
    )*};
}

transforms! {
    /// Transforms an FHWC filter into an HWCF one with the sides of a tile.
    WinogradFilterTransform = "linalg.winograd_filter_transform",
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $filter `:` type($filter) `)` `outs` `(` $output `:` type($output) `)` `->` type($result)"
    { filter: 4 => 4 }

    /// Cuts an NHWC image into tiles and transforms each. The result's dimensions are the two of a
    /// tile, the two of the grid of tiles, the batch and the channel.
    WinogradInputTransform = "linalg.winograd_input_transform",
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` type($output) `)` `->` type($result)"
    { input: 4 => 6 }

    /// Transforms such tiles back, and joins them into an NHWF image.
    WinogradOutputTransform = "linalg.winograd_output_transform",
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $value `:` type($value) `)` `outs` `(` $output `:` type($output) `)` `->` type($result)"
    { value: 6 => 4 }
}

fn verify_output(op: OpRef<'_>, expected: &[i64]) -> Result<()> {
    if !sizes_agree(expected, shape(op, op.operands()[1])) {
        return Err(op.error("the output shape is not expected"));
    }
    verify_destinations(op, 1..2)
}

// Throughout, a side of 1 means that the dimension is not transformed.

impl Verify for WinogradFilterTransform {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let sides = op.fmr().sides();
        let filter = shape(*op, op.filter());
        let transformed = |side, noun| match side {
            1 => Ok(1),
            _ if side == sides.filter => Ok(sides.tile),
            _ => Err(op.error(format_args!("expect filter {noun} either equals to r or 1"))),
        };
        let height = transformed(filter[1], "height")?;
        let width = transformed(filter[2], "width")?;
        if height == 1 && width == 1 {
            return Err(op.error("expect either filter height or width equals to r"));
        }
        verify_output(*op, &[height, width, filter[3], filter[0]])
    }
}

impl Verify for WinogradInputTransform {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let sides = op.fmr().sides();
        let input = shape(*op, op.input());
        let output = shape(*op, op.output());
        let side_and_count = |length, side| match (length, side) {
            (DYNAMIC, _) => (sides.tile, DYNAMIC),
            (_, 1) => (1, length),
            _ => (sides.tile, (length - (sides.filter - 1)) / sides.output),
        };
        let (height, rows) = side_and_count(input[1], output[0]);
        let (width, columns) = side_and_count(input[2], output[1]);
        verify_output(*op, &[height, width, rows, columns, input[0], input[3]])
    }
}

impl Verify for WinogradOutputTransform {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let sides = op.fmr().sides();
        let value = shape(*op, op.value());
        let joined = |side, count: i64, noun| match (side, count) {
            (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
            (1, _) => Ok(count),
            _ if side == sides.tile => Ok(count.wrapping_mul(sides.output)),
            _ => Err(op.error(format_args!(
                "expect input {noun} equals to input tile size"
            ))),
        };
        let height = joined(value[0], value[2], "height")?;
        let width = joined(value[1], value[3], "width")?;
        verify_output(*op, &[value[4], height, width, value[5]])
    }
}
