//! The two ambiguities that MLIR itself refuses. No key waives them.

use crate::Condition;
use crate::element::{Element, Form, Kind};
use crate::report::{Fault, Report};
use crate::signature::{Members, SlotKind, Var};
use crate::syntax::Introducer;

/// An attribute of unknown type would take a following `:` for the start of its own type.
pub(super) fn colon_after_attribute(
    elements: &[Element],
    members: &Members,
    report: &mut Report<'_>,
) {
    let is_colon = |next: &Element| next.literal() == Some(":");
    each_with_followers(elements, &[], &mut |element, followers| {
        if let Kind::Variable(Var::Slot(slot), form) = element.kind
            && members.slots[slot].kind == SlotKind::Attribute
            && let Some(colon) = scan(followers, members, &is_colon)
        {
            let name = &members.slots[slot].name;
            let is_in_full = Condition::Known(form == Form::Qualified) | Condition::AnyKind(slot);
            report.error_if(
                !Condition::HasValueType(slot) & is_in_full,
                Fault::Rule,
                &[element.span, colon.span],
                format!("format ambiguity caused by `:` literal found after attribute `{name}` which does not have a buildable type"),
                "the attribute would read the `:` as the start of its own type: enclose it in brackets, or give it a constraint with a fixed type",
            );
        }
    });
}

/// A dictionary and a region both start with `{`.
pub(super) fn region_after_attr_dict(
    elements: &[Element],
    members: &Members,
    report: &mut Report<'_>,
) {
    let is_region = |next: &Element| matches!(next.kind, Kind::Variable(Var::Region(_), _));
    each_with_followers(elements, &[], &mut |element, followers| {
        if matches!(element.kind, Kind::AttrDict(Introducer::None))
            && let Some(region) = scan(followers, members, &is_region)
        {
            let name = members.name(region.bound_vars()[0]);
            report.conflict(
                [element.span, region.span],
                format!(
                    "format ambiguity caused by `attr-dict` directive followed by region `{name}`"
                ),
                "try using `attr-dict-with-keyword` instead",
            );
        }
    });
}

/// Visits each element outside `custom` and `oilist`, with the elements that come after it.
fn each_with_followers<'a>(
    elements: &'a [Element],
    after: &[&'a Element],
    visit: &mut impl FnMut(&'a Element, &[&'a Element]),
) {
    let all: Vec<&Element> = elements.iter().chain(after.iter().copied()).collect();
    for (index, element) in elements.iter().enumerate() {
        let followers = &all[index + 1..];
        visit(element, followers);
        if let Kind::Group(group) = &element.kind {
            each_with_followers(&group.then, followers, visit);
            each_with_followers(&group.otherwise, followers, visit);
        }
    }
}

/// The first of `elements` that is `wanted`, if all before it may print nothing.
fn scan<'a>(
    elements: &[&'a Element],
    members: &Members,
    wanted: &impl Fn(&Element) -> bool,
) -> Option<&'a Element> {
    for &element in elements {
        if wanted(element) {
            return Some(element);
        }
        if let Kind::Group(group) = &element.kind {
            // The group is entered only if its first element is there.
            let first = &group.then[0];
            let otherwise: Vec<&Element> = group.otherwise.iter().collect();
            let found = wanted(first)
                .then_some(first)
                .or_else(|| scan(&otherwise, members, wanted));
            if found.is_some() {
                return found;
            }
        }
        if !may_be_absent(element, members) {
            break;
        }
    }
    None
}

/// Whether MLIR's scan looks past `element`. It misses some that may print nothing, which the
/// round-trip analysis then finds.
fn may_be_absent(element: &Element, members: &Members) -> bool {
    match element.kind {
        Kind::Whitespace(_) | Kind::AttrDict(_) | Kind::Flag(_) | Kind::Group(_) => true,
        Kind::Variable(Var::Slot(slot), _) => members.slots[slot].is_omissible(),
        Kind::Variable(var, _) => !var.is_aggregate() && !members.is_single(var),
        Kind::Literal(_)
        | Kind::Type(..)
        | Kind::RepeatedType(_)
        | Kind::FunctionalType { .. }
        | Kind::PropDict
        | Kind::Custom(_)
        | Kind::Oilist(_)
        | Kind::Parameter(_)
        | Kind::Params(_)
        | Kind::Struct(_)
        | Kind::Invalid => false,
    }
}
