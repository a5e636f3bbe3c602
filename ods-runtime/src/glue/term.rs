//! One step of look-ahead, and what the derives ask about such steps while a format is compiled.

use crate::Tokens;
use crate::syntax::{equal, starts_word};

#[derive(Clone, Copy)]
pub enum Term {
    Literal(&'static str),
    Set(&'static Tokens),
    /// Whatever follows the op, or the body of the type or attribute.
    End,
    Any,
}

/// The first two terms of a text.
pub(super) type Path = [Term; 2];

impl Term {
    pub const VALUE: Self = Self::Set(&Tokens::VALUE.single());
    pub const BLOCK: Self = Self::Set(&Tokens::BLOCK.single());

    /// Whether one token may start both.
    pub const fn overlap(self, other: Self) -> bool {
        match (self, other) {
            (Self::Literal(left), Self::Literal(right)) => equal(left.as_bytes(), right.as_bytes()),
            (Self::Literal(text), Self::Set(set)) | (Self::Set(set), Self::Literal(text)) => {
                set.has_literal(text.as_bytes())
            }
            (Self::Set(left), Self::Set(right)) => left.overlaps(right),
            (Self::Set(set), Self::Any) | (Self::Any, Self::Set(set)) => set.is_known,
            (Self::Any, _) | (_, Self::Any) | (Self::End, Self::End) => true,
            (Self::End, _) | (_, Self::End) => false,
        }
    }

    /// Whether one token may start a term of each list.
    pub const fn any_overlap(mut left: &[Self], right: &[Self]) -> bool {
        while let [first, tail @ ..] = left {
            let mut index = 0;
            while index < right.len() {
                if first.overlap(right[index]) {
                    return true;
                }
                index += 1;
            }
            left = tail;
        }
        false
    }

    /// Whether `self` and `next`, with no space between them, may be read as one token.
    pub const fn merge(self, next: Self) -> bool {
        let (word, name, number) = match self {
            Self::Literal(text) => (starts_word(text), false, false),
            // A body that starts with a bracket ends with one.
            Self::Set(set) => (
                set.has_word(),
                set.has_name() && (set.is_single || !set.has_literal(b"<")),
                set.has_number(),
            ),
            Self::End | Self::Any => return false,
        };
        match next {
            Self::Literal(text) if starts_word(text) => word || name,
            Self::Literal(text) => name || (matches!(text.as_bytes(), b"...") && (word || number)),
            Self::Set(set) => {
                !set.is_spaced
                    && (((word || name) && set.has_word())
                        || ((word || name || number) && set.has_number()))
            }
            Self::End | Self::Any => false,
        }
    }

    /// Whether a stripped body may go on with a token that starts `next`.
    pub const fn continues(self, next: Self) -> bool {
        match (self, next) {
            // The colon after an attribute in full form has a check of its own.
            (Self::Set(set), _) if set.is_any_attribute() => false,
            (Self::Set(set), Self::Literal(text)) => set.sequels().has_literal(text.as_bytes()),
            (Self::Set(set), Self::Set(next)) => set.sequels().overlaps(next),
            _ => false,
        }
    }

    /// Whether the term is always exactly one token.
    pub const fn is_single(self) -> bool {
        match self {
            Self::Literal(_) => true,
            Self::Set(set) => set.is_single,
            Self::End | Self::Any => false,
        }
    }

    pub const fn may_be_empty(self) -> bool {
        matches!(self, Self::Set(set) if set.may_be_empty)
    }
}
