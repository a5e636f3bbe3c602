//! `attr-dict` and `prop-dict`.

use super::{Fields, OpParser, OpPrinter, Part};
use crate::definition::OpInfo;
use crate::parse::conversion_fault;
use crate::{AsmParser, AsmPrinter, Attribute, NamedAttribute, sort};

/// The slots that a dictionary leaves out, since the format gives them elsewhere.
#[derive(Clone, Copy)]
pub enum Omitted {
    /// `Part::Operands` and `Part::Results` stand for the slots of their segment sizes.
    These(&'static [Part]),
    AllDeclared,
}

impl Omitted {
    #[inline]
    fn has(self, slot: usize, info: &OpInfo) -> bool {
        let Self::These(parts) = self else {
            return true;
        };
        parts.iter().any(|part| match *part {
            Part::Operands => info.operands.sizes == Some(slot),
            Part::Results => info.results.sizes == Some(slot),
            part => part == Part::Attr(slot),
        })
    }
}

impl OpParser<'_, '_> {
    #[inline]
    pub fn attr_dict(&mut self) {
        self.reader
            .read(|parser| parser.checked_dictionary(self.state, AsmParser::attr_dict));
    }

    pub fn attr_dict_with_keyword(&mut self) {
        self.reader.read(|parser| {
            parser.checked_dictionary(self.state, AsmParser::attr_dict_with_keyword)
        });
    }

    pub fn prop_dict(&mut self, omitted: Omitted) {
        let cx = self.parser.cx;
        let mut dictionary = None;
        if self.at("<") {
            self.literal("<");
            dictionary = self.reader.read(|parser| parser.attribute());
            self.literal(">");
        }
        let stored =
            match dictionary.map_or(Some(&[][..]), |dictionary| dictionary.as_dictionary(cx)) {
                Some(entries) => self.store_properties(entries, omitted),
                None => Err("expected DictionaryAttr to set properties".to_owned()),
            };
        if let Err(reason) = stored {
            let shown = dictionary.unwrap_or_else(|| Attribute::dictionary(cx, &[]));
            let message = format!(
                "invalid properties {} for op {}: {reason}",
                shown.display(cx),
                self.info.display_name
            );
            self.reader
                .read::<()>(|parser| Err(parser.syntax_error(parser.op_position(), message)));
        }
    }

    fn store_properties(
        &mut self,
        entries: &[NamedAttribute],
        omitted: Omitted,
    ) -> Result<(), String> {
        let cx = self.parser.cx;
        let info = self.info;
        for (index, slot) in info
            .slots
            .iter()
            .enumerate()
            .filter(|(index, _)| !omitted.has(*index, info))
        {
            match entries.iter().find(|entry| entry.name == slot.name) {
                Some(entry) => {
                    conversion_fault(cx, info, index, entry.value).map_or(Ok(()), Err)?;
                    self.state.slots[index] = Some((slot.spec.canonical)(cx, entry.value));
                }
                None if slot.spec.optional || slot.default.is_some() => {}
                None => {
                    return Err(format!(
                        "expected key entry for {} in DictionaryAttr to set Properties.",
                        slot.spec.name
                    ));
                }
            }
        }
        let is_known = |entry: &&NamedAttribute| {
            info.slots
                .iter()
                .enumerate()
                .any(|(index, slot)| slot.name == entry.name && !omitted.has(index, info))
        };
        match entries.iter().find(|entry| !is_known(entry)) {
            Some(entry) => Err(format!(
                "unknown key '\"{}\"' when parsing properties dictionary",
                entry.name.text(cx)
            )),
            None => Ok(()),
        }
    }

    pub fn add_attributes(&mut self, entries: &[NamedAttribute]) {
        self.state.attributes.extend(entries);
    }

    pub fn add_properties(&mut self, entries: &[NamedAttribute]) {
        let cx = self.parser.cx;
        for entry in entries {
            match self.info.slot_named(entry.name.bytes(cx)) {
                Some(slot) => {
                    self.state.slots[slot] =
                        Some((self.info.slots[slot].spec.canonical)(cx, entry.value))
                }
                None => self.fail(format_args!("has no property '{}'", entry.name.text(cx))),
            }
        }
    }

    pub fn attributes(&self) -> Vec<NamedAttribute> {
        self.state.attributes.clone()
    }

    pub fn properties(&self) -> Vec<NamedAttribute> {
        let slots = self.info.sorted_slots.iter();
        slots
            .filter_map(|&slot| {
                Some(NamedAttribute {
                    name: self.info.slots[slot].name,
                    value: self.state.slots[slot]?,
                })
            })
            .collect()
    }
}

impl Fields<'_> {
    /// Whether `prop-dict` has `value`, which is in `slot`.
    #[inline]
    fn is_in_prop_dict(self, slot: usize, value: Attribute, omitted: Omitted) -> bool {
        Some(value) != self.0.info.slots[slot].default && !omitted.has(slot, self.0.info)
    }

    /// Whether `attr-dict` has `value`, which is in `slot`. It never has a native property.
    #[inline]
    fn is_in_attr_dict(self, slot: usize, value: Attribute, omitted: Omitted) -> bool {
        self.is_in_prop_dict(slot, value, omitted) && !self.0.info.slots[slot].spec.native
    }

    #[inline]
    pub fn has_attr_dict(self, omitted: Omitted) -> bool {
        self.0.dictionary().is_some()
            || self
                .0
                .has_slot(|slot, value| self.is_in_attr_dict(slot, value, omitted))
    }

    #[inline(always)]
    fn write_attr_dict(self, printer: &mut AsmPrinter<'_>, open: &str, omitted: Omitted) {
        if self.has_attr_dict(omitted) {
            let shows_slot = |slot, value| self.is_in_attr_dict(slot, value, omitted);
            printer.op_dictionary(self.0, (open, "}"), &shows_slot, &|_| true);
        }
    }

    pub fn has_prop_dict(self, omitted: Omitted) -> bool {
        self.0
            .has_slot(|slot, value| self.is_in_prop_dict(slot, value, omitted))
    }

    /// All attributes, in order of name.
    pub fn attributes(self) -> Vec<NamedAttribute> {
        let cx = self.0.context();
        let info = self.0.info;
        let is_native = |entry: &NamedAttribute| {
            info.slots
                .iter()
                .any(|slot| slot.name == entry.name && slot.spec.native)
        };
        let mut entries = self.properties();
        entries.retain(|entry| !is_native(entry));
        entries.extend(self.0.discardable_attributes());
        sort::by_key(&mut entries, |entry| entry.name.bytes(cx));
        entries
    }

    pub fn properties(self) -> Vec<NamedAttribute> {
        self.0.inherent_attributes().collect()
    }
}

impl OpPrinter<'_, '_, '_> {
    pub fn attr_dict(&mut self, omitted: Omitted) {
        self.op.write_attr_dict(self.printer, " {", omitted);
    }

    pub fn attr_dict_with_keyword(&mut self, omitted: Omitted) {
        let op = self.op;
        self.printer
            .keyword_dictionary(|printer, open| op.write_attr_dict(printer, open, omitted));
    }

    pub fn prop_dict(&mut self, omitted: Omitted) {
        let op = self.op;
        self.printer.write(" ");
        self.printer.op_dictionary(
            op.0,
            ("<{", "}>"),
            &|slot, value| op.is_in_prop_dict(slot, value, omitted),
            &|_| false,
        );
    }
}
