//! `--verify-roundtrip`

use ods_runtime::{Diagnostic, Ir, ParseOptions, PrintOptions, Result, Source};

/// Checks that both forms of `ir` read back as IR with the same generic text, locations included.
pub(crate) fn check(ir: &Ir, parse: &ParseOptions) -> Result<()> {
    let reference = text(ir, true)?;
    for (form, printed) in [("custom", text(ir, false)?), ("generic", reference.clone())] {
        let source = Source::new(format!("<{form} form>"), printed);
        let again = Ir::parse_with(ir.context(), source, parse).map_err(|error| {
            Diagnostic::new(format_args!("the {form} form does not parse")).followed_by(error)
        })?;
        let again = text(&again, true)?;
        if again != reference {
            let [before, after] = [&reference, &again].map(|text| String::from_utf8_lossy(text));
            let (before, after) = before
                .lines()
                .zip(after.lines())
                .find(|(before, after)| before != after)
                .unwrap_or_default();
            return Err(Diagnostic::new(format_args!(
                "the {form} form reads back as different IR"
            ))
            .with_note(Diagnostic::new(format_args!("before: {}", before.trim())))
            .with_note(Diagnostic::new(format_args!("after: {}", after.trim()))));
        }
    }
    Ok(())
}

fn text(ir: &Ir, generic: bool) -> Result<Vec<u8>> {
    let mut options = PrintOptions::default();
    options.generic = generic;
    options.debug_info = true;
    let mut text = Vec::new();
    ir.write_to(&mut text, &options).map_err(Diagnostic::new)?;
    Ok(text)
}
