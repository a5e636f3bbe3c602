//! What a format binds, and where.

use crate::signature::Var;
use crate::syntax::Span;

#[derive(Default)]
pub(crate) struct Bindings {
    pub(crate) values: Bound,
    pub(crate) types: Bound,
    pub(crate) attr_dict: Option<Span>,
    pub(crate) prop_dict: Option<Span>,
}

/// Variables with the places that bind them.
#[derive(Default)]
pub(crate) struct Bound(Vec<(Var, Span)>);

impl Bound {
    pub(super) fn add(&mut self, var: Var, span: Span) {
        self.0.push((var, span));
    }

    fn find(&self, is_wanted: impl Fn(Var) -> bool) -> Option<Span> {
        let found = self.0.iter().find(|(var, _)| is_wanted(*var));
        found.map(|(_, span)| *span)
    }

    /// Where `var` itself is bound. Its aggregate does not count.
    pub(crate) fn place(&self, var: Var) -> Option<Span> {
        self.find(|other| other == var)
    }

    pub(crate) fn has(&self, var: Var) -> bool {
        self.place(var).is_some()
    }

    /// Whether `var` is bound, itself or through its aggregate.
    pub(crate) fn covers(&self, var: Var) -> bool {
        self.has(var) || var.aggregate().is_some_and(|all| self.has(all))
    }

    /// Where `var`, its aggregate or one of its members is bound.
    pub(super) fn overlap(&self, var: Var) -> Option<Span> {
        self.find(|other| {
            other == var || other.aggregate() == Some(var) || var.aggregate() == Some(other)
        })
    }
}
