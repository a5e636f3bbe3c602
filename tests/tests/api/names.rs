//! The names of values and blocks, in the source and in the output.

use ods_runtime::prelude::*;
use ods_runtime::{Argument, RegionStyle, Result};

use crate::{assert_stable, error, first_op, parse, printed};

/// Keeps the names of its results and of its operand in an attribute, as a hardware dialect would.
#[derive(Op)]
#[ods(name = "n.wire", custom_syntax)]
struct Wire {
    #[operand]
    input: Value,
    #[attr]
    seen: String,
    #[result]
    outputs: Vec<Value>,
    #[region]
    body: Region,
}

impl CustomSyntax for Wire {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let input = parser.operand()?;
        state.operands.push(parser.resolve(input, Type::I1)?);
        state.regions.push(parser.region()?);
        // The ops of the region have had names of their own by now.
        let results = parser.result_names();
        state.results = vec![Type::I1; results.iter().map(|(_, count)| count).sum()];
        let seen = format!(
            "{results:?} {} {}",
            parser.operand_name(input),
            input.number()
        );
        state.add_attribute("seen", Attribute::string(parser.context(), seen));
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let name = printer.value_name(op.input());
        write!(printer, " reads <{name}>");
    }
}

/// `n.isolated %x { ... }`, whose argument is called `%x` too.
#[derive(Op)]
#[ods(
    name = "n.isolated",
    traits(IsolatedFromAbove, NoTerminator),
    custom_syntax
)]
struct Isolated {
    #[operand]
    inputs: Vec<Value>,
    #[region]
    body: Region,
}

impl CustomSyntax for Isolated {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut names = Vec::new();
        parser.operands(&mut names)?;
        let mut arguments = Vec::new();
        for name in names {
            state.operands.push(parser.resolve(name, Type::I1)?);
            arguments.push(Argument::new(name, Type::I1));
        }
        state.regions.push(parser.isolated_region(&arguments)?);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let arguments = op.ir().arguments(op.ir().blocks(op.body())[0]);
        for (&argument, &input) in arguments.iter().zip(op.inputs()) {
            printer.shadow(argument, input);
        }
        printer.write(" ");
        printer.operands(op.inputs());
        printer.write(" ");
        printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
    }
}

/// Names each block after the attribute `label` of its last op.
#[derive(Op)]
#[ods(name = "n.machine", block_arg_names)]
#[assembly_format("$body attr-dict")]
struct Machine {
    #[region]
    body: Region,
}

impl BlockArgNames for Machine {
    fn block_arg_names(op: View<'_, Self>, region: Region, names: &mut Names) {
        let ir = op.ir();
        for &block in ir.blocks(region) {
            let label = ir.op(ir.last_op(block).unwrap()).attribute("label");
            if let Some(label) = label.and_then(|label| label.as_str(op.context())) {
                names.set_block(block, label.text(op.context()));
            }
        }
    }
}

#[derive(Dialect)]
#[ods(name = "n")]
enum Named {
    Wire(Wire),
    Isolated(Isolated),
    Machine(Machine),
}

fn context() -> Context {
    Context::new().with::<Named>()
}

const PAIR: &str = "%0:2 = \"x.op\"() : () -> (i1, i1)\n";

#[test]
fn a_parser_sees_the_names_in_the_source_and_a_printer_those_in_the_output() {
    let text = r#"%x, %y:0x2 = n.wire %later#1 { %inner = "x.op"() : () -> i1 }
                  %later:2 = "x.op"() : () -> (i1, i1)"#;
    let ir = parse(&context(), text);
    let wire = first_op(&ir).view::<Wire>().unwrap();
    assert_eq!(wire.seen(), r#"[("x", 1), ("y", 2)] later 1"#);
    assert!(ir.to_string().contains("%0:3 = n.wire reads <1#1>"), "{ir}");

    let unnamed = parse(&context(), &format!("n.wire %0 {{}}\n{PAIR}"));
    assert_eq!(first_op(&unnamed).view::<Wire>().unwrap().seen(), "[] 0 0");
}

#[test]
fn an_argument_shadows_the_value_that_it_is_named_after() {
    let text = PAIR.to_owned()
        + r#"%1 = "x.op"() : () -> i1
n.isolated %1, %0#1, %0#0 {
  "x.use"(%0#0, %0#1, %1) : (i1, i1, i1) -> ()
  n.isolated %0#1 {
    "x.use"(%0#1) : (i1) -> ()
  }
}
"x.use"(%0#1) : (i1) -> ()"#;
    assert_stable(&context(), &text);
}

#[test]
fn an_isolated_region_sees_no_other_name_and_may_define_any() {
    let cx = context();
    parse(&cx, &format!("{PAIR} n.isolated {{ {PAIR} }}"));
    let again = format!("{PAIR} n.isolated %0#1 {{ {PAIR} }}");
    assert_eq!(error(&cx, &again), "redefinition of SSA value '%0'");
    let capture = format!("{PAIR} n.isolated {{ \"x.use\"(%0) : (i1) -> () }}");
    assert_eq!(error(&cx, &capture), "use of undeclared SSA value name");
    assert_eq!(
        error(&cx, &format!("{PAIR} n.isolated %0#1, %0#1 {{}}")),
        "redefinition of SSA value '%0'"
    );
}

#[test]
fn blocks_get_names_that_are_legal_and_unique() {
    let jump =
        |to: &str, label: &str| format!("\"x.jump\"()[^{to}] {{label = \"{label}\"}} : () -> ()");
    let blocks = [
        ("a", "b", "wait here"),
        ("b", "c", "wait here"),
        ("c", "d", "bb4"),
        ("d", "a", ""),
    ];
    let blocks = blocks.map(|(name, to, label)| format!("^{name}: {}", jump(to, label)));
    let text = printed(
        &context(),
        &format!("n.machine {{ {} {} }}", jump("a", ""), blocks.join(" ")),
    );
    let labels: Vec<_> = text.lines().filter(|line| line.starts_with('^')).collect();
    assert_eq!(
        labels,
        [
            "^wait_here:  // 2 preds: ^bb0, ^bb4",
            "^wait_here_0:  // pred: ^wait_here",
            "^bb4_1:  // pred: ^wait_here_0",
            "^bb4:  // pred: ^bb4_1",
        ]
    );
}
