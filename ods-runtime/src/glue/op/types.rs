//! Gives a parsed op's operands and results the types that its text leaves out.

use smallvec::SmallVec;

use super::{Derivation, OpParser, Part};
use crate::definition::{Arity, TypeList};
use crate::{Result, Type, UnresolvedOperand};

impl OpParser<'_, '_> {
    pub fn infer_types(&mut self) {
        self.state.infer_results();
    }

    pub fn build_type(&mut self, part: Part) {
        let built = part
            .spec(self.info)
            .and_then(|spec| (spec.build)(self.parser.cx));
        built.into_iter().for_each(|ty| self.repeat_type(part, ty));
    }

    /// Gives `part` the type of `source`.
    pub fn copy_type(&mut self, part: Part, source: Part) {
        if let [ty] = *self.lists.types.get(source)
            && !source.is_list(self.info)
        {
            return self.repeat_type(part, ty);
        }
        let types = self.source_types(source);
        match types[..] {
            [] if part.arity(self.info) == Arity::Single => self.missing_source(part, source),
            // A list of equal types stands for that type.
            [first, ..] if !source.is_list(self.info) || !part.is_list(self.info) => {
                self.repeat_type(part, first)
            }
            _ => self.lists.types.extend(part, &types),
        }
    }

    /// Applies the `type_of` of this index among the op's relations.
    pub fn derive_type(&mut self, relation: usize) {
        let cx = self.parser.cx;
        let derivation = Derivation::of(self.info, relation);
        let Derivation { source, target, .. } = derivation;
        let sources = self.source_types(source);
        if let Some(spec) = source.spec(self.info)
            && let Some(unfit) = sources.iter().find(|&&ty| !(spec.matches)(cx, ty))
        {
            return self.fail(format_args!(
                "'{}' must be {}, but got '{}'",
                spec.name,
                (spec.summary)(),
                unfit.display(cx)
            ));
        }
        if sources.is_empty() && !derivation.takes_list && target.arity(self.info) == Arity::Single
        {
            return self.missing_source(target, source);
        }
        match derivation.apply(cx, &sources).as_deref() {
            None => self.fail(format_args!("failed to verify that {}", derivation.summary)),
            // An optional operand may be absent, whatever type it would have.
            Some(&[ty]) if target.arity(self.info) == Arity::Optional => {
                self.repeat_type(target, ty)
            }
            Some(types) => self.lists.types.extend(target, types),
        }
    }

    fn source_types(&self, source: Part) -> TypeList {
        match source {
            Part::Attr(slot) => self
                .get(slot)
                .and_then(|attribute| attribute.ty(self.parser.cx))
                .into_iter()
                .collect(),
            _ => self.lists.types.get(source).into(),
        }
    }

    #[cold]
    fn missing_source(&mut self, part: Part, source: Part) {
        let name = |part: Part| match part {
            Part::Attr(slot) => self.info.spec.attrs[slot].name,
            _ => part.spec(self.info).map_or("", |spec| spec.name),
        };
        let part = name(part);
        let source = name(source);
        self.fail(format_args!(
            "the type of '{part}' comes from '{source}', which has none"
        ));
    }

    /// One type is that of each value of an operand, and makes one result.
    #[inline]
    fn repeat_type(&mut self, part: Part, ty: Type) {
        let count = match part {
            Part::Operand(index) if part.arity(self.info) != Arity::Single => {
                self.operand_count(index)
            }
            _ => 1,
        };
        (0..count).for_each(|_| self.lists.types.push(part, ty));
    }

    /// How many values the variable-length operand `index` has.
    fn operand_count(&self, index: usize) -> usize {
        if !self.whole_values.contains(&Part::Operands) {
            return self.lists.operands.get(Part::Operand(index)).len();
        }
        let groups = &self.info.operands;
        let total = self.lists.operands.get(Part::Operands).len();
        let sizes = groups
            .sizes
            .and_then(|slot| self.state.attribute(self.info.slots[slot].spec.name));
        match sizes.and_then(|sizes| sizes.as_i32_array(self.parser.cx)?.get(index)) {
            Some(&size) => usize::try_from(size).unwrap_or(0).min(total),
            None => total.saturating_sub(groups.singles) / (groups.specs.len() - groups.singles),
        }
    }

    #[inline]
    pub(super) fn resolve_operands(&mut self) -> Result<()> {
        let parser = &mut *self.reader.parser;
        let values = &mut self.state.operands;
        let parts = (0..self.info.spec.operands.len()).map(Part::Operand);
        let lists = &*self.lists;
        let mut resolve = |part: Part, operands: &[UnresolvedOperand], types: &[Type]| {
            let mut position = parser.op_position();
            // Only an error about their number needs to know where they start.
            if operands.len() != types.len() {
                let first = lists
                    .operands
                    .get(part)
                    .first()
                    .map(|operand| operand.position());
                position = lists
                    .starts
                    .get(part)
                    .first()
                    .copied()
                    .or(first)
                    .unwrap_or(position);
            }
            parser.resolve_all(operands, types, position, values)
        };
        if !self.whole_values.contains(&Part::Operands)
            && !self.whole_types.contains(&Part::Operands)
        {
            return parts.into_iter().try_for_each(|part| {
                resolve(
                    part,
                    self.lists.operands.get(part),
                    self.lists.types.get(part),
                )
            });
        }
        // Either the members or their aggregate have the items, never both.
        let mut operands = SmallVec::<[UnresolvedOperand; 8]>::new();
        let mut types = SmallVec::<[Type; 8]>::new();
        for part in parts.chain([Part::Operands]) {
            operands.extend_from_slice(self.lists.operands.get(part));
            types.extend_from_slice(self.lists.types.get(part));
        }
        resolve(Part::Operands, &operands, &types)
    }

    #[inline]
    pub(super) fn store_result_types(&mut self) {
        if self.whole_types.contains(&Part::Results) {
            return self
                .state
                .results
                .extend(self.lists.types.get(Part::Results));
        }
        let lists = (0..self.info.spec.results.len())
            .map(|index| self.lists.types.get(Part::Result(index)));
        for types in lists.clone() {
            // Most lists have one item, for which this beats `extend`.
            types.iter().for_each(|&ty| self.state.results.push(ty));
        }
        if self.info.results.sizes.is_some() && !self.state.infer_results {
            let sizes: SmallVec<[usize; 8]> = lists.map(<[Type]>::len).collect();
            self.state.set_result_segments(&sizes);
        }
    }
}
