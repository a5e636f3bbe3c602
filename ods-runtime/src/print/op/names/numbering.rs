//! The walk that gives each value and block its name, in MLIR's order.

use super::{Kind, Names, Table, ValueName};
use crate::{Attribute, Block, Ir, Location, OpRef, PrintOptions, Region, Value};

/// What decides the names.
#[derive(Clone, Copy, Default)]
pub(in crate::print) struct Scheme {
    /// Whether ops suggest names, as they do in custom form.
    runs_hooks: bool,
    /// Whether a region's numbers may be those of its siblings.
    reuses_numbers: bool,
    uses_name_locations: bool,
}

impl Scheme {
    pub(in crate::print) fn custom(options: &PrintOptions) -> Self {
        Self {
            runs_hooks: true,
            reuses_numbers: !options.unique_names,
            ..Self::generic(options)
        }
    }

    pub(in crate::print) fn generic(options: &PrintOptions) -> Self {
        Self {
            runs_hooks: false,
            reuses_numbers: false,
            uses_name_locations: options.names_from_locations,
        }
    }

    /// Whether a suggested name may meet only some of `arg0`, `arg1` and so on below the counter.
    /// Each of those is then registered. Otherwise the counter says which are taken.
    pub(super) fn registers_arguments(self) -> bool {
        self.uses_name_locations || self.runs_hooks && !self.reuses_numbers
    }
}

impl Names {
    /// Names all values of `ir`.
    pub(in crate::print) fn of_all(ir: &Ir, scheme: Scheme) -> Self {
        let values = Table::Whole(vec![ValueName::default(); ir.values.len()]);
        let blocks = Table::Whole(vec![None; ir.blocks.len()]);
        let mut names = Self::new(values, blocks, scheme);
        names.name_all_in(ir.op(ir.root));
        names
    }

    /// Names the values in `scope`.
    pub(in crate::print) fn of_scope(scope: OpRef<'_>, scheme: Scheme) -> Self {
        let values = Table::Sparse(Default::default());
        let blocks = Table::Sparse(Default::default());
        let mut names = Self::new(values, blocks, scheme);
        names.name_all_in(scope);
        names
    }

    fn name_all_in(&mut self, root: OpRef<'_>) {
        // As in MLIR, the regions of the root use its numbers again, but not its names.
        let counters = self.counters;
        self.name_results(root);
        let mut pending = Vec::new();
        for &region in root.regions() {
            pending.push((region, counters, self.visible.len()));
        }
        let mut nested = Vec::new();
        while let Some((region, counters, visible)) = pending.pop() {
            if self.scheme.reuses_numbers {
                self.counters = counters;
            }
            self.visible.truncate(visible);
            self.name_region(root.ir, region, &mut nested);
            self.unused_number = self.unused_number.max(self.counters.values);
            // MLIR takes the last region first. Where that changes no name, the order of memory is quicker.
            if self.scheme.reuses_numbers {
                nested.reverse();
            }
            for &region in &nested {
                pending.push((region, self.counters, self.visible.len()));
            }
            nested.clear();
        }
        self.unused_number = self.unused_number.max(self.counters.values);
    }

    fn name_region(&mut self, ir: &Ir, region: Region, nested: &mut Vec<Region>) {
        let blocks = ir.blocks(region);
        if self.scheme.uses_name_locations {
            for &block in blocks {
                for &argument in ir.arguments(block) {
                    self.note_location(ir, argument);
                }
            }
        }
        if self.scheme.runs_hooks
            && let Some(owner) = ir.parent_op(region).map(|owner| ir.op(owner))
            && let Some(suggest) = owner.info.spec.block_arg_names
        {
            suggest(owner, region, self);
        }
        if blocks.iter().any(|block| self.labels.contains_key(block)) {
            self.make_labels_unique(blocks);
        }
        self.unused_block = self.unused_block.max(blocks.len() as u32);
        for (index, &block) in blocks.iter().enumerate() {
            self.blocks.set(block.index(), Some(index as u32));
            for &argument in ir.arguments(block) {
                if self.is_named(argument) {
                    continue;
                }
                if self.located.contains_key(&argument) {
                    self.counters.arguments += u32::from(index == 0);
                    self.set(argument, "");
                } else if index == 0 {
                    let name = self.next_argument();
                    self.values.set(argument.index(), name);
                } else {
                    self.number(argument);
                }
            }
            for op in ir.ops(block).map(|op| ir.op(op)) {
                self.name_results(op);
                if op.data.has_regions() {
                    nested.extend(op.regions());
                }
            }
        }
    }

