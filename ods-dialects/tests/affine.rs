//! What the fixtures cannot show of `affine`: its API, long chains, and text that `mlir-opt` mishandles.

use std::fmt::Write;

use ods_dialects::affine::{Load, is_valid_dim, is_valid_symbol};
use ods_runtime::prelude::*;
use ods_runtime::{PrintOptions, Result};

/// Reads `body` in a loop over `%i`, in a function that has `%n`, `%m` and `%tag`.
fn parse(body: &str) -> Result<Ir> {
    let text = format!(
        "func.func @f(%n: index, %m: memref<4x4xf32>, %tag: memref<i32>) {{
          affine.for %i = 0 to 4 {{ {body} }}
          return
        }}"
    );
    Ir::parse(&ods_dialects::full_context(), Source::new("in.mlir", text))
}

fn print(ir: &Ir, options: &PrintOptions) -> String {
    let mut text = Vec::new();
    ir.write_to(&mut text, options).unwrap();
    String::from_utf8(text).unwrap()
}

fn generic(ir: &Ir) -> String {
    let mut options = PrintOptions::default();
    options.generic = true;
    print(ir, &options)
}

/// The text of `body`, which must read back as the same IR.
fn round_trip(body: &str) -> String {
    let ir = parse(body).unwrap();
    let text = ir.to_string();
    let again = Ir::parse(ir.context(), Source::new("out.mlir", text.clone())).unwrap();
    assert_eq!(generic(&again), generic(&ir), "{text}");
    text
}

#[test]
fn an_edit_changes_what_a_value_may_be() {
    let mut ir = parse(
        "%sum = arith.addi %n, %n : index
         affine.load %m[%sum, %i] : memref<4x4xf32>",
    )
    .unwrap();
    let load = ir
        .walk(ir.root())
        .find_map(|op| ir.cast::<Load>(op))
        .unwrap();
    let [sum, counter] = load.indices[..] else {
        panic!("the load has two indices");
    };
    let roles = |ir: &Ir, value| {
        let user = ir.op(load.id());
        [is_valid_dim(user, value), is_valid_symbol(user, value)]
    };
    assert_eq!(roles(&ir, sum), [true, true]);
    assert_eq!(roles(&ir, counter), [true, false]);

    ir.set_operand(ir.defining_op(sum).unwrap(), 0, counter);
    assert_eq!(roles(&ir, sum), [false, false]);
    assert!(ir.verify().is_err());
}

/// A search that recursed would overflow the stack, and one that forgot its answers would never end.
#[test]
fn a_long_chain_is_followed_once() {
    let chain = |first: &str| {
        let mut body = format!("%v0 = arith.addi {first}, %n : index\n");
        for link in 0..20_000 {
            writeln!(
                body,
                "%v{} = arith.addi %v{link}, %v{link} : index",
                link + 1
            )
            .unwrap();
        }
        for link in (0..20_000).rev() {
            writeln!(body, "affine.load %m[%v{link}, 0] : memref<4x4xf32>").unwrap();
        }
        body
    };
    assert!(parse(&chain("%n")).is_ok());
    let error = parse(&chain("%i")).unwrap_err();
    assert!(
        error
            .message()
            .ends_with("cannot be used as a dimension id")
    );
}

#[test]
fn deep_loops_and_deep_expressions_fit_the_stack() {
    let deep = format!("%i{}", " floordiv symbol(%n)".repeat(4000));
    let innermost = format!(
        "affine.load %m[{deep}, 0] : memref<4x4xf32>
         affine.parallel (%p, %q) = (%n, {deep}) to (4, 4) {{}}"
    );
    for depth in [28, 500] {
        let loops: String = (0..depth)
            .map(|level| format!("affine.for %i{level} = 0 to %n {{"))
            .collect();
        let text = round_trip(&format!("{loops}{innermost}{}", "}".repeat(depth)));
        assert!(!text.contains('"'));
    }
}

#[test]
fn a_value_that_depends_on_itself_is_refused() {
    for cycle in [
        "%a = arith.addi %a, %n : index",
        "%c0 = arith.constant 0 : index
         %b = memref.cast %b : memref<?xf32> to memref<?xf32>
         %a = memref.dim %b, %c0 : memref<?xf32>",
    ] {
        let error = parse(&format!("{cycle} affine.load %m[%a, 0] : memref<4x4xf32>")).unwrap_err();
        assert!(
            error
                .message()
                .ends_with("cannot be used as a dimension id")
        );
    }
}

#[test]
fn results_of_one_op_are_distinct_subscripts() {
    let text = round_trip(
        "%d:2 = affine.delinearize_index %i into (2, 2) : index, index
         affine.load %m[%d#1, %d#0] : memref<4x4xf32>",
    );
    assert!(text.contains("[%0#1, %0#0]"), "{text}");
}

#[test]
fn a_map_that_its_text_would_change_is_printed_in_generic_form() {
    for (operands, results) in [
        ("%i, %n", "d1, d0"),
        ("%i, %i", "d0, d1"),
        ("%i, %n", "d0, 0"),
    ] {
        let text = round_trip(&format!(
            r#""affine.load"(%m, {operands}) <{{map = affine_map<(d0, d1) -> ({results})>}}>
               : (memref<4x4xf32>, index, index) -> f32"#
        ));
        assert!(text.contains(r#""affine.load"("#), "{text}");
    }
}

#[test]
fn a_counter_keeps_its_location() {
    let mut options = PrintOptions::default();
    options.debug_info = true;
    let ir = parse(r#"affine.for %j loc("here") = 0 to 2 {}"#).unwrap();
    let text = print(&ir, &options);
    assert!(
        text.contains(r#"affine.for %arg4 loc("here") = 0 to 2"#),
        "{text}"
    );
}

#[test]
fn a_transfer_needs_its_maps_and_keeps_its_other_attributes() {
    let wait = |attributes| {
        format!(r#""affine.dma_wait"(%tag, %n) {attributes} : (memref<i32>, index) -> ()"#)
    };
    let error = parse(&wait("")).unwrap_err();
    assert!(
        error
            .message()
            .ends_with("requires an affine map attribute named 'tag_map'")
    );
    assert!(round_trip(&wait("{note, tag_map = affine_map<() -> ()>}")).contains("note"));
}
