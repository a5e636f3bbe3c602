//! Where ops and block arguments come from.

use std::num::NonZeroU32;

use super::Owner;
use crate::diagnostic::Place;
use crate::{Attribute, Context, Diagnostic, Ir, OpId, Position, Source, Str, Value};

/// An offset into the parsed text, or with the top bit a location attribute.
///
/// Most locations are never looked at, so the parser interns none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Site(u32);

const ATTRIBUTE: u32 = 1 << 31;

impl Site {
    pub(crate) const UNKNOWN: Self = Self::attribute(Attribute::UNKNOWN_LOCATION);

    pub(crate) const fn attribute(location: Attribute) -> Self {
        Self(location.0.get() | ATTRIBUTE)
    }

    pub(crate) fn text(position: Position) -> Self {
        Self(position.0)
    }

    pub(crate) fn or(self, other: Self) -> Self {
        if self == Self::UNKNOWN { other } else { self }
    }

    pub(crate) fn as_attribute(self) -> Option<Attribute> {
        NonZeroU32::new(self.0 & !ATTRIBUTE)
            .filter(|_| self.0 & ATTRIBUTE != 0)
            .map(Attribute)
    }

    pub(crate) fn to_attribute(self, cx: &Context, source: Option<&Source>) -> Attribute {
        match (self.as_attribute(), source) {
            (Some(attribute), _) => attribute,
            (None, Some(source)) => {
                let (line, column) = source.line_and_column(Position(self.0));
                Attribute::file_location(cx, Str::new(cx, source.name()), line, column)
            }
            (None, None) => Attribute::UNKNOWN_LOCATION,
        }
    }
}

impl Ir {
    pub(crate) fn location_attribute(&self, location: Site) -> Attribute {
        location.to_attribute(&self.cx, self.source.as_ref())
    }

    pub(crate) fn place(&self, location: Site) -> Place {
        match (location.as_attribute(), &self.source) {
            (Some(attribute), source) => Place::of(&self.cx, attribute, source.as_ref()),
            (None, Some(source)) => Place::Text(source.clone(), Position(location.0)),
            (None, None) => Place::Unknown,
        }
    }

    pub(crate) fn value_location(&self, value: Value) -> Site {
        match self.values[value.index()].owner {
            Owner::Op(op) => self.ops[op.index()].location,
            Owner::Block(_, location) => location,
            Owner::Pending | Owner::Erased => Site::UNKNOWN,
        }
    }

    /// The location of a block argument, or of the op that defines `value`.
    pub fn location_of(&self, value: Value) -> Attribute {
        self.location_attribute(self.value_location(value))
    }

    /// Changes where `op` is said to come from.
    pub fn set_location(&mut self, op: OpId, location: Attribute) {
        self.op(op);
        self.analyses.clear();
        self.ops[op.index()].location = Site::attribute(location);
    }

    /// Changes where a block argument is said to come from.
    ///
    /// # Panics
    /// If `argument` is the result of an op, which has the op's location.
    pub fn set_argument_location(&mut self, argument: Value, location: Attribute) {
        let Owner::Block(block, _) = self.value(argument).owner else {
            panic!("{argument:?} is not a block argument");
        };
        self.analyses.clear();
        self.values[argument.index()].owner = Owner::Block(block, Site::attribute(location));
    }

    /// Runs `edit`, and gives `location` to each op and block argument that it adds without one.
    ///
    /// A rewrite passes the location of the op that it replaces. Copies keep that of their original.
    pub fn with_location<T>(
        &mut self,
        location: Attribute,
        edit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        self.with_default_location(Site::attribute(location), edit)
    }

    pub(crate) fn with_default_location<T>(
        &mut self,
        location: Site,
        edit: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let outer = std::mem::replace(&mut self.default_location, location);
        let outcome = edit(self);
        self.default_location = outer;
        outcome
    }

    /// An error or note at the definition of `value`.
    pub fn diagnostic_at(&self, value: Value, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::at(self.place(self.value_location(value)), message)
    }
}
