//! The jump to one of many blocks.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyIntElementsAttr, AnyInteger};
use ods_runtime::prelude::*;

use crate::control_flow::verify_successor;
use crate::interfaces::BranchLike;

/// Jumps to the block of the case that equals an integer, or else to the default.
///
/// ```mlir
/// func.func @choose(%flag: i32) {
///   cf.switch %flag : i32, [default: ^other, 1: ^one(%flag : i32)]
/// ^one(%x: i32):
///   return
/// ^other:
///   return
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "cf.switch",
    traits(Terminator, Pure),
    interfaces(BranchLike),
    verify
)]
#[assembly_format(
    r"$flag `:` type($flag) `,` `[` `\n`
      custom<Cases>(ref(type($flag)), $defaultDestination, $defaultOperands, type($defaultOperands),
                    $case_values, $caseDestinations, $caseOperands, type($caseOperands))
      `]` attr-dict"
)]
pub struct Switch {
    /// The integer.
    #[operand(AnyInteger)]
    pub flag: Value,
    /// The arguments of the default block.
    #[operand(rename = "defaultOperands")]
    pub default_operands: Vec<Value>,
    /// The arguments of each case's block.
    #[operand(rename = "caseOperands", segments = "case_operand_segments")]
    pub case_operands: Vec<Vec<Value>>,
    /// The value of each case, as a dense vector of the flag's type.
    #[attr(AnyIntElementsAttr)]
    pub case_values: Option<Attribute>,
    /// The default block.
    #[successor(rename = "defaultDestination")]
    pub default_destination: Block,
    /// The block of each case.
    #[successor(rename = "caseDestinations")]
    pub case_destinations: Vec<Block>,
}

impl Verify for Switch {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let (operands, destinations) = (op.case_operands(), op.case_destinations().len());
        verify_successor(*op, 0, op.default_operands())?;
        for (index, operands) in (1..=destinations).zip(&operands) {
            verify_successor(*op, index, operands)?;
        }
        let values = op.case_values().and_then(|values| values.as_dense(cx));
        let flag = op.type_of(op.flag());
        if let Some(case) = values
            .and_then(|values| values.ty().element_type(cx))
            .filter(|&case| case != flag)
        {
            let (flag, case) = (flag.display(cx), case.display(cx));
            return Err(op.error(format_args!(
                "'flag' type ('{flag}') should match case value type ('{case}')"
            )));
        }
        for (noun, count) in [
            ("values", values.map_or(0, |values| values.count())),
            ("operand groups", operands.len() as u64),
        ] {
            if count != destinations as u64 {
                return Err(op.error(format_args!("number of case {noun} ({count}) should match number of case destinations ({destinations})")));
            }
        }
        Ok(())
    }
}

impl BranchLike for Switch {
    fn successor_operands(&self, index: usize) -> Option<&[Value]> {
        match index.checked_sub(1) {
            None => Some(&self.default_operands),
            Some(case) => self.case_operands.get(case).map(Vec::as_slice),
        }
    }
}

/// `default: ^a, 1: ^b(%x : i32)`
struct Cases;

impl Cases {
    /// The values are read as 64-bit numbers, into a plain vector.
    fn can_print(op: OpRef<'_>) -> bool {
        let cx = op.context();
        let Some(values) = op.view::<Switch>().and_then(|op| op.case_values()) else {
            return true;
        };
        let flag = op.type_of(op.operands()[0]);
        values.as_dense(cx).is_some_and(|values| {
            let fits = |index| {
                let value = values.integer(index).and_then(|value| value.to_i128());
                value.is_some_and(|value| i64::try_from(value).is_ok())
            };
            values.count() > 0
                && values.ty() == Type::vector(cx, &[values.count() as i64], flag)
                && (flag.bit_width(cx) <= Some(64) || (0..values.count()).all(fits))
        })
    }
}

type Operands = Vec<UnresolvedOperand>;
type Parsed = (
    Block,
    Operands,
    Vec<Type>,
    Option<Attribute>,
    Vec<Block>,
    Vec<Operands>,
    Vec<Vec<Type>>,
);
type Printed<'a> = (
    Type,
    Block,
    &'a [Value],
    &'a [Type],
    Option<Attribute>,
    &'a [Block],
    &'a [&'a [Value]],
    &'a [Vec<Type>],
);

impl ParseCustom<Parsed, Type> for Cases {
    fn parse(parser: &mut AsmParser<'_>, flag: Type) -> Result<Parsed> {
        let cx = parser.context();
        parser.literal("default")?;
        let (default, default_operands, default_types) = parse_target(parser)?;
        let (mut values, mut blocks, mut operands, mut types) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        while parser.optional_literal(",") {
            values.push(parse_value(parser, flag)?);
            let target = parse_target(parser)?;
            blocks.push(target.0);
            operands.push(target.1);
            types.push(target.2);
        }
        let dense = || {
            Attribute::dense_integers(cx, Type::vector(cx, &[values.len() as i64], flag), &values)
        };
        Ok((
            default,
            default_operands,
            default_types,
            (!values.is_empty()).then(dense),
            blocks,
            operands,
            types,
        ))
    }
}

/// Values print as unsigned, so those of a 64-bit flag may exceed `i64`.
fn parse_value(parser: &mut AsmParser<'_>, flag: Type) -> Result<i64> {
    let start = parser.position();
    let value: i128 = parser.integer()?;
    let unsigned = u64::try_from(value)
        .ok()
        .filter(|_| flag.bit_width(parser.context()) == Some(64));
    let bits = unsigned.map(u64::cast_signed).or(i64::try_from(value).ok());
    bits.ok_or_else(|| parser.error_at(start, "integer value too large"))
}

fn parse_target(parser: &mut AsmParser<'_>) -> Result<(Block, Operands, Vec<Type>)> {
    parser.literal(":")?;
    let (block, mut operands, mut types) = (parser.successor()?, Vec::new(), Vec::new());
    if parser.optional_literal("(") {
        parser.operands(&mut operands)?;
        parser.literal(":")?;
        parser.types(&mut types)?;
        parser.literal(")")?;
    }
    Ok((block, operands, types))
}

impl PrintCustom<Printed<'_>> for Cases {
    fn print(
        printer: &mut AsmPrinter<'_>,
        (flag, default, default_operands, _, values, blocks, operands, _): Printed<'_>,
    ) {
        let cx = printer.context();
        printer.write("  default");
        print_target(printer, default, default_operands);
        let Some(values) = values.and_then(|values| values.as_dense(cx)) else {
            return;
        };
        let values = (0..values.count()).filter_map(|index| values.integer(index));
        for ((value, &block), operands) in values.zip(blocks).zip(operands) {
            printer.write(",");
            printer.newline();
            match (value.to_i128(), flag.bit_width(cx)) {
                (Some(value @ ..0), Some(width @ ..=64)) => {
                    write!(printer, "  {}", value + (1 << width))
                }
                _ => write!(printer, "  {value}"),
            }
            print_target(printer, block, operands);
        }
        printer.newline();
    }
}

fn print_target(printer: &mut AsmPrinter<'_>, block: Block, operands: &[Value]) {
    printer.write(": ");
    printer.successor(block);
    if !operands.is_empty() {
        printer.write("(");
        printer.operands(operands);
        printer.write(" : ");
        printer.types_of(operands);
        printer.write(")");
    }
}
