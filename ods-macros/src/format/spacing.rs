//! Decides where the printer puts spaces, as MLIR does: in one walk that ignores what is absent.

use super::{Element, Kind, Whitespace, is_keyword};

#[derive(Clone, Copy)]
struct Spacing {
    /// Whether a literal that is not tight gets a space.
    space: bool,
    after_punctuation: bool,
    /// Types and attributes differ from ops in a few details.
    is_op: bool,
}

pub(super) fn assign(elements: &mut [Element], is_op: bool) {
    Spacing {
        space: true,
        after_punctuation: false,
        is_op,
    }
    .sequence(elements);
}

impl Spacing {
    fn sequence(&mut self, elements: &mut [Element]) {
        for element in elements {
            element.space = self.element(&mut element.kind);
        }
    }

    fn element(&mut self, kind: &mut Kind) -> bool {
        let before = *self;
        match kind {
            Kind::Literal(text) => {
                let opens = matches!(text.as_str(), "<" | "(" | "[" | "{");
                let closes = matches!(text.as_str(), ">" | ")" | "]" | "}" | ",");
                let tight = closes || (opens && !self.after_punctuation);
                (self.space, self.after_punctuation) = (!opens, !is_keyword(text));
                return before.space && !tight;
            }
            Kind::Whitespace(Whitespace::Nothing) => {
                (self.space, self.after_punctuation) = (false, true)
            }
            Kind::Whitespace(Whitespace::Space) => {
                self.space = false;
                self.after_punctuation &= !self.is_op;
            }
            Kind::Whitespace(Whitespace::Newline) => self.space &= self.is_op,
            Kind::AttrDict { .. } | Kind::PropDict => self.after_punctuation = false,
            Kind::Flag(_) => {}
            Kind::Group(group) => {
                self.sequence(&mut group.then);
                if !self.is_op {
                    *self = before;
                }
                self.sequence(&mut group.otherwise);
            }
            Kind::Oilist(clauses) => clauses.iter_mut().for_each(|clause| self.sequence(clause)),
            _ => {
                (self.space, self.after_punctuation) = (true, false);
                return before.space || !before.after_punctuation;
            }
        }
        false
    }
}
