//! `--verify-roundtrip`

use ods_runtime::{Diagnostic, Ir, ParseOptions, PrintOptions, Result, Source};

/// Checks that both forms of `ir` read back as IR with the same generic text.
///
/// Only the generic form must keep locations: the custom form has no place for that of an op
/// that it leaves out, or of a loop's counter.
pub(crate) fn check(ir: &Ir, parse: &ParseOptions) -> Result<()> {
    for (form, generic) in [("custom", false), ("generic", true)] {
        let (printed, reference) = (text(ir, generic, true)?, text(ir, true, generic)?);
        let source = Source::new(format!("<{form} form>"), printed);
        let again = Ir::parse_with(ir.context(), source, parse).map_err(|error| {
            Diagnostic::new(format_args!("the {form} form does not parse")).followed_by(error)
        })?;
        let again = text(&again, true, generic)?;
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

fn text(ir: &Ir, generic: bool, locations: bool) -> Result<Vec<u8>> {
    let mut options = PrintOptions::default();
    options.generic = generic;
    options.debug_info = locations;
    let mut text = Vec::new();
    ir.write_to(&mut text, &options).map_err(Diagnostic::new)?;
    Ok(text)
}
