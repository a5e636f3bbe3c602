//! Ops whose dictionary has the cases of enums as bare words.

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result, SharedSyntax};

use super::{parse_signature, print_signature};
use crate::generated::tosa::{
    BlockSizeAttr, NanPropagationMode, NanPropagationModeAttr, ResizeModeAttr, RoundingModeAttr,
};

/// `tosa.maximum %a, %b {nan_mode = IGNORE} : (...) -> ...`
pub struct BareEnums;

/// An attribute that only wraps an enum, written as a case of that.
struct Word {
    key: &'static str,
    parse: fn(&mut AsmParser<'_>) -> Result<Attribute>,
    name: fn(&Context, Attribute) -> Option<&'static str>,
}

macro_rules! words {
    ($($key:literal: $Attr:ident,)*) => {
        [$(Word {
            key: $key,
            parse: |parser| {
                let Some(case) = parser.optional_keyword() else {
                    return parser.attribute();
                };
                let value = EnumDef::from_name(case);
                let value = value.ok_or_else(|| parser.error(format_args!("invalid {} value: {case}", $key)))?;
                Ok($Attr { value }.intern(parser.context()))
            },
            name: |cx, attribute| Some(attribute.cast::<$Attr>(cx)?.value.name()),
        },)*]
    };
}

const WORDS: &[Word] = &words! {
    "block_size": BlockSizeAttr,
    "mode": ResizeModeAttr,
    "nan_mode": NanPropagationModeAttr,
    "rounding_mode": RoundingModeAttr,
};

fn word(cx: &Context, key: Str) -> Option<&'static Word> {
    WORDS
        .iter()
        .find(|word| word.key.as_bytes() == key.bytes(cx))
}

fn parse_entry(parser: &mut AsmParser<'_>) -> Result<NamedAttribute> {
    let name = parser.keyword_or_string()?;
    let value = match (parser.optional_literal("="), word(parser.context(), name)) {
        (false, _) => Attribute::UNIT,
        (true, Some(word)) => (word.parse)(parser)?,
        (true, None) => parser.attribute()?,
    };
    Ok(NamedAttribute { name, value })
}

fn print_entry(printer: &mut AsmPrinter<'_>, entry: NamedAttribute) {
    let cx = printer.context();
    printer.keyword_or_string(entry.name.bytes(cx));
    printer.write(" = ");
    match word(cx, entry.name).and_then(|word| (word.name)(cx, entry.value)) {
        Some(case) => printer.write(case),
        None => printer.attribute(entry.value),
    }
}

impl SharedSyntax for BareEnums {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let mut operands = Vec::new();
        parser.operands(&mut operands)?;
        if parser.at_literal("{") {
            parser.delimited("{", "}", |parser| {
                parse_entry(parser).map(|entry| state.add_named_attribute(entry))
            })?;
        }
        parser.literal(":")?;
        parse_signature(parser, &operands, state).map(drop)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
        let cx = op.context();
        let usual = NanPropagationModeAttr {
            value: NanPropagationMode::PROPAGATE,
        }
        .intern(cx);
        let declared = op
            .inherent_attributes()
            .filter(|entry| entry.value != usual);
        let mut entries: Vec<_> = declared
            .chain(op.discardable_attributes().iter().copied())
            .collect();
        entries.sort_by_key(|entry| entry.name.bytes(cx));

        printer.write(" ");
        printer.operands(op.operands());
        if !entries.is_empty() {
            printer.write(" {");
            printer.separated(entries, print_entry);
            printer.write("}");
        }
        printer.write(" : ");
        print_signature(printer, op.operands(), op);
    }
}
