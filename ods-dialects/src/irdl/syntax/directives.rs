//! The custom directives of IRDL's formats.

use ods_runtime::prelude::*;
use ods_runtime::{Position, Result};

use super::{Variadicity, VariadicityArrayAttr, VariadicityAttr};
use crate::support::is_typed_string;

/// A region of one block, which has no braces when it is empty.
pub(super) struct SingleBlockRegion;

impl ParseCustom<Region> for SingleBlockRegion {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Region> {
        let region = parser
            .optional_region()?
            .unwrap_or_else(|| parser.empty_region());
        parser.ensure_block(region);
        Ok(region)
    }
}

impl PrintCustom<Region> for SingleBlockRegion {
    fn print(printer: &mut AsmPrinter<'_>, region: Region) {
        let ir = printer.ir();
        if ir
            .entry_block(region)
            .is_some_and(|block| ir.last_op(block).is_some() || !ir.arguments(block).is_empty())
        {
            printer.region(region);
        }
    }
}

/// `(name: %a, other: %b)`
pub(super) struct NamedValueList;

/// `(name: %a, other: variadic %b)`
pub(super) struct NamedValueListWithVariadicity;

/// A list's text has its names without their types.
macro_rules! named_by {
    ($($Directive:ident: $attribute:literal),*) => {$(
        impl $Directive {
            pub(super) fn can_print(op: OpRef<'_>) -> bool {
                let cx = op.context();
                let names = op.attribute($attribute).and_then(|names| names.as_array(cx));
                !names.into_iter().flatten().any(|&name| is_typed_string(cx, name))
            }
        }
    )*};
}

named_by!(NamedValueList: "names", NamedValueListWithVariadicity: "names", AttributesOp: "attributeValueNames");

type Entries = (Vec<UnresolvedOperand>, Vec<Str>, VariadicityArrayAttr);

fn parse_entries(parser: &mut AsmParser<'_>, has_variadicity: bool) -> Result<Entries> {
    let (mut values, mut names, mut variadicities) = (Vec::new(), Vec::new(), Vec::new());
    let read_variadicity = |parser: &mut AsmParser<'_>| {
        let cases = [
            Variadicity::Single,
            Variadicity::Optional,
            Variadicity::Variadic,
        ];
        cases
            .into_iter()
            .find(|case| has_variadicity && parser.optional_literal(case.name()))
    };
    parser.delimited("(", ")", |parser| {
        let start = parser.position();
        let mut variadicity = read_variadicity(parser);
        let name = match variadicity {
            Some(word) => parser
                .at_literal(":")
                .then(|| Str::new(parser.context(), word.name())),
            None => parser.optional_keyword_or_string(),
        };
        if name.is_some() {
            parser.literal(":")?;
            variadicity = read_variadicity(parser);
        }
        values.push(entry_value(parser, start)?);
        names.push(name.unwrap_or_else(|| positional_name(parser, names.len())));
        variadicities.push(VariadicityAttr {
            value: variadicity.unwrap_or(Variadicity::Single),
        });
        Ok(())
    })?;
    Ok((
        values,
        names,
        VariadicityArrayAttr {
            value: variadicities,
        },
    ))
}

fn entry_value(parser: &mut AsmParser<'_>, start: Position) -> Result<UnresolvedOperand> {
    if parser.position() != start {
        return parser.operand();
    }
    parser
        .optional_operand()?
        .ok_or_else(|| parser.error("expected valid keyword"))
}

/// In older MLIR, entries have no names. The second entry of `irdl.results` is then called `result1`.
fn positional_name(parser: &AsmParser<'_>, index: usize) -> Str {
    let noun = parser
        .op_name()
        .unwrap_or_default()
        .trim_start_matches("irdl.")
        .trim_end_matches('s');
    Str::new(parser.context(), format!("{noun}{index}"))
}

fn print_entries(
    printer: &mut AsmPrinter<'_>,
    values: &[Value],
    names: &[Str],
    variadicities: &[VariadicityAttr],
) {
    printer.write("(");
    printer.separated(
        values.iter().zip(names).enumerate(),
        |printer, (index, (&value, name))| {
            printer.keyword_or_string(name.bytes(printer.context()));
            printer.write(": ");
            if let Some(variadicity) = variadicities
                .get(index)
                .filter(|variadicity| variadicity.value != Variadicity::Single)
            {
                write!(printer, "{} ", variadicity.value.name());
            }
            printer.operand(value);
        },
    );
    printer.write(")");
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<Str>)> for NamedValueList {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<Str>)> {
        parse_entries(parser, false).map(|(values, names, _)| (values, names))
    }
}

impl PrintCustom<(&[Value], &[Str])> for NamedValueList {
    fn print(printer: &mut AsmPrinter<'_>, (values, names): (&[Value], &[Str])) {
        print_entries(printer, values, names, &[]);
    }
}

impl ParseCustom<Entries> for NamedValueListWithVariadicity {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Entries> {
        parse_entries(parser, true)
    }
}

impl PrintCustom<(&[Value], &[Str], VariadicityArrayAttr)> for NamedValueListWithVariadicity {
    fn print(
        printer: &mut AsmPrinter<'_>,
        (values, names, variadicity): (&[Value], &[Str], VariadicityArrayAttr),
    ) {
        print_entries(printer, values, names, &variadicity.value);
    }
}

/// `{"name" = %a, "other" = %b}`, or nothing.
pub(super) struct AttributesOp;

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<Str>)> for AttributesOp {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<Str>)> {
        let (mut values, mut names) = (Vec::new(), Vec::new());
        if parser.at_literal("{") {
            parser.delimited("{", "}", |parser| {
                names.push(parser.string()?);
                parser.literal("=")?;
                parser.operand().map(|value| values.push(value))
            })?;
        }
        Ok((values, names))
    }
}

impl PrintCustom<(&[Value], &[Str])> for AttributesOp {
    fn print(printer: &mut AsmPrinter<'_>, (values, names): (&[Value], &[Str])) {
        // Without its own braces, an empty list would take those of the dictionary after it.
        if !names.is_empty() || !printer.op().discardable_attributes().is_empty() {
            printer.write("{");
            printer.separated(names.iter().zip(values), |printer, (name, &value)| {
                printer.string(name.bytes(printer.context()));
                printer.write(" = ");
                printer.operand(value);
            });
            printer.write("}");
        }
    }
}
