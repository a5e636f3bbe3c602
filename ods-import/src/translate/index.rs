//! The definitions in all the inputs.
//!
//! Inputs are dumped one by one, since the files of a project often cannot be included together.
//! What several of them include is listed once.

use std::collections::{HashMap, HashSet};

use super::dialect_name;
use crate::tablegen::{Record, Records, cpp};

#[derive(Default)]
pub(super) struct Index<'a> {
    pub(super) dialects: Vec<Record<'a>>,
    pub(super) ops: Vec<Record<'a>>,
    /// The types, then the attributes.
    pub(super) parametrics: Vec<Record<'a>>,
    /// Types, attributes, enums and interfaces, by their C++ class without its namespaces.
    classes: HashMap<&'a str, Vec<Record<'a>>>,
    /// The C++ types of the enums that an `EnumParameter` holds, and prints without quotes.
    pub(super) enum_parameters: HashSet<&'a str>,
}

impl<'a> Index<'a> {
    pub(super) fn new(dumps: &'a [Records]) -> Self {
        let distinct = |class: &str, key: fn(Record<'a>) -> [&'a str; 3]| {
            let mut seen = HashSet::new();
            let all = dumps.iter().flat_map(|dump| dump.instances_of(class));
            Vec::from_iter(all.filter(|&record| seen.insert(key(record))))
        };
        let by_class = |record: Record<'a>| [record.cpp_type(), record.text("mnemonic"), ""];
        let mut index = Self {
            dialects: distinct("Dialect", |dialect| [dialect.text("name"), "", ""]),
            ops: distinct("Op", |op| [dialect_name(op), op.text("opName"), op.name]),
            parametrics: [distinct("TypeDef", by_class), distinct("AttrDef", by_class)].concat(),
            ..Self::default()
        };
        let others = ["EnumInfo", "TypeInterface", "AttrInterface"];
        let others = others
            .into_iter()
            .flat_map(|class| distinct(class, by_class));
        for record in index.parametrics.iter().copied().chain(others) {
            let class = cpp::unqualified(record.cpp_type());
            index.classes.entry(class).or_default().push(record);
        }
        let parameters = index.parametrics.iter();
        let parameters = parameters.flat_map(|record| record.arguments("parameters"));
        index.enum_parameters = parameters
            .filter_map(|parameter| parameter.record)
            .filter(|parameter| {
                parameter.is("EnumParameter") && !parameter.text("printer").is_empty()
            })
            .map(|parameter| parameter.text("cppType"))
            .collect();
        index
    }

    /// The record of `class` that `cpp_type` means to code in `namespace`.
    pub(super) fn find(&self, class: &str, cpp_type: &str, namespace: &str) -> Option<Record<'a>> {
        let candidates = self.classes.get(cpp::unqualified(cpp_type))?.iter();
        let candidates = candidates.filter(|record| record.is(class));
        let named = candidates.map(|&record| (record.cpp_type(), record));
        cpp::look_up(cpp_type, namespace, named)
    }
}
