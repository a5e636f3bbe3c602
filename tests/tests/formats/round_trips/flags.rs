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
    #[ods(rename = "3d")]
    Raised = 4,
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

#[derive(Type)]
#[ods(name = "t.weight")]
#[assembly_format("`<` $style `=` $grams `>`")]
struct Weight {
    style: Bits<Style>,
    grams: u8,
}

#[derive(Type)]
#[ods(name = "t.relief")]
#[assembly_format("`<` struct(params) `>`")]
struct Relief {
    style: Bits<Style>,
    #[param(rename = "3d")]
    depth: u8,
}

#[derive(Op)]
#[ods(name = "t.paint")]
#[assembly_format("$sides attr-dict")]
struct Paint {
    #[attr]
    sides: Bits<Side>,
}

#[derive(Dialect)]
#[ods(name = "t", types(Face, Font, Fonts, Weight, Relief))]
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

#[test]
fn a_last_flag_before_an_equals_sign_is_no_key() {
    assert_kept::<T>("!t.weight<bold = 1>");
    assert_kept::<T>(r#"!t.weight<bold, "3d" = 1>"#);
    assert_kept::<T>(r#"!t.weight<"bold, thin," = 1>"#);
}

#[test]
fn a_key_in_quotes_is_no_flag() {
    assert_kept::<T>(r#"!t.relief<style = "bold,", "3d" = 1>"#);
}
