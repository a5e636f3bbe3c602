//! Splits MLIR text into tokens.

use std::borrow::Cow;

use crate::bytes::run_end;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    End,
    Error(LexError),
    /// A bare identifier. Keywords and `i32` are words too.
    Word,
    /// `%name`
    Value,
    /// `^name`
    Block,
    /// `@name` or `@"name"`
    Symbol,
    /// `#name`
    Hash,
    /// `!name`
    Bang,
    Integer,
    Float,
    String,
    /// `->`, `...`, `{-#`, `#-}` or a single mark.
    Punctuation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LexError {
    Character,
    Ellipsis,
    SymbolStart,
    AttributeName,
    ValueName,
    BlockName,
    TypeName,
    OpenString,
    Escape,
}

impl LexError {
    /// The message for an error at the start of `rest`. It names a character that may be hard to see.
    pub(crate) fn describe(self, rest: &[u8]) -> String {
        let message = self.message();
        let start = String::from_utf8_lossy(&rest[..rest.len().min(4)]);
        match (self, start.chars().next()) {
            (Self::Character, Some(character)) if !character.is_ascii_graphic() => {
                let name = match character {
                    char::REPLACEMENT_CHARACTER => format!("0x{:02X}", rest[0]),
                    _ => format!("U+{:04X}", u32::from(character)),
                };
                format!("{message} {name}: outside strings and comments, MLIR is printable ASCII")
            }
            _ => message.to_owned(),
        }
    }

    fn message(self) -> &'static str {
        match self {
            Self::Character => "unexpected character",
            Self::Ellipsis => "expected three consecutive dots for an ellipsis",
            Self::SymbolStart => "@ identifier expected to start with letter or '_'",
            Self::AttributeName => "invalid attribute name",
            Self::ValueName => "invalid SSA name",
            Self::BlockName => "invalid block name",
            Self::TypeName => "invalid type identifier",
            Self::OpenString => "expected '\"' in string literal",
            Self::Escape => "unknown escape in string literal",
        }
    }
}

/// An error token is empty, and starts where the error is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub(crate) kind: TokenKind,
    /// Its first byte, which tells it from most literals without a look at the text. 0 if it is empty.
    pub(crate) first: u8,
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Token {
    pub(crate) fn empty(kind: TokenKind, at: u32) -> Self {
        Self {
            kind,
            first: 0,
            start: at,
            end: at,
        }
    }
}

const SPACE: u8 = 1;
const WORD_START: u8 = 2;
const WORD: u8 = 4;
const NAME: u8 = 8;
const DIGIT: u8 = 16;
const HEX: u8 = 32;
/// What may start a comment.
const SLASH: u8 = 64;
/// Punctuation that starts no longer token.
const MARK: u8 = 128;

static CLASSES: [u8; 256] = {
    let mut classes = [0; 256];
    let mut index = 0;
    while index < 256 {
        let byte = index as u8;
        classes[index] = match byte {
            b' ' | b'\t' | b'\n' | b'\r' | 0 => SPACE,
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => WORD_START | WORD,
            b'0'..=b'9' => WORD | DIGIT,
            b'$' | b'.' => WORD,
            b'/' => SLASH,
            b':' | b',' | b'(' | b')' | b'}' | b'[' | b']' | b'<' | b'>' | b'=' | b'+' | b'*'
            | b'?' | b'|' => MARK,
            _ => 0,
        };
        if byte.is_ascii_hexdigit() {
            classes[index] |= HEX;
        }
        if is_name_byte(byte) {
            classes[index] |= NAME;
        }
        index += 1;
    }
    classes
};

/// Whether `text` is one bare identifier.
pub(crate) const fn is_word(text: &[u8]) -> bool {
    matches!(text, [first, ..] if CLASSES[*first as usize] & WORD_START != 0) && are_all(text, WORD)
}

/// Whether each byte of `text` may be in a name such as `%a` or `#b`.
pub(crate) fn has_only_name_bytes(text: &[u8]) -> bool {
    are_all(text, NAME)
}

/// The answer is nearly always yes, so it does not stop early, and takes no branch for each byte.
#[inline]
const fn are_all(text: &[u8], mut class: u8) -> bool {
    let mut at = 0;
    while at < text.len() {
        class &= CLASSES[text[at] as usize];
        at += 1;
    }
    class != 0
}

