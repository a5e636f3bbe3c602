//! From TableGen records to Rust items. A record is translated when something first needs it.

mod attr_predicates;
mod attributes;
mod bodies;
mod bundled;
mod defaults;
mod dialect;
mod directives;
mod enums;
mod idioms;
mod index;
mod interfaces;
mod module;
mod op;
mod op_fields;
mod op_format;
mod op_hooks;
mod op_traits;
mod originals;
mod output;
mod parameters;
mod parametric;
mod predicates;
mod properties;
mod property_types;
mod spelling;
mod summary;
mod types;
mod vocabulary;

use std::collections::{BTreeMap, HashMap};

use ods_format::Fault;

pub(crate) use dialect::choose_dialect;
use index::Index;
use module::Module;
use originals::Originals;
pub(crate) use originals::changed_originals;
pub(crate) use output::{File, GENERATED, file, project};
use summary::Summary;

use crate::manifest::Manifest;
use crate::rust::{Item, Notes, string};
use crate::tablegen::{Record, cpp};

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
    index: &'a Index<'a>,
    manifest: &'a Manifest,
    ambiguity: Ambiguity,
    is_project: bool,
    /// The Rust module that is being written.
    module: Module<'a>,
    /// The other modules of a project, by dialect. One file has none, and takes in all that it uses.
    parked: BTreeMap<&'a str, Module<'a>>,
    /// By C++ type. Each names its items as a sibling module would: see [`Self::export`].
    enums: HashMap<(&'a str, enums::Quoting), enums::EnumRef>,
    parametrics: HashMap<[&'a str; 2], Option<parametric::ParametricRef>>,
    /// Each op's C++ class, and its exported name.
    ops: Vec<(String, String)>,
    spellings: spelling::Spellings,
    /// The op or type at hand and its field, after which a helper with no name of its own is called.
    site: String,
    summary: Summary,
    originals: Originals,
    depth: usize,
}

impl<'a> Translator<'a> {
    /// Says at its place what is lost, and counts its `kind` for the summary.
    fn lose(&mut self, notes: &mut Notes, kind: &'static str, what: &str) {
        notes.add_loss(what);
        self.summary.count_loss(kind);
    }

    /// Lets the format of `item` compile, if the derive may refuse it as ambiguous.
    fn waive_ambiguity(&self, verdict: &spelling::Verdict, item: &mut Item) {
        let may_be_refused = verdict.has(Fault::Ambiguity) || !verdict.is_certain;
        if self.ambiguity == Ambiguity::Waive && may_be_refused {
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
        ["", cpp::unqualified(self.module.namespace)].contains(&cpp::namespace(class))
    }

    /// The record of `class` that has this C++ type.
    fn with_cpp_type(&self, class: &str, cpp_type: &str) -> Option<Record<'a>> {
        self.index.find(class, cpp_type, self.module.namespace)
    }

    /// What the manifest has in place of a predicate, under its C++ or the name of its record.
    fn predicate_replacement(&self, predicate: Record<'a>) -> Option<&'a str> {
        let piece = predicates::piece(predicate);
        let rust = self.manifest.replacement(piece)?;
        if piece == predicate.name {
            self.originals.add_record(&format!("`{piece}`"), predicate);
        }
        Some(rust)
    }

    /// What the manifest has in place of a record that has a name. A comment says what that was, so
    /// that a change to it makes the file out of date.
    fn replacement_of(&mut self, record: Record<'a>) -> Option<&'a str> {
        let name = Some(record.name).filter(|_| !record.is_anonymous())?;
        let rust = self.manifest.replacement(name)?;
        self.originals.add_record(&format!("`{name}`"), record);
        let facts = ["summary", "parser", "printer"].map(|field| record.text(field));
        let mut notes = Notes::default();
        notes.add_replacement(&format!(
            "`{name}`, {} {}",
            record.cpp_type(),
            facts.join(" ")
        ));
        let comment = notes.text("");
        self.helper(&comment, |_| (String::new(), comment.clone()));
        Some(rust)
    }
}

/// How a manifest restores a constraint that lacks the `missing` pieces of C++, in `rust`.
fn constraint_advice(record: Record<'_>, missing: &[String], rust: &str) -> String {
    if !missing.is_empty() && missing.iter().all(|piece| !piece.is_empty()) {
        replace_advice(missing, rust)
    } else if record.is_anonymous() {
        format!("Under `fields`, a manifest gives {rust} for each field that has it.")
    } else {
        replace_advice(&[record.name], rust)
    }
}

/// The sentence that tells how a manifest puts `rust` in place of each of these pieces of C++.
fn replace_advice(pieces: &[impl AsRef<str>], rust: &str) -> String {
    let keys = pieces.iter().map(|piece| {
        let words: Vec<_> = piece.as_ref().split_whitespace().collect();
        string(&words.join(" "))
    });
    let keys = keys.collect::<Vec<_>>().join(" and ");
    format!("Under `[replace]`, a manifest gives {rust} for {keys}.")
}

fn dialect_name(record: Record<'_>) -> &str {
    record
        .record("dialect")
        .or_else(|| record.record("opDialect"))
        .map_or("", |dialect| dialect.text("name"))
}

/// Whether MLIR can write `name` without quotes.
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
