//! Generating instances of a whole dialect, and reporting on them.

use std::collections::HashSet;
use std::fmt;

use fastrand::Rng;

use super::host::{self, Extras, Next};
use super::ops::Space;
use super::round_trip::{self, Locations};
use super::samples::Samples;
use crate::definition::{DialectSpec, OpSpec, ParametricSpec};
use crate::{AttrKind, Attribute, Context, DialectDef, TypeKind};

/// How many drafts one op may take in search of valid ones. Its combinations share them equally,
/// but of many the simplest gets half as many again, since it is the likeliest to be valid.
const DRAFTS: usize = 1024;
/// The least that one combination gets.
const MIN_DRAFTS: usize = 8;
/// The least number of combinations that one op is tried in, repeats included.
const MIN_TURNS: usize = 16;
const PARAMETRIC_INSTANCES: usize = 64;

/// Generates seeded instances of a dialect's ops, types and attributes, and checks that each reads back.
///
/// An op is tried in every combination of its parts being present, absent and empty. Each valid
/// instance is printed with and without extra attributes, before each kind of next op.
#[derive(Clone, Debug)]
pub struct Instances {
    cx: Context,
    seed: u64,
    combinations: usize,
    samples: Samples,
}

/// What [`Instances::check`] found. It displays in full.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// How many valid instances were printed and read back.
    pub instances: usize,
    /// The first failure of each op, type and attribute that has one.
    pub failures: Vec<Failure>,
    /// The ops, types and attributes that no valid instance was found of. [`Instances::sample`] may help;
    /// an op that needs a particular parent or body is tested with [`assert_round_trip`](super::assert_round_trip).
    ///
    /// A type or an attribute with one of the [`undrawn`](Self::undrawn) parameters is listed too.
    pub unreached: Vec<&'static str>,
    /// The parameters that were absent or empty in every instance, since no sample fits them. Each is
    /// the name of its type or attribute, and then its own.
    pub undrawn: Vec<(&'static str, &'static str)>,
}

/// An instance that does not read back.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The op, type or attribute.
    pub name: &'static str,
    /// The printed text, with the parser's error or a diff.
    pub detail: String,
}

impl Instances {
    /// Starts with the seed 0 and samples of the builtin types and attributes.
    pub fn new(cx: &Context) -> Self {
        Self {
            cx: cx.clone(),
            seed: 0,
            combinations: 256,
            samples: Samples::builtin(cx),
        }
    }

    /// Chooses other instances. One seed always gives the same ones.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// For an op that has more combinations than `limit`, draws that many. It is 256 at first.
    #[must_use]
    pub fn combinations(self, limit: usize) -> Self {
        Self {
            combinations: limit,
            ..self
        }
    }

    /// Adds a type or an attribute to draw from, for a constraint that no other sample meets.
    ///
    /// # Panics
    /// If `text` is neither.
    #[must_use]
    #[track_caller]
    pub fn sample(mut self, text: &str) -> Self {
        self.samples.add(
            Attribute::parse(&self.cx, text)
                .unwrap_or_else(|error| panic!("the sample is not valid:\n{error}")),
        );
        self
    }

    /// Registers the dialect `D`, and checks all that it declares.
    pub fn check<D: DialectDef>(&self) -> Report {
        self.cx.register::<D>();
        self.check_spec(D::SPEC)
    }

    fn check_spec(&self, dialect: &'static DialectSpec) -> Report {
        let mut rng = Rng::with_seed(self.seed);
        let mut report = Report::default();
        let samples = self.with_dialect_samples(&mut rng);
        for (spec, is_type) in parametrics(dialect) {
            let instances = samples.instances(spec, is_type, PARAMETRIC_INSTANCES, &mut rng);
            report.add(
                spec.name,
                instances.len(),
                instances
                    .iter()
                    .find_map(|&instance| reads_back(&self.cx, instance).err()),
            );
            report.add_undrawn(&self.cx, spec, &instances);
        }
        for &spec in dialect.ops {
            let mut count = 0;
            let outcome = self.check_op(spec, &samples, &mut rng, &mut count);
            report.add(spec.name, count, outcome.err());
        }
        report
    }

    /// The samples, and some of each registered dialect's types and attributes. Those that fail to
    /// read back are reported on their own, and not again with each op that could hold them.
    fn with_dialect_samples(&self, rng: &mut Rng) -> Samples {
        let mut samples = self.samples.clone();
        let dialects: Vec<_> = self
            .cx
            .registry()
            .dialects
            .iter()
            .filter_map(|dialect| dialect.spec)
            .collect();
        // Each round lets them nest one level deeper.
        for (spec, is_type) in
            (0..3).flat_map(|_| dialects.iter().flat_map(|dialect| parametrics(dialect)))
        {
            let instances = samples.instances(spec, is_type, 4, rng);
            instances
                .into_iter()
                .filter(|&instance| reads_back(&self.cx, instance).is_ok())
                .for_each(|instance| samples.add(instance));
        }
        samples
    }

