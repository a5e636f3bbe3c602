//! The syntax of enums, as attributes and as parameters, and the impls that the derive gives them.

use crate::definition::EnumSpec;
use crate::syntax::lexer::{self, TokenKind};
use crate::{AsmParser, AsmPrinter, Attribute, Diagnostic, Position, Result, Tokens};

impl EnumSpec {
    /// How the enum starts as an op's attribute, where several flags are one string.
    pub const fn first_as_attribute(&self) -> Tokens {
        let keywords = Tokens::literals(self.keywords);
        if self.has_quoted_name() || self.separator.is_some() {
            keywords.or(Tokens::STRING).single()
        } else {
            keywords.tolerating(Tokens::STRING).single()
        }
    }

    /// How the enum starts as a parameter, where no flag at all may be the empty string.
    pub const fn first_as_parameter(&self) -> Tokens {
        let keywords = Tokens::literals(self.keywords);
        let is_bits = self.separator.is_some();
        let tokens = if self.has_quoted_name()
            || self.is_quoted
            || (is_bits && self.position(0).is_none())
        {
            keywords.or(Tokens::STRING)
        } else {
            keywords.tolerating(Tokens::STRING)
        };
        if is_bits { tokens } else { tokens.single() }
    }

    const fn has_quoted_name(&self) -> bool {
        self.keywords.len() < self.names.len()
    }

    fn case_named(&self, name: &[u8]) -> Option<u64> {
        self.cases()
            .find(|(own, _)| own.as_bytes() == name)
            .map(|(_, value)| value)
    }

    /// The value that a keyword or the contents of a string name.
    fn value_of(&self, text: &[u8]) -> Option<u64> {
        let Some(separator) = self.separator.filter(|_| !text.is_empty()) else {
            return self.case_named(text).or(self.separator.map(|_| 0));
        };
        let mut names = text.split(|byte| separator.trim().as_bytes() == [*byte]);
        names.try_fold(0, |value, name| {
            Some(value | self.case_named(name.trim_ascii())?)
        })
    }

    /// Reads the enum as an op's attribute: one keyword, or a string.
    pub fn parse_attribute(&self, parser: &mut AsmParser<'_>) -> Result<Attribute> {
        let cx = parser.cx;
        let start = parser.position();
        if let Some(value) = self
            .case_named(parser.token_text())
            .filter(|_| parser.at(TokenKind::Word))
        {
            parser.advance();
            return Ok(self.store(cx, value));
        }
        let name = parser.attribute_name;
        let Some(text) = parser.optional_string()? else {
            let cases = self.keywords.join(", ");
            return Err(parser.error(format_args!("expected string or keyword containing one of the following enum values for attribute '{name}' [{cases}]")));
        };
        let invalid = || {
            parser.error_at(
                start,
                format_args!(
                    "invalid {name} attribute specification: \"{}\"",
                    text.text(cx)
                ),
            )
        };
        Ok(self.store(cx, self.value_of(text.bytes(cx)).ok_or_else(invalid)?))
    }

    pub fn print_attribute(&self, printer: &mut AsmPrinter<'_>, attribute: Attribute) {
        let value = attribute.as_u64(printer.cx).unwrap_or(0);
        match (self.separator, self.position(value)) {
            (None, Some(index)) => printer.keyword_or_string(self.names[index].as_bytes()),
            (Some(_), Some(index)) if value.count_ones() == 1 => {
                printer.keyword_or_string(self.names[index].as_bytes())
            }
            (separator, _) => {
                let names: Vec<&str> = self.names_of(value).collect();
                printer.string(names.join(separator.unwrap_or_default()).as_bytes());
            }
        }
    }

    /// Reads the enum as a parameter: names, joined by the separator if it is a bit enum.
    pub fn parse_parameter(&self, parser: &mut AsmParser<'_>) -> Result<u64> {
        let mut value = 0;
        loop {
            let start = parser.position();
            let name = match parser.optional_string()? {
                Some(text) => text.bytes(parser.cx),
                None if parser.at(TokenKind::Word) => parser.advance(),
                None => return Err(parser.error("expected valid keyword or string")),
            };
            value |= self
                .value_of(name)
                .ok_or_else(|| self.unknown_case(parser, start))?;
            if !self.at_another_flag(parser) {
                return Ok(value);
            }
            parser.advance();
        }
    }

    /// A comma may belong to the enclosing format. It does unless a case, or a slip for one, follows.
    fn at_another_flag(&self, parser: &AsmParser<'_>) -> bool {
        let Some(separator) = self
            .separator
            .map(str::trim)
            .filter(|separator| parser.at_literal(separator))
        else {
            return false;
        };
        let name = parser.token_after(parser.token);
        let text = parser.text_of(name);
        let after = parser.text_of(parser.token_after(name));
        let is_quoted_case = |case: &&str| {
            !lexer::is_word(case.as_bytes()) && text.get(1..text.len() - 1) == Some(case.as_bytes())
        };
        separator == "|"
            || match name.kind {
                TokenKind::Word => {
                    after == b">" || (after != b"=" && self.case_named(text).is_some())
                }
                TokenKind::String => self.names.iter().any(is_quoted_case),
                _ => text == b">",
            }
    }

