//! Enums, plain and of bits.

use heck::{ToSnakeCase, ToUpperCamelCase};

use super::Translator;
use crate::rust::{Item, Member, Namer, string};
use crate::tablegen::{Record, cpp};

#[derive(Clone)]
pub(super) struct EnumRef {
    pub(super) rust: String,
    is_bits: bool,
    /// The C++ name, the Rust name and the value of each.
    cases: Vec<(String, String, i64)>,
}

impl EnumRef {
    /// An enum that a bundled dialect declares, with variants named after the cases.
    pub(super) fn bundled(record: Record<'_>, path: &str) -> Self {
        let cases = cases(record).map(|(case, value)| {
            (
                case.text("symbol").into(),
                case.text("str").to_upper_camel_case(),
                value,
            )
        });
        Self {
            rust: path.into(),
            is_bits: record.is("BitEnumBase"),
            cases: cases.collect(),
        }
    }

    pub(super) fn field_type(&self) -> String {
        if self.is_bits {
            format!("Bits<{}>", self.rust)
        } else {
            self.rust.clone()
        }
    }

    /// The variant that a C++ default value names.
    pub(super) fn variant(&self, default: &str) -> Option<String> {
        let default = cpp::parse(default)?;
        let case = self
            .cases
            .iter()
            .find(|(symbol, _, value)| match &default {
                cpp::Expr::Name(name) => cpp::unqualified(name) == symbol,
                cpp::Expr::Integer(number) => number == value,
                cpp::Expr::List(arguments) => arguments.is_empty() && *value == 0,
                cpp::Expr::Call(call) => call.arguments.is_empty() && *value == 0,
            })?;
        Some(format!("{}::{}", self.rust, case.1))
    }
}

/// Each case with its value. As in C++, one that has none follows the one before it.
fn cases(record: Record<'_>) -> impl Iterator<Item = (Record<'_>, i64)> {
    record.records("enumerants").scan(-1_i64, |last, case| {
        *last = case
            .integer("value")
            .filter(|&value| value != -1)
            .unwrap_or(last.wrapping_add(1));
        Some((case, *last))
    })
}

impl<'a> Translator<'a> {
    /// Nothing for an enum without cases.
    pub(super) fn enumeration(&mut self, record: Record<'a>) -> Option<EnumRef> {
        if let Some(known) = self.enums.get(record.name) {
            return Some(known.clone());
        }
        cases(record).next()?;
        let mut result = EnumRef {
            rust: self.namer.camel(record.text("className"), "Enum"),
            is_bits: record.is("BitEnumBase"),
            cases: Vec::new(),
        };
        let mut item = Item {
            derives: "Enum, Clone, Copy, Debug, PartialEq, Eq",
            head: format!("enum {}", result.rust),
            ..Item::default()
        };
        item.notes
            .describe(record.text("summary"), record.text("description"));
        item.keys = keys(record, result.is_bits);

        let mut namer = Namer::reserving([]);
        let mut next = Some(0);
        for (case, value) in cases(record) {
            let variant = namer.camel(case.text("symbol"), "Case");
            let mut keys = Vec::new();
            // The derive's own guess is relied on only where no rule of case can differ.
            if variant.to_snake_case() != case.text("str")
                || !variant.chars().all(|c| c.is_ascii_alphabetic())
            {
                keys.push(format!("rename = {}", string(case.text("str"))));
            }
            next = next.filter(|&next| next == value).map(|next| next + 1);
            if next.is_none() {
                keys.push(format!("value = {}", value as u64));
            }
            item.members.push(Member {
                role: "ods",
                keys,
                code: variant.clone(),
                ..Member::default()
            });
            result
                .cases
                .push((case.text("symbol").into(), variant, value));
        }
        self.sections.enums.push(item.to_string());
        self.enums.insert(record.name, result.clone());
        Some(result)
    }
}

fn keys(record: Record<'_>, is_bits: bool) -> Vec<String> {
    let width = record.integer("bitwidth").unwrap_or(32);
    let keys = [
        is_bits.then(|| "bits".into()),
        (width != 32).then(|| format!("width = {width}")),
        (is_bits && !matches!(record.text("separator"), "" | "|"))
            .then(|| format!("separator = {}", string(record.text("separator")))),
        (is_bits && record.flag("printBitEnumPrimaryGroups")).then(|| "prefer_groups".into()),
        (!record.text("summary").starts_with("allowed "))
            .then(|| format!("summary = {}", string(record.text("summary")))),
        Some(format!("display_name = {}", string(record.text("cppType")))),
    ];
    keys.into_iter().flatten().collect()
}
