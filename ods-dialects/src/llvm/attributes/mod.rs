//! The dialect's attributes.

mod aliasing;
mod checks;
mod constants;
mod data_layout;
mod debug_info;
mod dwarf;
mod expression;
mod flag_sets;
mod flags;
mod function;
mod loops;
mod module;

pub use aliasing::*;
pub use constants::*;
pub use debug_info::*;
pub use dwarf::*;
pub use expression::*;
pub use flag_sets::*;
pub use flags::*;
pub use function::*;
pub use loops::*;
pub use module::*;
