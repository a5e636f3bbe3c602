//! Dense elements by their shape, and bounds on single integers.

use std::marker::PhantomData;

use super::{IntList, is_among, join};
use crate::constraints::{
    AnyAttr, AnyFloatElementsAttr, F32ElementsAttr, F64ElementsAttr, SignlessIntElementsAttr,
};
use crate::{AttrConstraint, Attribute, Context, Tokens};

/// A table of `Name<a list; constants>: Base = summary, test;`. Each has the syntax of its base.
macro_rules! families {
    (|$cx:ident, $attribute:ident| $(
        $(#[$doc:meta])*
        $Name:ident<$($L:ident)? $(; $($N:ident: $Int:ty),*)?>: $Base:ty = $summary:expr, $test:expr;
    )*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Name<$($L,)? $($(const $N: $Int,)*)?>(PhantomData<($($L,)?)>);

        impl<$($L: IntList,)? $($(const $N: $Int,)*)?> AttrConstraint for $Name<$($L,)? $($($N,)*)?> {
            const FIRST: Tokens = <$Base>::FIRST;

            fn summary() -> String {
                $summary
            }

            fn is_kind(cx: &Context, attribute: Attribute) -> bool {
                <$Base>::is_kind(cx, attribute)
            }

            fn matches($cx: &Context, $attribute: Attribute) -> bool {
                <$Base>::matches($cx, $attribute) && $test
            }
        }
    )*};
}

fn has_shape(cx: &Context, attribute: Attribute, shape: &[i64]) -> bool {
    attribute.ty(cx).and_then(|ty| ty.shape(cx)) == Some(shape)
}

fn of_shape(element: &str, shape: &[i64]) -> String {
    format!(
        "{element} elements attribute of shape [{}]",
        join(shape, ", ")
    )
}

fn nth(cx: &Context, attribute: Attribute, index: usize) -> Option<i64> {
    attribute.as_array(cx)?.get(index)?.as_i64(cx)
}

families! { |cx, attribute|
    /// Dense signless integers of `N` bits, in the shape `L`.
    RankedSignlessIntElementsAttr<L; N: u32>: SignlessIntElementsAttr<N> = of_shape(&format!("{N}-bit signless int"), L::VALUES), has_shape(cx, attribute, L::VALUES);
    /// Dense `f32`s in the shape `L`.
    RankedF32ElementsAttr<L>: AnyFloatElementsAttr = of_shape("32-bit float", L::VALUES),
        F32ElementsAttr::matches(cx, attribute) && has_shape(cx, attribute, L::VALUES);
    /// Dense `f64`s in the shape `L`.
    RankedF64ElementsAttr<L>: AnyFloatElementsAttr = of_shape("64-bit float", L::VALUES),
        F64ElementsAttr::matches(cx, attribute) && has_shape(cx, attribute, L::VALUES);

    /// A bound: an integer that is in `L`.
    IntIsOneOf<L>: AnyAttr = format!("whose value is one of {{{}}}", join(L::VALUES, ", ")), is_among(attribute.as_i64(cx), L::VALUES);
    /// A bound: an array whose element `I` is the integer `N`.
    IntArrayNthElemEq<; I: usize, N: i64>: AnyAttr = format!("whose {I}-th element must be {N}"), nth(cx, attribute, I) == Some(N);
    /// A bound: an array whose element `I` is an integer of at least `N`.
    IntArrayNthElemMinValue<; I: usize, N: i64>: AnyAttr = format!("whose {I}-th element must be at least {N}"),
        nth(cx, attribute, I).is_some_and(|value| value >= N);
    /// A bound: an array whose element `I` is an integer of at most `N`.
    IntArrayNthElemMaxValue<; I: usize, N: i64>: AnyAttr = format!("whose {I}-th element must be at most {N}"),
        nth(cx, attribute, I).is_some_and(|value| value <= N);
    /// A bound: an array whose element `I` is an integer from `MIN` to `MAX`.
    IntArrayNthElemInRange<; I: usize, MIN: i64, MAX: i64>: AnyAttr = format!("whose {I}-th element must be at least {MIN} and at most {MAX}"),
        nth(cx, attribute, I).is_some_and(|value| MIN <= value && value <= MAX);
}

/// Dense `i32`s in the shape `L`.
pub type RankedI32ElementsAttr<L> = RankedSignlessIntElementsAttr<L, 32>;
/// Dense `i64`s in the shape `L`.
pub type RankedI64ElementsAttr<L> = RankedSignlessIntElementsAttr<L, 64>;
