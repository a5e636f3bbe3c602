//! What the matching ops choose.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::generated::transform::ForeachMatchOp;

/// `all`, `0, 1` or `except(0, 1)`
pub struct Positions;

impl ParseCustom<(Vec<i64>, bool, bool)> for Positions {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<i64>, bool, bool)> {
        let mut positions = Vec::new();
        if parser.optional_literal("all") {
            return Ok((positions, false, true));
        }
        let is_inverted = parser.optional_literal("except");
        let position =
            |parser: &mut AsmParser<'_>| parser.integer().map(|value| positions.push(value));
        if is_inverted {
            parser.delimited("(", ")", position)?;
        } else {
            parser.separated(position)?;
        }
        Ok((positions, is_inverted, false))
    }
}

impl PrintCustom<(&[i64], bool, bool)> for Positions {
    fn print(printer: &mut AsmPrinter<'_>, (positions, is_inverted, is_all): (&[i64], bool, bool)) {
        if is_all {
            return printer.write("all");
        }
        printer.write(if is_inverted { "except(" } else { "" });
        printer.separated(positions.iter().copied(), AsmPrinter::integer);
        printer.write(if is_inverted { ")" } else { "" });
    }
}

/// `@matcher -> @action, ...`, each on a line of its own
pub struct Rules;

impl ParseCustom<(Vec<Attribute>, Vec<Attribute>)> for Rules {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<Attribute>, Vec<Attribute>)> {
        let cx = parser.context();
        let (mut matchers, mut actions) = (Vec::new(), Vec::new());
        parser.separated(|parser| {
            matchers.push(Attribute::symbol_ref(cx, parser.symbol_name()?, &[]));
            parser.literal("->")?;
            actions.push(Attribute::symbol_ref(cx, parser.symbol_name()?, &[]));
            Ok(())
        })?;
        Ok((matchers, actions))
    }
}

impl PrintCustom<(&[Attribute], &[Attribute])> for Rules {
    fn print(printer: &mut AsmPrinter<'_>, (matchers, actions): (&[Attribute], &[Attribute])) {
        let rule = |printer: &mut AsmPrinter<'_>, (&matcher, &action)| {
            printer.newline();
            printer.attribute(matcher);
            printer.write(" -> ");
            printer.attribute(action);
        };
        let rules = matchers.iter().zip(actions);
        printer.indented(|printer| printer.indented(|printer| printer.separated(rules, rule)));
    }
}

impl ResultNames for ForeachMatchOp {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.updated(), "updated_root");
        for &value in op.forwarded_outputs() {
            names.set(value, "yielded");
        }
    }
}
