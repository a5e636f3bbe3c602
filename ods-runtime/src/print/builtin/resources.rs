//! The `{-# ... #-}` section.

use crate::builtin::{Blob, BlobKey, ExternalValue, Resources};
use crate::{AsmPrinter, Str, sort};

/// The name of a dialect or tool, and its entries.
type Group<'a> = (&'a [u8], Vec<(Str, ExternalValue)>);

impl<'a> AsmPrinter<'a> {
    /// Writes the name of a blob, and notes that the file needs its data.
    pub(crate) fn resource_handle(&mut self, dialect: &str, name: Str) {
        if !self.collecting_aliases() {
            let next = self.builtin.resources.len();
            let key = BlobKey::new(self.cx, dialect, name);
            self.builtin.resources.entry(key).or_insert(next);
        }
        self.keyword_or_string(name.bytes(self.cx));
    }

    /// Writes the blobs that the text so far has named, and every external resource.
    pub(crate) fn file_metadata(&mut self, resources: &Resources) {
        let mut external = Vec::new();
        for group in &resources.external {
            external.push((group.name.bytes(self.cx), group.entries.clone()));
        }
        let mut sections = vec![
            ("dialect_resources", self.dialect_groups(resources)),
            ("external_resources", external),
        ];
        retain_entries(&mut sections, &mut |_| true);
        if sections.is_empty() {
            return;
        }
        if let Some(limit) = self.options.elide_resources_over {
            let fits = &mut |value: &ExternalValue| self.resource_length(value) <= limit;
            retain_entries(&mut sections, fits);
        }
        self.write("\n{-#");
        // MLIR opens the section before it knows that all of it is left out.
        self.write(if sections.is_empty() { "\n" } else { "" });
        self.lines(&sections, |printer, (section, groups)| {
            printer.braced(section.as_bytes(), groups, |printer, (name, entries)| {
                printer.braced(name, entries, |printer, (key, value)| {
                    printer.resource(*key, value)
                });
            });
        });
        self.write("#-}\n");
    }

    /// The blobs that the file needs, by dialect.
    fn dialect_groups(&self, resources: &Resources) -> Vec<Group<'a>> {
        let cx = self.cx;
        let mut named: Vec<BlobKey> = self.builtin.resources.keys().copied().collect();
        sort::by_key(&mut named, |key| self.builtin.resources[key]);
        if resources.is_named_in_text {
            let shown = named.len();
            for key in resources.blobs.keys() {
                if !self.builtin.resources.contains_key(key) {
                    named.push(*key);
                }
            }
            sort::by_key(&mut named[shown..], |key| key.name.bytes(cx));
        }
        let mut groups = Vec::new();
        for dialect in cx.dialects() {
            let mut entries = Vec::new();
            for key in &named {
                if key.dialect.bytes(cx) == dialect.as_bytes()
                    && let Some(blob) = resources.blobs.get(key)
                {
                    entries.push((key.name, ExternalValue::Blob(blob.clone())));
                }
            }
            groups.push((dialect.as_bytes(), entries));
        }
        groups
    }

    fn braced<T>(&mut self, key: &[u8], items: &[T], print: impl Fn(&mut Self, &T)) {
        self.keyword_or_string(key);
        self.write(": {");
        self.lines(items, print);
        self.write("}");
    }

    /// Writes each item on an indented line of its own.
    fn lines<T>(&mut self, items: &[T], print: impl Fn(&mut Self, &T)) {
        self.indented(|printer| {
            for (index, item) in items.iter().enumerate() {
                printer.write(if index > 0 { "," } else { "" });
                printer.newline();
                print(printer, item);
            }
        });
        self.newline();
    }

    fn resource(&mut self, key: Str, value: &ExternalValue) {
        self.keyword_or_string(key.bytes(self.cx));
        self.write(": ");
        self.resource_value(value);
    }

    /// How many bytes the text of `value` has.
    fn resource_length(&mut self, value: &ExternalValue) -> u64 {
        let start = self.out.len();
        self.resource_value(value);
        let length = self.out.len() - start;
        self.out.truncate(start);
        length as u64
    }

    fn resource_value(&mut self, value: &ExternalValue) {
        match value {
            ExternalValue::Bool(value) => write!(self, "{value}"),
            ExternalValue::String(text) => self.string(text.bytes(self.cx)),
            ExternalValue::Blob(blob) => {
                let Blob { alignment, data } = &**blob;
                self.write("\"0x");
                self.hex(&alignment.to_le_bytes());
                self.hex(data);
                self.write("\"");
            }
        }
    }
}

/// Keeps the entries that pass, and the groups and sections that still have any.
fn retain_entries(
    sections: &mut Vec<(&str, Vec<Group<'_>>)>,
    keep: &mut dyn FnMut(&ExternalValue) -> bool,
) {
    sections.retain_mut(|(_, groups)| {
        groups.retain_mut(|(_, entries)| {
            entries.retain(|(_, value)| keep(value));
            !entries.is_empty()
        });
        !groups.is_empty()
    });
}
