//! Custom directives that the formats of any dialect can use.

mod index_list;

pub use index_list::{Delimiter, DynamicIndexList};
