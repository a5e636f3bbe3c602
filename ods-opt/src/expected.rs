//! `--verify-diagnostics`: comments such as `// expected-error @+1 {{text}}`.

use std::collections::HashMap;
use std::fmt::Display;

use ods_runtime::{Attribute, Context, Diagnostic, Source, Str};
use regex_lite::Regex;

const DESIGNATOR: &str = r"expected-(error|note|remark|warning)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}$";

/// Which diagnostics must match the input's `expected-*` comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum VerifyDiagnostics {
    /// Each expected one must come, and no other.
    All,
    /// Each expected one must come, and others are ignored.
    OnlyExpected,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Line(u32),
    /// A diagnostic without a file location.
    Unknown,
}

struct Expectation {
    severity: String,
    text: String,
    /// Present for `-re`.
    pattern: Option<Regex>,
    /// The line and column of the comment itself.
    written_at: (u32, u32),
    met: bool,
}

pub(crate) struct Expectations<'a> {
    cx: &'a Context,
    source: &'a Source,
    which: VerifyDiagnostics,
    all: Vec<Expectation>,
    /// Indices into `all`.
    by_target: HashMap<Target, Vec<usize>>,
    faults: Vec<Diagnostic>,
}

impl<'a> Expectations<'a> {
    pub(crate) fn of(cx: &'a Context, source: &'a Source, which: VerifyDiagnostics) -> Self {
        let designator = Regex::new(DESIGNATOR).expect("the pattern is valid");
        let mut this = Self {
            cx,
            source,
            which,
            all: Vec::new(),
            by_target: HashMap::new(),
            faults: Vec::new(),
        };
        // `@above` and `@below` pass over lines that have designators themselves.
        let (mut last_plain_line, mut awaiting_plain_line) = (0, Vec::new());
        for (number, line) in (1_u32..).zip(String::from_utf8_lossy(source.bytes()).lines()) {
            let Some(found) = line
                .contains("expected-")
                .then(|| designator.captures(line.trim_end()))
                .flatten()
            else {
                last_plain_line = number;
                for index in awaiting_plain_line.drain(..) {
                    this.aim(index, Target::Line(number));
                }
                continue;
            };
            let written_at = (
                number,
                found.get(0).map_or(0, |whole| whole.start() as u32) + 1,
            );
            let pattern = match found.get(2).map(|_| pattern_of(&found[4])).transpose() {
                Ok(pattern) => pattern,
                Err(message) => {
                    this.report(written_at, message);
                    continue;
                }
            };
            let index = this.all.len();
            this.all.push(Expectation {
                severity: found[1].to_owned(),
                text: found[4].to_owned(),
                pattern,
                written_at,
                met: false,
            });
            match found.get(3).map_or("+0", |place| place.as_str()) {
                "below" => awaiting_plain_line.push(index),
                "above" => this.aim(index, Target::Line(last_plain_line)),
                "unknown" => this.aim(index, Target::Unknown),
                offset => {
                    if let Some(line) = offset
                        .parse()
                        .ok()
                        .and_then(|offset| number.checked_add_signed(offset))
                    {
                        this.aim(index, Target::Line(line));
                    }
                }
            }
        }
        this
    }

    fn aim(&mut self, index: usize, target: Target) {
        self.by_target.entry(target).or_default().push(index);
    }

    pub(crate) fn observe(&mut self, errors: &Diagnostic) {
        for error in errors.iter() {
            self.observe_one(
                &error.severity().to_string(),
                error.message(),
                error.location(),
            );
            // Tests do not list the note that quotes the op, which `mlir-opt` leaves out in this mode.
            for note in error
                .notes()
                .iter()
                .filter(|note| !note.message().starts_with("see current operation"))
            {
                self.observe_one("note", note.message(), note.location().or(error.location()));
            }
        }
    }

    fn observe_one(&mut self, severity: &str, message: &str, location: Option<(&str, u32, u32)>) {
        let target = match location {
            Some((file, line, _)) => (file == self.source.name()).then_some(Target::Line(line)),
            None => Some(Target::Unknown),
        };
        let mut near_miss = None;
        for &index in target
            .and_then(|target| self.by_target.get(&target))
            .into_iter()
            .flatten()
        {
            let expected = &mut self.all[index];
            if expected.pattern.as_ref().map_or_else(
                || message.contains(&expected.text),
                |pattern| pattern.is_match(message),
            ) {
                if expected.severity == severity {
                    expected.met = true;
                    return;
                }
                near_miss = Some(index);
            }
        }
        let unexpected = format!("unexpected {severity}: {message}");
        match (near_miss, location) {
            _ if self.which == VerifyDiagnostics::OnlyExpected => {}
            (Some(index), _) => {
                let Expectation {
                    written_at,
                    severity: expected,
                    ..
                } = &self.all[index];
                self.report(
                    *written_at,
                    format!("'{severity}' diagnostic emitted when expecting a '{expected}'"),
                );
            }
            (None, Some((_, line, column))) if target.is_some() => {
                self.report((line, column), unexpected)
            }
            (None, Some((file, line, column))) => {
                let cx = self.cx;
                let location = Attribute::file_location(cx, Str::new(cx, file), line, column);
                self.faults
                    .push(Diagnostic::new(unexpected).with_location(cx, location));
            }
            (None, None) => self.faults.push(Diagnostic::new(unexpected)),
        }
    }

    fn report(&mut self, (line, column): (u32, u32), message: impl Display) {
        self.faults
            .push(self.source.error_at(line, column, message));
    }

    /// Each mismatch, with the expectations that were never met last.
    pub(crate) fn into_faults(mut self) -> Vec<Diagnostic> {
        for Expectation {
            severity,
            text,
            written_at,
            met,
            ..
        } in std::mem::take(&mut self.all)
        {
            if !met {
                self.report(
                    written_at,
                    format_args!("expected {severity} \"{text}\" was not produced"),
                );
            }
        }
        self.faults
    }
}

/// `text` is literal but for its `{{regex}}` parts.
fn pattern_of(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::new();
    while let Some((literal, rest)) = text.split_once("{{") {
        let (regex, rest) = rest
            .split_once("}}")
            .ok_or("found start of regex with no end '}}'")?;
        pattern.extend([&regex_lite::escape(literal), "(?s:", regex, ")"]);
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text)))
        .map_err(|error| format!("invalid regex: {error}"))
}
