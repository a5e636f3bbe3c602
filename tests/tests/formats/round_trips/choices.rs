//! Texts that MLIR's own parser would misread, and instances that its printer would change.

use ods_runtime::constraints::{I64, SymbolNameAttr, UnitAttr};
use ods_runtime::prelude::*;

use crate::{assert_unchanged, printed};

#[derive(Op)]
#[ods(name = "t.bounds")]
#[assembly_format("$args (`,` `lo` $lo^)? (`,` `hi` $hi^)? attr-dict")]
struct Bounds {
    #[operand(I64)]
    args: Vec<Value>,
    #[attr]
    lo: Option<i64>,
    #[attr]
    hi: Option<i64>,
}

#[derive(Op)]
#[ods(name = "t.note")]
#[assembly_format("attr-dict ($value^)?")]
struct Note {
    #[attr]
    value: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "t.launch")]
#[assembly_format("$name (`async` $is_async^ `[` $after `]`)? `arms` $arms attr-dict")]
struct Launch {
    #[operand(I64)]
    after: Vec<Value>,
    #[attr(SymbolNameAttr)]
    name: Str,
    #[attr(UnitAttr, rename = "is_async")]
    r#async: bool,
    #[region]
    arms: Vec<Region>,
}

#[derive(Type)]
#[ods(name = "t.token")]
struct Token;

#[derive(Op)]
#[ods(name = "t.lanes")]
#[assembly_format("type($results) `<` $count `>` attr-dict")]
struct Lanes {
    #[attr]
    count: i64,
    #[result]
    results: Vec<Value>,
}

#[derive(Dialect)]
#[ods(name = "t", types(Token))]
enum T {
    Bounds(Bounds),
    Note(Note),
    Launch(Launch),
    Lanes(Lanes),
}

const VALUE: &str = "%0 = t.lanes i64<1>\n";

#[test]
fn a_second_token_decides() {
    assert_unchanged::<T>(&format!("{VALUE}t.bounds %0, %0, hi 2\nt.bounds , lo 1"));
}

#[test]
fn an_optional_tail_leaves_the_next_op_alone() {
    assert_unchanged::<T>(
        "t.bounds \n%0:2 = t.lanes i1, i1<1>\nt.note\n\"x.op\"() : () -> ()\nt.note\nt.note \"x.op\"",
    );
    assert_eq!(printed::<T>("t.note loc(\"here\")"), "t.note");
}

#[test]
fn a_type_list_may_be_empty_and_a_bare_type_keeps_its_distance() {
    assert_unchanged::<T>("t.lanes <0>\n%0 = t.lanes !t.token <1>");
}

#[test]
fn an_instance_that_the_format_would_change_is_generic() {
    for op in [
        "\"t.launch\"(%0) <{name = \"f\"}> : (i64) -> ()",
        "\"t.launch\"() <{name = \"\"}> : () -> ()",
        "\"t.launch\"() <{name = \"f\"}> {extra} : () -> ()",
        "\"t.note\"() <{value = {}}> : () -> ()",
    ] {
        assert_unchanged::<T>(&format!("{VALUE}{op}"));
    }
    assert_unchanged::<T>(&format!(
        "{VALUE}t.launch @f async[%0] arms \nt.note {{extra}} {{}}"
    ));
}
