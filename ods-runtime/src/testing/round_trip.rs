//! Printing IR and reading it back.

use crate::{Context, Ir, ParseOptions, PrintOptions, Result, Source};

/// Checks that `text` is valid, and that both its custom and its generic form read back as the same IR.
///
/// Unknown dialects are allowed. Two things may differ, as they do in MLIR: an optional attribute that
/// holds its default may come back absent, and the custom form need not keep locations, since it has
/// no place for that of an implicit terminator or a loop's counter.
///
/// # Panics
/// If not, with the error or with a diff of the generic forms.
#[track_caller]
pub fn assert_round_trip(cx: &Context, text: &str) {
    let ir = parse(cx, "input", text.into())
        .unwrap_or_else(|error| panic!("the text is not valid:\n{error}"));
    if let Err(fault) = check(&ir, Locations::Omitted).and_then(|()| check(&ir, Locations::Printed))
    {
        panic!("{fault}");
    }
}

/// Whether the text has a location on each op.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Locations {
    Omitted,
    Printed,
}

/// Says how valid IR fails to read back, if it does.
pub(super) fn check(ir: &Ir, locations: Locations) -> Result<(), String> {
    for (form, generic) in [("custom", false), ("generic", true)] {
        let options = PrintOptions {
            generic,
            debug_info: locations == Locations::Printed,
            ..PrintOptions::default()
        };
        let printed = print(ir, &options)?;
        let shown = String::from_utf8_lossy(&printed).into_owned();
        let again = parse(ir.context(), form, printed)
            .map_err(|error| format!("the {form} form does not parse:\n{shown}\n{error}"))?;
        // Only the generic form has a place for every location.
        let compared = PrintOptions {
            generic: true,
            debug_info: options.debug_info && generic,
            ..PrintOptions::default()
        };
        let original = print(&without_defaults(ir.clone()), &compared)?;
        let again = print(&without_defaults(again), &compared)?;
        if again != original {
            let [before, after] = [&original, &again].map(|text| String::from_utf8_lossy(text));
            let diff = similar::TextDiff::from_lines(&*before, &*after)
                .unified_diff()
                .header("printed", "read back")
                .to_string();
            return Err(format!(
                "the {form} form reads back as different IR:\n{shown}\n{diff}"
            ));
        }
    }
    Ok(())
}

fn without_defaults(mut ir: Ir) -> Ir {
    let defaults = ir.walk(ir.root()).map(|op| ir.op(op)).flat_map(|op| {
        let slots = op.info.slots.iter().zip(op.slots());
        slots
            .filter(|&(slot, &value)| {
                slot.spec.optional && value.is_some() && value == slot.default
            })
            .map(move |(slot, _)| (op.id, slot.spec.name))
    });
    for (op, name) in defaults.collect::<Vec<_>>() {
        ir.remove_attribute(op, name);
    }
    ir
}

fn print(ir: &Ir, options: &PrintOptions) -> Result<Vec<u8>, String> {
    let mut text = Vec::new();
    ir.write_to(&mut text, options)
        .map(|()| text)
        .map_err(|error| error.to_string())
}

fn parse(cx: &Context, name: &str, text: Vec<u8>) -> Result<Ir> {
    Ir::parse_with(
        cx,
        Source::new(name, text),
        &ParseOptions {
            allow_unregistered: true,
            ..ParseOptions::default()
        },
    )
}
