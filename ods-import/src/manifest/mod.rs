//! The manifest: a project's inputs, and what its authors supply in Rust.
//!
//! Each entry remembers whether the import asked for it. One that it never did is an error, so
//! hand-written code cannot go stale in silence when a `.td` file changes.

mod read;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::fmt::Display;
use std::io;
use std::path::PathBuf;

use glob::Pattern;

use crate::tablegen::cpp;

const MAX_FAULTS_OF_LINE: usize = 3;

/// The keys that give a custom form, of which one applies.
pub(crate) const SYNTAX_KEYS: &[&str] = &["format", "syntax", "custom_syntax"];

/// The default one supplies nothing, and serves for an input without a manifest.
#[derive(Default)]
pub(crate) struct Manifest {
    path: PathBuf,
    /// Patterns of files, each with its line.
    pub(crate) inputs: Vec<(String, usize)>,
    /// The manifest's own folder comes first.
    pub(crate) include: Vec<PathBuf>,
    /// Those of `include` that do not exist, each with its line. Another machine may have them.
    missing_folders: Vec<(PathBuf, usize)>,
    pub(crate) output: PathBuf,
    directives: HashMap<String, Setting>,
    /// By [`cpp::canonical`] text.
    replacements: HashMap<String, Setting>,
    /// The most specific come first.
    entries: Vec<Entry>,
    faults: RefCell<Vec<(usize, String)>>,
}

/// What a table such as `[op."name"]` is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Subject {
    Op,
    Type,
    Attr,
    Dialect,
}

/// One table, for one name or pattern. A name with `{a,b}` in it makes an entry for each choice.
struct Entry {
    subject: Subject,
    pattern: Pattern,
    line: usize,
    settings: Vec<Setting>,
    is_matched: Cell<bool>,
}

/// One key and its value.
#[derive(Clone)]
pub(crate) struct Setting {
    /// That of an item of `fields` is `fields.name`.
    pub(crate) key: String,
    pub(crate) value: Value,
    line: usize,
    is_used: Cell<bool>,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Value {
    Flag(bool),
    Text(String),
    List(Vec<String>),
}

/// The settings of all the entries that match one definition, the most specific first.
#[derive(Default)]
pub(crate) struct Supplied<'m>(Vec<&'m Setting>);

impl Subject {
    pub(crate) fn table(self) -> &'static str {
        match self {
            Self::Op => "op",
            Self::Type => "type",
            Self::Attr => "attr",
            Self::Dialect => "dialect",
        }
    }
}

impl Setting {
    /// Empty unless the value is a string.
    pub(crate) fn text(&self) -> &str {
        match &self.value {
            Value::Text(text) => text,
            _ => "",
        }
    }

    fn used(&self) -> &Self {
        self.is_used.set(true);
        self
    }
}

impl<'m> Supplied<'m> {
    /// The most specific setting of any of `keys`, unless that one is `false`.
    pub(crate) fn one_of(&self, keys: &[&str]) -> Option<&'m Setting> {
        let setting = self
            .0
            .iter()
            .find(|setting| keys.contains(&&*setting.key))?;
        Some(setting.used()).filter(|setting| setting.value != Value::Flag(false))
    }

    pub(crate) fn get(&self, key: &str) -> Option<&'m Setting> {
        self.one_of(&[key])
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// The Rust that stands for the field which MLIR calls `name`.
    pub(crate) fn field(&self, name: &str) -> Option<&'m str> {
        self.get(&format!("fields.{name}")).map(Setting::text)
    }

    /// The items of every list under `key`, each with its setting.
    pub(crate) fn items(&self, key: &str) -> Vec<(&'m str, &'m Setting)> {
        let mut all = Vec::new();
        for &setting in self.0.iter().filter(|setting| setting.key == key) {
            if let Value::List(items) = &setting.used().value {
                all.extend(items.iter().map(|item| (item.as_str(), setting)));
            }
        }
        all
    }

    pub(crate) fn list(&self, key: &str) -> Vec<String> {
        let items = self.items(key).into_iter();
        items.map(|(item, _)| item.into()).collect()
    }
}

