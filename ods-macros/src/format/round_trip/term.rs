//! The pieces of text that the analysis tells apart.

use crate::format::{Condition, is_keyword};
use crate::model::{Members, Var};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Term {
    Literal(String),
    Value,
    Block,
    /// A type in full form.
    Type,
    /// The type of this member, as its constraint writes it.
    TypeOf(Var),
    /// The attribute in this slot, under `qualified`.
    Qualified(usize),
    /// The value in this slot, or one item of it, as its constraint writes it.
    Slot(usize),
    /// The text of the custom directive of this name.
    Custom(String),
    /// Whatever follows the format.
    End,
    /// Anything: the rest of a term of several tokens.
    Any,
}

impl Term {
    pub(super) fn literal(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }

    pub(super) fn is(&self, text: &str) -> bool {
        matches!(self, Self::Literal(own) if own == text)
    }

    /// Whether only a constraint or a directive knows its tokens.
    pub(super) fn is_opaque(&self) -> bool {
        matches!(
            self,
            Self::TypeOf(_) | Self::Slot(_) | Self::Qualified(_) | Self::Custom(_)
        )
    }

    fn is_punctuation(&self) -> bool {
        matches!(self, Self::Literal(text) if !is_keyword(text))
    }

    /// Whether one token may start both.
    pub(super) fn overlaps(&self, other: &Self) -> Condition {
        use Term::{Any, Block, Custom, End, Literal, Type, TypeOf, Value};
        match (self, other) {
            (Custom(_), Any) | (Any, Custom(_)) => Condition::Overlap(self.clone(), other.clone()),
            (Any, _) | (_, Any) | (End, End) => Condition::ALWAYS,
            // The next op is told by its line and its shape, but a location is on the op's own line.
            (End, term) | (term, End) => Condition::Known(term.is("loc")),
            (Literal(_) | Value | Block, Literal(_) | Value | Block) => {
                Condition::Known(self == other)
            }
            (Value | Block, Type | TypeOf(_)) | (Type | TypeOf(_), Value | Block) => {
                Condition::NEVER
            }
            (Type, mark) | (mark, Type) if mark.is_punctuation() => Condition::Known(mark.is("(")),
            _ => Condition::Overlap(self.clone(), other.clone()),
        }
    }

    /// Whether `self` and `next`, with no space between them, may be read as one token.
    pub(super) fn merges_with(&self, next: &Self) -> Condition {
        let continues_a_name = ["-", "->", "..."].iter().any(|mark| next.is(mark));
        if self.is_punctuation() {
            Condition::Known(self.is("-") && next.is(">"))
        } else if matches!(next, Self::Value | Self::Block | Self::End)
            || (next.is_punctuation() && !continues_a_name)
        {
            Condition::NEVER
        } else {
            Condition::Merge(self.clone(), next.clone())
        }
    }

    /// What it might print, for a message.
    pub(super) fn sample(&self, members: &Members) -> String {
        match self {
            Self::Literal(text) => text.clone(),
            Self::Value => "%0".into(),
            Self::Block => "^bb1".into(),
            Self::Type | Self::TypeOf(_) => "i32".into(),
            Self::Slot(slot) | Self::Qualified(slot) => format!("<{}>", members.slots[*slot].name),
            Self::Custom(name) => format!("<{name}>"),
            Self::End | Self::Any => String::new(),
        }
    }
}
