//! The records in `llvm-tblgen --dump-json`. A field that is missing or unset reads as empty.

use std::cell::OnceCell;
use std::fmt::Display;
use std::io;

use serde_json::Value;

pub(crate) struct Records {
    json: Value,
    /// The first field that was read as an integer and is text or a fraction.
    misread: OnceCell<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    records: &'a Records,
    fields: &'a Value,
    pub(crate) name: &'a str,
}

/// Tells records apart, where names do not: each dump has its own `anonymous_1`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct RecordId(*const Value);

/// One argument of a dag such as `(ins I32:$lhs, "int":$width)`.
#[derive(Clone, Copy)]
pub(crate) struct Argument<'a> {
    pub(crate) name: &'a str,
    pub(crate) record: Option<Record<'a>>,
    pub(crate) text: &'a str,
}

impl Records {
    pub(crate) fn parse(json: &[u8]) -> io::Result<Self> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let json: Value = serde_json::from_slice(json).map_err(not_a_dump)?;
        if json["!instanceof"].is_object() {
            Ok(Self {
                json,
                misread: OnceCell::new(),
            })
        } else {
            Err(not_a_dump("it has no \"!instanceof\""))
        }
    }

    /// Fails if what was read so far cannot be trusted.
    pub(crate) fn check(&self) -> io::Result<()> {
        self.misread
            .get()
            .map_or(Ok(()), |fault| Err(not_a_dump(fault)))
    }

    pub(crate) fn get<'a>(&'a self, name: &'a str) -> Option<Record<'a>> {
        self.json.get(name).map(|fields| Record {
            records: self,
            fields,
            name,
        })
    }

    pub(crate) fn instances_of(&self, class: &str) -> impl Iterator<Item = Record<'_>> + use<'_> {
        items(&self.json["!instanceof"][class]).filter_map(|name| self.get(name.as_str()?))
    }

    fn referenced<'a>(&'a self, value: &'a Value) -> Option<Record<'a>> {
        self.get(value["def"].as_str()?)
    }
}

impl<'a> Record<'a> {
    pub(crate) fn id(self) -> RecordId {
        RecordId(self.fields)
    }

    /// The record of this name in the same dump.
    pub(crate) fn sibling(self, name: &'a str) -> Option<Self> {
        self.records.get(name)
    }

    /// The records of `class` in the same dump.
    pub(crate) fn siblings(self, class: &str) -> impl Iterator<Item = Self> + use<'a> {
        self.records.instances_of(class)
    }

    /// Whether the record has `field`, and it is 0.
    pub(crate) fn is_off(self, field: &str) -> bool {
        self.integer(field) == Some(0)
    }

    pub(crate) fn is(self, class: &str) -> bool {
        items(&self.fields["!superclasses"]).any(|name| name == class)
    }

    pub(crate) fn is_anonymous(self) -> bool {
        self.fields["!anonymous"] == true
    }

    /// Whether a file of this name defines the record.
    pub(crate) fn is_from(self, file: &str) -> bool {
        self.texts("!locs").any(|place| {
            place
                .rsplit(['/', '\\'])
                .next()
                .and_then(|place| place.split(':').next())
                == Some(file)
        })
    }

    pub(crate) fn text(self, field: &str) -> &'a str {
        self.fields[field].as_str().unwrap_or_default()
    }

    /// The C++ of a predicate, without the parentheses that ODS puts around it.
    pub(crate) fn condition(self) -> &'a str {
        let code = self.text("predExpr");
        let inside = code
            .strip_prefix('(')
            .and_then(|code| code.strip_suffix(')'));
        inside.unwrap_or(code).trim()
    }

    /// The C++ class of a type, an attribute, an enum or an interface.
    pub(crate) fn cpp_type(self) -> &'a str {
        match self.text("cppType") {
            "" => self.text("storageType").trim(),
            class => class,
        }
    }

    pub(crate) fn texts(self, field: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        items(&self.fields[field]).filter_map(Value::as_str)
    }

    pub(crate) fn integer(self, field: &str) -> Option<i64> {
        let value = &self.fields[field];
        if value.is_string() || value.is_f64() {
            let fault = || format!("`{field}` of `{}` is {value}, not an integer", self.name);
            self.records.misread.get_or_init(fault);
        }
        value.as_i64()
    }

    pub(crate) fn flag(self, field: &str) -> bool {
        self.integer(field) == Some(1)
    }

    pub(crate) fn record(self, field: &str) -> Option<Self> {
        self.records.referenced(&self.fields[field])
    }

    pub(crate) fn records(self, field: &str) -> impl Iterator<Item = Self> + use<'a> {
        items(&self.fields[field]).filter_map(move |item| self.records.referenced(item))
    }

    pub(crate) fn arguments(self, field: &str) -> impl Iterator<Item = Argument<'a>> + use<'a> {
        items(&self.fields[field]["args"]).map(move |pair| Argument {
            name: pair[1].as_str().unwrap_or_default(),
            record: self.records.referenced(&pair[0]),
            text: pair[0].as_str().unwrap_or_default(),
        })
    }
}

fn not_a_dump(reason: impl Display) -> io::Error {
    io::Error::other(format!(
        "the input is not what `llvm-tblgen --dump-json` writes: {reason}"
    ))
}

fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
