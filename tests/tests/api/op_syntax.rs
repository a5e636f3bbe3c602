//! One syntax for many ops, the parts of hand-written syntax, and `type_of` a whole list.

use ods_runtime::prelude::*;
use ods_runtime::{Argument, RegionStyle, Result, SharedSyntax};

use crate::{assert_stable, error, parse, printed};

/// `%a, %b : type`, and else the generic form after the bare name.
struct Uniform;

impl SharedSyntax for Uniform {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        if parser.at_literal("(") {
            return parser.generic_form(state);
        }
        let mut operands = Vec::new();
        parser.operands(&mut operands)?;
        parser.literal(":")?;
        let ty = parser.ty()?;
        state.results.push(ty);
        let types = vec![ty; operands.len()];
        parser.resolve_all(&operands, &types, parser.op_position(), &mut state.operands)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
        let ty = op.type_of(op.results()[0]);
        if op.ir().types_of(op.operands()).any(|operand| operand != ty) {
            return printer.generic_form();
        }
        printer.write(" ");
        printer.operands(op.operands());
        printer.write(" : ");
        printer.ty(ty);
    }

    fn prints_faithfully(op: OpRef<'_>) -> bool {
        op.discardable_attributes().is_empty()
    }
}

#[derive(Op)]
#[ods(name = "s.neg", syntax = Uniform)]
struct Neg {
    #[operand]
    value: Value,
    #[result]
    result: Value,
}

#[derive(Op)]
#[ods(name = "s.sum", syntax = Uniform)]
struct Sum {
    #[operand]
    terms: Vec<Value>,
    #[result]
    result: Value,
}

#[derive(Op)]
#[ods(name = "s.pack", type_of(packed = Type::tuple(parts[..]), summary = "it packs its parts"))]
#[assembly_format("`(` $parts `)` attr-dict `:` `(` type($parts) `)`")]
struct Pack {
    #[operand]
    parts: Vec<Value>,
    #[result]
    packed: Value,
}

/// `s.let (%x = %a) -> i1 by short.name { ... }`
#[derive(Op)]
#[ods(name = "s.let", default_dialect = "s", custom_syntax)]
struct Let {
    #[operand]
    values: Vec<Value>,
    #[attr]
    by: String,
    #[result]
    results: Vec<Value>,
    #[region]
    body: Region,
}

impl CustomSyntax for Let {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut arguments = Vec::new();
        for (name, value) in parser.assignments()? {
            arguments.push(Argument::new(name, Type::I1));
            state.operands.push(parser.resolve(value, Type::I1)?);
        }
        parser.arrow_types(&mut state.results)?;
        parser.literal("by")?;
        let by = parser.custom_op_name()?;
        state.add_attribute("by", Attribute::string(parser.context(), by));
        state
            .regions
            .push(parser.region_with_arguments(&arguments)?);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let arguments = op.ir().arguments(op.ir().blocks(op.body())[0]);
        printer.write(" (");
        printer.separated(
            arguments.iter().zip(op.values()),
            |printer, (&argument, &value)| {
                printer.operand(argument);
                printer.write(" = ");
                printer.operand(value);
            },
        );
        printer.write(")");
        printer.arrow_types(op.ir().types_of(op.results()));
        write!(printer, " by {} ", op.by());
        printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
    }
}

#[derive(Op)]
#[ods(name = "s.goto", traits(Terminator), custom_syntax)]
struct Goto {
    #[operand]
    values: Vec<Value>,
    #[successor]
    target: Block,
}

impl CustomSyntax for Goto {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let target = parser.successor_with_operands(&mut state.operands)?;
        state.successors.push(target);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.successor_with_operands(op.target(), op.values());
    }
}

#[derive(Dialect)]
#[ods(name = "s")]
enum Syntax {
    Neg(Neg),
    Sum(Sum),
    Pack(Pack),
    Let(Let),
    Goto(Goto),
}

fn context() -> Context {
    Context::new().with::<Syntax>()
}

fn after_values(text: &str) -> String {
    format!("%0:2 = \"x.op\"() : () -> (i1, i8)\n{text}")
}

#[test]
fn ops_share_one_syntax() {
    let text =
        "%1 = s.neg %0#1 : i8\n%2 = s.sum %0#1, %1 : i8\n%3 = \"s.neg\"(%1) {note} : (i8) -> i8";
    assert_stable(&context(), &after_values(text));
}

#[test]
fn hand_written_syntax_falls_back_on_the_generic_form() {
    assert_stable(
        &context(),
        &after_values("%1 = s.sum(%0#0, %0#1) : (i1, i8) -> i8"),
    );
}

#[test]
fn assignments_op_names_and_successors_with_operands_are_read_whole() {
    let text = "%1 = s.let (%arg0 = %0#0) -> i8 by s.sum {
  goto ^bb1(%arg0, %0#1 : i1, i8)
^bb1(%2: i1, %3: i8):  // pred: ^bb0
  goto ^bb2
^bb2:  // 2 preds: ^bb1, ^bb2
  goto ^bb2
}";
    let short = after_values(&text.replace("s.sum", "sum"));
    assert_eq!(printed(&context(), &short), after_values(text));
    assert_eq!(
        error(&context(), &short.replace("-> i8 by", "by")),
        "expected '->'"
    );
}

#[test]
fn a_type_follows_from_a_whole_list_even_an_empty_one() {
    let cx = context();
    let text = after_values("%1 = s.pack(%0#0, %0#1) : (i1, i8)\n%2 = s.pack() : ()");
    assert_stable(&cx, &text);

    let mut ir = parse(&cx, &text);
    let packs = ir.walk(ir.root()).filter_map(|op| ir.cast::<Pack>(op));
    let packed: Vec<_> = packs.map(|pack| pack.packed).collect();
    let end = At::End(ir.body());
    let both = Pack::build(packed).insert(&mut ir, end).unwrap();
    assert_eq!(
        ir.type_of(both.packed).display(&cx).to_string(),
        "tuple<tuple<i1, i8>, tuple<>>"
    );
    assert_eq!(
        error(&cx, r#""s.pack"() : () -> i1"#),
        "'s.pack' op failed to verify that it packs its parts"
    );
}
