//! What a derived op's `insert` fills in.

use super::lists::Lists;
use super::{Derivation, Part};
use crate::definition::{Arity, OpName, OpSpec, TypeList};
use crate::ir::Site;
use crate::{
    At, Attribute, Block, Diagnostic, Ir, OpDef, OpId, OpState, Result, Type, Typed, Value,
};

pub struct Builder<'a> {
    ir: &'a mut Ir,
    state: OpState,
    operands: Lists<Value>,
    results: Lists<Type>,
    variadic_regions: usize,
    error: Option<Diagnostic>,
}

impl<'a> Builder<'a> {
    pub fn new(ir: &'a mut Ir, spec: &'static OpSpec, location: Option<Attribute>) -> Self {
        let mut state = OpState::with_name(ir.context(), OpName::of(ir.context(), spec));
        state.location = location.map_or(ir.default_location, Site::attribute);
        Self {
            ir,
            state,
            operands: Lists::default(),
            results: Lists::default(),
            variadic_regions: 0,
            error: None,
        }
    }

    pub fn add_operands(&mut self, part: Part, values: &[Value]) {
        self.operands.extend(part, values);
    }

    pub fn add_operand_lists(&mut self, part: Part, lists: &[Vec<Value>]) {
        lists
            .iter()
            .for_each(|values| self.add_operands(part, values));
        if let Arity::Nested { sizes } = part.arity(self.state.info()) {
            self.state
                .set_sizes(Some(sizes), &lists.iter().map(Vec::len).collect::<Vec<_>>());
        }
    }

    pub fn add_types(&mut self, part: Part, types: &[Type]) {
        self.results.extend(part, types);
    }

    /// Successors are given in order of declaration.
    pub fn add_successors(&mut self, _: Part, blocks: &[Block]) {
        self.state.successors.extend(blocks);
    }

    pub fn variadic_regions(&mut self, count: usize) {
        self.variadic_regions = count;
    }

    pub fn set(&mut self, slot: usize, value: Option<Attribute>) {
        self.state.slots[slot] = value;
    }

    fn types(&self, part: Part) -> TypeList {
        match part {
            Part::Operand(_) => self.ir.types_of(self.operands.get(part)).collect(),
            Part::Attr(slot) => {
                let attribute = self.state.slots[slot].or(self.state.info().slots[slot].default);
                attribute
                    .and_then(|attribute| attribute.ty(self.ir.context()))
                    .into_iter()
                    .collect()
            }
            _ => self.results.get(part).into(),
        }
    }

    pub fn infer_types(&mut self) {
        self.state.infer_results();
    }

    pub fn build_type(&mut self, part: Part) {
        let built = part
            .spec(self.state.info())
            .and_then(|spec| (spec.build)(self.ir.context()));
        self.add_types(part, built.as_slice());
    }

    pub fn copy_type(&mut self, part: Part, source: Part) {
        self.add_types(part, &self.types(source));
    }

    pub fn derive_type(&mut self, relation: usize) {
        let cx = self.ir.context();
        let info = self.state.info();
        let derivation = Derivation::of(info, relation);
        let sources = self.types(derivation.source);
        let fits = derivation
            .source
            .spec(info)
            .is_none_or(|spec| sources.iter().all(|&ty| (spec.matches)(cx, ty)));
        match fits.then(|| derivation.apply(cx, &sources)).flatten() {
            Some(types) => self.add_types(derivation.target, &types),
            None => {
                self.error = Some(Diagnostic::new(format_args!(
                    "'{}' op failed to verify that {}",
                    info.display_name, derivation.summary
                )))
            }
        }
    }

    pub fn insert<O: OpDef>(self, at: At) -> Result<Typed<O>> {
        let (ir, op) = self.insert_untyped(at)?;
        Ok(ir
            .cast(op)
            .expect("an inserted op has the fields that it declares"))
    }

    fn insert_untyped(self, at: At) -> Result<(&'a mut Ir, OpId)> {
        let Self {
            ir,
            mut state,
            operands,
            results,
            variadic_regions,
            error,
        } = self;
        let location = state.location;
        let located = |ir: &Ir, error: Diagnostic| error.or_at(|| ir.place(location));
        if let Some(error) = error {
            return Err(located(ir, error));
        }
        let spec = state.info().spec;
        let mut operand_sizes = Vec::new();
        for index in 0..spec.operands.len() {
            let values = operands.get(Part::Operand(index));
            operand_sizes.push(values.len());
            state.operands.extend_from_slice(values);
        }
        let mut result_sizes = Vec::new();
        for index in 0..spec.results.len() {
            let types = results.get(Part::Result(index));
            result_sizes.push(types.len());
            state.results.extend_from_slice(types);
        }
        let info = state.info();
        if !info.operands.can_hold(&operand_sizes) || !info.results.can_hold(&result_sizes) {
            let name = spec.name;
            let message = format!("'{name}' op needs as many values in each variadic group");
            return Err(located(ir, Diagnostic::new(message)));
        }
        state.set_operand_segments(&operand_sizes);
        state.set_result_segments(&result_sizes);
        let regions = spec
            .regions
            .iter()
            .filter(|region| !region.variadic)
            .count()
            + variadic_regions;
        for _ in 0..regions {
            state.regions.push(ir.add_region());
        }
        let op = ir.insert(state, at)?;
        let finish = |ir: &mut Ir| {
            let mut traits = spec.traits.iter();
            traits.try_for_each(|op_trait| (op_trait.after_build)(ir, op))
        };
        // What a trait adds to the op, such as an implied body, comes from the same place.
        if let Err(error) = ir.with_default_location(location, finish) {
            ir.erase(op)?;
            return Err(located(ir, error));
        }
        Ok((ir, op))
    }
}
