//! The jumps to one of many blocks.

use ods_runtime::constraints::AnyIntElementsAttr;

use super::branches::verify_weights;
use crate::control_flow::verify_successor;
use crate::interfaces::BranchLike;
use crate::llvm::prelude::*;

/// Jumps to the block of the case that equals an integer, or else to the default.
///
/// [`Builder::switch`](crate::llvm::Builder::switch) takes the cases as one list.
///
/// ```mlir
/// llvm.func @choose(%flag: i32) {
///   llvm.switch %flag : i32, ^other [1: ^one(%flag : i32)]
/// ^one(%x: i32):
///   llvm.return
/// ^other:
///   llvm.return
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.switch",
    traits(Terminator, Pure),
    interfaces(BranchLike),
    verify
)]
#[assembly_format(
    "$value `:` type($value) `,` $defaultDestination (`(` $defaultOperands^ `:` type($defaultOperands) `)`)?
     custom<CaseList>(ref(type($value)), $case_values, $caseDestinations, $caseOperands, type($caseOperands))
     attr-dict"
)]
pub struct Switch {
    /// The integer.
    #[operand(AnySignlessInteger)]
    pub value: Value,
    /// The arguments of the default block.
    #[operand(rename = "defaultOperands")]
    pub default_operands: Vec<Value>,
    /// The arguments of each case's block.
    #[operand(rename = "caseOperands", segments = "case_operand_segments")]
    pub case_operands: Vec<Vec<Value>>,
    /// The value of each case, as a dense vector of the integer's type.
    #[attr(AnyIntElementsAttr)]
    pub case_values: Option<Attribute>,
    /// How often each block is taken, in proportion, the default first.
    #[attr]
    pub branch_weights: Option<Vec<i32>>,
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
        verify_successor(*op, 0, op.default_operands())?;
        verify_targets(*op, 1, &op.case_operands())?;
        verify_weights(*op, op.branch_weights().as_deref())?;
        let values = op.case_values().and_then(|values| values.as_dense(cx));
        require(
            *op,
            values.map_or(0, |values| values.count()) == op.case_destinations().len() as u64,
            "expects number of case values to match number of case destinations",
        )?;
        let fits = values
            .is_none_or(|values| values.ty().element_type(cx) == Some(op.type_of(op.value())));
        ensure(
            *op,
            fits,
            "expects case value type to match condition value type",
        )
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

/// Jumps to the block whose address it is given, which must be one of those listed.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.indirectbr",
    traits(Terminator, Pure),
    interfaces(BranchLike),
    verify
)]
#[assembly_format(
    "$addr `:` type($addr) `,` custom<TargetList>($successors, $succOperands, type($succOperands)) attr-dict"
)]
pub struct IndirectBr {
    /// What a [`BlockAddress`](super::BlockAddress) gave.
    #[operand(PointerType)]
    pub addr: Value,
    /// The arguments of each block.
    #[operand(rename = "succOperands", segments = "indbr_operand_segments")]
    pub succ_operands: Vec<Vec<Value>>,
    /// The blocks.
    #[successor(rename = "successors")]
    pub destinations: Vec<Block>,
}

impl Verify for IndirectBr {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_targets(*op, 0, &op.succ_operands())
    }
}

impl BranchLike for IndirectBr {
    fn successor_operands(&self, index: usize) -> Option<&[Value]> {
        self.succ_operands.get(index).map(Vec::as_slice)
    }
}

/// Each successor from the index `first` on has one of the `groups` as its arguments.
fn verify_targets(op: OpRef<'_>, first: usize, groups: &[&[Value]]) -> Result<()> {
    let blocks = first..op.successors().len();
    blocks
        .clone()
        .zip(groups)
        .try_for_each(|(index, group)| verify_successor(op, index, group))?;
    require(
        op,
        groups.len() == blocks.len(),
        "expects a group of operands for each destination",
    )
}

type Operands = Vec<UnresolvedOperand>;

/// Blocks with their arguments, as they are read.
#[derive(Default)]
struct Targets {
    blocks: Vec<Block>,
    operands: Vec<Operands>,
    types: Vec<Vec<Type>>,
}

impl Targets {
    /// Reads `^a` or `^a(%x : i32)`.
    fn parse_one(&mut self, parser: &mut AsmParser<'_>) -> Result<()> {
        self.blocks.push(parser.successor()?);
        let mut operands = Vec::new();
        let mut types = Vec::new();
        if parser.optional_literal("(") {
            parser.operands(&mut operands)?;
            parser.literal(":")?;
            parser.types(&mut types)?;
            parser.literal(")")?;
        }
        self.operands.push(operands);
        self.types.push(types);
        Ok(())
    }
}