    fn check_op(
        &self,
        spec: &'static OpSpec,
        samples: &Samples,
        rng: &mut Rng,
        count: &mut usize,
    ) -> Result<(), String> {
        let cx = &self.cx;
        let space = Space::new(cx, spec, samples);
        let combinations = combinations(&space.states(), self.combinations, rng);
        let mut seen = HashSet::new();
        // An op with few combinations goes round them again, to meet more than one value of each part.
        let turns = combinations.len().max(MIN_TURNS);
        for combination in combinations.iter().cycle().take(turns) {
            let is_simplest = combination.iter().all(|&state| state == 0);
            let shares = if is_simplest && turns > MIN_TURNS {
                2
            } else {
                turns
            };
            let attempts = MIN_DRAFTS.max(DRAFTS / shares);
            let mut drafts = (0..attempts).filter_map(|_| space.draw(combination, rng));
            let Some(draft) =
                drafts.find(|draft| host::build(cx, spec, draft, Extras::None, Next::End).is_ok())
            else {
                continue;
            };
            let is_first = seen.insert(combination);
            for (&next, extras) in Next::after(cx, spec)
                .iter()
                .flat_map(|next| [(next, Extras::None), (next, Extras::Some)])
                .take(if is_first { usize::MAX } else { 1 })
            {
                if let Ok(ir) = host::build(cx, spec, &draft, extras, next) {
                    *count += 1;
                    round_trip::check(&ir, Locations::Omitted)?;
                    if is_first && matches!(next, Next::End) {
                        round_trip::check(&ir, Locations::Printed)?;
                    }
                }
            }
        }
        Ok(())
    }
}

fn parametrics(
    dialect: &DialectSpec,
) -> impl Iterator<Item = (&'static ParametricSpec, bool)> + use<> {
    dialect
        .types
        .iter()
        .map(|&spec| (spec, true))
        .chain(dialect.attributes.iter().map(|&spec| (spec, false)))
}

fn parameters_of(cx: &Context, instance: Attribute) -> Option<&[Option<Attribute>]> {
    match (
        instance.kind(cx),
        instance.as_type(cx).map(|ty| ty.kind(cx)),
    ) {
        (AttrKind::Dialect(instance), _) | (_, Some(TypeKind::Dialect(instance))) => {
            Some(&instance.params)
        }
        _ => None,
    }
}

/// A type or an attribute has no generic form to compare, but equal ones have equal handles.
fn reads_back(cx: &Context, instance: Attribute) -> Result<(), String> {
    let text = format!("{:#}", instance.display(cx));
    match Attribute::parse(cx, &text) {
        Ok(again) if again == instance => Ok(()),
        Ok(again) => Err(format!(
            "{text} reads back with other parameters, as {:#}",
            again.display(cx)
        )),
        Err(error) => Err(format!("{text} does not parse:\n{error}")),
    }
}

/// Every way to pick one of each part's `states`, or `limit` random ones if there are more.
fn combinations(states: &[usize], limit: usize, rng: &mut Rng) -> Vec<Vec<usize>> {
    match states
        .iter()
        .try_fold(1_usize, |total, &count| total.checked_mul(count))
        .filter(|&total| total <= limit)
    {
        Some(total) => {
            let digits = |number| {
                states
                    .iter()
                    .scan(number, |rest: &mut usize, &count| {
                        Some(std::mem::replace(rest, *rest / count) % count)
                    })
                    .collect()
            };
            (0..total).map(digits).collect()
        }
        None => (0..limit)
            .map(|_| states.iter().map(|&count| rng.usize(..count)).collect())
            .collect(),
    }
}

impl Report {
    fn add(&mut self, name: &'static str, instances: usize, failure: Option<String>) {
        self.instances += instances;
        self.failures
            .extend(failure.map(|detail| Failure { name, detail }));
        if instances == 0 {
            self.unreached.push(name);
        }
    }

    fn add_undrawn(&mut self, cx: &Context, spec: &ParametricSpec, instances: &[Attribute]) {
        let drawn: Vec<_> = instances
            .iter()
            .filter_map(|&instance| parameters_of(cx, instance))
            .collect();
        for (index, param) in spec.params.iter().enumerate() {
            let has_value = |params: &&[_]| !param.items(cx, &params[index]).is_empty();
            if drawn.is_empty() || drawn.iter().any(has_value) {
                continue;
            }
            self.undrawn.push((spec.name, param.name));
            if !self.unreached.contains(&spec.name) {
                self.unreached.push(spec.name);
            }
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Failure { name, detail } in &self.failures {
            writeln!(f, "'{name}': {detail}\n")?;
        }
        write!(
            f,
            "{} instances, {} failing",
            self.instances,
            self.failures.len()
        )?;
        let has_instances = |name| self.undrawn.iter().any(|&(owner, _)| owner == name);
        let mut unreached = self.unreached.clone();
        unreached.retain(|&name| !has_instances(name));
        if !unreached.is_empty() {
            write!(f, "; no valid instance of {}", unreached.join(", "))?;
        }
        for (owner, parameter) in &self.undrawn {
            write!(f, "; no value for the parameter '{parameter}' of {owner}")?;
        }
        Ok(())
    }
}
