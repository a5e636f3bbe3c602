//! Errors in a format. Stable Rust cannot point into a string, so each draws its own carets.

use std::fmt::{Display, Write};

use super::{Condition, Span};
use crate::errors::Errors;

pub(super) struct Report<'a> {
    text: &'a str,
    literal: proc_macro2::Span,
    errors: &'a mut Errors,
    /// Whether an error is certain.
    pub(super) failed: bool,
    /// Whether errors keep MLIR's order, although a certain one must then wait for rustc too.
    pub(super) in_order: bool,
    /// The places of each error so far, certain or not.
    marked: Vec<Vec<Span>>,
}

impl<'a> Report<'a> {
    pub(super) fn new(text: &'a str, literal: proc_macro2::Span, errors: &'a mut Errors) -> Self {
        Self {
            text,
            literal,
            errors,
            failed: false,
            in_order: true,
            marked: Vec::new(),
        }
    }

    pub(super) fn text(&self, span: Span) -> &'a str {
        &self.text[span.start..span.end]
    }

    /// Where something that is missing would go.
    pub(super) fn end(&self) -> Span {
        let end = self.text.trim_end().len();
        Span { start: end, end }
    }

    pub(super) fn has_marked(&self, first: Span, second: Span) -> bool {
        self.marked.iter().any(|spans| *spans == [first, second])
    }

    pub(super) fn error(&mut self, span: Span, message: impl Display, help: impl Display) {
        self.error_if(Condition::ALWAYS, &[span], message, help);
    }

    /// Lines of `message` after the first are notes.
    pub(super) fn error_if(
        &mut self,
        condition: Condition,
        spans: &[Span],
        message: impl Display,
        help: impl Display,
    ) {
        if condition == Condition::NEVER {
            return;
        }
        self.failed |= condition == Condition::ALWAYS;
        self.marked.push(spans.to_vec());
        let message = message.to_string();
        let mut lines = message.lines();
        let mut text = format!("{}\n  |\n", lines.next().unwrap_or_default());
        text += &excerpt(self.text, spans);
        for note in lines {
            _ = writeln!(text, "  = note: {note}");
        }
        _ = write!(text, "  = help: {help}");
        self.errors
            .when(condition, self.in_order, self.literal, text);
    }
}

/// The lines of `text` on which `spans` start, each with carets under them.
fn excerpt(text: &str, spans: &[Span]) -> String {
    let mut excerpt = String::new();
    let mut line_start = 0;
    for line in text.split('\n') {
        let here = |span: &&Span| (line_start..=line_start + line.len()).contains(&span.start);
        let marks: Vec<&Span> = spans.iter().filter(here).collect();
        if !marks.is_empty() {
            let is_marked = |offset| {
                marks
                    .iter()
                    .any(|span| (span.start..span.end.max(span.start + 1)).contains(&offset))
            };
            // One more column, for a caret past the end.
            let columns = line.char_indices().chain([(line.len(), ' ')]);
            let columns = columns
                .skip_while(|&(offset, c)| c.is_whitespace() && !is_marked(line_start + offset));
            let (shown, carets): (String, String) = columns
                .map(|(offset, c)| {
                    let spills = offset == line.len()
                        && marks.iter().all(|span| span.start < line_start + offset);
                    let caret = if is_marked(line_start + offset) && !spills {
                        '^'
                    } else {
                        ' '
                    };
                    (if c.is_control() { ' ' } else { c }, caret)
                })
                .unzip();
            _ = writeln!(excerpt, "{}", format!("  | {shown}").trim_end());
            _ = writeln!(excerpt, "  | {}", carets.trim_end());
        }
        line_start += line.len() + 1;
    }
    excerpt
}