/// The next place from `at` on that matters to the balance of brackets: one of them, a quote, the
/// start of an arrow, a zero or the end.
#[inline]
pub(crate) fn next_bracket_or_quote(text: &[u8], at: u32) -> u32 {
    // `<` and `>` differ in one bit, as do `(` and `)`, and a square bracket and its brace.
    let is_bracket = |byte: u8| {
        (byte | 2 == b'>') | (byte | 1 == b')') | (byte | 32 == b'{') | (byte | 32 == b'}')
    };
    let matters = |byte| is_bracket(byte) | (byte == b'"') | (byte == b'-') | (byte == 0);
    run_end(text, at as usize, matters) as u32
}

/// Whether `byte` may be in a name such as `%a` or `#b`.
#[inline(always)]
pub(crate) const fn is_name_byte(byte: u8) -> bool {
    let is_letter = (byte | 32).wrapping_sub(b'a') < 26;
    let is_digit = byte.wrapping_sub(b'0') < 10;
    is_letter | is_digit | (byte == b'_') | (byte == b'$') | (byte == b'.') | (byte == b'-')
}

/// Whether a name that has come to `at` goes on there.
#[inline(always)]
pub(crate) fn is_in_name(text: &[u8], at: usize) -> bool {
    is(text, at, NAME)
}

/// How many bytes at the start of `text` may stand outside the brackets of `!dialect.name<...>`.
pub(crate) fn pretty_name_length(text: &[u8]) -> usize {
    run_end(text, 0, |byte| {
        !is_name_byte(byte) | (byte == b'$') | (byte == b'-')
    })
}

/// Whether all of `text` may stand there.
pub(crate) fn is_pretty_name(text: &[u8]) -> bool {
    text.first().is_some_and(u8::is_ascii_alphabetic) && pretty_name_length(text) == text.len()
}

#[inline(always)]
fn is(text: &[u8], at: usize, class: u8) -> bool {
    text.get(at)
        .is_some_and(|&byte| CLASSES[usize::from(byte)] & class != 0)
}

#[inline(always)]
fn skip(text: &[u8], mut at: usize, class: u8) -> usize {
    while is(text, at, class) {
        at += 1;
    }
    at
}

/// The first token at or after `offset`.
pub(crate) fn lex(text: &[u8], offset: u32) -> Token {
    lex_common(text, offset).unwrap_or_else(|at| lex_any(text, at))
}

/// The token after `offset`, if it is a mark, or a short word, name or integer, and
/// is spaced as a printer spaces it. Otherwise this gives the place from which [`lex_any`] goes on.
///
/// It looks at a window of the text, so that the text's end is tested once and not for each byte. The
/// compiler unrolls each run, so each is only as long as nearly all tokens of its kind are.
#[inline(always)]
pub(crate) fn lex_common(text: &[u8], mut offset: u32) -> Result<Token, usize> {
    loop {
        let at = offset as usize;
        let window = text.get(at..at + 32).ok_or(at)?;
        // Most tokens follow one space or none, and no processor can guess which.
        let gap = usize::from(window[0] == b' ');
        let start = at + gap;
        let first = window[gap];
        let rest = &window[gap + 1..][..30];
        let run = |class: u8, longest: usize| {
            let ends = |&byte: &u8| CLASSES[usize::from(byte)] & class == 0;
            rest[..longest].iter().position(ends)
        };
        let class = CLASSES[usize::from(first)];
        let (kind, more) = if class & MARK != 0 {
            (TokenKind::Punctuation, Some(0))
        } else if class & WORD_START != 0 {
            (TokenKind::Word, run(WORD, 28))
        } else if first == b'%' && rest[0].is_ascii_digit() {
            (TokenKind::Value, run(DIGIT, 8))
        } else if first == b'%' {
            (TokenKind::Value, run(NAME, 20).filter(|&more| more > 0))
        } else if first == b'\n' {
            offset = (start + 1 + indentation(rest)) as u32;
            continue;
        } else if first == b'#' && rest[0].is_ascii_lowercase() {
            (TokenKind::Hash, run(NAME, 28))
        } else if first == b'!' && rest[0].is_ascii_lowercase() {
            (TokenKind::Bang, run(NAME, 20))
        } else if first.is_ascii_digit() {
            let is_whole = |&more: &usize| !matches!(rest[more], b'.' | b'x');
            (TokenKind::Integer, run(DIGIT, 4).filter(is_whole))
        } else if first == b'{' && rest[0] != b'-' {
            (TokenKind::Punctuation, Some(0))
        } else if first == b'-' && rest[0] == b'>' {
            (TokenKind::Punctuation, Some(1))
        } else {
            return Err(start);
        };
        return Ok(Token {
            kind,
            first,
            start: start as u32,
            end: (start + 1 + more.ok_or(start)?) as u32,
        });
    }
}

