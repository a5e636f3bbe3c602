use proc_macro2::{TokenStream, TokenTree};
use quote::quote;

use crate::errors::Errors;
use crate::expand;
use crate::model::{Flavor, Op, Parametric};

/// The string in `code` that is the page.
fn page_in(code: TokenStream) -> Option<String> {
    code.into_iter().find_map(|token| match token {
        TokenTree::Group(group) => page_in(group.stream()),
        token => {
            let text = syn::parse2::<syn::LitStr>(token.into()).ok()?.value();
            text.starts_with("The MLIR").then_some(text)
        }
    })
}

fn page_of_op(item: TokenStream) -> String {
    let errors = &mut Errors::default();
    let op = Op::read(&syn::parse2(item).unwrap(), errors).unwrap();
    let format = op.compile_format(errors);
    page_in(expand::op_page(&op, format.as_ref())).unwrap()
}

#[track_caller]
fn assert_has_lines(page: &str, lines: &[&str]) {
    for line in lines {
        assert!(page.lines().any(|other| other == *line), "{line}\n{page}");
    }
    assert!(!page.contains("__ods"), "{page}");
}

#[test]
fn an_op_shows_its_name_syntax_fields_traits_builder_and_view() {
    let page = page_of_op(quote! {
        #[ods(name = concat!("t.", "pick"), traits(Pure, HasParent<(A, B)>), same_types(from, out))]
        #[assembly_format("$from `[` `` $at `]` (`by` $stepSize^)? attr-dict `:` type($out)")]
        struct Pick {
            #[operand(TensorOf<F32>)] from: Value,
            #[operand(Index)] at: Vec<Value>,
            #[attr(default = 1, rename = "stepSize")] step: i64,
            #[result] out: Value,
        }
    });
    assert_has_lines(
        &page,
        &[
            "The MLIR operation ` t.pick `.",
            "operation ::= ssa-results `=` `t.pick` $from `[` $at `]` (`by` $stepSize)? attr-dict `:`",
            "| ` at ` | variadic operand | ` Index ` |  |",
            "| ` step `, as ` stepSize ` | attribute | any ` i64 ` | ` 1 ` |",
            "` Pure `, ` HasParent<(A, B)> `, ` same_types(from, out) `",
            "Pick::build(from: Value, at: impl IntoIterator<Item = Value>)",
            "    .step(i64)  // optional",
            "    .location(Attribute)  // optional",
            "| ` out ` | result | any type |  |",
            "fn at(self) -> &'a [Value]",
        ],
    );
}

#[test]
fn a_users_text_cannot_leave_its_cell_or_its_block() {
    let page = page_of_op(quote! {
        #[ods(name = "t.odd")]
        struct Odd {
            #[attr(default = "a|b ``` [link]", rename = "two\n\n    lines")] text: Str,
        }
    });
    let row = r#"| ` text `, as ` two      lines ` | attribute | any ` Str ` | ```` "a\|b ``` [link]" ```` |"#;
    assert_has_lines(&page, &[row]);

    let mut page = super::Page::default();
    page.block("```\nfn doctest() {}");
    assert_eq!(page.finish(), "````text\n```\nfn doctest() {}\n````\n\n");
}

#[test]
fn a_type_shows_its_parameters_one_by_one() {
    let item = quote! {
        #[ods(name = "t.fixed")]
        #[assembly_format("`<` struct(params) `>`")]
        struct Fixed { bits: u32, scale: Option<i32> }
    };
    let errors = &mut Errors::default();
    let def = Parametric::read(&syn::parse2(item).unwrap(), Flavor::Type, errors).unwrap();
    let page = page_in(super::of_parametric(&def)).unwrap();
    assert_has_lines(
        &page,
        &[
            "type ::= `!t.fixed` `<` comma-separated(`bits` `=` $bits | `scale` `=` $scale?) `>`",
            "| ` scale ` | optional parameter | any ` i32 ` |",
        ],
    );
}
