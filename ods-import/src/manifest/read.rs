//! From TOML to a [`Manifest`].

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::Path;
use std::{fs, io};

use glob::Pattern;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Entry, Manifest, SYNTAX_KEYS, Setting, Subject, Value};
use crate::tablegen::cpp;

/// The values that a key takes.
#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Flag,
    Text,
    /// `true` asks for an impl, and a string names a function that stands for one.
    Hook,
    List,
    Fields,
}

/// Each key but `format` and `fields` is the derive's key of that name.
const OP_KEYS: &[(&str, Shape)] = &[
    ("format", Shape::Text),
    ("fields", Shape::Fields),
    ("syntax", Shape::Text),
    ("custom_syntax", Shape::Flag),
    ("infer_types", Shape::Hook),
    ("verify", Shape::Hook),
    ("verify_regions", Shape::Hook),
    ("verify_symbol_uses", Shape::Hook),
    ("result_names", Shape::Hook),
    ("block_arg_names", Shape::Hook),
    ("default_dialect", Shape::Text),
    ("traits", Shape::List),
    ("interfaces", Shape::List),
];

const PARAMETRIC_KEYS: &[(&str, Shape)] = &[
    ("format", Shape::Text),
    ("fields", Shape::Fields),
    ("custom_syntax", Shape::Flag),
    ("verify", Shape::Flag),
    ("alias", Shape::Flag),
    ("interfaces", Shape::List),
];

const DIALECT_KEYS: &[(&str, Shape)] = &[
    ("types", Shape::List),
    ("attrs", Shape::List),
    ("depends", Shape::List),
    ("aliases", Shape::Flag),
    ("custom_syntax", Shape::Flag),
    ("verify_attributes", Shape::Flag),
    ("resources", Shape::Flag),
    ("allow_unknown_ops", Shape::Flag),
];

/// The most names that the braces of one entry may stand for.
const MAX_CHOICES: usize = 4096;

/// A key of a table, with its line and its value.
struct Pair<'t> {
    key: &'t str,
    line: usize,
    value: &'t DeValue<'t>,
}

struct Reader<'t> {
    text: &'t str,
    manifest: Manifest,
}

impl Manifest {
    pub(crate) fn read(path: &Path) -> io::Result<Self> {
        let text = fs::read_to_string(path).map_err(|error| {
            io::Error::other(format!("cannot read '{}': {error}", path.display()))
        })?;
        let mut reader = Reader {
            text: &text,
            manifest: Self::default(),
        };
        reader.manifest.path = path.into();
        match DeTable::parse(&text) {
            Ok(table) => reader.top_level(table.get_ref()),
            Err(error) => {
                let line = reader.line(error.span().unwrap_or_default().start);
                reader.manifest.fault(line, error.message());
            }
        }
        reader.manifest.check().map(|()| reader.manifest)
    }
}

