//! Working out the types of an op's results again, after its operands have changed.

use crate::definition::{Member, Relation, TypeList};
use crate::{Ir, OpId, OpRef, Result, Type};

impl Ir {
    /// Gives the results of `op` the types that its `infer_types`, `same_types` and `type_of` now
    /// ask for, and says whether any has changed. A result that they say nothing of keeps its type.
    ///
    /// # Errors
    /// If the op lacks a part that it declares, or no types or another number of them follow from
    /// its operands. Nothing changes then.
    #[inline]
    pub fn reinfer_types(&mut self, op: OpId) -> Result<bool> {
        let types = self.op(op).inferred_types()?;
        let results = self.op(op).results().to_vec();
        if self.types_of(&results).eq(types.iter().copied()) {
            return Ok(false);
        }
        for (result, ty) in results.into_iter().zip(types) {
            self.set_type(result, ty);
        }
        Ok(true)
    }
}

impl OpRef<'_> {
    #[inline]
    fn inferred_types(self) -> Result<Vec<Type>> {
        let spec = self.info.spec;
        let mut types = Vec::new();
        if spec.infer_types.is_none() && spec.relations.is_empty() {
            return Ok(self.ir.types_of(self.results()).collect());
        }
        self.verify_counts()?;
        self.verify_segments()?;
        self.verify_attributes()?;
        match spec.infer_types {
            Some(hook) => (hook.infer)(self, &mut types).map_err(|error| self.locate(error))?,
            None => types = self.related_types()?,
        }
        if types.len() != self.results().len() {
            return Err(self.error(format_args!(
                "has {} results, but {} types are inferred",
                self.results().len(),
                types.len()
            )));
        }
        Ok(types)
    }

    #[inline]
    fn related_types(self) -> Result<Vec<Type>> {
        let spec = self.info.spec;
        // By declared result. One relation may lead to the source of another, in any order.
        let mut found: Vec<Option<TypeList>> = vec![None; spec.results.len()];
        for _ in spec.relations {
            for relation in spec.relations {
                self.follow(relation, &mut found)?;
            }
        }
        let or_present = |(index, types): (usize, Option<TypeList>)| {
            types.unwrap_or_else(|| self.member_types(Member::Result(index)))
        };
        Ok(found.into_iter().enumerate().flat_map(or_present).collect())
    }

    /// Adds to `found` the results whose types `relation` gives from those that are known.
    #[inline]
    fn follow(self, relation: &Relation, found: &mut [Option<TypeList>]) -> Result<()> {
        let known = |member, found: &[Option<TypeList>]| match member {
            Member::Result(index) => found[index].clone(),
            _ => Some(self.member_types(member)),
        };
        let repeated = |ty: Type, index| TypeList::from_elem(ty, self.result_group(index).len());
        match *relation {
            Relation::SameOperandsAndResults => {
                let Some(&first) = self.operands().first() else {
                    return Ok(());
                };
                for (index, types) in found.iter_mut().enumerate() {
                    types.get_or_insert_with(|| repeated(self.type_of(first), index));
                }
            }
            Relation::AllMatch(members) => {
                let first = members
                    .iter()
                    .find_map(|&member| known(member, found)?.first().copied());
                for member in members {
                    if let (&Member::Result(index), Some(ty)) = (member, first) {
                        found[index].get_or_insert_with(|| repeated(ty, index));
                    }
                }
            }
            Relation::Derived {
                source,
                target: target @ Member::Result(index),
                derive,
                takes_list,
                summary,
            } => {
                let Some(sources) = known(source, found) else {
                    return Ok(());
                };
                let is_silent = !takes_list && self.is_absent(source, &sources);
                if is_silent || self.is_absent(target, &self.member_types(target)) {
                    return Ok(());
                }
                let mut types = TypeList::new();
                if !self.admits(source, &sources) || !derive(self.context(), &sources, &mut types) {
                    return Err(self.error(format_args!("failed to verify that {summary}")));
                }
                found[index].get_or_insert(types);
            }
            Relation::SameOperands | Relation::Derived { .. } => {}
        }
        Ok(())
    }

    /// Whether `types` meet the constraint of `member`, which the function of a `type_of` relies on.
    #[inline]
    fn admits(self, member: Member, types: &[Type]) -> bool {
        let spec = match member {
            Member::Operand(index) => &self.info.spec.operands[index],
            Member::Result(index) => &self.info.spec.results[index],
            Member::Attr(_) => return true,
        };
        types.iter().all(|&ty| (spec.matches)(self.context(), ty))
    }
}
