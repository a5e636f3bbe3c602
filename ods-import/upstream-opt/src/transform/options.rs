//! The options of `transform.apply_registered_pass`.

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result};

use crate::generated::transform::ParamOperandAttr;

/// `{"depth" = 2, "names" = [%a, "b"]}`. The op's dictionary has the index of each operand in its place.
pub struct PassOptions;

/// Deeper lists are plain attributes, whose depth the parser limits.
const MAX_DEPTH: usize = 32;

fn parse_value(
    parser: &mut AsmParser<'_>,
    operands: &mut Vec<UnresolvedOperand>,
    depth: usize,
) -> Result<Attribute> {
    let cx = parser.context();
    if let Some(operand) = parser.optional_operand()? {
        let index = Attribute::integer(cx, Type::I64, operands.len() as i64);
        operands.push(operand);
        return Ok(ParamOperandAttr { index }.intern(cx));
    }
    if !parser.at_literal("[") || depth == MAX_DEPTH {
        return parser.attribute();
    }
    let mut items = Vec::new();
    parser.delimited("[", "]", |parser| {
        parse_value(parser, operands, depth + 1).map(|item| items.push(item))
    })?;
    Ok(Attribute::array(cx, &items))
}

fn print_value(printer: &mut AsmPrinter<'_>, value: Attribute, operands: &[Value]) {
    let cx = printer.context();
    let index = value
        .cast(cx)
        .and_then(|ParamOperandAttr { index }| index.as_u64(cx));
    if let Some(&operand) = index.and_then(|index| operands.get(index as usize)) {
        printer.operand(operand);
    } else if let Some(items) = value.as_array(cx) {
        printer.write("[");
        printer.separated(items, |printer, &item| print_value(printer, item, operands));
        printer.write("]");
    } else {
        printer.attribute(value);
    }
}

impl ParseCustom<(Option<Attribute>, Vec<UnresolvedOperand>)> for PassOptions {
    fn parse(
        parser: &mut AsmParser<'_>,
        (): (),
    ) -> Result<(Option<Attribute>, Vec<UnresolvedOperand>)> {
        let mut entries = Vec::new();
        let mut operands = Vec::new();
        let mut names = std::collections::HashSet::new();
        parser.delimited("{", "}", |parser| {
            let start = parser.position();
            let name = parser.keyword_or_string()?;
            if !names.insert(name) {
                return Err(parser.error_at(start, "duplicate keys found in options dictionary"));
            }
            parser.literal("=")?;
            let value = parse_value(parser, &mut operands, 0)?;
            entries.push(NamedAttribute { name, value });
            Ok(())
        })?;
        Ok((
            Some(Attribute::dictionary(parser.context(), &entries)),
            operands,
        ))
    }
}

impl PrintCustom<(Attribute, &[Value])> for PassOptions {
    fn print(printer: &mut AsmPrinter<'_>, (options, operands): (Attribute, &[Value])) {
        let cx = printer.context();
        printer.write("{");
        printer.separated(
            options.as_dictionary(cx).unwrap_or_default(),
            |printer, entry| {
                printer.string(entry.name.bytes(cx));
                printer.write(" = ");
                print_value(printer, entry.value, operands);
            },
        );
        printer.write("}");
    }
}
