//! Types that refer to themselves by name, and types inside others without their prefix.

use ods_opt::Options;
use ods_runtime::prelude::*;
use ods_runtime::{Identified, Result};

use crate::{assert_stable, error, holding, parse, printed};

/// Written as `llvm.struct` is, so the expected texts are those of `mlir-opt` with another prefix.
#[derive(Type)]
#[ods(name = "rec.struct", custom_syntax)]
struct Struct {
    members: Identified<Struct, Vec<Type>>,
}

impl CustomBody for Struct {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let name = parser.string()?;
        let members = parser.identified(name);
        if !parser.is_inside(members) {
            parser.literal(",")?;
            let body = parser.identified_body(members, parse_members)?;
            if !members.define(parser.context(), &body) {
                return Err(parser.error("already used with a different body"));
            }
        }
        parser.literal(">").map(|()| Self { members })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let cx = printer.context();
        printer.write("<");
        printer.string(self.members.name(cx).bytes(cx));
        printer.identified_body(self.members, |printer, members| {
            printer.write(", (");
            printer.separated(members, |printer, ty| printer.unprefixed_type("rec", ty));
            printer.write(")");
        });
        printer.write(">");
    }
}

fn parse_members(parser: &mut AsmParser<'_>) -> Result<Vec<Type>> {
    let mut members = Vec::new();
    parser.delimited("(", ")", |parser| {
        let own = parser.optional_unprefixed_type("rec")?;
        members.push(own.map_or_else(|| parser.ty(), Ok)?);
        Ok(())
    })?;
    Ok(members)
}

#[derive(Type)]
#[ods(name = "rec.ptr")]
struct Ptr;

#[derive(Type)]
#[ods(name = "rec.node", alias)]
#[assembly_format("`` $next")]
struct Node {
    next: Identified<Node, Type>,
}

impl Alias for Node {
    fn alias(&self, cx: &Context) -> Option<String> {
        Some(self.next.name(cx).text(cx).into_owned())
    }
}

#[derive(Attr)]
#[ods(name = "rec.scope")]
#[assembly_format("`` $contents")]
struct Scope {
    contents: Identified<Scope, Attribute>,
}

#[derive(Dialect)]
#[ods(name = "rec", types(Struct, Ptr, Node), attrs(Scope))]
enum Rec {}

fn context() -> Context {
    Context::new().with::<Rec>()
}

#[test]
fn a_body_is_printed_everywhere_but_inside_itself() {
    let a = r#"!rec.struct<"a", (struct<"b", (struct<"a">)>)>"#;
    let b = r#"!rec.struct<"b", (struct<"a", (struct<"b">)>)>"#;
    // So many repeats make the printer cache their text.
    assert_stable(
        &context(),
        &vec![holding(&format!("[{a}, {b}]")); 100].join("\n"),
    );
    let twice = r#"!rec.struct<"a", (ptr, struct<"b", (i32)>, struct<"b", (i32)>)>"#;
    assert_stable(&context(), &holding(twice));
}

#[test]
fn a_member_is_the_same_type_as_its_own_definition() {
    let cx = context();
    let a = Type::parse(&cx, r#"!rec.struct<"a", (struct<"b", (struct<"a">)>)>"#).unwrap();
    let b = Type::parse(&cx, r#"!rec.struct<"b", (struct<"a", (struct<"b">)>)>"#).unwrap();
    let members = |ty: Type| ty.cast::<Struct>(&cx).unwrap().members.body(&cx);
    assert_eq!((members(a), members(b)), (Some(vec![b]), Some(vec![a])));
}

#[test]
fn the_name_alone_is_not_remembered_outside_its_body() {
    let text = holding(r#"[!rec.struct<"a", (tuple<!rec.struct<"a">>)>, tuple<!rec.struct<"a">>]"#);
    assert_eq!(error(&context(), &text), "expected ','");
}

#[test]
fn a_name_has_one_body_in_a_context_but_each_part_of_a_file_has_its_own() {
    let cx = context();
    let [first, second] = ["i32", "i64"].map(|ty| holding(&format!(r#"!rec.struct<"a", ({ty})>"#)));
    parse(&cx, &first);
    assert_eq!(error(&cx, &second), "already used with a different body");

    let mut options = Options::default();
    options.split_marker = Some("// -----".into());
    options.parse.allow_unregistered = true;
    options.verify_round_trip = true;
    let source = Source::new("in.mlir", format!("{second}\n// -----\n{first}"));
    let mut output = Vec::new();
    assert!(ods_opt::run(&cx, &source, &options, &mut output, std::io::stderr()).unwrap());
    let output = String::from_utf8(output).unwrap();
    assert!(output.contains(&first) && output.contains(&second));
}

#[test]
fn aliases_are_found_in_a_body_and_none_is_used_before_its_definition() {
    let layout = "memref<2xf32, affine_map<(d0) -> (d0 + 1)>>";
    assert_eq!(
        printed(
            &context(),
            &holding(&format!(r#"!rec.struct<"a", (struct<"b", ({layout})>)>"#))
        ),
        "#map = affine_map<(d0) -> (d0 + 1)>\n".to_owned()
            + &holding(r#"!rec.struct<"a", (struct<"b", (memref<2xf32, #map>)>)>"#)
    );
    let rest = ", i1".repeat(17);
    let long = format!(r#"!rec.struct<"a", (tuple<!rec.struct<"a">{rest}>)>"#);
    assert_eq!(
        printed(&context(), &holding(&long)),
        format!("!tuple = tuple<{long}{rest}>\n") + &holding(r#"!rec.struct<"a", (!tuple)>"#)
    );
}

#[test]
fn a_format_needs_no_code_for_a_cycle_of_aliased_types_or_of_attributes() {
    let cycle = holding(r#"!rec.node<"a", !rec.node<"b", !rec.node<"a">>>"#);
    let definitions = r#"!b = !rec.node<"b", !rec.node<"a", !rec.node<"b">>>
!a = !rec.node<"a", !b>
"#;
    assert_eq!(
        printed(&context(), &cycle),
        definitions.to_owned() + &holding("!a")
    );
    assert_stable(
        &context(),
        &holding(r#"#rec.scope<"s", [#rec.scope<"s">]>"#),
    );
    let twice = holding(r#"[#rec.scope<"s", 1>, #rec.scope<"s", 2>]"#);
    assert_eq!(
        error(&context(), &twice),
        "'s' already has a different body"
    );
}

/// `length` structs, each with `copies` of the one before it.
fn chain(cx: &Context, length: usize, copies: usize) -> Ir {
    let ty = (0..length).fold(Type::I1, |inner, index| {
        let members = Identified::new(cx, Str::new(cx, index.to_string()));
        assert!(members.define(cx, &vec![inner; copies]));
        Struct { members }.intern(cx)
    });
    let mut ir = Ir::new(cx);
    let mut state = OpState::named(cx, "x.op");
    state.results.push(ty);
    ir.insert(state, At::End(ir.body())).unwrap();
    ir
}

#[test]
fn bodies_count_towards_the_limits_on_depth_and_output() {
    let mut options = ods_runtime::PrintOptions::default();
    options.max_bytes = Some(100_000);
    let refusal = |ir: Ir| ir.write_to(Vec::new(), &options).unwrap_err().to_string();
    assert!(refusal(chain(&context(), 5_000, 1)).contains("nested deeper than the limit"));
    assert!(refusal(chain(&context(), 100, 2)).contains("larger than the limit"));
    parse(&context(), &chain(&context(), 400, 1).to_string());
}