/// How many spaces `line` starts with, up to sixteen. It has no branch to mispredict.
#[inline(always)]
fn indentation(line: &[u8]) -> usize {
    let spaces = |next: &[u8; 16]| {
        (u128::from_le_bytes(*next) ^ u128::from_le_bytes([b' '; 16])).trailing_zeros() / 8
    };
    line.first_chunk().map_or(0, spaces) as usize
}

/// The first token at or after `start`, whatever it is.
#[inline(always)]
pub(crate) fn lex_any(text: &[u8], mut start: usize) -> Token {
    if is(text, start, SPACE | SLASH) {
        start = skip_blanks(text, start);
    }
    let Some(&first) = text.get(start) else {
        return Token::empty(TokenKind::End, text.len() as u32);
    };
    let next = start + 1;
    let mark = |length| Ok((TokenKind::Punctuation, start + length));
    let name = |kind, fault| {
        name_end(text, next)
            .map(|end| (kind, end))
            .ok_or((fault, start))
    };
    let string = |kind, inside| string_end(text, inside).map(|end| (kind, end));
    let word = |kind| Ok((kind, word_end(text, next)));
    let read = match first {
        b'#' if text[next..].starts_with(b"-}") => mark(3),
        b'#' | b'%' | b'^' | b'!' => {
            let (kind, fault) = match first {
                b'#' => (TokenKind::Hash, LexError::AttributeName),
                b'%' => (TokenKind::Value, LexError::ValueName),
                b'^' => (TokenKind::Block, LexError::BlockName),
                _ => (TokenKind::Bang, LexError::TypeName),
            };
            name(kind, fault)
        }
        b'0'..=b'9' => Ok(number(text, start)),
        b'"' => string(TokenKind::String, next),
        b'-' => mark(if text.get(next) == Some(&b'>') { 2 } else { 1 }),
        b'{' if text[next..].starts_with(b"-#") => mark(3),
        b'@' if text.get(next) == Some(&b'"') => string(TokenKind::Symbol, next + 1),
        b'@' if is(text, next, WORD_START) => word(TokenKind::Symbol),
        b'@' => Err((LexError::SymbolStart, next)),
        b'.' if text[next..].starts_with(b"..") => mark(3),
        b'.' => Err((LexError::Ellipsis, next)),
        b'{' | b'/' => mark(1),
        _ if is(text, start, MARK) => mark(1),
        _ if is(text, start, WORD_START) => word(TokenKind::Word),
        _ => Err((LexError::Character, start)),
    };
    let (kind, first, start, end) = match read {
        Ok((kind, end)) => (kind, first, start, end),
        Err((fault, at)) => (TokenKind::Error(fault), 0, at, at),
    };
    Token {
        kind,
        first,
        start: start as u32,
        end: end as u32,
    }
}

/// The first place from `at` on that is no space and in no comment.
#[inline(never)]
fn skip_blanks(text: &[u8], mut at: usize) -> usize {
    loop {
        at = skip(text, at, SPACE);
        if !text[at..].starts_with(b"//") {
            return at;
        }
        at = memchr::memchr2(b'\n', b'\r', &text[at..]).map_or(text.len(), |length| at + length);
    }
}

/// Where the word ends that `at` is in. This is for long ones, as the names of symbols are.
#[inline(never)]
fn word_end(text: &[u8], at: usize) -> usize {
    run_end(text, at, |byte| !is_name_byte(byte) | (byte == b'-'))
}

/// Where the name after a sigil ends, if there is one. It is digits alone, or starts with none.
#[inline(always)]
fn name_end(text: &[u8], start: usize) -> Option<usize> {
    let end = if is(text, start, DIGIT) {
        skip(text, start + 1, DIGIT)
    } else {
        run_end(text, start, |byte| !is_name_byte(byte))
    };
    (end > start).then_some(end)
}

