use ods_runtime::prelude::*;

use crate::fixtures::odd::OddDialect;
use crate::fixtures::shop::ShopDialect;
use crate::fixtures::{cart, released, till};
use crate::support::{assert_invalid, assert_prints};

/// `body` in a function that has these `arguments`, printed; or the error's message.
fn print(arguments: &str, body: &str) -> Result<String, String> {
    let cx = ods_dialects::context()
        .with::<ShopDialect>()
        .with::<OddDialect>();
    let text = format!("func.func @f({arguments}) {{\n{body}\nreturn\n}}");
    let ir = Ir::parse(&cx, Source::new("in.mlir", text));
    ir.map(|ir| ir.to_string())
        .map_err(|error| error.to_string())
}

#[track_caller]
fn assert_prints_back(arguments: &str, body: &str) {
    let printed = print(arguments, body).unwrap_or_else(|error| panic!("{error}"));
    assert!(printed.contains(&format!("    {body}\n")), "{printed}");
}

#[track_caller]
fn assert_refused(arguments: &str, body: &str, words: &str) {
    let error = print(arguments, body).unwrap_err();
    assert!(error.contains(words), "{error}");
}

#[test]
fn enums_defaults_and_stripped_types() {
    assert_prints_back("%arg0: f32", "%0 = shop.pack XL %arg0 : <f32>");
    assert_prints_back(
        "%arg0: i8",
        "%0 = shop.pack small %arg0 care<cold|chilled> {maxWeight = 2 : i32} : <i8, 6>",
    );
    assert_refused(
        "%arg0: i8",
        "%0 = shop.pack small %arg0 {maxWeight = 0 : i32} : <i8>",
        "whose minimum value is 1",
    );
}

#[test]
fn idioms_give_the_types_that_formats_leave_out() {
    let compare = "%0 = shop.cheaper %x, %x : i8\ncf.assert %0, \"dear\"";
    assert!(print("%x: i8", compare).is_ok());
    assert_prints_back(
        "%arg0: (i1, f32) -> (), %arg1: i1, %arg2: f32",
        "shop.order %arg0(%arg1, %arg2) : (i1, f32) -> ()",
    );
}

#[test]
fn a_loosened_constraint_keeps_what_is_known() {
    assert_prints_back("%arg0: i7", "%0 = shop.cheaper %arg0, %arg0 : i7");
    assert_refused(
        "%x: f32",
        "%0 = shop.cheaper %x, %x : f32",
        "must be even integer",
    );
}

#[test]
fn shaped_dialect_types_index_lists_and_properties() {
    let arguments = "%arg0: !shop.shelf<4xf32>, %arg1: index";
    assert_prints_back(arguments, "%0 = shop.stock %arg0 [] : <4xf32>");
    assert_prints_back(
        arguments,
        "%0 = shop.stock %arg0 [2, %arg1] keep<dry> limit 3 : <4xf32>",
    );
}

#[test]
fn an_attribute_kept_as_text_keeps_its_type_and_alias() {
    let printed = print(
        "%x: f32",
        "%0 = shop.pack XL %x {at = #shop.price<3 EUR> : f32} : <f32>",
    )
    .unwrap();
    assert!(
        printed.starts_with("#price = #shop.price<3 EUR> : f32\n"),
        "{printed}"
    );
}

#[test]
fn an_op_without_its_format_keeps_the_generic_form() {
    assert_prints_back(
        "",
        "\"shop.open\"() ({\n      shop.close\n    }) : () -> ()",
    );
}

#[test]
fn odd_names_keep_their_spelling() {
    assert_prints_back(
        "%arg0: i1",
        r#"%0 = odd.self "two \22d\22" %arg0, %arg0, %arg0, %arg0 {_1 = 1 : i32, build} : i1 -> <type = 1, self = "x">"#,
    );
    assert_prints_back("", r#""odd.\22op\22"() : () -> ()"#);
}

#[test]
fn what_the_first_release_wrote_still_works() {
    let cx = ods_dialects::context()
        .with::<released::shop::ShopDialect>()
        .with::<released::odd::OddDialect>();
    let text = "func.func @f(%x: !shop.shelf<4xf32>) { %0 = shop.stock %x [2] keep<dry> : <4 x f32> return }";
    assert_prints(&cx, text, "shop.stock %arg0 [2] keep<dry> : <4xf32>");
}

#[test]
fn files_that_are_imported_one_by_one_share_their_types() {
    let text = r#"%0 = "till.mint"() : () -> !till.coin<5>
                  cart.unlock %0 : !till.coin<5>"#;
    let whole_first = Context::new()
        .with::<till::TillDialect>()
        .with::<cart::CartDialect>();
    let whole_last = Context::new()
        .with::<cart::CartDialect>()
        .with::<till::TillDialect>();
    for cx in [whole_first, whole_last] {
        assert_prints(&cx, text, "cart.unlock %0 : !till.coin<5>");
        assert_prints(&cx, "cart.toss on <tails>", "{ cart.toss }");
        assert_prints(&cx, "cart.toss on <heads>", "{ cart.toss on <heads> }");
        assert_invalid(&cx, r#""till.typo"() : () -> ()"#, "unregistered operation");
        let coin = Type::parse(&cx, "!till.coin<5>").unwrap();
        assert_eq!(coin.cast::<cart::CoinType>(&cx).unwrap().intern(&cx), coin);
    }
}

#[test]
fn a_copy_gives_way_to_a_type_that_was_finished_by_hand() {
    use crate::fixtures::mall::till::TillDialect;

    let cx = Context::new()
        .with::<TillDialect>()
        .with::<cart::CartDialect>();
    let text = "%0 = till.mint : <0x5 cents>\ncart.unlock %0 : !till.coin<5 cents>";
    assert_prints(&cx, text, "cart.unlock %coin : !till.coin<5 cents>");
    let coin = Type::parse(&cx, "!till.coin<5 cents>").unwrap();
    assert_eq!(coin.cast::<cart::CoinType>(&cx), None);
}

#[test]
fn a_dialect_without_properties_keeps_its_attributes_in_the_dictionary() {
    let cx = Context::new().with::<cart::CartDialect>();
    let text = r#""cart.roll"() {from = 1 : i64, to = 2 : i64} : () -> ()"#;
    assert_prints(&cx, text, text);
}
