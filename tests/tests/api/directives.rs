//! What a directive says about itself, and one directive for any number of arguments.

use ods_dialects::directives::DimensionList;
use ods_runtime::prelude::*;
use ods_runtime::{Arguments, Directive, Result};

use crate::{assert_stable, error};

/// `<1 | 2 | 3>`, for sizes that are not negative.
struct Sizes;

impl Directive for Sizes {
    const STARTS_WITH: Tokens = Tokens::literals(&["<"]);

    fn can_print(op: OpRef<'_>) -> bool {
        op.inherent_attributes()
            .all(|size| size.value.as_i64(op.context()) >= Some(0))
    }
}

impl<A: Arguments<i64>> ParseCustom<A> for Sizes {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<A> {
        let sizes = A::try_from_fn(|index| {
            parser.literal(if index == 0 { "<" } else { "|" })?;
            parser.integer()
        })?;
        parser.literal(">").map(|()| sizes)
    }
}

impl<A: Arguments<i64>> PrintCustom<A> for Sizes {
    fn print(printer: &mut AsmPrinter<'_>, sizes: A) {
        let sizes: Vec<_> = sizes.into_vec().iter().map(i64::to_string).collect();
        assert_eq!(sizes.len(), A::COUNT);
        write!(printer, "<{}>", sizes.join(" | "));
    }
}

#[derive(Op)]
#[ods(name = "d.box")]
#[assembly_format("custom<Sizes>($width) `then` custom<Sizes>($x, $y, $z) attr-dict")]
struct Cuboid {
    #[attr]
    width: i64,
    #[attr]
    x: i64,
    #[attr]
    y: i64,
    #[attr]
    z: i64,
}

#[derive(Op)]
#[ods(name = "d.reshape")]
#[assembly_format("custom<DimensionList>($shape) attr-dict")]
struct Reshape {
    #[attr(ods_runtime::constraints::DenseI64ArrayAttr)]
    shape: Vec<i64>,
}

/// A directive that starts with a keyword, in a body that is written without its prefix.
struct Of;

impl Directive for Of {
    const STARTS_WITH: Tokens = Tokens::literals(&["of"]);
}

impl ParseCustom<i64> for Of {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<i64> {
        parser.literal("of")?;
        parser.integer()
    }
}

impl PrintCustom<i64> for Of {
    fn print(printer: &mut AsmPrinter<'_>, count: i64) {
        write!(printer, "of {count}");
    }
}

#[derive(Attr)]
#[ods(name = "d.count")]
#[assembly_format("custom<Of>($count)")]
struct Count {
    count: i64,
}

/// Without `STARTS_WITH`, the parser would look for `<` to find the attribute.
#[derive(Op)]
#[ods(name = "d.row")]
#[assembly_format("($count^)? `end` attr-dict")]
struct Row {
    #[attr]
    count: Option<Count>,
}

#[derive(Dialect)]
#[ods(name = "d", attrs(Count))]
enum Directives {
    Cuboid(Cuboid),
    Reshape(Reshape),
    Row(Row),
}

fn context() -> Context {
    Context::new().with::<Directives>()
}

#[test]
fn one_impl_serves_any_number_of_arguments() {
    assert_stable(&context(), "d.box <1> then <2 | 3 | 4>");
    assert_eq!(error(&context(), "d.box <1> then <2 | 3>"), "expected '|'");
}

#[test]
fn can_print_is_found_in_the_trait() {
    let generic =
        r#""d.box"() <{width = -1 : i64, x = 2 : i64, y = 3 : i64, z = 4 : i64}> : () -> ()"#;
    assert_stable(&context(), generic);
}

#[test]
fn starts_with_is_found_in_the_trait() {
    let text = crate::printed(&context(), "d.row of 3 end\nd.row end");
    assert_eq!(
        text.split_whitespace().collect::<Vec<_>>().join(" "),
        "d.row of 3 end d.row end"
    );
}

#[test]
fn a_dimension_list_has_no_last_x() {
    assert_stable(&context(), "d.reshape 4x?x0x8\nd.reshape 0\nd.reshape []");
    assert!(error(&context(), "d.reshape {a}").contains("Did you mean an empty list?"));
}
