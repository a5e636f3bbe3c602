//! Reads an op's custom form, one call for each element of its format.

use std::ops::{Deref, DerefMut};

use super::{ListOf, Part, PartLists};
use crate::definition::{Arity, Flags, OpInfo, TypeList};
use crate::glue::reader::Reader;
use crate::{AsmParser, Attribute, OpState, Region, Result, Type, TypeKind};

pub struct OpParser<'p, 'a> {
    pub(super) reader: Reader<'p, 'a>,
    pub(super) state: &'p mut OpState,
    pub(super) lists: Lent,
    pub(super) info: &'a OpInfo,
    /// The aggregates, such as `operands`, that the format binds, and those whose types it binds.
    pub(super) whole_values: &'static [Part],
    pub(super) whole_types: &'static [Part],
}

/// The parser's buffers, until `finish` gives them back.
pub(super) struct Lent(Option<Box<PartLists>>);

impl Deref for Lent {
    type Target = PartLists;

    #[inline]
    fn deref(&self) -> &PartLists {
        self.0.as_ref().expect("the op is not finished")
    }
}

impl DerefMut for Lent {
    #[inline]
    fn deref_mut(&mut self) -> &mut PartLists {
        self.0.as_mut().expect("the op is not finished")
    }
}

impl<'p, 'a> Deref for OpParser<'p, 'a> {
    type Target = Reader<'p, 'a>;

    #[inline]
    fn deref(&self) -> &Self::Target {
        &self.reader
    }
}

impl DerefMut for OpParser<'_, '_> {
    #[inline]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.reader
    }
}

impl<'p, 'a> OpParser<'p, 'a> {
    #[inline]
    pub fn new(
        parser: &'p mut AsmParser<'a>,
        state: &'p mut OpState,
        whole_values: &'static [Part],
        whole_types: &'static [Part],
    ) -> Self {
        let info = state.name.info(parser.cx);
        Self {
            lists: Lent(Some(parser.spare_lists.pop().unwrap_or_default())),
            reader: Reader::new(parser, Some(!info.flags.has(Flags::TERMINATOR))),
            state,
            info,
            whole_values,
            whole_types,
        }
    }

    #[inline]
    pub fn begin_operands(&mut self, part: Part) {
        self.lists.starts.push(part, self.reader.parser.position());
    }

    pub fn operand(&mut self, part: Part) {
        if let Some(operand) = self.reader.read(AsmParser::operand) {
            self.lists.operands.push(part, operand);
        }
    }

    /// Reads one parenthesized list of a nested operand.
    pub fn operand_list(&mut self, part: Part) {
        let mut list = Vec::new();
        self.literal("(");
        self.reader.read(|parser| parser.operands(&mut list));
        self.literal(")");
        self.add_operands(part, &list);
        self.end_list(part, ListOf::Operands, list.len());
    }

    pub fn ty(&mut self, part: Part) {
        self.type_with(part, |parser| parser.ty());
    }

