//! Values of types and attributes, chosen to look like the text around them.

use fastrand::Rng;
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, TypeConstraint};

use super::pick;
use crate::vocabulary::{Access, Color, DialectAttr, DialectType};

const TYPES: [&str; 13] = [
    "i64",
    "i1",
    "index",
    "!v.sized<3>",
    "!v.bare",
    "() -> i64",
    "tuple<i64>",
    "none",
    "!u.a",
    "!u.a<b>",
    "() -> !u.a<b>",
    "!u<a<b>c<d>>",
    "!u<\"x y\">",
];

const ATTRIBUTES: [&str; 39] = [
    "7 : i64",
    "-3 : i64",
    "-1 : i32",
    "2 : i32",
    "0.1 : f32",
    "0xFFC00001 : f32",
    "0x4530D000000000000000 : f80",
    "0x3FFF0000000000000000000000000001 : f128",
    "true",
    "false",
    "unit",
    "\"red\"",
    "\"x.next\"",
    "\"\"",
    "\"s\" : i32",
    "@f",
    "@f::@g",
    "[1]",
    "{k = 1}",
    "{}",
    "i64",
    "!v.bare",
    "!u.a<b>",
    "() -> i64",
    "#v.level<2>",
    "#v<range from 1>",
    "#v<range from 1, 2>",
    "#u.a",
    "#u.a<b>",
    "#u.a<b> : i32",
    "array<i64>",
    "array<i64: 1, -2>",
    "array<f32: 0.1, 0xFFC00001>",
    "array<f32: 0x7F800001>",
    "dense<1> : tensor<2xi32>",
    "affine_map<(d0) -> (d0)>",
    "loc(\"here\")",
    "loc(unknown)",
    "strided<[1]>",
];

/// Makes a value, held as an attribute.
pub type Maker = fn(&mut Sampler<'_>) -> Attribute;

/// How deep a type or an attribute of any kind may hold those of random definitions.
const MAX_DEPTH: usize = 2;

pub struct Sampler<'a> {
    pub cx: &'a Context,
    pub(super) rng: &'a mut Rng,
    /// One for each type and attribute that the cases define.
    pub(super) defined: &'a [Maker],
    pub(super) depth: usize,
}

impl Sampler<'_> {
    pub fn value<T: Sample>(&mut self) -> T {
        T::sample(self)
    }

    pub fn stored<T: Sample + Parameter>(&mut self) -> Attribute {
        self.value::<T>().to_attribute(self.cx)
    }

    /// One of the fixed attributes that meets `C`.
    pub fn attribute<C: AttrConstraint>(&mut self) -> Attribute {
        let mut texts = ATTRIBUTES;
        self.rng.shuffle(&mut texts);
        let mut attributes = texts.into_iter().map(|text| self.parsed(text));
        let fitting = attributes.find(|&attribute| C::matches(self.cx, attribute));
        fitting.expect("each constraint has a sample")
    }

    /// The same for a type, held as an attribute.
    pub fn ty<C: TypeConstraint>(&mut self) -> Attribute {
        let ty = C::build(self.cx).unwrap_or_else(|| self.value());
        Attribute::from_type(self.cx, ty)
    }

    pub fn either<T>(&mut self, default: T, draw: impl FnOnce(&mut Self) -> T) -> T {
        if self.rng.bool() { default } else { draw(self) }
    }

    pub fn option<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.rng.bool().then(|| draw(self))
    }

    pub fn list<T>(&mut self, mut draw: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.rng.usize(..3)).map(|_| draw(self)).collect()
    }

    pub fn case<E: EnumDef>(&mut self) -> E {
        let mut cases: Vec<E> = (0..16).filter_map(E::from_value).collect();
        cases.swap_remove(self.rng.usize(..cases.len()))
    }

    fn parsed(&self, text: &str) -> Attribute {
        super::parse_attribute(self.cx, text).expect("the samples are valid")
    }

    /// Now and then, a value of one of the cases.
    fn defined(&mut self) -> Option<Attribute> {
        let make = self.rng.choice(self.defined)?;
        if self.depth == MAX_DEPTH || self.rng.u8(..3) > 0 {
            return None;
        }
        self.depth += 1;
        let value = make(self);
        self.depth -= 1;
        Some(value)
    }
}

pub trait Sample {
    fn sample(sampler: &mut Sampler<'_>) -> Self;
}

macro_rules! samples {
    (|$sampler:ident| $($Value:ty = $value:expr;)*) => {$(
        impl Sample for $Value {
            fn sample($sampler: &mut Sampler<'_>) -> Self {
                $value
            }
        }
    )*};
}

samples! { |sampler|
    bool = sampler.rng.bool();
    i32 = pick(sampler.rng, &[0, 1, -5, 42]);
    i64 = pick(sampler.rng, &[7, -3, i64::MIN]);
    u64 = pick(sampler.rng, &[0, 1, u64::MAX]);
    // Random bits are seldom a NaN, an infinity or a short decimal.
    f32 = {
        let bits = sampler.rng.u32(..);
        f32::from_bits(pick(sampler.rng, &[bits, bits | 0x7F80_0000, 0x7F80_0000, 0x3DCC_CCCD, 1]))
    };
    f64 = {
        let bits = sampler.rng.u64(..);
        f64::from_bits(pick(sampler.rng, &[bits, bits | 0x7FF << 52, 1 << 63, 0x3FE << 52, 1]))
    };
    String = pick(sampler.rng, &["", "red", "x.next", "a \"b\" >"]).to_owned();
    Str = Str::new(sampler.cx, sampler.value::<String>());
    Color = sampler.case();
    Access = sampler.case();
    DialectType = DialectType { size: sampler.value() };
    DialectAttr = DialectAttr { level: sampler.value() };
    Type = {
        let text = pick(sampler.rng, &TYPES);
        let defined = sampler.defined().and_then(|value| value.as_type(sampler.cx));
        defined.or(sampler.parsed(text).as_type(sampler.cx)).expect("the samples are types")
    };
    Attribute = {
        let text = pick(sampler.rng, &ATTRIBUTES);
        sampler.defined().unwrap_or_else(|| sampler.parsed(text))
    };
}

/// Any bits that the enum admits, so also a part of a group.
impl<E: EnumDef> Sample for Bits<E> {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        let admitted: Vec<Self> = (0..16).filter_map(Self::from_bits).collect();
        pick(sampler.rng, &admitted)
    }
}

impl<T: Sample> Sample for Option<T> {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        sampler.option(Sampler::value)
    }
}

impl<T: Sample> Sample for Vec<T> {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        sampler.list(Sampler::value)
    }
}
