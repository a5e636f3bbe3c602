//! The Rust blocks of the manual work as a reader pastes them.
//!
//! They run as doctests, but rustdoc adds a `main` and hidden lines that a reader would not have.

use std::fs;
use std::path::Path;

/// The Rust blocks of each page, with the page's name and the words after `rust`.
fn blocks() -> Vec<(String, String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let pages = fs::read_dir(root.join("docs")).unwrap();
    let pages = pages.map(|entry| entry.unwrap().path());
    let mut blocks = Vec::new();
    for path in pages.chain([root.join("README.md")]) {
        let page = path.file_name().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        for block in text
            .split("```")
            .filter_map(|block| block.strip_prefix("rust"))
        {
            let (options, code) = block.split_once('\n').unwrap();
            blocks.push((page.to_owned(), options.to_owned(), code.to_owned()));
        }
    }
    blocks
}

#[test]
fn a_block_needs_nothing_that_rustdoc_would_add() {
    let doctests = include_str!("../../src/lib.rs");
    for (page, options, code) in blocks() {
        if options == ",ignore" {
            continue;
        }
        // The tutorial's blocks are one program, which has a test of its own.
        let is_run = page == "tutorial.md" || doctests.contains(&format!("/{page}\""));
        assert!(is_run, "{page} is not among the doctests");
        for line in code.lines() {
            let needs_rustdoc = ["# ", "let ", "assert"]
                .iter()
                .any(|start| line.starts_with(start));
            assert!(!needs_rustdoc, "{page}: {line}");
        }
    }
}

#[test]
fn a_block_that_is_not_run_is_an_excerpt_of_the_example() {
    let without_spaces = |code: &str| code.replace([' ', '\n', ','], "");
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ods-opt/examples/arrays");
    let files = fs::read_dir(folder).unwrap();
    let example: String = files
        .filter_map(|file| fs::read_to_string(file.unwrap().path()).ok())
        .collect();
    let example = without_spaces(&example);
    for (page, _, code) in blocks()
        .into_iter()
        .filter(|(_, options, _)| options == ",ignore")
    {
        for line in code.lines() {
            assert!(example.contains(&without_spaces(line)), "{page}: {line}");
        }
    }
}
