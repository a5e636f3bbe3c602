use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::{assert_unchanged, error, find, parse};

#[derive(Op)]
#[ods(name = "s.switch", traits(Terminator))]
#[assembly_format("`[` $cases `]` `else` $fallback attr-dict")]
struct Switch {
    #[successor]
    fallback: Block,
    #[successor]
    cases: Vec<Block>,
}

#[derive(Op)]
#[ods(name = "s.fork", traits(Terminator))]
#[assembly_format("successors attr-dict")]
struct Fork {
    #[successor]
    targets: Vec<Block>,
}

#[derive(Op)]
#[ods(name = "s.chain", traits(Terminator))]
#[assembly_format("custom<Arrows>($first, $rest) attr-dict")]
struct Chain {
    #[successor]
    first: Block,
    #[successor]
    rest: Vec<Block>,
}

/// `^a -> ^b -> ^c`
struct Arrows;

impl ParseCustom<(Block, Vec<Block>)> for Arrows {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Block, Vec<Block>)> {
        let (first, mut rest) = (parser.successor()?, Vec::new());
        while parser.optional_literal("->") {
            rest.push(parser.successor()?);
        }
        Ok((first, rest))
    }
}

impl PrintCustom<(Block, &[Block])> for Arrows {
    fn print(printer: &mut AsmPrinter<'_>, (first, rest): (Block, &[Block])) {
        printer.successor(first);
        for &block in rest {
            printer.write(" -> ");
            printer.successor(block);
        }
    }
}

#[derive(Dialect)]
#[ods(name = "s")]
enum S {
    Switch(Switch),
    Fork(Fork),
    Chain(Chain),
}

/// `op` at the end of an entry block, before two blocks with these predecessors.
fn body(op: &str, [first, second]: [&str; 2]) -> String {
    format!(
        "\"x.body\"() ({{\n  {op}\n^bb1:  // {first}\n  s.fork \n^bb2:  // {second}\n  s.fork \n}}) : () -> ()"
    )
}

#[test]
fn successors_are_stored_in_order_of_declaration() {
    let text = body("s.switch[^bb1] else ^bb2", ["pred: ^bb0"; 2]);
    assert_unchanged::<S>(&text);
    let ir = parse::<S>(&text).unwrap();
    let switch = find::<Switch>(&ir);
    assert_eq!(
        ir.op(switch.id()).successors(),
        [switch.fallback, switch.cases[0]]
    );
    assert_ne!(switch.fallback, switch.cases[0]);
}

#[test]
fn an_empty_list_leaves_the_next_label_alone() {
    assert_unchanged::<S>(&body("s.fork ", ["no predecessors"; 2]));
    assert_unchanged::<S>(&body("s.fork ^bb2, ^bb1", ["pred: ^bb0"; 2]));
}

#[test]
fn a_custom_directive_binds_successors() {
    assert_unchanged::<S>(&body("s.chain ^bb1 -> ^bb2", ["pred: ^bb0"; 2]));
}

#[test]
fn a_missing_or_undefined_successor_is_an_error() {
    let error = |op| error::<S>(&body(op, [""; 2]));
    assert_eq!(
        error("s.switch[^bb1,] else ^bb2"),
        (2, 17, "expected block name".into())
    );
    assert_eq!(
        error("s.fork ^nowhere"),
        (2, 10, "reference to an undefined block".into())
    );
}
