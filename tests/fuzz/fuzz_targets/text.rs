//! Any bytes parse or give an error, and whatever parses prints and parses again.

#![no_main]

use ods_runtime::{Diagnostic, Ir, ParseOptions, PrintOptions, Result, Source};

/// Low, so that little time goes to text that aliases blow up.
const MAX_OUTPUT: usize = 1 << 20;

fn parse(text: &[u8]) -> Result<Ir> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(
        &ods_dialects::context(),
        Source::new("fuzz.mlir", text),
        &options,
    )
}

/// One form may nest a little deeper than another, and so cross a limit. And MLIR's grammar has no
/// inline form for three kinds of tensor encoding, which it prints inline all the same.
fn is_known_gap(error: &Diagnostic, text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let has_such_encoding = [", array<", ", strided<", ", distinct["]
        .iter()
        .any(|start| text.contains(start));
    error.message().contains("deeper than the limit")
        || (error.message() == "expected '>' in tensor type" && has_such_encoding)
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let ir = match parse(input) {
        Ok(ir) => ir,
        Err(error) => return assert!(error.to_string().contains("error: ")),
    };
    for (generic, debug_info, local_scope) in [
        (false, false, false),
        (true, true, false),
        (false, true, true),
    ] {
        let mut options = PrintOptions::default();
        (options.generic, options.debug_info, options.local_scope) =
            (generic, debug_info, local_scope);
        options.max_bytes = Some(MAX_OUTPUT);
        let mut text = Vec::new();
        if ir.write_to(&mut text, &options).is_err() {
            return;
        }
        if let Err(error) = parse(&text)
            && !is_known_gap(&error, &text)
        {
            panic!("{error}\nin:\n{}", String::from_utf8_lossy(&text));
        }
    }
});
