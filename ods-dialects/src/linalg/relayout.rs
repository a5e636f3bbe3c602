//! Cutting a tensor into tiles that are stored together, and the way back.

use ods_runtime::constraints::{AnyRankedTensor, Index};
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Directive, Result};

use super::indexing::are_distinct_axes;
use crate::directives::DynamicIndexList;
use crate::shaped::{count_dynamic, element, quoted, result_names, shape, sizes_agree};
use crate::support::constant_integer;

/// Each op is `Struct = name, its format { the fields after its two tensors }`.
macro_rules! relayouts {
    ($($(#[$doc:meta])* $Op:ident = $name:literal, $format:literal { $($field:tt)* })*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(NoMemoryEffect), verify, result_names)]
        #[ods(type_of(result = dest, summary = "result type matches type of dest"))]
        #[assembly_format($format)]
        pub struct $Op {
            /// What is read.
            #[operand(AnyRankedTensor)]
            pub source: Value,
            /// Gives the result its shape.
            #[operand(AnyRankedTensor)]
            pub dest: Value,
            $($field)*
            /// For each outer dimension of the packed tensor, the plain one that it is. None is the identity.
            #[attr(optional, default = [])]
            pub outer_dims_perm: Vec<i64>,
            /// For each dimension of a tile, the plain one that it is cut from.
            #[attr]
            pub inner_dims_pos: Vec<i64>,
            /// The sizes of a tile that are not constants.
            #[operand(Index)]
            pub inner_tiles: Vec<Value>,
            /// The size of each dimension of a tile, or [`DYNAMIC`].
            #[attr]
            pub static_inner_tiles: Vec<i64>,
            /// The elements in their new places.
            #[result(AnyRankedTensor)]
            pub result: Value,
        }
    )*};
}

relayouts! {
    /// Cuts a plain tensor into tiles, whose dimensions come after all the others.
    ///
    /// ```mlir
    /// %tiles = linalg.pack %t inner_dims_pos = [0] inner_tiles = [4] into %empty
    ///     : tensor<8xf32> -> tensor<2x4xf32>
    /// ```
    Pack = "linalg.pack",
    "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)?
    (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` custom<TileSizes>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)" {
        /// Fills up the last tiles. Without it, the tiles must divide their dimensions.
        #[operand]
        pub padding_value: Option<Value>,
    }

    /// Joins the tiles of a packed tensor, and drops any padding.
    ///
    /// ```mlir
    /// %t = linalg.unpack %tiles inner_dims_pos = [0] inner_tiles = [4] into %empty
    ///     : tensor<2x4xf32> -> tensor<8xf32>
    /// ```
    Unpack = "linalg.unpack",
    "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos
    `inner_tiles` `=` custom<TileSizes>($inner_tiles, $static_inner_tiles)
    `into` $dest attr-dict `:` type($source) `->` type($dest)" {}
}

result_names!(Pack = "pack", Unpack = "unpack");

/// A [`DynamicIndexList`], which MLIR lets have values that no size uses.
struct TileSizes;

impl Directive for TileSizes {
    const STARTS_WITH: Tokens = Tokens::literals(&["["]);

    fn can_print(op: OpRef<'_>) -> bool {
        let of_pack =
            |op: View<'_, Pack>| op.inner_tiles().len() == count_dynamic(&op.static_inner_tiles());
        let of_unpack = |op: View<'_, Unpack>| {
            op.inner_tiles().len() == count_dynamic(&op.static_inner_tiles())
        };
        op.view::<Pack>().is_some_and(of_pack) || op.view::<Unpack>().is_some_and(of_unpack)
    }
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<i64>)> for TileSizes {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<i64>)> {
        DynamicIndexList::parse(parser, ())
    }
}

impl PrintCustom<(&[Value], &[i64])> for TileSizes {
    fn print(printer: &mut AsmPrinter<'_>, sizes: (&[Value], &[i64])) {
        DynamicIndexList::print(printer, sizes);
    }
}

/// How a packed tensor relates to a plain one.
struct Tiling<'a> {
    op: OpRef<'a>,
    plain: Value,
    packed: Value,
    permutation: &'a [i64],
    axes: &'a [i64],
    tiles: &'a [i64],
    dynamic_tiles: &'a [Value],
}

impl<'a> Tiling<'a> {
    fn new(op: OpRef<'a>, plain: Value, packed: Value, dynamic_tiles: &'a [Value]) -> Self {
        let array = |name| {
            op.attribute(name)
                .and_then(|array| array.as_i64_array(op.context()))
                .unwrap_or_default()
        };
        Self {
            op,
            plain,
            packed,
            permutation: array("outer_dims_perm"),
            axes: array("inner_dims_pos"),
            tiles: array("static_inner_tiles"),
            dynamic_tiles,
        }
    }

