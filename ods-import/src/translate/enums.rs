//! Enums, plain and of bits.

use std::collections::HashSet;

use heck::{ToSnakeCase, ToUpperCamelCase};
use ods_format::syntax::is_keyword;
use ods_runtime::__private::EnumSpec;

use super::Translator;
use super::bundled::Variants;
use crate::rust::{Item, Member, Namer, string};
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};

/// How several flags are written as a parameter or a property.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Quoting {
    /// `a|b`, as an `EnumParameter` always has them.
    Bare,
    /// `"a|b"`, if the enum asks for that.
    AsDeclared,
}

#[derive(Clone)]
pub(super) struct EnumRef {
    pub(super) rust: String,
    is_bits: bool,
    /// The C++ name, the Rust name and the value of each.
    cases: Vec<(String, String, i64)>,
}

impl EnumRef {
    /// An enum that a bundled dialect declares.
    pub(super) fn bundled(record: Record<'_>, path: &str, variants: Variants) -> Self {
        let cases = cases(record).map(|(case, value)| {
            let name = case.text("str");
            let variant = match variants {
                Variants::AfterCases => name.to_upper_camel_case(),
                Variants::Unknown => format!("from_name({}).unwrap()", string(name)),
            };
            (case.text("symbol").into(), variant, value)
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

    /// The same as [`value`](Self::value), but of the field's very type: one flag becomes a set.
    pub(super) fn exact_value(&self, value: &Expr<'_>) -> Option<String> {
        let value = self.value(value)?;
        let is_flag = self.is_bits && !value.contains('|') && !value.starts_with("Bits::");
        Some(if is_flag {
            format!("Bits::from({value})")
        } else {
            value
        })
    }

    /// The variant that a C++ value names, or the union of several.
    pub(super) fn value(&self, value: &Expr<'_>) -> Option<String> {
        let with_value = |wanted: i64| self.cases.iter().find(|case| case.2 == wanted);
        let case = match value {
            Expr::Name(name) => self
                .cases
                .iter()
                .find(|case| case.0 == cpp::unqualified(name)),
            Expr::Integer(number) => with_value(*number),
            Expr::List(arguments) if arguments.is_empty() => with_value(0),
            Expr::Union(flags) if self.is_bits => {
                let flags: Option<Vec<_>> = flags.iter().map(|flag| self.value(flag)).collect();
                return Some(flags?.join(" | "));
            }
            Expr::Call(cast) if cast.name() == "static_cast" => {
                return self.value(cast.arguments.first()?);
            }
            _ => None,
        };
        let is_nothing = matches!(value, Expr::Integer(0)) || *value == Expr::List(Vec::new());
        let empty = (self.is_bits && is_nothing).then(|| format!("Bits::<{}>::EMPTY", self.rust));
        case.map(|case| format!("{}::{}", self.rust, case.1))
            .or(empty)
    }
}

pub(super) fn width(record: Record<'_>) -> i64 {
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
    pub(super) fn enumeration(&mut self, record: Record<'a>, quoting: Quoting) -> Option<EnumRef> {
        cases(record).next()?;
        // One Rust enum has one spelling, so an enum that needs both is declared twice.
        let cpp_type = record.text("cppType");
        let is_ever_bare = self.index.enum_parameters.contains(cpp_type);
        let quoting = match quoting {
            _ if !record.flag("printBitEnumQuoted") => Quoting::Bare,
            Quoting::Bare if is_ever_bare => Quoting::Bare,
            _ => Quoting::AsDeclared,
        };
        if !self.enums.contains_key(&(cpp_type, quoting)) {
            let class = record.text("className");
            let is_second = is_ever_bare && quoting == Quoting::AsDeclared;
            let name = if is_second {
                format!("Quoted{class}")
            } else {
                class.into()
            };
            let home = self.dialect_in_namespace(record.text("cppNamespace"));
            let declared = self.within(home, |this| this.declare_enum(record, &name, quoting));
            self.enums.insert((cpp_type, quoting), declared);
        }
        let mut known = self.enums.get(&(cpp_type, quoting))?.clone();
        known.rust = self.import(&known.rust);
        Some(known)
    }

    fn declare_enum(&mut self, record: Record<'a>, name: &str, quoting: Quoting) -> EnumRef {
        let names = [name.into(), format!("{name}Kind"), format!("{name}Enum")];
        let mut result = EnumRef {
            rust: self.module.namer.first_free(&names, "Enum"),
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
        item.keys
            .extend((quoting == Quoting::AsDeclared).then(|| "quoted".into()));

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
            let variant = namer.first_free(&[symbol, name, &format!("{symbol}_case")], "Case");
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
        result.rust = self.export(&result.rust);
        self.spellings
            .add_enum(&result.rust, &spec(record, &kept, quoting));
        self.module.sections.enums.push(item.to_string());
        result
    }
}

/// The enum as the runtime will see it, as far as its syntax goes.
fn spec(record: Record<'_>, cases: &[(&str, i64)], quoting: Quoting) -> EnumSpec {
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
        is_quoted: quoting == Quoting::AsDeclared,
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
