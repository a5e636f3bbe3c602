//! The attributes and properties that wrap one enum.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::llvm::enums::*;

/// One case of an enum.
pub(super) struct Case;

impl<E: Cases> ParseCustom<E> for Case {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<E> {
        E::parse_case(parser)
    }
}

impl<E: Cases> PrintCustom<E> for Case {
    fn print(printer: &mut AsmPrinter<'_>, case: E) {
        printer.keyword_or_string(case.name().as_bytes());
    }
}

macro_rules! wrappers {
    ($($Attr:ident($Enum:ident) = $name:literal, $summary:literal, $format:literal;)*) => {$(
        #[doc = concat!("`#", $name, "`, which holds a [`", stringify!($Enum), "`].")]
        #[derive(Attr, Clone, Debug)]
        #[ods(name = $name, summary = $summary, transparent)]
        #[assembly_format($format)]
        pub struct $Attr {
            /// The case.
            pub value: $Enum,
        }
    )*};
}

wrappers! {
    CConvAttr(CConv) = "llvm.cconv", "LLVM Calling Convention specification", "`<` custom<Case>($value) `>`";
    ComdatAttr(ComdatKind) = "llvm.comdat", "", "custom<Case>($value)";
    FramePointerKindAttr(FramePointerKind) = "llvm.framePointerKind", "", "`<` custom<Case>($value) `>`";
    LinkageAttr(Linkage) = "llvm.linkage", "LLVM Linkage specification", "`<` custom<Case>($value) `>`";
    TailCallKindAttr(TailCallKind) = "llvm.tailcallkind", "LLVM Calling Convention specification", "`<` custom<Case>($value) `>`";
    UwTableKindAttr(UwTableKind) = "llvm.uwtableKind", "", "`<` custom<Case>($value) `>`";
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

/// Sets of flags with a text of their own. Each is made from flags with `.into()`.
macro_rules! flag_sets {
    ($($(#[$doc:meta])* $Set:ident($Flag:ident);)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $Set(pub Bits<$Flag>);

        impl $Set {
            /// No flag.
            pub const NONE: Self = Self(Bits::EMPTY);
        }

        impl From<Bits<$Flag>> for $Set {
            fn from(flags: Bits<$Flag>) -> Self {
                Self(flags)
            }
        }

        impl From<$Flag> for $Set {
            fn from(flag: $Flag) -> Self {
                Self(flag.into())
            }
        }
    )*};
}

flag_sets! {
    /// The property that is written `overflow<nsw, nuw>`.
    OverflowFlags(Overflow);
    /// The flags of a type or a variable in debug info: `"Public|Virtual"`.
    DiFlags(DiFlag);
}

impl Parameter for OverflowFlags {
    const FIRST: Tokens = Tokens::literals(&["overflow"]);

    fn summary() -> String {
        Overflow::SUMMARY.into()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        parser.literal("overflow")?;
        parser.literal("<")?;
        let mut flags = Bits::EMPTY;
        parser.separated(|parser| Overflow::parse_case(parser).map(|flag| flags = flags | flag))?;
        parser.literal(">").map(|()| Self(flags))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("overflow<");
        self.0.print(printer);
        printer.write(">");
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        self.0.to_attribute(cx)
    }

    /// The generic form may give an integer of any type, or an [`OverflowAttr`].
    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        match attribute.as_u64(cx) {
            Some(bits) => Bits::from_bits(bits).map(Self),
            None => Some(Self(attribute.cast::<OverflowAttr>(cx)?.value)),
        }
    }
}

impl Parameter for DiFlags {
    const FIRST: Tokens = Tokens::KEYWORD.or(Tokens::STRING);

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let mut flags = Bits::EMPTY;
        loop {
            let start = parser.position();
            let names = DiFlag::parse_name(parser)?.text(parser.context());
            for name in names.split('|') {
                // The two bits of the visibility have names of their own, which are never printed.
                let flag = match name.trim() {
                    "Bit0" => Some(DiFlag::Private),
                    "Bit1" => Some(DiFlag::Protected),
                    name => DiFlag::from_name(name),
                };
                flags =
                    flags | flag.ok_or_else(|| parser.error_at(start, DiFlag::unknown(&names)))?;
            }
            if !parser.optional_literal("|") {
                return Ok(Self(flags));
            }
        }
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        // MLIR quotes several bits, and not the three names of this one.
        if self.0 == DiFlag::SingleInheritance.into() {
            printer.write("SingleInheritance|MultipleInheritance|VirtualInheritance");
        } else {
            self.0.print(printer);
        }
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        self.0.to_attribute(cx)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        Bits::from_attribute(cx, attribute).map(Self)
    }
}
