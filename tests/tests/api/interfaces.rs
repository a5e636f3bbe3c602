//! Interfaces on types and attributes: a user's own, and MLIR's.

use ods_runtime::constraints::AnyShaped;
use ods_runtime::interfaces::{
    ElementType, LocationAttribute, MemRefLayout, Shaped, TypedAttribute,
};
use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineMap, AffineOp, Signedness, TypeConstraint};

use crate::{assert_stable, error, first_op, holding, parse, printed, try_parse, with_locations};

trait Bytes {
    fn bytes(&self) -> u32;
}

#[derive(Type)]
#[ods(name = "i.handle", interfaces(Bytes, ElementType))]
#[assembly_format("`<` $size `>`")]
struct Handle {
    size: u32,
}

impl Bytes for Handle {
    fn bytes(&self) -> u32 {
        self.size
    }
}

impl ElementType for Handle {
    fn is_vector_element(&self, cx: &Context) -> bool {
        // An interface may intern types while the type that asks is being made.
        Type::integer(cx, 8 * self.size, Signedness::Unsigned).bit_width(cx) <= Some(64)
    }

    fn is_memref_element(&self, _: &Context) -> bool {
        self.size > 0
    }
}

#[derive(Type)]
#[ods(name = "i.square", interfaces(Shaped))]
#[assembly_format("`<` $side `,` $element `>`")]
struct Square {
    side: i64,
    element: Type,
}

impl Shaped for Square {
    fn shape(&self, _: &Context) -> Option<Vec<i64>> {
        Some(vec![self.side; 2])
    }

    fn element_type(&self, _: &Context) -> Type {
        self.element
    }

    fn with_element_type(&self, cx: &Context, element: Type) -> Type {
        Self { element, ..*self }.intern(cx)
    }
}

#[derive(Attr)]
#[ods(name = "i.ones", interfaces(TypedAttribute, Bytes))]
#[assembly_format("`<` $count `>`")]
struct Ones {
    count: u32,
}

impl TypedAttribute for Ones {
    fn ty(&self, cx: &Context) -> Type {
        Type::integer(cx, self.count, Signedness::Signless)
    }
}

impl Bytes for Ones {
    fn bytes(&self) -> u32 {
        self.count.div_ceil(8)
    }
}

#[derive(Attr)]
#[ods(name = "i.every", interfaces(MemRefLayout))]
#[assembly_format("`<` $step `>`")]
struct Every {
    step: i64,
}

impl MemRefLayout for Every {
    fn affine_map(&self, cx: &Context) -> AffineMap {
        let step = AffineExpr::constant(cx, self.step);
        AffineMap::new(
            1,
            0,
            &[AffineExpr::binary(
                cx,
                AffineOp::Mul,
                AffineExpr::dim(cx, 0),
                step,
            )],
        )
    }
}

#[derive(Attr)]
#[ods(name = "i.line", interfaces(LocationAttribute))]
#[assembly_format("`<` $number `>`")]
struct Line {
    number: u32,
}

impl LocationAttribute for Line {
    fn builtin_location(&self, cx: &Context) -> Attribute {
        Attribute::file_location(cx, Str::new(cx, "script"), self.number, 1)
    }
}

#[derive(Op)]
#[ods(name = "i.constant", same_types(value, result))]
#[assembly_format("attr-dict $value")]
struct Constant {
    #[attr]
    value: Attribute,
    #[result]
    result: Value,
}

#[derive(Dialect)]
#[ods(name = "i", types(Handle, Square), attrs(Ones, Every, Line))]
enum Interfaces {
    Constant(Constant),
}

fn context() -> Context {
    Context::new().with::<Interfaces>()
}

#[test]
fn a_trait_of_the_users_is_found_on_what_lists_it() {
    let cx = context();
    let of_type = |text| {
        Some(
            Type::parse(&cx, text)
                .unwrap()
                .interface::<dyn Bytes>(&cx)?
                .bytes(),
        )
    };
    assert_eq!(
        ["!i.handle<4>", "!i.square<2, i1>", "i32"].map(of_type),
        [Some(4), None, None]
    );
    let ones = Ones { count: 9 }.intern(&cx);
    assert_eq!(ones.interface::<dyn Bytes>(&cx).unwrap().bytes(), 2);
}

#[test]
fn an_attribute_computes_its_type() {
    let cx = context();
    assert_eq!(
        printed(&cx, "%0 = i.constant #i.ones<3>"),
        "%0 = i.constant #i.ones<3> : i3"
    );
    let ir = parse(&cx, "%0 = i.constant #i.ones<8>");
    assert_eq!(ir.type_of(first_op(&ir).results()[0]), Type::I8);
    assert_eq!(
        error(&cx, &holding("#i.ones<3> : i8")),
        "attribute type different than expected: expected 'i8', but got 'i3'"
    );
}

#[test]
fn an_attribute_is_the_layout_of_a_memref() {
    let cx = context();
    assert_stable(&cx, &holding("memref<4xf32, #i.every<2>, 1>"));
    let ty = Type::parse(&cx, "memref<4xf32, #i.every<2>>").unwrap();
    assert_eq!(
        (ty.memory_space(&cx), ty.strides_and_offset(&cx)),
        (None, Some((vec![2], 0)))
    );
    assert_eq!(
        error(&cx, &holding("memref<4x4xf32, #i.every<2>>")),
        "memref layout mismatch between rank and affine map: 2 != 1"
    );
}

#[test]
fn an_attribute_is_a_location() {
    let cx = context();
    let ir = parse(
        &cx,
        r#""x.op"() : () -> () loc(callsite(#i.line<3> at #i.line<4>))"#,
    );
    let text = with_locations(&ir);
    assert!(text.contains(" = #i.line<3>\n"), "{text}");
    assert_eq!(
        first_op(&parse(&cx, &text)).location(),
        first_op(&ir).location()
    );

    let fault = try_parse(&cx, r#""i.constant"() : () -> () loc(#i.line<7>)"#).unwrap_err();
    assert_eq!(fault.location(), Some(("script", 7, 1)));
    assert!(
        error(&cx, r#""x.op"() : () -> () loc(#i.every<1>)"#)
            .starts_with("expected location attribute")
    );
}

#[test]
fn a_type_has_a_shape() {
    let cx = context();
    let ty = Type::parse(&cx, "!i.square<3, f32>").unwrap();
    assert_eq!(
        (ty.shape(&cx), ty.element_count(&cx)),
        (Some(&[3, 3][..]), Some(9))
    );
    assert!(AnyShaped::matches(&cx, ty));
    assert_eq!(
        ty.with_element_type(&cx, Type::I1).display(&cx).to_string(),
        "!i.square<3, i1>"
    );
    assert_stable(&cx, &holding("dense<[[1, 2], [3, 4]]> : !i.square<2, i8>"));
}

#[test]
fn a_type_says_where_it_may_be_an_element() {
    let cx = context();
    let reads = |text| Type::parse(&cx, text).is_ok();
    assert!(reads("vector<2x!i.handle<8>>") && !reads("vector<2x!i.handle<9>>"));
    assert!(reads("memref<2x!i.handle<9>>") && !reads("memref<*x!i.handle<0>>"));
    assert!(reads("vector<2x!i.square<2, i1>>") && reads("memref<2x!i.square<2, i1>>"));

    let mut ir = Ir::new(&cx);
    let mut state = OpState::named(&cx, "x.op");
    state
        .results
        .push(Type::vector(&cx, &[2], Handle { size: 11 }.intern(&cx)));
    ir.insert(state, At::End(ir.body())).unwrap();
    assert!(ir.verify().is_err());
}
