//! Regions, blocks and block arguments.

use super::location::{Located, TrailingLocation};
use crate::definition::{Flags, OpName, OpSpec};
use crate::ir::{Parent, Site};
use crate::syntax::lexer::TokenKind;
use crate::{AsmParser, Attribute, Block, OpDef, Region, Result, Type, UnresolvedOperand};

/// An entry block's argument that the op's own syntax declares, outside the region.
#[derive(Clone, Copy, Debug)]
pub struct Argument {
    /// From [`AsmParser::argument_name`].
    pub name: UnresolvedOperand,
    /// Its type.
    pub ty: Type,
    /// The dictionary that [`AsmParser::argument_with_attributes`] found. Storing it is up to the op.
    pub attributes: Option<Attribute>,
    location: Option<TrailingLocation>,
}

impl Argument {
    /// An argument without attributes, located at its name.
    pub fn new(name: UnresolvedOperand, ty: Type) -> Self {
        Self {
            name,
            ty,
            attributes: None,
            location: None,
        }
    }

    /// The same argument, located at `location`.
    #[must_use]
    pub fn with_location(self, location: Attribute) -> Self {
        Self {
            location: Some(TrailingLocation::Known(location)),
            ..self
        }
    }
}

impl AsmParser<'_> {
    /// Reads `%name: type`, and a location if there is one.
    pub fn argument(&mut self) -> Result<Argument> {
        let argument = self.typed_name("expected ':'")?;
        Ok(Argument {
            location: self.trailing_location()?,
            ..argument
        })
    }

    /// Reads `%name: type`, then a dictionary and a location if they are there.
    pub fn argument_with_attributes(&mut self) -> Result<Argument> {
        let argument = self.typed_name("expected ':'")?;
        Ok(Argument {
            attributes: self.optional_dictionary()?,
            location: self.trailing_location()?,
            ..argument
        })
    }

    /// Reads `%name`, and a location if there is one, for an argument whose type the op knows.
    pub fn argument_of_type(&mut self, ty: Type) -> Result<Argument> {
        let name = self.argument_name()?;
        Ok(Argument {
            location: self.trailing_location()?,
            ..Argument::new(name, ty)
        })
    }

    /// The `loc(...)` that followed `argument`, as [`optional_location`](Self::optional_location) gives it.
    pub fn argument_location(&mut self, argument: Argument) -> Option<Attribute> {
        argument
            .location
            .map(|location| self.location_value(location))
    }

    /// Reads and drops a `loc(...)`, if one is next, where the IR has no place for it.
    pub fn skip_location(&mut self) -> Result<()> {
        self.trailing_location().map(drop)
    }

    fn typed_name(&mut self, no_colon: &str) -> Result<Argument> {
        let name = self.argument_name()?;
        self.expect(":", no_colon)?;
        Ok(Argument::new(name, self.ty()?))
    }

    /// Reads `{ ... }`.
    pub fn region(&mut self) -> Result<Region> {
        self.region_with_arguments(&[])
    }

    /// Reads a region, if one is next.
    pub fn optional_region(&mut self) -> Result<Option<Region>> {
        self.at_literal("{").then(|| self.region()).transpose()
    }

    /// Reads a region whose entry block has `arguments`.
    pub fn region_with_arguments(&mut self, arguments: &[Argument]) -> Result<Region> {
        self.expect("{", "expected '{' to begin a region")?;
        let region = self.empty_region();
        if !arguments.is_empty() || !self.at_literal("}") {
            let custom_op = self.custom_op.take();
            self.nested(|parser| parser.blocks(region, arguments))?;
            self.custom_op = custom_op;
        }
        self.advance();
        Ok(region)
    }

    /// A region without blocks, for one that the text leaves out.
    pub fn empty_region(&mut self) -> Region {
        self.ops.ir.add_region()
    }

    /// The last block of `region`, which gets an empty one if it has none.
    pub fn ensure_block(&mut self, region: Region) -> Block {
        self.ops
            .ir
            .blocks(region)
            .last()
            .copied()
            .unwrap_or_else(|| self.ops.ir.add_block(region, &[]))
    }

    /// Ends `region` with an `O` that has no operands, unless it ends with a terminator.
    pub fn ensure_terminator<O: OpDef>(&mut self, region: Region) {
        self.ensure_terminator_of(O::SPEC, region);
    }

    pub(crate) fn ensure_terminator_of(&mut self, terminator: &'static OpSpec, region: Region) {
        let block = self.ensure_block(region);
        let ir = &self.ops.ir;
        if !ir
            .last_op(block)
            .is_some_and(|last| ir.op(last).info.flags.has(Flags::TERMINATOR))
        {
            let (op, mut state) =
                self.begin_op(OpName::of(self.cx, terminator), self.ops.op_position);
            for _ in terminator.regions.iter().filter(|region| !region.variadic) {
                let region = self.empty_region();
                self.ensure_block(region);
                state.regions.push(region);
            }
            self.ops.ir.create_at(op, &mut state);
            self.ops.ir.link(op, block, None);
            self.ops.spare_states.push(state);
        }
    }

    /// Reads up to the closing brace.
    fn blocks(&mut self, region: Region, arguments: &[Argument]) -> Result<()> {
        let scope = self.open_scope();
        let shadows = std::mem::take(&mut self.ops.scopes.shadows);
        if !self.at(TokenKind::Block) {
            let entry = self.ops.ir.add_block(region, &[]);
            for &argument in arguments {
                if shadows && argument.name.number > 0 {
                    self.numbered_entry_argument(entry, argument)?;
                } else {
                    self.entry_argument(entry, argument)?;
                }
            }
            self.block_body(entry)?;
        } else if !arguments.is_empty() {
            return Err(self.token_error("invalid block name in region with named arguments"));
        }
        while !self.at_literal("}") {
            let block = self.block_header(region)?;
            self.block_body(block)?;
        }
        self.close_scope(scope)
    }

    fn entry_argument(&mut self, entry: Block, argument: Argument) -> Result<()> {
        let name = argument.name.token();
        if let Some(earlier) = self.mention_of(name) {
            let message = format!(
                "region entry argument '{}' is already in use",
                self.text_of(name).escape_ascii()
            );
            return Err(self
                .syntax_error(argument.name.position(), message)
                .with_note(self.note(earlier, "previously referenced here")));
        }
        self.add_argument(entry, argument)
    }

    fn numbered_entry_argument(&mut self, entry: Block, argument: Argument) -> Result<()> {
        let site = Site::text(argument.name.position());
        let value = self.ops.ir.create_argument(entry, argument.ty, site);
        if let Some(location) = argument.location {
            self.locate(Located::Argument(value), location);
        }
        self.define_numbered(argument.name, value)
    }

    fn add_argument(&mut self, block: Block, argument: Argument) -> Result<()> {
        let index = self.ops.ir.arguments(block).len();
        let value =
            self.ops
                .ir
                .create_argument(block, argument.ty, Site::text(argument.name.position()));
        self.define(argument.name.token(), index..index + 1, |_, _| value)?;
        if let Some(location) = argument.location {
            self.locate(
                Located::Argument(self.ops.ir.arguments(block)[index]),
                location,
            );
        }
        Ok(())
    }

    fn block_header(&mut self, region: Region) -> Result<Block> {
        let position = self.position();
        let label = self.token_text();
        let block = self.successor()?;
        if self.ops.ir.block(block).parent != Parent::Detached {
            return Err(self.syntax_error(
                position,
                format_args!("redefinition of block '{}'", label.escape_ascii()),
            ));
        }
        self.ops.ir.append_block(region, block);
        if self.at_literal("(") {
            self.delimited("(", ")", |parser| {
                let argument = parser.typed_name("expected ':' and type for SSA operand")?;
                let location = parser.trailing_location()?;
                parser.add_argument(
                    block,
                    Argument {
                        location,
                        ..argument
                    },
                )
            })?;
        }
        self.expect(":", "expected ':' after block name")?;
        Ok(block)
    }

    fn block_body(&mut self, block: Block) -> Result<()> {
        while !self.at(TokenKind::Block) && !self.at_literal("}") {
            self.operation(block)?;
        }
        Ok(())
    }
}
