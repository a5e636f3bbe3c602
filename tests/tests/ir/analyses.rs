//! Facts that an IR keeps until it is edited.

use std::sync::OnceLock;

use ods_runtime::prelude::*;

#[derive(Default)]
struct OpCount(OnceLock<usize>);

#[derive(Default)]
struct Depth(OnceLock<usize>);

#[test]
fn an_ir_keeps_one_analysis_of_each_type_until_it_is_edited() {
    let mut ir = Ir::new(&Context::new());
    ir.analysis::<OpCount>().0.set(1).unwrap();
    ir.analysis::<Depth>().0.set(2).unwrap();
    assert_eq!(ir.analysis::<OpCount>().0.get(), Some(&1));
    assert_eq!(ir.analysis::<Depth>().0.get(), Some(&2));
    assert_eq!(ir.clone().analysis::<Depth>().0.get(), None);

    ir.set_attribute(ir.root(), "own.note", Attribute::UNIT);
    assert_eq!(ir.analysis::<Depth>().0.get(), None);
}
