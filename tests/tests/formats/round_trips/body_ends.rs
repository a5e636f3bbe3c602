//! A type or an attribute takes none of the text that follows it.

use ods_runtime::constraints::{FlatSymbolRefAttr, SymbolRefAttr};
use ods_runtime::prelude::*;

use super::{assert_kept, assert_prints, assert_respelled};
use crate::{assert_unchanged, printed};

#[derive(Type)]
#[ods(name = "t.queue")]
#[assembly_format("(`<` $depth^ `>`)?")]
struct Queue {
    depth: Option<u8>,
}

#[derive(Attr)]
#[ods(name = "t.remark")]
#[assembly_format("`on` ($text^)?")]
struct Remark {
    text: Option<String>,
}

#[derive(Attr)]
#[ods(name = "t.payload")]
#[assembly_format("`with` ($value^)?")]
struct Payload {
    value: Option<Attribute>,
}

#[derive(Attr)]
#[ods(name = "t.unit")]
#[assembly_format("`<` $scale `>`")]
struct Unit {
    scale: i8,
}

#[derive(Attr)]
#[ods(name = "t.measure")]
#[assembly_format("`<` qualified($unit) `:` $of `>`")]
struct Measure {
    unit: Unit,
    of: Type,
}

#[derive(Type)]
#[ods(name = "t.field")]
#[assembly_format("`<` $name `:` $ty `>`")]
struct Field {
    #[param(FlatSymbolRefAttr)]
    name: Str,
    ty: Type,
}

#[derive(Op)]
#[ods(name = "t.open")]
#[assembly_format("type($channel) (`<` $port^ `>`)? attr-dict")]
struct Open {
    #[attr]
    port: Option<i64>,
    #[result]
    channel: Value,
}

#[derive(Op)]
#[ods(name = "t.send")]
#[assembly_format("attr-dict $payload")]
struct Transmit {
    #[attr]
    payload: Payload,
}

#[derive(Op)]
#[ods(name = "t.link")]
#[assembly_format("$from `:` `:` $to attr-dict")]
struct Link {
    #[attr(SymbolRefAttr)]
    from: Attribute,
    #[attr(SymbolRefAttr)]
    to: Attribute,
}

#[derive(Attr, Clone)]
#[ods(name = "t.path")]
#[assembly_format("`via` $hops")]
struct Path {
    hops: Vec<u8>,
}

#[derive(Op)]
#[ods(name = "t.route")]
#[assembly_format("$paths attr-dict")]
struct Route {
    #[prop]
    paths: Vec<Path>,
}

#[derive(Dialect)]
#[ods(
    name = "t",
    types(Queue, Field),
    attrs(Remark, Payload, Unit, Measure, Path)
)]
enum T {
    Route(Route),
    Open(Open),
    Transmit(Transmit),
    Link(Link),
}

#[test]
fn a_bracket_after_a_body_is_the_ops() {
    assert_prints::<T>(
        r#""t.open"() <{port = 80}> : () -> !t.queue"#,
        "%0 = t.open !t.queue <80>",
    );
    assert_unchanged::<T>("%0 = t.open !t.queue<8>\n%1 = t.open !t.queue<8><80>");
}

#[test]
fn a_bracket_after_an_unknown_type_is_the_ops() {
    assert_prints::<T>(
        r#""t.open"() <{port = 80}> : () -> !x.pipe<1>"#,
        "%0 = t.open !x.pipe<1> <80>",
    );
}

#[test]
fn an_optional_end_of_a_body_stays_inside_it() {
    assert_kept::<T>(r#"[#t<remark on>, "next"]"#);
    assert_respelled::<T>(r#"#t<remark on "x">"#, r#"#t<remark on "x">"#);
}

#[test]
fn a_stripped_body_leaves_the_location_and_the_next_op_alone() {
    let bare = r#""t.send"() <{payload = #t<payload with>}> : () -> ()"#;
    let text = format!("{bare}\n\"x.next\"() : () -> ()\n{bare}");
    assert_prints::<T>(&text, &printed::<T>(&text));
    assert_eq!(printed::<T>(&text).lines().count(), 3);
    assert_unchanged::<T>("t.send  with 1 : i8");
}

#[test]
fn an_item_that_ends_in_a_list_leaves_the_next_item_alone() {
    assert_unchanged::<T>("t.route [#t<path via 1, 2>,  via 3]");
}

#[test]
fn a_colon_after_a_value_is_the_formats() {
    assert_respelled::<T>(
        "#t.measure<#t.unit<3> : none : f32>",
        "#t.measure<#t.unit<3> : none : f32>",
    );
    assert_kept::<T>("!t.field<@x : f32>");
}

#[test]
fn an_attribute_before_a_colon_is_read_without_its_none() {
    assert_respelled::<T>(
        "#t.measure<#t.unit<3> : f32>",
        "#t.measure<#t.unit<3> : none : f32>",
    );
}

#[test]
fn symbols_that_would_join_are_printed_in_generic_form() {
    assert_unchanged::<T>(r#""t.link"() <{from = @a, to = @b}> : () -> ()"#);
}
