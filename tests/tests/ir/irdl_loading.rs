use std::fmt::Write;

use ods_dialects::irdl;
use ods_runtime::Result;
use ods_runtime::prelude::*;
use ods_tests::test_dialect::Test;

use crate::try_parse_in;

fn load_into(cx: &Context, definition: &str) -> Result<()> {
    irdl::load(&Ir::parse(cx, Source::new("d.irdl", definition))?)
}

/// The dialect `d` with these members.
fn load(members: &str) -> Result<Context> {
    let cx = ods_dialects::context();
    load_into(&cx, &format!("irdl.dialect @d {{\n{members}\n}}")).map(|()| cx)
}

/// The dialect `d` with a type `box` of one parameter, and an op `op` of this body.
fn with_op(body: &str) -> Result<Context> {
    load(&format!(
        "irdl.type @box {{ %p = irdl.any irdl.parameters(p: %p) }}\nirdl.operation @op {{\n{body}\n}}"
    ))
}

/// "ok", or the message for `text`.
fn verdict(cx: &Context, text: &str) -> String {
    try_parse_in(cx, text).map_or_else(|error| error.message().into(), |_| "ok".into())
}

fn results(cx: &Context, types: &str) -> String {
    verdict(cx, &format!("\"d.op\"() : () -> ({types})"))
}

/// Why an `any_of` of `%a` and `%b` is refused, if it is.
fn overlap(alternatives: &str) -> Option<String> {
    let error = with_op(&format!(
        "%any = irdl.any\n{alternatives}\n%c = irdl.any_of(%a, %b)"
    ))
    .err()?;
    assert_eq!(
        error.message(),
        "any_of constraints are not in the correct form"
    );
    Some(error.notes()[0].message().into())
}

#[test]
fn a_constraint_used_twice_forces_equality() {
    let cx = with_op("%t = irdl.any\nirdl.results(a: %t, rest: variadic %t)").unwrap();
    assert_eq!(results(&cx, "f32, f32, f32"), "ok");
    assert_eq!(results(&cx, "f32, f32, i1"), "expected 'f32' but got 'i1'");
    assert_eq!(results(&cx, ""), "op expects at least 1 results, but got 0");
    let cx = with_op("%t = irdl.any\nirdl.results(all: variadic %t)").unwrap();
    assert_eq!(results(&cx, "i8, i1"), "expected 'i8' but got 'i1'");
}

#[test]
fn segment_sizes_have_either_spelling_and_an_error_for_each_fault() {
    let cx =
        with_op("%t = irdl.is i1\nirdl.results(a: %t, b: optional %t, c: variadic %t)").unwrap();
    let with =
        |attribute: &str| verdict(&cx, &format!("\"d.op\"() {{{attribute}}} : () -> (i1, i1)"));
    assert_eq!(with("resultSegmentSizes = array<i32: 1, 0, 1>"), "ok");
    assert_eq!(with("result_segment_sizes = array<i32: 1, 1, 0>"), "ok");
    assert_eq!(
        with(""),
        "'resultSegmentSizes' attribute is expected but not provided"
    );
    for (sizes, ending) in [
        ("[1, 0, 1]", "is expected to be a dense i32 array"),
        ("array<i32: 1, 1>", "must have 3 elements, but got 2"),
        ("array<i32: 1, 0, -1>", "must have non-negative values"),
        ("array<i32: 0, 0, 2>", "must be equal to 1"),
        ("array<i32: 1, 2, 0>", "must be equal to 0 or 1"),
        (
            "array<i32: 1, 1, 1>",
            "must be equal to the number of results",
        ),
    ] {
        let message = with(&format!("resultSegmentSizes = {sizes}"));
        assert!(message.ends_with(ending), "{message}");
    }
}

#[test]
fn lists_need_no_names() {
    let cx = with_op("%t = irdl.is i1\nirdl.operands(optional %t)\nirdl.results(%t, variadic %t)")
        .unwrap();
    assert_eq!(results(&cx, "i1, i1"), "ok");
}

