use std::fmt::Debug;

use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result};

use super::{assert_unchanged, error, printed};

/// How many items the reference has, which the parser checks.
struct Count;

fn expect_count(parser: &mut AsmParser<'_>, count: usize) -> Result<()> {
    let start = parser.position();
    if parser.integer::<usize>()? == count {
        Ok(())
    } else {
        Err(parser.error_at(start, format_args!("expected {count}")))
    }
}

impl<T> ParseCustom<(), &[T]> for Count {
    fn parse(parser: &mut AsmParser<'_>, items: &[T]) -> Result<()> {
        expect_count(parser, items.len())
    }
}

impl<T> ParseCustom<(), Option<T>> for Count {
    fn parse(parser: &mut AsmParser<'_>, item: Option<T>) -> Result<()> {
        expect_count(parser, item.as_slice().len())
    }
}

impl ParseCustom<(), Region> for Count {
    fn parse(parser: &mut AsmParser<'_>, region: Region) -> Result<()> {
        expect_count(parser, parser.ir().blocks(region).len())
    }
}

impl<T: Debug> PrintCustom<&[T]> for Count {
    fn print(printer: &mut AsmPrinter<'_>, items: &[T]) {
        write!(printer, "{}", items.len());
    }
}

impl<T: Debug> PrintCustom<Option<T>> for Count {
    fn print(printer: &mut AsmPrinter<'_>, item: Option<T>) {
        <Self as PrintCustom<&[T]>>::print(printer, item.as_slice());
    }
}

impl PrintCustom<Region> for Count {
    fn print(printer: &mut AsmPrinter<'_>, region: Region) {
        write!(printer, "{}", printer.ir().blocks(region).len());
    }
}

#[derive(Op)]
#[ods(name = "r.counted")]
#[assembly_format(
    "`(` $mask `)` `[` $args `:` type($args) `]` $sizes $body attr-dict-with-keyword `counts`
     custom<Count>(ref($mask)) custom<Count>(ref($args)) custom<Count>(ref(type($args)))
     custom<Count>(ref($sizes)) custom<Count>(ref($body)) custom<Count>(ref(attr-dict))"
)]
struct Counted {
    #[operand(I64)]
    mask: Option<Value>,
    #[operand]
    args: Vec<Value>,
    #[attr]
    sizes: Vec<i64>,
    #[region]
    body: Region,
}

#[derive(Op)]
#[ods(name = "r.shares")]
#[assembly_format(
    "operands `:` type(operands) `tail` custom<Count>(type_ref($tail)) custom<Count>(ref(operands)) attr-dict"
)]
struct Shares {
    #[operand]
    head: Value,
    #[operand]
    tail: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "r.branch", traits(Terminator))]
#[assembly_format("`[` $targets `]` custom<Count>(ref($targets)) attr-dict")]
struct Branch {
    #[successor]
    targets: Vec<Block>,
}

#[derive(Op)]
#[ods(name = "r.constant")]
#[assembly_format("type($result) `=` custom<Typed>(ref(type($result)), $value) attr-dict")]
struct Constant {
    #[attr]
    value: Attribute,
    #[result]
    result: Value,
}

/// An attribute without its type, which is given.
struct Typed;

impl ParseCustom<Attribute, Type> for Typed {
    fn parse(parser: &mut AsmParser<'_>, ty: Type) -> Result<Attribute> {
        parser.attribute_of_type(ty)
    }
}

impl PrintCustom<(Type, Attribute)> for Typed {
    fn print(printer: &mut AsmPrinter<'_>, (_, value): (Type, Attribute)) {
        printer.attribute_without_type(value);
    }
}

#[derive(Op)]
#[ods(name = "r.twice")]
#[assembly_format("`(` type($results) `)` `is` `(` type_ref($results) `)` attr-dict")]
struct Twice {
    #[result]
    results: Vec<Value>,
}

#[derive(Op)]
#[ods(name = "r.properties")]
#[assembly_format("prop-dict attr-dict `has` custom<Names>(ref(prop-dict))")]
struct Properties {
    #[prop]
    seed: i64,
}

/// The names of a dictionary's entries.
struct Names;

impl ParseCustom<(), &[NamedAttribute]> for Names {
    fn parse(parser: &mut AsmParser<'_>, entries: &[NamedAttribute]) -> Result<()> {
        entries
            .iter()
            .try_for_each(|entry| parser.literal(&entry.name.text(parser.context())))
    }
}

impl PrintCustom<&[NamedAttribute]> for Names {
    fn print(printer: &mut AsmPrinter<'_>, entries: &[NamedAttribute]) {
        entries
            .iter()
            .for_each(|entry| printer.write(&entry.name.text(printer.context())));
    }
}

#[derive(Dialect)]
#[ods(name = "r")]
enum R {
    Counted(Counted),
    Shares(Shares),
    Branch(Branch),
    Constant(Constant),
    Twice(Twice),
    Properties(Properties),
}

const VALUE: &str = "%0 = r.constant i64 = 7\n";

#[test]
fn a_directive_gets_each_kind_of_thing_that_was_parsed() {
    let op = "r.counted(%0) [%0, %0 : i64, i64] [1, 2, 3] {\n  \"x.end\"() : () -> ()\n} counts";
    // The parser has seen no dictionary. The printer's has the declared attributes.
    let text = printed::<R>(&format!("{VALUE}{op} 1 2 2 3 1 0"));
    assert_eq!(text, format!("{VALUE}{op} 1 2 2 3 1 2"));
    assert_eq!(
        error::<R>(&format!("{VALUE}{op} 1 2 5")),
        (4, 14, "custom op 'r.counted' expected 2".into())
    );
}

#[test]
fn a_member_gets_its_share_of_an_aggregate() {
    assert_unchanged::<R>(&format!(
        "{VALUE}r.shares %0, %0, %0 : i64, i64, i64 tail 2 3"
    ));
}

#[test]
fn successors_and_properties_can_be_referenced() {
    assert_unchanged::<R>(
        "\"x.body\"() ({\n  r.branch[^bb1] 1\n^bb1:  // pred: ^bb0\n  r.branch[] 0\n}) : () -> ()",
    );
    assert_unchanged::<R>("r.properties <{seed = 4 : i64}> has seed");
}

#[test]
fn a_referenced_type_guides_the_parser() {
    let ir = super::parse::<R>("%0 = r.constant i8 = 7").unwrap();
    assert_eq!(
        super::find::<Constant>(&ir).value,
        Attribute::integer(ir.context(), Type::I8, 7)
    );
}

#[test]
fn type_ref_repeats_a_type_and_checks_it() {
    assert_unchanged::<R>("%0:2 = r.twice(i1, f32) is(i1, f32)\nr.twice() is()");
    let message = "custom op 'r.twice' expected the type 'f32' again, but got 'f64'";
    assert_eq!(
        error::<R>("r.twice(i1, f32) is(i1, f64)"),
        (1, 25, message.into())
    );
}
