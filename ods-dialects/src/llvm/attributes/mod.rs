//! The dialect's attributes.

mod aliasing;
mod checks;
mod constants;
mod data_layout;
mod debug_info;
mod dwarf;
mod expression;
mod flags;
mod function;
mod loops;
mod module;

pub use aliasing::*;
pub use constants::*;
pub use debug_info::*;
pub use dwarf::*;
pub use expression::*;
pub use flags::*;
pub use function::*;
pub use loops::*;
pub use module::*;
