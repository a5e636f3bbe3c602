//! Input at and past each limit, on the 2 MiB stack that a spawned thread has by default.

use std::{io, thread};

use ods_runtime::{AffineExpr, AffineMap, AffineOp, Attribute, Context, PrintOptions, Type};

use crate::{op_with, parse, print};

fn on_small_stack(test: impl FnOnce() + Send + 'static) {
    thread::Builder::new()
        .stack_size(2 << 20)
        .spawn(test)
        .unwrap()
        .join()
        .unwrap();
}

fn nest(opening: &str, core: &str, closing: &str, depth: usize) -> String {
    [
        opening.repeat(depth),
        core.to_owned(),
        closing.repeat(depth),
    ]
    .concat()
}

fn alias_chain(first: &str, next: &str, length: usize) -> String {
    let links = (1..=length).map(|link| {
        format!(
            "#a{link} = {}\n",
            next.replace('@', &format!("#a{}", link - 1))
        )
    });
    format!(
        "#a0 = {first}\n{}{}",
        links.collect::<String>(),
        op_with(&format!("#a{length}"))
    )
}

fn map_of(result: &str) -> String {
    op_with(&format!("affine_map<(a, b)[n] -> ({result})>"))
}

#[track_caller]
fn assert_reads_back(text: String) {
    let ir = parse(text).unwrap();
    for local_scope in [false, true] {
        let printed = |ir| {
            print(ir, |options| {
                options.local_scope = local_scope;
                options.debug_info = true;
            })
        };
        let first = printed(&ir);
        let again = parse(first.clone()).unwrap();
        assert!(printed(&again) == first);
    }
}

#[track_caller]
fn assert_refused(text: String, limit: &str) {
    let error = parse(text).expect_err("the input was accepted");
    assert!(
        error.message().contains(limit) && error.location().is_some(),
        "{error}"
    );
}

#[test]
fn nesting() {
    let shapes: [fn(usize) -> String; 12] = [
        |depth| nest("\"x.y\"() ({", "", "}) : () -> ()", depth),
        |depth| nest("module {", "", "}", depth),
        |depth| op_with(&nest("[", "", "]", depth)),
        |depth| op_with(&nest("{a = ", "1", "}", depth)),
        |depth| op_with(&nest("tuple<", "", ">", depth)),
        |depth| op_with(&nest("(", "", ") -> ()", depth)),
        |depth| op_with(&nest("tensor<i8, ", "1", ">", depth)),
        |depth| op_with(&nest("memref<", "i8", ">", depth)),
        |depth| op_with(&format!("loc({})", nest("\"n\"(", "\"f\":1:1", ")", depth))),
        |depth| {
            op_with(&format!(
                "dense<{}> : tensor<{}2xi8>",
                nest("[", "1, 2", "]", depth),
                "1x".repeat(depth - 1)
            ))
        },
        |depth| alias_chain("1", "[@]", depth),
        |depth| alias_chain("loc(\"f\")", "loc(callsite(@ at \"g\"))", depth),
    ];
    on_small_stack(move || {
        for shape in shapes {
            assert_reads_back(shape(500));
            assert_refused(shape(520), "limit of 512 levels");
        }
    });
}

#[test]
fn affine_depth() {
    on_small_stack(|| {
        let divided = |depth| map_of(&format!("a{}", " floordiv n".repeat(depth)));
        assert_reads_back(divided(4096));
        assert_refused(divided(4097), "limit of 4096 levels");
        assert_reads_back(map_of(&format!(
            "({}a * 2) floordiv 2",
            "a * 2 + b * 2 + ".repeat(2000)
        )));
        assert_refused(map_of(&nest("(", "a", ")", 10_000)), "limit of 4096 levels");
    });
}

#[test]
fn integer_length() {
    let all_ones = |digits| op_with(&format!("0x{} : ui100000", "f".repeat(digits)));
    assert_reads_back(all_ones(16_384));
    assert_refused(all_ones(16_385), "limit of 65536 significant bits");
    assert_refused(
        op_with(&format!(
            "dense<\"0x{}\"> : tensor<i80000>",
            "12".repeat(10_000)
        )),
        "limit of 65536 significant bits",
    );
}

#[test]
fn short_text_cannot_ask_for_much_storage() {
    let digits = ["1"; 40].join(", ");
    assert_refused(
        op_with(&format!("dense<[{digits}]> : tensor<40xi16777208>")),
        "limit of 67108864 bytes",
    );
    assert_refused(
        op_with("dense<1> : tensor<4294967296x4294967296xi8>"),
        "limit of 2^63 - 1",
    );
    assert_reads_back(op_with("dense<1> : tensor<4294967296x1000000000xi8>"));
}

#[test]
fn exponential_text_is_refused_and_clipped() {
    let ir = parse(alias_chain("1", "[@, @]", 100)).unwrap();
    let mut options = PrintOptions::default();
    options.max_bytes = Some(10_000);
    let error = ir.write_to(io::sink(), &options).unwrap_err();
    assert_eq!(error.kind(), io::ErrorKind::FileTooLarge);
    assert!(
        error.to_string().starts_with(
            "in.mlir:102:1: error: the output is larger than the limit of 10000 bytes"
        )
    );

    let cx = Context::new();
    let doubled = (0..100).fold(Type::I1, |ty, _| Type::tuple(&cx, &[ty, ty]));
    assert_eq!(doubled.display(&cx).to_string().len(), 1024 + "...".len());
}

#[test]
fn values_built_past_the_limits_are_harmless() {
    on_small_stack(|| {
        let cx = &Context::new();
        let array = (0..50_000).fold(Attribute::UNIT, |inner, _| Attribute::array(cx, &[inner]));
        let divide =
            |expr, _| AffineExpr::binary(cx, AffineOp::FloorDiv, expr, AffineExpr::symbol(cx, 0));
        let map = Attribute::affine_map(
            cx,
            AffineMap::new(1, 1, &[(0..50_000).fold(AffineExpr::dim(cx, 0), divide)]),
        );
        for attribute in [array, map] {
            assert!(
                attribute
                    .display(cx)
                    .to_string()
                    .contains("<<nested too deeply>>")
            );
        }
    });
}

#[test]
fn text_that_was_read_before_counts_its_levels_again() {
    let array = nest("[", "", "]", 40);
    let ops = [
        format!("module attributes {{x.a = {array}}} {{}}\n"),
        op_with(&format!("{{a = {array}}}")),
        op_with(&nest("tuple<", "", ">", 30)),
    ];
    on_small_stack(move || {
        for op in ops {
            let repeated = |depth| op.clone() + &nest("module {", &op, "}", depth);
            assert_reads_back(repeated(450));
            assert_refused(repeated(490), "limit of 512 levels");
        }
    });
}
