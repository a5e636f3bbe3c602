//! Sets of flags whose text is not that of a plain bit enum.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::OverflowAttr;
use crate::llvm::enums::*;

/// Each set is made from flags with `.into()`.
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
    /// The property that is written `inbounds|nuw`.
    GepFlags(GepFlag);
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

impl Parameter for GepFlags {
    const FIRST: Tokens = Tokens::KEYWORD;

    fn summary() -> String {
        GepFlag::SUMMARY.into()
    }

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let mut flags = Bits::from(GepFlag::parse_case(parser)?);
        while parser.optional_literal("|") {
            flags = flags | GepFlag::parse_case(parser)?;
        }
        Ok(Self(flags))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        self.0.print(printer);
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        self.0.to_attribute(cx)
    }

    /// The generic form may give an integer of any type.
    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        Bits::from_bits(attribute.as_u64(cx)?).map(Self)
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
                let unknown = || DiFlag::unknown(&names).replacen("Zero,", "Zero, Bit0, Bit1,", 1);
                flags = flags | flag.ok_or_else(|| parser.error_at(start, unknown()))?;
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
