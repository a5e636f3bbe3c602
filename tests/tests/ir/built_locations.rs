//! The locations of what a front end or a rewrite builds, and of the errors about it.

use ods_dialects::{arith, memref};
use ods_runtime::prelude::*;
use ods_runtime::{Build, Result, Severity};

use crate::{find, parse};

const PROGRAM: &str = "func.func @f(%a: i32, %x: f32) {\n  return\n}";

fn line(cx: &Context, line: u32) -> Attribute {
    Attribute::file_location(cx, Str::new(cx, "main.toy"), line, 1)
}

fn start(ir: &Ir) -> (At, Value, Value) {
    let block = ir.op(find(ir, "func.return")).block().unwrap();
    let arguments = ir.arguments(block);
    (At::Start(block), arguments[0], arguments[1])
}

/// One function for any builder, as a front end has it.
fn emit<B: Build>(ir: &mut Ir, number: u32, builder: B) -> Result<Typed<B::Op>> {
    let (at, ..) = start(ir);
    builder.location(line(ir.context(), number)).insert(ir, at)
}

#[test]
fn an_error_of_insert_has_the_location_and_names_the_operands() {
    let mut ir = parse(PROGRAM);
    let (_, integer, float) = start(&ir);
    let error = emit(&mut ir, 7, arith::AddI::build(integer, float))
        .map(drop)
        .unwrap_err();
    let text = error.to_string();
    assert!(
        text.starts_with("main.toy:7:1: error: 'arith.addi' op"),
        "{text}"
    );
    assert!(text.contains("\"arith.addi\"(%arg0, %arg1)"), "{text}");

    let error = emit(&mut ir, 8, memref::Load::build(integer, []))
        .map(drop)
        .unwrap_err();
    assert_eq!(error.location(), Some(("main.toy", 8, 1)));
    assert_eq!(ir.to_string(), parse(PROGRAM).to_string());
}

#[test]
fn a_rewrite_gives_one_location_to_all_that_has_none() {
    let mut ir = parse(PROGRAM);
    let cx = ir.context().clone();
    let (at, value, _) = start(&ir);
    let add = move |ir: &mut Ir| {
        arith::AddI::build(value, value)
            .insert(ir, at)
            .unwrap()
            .result
    };
    let body = ir.op(find(&ir, "func.func")).regions()[0];
    let inside = ir.with_location(line(&cx, 1), |ir| {
        let block = ir.add_block(body, &[Type::I32]);
        [
            ir.with_location(line(&cx, 2), add),
            emit(ir, 3, arith::AddI::build(value, value))
                .unwrap()
                .result,
            add(ir),
            ir.arguments(block)[0],
        ]
    });
    let locations = inside.map(|value| ir.location_of(value));
    assert_eq!(locations, [2, 3, 1, 1].map(|number| line(&cx, number)));
    let outside = add(&mut ir);
    assert_eq!(ir.location_of(outside), Attribute::UNKNOWN_LOCATION);

    ir.set_argument_location(value, line(&cx, 4));
    assert_eq!(ir.location_of(value), line(&cx, 4));
}

#[derive(Op)]
#[ods(name = "t.pin")]
struct Pin {
    #[attr]
    location: Option<i64>,
    #[attr]
    at: Option<i64>,
}

#[test]
fn a_field_called_location_keeps_its_setter() {
    let mut ir = parse(PROGRAM);
    let pin = emit(&mut ir, 5, Pin::build().location(1).at(2)).unwrap();
    assert_eq!((pin.location, pin.at), (Some(1), Some(2)));
    assert_eq!(ir.op(pin.id()).location(), line(ir.context(), 5));
}

#[test]
fn a_diagnostic_takes_a_location_and_a_severity() {
    let cx = Context::new();
    let warning = Diagnostic::new("unused variable")
        .with_location(&cx, line(&cx, 3))
        .with_severity(Severity::Warning)
        .with_note(Diagnostic::new("declared here").with_location(&cx, line(&cx, 1)));
    let expected = "main.toy:3:1: warning: unused variable\nmain.toy:1:1: note: declared here";
    assert_eq!(warning.to_string(), expected);
}
