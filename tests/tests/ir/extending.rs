//! A user's own op traits, constraints and interfaces.

use ods_runtime::constraints::AnyInteger;
use ods_runtime::prelude::*;
use ods_runtime::{RegionConstraint, Result, type_constraint};

use crate::{find, try_parse_in};

type_constraint! {
    Bytes: AnyInteger = "whole bytes", |cx, ty| ty.bit_width(cx).is_some_and(|bits| bits % 8 == 0);
}

struct NoArguments;

impl RegionConstraint for NoArguments {
    fn summary() -> String {
        "region without arguments".into()
    }

    fn matches(ir: &Ir, region: Region) -> bool {
        ir.blocks(region)
            .iter()
            .all(|&block| ir.arguments(block).is_empty())
    }
}

struct Labelled;

impl OpTrait for Labelled {
    fn verify(op: OpRef<'_>) -> Result<()> {
        op.attribute("label")
            .map(drop)
            .ok_or_else(|| op.error(format_args!("needs a label: {op}")))
    }
}

trait Cost {
    fn cost(&self) -> i64;
}

#[derive(Op)]
#[ods(name = "own.work", traits(Labelled, NoTerminator), interfaces(Cost))]
#[assembly_format("$input `takes` $cycles $body attr-dict `:` type($input)")]
struct Work {
    #[operand(Bytes)]
    input: Value,
    #[attr]
    cycles: i64,
    #[region(NoArguments)]
    body: Region,
}

impl Cost for Work {
    fn cost(&self) -> i64 {
        self.cycles
    }
}

#[derive(Dialect)]
#[ods(name = "own")]
enum Own {
    Work(Work),
}

fn work(ty: &str, rest: &str) -> Result<Ir> {
    try_parse_in(
        &Context::new().with::<Own>(),
        &format!("%x = \"x.def\"() : () -> {ty}\nown.work %x takes 3 {rest} : {ty}"),
    )
}

#[test]
fn an_interface_is_found_on_the_ops_that_list_it() {
    let ir = work("i16", "{} {label}").unwrap();
    let op = find(&ir, "own.work");
    assert_eq!(ir.interface::<dyn Cost>(op).map(|op| op.cost()), Some(3));
    assert!(ir.interface::<dyn Cost>(ir.root()).is_none());
    assert!(ir.op(op).has_trait::<Labelled>() && !ir.op(ir.root()).has_trait::<Labelled>());
}

#[test]
fn own_constraints_speak_in_their_own_words() {
    assert_eq!(
        work("i7", "{} {label}").unwrap_err().message(),
        "'own.work' op operand #0 must be whole bytes, but got 'i7'"
    );
    assert_eq!(
        work("i8", "{^entry(%a: i1):} {label}")
            .unwrap_err()
            .message(),
        "'own.work' op region #0 ('body') failed to verify constraint: region without arguments"
    );
}

#[test]
fn a_trait_may_print_the_op_that_it_refuses() {
    let error = work("i8", "{}").unwrap_err();
    assert!(
        error
            .message()
            .starts_with("'own.work' op needs a label: \"own.work\"(%0)"),
        "{error}"
    );
}
