//! The `gpu` dialect: kernels, the ops that run in them, and the host's ops that launch them.
//!
//! ```
//! use ods_dialects::gpu::{Dimension, ThreadId};
//! use ods_runtime::prelude::*;
//!
//! let mut ir = Ir::new(&ods_dialects::full_context());
//! let end = At::End(ir.body());
//! ThreadId::build(Dimension::Y).upper_bound(32).insert(&mut ir, end)?;
//! assert!(ir.to_string().contains("%thread_id_y = gpu.thread_id  y upper_bound 32"));
//! # Ok::<(), Diagnostic>(())
//! ```

#[macro_use]
mod asynchronous;
#[macro_use]
mod enums;

mod attributions;
mod collective;
mod function;
mod host;
mod indices;
mod kernel_call;
mod launch;
mod mapping;
mod matrix;
mod module;
mod objects;
mod sparse_data;
mod sparse_products;
mod types;
mod warp;

pub use asynchronous::Asynchronous;
pub use collective::*;
pub use enums::*;
pub use function::*;
pub use host::*;
pub use indices::*;
pub use kernel_call::LaunchFunc;
pub use launch::*;
pub use mapping::*;
pub use matrix::*;
pub use module::*;
pub use objects::*;
pub use sparse_data::*;
pub use sparse_products::*;
pub use types::*;
pub use warp::*;

use ods_runtime::constraints::DenseI32ArrayAttr;
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, NamedAttribute, Result, VerifyAttributes};

use crate::support::require;

/// The name of the unit attribute that lets a module have [`LaunchFunc`] ops.
pub const CONTAINER_MODULE: &str = "gpu.container_module";

/// The name of the unit attribute that makes a function a kernel, which the host may launch.
pub const KERNEL: &str = "gpu.kernel";

dialect! {
    /// An op of the `gpu` dialect.
    #[ods(name = "gpu", verify_attributes, custom_syntax)]
    #[ods(types(AsyncToken, DnTensorHandle, MmaMatrix, SpGemmHandle, SpMatHandle))]
    #[ods(attrs(
        AddressSpaceAttr, AllReduceOperationAttr, BroadcastTypeAttr, DimensionAttr, MmaOperationAttr,
        PruneFlagAttr, ShuffleModeAttr, SpGemmStepAttr, TransposeModeAttr,
        BlockMapping, LaneMapping, LoopDimMapping, MappingMask, MemorySpaceMapping,
        ThreadMapping, WarpMapping, WarpgroupMapping,
        KernelMetadata, KernelTable, Object, SelectObject,
    ))]
    pub enum GpuDialect {
        AllReduce, Alloc, Barrier, Binary, BlockDim, BlockId, ClusterBlockId, ClusterDim,
        ClusterDimBlocks, ClusterId, Create2To4SpMat, CreateBsr, CreateCoo, CreateCooAos, CreateCsc,
        CreateCsr, CreateDnTensor, Dealloc, DestroyDnTensor, DestroySpMat, DynamicSharedMemory, Func,
        GlobalId, GridDim, HostRegister, HostUnregister, LaneId, Launch, LaunchFunc, Memcpy, Memset,
        Module, NumSubgroups, Printf, Return, Rotate, Sddmm, SddmmBufferSize, SetCsrPointers,
        SetDefaultDevice, Shuffle, SpGemmCopy, SpGemmCreateDescr, SpGemmDestroyDescr,
        SpGemmWorkEstimationOrCompute, SpMatGetSize, SpMm, SpMmBufferSize, SpMv, SpMvBufferSize,
        SubgroupBroadcast, SubgroupId, SubgroupMmaCompute, SubgroupMmaConstantMatrix,
        SubgroupMmaElementwise, SubgroupMmaExtractThreadLocal, SubgroupMmaInsertThreadLocal,
        SubgroupMmaLoadMatrix, SubgroupMmaStoreMatrix, SubgroupReduce, SubgroupSize, LaunchTerminator,
        ThreadId, Wait, WarpExecuteOnLane0, Yield,
    }
}

impl VerifyAttributes for GpuDialect {
    fn on_op(op: OpRef<'_>, attribute: NamedAttribute) -> Result<()> {
        let cx = op.context();
        match &*attribute.name.text(cx) {
            name @ ("gpu.known_block_size" | "gpu.known_grid_size" | "gpu.known_cluster_size") => {
                require(
                    op,
                    DenseI32ArrayAttr::matches(cx, attribute.value),
                    format_args!("{name} must be a dense i32 array"),
                )?;
                require(
                    op,
                    function::KnownSize::matches(cx, attribute.value),
                    format_args!("{name} must contain exactly 3 elements"),
                )
            }
            CONTAINER_MODULE if attribute.value == Attribute::UNIT => {
                kernel_call::verify_container(op)
            }
            _ => Ok(()),
        }
    }
}

/// Whether `op` has the unit attribute `name`. One of another kind means nothing.
fn is_marked(op: OpRef<'_>, name: &str) -> bool {
    op.attribute(name) == Some(Attribute::UNIT)
}
