//! One run: split, parse, check, transform and print.

use std::io::{self, Write};

use ods_runtime::{Context, Diagnostic, DisplayOptions, Ir, ParseOptions, PrintOptions, Source};

use crate::expected::Expectations;
use crate::{Pass, VerifyDiagnostics, round_trip};

pub(crate) const SPLIT_MARKER: &str = "// -----";

/// Settings for [`run`]. The default is what the tool does without flags.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// How to parse.
    pub parse: ParseOptions,
    /// How to print.
    pub print: PrintOptions,
    /// Cuts the input wherever this text is, and processes each part on its own.
    pub split_marker: Option<String>,
    /// The line between the outputs of two parts. There is none if it is empty.
    pub output_split_marker: String,
    /// Compares diagnostics with the input's `expected-*` comments, instead of reporting them.
    pub verify_diagnostics: Option<VerifyDiagnostics>,
    /// Checks that the custom and the generic form read back as the same IR.
    pub verify_round_trip: bool,
    /// What to run on the IR, in order.
    pub passes: Vec<Pass>,
    /// Verifies the IR after each pass.
    pub verify_each: bool,
    /// How to show diagnostics.
    pub diagnostics: DisplayOptions,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            parse: ParseOptions::default(),
            print: PrintOptions::default(),
            split_marker: None,
            output_split_marker: SPLIT_MARKER.to_owned(),
            verify_diagnostics: None,
            verify_round_trip: false,
            passes: Vec::new(),
            verify_each: true,
            diagnostics: DisplayOptions::default(),
        }
    }
}

/// Reads `source`, prints it to `output`, reports to `errors`, and returns whether all went well.
///
/// # Errors
/// Those of the writers.
pub fn run(
    context: &Context,
    source: &Source,
    options: &Options,
    mut output: impl Write,
    mut errors: impl Write,
) -> io::Result<bool> {
    let mut expectations = options
        .verify_diagnostics
        .map(|which| Expectations::of(context, source, which));
    let parts = match &options.split_marker {
        Some(marker) => {
            warn_of_near_misses(source, marker, &mut errors)?;
            source.split(marker)
        }
        None => vec![source.clone()],
    };
    let mut show = |report: &Diagnostic| {
        // Standard error has no buffer, so the text goes in one write.
        errors.write_all(text_of(report, options.diagnostics).as_bytes())
    };
    let mut succeeded = true;
    for (index, part) in parts.into_iter().enumerate() {
        if index > 0 && !options.output_split_marker.is_empty() {
            writeln!(output, "{}", options.output_split_marker)?;
        }
        let mut reports = Vec::new();
        let ir = transform(context, part, options, &mut reports);
        match &mut expectations {
            Some(expectations) => reports
                .iter()
                .for_each(|report| expectations.observe(report)),
            None => {
                succeeded &= ir.is_some();
                reports.iter().try_for_each(&mut show)?;
            }
        }
        if let Some(ir) = ir {
            if let Err(error) = ir.write_to(&mut output, &options.print) {
                succeeded = false;
                show(&error.downcast::<Diagnostic>()?)?;
            }
            writeln!(output)?;
        }
    }
    output.flush()?;
    for fault in expectations
        .map(Expectations::into_faults)
        .unwrap_or_default()
    {
        succeeded = false;
        show(&fault)?;
    }
    Ok(succeeded)
}

/// `report` with its last line ended. Coloured text closes with an escape sequence, which LLVM
/// writes after that.
fn text_of(report: &Diagnostic, options: DisplayOptions) -> String {
    let mut text = report.display_with(options).to_string();
    let closing = text.rfind('\x1b').filter(|_| options.color);
    text.insert(closing.unwrap_or(text.len()), '\n');
    text
}

/// The IR to print, unless `reports` has got an error.
fn transform(
    context: &Context,
    source: Source,
    options: &Options,
    reports: &mut Vec<Diagnostic>,
) -> Option<Ir> {
    let parsed = read(context, source, options);
    let mut ir = parsed.map_err(|error| reports.push(error)).ok()?;
    for pass in &options.passes {
        if !pass.run(&mut ir, reports) {
            return None;
        }
        if options.verify_each {
            ir.verify().map_err(|error| reports.push(error)).ok()?;
        }
    }
    Some(ir)
}

fn read(context: &Context, source: Source, options: &Options) -> ods_runtime::Result<Ir> {
    // `mlir-opt` reads each part in a new context, so two parts may give one name two bodies.
    let mut parse = options.parse.clone();
    parse.local_identifiers |= options.split_marker.is_some();
    if options.verify_diagnostics.is_some() {
        parse.max_errors = usize::MAX;
    }
    let ir = Ir::parse_with(context, source, &parse)?;
    if options.verify_round_trip {
        round_trip::check(&ir, &parse)?;
    }
    Ok(ir)
}

/// A marker that lacks its last byte or two would join two tests without a sign.
fn warn_of_near_misses(source: &Source, marker: &str, errors: &mut impl Write) -> io::Result<()> {
    let (stem, ending) = marker.as_bytes().split_at(marker.len().saturating_sub(2));
    if stem.is_empty() {
        return Ok(());
    }
    for (index, line) in source.bytes().split(|&byte| byte == b'\n').enumerate() {
        let end = memchr::memmem::find(line, stem).map(|start| start + stem.len());
        if let Some(end) = end.filter(|&end| !line[end..].starts_with(ending)) {
            writeln!(
                errors,
                "{}:{}:{}: warning: near miss with file split marker",
                source.name(),
                index + 1,
                end + 1
            )?;
        }
    }
    Ok(())
}
