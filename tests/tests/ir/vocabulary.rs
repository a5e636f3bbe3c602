//! What traits and constraints say of themselves, and names that have no text.

use ods_runtime::constraints::{AnyAttr, IntNonNegative, IntPositive};
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, attr_constraint};

use crate::try_parse_in;

#[derive(Op)]
#[ods(name = "t.block", traits(Pure, SingleBlock, NoTerminator))]
struct OneBlock {
    #[region]
    body: Region,
}

#[derive(Op)]
#[ods(name = "t.graph", traits(GraphRegionNoTerminator))]
struct Graph {
    #[region]
    body: Region,
}

#[derive(Attr)]
#[ods(name = "t.lanes")]
#[assembly_format("`<` $count `>`")]
struct Lanes {
    count: u8,
}

#[derive(Dialect)]
#[ods(name = "t", attrs(Lanes))]
enum T {
    OneBlock(OneBlock),
    Graph(Graph),
}

attr_constraint! {
    AnyLanes: Lanes = "lanes", |_, _| true;
}

#[test]
fn a_compound_trait_needs_all_its_parts() {
    let cx = Context::new().with::<T>();
    let text = r#""t.block"() ({}) : () -> () "t.graph"() ({}) : () -> ()"#;
    let ir = try_parse_in(&cx, text).unwrap();
    let block = ir.op(crate::find(&ir, "t.block"));
    let graph = ir.op(crate::find(&ir, "t.graph"));
    assert!(!block.has_trait::<GraphRegionNoTerminator>());
    assert!(graph.has_trait::<GraphRegionNoTerminator>());
    assert!(block.has_trait::<NoMemoryEffect>());
    assert!(!graph.has_trait::<NoMemoryEffect>());
}

#[test]
fn a_narrowed_constraint_keeps_its_definition() {
    assert!(<Lanes as AttrConstraint>::DEFINITION.is_some());
    assert_eq!(AnyLanes::DEFINITION, <Lanes as AttrConstraint>::DEFINITION);
    assert!(AnyAttr::DEFINITION.is_none());
}

#[test]
fn the_sign_of_an_unsigned_integer_is_its_top_bit() {
    let cx = Context::new();
    let small = Attribute::parse(&cx, "127 : ui8").unwrap();
    let large = Attribute::parse(&cx, "128 : ui8").unwrap();
    assert!(IntPositive::matches(&cx, small));
    assert!(!IntPositive::matches(&cx, large));
    assert!(!IntNonNegative::matches(&cx, large));
}

#[test]
fn an_empty_name_does_not_verify() {
    let mut ir = crate::parse(r#""x.op"() : () -> ()"#);
    let op = crate::find(&ir, "x.op");
    ir.set_attribute(op, "", Attribute::UNIT);
    let error = ir.verify().unwrap_err();
    assert!(error.message().contains("empty"), "{error}");
}