    /// The size of each dimension of a tile, where the attribute or a constant op gives it.
    fn known_tiles(&self) -> impl Iterator<Item = Option<i64>> {
        let mut values = self.dynamic_tiles.iter();
        self.tiles.iter().map(move |&tile| match tile {
            DYNAMIC => constant_integer(self.op.ir(), *values.next()?),
            _ => Some(tile),
        })
    }

    fn verify(&self) -> Result<()> {
        let op = self.op;
        let rank = shape(op, self.plain).len();
        let packed = shape(op, self.packed);
        let wanted = count_dynamic(self.tiles);
        if self.dynamic_tiles.len() < wanted {
            let found = self.dynamic_tiles.len();
            return Err(op.error(format_args!(
                "incorrect number of dynamic tile sizes, has {found}, expected {wanted}"
            )));
        }
        let fault = if self.known_tiles().any(|tile| tile == Some(0)) {
            "invalid zero tile factor".into()
        } else if !are_distinct_axes(rank, self.axes) {
            "invalid inner_dims_pos vector".into()
        } else if !are_distinct_axes(rank, self.permutation) {
            "invalid outer_dims_perm vector".into()
        } else if !self.permutation.is_empty() && self.permutation.len() != rank {
            "outer_dims_perm must be a permutation or empty".into()
        } else if self.tiles.len() > rank {
            "tiling factors must be less than or equal to the input rank for pack or output rank for unpack".into()
        } else if self.tiles.len() != self.axes.len() {
            "tiling factors must equal the number of dimensions to tile".into()
        } else if packed.len() != rank + self.tiles.len() {
            let wanted = rank + self.tiles.len();
            format!(
                "packed rank != (unpacked rank + num tiling factors), got {} != {wanted}",
                packed.len()
            )
        } else if packed[rank..] != *self.tiles {
            "mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type".into()
        } else {
            return self.verify_packed_shape();
        };
        Err(op.plain_error(fault))
    }

    fn verify_packed_shape(&self) -> Result<()> {
        let op = self.op;
        let mut outer = shape(op, self.plain).to_vec();
        for (&axis, &tile) in self.axes.iter().zip(self.tiles) {
            let size = &mut outer[axis as usize];
            *size = match (*size, tile) {
                (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
                (size, tile) => size.unsigned_abs().div_ceil(tile.unsigned_abs()) as i64,
            };
        }
        if !self.permutation.is_empty() {
            outer = self
                .permutation
                .iter()
                .map(|&axis| outer[axis as usize])
                .collect();
        }
        outer.extend(self.tiles);
        if sizes_agree(&outer, shape(op, self.packed)) {
            return Ok(());
        }
        let expected = Type::tensor(op.context(), &outer, element(op, self.plain));
        Err(op.plain_error(format_args!(
            "expected {} for the packed domain value, got {}",
            quoted(op, expected),
            quoted(op, op.type_of(self.packed))
        )))
    }

    /// Whether the sizes that are known show that some tile is not full.
    fn needs_padding(&self) -> bool {
        let plain = shape(self.op, self.plain);
        let packed = shape(self.op, self.packed);
        let mut counts = packed[..plain.len()].to_vec();
        for (&axis, &count) in self.permutation.iter().zip(packed) {
            counts[axis as usize] = count;
        }
        self.axes
            .iter()
            .zip(self.known_tiles())
            .any(|(&axis, tile)| {
                let size = plain[axis as usize];
                let divisor = tile.unwrap_or(counts[axis as usize]);
                size != DYNAMIC
                    && divisor != DYNAMIC
                    && size.checked_rem(divisor).unwrap_or(size) != 0
            })
    }
}

impl Verify for Pack {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let tiling = Tiling::new(*op, op.source(), op.dest(), op.inner_tiles());
        tiling.verify()?;
        let element = element(*op, op.source());
        match op.padding_value().map(|padding| op.type_of(padding)) {
            Some(padding) if padding != element => Err(op.error(format_args!(
                "expected padding_value has {} but got: {}",
                quoted(*op, element),
                quoted(*op, padding)
            ))),
            None if tiling.needs_padding() => Err(op.error(
                "invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set",
            )),
            _ => Ok(()),
        }
    }
}

impl Verify for Unpack {
    fn verify(op: View<'_, Self>) -> Result<()> {
        Tiling::new(*op, op.dest(), op.source(), op.inner_tiles()).verify()
    }
}
