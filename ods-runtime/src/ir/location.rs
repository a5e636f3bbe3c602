//! Where ops and block arguments come from.

use std::num::NonZeroU32;

use super::Owner;
use crate::diagnostic::Place;
use crate::{Attribute, Context, Diagnostic, Ir, Position, Source, Str, Value};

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
        let source = self.source.clone();
        let Some(attribute) = location.as_attribute() else {
            return source.map_or(Place::Unknown, |source| {
                Place::Text(source, Position(location.0))
            });
        };
        let in_file = |location: Attribute| {
            let (name, line, column) = location.file_position(&self.cx)?;
            Some(Place::File {
                name: name.text(&self.cx).into_owned(),
                line,
                column,
                source: source.clone(),
            })
        };
        let callers = attribute.callers(&self.cx).filter_map(in_file).collect();
        match in_file(attribute) {
            Some(callee) => Place::Stack(Box::new(callee), callers),
            None if attribute == Attribute::UNKNOWN_LOCATION => Place::Unknown,
            None => Place::Fileless(attribute.display(&self.cx).to_string()),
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

    /// An error or note at the definition of `value`.
    pub fn diagnostic_at(&self, value: Value, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::at(self.place(self.value_location(value)), message)
    }
}
