//! A bit enum keeps each of its bits, and takes no comma but its own.

use ods_runtime::prelude::*;

use super::{assert_kept, assert_prints, assert_respelled};

#[derive(Enum, Clone, Copy)]
#[ods(bits, prefer_groups)]
enum Side {
    Nowhere = 0,
    Front = 0b0011,
    Middle = 0b0110,
    Top = 0b1000,
}

#[derive(Enum, Clone, Copy)]
#[ods(bits, separator = ", ")]
enum Style {
    Plain = 0,
    Bold = 1,
    Thin = 2,
}

#[derive(Type)]
#[ods(name = "t.face")]
#[assembly_format("`<` $sides `>`")]
struct Face {
    sides: Bits<Side>,
}

#[derive(Type)]
#[ods(name = "t.font")]
#[assembly_format("`<` $style `,` $size `>`")]
struct Font {
    style: Bits<Style>,
    size: u8,
}

#[derive(Type)]
#[ods(name = "t.fonts")]
#[assembly_format("`<` $styles `>`")]
struct Fonts {
    styles: Vec<Bits<Style>>,
}

#[derive(Op)]
#[ods(name = "t.paint")]
#[assembly_format("$sides attr-dict")]
struct Paint {
    #[attr]
    sides: Bits<Side>,
}

#[derive(Dialect)]
#[ods(name = "t", types(Face, Font, Fonts))]
enum T {
    Paint(Paint),
}

#[test]
fn groups_that_overlap_are_both_named() {
    assert_prints::<T>(
        r#""t.paint"() <{sides = 15 : i32}> : () -> ()"#,
        r#"t.paint "front|top|middle""#,
    );
}

#[test]
fn a_part_of_a_group_is_kept() {
    let generic = r#""t.paint"() <{sides = 9 : i32}> : () -> ()"#;
    assert_prints::<T>(generic, generic);
    assert_kept::<T>(r#"!t.face<"top|0x1">"#);
}

#[test]
fn a_comma_that_no_flag_follows_is_the_formats() {
    assert_kept::<T>("!t.font<bold, thin, 12>");
}

#[test]
fn flags_before_more_flags_are_closed() {
    assert_kept::<T>(r#"!t.fonts<"bold,", thin>"#);
    assert_respelled::<T>(r#"!t.fonts<"bold, thin,">"#, "!t.fonts<bold, thin>");
}
