//! One Rust module of the output, and the names by which modules refer to each other.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::{Translator, predicates, types, vocabulary};
use crate::rust::{Namer, WIDTH, without_text};
use crate::tablegen::{Record, RecordId};

pub(super) struct Module<'a> {
    /// The name of its dialect.
    pub(super) dialect: &'a str,
    /// That dialect's C++ namespace.
    pub(super) namespace: &'a str,
    /// The module's own name.
    pub(super) rust: String,
    /// The name of the dialect's enum.
    pub(super) dialect_rust: String,
    pub(super) namer: Namer,
    pub(super) sections: Sections,
    /// The types and attributes of each dialect that has some here.
    pub(super) members: BTreeMap<&'a str, Members>,
    /// The dialects outside the module whose types or attributes it uses, as paths.
    pub(super) depends: BTreeSet<String>,
    /// The modules that it names, each with its parent.
    pub(super) uses: BTreeSet<(&'static str, String)>,
    pub(super) type_constraints: HashMap<RecordId, types::TypeRef>,
    pub(super) predicates: HashMap<RecordId, predicates::Predicate>,
    /// The generated constraints and functions, by their code, so that equal ones are written once.
    pub(super) helpers: HashMap<String, String>,
}

/// The items of a module, in its order.
#[derive(Default)]
pub(super) struct Sections {
    pub(super) dialects: Vec<String>,
    pub(super) ops: Vec<String>,
    pub(super) parametrics: Vec<String>,
    pub(super) enums: Vec<String>,
    pub(super) helpers: Vec<String>,
}

/// The Rust names of a dialect's types and attributes.
#[derive(Default)]
pub(super) struct Members {
    pub(super) types: Vec<String>,
    pub(super) attributes: Vec<String>,
}

impl<'a> Module<'a> {
    pub(super) fn new(dialect: Record<'a>, rust: String) -> Self {
        let name = dialect.text("name");
        let mut namer = Namer::reserving(vocabulary::reserved());
        Self {
            dialect: name,
            namespace: dialect.text("cppNamespace"),
            rust,
            dialect_rust: namer.camel(&format!("{name}_dialect"), "The"),
            namer,
            sections: Sections::default(),
            members: BTreeMap::new(),
            depends: BTreeSet::new(),
            uses: BTreeSet::new(),
            type_constraints: HashMap::new(),
            predicates: HashMap::new(),
            helpers: HashMap::new(),
        }
    }

    /// The `use` lines, and the items.
    pub(super) fn source(&self) -> String {
        let Sections {
            dialects,
            ops,
            parametrics,
            enums,
            helpers,
        } = &self.sections;
        let items = [dialects, ops, parametrics, enums, helpers].map(Vec::as_slice);
        let items = items.concat().join("\n");
        format!("{}\n{items}", self.imports(&items))
    }

    fn imports(&self, items: &str) -> String {
        let code = without_text(items);
        let paths = code.split(|c: char| !c.is_ascii_alphanumeric() && !"_:#".contains(c));
        let mut used: HashSet<_> = paths.filter_map(|path| path.split(':').next()).collect();
        // A directive is named inside the string of a format.
        let lines = items
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        let directives = lines.flat_map(|line| line.split("custom<").skip(1));
        used.extend(directives.filter_map(|rest| rest.split('>').next()));
        let mut groups: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        let listed = vocabulary::IMPORTED.iter();
        let listed = listed.flat_map(|(path, names)| names.iter().map(|name| (*path, *name)));
        let modules = self.uses.iter().map(|(path, name)| (*path, name.as_str()));
        // A module is named before a `::`. A field may have its name.
        let modules = modules.filter(|(_, name)| code.contains(&format!("{name}::")));
        for (path, name) in listed
            .chain(modules)
            .filter(|(_, name)| used.contains(name))
        {
            groups.entry(path).or_default().push(name);
        }
        groups.insert("ods_runtime::prelude", vec!["*"]);
        if vocabulary::constraints().any(|name| used.contains(name)) {
            groups.insert("ods_runtime::constraints", vec!["*"]);
        }
        let lines = groups.into_iter().map(|(path, names)| match names[..] {
            [name] => format!("use {path}::{name};\n"),
            _ => match names.join(", ") {
                list if path.len() + list.len() + "use ::{};".len() > WIDTH => {
                    format!("use {path}::{{\n    {list},\n}};\n")
                }
                list => format!("use {path}::{{{list}}};\n"),
            },
        });
        // rustfmt puts `a::b` before `a::{c}`, as the order of the text does.
        let mut lines: Vec<_> = lines.collect();
        lines.sort();
        lines.concat()
    }
}

