//! Syntax that builds the region which its text implies.

use ods_dialects::arith::{AddI, ArithDialect};
use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::find;

/// `own.twice arith.muli : i8` has a region that doubles its argument and squares the sum.
#[derive(Op)]
#[ods(name = "own.twice", traits(NoTerminator), custom_syntax)]
struct Twice {
    #[region]
    body: Region,
}

impl CustomSyntax for Twice {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let name = parser.keyword()?;
        parser.literal(":")?;
        let ty = parser.ty()?;
        let body = parser.empty_region();
        let block = parser.ensure_block(body);
        let argument = parser.append_argument(block, ty, None);
        parser.append_argument(block, ty, Some(Attribute::UNKNOWN_LOCATION));
        let sum = parser.append_op::<AddI>(block, |sum| {
            sum.operands.extend([argument; 2]);
            sum.results.push(ty);
        })?;
        let sum = parser.ir().op(sum).results()[0];
        parser.append_named_op(block, name, |last| {
            last.operands.extend([sum; 2]);
            last.results.push(ty);
            last.set_location(Attribute::UNKNOWN_LOCATION);
        })?;
        state.regions.push(body);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.region(op.body());
    }
}

#[derive(Dialect)]
#[ods(name = "own", depends(ArithDialect))]
enum Own {
    Twice(Twice),
}

fn parse(text: &str) -> Result<Ir> {
    Ir::parse(&Context::new().with::<Own>(), Source::new("in.mlir", text))
}

#[test]
fn a_parser_builds_arguments_and_ops() {
    let printed = parse("own.twice arith.muli : i8").unwrap().to_string();
    let body = "^bb0(%arg0: i8, %arg1: i8):
    %0 = arith.addi %arg0, %arg0 : i8
    %1 = arith.muli %0, %0 : i8";
    assert!(printed.contains(body), "{printed}");
}

#[test]
fn what_is_built_has_the_location_of_the_op_unless_it_is_given_another() {
    let ir = parse("own.twice arith.muli : i8").unwrap();
    let here = ir.op(find(&ir, "own.twice")).location();
    let sum = ir.op(find(&ir, "arith.addi"));
    let arguments = ir.arguments(sum.block().unwrap());
    assert_eq!([sum.location(), ir.location_of(arguments[0])], [here; 2]);
    let product = ir.op(find(&ir, "arith.muli"));
    assert_eq!(
        [product.location(), ir.location_of(arguments[1])],
        [Attribute::UNKNOWN_LOCATION; 2]
    );
}

#[test]
fn what_is_built_is_verified() {
    let error = parse("own.twice arith.muli : f32").unwrap_err();
    assert!(error.message().starts_with("'arith.addi' op operand #0"));
    let error = parse("own.twice other.op : i8").unwrap_err();
    assert!(error.message().contains("unregistered dialect"), "{error}");
}
