//! MLIR's checks of a format as a whole, in its order.

mod op;
mod scans;
#[cfg(test)]
mod tests;

use crate::element::{Element, Kind};
use crate::report::Report;
use crate::resolve::Resolved;
use crate::signature::{Members, SlotKind, Var};
use crate::{Signature, TypeSource};

/// Returns the source of each type that the format of an op leaves out.
pub(crate) fn check(
    format: &Resolved,
    signature: &Signature,
    report: &mut Report<'_>,
) -> Vec<(Var, TypeSource)> {
    if signature.is_op() {
        return op::check(format, signature, report);
    }
    parameters_are_bound(format, &signature.members, report);
    structs_are_delimited(&format.elements, &signature.members, report);
    Vec::new()
}

fn parameters_are_bound(format: &Resolved, members: &Members, report: &mut Report<'_>) {
    for (index, slot) in members.slots.iter().enumerate() {
        if slot.is_omissible() {
            continue;
        }
        let name = &slot.name;
        match format.bindings.values.place(Var::Slot(index)) {
            Some(span) if slot.kind == SlotKind::SelfType => report.error(
                span,
                "unexpected self type parameter in assembly format",
                "remove it: it is written after the attribute, as `: type`",
            ),
            None if slot.kind == SlotKind::Parameter && format.is_complete => report.error(
                report.end(),
                format!("format is missing reference to parameter: {name}"),
                format!("add `${name}` to the format"),
            ),
            Some(_) | None => {}
        }
    }
}

/// A `struct` whose members may be missing reads on while it sees a comma.
fn structs_are_delimited(elements: &[Element], members: &Members, report: &mut Report<'_>) {
    for (element, next) in elements.iter().zip(elements.iter().skip(1)) {
        if let Kind::Struct(parameters) = &element.kind
            && next.literal() == Some(",")
            && parameters
                .iter()
                .any(|member| members.slots[member.slot].is_omissible())
        {
            report.conflict(
                [element.span, next.span],
                "`struct` directive with optional parameters cannot be followed by a comma literal",
                "move the `struct` to the end, or enclose it in brackets",
            );
        }
    }
}
