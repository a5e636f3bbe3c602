//! Errors in a format. Stable Rust cannot point into a string, so each draws its own carets.

use std::fmt::{Display, Write};

use crate::Condition;
use crate::signature::Var;
use crate::syntax::Span;

/// A reason to refuse a format, or to warn about it.
#[derive(Debug)]
pub struct Error {
    /// What must be true of the constraints for this to be an error.
    pub condition: Condition,
    /// What kind of error it is.
    pub fault: Fault,
    /// Several lines: what is wrong, the format with carets under it, and what to write instead.
    pub message: String,
    spans: Vec<Span>,
}

/// The kinds of [`Error`] that a caller tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing gives the parser the type of this operand or result.
    MissingType(Var),
    /// The format breaks another of MLIR's rules.
    Rule,
    /// It may misread its own output, which `allow(ambiguous_format)` accepts.
    Ambiguity,
    /// It needs a second token, which `deny(lookahead)` forbids.
    Lookahead,
    /// It may misread its own output in a way that release 0.1.0 accepted, so this is only a
    /// warning. `allow(ambiguous_format)` turns it off.
    Warning,
    /// It is past the limit of the round-trip analysis.
    TooComplex,
}

impl Fault {
    /// Whether `mlir-tblgen` refuses the format too.
    pub fn is_shared_with_mlir(self) -> bool {
        matches!(self, Self::MissingType(_) | Self::Rule)
    }
}

/// The errors so far.
pub(crate) struct Report<'a> {
    text: &'a str,
    pub(crate) errors: Vec<Error>,
}

impl<'a> Report<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text,
            errors: Vec::new(),
        }
    }

    pub(crate) fn into_errors(self) -> Vec<Error> {
        self.errors
    }

    pub(crate) fn text(&self, span: Span) -> &'a str {
        span.of(self.text)
    }

    /// Where something that is missing would go.
    pub(crate) fn end(&self) -> Span {
        let end = self.text.trim_end().len();
        Span { start: end, end }
    }

    pub(crate) fn has_certain_error(&self) -> bool {
        let is_certain = |error: &Error| error.condition == Condition::ALWAYS;
        self.errors.iter().any(is_certain)
    }

    /// Whether there is an error about these two places already.
    pub(crate) fn has_marked(&self, spans: [Span; 2]) -> bool {
        self.errors.iter().any(|error| error.spans == spans)
    }

    /// Reports that the element at `span` breaks a rule.
    pub(crate) fn error(&mut self, span: Span, message: impl Display, help: impl Display) {
        self.error_if(Condition::ALWAYS, Fault::Rule, &[span], message, help);
    }

    /// Reports that two elements break a rule together.
    pub(crate) fn conflict(&mut self, spans: [Span; 2], message: impl Display, help: impl Display) {
        self.error_if(Condition::ALWAYS, Fault::Rule, &spans, message, help);
    }

    /// The lines of `message` after its first become notes.
    pub(crate) fn error_if(
        &mut self,
        condition: Condition,
        fault: Fault,
        spans: &[Span],
        message: impl Display,
        help: impl Display,
    ) {
        if condition == Condition::NEVER {
            return;
        }
        let message = message.to_string();
        let mut lines = message.lines();
        let mut text = format!("{}\n  |\n", lines.next().unwrap_or_default());
        text += &excerpt(self.text, spans);
        for note in lines {
            _ = writeln!(text, "  = note: {note}");
        }
        _ = write!(text, "  = help: {help}");
        self.errors.push(Error {
            condition,
            fault,
            message: text,
            spans: spans.to_vec(),
        });
    }
}

/// The lines of `text` on which `spans` start, each with carets under them.
fn excerpt(text: &str, spans: &[Span]) -> String {
    let mut excerpt = String::new();
    let mut line_start = 0;
    for line in text.split('\n') {
        let line_end = line_start + line.len();
        let marks: Vec<Span> = spans
            .iter()
            .filter(|span| (line_start..=line_end).contains(&span.start))
            .map(|span| Span {
                start: span.start - line_start,
                end: span.end.min(line_end) - line_start,
            })
            .collect();
        if !marks.is_empty() {
            excerpt += &marked_line(line, &marks);
        }
        line_start = line_end + 1;
    }
    excerpt
}

/// `line` without its indentation, and under it a caret for each character in `marks`.
fn marked_line(line: &str, marks: &[Span]) -> String {
    // An empty span gets one caret, which may be one column past the end of the line.
    let is_marked = |offset: usize| {
        let covers = |mark: &Span| offset == mark.start || (mark.start..mark.end).contains(&offset);
        marks.iter().any(covers)
    };
    let (shown, carets): (String, String) = line
        .char_indices()
        .chain([(line.len(), ' ')])
        .skip_while(|&(offset, c)| c.is_whitespace() && !is_marked(offset))
        .map(|(offset, c)| {
            let shown = if c.is_control() { ' ' } else { c };
            let caret = if is_marked(offset) { '^' } else { ' ' };
            (shown, caret)
        })
        .unzip();
    let shown = format!("  | {shown}");
    format!("{}\n  | {}\n", shown.trim_end(), carets.trim_end())
}
