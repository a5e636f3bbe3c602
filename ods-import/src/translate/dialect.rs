//! Dialects.

use std::collections::{BTreeSet, HashSet};
use std::io;

use super::module::Members;
use super::{Translator, dialect_name, is_bare_name, short_name};
use crate::manifest::{Subject, Supplied};
use crate::rust::{Item, Member, Namer, list, string};
use crate::tablegen::{Record, Records};

/// The ops of a dialect.
pub(super) struct Ops<'a> {
    /// Each with its name in Rust.
    pub(super) named: Vec<(Record<'a>, String)>,
    /// Those whose name in MLIR is empty, or is an earlier op's.
    left_out: Vec<Record<'a>>,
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
        (Some(dialect), 1, _) => check_name(dialect),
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

pub(super) fn check_name(dialect: Record<'_>) -> io::Result<Record<'_>> {
    match dialect.text("name") {
        name if is_bare_name(name) && !name.contains('.') => Ok(dialect),
        name => Err(io::Error::other(format!(
            "the input names its dialect {}, which is not an identifier",
            string(name)
        ))),
    }
}

impl<'a> Translator<'a> {
    pub(super) fn name_ops(&mut self) -> Ops<'a> {
        let all = self.index.ops.iter().copied();
        let own = all.filter(|&op| dialect_name(op) == self.module.dialect);
        let mut names = HashSet::from([""]);
        let (ops, left_out): (Vec<_>, Vec<_>) = own.partition(|op| names.insert(op.text("opName")));
        let named = ops.into_iter().map(|op| {
            let longer = format!("{}_op", op.text("opName"));
            let rust = self
                .module
                .namer
                .first_free(&[short_name(op), &longer, op.name], "Op");
            let class = format!("{}::{}", op.text("cppNamespace"), short_name(op));
            self.ops.push((class, self.export(&rust)));
            (op, rust)
        });
        Ops {
            named: named.collect(),
            left_out,
        }
    }

    /// The module's dialect, then one for each other dialect that has types or attributes in it.
    pub(super) fn dialect_items(&mut self, record: Record<'a>, ops: &Ops<'a>) {
        let name = self.module.dialect;
        let supplied = self.manifest.supplied(Subject::Dialect, name);
        let mut own = self.module.members.remove(name).unwrap_or_default();
        own.types.extend(supplied.list("types"));
        own.attributes.extend(supplied.list("attrs"));
        let mut item = dialect_item(name, &self.module.dialect_rust, &own);
        item.notes
            .describe(record.text("summary"), record.text("description"));
        for op in &ops.left_out {
            let what = format!(
                "`{}`, whose name {} is empty or another op's. Another name restores it.",
                op.name,
                string(op.text("opName"))
            );
            self.lose(&mut item.notes, "ops have no usable name", &what);
        }
        self.dialect_hooks(record, &supplied, &mut item);
        // The inputs of a project may have only the types of a dialect that it borrows them from.
        let is_borrowed =
            ops.named.is_empty() && !self.parked.is_empty() && !self.manifest.names_dialect(name);
        if is_borrowed {
            let what = "the ops, since the inputs have none, so any op is accepted in generic form. Their .td file among the inputs restores them, and a table `[dialect.name]` says that there are none.";
            self.lose(
                &mut item.notes,
                "dialects have no ops among the inputs",
                what,
            );
        }
        if supplied.has("allow_unknown_ops") || is_borrowed {
            item.keys.push("allow_unknown_ops".into());
        }
        let mut variants = Namer::reserving([]);
        let members = ops.named.iter().map(|(_, op)| {
            let variant = variants.first_free(&[op.strip_suffix("Op").unwrap_or(op), op], "Op");
            Member {
                code: format!("{variant}({op})"),
                ..Member::default()
            }
        });
        item.members = members.collect();

        let outside = std::mem::take(&mut self.module.depends);
        let mut depends: Vec<_> = outside.iter().map(|path| self.import(path)).collect();
        depends.extend(supplied.list("depends"));
        let mut others = Vec::new();
        for (name, members) in std::mem::take(&mut self.module.members) {
            let rust = self.module.namer.camel(&format!("{name}_dialect"), "The");
            let mut other = dialect_item(name, &rust, &members);
            other.notes.describe(
                "The part of another dialect that this one uses. It gives way to the whole.",
                "",
            );
            other.keys.push("allow_unknown_ops".into());
            depends.push(rust);
            others.push(other.to_string());
        }
        item.keys.extend(list("depends", &depends));
        self.module.sections.dialects = [vec![item.to_string()], others].concat();
    }

    fn dialect_hooks(&mut self, record: Record<'a>, supplied: &Supplied<'_>, item: &mut Item) {
        let keys = ["aliases", "custom_syntax", "verify_attributes", "resources"];
        let given = keys.into_iter().filter(|key| supplied.has(key));
        item.keys.extend(given.map(String::from));
        let parsers = [
            ("TypeDef", "useDefaultTypePrinterParser"),
            ("AttrDef", "useDefaultAttributePrinterParser"),
        ];
        let is_in_cpp = |(class, flag): &(&str, &str)| {
            let is_own = |definition: &Record<'_>| {
                definition.is(class) && dialect_name(*definition) == self.module.dialect
            };
            !record.flag(flag) && self.index.parametrics.iter().any(is_own)
        };
        if parsers.iter().any(is_in_cpp) && !supplied.has("custom_syntax") {
            let what = "the dialect's own parser of types or attributes, which is C++, so only their mnemonics are read. If it reads more, the key `custom_syntax` and `impl DialectSyntax` restore that.";
            self.lose(
                &mut item.notes,
                "dialects read their types or attributes in C++",
                what,
            );
        }
        let verifiers = [
            "hasOperationAttrVerify",
            "hasRegionArgAttrVerify",
            "hasRegionResultAttrVerify",
        ];
        if verifiers.iter().any(|flag| record.flag(flag)) && !supplied.has("verify_attributes") {
            let what = "the check of attributes that are named after the dialect, which is C++. The key `verify_attributes` and `impl VerifyAttributes` restore it.";
            self.lose(&mut item.notes, "verifiers are C++", what);
        }
    }
}

fn dialect_item(name: &str, rust: &str, members: &Members) -> Item {
    let keys = [format!("name = {}", string(name))]
        .into_iter()
        .chain(list("types", &members.types))
        .chain(list("attrs", &members.attributes));
    Item {
        derives: "Dialect",
        keys: keys.collect(),
        head: format!("enum {rust}"),
        ..Item::default()
    }
}
