//! The types and attributes of dialects.

use super::Symbol;
use crate::context::Table;
use crate::definition::ParametricInfo;
use crate::dynamic::print_params;
use crate::syntax::lexer;
use crate::{AsmPrinter, AttrKind, Attribute, Instance, Str, Tokens, Type, TypeKind};

impl AsmPrinter<'_> {
    /// Writes only what follows the mnemonic of a dialect's type, unless that is nothing.
    /// `first` is how that text starts and ends.
    pub(crate) fn stripped_type(&mut self, ty: Type, first: &Tokens) {
        match ty.kind(self.cx) {
            TypeKind::Dialect(_) if self.type_alias(ty) => {}
            TypeKind::Dialect(instance) => {
                self.stripped(Symbol::Type(ty), &self.cx.registry().types, instance, first)
            }
            _ => self.ty(ty),
        }
    }

    /// Like `stripped_type`. A dense array is written as `[1, 2]`.
    #[inline]
    pub(crate) fn stripped_attribute(&mut self, attribute: Attribute, first: &Tokens) {
        let symbol = Symbol::Attribute(attribute);
        if attribute.definition(self.cx).is_some() && self.alias(symbol) {
            return;
        }
        match attribute.kind(self.cx) {
            AttrKind::Dialect(instance) => {
                self.stripped(symbol, &self.cx.registry().attributes, instance, first)
            }
            AttrKind::DenseArray(_) if self.alias(symbol) => {}
            AttrKind::DenseArray(array) => self.stripped_dense_array(array),
            _ => self.attribute(attribute),
        }
    }

    fn stripped(
        &mut self,
        symbol: Symbol,
        table: &Table<ParametricInfo>,
        instance: &Instance,
        first: &Tokens,
    ) {
        let start = self.out.len();
        let info = table.get(instance.definition);
        if !self.options.is_for_irdl(info.name.as_bytes()) {
            self.inside(symbol, |printer| (info.print)(printer, &instance.params));
        }
        // A body that starts with the sigil would be read as the full form of something else.
        let sigil = if matches!(symbol, Symbol::Type(_)) {
            b'!'
        } else {
            b'#'
        };
        // So would one that starts with a key in quotes, where a parser does not expect a string.
        let is_misleading = |&byte: &u8| {
            byte == sigil || byte == b'"' && !first.contains(lexer::TokenKind::String, b"")
        };
        if self.out[start..]
            .trim_ascii_start()
            .first()
            .is_none_or(is_misleading)
            || self.builtin.nesting == 0 && self.has_line_like_an_op(start)
        {
            self.truncate(start);
            self.symbol(symbol);
        } else if first.has_sequels() {
            let has_gap = self.may_take_what_follows(instance, first, start);
            self.note_stripped(symbol, start, has_gap);
        }
    }

    /// Whether a body with an optional end, which starts at `start`, could be mixed up with what
    /// comes after an op: its location, or what starts a line.
    fn may_take_what_follows(&self, instance: &Instance, first: &Tokens, start: usize) -> bool {
        let is_missing = |value: &Option<Attribute>| {
            value.is_none_or(|value| value.as_array(self.cx).is_some_and(<[_]>::is_empty))
        };
        let takes_location = self.options.debug_info
            && first.sequels().has_literal(b"loc")
            && instance.params.iter().any(is_missing);
        takes_location || self.out[start..].contains(&b'\n')
    }

    pub(super) fn instance(&mut self, symbol: Symbol, instance: &Instance) {
        let registry = self.cx.registry();
        let (sigil, table) = match symbol {
            Symbol::Type(_) => (b'!', &registry.types),
            Symbol::Attribute(_) => (b'#', &registry.attributes),
        };
        let info = table.get(instance.definition);
        let (dialect, rest) = info.name.split_at(info.dot);
        self.out.push(sigil);
        self.write(dialect);
        let dot = self.out.len();
        if self.options.is_for_irdl(info.name.as_bytes()) {
            self.write(rest);
            print_params(self, &instance.params);
        } else if self.dialect_hook(dialect, symbol) {
            // It has written all of the body.
        } else if let Some(record) = info.record(self.cx) {
            self.out.extend_from_slice(&record.head[info.dot..]);
            self.record_pairs(record, &instance.params);
            return self.close_pending(dot);
        } else {
            self.write(rest);
            (info.print)(self, &instance.params);
        }
        self.close_pending(dot);
        if !self.collecting_aliases() {
            self.bracket_unless_pretty(dot, Origin::Known);
        }
    }

    /// Has the dialect's own printer write all from the dot on, and says whether it has.
    fn dialect_hook(&mut self, dialect: &str, symbol: Symbol) -> bool {
        let Some(hooks) = self
            .cx
            .dialect_after(&mut self.builtin.last_dialect, dialect.as_bytes())
            .and_then(|dialect| dialect.spec?.syntax)
        else {
            return false;
        };
        let dot = self.out.len();
        self.write(".");
        let has_printed = match symbol {
            Symbol::Type(ty) => (hooks.print_type)(self, ty),
            Symbol::Attribute(attribute) => (hooks.print_attribute)(self, attribute),
        };
        if !has_printed {
            self.truncate(dot);
        }
        has_printed
    }

    pub(super) fn opaque(&mut self, sigil: &str, dialect: Str, body: Str) {
        self.write(sigil);
        self.out.extend_from_slice(dialect.bytes(self.cx));
        let dot = self.out.len();
        self.write(".");
        self.out.extend_from_slice(body.bytes(self.cx));
        self.bracket_unless_pretty(dot, Origin::Opaque);
    }

    /// Turns `.body`, from `dot` on, into `<body>` unless it is a name with `<...>` or nothing after it.
    fn bracket_unless_pretty(&mut self, dot: usize, origin: Origin) {
        let body = &self.out[dot + 1..];
        let is_pretty =
            body.first().is_some_and(u8::is_ascii_alphabetic) && is_name_and_groups(body, origin);
        // A final `-` would make an arrow of the closing bracket.
        if !is_pretty && !body.ends_with(b"-") {
            self.out[dot] = b'<';
            self.write(">");
        }
    }
}

