use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{assert_refused, fixture, run, scratch, tool};

const SHOP: &str = include_str!("fixtures/shop.json");

#[test]
fn writes_the_expected_source() {
    for name in ["shop", "odd", "lab", "till", "cart"] {
        let (source, _) = run(&mut tool(fixture(&format!("{name}.json")))).unwrap();
        assert_eq!(
            source,
            fs::read_to_string(fixture(&format!("{name}.rs"))).unwrap()
        );
    }
}

#[test]
fn the_summary_counts_each_comment() {
    let (source, summary) = run(&mut tool(fixture("shop.json"))).unwrap();
    assert!(
        summary.starts_with("shop: 5 of 6 ops can be read in custom form\n"),
        "{summary}"
    );
    let (_, comments) = summary.split_once("\"Not imported\"").unwrap();
    let counts = comments
        .lines()
        .filter_map(|line| line.split_whitespace().next()?.parse::<usize>().ok());
    assert_eq!(
        counts.sum::<usize>(),
        source.matches("// Not imported").count()
    );
}

#[test]
fn the_summary_lists_what_to_write_most_useful_first() {
    let (_, summary) = run(&mut tool(fixture("till.json"))).unwrap();
    assert!(
        summary.starts_with("till: 0 of 3 ops can be read"),
        "{summary}"
    );
    let place = |text| summary.find(text).unwrap_or_else(|| panic!("{summary}"));
    assert!(place("3 custom forms of till") < place("impl CustomBody for CoinType"));

    let (_, summary) = run(&mut tool(fixture("cart.json"))).unwrap();
    assert!(
        summary.contains("impl ParseCustom<(i64, i64), ()> for Route"),
        "{summary}"
    );
}

#[test]
fn only_a_format_that_the_derive_refuses_is_waived() {
    let (source, _) = run(&mut tool(fixture("odd.json"))).unwrap();
    let waived: Vec<_> = source
        .lines()
        .filter(|line| line.contains("ambiguous_format"))
        .collect();
    assert_eq!(
        waived,
        [r#"#[ods(name = "odd.twice", allow(ambiguous_format))]"#]
    );
}

#[test]
fn ambiguity_is_checked_on_request() {
    let (source, _) = run(tool(fixture("odd.json")).arg("--check-ambiguity")).unwrap();
    assert!(source.contains("odd.twice") && !source.contains("ambiguous_format"));
}

#[test]
fn a_dump_is_read_however_it_was_saved() {
    let expected = run(&mut tool(fixture("shop.json")));
    let windows = format!("\u{feff}{}", SHOP.replace('\n', "\r\n"));
    assert_eq!(run(&mut tool(scratch("SHOP.JSON", windows))), expected);
    assert_eq!(run(&mut tool(scratch("dump.txt", SHOP))), expected);
}

#[test]
fn what_is_no_dump_is_refused() {
    for (text, words) in [
        (&SHOP.as_bytes()[..900], "EOF while parsing"),
        (b"", "EOF while parsing"),
        (b"[1]", "it has no \"!instanceof\""),
        (b"\xff\xfe{\0}\0", "UTF-16"),
        (
            br#"{"!instanceof": {}}"#,
            "defines no ops, types or attributes",
        ),
    ] {
        assert_refused(&mut tool(scratch("damaged.json", text)), words);
    }
    let quoted = SHOP.replace(r#""hasVerifier": 1"#, r#""hasVerifier": "1""#);
    assert_refused(
        &mut tool(scratch("damaged.json", quoted)),
        "`hasVerifier` of `Shop_CheaperOp` is \"1\", not an integer",
    );
    assert_refused(&mut tool("absent.td"), "cannot read 'absent.td'");
    assert_refused(
        tool(fixture("shop.json")).arg("--dialect=mall"),
        "no dialect named 'mall'",
    );
}

#[test]
fn damaged_records_end_without_a_panic() {
    let dump: Value = serde_json::from_str(SHOP).unwrap();
    let records = || {
        dump.as_object()
            .unwrap()
            .iter()
            .filter(|(name, _)| !name.starts_with('!'))
    };
    let mut fields: Vec<_> = records()
        .flat_map(|(_, record)| record.as_object().unwrap().keys())
        .collect();
    fields.sort();
    fields.dedup();
    for field in fields {
        // A value of another kind, stray marks, and cycles that branch.
        let damages: [fn(&str) -> Value; 4] = [
            |_| json!(-1),
            |_| json!("(`\"<\u{e9}"),
            |name| json!({"def": name}),
            |name| json!([{"def": name}, {"def": name}]),
        ];
        for damage in damages {
            let mut damaged = dump.clone();
            for (name, _) in records() {
                damaged[name][field] = damage(name);
            }
            if let Err(error) = run(&mut tool(scratch("records.json", damaged.to_string()))) {
                assert!(error.starts_with("error: the input "), "{field}: {error}");
            }
        }
    }
}

#[test]
fn a_missing_tblgen_says_how_to_get_it() {
    assert_refused(&mut tool(fixture("shop.td")), "apt install llvm");
    assert_refused(
        tool(fixture("shop.td")).arg("--tblgen=absent"),
        "cannot run 'absent'",
    );
}

#[cfg(unix)]
#[test]
fn the_newest_tblgen_on_path_is_run() {
    // `true` writes nothing and `false` fails, which tells them apart.
    let folder = scratch("bin/llvm-tblgen-notes", "").with_file_name("");
    for (link, program) in [
        ("llvm-tblgen", "true"),
        ("llvm-tblgen-9", "true"),
        ("llvm-tblgen-22", "false"),
    ] {
        _ = fs::remove_file(folder.join(link));
        let places = ["/usr/bin", "/bin"].map(|place| Path::new(place).join(program));
        let program = places.iter().find(|program| program.exists()).unwrap();
        std::os::unix::fs::symlink(program, folder.join(link)).unwrap();
    }
    assert_refused(
        tool(fixture("shop.td")).env("PATH", &folder),
        "llvm-tblgen-22' failed on",
    );
}
