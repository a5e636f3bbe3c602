//! Floating-point formats. One codec, driven by a table, serves them all.

mod decimal;

/// A floating-point format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FloatKind {
    /// `f4E2M1FN`
    F4E2M1FN,
    /// `f6E2M3FN`
    F6E2M3FN,
    /// `f6E3M2FN`
    F6E3M2FN,
    /// `f8E5M2`
    F8E5M2,
    /// `f8E4M3`
    F8E4M3,
    /// `f8E4M3FN`
    F8E4M3FN,
    /// `f8E5M2FNUZ`
    F8E5M2FNUZ,
    /// `f8E4M3FNUZ`
    F8E4M3FNUZ,
    /// `f8E4M3B11FNUZ`
    F8E4M3B11FNUZ,
    /// `f8E3M4`
    F8E3M4,
    /// `f8E8M0FNU`
    F8E8M0FNU,
    /// `bf16`
    BF16,
    /// `f16`
    F16,
    /// `tf32`
    TF32,
    /// `f32`
    F32,
    /// `f64`
    F64,
    /// `f80`
    F80,
    /// `f128`
    F128,
}

/// Which bit patterns are not numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// Those with the highest exponent: infinities and NaNs.
    Ieee,
    /// All ones is NaN.
    AllOnes,
    /// What would be negative zero is NaN.
    NegativeZero,
    None,
}

struct Format {
    kind: FloatKind,
    width: u32,
    exponent_bits: u32,
    /// The significand's bits, with the leading one.
    precision: u32,
    bias: i32,
    specials: Specials,
}

macro_rules! formats {
    ($($kind:ident $width:literal $exponent_bits:literal $precision:literal $bias:literal $specials:ident;)*) => {
        [$(Format {
            kind: FloatKind::$kind,
            width: $width,
            exponent_bits: $exponent_bits,
            precision: $precision,
            bias: $bias,
            specials: Specials::$specials,
        }),*]
    };
}

/// In the order of `FloatKind`.
static FORMATS: [Format; 18] = formats! {
    F4E2M1FN        4  2   2     1 None;
    F6E2M3FN        6  2   4     1 None;
    F6E3M2FN        6  3   3     3 None;
    F8E5M2          8  5   3    15 Ieee;
    F8E4M3          8  4   4     7 Ieee;
    F8E4M3FN        8  4   4     7 AllOnes;
    F8E5M2FNUZ      8  5   3    16 NegativeZero;
    F8E4M3FNUZ      8  4   4     8 NegativeZero;
    F8E4M3B11FNUZ   8  4   4    11 NegativeZero;
    F8E3M4          8  3   5     3 Ieee;
    F8E8M0FNU       8  8   1   127 AllOnes;
    BF16           16  8   8   127 Ieee;
    F16            16  5  11    15 Ieee;
    TF32           19  8  11   127 Ieee;
    F32            32  8  24   127 Ieee;
    F64            64 11  53  1023 Ieee;
    F80            80 15  64 16383 Ieee;
    F128          128 15 113 16383 Ieee;
};

/// The leading bit of the significand, which `f80` alone stores.
const F80_LEADING_BIT: u128 = 1 << 63;

/// `significand * 2^exponent`
#[derive(Clone, Copy)]
struct Finite {
    negative: bool,
    significand: u128,
    exponent: i32,
}

enum Class {
    Finite(Finite),
    Infinite { negative: bool },
    Nan,
}

impl FloatKind {
    /// The number of bits in a value.
    pub fn bit_width(self) -> u32 {
        self.format().width
    }

    #[inline]
    fn format(self) -> &'static Format {
        &FORMATS[self as usize]
    }

    /// The bits of the value nearest to `value`.
    #[inline]
    pub(crate) fn round(self, value: f64) -> u128 {
        match self {
            Self::F64 => value.to_bits().into(),
            Self::F32 => (value as f32).to_bits().into(),
            _ => self
                .format()
                .encode_class(Self::F64.format().decode(value.to_bits().into())),
        }
    }

    pub(crate) fn to_f64(self, bits: u128) -> f64 {
        f64::from_bits(match self {
            Self::F64 => bits,
            _ => Self::F64.format().encode_class(self.format().decode(bits)),
        } as u64)
    }

    /// Like `round`, but the `f32` NaN that [`widen`] made of one gets its sign and payload back.
    pub(crate) fn narrow(self, value: f64) -> u128 {
        let bits = value.to_bits();
        let payload = (bits >> 29) & 0x7F_FFFF;
        if self == Self::F32 && value.is_nan() && payload != 0 {
            ((bits >> 63) << 31 | 0x7F80_0000 | payload).into()
        } else {
            self.round(value)
        }
    }

    /// The low bits of `bits`, with the redundant encodings of `f80` replaced as LLVM replaces them.
    #[inline]
    pub(crate) fn canonical(self, bits: u128) -> u128 {
        let bits = bits & (u128::MAX >> (128 - self.bit_width()));
        if self != Self::F80 {
            return bits;
        }
        match ((bits >> 64) & 0x7fff, bits & F80_LEADING_BIT != 0) {
            (0, true) => bits | 1 << 64,
            (1.., false) => bits | 0x7fff << 64,
            _ => bits,
        }
    }
}

