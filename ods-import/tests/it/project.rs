//! The output of `fixtures/mall.toml`, finished by hand.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::fixtures::mall::{self, cart::RollOp};
use crate::support::{assert_invalid, assert_prints};

/// `1 to 2`
pub(crate) struct Route;

impl ParseCustom<(i64, i64)> for Route {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(i64, i64)> {
        let from = parser.integer()?;
        parser.literal("to")?;
        Ok((from, parser.integer()?))
    }
}

impl PrintCustom<(i64, i64)> for Route {
    fn print(printer: &mut AsmPrinter<'_>, (from, to): (i64, i64)) {
        write!(printer, "{from} to {to}");
    }
}

impl Verify for RollOp {
    fn verify(op: View<'_, Self>) -> Result<()> {
        if op.from() == op.to() {
            return Err(op.error("goes nowhere"));
        }
        Ok(())
    }
}

pub(crate) struct OneAtATime;

impl OpTrait for OneAtATime {
    fn verify(op: OpRef<'_>) -> Result<()> {
        let siblings = op.parent().into_iter().flat_map(OpRef::children);
        match siblings.filter(|other| other.has_trait::<Self>()).count() {
            1 => Ok(()),
            _ => Err(op.error("is not alone")),
        }
    }
}

pub(crate) fn name_coin(op: OpRef<'_>, names: &mut Names) {
    names.set(op.results()[0], "coin");
}

fn context() -> Context {
    let cx = Context::new();
    mall::register(&cx);
    cx
}

const UNLOCK: &str = "cart.unlock %0 : !till.coin<5 cents>";

#[test]
fn the_most_specific_format_is_used() {
    let text = "%0 = till.find : <5 cents>\n%1 = till.change %0 : <5 cents> -> <1 cents>";
    assert_prints(
        &context(),
        text,
        "%coin_0 = till.change %coin : <5 cents> -> <1 cents>",
    );
}

#[test]
fn dialects_share_their_types_and_use_the_bundled_attributes() {
    let text = "%0 = till.mint : <5 cents>\ncart.unlock %0 {fastmath = #arith.fastmath<nsz>} : !till.coin<5 cents>";
    assert_prints(
        &context(),
        text,
        r#""cart.unlock"(%0) {fastmath = #arith.fastmath<nsz>, row = 4 : i32}"#,
    );
}

#[test]
fn directives_hooks_and_traits_are_the_hand_written_ones() {
    let cx = context();
    assert_prints(&cx, "cart.roll 1 to 2", "cart.roll 1 to 2");
    assert_invalid(&cx, "cart.roll 2 to 2", "goes nowhere");
    assert_invalid(
        &cx,
        &format!("%0 = till.mint : <5 cents>\n{UNLOCK}\n{UNLOCK}"),
        "is not alone",
    );
}
