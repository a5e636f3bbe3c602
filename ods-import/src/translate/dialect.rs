//! The whole output: the dialect, and then all that it needs.

use std::collections::BTreeSet;
use std::io;

use super::{Summary, Translator, dialect_name, short_name, vocabulary};
use crate::rust::{Item, Member, Namer, string};
use crate::tablegen::{Record, Records};

/// The Rust names of a dialect's types and attributes.
#[derive(Default)]
pub(super) struct Members {
    pub(super) types: Vec<String>,
    pub(super) attributes: Vec<String>,
}

/// The dialect that is `named`, or else the only one that has ops, or else the only one that has anything.
pub(crate) fn choose_dialect<'a>(
    records: &'a Records,
    named: Option<&str>,
) -> io::Result<Record<'a>> {
    let owners = |classes: &[&str]| -> BTreeSet<&str> {
        classes
            .iter()
            .flat_map(|class| records.instances_of(class))
            .map(dialect_name)
            .collect()
    };
    let mut candidates = named.map_or_else(|| owners(&["Op"]), |name| [name].into());
    if candidates.is_empty() {
        candidates = owners(&["TypeDef", "AttrDef"]);
        candidates.remove("builtin");
    }
    let mut dialects = records
        .instances_of("Dialect")
        .filter(|dialect| candidates.contains(dialect.text("name")));
    match (dialects.next(), candidates.len(), named) {
        (Some(dialect), 1, _) => Ok(dialect),
        (_, _, Some(name)) => Err(io::Error::other(format!(
            "the input defines no dialect named '{name}'"
        ))),
        (None, ..) => Err(io::Error::other(
            "the input defines no ops, types or attributes",
        )),
        _ => Err(io::Error::other(format!(
            "the input has several dialects; choose one with --dialect: {}",
            Vec::from_iter(candidates).join(", ")
        ))),
    }
}

/// The Rust source of `dialect`, and a summary of what it lacks.
pub(crate) fn dialect(
    records: &Records,
    dialect: Record<'_>,
    checks_ambiguity: bool,
) -> (String, Summary) {
    let name = dialect.text("name");
    let mut translator = Translator {
        records,
        dialect: name,
        checks_ambiguity,
        namer: Namer::reserving(vocabulary::reserved()),
        sections: Default::default(),
        imports: ["ods_runtime::constraints::*", "ods_runtime::prelude::*"].into(),
        members: Default::default(),
        bundled: Default::default(),
        type_constraints: Default::default(),
        enums: Default::default(),
        parametrics: Default::default(),
        ops: Default::default(),
        helpers: Default::default(),
        summary: Summary::default(),
        depth: 0,
    };
    translator.summary.dialect = name.into();
    let own = |class| {
        records
            .instances_of(class)
            .filter(|&record| dialect_name(record) == name)
    };

    // Ops name each other in traits, so all get their names first.
    let ops: Vec<_> = own("Op")
        .map(|op| (op, translator.namer.camel(short_name(op), "Op")))
        .collect();
    translator.ops = ops
        .iter()
        .map(|(op, rust)| (short_name(*op), rust.clone()))
        .collect();
    for definition in own("TypeDef").chain(own("AttrDef")) {
        translator.parametric(definition);
    }
    for (op, rust) in &ops {
        translator.op(*op, rust);
    }
    let dialects = translator.dialect_items(dialect, ops.into_iter().map(|(_, rust)| rust));

    let imports: String = translator
        .imports
        .iter()
        .map(|path| format!("#[allow(unused_imports)]\nuse {path};\n"))
        .collect();
    let super::Sections {
        ops,
        parametrics,
        enums,
        helpers,
    } = translator.sections;
    let header = format!(
        "// The {} dialect, imported from TableGen by ods-import.\n",
        string(name)
    );
    (
        [
            vec![header, imports],
            dialects,
            ops,
            parametrics,
            enums,
            helpers,
        ]
        .concat()
        .join("\n"),
        translator.summary,
    )
}

impl Translator<'_> {
    /// The imported dialect, then one for each other dialect whose types or attributes it uses.
    fn dialect_items(
        &mut self,
        record: Record<'_>,
        ops: impl Iterator<Item = String>,
    ) -> Vec<String> {
        let own = self.members.remove(self.dialect).unwrap_or_default();
        let mut item = self.dialect_item(self.dialect, &own).0;
        item.notes
            .describe(record.text("summary"), record.text("description"));
        item.members = ops
            .map(|op| Member {
                code: format!("{op}({op})"),
                ..Member::default()
            })
            .collect();

        let mut depends: Vec<_> = self.bundled.iter().map(ToString::to_string).collect();
        let mut others = Vec::new();
        for (name, members) in std::mem::take(&mut self.members) {
            let (mut other, rust) = self.dialect_item(name, &members);
            other
                .notes
                .describe("The part of another dialect that this one uses.", "");
            other.keys.push("allow_unknown_ops".into());
            depends.push(rust);
            others.push(other.to_string());
        }
        item.keys.extend(list("depends", &depends));
        [vec![item.to_string()], others].concat()
    }

    fn dialect_item(&mut self, name: &str, members: &Members) -> (Item, String) {
        let rust = self.namer.camel(&format!("{name}_dialect"), "The");
        let keys = [format!("name = {}", string(name))]
            .into_iter()
            .chain(list("types", &members.types))
            .chain(list("attrs", &members.attributes));
        (
            Item {
                derives: "Dialect",
                keys: keys.collect(),
                head: format!("enum {rust}"),
                ..Item::default()
            },
            rust,
        )
    }
}

/// `key(a, b)`, with one item a line if it is long. Nothing for no items.
pub(super) fn list(key: &str, items: &[String]) -> Option<String> {
    let line = items.join(", ");
    match line.len() {
        0 => None,
        1..=60 => Some(format!("{key}({line})")),
        _ => Some(format!(
            "{key}(\n        {}\n    )",
            items.join(",\n        ")
        )),
    }
}
