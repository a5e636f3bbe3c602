//! Text that the parser would extend with whatever is written after it.
//!
//! A type or an attribute has no generic form to fall back on, and what follows it is often up to
//! another definition. So the printer notes such open ends, and closes one only when the text that
//! comes next would be taken. All other text stays as MLIR prints it.

use std::ops::Range;

use super::builtin::Symbol;
use crate::definition::EnumSpec;
use crate::{AsmPrinter, AttrKind, Attribute, Type, TypeKind};

/// Each offset is into the output that is not flushed yet.
#[derive(Default)]
pub(super) struct OpenEnds {
    /// The last type or attribute that was written with its prefix or as an alias, and its text.
    pub(super) last: Option<(Symbol, Range<usize>)>,
    /// What is closed or not once the text after it is known, in the order of the text.
    pending: Vec<(Pending, Range<usize>)>,
    /// The last value without its prefix that would take a `loc(...)` or a new line, and its text.
    unfinished: Option<(Symbol, Range<usize>)>,
    /// Where `attr_dict_with_keyword` last had nothing to write.
    pub(super) absent_dictionary: Option<usize>,
}

impl OpenEnds {
    /// For when the output starts anew, where the old offsets would point into other text.
    #[inline]
    pub(super) fn clear(&mut self) {
        self.last = None;
        self.pending.clear();
        self.unfinished = None;
        self.absent_dictionary = None;
    }
}

#[derive(Clone, Copy)]
pub(super) enum Pending {
    /// A set of flags whose separator is a comma.
    Flags(&'static EnumSpec, u64),
    /// An alias, which a format may join to what follows, since the value's own text would allow that.
    Alias,
    /// The bits of a float, which a format may join to a word as it may a decimal number.
    Hex,
}

impl Pending {
    #[inline]
    fn of_value(text: &[u8]) -> Option<Self> {
        match text {
            [b'0', b'x', digits @ ..] if digits.iter().all(u8::is_ascii_hexdigit) => {
                Some(Self::Hex)
            }
            [b'#' | b'!', ..] if is_alias(text) => Some(Self::Alias),
            _ => None,
        }
    }

    #[inline]
    fn is_misread_before(self, text: &[u8]) -> bool {
        match self {
            Self::Flags(spec, value) => spec.goes_on_with(text) || spec.ends_in_key(value, text),
            Self::Hex => text.first().is_some_and(u8::is_ascii_hexdigit),
            Self::Alias => text
                .first()
                .is_some_and(|next| is_name(next) || *next == b'<'),
        }
    }
}

/// Whether the `text` of a value is an alias or in hex, so that what follows could extend it.
pub(super) fn is_open_ended(text: &[u8]) -> bool {
    Pending::of_value(text).is_some()
}

fn is_name(byte: &u8) -> bool {
    crate::syntax::lexer::is_name_byte(*byte)
}

/// An alias is the only `#name` or `!name` without a dot or a body.
fn is_alias(text: &[u8]) -> bool {
    matches!(text, [b'#' | b'!', .., last] if *last != b'>')
        && crate::bytes::run_end(text, 1, |byte| (byte == b'.') | (byte == b'<')) == text.len()
}

impl AsmPrinter<'_> {
    /// Notes that `symbol` has just been written with its prefix, from `start` on.
    #[inline]
    pub(super) fn note_symbol(&mut self, symbol: Symbol, start: usize) {
        self.note_value(start);
        self.open_ends.last = Some((symbol, start..self.out.len()));
    }

    /// Notes the value that has just been written from `start` on, if it is an alias or in hex.
    #[inline]
    pub(crate) fn note_value(&mut self, start: usize) {
        // A value that is all of another one is noted by both.
        let last = self.open_ends.pending.last();
        if last.is_none_or(|(_, last)| last.end <= start)
            && let Some(b'0' | b'#' | b'!') = self.out.get(start)
        {
            self.note_if_open(start);
        }
    }

    #[inline(never)]
    fn note_if_open(&mut self, start: usize) {
        if let Some(end) = Pending::of_value(&self.out[start..]) {
            self.open_ends.pending.push((end, start..self.out.len()));
        }
    }

    /// Like `note_symbol`, where `symbol` is known to have been written as an alias.
    #[inline]
    pub(super) fn note_alias(&mut self, symbol: Symbol, start: usize) {
        let text = start..self.out.len();
        self.open_ends.pending.push((Pending::Alias, text.clone()));
        self.open_ends.last = Some((symbol, text));
    }

    /// Takes back the note of an alias that has just been written, where nothing will extend it.
    #[inline]
    pub(super) fn forget_last_alias(&mut self) {
        let end = self.out.len();
        (self.open_ends.pending)
            .pop_if(|(open, text)| matches!(open, Pending::Alias) && text.end == end);
    }

    /// Drops the text from `length` on.
    pub(super) fn truncate(&mut self, length: usize) {
        self.out.truncate(length);
        let ends = &mut self.open_ends;
        while ends
            .pending
            .pop_if(|(_, text)| text.start >= length)
            .is_some()
        {}
        ends.last = None;
        ends.unfinished = None;
    }

    /// Whether only spaces have been written from `offset` on.
    pub(super) fn is_blank_from(&self, offset: usize) -> bool {
        self.out
            .get(offset..)
            .is_some_and(|rest| rest.iter().all(|&byte| byte == b' '))
    }

