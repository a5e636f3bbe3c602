//! Times shapes of text and loops of edits that could cost the square, at a size and at ten times it.
//!
//! `cargo bench -p ods-opt --bench growth [-- NAME...]`. It fails if one takes over 15 times as long.

mod edits;
mod texts;

use std::process::ExitCode;
use std::time::Instant;

const MAX_RATIO: f64 = 15.0;
/// A shorter time is mostly noise, and counts as this.
const MIN_SECONDS: f64 = 0.02;

/// A name, the smaller size, and what gives the seconds for a size.
type Shape = (&'static str, usize, fn(usize) -> f64);

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn main() -> ExitCode {
    let arguments = std::env::args().skip(1);
    let names: Vec<_> = arguments
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let is_chosen =
        |(name, ..): &&Shape| names.is_empty() || names.iter().any(|chosen| chosen == name);
    let mut status = ExitCode::SUCCESS;
    for &(name, size, run) in texts::SHAPES.iter().chain(edits::SHAPES).filter(is_chosen) {
        let best = |size| run(size).min(run(size));
        let small = best(size);
        let large = best(10 * size);
        let holds = large <= MAX_RATIO * small.max(MIN_SECONDS);
        let verdict = if holds { "ok  " } else { "FAIL" };
        println!("{verdict} {name:26} {size:7}: {small:6.3} s, then {large:6.3} s");
        if !holds {
            status = ExitCode::FAILURE;
        }
    }
    status
}
