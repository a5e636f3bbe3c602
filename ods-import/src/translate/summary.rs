//! What the import kept and lost, and what is left to write, for standard error.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

/// How many names stand for all that have one need.
const EXAMPLES: usize = 4;

#[derive(Default)]
pub(crate) struct Summary {
    dialects: Vec<Counts>,
    /// By title.
    needs: BTreeMap<String, Demand>,
    losses: BTreeMap<&'static str, usize>,
    /// The features of `ods-dialects` that the output uses, beyond the default ones.
    pub(super) features: BTreeSet<&'static str>,
}

struct Counts {
    dialect: String,
    ops: usize,
    readable: usize,
    always_generic: usize,
}

/// Whether an op has a custom form.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Custom,
    /// It has one only in C++.
    Lost,
    /// It has none in C++ either.
    AlwaysGeneric,
}

/// Something to write by hand, without which some text cannot be read.
pub(super) struct Need {
    /// Equal needs have one title.
    pub(super) title: String,
    /// The entry of the manifest, and the signature of each impl.
    pub(super) lines: Vec<String>,
}

#[derive(Default)]
struct Demand {
    lines: Vec<String>,
    /// The names of the ops, types and attributes that wait for it.
    waiting: BTreeSet<String>,
}

impl Summary {
    pub(super) fn begin_dialect(&mut self, name: &str) {
        self.dialects.push(Counts {
            dialect: name.into(),
            ops: 0,
            readable: 0,
            always_generic: 0,
        });
    }

    pub(super) fn count_op(&mut self, form: Form) {
        if let Some(counts) = self.dialects.last_mut() {
            counts.ops += 1;
            counts.readable += usize::from(form == Form::Custom);
            counts.always_generic += usize::from(form == Form::AlwaysGeneric);
        }
    }

    pub(super) fn count_loss(&mut self, kind: &'static str) {
        *self.losses.entry(kind).or_default() += 1;
    }

    pub(super) fn add_need(&mut self, need: Need, waiting: &str) {
        let demand = self.needs.entry(need.title).or_default();
        demand.waiting.insert(waiting.into());
        for line in need.lines {
            if !demand.lines.contains(&line) {
                demand.lines.push(line);
            }
        }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            dialect,
            ops,
            readable,
            always_generic,
        } = self;
        write!(
            f,
            "{dialect}: {readable} of {ops} ops can be read in custom form"
        )?;
        if *always_generic > 0 {
            write!(f, "; {always_generic} have none in C++ either")?;
        }
        writeln!(f)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_alone = self.dialects.len() == 1;
        let mut shown = self
            .dialects
            .iter()
            .filter(|counts| counts.ops > 0 || is_alone);
        shown.try_for_each(|counts| counts.fmt(f))?;
        if !self.features.is_empty() {
            let features = Vec::from_iter(self.features.iter().copied()).join(", ");
            writeln!(f, "It needs these features of ods-dialects: {features}")?;
        }
        if !self.needs.is_empty() {
            writeln!(f, "\nTo write, most useful first:")?;
        }
        let mut needs: Vec<_> = self.needs.iter().collect();
        needs.sort_by_key(|(_, demand)| Reverse(demand.waiting.len()));
        for (title, Demand { lines, waiting }) in needs {
            let mut examples = Vec::from_iter(waiting.iter().map(String::as_str).take(EXAMPLES));
            examples.extend((waiting.len() > EXAMPLES).then_some("..."));
            writeln!(f, "{:6} {title}: {}", waiting.len(), examples.join(", "))?;
            lines
                .iter()
                .try_for_each(|line| writeln!(f, "         {line}"))?;
        }
        if !self.losses.is_empty() {
            writeln!(
                f,
                "\nEach of these has a comment that starts with \"Not imported\":"
            )?;
        }
        for (kind, count) in &self.losses {
            writeln!(f, "{count:6} {kind}")?;
        }
        Ok(())
    }
}
