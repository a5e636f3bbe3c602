//! `ins(...) outs(...)`, which all structured ops have.

use ods_runtime::constraints::DenseI64ArrayAttr;
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, NamedAttribute, Position, Result};
use smallvec::SmallVec;

use super::structured::Operands;
use crate::region_syntax::add_segments;
use crate::support::entry_arguments;

/// What is left to do once `<{properties}> {attributes} ins(...) outs(...)` is read.
#[must_use]
pub(super) struct OperandLists {
    inputs: usize,
    properties: Option<Attribute>,
}

/// `(%a, %b : i32, f32)`
struct List {
    position: Position,
    operands: SmallVec<[UnresolvedOperand; 4]>,
    types: SmallVec<[Type; 4]>,
}

impl List {
    fn parse(parser: &mut AsmParser<'_>, keyword: &str) -> Result<Self> {
        let mut list = Self {
            position: parser.position(),
            operands: SmallVec::new(),
            types: SmallVec::new(),
        };
        if parser.optional_literal(keyword) {
            list.position = parser.position();
            parser.literal("(")?;
            if keyword == "ins" {
                list.position = parser.position();
            }
            parser.operands(&mut list.operands)?;
            parser.literal(":")?;
            parser.types(&mut list.types)?;
            parser.literal(")")?;
        }
        Ok(list)
    }
}

impl OperandLists {
    /// Reads the four parts, each of which may be absent, and gives the op its operands.
    pub(super) fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<Self> {
        let mut properties = None;
        if parser.optional_literal("<") {
            properties = Some(parser.attribute()?);
            parser.literal(">")?;
        }
        let dictionary = parser.position();
        parser.attr_dict(state)?;
        let inputs = List::parse(parser, "ins")?;
        let outputs = List::parse(parser, "outs")?;
        for list in [&inputs, &outputs] {
            parser.resolve_all(
                &list.operands,
                &list.types,
                list.position,
                &mut state.operands,
            )?;
        }
        if properties.is_none() {
            parser.check_declared_attributes(state, dictionary)?;
        }
        Ok(Self {
            inputs: inputs.operands.len(),
            properties,
        })
    }

    /// Says how many operands are inputs, for an op that stores that.
    pub(super) fn with_segments(mut self, cx: &Context, state: &mut OpState) -> Self {
        let sizes = [self.inputs, state.operands.len() - self.inputs];
        match self
            .properties
            .and_then(|properties| properties.as_dictionary(cx))
        {
            Some(entries) => {
                let name = Str::new(cx, "operandSegmentSizes");
                let value = Attribute::i32_array(cx, &sizes.map(|size| size as i32));
                let others = entries.iter().copied().filter(|entry| entry.name != name);
                let entries: Vec<_> = others.chain([NamedAttribute { name, value }]).collect();
                self.properties = Some(Attribute::dictionary(cx, &entries));
            }
            None => add_segments(cx, state, sizes),
        }
        self
    }

    /// Gives the op a result for each output that is a tensor, for syntax that does not list them.
    pub(super) fn with_results(self, parser: &AsmParser<'_>, state: &mut OpState) -> Self {
        let outputs = parser.ir().types_of(&state.operands[self.inputs..]);
        let is_tensor = |ty: &Type| matches!(ty.kind(parser.context()), TypeKind::Tensor { .. });
        state.results.extend(outputs.filter(is_tensor));
        self
    }

    /// Stores the properties, which MLIR does last.
    pub(super) fn finish(self, parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        self.properties.map_or(Ok(()), |properties| {
            parser.set_properties(state, properties)
        })
    }
}

pub(super) fn print_operand_lists(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
    let Operands { inputs, outputs } = Operands::of(op);
    for (prefix, values) in [(" ins(", inputs), (" outs(", outputs)] {
        if !values.is_empty() {
            printer.write(prefix);
            printer.operands(values);
            printer.write(" : ");
            printer.types_of(values);
            printer.write(")");
        }
    }
}

/// Reads `name = [0, 1]` into the attribute of that name.
pub(super) fn parse_axes(
    parser: &mut AsmParser<'_>,
    state: &mut OpState,
    name: &str,
) -> Result<()> {
    parser.literal(name)?;
    parser.literal("=")?;
    state.add_attribute(name, DenseI64ArrayAttr::parse(parser)?);
    parser.attr_dict(state)
}

/// Writes ` name = [0, 1] `, and the other attributes.
pub(super) fn print_axes(printer: &mut AsmPrinter<'_>, name: &str, axes: &[i64]) {
    write!(printer, " {name} = [");
    printer.separated(axes.iter().copied(), AsmPrinter::integer);
    printer.write("] ");
    printer.attr_dict(&[name]);
}

/// Calls the arguments of a body `%in` for the inputs, and `output` for the outputs.
pub(super) fn name_arguments(op: OpRef<'_>, region: Region, names: &mut Names, output: &str) {
    let inputs = Operands::of(op).inputs.len();
    for (index, &argument) in entry_arguments(op.ir(), region).iter().enumerate() {
        names.set(argument, if index < inputs { "in" } else { output });
    }
}
