//! Values of types and attributes, chosen to look like the text around them.

use fastrand::Rng;
use ods_runtime::prelude::*;

use super::pick;

pub(super) const TYPES: [&str; 8] = [
    "i64",
    "i1",
    "index",
    "!v.sized<3>",
    "!v.bare",
    "() -> i64",
    "tuple<i64>",
    "none",
];

pub(super) const ATTRIBUTES: [&str; 16] = [
    "7 : i64",
    "-1 : i32",
    "true",
    "unit",
    "\"red\"",
    "\"s\" : i32",
    "@f",
    "[1]",
    "{k = 1}",
    "{}",
    "i64",
    "!v.bare",
    "() -> i64",
    "#v.level<2>",
    "affine_map<(d0) -> (d0)>",
    "loc(\"here\")",
];

pub struct Sampler<'a> {
    pub(super) cx: &'a Context,
    pub(super) rng: &'a mut Rng,
}

impl Sampler<'_> {
    pub fn value<T: Sample>(&mut self) -> T {
        T::sample(self)
    }

    pub fn or_default<T: Sample>(&mut self, default: T) -> T {
        if self.rng.bool() {
            default
        } else {
            self.value()
        }
    }
}

pub trait Sample {
    fn sample(sampler: &mut Sampler<'_>) -> Self;
}

impl Sample for i32 {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        pick(sampler.rng, &[0, 1, -5, 42])
    }
}

impl Sample for String {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        pick(sampler.rng, &["", "red", "a \"b\" >"]).to_owned()
    }
}

impl Sample for Type {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        Type::parse(sampler.cx, pick(sampler.rng, &TYPES)).expect("the samples are types")
    }
}

impl Sample for Attribute {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        Attribute::parse(sampler.cx, pick(sampler.rng, &ATTRIBUTES))
            .expect("the samples are attributes")
    }
}

impl<T: Sample> Sample for Option<T> {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        sampler.rng.bool().then(|| sampler.value())
    }
}

impl<T: Sample> Sample for Vec<T> {
    fn sample(sampler: &mut Sampler<'_>) -> Self {
        (0..sampler.rng.usize(..3))
            .map(|_| sampler.value())
            .collect()
    }
}
