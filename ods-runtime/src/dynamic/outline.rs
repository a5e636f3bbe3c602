//! What the derives know of a dialect, apart from code.

use super::Count;
use crate::definition::{
    Arity, Flags, Member, OpName, OpSpec, ParametricSpec, Relation, ValueSpec,
};
use crate::{Context, Type};

/// The declarations of a derived dialect. [`Context::outline`] gives it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DialectOutline {
    /// Its ops.
    pub ops: Vec<OpOutline>,
    /// Its types.
    pub types: Vec<ParametricOutline>,
    /// Its attributes.
    pub attributes: Vec<ParametricOutline>,
}

/// The declaration of a type or an attribute.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ParametricOutline {
    /// With the dialect.
    pub name: &'static str,
    /// The names of its parameters.
    pub params: Vec<&'static str>,
    /// Whether code checks the parameters.
    pub has_verifier: bool,
}

/// The declaration of an op.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct OpOutline {
    /// With the dialect.
    pub name: &'static str,
    /// Its operands.
    pub operands: Vec<ValueOutline>,
    /// Its results.
    pub results: Vec<ValueOutline>,
    /// Its attributes and native properties.
    pub attributes: Vec<AttrOutline>,
    /// The name of each region, and whether it is one or many.
    pub regions: Vec<(&'static str, Count)>,
    /// Whether it can have successors.
    pub has_successors: bool,
    /// Whether it ends a block.
    pub is_terminator: bool,
    /// Whether its regions may lack terminators or dominance.
    pub has_relaxed_regions: bool,
    /// Whether several operands or results of variable length share the values equally, with no segment sizes.
    pub has_equal_variadics: bool,
    /// The keys of the hooks, traits and relations that check more than the rest of the outline says.
    pub further_checks: Vec<&'static str>,
}

/// A declared operand or result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ValueOutline {
    /// Empty for an unnamed one.
    pub name: &'static str,
    /// How many values it stands for.
    pub count: Count,
    /// What is known of its constraint.
    pub bound: TypeBound,
    /// All values of the operands and results that share this number have one type.
    pub type_class: Option<usize>,
}

/// A set of types that holds all that a constraint admits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TypeBound {
    /// All types.
    Any,
    /// Those with this [`Type::definition_name`].
    Definition(&'static str),
    /// This one.
    Exactly(Type),
}

/// A declared attribute or native property.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct AttrOutline {
    /// Its name.
    pub name: &'static str,
    /// Whether an op may lack it.
    pub is_optional: bool,
    /// The [`Attribute::definition_name`](crate::Attribute::definition_name) of all its values, if that is known.
    pub definition: Option<&'static str>,
}

impl Context {
    /// The declarations of `dialect`, if it is registered and derived.
    #[inline]
    pub fn outline(&self, dialect: &str) -> Option<DialectOutline> {
        let spec = self.registry().dialects.find(dialect.as_bytes())?.spec?;
        let parametric = |spec: &&ParametricSpec| ParametricOutline {
            name: spec.name,
            params: spec.params.iter().map(|param| param.name).collect(),
            has_verifier: spec.verify.is_some(),
        };
        Some(DialectOutline {
            ops: spec.ops.iter().map(|op| op_outline(self, op)).collect(),
            types: spec.types.iter().map(parametric).collect(),
            attributes: spec.attributes.iter().map(parametric).collect(),
        })
    }
}

