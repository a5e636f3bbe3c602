//! The enums, each with the attribute that holds it.

use ods_runtime::prelude::*;

/// Declares enums. The string after an enum's name is what MLIR's messages call it.
macro_rules! enums {
    ($($(#[$($meta:tt)*])* $Enum:ident = $display:literal $cases:tt)*) => {$(
        #[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        $(#[$($meta)*])*
        #[ods(display_name = $display)]
        pub enum $Enum $cases
    )*};
}

/// Declares enums with their attributes: the name, the format, the name in messages and the summary.
macro_rules! enum_attrs {
    ($(
        $(#[$doc:meta])* $Enum:ident = $display:literal $cases:tt
        $Attr:ident = $name:literal, $format:literal, $attr_display:literal, $summary:literal;
    )*) => {$(
        enums! { $(#[$doc])* $Enum = $display $cases }

        #[doc = concat!("`#", $name, "`, which holds a case of [`", stringify!($Enum), "`].")]
        #[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
        #[ods(name = $name, transparent, display_name = $attr_display, summary = $summary)]
        #[assembly_format($format)]
        pub struct $Attr {
            /// The case.
            #[param(type_name = $display)]
            pub value: $Enum,
        })*

        /// Whether `attribute` holds one of these enums.
        #[cfg(feature = "scf")]
        pub(super) fn is_enum(cx: &Context, attribute: Attribute) -> bool {
            $(attribute.is::<$Attr>(cx))||*
        }
    };
}

enum_attrs! {
    /// Which threads share a buffer.
    AddressSpace = "::mlir::gpu::AddressSpace" {
        /// All of the device's.
        Global = 1,
        /// Those of one block.
        Workgroup = 2,
        /// None: each has its own.
        Private = 3,
    }
    AddressSpaceAttr = "gpu.address_space", "`<` $value `>`", "GPU_AddressSpaceAttr", "GPU address space";

    /// An axis of a grid, a cluster or a block.
    Dimension = "::mlir::gpu::Dimension" {
        /// The first.
        X,
        /// The second.
        Y,
        /// The third.
        Z,
    }
    DimensionAttr = "gpu.dim", "$value", "GPU_DimensionAttr", "a dimension, either 'x', 'y', or 'z'";

    /// How the values of two threads become one.
    AllReduceOperation = "::mlir::gpu::AllReduceOperation" {
        /// The sum.
        Add,
        /// The product.
        Mul,
        /// The lesser, as unsigned.
        Minui,
        /// The lesser, as signed.
        Minsi,
        /// The lesser float, ignoring a NaN.
        Minnumf,
        /// The greater, as unsigned.
        Maxui,
        /// The greater, as signed.
        Maxsi,
        /// The greater float, ignoring a NaN.
        Maxnumf,
        /// Bitwise and.
        And,
        /// Bitwise or.
        Or,
        /// Bitwise exclusive or.
        Xor,
        /// The lesser float, or a NaN if either is one.
        Minimumf,
        /// The greater float, or a NaN if either is one.
        Maximumf,
    }
    AllReduceOperationAttr = "gpu.all_reduce_op", "$value", "GPU_AllReduceOperationAttr",
        "built-in reduction operations supported by gpu.allreduce.";

    /// Which lane a [`Shuffle`](super::Shuffle) reads from.
    ShuffleMode = "::mlir::gpu::ShuffleMode" {
        /// Its own number, exclusive-ored with the offset.
        Xor = 0,
        /// Its own number less the offset.
        Up = 2,
        /// Its own number plus the offset.
        Down = 1,
        /// The offset itself.
        Idx = 3,
    }
    ShuffleModeAttr = "gpu.shuffle_mode", "$value", "GPU_ShuffleModeAttr", "Indexing modes supported by gpu.shuffle.";

    /// Which lane a [`SubgroupBroadcast`](super::SubgroupBroadcast) reads from.
    BroadcastType = "::mlir::gpu::BroadcastType" {
        /// The lowest one that is running.
        FirstActiveLane,
        /// The one that an operand gives.
        SpecificLane,
    }
    BroadcastTypeAttr = "gpu.broadcast", "$value", "GPU_BroadcastTypeAttr", "a lane to broadcast from";

    /// What a [`SubgroupMmaElementwise`](super::SubgroupMmaElementwise) does to each element.
    MmaOperation = "::mlir::gpu::MMAElementwiseOp" {
        /// Adds floats.
        Addf,
        /// Multiplies floats.
        Mulf,
        /// Subtracts floats.
        Subf,
        /// Takes the greater float.
        Maxf,
        /// Takes the lesser float.
        Minf,
        /// Divides floats.
        Divf,
        /// Adds integers.
        Addi,
        /// Multiplies integers.
        Muli,
        /// Subtracts integers.
        Subi,
        /// Divides signed integers.
        Divs,
        /// Divides unsigned integers.
        Divu,
        /// Negates a float.
        Negatef,
        /// Negates a signed integer.
        Negates,
        /// Widens a float.
        Extf,
    }
    MmaOperationAttr = "gpu.mma_element_wise", "$value", "MMAElementWiseAttr", "elementwise operation to apply to mma matrix";

    /// How a dense matrix comes to have two zeros in every four elements.
    PruneFlag = "::mlir::gpu::Prune2To4SpMatFlag" {
        /// It has them already.
        #[ods(rename = "NONE")]
        None,
        /// Elements are set to zero.
        #[ods(rename = "PRUNE_ONLY")]
        PruneOnly,
        /// Elements are set to zero, and the outcome is checked.
        #[ods(rename = "PRUNE_AND_CHECK")]
        PruneAndCheck,
    }
    PruneFlagAttr = "gpu.prune_2to4_spmat_flag", "$value", "GPU_Prune2To4SpMatFlagAttr", "pruning strategy for 2:4 sparse matrix";

    /// How a matrix enters a sparse product.
    TransposeMode = "::mlir::gpu::TransposeMode" {
        /// As it is.
        #[ods(rename = "NON_TRANSPOSE")]
        NonTranspose,
        /// Transposed.
        #[ods(rename = "TRANSPOSE")]
        Transpose,
        /// Transposed, with each element conjugated.
        #[ods(rename = "CONJUGATE_TRANSPOSE")]
        ConjugateTranspose,
    }
    TransposeModeAttr = "gpu.mat_transpose_mode", "$value", "GPU_TransposeModeAttr",
        "transpose mode of sparse matrix supported by sparse tensor ops";

    /// A step of the product of two sparse matrices.
    SpGemmStep = "::mlir::gpu::SpGEMMWorkEstimationOrComputeKind" {
        /// Finds out how much memory the product needs.
        #[ods(rename = "WORK_ESTIMATION")]
        WorkEstimation,
        /// Multiplies.
        #[ods(rename = "COMPUTE")]
        Compute,
    }
    SpGemmStepAttr = "gpu.spgemm_work_estimation_or_compute_kind", "$value", "GPU_SpGEMMWorkEstimationOrComputeKindAttr",
        "choose whether spgemm_work_estimation_or_compute does work estimation or compute";
}

impl AddressSpace {
    /// The space of a memref, if it is given by this dialect's attribute.
    pub(super) fn of(cx: &Context, memref: Type) -> Option<Self> {
        let AddressSpaceAttr { value } = memref.memory_space(cx)?.cast(cx)?;
        Some(value)
    }
}
