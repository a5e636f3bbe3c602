//! Tests for the instances that a format would print in a way that reads back changed.

use super::{Derivation, Fields, Part};
use crate::definition::{Arity, Flags};
use crate::print::is_bare_terminator;
use crate::{AttrKind, Attribute, Context, OpRef, Region, Tokens, Type};

#[inline]
pub fn has_one_type(op: OpRef<'_>) -> bool {
    op.has_one_type()
}

impl Fields<'_> {
    fn holds(self, slot: usize, test: impl FnOnce(&Context, Attribute) -> bool) -> bool {
        self.0.slots()[slot].is_some_and(|attribute| test(self.0.context(), attribute))
    }

    pub fn is_dictionary(self, slot: usize) -> bool {
        self.holds(slot, |cx, attribute| attribute.as_dictionary(cx).is_some())
    }

    pub fn is_location(self, slot: usize) -> bool {
        self.holds(slot, |cx, attribute| attribute.is_location(cx))
    }

    #[inline]
    pub fn is_unspellable(
        self,
        slot: usize,
        prints_faithfully: fn(&Context, Attribute) -> bool,
    ) -> bool {
        self.holds(slot, |cx, attribute| !prints_faithfully(cx, attribute))
    }

    /// Whether a constraint whose text starts with `first` may print a dialect's attribute in full.
    pub const fn may_be_full(first: &Tokens) -> bool {
        first.is_any_attribute() || first.overlaps(&Tokens::HASH)
    }

    /// Whether the attribute is printed in full, in a form that may go on with `: type` and does not.
    pub fn awaits_type(self, slot: usize, may_be_full: bool) -> bool {
        self.holds(slot, |cx, attribute| {
            let may_have_type = match attribute.kind(cx) {
                AttrKind::String { .. } | AttrKind::Opaque { .. } => true,
                AttrKind::Dialect(_) => may_be_full,
                _ => false,
            };
            may_have_type && attribute.ty(cx).is_none_or(|ty| ty == Type::NONE)
        })
    }

    /// Whether a text that starts with `first` may pass for the name of an op beside this one.
    pub fn may_name_op(self, first: &Tokens) -> bool {
        let dialect = self
            .0
            .parent()
            .map_or("builtin", |parent| parent.info.spec.default_dialect);
        let ops = self
            .0
            .context()
            .dialect_spec(dialect.as_bytes())
            .map_or(&[][..], |spec| spec.ops);
        ops.iter()
            .any(|op| first.has_literal(&op.name.as_bytes()[dialect.len() + 1..]))
    }

    /// Whether the region ends in the implicit terminator, just as the parser would make it.
    pub(super) fn hides_terminator(self, region: Region) -> bool {
        let ir = self.0.ir;
        let implicit = self.0.info.spec.implicit_terminator;
        let last = implicit
            .and_then(|_| ir.last_op(ir.entry_block(region)?))
            .map(|last| ir.op(last));
        last.zip(implicit).is_some_and(|(last, implicit)| {
            last.info.spec.rust_type == implicit().rust_type && is_bare_terminator(last)
        })
    }

    /// `{}` is read as one block for an op whose regions must have one, and otherwise as none.
    pub fn region_would_change(self, part: Part) -> bool {
        let gains_block = self.0.info.flags.has(Flags::SINGLE_BLOCK);
        self.regions(part).iter().any(|&region| {
            if gains_block {
                self.0.ir.entry_block(region).is_none()
            } else {
                self.has_blank_entry(region)
            }
        })
    }

    /// A region that guards a group is read as the absence of the group if it is written `{}`.
    pub fn guard_region_would_change(self, part: Part) -> bool {
        let is_blank =
            |&region| self.0.ir.entry_block(region).is_none() || self.has_blank_entry(region);
        self.regions(part).iter().any(is_blank)
    }

    /// Whether the region has an entry block of which nothing is printed.
    fn has_blank_entry(self, region: Region) -> bool {
        let ir = self.0.ir;
        let hidden_ops = usize::from(self.hides_terminator(region));
        ir.entry_block(region).is_some_and(|entry| {
            ir.arguments(entry).is_empty() && ir.ops(entry).nth(hidden_ops).is_none()
        })
    }

    /// Whether the parser's `copy_type` would not restore the types of `part`.
    pub fn is_uncopyable(self, part: Part, source: Part) -> bool {
        let info = self.0.info;
        let actual = self.types(part);
        let given = self.types(source);
        match given.first() {
            Some(first) if !source.is_list(info) || !part.is_list(info) => {
                !self.is_repetition(part, &actual, *first)
            }
            _ => actual != given,
        }
    }

    /// Whether the parser's `derive_type` would not restore the types of its target.
    pub fn is_underivable(self, relation: usize) -> bool {
        let derivation = Derivation::of(self.0.info, relation);
        let target = derivation.target;
        let actual = self.types(derivation.target);
        match derivation
            .apply(self.0.context(), &self.types(derivation.source))
            .as_deref()
        {
            Some(&[ty]) if target.arity(self.0.info) == Arity::Optional => {
                !self.is_repetition(target, &actual, ty)
            }
            derived => derived != Some(&actual),
        }
    }

    fn is_repetition(self, part: Part, actual: &[Type], ty: Type) -> bool {
        actual.iter().all(|&each| each == ty)
            && (matches!(part, Part::Operand(_)) || actual.len() == 1)
    }

    pub fn has_inferred_types(self) -> bool {
        let Some(inference) = self.0.info.spec.infer_types else {
            return true;
        };
        let mut inferred = Vec::new();
        (inference.infer)(self.0, &mut inferred).is_ok()
            && self.0.ir.types_of(self.0.results()).eq(inferred)
    }
}
