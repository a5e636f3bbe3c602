//! The types and attributes that instances are made of.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::definition::ParamSpec;
use crate::definition::ParametricSpec;
use crate::{AttrKind, Attribute, Context, Instance, Type, TypeKind};

/// One of each kind that starts or ends differently, and the shapes that constraints commonly ask for.
const BUILTIN: &str = r#"[
    i1, i8, i16, i32, i64, i128, si8, si32, ui8, ui32, index, f16, bf16, f32, f64, f80, none, complex<f32>, tuple<>, tuple<i32, f32>,
    () -> (), (i32) -> i32, (i1) -> ((i1) -> i1), vector<4xi1>, vector<4xi32>, vector<4xf32>, vector<2x[4]xf32>,
    tensor<f32>, tensor<4xi1>, tensor<4xi32>, tensor<4xf32>, tensor<1xindex>, tensor<?xf32>, tensor<2x?xf32>, tensor<*xf32>,
    memref<f32>, memref<4xi8>, memref<4xi32>, memref<4xf32>, memref<1xindex>, memref<?xf32>, memref<2x?xf32, 1>, memref<*xf32>,
    unit, true, false, 1.5, -0.25, 2.0 : f32, 0x7FC00000 : f32, "", "word", "two words", "loc", "\00\22\FF", "typed" : i32,
    @symbol, @"two words", @outer::@inner, {}, {key = 1}, loc("file":1:2), affine_map<(d0) -> (d0)>, affine_set<(d0) : (d0 >= 0)>,
    [], [0], [1, 2], [3 : i32], [1.0], [1.0 : f32], [true], ["a", "b"], [@a], [i32], [[0]], [{}], [unit],
    dense<1> : tensor<2xi32>, dense<[1, 2]> : vector<2xi64>, dense<0.5> : tensor<4xf32>, dense<0> : tensor<1xindex>,
    array<i1>, array<i1: true, false>, array<i8>, array<i8: -1>, array<i16>, array<i16: 3>, array<i32>, array<i32: 0>, array<i32: 1, 2>,
    array<i64>, array<i64: 0>, array<i64: 1>, array<i64: -1, 2>, array<f32>, array<f32: 0.5>, array<f64>, array<f64: 1.0, -2.0>
]"#;
const INTEGER_TYPES: &str =
    "[i8, i16, i32, i64, si8, si16, si32, si64, ui8, ui16, ui32, ui64, index]";
/// Dense enough to meet the cases of most enums.
const INTEGERS: [i64; 17] = [-7, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 16, 32, 64, 127];

/// Attributes by kind, so that a kind with many samples is not drawn more often. A type is held as an attribute.
#[derive(Clone, Debug)]
pub(super) struct Samples {
    cx: Context,
    kinds: BTreeMap<String, Vec<Attribute>>,
}

impl Samples {
    pub(super) fn builtin(cx: &Context) -> Self {
        let list = |text| {
            Attribute::parse(cx, text)
                .ok()
                .and_then(|list| list.as_array(cx))
                .expect("the samples are an array")
        };
        let types = list(INTEGER_TYPES).iter().filter_map(|ty| ty.as_type(cx));
        let integers = types.flat_map(|ty| INTEGERS.map(|value| Attribute::integer(cx, ty, value)));
        let mut samples = Self {
            cx: cx.clone(),
            kinds: BTreeMap::new(),
        };
        list(BUILTIN)
            .iter()
            .copied()
            .chain(integers)
            .for_each(|sample| samples.add(sample));
        samples
    }

    pub(super) fn add(&mut self, sample: Attribute) {
        let kind = sample.as_type(&self.cx).map_or_else(
            || sample.definition_name(&self.cx).into(),
            |ty| format!("!{}", ty.definition_name(&self.cx)),
        );
        let samples = self.kinds.entry(kind).or_default();
        if !samples.contains(&sample) {
            samples.push(sample);
        }
    }

    /// The samples that `fit`, to draw from.
    pub(super) fn matching(&self, fit: impl Fn(Attribute) -> bool) -> Choices {
        let kinds = self.kinds.values().map(|samples| {
            samples
                .iter()
                .copied()
                .filter(|&sample| fit(sample))
                .collect::<Vec<_>>()
        });
        Choices(kinds.filter(|samples| !samples.is_empty()).collect())
    }

    pub(super) fn types(&self, fit: fn(&Context, Type) -> bool) -> Choices {
        self.matching(|sample| sample.as_type(&self.cx).is_some_and(|ty| fit(&self.cx, ty)))
    }

    /// Up to `count` valid instances of a dialect's type or attribute, with each parameter present, absent or empty.
    pub(super) fn instances(
        &self,
        spec: &'static ParametricSpec,
        is_type: bool,
        count: usize,
        rng: &mut Rng,
    ) -> Vec<Attribute> {
        let cx = &self.cx;
        let choices: Vec<_> = spec
            .params
            .iter()
            .map(|param| self.matching(|sample| (param.matches)(cx, sample)))
            .collect();
        let instances = (0..count).filter_map(|_| {
            let params = spec
                .params
                .iter()
                .zip(&choices)
                .map(|(param, choices)| parameter(cx, param, choices, rng))
                .collect::<Option<Box<_>>>()?;
            spec.verify
                .map_or(Ok(()), |verify| verify(cx, &params))
                .ok()?;
            let registry = cx.registry();
            let instance = Instance {
                definition: spec.register(if is_type {
                    &registry.types
                } else {
                    &registry.attributes
                }),
                params,
            };
            Some(if is_type {
                Attribute::from_type(cx, Type::intern(cx, TypeKind::Dialect(instance)))
            } else {
                Attribute::intern(cx, AttrKind::Dialect(instance))
            })
        });
        instances.collect()
    }
}

/// Nothing if no sample fits, and `Some(None)` for an absent parameter.
fn parameter(
    cx: &Context,
    spec: &ParamSpec,
    choices: &Choices,
    rng: &mut Rng,
) -> Option<Option<Attribute>> {
    if (spec.is_option || spec.default.is_some()) && rng.bool() {
        return Some(spec.default.map(|default| default(cx)));
    }
    // An `Option` of a list holds an empty one as `None`.
    let least = usize::from(spec.is_option);
    let count = if spec.is_list { rng.usize(least..3) } else { 1 };
    let items = (0..count)
        .map(|_| choices.draw(rng).map(|item| (spec.canonical)(cx, item)))
        .collect::<Option<Vec<_>>>()?;
    Some(Some(if spec.is_list {
        Attribute::array(cx, &items)
    } else {
        items[0]
    }))
}

pub(super) struct Choices(Vec<Vec<Attribute>>);

impl Choices {
    pub(super) fn draw(&self, rng: &mut Rng) -> Option<Attribute> {
        let kind = rng.choice(&self.0)?;
        rng.choice(kind).copied()
    }
}
