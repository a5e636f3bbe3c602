//! A user's op in `vector.mask`.

use ods_dialects::vector::Maskable;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(
    name = "lanes.reverse",
    same_types(operands, results),
    interfaces(Maskable)
)]
#[assembly_format("$input attr-dict `:` type($input)")]
struct Reverse {
    #[operand]
    input: Value,
    #[result]
    output: Value,
}

impl Maskable for Reverse {
    fn mask_type(&self, ir: &Ir) -> Option<Type> {
        Some(
            ir.type_of(self.input)
                .with_element_type(ir.context(), Type::I1),
        )
    }
}

#[derive(Dialect)]
#[ods(name = "lanes")]
enum Lanes {
    Reverse(Reverse),
}

#[test]
fn an_op_says_which_mask_it_needs() {
    let cx = ods_dialects::full_context().with::<Lanes>();
    let op = |mask| {
        format!(
            "vector.mask %arg0 {{ lanes.reverse %arg1 : vector<4xf32> }} : {mask} -> vector<4xf32>"
        )
    };
    let parse = |mask| {
        let text = format!(
            "func.func @f(%arg0: {mask}, %arg1: vector<4xf32>) {{ {} return }}",
            op(mask)
        );
        Ir::parse(&cx, Source::new("in.mlir", text))
    };
    assert!(
        parse("vector<4xi1>")
            .unwrap()
            .to_string()
            .contains(&op("vector<4xi1>"))
    );
    assert_eq!(
        parse("vector<2xi1>").unwrap_err().message(),
        "'vector.mask' op expects a 'vector<4xi1>' mask for the maskable operation"
    );
}