    #[inline(always)]
    fn name_results(&mut self, op: OpRef<'_>) {
        let Some(&first) = op.results().first() else {
            return;
        };
        if self.scheme.uses_name_locations {
            let results = op.results().iter();
            results.for_each(|&result| self.note_location(op.ir, result));
        }
        if self.scheme.runs_hooks {
            match op.info.spec.result_names {
                Some(suggest) => suggest(op, self),
                None if op.info.spec.results.len() > 1 => self.name_after_declaration(op),
                None => {}
            }
        }
        if self.scheme.uses_name_locations {
            self.set(first, "");
        }
        self.number_results(op.results());
    }

    /// Numbers the first result unless it is named, and makes each unnamed one part of the one before.
    #[inline]
    fn number_results(&mut self, results: &[Value]) {
        if let Some(&first) = results.first() {
            self.number(first);
        }
        for pair in results.windows(2) {
            if !self.is_named(pair[1]) {
                let mut name = self.values.get(pair[0].index());
                name.member = name.member.max(1);
                self.values.set(pair[0].index(), name);
                name.member += 1;
                self.values.set(pair[1].index(), name);
            }
        }
    }

    fn name_after_declaration(&mut self, op: OpRef<'_>) {
        for (index, spec) in op.info.spec.results.iter().enumerate() {
            if let Some(&first) = op.result_group(index).first() {
                self.set(first, spec.name);
            }
        }
    }

    #[inline]
    pub(super) fn is_named(&self, value: Value) -> bool {
        self.values.get(value.index()).kind != Kind::Unnamed
    }

    /// Gives `value` the next number, unless it is named.
    #[inline]
    pub(super) fn number(&mut self, value: Value) {
        if !self.is_named(value) {
            let name = ValueName {
                kind: Kind::Numbered,
                member: 0,
                number: self.counters.values,
            };
            self.values.set(value.index(), name);
            self.counters.values += 1;
        }
    }

    /// Lets the first name in the location of `value` take the place of any other that it is given.
    fn note_location(&mut self, ir: &Ir, value: Value) {
        let cx = &ir.cx;
        let name_of = |location: Attribute| match location.as_location(cx)? {
            Location::Name { name, .. } => Some(name.bytes(cx).to_vec()),
            _ => None,
        };
        let location = ir.value_location(value).as_attribute();
        if let Some(name) = location.and_then(|location| location.find_in_location(cx, name_of)) {
            self.located.insert(value, name);
        }
    }

    /// Gives numbers that nothing else has to what `root` shows and an edit has added since the walk.
    pub(in crate::print) fn catch_up(&mut self, root: OpRef<'_>) {
        let ir = root.ir;
        self.counters.values = self.unused_number;
        for op in ir.walk(root.id).map(|op| ir.op(op)) {
            for &operand in op.operands() {
                match ir.defining_op(operand) {
                    Some(_) if self.is_named(operand) => {}
                    Some(definition) => self.number_results(ir.op(definition).results()),
                    None => self.number(operand),
                }
            }
            self.number_results(op.results());
            op.successors()
                .iter()
                .for_each(|&block| self.number_block(block));
            for &block in op.regions().iter().flat_map(|&region| ir.blocks(region)) {
                self.number_block(block);
                ir.arguments(block)
                    .iter()
                    .for_each(|&argument| self.number(argument));
            }
        }
        self.unused_number = self.counters.values;
    }

    fn number_block(&mut self, block: Block) {
        if self.blocks.get(block.index()).is_none() {
            self.blocks.set(block.index(), Some(self.unused_block));
            self.unused_block += 1;
        }
    }
}
