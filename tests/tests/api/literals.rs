//! Numbers, dimensions, keywords and other small pieces of a body.

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineMap, DYNAMIC, FloatKind, Integer, Result};

use crate::{assert_stable, error, holding, printed};

/// `name: type`
#[derive(Clone)]
struct Member(Str, Type);

impl Parameter for Member {
    const FIRST: Tokens = Tokens::KEYWORD.or(Tokens::STRING);

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let name = parser.keyword_or_string()?;
        parser.literal(":")?;
        Ok(Self(name, parser.ty()?))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.keyword_or_string(self.0.bytes(printer.context()));
        printer.write(": ");
        printer.ty(self.1);
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        Attribute::typed_string(cx, self.1, self.0)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        Some(Self(attribute.as_str(cx)?, attribute.ty(cx)?))
    }
}

#[derive(Type)]
#[ods(name = "t.struct")]
#[assembly_format("`<` `{` $members `}` `>`")]
struct Struct {
    members: Vec<Member>,
}

#[derive(Attr, Debug, PartialEq)]
#[ods(name = "t.wide")]
#[assembly_format("`<` params `>`")]
struct Wide {
    signed: i128,
    unsigned: u128,
    any: Integer,
}

#[derive(Enum, Clone, Copy)]
#[ods(bits, quoted, prefer_groups)]
enum Flag {
    Zero = 0,
    Private = 1,
    Protected = 2,
    Public = 3,
    Artificial = 4,
}

#[derive(Attr)]
#[ods(name = "t.flags")]
#[assembly_format("`<` ($flags^)? `>`")]
struct Flags {
    flags: Option<Bits<Flag>>,
}

/// `<2x4x?xhalf 1.5 at row * 2>`: a lone `x`, decimal integers, a list, a float and an expression.
#[derive(Attr)]
#[ods(name = "t.grid", custom_syntax)]
struct Grid {
    shape: Vec<i64>,
    layers: i64,
    fill: u128,
    index: Attribute,
}

impl CustomBody for Grid {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        let cx = parser.context();
        parser.literal("<")?;
        let layers = parser.decimal_integer()?;
        parser.times()?;
        let shape = parser.dimension_list()?;
        parser.times()?;
        parser.literal("half")?;
        let fill = parser.float_of_kind(FloatKind::F16)?;
        parser.literal("at")?;
        let row = AffineExpr::dim(cx, 0);
        let index = parser.affine_expr(&[("row", row), ("d0", row)])?;
        let index = Attribute::affine_map(cx, AffineMap::new(1, 0, &[index]));
        parser.literal(">").map(|()| Self {
            shape,
            layers,
            fill,
            index,
        })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        write!(printer, "<{}x", self.layers);
        printer.dimension_list(&self.shape);
        printer.write("xhalf ");
        printer.float_of_kind(FloatKind::F16, self.fill);
        printer.write(" at ");
        printer.affine_expr(
            self.index
                .as_affine_map(printer.context())
                .unwrap()
                .results()[0],
        );
        printer.write(">");
    }
}

/// `<#map, flags<zero>, value = 1>`: a map through its alias or else bare, a mnemonic and a named attribute.
#[derive(Attr)]
#[ods(name = "t.entry", custom_syntax)]
struct Entry {
    map: Attribute,
    flags: Attribute,
    value: Attribute,
}

impl CustomBody for Entry {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let map = if parser.at_literal("(") {
            Attribute::affine_map(parser.context(), parser.affine_map()?)
        } else {
            parser.attribute()?
        };
        parser.literal(",")?;
        let flags = parser.optional_unprefixed_attribute("t", None)?;
        let flags = flags.ok_or_else(|| parser.error("expected a mnemonic"))?;
        for literal in [",", "value", "="] {
            parser.literal(literal)?;
        }
        let value = parser.attribute()?;
        parser.literal(">").map(|()| Self { map, flags, value })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        if !printer.attribute_alias(self.map) {
            printer.affine_map(self.map.as_affine_map(printer.context()).unwrap());
        }
        printer.write(", ");
        printer.unprefixed_attribute("t", self.flags);
        printer.write(", ");
        printer.named_attribute(b"value", self.value);
        printer.write(">");
    }
}

/// `<!alias>`, or else `<plain i32>`.
#[derive(Type)]
#[ods(name = "t.of", custom_syntax)]
struct Of {
    inner: Type,
}

