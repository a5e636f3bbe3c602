//! The ops with which the host manages a device's memory, and waits for its work.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyMemRef, AnyType, AnyUnrankedMemRef, I32, Index, UnitAttr};
use ods_runtime::prelude::*;
use ods_runtime::traits::predicates::{AllElementTypesMatch, OperandAt};

use super::asynchronous::Async;
use super::{AsyncToken, Asynchronous};
use crate::shaped::{element, shapes_agree, symbol_count, verify_dynamic_sizes};
use crate::support::require;

async_op! {
    /// Joins some work into one token, or makes the host wait for it.
    #[ods(name = "gpu.wait")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) attr-dict")]
    Wait () {}
}

async_op! {
    /// Makes a buffer on the device.
    #[ods(name = "gpu.alloc", verify)]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies) (` ` `host_shared` $hostShared^)? ` `
        `(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)"
    )]
    Alloc () {
        /// The sizes that the type leaves open.
        #[operand(Index)]
        pub dynamic_sizes: Vec<Value>,
        /// The symbols of the type's layout.
        #[operand(Index)]
        pub symbol_operands: Vec<Value>,
        /// Whether the host can use the buffer too.
        #[attr(UnitAttr, rename = "hostShared")]
        pub host_shared: bool,
    } -> (
        /// The buffer.
        memref: AnyMemRef = "memref",
    )
}

impl Verify for Alloc {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_dynamic_sizes(*op, op.memref(), op.dynamic_sizes())?;
        require(
            *op,
            op.symbol_operands().len() == symbol_count(op.context(), op.type_of(op.memref())),
            "symbol operand count does not equal memref symbol count",
        )
    }
}

async_op! {
    /// Frees a buffer that [`Alloc`] made.
    #[ods(name = "gpu.dealloc")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) $memref attr-dict `:` type($memref)")]
    Dealloc (
        /// The buffer.
        memref: AnyMemRef,
    ) {}
}

async_op! {
    /// Copies one buffer to another, on the host or on the device.
    #[ods(name = "gpu.memcpy", verify)]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies) $dst `,` $src `:` type($dst) `,` type($src) attr-dict"
    )]
    Memcpy (
        /// What is written.
        dst: AnyMemRef,
        /// What is read.
        src: AnyMemRef,
    ) {}
}

impl Verify for Memcpy {
    fn verify(op: View<'_, Self>) -> Result<()> {
        require(
            *op,
            element(*op, op.src()) == element(*op, op.dst()),
            "arguments have incompatible element type",
        )?;
        require(
            *op,
            shapes_agree(op.context(), op.type_of(op.src()), op.type_of(op.dst())),
            "arguments have incompatible shape",
        )
    }
}

async_op! {
    /// Fills a buffer with one value.
    #[ods(name = "gpu.memset", traits(AllElementTypesMatch<(OperandAt<1>, OperandAt<2>)>))]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies) $dst `,` $value `:` type($dst) `,` type($value) attr-dict"
    )]
    Memset (
        /// The buffer.
        dst: AnyMemRef,
        /// The value.
        value: AnyType,
    ) {}
}

macro_rules! registrations {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name)]
        #[assembly_format("$value attr-dict `:` type($value)")]
        pub struct $Op {
            /// The host's buffer.
            #[operand(AnyUnrankedMemRef)]
            pub value: Value,
        }
    )*};
}

registrations! {
    /// Lets the device use a buffer of the host's.
    HostRegister = "gpu.host_register";
    /// Undoes a [`HostRegister`].
    HostUnregister = "gpu.host_unregister";
}

/// Chooses the device for the ops that follow.
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.set_default_device")]
#[assembly_format("attr-dict $dev_index")]
pub struct SetDefaultDevice {
    /// The device's number.
    #[operand(I32)]
    pub dev_index: Value,
}
