//! The things that a format can name.

use proc_macro2::Span;
use syn::{Expr, Ident, Type};

/// The fields of an op by role. A type or attribute has only `slots`, its parameters.
#[derive(Default)]
pub(crate) struct Members {
    pub(crate) operands: Vec<Part>,
    pub(crate) results: Vec<Part>,
    pub(crate) slots: Vec<Slot>,
    pub(crate) regions: Vec<Part>,
    pub(crate) successors: Vec<Part>,
    /// The fields in order of declaration.
    pub(crate) fields: Vec<(Ident, Var)>,
    /// The fields that had an error. Mentions of them get no second one.
    pub(crate) broken: Vec<(Ident, Type)>,
}

/// A member by its index among those of its role, or all members of a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Var {
    Operand(usize),
    Result(usize),
    Slot(usize),
    Region(usize),
    Successor(usize),
    Operands,
    Results,
    Regions,
    Successors,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arity {
    Single,
    Optional,
    Variadic,
    /// Variadic of variadic, with the slot that holds the lengths.
    Nested(usize),
}

/// An operand, result, region or successor.
pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) arity: Arity,
    pub(crate) constraint: Option<Type>,
}

/// An attribute, property or parameter. Each is stored as an attribute.
pub(crate) struct Slot {
    pub(crate) name: String,
    pub(crate) kind: SlotKind,
    pub(crate) span: Span,
    /// The field's type.
    pub(crate) ty: Type,
    /// What is left of `ty` inside the `Option` and the `Vec` that the macro itself handles.
    pub(crate) item: Type,
    pub(crate) is_option: bool,
    pub(crate) is_list: bool,
    pub(crate) constraint: Option<Type>,
    pub(crate) default: Option<Expr>,
    /// Whether the default is only reported, and not stored.
    pub(crate) lazy_default: bool,
    /// Whether the default is that of a unit or `Option` property, and not a declared one.
    pub(crate) has_implied_default: bool,
    pub(crate) is_unit: bool,
    /// The `T` of a property of type `Vec<T>`.
    pub(crate) property_item: Option<Type>,
    /// What the parser's messages call a parameter's type.
    pub(crate) type_name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SlotKind {
    Attribute,
    Property,
    Parameter,
    SelfType,
}

impl Slot {
    /// Whether the stored attribute may be missing.
    pub(crate) fn may_be_unset(&self) -> bool {
        self.is_option || self.lazy_default || (self.is_unit && self.kind == SlotKind::Attribute)
    }

    /// Whether there is a value to fall back on when the text gives none.
    pub(crate) fn is_omissible(&self) -> bool {
        self.may_be_unset() || self.default.is_some()
    }

    pub(crate) fn is_parameter(&self) -> bool {
        matches!(self.kind, SlotKind::Parameter | SlotKind::SelfType)
    }
}

impl Var {
    /// The aggregate that this member belongs to.
    pub(crate) fn aggregate(self) -> Option<Var> {
        match self {
            Var::Operand(_) => Some(Var::Operands),
            Var::Result(_) => Some(Var::Results),
            Var::Region(_) => Some(Var::Regions),
            Var::Successor(_) => Some(Var::Successors),
            _ => None,
        }
    }

    pub(crate) fn is_aggregate(self) -> bool {
        matches!(
            self,
            Var::Operands | Var::Results | Var::Regions | Var::Successors
        )
    }
}

impl Members {
    pub(crate) fn part(&self, var: Var) -> Option<&Part> {
        match var {
            Var::Operand(index) => Some(&self.operands[index]),
            Var::Result(index) => Some(&self.results[index]),
            Var::Region(index) => Some(&self.regions[index]),
            Var::Successor(index) => Some(&self.successors[index]),
            _ => None,
        }
    }

    /// An aggregate is variadic, and a slot single.
    pub(crate) fn arity(&self, var: Var) -> Arity {
        match self.part(var) {
            Some(part) => part.arity,
            None if var.is_aggregate() => Arity::Variadic,
            None => Arity::Single,
        }
    }

    pub(crate) fn is_single(&self, var: Var) -> bool {
        self.arity(var) == Arity::Single
    }

    /// The members of an aggregate. Any other variable is its own only member.
    pub(crate) fn of(&self, var: Var) -> Vec<Var> {
        match var {
            Var::Operands => (0..self.operands.len()).map(Var::Operand).collect(),
            Var::Results => (0..self.results.len()).map(Var::Result).collect(),
            Var::Regions => (0..self.regions.len()).map(Var::Region).collect(),
            Var::Successors => (0..self.successors.len()).map(Var::Successor).collect(),
            _ => vec![var],
        }
    }

    /// How many members of `aggregate` are not single.
    pub(crate) fn variable_count(&self, aggregate: Var) -> usize {
        let members = self.of(aggregate).into_iter();
        members.filter(|&var| !self.is_single(var)).count()
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = Var> {
        let aggregates = [Var::Operands, Var::Results, Var::Regions, Var::Successors];
        let parts = aggregates.into_iter().flat_map(|all| self.of(all));
        (0..self.slots.len()).map(Var::Slot).chain(parts)
    }

    pub(crate) fn name(&self, var: Var) -> &str {
        match var {
            Var::Operand(index) => &self.operands[index].name,
            Var::Result(index) => &self.results[index].name,
            Var::Slot(index) => &self.slots[index].name,
            Var::Region(index) => &self.regions[index].name,
            Var::Successor(index) => &self.successors[index].name,
            Var::Operands => "operands",
            Var::Results => "results",
            Var::Regions => "regions",
            Var::Successors => "successors",
        }
    }

    /// As a format writes it.
    pub(crate) fn spelling(&self, var: Var) -> String {
        let sigil = if var.is_aggregate() { "" } else { "$" };
        format!("{sigil}{}", self.name(var))
    }

    /// The word for its role.
    pub(crate) fn noun(&self, var: Var) -> &'static str {
        match var {
            Var::Operand(_) | Var::Operands => "operand",
            Var::Result(_) | Var::Results => "result",
            Var::Region(_) | Var::Regions => "region",
            Var::Successor(_) | Var::Successors => "successor",
            Var::Slot(index) => match self.slots[index].kind {
                SlotKind::Attribute => "attribute",
                SlotKind::Property => "property",
                SlotKind::Parameter | SlotKind::SelfType => "parameter",
            },
        }
    }

    pub(crate) fn named(&self, name: &str) -> Option<Var> {
        self.all().find(|&var| self.name(var) == name)
    }

    pub(crate) fn is_broken(&self, name: &str) -> bool {
        use syn::ext::IdentExt;
        self.broken.iter().any(|(ident, _)| ident.unraw() == name)
    }

    /// The operand whose lengths are in `slot`.
    pub(crate) fn sized_by(&self, slot: usize) -> Option<Var> {
        let nested = |part: &Part| part.arity == Arity::Nested(slot);
        self.operands.iter().position(nested).map(Var::Operand)
    }
}
