//! A dialect's own resources.

use ods_runtime::Resource;
use ods_runtime::prelude::*;

use crate::{error, first_op, holding, parse};

#[derive(Attr)]
#[ods(name = "rom.image")]
#[assembly_format("`<` $data `>`")]
struct Image {
    data: Resource<Rom>,
}

#[derive(Dialect)]
#[ods(name = "rom", attrs(Image), resources)]
enum Rom {}

const TEXT: &str = r#"module {
  "x.op"() {a = #rom.image<boot>, b = dense_resource<boot> : tensor<1xi8>} : () -> ()
}

{-#
  dialect_resources: {
    builtin: {
      boot: "0x0100000007"
    },
    rom: {
      boot: "0x04000000AABB"
    }
  }
#-}
"#;

#[test]
fn each_dialect_has_its_own_names_and_only_what_is_named_is_printed() {
    let cx = Context::new().with::<Rom>();
    let ir = parse(
        &cx,
        &TEXT.replace("rom: {", "rom: { unused: \"0x0100000000\","),
    );
    assert_eq!(ir.to_string(), TEXT);
    let image: Image = first_op(&ir).attribute("a").unwrap().cast(&cx).unwrap();
    assert_eq!(image.data.data(&ir), Some(&[0xAA, 0xBB][..]));
    assert_eq!(ir.resource(image.data.name()), Some(&[7][..]));
}

#[test]
fn data_is_given_after_parsing() {
    let cx = Context::new().with::<Rom>();
    let mut ir = parse(&cx, &holding(r#"#rom.image<"two words">"#));
    Resource::<Rom>::new(Str::new(&cx, "two words")).set_data(&mut ir, 2, [1]);
    assert!(ir.to_string().contains(r#""two words": "0x0200000001""#));
}

#[test]
fn a_dialect_without_the_key_has_no_section() {
    let text = TEXT
        .replace("#rom.image<boot>", "1")
        .replace("rom:", "arith:");
    assert_eq!(
        error(&ods_dialects::context(), &text),
        "unexpected 'resource' section for dialect 'arith'"
    );
}
