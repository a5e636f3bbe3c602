//! Where a type comes from when the text, or the caller of a builder, does not give it.

use crate::resolve::Bindings;
use crate::signature::{Arity, Members, Relation, Role, Var};
use crate::{Plan, Signature};

/// A way to find the type of an operand or a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeSource {
    /// The `infer_types` hook.
    Inferred,
    /// The type of another member.
    Same(Var),
    /// What the relation of this index makes of the type of another member.
    Derived(Var, usize),
    /// The only type that its constraint admits.
    Built,
}

/// The sources that the relations offer for `target`, each with the member that it reads.
///
/// They come in MLIR's order of preference: the last relation first, and in it the last member of
/// a list of names, or the first of all the operands.
fn related(signature: &Signature, target: Var) -> impl Iterator<Item = (Var, TypeSource)> {
    let members = &signature.members;
    let relations = signature.relations.iter().enumerate().rev();
    relations.flat_map(move |(index, relation)| {
        let equal = match relation {
            Relation::SameOperands => members.of(Var::Operands),
            Relation::SameOperandsAndResults => {
                [members.of(Var::Operands), members.of(Var::Results)].concat()
            }
            Relation::AllMatch(vars) => vars.iter().rev().copied().collect(),
            Relation::Derived {
                source,
                target: derived,
                ..
            } if *derived == target => {
                return vec![(*source, TypeSource::Derived(*source, index))];
            }
            Relation::Derived { .. } => Vec::new(),
        };
        if !equal.contains(&target) {
            return Vec::new();
        }
        equal
            .into_iter()
            .map(|var| (var, TypeSource::Same(var)))
            .collect()
    })
}

/// Where the parser gets the type of `var`, which the format leaves out.
pub(crate) fn parser_source(signature: &Signature, bindings: &Bindings, var: Var) -> TypeSource {
    if var.role() == Role::Result && parser_infers_results(signature, bindings) {
        return TypeSource::Inferred;
    }
    // Only what the text itself gives is a source, so derivation never chains.
    let is_in_text = |member: Var| match member.slot() {
        Some(_) => bindings.values.has(member),
        None => bindings.types.has(member),
    };
    related(signature, var)
        .find(|(member, _)| is_in_text(*member))
        .map_or(TypeSource::Built, |(_, source)| source)
}

/// The hook supplies all the result types or none. MLIR prefers the type of an operand to it.
fn parser_infers_results(signature: &Signature, bindings: &Bindings) -> bool {
    let members = &signature.members;
    let follows_operands = signature.has_compatible_types()
        && members.variable_count(Var::Operands) < members.operands.len()
        && members.variable_count(Var::Results) == 0;
    let results = members.of(Var::Results);
    let has_some_in_text = results
        .into_iter()
        .any(|result| bindings.types.covers(result));
    signature.infers_types && !follows_operands && !has_some_in_text
}

/// The results whose types a builder finds by itself, in an order in which it can. The caller of
/// the builder gives the others. `plan` is that of the op's format, if it has one.
pub fn builder_sources(signature: &Signature, plan: Option<&Plan>) -> Vec<(Var, TypeSource)> {
    let mut open = signature.members.of(Var::Results);
    if signature.infers_types {
        return open
            .into_iter()
            .map(|var| (var, TypeSource::Inferred))
            .collect();
    }
    // Only a format that leaves a type out shows that its constraint can build it.
    let parser_sources = plan.map_or(&[][..], |plan| &plan.type_sources);
    let find_source = |result: Var, open: &[Var]| {
        let is_usable = |&(member, source): &(Var, TypeSource)| {
            !open.contains(&member) && gives_count(signature, member, source, result)
        };
        let is_built = parser_sources.contains(&(result, TypeSource::Built));
        let found = related(signature, result).find(is_usable);
        found
            .map(|(_, source)| source)
            .or(is_built.then_some(TypeSource::Built))
    };
    let mut sources = Vec::new();
    while !open.is_empty() {
        let found =
            (0..open.len()).find_map(|index| Some((index, find_source(open[index], &open)?)));
        match found {
            Some((index, source)) => sources.push((open.remove(index), source)),
            // The caller gives this one, and others may follow from it.
            None => drop(open.remove(0)),
        }
    }
    sources
}

/// Whether `source`, which reads `member`, also says how many types `result` has.
fn gives_count(signature: &Signature, member: Var, source: TypeSource, result: Var) -> bool {
    let members = &signature.members;
    let is_one = always_has_one_type(members, member);
    let TypeSource::Derived(_, relation) = source else {
        return is_one && members.is_single(result);
    };
    if let Relation::Derived {
        takes_list: true, ..
    } = signature.relations[relation]
    {
        return true;
    }
    // Two lists pair up, and a function may make a whole list of one type.
    let has_function = matches!(
        signature.relations[relation],
        Relation::Derived {
            has_function: true,
            ..
        }
    );
    let makes_list = has_function && is_one && members.arity(result) == Arity::Variadic;
    is_one == members.is_single(result) || makes_list
}

fn always_has_one_type(members: &Members, var: Var) -> bool {
    match members.slot(var) {
        Some(slot) => !slot.is_option,
        None => members.is_single(var),
    }
}