#[inline]
fn op_outline(cx: &Context, spec: &'static OpSpec) -> OpOutline {
    let info = OpName::of(cx, spec).info(cx);
    let mut operands: Vec<_> = spec
        .operands
        .iter()
        .chain(spec.results)
        .map(|value| value_outline(cx, value))
        .collect();
    let mut further_checks = Vec::new();
    for (class, relation) in spec.relations.iter().enumerate() {
        match equal_values(cx, spec, relation, &operands) {
            Ok(members) => join_classes(&mut operands, &members, class),
            Err(key) if further_checks.contains(&key) => {}
            Err(key) => further_checks.push(key),
        }
    }
    let hooks = [
        ("traits", !spec.traits.is_empty()),
        ("implicit_terminator", spec.implicit_terminator.is_some()),
        ("infer_types", spec.infer_types.is_some()),
        ("verify", spec.verify.is_some()),
        ("verify_regions", spec.verify_regions.is_some()),
        ("verify_symbol_uses", spec.verify_symbol_uses.is_some()),
    ];
    further_checks.extend(
        hooks
            .into_iter()
            .filter_map(|(key, present)| present.then_some(key)),
    );
    let results = operands.split_off(spec.operands.len());
    OpOutline {
        name: spec.name,
        operands,
        results,
        attributes: spec
            .attrs
            .iter()
            .map(|attr| AttrOutline {
                name: attr.name,
                is_optional: attr.optional,
                definition: attr.definition,
            })
            .collect(),
        regions: spec
            .regions
            .iter()
            .map(|region| {
                (
                    region.name,
                    if region.variadic {
                        Count::Many
                    } else {
                        Count::One
                    },
                )
            })
            .collect(),
        has_successors: spec.successors != (0, false),
        is_terminator: info.flags.has(Flags::TERMINATOR),
        has_relaxed_regions: info
            .flags
            .has(Flags::NO_TERMINATOR.or(Flags::GRAPH_REGIONS)),
        has_equal_variadics: [&info.operands, &info.results]
            .iter()
            .any(|groups| groups.sizes.is_none() && groups.specs.len() > groups.singles + 1),
        further_checks,
    }
}

#[inline]
fn value_outline(cx: &Context, spec: &ValueSpec) -> ValueOutline {
    let count = match spec.arity {
        Arity::Single => Count::One,
        Arity::Optional => Count::Optional,
        Arity::Variadic | Arity::Nested { .. } => Count::Many,
    };
    let bound = (spec.build)(cx)
        .map(TypeBound::Exactly)
        .or(spec.definition.map(TypeBound::Definition));
    ValueOutline {
        name: spec.name,
        count,
        bound: bound.unwrap_or(TypeBound::Any),
        type_class: None,
    }
}

/// The indices, among operands and then results, of the values that `relation` gives one type.
/// The error is the key of a relation that says something else.
#[inline]
fn equal_values(
    cx: &Context,
    spec: &OpSpec,
    relation: &Relation,
    values: &[ValueOutline],
) -> Result<Vec<usize>, &'static str> {
    // Shaped types need only be compatible, so one value that cannot be shaped makes them all equal.
    let is_scalar = |value: &ValueOutline| match value.bound {
        _ if value.count != Count::One => false,
        TypeBound::Any => false,
        TypeBound::Definition(name) => !["tensor", "memref", "vector"]
            .iter()
            .any(|shaped| name.starts_with("builtin.") && name.ends_with(shaped)),
        TypeBound::Exactly(ty) => ty.element_type(cx).is_none(),
    };
    let index = |member: &Member| match *member {
        Member::Operand(index) => Some(index),
        Member::Result(index) => Some(spec.operands.len() + index),
        Member::Attr(_) => None,
    };
    match relation {
        Relation::SameOperands => Ok((0..spec.operands.len()).collect()),
        Relation::SameOperandsAndResults if values.iter().any(is_scalar) => {
            Ok((0..values.len()).collect())
        }
        Relation::SameOperandsAndResults => Err("same_types"),
        Relation::AllMatch(members) => members
            .iter()
            .map(index)
            .collect::<Option<_>>()
            .ok_or("same_types"),
        Relation::Derived { .. } => Err("type_of"),
    }
}

/// Puts `members` into `class`, with every value that shares a class with one of them.
#[inline]
fn join_classes(values: &mut [ValueOutline], members: &[usize], class: usize) {
    let joined: Vec<_> = members
        .iter()
        .filter_map(|&member| values[member].type_class)
        .collect();
    for (index, value) in values.iter_mut().enumerate() {
        if members.contains(&index) || value.type_class.is_some_and(|old| joined.contains(&old)) {
            value.type_class = Some(class);
        }
    }
}
