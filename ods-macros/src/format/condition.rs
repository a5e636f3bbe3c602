//! Formulas over what only a constraint's constants can tell.

use std::ops::{BitAnd, BitOr, Not};

use super::Term;
use crate::model::Var;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Condition {
    Known(bool),
    Not(Box<Condition>),
    And(Box<Condition>, Box<Condition>),
    Or(Box<Condition>, Box<Condition>),
    Buildable(Var),
    HasValueType(usize),
    AnyKind(usize),
    /// Some token starts both terms.
    Overlap(Term, Term),
    /// The term is always exactly one token.
    Single(Term),
    /// The term is a custom directive that says that it may print nothing.
    MayBeEmpty(Term),
    /// With no space between them, the two terms may be read as one token.
    Merge(Term, Term),
    /// The first term may go on with a token that starts the second.
    Continues(Term, Term),
}

impl Condition {
    pub(crate) const ALWAYS: Self = Self::Known(true);
    pub(crate) const NEVER: Self = Self::Known(false);
}

impl Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Known(value) => Self::Known(!value),
            Self::Not(inner) => *inner,
            _ => Self::Not(Box::new(self)),
        }
    }
}

impl BitAnd for Condition {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        match (self, other) {
            (Self::Known(false), _) | (_, Self::Known(false)) => Self::NEVER,
            (Self::Known(true), rest) | (rest, Self::Known(true)) => rest,
            (left, right) => Self::And(Box::new(left), Box::new(right)),
        }
    }
}

impl BitOr for Condition {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        match (self, other) {
            (Self::Known(true), _) | (_, Self::Known(true)) => Self::ALWAYS,
            (Self::Known(false), rest) | (rest, Self::Known(false)) => rest,
            (left, right) if left == right => left,
            (left, right) => Self::Or(Box::new(left), Box::new(right)),
        }
    }
}
