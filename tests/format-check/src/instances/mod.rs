//! Makes instances of compiled cases, prints them and reads them back.

mod ops;
mod values;

use std::process::ExitCode;

use fastrand::Rng;
use ods_runtime::prelude::*;
use ods_runtime::{ParseOptions, PrintOptions};
pub use values::Sampler;

use crate::case::Case;

const ATTEMPTS: usize = 60;

pub struct Run {
    cx: Context,
    rng: Rng,
    cases: usize,
    instances: usize,
    /// The instances that were printed in generic form.
    generic: usize,
    without_instance: Vec<String>,
    failures: usize,
}

impl Run {
    pub fn new(cx: Context, seed: u64) -> Self {
        Self {
            cx,
            rng: Rng::with_seed(seed),
            cases: 0,
            instances: 0,
            generic: 0,
            without_instance: Vec::new(),
            failures: 0,
        }
    }

    /// Tries the op `name`, which `json` describes.
    pub fn op(&mut self, name: &str, json: &str) {
        self.case(json, |run, case| {
            // The verifier refuses some of the texts, such as those whose types must agree and do not.
            let Ok(ir) = run.parse(&ops::program(case, name, &mut run.rng.clone())) else {
                return Ok(false);
            };
            // A trailing location must not be misread. It is not compared: an implicit terminator has none.
            let debug_info = run.rng.bool();
            let (custom, generic) = (print(&ir, false, debug_info), print(&ir, true, false));
            run.generic += usize::from(custom.contains(&format!("\"{name}\"")));
            match run.parse(&custom).map(|again| print(&again, true, false)) {
                Ok(again) if again == generic => Ok(true),
                Ok(again) => Err(format!(
                    "{generic}is printed as\n{custom}and read back as\n{again}"
                )),
                Err(error) => Err(format!("{custom}{error}")),
            }
        });
    }

    /// Tries a type or attribute. `sample` makes one, as an attribute.
    pub fn value(&mut self, json: &str, sample: fn(&mut Sampler<'_>, &Context) -> Attribute) {
        self.case(json, |run, _| {
            let cx = &run.cx;
            let value = sample(
                &mut Sampler {
                    cx,
                    rng: &mut run.rng,
                },
                cx,
            );
            let text = format!("{:#}", value.display(cx));
            match Attribute::parse(cx, &text) {
                Ok(again) if again == value => Ok(true),
                Ok(again) => Err(format!(
                    "{text} is read back changed, as {:#}",
                    again.display(cx)
                )),
                Err(error) => Err(format!("{text}\n{error}")),
            }
        });
    }

    /// `attempt` says whether it made a valid instance, or how that failed to read back.
    fn case(&mut self, json: &str, attempt: impl Fn(&mut Self, &Case) -> Result<bool, String>) {
        let case: Case = serde_json::from_str(json).expect("the case was written as JSON");
        let before = self.instances;
        self.cases += 1;
        for _ in 0..ATTEMPTS {
            self.rng = self.rng.fork();
            match attempt(self, &case) {
                Ok(is_valid) => self.instances += usize::from(is_valid),
                Err(report) => {
                    self.failures += 1;
                    return println!("FAILED {}: {}\n{json}\n{report}\n", case.id, case.format);
                }
            }
        }
        if self.instances == before {
            self.without_instance.push(case.id);
        }
    }

    fn parse(&self, text: &str) -> Result<Ir, Diagnostic> {
        let mut options = ParseOptions::default();
        options.allow_unregistered = true;
        Ir::parse_with(&self.cx, Source::new("instance", text), &options)
    }

    pub fn finish(self) -> ExitCode {
        let Self {
            cases,
            instances,
            generic,
            failures,
            without_instance,
            ..
        } = self;
        println!(
            "{instances} instances of {cases} formats, {generic} of them printed in generic form; {failures} formats fail to read back"
        );
        if !without_instance.is_empty() {
            println!(
                "no valid instance was found for: {}",
                without_instance.join(", ")
            );
        }
        ExitCode::from(u8::from(failures > 0 || instances == 0))
    }
}

fn print(ir: &Ir, generic: bool, debug_info: bool) -> String {
    let mut options = PrintOptions::default();
    (options.generic, options.debug_info) = (generic, debug_info);
    let mut text = Vec::new();
    ir.write_to(&mut text, &options)
        .expect("a `Vec` takes any text");
    String::from_utf8_lossy(&text).into_owned()
}

/// One of `items`.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}
