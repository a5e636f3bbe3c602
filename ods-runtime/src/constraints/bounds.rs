//! Bounds on integers and arrays, for [`ConfinedAttr`].

use super::{AllAttrOf, ConfinedAttr, attribute_table};
use crate::{Attribute, Context, DenseArray, Integer};

/// An integer too wide for `i128` counts as the nearest one, which keeps its order against bounds.
fn saturate(value: &Integer) -> i128 {
    value.to_i128().unwrap_or(if value.is_negative() {
        i128::MIN
    } else {
        i128::MAX
    })
}

fn value_is(cx: &Context, attribute: Attribute, test: impl FnOnce(i128) -> bool) -> bool {
    attribute.as_integer(cx).map(saturate).is_some_and(test)
}

/// As in MLIR, a value whose highest bit is set counts as negative, whatever its type says.
fn signed_value_is(cx: &Context, attribute: Attribute, test: impl FnOnce(i128) -> bool) -> bool {
    let width = attribute.ty(cx).and_then(|ty| ty.bit_width(cx));
    let fills_width =
        |value: &Integer| width.is_some_and(|width| width > 0 && value.bits() >= width.into());
    !attribute.as_integer(cx).is_some_and(fills_width) && value_is(cx, attribute, test)
}

fn count(cx: &Context, attribute: Attribute) -> Option<usize> {
    attribute
        .as_array(cx)
        .map(<[_]>::len)
        .or_else(|| attribute.as_dense_array(cx).map(DenseArray::len))
}

/// The elements of a dense array. Each is exact as one of the two numbers, and the other is 0.
fn elements(cx: &Context, attribute: Attribute) -> Option<impl Iterator<Item = (i128, f64)>> {
    let array = attribute.as_dense_array(cx)?;
    Some((0..array.len()).map(|index| {
        (
            array.integer(index).map_or(0, |value| saturate(&value)),
            array.float(index).unwrap_or(0.0),
        )
    }))
}

attribute_table! { |cx, attribute|
    /// An integer of at least `N`.
    IntMinValue<; N: i64> = format!("whose minimum value is {N}"), value_is(cx, attribute, |value| value >= N.into());
    /// An integer of at most `N`.
    IntMaxValue<; N: i64> = format!("whose maximum value is {N}"), value_is(cx, attribute, |value| value <= N.into());
    /// An integer other than `N`.
    IntNEQValue<; N: i64> = format!("whose value is not {N}"), value_is(cx, attribute, |value| value != N.into());
    /// An integer of at least 0.
    IntNonNegative = "whose value is non-negative", signed_value_is(cx, attribute, |value| value >= 0);
    /// An integer of at least 1.
    IntPositive = "whose value is positive", signed_value_is(cx, attribute, |value| value > 0);
    /// An integer with exactly one bit set.
    IntPowerOf2 = "whose value is a power of two > 0",
        attribute.as_u64(cx).map(u128::from).or_else(|| attribute.as_integer(cx)?.to_u128()).is_some_and(u128::is_power_of_two);

    /// An array, dense or not, of `N` elements.
    ArrayCount<; N: usize> = format!("with exactly {N} elements"), count(cx, attribute) == Some(N);
    /// An array, dense or not, of at least `N` elements.
    ArrayMinCount<; N: usize> = format!("with at least {N} elements"), count(cx, attribute) >= Some(N);
    /// An array, dense or not, of at most `N` elements.
    ArrayMaxCount<; N: usize> = format!("with at most {N} elements"), count(cx, attribute).is_some_and(|count| count <= N);

    /// A dense array with no negative element.
    DenseArrayNonNegative = "whose value is non-negative", elements(cx, attribute).is_some_and(|mut all| all.all(|value| value >= (0, 0.0)));
    /// A dense array of positive elements.
    DenseArrayStrictlyPositive = "whose value is positive", elements(cx, attribute).is_some_and(|mut all| all.all(|value| value > (0, 0.0)));
    /// A dense array whose elements never decrease.
    DenseArraySorted = "should be in non-decreasing order", elements(cx, attribute).is_some_and(Iterator::is_sorted);
    /// A dense array whose elements always increase.
    DenseArrayStrictlySorted = "should be in increasing order", elements(cx, attribute).is_some_and(|all| all.is_sorted_by(|a, b| a < b));
}

/// Both [`IntPositive`] and [`IntPowerOf2`].
pub type IntPositivePowerOf2 = AllAttrOf<(IntPositive, IntPowerOf2)>;
/// An `A` that is a positive power of two.
pub type IntValidAlignment<A> = ConfinedAttr<A, IntPositivePowerOf2>;
/// ODS's name for [`ArrayCount`] on a dense array.
pub type DenseArrayCount<const N: usize> = ArrayCount<N>;
/// ODS's name for [`ArrayMinCount`] on a dense array.
pub type DenseArrayMinCt<const N: usize> = ArrayMinCount<N>;
/// ODS's name for [`ArrayMaxCount`] on a dense array.
pub type DenseArrayMaxCt<const N: usize> = ArrayMaxCount<N>;
