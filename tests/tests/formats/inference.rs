use ods_runtime::Result;
use ods_runtime::constraints::{I1, TypedAttrInterface};
use ods_runtime::prelude::*;

use super::{assert_unchanged, error, find, parse};

/// Has no operands, and a buildable result.
#[derive(Op)]
#[ods(name = "i.constant", infer_types)]
#[assembly_format("$value attr-dict")]
struct Constant {
    #[attr(TypedAttrInterface)]
    value: Attribute,
    #[result]
    result: Value,
    #[result(I1)]
    valid: Value,
}

impl InferTypes for Constant {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        results.extend(op.value().ty(op.context()).into_iter().chain([Type::I1]));
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "i.unpack", infer_types)]
#[assembly_format("$tuple attr-dict `:` type($tuple)")]
struct Unpack {
    #[operand]
    tuple: Value,
    #[result]
    parts: Vec<Value>,
}

impl InferTypes for Unpack {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let TypeKind::Tuple(parts) = op.type_of(op.tuple()).kind(op.context()) else {
            return Err(Diagnostic::new("only a tuple can be unpacked"));
        };
        results.extend(parts);
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "i.arguments", infer_types, traits(NoTerminator, SingleBlock))]
#[assembly_format("$body attr-dict")]
struct Arguments {
    #[result]
    results: Vec<Value>,
    #[region]
    body: Region,
}

impl InferTypes for Arguments {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let ir = op.ir();
        results.extend(
            ir.blocks(op.body())
                .iter()
                .flat_map(|&block| ir.types_of(ir.arguments(block))),
        );
        Ok(())
    }
}

/// Its hook reads a result, which is a mistake.
#[derive(Op)]
#[ods(name = "i.circular", infer_types)]
#[assembly_format("$which attr-dict")]
struct Circular {
    #[attr]
    which: Str,
    #[result]
    first: Value,
    #[result]
    middle: Vec<Value>,
    #[result]
    last: Value,
}

impl InferTypes for Circular {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let is_first = op.which().bytes(op.context()) == b"first";
        results.push(op.type_of(if is_first { op.first() } else { op.last() }));
        Ok(())
    }
}

#[derive(Dialect)]
#[ods(name = "i")]
enum I {
    Constant(Constant),
    Unpack(Unpack),
    Arguments(Arguments),
    Circular(Circular),
}

const PAIR: &str = "%0 = \"x.pair\"() : () -> tuple<i8, f32>\n";

fn types(ir: &Ir, values: &[Value]) -> Vec<Type> {
    ir.types_of(values).collect()
}

#[test]
fn the_hook_sees_attributes_operands_and_regions() {
    let text = format!(
        "{PAIR}%result, %valid = i.constant 1 : i16\n%1:2 = i.unpack %0 : tuple<i8, f32>\n%2 = i.arguments {{\n^bb0(%arg0: index):\n}}"
    );
    assert_unchanged::<I>(&text);
    let ir = parse::<I>(&text).unwrap();
    let constant = find::<Constant>(&ir);
    assert_eq!(
        types(&ir, &[constant.result, constant.valid]),
        [Type::I16, Type::I1]
    );
    assert_eq!(
        types(&ir, &find::<Unpack>(&ir).parts),
        [Type::I8, Type::F32]
    );
    assert_eq!(types(&ir, &find::<Arguments>(&ir).results), [Type::INDEX]);
}

#[test]
fn the_builder_uses_the_hook() {
    let mut ir = parse::<I>(&format!("{PAIR}%a, %b = i.constant true")).unwrap();
    let (constant, at) = (find::<Constant>(&ir), At::End(ir.body()));
    let pair = ir.op(ir.ops(ir.body()).next().unwrap()).results()[0];
    let unpack = Unpack::build(pair).insert(&mut ir, at).unwrap();
    assert_eq!(types(&ir, &unpack.parts), [Type::I8, Type::F32]);
    let error = Unpack::build(constant.valid)
        .insert(&mut ir, at)
        .err()
        .unwrap();
    assert_eq!(error.message(), "only a tuple can be unpacked");
}

#[test]
fn the_verifier_compares_a_generic_op_with_the_hook() {
    let (line, _, message) = error::<I>(&format!(
        "{PAIR}%1:2 = \"i.unpack\"(%0) : (tuple<i8, f32>) -> (i8, f64)"
    ));
    assert_eq!(line, 2);
    assert_eq!(
        message,
        "'i.unpack' op inferred type(s) 'i8', 'f32' are incompatible with return type(s) of operation 'i8', 'f64'"
    );
}

#[test]
fn a_failing_hook_is_located_at_the_op() {
    let text = "%a, %b = i.constant true\n%1 = i.unpack %a : i1";
    assert_eq!(
        error::<I>(text),
        (2, 6, "only a tuple can be unpacked".into())
    );
}

#[test]
#[should_panic = "cannot read `first` of 'i.circular': the op has no results yet"]
fn a_hook_that_reads_a_result_is_told_why_it_cannot() {
    let _ = parse::<I>(r#"%0:2 = i.circular "first""#);
}

#[test]
#[should_panic = "cannot read `last` of 'i.circular': the op has no results yet"]
fn a_hook_that_reads_a_result_after_a_list_is_told_why_it_cannot() {
    let _ = parse::<I>(r#"%0:2 = i.circular "last""#);
}
