//! The pieces of text that the analysis tells apart.

use crate::Condition;
use crate::signature::{Members, Var};
use crate::syntax::is_keyword;

/// A piece of text of one or more tokens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    /// A keyword or a punctuation mark.
    Literal(String),
    /// `%value`
    Value,
    /// `^block`
    Block,
    /// `@symbol`
    Symbol,
    /// The `#` or `!` that the parameter in this slot starts with under `qualified`, if it has one.
    Prefix(usize),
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
    /// Anything at all. It stands for the second token of a term that has several.
    Any,
}

impl Term {
    pub(in crate::plan) fn literal(text: &str) -> Self {
        Self::Literal(text.to_owned())
    }

    pub(super) fn is(&self, text: &str) -> bool {
        matches!(self, Self::Literal(own) if own == text)
    }

    /// The slot whose value this is.
    pub(super) fn slot(&self) -> Option<usize> {
        let (Self::Slot(slot) | Self::Qualified(slot)) = *self else {
            return None;
        };
        Some(slot)
    }

    /// Whether only a constraint or a directive knows its tokens.
    pub(super) fn is_opaque(&self) -> bool {
        matches!(
            self,
            Self::TypeOf(_) | Self::Slot(_) | Self::Qualified(_) | Self::Custom(_)
        )
    }

    pub(super) fn is_punctuation(&self) -> bool {
        matches!(self, Self::Literal(text) if !is_keyword(text))
    }

    /// Whether one token may start both.
    pub(super) fn overlaps(&self, other: &Self) -> Condition {
        use Term::{Any, Block, Custom, End, Literal, Type, TypeOf, Value};
        match (self, other) {
            // A directive that does not say how it starts is given the benefit of the doubt.
            (Custom(_), Any) | (Any, Custom(_)) => Condition::Overlap(self.clone(), other.clone()),
            (Any, _) | (_, Any) | (End, End) => Condition::ALWAYS,
            // The parser tells the next op by its line and its shape. A location is on the op's own
            // line, so only that can be mistaken for a part of the op.
            (End, term) | (term, End) => Condition::Known(term.is("loc")),
            (Literal(_) | Value | Block, Literal(_) | Value | Block) => {
                Condition::Known(self == other)
            }
            (Value | Block, Type | TypeOf(_)) | (Type | TypeOf(_), Value | Block) => {
                Condition::NEVER
            }
            // A function type starts with a parenthesis.
            (Type, mark) | (mark, Type) if mark.is_punctuation() => Condition::Known(mark.is("(")),
            _ => Condition::Overlap(self.clone(), other.clone()),
        }
    }

    /// Whether one token may start one of `ours` and one of `theirs`.
    pub(super) fn any_overlap(ours: &[&Self], theirs: &[&Self]) -> Condition {
        let mut open: [Vec<Self>; 2] = Default::default();
        for &our in ours {
            for &their in theirs {
                let overlap = our.overlaps(their);
                if overlap == Condition::ALWAYS {
                    return overlap;
                } else if overlap == Condition::NEVER {
                    continue;
                }
                for (list, term) in open.iter_mut().zip([our, their]) {
                    if !list.contains(term) {
                        list.push(term.clone());
                    }
                }
            }
        }
        match open {
            [ours, _] if ours.is_empty() => Condition::NEVER,
            [ours, theirs] if ours.len() + theirs.len() == 2 => ours[0].overlaps(&theirs[0]),
            [ours, theirs] => Condition::AnyOverlap(ours, theirs),
        }
    }

    /// Whether `self` and `next`, with no space between them, may be read as one token.
    pub(super) fn merges_with(&self, next: &Self) -> Condition {
        if self.is_punctuation() {
            return Condition::Known(self.is("-") && next.is(">"));
        }
        // A name such as `%a` or `!a.b` may have `-` and `.` in it, but no other punctuation.
        let may_continue_name = next.is("-") || next.is("->") || next.is("...");
        let ends_any_token = matches!(next, Self::Value | Self::Block | Self::End)
            || (next.is_punctuation() && !may_continue_name);
        if ends_any_token {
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
            Self::Symbol => "@name".into(),
            Self::Type | Self::TypeOf(_) => "i32".into(),
            Self::Slot(slot) | Self::Qualified(slot) | Self::Prefix(slot) => {
                format!("<{}>", members.slots[*slot].name)
            }
            Self::Custom(name) => format!("<{name}>"),
            Self::End | Self::Any => String::new(),
        }
    }
}
