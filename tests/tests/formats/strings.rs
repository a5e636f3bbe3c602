use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::{assert_unchanged, error, find, parse};

const KILO: i64 = 1000;

/// A number in some unit, stored multiplied by the unit's size.
struct Measure;

impl ParseCustom<i64, (i64, &str)> for Measure {
    fn parse(parser: &mut AsmParser<'_>, (size, unit): (i64, &str)) -> Result<i64> {
        let count: i64 = parser.integer()?;
        parser.literal(unit).map(|()| count * size)
    }
}

impl PrintCustom<(i64, i64, &str)> for Measure {
    fn print(printer: &mut AsmPrinter<'_>, (value, size, unit): (i64, i64, &str)) {
        write!(printer, "{} {unit}", value / size);
    }
}

/// A type, or `_` for the given one.
struct TypeOr;

impl ParseCustom<Type, Type> for TypeOr {
    fn parse(parser: &mut AsmParser<'_>, usual: Type) -> Result<Type> {
        if parser.optional_literal("_") {
            Ok(usual)
        } else {
            parser.ty()
        }
    }
}

impl PrintCustom<(Type, Type)> for TypeOr {
    fn print(printer: &mut AsmPrinter<'_>, (ty, usual): (Type, Type)) {
        if ty == usual {
            printer.write("_")
        } else {
            printer.ty(ty)
        }
    }
}

#[derive(Op)]
#[ods(name = "q.wait")]
#[assembly_format(r#"custom<Measure>($time, "KILO * KILO", "\"ms\"") `:` custom<self::TypeOr>(type($token), "Type::tuple($_builder, &[])") attr-dict"#)]
struct Wait {
    #[attr]
    time: i64,
    #[result]
    token: Value,
}

#[derive(Type)]
#[ods(name = "q.buffer")]
#[assembly_format(
    r#"`<` custom<Measure>($bytes, "1 << 10", "\"$_ctxt\".trim_start_matches('$')") `>`"#
)]
struct Buffer {
    bytes: i64,
}

#[derive(Attr)]
#[ods(name = "q.element")]
#[assembly_format(r#"`<` custom<TypeOr>($ty, "Type::tuple($_ctxt, &[Type::I1])") `>`"#)]
struct Element {
    ty: Type,
}

#[derive(Dialect)]
#[ods(name = "q", types(Buffer), attrs(Element))]
enum Q {
    Wait(Wait),
}

#[test]
fn an_op_passes_constants_quoted_text_and_the_context() {
    let ir = parse::<Q>("%0 = q.wait 3 ms : _").unwrap();
    let wait = find::<Wait>(&ir);
    assert_eq!(
        (wait.time, ir.type_of(wait.token)),
        (3_000_000, Type::tuple(ir.context(), &[]))
    );
    assert_unchanged::<Q>("%0 = q.wait 3 ms : _\n%1 = q.wait 4 ms : i1");
    assert_eq!(
        error::<Q>("%0 = q.wait 3 s : _"),
        (1, 15, "custom op 'q.wait' expected 'ms'".into())
    );
}

#[test]
fn types_and_attributes_pass_them_too() {
    let cx = &Context::new().with::<Q>();
    // Inside a Rust string, the placeholder is text.
    let buffer = Type::parse(cx, "!q.buffer<2 _ctxt>").unwrap();
    assert_eq!(buffer.cast::<Buffer>(cx).unwrap().bytes, 2048);
    let element = Element {
        ty: Type::tuple(cx, &[Type::I1]),
    }
    .intern(cx);
    assert_eq!(element.display(cx).to_string(), "#q.element<_>");
    assert_eq!(Attribute::parse(cx, "#q.element<_>").unwrap(), element);
}
