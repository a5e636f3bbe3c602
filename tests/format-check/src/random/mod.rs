//! Random definitions with formats. The few keywords and marks recur often, to provoke ambiguity.
//!
//! They are made in rounds, and each round uses the types, attributes and enums of the earlier ones
//! that compiled. Most faults of a round trip are where two definitions meet.

mod enumeration;
mod op;
mod parametric;
mod slot;

use fastrand::Rng;
use format_check::case::{Case, Kind};
use format_check::instances::pick;

const KEYWORDS: [&str; 7] = ["a", "b", "to", "red", "i64", "unit", "loc"];
const MARKS: [&str; 16] = [
    ",", ",", ",", ":", ":", "=", "->", "<", "(", "[", "{", "-", "?", "...", "*", ")",
];
const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("<", ">"), ("{", "}")];

/// What each round makes, and its share of the whole in percent.
pub const ROUNDS: [(Round, usize); 4] = [
    (enumeration::case, 3),
    (parametric::case, 17),
    (parametric::case, 20),
    (op::case, 60),
];

/// Makes one definition, which may use those of the library.
pub type Round = fn(&mut Rng, &Library) -> Case;

/// The definitions that have compiled so far, each as the path of its Rust type.
#[derive(Default)]
pub struct Library {
    types: Vec<String>,
    attributes: Vec<String>,
    /// Each with `Bits` around it if it is a bit enum.
    enums: Vec<String>,
}

impl Library {
    /// Adds the case whose module is `c{index}`.
    pub fn add(&mut self, index: usize, case: &Case) {
        let path = format!("c{index}::Case");
        match case.kind {
            Kind::Op => {}
            Kind::Type => self.types.push(path),
            Kind::Attr => self.attributes.push(path),
            Kind::Enum => self.enums.push(path),
            Kind::BitEnum => self.enums.push(format!("Bits<{path}>")),
        }
    }
}

fn chance(rng: &mut Rng, percent: u32) -> bool {
    rng.u32(..100) < percent
}

fn literal(rng: &mut Rng) -> String {
    let pool: &[&str] = if rng.bool() { &KEYWORDS } else { &MARKS };
    format!("`{}`", pick(rng, pool))
}

/// `element`, perhaps with a literal before it, brackets around it or white space beside it.
fn decorated(rng: &mut Rng, element: &str) -> String {
    let (open, close) = pick(rng, &BRACKETS);
    match rng.u32(..20) {
        0..7 => element.to_owned(),
        7..14 => format!("{} {element}", literal(rng)),
        14..17 => format!("`{open}` {element} `{close}`"),
        17 => format!("{element} {}", literal(rng)),
        _ => format!(
            "{} `{}` {element}",
            literal(rng),
            pick(rng, &["", " ", "\\n"])
        ),
    }
}

/// An optional group around `anchor` and `rest`. `may_guard` says whether the anchor can start it.
fn group(rng: &mut Rng, anchor: &str, may_guard: bool, rest: &str) -> String {
    let anchor = format!("{anchor}^");
    let start = if may_guard && chance(rng, 30) {
        anchor
    } else {
        format!("{} {}", literal(rng), decorated(rng, &anchor))
    };
    match rng.u32(..10) {
        0 => format!("({start} {rest}) : ({})?", literal(rng)),
        1 => format!("({}) : ({start} {rest})?", literal(rng)),
        _ => format!("({start} {rest})?"),
    }
}
