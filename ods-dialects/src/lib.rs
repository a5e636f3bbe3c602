//! MLIR's own dialects, each behind the feature of its name, and the parts that they share.
//!
//! ```
//! use ods_runtime::{Ir, Source};
//!
//! let text = "func.func @twice(%x: i32) -> i32 {
//!   %y = arith.addi %x, %x : i32
//!   return %y : i32
//! }";
//! let ir = Ir::parse(&ods_dialects::context(), Source::new("twice.mlir", text))?;
//! assert!(ir.to_string().contains("%0 = arith.addi %arg0, %arg0 : i32"));
//! # Ok::<(), ods_runtime::Diagnostic>(())
//! ```
//!
//! A dialect of your own can use [`directives`], [`function`], [`control_flow`], [`traits`] and
//! [`interfaces`], which need no feature.

pub mod control_flow;
pub mod directives;
pub mod function;
pub mod interfaces;
pub mod traits;

#[macro_use]
#[allow(unused, reason = "each dialect uses a part, and any may be left out")]
mod support;

#[cfg(feature = "arith")]
#[macro_use]
mod families;

#[cfg(any(
    feature = "bufferization",
    feature = "gpu",
    feature = "memref",
    feature = "tensor",
    feature = "vector"
))]
#[allow(unused, reason = "any of these dialects may be left out")]
mod shaped;

#[cfg(any(feature = "affine", feature = "linalg", feature = "scf"))]
#[allow(dead_code, reason = "any of these dialects may be left out")]
mod region_syntax;

#[cfg(any(feature = "affine", feature = "linalg"))]
#[allow(dead_code, reason = "either dialect may be left out")]
mod affine_expr;

#[cfg(feature = "affine")]
pub mod affine;
#[cfg(feature = "arith")]
pub mod arith;
#[cfg(feature = "bufferization")]
pub mod bufferization;
#[cfg(feature = "cf")]
pub mod cf;
#[cfg(feature = "complex")]
pub mod complex;
#[cfg(feature = "dlti")]
pub mod dlti;
#[cfg(feature = "func")]
pub mod func;
#[cfg(feature = "gpu")]
pub mod gpu;
#[cfg(feature = "index")]
pub mod index;
#[cfg(feature = "irdl")]
pub mod irdl;
#[cfg(feature = "linalg")]
pub mod linalg;
#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "math")]
pub mod math;
#[cfg(feature = "memref")]
pub mod memref;
#[cfg(feature = "scf")]
pub mod scf;
#[cfg(feature = "tensor")]
pub mod tensor;
#[cfg(feature = "ub")]
pub mod ub;
#[cfg(feature = "vector")]
pub mod vector;

use ods_runtime::Context;

/// A context with each dialect of the `default` feature that is on.
///
/// Turning on another feature never adds to it, so a program may register its own dialect of such
/// a name. [`full_context`] has them all.
pub fn context() -> Context {
    let cx = Context::new();
    #[cfg(feature = "arith")]
    let cx = cx.with::<arith::ArithDialect>();
    #[cfg(feature = "cf")]
    let cx = cx.with::<cf::CfDialect>();
    #[cfg(feature = "func")]
    let cx = cx.with::<func::FuncDialect>();
    #[cfg(feature = "index")]
    let cx = cx.with::<index::IndexDialect>();
    #[cfg(feature = "irdl")]
    let cx = cx.with::<irdl::IrdlDialect>();
    #[cfg(feature = "math")]
    let cx = cx.with::<math::MathDialect>();
    #[cfg(feature = "memref")]
    let cx = cx.with::<memref::MemRefDialect>();
    #[cfg(feature = "scf")]
    let cx = cx.with::<scf::ScfDialect>();
    #[cfg(feature = "tensor")]
    let cx = cx.with::<tensor::TensorDialect>();
    #[cfg(feature = "ub")]
    let cx = cx.with::<ub::UbDialect>();
    cx
}

/// A context with each dialect whose feature is on.
///
/// Those that [`context`] lacks are [replaceable](Context::with_replaceable): a dialect of the same
/// name that is registered or loaded later takes the place of ours.
#[allow(clippy::let_and_return, reason = "any dialect may be left out")]
pub fn full_context() -> Context {
    let cx = context();
    #[cfg(feature = "affine")]
    let cx = cx.with_replaceable::<affine::AffineDialect>();
    #[cfg(feature = "complex")]
    let cx = cx.with_replaceable::<complex::ComplexDialect>();
    #[cfg(feature = "dlti")]
    let cx = cx.with_replaceable::<dlti::DltiDialect>();
    #[cfg(feature = "gpu")]
    let cx = cx.with_replaceable::<gpu::GpuDialect>();
    #[cfg(feature = "bufferization")]
    let cx = cx.with_replaceable::<bufferization::BufferizationDialect>();
    #[cfg(feature = "vector")]
    let cx = cx.with_replaceable::<vector::VectorDialect>();
    #[cfg(feature = "linalg")]
    let cx = cx.with_replaceable::<linalg::LinalgDialect>();
    #[cfg(feature = "llvm")]
    let cx = cx.with_replaceable::<llvm::LlvmDialect>();
    cx
}
