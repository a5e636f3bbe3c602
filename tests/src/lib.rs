//! Dialects that the tests share.

pub mod test_dialect;

/// Runs the examples in the manual as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    mod readme {}
    #[doc = include_str!("../../docs/builtin.md")]
    mod builtin {}
    #[doc = include_str!("../../docs/constraints.md")]
    mod constraints {}
    #[doc = include_str!("../../docs/dialects.md")]
    mod dialects {}
    #[doc = include_str!("../../docs/editing.md")]
    mod editing {}
    #[doc = include_str!("../../docs/hooks.md")]
    mod hooks {}
    #[doc = include_str!("../../docs/formats.md")]
    mod formats {}
    #[doc = include_str!("../../docs/round-trips.md")]
    mod round_trips {}
    #[doc = include_str!("../../docs/ods-opt.md")]
    mod ods_opt {}
    #[doc = include_str!("../../docs/types.md")]
    mod types {}
}
