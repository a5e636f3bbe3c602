//! Constructors agree with the parser, and accessors give back what went in.

use ods_runtime::{
    AffineExpr, AffineMap, AffineOp, Attribute, Context, DYNAMIC, Location, NamedAttribute, Str,
    Type,
};

use crate::text_of;

#[test]
fn shaped_types() {
    let cx = &Context::new();
    let (layout, space) = (
        Attribute::strided(cx, DYNAMIC, &[4, 1]),
        Attribute::integer(cx, Type::I64, 3),
    );
    let memref = Type::memref(cx, &[DYNAMIC, 4], Type::F32, Some(layout), Some(space));
    assert_eq!(
        Type::parse(cx, "memref<?x4xf32, strided<[4, 1], offset: ?>, 3>").unwrap(),
        memref
    );
    assert_eq!(memref.shape(cx), Some(&[DYNAMIC, 4][..]));
    assert_eq!(
        (
            memref.element_count(cx),
            memref.layout(cx),
            memref.memory_space(cx)
        ),
        (None, Some(layout), Some(space))
    );
    let vector = Type::scalable_vector(cx, &[2, 8], &[false, true], Type::F32);
    assert_eq!(
        vector
            .with_element_type(cx, Type::I1)
            .display(cx)
            .to_string(),
        "vector<2x[8]xi1>"
    );
}

#[test]
fn a_default_layout_and_memory_space_are_no_part_of_a_memref() {
    let cx = &Context::new();
    let identity = Attribute::affine_map(cx, AffineMap::identity(cx, 1));
    assert_eq!(
        Type::memref(cx, &[2], Type::I8, Some(identity), Some(Attribute::FALSE)),
        Type::memref(cx, &[2], Type::I8, None, None)
    );
}

#[test]
fn integers_read_signed_or_unsigned() {
    let cx = &Context::new();
    let read = |text| {
        Attribute::parse(cx, text)
            .map(|attribute| (attribute.as_i64(cx), attribute.as_u64(cx)))
            .unwrap()
    };
    assert_eq!(read("255 : i8"), (Some(-1), Some(255)));
    assert_eq!(read("true"), (Some(-1), Some(1)));
    assert_eq!(read("0xFFFFFFFFFFFFFFFF : ui64"), (None, Some(u64::MAX)));
    assert_eq!(read("-1 : i128"), (Some(-1), None));
}

#[test]
fn dense_data() {
    let cx = &Context::new();
    let flags = Attribute::dense_integers(cx, Type::tensor(cx, &[3], Type::I1), &[1, 0, 1]);
    assert_eq!(flags.as_dense(cx).unwrap().bytes(), [0b101]);
    let ty = Type::tensor(cx, &[2], Type::complex(cx, Type::F16));
    let splat = Attribute::dense_floats(cx, ty, &[1.0, 2.0, 1.0, 2.0])
        .as_dense(cx)
        .unwrap();
    assert!(splat.is_splat());
    assert_eq!(
        (splat.float(3), splat.float(4), splat.integer(0)),
        (Some(2.0), None, None)
    );
    assert_eq!(Attribute::dense(cx, ty, [0; 5]), None);
    let pairs = "dense<[(true,false), (false,true)]> : tensor<2xcomplex<i1>>";
    assert_eq!(text_of(cx, Attribute::parse(cx, pairs).unwrap()), pairs);
}

#[test]
fn dense_arrays_lend_slices() {
    let cx = &Context::new();
    let array = Attribute::parse(cx, "array<i32: 7, -7>").unwrap();
    assert_eq!(array, Attribute::i32_array(cx, &[7, -7]));
    assert_eq!(
        (array.as_i32_array(cx), array.as_i64_array(cx)),
        (Some(&[7, -7][..]), None)
    );
    assert_ne!(
        Attribute::f32_array(cx, &[0.0]),
        Attribute::f32_array(cx, &[-0.0])
    );
}

#[test]
fn a_dictionary_sorts_and_keeps_the_last_of_a_name() {
    let cx = &Context::new();
    let entries = [("b", true), ("a", true), ("b", false)].map(|(name, value)| NamedAttribute {
        name: Str::new(cx, name),
        value: Attribute::bool(value),
    });
    assert_eq!(
        text_of(cx, Attribute::dictionary(cx, &entries)),
        "{a = true, b = false}"
    );
}

#[test]
fn affine_maps_know_their_shape() {
    let cx = &Context::new();
    let [a, b] = [0, 1].map(|position| AffineExpr::dim(cx, position));
    let classify = |results: &[AffineExpr]| {
        let map = AffineMap::new(2, 0, results);
        (map.is_identity(cx), map.is_permutation(cx))
    };
    assert_eq!(classify(&[a, b]), (true, true));
    assert_eq!(classify(&[b, a]), (false, true));
    assert_eq!(classify(&[a, a]), (false, false));
    assert_eq!(
        classify(&[a, AffineExpr::binary(cx, AffineOp::Add, a, b)]),
        (false, false)
    );
}

#[test]
fn trailing_text_is_an_error() {
    let error = Type::parse(&Context::new(), "i8 i8").unwrap_err();
    assert_eq!(error.message(), "found trailing characters: 'i8'");
}

#[test]
fn locations_give_back_their_parts_and_have_one_handle() {
    let cx = &Context::new();
    let parse = |text| Attribute::parse(cx, text).unwrap();
    let (first, second) = (parse(r#"loc("a":1:2)"#), parse(r#"loc("b")"#));
    let call = |callee, caller| Location::CallSite { callee, caller };
    let fused = |locations: &[Attribute], metadata| Location::Fused {
        locations: locations.into(),
        metadata: Some(metadata),
    };
    let cases = [
        (call(first, second), r#"loc(callsite("a":1:2 at "b"))"#),
        (call(second, first), r#"loc(callsite("b" at "a":1:2))"#),
        (fused(&[first], second), r#"loc(fused<loc("b")>["a":1:2])"#),
        (
            fused(&[first], Attribute::UNIT),
            r#"loc(fused<unit>[fused<unit>["a":1:2], unknown])"#,
        ),
        (
            fused(&[first, second], Attribute::UNIT),
            r#"loc(fused<unit>[fused<unit>["a":1:2], "b"])"#,
        ),
    ];
    for (parts, text) in cases {
        let built = Attribute::location(cx, parts.clone());
        assert_eq!(built, parse(text), "{text}");
        assert_eq!(built.as_location(cx), Some(&parts), "{text}");
    }
}

#[test]
fn threads_that_make_one_attribute_at_once_get_one_handle() {
    let cx = &Context::new();
    let make = || {
        let of_number = |number: i64| {
            [
                Attribute::integer(cx, Type::I32, number),
                Attribute::integer(cx, Type::INDEX, number),
                Attribute::string(cx, number.to_string()),
                Attribute::from_type(cx, Type::tensor(cx, &[number.abs()], Type::F32)),
            ]
        };
        (-10..3000).flat_map(of_number).collect::<Vec<_>>()
    };
    let (ours, theirs) = std::thread::scope(|scope| {
        let other = scope.spawn(make);
        (make(), other.join().unwrap())
    });
    assert_eq!(ours, theirs);
    for attribute in ours {
        let text = text_of(cx, attribute);
        assert_eq!(Attribute::parse(cx, &text).unwrap(), attribute, "{text}");
    }
}
