//! The whole output: the dialect, and then all that it needs.

use std::collections::{BTreeSet, HashSet};
use std::io;

use super::{
    Ambiguity, Sections, Summary, Translator, dialect_name, is_bare_name, short_name, vocabulary,
};
use crate::rust::{Item, Member, Namer, list, string, without_text};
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
        (Some(dialect), 1, _) => match dialect.text("name") {
            name if is_bare_name(name) && !name.contains('.') => Ok(dialect),
            name => Err(io::Error::other(format!(
                "the input names its dialect {}, which is not an identifier",
                string(name)
            ))),
        },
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
pub(crate) fn dialect<'a>(
    records: &'a Records,
    dialect: Record<'a>,
    ambiguity: Ambiguity,
) -> (String, Summary) {
    let name = dialect.text("name");
    let mut translator = Translator {
        records,
        dialect: name,
        namespace: dialect.text("cppNamespace"),
        ambiguity,
        namer: Namer::reserving(vocabulary::reserved()),
        sections: Default::default(),
        directives: Default::default(),
        members: Default::default(),
        bundled: Default::default(),
        type_constraints: Default::default(),
        predicates: Default::default(),
        enums: Default::default(),
        parametrics: Default::default(),
        spellings: Default::default(),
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

    let mut names = HashSet::new();
    let (ops, left_out): (Vec<_>, Vec<_>) = own("Op").partition(|op| {
        let op_name = op.text("opName");
        is_bare_name(&format!("{name}.{op_name}")) && names.insert(op_name)
    });
    // Ops name each other in traits, so all get their names first.
    let ops: Vec<_> = ops
        .into_iter()
        .map(|op| (op, translator.namer.camel_or(short_name(op), op.name, "Op")))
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
    let dialects =
        translator.dialect_items(dialect, ops.into_iter().map(|(_, rust)| rust), &left_out);

    let Sections {
        ops,
        parametrics,
        enums,
        helpers,
    } = translator.sections;
    let items = [dialects, ops, parametrics, enums, helpers]
        .concat()
        .join("\n");
    let source = format!(
        "// The {} dialect, imported from TableGen by ods-import.\n\n{}\n{items}",
        string(name),
        imports(&items, &translator.directives),
    );
    (source, translator.summary)
}

/// The `use` lines that `items` need.
fn imports(items: &str, directives: &BTreeSet<&str>) -> String {
    let code = without_text(items);
    let paths = code.split(|c: char| !c.is_ascii_alphanumeric() && c != ':');
    let used: HashSet<_> = paths.filter_map(|path| path.split(':').next()).collect();
    let has_constraints = vocabulary::constraints().any(|name| used.contains(name));
    let from_root = [
        used.contains("TypeConstraint").then_some("TypeConstraint"),
        code.contains("type_constraint!")
            .then_some("type_constraint"),
    ];
    let groups = [
        (
            "ods_dialects",
            Vec::from_iter(code.contains(vocabulary::ARITH).then_some("arith")),
        ),
        (
            "ods_dialects::directives",
            Vec::from_iter(directives.iter().copied()),
        ),
        (
            "ods_runtime::constraints",
            Vec::from_iter(has_constraints.then_some("*")),
        ),
        ("ods_runtime::prelude", vec!["*"]),
        ("ods_runtime", from_root.into_iter().flatten().collect()),
    ];
    let lines = groups.into_iter().map(|(path, names)| match names[..] {
        [] => String::new(),
        [name] => format!("use {path}::{name};\n"),
        _ => format!("use {path}::{{{}}};\n", names.join(", ")),
    });
    lines.collect()
}

impl Translator<'_> {
    /// The imported dialect, then one for each other dialect whose types or attributes it uses.
    fn dialect_items(
        &mut self,
        record: Record<'_>,
        ops: impl Iterator<Item = String>,
        left_out: &[Record<'_>],
    ) -> Vec<String> {
        let own = self.members.remove(self.dialect).unwrap_or_default();
        let mut item = self.dialect_item(self.dialect, &own).0;
        item.notes
            .describe(record.text("summary"), record.text("description"));
        for op in left_out {
            let what = format!(
                "the op {}, whose name is taken or is not an identifier. It is read as an unknown op; another name restores it.",
                string(op.text("opName"))
            );
            self.lose(&mut item.notes, "ops have no usable name", &what);
        }
        item.keys
            .extend(left_out.first().map(|_| "allow_unknown_ops".into()));
        let mut variants = Namer::reserving([]);
        let members = ops.map(|op| {
            let variant = variants.camel(op.strip_suffix("Op").unwrap_or(&op), "Op");
            Member {
                code: format!("{variant}({op})"),
                ..Member::default()
            }
        });
        item.members = members.collect();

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
