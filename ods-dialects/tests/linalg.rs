//! What the fixtures cannot show of `linalg`: its builders, its API, and text that `mlir-opt` mishandles.

use ods_dialects::linalg::IteratorType::{Parallel, Reduction};
use ods_dialects::linalg::{
    self, ElementwiseKind, Structured, TypeFn, indexing_maps, iterator_types,
};
use ods_runtime::prelude::*;
use ods_runtime::{PrintOptions, Result};

const ARGUMENTS: &str =
    "%m: memref<4x4xf32>, %bytes: memref<4x4xi8>, %v: memref<4xf32>, %image: memref<?x?x?xf32>";

fn parse(body: &str) -> Result<Ir> {
    let text = format!("func.func @f({ARGUMENTS}) {{ {body}\n return }}");
    Ir::parse(&ods_dialects::full_context(), Source::new("in.mlir", text))
}

fn generic(ir: &Ir) -> String {
    let mut options = PrintOptions::default();
    options.generic = true;
    let mut text = Vec::new();
    ir.write_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

/// The text of `body`, which must read back as the same IR.
fn round_trip(body: &str) -> String {
    let ir = parse(body).unwrap();
    let text = ir.to_string();
    let again = Ir::parse(ir.context(), Source::new("out.mlir", text.clone())).unwrap();
    assert_eq!(generic(&again), generic(&ir), "{text}");
    text
}

/// An empty function, the place before its `return`, and its [`ARGUMENTS`].
fn empty_function() -> (Ir, At, [Value; 4]) {
    let ir = parse("").unwrap();
    let end = ir.walk(ir.root()).last().unwrap();
    let arguments = ir
        .arguments(ir.op(end).block().unwrap())
        .try_into()
        .unwrap();
    (ir, At::Before(end), arguments)
}

#[test]
fn builders_give_what_the_syntax_gives() -> Result<()> {
    let (mut ir, at, [m, bytes, v, image]) = empty_function();
    linalg::Matmul::build([bytes, bytes], [m], [])
        .cast(TypeFn::CastUnsigned)
        .insert(&mut ir, at)?;
    linalg::Conv1DNwcWcf::build([image, image], [image], [])
        .strides([2])
        .insert(&mut ir, at)?;
    linalg::Elementwise::build([m], [m], ElementwiseKind::Reciprocal, []).insert(&mut ir, at)?;
    linalg::Add::build([v, v], [v], []).insert(&mut ir, at)?;
    linalg::Broadcast::build(v, m, [1], []).insert(&mut ir, at)?;
    ir.verify()?;

    let parsed = parse(
        "linalg.matmul {cast = #linalg.type_fn<cast_unsigned>}
           ins(%bytes, %bytes : memref<4x4xi8>, memref<4x4xi8>) outs(%m : memref<4x4xf32>)
         linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>}
           ins(%image, %image : memref<?x?x?xf32>, memref<?x?x?xf32>) outs(%image : memref<?x?x?xf32>)
         linalg.elementwise kind=#linalg.elementwise_kind<reciprocal> ins(%m : memref<4x4xf32>) outs(%m : memref<4x4xf32>)
         linalg.add ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
         linalg.broadcast ins(%v : memref<4xf32>) outs(%m : memref<4x4xf32>) dimensions = [1]",
    )?;
    assert_eq!(generic(&ir), generic(&parsed));
    Ok(())
}

#[test]
fn a_builder_that_has_no_body_for_its_operands_changes_nothing() {
    let (mut ir, at, [m, bytes, ..]) = empty_function();
    let before = ir.to_string();
    let error = linalg::Exp::build([bytes], [bytes], [])
        .insert(&mut ir, at)
        .unwrap_err();
    assert_eq!(
        error.message(),
        "'linalg.exp' op unsupported non numeric type"
    );
    let error = linalg::Add::build([m], [m], [])
        .insert(&mut ir, at)
        .unwrap_err();
    assert_eq!(error.message(), "'linalg.add' op expects 3 operands, got 2");
    assert_eq!(ir.to_string(), before);
}

#[test]
fn every_structured_op_has_loops_and_maps() {
    let ir = parse(
        "linalg.matvec ins(%m, %v : memref<4x4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
         linalg.reduce { arith.addf } ins(%m : memref<4x4xf32>) outs(%v : memref<4xf32>) dimensions = [0]
         linalg.transpose ins(%image : memref<?x?x?xf32>) outs(%image : memref<?x?x?xf32>) permutation = [1, 2, 0]",
    )
    .unwrap();
    let describe = |op: OpRef<'_>| {
        let maps = Attribute::array(ir.context(), &indexing_maps(op)?);
        let maps = maps
            .display(ir.context())
            .to_string()
            .replace("affine_map", "");
        Some((iterator_types(op)?, maps))
    };
    let ops = || ir.walk(ir.root()).map(|op| ir.op(op));
    assert!(ops().all(|op| describe(op).is_some() == op.has_trait::<Structured>()));
    let expected = [
        (
            vec![Parallel, Reduction],
            "[<(d0, d1) -> (d0, d1)>, <(d0, d1) -> (d1)>, <(d0, d1) -> (d0)>]",
        ),
        (
            vec![Reduction, Parallel],
            "[<(d0, d1) -> (d0, d1)>, <(d0, d1) -> (d1)>]",
        ),
        (
            vec![Parallel; 3],
            "[<(d0, d1, d2) -> (d2, d0, d1)>, <(d0, d1, d2) -> (d0, d1, d2)>]",
        ),
    ];
    let found: Vec<_> = ops().filter_map(describe).collect();
    assert_eq!(
        found,
        expected.map(|(loops, maps)| (loops, maps.to_owned()))
    );
}

