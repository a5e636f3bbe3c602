//! Formulas over what only a constraint can tell.

use std::ops::{BitAnd, BitOr, Not};

use crate::plan::Term;
use crate::signature::Var;

/// A statement about the constraints of a definition. `!`, `&` and `|` fold what is already known,
/// so one that is true of all constraints or of none is [`Condition::Known`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    /// It does not depend on the constraints.
    Known(bool),
    /// The condition is false.
    Not(Box<Condition>),
    /// Both are true.
    And(Box<Condition>, Box<Condition>),
    /// One is true.
    Or(Box<Condition>, Box<Condition>),
    /// The constraint of this operand or result admits only one type.
    Buildable(Var),
    /// The constraint of this slot fixes its attribute's type, so no `: type` is written.
    HasValueType(usize),
    /// The constraint of this slot reads an attribute of any kind.
    AnyKind(usize),
    /// Some token starts both terms.
    Overlap(Term, Term),
    /// Some token starts a term of each list.
    AnyOverlap(Vec<Term>, Vec<Term>),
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
    /// True of all constraints.
    pub const ALWAYS: Self = Self::Known(true);
    /// True of none.
    pub const NEVER: Self = Self::Known(false);
}

impl Not for Condition {
    type Output = Self;

    fn not(self) -> Self {
        if let Self::Known(value) = self {
            Self::Known(!value)
        } else if let Self::Not(inner) = self {
            *inner
        } else {
            Self::Not(Box::new(self))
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
