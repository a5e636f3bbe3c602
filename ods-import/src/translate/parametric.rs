//! Types and attributes.

use super::enums::EnumRef;
use super::spelling::Spelling;
use super::{Translator, dialect_name, is_bare_name, replace_advice};
use crate::manifest::{Subject, Supplied};
use crate::rust::{Item, Notes, string};
use crate::tablegen::Record;

#[derive(Clone)]
pub(super) struct ParametricRef {
    pub(super) rust: String,
    /// The dialect that registers it. Nothing for one that is written by hand.
    pub(super) dialect: Option<String>,
    pub(super) body: Body,
    pub(super) fields: Vec<Field>,
    /// The enum that an attribute only wraps.
    pub(super) wrapped: Option<EnumRef>,
}

/// What the struct holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Body {
    /// The record's parameters.
    Fields,
    /// Its text.
    Verbatim,
    /// The struct is bundled or written by hand.
    Unknown,
}

#[derive(Clone)]
pub(super) struct Field {
    pub(super) name: String,
    pub(super) ty: String,
}

/// A type or an attribute that is being translated.
pub(super) struct Parametric<'a> {
    pub(super) record: Record<'a>,
    /// With its dialect.
    pub(super) name: String,
    pub(super) rust: String,
    pub(super) supplied: Supplied<'a>,
    pub(super) item: Item,
    /// What follows the struct.
    pub(super) impls: Vec<String>,
}

impl Parametric<'_> {
    /// The header of its table in a manifest.
    pub(super) fn table(&self) -> String {
        format!("[{}.{}]", subject(self.record).table(), string(&self.name))
    }
}

fn subject(record: Record<'_>) -> Subject {
    if record.is("TypeDef") {
        Subject::Type
    } else {
        Subject::Attr
    }
}

impl<'a> Translator<'a> {
    /// The type or attribute of a C++ class. `kind` is `TypeDef` or `AttrDef`.
    pub(super) fn parametric_of_class(&mut self, kind: &str, class: &str) -> Option<ParametricRef> {
        match self.with_cpp_type(kind, class) {
            Some(record) => self.parametric(record),
            None if class.trim_end().ends_with("Attr") == (kind == "AttrDef") => self
                .bundled(class, None)
                .map(|bundled| self.imported(bundled)),
            None => None,
        }
    }

    /// Nothing unless `record` defines a type or an attribute with a mnemonic.
    pub(super) fn parametric(&mut self, record: Record<'a>) -> Option<ParametricRef> {
        let dialect = dialect_name(record);
        if !record.is("AttrOrTypeDef") || dialect == "builtin" {
            return None;
        }
        let key = identity(record);
        if !self.parametrics.contains_key(&key) {
            let bundled = self.bundled(record.text("cppType"), Some(record));
            let known = bundled
                .or_else(|| self.within(dialect, |this| this.nested(|this| this.define(record))));
            self.parametrics.insert(key, known);
        }
        let known = self.parametrics.get(&key)?.clone()?;
        Some(self.imported(known))
    }

    /// An exported definition as this module names it. Its dialect becomes a dependency.
    fn imported(&mut self, mut known: ParametricRef) -> ParametricRef {
        let Some(dialect) = &known.dialect else {
            return known;
        };
        if *dialect != self.export(&self.module.dialect_rust) {
            self.module.depends.insert(dialect.clone());
        }
        known.rust = self.import(&known.rust);
        if let Some(cases) = &mut known.wrapped {
            cases.rust = self.import(&cases.rust);
        }
        known
    }

    fn add_member(&mut self, record: Record<'a>, rust: &str) {
        let members = self.module.members.entry(dialect_name(record)).or_default();
        match subject(record) {
            Subject::Type => members.types.push(rust.into()),
            _ => members.attributes.push(rust.into()),
        }
    }