/// The `f64` with the sign and the payload of `nan`. A cast need not keep them.
pub(crate) fn widen(nan: f32) -> f64 {
    let bits = u64::from(nan.to_bits());
    f64::from_bits((bits >> 31) << 63 | 0x7FF << 52 | (bits & 0x7F_FFFF) << 29)
}

impl Format {
    /// `f8E8M0FNU` has powers of two and nothing else: no sign, no zero and no subnormals.
    fn is_exponent_only(&self) -> bool {
        self.precision == 1
    }

    /// A lone `f8E8M0FNU` keeps a literal's sign, as in MLIR, in a bit that dense data has no room for.
    fn sign_bit(&self) -> u32 {
        self.width - u32::from(!self.is_exponent_only())
    }

    fn fraction_bits(&self) -> u32 {
        self.precision - 1
    }

    fn min_exponent(&self) -> i32 {
        i32::from(!self.is_exponent_only()) - self.bias
    }

    /// A magnitude is the exponent field above the fraction.
    fn all_ones(&self) -> u128 {
        (1 << (self.exponent_bits + self.fraction_bits())) - 1
    }

    fn largest(&self) -> u128 {
        match self.specials {
            Specials::Ieee => self.all_ones() - (1 << self.fraction_bits()),
            Specials::AllOnes => self.all_ones() - 1,
            Specials::NegativeZero | Specials::None => self.all_ones(),
        }
    }

    fn pack(&self, negative: bool, mut magnitude: u128) -> u128 {
        if self.kind == FloatKind::F80 {
            let exponent = magnitude >> 63;
            let leading = if exponent == 0 { 0 } else { F80_LEADING_BIT };
            magnitude = exponent << 64 | leading | magnitude & (F80_LEADING_BIT - 1);
        }
        u128::from(negative) << self.sign_bit() | magnitude
    }

    #[inline(always)]
    fn decode(&self, bits: u128) -> Class {
        let negative = bits >> self.sign_bit() & 1 == 1;
        let mut magnitude = bits & self.all_ones();
        if self.kind == FloatKind::F80 {
            magnitude = (bits >> 64 & 0x7fff) << 63 | bits & (F80_LEADING_BIT - 1);
            if magnitude >> 63 != 0 && bits & F80_LEADING_BIT == 0 {
                return Class::Nan;
            }
        }
        if self.specials == Specials::Ieee && magnitude == self.largest() + 1 {
            return Class::Infinite { negative };
        }
        if magnitude > self.largest()
            || (self.specials == Specials::NegativeZero && negative && magnitude == 0)
        {
            return Class::Nan;
        }
        let field = (magnitude >> self.fraction_bits()) as i32;
        let one = 1 << self.fraction_bits();
        let leading = if field != 0 || self.is_exponent_only() {
            one
        } else {
            0
        };
        Class::Finite(Finite {
            negative,
            significand: leading | magnitude & (one - 1),
            exponent: (field - self.bias).max(self.min_exponent()) - self.fraction_bits() as i32,
        })
    }

    fn encode_class(&self, class: Class) -> u128 {
        match class {
            Class::Finite(value) => self.encode(value).0,
            Class::Infinite { negative } => self.overflow(negative),
            Class::Nan if self.specials == Specials::Ieee => self.pack(
                false,
                (self.largest() + 1) | 1 << (self.fraction_bits() - 1),
            ),
            Class::Nan => self.overflow(false),
        }
    }

    /// Infinity, else NaN, else the largest value.
    fn overflow(&self, negative: bool) -> u128 {
        match self.specials {
            Specials::Ieee | Specials::AllOnes => self.pack(negative, self.largest() + 1),
            Specials::NegativeZero => self.pack(true, 0),
            Specials::None => self.pack(negative, self.largest()),
        }
    }

    /// Rounds to nearest, ties to even, and says whether it was a tie. The significand is below 2^126.
    #[inline]
    fn encode(&self, value: Finite) -> (u128, bool) {
        let Finite {
            negative,
            significand,
            exponent,
        } = value;
        let (mut magnitude, mut tie) = (0, false);
        if significand != 0 {
            let top = (exponent + significand.ilog2() as i32).max(self.min_exponent());
            let dropped = top - self.fraction_bits() as i32 - exponent;
            let kept = if dropped <= 0 {
                significand << -dropped
            } else {
                let dropped = dropped.min(127);
                let (kept, half) = (significand >> dropped, 1 << (dropped - 1));
                let rest = significand - (kept << dropped);
                tie = rest == half;
                kept + u128::from(rest > half || (tie && kept & 1 == 1))
            };
            // The leading one carries into the exponent field, which subnormals leave at zero.
            magnitude = (((top - self.min_exponent()) as u128) << self.fraction_bits()) + kept;
        }
        let has_negative_zero = self.specials != Specials::NegativeZero && !self.is_exponent_only();
        let negative = negative && (magnitude != 0 || has_negative_zero);
        magnitude = magnitude.saturating_sub(self.is_exponent_only().into());
        if magnitude > self.largest() {
            return (self.overflow(negative), tie);
        }
        (self.pack(negative, magnitude), tie)
    }
}
