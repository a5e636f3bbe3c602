//! The `{-# ... #-}` section.

use crate::builtin::{Blob, ExternalValue, Resources};
use crate::{AsmPrinter, Str};

/// The name of a dialect or tool, and its entries.
type Group<'a> = (&'a [u8], &'a [(Str, ExternalValue)]);

impl AsmPrinter<'_> {
    /// Writes the blobs that the text so far has named, and every external resource.
    pub(crate) fn file_metadata(&mut self, resources: &Resources) {
        let mut named: Vec<_> = self
            .builtin
            .resources
            .iter()
            .map(|(&name, &order)| (order, name))
            .collect();
        named.sort_unstable_by_key(|&(order, _)| order);
        let blobs = named.into_iter().filter_map(|(_, name)| {
            Some((
                name,
                ExternalValue::Blob(resources.blobs.get(&name)?.clone()),
            ))
        });
        let blobs: Vec<_> = blobs.collect();

        let external = resources
            .external
            .iter()
            .map(|group| (group.name.bytes(self.cx), &*group.entries));
        let mut sections: Vec<(&str, Vec<Group<'_>>)> = vec![
            ("dialect_resources", vec![(b"builtin", &blobs)]),
            ("external_resources", external.collect()),
        ];
        sections.retain_mut(|(_, groups)| {
            groups.retain(|(_, entries)| !entries.is_empty());
            !groups.is_empty()
        });
        if sections.is_empty() {
            return;
        }
        self.write("\n{-#");
        self.lines(&sections, |printer, (section, groups)| {
            printer.braced(section.as_bytes(), groups, |printer, (name, entries)| {
                printer.braced(name, entries, |printer, (key, value)| {
                    printer.resource(*key, value)
                });
            });
        });
        self.write("#-}\n");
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
