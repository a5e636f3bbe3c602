//! Printing IR and reading it back.

use crate::{Context, Ir, ParseOptions, PrintOptions, Result, Source};

/// Checks that `text` is valid, and that both its custom and its generic form read back as the same IR.
///
/// Unknown dialects are allowed.
///
/// # Panics
/// If not, with the error or with a diff of the generic forms.
#[track_caller]
pub fn assert_round_trip(cx: &Context, text: &str) {
    let ir = parse(cx, "input", text.into())
        .unwrap_or_else(|error| panic!("the text is not valid:\n{error}"));
    if let Err(fault) = [false, true]
        .into_iter()
        .try_for_each(|with_locations| check(&ir, with_locations))
    {
        panic!("{fault}");
    }
}

/// Says how valid IR fails to read back, if it does.
pub(super) fn check(ir: &Ir, with_locations: bool) -> Result<(), String> {
    let print = |ir: &Ir, generic| {
        let mut text = Vec::new();
        let options = PrintOptions {
            generic,
            debug_info: with_locations,
            ..PrintOptions::default()
        };
        ir.write_to(&mut text, &options)
            .map(|()| text)
            .map_err(|error| error.to_string())
    };
    let original = print(ir, true)?;
    for (form, printed) in [("custom", print(ir, false)?), ("generic", original.clone())] {
        let shown = String::from_utf8_lossy(&printed).into_owned();
        let again = parse(ir.context(), form, printed)
            .map_err(|error| format!("the {form} form does not parse:\n{shown}\n{error}"))?;
        let again = print(&again, true)?;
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
