//! The tree that planning returns.

use super::{Custom, Form, Term};
use crate::signature::Var;
use crate::syntax::Introducer;

/// A part of a format, as the parser reads it and the printer writes it.
#[derive(Debug, PartialEq)]
pub enum Piece {
    /// A space, which only the printer sees.
    Space,
    /// A line break, which only the printer sees.
    Newline,
    /// A keyword or a punctuation mark.
    Literal(String),
    /// The unit in this slot, which has no text: the parser sets it on reaching this piece.
    Flag(usize),
    /// An attribute or a property of an op.
    Attribute {
        /// Where it is stored.
        slot: usize,
        /// How it is written.
        form: Form,
        /// Whether the text has it.
        is_present: Choice,
    },
    /// The operands, regions or successors of a variable, or its types.
    Items {
        /// Whose they are.
        var: Var,
        /// What each one is.
        item: Item,
        /// How many the text has.
        count: Count,
    },
    /// Types that the text has given before, and that must be the same again.
    RepeatedTypes(Var, Item),
    /// `(inputs) -> results`
    FunctionalType {
        /// The variable whose types are on the left.
        inputs: Var,
        /// The variable whose types are on the right.
        results: Var,
    },
    /// The attributes that no other piece gives.
    AttrDict(Introducer),
    /// The properties that no other piece gives.
    PropDict,
    /// Hand-written syntax.
    Custom(Custom),
    /// One of two sequences.
    Group(Group),
    /// Clauses that are printed in order and read in any.
    Oilist(Vec<Clause>),
    /// Those of some parameters that are present, with commas between them. A parameter on its own
    /// is such a list of one.
    Params {
        /// Whether a space comes before the first, if there is one.
        is_spaced: bool,
        /// In the order of the text.
        members: Vec<Listed>,
    },
    /// The same as `name = value` pairs, which are read in any order.
    Struct(Structure),
}

/// The pairs of a `struct`.
#[derive(Debug, PartialEq)]
pub struct Structure {
    /// Whether a space comes before the first, if there is one.
    pub is_spaced: bool,
    /// In the order of printing.
    pub members: Vec<Pair>,
    /// Whether the text has any.
    pub starts: Choice,
    /// Whether a comma and another pair follow a pair.
    pub goes_on: Choice,
}

/// A question that the parser answers from the text ahead.
#[derive(Clone, Debug, PartialEq)]
pub enum Choice {
    /// Yes, without looking.
    Always,
    /// Is this literal next?
    Literal(String),
    /// Does the text go on as one of `take`, and not as one of `skip`?
    Lookahead {
        /// The first two terms of each text that means yes.
        take: Vec<[Term; 2]>,
        /// Those of each text that means no and could be mistaken for one of `take`.
        skip: Vec<[Term; 2]>,
        /// An operand that has been read, and whose presence settles a text that fits both.
        witness: Option<Var>,
    },
    /// Has a value of this operand been read?
    HasOperand(Var),
    /// Is an item of the list in this slot next?
    Item(usize),
    /// Are a comma and an item of the list in this slot next, and not another member of the `struct`?
    AnotherItem(usize),
    /// Is `name =` next, with any name?
    Pair,
    /// Are a comma and a pair next whose name is no keyword?
    OddPair,
    /// Has the `struct` had fewer pairs than this?
    FewerPairs(usize),
    /// The first question while no member of `params` has been read, and the second after that.
    ByPosition(Box<[Choice; 2]>),
    /// Is one of the answers yes?
    Either(Box<[Choice; 2]>),
}

impl Choice {
    pub(super) fn or(self, other: Self) -> Self {
        Self::Either(Box::new([self, other]))
    }
}

/// One of the things in [`Piece::Items`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    /// `%value`
    Operand,
    /// `(%a, %b)`, one list of a nested operand.
    OperandList,
    /// `{ ... }`
    Region,
    /// `^block`
    Successor,
    /// A type in full.
    Type,
    /// A type as the variable's constraint writes it.
    ConstrainedType,
    /// `(i32, f32)`, the types of one list of a nested operand.
    TypeList,
}

/// How many items the text has.
#[derive(Debug, PartialEq)]
pub enum Count {
    /// Exactly one.
    One,
    /// One if the answer is yes.
    Optional(Choice),
    /// Any number, with commas between them.
    List {
        /// Whether there is a first.
        starts: Choice,
        /// Whether a comma and another follow an item.
        goes_on: Choice,
    },
}

/// `(then) : (otherwise)?`
#[derive(Debug, PartialEq)]
pub struct Group {
    /// The printer writes `then` when one of these is present.
    pub anchor: Vec<Var>,
    /// Whether it writes `otherwise` then instead.
    pub is_inverted: bool,
    /// The parser reads `then` when this says so.
    pub guard: Guard,
    /// The start of the first branch that the guard reads itself. The parser skips these pieces.
    pub read_by_guard: Vec<Piece>,
    /// The rest of the first branch.
    pub then: Vec<Piece>,
    /// The second branch.
    pub otherwise: Vec<Piece>,
}

/// How the parser tells which branch of a [`Group`] the text has.
#[derive(Debug, PartialEq)]
pub enum Guard {
    /// By looking ahead.
    Choice(Choice),
    /// By trying the optional parser of a directive.
    Custom(Custom),
    /// By looking ahead, and then reading this region: one without blocks counts as absent.
    Region(Choice, Var),
}

/// A clause of an `oilist`.
#[derive(Debug, PartialEq)]
pub struct Clause {
    /// The printer writes it when one of these is present.
    pub anchor: Vec<Var>,
    /// Whether it is next in the text.
    pub starts: Choice,
    /// Whether a space comes before the key.
    pub is_spaced: bool,
    /// The literal that it starts with.
    pub key: String,
    /// What follows the key.
    pub rest: Vec<Piece>,
}

/// A member of [`Piece::Params`].
#[derive(Debug, PartialEq)]
pub struct Listed {
    /// Whether the text has it, after a comma unless it is the first.
    pub is_present: Choice,
    /// The member.
    pub parameter: Parameter,
}

/// A member of [`Piece::Struct`].
#[derive(Debug, PartialEq)]
pub struct Pair {
    /// Its name, in quotes if that is no keyword.
    pub key: String,
    /// Its value.
    pub parameter: Parameter,
}

/// A parameter of a type or an attribute.
#[derive(Debug, PartialEq)]
pub struct Parameter {
    /// Where it is stored.
    pub slot: usize,
    /// What it looks like.
    pub text: ParameterText,
}

impl Parameter {
    /// Whether it is written in its usual form, and not in full or by a directive.
    pub fn is_short(&self) -> bool {
        match self.text {
            ParameterText::One(form) | ParameterText::List { form, .. } => form == Form::Short,
            ParameterText::Custom(_) => false,
        }
    }
}

/// The text of a [`Parameter`].
#[derive(Debug, PartialEq)]
pub enum ParameterText {
    /// One value.
    One(Form),
    /// Any number of items, with commas between them.
    List {
        /// How each is written.
        form: Form,
        /// Whether there is a first.
        starts: Choice,
        /// Whether a comma and another follow an item.
        goes_on: Choice,
    },
    /// Hand-written syntax.
    Custom(Custom),
}
