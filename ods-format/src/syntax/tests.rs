use super::*;

fn error(text: &str) -> (String, &str) {
    let error = parse(text).unwrap_err();
    (error.message, error.span.of(text))
}

#[test]
fn tokens_keep_their_quotes() {
    let text = r#"`a b` $x_1 "q\"" attr-dict^"#;
    let spelt: Vec<_> = tokens(text)
        .unwrap()
        .iter()
        .map(|token| token.span.of(text))
        .collect();
    assert_eq!(spelt, ["`a b`", "$x_1", r#""q\"""#, "attr-dict", "^"]);
}

#[test]
fn a_group_has_two_branches_and_its_anchor() {
    let text = "(`a` $x^) : (`b`)?";
    let nodes = parse(text).unwrap();
    let [
        Node {
            kind:
                Syntax::Group {
                    then,
                    otherwise,
                    anchors,
                },
            span,
        },
    ] = &nodes[..]
    else {
        panic!("{nodes:?}");
    };
    assert_eq!(span.of(text), text);
    assert_eq!((then.len(), otherwise.len()), (2, 1));
    assert_eq!(anchors[..], [then[1].span]);
}

#[test]
fn a_custom_directive_is_named_by_a_path() {
    let nodes = parse(r#"custom<a::B>(ref(type($x)), "\"s\"")"#).unwrap();
    let Syntax::Custom(name, arguments) = &nodes[0].kind else {
        panic!("{nodes:?}");
    };
    assert_eq!(name, "a::B");
    assert!(matches!(arguments[0].children()[0].kind, Syntax::Type(_)));
    assert!(matches!(&arguments[1].kind, Syntax::String(code) if code == "\"s\""));
}

#[test]
fn a_misspelt_directive_takes_its_arguments_with_it() {
    let nodes = parse("typ($a, $b) $c").unwrap();
    let kinds: Vec<_> = nodes.iter().map(|node| &node.kind).collect();
    assert!(matches!(
        kinds[..],
        [Syntax::UnknownWord("typ"), Syntax::Variable("c")]
    ));
}

#[test]
fn an_error_is_at_its_token() {
    assert_eq!(
        error("$a `b"),
        ("unexpected end of file in literal".into(), "`b")
    );
    assert_eq!(error("$a é"), ("unexpected character".into(), "é"));
    assert_eq!(
        error("($a^) $b"),
        ("expected '?' after optional group".into(), "$b")
    );
    assert_eq!(
        error("type($a, $b)"),
        ("expected ')' after argument list".into(), ",")
    );
}

#[test]
fn nesting_has_a_limit() {
    let text = "(".repeat(100_000);
    let (message, _) = error(&text);
    assert_eq!(
        message,
        "the format nests deeper than the limit of 64 levels"
    );
}
