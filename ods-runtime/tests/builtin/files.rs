//! Aliases, resources, and files as people save them.

use ods_runtime::Str;

use crate::{op_with, parse, print};

#[test]
fn aliases_are_ordered_by_depth_then_name_then_first_use() {
    let input = op_with(
        "[loc(\"n\"(\"f\":1:1)), affine_set<() : ()>, affine_map<() -> (2)>, affine_map<() -> (1)>]",
    );
    let expected = r#"#loc = loc("f":1:1)
#map = affine_map<() -> (2)>
#map1 = affine_map<() -> (1)>
#set = affine_set<() : (0 == 0)>
#loc1 = loc("n"(#loc))
module {
  "x.y"() {v = [#loc1, #set, #map, #map1]} : () -> ()
}
"#;
    assert_eq!(print(&parse(input).unwrap(), |_| {}), expected);
}

#[test]
fn aliases_that_only_ops_locations_need_follow_the_module() {
    let ir = parse("\"x.y\"() {v = loc(unknown)} : () -> () loc(#later)\n#later = loc(\"f\":2:3)")
        .unwrap();
    let expected = r#"#loc2 = loc(unknown)
module {
  "x.y"() {v = #loc2} : () -> () loc(#loc1)
} loc(#loc)
#loc = loc("in.mlir":0:0)
#loc1 = loc("f":2:3)
"#;
    assert_eq!(print(&ir, |options| options.debug_info = true), expected);
}

#[test]
fn only_used_blobs_print_but_every_external_resource_does() {
    let input = op_with("dense_resource<w> : tensor<1xi8>")
        + r#"{-# external_resources: { tool: { on: true, "a b": "text" } }, dialect_resources: { builtin: { idle: "0x0100000000", w: "0x08000000ab" } } #-}"#;
    let expected = r#"
{-#
  dialect_resources: {
    builtin: {
      w: "0x08000000AB"
    }
  },
  external_resources: {
    tool: {
      on: true,
      "a b": "text"
    }
  }
#-}
"#;
    assert_eq!(
        print(&parse(input).unwrap(), |_| {})
            .split_once("\n}\n")
            .unwrap()
            .1,
        expected
    );
}

#[test]
fn repeated_text_with_another_ending_is_another_value() {
    let values = "[#geo.a<1>, #geo.a<1> : i8, #geo.a<1>, !geo.a<b>, !geo.a<b><c>, tensor<i8, \">\">, tensor<i8, \">>\">]";
    assert!(print(&parse(op_with(values)).unwrap(), |_| {}).contains(values));
}

#[test]
fn line_endings_tabs_and_a_byte_order_mark_change_nothing() {
    let clean = format!("// comment\n{}", op_with("#geo.a<1,\n2>"));
    let with_locations =
        |text: &str| print(&parse(text).unwrap(), |options| options.debug_info = true);
    for variant in [
        clean.replace('\n', "\r\n"),
        clean.replace(' ', "\t"),
        format!("\u{feff}{clean}"),
        clean.trim_end().to_owned(),
    ] {
        assert_eq!(
            with_locations(&variant),
            with_locations(&clean),
            "{variant:?}"
        );
    }
}

#[test]
fn other_encodings_are_named() {
    let utf16 = |text: &str| {
        text.encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect::<Vec<_>>()
    };
    for (bytes, name) in [
        (utf16("\u{feff}module {}"), "UTF-16"),
        (utf16("module {}"), "UTF-16"),
        (b"ML\xefR\x0d".to_vec(), "bytecode"),
    ] {
        let message = parse(bytes).unwrap_err().to_string();
        assert!(
            message.contains(name) && !message.contains('\n'),
            "{message}"
        );
    }
}

#[test]
fn a_resource_is_set_and_read() {
    let mut ir = parse(op_with("dense_resource<w> : tensor<2xi8>")).unwrap();
    let name = Str::new(ir.context(), "w");
    assert_eq!(ir.resource(name), None);
    ir.set_resource(name, 4, [1, 2]);
    let again = parse(print(&ir, |_| {})).unwrap();
    assert_eq!(
        again.resource(Str::new(again.context(), "w")),
        Some(&[1, 2][..])
    );
}

#[test]
fn what_mlir_opt_prints_unreadably_reads_back() {
    let values = "[sparse<[[1], [1]], [5, 6]> : tensor<2xi8>, @\"\", !geo<a<b> <c>>, !geo.a-]";
    assert!(print(&parse(op_with(values)).unwrap(), |_| {}).contains(values));
}

#[test]
fn a_character_that_is_hard_to_see_is_named() {
    for (text, name) in [
        ("#a =\u{a0}1".as_bytes(), "U+00A0"),
        (b"#a =\xa01", "0xA0"),
        (b"\x1b[0m", "U+001B"),
    ] {
        let error = parse(text).unwrap_err();
        assert!(
            error
                .message()
                .starts_with(&format!("unexpected character {name}: ")),
            "{error}"
        );
    }
}
