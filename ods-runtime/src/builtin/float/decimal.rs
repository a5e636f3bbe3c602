//! The digits that MLIR prints for a float, which are not the shortest that read back.

use std::io::Write as _;

use num_bigint::BigUint;

use super::{Class, Finite, FloatKind, Format};

/// The digits of the first form tried, `d.ddddd0e+XX`.
const SHORT_DIGITS: u32 = 6;
/// The most zeros that pad a number written without an exponent.
const MAX_PADDING: i32 = 3;

/// The bits of an `f64` that an `f32` has no room for, and those of a number halfway between two.
const F32_DROPPED_BITS: u64 = (1 << 29) - 1;
const F32_TIE: u64 = 1 << 28;

macro_rules! powers {
    ($base:expr, $one:expr, $count:literal) => {{
        let mut powers = [$one; $count];
        let mut index = 1;
        while index < $count {
            powers[index] = powers[index - 1] * $base;
            index += 1;
        }
        powers
    }};
}

static POWERS_OF_FIVE: [u128; 56] = powers!(5, 1, 56);
/// Off by under 100 units in the last place.
static ROUGH_POWERS_OF_FIVE: [f64; 160] = powers!(5.0, 1.0, 160);
/// Those that an `f64` holds exactly.
static POWERS_OF_TEN: [f64; 23] = powers!(10.0, 1.0, 23);

/// `digits * 10^exponent`
#[derive(Clone, Copy)]
struct Decimal {
    digits: u128,
    exponent: i32,
}

impl FloatKind {
    /// Writes the literal for `bits`, and says whether it is decimal rather than hex.
    pub(crate) fn write(self, bits: u128, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        // A decimal is read as an `f64` first, which has no room for most values of a wider format.
        let is_readable =
            self.bit_width() <= 64 || self.round(self.to_f64(bits)) == self.canonical(bits);
        // With the format as a constant, the commonest one is taken apart in a few instructions.
        let class = match self {
            Self::F32 => Self::F32.format().decode(bits),
            _ => self.format().decode(bits),
        };
        if let Class::Finite(value) = class
            && is_readable
            && write_finite(self.format(), value, bits, out)
        {
            return true;
        }
        out.truncate(start);
        write!(out, "0x{:X}", self.canonical(bits)).expect("a vector takes any bytes");
        false
    }
}

fn write_finite(format: &Format, mut value: Finite, bits: u128, out: &mut Vec<u8>) -> bool {
    if value.negative {
        out.push(b'-');
    }
    if value.significand == 0 {
        out.extend_from_slice(b"0.000000e+00");
        return true;
    }
    let zeros = value.significand.trailing_zeros();
    value.significand >>= zeros;
    value.exponent += zeros as i32;

    let short = Decimal::of(value, SHORT_DIGITS);
    if short.read_as(format, value.negative) == bits {
        short.write_short(out);
        return true;
    }
    let precision = 2 + format.precision * 59 / 196;
    Decimal::of(value, precision).write_long(precision as i32, out)
}

impl Decimal {
    /// At most `precision` digits of `value`, whose significand is odd: cut first, then rounded half up.
    fn of(value: Finite, precision: u32) -> Self {
        let Self {
            mut digits,
            mut exponent,
        } = Self::truncated_natively(value, precision)
            .unwrap_or_else(|| Self::truncated(value, precision));
        let length = u64::try_from(digits).map_or_else(|_| digits.ilog10(), u64::ilog10) + 1;
        let excess = length.saturating_sub(precision);
        if excess > 0 {
            // There are seldom more than two, and to divide by a constant is to multiply.
            (1..excess).for_each(|_| digits = divide(digits, 10));
            digits = divide(digits + 5, 10);
            exponent += excess as i32;
        }
        while divide(digits, 10) * 10 == digits {
            digits = divide(digits, 10);
            exponent += 1;
        }
        Self { digits, exponent }
    }

    fn truncated(value: Finite, precision: u32) -> Self {
        let fives = value.exponent.min(0).unsigned_abs();
        let exact = (BigUint::from(value.significand) << value.exponent.max(0))
            * BigUint::from(5_u8).pow(fives);
        let mut cut = digits_to_cut(exact.bits() as u32, precision);
        let mut digits = exact / BigUint::from(10_u8).pow(cut);
        // Only the first digit past the precision counts, and 38 digits are more than that.
        while digits.bits() > 127 {
            digits /= 10_u8;
            cut += 1;
        }
        Self {
            digits: u128::try_from(digits).expect("the digits fit"),
            exponent: cut as i32 - fives as i32,
        }
    }

