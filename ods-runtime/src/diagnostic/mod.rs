//! Errors, warnings and remarks as values.

pub(crate) mod hints;
mod render;
mod source;

use std::fmt;

pub use render::DisplayOptions;
pub use source::{Position, Source};

use crate::{Attribute, Context};

/// The result of anything that can fail with a [`Diagnostic`].
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// The most errors that one run reports, unless it is asked for more.
pub(crate) const MAX_ERRORS: usize = 20;

/// How the note that quotes an op starts.
pub(crate) const CURRENT_OP: &str = "see current operation: ";

/// A message may quote a name or a token, which can be as long as the input.
const MAX_MESSAGE_BYTES: usize = 8 << 10;

/// An error, a warning or a remark, with a location and notes. It displays as `file:line:col: error: ...`.
///
/// `Debug` writes the same, since that is what `unwrap` and a `main` that returns one print.
#[derive(Clone)]
pub struct Diagnostic(Box<Report>);

/// How much a [`Diagnostic`] matters. It displays as the word that MLIR uses, such as `warning`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Severity {
    /// The work has failed.
    Error,
    /// The work goes on, but something is probably a mistake.
    Warning,
    /// Nothing is wrong.
    Remark,
}

#[derive(Clone)]
struct Report {
    severity: Severity,
    place: Place,
    message: String,
    notes: Vec<Diagnostic>,
    further: Vec<Diagnostic>,
}

/// Where a diagnostic points. Lines are counted only on display, so a discarded error is cheap.
#[derive(Clone, Debug)]
pub(crate) enum Place {
    Unknown,
    Text(Source, Position),
    /// From a `loc(...)`. `source` is the parsed text, whose line is quoted if it has this name.
    File {
        name: String,
        line: u32,
        column: u32,
        source: Option<Source>,
    },
    /// The text of a `loc(...)` that names no file.
    Fileless(String),
    /// From `callsite(...)`: the callee, then its callers.
    Stack(Box<Place>, Vec<Place>),
}

impl Diagnostic {
    /// An error without a location. The parser or verifier that receives it supplies one.
    pub fn new(message: impl fmt::Display) -> Self {
        Self::at(Place::Unknown, message)
    }

    pub(crate) fn at(place: Place, message: impl fmt::Display) -> Self {
        Self(Box::new(Report {
            severity: Severity::Error,
            place,
            message: clipped(message.to_string()),
            notes: Vec::new(),
            further: Vec::new(),
        }))
    }

    /// Puts the diagnostic at `location`, such as an [`Attribute::file_location`].
    #[must_use]
    pub fn with_location(mut self, cx: &Context, location: Attribute) -> Self {
        self.0.place = Place::of(cx, location, None);
        self
    }

    /// Makes it a warning or a remark. A diagnostic starts as an error.
    #[must_use]
    pub fn with_severity(mut self, severity: Severity) -> Self {
        self.0.severity = severity;
        self
    }

    /// Whether this is an error, a warning or a remark.
    pub fn severity(&self) -> Severity {
        self.0.severity
    }

    /// Gives the error a place, unless it has one.
    pub(crate) fn or_at(mut self, place: impl FnOnce() -> Place) -> Self {
        if matches!(self.0.place, Place::Unknown) {
            self.0.place = place();
        }
        self
    }

    /// Lets `raise` place and word an error that has no place. Its notes stay.
    pub(crate) fn raised_as(mut self, raise: impl FnOnce(&str) -> Diagnostic) -> Self {
        if matches!(self.0.place, Place::Unknown) {
            let Report { place, message, .. } = *raise(self.message()).0;
            (self.0.place, self.0.message) = (place, message);
        }
        self
    }

    pub(crate) fn with_hint(mut self, hint: &str) -> Self {
        self.0.message += hint;
        self
    }

    /// Attaches `note`. A note without a location takes this error's.
    #[must_use]
    pub fn with_note(mut self, note: Diagnostic) -> Self {
        self.0.notes.push(note);
        self
    }

    /// Reports `next` after this error.
    #[must_use]
    pub fn followed_by(mut self, mut next: Diagnostic) -> Self {
        let rest = std::mem::take(&mut next.0.further);
        self.0.further.push(next);
        self.0.further.extend(rest);
        self
    }

    /// Keeps the first `count` errors, and at least one.
    pub(crate) fn truncated(mut self, count: usize) -> Self {
        self.0.further.truncate(count.saturating_sub(1));
        self
    }

    /// The text after `error: `.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The notes attached to this error.
    pub fn notes(&self) -> &[Diagnostic] {
        &self.0.notes
    }

    /// This error, then those reported after it.
    pub fn iter(&self) -> impl Iterator<Item = &Diagnostic> {
        std::iter::once(self).chain(&self.0.further)
    }

    /// The file, line and column, where they are known.
    pub fn location(&self) -> Option<(&str, u32, u32)> {
        self.0.place.resolve()
    }
}

impl Place {
    /// Where a location attribute points. `source` is the parsed text, if there is one.
    pub(crate) fn of(cx: &Context, location: Attribute, source: Option<&Source>) -> Self {
        let in_file = |location: Attribute| {
            let (name, line, column) = location.file_position(cx)?;
            Some(Place::File {
                name: name.text(cx).into_owned(),
                line,
                column,
                source: source.cloned(),
            })
        };
        let mut callers = Vec::new();
        for caller in location.callers(cx) {
            if let Some(place) = in_file(caller) {
                callers.push(place);
            }
        }
        match in_file(location) {
            Some(callee) => Place::Stack(Box::new(callee), callers),
            None if location == Attribute::UNKNOWN_LOCATION => Place::Unknown,
            None => Place::Fileless(location.display(cx).to_string()),
        }
    }

    fn resolve(&self) -> Option<(&str, u32, u32)> {
        match self {
            Place::Unknown | Place::Fileless(_) => None,
            Place::Stack(callee, _) => callee.resolve(),
            Place::Text(source, position) => {
                let (line, column) = source.line_and_column(*position);
                Some((source.name(), line, column))
            }
            Place::File {
                name, line, column, ..
            } => Some((name, *line, *column)),
        }
    }
}

fn clipped(mut message: String) -> String {
    if message.len() > MAX_MESSAGE_BYTES {
        let end = (0..=MAX_MESSAGE_BYTES).rfind(|&end| message.is_char_boundary(end));
        message.truncate(end.unwrap_or(0));
        message.push_str("...");
    }
    message
}

impl std::error::Error for Diagnostic {}
