//! The programs by which a debugger finds a variable.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::flags::unparsed;
use super::{DwEncoding, DwOp};

/// `#llvm.di_expression<[DW_OP_deref, DW_OP_plus_uconst(8)]>`
#[derive(Attr, Clone, Debug, Default)]
#[ods(
    name = "llvm.di_expression",
    summary = "",
    display_name = "LLVM_DIExpressionAttr"
)]
#[assembly_format("`<` (`[` $operations^ `]`)? `>`")]
pub struct DiExpressionAttr {
    /// The steps, in order.
    #[param(default = [], type_name = "::llvm::ArrayRef<DIExpressionElemAttr>")]
    pub operations: Vec<DiOperationAttr>,
}

/// One step of a [`DiExpressionAttr`].
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.di_expression_elem", custom_syntax)]
pub struct DiOperationAttr {
    /// What it does.
    pub opcode: DwOp,
    /// The numbers that follow it.
    pub arguments: Vec<u64>,
}

impl CustomBody for DiOperationAttr {
    const BODY_FIRST: Tokens = Tokens::KEYWORD;

    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        let opcode = DwOp::parse(parser).map_err(|error| {
            unparsed(
                parser,
                error,
                ["LLVM_DIExpressionElemAttr", "opcode", "unsigned"],
            )
        })?;
        let mut arguments = Vec::new();
        if parser.optional_literal("(") {
            parser.separated(|parser| {
                let may_be_encoding = opcode == DwOp::CONVERT && !arguments.is_empty();
                let name = may_be_encoding.then(|| parser.optional_keyword()).flatten();
                arguments.push(match name {
                    Some(name) => encoding_named(parser, name)?,
                    None => parse_argument(parser)?,
                });
                Ok(())
            })?;
            parser.literal(")")?;
        }
        Ok(Self { opcode, arguments })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        self.opcode.print(printer);
        if self.arguments.is_empty() {
            return;
        }
        printer.write("(");
        printer.separated(
            self.arguments.iter().enumerate(),
            |printer, (index, argument)| {
                let code = u16::try_from(*argument)
                    .ok()
                    .filter(|_| self.opcode == DwOp::CONVERT && index > 0);
                match code.and_then(DwEncoding::from_code) {
                    Some(encoding) => encoding.print(printer),
                    None => argument.print(printer),
                }
            },
        );
        printer.write(")");
    }
}

/// Some operations take a signed number, which is kept and printed as its 64 bits.
fn parse_argument(parser: &mut AsmParser<'_>) -> Result<u64> {
    let start = parser.position();
    let value: i128 = parser.integer()?;
    let bits = u64::try_from(value).or(i64::try_from(value).map(i64::cast_unsigned));
    bits.map_err(|_| parser.error_at(start, "integer value too large"))
}

fn encoding_named(parser: &AsmParser<'_>, name: &str) -> Result<u64> {
    match DwEncoding::from_name(name) {
        Some(encoding) => Ok(encoding.code().into()),
        None => Err(parser.error(format_args!(
            "encountered unknown attribute encoding \"{name}\""
        ))),
    }
}
