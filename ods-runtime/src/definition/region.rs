//! What an op accepts as a region.

use std::marker::PhantomData;

use crate::{Ir, Region};

/// A set of regions, named in `#[region(...)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a region constraint",
    note = "use one from `ods_runtime::constraints`, or a struct of your own with an `impl RegionConstraint`"
)]
pub trait RegionConstraint: 'static {
    /// Whether the region is a graph. [`GraphRegion`] says so.
    #[doc(hidden)]
    const IS_GRAPH: bool = false;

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

/// A region of `C` that is a graph: it has at most one block, in which a use may precede its definition.
///
/// The op's other regions keep their kind. The trait `HasOnlyGraphRegion` makes graphs of them all.
#[derive(Debug)]
pub struct GraphRegion<C = AnyRegion>(PhantomData<C>);

impl<C: RegionConstraint> RegionConstraint for GraphRegion<C> {
    const IS_GRAPH: bool = true;

    fn summary() -> String {
        C::summary()
    }

    fn matches(ir: &Ir, region: Region) -> bool {
        C::matches(ir, region)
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
