//! Gives recorded and random formats to the real derives and rustc, and reads back what they print.

mod random;
mod render;
mod scratch;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use format_check::case::{self, Case};
use render::Ambiguity;
use scratch::{Errors, Result, Scratch};

/// Cases that Rust accepts where mlir-tblgen does not, by the start of its message, with the reason.
const DIFFERENCES: [(&str, &str, &str); 3] = [
    (
        "op has multiple variadic operands",
        "",
        "segment sizes are derived, so their trait cannot be missing",
    ),
    (
        "op has multiple variadic results",
        "",
        "segment sizes are derived, so their trait cannot be missing",
    ),
    (
        "expected '>' after custom directive name",
        "::",
        "a directive's name is a Rust path, which may have `::`",
    ),
];

#[derive(Parser)]
enum Check {
    /// Each case gets mlir-tblgen's verdict and message.
    Verdicts { file: PathBuf },
    /// Each case is refused if it is ambiguous, and otherwise reads back what it prints.
    RoundTrips { file: PathBuf },
    /// Each random format that compiles reads back what it prints.
    Random {
        #[arg(long, default_value_t = 2000)]
        count: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> ExitCode {
    let passed = match Check::parse() {
        Check::Verdicts { file } => read(&file).and_then(|cases| verdicts(&cases)),
        Check::RoundTrips { file } => read(&file).and_then(|cases| round_trips(&cases)),
        Check::Random { count, seed } => random_formats(count, seed),
    };
    if passed
        .inspect_err(|error| eprintln!("error: {error}"))
        .unwrap_or(false)
    {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn read(file: &Path) -> Result<Vec<Case>> {
    let text = fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    Ok(case::read(&text)?)
}

fn verdicts(cases: &[Case]) -> Result<bool> {
    let errors = Scratch::new(cases, Ambiguity::Allowed)?.errors(Errors::new())?;
    let (mut same, mut excused) = (0, 0);
    for (index, case) in cases.iter().enumerate() {
        let expected = case.error.as_ref().map(|text| {
            text.replace("can can", "can")
                .replace("an olist", "an oilist")
        });
        let is_excuse = |(start, part, _): &&(&str, &str, &str)| {
            expected
                .as_ref()
                .is_some_and(|text| text.starts_with(start))
                && case.format.contains(part)
        };
        match (
            &expected,
            errors.get(&index),
            DIFFERENCES.iter().find(is_excuse),
        ) {
            (None, None, _) => same += 1,
            (Some(expected), Some(found), _) if found.starts_with(expected) => same += 1,
            (_, _, Some((_, _, reason))) => {
                excused += 1;
                println!("differs by design: {}: {reason}", case.id);
            }
            (_, found, None) => mismatch(case, expected.as_deref(), found),
        }
    }
    println!(
        "{same} of {} cases get mlir-tblgen's verdict and message; {excused} differ by design",
        cases.len()
    );
    Ok(same + excused == cases.len())
}

fn mismatch(case: &Case, expected: Option<&str>, found: Option<&String>) {
    let (expected, found) = (
        expected.unwrap_or("no error"),
        found.map_or("no error", String::as_str),
    );
    println!(
        "FAILED {}: {}\n  expected: {expected}\n  found: {found}",
        case.id, case.format
    );
}

fn round_trips(cases: &[Case]) -> Result<bool> {
    const REFUSAL: &str = "format ambiguity";
    let scratch = Scratch::new(cases, Ambiguity::Refused)?;
    let errors = scratch.errors(Errors::new())?;
    let mut same = 0;
    for (index, case) in cases.iter().enumerate() {
        match (
            case.derive.as_deref() == Some("rejects"),
            errors.get(&index),
        ) {
            (false, None) => same += 1,
            (true, Some(found)) if found.starts_with(REFUSAL) => same += 1,
            (rejects, found) => mismatch(case, rejects.then_some(REFUSAL), found),
        }
    }
    println!("{same} of {} cases get their verdict", cases.len());
    Ok(scratch.read_back(&accepted(cases, &errors), 1)? && same == cases.len())
}

fn random_formats(count: usize, seed: u64) -> Result<bool> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut cases = Vec::new();
    let mut errors = Errors::new();
    for (make, percent) in random::ROUNDS {
        let mut library = random::Library::default();
        for index in accepted(&cases, &errors) {
            library.add(index, &cases[index]);
        }
        for _ in 0..(count * percent).div_ceil(100) {
            let id = format!("c{}", cases.len());
            cases.push(Case {
                id,
                ..make(&mut rng, &library)
            });
        }
        errors = Scratch::new(&cases, Ambiguity::Refused)?.errors(errors)?;
    }
    let count_of = |test: fn(&&String) -> bool| errors.values().filter(test).count();
    let ambiguous = count_of(|error| error.starts_with("format ambiguity"));
    let warned = count_of(|error| error.starts_with("use of deprecated"));
    // The derive's own errors all have a fix. Any other is one in the code that it generated.
    let broken: Vec<_> = errors
        .iter()
        .filter(|(_, error)| !error.contains("= help:"))
        .collect();
    for &(&index, error) in &broken {
        mismatch(&cases[index], None, Some(error));
    }
    println!(
        "of {} definitions, {ambiguous} are refused as ambiguous, {} for other reasons, and {warned} get a warning",
        cases.len(),
        errors.len() - ambiguous - warned
    );
    let scratch = Scratch::new(&cases, Ambiguity::Refused)?;
    Ok(scratch.read_back(&accepted(&cases, &errors), seed)? && broken.is_empty())
}

fn accepted(cases: &[Case], errors: &Errors) -> Vec<usize> {
    (0..cases.len())
        .filter(|index| !errors.contains_key(index))
        .collect()
}
