//! The rule that the alternatives of an `any_of` do not overlap, so that the first match is the only one.

use std::collections::BTreeMap;
use std::rc::Rc;

use ods_runtime::prelude::*;

use super::graph::{Constraint, Definition, Id};

/// How many entries the constraints of one definition may copy or compare in all.
const MAX_STEPS: usize = 1 << 20;

#[derive(Default)]
pub(super) struct Extents {
    /// For each constraint so far, the definitions whose instances it may admit. `None` is all of them.
    extents: Vec<Option<Rc<Extent>>>,
    steps: usize,
}

type Extent = BTreeMap<Definition, Share>;

/// How much of one definition a constraint may admit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share {
    /// Some instances that it names. Two such constraints never need a choice between them.
    Values,
    Whole,
}

impl Extents {
    /// Adds the next constraint, or says why it is refused.
    pub(super) fn push(
        &mut self,
        cx: &Context,
        constraint: &Constraint,
        is_shared: &[bool],
    ) -> Result<(), String> {
        let only = |definition, share| Some(Rc::new(Extent::from([(definition, share)])));
        let extent = match constraint {
            Constraint::Any => None,
            Constraint::Is(value) => only(Definition::of(cx, *value), Share::Values),
            Constraint::Base(definition) | Constraint::Parametric(definition, _) => {
                only(definition.clone(), Share::Whole)
            }
            Constraint::AllOf(parts) => self.intersection(parts)?,
            Constraint::AnyOf(alternatives) => Some(self.union(alternatives, is_shared)?),
        };
        self.extents.push(extent);
        Ok(())
    }

    fn spend(&mut self, steps: usize) -> Result<(), String> {
        self.steps += steps;
        if self.steps > MAX_STEPS {
            return Err(format!(
                "checking them takes more than the limit of {MAX_STEPS} steps"
            ));
        }
        Ok(())
    }

    /// Adds the smaller side to the larger, in place if nothing else uses it, so a long chain is cheap.
    fn union(&mut self, alternatives: &[Id], is_shared: &[bool]) -> Result<Rc<Extent>, String> {
        let mut union = Rc::new(Extent::new());
        for (index, &alternative) in alternatives.iter().enumerate() {
            let extent = &mut self.extents[alternative];
            let extent = if is_shared[alternative] {
                extent.clone()
            } else {
                extent.take()
            };
            let mut added =
                extent.ok_or_else(|| format!("alternative #{index} admits everything"))?;
            if added.len() > union.len() {
                std::mem::swap(&mut added, &mut union);
            }
            for (definition, &share) in added.iter() {
                let is_copied = Rc::strong_count(&union) > 1;
                self.spend(if is_copied { union.len() } else { 1 })?;
                if Rc::make_mut(&mut union)
                    .insert(definition.clone(), share)
                    .is_some_and(|earlier| earlier.max(share) == Share::Whole)
                {
                    return Err(format!(
                        "alternative #{index} and an earlier one both admit the {} '{}'",
                        definition.noun(),
                        definition.name
                    ));
                }
            }
        }
        Ok(union)
    }

    fn intersection(&mut self, parts: &[Id]) -> Result<Option<Rc<Extent>>, String> {
        let mut parts: Vec<_> = parts
            .iter()
            .filter_map(|&part| self.extents[part].clone())
            .collect();
        parts.sort_by_key(|part| part.len());
        let smallest = parts.first().map_or(0, |part| part.len());
        self.spend(smallest * parts.len().saturating_sub(1))?;
        Ok(parts.into_iter().reduce(|a, b| {
            let common = a.iter().filter_map(|(definition, &share)| {
                Some((definition.clone(), share.min(*b.get(definition)?)))
            });
            Rc::new(common.collect())
        }))
    }
}