/// Where the text of a body comes from.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    /// A dialect's printer, which may have written an integer set.
    Known,
    /// The source, where it may have several `<...>`.
    Opaque,
}

/// Whether `body` is like `a`, `a<b>` or `a<b>c<d>`. MLIR is less strict, and cannot read the result.
fn is_name_and_groups(mut body: &[u8], origin: Origin) -> bool {
    let most = if origin == Origin::Known {
        1
    } else {
        usize::MAX
    };
    for index in 0..most {
        let group = &body[lexer::pretty_name_length(body)..];
        if group.is_empty() {
            return index == 0;
        }
        let Some(length) = group_length(group, origin) else {
            return false;
        };
        body = &group[length..];
        if body.is_empty() {
            return true;
        }
    }
    false
}

/// The length of the `<...>` that `text` starts with.
fn group_length(text: &[u8], origin: Origin) -> Option<usize> {
    let (mut open, mut at) = (1, 1);
    text.strip_prefix(b"<")?;
    while open > 0 {
        let matters = |byte| (byte == b'<') | (byte == b'>') | (byte == b'"');
        at = crate::bytes::run_end(text, at, matters);
        match text[at - 1..] {
            [_] => return None,
            [_, b'<', ..] => open += 1,
            [b'-', b'>', ..] => {}
            [b' ', b'>', b'=', b' ', b'0', ..] if origin == Origin::Known => {}
            [_, b'>', ..] => open -= 1,
            _ => {
                let (Ok(end) | Err((_, end))) = lexer::string_end(text, at + 1);
                at = end - 1;
            }
        }
        at += 1;
    }
    Some(at)
}
