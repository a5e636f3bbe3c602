//! The types and attributes of dialects.

use super::{Symbol, TypeSuffix};
use crate::context::Table;
use crate::definition::ParametricInfo;
use crate::{AsmPrinter, AttrKind, Attribute, Instance, Str, Type, TypeKind};

impl AsmPrinter<'_> {
    /// Writes only what follows the mnemonic of a dialect's type, unless that is nothing.
    pub(crate) fn stripped_type(&mut self, ty: Type) {
        match ty.kind(self.cx) {
            TypeKind::Dialect(instance) => {
                self.stripped(Symbol::Type(ty), &self.cx.0.registry.types, instance)
            }
            _ => self.ty(ty),
        }
    }

    /// Like `stripped_type`. A dense array is written as `[1, 2]`.
    pub(crate) fn stripped_attribute(&mut self, attribute: Attribute) {
        let symbol = Symbol::Attribute(attribute);
        match attribute.kind(self.cx) {
            AttrKind::Dialect(instance) => {
                self.stripped(symbol, &self.cx.0.registry.attributes, instance)
            }
            AttrKind::DenseArray(_) if self.alias(symbol) => {}
            AttrKind::DenseArray(array) => self.stripped_dense_array(array),
            _ => self.attribute(attribute),
        }
    }

    fn stripped(&mut self, symbol: Symbol, table: &Table<ParametricInfo>, instance: &Instance) {
        if self.alias(symbol) {
            return;
        }
        let (start, print) = (self.out.len(), table.get(instance.definition).print);
        self.inside(symbol, |printer| print(printer, &instance.params));
        if self.out.len() == start {
            self.spell(symbol, TypeSuffix::Always);
        }
    }

    pub(super) fn instance(
        &mut self,
        sigil: &str,
        table: &Table<ParametricInfo>,
        instance: &Instance,
    ) {
        let info = table.get(instance.definition);
        self.write(sigil);
        let dot = self.out.len() + info.name.find('.').unwrap_or(0);
        self.write(&info.name);
        (info.print)(self, &instance.params);
        self.bracket_unless_pretty(dot);
    }

    pub(super) fn opaque(&mut self, sigil: &str, dialect: Str, body: Str) {
        self.write(sigil);
        self.out.extend_from_slice(dialect.bytes(self.cx));
        let dot = self.out.len();
        self.write(".");
        self.out.extend_from_slice(body.bytes(self.cx));
        self.bracket_unless_pretty(dot);
    }

    /// Turns `.body`, from `dot` on, into `<body>` unless it is a name with or without `<...>`.
    fn bracket_unless_pretty(&mut self, dot: usize) {
        let body = &self.out[dot + 1..];
        let name = body
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'_'))
            .count();
        if !(body.first().is_some_and(u8::is_ascii_alphabetic) && is_one_group(&body[name..])) {
            self.out[dot] = b'<';
            self.write(">");
        }
    }
}

/// Whether `text` is empty or one `<...>`. MLIR takes `<a><b>` for one too, and cannot read it back.
fn is_one_group(text: &[u8]) -> bool {
    if text.first().is_some_and(|&first| first != b'<') {
        return false;
    }
    let (mut open, mut bytes) = (0_usize, text.iter().copied().peekable());
    while let Some(byte) = bytes.next() {
        match byte {
            b'<' => open += 1,
            b'>' if open == 1 => return bytes.next().is_none(),
            b'>' => open -= 1,
            b'-' => _ = bytes.next_if_eq(&b'>'),
            b'"' => {
                while let Some(inner) = bytes.next_if(|&inner| inner != b'"') {
                    bytes.next_if(|_| inner == b'\\');
                }
                bytes.next();
            }
            _ => {}
        }
    }
    text.is_empty()
}
