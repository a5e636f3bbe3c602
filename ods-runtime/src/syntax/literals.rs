//! Lists of keywords and punctuation marks, which are also compared while a format is compiled.
//!
//! rustc gives up on a constant after two million steps, and an enum may have thousands of cases.
//! So a long list comes sorted, and no comparison of two lists costs their product.

use std::cmp::Ordering;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Literals {
    pub(super) texts: &'static [&'static str],
    is_sorted: bool,
}

impl Literals {
    pub(super) const fn any_order(texts: &'static [&'static str]) -> Self {
        Self {
            texts,
            is_sorted: false,
        }
    }

    /// `texts` must be in the order of their bytes.
    pub(crate) const fn sorted(texts: &'static [&'static str]) -> Self {
        Self {
            texts,
            is_sorted: true,
        }
    }

    #[inline]
    pub(super) const fn has(self, text: &[u8]) -> bool {
        let mut rest = self.texts;
        while self.is_sorted && rest.len() > 8 {
            let (lower, upper) = rest.split_at(rest.len() / 2);
            rest = match compare(text, upper[0].as_bytes()) {
                Ordering::Less => lower,
                _ => upper,
            };
        }
        while let [first, tail @ ..] = rest {
            if equal(first.as_bytes(), text) {
                return true;
            }
            rest = tail;
        }
        false
    }

    /// Whether some text is in both lists.
    pub(super) const fn meets(self, other: Self) -> bool {
        let mut ours = self.texts;
        let mut theirs = other.texts;
        while let ([our, our_tail @ ..], [their, their_tail @ ..]) = (ours, theirs) {
            if self.is_sorted && other.is_sorted {
                match compare(our.as_bytes(), their.as_bytes()) {
                    Ordering::Less => ours = our_tail,
                    Ordering::Greater => theirs = their_tail,
                    Ordering::Equal => return true,
                }
            } else if self.is_sorted {
                if self.has(their.as_bytes()) {
                    return true;
                }
                theirs = their_tail;
            } else {
                if other.has(our.as_bytes()) {
                    return true;
                }
                ours = our_tail;
            }
        }
        false
    }
}

pub(crate) const fn equal(left: &[u8], right: &[u8]) -> bool {
    left.len() == right.len() && compare(left, right).is_eq()
}

const fn compare(mut left: &[u8], mut right: &[u8]) -> Ordering {
    loop {
        (left, right) = match (left, right) {
            ([], []) => return Ordering::Equal,
            ([], _) => return Ordering::Less,
            (_, []) => return Ordering::Greater,
            ([a, left_tail @ ..], [b, right_tail @ ..]) if *a == *b => (left_tail, right_tail),
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            _ => return Ordering::Greater,
        };
    }
}
