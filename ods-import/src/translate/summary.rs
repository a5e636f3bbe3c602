//! What the import kept and lost, for standard error.

use std::collections::BTreeMap;
use std::fmt;

#[derive(Default)]
pub(crate) struct Summary {
    pub(super) dialect: String,
    pub(super) ops: usize,
    pub(super) declarative: usize,
    dropped_formats: BTreeMap<&'static str, usize>,
    losses: BTreeMap<&'static str, usize>,
}

impl Summary {
    pub(super) fn count_loss(&mut self, kind: &'static str) {
        *self.losses.entry(kind).or_default() += 1;
    }

    pub(super) fn count_dropped_format(&mut self, cause: &'static str) {
        *self.dropped_formats.entry(cause).or_default() += 1;
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kept = self.declarative - self.dropped_formats.values().sum::<usize>();
        writeln!(
            f,
            "{}: {} ops; {kept} of {} formats kept",
            self.dialect, self.ops, self.declarative
        )?;
        for (cause, count) in &self.dropped_formats {
            writeln!(f, "{count:6} formats need {cause}")?;
        }
        for (kind, count) in &self.losses {
            writeln!(f, "{count:6} {kind}")?;
        }
        if !self.dropped_formats.is_empty() || !self.losses.is_empty() {
            writeln!(f, "Each has a comment that starts with \"Not imported\".")?;
        }
        Ok(())
    }
}
