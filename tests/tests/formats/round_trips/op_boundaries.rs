//! No op is lost by being left out or by running into its neighbour.

use ods_runtime::prelude::*;

use super::assert_prints;
use crate::assert_unchanged;

macro_rules! plain_ops {
    ($($Op:ident = $name:literal),*) => {$(
        #[derive(Op)]
        #[ods(name = $name)]
        #[assembly_format("attr-dict-with-keyword")]
        struct $Op;
    )*};
}

plain_ops!(
    Step = "t.step",
    Place = "t.loc",
    Wide = "t.i64",
    Cube = "t.3d"
);

#[derive(Op)]
#[ods(name = "t.attributes")]
#[assembly_format("attr-dict")]
struct Listing;

#[derive(Op)]
#[ods(name = "t.group", default_dialect = "t", traits(NoTerminator))]
#[assembly_format("$body attr-dict")]
struct Group {
    #[region]
    body: Region,
}

#[derive(Op)]
#[ods(name = "t.task", implicit_terminator = Finally)]
#[assembly_format("$body attr-dict")]
struct Task {
    #[region]
    body: Region,
}

#[derive(Op)]
#[ods(name = "t.finally", traits(Terminator, NoTerminator))]
#[assembly_format("attr-dict-with-keyword (`do` $cleanup^)?")]
struct Finally {
    #[region]
    cleanup: Region,
}

#[derive(Type)]
#[ods(name = "t.rows")]
#[assembly_format("`<` `\\n` $types `>`")]
struct Rows {
    types: Vec<Type>,
}

#[derive(Op)]
#[ods(name = "t.table")]
#[assembly_format("`:` type($rows) attr-dict")]
struct Table {
    #[result(Rows)]
    rows: Value,
}

#[derive(Enum, Clone, Copy)]
#[ods(bits, separator = ", ")]
enum Style {
    Bold = 1,
    Thin = 2,
}

#[derive(Op)]
#[ods(name = "t.styles")]
#[assembly_format("$styles attr-dict-with-keyword")]
struct Styles {
    #[prop]
    styles: Vec<Bits<Style>>,
}

#[derive(Dialect)]
#[ods(name = "t", types(Rows))]
enum T {
    Table(Table),
    Styles(Styles),
    Step(Step),
    Place(Place),
    Wide(Wide),
    Cube(Cube),
    Listing(Listing),
    Group(Group),
    Task(Task),
    Finally(Finally),
}

fn group(ops: &[&str]) -> String {
    format!("t.group {{\n  {}\n}}", ops.join("\n  "))
}

#[test]
fn a_terminator_is_left_out_only_with_the_regions_that_the_parser_restores() {
    assert_unchanged::<T>("t.task {\n}");
    assert_unchanged::<T>("t.task {\n  t.finally\n}");
    assert_unchanged::<T>("t.task {\n  t.finally do {\n    t.step\n  }\n}");
}

#[test]
fn a_name_that_is_no_keyword_keeps_its_prefix() {
    assert_unchanged::<T>(&group(&["step", "t.i64", "t.3d"]));
}

#[test]
fn loc_keeps_its_prefix_only_after_another_op() {
    assert_prints::<T>(&group(&["t.loc", "t.loc"]), &group(&["loc", "t.loc"]));
}

#[test]
fn attributes_keeps_its_prefix_only_where_it_would_be_a_dictionary() {
    let text = group(&["step", "t.attributes {a}", "attributes {b}"]);
    assert_prints::<T>(&text, &text);
    assert_unchanged::<T>(&group(&["step attributes {a}", "attributes {b}"]));
}

#[test]
fn attributes_keeps_its_prefix_after_text_that_the_printer_has_closed() {
    let text = group(&["styles [\"bold,\", thin]", "t.attributes {a}"]);
    assert_prints::<T>(&text, &text);
}

#[test]
fn a_body_keeps_its_prefix_where_a_line_of_it_would_start_an_op() {
    let printed = |element| {
        let text = group(&[&format!("%0 = table : !t.rows<{element}>")]);
        ods_runtime::testing::assert_round_trip(&Context::new().with::<T>(), &text);
        crate::printed::<T>(&text)
    };
    assert!(printed("i64").contains("table : !t.rows<"));
    assert!(printed("i32").contains("table : <"));
}
