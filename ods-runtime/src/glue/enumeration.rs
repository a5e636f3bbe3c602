//! The syntax of enums, as attributes and as parameters, and the impls that the derive gives them.

use crate::definition::EnumSpec;
use crate::syntax::Literals;
use crate::syntax::lexer::{self, Token, TokenKind};
use crate::{AsmParser, AsmPrinter, Attribute, Context, Diagnostic, Position, Result, Tokens};

impl EnumSpec {
    /// How the enum starts as an op's attribute, where several flags are one string.
    pub const fn first_as_attribute(&self) -> Tokens {
        let keywords = Tokens::listed(Literals::sorted(self.keywords));
        if self.has_quoted_name() || self.separator.is_some() {
            keywords.or(Tokens::STRING).single().without_aliases()
        } else {
            keywords
                .tolerating(Tokens::STRING)
                .single()
                .without_aliases()
        }
    }

    /// How the enum starts as a parameter, where no flag at all may be the empty string.
    pub const fn first_as_parameter(&self) -> Tokens {
        let keywords = Tokens::listed(Literals::sorted(self.keywords));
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
            .find(|(own, _)| crate::bytes::same(own.as_bytes(), name))
            .map(|(_, value)| value)
    }

    /// The value that a keyword or the contents of a string name.
    fn value_of(&self, text: &[u8]) -> Option<u64> {
        let Some(separator) = self.separator.filter(|_| !text.is_empty()) else {
            return self.case_named(text).or(self.separator.map(|_| 0));
        };
        let separator = separator.as_bytes().trim_ascii();
        let mut names = text.split(|&byte| matches!(*separator, [only] if only == byte));
        names.try_fold(0, |value, name| {
            let name = name.trim_ascii();
            Some(value | self.case_named(name).or_else(|| self.nameless_bits(name))?)
        })
    }

    /// The bits that `text` gives in hex, if they are a part of a group and have no name.
    fn nameless_bits(&self, text: &[u8]) -> Option<u64> {
        let digits = str::from_utf8(text.strip_prefix(b"0x")?).ok()?;
        let bits = u64::from_str_radix(digits, 16).ok()?;
        (bits != 0 && self.admits(bits) && self.unnamed(bits) == bits).then_some(bits)
    }

    /// The names of `value` with the separator between them, and then any bits that have none.
    fn joined(&self, value: u64) -> String {
        let separator = self.separator.unwrap_or_default();
        let mut text = String::with_capacity(64);
        for name in self.names_of(value) {
            text.extend([name, separator]);
        }
        match self.unnamed(value) {
            0 => text.truncate(text.len().saturating_sub(separator.len())),
            unnamed => text += &format!("{unnamed:#x}"),
        }
        text
    }

