//! Block arguments and ops that an op's text implies without spelling them.

use crate::definition::{OpName, dialect_of};
use crate::ir::Site;
use crate::{AsmParser, Attribute, Block, OpDef, OpId, OpState, Result, Type, Value};

impl AsmParser<'_> {
    /// Gives `block` one more argument, which has no name in the text.
    ///
    /// Without a `location` it has that of the op being parsed.
    pub fn append_argument(
        &mut self,
        block: Block,
        ty: Type,
        location: Option<Attribute>,
    ) -> Value {
        let site = location.map_or(Site::text(self.op_position()), Site::attribute);
        self.ops.ir.create_argument(block, ty, site)
    }

    /// Makes an `O` of the parts that `fill` gives it, and puts it at the end of `block`.
    ///
    /// It has the location of the op being parsed, unless `fill` sets another. Like an op that
    /// the text spells, it is verified once all the text is read.
    ///
    /// # Errors
    /// If `fill` leaves the result types to inference, and that fails.
    pub fn append_op<O: OpDef>(
        &mut self,
        block: Block,
        fill: impl FnOnce(&mut OpState),
    ) -> Result<OpId> {
        self.append_op_of(block, OpName::of(self.cx, O::SPEC), fill)
    }

    /// Like [`append_op`](Self::append_op), for the op that has this full `name`.
    ///
    /// # Errors
    /// Also if its dialect is not registered, unless the parser was told to allow that.
    pub fn append_named_op(
        &mut self,
        block: Block,
        name: &str,
        fill: impl FnOnce(&mut OpState),
    ) -> Result<OpId> {
        let dialect = dialect_of(name.as_bytes());
        if !self.allow_unregistered && self.cx.registry().dialects.id(dialect).is_none() {
            return Err(self.syntax_error(
                self.op_position(),
                format_args!(
                    "'{name}' op created with unregistered dialect. If this is intended, please \
                     call allowUnregisteredDialects() on the MLIRContext, or use \
                     -allow-unregistered-dialect with the MLIR opt tool used"
                ),
            ));
        }
        self.append_op_of(block, OpName::intern(self.cx, name.as_bytes()), fill)
    }

    fn append_op_of(
        &mut self,
        block: Block,
        name: OpName,
        fill: impl FnOnce(&mut OpState),
    ) -> Result<OpId> {
        let (op, mut state) = self.begin_op(name, self.op_position());
        fill(&mut state);
        self.finish_op(op, state)?;
        self.ops.ir.link(op, block, None);
        Ok(op)
    }
}
