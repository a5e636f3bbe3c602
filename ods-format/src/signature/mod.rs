//! What a definition declares, as plain data. The derives read it from a struct, and the importer
//! from TableGen records.

mod members;

pub use members::{Arity, Members, Part, Role, Slot, SlotKind, Var};

/// All that the compiler knows of an op, a type or an attribute.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// Which of the two format languages applies.
    pub language: Language,
    /// What the format can name.
    pub members: Members,
    /// How the types of an op's members depend on each other.
    pub relations: Vec<Relation>,
    /// Whether the op has a hook that computes its result types.
    pub infers_types: bool,
    /// [`Var::Operands`] and [`Var::Results`], where segment sizes divide them among their members.
    pub segmented: Vec<Var>,
    /// How strictly the round trip is checked.
    pub lints: Lints,
    /// Whether the declaration had errors. What seems to be missing from the format may then not be.
    pub is_faulty: bool,
}

impl Signature {
    /// Whether the format is an op's.
    pub fn is_op(&self) -> bool {
        self.language == Language::Op
    }

    /// Whether the operands and results need only have compatible types, which may differ in shape.
    pub(crate) fn has_compatible_types(&self) -> bool {
        self.relations.contains(&Relation::SameOperandsAndResults)
    }
}

/// Ops have other directives than types and attributes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Language {
    /// The format is what follows an op's name.
    #[default]
    Op,
    /// The format is the body of a type or an attribute: what follows its mnemonic.
    Body {
        /// What messages call the definition.
        owner: String,
    },
}

/// The keys that change which formats are refused.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lints {
    /// Accept a format that may misread its own output.
    pub allow_ambiguity: bool,
    /// Refuse a format that MLIR's own parser, which looks at one token, would misread.
    pub deny_lookahead: bool,
}

/// A rule that ties the types of some members together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Relation {
    /// All operands have one type.
    SameOperands,
    /// All operands and results have compatible types.
    SameOperandsAndResults,
    /// These members have one type.
    AllMatch(Vec<Var>),
    /// The type of `target` follows from that of `source`.
    Derived {
        /// The member whose type is given.
        source: Var,
        /// The member whose type follows.
        target: Var,
        /// Whether a function computes it. If not, the two are equal.
        has_function: bool,
        /// Whether the function gets all the types of `source` at once, and not each in turn.
        takes_list: bool,
    },
}