    /// Whether the attribute has a text that MLIR reads too.
    pub fn is_spellable(&self, cx: &Context, attribute: Attribute) -> bool {
        self.separator.is_none()
            || attribute
                .as_u64(cx)
                .is_some_and(|value| self.unnamed(value) == 0)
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
            let keywords = self
                .names
                .iter()
                .filter(|name| lexer::is_word(name.as_bytes()));
            let cases = keywords.copied().collect::<Vec<_>>().join(", ");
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
            _ => printer.string(self.joined(value).as_bytes()),
        }
    }

    /// Reads the enum as a parameter: names, joined by the separator if it is a bit enum.
    pub fn parse_parameter(&'static self, parser: &mut AsmParser<'_>) -> Result<u64> {
        let mut value = 0;
        loop {
            let start = parser.position();
            let text = match parser.optional_string()? {
                Some(text) => text.bytes(parser.cx),
                None if parser.at(TokenKind::Word) => parser.advance(),
                None => return Err(parser.error("expected valid keyword or string")),
            };
            let closed = text.strip_suffix(b",").filter(|_| self.has_commas());
            value |= self
                .value_of(closed.unwrap_or(text))
                .ok_or_else(|| self.unknown_case(parser, start))?;
            if closed.is_some() || !self.at_another_flag(parser) {
                return Ok(value);
            }
            parser.advance();
        }
    }

    fn has_commas(&self) -> bool {
        self.separator
            .is_some_and(|separator| separator.as_bytes().contains(&b','))
    }

    fn at_another_flag(&'static self, parser: &mut AsmParser<'_>) -> bool {
        if !self.has_commas() {
            return self.separator.is_some() && parser.at_literal("|");
        }
        if !parser.at_literal(",") {
            return false;
        }
        parser.doubts.comma_after_flags = Some((parser.token.start, self));
        self.goes_on_with(&parser.text[parser.token.start as usize..])
    }

    /// Whether flags with commas between them would go on with the start of `text`. A comma belongs
    /// to the enclosing format, unless a case follows it that is not a keyword before `=`.
    pub(crate) fn goes_on_with(&self, text: &[u8]) -> bool {
        let text_of = |token: Token| &text[token.start as usize..token.end as usize];
        let comma = lexer::lex(text, 0);
        if text_of(comma) != b"," {
            return false;
        }
        let name = lexer::lex(text, comma.end);
        match name.kind {
            TokenKind::Word => {
                let is_key = text_of(lexer::lex(text, name.end)) == b"=";
                !is_key && self.case_named(text_of(name)).is_some()
            }
            TokenKind::String => {
                let name = lexer::unescape(text_of(name));
                !lexer::is_word(&name) && self.case_named(&name).is_some()
            }
            _ => false,
        }
    }

    /// Whether the last of the flags `value`, with `text` after it, would pass for the key of a pair.
    pub(crate) fn ends_in_key(&self, value: u64, text: &[u8]) -> bool {
        let is_one_token = self.is_quoted || self.unnamed(value) != 0;
        if is_one_token || !text.trim_ascii_start().starts_with(b"=") {
            return false;
        }
        let after_comma = self.names_of(value).skip(1).last();
        after_comma.is_some_and(|name| lexer::is_word(name.as_bytes()))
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

    pub fn print_parameter(&'static self, printer: &mut AsmPrinter<'_>, value: u64) {
        let start = printer.out.len();
        if self.is_quoted || self.unnamed(value) != 0 {
            printer.keyword_or_string(self.joined(value).as_bytes());
        } else {
            let mut names = self.names_of(value);
            printer.keyword_or_string(names.next().unwrap_or_default().as_bytes());
            for name in names {
                printer.write(self.separator.unwrap_or_default());
                printer.keyword_or_string(name.as_bytes());
            }
        }
        if self.has_commas() {
            printer.note_flags(self, value, start);
        }
    }

    /// Writes flags so that no comma after them continues them: as a string with a comma of its own at the end.
    pub(crate) fn print_closed(&self, printer: &mut AsmPrinter<'_>, value: u64) {
        printer.string(format!("{},", self.joined(value)).as_bytes());
    }
}

/// What both kinds of enum get. `$Field` is the type of a field that holds one.
#[doc(hidden)]
#[macro_export]
macro_rules! __enum_impls {
    ($Enum:ty, $Field:ty) => {
        #[doc(hidden)]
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

            fn prints_faithfully(
                __ods_cx: &$crate::Context,
                __ods_attr: $crate::Attribute,
            ) -> $crate::__private::Flag {
                <Self as $crate::EnumDef>::SPEC.is_spellable(__ods_cx, __ods_attr)
            }
        }

        #[doc(hidden)]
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

        #[doc(hidden)]
        impl $crate::DefaultConstraint for $Enum {
            type Constraint = Self;
        }

        #[doc(hidden)]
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

            fn from_property(
                __ods_cx: &$crate::Context,
                __ods_attr: $crate::Attribute,
            ) -> $crate::__private::Option<Self> {
                $crate::EnumDef::from_value(__ods_attr.as_u64(__ods_cx)?)
            }
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __bit_enum_impls {
    ($Enum:ty) => {
        $crate::__enum_impls!($Enum, $crate::Bits<$Enum>);

        #[doc(hidden)]
        impl $crate::__private::BitOr for $Enum {
            type Output = $crate::Bits<$Enum>;

            fn bitor(self, __ods_other: Self) -> $crate::Bits<$Enum> {
                $crate::Bits::EMPTY | self | __ods_other
            }
        }
    };
}
