//! Running the tool on a manifest.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{assert_refused, fixture, run, scratch, tool};

const MALL: &str = include_str!("fixtures/mall.toml");

/// A manifest in a fresh folder, beside the dumps that it names.
fn project(folder: &str, manifest: &str) -> PathBuf {
    let path = scratch(&format!("{folder}/mall.toml"), manifest);
    _ = fs::remove_dir_all(path.with_file_name("mall"));
    for dump in ["till.json", "cart.json"] {
        fs::copy(fixture(dump), path.with_file_name(dump)).unwrap();
    }
    path
}

fn edit(path: &Path, old: &str, new: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(old), "{old}");
    fs::write(path, text.replace(old, new)).unwrap();
}

#[test]
fn the_committed_output_is_up_to_date() {
    run(tool(fixture("mall.toml")).arg("--check")).unwrap();
}

#[test]
fn check_fails_until_the_files_are_written_again() {
    let manifest = project("check", MALL);
    assert_refused(tool(&manifest).arg("--check"), "out of date");
    assert!(!manifest.with_file_name("mall").exists());

    let (_, summary) = run(&mut tool(&manifest)).unwrap();
    assert!(
        summary.starts_with("cart: 3 of 3 ops can be read in custom form\ntill: 3 of 3"),
        "{summary}"
    );
    run(tool(&manifest).arg("--check")).unwrap();

    edit(
        &manifest.with_file_name("till.json"),
        r#""opName": "find""#,
        r#""opName": "lose""#,
    );
    assert_refused(tool(&manifest).arg("--check"), "till.rs");
}

#[test]
fn check_fails_when_a_constraint_changes_under_its_replacement() {
    let manifest = project("replaced", &format!("{MALL}fields.to = \"IndexAttr\"\n"));
    run(&mut tool(&manifest)).unwrap();
    let cart = manifest.with_file_name("mall/cart.rs");
    let source = fs::read_to_string(cart).unwrap();
    let comment = "// From the manifest, in place of: 64-bit signless integer attribute";
    assert!(
        source.contains(&format!("{comment}\n    #[attr(IndexAttr)]")),
        "{source}"
    );

    edit(
        &manifest.with_file_name("cart.json"),
        "64-bit signless integer attribute",
        "a row",
    );
    assert_refused(tool(&manifest).arg("--check"), "cart.rs");
}

