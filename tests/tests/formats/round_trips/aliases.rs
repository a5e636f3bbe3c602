//! An alias stands for its value wherever that may be written, also where it may be absent.

use ods_runtime::constraints::{AffineMapAttr, I64Attr, StrAttr};
use ods_runtime::prelude::*;

use crate::printed;

#[derive(Attr)]
#[ods(name = "t.tile")]
#[assembly_format("`<` $sizes (`as` $label^)? `>`")]
struct Tile {
    #[param(I64Attr)]
    sizes: Vec<Attribute>,
    #[param(StrAttr)]
    label: Option<Attribute>,
}

#[derive(Op)]
#[ods(name = "t.wait")]
#[assembly_format("($cycles^)? ($reason^)? attr-dict")]
struct Wait {
    #[attr]
    cycles: Option<i64>,
    #[attr]
    reason: Option<Str>,
}

#[derive(Op)]
#[ods(name = "t.remap")]
#[assembly_format("$map `` $tile attr-dict")]
struct Remap {
    #[attr(AffineMapAttr)]
    map: Attribute,
    #[attr]
    tile: Tile,
}

#[derive(Dialect)]
#[ods(name = "t", attrs(Tile))]
enum T {
    Remap(Remap),
    Wait(Wait),
}

const ALIASES: &str = "#four = 4\n#idle = \"idle\"\n#typed = \"x\" : i8\n";

fn with_aliases(ops: &str) -> String {
    printed::<T>(&format!("{ALIASES}{ops}"))
}

#[test]
fn an_alias_goes_to_the_optional_part_that_it_fits() {
    assert_eq!(
        with_aliases("t.wait #four\nt.wait #idle\nt.wait #four #idle"),
        "t.wait 4\nt.wait \"idle\"\nt.wait 4 \"idle\""
    );
}

#[test]
fn an_alias_is_not_joined_to_what_follows() {
    super::assert_prints::<T>("t.remap affine_map<() -> ()><1>", "t.remap #map <1>");
}

#[test]
fn an_alias_may_be_any_item_of_a_list() {
    assert_eq!(
        with_aliases("t.wait {a = #t.tile<#four, 2, #four as #typed>}"),
        r#"t.wait {a = #t.tile<4, 2, 4 as "x" : i8>}"#
    );
}