    #[inline]
    pub fn type_with(&mut self, part: Part, parse: fn(&mut AsmParser<'_>) -> Result<Type>) {
        if let Some(ty) = self.reader.read(parse) {
            self.lists.types.push(part, ty);
        }
    }

    /// Reads one parenthesized list of a nested operand's types.
    pub fn type_list(&mut self, part: Part) {
        let mut list = TypeList::new();
        self.literal("(");
        if !self.at(")") {
            self.reader.read(|parser| parser.types(&mut list));
        }
        self.literal(")");
        self.add_types(part, &list);
        self.end_list(part, ListOf::Types, list.len());
    }

    pub fn functional_type(&mut self, input_part: Part, result_part: Part) {
        let lists = self.reader.read(|parser| {
            let start = parser.position();
            let ty = parser.ty()?;
            match ty.kind(parser.cx) {
                TypeKind::Function { inputs, results } => Ok((inputs, results)),
                _ => Err(parser.wrong_kind_of_type(start, "builtin.function", ty)),
            }
        });
        if let Some((inputs, results)) = lists {
            self.lists.types.extend(input_part, inputs);
            self.lists.types.extend(result_part, results);
        }
    }

    pub fn attribute(&mut self, slot: usize, parse: fn(&mut AsmParser<'_>) -> Result<Attribute>) {
        let spec = &self.info.spec.attrs[slot];
        self.state.slots[slot] = self.reader.read(|parser| {
            parser.attribute_name = spec.name;
            let start = parser.position();
            parse(parser).map_err(|error| {
                if !spec.native {
                    return error;
                }
                let name = spec.name;
                let summary = (spec.summary)();
                error.followed_by(parser.error_at(
                    start,
                    format_args!("invalid value for property {name}, expected {summary}"),
                ))
            })
        });
    }

    pub fn region(&mut self, part: Part) {
        if let Some(region) = self.reader.read(AsmParser::region) {
            self.complete(region);
            self.lists.regions.push(part, region);
        }
    }

    /// Reads a region that guards a group, which it does only if it has a block.
    pub fn region_with_blocks(&mut self, part: Part) -> bool {
        let Some(region) = self.reader.read(AsmParser::region) else {
            return false;
        };
        self.lists.regions.push(part, region);
        let has_blocks = !self.parser.ir().blocks(region).is_empty();
        if has_blocks {
            self.complete(region);
        }
        has_blocks
    }

    /// Adds the block and the terminator that the op's traits let the text leave out.
    fn complete(&mut self, region: Region) {
        if let Some(terminator) = self.info.spec.implicit_terminator {
            self.parser.ensure_terminator_of(terminator(), region);
        } else if self.info.flags.has(Flags::SINGLE_BLOCK) {
            self.parser.ensure_block(region);
        }
    }

    pub fn successor(&mut self, part: Part) {
        if let Some(block) = self.reader.read(AsmParser::successor) {
            self.lists.successors.push(part, block);
        }
    }

    /// Reads the keyword of an `oilist` clause.
    pub fn clause(&mut self, keyword: &str, is_seen: &mut bool) {
        self.literal(keyword);
        if std::mem::replace(is_seen, true) {
            self.fail(format_args!("`{keyword}` clause can appear at most once in the expansion of the oilist directive"));
        }
    }

    /// An error at the op's name.
    #[cold]
    pub(super) fn fail(&mut self, message: std::fmt::Arguments<'_>) {
        self.reader
            .read::<()>(|parser| Err(parser.error_at(parser.op_position(), message)));
    }

    pub fn finish(&mut self) -> Result<()> {
        self.reader.check()?;
        self.resolve_operands()?;
        self.store_result_types();
        if !self.lists.lengths.is_empty() || !self.info.operands.is_fixed() {
            self.store_operand_sizes();
        }
        let spec = self.info.spec;
        if !spec.regions.is_empty() {
            self.store_regions();
        }
        if spec.successors != (0, false) {
            let parts = (0..=spec.successors.0)
                .map(Part::Successor)
                .chain([Part::Successors]);
            for part in parts {
                self.state
                    .successors
                    .extend(self.lists.successors.get(part));
            }
        }
        self.lists.clear();
        self.reader.parser.spare_lists.extend(self.lists.0.take());
        Ok(())
    }

    fn store_operand_sizes(&mut self) {
        if self.whole_values.contains(&Part::Operands) {
            return;
        }
        let specs = self.info.spec.operands;
        if self.info.operands.sizes.is_some() {
            let sizes: smallvec::SmallVec<[usize; 8]> = (0..specs.len())
                .map(|index| self.lists.operands.get(Part::Operand(index)).len())
                .collect();
            self.state.set_operand_segments(&sizes);
        }
        for (index, spec) in specs.iter().enumerate() {
            if let Arity::Nested { sizes } = spec.arity {
                let lengths: Vec<usize> = self
                    .lengths_of(Part::Operand(index), ListOf::Operands)
                    .collect();
                self.state.set_sizes(Some(sizes), &lengths);
            }
        }
    }

    fn store_regions(&mut self) {
        if self.whole_values.contains(&Part::Regions) {
            return self
                .state
                .regions
                .extend(self.lists.regions.get(Part::Regions));
        }
        for (index, spec) in self.info.spec.regions.iter().enumerate() {
            match self.lists.regions.get(Part::Region(index)) {
                [] if !spec.variadic => self.state.regions.push(self.reader.parser.empty_region()),
                regions => self.state.regions.extend(regions),
            }
        }
    }
}
