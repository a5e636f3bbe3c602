//! Drawing the parts of one op.

use fastrand::Rng;

use super::samples::{Choices, Samples};
use crate::definition::{Arity, Member, OpSpec, Relation, TypeList, ValueSpec};
use crate::{Attribute, Context, Type};

/// What a region holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Body {
    NoBlock,
    EmptyBlock,
    Terminated,
    WithArgument,
    TwoBlocks,
}

const BODIES: [Body; 5] = [
    Body::NoBlock,
    Body::EmptyBlock,
    Body::Terminated,
    Body::WithArgument,
    Body::TwoBlocks,
];
/// The lengths of the lists in a variadic of variadic.
const NESTINGS: [&[usize]; 4] = [&[], &[0], &[1], &[2, 0, 1]];

/// An op that belongs to no IR yet.
pub(super) struct Draft {
    pub(super) operands: Vec<TypeList>,
    pub(super) results: Vec<TypeList>,
    pub(super) attributes: Vec<Option<Attribute>>,
    pub(super) regions: Vec<Body>,
    pub(super) successors: usize,
}

/// The ways in which the parts of an op can be present, absent and empty, and what can fill them.
pub(super) struct Space<'a> {
    cx: &'a Context,
    spec: &'static OpSpec,
    /// For the operands, then the results.
    types: Vec<Choices>,
    attributes: Vec<Choices>,
}

impl<'a> Space<'a> {
    pub(super) fn new(cx: &'a Context, spec: &'static OpSpec, samples: &Samples) -> Self {
        let types = spec
            .operands
            .iter()
            .chain(spec.results)
            .map(|value| samples.types(value.matches))
            .collect();
        let attributes = spec
            .attrs
            .iter()
            .map(|attr| samples.matching(|sample| (attr.matches)(cx, sample)))
            .collect();
        Self {
            cx,
            spec,
            types,
            attributes,
        }
    }

    /// How many states each part has, in the order that `draw` reads a combination.
    pub(super) fn states(&self) -> Vec<usize> {
        let spec = self.spec;
        let values = spec
            .operands
            .iter()
            .chain(spec.results)
            .map(|value| match value.arity {
                Arity::Single => 1,
                Arity::Optional => 2,
                Arity::Variadic => 3,
                Arity::Nested { .. } => NESTINGS.len(),
            });
        let attributes = spec
            .attrs
            .iter()
            .map(|attr| 1 + usize::from(attr.optional) + usize::from(attr.default.is_some()));
        let regions = spec
            .regions
            .iter()
            .map(|region| if region.variadic { 3 } else { BODIES.len() });
        values
            .chain(attributes)
            .chain(regions)
            .chain([if spec.successors.1 { 3 } else { 1 }])
            .collect()
    }

    /// Parts that meet their own constraints. Whether they make a valid op is for the verifier to say.
    pub(super) fn draw(&self, combination: &[usize], rng: &mut Rng) -> Option<Draft> {
        let cx = self.cx;
        let spec = self.spec;
        let (value_states, rest) = combination.split_at(self.types.len());
        let (attribute_states, rest) = rest.split_at(spec.attrs.len());

        // Parallel lists want equal lengths, so half of the drafts repeat an attribute wherever it fits.
        let repeats = rng.bool();
        let mut previous = None;
        let attributes = spec
            .attrs
            .iter()
            .zip(&self.attributes)
            .zip(attribute_states)
            .map(|((attr, choices), state)| match (state, attr.default) {
                (0, _) => {
                    previous = previous
                        .filter(|&value| repeats && (attr.matches)(cx, value))
                        .or_else(|| choices.draw(rng));
                    previous.map(|value| Some((attr.canonical)(cx, value)))
                }
                (1, Some(default)) => Some(Some(default(cx))),
                _ => Some(None),
            });
        let mut attributes = attributes.collect::<Option<Vec<_>>>()?;

        // Most ops want equal types somewhere, so most drafts use one type wherever it fits.
        let typed = attributes
            .iter()
            .flatten()
            .filter_map(|attribute| attribute.ty(cx))
            .next()
            .filter(|_| rng.bool());
        let common = typed
            .or_else(|| rng.choice(&self.types)?.draw(rng)?.as_type(cx))
            .filter(|_| rng.u8(..4) > 0);
        let mut operands = Vec::new();
        for ((value, choices), &state) in spec
            .operands
            .iter()
            .chain(spec.results)
            .zip(&self.types)
            .zip(value_states)
        {
            let count = match value.arity {
                Arity::Single => 1,
                Arity::Optional | Arity::Variadic => state,
                Arity::Nested { sizes } => {
                    attributes[sizes] = Some(Attribute::i32_array(
                        cx,
                        &NESTINGS[state]
                            .iter()
                            .map(|&size| size as i32)
                            .collect::<Vec<_>>(),
                    ));
                    NESTINGS[state].iter().sum()
                }
            };
            operands.push(
                (0..count)
                    .map(|_| self.draw_type(value, choices, common, rng))
                    .collect::<Option<_>>()?,
            );
        }
        let results = operands.split_off(spec.operands.len());

        let regions =
            spec.regions
                .iter()
                .zip(rest)
                .flat_map(|(region, &state)| match region.variadic {
                    true => (0..state)
                        .map(|_| BODIES[rng.usize(..BODIES.len())])
                        .collect(),
                    false => vec![BODIES[state]],
                });
        let mut draft = Draft {
            operands,
            results,
            attributes,
            regions: regions.collect(),
            successors: spec.successors.0 + rest[spec.regions.len()],
        };
        spec.relations
            .iter()
            .for_each(|relation| draft.obey(cx, relation));
        Some(draft)
    }

    fn draw_type(
        &self,
        value: &ValueSpec,
        choices: &Choices,
        common: Option<Type>,
        rng: &mut Rng,
    ) -> Option<Type> {
        common
            .filter(|&ty| (value.matches)(self.cx, ty))
            .or_else(|| (value.build)(self.cx))
            .or_else(|| choices.draw(rng)?.as_type(self.cx))
    }
}

impl Draft {
    /// Gives the target of a `type_of` the types that it must have.
    fn obey(&mut self, cx: &Context, relation: &Relation) {
        let Relation::Derived {
            source,
            target,
            derive,
            ..
        } = *relation
        else {
            return;
        };
        let sources: TypeList = match source {
            Member::Operand(index) => self.operands[index].clone(),
            Member::Result(index) => self.results[index].clone(),
            Member::Attr(slot) => self.attributes[slot]
                .and_then(|attribute| attribute.ty(cx))
                .into_iter()
                .collect(),
        };
        let target = match target {
            Member::Operand(index) => &mut self.operands[index],
            Member::Result(index) => &mut self.results[index],
            Member::Attr(_) => return,
        };
        let mut derived = TypeList::new();
        if !target.is_empty() && derive(cx, &sources, &mut derived) {
            match derived[..] {
                [] => {}
                [only] if sources.len() == 1 => target.fill(only),
                _ => *target = derived,
            }
        }
    }
}