#[test]
fn references_may_go_forward_in_a_circle_and_to_other_dialects() {
    let cx = ods_dialects::context().with::<Test>();
    let definition = r#"
        irdl.dialect @list { irdl.type @cons {
            %head = irdl.base "!test.smpla"
            %more = irdl.base @list::@cons
            %end = irdl.base @base::@nil
            %tail = irdl.any_of(%more, %end)
            irdl.parameters(head: %head, tail: %tail)
        } }
        irdl.dialect @base { irdl.type @nil }"#;
    load_into(&cx, definition).unwrap();
    assert!(
        Type::parse(
            &cx,
            "!list.cons<!test.smpla, !list.cons<!test.smpla, !base.nil>>"
        )
        .is_ok()
    );
    let error = Type::parse(&cx, "!list.cons<i1, !base.nil>").unwrap_err();
    assert_eq!(
        error.message(),
        "expected base type 'test.smpla' but got 'builtin.integer'"
    );
}

#[test]
fn a_failed_load_leaves_the_context_as_it_was() {
    let cx = ods_dialects::context();
    let before = cx.dialects().count();
    load_into(&cx, r#"irdl.dialect @good { irdl.type @t } irdl.dialect @bad { irdl.type @t { %0 = irdl.base "!no.such" } }"#).unwrap_err();
    assert!(cx.dialects().count() == before && !cx.defines_type("good.t"));
}

#[test]
fn deep_and_widely_shared_graphs_are_checked_without_blowing_up() {
    let mut body = String::from("%c0 = irdl.is i1\n%wrong = irdl.is f32\n");
    for level in 1..=5000 {
        let below = level - 1;
        writeln!(body, "%both{level} = irdl.all_of(%c{below}, %c{below}, %wrong)\n%c{level} = irdl.any_of(%both{level}, %c{below})").unwrap();
    }
    let cx = with_op(&(body + "irdl.results(r: %c5000)")).unwrap();
    assert_eq!(results(&cx, "i1"), "ok");
    assert_eq!(results(&cx, "i8"), "'i8' does not satisfy the constraint");
}

#[test]
fn a_long_chain_of_any_of_loads_unless_each_link_must_be_copied() {
    let chain = |is_shared| {
        let (mut types, mut body) = (String::new(), String::from("%c0 = irdl.is i1\n"));
        for link in 1..=2000 {
            let below = link - 1;
            writeln!(types, "irdl.type @t{link}").unwrap();
            writeln!(
                body,
                "%t{link} = irdl.base @d::@t{link}\n%c{link} = irdl.any_of(%t{link}, %c{below})"
            )
            .unwrap();
            if is_shared {
                writeln!(body, "%again{link} = irdl.all_of(%c{below})").unwrap();
            }
        }
        load(&format!(
            "{types}irdl.operation @op {{\n{body}irdl.results(r: %c2000) }}"
        ))
    };
    assert_eq!(results(&chain(false).unwrap(), "!d.t7"), "ok");
    let error = chain(true).unwrap_err();
    assert!(
        error.to_string().contains("the limit of 1048576 steps"),
        "{error}"
    );
}

/// Where MLIR 22 is at fault, and we are not.
mod unlike_mlir {
    use super::*;

    #[test]
    fn any_is_found_through_a_nested_any_of() {
        let inner = "%a = irdl.any_of(%any)\n%b = irdl.is f32";
        assert_eq!(overlap(inner).unwrap(), "alternative #0 admits everything");
    }

    #[test]
    fn base_overlaps_with_parametric_but_not_with_another_base() {
        assert!(
            overlap("%a = irdl.base @d::@box\n%b = irdl.parametric @d::@box<%any>")
                .unwrap()
                .ends_with("both admit the type 'd.box'")
        );
        assert_eq!(
            overlap("%a = irdl.base @d::@box\n%b = irdl.base \"!builtin.f32\""),
            None
        );
    }

    #[test]
    fn is_overlaps_with_its_base_but_not_with_another_is() {
        assert!(
            overlap("%a = irdl.base \"!builtin.integer\"\n%b = irdl.is i32")
                .unwrap()
                .ends_with("the type 'builtin.integer'")
        );
        assert_eq!(overlap("%a = irdl.is i64\n%b = irdl.is i32"), None);
    }

    #[test]
    fn the_order_within_all_of_does_not_matter_for_overlap() {
        for parts in ["%any, %i", "%i, %any"] {
            assert_eq!(
                overlap(&format!(
                    "%i = irdl.is i1\n%a = irdl.all_of({parts})\n%b = irdl.is f32"
                )),
                None
            );
        }
    }

    #[test]
    fn a_failed_alternative_leaves_no_binding() {
        let body =
            "%t = irdl.any\n%i1 = irdl.is i1\n%f32 = irdl.is f32\n%late = irdl.all_of(%t, %i1)
                    %either = irdl.any_of(%late, %f32)\nirdl.results(a: %either, b: %t)";
        assert_eq!(results(&with_op(body).unwrap(), "f32, i64"), "ok");
    }

    #[test]
    fn regions_are_those_that_the_list_names() {
        let cx = with_op("%unused = irdl.region with size 2\n%one = irdl.region with size 1\nirdl.regions(a: %one, b: %one)").unwrap();
        let block = r#"{ "x.end"() : () -> () }"#;
        assert_eq!(
            verdict(&cx, &format!("\"d.op\"() ({block}, {block}) : () -> ()")),
            "ok"
        );
        assert_eq!(
            verdict(&cx, &format!("\"d.op\"() ({block}, {{}}) : () -> ()")),
            "expected region 1 to have 1 block(s) but got 0"
        );
    }

    #[test]
    fn a_cpp_predicate_is_refused_where_it_stands() {
        let error = with_op("%p = irdl.c_pred \"true\"").unwrap_err();
        assert_eq!(
            (error.message(), error.location()),
            (
                "'irdl.c_pred' op cannot be loaded, since its predicate is C++",
                Some(("d.irdl", 4, 6))
            )
        );
    }

    #[test]
    fn attributes_are_checked_in_order_and_each_mention_counts() {
        let cx = with_op(r#"%one = irdl.is 1 %any = irdl.any irdl.attributes {"z" = %one, "a" = %one, "z" = %any}"#).unwrap();
        assert_eq!(
            verdict(&cx, r#""d.op"() {a = 2, z = 3} : () -> ()"#),
            "expected '1 : i64' but got '3 : i64'"
        );
    }

    #[test]
    fn messages_about_attributes_are_the_right_way_round() {
        let cx = load(
            r#"irdl.attribute @tag { %p = irdl.any irdl.parameters(p: %p) }
               irdl.operation @op {
                 %tag = irdl.parametric @d::@tag<>
                 %int = irdl.base "!builtin.integer"
                 irdl.attributes {"ty" = %int, "tag" = %tag}
               }"#,
        )
        .unwrap();
        let with = |attributes| verdict(&cx, &format!("\"d.op\"() {{{attributes}}} : () -> ()"));
        assert_eq!(
            with("ty = i1, tag = 1"),
            "expected base attribute 'd.tag' but got '1 : i64'"
        );
        assert_eq!(
            with("ty = \"s\", tag = 1"),
            "expected type, got attribute '\"s\"'"
        );
        assert_eq!(
            with("ty = i1, tag = #d.tag"),
            "expected 1 attribute arguments, but had 0"
        );
        assert_eq!(
            with("ty = i1, tag = #d.tag<1>"),
            "attribute 'd.tag' expects 0 parameters but got 1"
        );
    }

    #[test]
    fn a_custom_form_and_text_after_the_parameters_get_errors() {
        let cx = with_op("").unwrap();
        assert_eq!(
            verdict(&cx, "d.op"),
            "custom op 'd.op' has no custom assembly form"
        );
        assert_eq!(
            Type::parse(&cx, "!d<box<1> x>").unwrap_err().message(),
            "unexpected text after the parameters of 'd.box'"
        );
    }

    #[test]
    fn empty_taken_and_repeated_names_are_errors() {
        assert_eq!(
            load("irdl.type @\"\"").unwrap_err().message(),
            "name of type is empty"
        );
        for name in ["builtin", "irdl", "func"] {
            let error =
                load_into(&ods_dialects::context(), &format!("irdl.dialect @{name}")).unwrap_err();
            assert_eq!(
                error.to_string().lines().next().unwrap(),
                format!("d.irdl:1:1: error: a dialect named '{name}' is already registered")
            );
        }
        let twice = "module { irdl.dialect @d { irdl.operation @op } }\n".repeat(2);
        assert_eq!(
            load_into(&ods_dialects::context(), &twice)
                .unwrap_err()
                .location(),
            Some(("d.irdl", 2, 10))
        );
    }
}

#[test]
fn a_type_or_an_attribute_may_have_its_sigil_in_its_name() {
    assert!(load(r##"irdl.type @"!token" irdl.attribute @"#tag""##).is_ok());
    let message = |members| load(members).unwrap_err().message().to_owned();
    assert_eq!(message(r#"irdl.type @"!""#), "name of type is empty");
    for members in [
        r#"irdl.type @"!!token""#,
        r##"irdl.type @"#token""##,
        r#"irdl.operation @"!op""#,
    ] {
        assert!(message(members).ends_with("digits and underscores"));
    }
}