/// `[1: ^a, 2: ^b(%x : i32)]`, a case to a line.
struct CaseList;

impl Directive for CaseList {
    const STARTS_WITH: Tokens = Tokens::literals(&["["]);

    /// The values are read as 64-bit numbers, into a plain vector.
    fn can_print(op: OpRef<'_>) -> bool {
        let cx = op.context();
        let Some(values) = op
            .view::<Switch>()
            .and_then(|op| op.case_values()?.as_dense(cx))
        else {
            return true;
        };
        let ty = op.type_of(op.operands()[0]);
        let fits = |index| {
            values
                .integer(index)
                .and_then(|value| value.to_i64())
                .is_some()
        };
        values.count() > 0
            && values.ty() == Type::vector(cx, &[values.count() as i64], ty)
            && (ty.bit_width(cx) <= Some(64) || (0..values.count()).all(fits))
    }
}

type ParsedCases = (Option<Attribute>, Vec<Block>, Vec<Operands>, Vec<Vec<Type>>);
type PrintedCases<'a> = (
    Type,
    Option<Attribute>,
    &'a [Block],
    &'a [&'a [Value]],
    &'a [Vec<Type>],
);

impl ParseCustom<ParsedCases, Type> for CaseList {
    fn parse(parser: &mut AsmParser<'_>, ty: Type) -> Result<ParsedCases> {
        let mut values = Vec::new();
        let mut targets = Targets::default();
        parser.literal("[")?;
        if !parser.at_literal("]") {
            parser.separated(|parser| {
                values.push(parser.integer()?);
                parser.literal(":")?;
                targets.parse_one(parser)
            })?;
        }
        parser.literal("]")?;
        let values = case_values(parser.context(), ty, &values);
        Ok((values, targets.blocks, targets.operands, targets.types))
    }
}

/// The attribute for the cases of a switch on an integer of type `ty`.
pub(in crate::llvm) fn case_values(cx: &Context, ty: Type, values: &[i64]) -> Option<Attribute> {
    let has_cases = !values.is_empty() && ty.as_integer(cx).is_some();
    has_cases.then(|| {
        Attribute::dense_integers(cx, Type::vector(cx, &[values.len() as i64], ty), values)
    })
}

impl PrintCustom<PrintedCases<'_>> for CaseList {
    fn print(printer: &mut AsmPrinter<'_>, (ty, values, blocks, operands, _): PrintedCases<'_>) {
        let values = values.and_then(|values| values.as_dense(printer.context()));
        printer.write("[");
        for (index, (&block, operands)) in blocks.iter().zip(operands).enumerate() {
            let value = values
                .and_then(|values| values.integer(index as u64)?.to_i64())
                .unwrap_or_default();
            printer.write(if index == 0 { "" } else { "," });
            printer.newline();
            printer.write("  ");
            // The values are written as signed, also those of one bit.
            printer.integer(if ty == Type::I1 { -value.abs() } else { value });
            printer.write(": ");
            printer.successor_with_operands(block, operands);
        }
        printer.newline();
        printer.write("]");
    }
}

/// `[^a, ^b(%x : i32)]`, a block to a line.
struct TargetList;

impl Directive for TargetList {
    const STARTS_WITH: Tokens = Tokens::literals(&["["]);
}

type ParsedTargets = (Vec<Block>, Vec<Operands>, Vec<Vec<Type>>);
type PrintedTargets<'a> = (&'a [Block], &'a [&'a [Value]], &'a [Vec<Type>]);

impl ParseCustom<ParsedTargets> for TargetList {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<ParsedTargets> {
        let mut targets = Targets::default();
        parser.delimited("[", "]", |parser| targets.parse_one(parser))?;
        Ok((targets.blocks, targets.operands, targets.types))
    }
}

impl PrintCustom<PrintedTargets<'_>> for TargetList {
    fn print(printer: &mut AsmPrinter<'_>, (blocks, operands, _): PrintedTargets<'_>) {
        printer.write("[");
        for (index, (&block, operands)) in blocks.iter().zip(operands).enumerate() {
            printer.write(if index == 0 { "" } else { "," });
            printer.newline();
            printer.successor_with_operands(block, operands);
        }
        if !blocks.is_empty() {
            printer.newline();
        }
        printer.write("]");
    }
}
