use ods_runtime::constraints::{AnyInteger, SymbolNameAttr};
use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, Result};

use super::{assert_unchanged, error, printed};

#[derive(Attr)]
#[ods(name = "p.tree")]
#[assembly_format("`<` $children `>`")]
struct Tree {
    children: Vec<Tree>,
}

#[derive(Type)]
#[ods(name = "p.array", verify, alias)]
#[assembly_format("`<` $element `,` struct($shape, $name, custom<Layout>($layout), $scale) `>`")]
struct Array {
    #[param(AnyInteger)]
    element: Type,
    shape: Vec<u32>,
    #[param(SymbolNameAttr)]
    name: Option<Str>,
    #[param(default = Layout::Rows)]
    layout: Layout,
    scale: Option<f64>,
}

impl VerifyParams for Array {
    fn verify(&self, _: &Context) -> Result<()> {
        if self.shape.contains(&0) {
            Err(Diagnostic::new("a dimension is empty"))
        } else {
            Ok(())
        }
    }
}

impl Alias for Array {
    fn alias(&self, cx: &Context) -> Option<String> {
        Some(self.name?.text(cx).into_owned())
    }
}

/// A parameter that is its own directive, which writes it as `*`.
#[derive(Enum, Clone, Copy)]
enum Layout {
    Rows,
    Columns,
}

impl ParseCustom<Option<Layout>> for Layout {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<Layout>> {
        parser.literal("*").map(|()| Some(Layout::Columns))
    }
}

impl PrintCustom<Layout> for Layout {
    fn print(printer: &mut AsmPrinter<'_>, _: Layout) {
        printer.write("*");
    }
}

#[derive(Attr)]
#[ods(name = "p.number")]
#[assembly_format("`<` $value `>`")]
struct Number {
    value: i64,
    #[param(self_type)]
    ty: Type,
}

#[derive(Op)]
#[ods(name = "p.hold")]
#[assembly_format("$number (`in` $tree^)? attr-dict")]
struct Hold {
    #[attr]
    number: Number,
    #[attr]
    tree: Option<Tree>,
}

#[derive(Dialect)]
#[ods(name = "p", types(Array), attrs(Tree, Number))]
enum P {
    Hold(Hold),
}

fn source_of(ty: &str) -> String {
    format!("%0 = \"x.source\"() : () -> {ty}")
}

#[test]
fn a_struct_is_read_in_any_order_and_printed_in_one() {
    assert_eq!(
        printed::<P>(&source_of(
            "!p.array<i8, scale = 0.5, layout = *, shape = 2, 3>"
        )),
        source_of("!p.array<i8, shape = 2, 3, layout = *, scale = 5.000000e-01>")
    );
    assert_unchanged::<P>(&source_of("!p.array<i8, shape = , layout = *>"));
}

#[test]
fn parameters_are_verified() {
    let message = |ty| error::<P>(&source_of(ty)).2;
    assert_eq!(
        message("!p.array<i8, shape = 2, 0>"),
        "a dimension is empty"
    );
    assert_eq!(
        message("!p.array<i8, scale = 1.0>"),
        "struct is missing required parameter: shape"
    );
    let cx = &Context::new();
    let array = Array {
        element: Type::F32,
        shape: vec![],
        name: None,
        layout: Layout::Rows,
        scale: None,
    };
    assert_eq!(
        array.try_intern(cx).unwrap_err().message(),
        "failed to verify 'element': integer"
    );
}

#[test]
fn a_type_may_name_its_alias() {
    let text = super::parse::<P>(&source_of("!p.array<i8, shape = 4, name = @row>"))
        .unwrap()
        .to_string();
    assert!(
        text.starts_with("!row = !p.array<i8, shape = 4, name = @row>\n"),
        "{text}"
    );
    assert!(text.contains("() -> !row"), "{text}");
}

#[test]
fn a_self_type_keeps_the_prefix() {
    assert_unchanged::<P>("p.hold <1>\np.hold #p.number<1> : i8");
}

#[test]
fn an_attribute_may_hold_its_own_kind() {
    assert_unchanged::<P>("p.hold <1> in <<>, <<>>>");
}

#[test]
fn shared_parameters_are_not_unfolded_to_be_read() {
    let levels = (1..64).map(|level| format!("#t{level} = #p.tree<#t{0}, #t{0}>\n", level - 1));
    let text = format!(
        "#t0 = #p.tree<>\n{}p.hold <1> in #t63",
        levels.collect::<String>()
    );
    assert!(super::parse::<P>(&text).is_ok());
}

/// A rank, written as the identity map of that rank.
struct Identity;

impl ParseCustom<u32> for Identity {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<u32> {
        let map = parser.attribute()?.as_affine_map(parser.context());
        Ok(map.ok_or(Diagnostic::new("expected a map"))?.dims())
    }
}

impl PrintCustom<u32> for Identity {
    fn print(printer: &mut AsmPrinter<'_>, rank: u32) {
        let cx = printer.context();
        printer.attribute(Attribute::affine_map(cx, AffineMap::identity(cx, rank)));
    }
}

#[derive(Type)]
#[ods(name = "m.view")]
#[assembly_format("`<` struct(custom<Identity>($order), $layout) `>`")]
struct Ordered {
    order: u32,
    layout: Attribute,
}

/// A dialect that names no alias itself.
#[derive(Dialect)]
#[ods(name = "m", types(Ordered))]
enum M {}

#[test]
fn what_a_directive_prints_in_a_struct_gets_its_alias() {
    let source =
        source_of("!m.view<order = affine_map<(d0) -> (d0)>, layout = affine_map<() -> (0)>>");
    assert_eq!(
        printed::<M>(&source),
        source_of("!m.view<order = #map, layout = #map1>")
    );
}

/// A parameter that reads more than it can load.
struct Even(i64);

impl Parameter for Even {
    const FIRST: Tokens = Tokens::NUMBER;

    fn summary() -> String {
        "even number".into()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        parser.integer().map(Self)
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.integer(self.0);
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        self.0.to_attribute(cx)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        attribute
            .as_i64(cx)
            .filter(|value| value % 2 == 0)
            .map(Self)
    }
}

#[derive(Type)]
#[ods(name = "e.pairs", verify)]
#[assembly_format("`<` $count `>`")]
struct Pairs {
    count: Even,
}

impl VerifyParams for Pairs {
    fn verify(&self, _: &Context) -> Result<()> {
        Ok(())
    }
}

#[derive(Dialect)]
#[ods(name = "e", types(Pairs))]
enum E {}

#[test]
fn a_parameter_that_does_not_load_is_refused_before_the_hook() {
    assert_unchanged::<E>(&source_of("!e.pairs<2>"));
    let (_, _, message) = error::<E>(&source_of("!e.pairs<3>"));
    assert_eq!(message, "failed to verify 'count': even number");
}
