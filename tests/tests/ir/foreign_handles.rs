//! A debug build knows a handle of another `Ir` or `Context`.
#![cfg(debug_assertions)]

use std::panic::{AssertUnwindSafe, catch_unwind};

use ods_runtime::prelude::*;

use crate::{find, parse};

/// Marks are reused, and other tests make IRs meanwhile, so one attempt may meet the same mark.
fn is_caught(misuse: impl Fn()) -> bool {
    (0..5).any(|_| catch_unwind(AssertUnwindSafe(&misuse)).is_err())
}

#[test]
fn a_value_of_another_ir_is_refused() {
    let text = "%c = arith.constant 1 : i32";
    let constant = |ir: &Ir| ir.op(find(ir, "arith.constant")).results()[0];
    assert!(is_caught(|| _ = parse(text).type_of(constant(&parse(text)))));
    let ir = parse(text);
    assert_eq!(ir.clone().type_of(constant(&ir)), Type::I32);
}

#[test]
fn a_type_of_another_context_is_refused() {
    let made_in = |cx: &Context, text| Type::parse(cx, text).unwrap();
    assert!(is_caught(|| {
        let ours = Context::new();
        made_in(&ours, "i7");
        made_in(&Context::new(), "i9").kind(&ours);
    }));
    let constant = made_in(&Context::new(), "i32");
    assert_eq!(constant.display(&Context::new()).to_string(), "i32");
}
