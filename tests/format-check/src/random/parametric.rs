//! Random types and attributes.

use fastrand::Rng;
use format_check::case::{Case, Kind, Slot};
use format_check::instances::pick;

use super::{Library, chance, decorated, group, slot};

pub(super) fn case(rng: &mut Rng, library: &Library) -> Case {
    let mut names = ["a", "p", "q", "loc"];
    rng.shuffle(&mut names);
    let mut parameters: Vec<Slot> = names[..rng.usize(1..4)]
        .iter()
        .map(|name| slot::parameter(rng, name, library))
        .collect();
    let body = if chance(rng, 15) {
        all_at_once(rng, &mut parameters)
    } else {
        one_by_one(rng, &parameters)
    };
    let format = match rng.u32(..10) {
        0..6 => format!("`<` {body} `>`"),
        6 => format!("`of` {body}"),
        _ => body,
    };
    let kind = pick(rng, &[Kind::Type, Kind::Attr]);
    if kind == Kind::Attr && chance(rng, 15) {
        parameters.push(slot::self_type(rng));
    }
    Case {
        kind,
        keys: chance(rng, 15)
            .then(|| "alias".to_owned())
            .into_iter()
            .collect(),
        prefix: pick(rng, &["", "", "", "", "", "", "2", "_"]).into(),
        parameters,
        format,
        ..Case::default()
    }
}

/// `params`, which alone can write a parameter whose name is no keyword.
fn all_at_once(rng: &mut Rng, parameters: &mut [Slot]) -> String {
    if let Some(field) = parameters[0].field.as_mut().filter(|_| chance(rng, 40)) {
        let name = pick(rng, &["max-size", "2d", "a \"key\""]);
        field.keys.push(format!("rename = {name:?}"));
    }
    let all = pick(rng, &["params", "struct(params)", "struct(params)"]);
    element(rng, all, parameters)
}

fn one_by_one(rng: &mut Rng, mut rest: &[Slot]) -> String {
    let mut elements = Vec::new();
    while !rest.is_empty() {
        let is_struct = chance(rng, 15);
        let count = if is_struct {
            rng.usize(1..=rest.len())
        } else {
            1
        };
        let (taken, later) = rest.split_at(count);
        let variables: Vec<String> = taken.iter().map(|slot| variable(rng, slot)).collect();
        let mut text = variables.join(", ");
        if is_struct {
            text = format!("struct({text})");
        }
        elements.push(element(rng, &text, taken));
        rest = later;
    }
    elements.join(" ")
}

fn variable(rng: &mut Rng, slot: &Slot) -> String {
    if chance(rng, 15) {
        format!("qualified(${})", slot.name)
    } else {
        format!("${}", slot.name)
    }
}

/// `text`, which writes `parameters`, in a group or with some literals beside it.
fn element(rng: &mut Rng, text: &str, parameters: &[Slot]) -> String {
    if !parameters.iter().all(Slot::is_omissible) || chance(rng, 40) {
        decorated(rng, text)
    } else if chance(rng, 20) {
        format!("(`<` {text}^ `>`)?")
    } else {
        group(rng, text, text.starts_with(['$', 'q']), "")
    }
}