fn dot(body: &str) -> String {
    format!(
        r#"%sum = memref.alloc() : memref<f32>
        "linalg.dot"(%v, %v, %sum) <{{operandSegmentSizes = array<i32: 2, 1>}}> ({{
        ^bb0(%a: f32, %b: f32, %c: f32):
          {body}
          %1 = arith.addf %c, %0 : f32
          linalg.yield %1 : f32
        }}) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()"#
    )
}

#[test]
fn only_the_implied_body_is_left_out() {
    assert!(round_trip(&dot("%0 = arith.mulf %a, %b : f32")).contains("linalg.dot ins("));
    for body in [
        "%0 = arith.mulf %b, %a : f32",
        "%0 = arith.mulf %a, %b fastmath<fast> : f32",
    ] {
        assert!(round_trip(&dot(body)).contains(r#""linalg.dot"("#));
    }
}

#[test]
fn a_tiling_keeps_its_spare_operands_and_needs_its_others() {
    let unpack = |tile: i64, operands: &str, types: &str| {
        format!(
            r#"%n = arith.constant 2 : index
            %plain = tensor.empty() : tensor<4xf32>
            %tiled = tensor.empty() : tensor<2x2xf32>
            "linalg.unpack"(%tiled, %plain {operands})
              <{{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: {tile}>}}>
              : (tensor<2x2xf32>, tensor<4xf32> {types}) -> tensor<4xf32>"#
        )
    };
    assert!(round_trip(&unpack(2, ", %n", ", index")).contains(r#""linalg.unpack"("#));
    let error = parse(&unpack(ods_runtime::DYNAMIC, "", "")).unwrap_err();
    assert!(
        error
            .message()
            .ends_with("dynamic tile sizes, has 0, expected 1"),
        "{error}"
    );
}

#[test]
fn a_product_without_maps_stays_without() {
    round_trip(
        r#""linalg.matmul"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
        ^bb0(%a: f32, %b: f32, %c: f32):
          %0 = arith.mulf %a, %b : f32
          %1 = arith.addf %c, %0 : f32
          linalg.yield %1 : f32
        }) : (memref<4x4xf32>, memref<4x4xf32>, memref<4x4xf32>) -> ()"#,
    );
}

#[test]
fn a_payload_with_more_than_attributes_is_written_in_full() {
    let text = round_trip(
        "linalg.map ins(%v : memref<4xf32>) outs(%v : memref<4xf32>) (%a: f32, %b: f32) {
           %0 = arith.negf %a : f32
           linalg.yield %0 {note} : f32
         }",
    );
    assert!(text.contains("linalg.yield %0 {note}"), "{text}");
}

#[test]
fn deep_bodies_and_deep_maps_fit_the_stack() {
    let subscript = format!("{}d0{}", "(".repeat(2000), " + d0) floordiv 3".repeat(2000));
    let outer =
        (0..500).map(|level| format!("linalg.map outs(%v : memref<4xf32>) (%e{level}: f32) {{"));
    let innermost = format!(
        r#"linalg.generic {{indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> ({subscript})>],
                            iterator_types = ["parallel"]}}
           ins(%v, %v : memref<4xf32>, memref<4xf32>) {{ ^bb0(%a: f32, %b: f32): linalg.yield }}"#
    );
    round_trip(&(outer.collect::<String>() + &innermost + &"linalg.yield %e0 : f32 }".repeat(500)));
}

/// `mlir-opt` crashes or hangs on these, or reads memory that is not its own.
#[test]
fn malformed_ops_are_refused() {
    for (body, message) in [
        (&*dot("%0 = arith.negf %0 : f32"), "expected add/mul op in the body"),
        ("linalg.reduce dimensions = [] () { linalg.yield }", "expects at least one input"),
        (
            "%cube = memref.alloc() : memref<4x4x4xf32>
             linalg.broadcast ins(%v : memref<4xf32>) outs(%cube : memref<4x4x4xf32>) dimensions = [0, 0]",
            "to match the result rank of indexing_map",
        ),
        (
            "linalg.elementwise kind=#linalg.elementwise_kind<max_unsigned>
               ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)",
            "unsigned max not on uint",
        ),
    ] {
        let error = parse(body).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
}
