//! Any bytes parse or give an error, and whatever parses prints and parses again, on threads as without.

#![no_main]

use std::cell::RefCell;

use ods_runtime::{Context, Diagnostic, Ir, ParseOptions, PrintOptions, Result, Source, Threading};

/// Low, so that little time goes to text that aliases blow up.
const MAX_OUTPUT: usize = 1 << 20;

/// To register every dialect takes longer than to read an input, but a context keeps all that it has read.
const INPUTS_PER_CONTEXT: usize = 200;

fn context() -> Context {
    thread_local! {
        static SPARE: RefCell<Vec<Context>> = const { RefCell::new(Vec::new()) };
    }
    SPARE.with_borrow_mut(|spare| {
        if spare.is_empty() {
            *spare = vec![ods_dialects::full_context(); INPUTS_PER_CONTEXT];
        }
        spare.pop().unwrap()
    })
}

fn parse(cx: &Context, text: &[u8]) -> Result<Ir> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    options.local_identifiers = true;
    Ir::parse_with(cx, Source::new("fuzz.mlir", text), &options)
}

/// Runs `work` with even the smallest IR shared among threads.
fn on_threads<T>(cx: &Context, work: impl FnOnce() -> T) -> T {
    let mut threading = Threading::default();
    threading.workers = Some(2);
    threading.min_ops = 1;
    cx.set_threading(threading);
    let outcome = work();
    cx.set_threading(Threading::default());
    outcome
}

fn print(ir: &Ir, options: &PrintOptions) -> Option<Vec<u8>> {
    let mut text = Vec::new();
    ir.write_to(&mut text, options).ok().map(|()| text)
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
    let cx = &context();
    let ir = match on_threads(cx, || parse(cx, input)) {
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
        let text = print(&ir, &options);
        if !local_scope {
            assert!(text == on_threads(cx, || print(&ir, &options)));
        }
        let Some(text) = text else { return };
        if let Err(error) = parse(cx, &text)
            && !is_known_gap(&error, &text)
        {
            panic!("{error}\nin:\n{}", String::from_utf8_lossy(&text));
        }
    }
});
