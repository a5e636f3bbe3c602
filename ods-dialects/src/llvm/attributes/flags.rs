//! The attributes that wrap one enum.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::llvm::enums::*;

/// One case of an enum.
pub(super) struct Case;

/// An enum that is a parameter, which the parser's messages name as MLIR's do.
pub(super) trait CaseParameter: Cases {
    /// The attribute, the parameter and its type.
    const NAMED: [&'static str; 3];
}

impl<E: CaseParameter> ParseCustom<E> for Case {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<E> {
        E::parse_case(parser).map_err(|error| unparsed(parser, error, E::NAMED))
    }
}

impl<E: CaseParameter> PrintCustom<E> for Case {
    fn print(printer: &mut AsmPrinter<'_>, case: E) {
        printer.keyword_or_string(case.name().as_bytes());
    }
}

/// Adds the second error that a format gives for a parameter which it reads itself.
pub(super) fn unparsed(
    parser: &AsmParser<'_>,
    error: Diagnostic,
    [owner, name, ty]: [&str; 3],
) -> Diagnostic {
    error.followed_by(parser.error(format_args!(
        "failed to parse {owner} parameter '{name}' which is to be a `{ty}`"
    )))
}

macro_rules! wrappers {
    ($($Attr:ident($Enum:ident) = $name:literal, $summary:literal, $format:literal as $named:expr;)*) => {$(
        #[doc = concat!("`#", $name, "`, which holds a [`", stringify!($Enum), "`].")]
        #[derive(Attr, Clone, Debug)]
        #[ods(name = $name, summary = $summary, transparent)]
        #[assembly_format($format)]
        pub struct $Attr {
            /// The case.
            pub value: $Enum,
        }

        impl CaseParameter for $Enum {
            const NAMED: [&'static str; 3] = $named;
        }
    )*};
}

wrappers! {
    CConvAttr(CConv) = "llvm.cconv", "LLVM Calling Convention specification", "`<` custom<Case>($value) `>`"
        as ["CConvAttr", "CallingConv", "CConv"];
    ComdatAttr(ComdatKind) = "llvm.comdat", "", "custom<Case>($value)"
        as ["ComdatAttr", "comdat", "comdat::Comdat"];
    FramePointerKindAttr(FramePointerKind) = "llvm.framePointerKind", "", "`<` custom<Case>($value) `>`"
        as ["FramePointerKindAttr", "framePointerKind", "framePointerKind::FramePointerKind"];
    LinkageAttr(Linkage) = "llvm.linkage", "LLVM Linkage specification", "`<` custom<Case>($value) `>`"
        as ["LinkageAttr", "linkage", "linkage::Linkage"];
    TailCallKindAttr(TailCallKind) = "llvm.tailcallkind", "LLVM Calling Convention specification", "`<` custom<Case>($value) `>`"
        as ["TailCallKindAttr", "tailCallKind", "TailCallKind"];
    UwTableKindAttr(UwTableKind) = "llvm.uwtableKind", "", "`<` custom<Case>($value) `>`"
        as ["UWTableKindAttr", "uwtableKind", "uwtable::UWTableKind"];
}

/// `#llvm.fastmath<nnan, ninf>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.fastmath",
    summary = "LLVM fastmath flags",
    display_name = "LLVM_FastmathFlagsAttr",
    transparent
)]
#[assembly_format("`<` $value `>`")]
pub struct FastMathAttr {
    /// The flags.
    #[param(type_name = "::mlir::LLVM::FastmathFlags")]
    pub value: Bits<FastMath>,
}

/// `#llvm.overflow<nsw, nuw>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.overflow",
    display_name = "LLVM_IntegerOverflowFlagsAttr",
    transparent
)]
#[assembly_format("`<` $value `>`")]
pub struct OverflowAttr {
    /// The flags.
    #[param(type_name = "::mlir::LLVM::IntegerOverflowFlags")]
    pub value: Bits<Overflow>,
}