impl<'a> Translator<'a> {
    /// Runs `translate` in the module of `dialect`, or in this one if it has none.
    pub(super) fn within<T>(&mut self, dialect: &str, translate: impl FnOnce(&mut Self) -> T) -> T {
        let home = self.module.dialect;
        let site = self.site.clone();
        self.enter(dialect);
        let result = translate(self);
        self.enter(home);
        self.site = site;
        result
    }

    /// The dialect whose module has the items of a C++ namespace. By default it is this one.
    pub(super) fn dialect_in_namespace(&self, namespace: &str) -> &'a str {
        let is_it = |module: &&Module<'_>| {
            module.namespace.trim_start_matches("::") == namespace.trim_start_matches("::")
        };
        let mut modules = std::iter::once(&self.module).chain(self.parked.values());
        modules.find(is_it).unwrap_or(&self.module).dialect
    }

    pub(super) fn has_module(&self, dialect: &str) -> bool {
        self.module.dialect == dialect || self.parked.contains_key(dialect)
    }

    fn enter(&mut self, dialect: &str) {
        if let Some(module) = self.parked.remove(dialect) {
            let left = std::mem::replace(&mut self.module, module);
            self.parked.insert(left.dialect, left);
        }
    }

    /// An item of this module as `module::Item`, which is how it is remembered. A path stays as it is.
    pub(super) fn export(&self, name: &str) -> String {
        if name.contains("::") {
            name.into()
        } else {
            format!("{}::{name}", self.module.rust)
        }
    }

    /// An exported item as this module names it.
    pub(super) fn import(&mut self, path: &str) -> String {
        let (module, name) = path.split_once("::").unwrap_or_default();
        if module == self.module.rust {
            return name.into();
        }
        let is_sibling = self.parked.values().any(|other| other.rust == module);
        let parent = if is_sibling { "super" } else { "ods_dialects" };
        self.module.uses.insert((parent, module.into()));
        path.into()
    }

    /// The name of the helper whose code is `key`. `write` makes it, unless the module has it.
    pub(super) fn helper(
        &mut self,
        key: &str,
        write: impl FnOnce(&mut Self) -> (String, String),
    ) -> String {
        if let Some(name) = self.module.helpers.get(key) {
            return name.clone();
        }
        let (name, source) = write(self);
        self.module.sections.helpers.push(source);
        self.module.helpers.insert(key.into(), name.clone());
        name
    }

    /// A name for the constraint that `record` becomes. One that has none in TableGen is called after
    /// its summary if that is a few plain words, and else after its first use.
    pub(super) fn constraint_name(&mut self, record: Record<'a>, suffix: &str) -> String {
        let summary = record.text("summary");
        let is_plain = summary.split_whitespace().count() <= 4
            && summary
                .chars()
                .all(|c| c.is_ascii_alphabetic() || " -".contains(c));
        let short = super::short_name(record);
        let suffix = if self.site.to_lowercase().ends_with(suffix) {
            "constraint"
        } else {
            suffix
        };
        let names = match (record.is_anonymous(), record.is("AttrOrTypeDef")) {
            (true, _) if is_plain => vec![summary.into(), format!("{}_{suffix}", self.site)],
            (true, _) => vec![format!("{}_{suffix}", self.site)],
            (false, true) if super::dialect_name(record) == "builtin" => vec![record.name.into()],
            (false, true) => vec![format!("Default{short}")],
            (false, false) => vec![
                short.into(),
                format!("{short}Constraint"),
                record.name.into(),
            ],
        };
        self.module.namer.first_free(&names, "Any")
    }
}
