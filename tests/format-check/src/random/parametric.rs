//! Random types and attributes.

use fastrand::Rng;
use format_check::case::{Case, Kind, Slot};
use format_check::instances::pick;

use super::{chance, decorated, group};

pub(super) fn case(rng: &mut Rng) -> Case {
    let parameters: Vec<Slot> = ["a", "p", "q"][..rng.usize(1..4)]
        .iter()
        .map(|name| parameter(rng, name))
        .collect();
    let mut elements = Vec::new();
    let mut rest = &parameters[..];
    while !rest.is_empty() {
        let (text, taken) = match rng.u32(..8) {
            0 if rest.len() == parameters.len() => (
                pick(rng, &["params", "struct(params)"]).to_owned(),
                rest.len(),
            ),
            1 => {
                let taken = rng.usize(1..=rest.len());
                let names: Vec<String> = rest[..taken]
                    .iter()
                    .map(|slot| format!("${}", slot.name))
                    .collect();
                (format!("struct({})", names.join(", ")), taken)
            }
            _ => (format!("${}", rest[0].name), 1),
        };
        let is_optional = rest[..taken].iter().all(|slot| slot.optional);
        elements.push(if is_optional && chance(rng, 60) {
            group(rng, &text, text.starts_with('$'), "")
        } else {
            decorated(rng, &text)
        });
        rest = &rest[taken..];
    }
    let body = elements.join(" ");
    let format = if chance(rng, 80) {
        format!("`<` {body} `>`")
    } else {
        body
    };
    Case {
        kind: pick(rng, &[Kind::Type, Kind::Attr]),
        parameters,
        format,
        ..Case::default()
    }
}

fn parameter(rng: &mut Rng, name: &str) -> Slot {
    let constraint = pick(
        rng,
        &["int", "int", "string", "Type", "Attribute", "array<int>"],
    );
    let optional = rng.bool();
    let default = match constraint {
        "int" => Some("1"),
        "string" => Some("red"),
        _ => None,
    };
    let default = default
        .filter(|_| optional && rng.bool())
        .map(str::to_owned);
    Slot {
        name: name.to_owned(),
        constraint: constraint.to_owned(),
        optional,
        default,
    }
}
