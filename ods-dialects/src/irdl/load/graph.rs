//! The constraints of one definition.

use std::collections::HashMap;

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::disjoint::Extents;
use crate::irdl::{IrdlDialect, TypeOp, referenced_definition};

/// Indexes a graph's constraints. Each refers only to earlier ones.
pub(super) type Id = usize;

pub(super) struct Graph {
    pub(super) constraints: Vec<Constraint>,
    /// Whether each can be reached in more than one way, so that what it first matched matters.
    pub(super) is_shared: Vec<bool>,
    ids: HashMap<Value, Id>,
}

pub(super) enum Constraint {
    Any,
    Is(Attribute),
    Base(Definition),
    Parametric(Definition, Vec<Id>),
    AnyOf(Vec<Id>),
    AllOf(Vec<Id>),
}

/// The definition of a type or of an attribute.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Definition {
    pub(super) is_type: bool,
    pub(super) name: String,
}

impl Definition {
    /// IRDL handles a type as the attribute that holds it.
    pub(super) fn of(cx: &Context, attribute: Attribute) -> Self {
        match attribute.as_type(cx) {
            Some(ty) => Self {
                is_type: true,
                name: ty.definition_name(cx).into(),
            },
            None => Self {
                is_type: false,
                name: attribute.definition_name(cx).into(),
            },
        }
    }

    pub(super) fn noun(&self) -> &'static str {
        if self.is_type { "type" } else { "attribute" }
    }

    fn referenced(
        op: OpRef<'_>,
        reference: Attribute,
        symbols: &mut SymbolTables<'_>,
    ) -> Result<Self> {
        let found = referenced_definition(op, reference, symbols)?;
        let names = found
            .parent()
            .into_iter()
            .chain([found])
            .filter_map(|op| Some(op.symbol_name()?.text(op.context())));
        Ok(Self {
            is_type: found.is::<TypeOp>(),
            name: names.collect::<Vec<_>>().join("."),
        })
    }

    /// `spelling` starts with `!` or `#`.
    fn registered(op: OpRef<'_>, spelling: &str) -> Result<Self> {
        let definition = Self {
            is_type: spelling.starts_with('!'),
            name: spelling[1..].into(),
        };
        let exists = if definition.is_type {
            Context::defines_type
        } else {
            Context::defines_attribute
        };
        if !exists(op.context(), &definition.name) {
            return Err(op.plain_error(format_args!(
                "no registered {} with name {spelling}",
                definition.noun()
            )));
        }
        Ok(definition)
    }
}

impl Graph {
    pub(super) fn of(definition: OpRef<'_>, symbols: &mut SymbolTables<'_>) -> Result<Self> {
        let (ir, cx) = (definition.ir(), definition.context());
        let mut graph = Self {
            constraints: Vec::new(),
            is_shared: Vec::new(),
            ids: HashMap::new(),
        };
        let mut extents = Extents::default();
        for op in definition.children() {
            let constraint = match IrdlDialect::cast(ir, op.id()) {
                Some(IrdlDialect::Any(_)) => Constraint::Any,
                Some(IrdlDialect::Is(is)) => Constraint::Is(is.expected),
                Some(IrdlDialect::Base(base)) => {
                    Constraint::Base(match (base.base_ref, base.base_name) {
                        (Some(reference), _) => Definition::referenced(op, reference, symbols)?,
                        (_, name) => Definition::registered(
                            op,
                            &name.map_or("!".into(), |name| name.text(cx)),
                        )?,
                    })
                }
                Some(IrdlDialect::Parametric(parametric)) => Constraint::Parametric(
                    Definition::referenced(op, parametric.base_type, symbols)?,
                    graph.operands_of(op)?,
                ),
                Some(IrdlDialect::AnyOf(_)) => Constraint::AnyOf(graph.operands_of(op)?),
                Some(IrdlDialect::AllOf(_)) => Constraint::AllOf(graph.operands_of(op)?),
                Some(IrdlDialect::CPred(_)) => {
                    return Err(op.error("cannot be loaded, since its predicate is C++"));
                }
                _ => continue,
            };
            extents
                .push(cx, &constraint, &graph.is_shared)
                .map_err(|reason| {
                    op.diagnostic("any_of constraints are not in the correct form")
                        .with_note(op.diagnostic(reason))
                })?;
            let output = op.results()[0];
            graph.ids.insert(output, graph.constraints.len());
            graph.is_shared.push(ir.uses(output).nth(1).is_some());
            graph.constraints.push(constraint);
        }
        Ok(graph)
    }

    /// The constraints that `op` uses.
    pub(super) fn operands_of(&self, op: OpRef<'_>) -> Result<Vec<Id>> {
        let id = |value| {
            self.ids.get(value).copied().ok_or_else(|| {
                op.error("uses a value that no IRDL constraint of this definition makes")
            })
        };
        op.operands().iter().map(id).collect()
    }
}
