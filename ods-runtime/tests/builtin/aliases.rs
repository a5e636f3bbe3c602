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
fn stems_that_start_alike_are_told_apart() {
    let long = "a_stem_that_is_longer_than_any_window";
    let stems = (1..=long.len()).map(|length| &long[..length]);
    let names: Vec<String> = stems
        .flat_map(|stem| ["", "1", "12345678", "X", "1x"].map(|end| format!("#{stem}{end}")))
        .collect();
    let define = |(value, name)| format!("{name} = {value}\n");
    let definitions: String = names.iter().enumerate().map(define).collect();
    let text = printed(definitions + &op_with(&format!("[{}]", names.join(", "))));
    let values: Vec<String> = (0..names.len()).map(|value| value.to_string()).collect();
    assert!(text.contains(&format!("[{}]", values.join(", "))), "{text}");
}

/// With one space, each definition is read in one step. With two it is read token by token.
#[test]
fn a_location_is_read_alike_however_it_is_spaced() {
    let known = "#l = loc(\"f\":1:2)\n#l1 = loc(\"f\":3:4)\n#l2 = loc(fused<#l>[#l1])\n#m = 1\n#u = loc(unknown)\n";
    let outcome = |value: &str, space: &str| {
        let text = format!(
            "{known}{}#l3 ={space}{value}",
            "\"x.y\"() : () -> () loc(#l3)\n"
        );
        let ir = parse(text).map_err(|error| error.message().to_owned())?;
        Ok::<_, String>(print(&ir, |options| options.debug_info = true))
    };
    for (value, is_valid) in [
        ("loc(callsite(#l at #l1))", true),
        ("loc(fused<#m>[#l])", true),
        ("loc(fused<#m>[#u])", true),
        ("loc(fused<#l>[#l2])", true),
        ("loc(fused<#m>[#l, #l1])", true),
        ("loc(\"f\":123456789:1)", true),
        (
            "loc(callsite(#l at #l1))\n#l4 = loc(callsite(#l3 at #l3))",
            true,
        ),
        (
            "loc(callsite(#l at #l1))\n#l3 = loc(callsite(#l at #l))",
            false,
        ),
        ("loc(callsite(#l at #m))", false),
        ("loc(callsite(#l at #l3))", false),
        ("loc(fused<#l>[#m])", false),
        ("loc(fused<#l>[#l1]", false),
        (".loc(\"f\":1:2)", false),
    ] {
        let quick = outcome(value, " ");
        assert_eq!(quick.is_ok(), is_valid, "{value}: {quick:?}");
        assert_eq!(quick, outcome(value, "  "), "{value}");
    }
}

#[test]
fn distinct_attributes_may_be_numbered_in_any_order() {
    let list = |numbers: [u64; 7]| {
        numbers
            .map(|number| format!("distinct[{number}]<>"))
            .join(", ")
    };
    let text = printed(op_with(&format!(
        "[{}]",
        list([1, 0, 1, 2, u64::MAX, 2, 0])
    )));
    assert!(text.contains(&list([0, 1, 0, 2, 3, 2, 1])), "{text}");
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
