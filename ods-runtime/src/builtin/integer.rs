//! Integers of any size, stored by value so that a wide type costs nothing.

use std::borrow::Cow;
use std::fmt;

use num_bigint::{BigInt, Sign};

use crate::syntax::lexer::digit_value;
use crate::{Context, Signedness, Type, TypeKind};

/// An integer of any size.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Integer(Repr);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Repr {
    Small(i64),
    /// Never a value that fits `Small`.
    Big(Box<BigInt>),
}

impl Integer {
    /// The value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Small(value) => Some(value),
            Repr::Big(_) => None,
        }
    }

    /// The value, if it fits.
    pub fn to_i128(&self) -> Option<i128> {
        match &self.0 {
            Repr::Small(value) => Some((*value).into()),
            Repr::Big(value) => i128::try_from(&**value).ok(),
        }
    }

    /// The value, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Repr::Small(value) => u128::try_from(*value).ok(),
            Repr::Big(value) => u128::try_from(&**value).ok(),
        }
    }

    /// Whether the value is below zero.
    pub fn is_negative(&self) -> bool {
        match &self.0 {
            Repr::Small(value) => *value < 0,
            Repr::Big(value) => value.sign() == Sign::Minus,
        }
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.to_i64() == Some(0)
    }

    /// The length of the magnitude.
    pub(crate) fn bits(&self) -> u64 {
        match &self.0 {
            Repr::Small(value) => u64::from(64 - value.unsigned_abs().leading_zeros()),
            Repr::Big(value) => value.bits(),
        }
    }

    pub(crate) fn negated(&self) -> Self {
        match self.to_i64().and_then(i64::checked_neg) {
            Some(value) => value.into(),
            None => Self::from_big(-self.to_big().into_owned()),
        }
    }

    /// Reads digits that are all valid in `radix`.
    #[inline]
    pub(crate) fn from_digits(digits: &[u8], radix: u32) -> Self {
        if digits.len() > 15 {
            return Self::from_big(
                BigInt::parse_bytes(digits, radix).expect("the lexer checks digits"),
            );
        }
        digits
            .iter()
            .fold(0, |value, &digit| {
                value * i64::from(radix) + i64::from(digit_value(digit))
            })
            .into()
    }

    /// Writes the two's complement, little-endian, cut or extended to fill `bytes`.
    #[inline]
    pub(crate) fn write_bytes(&self, bytes: &mut [u8]) {
        let mut copy = |own: &[u8]| {
            let (low, high) = bytes.split_at_mut(own.len().min(bytes.len()));
            low.copy_from_slice(&own[..low.len()]);
            high.fill(if self.is_negative() { 0xff } else { 0 });
        };
        match &self.0 {
            Repr::Small(value) => copy(&value.to_le_bytes()),
            Repr::Big(value) => copy(&value.to_signed_bytes_le()),
        }
    }

    fn from_big(value: BigInt) -> Self {
        Self(i64::try_from(&value).map_or_else(|_| Repr::Big(Box::new(value)), Repr::Small))
    }

    fn to_big(&self) -> Cow<'_, BigInt> {
        match &self.0 {
            Repr::Small(value) => Cow::Owned((*value).into()),
            Repr::Big(value) => Cow::Borrowed(value),
        }
    }
}

impl From<i64> for Integer {
    #[inline]
    fn from(value: i64) -> Self {
        Self(Repr::Small(value))
    }
}

impl From<i128> for Integer {
    fn from(value: i128) -> Self {
        i64::try_from(value).map_or_else(|_| Self::from_big(value.into()), Self::from)
    }
}

impl From<u128> for Integer {
    fn from(value: u128) -> Self {
        i64::try_from(value).map_or_else(|_| Self::from_big(value.into()), Self::from)
    }
}

impl fmt::Display for Integer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Repr::Small(value) => value.fmt(f),
            Repr::Big(value) => value.fmt(f),
        }
    }
}

/// The range of an integer type or `index`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct IntegerFormat {
    pub(crate) width: u32,
    pub(crate) signedness: Signedness,
}

impl IntegerFormat {
    #[inline]
    pub(crate) fn of(cx: &Context, ty: Type) -> Option<Self> {
        match *ty.kind(cx) {
            TypeKind::Integer { width, signedness } => Some(Self { width, signedness }),
            TypeKind::Index => Some(Self {
                width: 64,
                signedness: Signedness::Signed,
            }),
            _ => None,
        }
    }

    pub(crate) fn is_unsigned(self) -> bool {
        self.signedness == Signedness::Unsigned
    }

    /// The value of a literal, if it is in range. A signless type takes both ranges, and none takes `-0`.
    #[inline]
    pub(crate) fn literal(self, negative: bool, magnitude: Integer) -> Option<Integer> {
        if magnitude.bits() > u64::from(self.width) {
            return None;
        }
        if negative {
            let signed = Self {
                signedness: Signedness::Signed,
                ..self
            };
            let value = signed.wrap(magnitude.negated());
            return value.is_negative().then(|| self.wrap(value));
        }
        let value = self.wrap(magnitude);
        (self.signedness != Signedness::Signed || !value.is_negative()).then_some(value)
    }

    /// `value` modulo two to the width, read as signed unless the type is unsigned.
    #[inline]
    pub(crate) fn wrap(self, value: Integer) -> Integer {
        match value.to_i64() {
            _ if self.width == 0 => 0_i64.into(),
            Some(small) if self.width < 64 => {
                let spare = 64 - self.width;
                let high = small << spare;
                if self.is_unsigned() {
                    (high as u64 >> spare) as i64
                } else {
                    high >> spare
                }
                .into()
            }
            Some(small) if small >= 0 || !self.is_unsigned() => value,
            _ => self.wrap_wide(value),
        }
    }

    fn wrap_wide(self, value: Integer) -> Integer {
        if value.bits() < u64::from(self.width) && !(self.is_unsigned() && value.is_negative()) {
            return value;
        }
        let modulus = BigInt::from(1) << self.width;
        let low = &*value.to_big() & (modulus.clone() - BigInt::from(1));
        let negative = !self.is_unsigned() && BigInt::bit(&low, u64::from(self.width - 1));
        Integer::from_big(if negative { low - modulus } else { low })
    }

    /// Reads a little-endian value, whatever its padding bits are.
    #[inline]
    pub(crate) fn read(self, bytes: &[u8]) -> Integer {
        if bytes.len() > 8 {
            return self.wrap(Integer::from_big(BigInt::from_signed_bytes_le(bytes)));
        }
        let mut word = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        self.wrap(i64::from_le_bytes(word).into())
    }
}
