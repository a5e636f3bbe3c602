//! Enums, plain and of bits.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use ods_format::syntax::is_keyword;
use ods_runtime::__private::EnumSpec;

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

fn width(record: Record<'_>) -> i64 {
    record.integer("bitwidth").unwrap_or(32).clamp(1, 64)
}

/// Each case with its value. As in C++, one that has none follows the one before it.
fn cases(record: Record<'_>) -> impl Iterator<Item = (Record<'_>, i64)> {
    let mask = u64::MAX >> (64 - width(record));
    record
        .records("enumerants")
        .scan(-1_i64, move |last, case| {
            *last = case
                .integer("value")
                .filter(|&value| value != -1)
                .unwrap_or(last.wrapping_add(1));
            Some((case, *last & mask as i64))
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

        // Rust's discriminants are distinct, and may have only 32 bits.
        let mut values = HashSet::new();
        let has_discriminants = cases(record)
            .all(|(_, value)| (0..i32::MAX.into()).contains(&value) && values.insert(value));
        let mut namer = Namer::reserving([]);
        let mut names = HashSet::new();
        let mut kept = Vec::new();
        let mut last = None;
        for (case, value) in cases(record) {
            let (symbol, name) = (case.text("symbol"), case.text("str"));
            // Only a flag can have two names, and only if they can be told from a list.
            let twin = result
                .cases
                .iter()
                .find(|case| case.2 == value && (!result.is_bits || value == 0));
            let is_list = result.is_bits && (name.contains([',', '|']) || name.trim() != name);
            if twin.is_some() || is_list || !names.insert(name) {
                let what = format!(
                    "the case {}, which cannot be told from others. Another name or value restores it.",
                    string(name)
                );
                result
                    .cases
                    .extend(twin.map(|twin| (symbol.into(), twin.1.clone(), value)));
                self.lose(&mut item.notes, "enum cases are ambiguous", &what);
                continue;
            }
            let variant = namer.camel(symbol, "Case");
            let mut member = Member {
                role: "ods",
                code: variant.clone(),
                ..Member::default()
            };
            if variant.to_snake_case() != name {
                member.keys.push(format!("rename = {}", string(name)));
            }
            let is_implied =
                !result.is_bits && last.map_or(0, |last: i64| last.wrapping_add(1)) == value;
            match has_discriminants {
                true if is_implied => {}
                true => member.code += &format!(" = {value}"),
                false => member.keys.push(format!("value = {}", value as u64)),
            }
            last = Some(value);
            kept.push((name, value));
            item.members.push(member);
            result.cases.push((symbol.into(), variant, value));
        }
        self.spellings.add_enum(&result.rust, &spec(record, &kept));
        self.sections.enums.push(item.to_string());
        self.enums.insert(record.name, result.clone());
        Some(result)
    }
}

/// The enum as the runtime will see it, as far as its syntax goes.
fn spec(record: Record<'_>, cases: &[(&str, i64)]) -> EnumSpec {
    let names: Vec<&str> = cases
        .iter()
        .map(|(name, _)| &*name.to_string().leak())
        .collect();
    let keywords: Vec<&str> = names
        .iter()
        .copied()
        .filter(|name| is_keyword(name))
        .collect();
    let values: Vec<i128> = cases.iter().map(|&(_, value)| value.into()).collect();
    EnumSpec {
        width: width(record) as u32,
        names: names.leak(),
        keywords: keywords.leak(),
        values: values.leak(),
        separator: record
            .is("BitEnumBase")
            .then(|| &*record.text("separator").to_string().leak()),
        name: "",
        summary: None,
        prefer_groups: false,
        is_quoted: false,
    }
}

fn keys(record: Record<'_>, is_bits: bool) -> Vec<String> {
    let (width, separator) = (width(record), record.text("separator"));
    let keys = [
        is_bits.then(|| "bits".into()),
        (width != 32).then(|| format!("width = {width}")),
        (is_bits && separator != "|" && matches!(separator.trim_matches(' '), "," | "|"))
            .then(|| format!("separator = {}", string(separator))),
        (is_bits && record.flag("printBitEnumPrimaryGroups")).then(|| "prefer_groups".into()),
        (!record.text("summary").starts_with("allowed "))
            .then(|| format!("summary = {}", string(record.text("summary")))),
        Some(format!("display_name = {}", string(record.text("cppType")))),
    ];
    keys.into_iter().flatten().collect()
}
