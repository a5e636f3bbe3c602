//! Changing the attributes that an op does not declare.
//!
//! They are an interned dictionary, and the context keeps each one for good. So to add many names to
//! one op would cost the square, in time and in memory. A large dictionary is changed in a draft
//! instead, which is interned when it is next read as a whole.

use std::sync::OnceLock;

use foldhash::HashMap;

use crate::{Attribute, Context, Ir, NamedAttribute, OpId, OpRef, Str};

/// A dictionary of more entries is changed in a draft.
const LARGEST_DIRECT: usize = 16;

/// Stands in an op's data for its draft. No dictionary is this attribute.
const DRAFTED: Option<Attribute> = Some(Attribute::UNIT);

#[derive(Clone, Default)]
pub(super) struct Draft {
    entries: HashMap<Str, Attribute>,
    interned: OnceLock<Option<Attribute>>,
}

impl<'a> OpRef<'a> {
    /// The discardable attributes, as a dictionary that is not empty.
    #[inline]
    pub(crate) fn dictionary(self) -> Option<Attribute> {
        match self.data.dictionary {
            DRAFTED => self.intern_draft(),
            dictionary => dictionary,
        }
    }

    #[cold]
    fn intern_draft(self) -> Option<Attribute> {
        let draft = &self.ir.drafts[&self.id];
        *draft.interned.get_or_init(|| {
            let mut entries = Vec::with_capacity(draft.entries.len());
            for (&name, &value) in &draft.entries {
                entries.push(NamedAttribute { name, value });
            }
            interned(self.context(), &entries)
        })
    }

    /// The discardable attribute `name`.
    #[inline]
    pub(super) fn discardable(self, name: &str) -> Option<Attribute> {
        let cx = self.context();
        match self.data.dictionary {
            DRAFTED => self.ir.drafts[&self.id]
                .entries
                .get(&Str::new(cx, name))
                .copied(),
            dictionary => entry_named(cx, dictionary?.as_dictionary(cx)?, name),
        }
    }
}

/// The value of `name` among `entries`, which are sorted.
pub(super) fn entry_named(
    cx: &Context,
    entries: &[NamedAttribute],
    name: &str,
) -> Option<Attribute> {
    let found = entries.binary_search_by(|entry| entry.name.bytes(cx).cmp(name.as_bytes()));
    Some(entries[found.ok()?].value)
}

/// The dictionary of `entries` with `value` for `name`, unless it is empty.
pub(super) fn changed(
    cx: &Context,
    entries: &[NamedAttribute],
    name: Str,
    value: Option<Attribute>,
) -> Option<Attribute> {
    let mut entries = entries.to_vec();
    entries.retain(|entry| entry.name != name);
    if let Some(value) = value {
        entries.push(NamedAttribute { name, value });
    }
    interned(cx, &entries)
}

fn interned(cx: &Context, entries: &[NamedAttribute]) -> Option<Attribute> {
    (!entries.is_empty()).then(|| Attribute::dictionary(cx, entries))
}

impl Ir {
    pub(super) fn change_discardable(&mut self, id: OpId, name: Str, value: Option<Attribute>) {
        let op = self.op(id);
        if op.data.dictionary != DRAFTED {
            let entries = op.discardable_attributes();
            if entries.len() <= LARGEST_DIRECT {
                self.ops[id.index()].dictionary = changed(&self.cx, entries, name, value);
                return;
            }
            let mut draft = Draft::default();
            for entry in entries {
                draft.entries.insert(entry.name, entry.value);
            }
            self.drafts.insert(id, draft);
            self.ops[id.index()].dictionary = DRAFTED;
        }
        if let Some(draft) = self.drafts.get_mut(&id) {
            draft.interned.take();
            match value {
                Some(value) => draft.entries.insert(name, value),
                None => draft.entries.remove(&name),
            };
        }
    }
}
