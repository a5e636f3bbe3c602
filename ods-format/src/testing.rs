//! What the tests of each stage share.

use crate::signature::{Arity, Language, Part, Slot, SlotKind};
use crate::{Compiled, Condition, Plan, RustSyntax, Signature, compile};

/// An op with the members in `members`, such as `"%a %b? %c* =r #n? #flag! {body ^next"`.
///
/// The first character gives the role: `%` operand, `=` result, `#` attribute, `.` property, `{`
/// region and `^` successor. After the name, `?` makes it optional, `*` variadic, `!` a unit and `:`
/// constrained.
pub(crate) fn op(members: &str) -> Signature {
    let mut signature = Signature::default();
    for member in members.split_whitespace() {
        let (role, member) = member.split_at(1);
        let all = &mut signature.members;
        match role {
            "%" => all.operands.push(part(member)),
            "=" => all.results.push(part(member)),
            "{" => all.regions.push(part(member)),
            "^" => all.successors.push(part(member)),
            "#" => all.slots.push(slot(member, SlotKind::Attribute)),
            "." => all.slots.push(slot(member, SlotKind::Property)),
            _ => panic!("`{role}` is no role"),
        }
    }
    signature
}

/// A type with the parameters in `parameters`, such as `"a b? c*"`.
pub(crate) fn body(parameters: &str) -> Signature {
    let mut signature = Signature {
        language: Language::Body { owner: "T".into() },
        ..Signature::default()
    };
    let slots = parameters
        .split_whitespace()
        .map(|name| slot(name, SlotKind::Parameter));
    signature.members.slots = slots.collect();
    signature
}

fn name(member: &str) -> String {
    member.trim_end_matches(['?', '*', '!', ':']).into()
}

fn part(member: &str) -> Part {
    let arity = match (member.contains('?'), member.contains('*')) {
        (true, _) => Arity::Optional,
        (_, true) => Arity::Variadic,
        _ => Arity::Single,
    };
    Part {
        name: name(member),
        arity,
        is_constrained: member.contains(':'),
    }
}

fn slot(member: &str, kind: SlotKind) -> Slot {
    Slot {
        is_option: member.contains('?'),
        is_list: member.contains('*'),
        is_unit: member.contains('!'),
        ..Slot::new(name(member), kind)
    }
}

pub(crate) fn compiled(signature: &Signature, format: &str) -> Compiled {
    compile(format, signature, RustSyntax::UNCHECKED)
}

/// The first line of each error that does not depend on a constraint.
pub(crate) fn errors(signature: &Signature, format: &str) -> Vec<String> {
    let errors = compiled(signature, format).errors.into_iter();
    errors
        .filter(|error| error.condition == Condition::ALWAYS)
        .map(|error| error.message.lines().next().unwrap().to_owned())
        .collect()
}

/// The plan of a format that has no such error.
#[track_caller]
pub(crate) fn planned(signature: &Signature, format: &str) -> Plan {
    assert_eq!(errors(signature, format), [""; 0]);
    compiled(signature, format).plan.unwrap()
}
