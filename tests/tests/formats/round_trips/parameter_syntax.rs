//! A parameter is read as it is printed.

use ods_runtime::constraints::{DenseI32ArrayAttr, FlatSymbolRefAttr, StrAttr, SymbolNameAttr};
use ods_runtime::prelude::*;

use super::{assert_kept, assert_respelled};

#[derive(Type)]
#[ods(name = "t.class")]
#[assembly_format("`<` $base `,` $name `>`")]
struct Class {
    #[param(FlatSymbolRefAttr)]
    base: Str,
    #[param(SymbolNameAttr)]
    name: Attribute,
}

#[derive(Attr)]
#[ods(name = "t.entry")]
#[assembly_format("`<` $key `:` $value `>`")]
struct Entry {
    #[param(StrAttr)]
    key: Attribute,
    #[param(StrAttr)]
    value: Attribute,
}

#[derive(Attr)]
#[ods(name = "t.order")]
#[assembly_format("`<` qualified($axes) `>`")]
struct Order {
    #[param(DenseI32ArrayAttr)]
    axes: Attribute,
}

#[derive(Type)]
#[ods(name = "t.2d")]
#[assembly_format("`<` struct(params) `>`")]
struct Grid {
    #[param(rename = "row-count")]
    rows: u8,
    columns: u8,
}

#[derive(Attr)]
#[ods(name = "t.zero")]
#[assembly_format("`<` $sign `>`")]
struct Zero {
    sign: bool,
    #[param(self_type, default = Type::F32)]
    ty: Type,
}

#[derive(Attr)]
#[ods(name = "t.synonyms")]
#[assembly_format("`<` $words `=` $id `>`")]
struct Synonyms {
    words: Vec<String>,
    id: u8,
}

#[derive(Dialect)]
#[ods(name = "t", types(Class, Grid), attrs(Entry, Order, Zero, Synonyms))]
enum T {}

#[test]
fn a_symbol_is_printed_as_one() {
    assert_kept::<T>("!t.class<@base, @derived>");
    assert_kept::<T>(r#"!t.class<@base, @"">"#);
}

#[test]
fn a_string_keeps_its_type() {
    assert_kept::<T>(r#"#t.entry<"a" : "b" : i8>"#);
    assert_kept::<T>(r#"#t.entry<"a" #builtin<i1> : "b">"#);
    assert_kept::<T>("!t.class<@base, @derived : i8>");
}

#[test]
fn a_qualified_dense_array_is_read_in_both_forms() {
    assert_respelled::<T>("#t.order<array<i32: 1, 0>>", "#t.order<[1, 0]>");
}

#[test]
fn a_key_and_a_mnemonic_need_not_be_keywords() {
    let cx = Context::new().with::<T>();
    let grid = Grid {
        rows: 2,
        columns: 3,
    }
    .intern(&cx);
    let text = grid.display(&cx).to_string();
    assert!(text.contains(r#"<"row-count" = 2, columns = 3>"#), "{text}");
    assert_eq!(Type::parse(&cx, &text).unwrap(), grid);
    let bare_key = text.replace(r#""row-count""#, "row-count");
    assert_eq!(Type::parse(&cx, &bare_key).unwrap(), grid);
}

#[test]
fn the_last_item_before_an_equals_sign_is_no_key() {
    assert_kept::<T>(r#"#t.synonyms<"a", "b" = 1>"#);
}

#[test]
fn a_self_type_of_none_is_written_where_the_default_is_another() {
    assert_kept::<T>("#t.zero<true> : none");
    assert_respelled::<T>("#t.zero<true>", "#t.zero<true> : f32");
}
