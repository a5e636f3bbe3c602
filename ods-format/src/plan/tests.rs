use super::*;
use crate::signature::Var::{Operand, Slot};
use crate::testing::{body, compiled, errors, op, planned};
use crate::{Condition, Fault};

/// What the pieces print, with `_` for whatever is not fixed text.
fn sketch(pieces: &[Piece]) -> String {
    let text = |piece: &Piece| {
        if let Piece::Literal(text) = piece {
            text.clone()
        } else {
            String::from(if *piece == Piece::Space { " " } else { "_" })
        }
    };
    pieces.iter().map(text).collect()
}

fn first_group(plan: &Plan) -> &Group {
    let group = plan.pieces.iter().find_map(|piece| {
        let Piece::Group(group) = piece else {
            return None;
        };
        Some(group)
    });
    group.unwrap()
}

fn literal(text: &str) -> Term {
    Term::Literal(text.into())
}

#[test]
fn spaces_follow_mlir() {
    let plan = planned(
        &op("#a #b"),
        "`f` `(` $a `,` $b `)` `->` `[` `x` `]` `` `y` attr-dict",
    );
    assert_eq!(sketch(&plan.pieces), " f(_, _) -> [x]y_");
}

#[test]
fn one_token_decides_where_it_can() {
    let plan = planned(&op("#n?"), "(`at` $n^)? `in` attr-dict");
    assert_eq!(
        first_group(&plan).guard,
        Guard::Choice(Choice::Literal("at".into()))
    );
}

#[test]
fn a_second_token_decides_where_one_does_not() {
    let mut signature = op("%mask?:");
    let format = "(`,` $mask^)? `,` `axis` attr-dict";
    let expected = Choice::Lookahead {
        take: vec![[literal(","), Term::Value]],
        skip: vec![[literal(","), literal("axis")]],
        witness: None,
    };
    assert_eq!(
        first_group(&planned(&signature, format)).guard,
        Guard::Choice(expected)
    );

    signature.lints.deny_lookahead = true;
    let errors = compiled(&signature, format).errors;
    assert_eq!(errors.last().unwrap().fault, Fault::Lookahead);
}

#[test]
fn two_tokens_alike_are_refused_unless_that_is_allowed() {
    let mut signature = op("%xs*: %y:");
    let format = "$xs `,` $y attr-dict";
    assert_eq!(
        errors(&signature, format),
        ["format ambiguity: the parser cannot tell whether a list goes on"]
    );
    signature.lints.allow_ambiguity = true;
    planned(&signature, format);
}

#[test]
fn ambiguities_are_reported_from_left_to_right() {
    assert_eq!(
        errors(&op("%a?: %b?: %c*: %d:"), "$a $b `x` $c `,` $d attr-dict"),
        [
            "format ambiguity: the parser cannot tell whether an optional element is there",
            "format ambiguity: the parser cannot tell whether a list goes on",
        ]
    );
}

#[test]
fn an_ambiguity_may_depend_on_a_constraint() {
    let errors = compiled(&op("#n?"), "($n^)? `k` `l` attr-dict").errors;
    let overlap = Condition::Overlap(Term::Slot(0), literal("k"));
    assert_eq!(errors[0].fault, Fault::Ambiguity);
    assert!(matches!(&errors[0].condition, Condition::And(first, _) if **first == overlap));
}

#[test]
fn an_operand_is_the_witness_of_its_type() {
    let plan = planned(
        &op("%a? =r"),
        "`(` $a `)` (`:` type($a)^)? `:` type($r) attr-dict",
    );
    let Guard::Choice(Choice::Lookahead { witness, .. }) = first_group(&plan).guard else {
        panic!("{plan:?}");
    };
    assert_eq!(witness, Some(Operand(0)));
}

#[test]
fn a_value_in_a_branch_that_is_not_printed_is_a_hazard() {
    let plan = planned(&op("%deps*: #async!"), "(`async` $async^ $deps)? attr-dict");
    let facts = vec![
        (Fact::present(Slot(0)), false),
        (Fact::present(Operand(0)), true),
    ];
    assert_eq!(
        plan.hazards,
        [Hazard {
            condition: Condition::ALWAYS,
            facts
        }]
    );
    assert!(first_group(&plan).then.contains(&Piece::Flag(0)));
}

#[test]
fn a_directive_that_starts_a_group_is_its_guard() {
    let plan = planned(&op("#n?"), "(custom<D>($n)^ `k`)? attr-dict");
    let group = first_group(&plan);
    assert!(matches!(&group.guard, Guard::Custom(custom) if custom.name == "D"));
    assert_eq!(sketch(&group.read_by_guard), " _");
    assert_eq!(sketch(&group.then), " k");
}

#[test]
fn dictionaries_leave_out_what_the_text_gives() {
    let mut signature = op("%a*: %b*: #n #m");
    signature.segmented.push(Var::Operands);
    let given = Omitted::These(vec![Slot(1), Var::Operands]);
    assert_eq!(
        planned(&signature, "$a `k` $b `l` $m attr-dict").attr_dict_omits,
        given
    );

    let plan = planned(&signature, "$a `k` $b `l` $m `z` prop-dict attr-dict");
    assert_eq!(plan.prop_dict_omits, given);
    assert_eq!(plan.attr_dict_omits, Omitted::AllDeclared);
}

#[test]
fn a_struct_of_required_members_counts_its_pairs() {
    let plan = planned(&body("a b"), "`<` struct(params) `>`");
    let Piece::Struct(Structure {
        starts, goes_on, ..
    }) = &plan.pieces[1]
    else {
        panic!("{plan:?}");
    };
    assert_eq!((starts, goes_on), (&Choice::Always, &Choice::FewerPairs(2)));
}

#[test]
fn a_record_is_one_struct_in_angle_brackets() {
    let is_record = |format| planned(&body("a b"), format).is_record(2);
    assert!(is_record("`<` struct(params) `>`"));
    assert!(is_record("`<` struct($a, $b) `>`"));
    assert!(!is_record("`<` struct($b, $a) `>`"));
    assert!(!is_record("`<` struct($a, qualified($b)) `>`"));
    assert!(!is_record("`(` struct(params) `)`"));
    assert!(!is_record("`<` $a `,` struct($b) `>`"));
    assert!(!is_record("`<` struct($a) `>` `:` $b"));
    assert!(!is_record("`<` struct($a, custom<B>($b)) `>`"));
}

#[test]
fn the_outline_has_a_bodys_start_and_its_optional_end() {
    let outline = planned(&body("a b?"), "$a (`to` $b^)?").outline;
    assert_eq!(outline.starts, [Term::Slot(0)]);
    assert_eq!(outline.sequels, [literal("to")]);
    assert_eq!(outline.last_slots, [0, 1]);
    assert!(outline.is_spaced && !outline.may_be_empty);
}

#[test]
fn a_body_must_balance_and_keep_its_parameters() {
    assert_eq!(
        errors(&body("a"), "`<` `[` $a `>`"),
        ["format ambiguity: this bracket is not always matched"]
    );
    assert_eq!(
        errors(&body("a? b?"), "`<` (`k` $a^ `l` $b)? `>`"),
        ["format ambiguity: `b` is in a group that `$a` decides"]
    );
}
