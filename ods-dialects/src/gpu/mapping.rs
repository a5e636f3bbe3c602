//! The attributes that spread the loops of `scf.forall` and `scf.parallel` over a device.

use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, Directive, Result};

use super::AddressSpace;

enums! {
    /// An axis of the processors: one of the device's three, or one of up to ten that are folded into a line.
    #[ods(width = 64)]
    #[allow(missing_docs, reason = "the cases only count")]
    MappingId = "::mlir::gpu::MappingId" {
        X,
        Y,
        Z,
        #[ods(rename = "linear_dim_0")] LinearDim0,
        #[ods(rename = "linear_dim_1")] LinearDim1,
        #[ods(rename = "linear_dim_2")] LinearDim2,
        #[ods(rename = "linear_dim_3")] LinearDim3,
        #[ods(rename = "linear_dim_4")] LinearDim4,
        #[ods(rename = "linear_dim_5")] LinearDim5,
        #[ods(rename = "linear_dim_6")] LinearDim6,
        #[ods(rename = "linear_dim_7")] LinearDim7,
        #[ods(rename = "linear_dim_8")] LinearDim8,
        #[ods(rename = "linear_dim_9")] LinearDim9,
    }

    /// What runs the iterations of one loop of an `scf.parallel`.
    #[ods(width = 64)]
    Processor = "::mlir::gpu::Processor" {
        /// The blocks along `x`.
        BlockX,
        /// The blocks along `y`.
        BlockY,
        /// The blocks along `z`.
        BlockZ,
        /// The threads along `x`.
        ThreadX,
        /// The threads along `y`.
        ThreadY,
        /// The threads along `z`.
        ThreadZ,
        /// One thread, in order.
        Sequential,
    }
}

macro_rules! axis_mappings {
    ($($Attr:ident = $name:literal, $field:ident, $display:literal;)*) => {$(
        #[doc = concat!("`#", $name, "<x>`: each ", stringify!($field), " along an axis runs one iteration.")]
        #[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
        #[ods(name = $name, display_name = $display)]
        #[assembly_format("`<` params `>`")]
        pub struct $Attr {
            /// The axis.
            #[param(type_name = "::mlir::gpu::MappingId")]
            pub $field: MappingId,
        }
    )*};
}

axis_mappings! {
    BlockMapping = "gpu.block", block, "GPUBlockMappingAttr";
    WarpgroupMapping = "gpu.warpgroup", warpgroup, "GPUWarpgroupMappingAttr";
    WarpMapping = "gpu.warp", warp, "GPUWarpMappingAttr";
    ThreadMapping = "gpu.thread", thread, "GPUThreadMappingAttr";
    LaneMapping = "gpu.lane", lane, "GPULaneMappingAttr";
}

/// `#gpu.mask<15>`: only some of the processors take part.
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(name = "gpu.mask")]
#[assembly_format("`<` custom<MaskBits>($mask) `>`")]
pub struct MappingMask {
    /// One bit for each processor.
    pub mask: u64,
}

/// 64 bits, which may be written as a negative number: `-1` has them all.
struct MaskBits;

impl Directive for MaskBits {
    const STARTS_WITH: Tokens = Tokens::NUMBER;
}

impl ParseCustom<u64> for MaskBits {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<u64> {
        let bits = if parser.at_literal("-") {
            parser.integer().map(i64::cast_unsigned)
        } else {
            parser.integer()
        };
        bits.map_err(|error| {
            error.followed_by(parser.error(
                "failed to parse GPUMappingMaskAttr parameter 'mask' which is to be a `uint64_t`",
            ))
        })
    }
}

impl PrintCustom<u64> for MaskBits {
    fn print(printer: &mut AsmPrinter<'_>, mask: u64) {
        write!(printer, "{mask}");
    }
}

/// `#gpu.memory_space<workgroup>`: where a loop's data is placed.
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(name = "gpu.memory_space", display_name = "GPUMemorySpaceMappingAttr")]
#[assembly_format("`<` params `>`")]
pub struct MemorySpaceMapping {
    /// The place.
    #[param(type_name = "::mlir::gpu::AddressSpace")]
    pub address_space: AddressSpace,
}

/// Whether `attribute` is one of this dialect's that `scf.forall` does not take.
///
/// It goes by the Rust types, since a program may have registered a `gpu` dialect of its own.
#[cfg(feature = "scf")]
pub(crate) fn is_unfit_for_forall(cx: &Context, attribute: Attribute) -> bool {
    super::enums::is_enum(cx, attribute)
        || attribute.is::<LoopDimMapping>(cx)
        || attribute.is::<super::KernelMetadata>(cx)
        || attribute.is::<super::KernelTable>(cx)
        || attribute.is::<super::Object>(cx)
        || attribute.is::<super::SelectObject>(cx)
}

/// `#gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>`: what runs one
/// loop of an `scf.parallel`.
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(name = "gpu.loop_dim_map", display_name = "ParallelLoopDimMappingAttr")]
#[assembly_format("`<` struct(params) `>`")]
pub struct LoopDimMapping {
    /// The kind of processor.
    #[param(type_name = "::mlir::gpu::Processor")]
    pub processor: Processor,
    /// An affine map from a processor's number to its iteration.
    #[param(BareMap, type_name = "AffineMap")]
    pub map: Attribute,
    /// An affine map from the number of iterations to that of processors.
    #[param(BareMap, type_name = "AffineMap")]
    pub bound: Attribute,
}

/// An affine map without `affine_map<...>` around it.
struct BareMap;

impl AttrConstraint for BareMap {
    const FIRST: Tokens = Tokens::literals(&["("]);

    fn summary() -> String {
        "affine map".into()
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        attribute.as_affine_map(cx).is_some()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute> {
        Ok(Attribute::affine_map(
            parser.context(),
            parser.affine_map()?,
        ))
    }

    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        if let Some(map) = attribute.as_affine_map(printer.context()) {
            printer.affine_map(map);
        }
    }
}
