//! Generated code depends on nothing that is in scope, and trips no lint.

use super::assert_unchanged;

mod renamed {
    pub(crate) use ods_runtime as runtime;
}

/// Declarations among items that have the names of what generated code might use.
#[no_implicit_prelude]
#[allow(dead_code, non_camel_case_types, non_upper_case_globals)]
mod hostile {
    use ::ods_runtime::{Attr, Dialect, Enum, Op, Type};

    struct Result;
    struct Option;
    struct Some;
    struct None;
    struct Ok;
    struct Err;
    struct Vec;
    struct Box;
    struct String;
    struct Context;
    struct str;
    struct usize;
    struct bool;
    mod core {}
    mod std {}
    mod ods_runtime {}
    const parser: u8 = 0;
    const printer: u8 = 0;
    const state: u8 = 0;
    const op: u8 = 0;
    const cx: u8 = 0;
    const value: u8 = 0;

    #[derive(Enum)]
    #[ods(crate = "super::renamed::runtime")]
    pub(super) enum Mode {
        Some,
        None,
    }

    #[derive(Enum)]
    #[ods(bits)]
    pub(super) enum Flags {
        One = 1,
    }

    #[derive(Type)]
    #[ods(name = "h.list", crate = "super::renamed::runtime")]
    #[assembly_format("`<` struct(params) `>`")]
    pub(super) struct List {
        parser: ::std::vec::Vec<i64>,
        r#type: ::std::option::Option<Mode>,
    }

    #[derive(Attr)]
    #[ods(name = "h.flags", transparent)]
    #[assembly_format("`<` $value `>`")]
    pub(super) struct FlagsAttr {
        value: ::ods_runtime::Bits<Flags>,
    }

    #[derive(Op)]
    #[ods(
        name = "h.use",
        crate = "super::renamed::runtime",
        same_types(r#in, build)
    )]
    #[assembly_format(
        "$in `[` $state `]` oilist(`mode` $insert | `id` $id) $op attr-dict `:` type($in) `,` `(` type($state) `)`"
    )]
    pub(super) struct Use {
        #[operand]
        r#in: ::ods_runtime::Value,
        #[operand]
        state: ::std::vec::Vec<::ods_runtime::Value>,
        #[attr]
        insert: ::std::option::Option<Mode>,
        #[attr(default = 0)]
        id: i64,
        #[attr]
        op: Mode,
        #[result]
        build: ::ods_runtime::Value,
    }

    #[derive(Op)]
    #[ods(name = "h.lists")]
    #[assembly_format("$lists `:` type($lists) $sizes prop-dict $body attr-dict-with-keyword")]
    pub(super) struct Lists {
        #[operand(segments = "lengths")]
        lists: ::std::vec::Vec<::std::vec::Vec<::ods_runtime::Value>>,
        #[attr]
        sizes: ::std::option::Option<::std::vec::Vec<i64>>,
        #[prop]
        seed: ::std::option::Option<i64>,
        #[region]
        body: ::ods_runtime::Region,
    }

    #[derive(Dialect)]
    #[ods(
        name = "h",
        crate = "super::renamed::runtime",
        types(List),
        attrs(FlagsAttr)
    )]
    pub(super) enum H {
        Use(Use),
        Lists(Lists),
    }
}

/// A family of ops from a macro, under the strictest lints.
#[deny(warnings, missing_docs, unused, clippy::pedantic, clippy::nursery)]
pub mod strict {
    use ods_runtime::prelude::*;

    /// Prints a word that the format gives.
    struct Word;

    impl ParseCustom<(), &str> for Word {
        fn parse(parser: &mut AsmParser<'_>, word: &str) -> Result<(), Diagnostic> {
            parser.literal(word)
        }
    }

    impl PrintCustom<&str> for Word {
        fn print(printer: &mut AsmPrinter<'_>, word: &str) {
            printer.write(word);
        }
    }

    macro_rules! family {
        ($($Op:ident $name:literal $format:literal $field:ident: $ty:ty = $default:expr;)*) => {
            $(
                /// One of the family.
                #[derive(Op)]
                #[ods(name = concat!("m.", $name))]
                #[assembly_format($format)]
                pub struct $Op {
                    #[attr(default = $default)]
                    $field: $ty,
                }
            )*

            /// The family.
            #[derive(Dialect)]
            #[ods(name = "m")]
            pub enum M {
                $(
                    /// One of the family.
                    $Op($Op),
                )*
            }
        };
    }

    family! {
        Count "count" r#"custom<Word>("stringify!(to)") $count attr-dict"# count: i64 = 1 + 1;
        Sizes "sizes" "($sizes^)? attr-dict" sizes: Vec<i64> = [1, 2];
    }
}

#[test]
fn users_names_do_not_disturb_the_derives() {
    assert_unchanged::<hostile::H>(
        "%0 = \"x.list\"() {flags = #h.flags<one>} : () -> !h.list<parser = 1, 2, type = none>\n\
         %1 = h.use %0[] mode some id 4 none : !h.list<parser = 1, 2, type = none>, ()",
    );
}

#[test]
fn a_macro_can_declare_a_family() {
    assert_unchanged::<strict::M>("m.count to 3\nm.sizes\nm.sizes [3]");
}

/// The Rust in a format's strings sees the op's own items, with no trait imported.
mod without_prelude {
    use ods_runtime::{AsmParser, AsmPrinter, Dialect, Op, ParseCustom, PrintCustom, Result};

    /// A number, and then a keyword.
    struct Tagged;

    impl ParseCustom<i64, &str> for Tagged {
        fn parse(parser: &mut AsmParser<'_>, tag: &str) -> Result<i64> {
            let number = parser.integer()?;
            parser.literal(tag).map(|()| number)
        }
    }

    impl PrintCustom<(i64, &str)> for Tagged {
        fn print(printer: &mut AsmPrinter<'_>, (number, tag): (i64, &str)) {
            write!(printer, "{number} {tag}");
        }
    }

    #[derive(Op)]
    #[ods(name = "w.count")]
    #[assembly_format(r#"custom<Tagged>($number, "Self::NAME") attr-dict"#)]
    struct Count {
        #[attr]
        number: i64,
    }

    #[derive(Dialect)]
    #[ods(name = "w")]
    enum W {
        Count(Count),
    }

    #[test]
    fn a_string_may_name_the_op() {
        super::assert_unchanged::<W>("w.count 3 w.count");
    }
}
