//! A dialect's own text for types and attributes, and its checks of the attributes named after it.

use ods_runtime::prelude::*;
use ods_runtime::{DialectSyntax, NamedAttribute, Result, Signedness, VerifyAttributes};

use crate::{assert_stable, error, holding, parse, printed, try_parse};

/// `!hw.i8`
#[derive(Type)]
#[ods(name = "hw.bits")]
#[assembly_format("`<` $width `>`")]
struct Bits {
    width: u32,
}

/// `!hw.int<8>` is `i8`, and any other width stays.
#[derive(Type)]
#[ods(name = "hw.int")]
#[assembly_format("`<` $width `>`")]
struct Int {
    width: Attribute,
}

/// `#hw.high`, or else its listed form.
#[derive(Attr)]
#[ods(name = "hw.level")]
#[assembly_format("`<` $high `>`")]
struct Level {
    high: bool,
}

#[derive(Dialect)]
#[ods(
    name = "hw",
    types(Bits, Int),
    attrs(Level),
    custom_syntax,
    verify_attributes
)]
enum Hw {}

impl DialectSyntax for Hw {
    fn parse_type(parser: &mut AsmParser<'_>) -> Result<Option<Type>> {
        let cx = parser.context();
        if let Some(ty) = parser.optional_unprefixed_type("hw")? {
            let width = ty.cast::<Int>(cx).and_then(|int| int.width.as_u64(cx));
            let builtin = width.map(|width| Type::integer(cx, width as u32, Signedness::Signless));
            return Ok(Some(builtin.unwrap_or(ty)));
        }
        let width = parser
            .optional_keyword()
            .and_then(|word| word.strip_prefix('i')?.parse().ok());
        Ok(width.map(|width| Bits { width }.intern(cx)))
    }

    fn print_type(printer: &mut AsmPrinter<'_>, ty: Type) -> bool {
        match ty.cast(printer.context()) {
            Some(Bits { width }) => write!(printer, "i{width}"),
            None => printer.unprefixed_type("hw", ty),
        }
        true
    }

    fn parse_attribute(parser: &mut AsmParser<'_>, ty: Option<Type>) -> Result<Option<Attribute>> {
        let cx = parser.context();
        Ok(match parser.keyword()? {
            "high" => Some(Level { high: true }.intern(cx)),
            "zero" => Some(Attribute::integer(cx, ty.unwrap_or(Type::I64), 0)),
            _ => None,
        })
    }

    fn print_attribute(printer: &mut AsmPrinter<'_>, attribute: Attribute) -> bool {
        printer.write("high");
        attribute
            .cast(printer.context())
            .is_some_and(|Level { high }| high)
    }
}

fn require_unit(cx: &Context, attribute: NamedAttribute, place: &str) -> Result<()> {
    if attribute.value == Attribute::UNIT {
        return Ok(());
    }
    Err(Diagnostic::new(format!(
        "'{}' of {place} must be a unit",
        attribute.name.text(cx)
    )))
}

impl VerifyAttributes for Hw {
    fn on_op(op: OpRef<'_>, attribute: NamedAttribute) -> Result<()> {
        require_unit(op.context(), attribute, &op.name())
    }

    fn on_argument(function: OpRef<'_>, index: usize, attribute: NamedAttribute) -> Result<()> {
        require_unit(function.context(), attribute, &format!("argument {index}"))
    }

    fn on_result(function: OpRef<'_>, index: usize, attribute: NamedAttribute) -> Result<()> {
        require_unit(function.context(), attribute, &format!("result {index}"))
    }
}

fn context() -> Context {
    ods_dialects::context().with::<Hw>()
}

#[test]
fn a_dialect_reads_and_writes_mnemonics_that_it_does_not_list() {
    let cx = context();
    assert_eq!(
        Type::parse(&cx, "!hw.i8").unwrap(),
        Bits { width: 8 }.intern(&cx)
    );
    assert_eq!(printed(&cx, &holding("!hw.bits<8>")), holding("!hw.i8"));
    assert_stable(&cx, &holding("[#hw.high, #hw.level<false>]"));
}

#[test]
fn what_the_dialect_declines_gets_the_usual_errors() {
    let cx = context();
    assert_eq!(
        error(&cx, &holding("!hw.ix")),
        "unknown  type `ix` in dialect `hw` (if you declared it, add it to its dialect's `types(...)`)"
    );
    assert_eq!(
        error(&cx, &holding("!hw.i8<2>")),
        "unexpected text after the parameters of 'hw.i8'"
    );
}

#[test]
fn a_body_may_yield_another_type_or_attribute() {
    let cx = context();
    assert_eq!(
        printed(&cx, &holding("[!hw.int<8>, #hw.zero : i8]")),
        holding("[i8, 0 : i8]")
    );
    assert_stable(
        &cx,
        &format!(
            "#map = affine_map<(d0) -> (d0)>\n{}",
            holding("!hw.int<#map>")
        ),
    );
}

#[test]
fn a_dialect_checks_its_attributes_on_any_op() {
    let cx = context();
    parse(
        &cx,
        r#""x.op"() {hw.keep, hw = 1, hwx.other = 1} : () -> ()"#,
    );
    let fault = try_parse(&cx, "\n\"x.op\"() {hw.keep = 1} : () -> ()").unwrap_err();
    assert_eq!(fault.message(), "'hw.keep' of x.op must be a unit");
    assert_eq!(fault.location(), Some(("in.mlir", 2, 1)));
    assert_eq!(
        error(&cx, "module attributes {hw.top = 1} {}"),
        "'hw.top' of builtin.module must be a unit"
    );
}

#[test]
fn a_dialect_checks_its_attributes_on_arguments_and_results() {
    let cx = context();
    parse(
        &cx,
        "func.func private @f(i1 {hw.clock}) -> (i1 {hw.clock})",
    );
    assert_eq!(
        error(&cx, "func.func private @f(i1, i1 {hw.clock = 1})"),
        "'hw.clock' of argument 1 must be a unit"
    );
    assert_eq!(
        error(&cx, "func.func private @f() -> (i1 {hw.clock = 1})"),
        "'hw.clock' of result 0 must be a unit"
    );
}
