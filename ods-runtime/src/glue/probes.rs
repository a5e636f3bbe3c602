//! What a user's type implements, as constants, so that a derive can word the error itself.
//!
//! An inherent item hides that of a trait, but only where the bounds of its impl hold. So
//! `Is::<T>::PARAMETER` is the inherent `true` for a `Parameter`, and else the trait's `false`.

use std::marker::PhantomData;

use super::native::Constrains;
use crate::definition::{Flags, OpSpec, ParametricSpec, RustType};
use crate::{
    AttrConstraint, AttrDef, Context, DefaultConstraint, DialectDef, EnumDef, OpDef, OpRef,
    OpTrait, Parameter, RegionConstraint, Stores, StoresList, TypeConstraint, TypeDef, interfaces,
};

/// The subject of a question: a type `T`, or a constraint `T` with the type `U` of its field.
pub struct Is<T: ?Sized, U: ?Sized = ()>(PhantomData<T>, PhantomData<U>);

/// Each row is `NAME: Type = answer otherwise, for [generics] (subject) => answer`.
macro_rules! questions {
    ($($NAME:ident: $Answer:ty = $otherwise:expr, for [$($generics:tt)*] ($($subject:ty),*) => $answer:expr;)*) => {
        /// The answers for a type that does not meet a question's bounds.
        pub trait Otherwise<T: ?Sized> {
            $(const $NAME: $Answer = $otherwise;)*
        }

        $(impl<$($generics)*> Is<$($subject),*> {
            pub const $NAME: $Answer = $answer;
        })*
    };
}

impl<T: ?Sized, U: ?Sized> Otherwise<T> for Is<T, U> {}

questions! {
    SAME: bool = false, for [T: ?Sized] (T, T) => true;
    TYPE_CONSTRAINT: bool = false, for [T: TypeConstraint] (T) => true;
    ATTR_CONSTRAINT: bool = false, for [T: AttrConstraint] (T) => true;
    REGION_CONSTRAINT: bool = false, for [T: RegionConstraint] (T) => true;
    UNIT: bool = false, for [T: AttrConstraint] (T) => T::UNIT;
    CLONE: bool = false, for [T: Clone] (T) => true;
    PARAMETER: bool = false, for [T: Parameter] (T) => true;
    ENUM: bool = false, for [T: EnumDef] (T) => true;
    FLAG: bool = false, for [T: EnumDef] (T) => T::SPEC.separator.is_some();
    STORING: bool = false, for [T: Stores<U>, U] (T, U) => true;
    STORING_LIST: bool = false, for [T: StoresList<U>, U: Clone] (T, U) => true;
    STORED_BY_DEFAULT: bool = false, for [T: DefaultConstraint<Constraint: Stores<T>>] (T) => true;
    LIST_STORED_BY_DEFAULT: bool = false,
        for [T: DefaultConstraint<Constraint: StoresList<U>>, U: Clone] (T, U) => true;
    CONSTRAINING: bool = false, for [T: Constrains<U>, U] (T, U) => true;

    OP_TRAIT: bool = false, for [T: OpTrait] (T) => true;
    // What is no trait has an error of its own, and may have been meant as `Terminator`.
    TERMINATOR: bool = true, for [T: OpTrait] (T) => T::FLAGS.has(Flags::TERMINATOR);

    TYPED_ATTRIBUTE: bool = false, for [T: interfaces::TypedAttribute] (T) => true;
    MEM_REF_LAYOUT: bool = false, for [T: interfaces::MemRefLayout] (T) => true;
    LOCATION_ATTRIBUTE: bool = false, for [T: interfaces::LocationAttribute] (T) => true;
    SHAPED: bool = false, for [T: interfaces::Shaped] (T) => true;
    ELEMENT_TYPE: bool = false, for [T: interfaces::ElementType] (T) => true;

    // What a dialect lists. The stand-ins are never used, since the build fails on a missing name.
    OP_NAME: Option<&'static str> = None, for [T: OpDef] (T) => Some(T::NAME);
    TYPE_NAME: Option<&'static str> = None, for [T: TypeDef] (T) => Some(T::NAME);
    ATTR_NAME: Option<&'static str> = None, for [T: AttrDef] (T) => Some(T::NAME);
    SNAPSHOT: Option<fn(OpRef<'_>) -> T> = None, for [T: OpDef] (T) => Some(T::snapshot);
    OP_SPEC: &'static OpSpec = &OpSpec::EMPTY, for [T: OpDef] (T) => T::SPEC;
    TYPE_SPEC: &'static ParametricSpec = NO_SPEC, for [T: TypeDef] (T) => T::SPEC;
    ATTR_SPEC: &'static ParametricSpec = NO_SPEC, for [T: AttrDef] (T) => T::SPEC;
    DIALECT: bool = false, for [T: DialectDef] (T) => true;
    REGISTER: fn(&Context) = |_| {}, for [T: DialectDef] (T) => Context::register::<T>;
}

const NO_SPEC: &ParametricSpec = &ParametricSpec {
    name: "",
    rust_type: RustType::of::<()>(),
    params: &[],
    parse: |_, _| unreachable!(),
    print: |_, _| {},
    record_body: None,
    verify: None,
    alias: None,
    self_type: None,
    interfaces: &[],
};

/// Fails the build with `message` if there is a fault.
#[track_caller]
pub const fn refuse(is_fault: bool, message: &str) {
    assert!(!is_fault, "{}", message);
}

/// A check in a type: `Check<{ refuse(...); true }>`.
pub struct Check<const PASSED: bool>;

/// The type `T`, once the [`Check`] `C` has passed.
///
/// If it has not, rustc takes this for a type that has had its error, and says no more about the
/// code that uses it. That is how one mistake gives one error.
pub type Then<C, T> = <C as Passed>::Then<T>;

pub trait Passed {
    type Then<T: ?Sized>: ?Sized;
}

impl<const PASSED: bool> Passed for Check<PASSED> {
    type Then<T: ?Sized> = T;
}

/// What a name from ODS stands for where the user has nothing of that name. It implements nothing.
pub struct FromOds<Arguments>(PhantomData<Arguments>);
