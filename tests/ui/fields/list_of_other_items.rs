use ods_runtime::constraints::TypedArrayAttr;
use ods_runtime::prelude::*;

#[derive(Attr)]
#[ods(name = "t.tag")]
struct Tag;

struct Plain;

#[derive(Op)]
#[ods(name = "t.mark")]
struct Mark {
    #[attr(TypedArrayAttr<Tag>)]
    tags: Vec<Tag>,
    #[attr]
    others: Option<Vec<Plain>>,
    #[operand]
    pair: [Value; 2],
}

fn main() {}