    /// The same as `truncated`, where 128 bits are enough.
    #[inline]
    fn truncated_natively(value: Finite, precision: u32) -> Option<Self> {
        let significand = u64::try_from(value.significand).ok()?;
        if value.exponent >= 0 {
            let length = significand.ilog2() + 1 + value.exponent as u32;
            let exact = (length <= 128).then(|| value.significand << value.exponent)?;
            let cut = digits_to_cut(length, precision);
            return Some(Self {
                digits: divide(exact, 10_u128.pow(cut)),
                exponent: cut as i32,
            });
        }
        // The exact digits are `significand * 5^fives`. An estimate has their length, unless it is
        // next to a power of two.
        let fives = value.exponent.unsigned_abs();
        let estimate = (significand as f64 * ROUGH_POWERS_OF_FIVE.get(fives as usize)?).to_bits();
        if matches!(estimate >> 12 & 0xff_ffff_ffff, 0 | 0xff_ffff_ffff) {
            return None;
        }
        let cut = digits_to_cut((estimate >> 52) as u32 - 1022, precision);
        let digits = match fives.checked_sub(cut) {
            Some(left) => value
                .significand
                .checked_mul(*POWERS_OF_FIVE.get(left as usize)?)?
                .checked_shr(cut)?,
            None => divide(
                value.significand >> cut,
                POWERS_OF_FIVE[(cut - fives) as usize],
            ),
        };
        Some(Self {
            digits,
            exponent: cut as i32 - fives as i32,
        })
    }

    /// The bits that these few digits round to in `format`, in one rounding.
    fn read_as(self, format: &Format, negative: bool) -> u128 {
        if format.precision <= 53
            && let Some(power) = POWERS_OF_TEN.get(self.exponent.unsigned_abs() as usize)
        {
            let digits = f64::from(self.digits as u32);
            let nearest = if self.exponent < 0 {
                digits / power
            } else {
                digits * power
            }
            .to_bits();
            let significand = (nearest & ((1 << 52) - 1) | 1 << 52).into();
            let exponent = (nearest >> 52) as i32 - 1075;
            // Rounding twice differs from rounding once only when the first lands on a tie.
            // Six digits and such a power are far inside the range of `f32`, so a tie is in fixed bits.
            if format.kind == FloatKind::F32 && nearest & F32_DROPPED_BITS != F32_TIE {
                return u128::from(negative) << 31 | FloatKind::F32.round(f64::from_bits(nearest));
            }
            if let (bits, false) = format.encode(Finite {
                negative,
                significand,
                exponent,
            }) {
                return bits;
            }
        }
        let power = |exponent: i32| BigUint::from(10_u8).pow(exponent.max(0) as u32);
        let (numerator, denominator) = (power(self.exponent) * self.digits, power(-self.exponent));
        let shift = 120 + denominator.bits() as i32 - numerator.bits() as i32;
        let (numerator, denominator) = (numerator << shift.max(0), denominator << (-shift).max(0));
        let quotient = &numerator / &denominator;
        let inexact = &quotient * denominator != numerator;
        let significand = u128::try_from(quotient).expect("the quotient has 121 bits at most")
            | u128::from(inexact);
        format
            .encode(Finite {
                negative,
                significand,
                exponent: -shift,
            })
            .0
    }

    fn write_short(self, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        let digits = buffer.format(self.digits as u32).as_bytes();
        let mut text = *b"0.000000e+";
        text[0] = digits[0];
        text[2..=digits.len()].copy_from_slice(&digits[1..]);
        let exponent = self.exponent + digits.len() as i32 - 1;
        if exponent < 0 {
            text[9] = b'-';
        }
        out.extend_from_slice(&text);
        if exponent.abs() < 10 {
            out.push(b'0');
        }
        out.extend_from_slice(buffer.format(exponent.abs()).as_bytes());
    }

    /// Fails where the text would have no `.`, and so read as an integer.
    fn write_long(self, precision: i32, out: &mut Vec<u8>) -> bool {
        let mut buffer = itoa::Buffer::new();
        let digits = match u64::try_from(self.digits) {
            Ok(narrow) => buffer.format(narrow),
            Err(_) => buffer.format(self.digits),
        }
        .as_bytes();
        let whole = self.exponent + digits.len() as i32;
        if self.exponent >= 0 && self.exponent <= MAX_PADDING && whole <= precision {
            return false;
        }
        if self.exponent >= 0 || whole <= -MAX_PADDING {
            out.extend_from_slice(&[digits[0], b'.']);
            out.extend_from_slice(if digits.len() == 1 {
                b"0"
            } else {
                &digits[1..]
            });
            out.extend_from_slice(if whole < 1 { b"E-" } else { b"E+" });
            out.extend_from_slice(buffer.format((whole - 1).abs()).as_bytes());
        } else if whole > 0 {
            let (before, after) = digits.split_at(whole as usize);
            out.extend_from_slice(before);
            out.push(b'.');
            out.extend_from_slice(after);
        } else {
            out.extend_from_slice(&b"0.00"[..(2 - whole) as usize]);
            out.extend_from_slice(digits);
        }
        true
    }
}

/// How many decimal digits are cut from a number of `length` bits. 59/196 is about log10(2).
fn digits_to_cut(length: u32, precision: u32) -> u32 {
    length.saturating_sub((196 * precision).div_ceil(59)) * 59 / 196
}

/// Division in 64 bits is several times faster, and nearly always enough.
#[inline(always)]
fn divide(dividend: u128, divisor: u128) -> u128 {
    match (u64::try_from(dividend), u64::try_from(divisor)) {
        (Ok(dividend), Ok(divisor)) => (dividend / divisor).into(),
        _ => dividend / divisor,
    }
}
