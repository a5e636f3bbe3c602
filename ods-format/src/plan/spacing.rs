//! Decides where the printer puts spaces, as MLIR does: in one walk that ignores what is absent.

use crate::element::{Element, Kind, Whitespace};
use crate::signature::Language;
use crate::syntax::is_keyword;

pub(super) fn assign(elements: &mut [Element], language: &Language) {
    let mut spacing = Spacing {
        wants_space: true,
        is_after_punctuation: false,
        is_op: *language == Language::Op,
    };
    spacing.sequence(elements);
}

#[derive(Clone, Copy)]
struct Spacing {
    /// Whether the next literal gets a space, unless it clings to what is before it.
    wants_space: bool,
    is_after_punctuation: bool,
    /// Types and attributes differ from ops in a few details.
    is_op: bool,
}

impl Spacing {
    fn sequence(&mut self, elements: &mut [Element]) {
        for element in elements {
            element.is_spaced = self.element(&mut element.kind);
        }
    }

    /// Moves past an element, and returns whether a space comes before it.
    fn element(&mut self, kind: &mut Kind) -> bool {
        let before = *self;
        match kind {
            Kind::Literal(text) => {
                let opens = matches!(text.as_str(), "<" | "(" | "[" | "{");
                let closes = matches!(text.as_str(), ">" | ")" | "]" | "}" | ",");
                let clings = closes || (opens && !before.is_after_punctuation);
                self.wants_space = !opens;
                self.is_after_punctuation = !is_keyword(text);
                return before.wants_space && !clings;
            }
            Kind::Variable(..)
            | Kind::Type(..)
            | Kind::RepeatedType(_)
            | Kind::FunctionalType { .. }
            | Kind::Custom(_)
            | Kind::Parameter(_)
            | Kind::Params(_)
            | Kind::Struct(_) => {
                self.wants_space = true;
                self.is_after_punctuation = false;
                return before.wants_space || !before.is_after_punctuation;
            }
            Kind::Whitespace(Whitespace::Nothing) => {
                self.wants_space = false;
                self.is_after_punctuation = true;
            }
            Kind::Whitespace(Whitespace::Space) => {
                self.wants_space = false;
                self.is_after_punctuation &= !self.is_op;
            }
            Kind::Whitespace(Whitespace::Newline) => self.wants_space &= self.is_op,
            // A dictionary writes its own space, and only if it is not empty.
            Kind::AttrDict(_) | Kind::PropDict => self.is_after_punctuation = false,
            Kind::Flag(_) | Kind::Invalid => {}
            Kind::Group(group) => {
                self.sequence(&mut group.then);
                // In an op, the second branch is spaced as if it followed the first.
                if !self.is_op {
                    *self = before;
                }
                self.sequence(&mut group.otherwise);
            }
            Kind::Oilist(clauses) => clauses.iter_mut().for_each(|clause| self.sequence(clause)),
        }
        false
    }
}
