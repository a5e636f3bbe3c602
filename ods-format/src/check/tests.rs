use crate::signature::{Relation, Var};
use crate::testing::{body, compiled, errors, op, planned};
use crate::{Condition, Fault, TypeSource, builder_sources};

#[test]
fn every_part_must_be_in_the_text() {
    assert_eq!(
        errors(&op("%a {r"), "type($a)"),
        [
            "'attr-dict' directive not found in custom assembly format",
            "operand #0, named 'a', not found",
            "region #0, named 'r', not found",
        ]
    );
    assert_eq!(
        errors(&body("a b c?"), "$a"),
        ["format is missing reference to parameter: b"]
    );
}

#[test]
fn a_missing_type_is_an_error_unless_its_constraint_builds_it() {
    let result = Var::Result(0);
    let conditions = |members| {
        let errors = compiled(&op(members), "attr-dict").errors;
        assert!(
            errors
                .iter()
                .all(|error| error.fault == Fault::MissingType(result))
        );
        errors
            .into_iter()
            .map(|error| error.condition)
            .collect::<Vec<_>>()
    };
    assert_eq!(conditions("=r"), [Condition::ALWAYS]);
    assert_eq!(conditions("=r:"), [!Condition::Buildable(result)]);
    assert_eq!(conditions("=r*:"), [Condition::ALWAYS]);
}

#[test]
fn a_type_comes_only_from_one_that_is_in_the_text() {
    let [a, b] = [0, 1].map(Var::Operand);
    let result = Var::Result(0);
    let mut signature = op("%a %b =r");
    signature.relations = vec![
        Relation::AllMatch(vec![a, b]),
        Relation::Derived {
            source: b,
            target: result,
            has_function: true,
            takes_list: false,
        },
    ];
    assert_eq!(
        planned(&signature, "$a $b attr-dict type($b)").type_sources,
        [
            (result, TypeSource::Derived(b, 1)),
            (a, TypeSource::Same(b))
        ]
    );
    assert_eq!(errors(&signature, "$a $b attr-dict type($a)").len(), 1);
}

#[test]
fn a_builder_derives_one_result_from_another() {
    let [first, second] = [0, 1].map(Var::Result);
    let mut signature = op("=a =b =c*");
    signature.relations = vec![Relation::AllMatch(vec![first, second, Var::Result(2)])];
    // The caller gives the first, and the list, whose length nothing else tells.
    assert_eq!(
        builder_sources(&signature, None),
        [(second, TypeSource::Same(first))]
    );
}

#[test]
fn mlirs_own_ambiguities_are_not_waived() {
    let mut signature = op("{r");
    signature.lints.allow_ambiguity = true;
    assert_eq!(
        errors(&signature, "attr-dict $r"),
        ["format ambiguity caused by `attr-dict` directive followed by region `r`"]
    );
    assert_eq!(
        errors(&op("#f!"), "oilist(`a` $f) `a` attr-dict"),
        ["format ambiguity because a is used both in oilist element and the adjacent literal."]
    );
}

#[test]
fn a_colon_after_an_attribute_depends_on_its_constraint() {
    let errors = compiled(&op("#n =r"), "$n attr-dict `:` type($r)").errors;
    assert_eq!(errors[0].fault, Fault::Rule);
    assert_eq!(
        errors[0].condition,
        !Condition::HasValueType(0) & Condition::AnyKind(0)
    );
}
