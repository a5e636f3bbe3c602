//! Sets of tokens, which say how a piece of syntax starts.

use super::keywords::{AttrKeyword, TypeKeyword};
use super::lexer::TokenKind;
use super::literals::Literals;
use crate::{Attribute, Context};

const VALUE: u16 = 1;
const BLOCK: u16 = 1 << 1;
const SYMBOL: u16 = 1 << 2;
const NUMBER: u16 = 1 << 3;
const STRING: u16 = 1 << 4;
const HASH: u16 = 1 << 5;
const BANG: u16 = 1 << 6;
/// `(` and the keywords of builtin types.
const TYPE_START: u16 = 1 << 7;
/// `[`, `{` and the keywords of builtin attributes.
const ATTRIBUTE_START: u16 = 1 << 8;
const KEYWORD: u16 = 1 << 9;
/// The classes that some keywords belong to.
const WORDS: u16 = KEYWORD | TYPE_START | ATTRIBUTE_START;

/// The tokens that a piece of syntax may start with.
///
/// A format's parser looks for them where the piece is optional, and the derive refuses a format in
/// which they do not tell the piece from what follows it.
#[derive(Clone, Copy, Debug)]
pub struct Tokens {
    classes: u16,
    literals: Literals,
    /// Further sets, since constants cannot join lists of literals.
    pub(crate) others: &'static [Tokens],
    /// Classes that are read but never printed. Any other reading of such a token goes first.
    tolerated: u16,
    /// What the text may go on with where it may also end.
    sequels: &'static [Tokens],
    pub(crate) is_single: bool,
    pub(crate) may_be_empty: bool,
    /// Whether the text is printed with a space before it.
    pub(crate) is_spaced: bool,
    /// False for a custom directive that does not say how it starts.
    pub(crate) is_known: bool,
    pub(crate) aliases: AliasRule,
    /// The name of the type or attribute whose text, without its prefix, this starts.
    pub(crate) definition: Option<&'static str>,
}

/// Which `#alias` may stand in place of the text.
#[derive(Clone, Copy, Debug)]
pub(crate) enum AliasRule {
    /// Nothing has been said, so a format goes by the constraint that has these tokens.
    Unstated,
    /// Only one that the classes of the set allow.
    ByClass,
    /// One whose value passes this test.
    Test(fn(&Context, Attribute) -> bool),
}

impl Tokens {
    /// No token.
    pub const NONE: Self = Self::literals(&[]);
    /// `%value`
    pub const VALUE: Self = Self::classes(VALUE);
    /// `^block`
    pub const BLOCK: Self = Self::classes(BLOCK);
    /// `@symbol`
    pub const SYMBOL: Self = Self::classes(SYMBOL);
    /// An integer or a float, with its `-`.
    pub const NUMBER: Self = Self::classes(NUMBER);
    /// `"string"`
    pub const STRING: Self = Self::classes(STRING);
    /// `#alias` or `#dialect.attribute`
    pub const HASH: Self = Self::classes(HASH);
    /// `!alias` or `!dialect.type`
    pub const BANG: Self = Self::classes(BANG);
    /// Any keyword, as the name of a struct's member may be.
    pub const KEYWORD: Self = Self::classes(KEYWORD);
    /// Whatever starts a type: a builtin type's keyword, `!` or `(`.
    pub const TYPE: Self = Self::classes(TYPE_START | BANG);
    /// Whatever starts an attribute in full form.
    pub const ATTRIBUTE: Self = Self::TYPE.or(Self::classes(
        ATTRIBUTE_START | NUMBER | STRING | SYMBOL | HASH,
    ));

    pub(crate) const UNKNOWN: Self = Self {
        is_known: false,
        ..Self::NONE
    };

    const fn classes(classes: u16) -> Self {
        Self {
            classes,
            ..Self::NONE
        }
    }

