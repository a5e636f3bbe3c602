//! Syntax that builds the region which its text implies.

use ods_dialects::arith::{AddI, ArithDialect};
use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::find;

/// `own.twice arith.muli : i8` has a region that doubles its argument and squares the sum.
#[derive(Op)]
#[ods(name = "own.twice", traits(NoTerminator, Completed), custom_syntax)]
struct Twice {
    #[region]
    body: Region,
    #[attr]
    weight: Option<i64>,
}

/// Gives a built op its block, and marks one that was read in generic form.
struct Completed;

impl OpTrait for Completed {
    fn after_generic_form(_: &Ir, state: &mut OpState) {
        state.add_attribute("was_generic", Attribute::UNIT);
    }

    fn after_build(ir: &mut Ir, op: OpId) -> Result<()> {
        if ir.op(op).attribute("weight").is_some() {
            return Err(ir.op(op).error("is too heavy"));
        }
        ir.add_block(ir.op(op).regions()[0], &[Type::I8]);
        Ok(())
    }
}

impl CustomSyntax for Twice {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let name = parser.keyword()?;
        if parser.optional_literal("with") {
            let properties = parser.attribute()?;
            parser.set_properties(state, properties)?;
        }
        let dictionary = parser.position();
        parser.attr_dict(state)?;
        parser.check_declared_attributes(state, dictionary)?;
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
fn a_trait_finishes_a_built_op_or_refuses_it() {
    let mut ir = parse("").unwrap();
    let end = At::End(ir.body());
    let error = Twice::build().weight(1).insert(&mut ir, end).err().unwrap();
    assert_eq!(error.message(), "'own.twice' op is too heavy");
    assert_eq!(ir.ops(ir.body()).count(), 0);
    let op = Twice::build().insert(&mut ir, end).unwrap();
    assert_eq!(ir.blocks(op.body).len(), 1);
}

#[test]
fn a_trait_adds_to_the_generic_form_alone() {
    let is_marked = |text| {
        let ir = parse(text).unwrap();
        ir.op(find(&ir, "own.twice"))
            .attribute("was_generic")
            .is_some()
    };
    assert!(is_marked(r#""own.twice"() ({}) : () -> ()"#));
    assert!(!is_marked("own.twice arith.muli : i8"));
}

#[test]
fn hand_written_syntax_stores_and_checks_declared_attributes() {
    let ir = parse("own.twice arith.muli with {weight = 3} : i8").unwrap();
    assert_eq!(
        ir.cast::<Twice>(find(&ir, "own.twice")).unwrap().weight,
        Some(3)
    );
    let error = parse("own.twice arith.muli with {weight} : i8").unwrap_err();
    assert!(
        error.message().starts_with("invalid properties {weight}"),
        "{error}"
    );
    let error = parse("own.twice arith.muli {weight} : i8").unwrap_err();
    assert!(
        error
            .message()
            .starts_with("custom op 'own.twice' 'own.twice' op attribute 'weight' failed"),
        "{error}"
    );
}

#[test]
fn what_is_built_is_verified() {
    let error = parse("own.twice arith.muli : f32").unwrap_err();
    assert!(error.message().starts_with("'arith.addi' op operand #0"));
    let error = parse("own.twice other.op : i8").unwrap_err();
    assert!(error.message().contains("unregistered dialect"), "{error}");
}
