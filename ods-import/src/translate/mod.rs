//! From TableGen records to Rust items. A record is translated when something first needs it.

mod attributes;
mod dialect;
mod enums;
mod idioms;
mod op;
mod op_fields;
mod op_format;
mod op_traits;
mod parameters;
mod parametric;
mod predicates;
mod properties;
mod spelling;
mod summary;
mod types;
mod vocabulary;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use ods_format::Fault;

pub(crate) use dialect::{choose_dialect, dialect};
use summary::Summary;

use crate::rust::{Item, Namer, Notes};
use crate::tablegen::{Record, Records, cpp};

/// How deep records may refer to each other. Only a damaged dump has a cycle.
const MAX_DEPTH: usize = 64;

/// What to do with a format that could misread its own output, which TableGen accepts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ambiguity {
    /// Give it `allow(ambiguous_format)`.
    Waive,
    /// Leave it to fail to compile.
    Refuse,
}

struct Translator<'a> {
    records: &'a Records,
    /// The name of the dialect being imported.
    dialect: &'a str,
    /// Its C++ namespace.
    namespace: &'a str,
    ambiguity: Ambiguity,
    namer: Namer,
    sections: Sections,
    /// What the formats use of `ods_dialects::directives`.
    directives: BTreeSet<&'static str>,
    /// The types and attributes of each dialect that has some in the output.
    members: BTreeMap<&'a str, dialect::Members>,
    /// The bundled dialects that the output uses.
    bundled: BTreeSet<&'static str>,
    /// By record name.
    type_constraints: HashMap<&'a str, types::TypeRef>,
    predicates: HashMap<&'a str, predicates::Predicate>,
    enums: HashMap<&'a str, enums::EnumRef>,
    parametrics: HashMap<&'a str, Option<parametric::ParametricRef>>,
    spellings: spelling::Spellings,
    /// The Rust name of each op, by its C++ name.
    ops: HashMap<&'a str, String>,
    /// The generated constraints and functions, by their code, so that equal ones are written once.
    helpers: HashMap<String, String>,
    summary: Summary,
    depth: usize,
}

/// The items of the output, in its order.
#[derive(Default)]
struct Sections {
    ops: Vec<String>,
    parametrics: Vec<String>,
    enums: Vec<String>,
    helpers: Vec<String>,
}

impl<'a> Translator<'a> {
    /// Says at its place what is lost, and counts its `kind` for the summary.
    fn lose(&mut self, notes: &mut Notes, kind: &'static str, what: &str) {
        notes.add_loss(what);
        self.summary.count_loss(kind);
    }

    /// Lets the format of `item` compile, if the derive would refuse it as ambiguous.
    fn waive_ambiguity(&self, verdict: &spelling::Verdict, item: &mut Item) {
        if self.ambiguity == Ambiguity::Waive && verdict.faults.contains(&Fault::Ambiguity) {
            item.keys.push("allow(ambiguous_format)".into());
        }
    }

    fn nested<T>(&mut self, translate: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let result = (self.depth < MAX_DEPTH).then(|| translate(self)).flatten();
        self.depth -= 1;
        result
    }

    /// Whether a C++ class is in this dialect's namespace, or is written without one.
    fn is_own_class(&self, class: &str) -> bool {
        ["", cpp::unqualified(self.namespace)].contains(&cpp::namespace(class))
    }

    /// The record of `class` that has this C++ type. A full match of the namespace wins, then this dialect's.
    fn with_cpp_type(&self, class: &str, cpp_type: &str) -> Option<Record<'a>> {
        let wanted = format!("::{}", cpp_type.trim().trim_start_matches("::"));
        let full =
            |record: Record<'_>| format!("::{}", record.text("cppType").trim_start_matches("::"));
        let candidates = self.records.instances_of(class).filter(|record| {
            cpp::unqualified(record.text("cppType")) == cpp::unqualified(cpp_type)
        });
        let candidates = candidates
            .filter(|&record| full(record).ends_with(&wanted) || wanted.ends_with(&full(record)));
        candidates
            .min_by_key(|&record| (full(record) != wanted, dialect_name(record) != self.dialect))
    }
}

fn dialect_name(record: Record<'_>) -> &str {
    record
        .record("dialect")
        .or_else(|| record.record("opDialect"))
        .map_or("", |dialect| dialect.text("name"))
}

/// Whether MLIR can write `name` without quotes, as the derives require.
fn is_bare_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && name
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "_$.".contains(c))
        && !name.ends_with('.')
}

/// A record's name without its dialect's prefix, as in `Arith_AddIOp`.
fn short_name(record: Record<'_>) -> &str {
    record
        .name
        .split_once('_')
        .map_or(record.name, |(_, name)| name)
}
