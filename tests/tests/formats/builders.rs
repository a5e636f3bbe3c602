use ods_runtime::constraints::{I1, Index, UnitAttr};
use ods_runtime::prelude::*;

use super::{find, parse, printed};

fn wrapped(cx: &Context, ty: Type) -> Type {
    Type::tuple(cx, &[ty])
}

#[derive(Op, Debug, PartialEq)]
#[ods(name = "b.all", same_types(input, copy), type_of(boxed = wrapped(copy)))]
#[assembly_format(
    "$input (`if` $mask^)? `[` $lists `]` $label $sizes (`by` $step^)? (`fast` $fast^)? `arms` $arms prop-dict attr-dict-with-keyword
     `:` type($input) `->` type($boxed) `,` type($free)"
)]
struct All {
    #[operand]
    input: Value,
    #[operand(I1)]
    mask: Option<Value>,
    #[operand(I1, segments = "lengths")]
    lists: Vec<Vec<Value>>,
    #[attr]
    label: Str,
    #[attr]
    sizes: Vec<i64>,
    #[attr(default = 1)]
    step: i64,
    #[attr(optional, default = "main")]
    entry: Str,
    #[attr(UnitAttr)]
    fast: bool,
    #[prop]
    seed: Option<u8>,
    #[result]
    boxed: Value,
    #[result]
    copy: Value,
    #[result(Index)]
    count: Value,
    #[result]
    free: Value,
    #[region]
    arms: Vec<Region>,
}

#[derive(Dialect)]
#[ods(name = "b")]
enum B {
    All(All),
}

fn start() -> (Ir, Value, Str, At) {
    let ir = parse::<B>("%0 = \"x.flag\"() : () -> i1").unwrap();
    let flag = ir.op(ir.last_op(ir.body()).unwrap()).results()[0];
    let (label, at) = (Str::new(ir.context(), "x"), At::End(ir.body()));
    (ir, flag, label, at)
}

#[test]
fn build_takes_what_is_required_and_derives_the_rest() {
    let (mut ir, flag, label, at) = start();
    let all = All::build(flag, [], label, [4], Type::F32, 0)
        .insert(&mut ir, at)
        .unwrap();
    let types: Vec<Type> = ir
        .types_of(&[all.boxed, all.copy, all.count, all.free])
        .collect();
    assert_eq!(
        types,
        [
            wrapped(ir.context(), Type::I1),
            Type::I1,
            Type::INDEX,
            Type::F32
        ]
    );
    assert_eq!(
        (all.mask, all.step, all.fast, all.seed),
        (None, 1, false, None)
    );
    assert_eq!(all.entry.text(ir.context()), "main");
    assert_eq!(ir.op(all.id()).attribute("entry"), None);
    assert!(matches!(B::cast(&ir, all.id()), Some(B::All(same)) if same == *all));
}

#[test]
fn setters_give_the_optional_fields() {
    let (mut ir, flag, label, at) = start();
    let builder = All::build(flag, [vec![flag, flag], vec![]], label, [], Type::F32, 2);
    builder
        .mask(flag)
        .step(8)
        .fast(true)
        .seed(Some(200))
        .insert(&mut ir, at)
        .unwrap();
    let op = "%boxed, %copy, %count, %free = b.all %0 if %0[(%0, %0), ()] \"x\" [] by 8 fast arms {\n}, {\n} <{seed = [-56 : i8]}> : i1 -> tuple<i1>, f32";
    assert_eq!(
        printed::<B>(&ir.to_string()).split_once('\n').unwrap().1,
        op
    );
    let again = parse::<B>(&ir.to_string()).unwrap();
    assert_eq!(find::<All>(&again).seed, Some(200));
}

#[test]
fn an_op_that_breaks_its_declaration_is_not_inserted() {
    let (mut ir, flag, label, at) = start();
    let first = All::build(flag, [], label, [], Type::F32, 0)
        .insert(&mut ir, at)
        .unwrap();
    let error = All::build(flag, [], label, [], Type::F32, 0)
        .mask(first.free)
        .insert(&mut ir, at)
        .unwrap_err();
    assert_eq!(
        error.message(),
        "'b.all' op operand #1 must be 1-bit signless integer, but got 'f32'"
    );
    assert_eq!(ir.last_op(ir.body()), Some(first.id()));
}
