//! Custom directives that the formats of any dialect can use.

mod dimension_list;
mod index_list;

pub use dimension_list::DimensionList;
pub use index_list::{Delimiter, DynamicIndexList};
