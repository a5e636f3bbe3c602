//! The ops that tell a thread where it is, and how many others there are.

use ods_runtime::constraints::{Index, IndexAttr};
use ods_runtime::prelude::*;

use super::{Dimension, DimensionAttr};

/// Ops that give an index. The head has their format, and any further fields in braces.
macro_rules! index_ops {
    ($format:literal $fields:tt $($(#[$($meta:tt)*])* $Op:ident = $name:literal;)*) => {$(
        index_ops! { @one $format $fields $Op [$(#[$($meta)*])* #[ods(name = $name)]] }
    )*};
    (@one $format:literal { $($field:tt)* } $Op:ident [$($meta:tt)*]) => {
        #[derive(Op, Clone, Debug)]
        $($meta)*
        #[ods(traits(Pure))]
        #[assembly_format($format)]
        pub struct $Op {
            $($field)*
            /// A promise that the count in question is at most this.
            #[attr(IndexAttr)]
            pub upper_bound: Option<i64>,
            /// The answer.
            #[result(Index)]
            pub result: Value,
        }
    };
}

/// Ops that ask about one axis, and name their result after the question: `%block_id_x`.
macro_rules! axis_ops {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {
        index_ops! {
            "$dimension (`upper_bound` $upper_bound^)? attr-dict" {
                /// The axis.
                #[attr(DimensionAttr)]
                pub dimension: Dimension,
            }
            $($(#[$doc])* #[ods(result_names)] $Op = $name;)*
        }

        $(impl ResultNames for $Op {
            fn result_names(op: View<'_, Self>, names: &mut Names) {
                let question = Self::NAME.trim_start_matches("gpu.");
                names.set(op.result(), format_args!("{question}_{}", op.dimension().name()));
            }
        })*
    };
}

axis_ops! {
    /// The thread's place in its block.
    ThreadId = "gpu.thread_id";
    /// The number of threads in a block.
    BlockDim = "gpu.block_dim";
    /// The block's place in the grid.
    BlockId = "gpu.block_id";
    /// The number of blocks in the grid.
    GridDim = "gpu.grid_dim";
    /// The thread's place among all of the grid's.
    GlobalId = "gpu.global_id";
    /// The block's place in its cluster.
    ClusterBlockId = "gpu.cluster_block_id";
    /// The number of blocks in a cluster.
    ClusterDimBlocks = "gpu.cluster_dim_blocks";
    /// The cluster's place in the grid.
    ClusterId = "gpu.cluster_id";
    /// The number of clusters in the grid.
    ClusterDim = "gpu.cluster_dim";
}

index_ops! {
    "(`upper_bound` $upper_bound^)? attr-dict" {}
    /// The thread's place in its subgroup.
    LaneId = "gpu.lane_id";
}

index_ops! {
    "(`upper_bound` $upper_bound^)? attr-dict `:` type($result)" {}
    /// The subgroup's place in its block.
    SubgroupId = "gpu.subgroup_id";
    /// The number of subgroups in a block.
    NumSubgroups = "gpu.num_subgroups";
    /// The number of threads in a subgroup.
    SubgroupSize = "gpu.subgroup_size";
}