impl Manifest {
    pub(crate) fn supplied(&self, subject: Subject, name: &str) -> Supplied<'_> {
        let mut settings = Vec::new();
        for entry in &self.entries {
            if entry.subject == subject && entry.pattern.matches(name) {
                entry.is_matched.set(true);
                settings.extend(&entry.settings);
            }
        }
        Supplied(settings)
    }

    /// Whether a dialect has a table under its very name.
    pub(crate) fn names_dialect(&self, name: &str) -> bool {
        let mut entries = self.entries.iter();
        entries.any(|entry| entry.subject == Subject::Dialect && entry.pattern.as_str() == name)
    }

    /// The Rust type of `custom<name>` in a format of `dialect`.
    pub(crate) fn directive(&self, dialect: &str, name: &str) -> Option<&str> {
        let own = self.directives.get(&format!("{dialect}.{name}"));
        Some(own.or_else(|| self.directives.get(name))?.used().text())
    }

    /// The Rust that stands for a piece of C++, or for a record.
    pub(crate) fn replacement(&self, code: &str) -> Option<&str> {
        Some(self.replacements.get(&cpp::canonical(code))?.used().text())
    }

    /// Notes that `setting` cannot be followed. [`check`](Self::check) reports it.
    pub(crate) fn refuse(&self, setting: &Setting, message: impl Display) {
        self.fault(setting.line, message);
    }

    pub(crate) fn fault(&self, line: usize, message: impl Display) {
        self.faults.borrow_mut().push((line, message.to_string()));
    }

    /// Fails with each fault so far.
    pub(crate) fn check(&self) -> io::Result<()> {
        let mut faults = self.faults.take();
        faults.sort();
        faults.dedup();
        let path = self.path.display();
        let mut lines = Vec::new();
        // A pattern may have one fault for each of hundreds of ops.
        for group in faults.chunk_by(|left, right| left.0 == right.0) {
            let (shown, rest) = group.split_at(group.len().min(MAX_FAULTS_OF_LINE));
            lines.extend(
                shown
                    .iter()
                    .map(|(line, message)| format!("{path}:{line}: {message}")),
            );
            if let [(line, _), ..] = rest {
                lines.push(format!("{path}:{line}: and {} more", rest.len()));
            }
        }
        match lines.join("\nerror: ") {
            message if message.is_empty() => Ok(()),
            message => Err(io::Error::other(message)),
        }
    }

    /// An `error` in reading the inputs, with the folders whose absence may be its cause.
    pub(crate) fn with_missing_folders(&self, error: &io::Error) -> io::Error {
        let mut message = error.to_string();
        for (folder, line) in &self.missing_folders {
            let (path, folder) = (self.path.display(), folder.display());
            message += &format!("\nnote: {path}:{line}: there is no folder '{folder}'");
        }
        io::Error::other(message)
    }

    /// Notes a fault for each entry that a finished import has not used.
    pub(crate) fn find_unused(&self) {
        let is_unused = |setting: &&Setting| !setting.is_used.get();
        for setting in self.directives.values().filter(is_unused) {
            let key = &setting.key;
            self.refuse(setting, format!("no format has `custom<{key}>`"));
        }
        for setting in self.replacements.values().filter(is_unused) {
            let key = &setting.key;
            self.refuse(setting, format!("nothing that is imported has `{key}`"));
        }
        for entry in &self.entries {
            let name = entry.pattern.as_str();
            if !entry.is_matched.get() {
                let noun = entry.subject.table();
                self.fault(entry.line, format!("no {noun} matches `{name}`"));
                continue;
            }
            for setting in entry.settings.iter().filter(is_unused) {
                let key = &setting.key;
                let reason = match key.as_str() {
                    key if SYNTAX_KEYS.contains(&key) && entry.subject != Subject::Dialect => {
                        "it is only for syntax that is C++"
                    }
                    _ if key.starts_with("fields.") => "there is no such field",
                    _ => "no match takes it",
                };
                let message = format!(
                    "`{key}` does nothing for `{name}`: {reason}, or a more specific entry comes first"
                );
                self.refuse(setting, message);
            }
        }
    }
}
