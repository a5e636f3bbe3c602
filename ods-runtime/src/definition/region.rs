//! What an op accepts as a region.

use crate::{Ir, Region};

/// A set of regions, named in `#[region(...)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a region constraint",
    note = "use one from `ods_runtime::constraints`, or write `impl RegionConstraint for {Self}`"
)]
pub trait RegionConstraint: 'static {
    /// Completes "region #0 ('body') failed to verify constraint: ...".
    fn summary() -> String;

    /// Whether `region` is in the set.
    fn matches(ir: &Ir, region: Region) -> bool;
}

/// Any region.
#[derive(Debug)]
pub struct AnyRegion;

impl RegionConstraint for AnyRegion {
    fn summary() -> String {
        "any region".into()
    }

    fn matches(_: &Ir, _: Region) -> bool {
        true
    }
}

macro_rules! sized_regions {
    ($($Name:ident $bound:literal $comparison:tt;)*) => {$(
        #[doc = concat!("A region with ", $bound, "`N` blocks.")]
        #[derive(Debug)]
        pub struct $Name<const N: usize>;

        impl<const N: usize> RegionConstraint for $Name<N> {
            fn summary() -> String {
                format!("region with {}{N} blocks", $bound)
            }

            fn matches(ir: &Ir, region: Region) -> bool {
                ir.blocks(region).len() $comparison N
            }
        }
    )*};
}

sized_regions! {
    SizedRegion "" ==;
    MinSizedRegion "at least " >=;
    MaxSizedRegion "at most " <=;
}
