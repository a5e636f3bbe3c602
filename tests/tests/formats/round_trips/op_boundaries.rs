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

#[derive(Dialect)]
#[ods(name = "t")]
enum T {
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
fn a_terminator_with_a_region_is_never_left_out() {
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
