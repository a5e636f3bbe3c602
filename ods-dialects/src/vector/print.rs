//! Printing at run time.

use ods_runtime::constraints::{AnyFloat, AnyInteger, AnyOf, AnyVectorOfAnyRank, Index, StrAttr};
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, Stores, type_constraint};

use super::types::predicates;

/// What a [`Print`] writes last.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(display_name = "::mlir::vector::PrintPunctuation")]
pub enum Punctuation {
    /// Nothing.
    NoPunctuation,
    /// The end of the line.
    Newline,
    /// A comma.
    Comma,
    /// An opening parenthesis.
    Open,
    /// A closing parenthesis.
    Close,
}

/// `#vector.punctuation<comma>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "vector.punctuation",
    transparent,
    display_name = "Vector_PrintPunctuation"
)]
#[ods(summary = "Punctuation for separating vectors or vector elements")]
#[assembly_format("`<` $value `>`")]
pub struct PunctuationAttr {
    /// The mark.
    #[param(type_name = "::mlir::vector::PrintPunctuation")]
    pub value: Punctuation,
}

type_constraint! {
    // MLIR's message has no summary for it either.
    Printable: AnyOf<(AnyVectorOfAnyRank, AnyInteger, Index, AnyFloat)> = "";
}

/// A string that is written with its type if it has one, which a [`StrAttr`] never is.
struct Text;

impl AttrConstraint for Text {
    const FIRST: Tokens = Tokens::STRING.or(Tokens::HASH);

    fn summary() -> String {
        "An Attribute containing a string".into()
    }

    fn is_kind(cx: &Context, attribute: Attribute) -> bool {
        StrAttr::is_kind(cx, attribute)
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        Self::is_kind(cx, attribute)
    }
}

impl Stores<Str> for Text {
    fn store(cx: &Context, value: &Str) -> Attribute {
        Attribute::from_str(cx, *value)
    }

    fn load(cx: &Context, attribute: Attribute) -> Option<Str> {
        attribute.as_str(cx)
    }
}

predicates! { |op|
    TextStandsAlone = "`source` or `punctuation` are not set when printing strings",
        op.view::<Print>().is_none_or(|op| {
            op.string_literal().is_none() || op.source().is_none() && op.punctuation() == Punctuation::Newline
        });
}

/// Writes a value and a punctuation mark, or a string, to standard output.
#[derive(Op, Clone, Debug)]
#[ods(name = "vector.print", traits(TextStandsAlone))]
#[assembly_format(
    "($source^ `:` type($source))? oilist(`str` $stringLiteral | `punctuation` $punctuation) attr-dict"
)]
pub struct Print {
    /// A vector or a scalar.
    #[operand(Printable)]
    pub source: Option<Value>,
    /// What follows it.
    #[attr(PunctuationAttr, default = Punctuation::Newline)]
    pub punctuation: Punctuation,
    /// What is written in place of both.
    #[attr(Text, rename = "stringLiteral")]
    pub string_literal: Option<Str>,
}
