//! Locations.

use super::{Symbol, TypeSuffix};
use crate::builtin::{CompactLocation, FilePosition, LocationPair};
use crate::{AsmPrinter, Attribute, Location, bytes};

impl AsmPrinter<'_> {
    /// Writes ` loc(...)` if locations are being printed.
    pub fn optional_location(&mut self, location: Attribute) {
        if self.options.debug_info {
            self.write(" ");
            self.location(location, true);
        }
    }

    /// Writes `loc(...)`. The locations inside may use aliases even where the whole may not.
    pub(crate) fn location(&mut self, location: Attribute, allow_alias: bool) {
        self.write("loc(");
        if allow_alias {
            self.inner_location(location)
        } else {
            self.spell_location(location)
        }
        self.write(")");
    }

    fn inner_location(&mut self, location: Attribute) {
        if !self.alias(Symbol::Attribute(location)) {
            self.spell_location(location);
        }
    }

    fn spell_location(&mut self, location: Attribute) {
        if let Some(parts) = location.as_compact_location(self.cx) {
            return self.inside(Symbol::Attribute(location), |printer| {
                printer.compact_location_body(parts)
            });
        }
        if location.as_location(self.cx).is_none() && location.is_location(self.cx) {
            return self.spell(Symbol::Attribute(location), TypeSuffix::Always);
        }
        let parts = location.as_location(self.cx).unwrap_or(&Location::Unknown);
        self.inside(Symbol::Attribute(location), |printer| {
            printer.location_body(parts)
        });
    }

    pub(super) fn compact_location_body(&mut self, location: &CompactLocation) {
        match *location {
            CompactLocation::File { position, .. } => self.file_position(position),
            CompactLocation::Pair(LocationPair::CallSite { callee, caller }, _) => {
                self.call_site(callee, caller)
            }
            CompactLocation::Pair(LocationPair::Fused { location, metadata }, _) => {
                self.fused(&[location], Some(metadata))
            }
        }
    }

    fn file_position(&mut self, FilePosition { file, line, column }: FilePosition) {
        self.string(file.bytes(self.cx));
        for number in [line, column] {
            self.out.push(b':');
            bytes::append_number(&mut self.out, number);
        }
    }

    pub(super) fn location_body(&mut self, location: &Location) {
        match *location {
            Location::Unknown => self.write("unknown"),
            Location::File {
                file,
                line,
                column,
                end_line,
                end_column,
            } => {
                let column = column.unwrap_or(0);
                self.file_position(FilePosition { file, line, column });
                let (end_line, end_column) =
                    (end_line.unwrap_or(line), end_column.unwrap_or(column));
                if end_line != line {
                    write!(self, " to {end_line}:{end_column}");
                } else if end_column != column {
                    write!(self, " to :{end_column}");
                }
            }
            Location::Name { name, child } => {
                self.string(name.bytes(self.cx));
                if child != Attribute::UNKNOWN_LOCATION {
                    self.write("(");
                    self.inner_location(child);
                    self.write(")");
                }
            }
            Location::CallSite { callee, caller } => self.call_site(callee, caller),
            Location::Fused {
                ref locations,
                metadata,
            } => self.fused(locations, metadata),
        }
    }

    fn call_site(&mut self, callee: Attribute, caller: Attribute) {
        self.write("callsite(");
        self.inner_location(callee);
        self.write(" at ");
        self.inner_location(caller);
        self.write(")");
    }

    fn fused(&mut self, locations: &[Attribute], metadata: Option<Attribute>) {
        self.write("fused");
        if let Some(metadata) = metadata {
            self.write("<");
            self.attribute(metadata);
            self.write(">");
        }
        self.write("[");
        self.listed(locations.iter().copied(), Self::inner_location);
        self.write("]");
    }
}
