//! The guarantee that what is printed reads back, by the kind of fault that would break it.

mod aliases;
mod body_ends;
mod choices;
mod flags;
mod floats;
mod op_boundaries;
mod parameter_syntax;

use ods_runtime::prelude::*;
use ods_runtime::testing::assert_round_trip;

/// `written` is printed as `expected`, which reads back as the same IR, with locations and without.
#[track_caller]
fn assert_prints<D: DialectDef>(written: &str, expected: &str) {
    assert_eq!(crate::printed::<D>(written), expected);
    assert_round_trip(&Context::new().with::<D>(), written);
}

/// The type or attribute `text` is printed as it is.
#[track_caller]
fn assert_kept<D: DialectDef>(text: &str) {
    assert_respelled::<D>(text, text);
}

/// The type or attribute `written` is printed as `expected`, which means the same.
#[track_caller]
fn assert_respelled<D: DialectDef>(written: &str, expected: &str) {
    let cx = Context::new().with::<D>();
    let parse = |text| Attribute::parse(&cx, text).unwrap_or_else(|error| panic!("{error}"));
    assert_eq!(parse(written).display(&cx).to_string(), expected);
    assert_eq!(parse(expected), parse(written));
}
