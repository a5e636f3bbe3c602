//! IR that is large enough to be shared among threads gives what small IR does.

use std::fmt::Write;

use ods_runtime::{Ir, Result};

use crate::try_parse_in;

const FUNCTIONS: usize = 12_000;

fn parse(text: &str) -> Result<Ir> {
    try_parse_in(&ods_dialects::context(), text)
}

/// A module in its printed form, with `body(index)` in each function.
fn functions(body: impl Fn(usize) -> String) -> String {
    let mut text = String::from("module {\n");
    for index in 0..FUNCTIONS {
        writeln!(
            text,
            "  func.func @f{index}(%arg0: i32) {{\n    {}\n    return\n  }}",
            body(index)
        )
        .unwrap();
    }
    text + "}\n"
}

#[test]
fn many_functions_print_in_order_with_their_aliases() {
    let text = "#map = affine_map<(d0) -> (d0 + 1)>\n".to_owned()
        + &functions(|index| format!("\"x.op\"() {{m = #map, n = {index} : i64}} : () -> ()"));
    assert!(parse(&text).unwrap().to_string() == text);
}

#[test]
fn distinct_attributes_are_numbered_through_the_whole_text() {
    let text = functions(|index| {
        format!(
            "\"x.op\"() {{id = distinct[{}]<>}} : () -> ()",
            index / 1000
        )
    });
    assert!(parse(&text).unwrap().to_string() == text);
}

#[test]
fn one_function_of_many_blocks_keeps_its_labels() {
    let mut text = String::from("module {\n  func.func @f(%arg0: i32) {\n");
    for block in 1..=FUNCTIONS {
        let (first, previous) = (2 * block - 2, block - 1);
        let second = first + 1;
        writeln!(text, "    %{first} = arith.addi %arg0, %arg0 : i32\n    %{second} = arith.muli %{first}, %arg0 : i32").unwrap();
        writeln!(
            text,
            "    cf.br ^bb{block}\n  ^bb{block}:  // pred: ^bb{previous}"
        )
        .unwrap();
    }
    text += "    return\n  }\n}\n";
    assert!(parse(&text).unwrap().to_string() == text);
}

#[test]
fn the_first_twenty_faults_are_reported_in_order() {
    let text = functions(|index| {
        format!(
            "%0 = arith.add{} %arg0, %arg0 : i32",
            if index % 500 == 499 { 'f' } else { 'i' }
        )
    });
    let error = parse(&text).unwrap_err();
    let lines: Vec<_> = error
        .iter()
        .map(|error| error.location().unwrap().1)
        .collect();
    assert_eq!(
        lines,
        (0..20)
            .map(|fault| 4 * (500 * fault + 499) + 3)
            .collect::<Vec<_>>()
    );
}

#[test]
fn a_bad_symbol_use_is_found_whichever_thread_meets_it() {
    for bad in [0, FUNCTIONS / 2, FUNCTIONS - 1] {
        let text = functions(|index| {
            if index == bad {
                "call @missing() : () -> ()"
            } else {
                "%0 = arith.addi %arg0, %arg0 : i32"
            }
            .into()
        });
        let error = parse(&text).unwrap_err();
        assert_eq!(
            error.message(),
            "'func.call' op 'missing' does not reference a valid function"
        );
    }
}

#[test]
fn resources_are_printed_in_order_of_first_use() {
    let text = functions(|index| {
        format!(
            "\"x.op\"() {{r = dense_resource<r{}> : tensor<1xi8>}} : () -> ()",
            11 - index / 1000
        )
    });
    let blobs: Vec<_> = (0..12)
        .rev()
        .map(|number| format!("      r{number}: \"0x01000000{number:02X}\""))
        .collect();
    let text = format!(
        "{text}\n{{-#\n  dialect_resources: {{\n    builtin: {{\n{}\n    }}\n  }}\n#-}}\n",
        blobs.join(",\n")
    );
    assert!(parse(&text).unwrap().to_string() == text);
}
