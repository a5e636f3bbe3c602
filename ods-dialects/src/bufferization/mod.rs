//! The `bufferization` dialect: the border between tensors and the buffers that hold them.

mod attributes;
mod buffers;
mod convert;
mod tensors;

pub use buffers::{Clone, Dealloc};
pub use convert::{MaterializeInDestination, ToBuffer, ToTensor};
pub use tensors::{AllocTensor, DeallocTensor};

dialect! {
    /// An op of the `bufferization` dialect.
    #[ods(name = "bufferization", verify_attributes)]
    pub enum BufferizationDialect {
        AllocTensor, Clone, Dealloc, DeallocTensor, MaterializeInDestination, ToBuffer, ToTensor,
    }
}
