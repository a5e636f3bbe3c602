//! The C++ in the `.td` files that hand-written Rust stands for.
//!
//! None of it reaches the generated code, so a change to it would pass without a sign. A project's
//! `mod.rs` therefore lists a digest of each piece, and the next import compares its own with those.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};

use crate::rust::printable;
use crate::tablegen::Record;

const HEADING: &str = "\n// Hand-written Rust stands for each of these. An import says when the digest of its C++ changes.\n";
const ENTRY: &str = "// digest ";

/// The fields of a constraint, predicate, trait, property or parameter that say what it does.
const CODE_FIELDS: &[&str] = &[
    "builderCall",
    "convertFromAttribute",
    "convertToAttribute",
    "cppType",
    "optionalParser",
    "parser",
    "pattern",
    "predExpr",
    "prefix",
    "printer",
    "replacement",
    "storageType",
    "suffix",
    "trait",
];

/// Digests, by what a message calls the piece.
#[derive(Default)]
pub(super) struct Originals(RefCell<BTreeMap<String, u32>>);

impl Originals {
    pub(super) fn add_code<'c>(&self, title: &str, pieces: impl IntoIterator<Item = &'c str>) {
        // FNV-1a, which is the same on every machine and in every release. Spacing does not count.
        let mut digest = 0x811c_9dc5_u32;
        for piece in pieces {
            let bytes = piece.bytes().filter(|byte| !byte.is_ascii_whitespace());
            for byte in bytes.chain([0]) {
                digest = (digest ^ u32::from(byte)).wrapping_mul(0x0100_0193);
            }
        }
        self.0.borrow_mut().insert(printable(title), digest);
    }

    /// Adds the C++ of `record` and of all the predicates under it.
    pub(super) fn add_record(&self, title: &str, record: Record<'_>) {
        let mut pieces = Vec::new();
        // Predicates share their parts. One that comes again is given by its number.
        let mut numbers = HashMap::new();
        let mut pending = vec![record];
        while let Some(record) = pending.pop() {
            if let Some(number) = numbers.get(&record.id()) {
                pieces.push(format!("again {number}"));
                continue;
            }
            numbers.insert(record.id(), numbers.len());
            let start = pending.len();
            pending.extend(record.record("predicate"));
            pending.extend(record.records("children"));
            let kind = record.record("kind").map_or("", |kind| kind.name);
            pieces.push(format!("{kind} of {}", pending.len() - start));
            pieces.extend(CODE_FIELDS.iter().map(|field| record.text(field).into()));
        }
        self.add_code(title, pieces.iter().map(String::as_str));
    }

    pub(super) fn comment(&self) -> String {
        let digests = self.0.borrow();
        let heading = (!digests.is_empty()).then(|| HEADING.into());
        let line = |(title, digest)| format!("{ENTRY}{digest:08x} {title}\n");
        heading
            .into_iter()
            .chain(digests.iter().map(line))
            .collect()
    }
}

/// The pieces that two versions of a generated file list with different digests.
pub(crate) fn changed_originals<'s>(old: &'s str, new: &'s str) -> Vec<&'s str> {
    let entries = |source: &'s str| {
        let lines = source.lines().filter_map(|line| line.strip_prefix(ENTRY));
        lines.filter_map(|line| line.split_once(' '))
    };
    let before: HashMap<_, _> = entries(old)
        .map(|(digest, title)| (title, digest))
        .collect();
    entries(new)
        .filter(|(digest, title)| before.get(title).is_some_and(|old| old != digest))
        .map(|(_, title)| title)
        .collect()
}