/// The kind of the number at `start`, and where it ends.
#[inline]
fn number(text: &[u8], start: usize) -> (TokenKind, usize) {
    if text[start..].starts_with(b"0x") {
        // Without a hex digit this is the `0` of a shape such as `0xi32`.
        let end = if is(text, start + 2, HEX) {
            skip(text, start + 2, HEX)
        } else {
            start + 1
        };
        return (TokenKind::Integer, end);
    }
    let mut end = skip(text, start, DIGIT);
    if text.get(end) != Some(&b'.') {
        return (TokenKind::Integer, end);
    }
    end = skip(text, end + 1, DIGIT);
    if matches!(text.get(end), Some(b'e' | b'E')) {
        let digits = end + 1 + usize::from(matches!(text.get(end + 1), Some(b'+' | b'-')));
        if is(text, digits, DIGIT) {
            end = skip(text, digits, DIGIT);
        }
    }
    (TokenKind::Float, end)
}

/// Where the string ends that `at` is in, or else what is wrong with it and where.
#[inline(never)]
pub(crate) fn string_end(text: &[u8], mut at: usize) -> Result<usize, (LexError, usize)> {
    loop {
        at = run_end(text, at, interrupts_string);
        match text.get(at) {
            Some(b'"') => return Ok(at + 1),
            Some(b'\\') if matches!(text.get(at + 1), Some(b'"' | b'\\' | b'n' | b't')) => at += 2,
            Some(b'\\') if is(text, at + 1, HEX) && is(text, at + 2, HEX) => at += 3,
            Some(b'\\') => return Err((LexError::Escape, at)),
            _ => return Err((LexError::OpenString, at)),
        }
    }
}

/// How many bytes are before the closing quote, if `inside` a string there is no escape and no fault.
#[inline]
pub(crate) fn plain_string_length(inside: &[u8]) -> Option<usize> {
    let length = run_end(inside, 0, interrupts_string);
    (inside.get(length) == Some(&b'"')).then_some(length)
}

#[inline(always)]
fn interrupts_string(byte: u8) -> bool {
    let breaks_line = byte.wrapping_sub(b'\n') <= 0x0c - b'\n';
    (byte == b'"') | (byte == b'\\') | breaks_line
}

/// The bytes that a string token, quotes included, stands for.
pub(crate) fn unescape(token: &[u8]) -> Cow<'_, [u8]> {
    let mut rest = &token[1..token.len() - 1];
    let mut bytes = Vec::new();
    while let Some(at) = memchr::memchr(b'\\', rest) {
        bytes.extend_from_slice(&rest[..at]);
        let (byte, length) = match rest[at + 1] {
            b'n' => (b'\n', 2),
            b't' => (b'\t', 2),
            byte @ (b'"' | b'\\') => (byte, 2),
            high => (digit_value(high) << 4 | digit_value(rest[at + 2]), 3),
        };
        bytes.push(byte);
        rest = &rest[at + length..];
    }
    if bytes.is_empty() {
        return Cow::Borrowed(rest);
    }
    bytes.extend_from_slice(rest);
    Cow::Owned(bytes)
}

/// The value of a decimal or hex digit.
#[inline]
pub(crate) fn digit_value(digit: u8) -> u8 {
    (digit & 0xf) + 9 * (digit >> 6)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::{Token, lex_any, lex_common};

    const PIECES: &[&str] = &[
        " ",
        "        ",
        "\n",
        "\r",
        "\t",
        "\0",
        "//",
        "%",
        "#",
        "!",
        "-",
        ".",
        "x",
        "e",
        "$",
        "0",
        "1234",
        "a",
        "a_long_word",
        "<",
        ">",
        "{",
        "}",
        "\"",
        "é",
    ];

    proptest! {
        #[test]
        fn the_short_cut_reads_what_the_full_lexer_reads(
            pieces in proptest::collection::vec(select(PIECES), 0..80),
        ) {
            let text = pieces.concat().into_bytes();
            let parts = |token: Token| (token.kind, token.first, token.start, token.end);
            for offset in 0..=text.len() {
                let quick = lex_common(&text, offset as u32).unwrap_or_else(|at| lex_any(&text, at));
                assert_eq!(parts(quick), parts(lex_any(&text, offset)));
            }
        }
    }
}