    /// Writes `<`, apart from a name that would take it for the start of a body.
    pub(crate) fn open_angle(&mut self) {
        let length = self
            .out
            .iter()
            .rev()
            .take_while(|byte| is_name(byte))
            .count();
        let (before, name) = self.out.split_at(self.out.len() - length);
        let follows_name = matches!(before.last(), Some(b'!' | b'#'))
            && name.first().is_some_and(|first| !first.is_ascii_digit());
        // `!unknown.a<b>` may have further bodies, since MLIR prints `!unknown<a<b><c>>` like that.
        let follows_unknown = matches!(&self.open_ends.last, Some((symbol, text))
            if text.end == self.out.len() && self.ends_in_unknown_dialect(*symbol));
        self.write(if follows_name || follows_unknown {
            " <"
        } else {
            "<"
        });
    }

    fn ends_in_unknown_dialect(&self, symbol: Symbol) -> bool {
        let cx = self.cx;
        match symbol {
            Symbol::Type(ty) => match ty.kind(cx) {
                TypeKind::Opaque { .. } => true,
                TypeKind::Function { results, .. } => {
                    matches!(results[..], [only] if matches!(only.kind(cx), TypeKind::Opaque { .. }))
                }
                _ => false,
            },
            Symbol::Attribute(attribute) => {
                match self.written_type(attribute).or(attribute.as_type(cx)) {
                    Some(ty) => self.ends_in_unknown_dialect(Symbol::Type(ty)),
                    None => matches!(attribute.kind(cx), AttrKind::Opaque { .. }),
                }
            }
        }
    }

    /// Writes `text`, which starts with a colon. An attribute that would take that for the start of
    /// its type first gets the type that it has, `none`.
    #[inline]
    pub(crate) fn colon(&mut self, text: &str) {
        if let Some((Symbol::Attribute(attribute), written)) = self.open_ends.last.clone()
            && self.awaits_type(attribute, written)
        {
            self.write(" : none");
        }
        self.write(text);
    }

    fn awaits_type(&self, attribute: Attribute, text: Range<usize>) -> bool {
        self.is_blank_from(text.end)
            && !is_alias(&self.out[text])
            && matches!(
                attribute.kind(self.cx),
                AttrKind::String { .. } | AttrKind::Opaque { .. } | AttrKind::Dialect(_)
            )
            && self.written_type(attribute).is_none()
            && !attribute.is_location(self.cx)
    }

    /// Notes that the flags `value` have just been written from `start` on, with commas between them.
    pub(crate) fn note_flags(&mut self, spec: &'static EnumSpec, value: u64, start: usize) {
        if !self.collecting_aliases() {
            let flags = Pending::Flags(spec, value);
            self.open_ends.pending.push((flags, start..self.out.len()));
        }
    }

    /// Closes each pending end from `start` on that would take the text after it.
    #[inline(always)]
    pub(super) fn close_pending(&mut self, start: usize) {
        let last = self.open_ends.pending.last();
        if last.is_some_and(|(_, text)| text.start >= start) {
            self.rewrite_pending(start);
        }
    }

    #[inline(never)]
    fn rewrite_pending(&mut self, start: usize) {
        let pending = &mut self.open_ends.pending;
        let mut open = Vec::new();
        while let Some((end, text)) = pending.pop_if(|(_, text)| text.start >= start) {
            let rest = self.out.get(text.end..);
            if rest.is_some_and(|rest| end.is_misread_before(rest)) {
                open.push((end, text));
            }
        }
        open.reverse();
        let Some(base) = open.first().map(|(_, text)| text.start) else {
            return;
        };
        let old = self.out.split_off(base);
        let mut copied = 0;
        for (end, text) in open {
            let text = text.start - base..text.end - base;
            self.out.extend_from_slice(&old[copied..text.start]);
            match end {
                Pending::Flags(spec, value) => spec.print_closed(self, value),
                Pending::Alias | Pending::Hex => {
                    self.out.extend_from_slice(&old[text.clone()]);
                    self.write(" ");
                }
            }
            copied = text.end;
        }
        self.out.extend_from_slice(&old[copied..]);
        self.open_ends.last = None;
    }

    /// Notes that `symbol` has just been written without its prefix from `start` on. `has_gap` says
    /// that it lacks an optional part which what follows the op might pass for.
    pub(super) fn note_stripped(&mut self, symbol: Symbol, start: usize, has_gap: bool) {
        let ends_in_gap = matches!(&self.open_ends.unfinished, Some((_, inner))
            if inner.start >= start && self.is_blank_from(inner.end));
        if has_gap || ends_in_gap {
            self.open_ends.unfinished = Some((symbol, start..self.out.len()));
        }
    }

    /// Closes all that is open, where an op's text ends or a region starts.
    #[inline]
    pub(super) fn close_open_ends(&mut self) {
        // Closing something moves the text after it.
        let absent_dictionary = self.open_ends.absent_dictionary;
        let ends_without_dictionary = absent_dictionary.is_some_and(|at| self.is_blank_from(at));
        if let Some((symbol, text)) = self.open_ends.unfinished.take()
            && self.is_blank_from(text.end)
        {
            self.truncate(text.start);
            self.symbol(symbol);
        }
        self.close_pending(0);
        self.open_ends.last = None;
        self.open_ends.absent_dictionary = ends_without_dictionary.then_some(self.out.len());
    }

    /// The type that is written after `attribute`, unless the caller leaves it out.
    pub(super) fn written_type(&self, attribute: Attribute) -> Option<Type> {
        let ty = attribute.ty(self.cx)?;
        let implies_none = || match attribute.kind(self.cx) {
            AttrKind::Dialect(instance) => {
                let definition = self.cx.registry().attributes.get(instance.definition);
                definition.implied_type(self.cx) == Some(Type::NONE)
            }
            _ => true,
        };
        (ty != Type::NONE || !implies_none()).then_some(ty)
    }
}
