//! Where the parser gets a type that the format leaves out.

use crate::format::{Bindings, Condition, Report};
use crate::model::{Op, Relation, Var};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TypeSource {
    /// The `infer_types` hook.
    Inferred,
    /// The type of another member.
    Same(Var),
    /// What the relation of this index makes of the type of another member.
    Derived(Var, usize),
    /// The only type that its constraint admits.
    Built,
}

pub(super) fn source(
    op: &Op,
    var: Var,
    described: &str,
    bindings: &Bindings,
    report: &mut Report<'_>,
) -> TypeSource {
    if matches!(var, Var::Result(_)) && infers_results(op, bindings) {
        return TypeSource::Inferred;
    }
    if let Some(source) = related(op, var, bindings) {
        return source;
    }
    let members = &op.members;
    let count_is_known = members.is_single(var)
        || (matches!(var, Var::Operand(_)) && bindings.value(Var::Operands).is_none());
    let has_constraint = members
        .part(var)
        .is_some_and(|part| part.constraint.is_some());
    let keys = match var {
        Var::Result(_) => "`same_types`, `type_of` or `infer_types`",
        _ => "`same_types` or `type_of`",
    };
    let note = if matches!(var, Var::Result(_)) && op.keys.infer_types.is_present() {
        "\n`infer_types` supplies all result types or none, and this format gives some"
    } else {
        ""
    };
    report.error_if(
        !(Condition::Known(count_is_known && has_constraint) & Condition::Buildable(var)),
        &[bindings.value(var).unwrap_or(report.end())],
        format!(
            "type of {described} is not buildable and a buildable type cannot be inferred{note}"
        ),
        format!(
            "add `type({})` to the format, or derive it from a type that is there with {keys}",
            super::spelling_to_add(members, var)
        ),
    );
    TypeSource::Built
}

fn infers_results(op: &Op, bindings: &Bindings) -> bool {
    let members = &op.members;
    let follows_operands = op
        .relations
        .iter()
        .any(|relation| matches!(relation, Relation::SameOperandsAndResults))
        && members.variable_count(Var::Operands) < members.operands.len()
        && members.variable_count(Var::Results) == 0;
    op.keys.infer_types.is_present()
        && !follows_operands
        && !members
            .of(Var::Results)
            .into_iter()
            .any(|result| bindings.covers_type(result))
}

/// What the last relation that can resolve `var` makes of it. Only what the text itself gives is a
/// source, so derivation never chains.
fn related(op: &Op, var: Var, bindings: &Bindings) -> Option<TypeSource> {
    let is_source = |other: &Var| match other {
        Var::Slot(_) => bindings.value(*other).is_some(),
        _ => bindings.ty(*other).is_some(),
    };
    op.relations
        .iter()
        .enumerate()
        .rev()
        .find_map(|(index, relation)| {
            if let Relation::Derived { source, target, .. } = relation {
                return (*target == var && is_source(source))
                    .then_some(TypeSource::Derived(*source, index));
            }
            let equal = relation.equal_members(&op.members);
            let mut sources = equal.iter().copied().filter(is_source);
            let source = match relation {
                Relation::AllMatch(_) => sources.next_back(),
                _ => sources.next(),
            };
            source
                .filter(|_| equal.contains(&var))
                .map(TypeSource::Same)
        })
}
