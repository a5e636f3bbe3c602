//! Aliases in any number and of any name, and what they may stand for.

use ods_runtime::{Attribute, Context, Location, Str};

use crate::{op_with, parse, print};

fn printed(text: String) -> String {
    print(&parse(text).unwrap(), |options| options.local_scope = true)
}

#[test]
fn names_that_differ_only_in_their_digits_are_told_apart() {
    let names = [
        "a",
        "a0",
        "a1",
        "a01",
        "a10",
        "a1_1",
        "1",
        "01",
        "a999999999",
        "a1999999999",
        "a4294967297",
        "b1",
    ];
    let define = |(value, name)| format!("#{name} = {value}\n");
    let definitions: String = names.iter().enumerate().map(define).collect();
    let uses = names.map(|name| format!("#{name}")).join(", ");
    let text = printed(definitions.clone() + &op_with(&format!("[{uses}]")));
    assert!(
        text.contains("[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]"),
        "{text}"
    );

    for name in names {
        let error = parse(format!("{definitions}#{name} = 0")).unwrap_err();
        assert!(error.message().starts_with("redefinition"), "{error}");
    }
    let error = parse(definitions + &op_with("#a2")).unwrap_err();
    assert_eq!(error.message(), "undefined symbol alias id 'a2'");
}

#[test]
fn a_file_location_is_one_attribute_however_it_is_spelled() {
    for (spelled, expected) in [
        (r#"loc("f":1:2)"#, r#"loc("f":1:2)"#),
        (r#"loc( "f" : 0x1 : 02 )"#, r#"loc("f":1:2)"#),
        (r#"loc("\66":1:4294967295)"#, r#"loc("f":1:4294967295)"#),
        (r#"loc("":1:2)"#, r#"loc("-":1:2)"#),
        (r#"loc("f":1:2 to :3)"#, r#"loc("f":1:2 to :3)"#),
    ] {
        let text = printed(format!(
            "#l = {spelled}\n{}",
            op_with(&format!(
                "loc(fused[#l, {}])",
                &expected[4..expected.len() - 1]
            ))
        ));
        assert!(text.contains(&format!("= {expected}}}")), "{text}");
    }
    let cx = Context::new();
    let location = Attribute::file_location(&cx, Str::new(&cx, "f"), 1, 2);
    let parts = location.as_location(&cx).unwrap().clone();
    assert!(matches!(
        parts,
        Location::File {
            line: 1,
            column: Some(2),
            ..
        }
    ));
    assert_eq!(Attribute::location(&cx, parts), location);
}

#[test]
fn an_alias_cannot_make_the_ir_the_square_of_its_text() {
    let results = vec!["i1"; 3000].join(", ");
    let signatures = format!("!f = () -> ({results})\n") + &"\"x.y\"() : !f\n".repeat(3000);
    let keys: Vec<_> = (0..4000).map(|index| format!("k{index}")).collect();
    let module = "\"builtin.module\"() <#d> ({^b:}) : () -> ()\n";
    let properties = format!("#d = {{{}}}\n", keys.join(", ")) + &module.repeat(4000);
    for text in [signatures, properties] {
        let error = parse(text).map(drop).unwrap_err();
        assert!(
            error.message().contains("than the limit of") && error.location().is_some(),
            "{error}"
        );
    }
}

/// The end of each of these is guessed, to look its text up among those that were read before.
#[test]
fn text_that_only_starts_like_earlier_text_is_read_whole() {
    let text = r#""x.y"() <{a = ">"}> {b = "}"} : () -> !x.t
"x.y"() <{a = ">", c}> {b = "}", d} : () -> !x.t<1>
"x.y"() : () -> (i1,
  i8)
"x.y"() : () -> (i1,
  i16) loc("a b")
"#;
    let once = printed(text.into());
    assert!(
        once.contains(r#"<{a = ">", c}> {b = "}", d} : () -> !x.t<1>"#),
        "{once}"
    );
    assert!(
        once.contains("(i1, i8)") && once.contains("(i1, i16)"),
        "{once}"
    );
}
