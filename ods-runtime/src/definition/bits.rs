//! Sets of the flags of a bit enum.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, Sub};

use crate::{
    AsmParser, AsmPrinter, AttrConstraint, Attribute, Context, DefaultConstraint, EnumDef,
    Parameter, Result, Tokens,
};

/// A set of the flags of `E`, an enum derived with the key `bits`.
///
/// `|`, `&` and `-` take a set or a single flag on their right.
pub struct Bits<E>(u64, PhantomData<fn() -> E>);

impl<E: EnumDef> Bits<E> {
    /// The set with no flag.
    pub const EMPTY: Self = Self(0, PhantomData);

    /// The set that `bits` stores, if each of them belongs to a flag.
    pub fn from_bits(bits: u64) -> Option<Self> {
        E::SPEC.admits(bits).then_some(Self(bits, PhantomData))
    }

    /// The values of the flags, combined.
    pub fn bits(self) -> u64 {
        self.0
    }

    /// Whether no flag is set.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether all of `flags` are set.
    pub fn contains(self, flags: impl Into<Self>) -> bool {
        (flags.into() - self).is_empty()
    }
}

impl<E: EnumDef> From<E> for Bits<E> {
    fn from(flag: E) -> Self {
        Self(flag.value(), PhantomData)
    }
}

macro_rules! operators {
    ($($Operator:ident $method:ident |$left:ident, $right:ident| $bits:expr;)*) => {$(
        impl<E: EnumDef, Flags: Into<Self>> $Operator<Flags> for Bits<E> {
            type Output = Self;

            fn $method(self, flags: Flags) -> Self {
                let ($left, $right) = (self.0, flags.into().0);
                Self($bits, PhantomData)
            }
        }
    )*};
}

operators! {
    BitOr bitor |left, right| left | right;
    BitAnd bitand |left, right| left & right;
    Sub sub |left, right| left & !right;
}

// Deriving these would ask the same of `E`.
impl<E> Copy for Bits<E> {}

impl<E> Clone for Bits<E> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<E> Eq for Bits<E> {}

impl<E> PartialEq for Bits<E> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<E> Hash for Bits<E> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl<E: EnumDef> Default for Bits<E> {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl<E: EnumDef> fmt::Debug for Bits<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(E::SPEC.names_of(self.0)).finish()
    }
}

impl<E: EnumDef + AttrConstraint> DefaultConstraint for Bits<E> {
    type Constraint = E;
}

impl<E: EnumDef> Parameter for Bits<E> {
    const FIRST: Tokens = E::SPEC.first_as_parameter();

    fn summary() -> String {
        E::SPEC.summary()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        Ok(Self(E::SPEC.parse_parameter(parser)?, PhantomData))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        E::SPEC.print_parameter(printer, self.0);
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        E::SPEC.store(cx, self.0)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        Some(Self(E::SPEC.load(cx, attribute)?, PhantomData))
    }

    fn from_property(cx: &Context, attribute: Attribute) -> Option<Self> {
        let value = attribute
            .as_u64(cx)
            .filter(|&value| E::SPEC.admits(value))?;
        Some(Self(value, PhantomData))
    }
}
