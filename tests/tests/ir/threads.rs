//! The result never depends on how threads are used.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Mutex;
use std::thread::{self, ThreadId};

use ods_opt::Options;
use ods_runtime::prelude::*;
use ods_runtime::{Result, Threading};

fn with_workers(cx: Context, workers: usize) -> Context {
    let mut threading = Threading::default();
    threading.workers = Some(workers);
    threading.min_ops = 1;
    cx.set_threading(threading);
    cx
}

/// Standard output and standard error.
fn run(cx: &Context, text: &str, options: &Options) -> [String; 2] {
    let mut output = Vec::new();
    let mut errors = Vec::new();
    let source = Source::new("in.mlir", text);
    ods_opt::run(cx, &source, options, &mut output, &mut errors).unwrap();
    [output, errors].map(|text| String::from_utf8(text).unwrap())
}

#[test]
fn the_fixtures_give_the_same_text_and_errors_on_threads() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ods-dialects/tests");
    let alone = with_workers(ods_dialects::full_context(), 1);
    let shared = with_workers(ods_dialects::full_context(), 3);
    let folders = ["valid", "invalid"].map(|folder| fs::read_dir(fixtures.join(folder)).unwrap());
    for file in folders.into_iter().flatten() {
        let path = file.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        for (generic, debug_info) in [(false, false), (false, true), (true, true)] {
            let mut options = Options::default();
            options.split_marker = Some("// -----".into());
            options.print.generic = generic;
            options.print.debug_info = debug_info;
            let expected = run(&alone, &text, &options);
            assert!(run(&shared, &text, &options) == expected, "{path:?}");
        }
    }
}

static PRINTING_THREADS: Mutex<Vec<ThreadId>> = Mutex::new(Vec::new());

/// Prints how many ops the parser had read before it.
#[derive(Op)]
#[ods(name = "spy.count", custom_syntax)]
struct Count {
    #[attr]
    earlier: i64,
}

impl CustomSyntax for Count {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let ir = parser.ir();
        let earlier = ir.ops(ir.body()).count() as i64;
        state.add_attribute(
            "earlier",
            Attribute::integer(ir.context(), Type::I64, earlier),
        );
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        PRINTING_THREADS
            .lock()
            .unwrap()
            .push(thread::current().id());
        write!(printer, " // {}", op.earlier());
    }
}

#[derive(Dialect)]
#[ods(name = "spy")]
enum Spy {
    Count(Count),
}

#[test]
fn the_setting_decides_where_hooks_run_and_a_parser_sees_all_the_ir_before_it() {
    let text = "spy.count\n".repeat(30);
    let threads_with = |workers| {
        let cx = with_workers(Context::new().with::<Spy>(), workers);
        let [output, _] = run(&cx, &text, &Options::default());
        assert!(output.contains("spy.count // 29\n}"), "{output}");
        HashSet::<ThreadId>::from_iter(PRINTING_THREADS.lock().unwrap().drain(..))
    };
    assert_eq!(threads_with(1), HashSet::from([thread::current().id()]));
    assert_eq!(threads_with(3).len(), 3);
}
