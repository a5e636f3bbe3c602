//! A definition with its format, as a line of a `.jsonl` file has it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Case {
    pub id: String,
    pub kind: Kind,
    pub operands: Vec<Part>,
    pub results: Vec<Part>,
    pub attributes: Vec<Slot>,
    pub parameters: Vec<Slot>,
    pub regions: Vec<Part>,
    pub successors: Vec<Part>,
    pub traits: Vec<Trait>,
    pub format: String,
    /// The name and the value of each case of an enum.
    pub cases: Vec<(String, u64)>,
    /// Further keys of `#[ods(...)]`.
    pub keys: Vec<String>,
    /// What goes before the mnemonic, to make it an awkward one.
    pub prefix: String,
    /// How mlir-tblgen's first error starts.
    pub error: Option<String>,
    /// `accepts` or `rejects`, when ambiguity is not allowed.
    pub derive: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Op,
    Type,
    Attr,
    Enum,
    BitEnum,
}

#[derive(Clone, Deserialize, Serialize)]
pub struct Part {
    pub name: String,
    pub arity: Arity,
    #[serde(default)]
    pub constraint: String,
}

#[derive(Clone, Copy, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Arity {
    Single,
    Optional,
    Variadic,
    VariadicOfVariadic,
}

/// An attribute, a property or a parameter.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Slot {
    pub name: String,
    #[serde(alias = "type")]
    pub constraint: String,
    pub optional: bool,
    pub default: Option<String>,
    /// The slot in Rust's own terms, in place of `constraint` and `default`. Random cases have this.
    pub field: Option<Field>,
}

#[derive(Clone, Default, Deserialize, Serialize)]
pub struct Field {
    /// `attr`, `prop` or `param`.
    pub role: String,
    pub constraint: String,
    /// Without the `Option`, and without the `Vec` of a list parameter.
    pub ty: String,
    pub is_list: bool,
    pub default: Option<String>,
    pub keys: Vec<String>,
}

impl Slot {
    /// Whether the text may leave it out.
    pub fn is_omissible(&self) -> bool {
        let has_default = self
            .field
            .as_ref()
            .is_some_and(|field| field.default.is_some());
        self.optional
            || self.default.is_some()
            || has_default
            || self.constraint.starts_with("Unit")
    }
}

#[derive(Clone, Deserialize, Serialize)]
#[serde(untagged)]
pub enum Trait {
    Plain(String),
    /// One name, with the members that it relates.
    Relation(BTreeMap<String, Vec<String>>),
}

impl Case {
    pub fn has_trait(&self, name: &str) -> bool {
        self.traits
            .iter()
            .any(|own| matches!(own, Trait::Plain(own) if own == name))
    }

    pub fn is_terminator(&self) -> bool {
        self.has_trait("Terminator") || !self.successors.is_empty()
    }

    pub fn has_operand_segments(&self) -> bool {
        self.has_trait("AttrSizedOperandSegments")
    }

    pub fn has_result_segments(&self) -> bool {
        self.has_trait("AttrSizedResultSegments")
    }
}

/// The cases of a `.jsonl` file.
pub fn read(text: &str) -> serde_json::Result<Vec<Case>> {
    text.lines().map(serde_json::from_str).collect()
}
