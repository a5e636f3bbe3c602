use crate::plan::{Argument, Piece, Subject};
use crate::signature::Var;
use crate::testing::{body, compiled, errors, op, planned};
use crate::{RustSyntax, compile};

#[test]
fn an_error_has_carets_and_says_what_to_write() {
    let format = "$lsh attr-dict\n  `:` type($lhs)";
    let message = &compiled(&op("%lhs"), format).errors[0].message;
    let expected = "expected variable to refer to an argument, region, result, or successor
  |
  | $lsh attr-dict
  | ^^^^
  = help: did you mean `$lhs`?";
    assert_eq!(message, expected);
}

#[test]
fn independent_errors_come_together_and_cause_no_others() {
    assert_eq!(
        errors(&op("%a %b"), "$a $a `x y` $c attr-dict"),
        [
            "operand 'a' is already bound",
            "expected valid literal but got 'x y': keywords should contain only alphanum, '_', '$', or '.' characters",
            "expected variable to refer to an argument, region, result, or successor",
        ]
    );
}

#[test]
fn a_field_that_had_an_error_gets_no_second() {
    let mut signature = op("");
    signature.members.broken.push("x".into());
    let compiled = compiled(&signature, "$x attr-dict");
    assert!(compiled.errors.is_empty() && compiled.plan.is_none());
}

#[test]
fn each_language_refuses_the_directives_of_the_other() {
    assert_eq!(
        errors(&op(""), "params attr-dict"),
        ["unsupported directive kind"]
    );
    assert_eq!(
        errors(&body("a"), "$a attr-dict"),
        ["unsupported directive kind"]
    );
}

#[test]
fn the_arguments_of_a_directive_say_what_they_are() {
    let format = r#"$a type($a) custom<D>(ref($a), $n, ref($n), type_ref($a), attr-dict, "1")"#;
    let plan = planned(&op("%a #n"), format);
    let Some(Piece::Custom(custom)) = plan.pieces.last() else {
        panic!("{plan:?}");
    };
    let arguments: Vec<_> = custom
        .arguments
        .iter()
        .map(|(argument, _)| argument.clone())
        .collect();
    assert_eq!(
        arguments,
        [
            Argument::Ref(Subject::Parts(Var::Operand(0))),
            Argument::Bound(Subject::Slot(0)),
            Argument::Echo(Subject::Slot(0)),
            Argument::Ref(Subject::Types(Var::Operand(0))),
            Argument::Bound(Subject::AttrDict),
            Argument::Expression("1".into()),
        ]
    );
}

#[test]
fn the_caller_checks_rust_code() {
    let rust = RustSyntax {
        is_expression: |code| code != "+",
        ..RustSyntax::UNCHECKED
    };
    let errors = compile(r#"custom<D>("1", "+") attr-dict"#, &op(""), rust).errors;
    assert_eq!(errors.len(), 1);
    assert!(
        errors[0]
            .message
            .starts_with("string argument is not a Rust expression")
    );
}

#[test]
fn a_reference_sees_only_what_is_on_its_left() {
    assert_eq!(
        errors(&op("#n"), "custom<D>(ref($n)) $n attr-dict"),
        ["attribute 'n' must be bound before it is referenced"]
    );
}

#[test]
fn a_group_holds_only_what_may_be_absent() {
    assert_eq!(
        errors(&op("%a #n"), "(`x` $a $n^)? type($a) attr-dict"),
        [
            "only variable length operands can be used within an optional group",
            "only optional or default-valued attributes can be used to anchor an optional group",
        ]
    );
    assert_eq!(
        errors(&body("a"), "(`x` $a^)?"),
        ["parameters in an optional group must be optional"]
    );
}

#[test]
fn a_struct_has_only_named_members() {
    assert_eq!(
        errors(&body("a b"), "struct(custom<D>($a, $b))"),
        ["`struct` can only contain `custom` directives with a single argument"]
    );
}
