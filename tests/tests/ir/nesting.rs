//! Ops in custom form at and past the nesting limit, on the 2 MiB stack of a spawned thread.

use std::thread;

use ods_runtime::prelude::*;

use crate::{find, parse, try_parse_in};

const LIMIT: usize = 512;

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    let thread = thread::Builder::new().stack_size(2 << 20).spawn(test);
    thread.unwrap().join().unwrap();
}

/// `depth` levels in a function, where `#` stands for the number of the level.
fn nest((open, close): (&str, &str), depth: usize) -> String {
    let opened: String = (0..depth)
        .map(|level| open.replace('#', &level.to_string()))
        .collect();
    let closed = close.repeat(depth);
    format!("func.func @f(%c: i1, %n: index) {{\n{opened}{closed}return\n}}")
}

#[test]
fn custom_syntax_nests_to_the_limit_and_no_further() {
    on_small_stack(|| {
        for level in [
            ("scf.if %c {\n", "}\n"),
            ("scf.for %i# = %n to %n step %n {\n", "}\n"),
            ("scf.forall (%i#) in (4) {\n", "}\n"),
            ("scf.index_switch %n case 0 {\n", "scf.yield } default {}\n"),
            (
                "scf.while : () -> () {\n",
                "scf.condition(%c) } do { scf.yield }\n",
            ),
            ("memref.alloca_scope {\n", "}\n"),
            ("builtin.module {\n", "}\n"),
            (
                "\"x.host\"() ({ func.func @f#() {\n",
                "func.return } }) : () -> ()\n",
            ),
        ] {
            let depth = (LIMIT - 4) / level.0.matches('{').count();
            let printed = parse(&nest(level, depth)).to_string();
            assert!(parse(&printed).to_string() == printed, "{level:?}");
            let error = try_parse_in(&ods_dialects::context(), &nest(level, LIMIT)).unwrap_err();
            assert!(error.message().contains("limit of 512"), "{error}");
        }
    });
}

#[test]
fn edits_may_nest_far_past_the_limit() {
    on_small_stack(|| {
        let mut ir = parse(&nest(("scf.if %c {\n", "}\n"), 400));
        let outermost = find(&ir, "scf.if");
        for _ in 0..5 {
            let innermost = find(&ir, "scf.yield");
            ir.clone_op(outermost, At::Before(innermost)).unwrap();
        }
        assert!(ir.verify().unwrap_err().message().contains("limit of 512"));
        assert!(ir.to_string().contains("{...}"));
        let error = ir.write_to(Vec::new(), &Default::default()).unwrap_err();
        assert!(error.to_string().contains("limit of 512"), "{error}");
        ir.erase(outermost).unwrap();
        assert_eq!(ir.walk(ir.root()).count(), 3);
    });
}
