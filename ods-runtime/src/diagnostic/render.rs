//! The text of a diagnostic, laid out as `mlir-opt` lays it out.

use std::fmt::{self, Write as _};

use super::{Diagnostic, Place};

/// How much of a source line is shown on each side of the caret.
const CONTEXT_BYTES: usize = 200;
const TAB_STOP: usize = 8;

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, error) in self.iter().enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            write_entry(f, &error.0.place, "error", error.message(), true)?;
            if let Place::Stack(_, callers) = &error.0.place {
                for caller in callers {
                    f.write_char('\n')?;
                    write_entry(f, caller, "note", "called from", true)?;
                }
            }
            let mut last = error.location();
            for note in error.notes() {
                let located = if matches!(note.0.place, Place::Unknown) {
                    error
                } else {
                    note
                };
                f.write_char('\n')?;
                write_entry(
                    f,
                    &located.0.place,
                    "note",
                    note.message(),
                    located.location() != last,
                )?;
                last = located.location();
            }
        }
        Ok(())
    }
}

fn write_entry(
    f: &mut fmt::Formatter<'_>,
    place: &Place,
    severity: &str,
    message: &str,
    quote: bool,
) -> fmt::Result {
    let place = if let Place::Stack(callee, _) = place {
        callee
    } else {
        place
    };
    if let Place::Fileless(location) = place {
        return write!(f, "<unknown>:0: {severity}: {location}: {message}");
    }
    let Some((file, line, column)) = place.resolve() else {
        return write!(f, "<unknown>:0: {severity}: {message}");
    };
    write!(f, "{file}:{line}:{column}: {severity}: {message}")?;
    let source = match place {
        Place::Text(source, _) => Some(source),
        Place::File { source, .. } => source.as_ref().filter(|source| source.name() == file),
        Place::Unknown | Place::Fileless(_) | Place::Stack(..) => None,
    };
    match source
        .filter(|_| quote)
        .and_then(|source| source.line_around(line, column))
    {
        Some((before, after)) => write_quote(f, before, after),
        None => Ok(()),
    }
}

/// Writes a line, clipped, and a caret under the start of its second half.
fn write_quote(f: &mut fmt::Formatter<'_>, before: &[u8], after: &[u8]) -> fmt::Result {
    let before = before
        .strip_suffix(b"\r")
        .filter(|_| after.is_empty())
        .unwrap_or(before);
    // A lone carriage return ends a line for the reader, though it does not count as one.
    let before = before
        .rsplit(|&byte| byte == b'\r')
        .next()
        .unwrap_or_default();
    let after = after
        .split(|&byte| byte == b'\r')
        .next()
        .unwrap_or_default();
    let mut shown = Vec::new();
    if before.len() > CONTEXT_BYTES {
        shown.extend("...".chars());
    }
    push_visible(
        &mut shown,
        &before[before.len().saturating_sub(CONTEXT_BYTES)..],
    );
    let indent = shown.len();
    push_visible(&mut shown, &after[..after.len().min(CONTEXT_BYTES)]);
    if after.len() > CONTEXT_BYTES {
        shown.extend("...".chars());
    }
    write!(f, "\n{}\n{:indent$}^", String::from_iter(shown), "")
}

/// Expands tabs, and keeps control characters away from the terminal.
fn push_visible(shown: &mut Vec<char>, text: &[u8]) {
    for character in String::from_utf8_lossy(text).chars() {
        match character {
            '\t' => shown.resize((shown.len() + 1).next_multiple_of(TAB_STOP), ' '),
            _ if character.is_control() => shown.push(char::REPLACEMENT_CHARACTER),
            _ => shown.push(character),
        }
    }
}
