//! Random definitions with formats. The few keywords and marks recur often, to provoke ambiguity.

mod op;
mod parametric;

use fastrand::Rng;
use format_check::case::Case;
use format_check::instances::pick;

const KEYWORDS: [&str; 7] = ["a", "b", "to", "red", "i64", "unit", "loc"];
const MARKS: [&str; 16] = [
    ",", ",", ",", ":", ":", "=", "->", "<", "(", "[", "{", "-", "?", "...", "*", ")",
];
const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("<", ">"), ("{", "}")];

pub fn cases(count: usize, seed: u64) -> Vec<Case> {
    let mut rng = Rng::with_seed(seed);
    let case = |index| {
        let case = if chance(&mut rng, 75) {
            op::case(&mut rng)
        } else {
            parametric::case(&mut rng)
        };
        Case {
            id: format!("random-{seed}-{index}"),
            ..case
        }
    };
    (0..count).map(case).collect()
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
