//! Random enums, whose cases look like keywords, types and each other.

use fastrand::Rng;
use format_check::case::{Case, Kind};
use format_check::instances::pick;

use super::{Library, chance};

const NAMES: [&str; 10] = [
    "a",
    "b",
    "red",
    "none",
    "i64",
    "unit",
    "true",
    "nsw",
    "two words",
    "2d",
];

pub(super) fn case(rng: &mut Rng, _: &Library) -> Case {
    let mut names = NAMES;
    rng.shuffle(&mut names);
    // Groups of flags overlap, and may have a bit that no single flag has.
    let mut values = [0, 1, 2, 3, 4, 6, 12];
    rng.shuffle(&mut values);
    let cases = names.iter().zip(values).take(rng.usize(1..5));
    let cases = cases
        .map(|(name, value)| (name.to_string(), value))
        .collect();

    let kind = pick(rng, &[Kind::Enum, Kind::BitEnum, Kind::BitEnum]);
    let mut keys = vec![format!("width = {}", pick(rng, &[4, 8, 32, 64]))];
    if kind == Kind::BitEnum {
        let separator = pick(rng, &["|", " | ", ",", ", ", ", "]);
        keys.push(format!("bits, separator = {separator:?}"));
        keys.extend(chance(rng, 50).then(|| "prefer_groups".to_owned()));
        keys.extend(chance(rng, 20).then(|| "quoted".to_owned()));
    }
    Case {
        kind,
        keys,
        cases,
        ..Case::default()
    }
}
