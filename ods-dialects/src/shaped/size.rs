//! Arithmetic on sizes, strides and offsets, any of which may be unknown.

use ods_runtime::DYNAMIC;

pub(crate) fn add(a: i64, b: i64) -> i64 {
    if a == DYNAMIC || b == DYNAMIC {
        DYNAMIC
    } else {
        a.wrapping_add(b)
    }
}

/// Zero times an unknown is known.
pub(crate) fn multiply(a: i64, b: i64) -> i64 {
    match (a, b) {
        (0, _) | (_, 0) => 0,
        (DYNAMIC, _) | (_, DYNAMIC) => DYNAMIC,
        _ => a.wrapping_mul(b),
    }
}

/// Unknown if any of `sizes` is.
pub(crate) fn product(sizes: &[i64]) -> i64 {
    if sizes.contains(&DYNAMIC) {
        DYNAMIC
    } else {
        sizes.iter().copied().fold(1, multiply)
    }
}

/// Whether the two could be equal at run time.
pub(crate) fn agree(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}
