//! Operands that have several spellings.

use ods_dialects::directives::DynamicIndexList;
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

/// `4` or `%size`
pub struct IndexOrOperand;

impl ParseCustom<(i64, Option<UnresolvedOperand>)> for IndexOrOperand {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(i64, Option<UnresolvedOperand>)> {
        match parser.optional_operand()? {
            Some(operand) => Ok((DYNAMIC, Some(operand))),
            None => Ok((parser.integer()?, None)),
        }
    }
}

impl PrintCustom<(i64, Option<Value>)> for IndexOrOperand {
    fn print(printer: &mut AsmPrinter<'_>, (index, operand): (i64, Option<Value>)) {
        match operand {
            Some(operand) => printer.operand(operand),
            None => printer.integer(index),
        }
    }
}

type Choice<T> = (Option<Attribute>, Option<T>);

impl ParseCustom<Choice<UnresolvedOperand>> for IndexOrOperand {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Choice<UnresolvedOperand>> {
        let (index, operand): (i64, _) = Self::parse(parser, ())?;
        let index = Attribute::integer(parser.context(), Type::INDEX, index);
        Ok((operand.is_none().then_some(index), operand))
    }
}

impl PrintCustom<Choice<Value>> for IndexOrOperand {
    fn print(printer: &mut AsmPrinter<'_>, (index, operand): Choice<Value>) {
        let index = index.and_then(|index| index.as_i64(printer.context()));
        Self::print(printer, (index.unwrap_or(DYNAMIC), operand));
    }
}

/// `*(%all)`, or `[%first, 4]`
pub struct PackedOrListed;

type Sizes = (
    Option<UnresolvedOperand>,
    Vec<UnresolvedOperand>,
    Option<Vec<i64>>,
);

impl ParseCustom<Sizes> for PackedOrListed {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Sizes> {
        if !parser.optional_literal("*") {
            let (values, integers) = DynamicIndexList::parse(parser, ())?;
            return Ok((None, values, integers));
        }
        parser.literal("(")?;
        let packed = parser.operand()?;
        parser.literal(")")?;
        Ok((Some(packed), Vec::new(), Some(Vec::new())))
    }
}

impl PrintCustom<(Option<Value>, &[Value], &[i64])> for PackedOrListed {
    fn print(
        printer: &mut AsmPrinter<'_>,
        (packed, values, integers): (Option<Value>, &[Value], &[i64]),
    ) {
        let Some(packed) = packed else {
            return DynamicIndexList::print(printer, (values, integers));
        };
        printer.write("*(");
        printer.operand(packed);
        printer.write(")");
    }
}

/// `%root : type`, `%root, %extra : (type, type)`, or nothing
pub struct RootAndExtras;

type Bindings = (
    Option<UnresolvedOperand>,
    Option<Type>,
    Vec<UnresolvedOperand>,
    Vec<Type>,
);

impl ParseCustom<Bindings> for RootAndExtras {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Bindings> {
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        parser.operands(&mut operands)?;
        if operands.is_empty() {
            return Ok(Bindings::default());
        }
        parser.literal(":")?;
        let is_enclosed = parser.optional_literal("(");
        parser.types(&mut types)?;
        if is_enclosed {
            parser.literal(")")?;
        }
        Ok((
            Some(operands.remove(0)),
            Some(types.remove(0)),
            operands,
            types,
        ))
    }
}

impl PrintCustom<(Option<Value>, Option<Type>, &[Value], &[Type])> for RootAndExtras {
    fn print(
        printer: &mut AsmPrinter<'_>,
        (root, _, extras, _): (Option<Value>, Option<Type>, &[Value], &[Type]),
    ) {
        let all = [root.as_slice(), extras].concat();
        if all.is_empty() {
            return;
        }
        printer.operands(&all);
        printer.write(if extras.is_empty() { " : " } else { " : (" });
        printer.types_of(&all);
        printer.write(if extras.is_empty() { "" } else { ")" });
    }
}