#[test]
fn a_change_to_replaced_cpp_is_named_by_the_check_and_by_the_next_import() {
    let replacements = "[replace]\nCart_Shiny = \"A\"\nAtMost = \"B\"\n\"is fair\" = \"C\"";
    let by_name = MALL.replace("[replace]", replacements) + "[op.\"cart.toss\"]\nverify = true\n";
    let by_field = format!("{MALL}[op.\"cart.toss\"]\nfields.thing = \"A\"\n");
    let by_hand = MALL.replace(r#"format = "$given"#, "custom_syntax = true #");
    for (text, dump, old, new, title) in [
        (
            &by_name,
            "cart.json",
            "$_self, 8",
            "$_self, 9",
            "`Cart_Shiny`",
        ),
        (
            &by_name,
            "cart.json",
            "AtMost<2>",
            "AtMost<3>",
            "`AtMost` of `cart.toss`",
        ),
        (
            &by_name,
            "cart.json",
            "$_op, 50",
            "$_op, 60",
            "`is fair` of `cart.toss`",
        ),
        (
            &by_name,
            "cart.json",
            "landed(3)",
            "landed(4)",
            "`verify` of `cart.toss`",
        ),
        (
            &by_field,
            "cart.json",
            "$_self, 8",
            "$_self, 9",
            "`thing` of `cart.toss`",
        ),
        (
            &by_hand,
            "till.json",
            "\"given\"",
            "\"paid\"",
            "the syntax of `till.change`",
        ),
    ] {
        let manifest = project("originals", text);
        let warnings = || {
            run(&mut tool(&manifest))
                .unwrap()
                .1
                .matches("warning: ")
                .count()
        };
        assert_eq!(warnings(), 0);
        edit(&manifest.with_file_name(dump), old, new);
        let warning = format!("warning: {title} has changed");
        assert_refused(tool(&manifest).arg("--check"), &warning);
        assert_eq!([warnings(), warnings()], [1, 0], "{title}");
    }
}

#[test]
fn a_trait_is_replaced_for_its_arguments() {
    let source = fs::read_to_string(fixture("mall/cart.rs")).unwrap();
    assert!(source.contains("Not imported: `AtMost<2>`"), "{source}");

    let text = MALL.replace("[replace]", "[replace]\n\"AtMost<2>\" = \"Limit<2>\"");
    let manifest = project("template", &text);
    run(&mut tool(&manifest)).unwrap();
    let source = fs::read_to_string(manifest.with_file_name("mall/cart.rs")).unwrap();
    assert!(source.contains("traits(Limit<2>, "), "{source}");

    edit(
        &manifest.with_file_name("cart.json"),
        "AtMost<2>",
        "AtMost<3>",
    );
    assert_refused(
        &mut tool(&manifest),
        "nothing that is imported has `AtMost<2>`",
    );
}

#[test]
fn a_format_may_stand_beside_a_custom_syntax_that_is_off() {
    let text = MALL.replace("result_names =", "custom_syntax = false\nresult_names =");
    let (_, summary) = run(&mut tool(project("off", &text))).unwrap();
    assert!(summary.contains("till: 3 of 3"), "{summary}");
}

#[test]
fn only_generated_files_are_replaced_or_removed() {
    let manifest = project("files", MALL);
    run(&mut tool(&manifest)).unwrap();
    let output = manifest.with_file_name("mall");
    fs::copy(output.join("till.rs"), output.join("gone.rs")).unwrap();
    fs::write(output.join("mine.rs"), "// Mine.").unwrap();
    run(&mut tool(&manifest)).unwrap();
    assert!(!output.join("gone.rs").exists() && output.join("mine.rs").exists());

    fs::write(output.join("cart.rs"), "// Mine.").unwrap();
    assert_refused(&mut tool(&manifest), "would be lost");
}

#[test]
fn a_manifest_is_read_however_it_was_saved() {
    let windows = format!("\u{feff}{}", MALL.replace('\n', "\r\n"));
    let manifest = project("windows", &windows);
    run(&mut tool(&manifest)).unwrap();
    let read = |path: PathBuf| fs::read_to_string(path).unwrap();
    assert_eq!(
        read(manifest.with_file_name("mall/till.rs")),
        read(fixture("mall/till.rs"))
    );
}

#[test]
fn an_entry_that_does_nothing_is_an_error_with_its_line() {
    for (old, new, words) in [
        (
            "cart.json",
            "card.json",
            "mall.toml:1: no file matches `card.json`",
        ),
        (
            "Route =",
            "Root =",
            "mall.toml:5: no format has `custom<Root>`",
        ),
        (
            "usualRow",
            "firstRow",
            "mall.toml:9: nothing that is imported has `::cart::firstRow()`",
        ),
        (
            "till.coin",
            "till.note",
            "mall.toml:11: no type matches `till.note`",
        ),
        (
            "cart.roll",
            "cart.{roll, spin}",
            "mall.toml:21: no op matches `cart.spin`",
        ),
        (
            "verify = true",
            "format = \"attr-dict\"",
            "mall.toml:22: `format` does nothing for `cart.roll`",
        ),
        (
            "verify = true",
            "fields.via = \"I8Attr\"",
            "mall.toml:22: `fields.via` does nothing",
        ),
        (
            "verify = true",
            "verfy = true",
            "mall.toml:22: unknown key `verfy`",
        ),
        (
            "verify = true",
            "verify = 1",
            "mall.toml:22: `verify` must be true, false",
        ),
        ("verify = true", "verify = ", "mall.toml:22: "),
        (
            "verify = true",
            "traits = [\"\"]",
            "mall.toml:22: `traits` must be a list of strings that are not empty",
        ),
        (
            "result_names =",
            "syntax =",
            "mall.toml:16: `format` and `syntax` each give the syntax",
        ),
        (
            "\"cart.json\"]",
            "\"card.json\"]\ninclude = [\"gone\"]",
            "mall.toml:2: there is no folder",
        ),
    ] {
        let manifest = project("unused", &MALL.replace(old, new));
        assert_refused(&mut tool(&manifest), words);
        assert!(!manifest.with_file_name("mall").exists());
    }
}

#[test]
fn a_format_that_no_longer_fits_its_definition_is_an_error() {
    for (old, new, words) in [
        (
            r#""given""#,
            r#""paid""#,
            "mall.toml:19: this format does not fit `till.change`",
        ),
        (
            r#""cents""#,
            r#""pence""#,
            "mall.toml:12: this format does not fit `till.coin`",
        ),
    ] {
        let manifest = project("changed", MALL);
        edit(&manifest.with_file_name("till.json"), old, new);
        assert_refused(&mut tool(&manifest), words);
    }
}