    /// These keywords and punctuation marks.
    pub const fn literals(literals: &'static [&'static str]) -> Self {
        Self::listed(Literals::any_order(literals))
    }

    pub(crate) const fn listed(literals: Literals) -> Self {
        Self {
            classes: 0,
            literals,
            others: &[],
            tolerated: 0,
            sequels: &[],
            is_single: false,
            may_be_empty: false,
            is_spaced: false,
            is_known: true,
            aliases: AliasRule::Unstated,
            definition: None,
        }
    }

    /// The tokens of all `sets`.
    pub const fn any_of(sets: &'static [Tokens]) -> Self {
        Self {
            others: sets,
            ..Self::NONE
        }
    }

    /// The tokens of both sets.
    ///
    /// # Panics
    /// If both have literals: join those with [`Tokens::any_of`].
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        assert!(
            self.is_plain() || other.is_plain(),
            "join sets of literals with `Tokens::any_of`"
        );
        Self {
            classes: self.classes | other.classes,
            tolerated: self.tolerated | other.tolerated,
            is_single: self.is_single && other.is_single,
            may_be_empty: self.may_be_empty || other.may_be_empty,
            ..if self.is_plain() { other } else { self }
        }
    }

    /// Says that the syntax is this one token, so that the next one can help to decide.
    #[must_use]
    pub const fn single(self) -> Self {
        Self {
            is_single: true,
            ..self
        }
    }

    /// Says that a custom directive may also print nothing.
    #[must_use]
    pub const fn or_nothing(self) -> Self {
        Self {
            may_be_empty: true,
            ..self
        }
    }

    /// A hand-written body that does not say how it starts is taken to start as most do.
    #[doc(hidden)]
    #[must_use]
    pub const fn or_angle(self) -> Self {
        if self.is_known {
            self
        } else {
            Self::literals(&["<"])
        }
    }

    /// The start of a body that starts as one of `starts`, and may end where one of `sequels` could come.
    #[doc(hidden)]
    pub const fn body(starts: &'static [Tokens], sequels: &'static [Tokens]) -> Self {
        Self {
            sequels,
            ..Self::any_of(starts)
        }
    }

    /// Says that the body is printed with a space before it.
    #[doc(hidden)]
    #[must_use]
    pub const fn spaced(self) -> Self {
        Self {
            is_spaced: true,
            ..self
        }
    }

    /// Says that the body is that of `definition`, whose full form starts with `sigil` and is also read.
    #[doc(hidden)]
    #[must_use]
    pub const fn stripped_from(self, definition: &'static str, sigil: Self) -> Self {
        Self {
            definition: Some(definition),
            ..self.tolerating(sigil)
        }
    }

    /// Says that this full form may be printed too.
    #[doc(hidden)]
    #[must_use]
    pub const fn or_in_full(self) -> Self {
        Self {
            classes: self.classes | self.tolerated,
            ..self
        }
    }

    /// How that full form starts. Nothing for what has only one form.
    #[doc(hidden)]
    #[must_use]
    pub const fn full_form(&self) -> Self {
        Self::classes(if self.definition.is_some() {
            self.tolerated
        } else {
            0
        })
    }

    /// Says that the text is read by a parser of its own, which knows nothing of aliases.
    pub(crate) const fn without_aliases(self) -> Self {
        Self {
            aliases: AliasRule::ByClass,
            ..self
        }
    }

    /// Lets an alias whose value passes `test` stand for the text, unless that has been ruled out.
    pub(crate) const fn or_alias_of(self, test: fn(&Context, Attribute) -> bool) -> Self {
        match self.aliases {
            AliasRule::Unstated => Self {
                aliases: AliasRule::Test(test),
                ..self
            },
            _ => self,
        }
    }

    /// Whether the text may end where it could also go on.
    pub(crate) const fn has_sequels(&self) -> bool {
        let mut rest = self.sequels;
        while let [first, tail @ ..] = rest {
            if first.classes != 0
                || !first.literals.texts.is_empty()
                || Self::body(&[], first.others).has_sequels()
            {
                return true;
            }
            rest = tail;
        }
        false
    }

    /// The tokens that the text would take for its own if they followed it.
    #[doc(hidden)]
    #[must_use]
    pub const fn sequels(&self) -> Self {
        if self.is_any_attribute() {
            Self::literals(&[":"])
        } else {
            Self::any_of(self.sequels)
        }
    }

    pub(crate) const fn tolerating(self, other: Self) -> Self {
        Self {
            tolerated: self.tolerated | other.classes,
            ..self
        }
    }

    const fn is_plain(&self) -> bool {
        self.literals.texts.is_empty() && self.others.is_empty()
    }

    const fn all_classes(&self) -> u16 {
        let mut classes = self.classes;
        let mut others = self.others;
        while let [first, tail @ ..] = others {
            classes |= first.all_classes();
            others = tail;
        }
        classes
    }

    /// Whether the set is that of an attribute of any kind.
    pub(crate) const fn is_any_attribute(&self) -> bool {
        self.classes & ATTRIBUTE_START != 0
    }

    /// Whether the keyword or punctuation mark `text` is in the set.
    pub(crate) const fn has_literal(&self, text: &[u8]) -> bool {
        if self.literals.has(text) {
            return true;
        }
        let mut others = self.others;
        while let [first, tail @ ..] = others {
            if first.has_literal(text) {
                return true;
            }
            others = tail;
        }
        self.has_in_class(text)
    }

    const fn has_in_class(&self, text: &[u8]) -> bool {
        if self.classes & KEYWORD != 0 && matches!(text, [first, ..] if is_word_start(*first)) {
            return true;
        }
        self.classes & (NUMBER | TYPE_START | ATTRIBUTE_START) != 0
            && self.classes & class_of_literal(text) != 0
    }

    pub(crate) const fn overlaps(&self, other: &Self) -> bool {
        let own = self.all_classes();
        let theirs = other.all_classes();
        own & theirs != 0
            || ((own | theirs) & KEYWORD != 0 && own & WORDS != 0 && theirs & WORDS != 0)
            || self.shares_literal(other)
            || other.shares_literal(self)
    }

    /// Whether one of `literals` is in the set.
    const fn has_any(&self, literals: Literals) -> bool {
        let mut rest = if self.classes == 0 {
            &[]
        } else {
            literals.texts
        };
        while let [first, tail @ ..] = rest {
            if self.has_in_class(first.as_bytes()) {
                return true;
            }
            rest = tail;
        }
        let mut others = self.others;
        while let [first, tail @ ..] = others {
            if first.has_any(literals) {
                return true;
            }
            others = tail;
        }
        self.literals.meets(literals)
    }

    const fn shares_literal(&self, other: &Self) -> bool {
        if other.has_any(self.literals) {
            return true;
        }
        let mut others = self.others;
        while let [first, tail @ ..] = others {
            if first.shares_literal(other) {
                return true;
            }
            others = tail;
        }
        false
    }

    /// Whether the text may start with a letter.
    pub(crate) const fn has_word(&self) -> bool {
        let mut literals = self.literals.texts;
        while let [first, tail @ ..] = literals {
            if starts_word(first) {
                return true;
            }
            literals = tail;
        }
        let mut others = self.others;
        while let [first, tail @ ..] = others {
            if first.has_word() {
                return true;
            }
            others = tail;
        }
        self.classes & WORDS != 0
    }

    /// Whether the text may be a name with a sigil.
    pub(crate) const fn has_name(&self) -> bool {
        self.all_classes() & (VALUE | BLOCK | SYMBOL | HASH | BANG) != 0
    }

    pub(crate) const fn has_number(&self) -> bool {
        self.all_classes() & NUMBER != 0
    }

    /// Whether printed text may start with this token.
    #[inline]
    pub(crate) fn contains(&self, kind: TokenKind, text: &[u8]) -> bool {
        match class_of(kind) {
            Some(class) => {
                self.classes & class != 0
                    || (!self.others.is_empty() && self.all_classes() & class != 0)
            }
            None => self.has_literal(text),
        }
    }

    /// Whether this set itself, apart from the further sets in it, has or tolerates this class.
    pub(crate) fn has_own_class(&self, kind: TokenKind) -> bool {
        class_of(kind).is_some_and(|class| (self.classes | self.tolerated) & class != 0)
    }

    /// Whether text that is never printed, but is read, may start with this token.
    pub(crate) fn tolerates(&self, kind: TokenKind) -> bool {
        class_of(kind).is_some_and(|class| self.tolerated & class != 0)
            || self.others.iter().any(|other| other.tolerates(kind))
    }
}

pub(crate) const fn starts_word(text: &str) -> bool {
    matches!(text.as_bytes(), [first, ..] if is_word_start(*first))
}

const fn is_word_start(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

#[inline]
fn class_of(kind: TokenKind) -> Option<u16> {
    Some(match kind {
        TokenKind::Value => VALUE,
        TokenKind::Block => BLOCK,
        TokenKind::Symbol => SYMBOL,
        TokenKind::Integer | TokenKind::Float => NUMBER,
        TokenKind::String => STRING,
        TokenKind::Hash => HASH,
        TokenKind::Bang => BANG,
        TokenKind::End | TokenKind::Error(_) => 0,
        TokenKind::Word | TokenKind::Punctuation => return None,
    })
}

const fn class_of_literal(text: &[u8]) -> u16 {
    match text {
        b"-" => NUMBER,
        b"(" => TYPE_START,
        b"[" | b"{" => ATTRIBUTE_START,
        _ if TypeKeyword::of(text).is_some() => TYPE_START,
        _ if AttrKeyword::of(text).is_some() => ATTRIBUTE_START,
        _ => 0,
    }
}
