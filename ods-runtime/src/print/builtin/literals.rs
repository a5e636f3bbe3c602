//! Numbers, strings and names.

use crate::syntax::lexer;
use crate::{AsmPrinter, DYNAMIC, FloatKind, Integer, Str};

impl AsmPrinter<'_> {
    /// Writes `text` in quotes, with escapes.
    pub fn string(&mut self, mut text: &[u8]) {
        self.out.push(b'"');
        while let Some(at) = first_escaped(text) {
            self.out.extend_from_slice(&text[..at]);
            self.out.push(b'\\');
            match text[at] {
                b'\\' => self.out.push(b'\\'),
                byte => self.hex(&[byte]),
            }
            text = &text[at + 1..];
        }
        self.out.extend_from_slice(text);
        self.out.push(b'"');
    }

    /// Writes `text` bare if it is a keyword, and else in quotes.
    #[inline]
    pub fn keyword_or_string(&mut self, text: &[u8]) {
        if lexer::is_word(text) {
            self.out.extend_from_slice(text)
        } else {
            self.string(text)
        }
    }

    /// Writes `@name`, in quotes if it needs them.
    pub fn symbol_name(&mut self, name: Str) {
        self.write("@");
        self.keyword_or_string(name.bytes(self.cx));
    }

    /// Writes an integer.
    #[inline]
    pub fn integer(&mut self, value: i64) {
        match u32::try_from(value) {
            Ok(value) => crate::bytes::append_number(&mut self.out, value),
            Err(_) => self.write(itoa::Buffer::new().format(value)),
        }
    }

    /// Writes a float so that [`AsmParser::float`](crate::AsmParser::float) reads the same bits.
    pub fn float(&mut self, value: f64) {
        self.float_of_kind(FloatKind::F64, value.to_bits().into());
    }

    /// Writes the float that has these `bits` in the format `kind`.
    pub fn float_of_kind(&mut self, kind: FloatKind, bits: u128) {
        kind.write(kind.canonical(bits), &mut self.out);
    }

    #[inline]
    pub(super) fn wide_integer(&mut self, value: &Integer) {
        match value.to_i64() {
            Some(value) => self.integer(value),
            None => write!(self, "{value}"),
        }
    }

    pub(super) fn static_or_dynamic(&mut self, value: i64) {
        if value == DYNAMIC {
            self.write("?")
        } else {
            self.integer(value)
        }
    }

    /// Writes two upper-case digits for each byte.
    pub(super) fn hex(&mut self, bytes: &[u8]) {
        let start = self.out.len();
        self.out.resize(start + 2 * bytes.len(), 0);
        const_hex::encode_to_slice_upper(bytes, &mut self.out[start..]).expect("the lengths agree");
    }
}

/// Where `text` first needs an escape.
#[inline]
fn first_escaped(text: &[u8]) -> Option<usize> {
    let is_escaped = |&byte: &u8| !(b' '..=b'~').contains(&byte) | (byte == b'"') | (byte == b'\\');
    // A test of a whole chunk with no early exit compiles to a few vector instructions.
    let is_plain =
        |chunk: &&[u8; 16]| !chunk.iter().fold(false, |any, byte| any | is_escaped(byte));
    let (chunks, rest) = text.as_chunks();
    let plain = 16 * chunks.iter().take_while(is_plain).count();
    // The last sixteen bytes cover the rest in one test more.
    if plain + rest.len() == text.len() && text.last_chunk().is_some_and(|last| is_plain(&last)) {
        return None;
    }
    Some(plain + text[plain..].iter().position(is_escaped)?)
}
