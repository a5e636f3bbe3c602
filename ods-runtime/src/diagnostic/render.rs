//! The text of a diagnostic, laid out as `mlir-opt` lays it out.

use std::fmt::{self, Write as _};

use super::{CURRENT_OP, Diagnostic, Place, Severity};

/// How much of a source line is shown on each side of the caret.
const CONTEXT_BYTES: usize = 200;
const TAB_STOP: usize = 8;

/// The terminal's escape sequences, as LLVM chooses them.
const BOLD: &str = "\x1b[1m";
const RED: &str = "\x1b[0;1;31m";
const MAGENTA: &str = "\x1b[0;1;35m";
const BLUE: &str = "\x1b[0;1;34m";
const BLACK: &str = "\x1b[0;1;30m";
const GREEN: &str = "\x1b[0;1;32m";
const PLAIN: &str = "\x1b[0m";

/// Settings for [`Diagnostic::display_with`]. The default is what `Display` writes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct DisplayOptions {
    /// Colours the text for a terminal.
    pub color: bool,
    /// Writes the note "see current operation".
    pub shows_op: bool,
}

impl Default for DisplayOptions {
    fn default() -> Self {
        Self {
            color: false,
            shows_op: true,
        }
    }
}

impl Diagnostic {
    /// The text of the diagnostic, with options.
    pub fn display_with(&self, options: DisplayOptions) -> impl fmt::Display + use<'_> {
        Displayed(self, options)
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.display_with(DisplayOptions::default()).fmt(f)
    }
}

impl fmt::Debug for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.label().word)
    }
}

/// The word before a message.
#[derive(Clone, Copy)]
struct Label {
    word: &'static str,
    color: &'static str,
}

const NOTE: Label = Label {
    word: "note",
    color: BLACK,
};

impl Severity {
    fn label(self) -> Label {
        let (word, color) = match self {
            Self::Error => ("error", RED),
            Self::Warning => ("warning", MAGENTA),
            Self::Remark => ("remark", BLUE),
        };
        Label { word, color }
    }
}

struct Displayed<'a>(&'a Diagnostic, DisplayOptions);

impl fmt::Display for Displayed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(diagnostics, options) = *self;
        let mut writer = Writer {
            f,
            options,
            is_first: true,
            is_styled: false,
        };
        diagnostics
            .iter()
            .try_for_each(|one| writer.diagnostic(one))?;
        writer.end_style()
    }
}

struct Writer<'a, 'f> {
    f: &'a mut fmt::Formatter<'f>,
    options: DisplayOptions,
    is_first: bool,
    /// Whether a style is still to be ended. LLVM ends that of a line's last piece on the next line.
    is_styled: bool,
}

impl Writer<'_, '_> {
    fn diagnostic(&mut self, diagnostic: &Diagnostic) -> fmt::Result {
        let place = &diagnostic.0.place;
        self.heading(place, diagnostic.severity().label(), diagnostic.message())?;
        self.quote(place)?;
        let mut quoted = place.resolve();
        if let Place::Stack(_, callers) = place {
            for caller in callers {
                self.heading(caller, NOTE, "called from")?;
                self.quote(caller)?;
                quoted = caller.resolve();
            }
        }
        for note in diagnostic.notes() {
            if !self.options.shows_op && note.message().starts_with(CURRENT_OP) {
                continue;
            }
            let place = match &note.0.place {
                Place::Unknown => place,
                own => own,
            };
            self.heading(place, NOTE, note.message())?;
            if place.resolve() != quoted {
                self.quote(place)?;
            }
            quoted = place.resolve();
        }
        Ok(())
    }

    /// Writes `file:line:column: error: message`, on a new line.
    fn heading(&mut self, place: &Place, label: Label, message: &str) -> fmt::Result {
        if !std::mem::take(&mut self.is_first) {
            self.f.write_char('\n')?;
        }
        match place.resolve() {
            Some((file, line, column)) => {
                self.styled(BOLD, format_args!("{file}:{line}:{column}: "))?
            }
            None => self.styled(BOLD, "<unknown>:0: ")?,
        }
        self.styled(label.color, format_args!("{}: ", label.word))?;
        match place {
            Place::Fileless(location) => self.styled(BOLD, format_args!("{location}: {message}")),
            _ => self.styled(BOLD, message),
        }
    }

    /// Writes the line of `place` with a caret under it, if its text is at hand.
    fn quote(&mut self, place: &Place) -> fmt::Result {
        let source = match place {
            Place::Stack(callee, _) => return self.quote(callee),
            Place::Text(source, _) => Some(source),
            Place::File { name, source, .. } => {
                source.as_ref().filter(|source| source.name() == name)
            }
            Place::Unknown | Place::Fileless(_) => None,
        };
        let halves = source
            .zip(place.resolve())
            .and_then(|(source, (_, line, column))| source.line_around(line, column));
        let Some((before, after)) = halves else {
            return Ok(());
        };
        let (line, indent) = visible_line(before, after);
        self.f.write_char('\n')?;
        self.end_style()?;
        writeln!(self.f, "{line}")?;
        self.styled(GREEN, format_args!("{:indent$}^", ""))
    }

    fn styled(&mut self, style: &str, text: impl fmt::Display) -> fmt::Result {
        self.end_style()?;
        self.is_styled = self.options.color;
        let style = if self.is_styled { style } else { "" };
        write!(self.f, "{style}{text}")
    }

    fn end_style(&mut self) -> fmt::Result {
        let is_styled = std::mem::take(&mut self.is_styled);
        self.f.write_str(if is_styled { PLAIN } else { "" })
    }
}

/// A line, clipped, and the column at which its second half starts.
fn visible_line(before: &[u8], after: &[u8]) -> (String, usize) {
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
    (String::from_iter(shown), indent)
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
