//! The examples of MLIR text in the ops' documentation.

use std::fs;
use std::path::{Path, PathBuf};

use ods_runtime::{Context, Diagnostic, Ir, Source};

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let expand = |path: PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            vec![path]
        }
    };
    paths.flat_map(expand).collect()
}

fn all_sources() -> Vec<(PathBuf, String)> {
    let paths = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let read = |path| (PathBuf::clone(&path), fs::read_to_string(path).unwrap());
    paths.into_iter().map(read).collect()
}

/// Each example in `source`, with the first string after it, which names the op that it is on.
fn examples(source: &str) -> Vec<(String, &str)> {
    let example = |rest| {
        let (comment, item) = str::split_once(rest, "/// ```\n").unwrap();
        let lines = comment
            .lines()
            .filter_map(|line| line.trim_start().strip_prefix("///"));
        let name = item.split('"').nth(1).unwrap();
        (lines.collect::<Vec<_>>().join("\n"), name)
    };
    source.split("/// ```mlir\n").skip(1).map(example).collect()
}

/// The name of the value that `error` points to in `text`.
fn value_at(error: &Diagnostic, text: &str) -> String {
    let (_, line, column) = error.location().unwrap();
    let rest = &text.lines().nth(line as usize - 1).unwrap()[column as usize..];
    let length = rest.find(|c: char| !c.is_alphanumeric() && c != '_');
    format!("%{}", &rest[..length.unwrap_or(rest.len())])
}

/// Parses `example`, inside a function if it uses values that it does not define.
///
/// Each becomes an argument, of the type that the parser says that its use needs.
fn parse(cx: &Context, example: &str) -> Result<Ir, Diagnostic> {
    let mut arguments: Vec<(String, String)> = Vec::new();
    let mut text = example.to_owned();
    loop {
        let error = match Ir::parse(cx, Source::new("example", &*text)) {
            Ok(ir) => return Ok(ir),
            Err(error) => error,
        };
        let quoted: Vec<&str> = error.message().split('\'').collect();
        let untyped = arguments.last_mut().filter(|(_, ty)| ty == "none");
        match (&quoted[..], untyped) {
            (["use of undeclared SSA value name"], _) => {
                arguments.push((value_at(&error, &text), "none".to_owned()));
            }
            (["use of value ", _, _, needed, _, "none", _], Some((_, ty))) => {
                *ty = (*needed).to_owned()
            }
            _ => return Err(error),
        }
        let typed: Vec<_> = arguments
            .iter()
            .map(|(name, ty)| format!("{name}: {ty}"))
            .collect();
        text = format!(
            "func.func @example({}) {{\n{example}\nreturn\n}}",
            typed.join(", ")
        );
    }
}

#[test]
fn each_example_is_valid_and_shows_its_op() {
    let cx = ods_dialects::full_context();
    let mut faults = Vec::new();
    let mut all = Vec::new();
    for (path, source) in all_sources() {
        for (example, name) in examples(&source) {
            // The tables of the llvm dialect leave out its prefix.
            let is_named = |op: &str| op == name || op.strip_prefix("llvm.") == Some(name);
            match parse(&cx, &example) {
                Ok(ir) if ir.walk(ir.root()).any(|op| is_named(&ir.op(op).name())) => {
                    all.push(ir.to_string())
                }
                Ok(_) => faults.push(format!("{}: the example has no {name}", path.display())),
                Err(error) => faults.push(format!("{}: {error}", path.display())),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    // This is what to give to the real `mlir-opt`, with `--split-input-file`.
    let file = Path::new(env!("CARGO_TARGET_TMPDIR")).join("examples.mlir");
    fs::write(file, all.join("\n// -----\n")).unwrap();
}

#[test]
fn each_op_with_hand_written_syntax_has_an_example() {
    for (path, source) in all_sources() {
        let shown = examples(&source).len();
        let code: Vec<_> = source
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"))
            .collect();
        // A dialect has a key of the same name.
        let code = code.join("\n").replace("dialect! {", "#[derive(Dialect)]");
        let needed = if path.ends_with("named/table.rs") {
            code.matches("= \"linalg.").count()
        } else if path.ends_with("named/ops.rs") {
            0
        } else {
            let is_op = |item: &&str| {
                !["Type", "Attr", "Dialect"]
                    .iter()
                    .any(|derive| item.starts_with(derive))
            };
            let ops = code.split("#[derive(").filter(is_op);
            ops.map(|op| op.matches("custom_syntax").count() + op.matches(" syntax = ").count())
                .sum()
        };
        assert!(
            shown >= needed,
            "{} has {shown} of {needed}",
            path.display()
        );
    }
}