impl Reader<'_> {
    fn line(&self, offset: usize) -> usize {
        let before = self.text.bytes().take(offset);
        1 + before.filter(|&byte| byte == b'\n').count()
    }

    fn pairs<'t>(&self, table: &'t DeTable<'t>) -> Vec<Pair<'t>> {
        let pairs = table.iter().map(|(key, value)| Pair {
            key: key.get_ref(),
            line: self.line(key.span().start),
            value: value.get_ref(),
        });
        pairs.collect()
    }

    fn expected<T: Default>(&self, pair: &Pair<'_>, what: &str) -> T {
        let message = format!("`{}` must be {what}", pair.key);
        self.manifest.fault(pair.line, message);
        T::default()
    }

    fn table<'t>(&self, pair: &Pair<'t>) -> Vec<Pair<'t>> {
        match pair.value {
            DeValue::Table(table) => self.pairs(table),
            _ => self.expected(pair, "a table"),
        }
    }

    fn string(&self, pair: &Pair<'_>) -> String {
        match pair.value {
            DeValue::String(text) if !text.trim().is_empty() => text.to_string(),
            DeValue::Table(_) => self.expected(pair, "a string. A name with a dot needs quotes"),
            _ => self.expected(pair, "a string that is not empty"),
        }
    }

    /// Each comes with its line.
    fn strings(&self, pair: &Pair<'_>) -> Vec<(String, usize)> {
        let string = |item: &Spanned<DeValue<'_>>| {
            let text = item.get_ref().as_str()?;
            Some((text.to_owned(), self.line(item.span().start)))
        };
        let items = pair.value.as_array();
        let strings = items.and_then(|items| items.iter().map(string).collect());
        strings.unwrap_or_else(|| self.expected(pair, "a list of strings"))
    }

    fn unknown_key(&self, pair: &Pair<'_>, known: &[&str]) {
        let hint = match pair.value {
            DeValue::Table(_) => ". A name with a dot needs quotes",
            _ => "",
        };
        let known = known.join(", ");
        let message = format!(
            "unknown key `{}`; the keys here are {known}{hint}",
            pair.key
        );
        self.manifest.fault(pair.line, message);
    }

    fn top_level(&mut self, table: &DeTable<'_>) {
        let parent = self.manifest.path.parent();
        let folder = parent.filter(|folder| !folder.as_os_str().is_empty());
        let folder = folder.unwrap_or(Path::new(".")).to_owned();
        self.manifest.include.push(folder.clone());
        for pair in &self.pairs(table) {
            match pair.key {
                "inputs" => self.manifest.inputs = self.strings(pair),
                "include" => {
                    for (path, line) in self.strings(pair) {
                        let path = folder.join(path);
                        if !path.is_dir() {
                            self.manifest.missing_folders.push((path.clone(), line));
                        }
                        self.manifest.include.push(path);
                    }
                }
                "output" => self.manifest.output = folder.join(self.string(pair)),
                "directives" => self.manifest.directives = self.rust_by(pair, str::to_owned),
                "replace" => self.manifest.replacements = self.rust_by(pair, cpp::canonical),
                "op" => self.entries(pair, Subject::Op, OP_KEYS),
                "type" => self.entries(pair, Subject::Type, PARAMETRIC_KEYS),
                "attr" => self.entries(pair, Subject::Attr, PARAMETRIC_KEYS),
                "dialect" => self.entries(pair, Subject::Dialect, DIALECT_KEYS),
                _ => self.unknown_key(
                    pair,
                    &["inputs, include, output, directives, replace, op, type, attr, dialect"],
                ),
            }
        }
        let is_empty = |list: &Spanned<DeValue<'_>>| {
            let items = list.get_ref().as_array();
            items.is_some_and(|items| items.is_empty())
        };
        if table.get("inputs").is_none_or(is_empty) {
            let message = "the key `inputs` must list the .td files, above the first table";
            self.manifest.fault(1, message);
        }
        if !table.contains_key("output") {
            let message = "the key `output` must name the folder to write, above the first table";
            self.manifest.fault(1, message);
        }
        self.manifest.entries.sort_by_key(|entry| {
            let name = entry.pattern.as_str();
            (
                Pattern::escape(name) != name,
                Reverse(name.len()),
                entry.line,
            )
        });
    }

    /// A table whose values are Rust, under `index` of each key.
    fn rust_by(&self, table: &Pair<'_>, index: fn(&str) -> String) -> HashMap<String, Setting> {
        let mut settings = HashMap::new();
        for pair in &self.table(table) {
            let setting = setting(pair.key.into(), pair, Value::Text(self.string(pair)));
            if let Some(twin) = settings.insert(index(pair.key), setting) {
                let message = format!("`{}` is the same as `{}`", pair.key, twin.key);
                self.manifest.fault(pair.line, message);
            }
        }
        settings
    }

    fn entries(&mut self, tables: &Pair<'_>, subject: Subject, keys: &[(&str, Shape)]) {
        for table in &self.table(tables) {
            let pairs = self.table(table);
            let settings = pairs.iter().flat_map(|pair| self.settings(pair, keys));
            let settings = self.with_one_syntax(settings.collect());
            let names = choices(table.key);
            let names = names.unwrap_or_else(|| self.expected(table, "a shorter list of names"));
            for name in names {
                match Pattern::new(&name) {
                    Ok(pattern) => self.manifest.entries.push(Entry {
                        subject,
                        pattern,
                        line: table.line,
                        settings: settings.clone(),
                        is_matched: Cell::new(false),
                    }),
                    Err(error) => self.expected(table, &format!("a pattern: {}", error.msg)),
                }
            }
        }
    }

    /// A `custom_syntax = false` says nothing beside a key that gives another syntax.
    fn with_one_syntax(&self, mut settings: Vec<Setting>) -> Vec<Setting> {
        let is_syntax = |setting: &Setting| SYNTAX_KEYS.contains(&&*setting.key);
        let is_on = |setting: &Setting| setting.value != Value::Flag(false);
        let given = settings
            .iter()
            .filter(|setting| is_syntax(setting) && is_on(setting));
        match Vec::from_iter(given)[..] {
            [] => {}
            [_] => settings.retain(|setting| !is_syntax(setting) || is_on(setting)),
            [first, second, ..] => {
                let message = format!(
                    "`{}` and `{}` each give the syntax; keep one",
                    first.key, second.key
                );
                self.manifest.fault(first.line.max(second.line), message);
            }
        }
        settings
    }

    fn settings(&self, pair: &Pair<'_>, keys: &[(&str, Shape)]) -> Vec<Setting> {
        let Some(&(_, shape)) = keys.iter().find(|(key, _)| *key == pair.key) else {
            self.unknown_key(pair, &Vec::from_iter(keys.iter().map(|(key, _)| *key)));
            return Vec::new();
        };
        let value = match (shape, pair.value) {
            (Shape::Flag | Shape::Hook, DeValue::Boolean(flag)) => Value::Flag(*flag),
            (Shape::Flag, _) => return self.expected(pair, "true or false"),
            (Shape::Text, _) | (Shape::Hook, DeValue::String(_)) => Value::Text(self.string(pair)),
            (Shape::Hook, _) => return self.expected(pair, "true, false or a function's path"),
            (Shape::List, _) => {
                let items = self.strings(pair);
                if items.iter().any(|(item, _)| item.trim().is_empty()) {
                    return self.expected(pair, "a list of strings that are not empty");
                }
                let items = items.into_iter();
                Value::List(items.map(|(item, _)| item).collect())
            }
            (Shape::Fields, _) => {
                let field = |field: &Pair<'_>| {
                    let key = format!("fields.{}", field.key);
                    setting(key, field, Value::Text(self.string(field)))
                };
                return self.table(pair).iter().map(field).collect();
            }
        };
        vec![setting(pair.key.into(), pair, value)]
    }
}

fn setting(key: String, pair: &Pair<'_>, value: Value) -> Setting {
    Setting {
        key,
        value,
        line: pair.line,
        is_used: Cell::new(false),
    }
}

/// `a.{b, c}` as `a.b` and `a.c`, so that each must match something. Nothing if they are too many.
fn choices(mut name: &str) -> Option<Vec<String>> {
    let mut names = vec![String::new()];
    while let Some((before, rest)) = name.split_once('{')
        && let Some((list, after)) = rest.split_once('}')
    {
        let longer = names.iter().flat_map(|start| {
            let choices = list.split(',').map(str::trim);
            choices.map(move |choice| format!("{start}{before}{choice}"))
        });
        names = longer.take(MAX_CHOICES + 1).collect();
        name = after;
    }
    (names.len() <= MAX_CHOICES).then(|| names.into_iter().map(|start| start + name).collect())
}
