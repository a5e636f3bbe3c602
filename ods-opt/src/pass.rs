//! A transformation that a tool offers under a flag.

use ods_runtime::{Diagnostic, Ir, Result, Severity};

/// A named function over the whole IR. See [`main_with_passes`](crate::main_with_passes).
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    run: fn(&mut Ir, &mut Vec<Diagnostic>) -> Result<()>,
}

impl Pass {
    /// The pass that `--name` runs, and that `--help` lists with `summary`.
    ///
    /// `run` may push warnings, remarks and errors to the list and go on, or stop with an error.
    /// After any error no other pass runs, and the IR is not printed.
    pub const fn new(
        name: &'static str,
        summary: &'static str,
        run: fn(&mut Ir, &mut Vec<Diagnostic>) -> Result<()>,
    ) -> Self {
        Self { name, summary, run }
    }

    /// Adds all that the pass reports to `reports`, and says whether it has succeeded.
    pub(crate) fn run(&self, ir: &mut Ir, reports: &mut Vec<Diagnostic>) -> bool {
        let mut own = Vec::new();
        let failure = (self.run)(ir, &mut own).err();
        let is_error = |report: &Diagnostic| report.severity() == Severity::Error;
        let succeeded = failure.is_none() && !own.iter().flat_map(Diagnostic::iter).any(is_error);
        reports.append(&mut own);
        reports.extend(failure.map(|error| error.with_severity(Severity::Error)));
        succeeded
    }
}
