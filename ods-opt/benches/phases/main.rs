//! Times parsing, verifying and printing apart, and the whole tool beside `mlir-opt`.
//!
//! `cargo bench -p ods-opt --bench phases`. `SCALE` multiplies the inputs, and `MLIR_OPT` names the peer.

mod inputs;

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs, io};

use ods_runtime::{Ir, ParseOptions, PrintOptions, Source};

const RUNS: usize = 5;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let scale = env::var("SCALE").map_or(Ok(1), |scale| scale.parse())?;
    let peer = env::var("MLIR_OPT").unwrap_or_else(|_| "mlir-opt-22".into());
    println!(
        "{:14}{:>6}{:>10}{:>11}{:>10}  times as fast as {peer}",
        "input", "MB", "parse ms", "verify ms", "print ms"
    );
    let generators = [
        ("functions", inputs::functions as fn(usize) -> String),
        ("unknown", inputs::unknown),
        ("one function", inputs::one_function),
        ("weights", inputs::weights),
        ("located", inputs::located),
        ("debug info", inputs::debug_info),
    ];
    for (name, generate) in generators {
        let source = Source::new(name, generate(scale));
        let runs = (0..RUNS)
            .map(|_| phases(&source))
            .collect::<Result<Vec<_>>>()?;
        let [parse, verify, print] =
            [0, 1, 2].map(|phase| 1000.0 * median(runs.iter().map(|run| run[phase]).collect()));
        let ratio = ratio(&source, &peer).map_or_else(
            |error| format!("no figure: {error}"),
            |ratio| format!("{ratio:.1}"),
        );
        println!(
            "{name:14}{:6.1}{parse:10.0}{verify:11.0}{print:10.0}  {ratio}",
            source.bytes().len() as f64 / 1e6
        );
    }
    Ok(())
}

/// An input that has locations is printed with them.
fn has_locations(source: &Source) -> bool {
    memchr::memmem::find(source.bytes(), b" loc(").is_some()
}

/// The seconds that parsing, verifying and printing take, in a new context.
fn phases(source: &Source) -> Result<[f64; 3]> {
    let context = ods_dialects::full_context();
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    options.verify = false;
    let mut printing = PrintOptions::default();
    printing.debug_info = has_locations(source);
    let (ir, parse) = timed(|| Ir::parse_with(&context, source.clone(), &options))?;
    let ((), verify) = timed(|| ir.verify())?;
    let ((), print) = timed(|| ir.write_to(io::sink(), &printing))?;
    Ok([parse, verify, print])
}

/// The peer's time over ours, as whole processes that run in turn and must print the same.
fn ratio(source: &Source, peer: &str) -> Result<f64> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [input, ours, theirs] =
        ["input", "ours", "theirs"].map(|name| folder.join(name).with_extension("mlir"));
    fs::write(&input, source.bytes())?;
    let locations = format!("--mlir-print-debuginfo={}", has_locations(source));
    let run = |tool: &str, output: &Path| -> Result<f64> {
        let (status, seconds) = timed(|| {
            Command::new(tool)
                .arg("--allow-unregistered-dialect")
                .arg(&locations)
                .arg(&input)
                .arg("-o")
                .arg(output)
                .status()
        })?;
        if status.success() {
            Ok(seconds)
        } else {
            Err(format!("{tool} failed").into())
        }
    };
    let ratios = (0..RUNS)
        .map(|_| Ok(run(peer, &theirs)? / run(env!("CARGO_BIN_EXE_ods-opt"), &ours)?))
        .collect::<Result<_>>()?;
    if fs::read(ours)? == fs::read(theirs)? {
        Ok(median(ratios))
    } else {
        Err("the outputs differ".into())
    }
}

fn timed<T, E: Error + 'static>(
    work: impl FnOnce() -> std::result::Result<T, E>,
) -> Result<(T, f64)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed().as_secs_f64()))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
