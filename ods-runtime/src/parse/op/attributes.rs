//! An op's attribute dictionary and its properties.

use crate::definition::{AttrSpec, OpInfo, Origin, Slot};
use crate::{AsmParser, Attribute, Context, NamedAttribute, OpState, Position, Result, sort};

impl AsmParser<'_> {
    /// Reads `{name = value, ...}` into the op's attributes, if a brace is next.
    #[inline]
    pub fn attr_dict(&mut self, state: &mut OpState) -> Result<()> {
        if self.at_literal("{") {
            self.op_entries(&mut state.attributes)
        } else {
            Ok(())
        }
    }

    /// Reads `attributes {name = value, ...}` into the op's attributes, if that keyword is next.
    pub fn attr_dict_with_keyword(&mut self, state: &mut OpState) -> Result<()> {
        if self.optional_literal("attributes") {
            self.op_entries(&mut state.attributes)
        } else {
            Ok(())
        }
    }

    /// Runs `read`, and checks the declared attributes that it adds. A format does so at once, and
    /// hand-written syntax leaves it to the verifier.
    #[inline]
    pub(crate) fn checked_dictionary(
        &mut self,
        state: &mut OpState,
        read: fn(&mut Self, &mut OpState) -> Result<()>,
    ) -> Result<()> {
        let first = state.attributes.len();
        let position = self.position();
        read(self, state)?;
        if state.attributes.len() == first {
            return Ok(());
        }
        match unfit_entry(self.cx, state.info(), &state.attributes[first..]) {
            Some(message) => Err(self.error_at(position, message)),
            None => Ok(()),
        }
    }

    /// A hand-written parser may have added an attribute that its dictionary has too.
    #[inline]
    pub(super) fn check_unique_attributes(
        &self,
        state: &OpState,
        position: Position,
    ) -> Result<()> {
        let entries = &state.attributes;
        let is_first = |(index, entry): (usize, &NamedAttribute)| {
            entries[..index]
                .iter()
                .all(|earlier| earlier.name != entry.name)
        };
        if entries.len() <= 32 && entries.iter().enumerate().all(is_first) {
            return Ok(());
        }
        let mut names = Vec::with_capacity(entries.len());
        for entry in entries {
            names.push(entry.name.bytes(self.cx));
        }
        sort::by_key(&mut names, |&name| name);
        match names.windows(2).find(|pair| pair[0] == pair[1]) {
            Some(pair) => Err(self.error_at(
                position,
                format_args!(
                    "attribute '{}' occurs more than once in the attribute list",
                    pair[0].escape_ascii()
                ),
            )),
            None => Ok(()),
        }
    }

    /// Stores a generic op's `properties`, which win over the same names among its attributes.
    pub(super) fn store_properties(
        &mut self,
        state: &mut OpState,
        properties: Option<Attribute>,
        position: Position,
    ) -> Result<()> {
        let cx = self.cx;
        let info = state.name.info(self.cx);
        if !info.is_registered() {
            state.slots[0] = properties;
            return Ok(());
        }
        let Some(properties) = properties else {
            return unfit_entry(cx, info, &state.attributes)
                .map_or(Ok(()), |message| Err(self.syntax_error(position, message)));
        };
        // Entries that the op does not declare are skipped, and an alias can stand for any number of them.
        let entries = properties.as_dictionary(cx).map_or(0, <[_]>::len);
        let skipped = entries.saturating_sub(info.slots.len()) * size_of::<NamedAttribute>();
        if skipped > 0 {
            self.reserve_storage(position, skipped as u64)?;
        }
        let invalid = |reason: &str| {
            self.syntax_error(
                position,
                format_args!(
                    "invalid properties {} for op {}: {reason}",
                    properties.display(cx),
                    info.display_name
                ),
            )
        };
        if matches!(info.origin, Origin::Loaded(_)) {
            return Err(invalid("extensible Dialects don't support properties"));
        }
        if info.slots.is_empty() {
            return Err(invalid("this operation does not support properties"));
        }
        for entry in properties
            .as_dictionary(cx)
            .ok_or_else(|| invalid("expected DictionaryAttr to set properties"))?
        {
            let Some(slot) = info.slot_of(cx, entry.name) else {
                continue;
            };
            if let Some(reason) = conversion_fault(cx, info, slot, entry.value) {
                return Err(invalid(&reason));
            }
            state.slots[slot] = Some((info.slots[slot].spec.canonical)(cx, entry.value));
            if !info.slots[slot].spec.native {
                state.attributes.retain(|other| other.name != entry.name);
            }
        }
        Ok(())
    }
}

/// The complaint about a declared attribute among `entries` that breaks its constraint: the first by name.
pub(super) fn unfit_entry(
    cx: &Context,
    info: &OpInfo,
    entries: &[NamedAttribute],
) -> Option<String> {
    let mut first: Option<&AttrSpec> = None;
    for entry in entries {
        let declared = &info.slots[..info.spec.attrs.len()];
        if let Some(Slot { spec, .. }) = declared.iter().find(|slot| slot.name == entry.name)
            && !spec.native
            && !(spec.matches)(cx, entry.value)
            && first.is_none_or(|first| spec.name < first.name)
        {
            first = Some(spec);
        }
    }
    first.map(|spec| format!("'{}' op {}", info.display_name, spec.unmet()))
}

/// Why `value` cannot be the property in `slot`, if it cannot.
pub(crate) fn conversion_fault(
    cx: &Context,
    info: &OpInfo,
    slot: usize,
    value: Attribute,
) -> Option<String> {
    if let Some(groups) = info.groups_sized_by(slot) {
        return match value.as_i32_array(cx) {
            Some(sizes) if sizes.len() == groups.specs.len() => None,
            Some(sizes) => Some(format!(
                "size mismatch in attribute conversion: {} vs {}",
                sizes.len(),
                groups.specs.len()
            )),
            None => Some("expected DenseI32ArrayAttr for key `value`".into()),
        };
    }
    let spec = &info.slots[slot].spec;
    (!(spec.is_kind)(cx, value)).then(|| {
        format!(
            "Invalid attribute `{}` in property conversion: {}",
            spec.name,
            value.display(cx)
        )
    })
}
