//! The ops that are LLVM's instructions, constants and top-level entities.

mod aggregate;
mod arithmetic;
mod atomic;
mod branches;
mod calls;
mod casts;
mod compare;
mod constant;
mod dictionaries;
mod element_ptr;
mod exceptions;
mod memory;
mod switch;
mod symbols;
mod vector;

pub use aggregate::*;
pub use arithmetic::*;
pub use atomic::*;
pub use branches::*;
pub use calls::*;
pub use casts::*;
pub use compare::*;
pub use constant::*;
pub use element_ptr::*;
pub use exceptions::*;
pub use memory::*;
pub use switch::*;
pub use symbols::*;
pub use vector::*;
