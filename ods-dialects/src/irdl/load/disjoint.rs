//! The rule that the alternatives of an `any_of` do not overlap, so that the first match is the only one.

use std::collections::HashMap;
use std::rc::Rc;

use ods_runtime::prelude::*;

use super::graph::{Constraint, Definition, Id};

/// For each constraint so far, the definitions whose instances it may admit. `None` is all of them.
#[derive(Default)]
pub(super) struct Extents(Vec<Option<Rc<Extent>>>);

type Extent = HashMap<Definition, Share>;

/// How much of one definition a constraint may admit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Share {
    /// Some instances that it names. Two such constraints never need a choice between them.
    Values,
    Whole,
}

impl Extents {
    /// Adds the next constraint, or says why its alternatives overlap.
    pub(super) fn push(&mut self, cx: &Context, constraint: &Constraint) -> Result<(), String> {
        let only = |definition, share| Some(Rc::new(Extent::from([(definition, share)])));
        let extent = match constraint {
            Constraint::Any => None,
            Constraint::Is(value) => only(Definition::of(cx, *value), Share::Values),
            Constraint::Base(definition) | Constraint::Parametric(definition, _) => {
                only(definition.clone(), Share::Whole)
            }
            Constraint::AllOf(parts) => parts
                .iter()
                .filter_map(|&part| self.0[part].clone())
                .reduce(intersection),
            Constraint::AnyOf(alternatives) => Some(Rc::new(self.union(alternatives)?)),
        };
        self.0.push(extent);
        Ok(())
    }

    fn union(&self, alternatives: &[Id]) -> Result<Extent, String> {
        let mut union = Extent::new();
        for (index, &alternative) in alternatives.iter().enumerate() {
            let extent = self.0[alternative]
                .as_ref()
                .ok_or_else(|| format!("alternative #{index} admits everything"))?;
            for (definition, &share) in extent.iter() {
                if union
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
}

fn intersection(a: Rc<Extent>, b: Rc<Extent>) -> Rc<Extent> {
    Rc::new(
        a.iter()
            .filter_map(|(definition, &share)| {
                Some((definition.clone(), share.min(*b.get(definition)?)))
            })
            .collect(),
    )
}
