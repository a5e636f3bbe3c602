//! An op's attribute dictionary.

use crate::definition::Slot;
use crate::{AsmPrinter, Attribute, OpRef, bytes};

#[inline(always)]
fn shows_slot(slot: &Slot, elided: &[&str]) -> bool {
    !slot.spec.native && !is_among(slot.spec.name.as_bytes(), elided)
}

#[inline(always)]
fn is_among(name: &[u8], names: &[&str]) -> bool {
    for other in names {
        if bytes::same(other.as_bytes(), name) {
            return true;
        }
    }
    false
}

impl AsmPrinter<'_> {
    /// Writes ` {name = value, ...}` with the op's attributes but `elided`, if any are left.
    pub fn attr_dict(&mut self, elided: &[&str]) {
        self.attributes_but(elided, " {");
    }

    /// Like [`attr_dict`](Self::attr_dict), with ` attributes` before the brace.
    pub fn attr_dict_with_keyword(&mut self, elided: &[&str]) {
        self.keyword_dictionary(|printer, open| printer.attributes_but(elided, open));
    }

    /// Runs `print`, which writes a dictionary after the given text, or nothing.
    pub(crate) fn keyword_dictionary(&mut self, print: impl FnOnce(&mut Self, &str)) {
        let start = self.out.len();
        print(self, " attributes {");
        self.open_ends.absent_dictionary = (self.out.len() == start).then_some(start);
    }

    fn attributes_but(&mut self, elided: &[&str], open: &str) {
        let op = self.op();
        let is_dry_run = self.collecting_aliases();
        let mut declared = op.info.slots.iter().zip(op.slots());
        let is_shown = |(slot, value): (_, &Option<Attribute>)| {
            value.is_some_and(|value| !is_dry_run || value.may_have_alias(self.cx))
                && shows_slot(slot, elided)
        };
        if op.dictionary().is_some() || declared.any(is_shown) {
            let shows_slot = |slot: usize, _| shows_slot(&op.info.slots[slot], elided);
            self.op_dictionary(op, (open, "}"), &shows_slot, &|name| {
                !is_among(name, elided)
            });
        }
    }

    /// Writes the chosen slots and discardable attributes in order of name, or nothing if none is chosen.
    pub(crate) fn op_dictionary(
        &mut self,
        op: OpRef<'_>,
        (open, close): (&str, &str),
        shows_slot: &dyn Fn(usize, Attribute) -> bool,
        shows_discardable: &dyn Fn(&[u8]) -> bool,
    ) {
        let cx = self.cx;
        let mut is_open = false;
        let mut entry = |name: &[u8], value| {
            self.write(if std::mem::replace(&mut is_open, true) {
                ", "
            } else {
                open
            });
            self.named_attribute(name, value);
        };
        let discardable = op
            .discardable_attributes()
            .iter()
            .map(|entry| (entry.name.bytes(cx), entry.value));
        let mut discardable = discardable
            .filter(|&(name, _)| shows_discardable(name))
            .peekable();
        let slots = op.slots();
        for &slot in &op.info.sorted_slots {
            if let Some(value) = slots[slot]
                && shows_slot(slot, value)
            {
                let name = op.info.slots[slot].spec.name.as_bytes();
                while let Some((name, value)) = discardable.next_if(|&(other, _)| other < name) {
                    entry(name, value);
                }
                entry(name, value);
            }
        }
        discardable.for_each(|(name, value)| entry(name, value));
        if is_open {
            self.write(close);
        }
    }
}
