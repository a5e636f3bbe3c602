//! Any bytes parse or give an error, and whatever parses prints and parses again.

#![no_main]

use ods_runtime::{Ir, ParseOptions, PrintOptions, Result, Source};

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
        // One form may nest a little deeper than another, and so cross a limit.
        if let Err(error) = parse(&text)
            && !error.message().contains("deeper than the limit")
        {
            panic!("{error}\nin:\n{}", String::from_utf8_lossy(&text));
        }
    }
});
