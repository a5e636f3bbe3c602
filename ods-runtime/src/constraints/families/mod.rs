//! The constraints that ODS gives a list of numbers, and their siblings.
//!
//! They are in a module of their own so that `use constraints::*` brings none of their names, which
//! a program may have declared for itself.
//!
//! ```
//! use ods_runtime::constraints::families::{Ints, SignlessIntOfWidths};
//! use ods_runtime::TypeConstraint;
//!
//! assert_eq!(SignlessIntOfWidths::<Ints<8, 16>>::summary(), "8/16-bit signless integer");
//! ```

mod attributes;
mod types;

pub use attributes::*;
pub use types::*;

/// Numbers that a constraint takes as an argument. [`Ints`] gives up to eight.
pub trait IntList: 'static {
    /// The numbers.
    const VALUES: &'static [i64];
}

/// Stands for the arguments of [`Ints`] that are not given.
const END: i64 = i64::MAX;

/// ODS's `[8, 16, 32]` is `Ints<8, 16, 32>`. The list ends before any `i64::MAX`.
#[derive(Debug)]
pub struct Ints<
    const A: i64 = END,
    const B: i64 = END,
    const C: i64 = END,
    const D: i64 = END,
    const E: i64 = END,
    const F: i64 = END,
    const G: i64 = END,
    const H: i64 = END,
>;

#[rustfmt::skip]
impl<const A: i64, const B: i64, const C: i64, const D: i64, const E: i64, const F: i64, const G: i64, const H: i64>
    IntList for Ints<A, B, C, D, E, F, G, H>
{
    const VALUES: &'static [i64] = before_end(&[A, B, C, D, E, F, G, H]);
}

const fn before_end(values: &[i64]) -> &[i64] {
    let mut count = 0;
    while count < values.len() && values[count] != END {
        count += 1;
    }
    values.split_at(count).0
}

#[inline]
fn join(values: &[i64], separator: &str) -> String {
    let values: Vec<_> = values.iter().map(i64::to_string).collect();
    values.join(separator)
}

#[inline]
fn is_among(value: Option<i64>, values: &[i64]) -> bool {
    value.is_some_and(|value| values.contains(&value))
}