impl CustomBody for Of {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        parser.optional_literal("plain");
        let inner = parser.ty()?;
        parser.literal(">").map(|()| Self { inner })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        if !printer.type_alias(self.inner) {
            printer.write("plain ");
            printer.ty(self.inner);
        }
        printer.write(">");
    }
}

#[derive(Op)]
#[ods(name = "t.op")]
#[assembly_format("$flags `,` $big attr-dict")]
struct Props {
    #[prop]
    flags: Bits<Flag>,
    #[prop]
    big: u128,
}

#[derive(Op)]
#[ods(name = "t.field")]
#[assembly_format("attr-dict ($member^)?")]
struct Field {
    #[prop]
    member: Option<Member>,
}

#[derive(Dialect)]
#[ods(name = "t", types(Struct, Of), attrs(Wide, Flags, Grid, Entry))]
enum Literals {
    Props(Props),
    Field(Field),
}

fn context() -> Context {
    Context::new().with::<Literals>()
}

#[test]
fn a_list_may_start_with_any_keyword() {
    for members in ["", "a: f64", r#"i32: i1, loc: index, "two words": i8"#] {
        assert_stable(&context(), &holding(&format!("!t.struct<{{{members}}}>")));
    }
    assert_stable(&context(), "t.field\nt.field some<a: i1>\nt.field");
}

#[test]
fn integers_wider_than_64_bits_are_parameters() {
    let cx = context();
    let huge = "9".repeat(60);
    assert_stable(
        &cx,
        &holding(&format!("#t.wide<{}, {}, -{huge}>", i128::MIN, u128::MAX)),
    );
    for any in [0, i128::from(i64::MIN), 1 << 63, i128::MAX] {
        let wide = Wide {
            signed: -1,
            unsigned: 1 << 127,
            any: any.into(),
        };
        assert_eq!(wide.intern(&cx).cast(&cx), Some(wide));
    }
    assert_eq!(
        error(&cx, &holding("#t.wide<0, -1, 0>")),
        "integer value too large"
    );
    assert_stable(&cx, &format!("t.op zero, {}", u128::MAX));
}

#[test]
fn a_quoted_enum_quotes_several_flags_and_reads_both_spellings() {
    let cx = context();
    for flags in ["", "zero", "private", "public", r#""public|artificial""#] {
        assert_stable(&cx, &holding(&format!("#t.flags<{flags}>")));
    }
    assert_eq!(
        printed(&cx, "t.op private | artificial, 1"),
        r#"t.op "private|artificial", 1"#
    );
}

#[test]
fn dimensions_floats_and_expressions_are_read_piece_by_piece() {
    let cx = context();
    let text = "#t.grid<0x4x?xhalf 0.1 at row * 2 + 1>";
    let grid: Grid = Attribute::parse(&cx, text).unwrap().cast(&cx).unwrap();
    assert_eq!(
        (grid.layers, grid.shape, grid.fill),
        (0, vec![4, DYNAMIC], 0x2E66)
    );
    assert_eq!(
        printed(&cx, &holding(text)),
        holding("#t.grid<0x4x?xhalf 9.997550e-02 at d0 * 2 + 1>")
    );
    assert_stable(&cx, &holding("#t.grid<-3x8xhalf 0x7E01 at 0>"));
    assert_eq!(
        error(&cx, &holding(&text.replace("row", "column"))),
        "use of undeclared identifier"
    );
}

#[test]
fn a_printer_uses_an_alias_where_there_is_one() {
    let cx = context();
    let text = "#t.entry<(d0) -> (d0), flags<public>, value = 1 : i8>";
    assert_eq!(
        Attribute::parse(&cx, text)
            .unwrap()
            .display(&cx)
            .to_string(),
        text
    );
    assert_eq!(
        printed(&cx, &holding(text)),
        format!(
            "#map = affine_map<(d0) -> (d0)>\n{}",
            holding(&text.replace("(d0) -> (d0)", "#map"))
        )
    );
}

#[test]
fn a_printer_asks_for_the_alias_of_a_type() {
    let long = format!("!tuple = tuple<i1{}>\n", ", i1".repeat(16));
    assert_stable(
        &context(),
        &(long + &holding("[!t.of<!tuple>, !t.of<plain i1>]")),
    );
}
