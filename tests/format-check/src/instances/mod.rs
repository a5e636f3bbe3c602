//! Makes instances of compiled cases, prints them and reads them back.

mod ops;
mod values;

use std::process::ExitCode;

use fastrand::Rng;
use ods_runtime::prelude::*;
use ods_runtime::{ParseOptions, PrintOptions};
pub use ops::Makers;
pub use values::{Maker, Sample, Sampler};

use crate::case::Case;
use crate::vocabulary::Aliasing;

const ATTEMPTS: usize = 60;

pub struct Run {
    /// The second gives an alias to most builtin attributes.
    contexts: [Context; 2],
    rng: Rng,
    /// What makes a value of each type and attribute that has read back so far.
    defined: Vec<Maker>,
    cases: usize,
    instances: usize,
    generic_instances: usize,
    without_instance: Vec<String>,
    failures: usize,
}

/// What came of one attempt at an instance that did not fail.
enum Outcome {
    /// The verifier refused it, as it does where types must agree and do not.
    Invalid,
    ReadBack,
    ReadBackInGenericForm,
}

impl Run {
    pub fn new<D: DialectDef>(seed: u64) -> Self {
        Self {
            contexts: [
                Context::new().with::<D>(),
                Context::new().with::<D>().with::<Aliasing>(),
            ],
            rng: Rng::with_seed(seed),
            defined: Vec::new(),
            cases: 0,
            instances: 0,
            generic_instances: 0,
            without_instance: Vec::new(),
            failures: 0,
        }
    }

    /// Tries the op `name`, which `json` describes.
    pub fn op(&mut self, name: &str, json: &str, makers: Makers<'_>) {
        self.case(json, |sampler, case| {
            let text = ops::program(case, name, makers, sampler);
            let Ok(ir) = parse(sampler.cx, &text) else {
                return Ok(Outcome::Invalid);
            };
            let custom = reads_back(&ir, sampler.rng)?;
            Ok(if custom.contains(&format!("\"{name}\"")) {
                Outcome::ReadBackInGenericForm
            } else {
                Outcome::ReadBack
            })
        });
    }

    /// Tries a type or an attribute, on its own and in a file, where it may use aliases.
    pub fn value(&mut self, json: &str, make: Maker) {
        let passed = self.case(json, |sampler, _| {
            let cx = sampler.cx;
            let value = make(sampler);
            let text = format!("{:#}", value.display(cx));
            let again = parse_attribute(cx, &text).map_err(|error| format!("{text}\n{error}"))?;
            if again != value {
                return Err(format!(
                    "{text} is read back changed, as {:#}",
                    again.display(cx)
                ));
            }
            let ir = holder(cx, &text).map_err(|error| error.to_string())?;
            reads_back(&ir, sampler.rng).map(|_| Outcome::ReadBack)
        });
        self.defined.extend(passed.then_some(make));
    }

    /// Returns whether no attempt failed.
    fn case(
        &mut self,
        json: &str,
        attempt: impl Fn(&mut Sampler<'_>, &Case) -> Result<Outcome, String>,
    ) -> bool {
        let case: Case = serde_json::from_str(json).expect("the case was written as JSON");
        let before = self.instances;
        self.cases += 1;
        for number in 0..ATTEMPTS {
            let mut sampler = Sampler {
                cx: &self.contexts[usize::from(number % 3 == 2)],
                rng: &mut self.rng,
                defined: &self.defined,
                depth: 0,
            };
            match attempt(&mut sampler, &case) {
                Ok(Outcome::Invalid) => {}
                Ok(Outcome::ReadBack) => self.instances += 1,
                Ok(Outcome::ReadBackInGenericForm) => {
                    self.instances += 1;
                    self.generic_instances += 1;
                }
                Err(report) => {
                    self.failures += 1;
                    println!("FAILED {}: {}\n{report}\n", case.id, case.format);
                    return false;
                }
            }
        }
        if self.instances == before {
            self.without_instance.push(case.id);
        }
        true
    }

    pub fn finish(self) -> ExitCode {
        let Self {
            cases,
            instances,
            generic_instances,
            failures,
            without_instance,
            ..
        } = self;
        println!(
            "{instances} instances of {cases} formats, {generic_instances} of them printed in generic form; {failures} formats fail to read back"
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

/// Returns the custom form of `ir`, or says how that fails to read back.
fn reads_back(ir: &Ir, rng: &mut Rng) -> Result<String, String> {
    // A trailing location must not be misread. It is not compared: an implicit terminator has none.
    let mut options = PrintOptions::default();
    options.debug_info = rng.bool();
    options.local_scope = rng.u8(..4) == 0;
    let custom = print(ir, &options);
    let again = parse(ir.context(), &custom).map_err(|error| format!("{custom}{error}"))?;

    let mut options = PrintOptions::default();
    options.generic = true;
    let before = print(ir, &options);
    let after = print(&again, &options);
    if before == after {
        Ok(custom)
    } else {
        Err(format!(
            "{before}is printed as\n{custom}and read back as\n{after}"
        ))
    }
}

fn parse(cx: &Context, text: &str) -> Result<Ir, Diagnostic> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(cx, Source::new("instance", text), &options)
}

/// An op that has the attribute `text`, with another op after it.
fn holder(cx: &Context, text: &str) -> Result<Ir, Diagnostic> {
    parse(
        cx,
        &format!("\"x.holder\"() {{value = {text}}} : () -> ()\n\"x.next\"() : () -> ()"),
    )
}

/// Unlike `Attribute::parse`, this takes unknown dialects.
fn parse_attribute(cx: &Context, text: &str) -> Result<Attribute, Diagnostic> {
    let ir = holder(cx, text)?;
    let mut values = ir
        .ops(ir.body())
        .filter_map(|op| ir.op(op).attribute("value"));
    Ok(values.next().expect("the holder has a value"))
}

fn print(ir: &Ir, options: &PrintOptions) -> String {
    let mut text = Vec::new();
    ir.write_to(&mut text, options)
        .expect("a `Vec` takes any text");
    String::from_utf8_lossy(&text).into_owned()
}

/// One of `items`.
pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}