    #[cold]
    fn unknown_case(&self, parser: &AsmParser<'_>, position: Position) -> Diagnostic {
        parser.error_at(
            position,
            format_args!(
                "expected {} to be one of: {}",
                self.name,
                self.names.join(", ")
            ),
        )
    }

    pub fn print_parameter(&self, printer: &mut AsmPrinter<'_>, value: u64) {
        if self.is_quoted {
            let names: Vec<&str> = self.names_of(value).collect();
            return printer
                .keyword_or_string(names.join(self.separator.unwrap_or_default()).as_bytes());
        }
        let mut names = self.names_of(value);
        printer.keyword_or_string(names.next().unwrap_or_default().as_bytes());
        for name in names {
            printer.write(self.separator.unwrap_or_default());
            printer.keyword_or_string(name.as_bytes());
        }
    }
}

/// What both kinds of enum get. `$Field` is the type of a field that holds one.
#[doc(hidden)]
#[macro_export]
macro_rules! __enum_impls {
    ($Enum:ty, $Field:ty) => {
        impl $crate::AttrConstraint for $Enum {
            const HAS_VALUE_TYPE: $crate::__private::Flag = true;
            const FIRST: $crate::Tokens = <Self as $crate::EnumDef>::SPEC.first_as_attribute();

            fn summary() -> $crate::__private::String {
                <Self as $crate::EnumDef>::SPEC.summary()
            }

            fn matches(
                __ods_cx: &$crate::Context,
                __ods_attr: $crate::Attribute,
            ) -> $crate::__private::Flag {
                <Self as $crate::EnumDef>::SPEC
                    .load(__ods_cx, __ods_attr)
                    .is_some()
            }

            fn is_kind(
                __ods_cx: &$crate::Context,
                __ods_attr: $crate::Attribute,
            ) -> $crate::__private::Flag {
                <Self as $crate::AttrConstraint>::matches(__ods_cx, __ods_attr)
            }

            fn parse(
                __ods_parser: &mut $crate::AsmParser<'_>,
            ) -> $crate::Result<$crate::Attribute> {
                <Self as $crate::EnumDef>::SPEC.parse_attribute(__ods_parser)
            }

            fn print(__ods_printer: &mut $crate::AsmPrinter<'_>, __ods_attr: $crate::Attribute) {
                <Self as $crate::EnumDef>::SPEC.print_attribute(__ods_printer, __ods_attr);
            }
        }

        impl $crate::Stores<$Field> for $Enum {
            fn store(__ods_cx: &$crate::Context, __ods_value: &$Field) -> $crate::Attribute {
                $crate::Parameter::to_attribute(__ods_value, __ods_cx)
            }

            fn load(
                __ods_cx: &$crate::Context,
                __ods_attr: $crate::Attribute,
            ) -> $crate::__private::Option<$Field> {
                $crate::Parameter::from_attribute(__ods_cx, __ods_attr)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __plain_enum_impls {
    ($Enum:ty) => {
        $crate::__enum_impls!($Enum, $Enum);

        impl $crate::DefaultConstraint for $Enum {
            type Constraint = Self;
        }

        impl $crate::Parameter for $Enum {
            const FIRST: $crate::Tokens = <Self as $crate::EnumDef>::SPEC.first_as_parameter();

            fn summary() -> $crate::__private::String {
                <Self as $crate::EnumDef>::SPEC.summary()
            }

            fn parse(__ods_parser: &mut $crate::AsmParser<'_>) -> $crate::Result<Self> {
                let __ods_value = <Self as $crate::EnumDef>::SPEC.parse_parameter(__ods_parser)?;
                $crate::__private::Ok($crate::__private::valid($crate::EnumDef::from_value(
                    __ods_value,
                )))
            }

            fn print(&self, __ods_printer: &mut $crate::AsmPrinter<'_>) {
                <Self as $crate::EnumDef>::SPEC
                    .print_parameter(__ods_printer, $crate::EnumDef::value(self));
            }

            fn to_attribute(&self, __ods_cx: &$crate::Context) -> $crate::Attribute {
                <Self as $crate::EnumDef>::SPEC.store(__ods_cx, $crate::EnumDef::value(self))
            }

            fn from_attribute(
                __ods_cx: &$crate::Context,
                __ods_attr: $crate::Attribute,
            ) -> $crate::__private::Option<Self> {
                $crate::EnumDef::from_value(
                    <Self as $crate::EnumDef>::SPEC.load(__ods_cx, __ods_attr)?,
                )
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __bit_enum_impls {
    ($Enum:ty) => {
        $crate::__enum_impls!($Enum, $crate::Bits<$Enum>);

        impl $crate::__private::BitOr for $Enum {
            type Output = $crate::Bits<$Enum>;

            fn bitor(self, __ods_other: Self) -> $crate::Bits<$Enum> {
                $crate::Bits::EMPTY | self | __ods_other
            }
        }
    };
}
