//! Finding what a custom directive says about itself, whether in an `impl Directive`, in inherent
//! items or not at all.
//!
//! All three ways rest on one rule of Rust: an inherent item hides that of a trait, but only where
//! the bounds of its impl hold. Generated code names `Described<D, { Probe::<D>::IS_DIRECTIVE }>`.

use std::marker::PhantomData;

use crate::{Directive, OpRef, Tokens};

/// Gives these items to every type that has none of the same name.
pub trait Undeclared {
    const IS_DIRECTIVE: bool = false;
    const STARTS_WITH: Tokens = Tokens::UNKNOWN;

    #[inline]
    fn can_print(_op: OpRef<'_>) -> bool {
        true
    }
}

impl<T: ?Sized> Undeclared for T {}

pub struct Probe<D: ?Sized>(PhantomData<D>);

impl<D: Directive + ?Sized> Probe<D> {
    pub const IS_DIRECTIVE: bool = true;
    pub const STARTS_WITH: Tokens = <D as Directive>::STARTS_WITH;

    #[inline]
    pub fn can_print(op: OpRef<'_>) -> bool {
        <D as Directive>::can_print(op)
    }
}

/// The type that has the items of the directive `D`.
///
/// It cannot be `D` itself if that is a `Directive`, whose items would clash with those of `Undeclared`.
pub type Described<D, const IS_DIRECTIVE: bool> = <Probe<D> as Choose<IS_DIRECTIVE>>::Chosen;

pub trait Choose<const IS_DIRECTIVE: bool> {
    type Chosen: ?Sized;
}

impl<D: ?Sized> Choose<true> for Probe<D> {
    type Chosen = Self;
}

impl<D: ?Sized> Choose<false> for Probe<D> {
    type Chosen = D;
}
