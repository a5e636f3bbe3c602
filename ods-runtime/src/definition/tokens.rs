//! Sets of tokens, which say how a piece of syntax starts.

/// The tokens that a piece of syntax may start with.
#[derive(Clone, Copy, Debug)]
pub struct Tokens {
    pub(crate) classes: u16,
    pub(crate) literals: &'static [&'static str],
}

impl Tokens {
    /// No token.
    pub const NONE: Self = Self::literals(&[]);
    /// `%value`
    pub const VALUE: Self = Self::class(0);
    /// `^block`
    pub const BLOCK: Self = Self::class(1);
    /// `@symbol`
    pub const SYMBOL: Self = Self::class(2);
    /// An integer or a float, with its `-`.
    pub const NUMBER: Self = Self::class(3);
    /// `"string"`
    pub const STRING: Self = Self::class(4);
    /// `#alias` or `#dialect.attribute`
    pub const HASH: Self = Self::class(5);
    /// `!alias` or `!dialect.type`
    pub const BANG: Self = Self::class(6);
    /// Whatever starts a type: a builtin type's keyword, `!` or `(`.
    pub const TYPE: Self = Self::class(7).or(Self::BANG);
    /// Whatever starts an attribute in full form.
    pub const ATTRIBUTE: Self = Self::class(8)
        .or(Self::TYPE)
        .or(Self::NUMBER)
        .or(Self::STRING)
        .or(Self::SYMBOL)
        .or(Self::HASH);

    const fn class(bit: u32) -> Self {
        Self {
            classes: 1 << bit,
            literals: &[],
        }
    }

    /// These keywords and punctuation marks.
    pub const fn literals(literals: &'static [&'static str]) -> Self {
        Self {
            classes: 0,
            literals,
        }
    }

    /// The tokens of both sets.
    ///
    /// # Panics
    /// If both have literals: list them in one call of [`Tokens::literals`].
    #[must_use]
    pub const fn or(self, other: Self) -> Self {
        assert!(
            self.literals.is_empty() || other.literals.is_empty(),
            "list all literals in one `Tokens::literals`"
        );
        let literals = if self.literals.is_empty() {
            other.literals
        } else {
            self.literals
        };
        Self {
            classes: self.classes | other.classes,
            literals,
        }
    }
}
