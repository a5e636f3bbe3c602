//! A shape on its own.

use ods_runtime::prelude::*;
use ods_runtime::{Directive, Result};

/// `custom<DimensionList>($shape)` is `4x?x8`, or `[]` for no dimensions. The field is a `Vec<i64>`.
///
/// The text has no negative size but `?`, so the op's verifier should refuse any other.
#[derive(Debug)]
pub struct DimensionList;

impl Directive for DimensionList {
    const STARTS_WITH: Tokens = Tokens::NUMBER.or(Tokens::literals(&["?", "["]));
}

impl ParseCustom<Vec<i64>> for DimensionList {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Vec<i64>> {
        if parser.optional_literal("[") {
            if parser.optional_literal("]") {
                return Ok(Vec::new());
            }
            return Err(parser.error("Failed parsing dimension list."));
        }
        let shape = parser.dimension_list()?;
        if shape.is_empty() {
            return Err(parser.error(
                "Failed parsing dimension list. Did you mean an empty list? It must be denoted by \"[]\".",
            ));
        }
        Ok(shape)
    }
}

impl PrintCustom<&[i64]> for DimensionList {
    fn print(printer: &mut AsmPrinter<'_>, shape: &[i64]) {
        if shape.is_empty() {
            printer.write("[]");
        }
        printer.dimension_list(shape);
    }
}
