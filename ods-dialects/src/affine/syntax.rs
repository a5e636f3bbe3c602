//! The two ways to write the operands of a map: after it, and inside it.

use ods_runtime::prelude::*;
use ods_runtime::{AffineKind, AffineMap, Result};
use smallvec::SmallVec;

use crate::affine_expr::{input_count, leaves, map_of};
use crate::region_syntax::{add_indices, print_tuple};

pub(super) type Operands = SmallVec<[UnresolvedOperand; 8]>;

/// `(%i, %j)[%n]`, after a map or a set.
pub(super) struct Inputs {
    pub(super) dims: usize,
    pub(super) symbols: usize,
}

impl Inputs {
    /// Reads the lists, and appends their values to the op's operands.
    pub(super) fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<Self> {
        let mut operands = Operands::new();
        parse_list(parser, ["(", ")"], &mut operands)?;
        let dims = operands.len();
        if parser.at_literal("[") {
            parse_list(parser, ["[", "]"], &mut operands)?;
        }
        add_indices(parser, state, &operands)?;
        Ok(Self {
            dims,
            symbols: operands.len() - dims,
        })
    }

    /// Checks the lengths of the lists. `owner` is what the message calls the map or set.
    pub(super) fn check(
        &self,
        parser: &AsmParser<'_>,
        owner: &str,
        dims: u32,
        symbols: u32,
    ) -> Result<()> {
        let kind = if self.dims != dims as usize {
            "dim"
        } else if self.symbols != symbols as usize {
            "symbol"
        } else {
            return Ok(());
        };
        Err(parser.error_at(
            parser.op_position(),
            format_args!("{kind} operand count and {owner} {kind} count must match"),
        ))
    }

    /// Writes the map or set `owner`, which has so many `dims`, and then its `operands`.
    pub(super) fn print(
        printer: &mut AsmPrinter<'_>,
        owner: Attribute,
        dims: u32,
        operands: &[Value],
    ) {
        let (dims, symbols) = operands.split_at(dims as usize);
        printer.attribute(owner);
        print_tuple(printer, "", dims);
        if !symbols.is_empty() {
            printer.write("[");
            printer.operands(symbols);
            printer.write("]");
        }
    }
}

fn parse_list(
    parser: &mut AsmParser<'_>,
    [open, close]: [&str; 2],
    operands: &mut Operands,
) -> Result<()> {
    parser.delimited_in(open, close, " in operand list", |parser| {
        parser.operand().map(|operand| operands.push(operand))
    })
}

/// `%memref[%i + 1, symbol(%n)]`
pub(super) struct Element {
    memref: UnresolvedOperand,
    inputs: Operands,
}

impl Element {
    /// Reads the element, and gives the op the map of its subscripts as the attribute `name`.
    pub(super) fn parse(
        parser: &mut AsmParser<'_>,
        state: &mut OpState,
        name: &str,
    ) -> Result<Self> {
        let memref = parser.operand()?;
        let mut inputs = Operands::new();
        let map = parser.affine_map_of_operands("[", "]", &mut inputs)?;
        state.add_attribute(name, Attribute::affine_map(parser.context(), map));
        Ok(Self { memref, inputs })
    }

    /// Appends the memref, which has the type `ty`, and the inputs of the map to the op's operands.
    pub(super) fn resolve(
        &self,
        parser: &mut AsmParser<'_>,
        state: &mut OpState,
        ty: Type,
    ) -> Result<()> {
        state.operands.push(parser.resolve(self.memref, ty)?);
        add_indices(parser, state, &self.inputs)
    }

    pub(super) fn print(
        printer: &mut AsmPrinter<'_>,
        memref: Value,
        map: Attribute,
        inputs: &[Value],
    ) {
        printer.operand(memref);
        printer.write("[");
        printer.affine_map_of_operands(map_of(printer.context(), map), inputs);
        printer.write("]");
    }

    /// Whether the parser would find this very map and these inputs in the text.
    pub(super) fn prints_faithfully(cx: &Context, map: Attribute, inputs: &[Value]) -> bool {
        let map = map_of(cx, map);
        inputs.len() == input_count(map)
            && mentions_inputs_in_order(cx, map)
            && are_distinct(inputs)
    }
}

/// Whether the results of `map` use all its inputs, and first use them in the order of their numbers.
pub(super) fn mentions_inputs_in_order(cx: &Context, map: &AffineMap) -> bool {
    let mut dims = 0;
    let mut symbols = 0;
    let is_in_order = leaves(cx, map.results()).all(|leaf| {
        let (position, seen) = match leaf {
            AffineKind::Dim(position) => (position, &mut dims),
            AffineKind::Symbol(position) => (position, &mut symbols),
            _ => return true,
        };
        *seen += u32::from(position == *seen);
        position < *seen
    });
    is_in_order && dims == map.dims() && symbols == map.symbols()
}

pub(super) fn are_distinct(values: &[Value]) -> bool {
    let mut sorted = SmallVec::<[Value; 8]>::from_slice(values);
    sorted.sort_unstable();
    sorted.windows(2).all(|pair| pair[0] != pair[1])
}
