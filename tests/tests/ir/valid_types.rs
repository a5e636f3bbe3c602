//! The verifier refuses a built type exactly where the parser would refuse its text.

use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, DYNAMIC, Signedness};

fn holding(cx: &Context, fill: impl FnOnce(&mut Ir, &mut OpState)) -> Ir {
    let mut ir = Ir::new(cx);
    let mut state = OpState::named(cx, "x.op");
    fill(&mut ir, &mut state);
    ir.insert(state, At::End(ir.body())).unwrap();
    ir
}

fn samples(cx: &Context) -> Vec<Type> {
    let name = |text| Str::new(cx, text);
    let elements = [
        Type::I8,
        Type::F32,
        Type::INDEX,
        Type::NONE,
        Type::integer(cx, 1 << 24, Signedness::Signless),
        Type::complex(cx, Type::F32),
        Type::tuple(cx, &[]),
        Type::vector(cx, &[2], Type::I8),
        Type::tensor(cx, &[2], Type::I8),
        Type::memref(cx, &[2], Type::I8, None, None),
        Type::opaque(cx, name("x"), name("t")),
        Type::opaque(cx, name("no name"), name("t")),
    ];
    let mut types = elements.to_vec();
    for element in elements {
        types.push(Type::complex(cx, element));
        types.push(Type::unranked_tensor(cx, element));
        types.push(Type::unranked_memref(cx, element, None));
        for size in [-1, 0, 3, DYNAMIC] {
            types.push(Type::vector(cx, &[size], element));
            types.push(Type::tensor(cx, &[size], element));
            types.push(Type::memref(cx, &[size], element, None, None));
        }
    }
    for attribute in [
        Attribute::UNIT,
        Attribute::strided(cx, 0, &[1]),
        Attribute::strided(cx, 0, &[1, 2]),
        Attribute::affine_map(cx, AffineMap::new(2, 0, &[])),
    ] {
        types.push(Type::memref(cx, &[2], Type::I8, Some(attribute), None));
    }
    for space in [Attribute::UNIT, Attribute::string(cx, "shared")] {
        types.push(Type::memref(cx, &[2], Type::I8, None, Some(space)));
        types.push(Type::unranked_memref(cx, Type::I8, Some(space)));
    }
    types
}

#[test]
fn a_type_verifies_if_and_only_if_it_reads_back() {
    let cx = Context::new();
    for ty in samples(&cx) {
        let text = ty.display(&cx).to_string();
        let reads_back = Type::parse(&cx, &text).is_ok_and(|again| again == ty);
        let ir = holding(&cx, |_, state| state.results.push(ty));
        assert_eq!(ir.verify().is_ok(), reads_back, "{text}");
    }
}

#[test]
fn an_invalid_type_is_found_wherever_the_ir_holds_it() {
    let cx = Context::new();
    let invalid = Type::tensor(&cx, &[-1], Type::I8);
    let message = |ir: Ir| ir.verify().unwrap_err().message().to_owned();

    let result = Type::tuple(&cx, &[Type::I1, invalid]);
    assert_eq!(
        message(holding(&cx, |_, state| state.results.push(result))),
        "'x.op' op has the invalid type 'tuple<i1, tensor<-1xi8>>': invalid tensor dimension size"
    );
    let list = Attribute::array(&cx, &[Attribute::from_type(&cx, invalid)]);
    assert_eq!(
        message(holding(&cx, |_, state| state.add_attribute("a", list))),
        "'x.op' op has an invalid type in {a = [tensor<-1xi8>]}: invalid tensor dimension size"
    );
    let with_argument = holding(&cx, |ir, state| {
        let region = ir.add_region();
        ir.add_block(region, &[invalid]);
        state.regions.push(region);
    });
    assert!(message(with_argument).contains("invalid type 'tensor<-1xi8>'"));
    holding(&cx, |_, state| state.results.push(Type::I1))
        .verify()
        .unwrap();
}