    /// One that only its dialect's C++ can parse, unless the manifest has a struct for it.
    fn without_mnemonic(&mut self, record: Record<'a>) -> Option<ParametricRef> {
        let class = record.text("cppType");
        let Some(rust) = self.manifest.replacement(class) else {
            let mut notes = Notes::default();
            let advice = replace_advice(&[class], "a derived struct");
            let what = format!("`{}`, which has no mnemonic. {advice}", record.name);
            self.lose(
                &mut notes,
                "types and attributes have no usable mnemonic",
                &what,
            );
            self.module.sections.parametrics.push(notes.text(""));
            return None;
        };
        self.add_member(record, rust);
        self.declare_spelling(rust, Spelling::UNKNOWN);
        Some(ParametricRef {
            rust: rust.into(),
            dialect: None,
            body: Body::Unknown,
            fields: Vec::new(),
            wrapped: None,
        })
    }

    fn define(&mut self, record: Record<'a>) -> Option<ParametricRef> {
        let dialect = dialect_name(record);
        let name = format!("{dialect}.{}", record.text("mnemonic"));
        if !is_bare_name(&name) {
            return self.without_mnemonic(record);
        }
        let class = record.text("cppClassName");
        let rust = self
            .module
            .namer
            .first_free(&[class, &format!("{dialect}_{class}")], "The");
        // A parameter may lead back here, and then needs only the name.
        let mut result = ParametricRef {
            rust: self.export(&rust),
            dialect: Some(self.export(&self.module.dialect_rust)),
            body: Body::Verbatim,
            fields: Vec::new(),
            wrapped: None,
        };
        self.parametrics
            .insert(identity(record), Some(result.clone()));
        self.add_member(record, &rust);

        let mut this = Parametric {
            record,
            supplied: self.manifest.supplied(subject(record), &name),
            item: item(record, &name, &rust),
            name,
            rust,
            impls: Vec::new(),
        };
        self.parametric_hooks(&mut this);
        if let Some(parameters) = self.body(&mut this) {
            if let [only] = &parameters[..]
                && subject(record) == Subject::Attr
            {
                let is_all = |cases: &EnumRef| cases.field_type() == only.field.ty;
                result.wrapped = only.cases.clone().filter(is_all);
            }
            result.body = Body::Fields;
            result.fields = parameters
                .into_iter()
                .map(|parameter| parameter.field)
                .collect();
        }
        if let Some(cases) = &mut result.wrapped {
            cases.rust = self.export(&cases.rust);
            this.item.keys.push("transparent".into());
        }
        self.interfaces(&mut this, &result.fields);
        self.module.sections.parametrics.push(this.item.to_string());
        self.module.sections.parametrics.extend(this.impls);
        Some(result)
    }

    fn parametric_hooks(&mut self, this: &mut Parametric<'a>) {
        if this.supplied.has("verify") {
            this.item.keys.push("verify".into());
        } else if this.record.flag("genVerifyDecl") {
            let what =
                "the verifier, which is C++. The key `verify` and `impl VerifyParams` restore it.";
            self.lose(&mut this.item.notes, "verifiers are C++", what);
        }
        if this.supplied.has("alias") {
            this.item.keys.push("alias".into());
        } else if this.record.flag("genMnemonicAlias") {
            this.item.keys.push("alias".into());
            this.impls
                .push(alias(&this.rust, this.record.text("mnemonic")));
        }
    }
}

/// Each input has a record of its own for a definition that several include.
fn identity(record: Record<'_>) -> [&str; 2] {
    [record.text("cppType"), record.text("mnemonic")]
}

fn item(record: Record<'_>, name: &str, rust: &str) -> Item {
    let mut item = Item {
        derives: match subject(record) {
            Subject::Type => "Type, Clone, Debug, PartialEq",
            _ => "Attr, Clone, Debug, PartialEq",
        },
        keys: vec![format!("name = {}", string(name))],
        head: format!("struct {rust}"),
        ..Item::default()
    };
    let summary = record.text("summary");
    item.notes.describe(summary, record.text("description"));
    if !summary.is_empty() {
        item.keys.push(format!("summary = {}", string(summary)));
    }
    item
}

fn alias(rust: &str, mnemonic: &str) -> String {
    format!(
        "impl Alias for {rust} {{
    fn alias(&self, _: &Context) -> Option<String> {{
        Some({}.into())
    }}
}}
",
        string(mnemonic)
    )
}
