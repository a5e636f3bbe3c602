//! From the text of a format to its syntax tree. Nothing here knows the definition.

mod lexer;
mod parser;
#[cfg(test)]
mod tests;

pub use lexer::{Token, TokenKind, is_keyword, tokens};
pub use parser::parse;

use crate::signature::Var;

/// A range of bytes in the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The offset of the first byte.
    pub start: usize,
    /// The offset after the last.
    pub end: usize,
}

impl Span {
    /// The place of what is not in the format, such as the op's name. It gets no caret.
    pub(crate) const OUTSIDE: Span = Span {
        start: usize::MAX,
        end: usize::MAX,
    };

    /// This part of `text`.
    pub fn of(self, text: &str) -> &str {
        &text[self.start..self.end]
    }

    pub(crate) fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

/// Why a text is no format.
#[derive(Debug)]
pub struct SyntaxError {
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) help: &'static str,
}

/// The reserved words of both languages: that of ops, and that of types and attributes.
#[derive(Clone, Copy)]
pub(crate) enum Directive {
    AttrDict,
    AttrDictWithKeyword,
    Custom,
    FunctionalType,
    Oilist,
    Operands,
    Params,
    PropDict,
    Qualified,
    Ref,
    Regions,
    Results,
    Struct,
    Successors,
    Type,
    TypeRef,
}

impl Directive {
    const ALL: &[(&str, Directive)] = &[
        ("attr-dict", Self::AttrDict),
        ("attr-dict-with-keyword", Self::AttrDictWithKeyword),
        ("custom", Self::Custom),
        ("functional-type", Self::FunctionalType),
        ("oilist", Self::Oilist),
        ("operands", Self::Operands),
        ("params", Self::Params),
        ("prop-dict", Self::PropDict),
        ("qualified", Self::Qualified),
        ("ref", Self::Ref),
        ("regions", Self::Regions),
        ("results", Self::Results),
        ("struct", Self::Struct),
        ("successors", Self::Successors),
        ("type", Self::Type),
        ("type_ref", Self::TypeRef),
    ];

    fn named(word: &str) -> Option<Self> {
        let entry = Self::ALL.iter().find(|(name, _)| *name == word);
        entry.map(|(_, directive)| *directive)
    }

    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.iter().map(|(name, _)| *name)
    }
}

/// What comes before the brace of an op's attribute dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Introducer {
    /// Nothing, as with `attr-dict`.
    None,
    /// The keyword `attributes`, as with `attr-dict-with-keyword`.
    Keyword,
}

/// An element as it is written.
#[derive(Debug)]
pub struct Node<'a> {
    /// Where it is.
    pub span: Span,
    /// What it is.
    pub kind: Syntax<'a>,
}

/// The kinds of [`Node`].
#[derive(Debug)]
pub enum Syntax<'a> {
    /// What is between the backquotes, valid or not.
    Literal(&'a str),
    /// The name after the `$`.
    Variable(&'a str),
    /// What is between the quotes, with its escapes resolved.
    String(String),
    /// A word that is no directive.
    UnknownWord(&'a str),
    /// `operands`, `results`, `regions` or `successors`
    Aggregate(Var),
    /// `attr-dict` or `attr-dict-with-keyword`
    AttrDict(Introducer),
    /// `prop-dict`
    PropDict,
    /// `params`
    Params,
    /// `type(argument)`
    Type(Box<Node<'a>>),
    /// `type_ref(argument)`
    TypeRef(Box<Node<'a>>),
    /// `ref(argument)`
    Ref(Box<Node<'a>>),
    /// `qualified(argument)`
    Qualified(Box<Node<'a>>),
    /// `functional-type(inputs, results)`
    FunctionalType(Box<[Node<'a>; 2]>),
    /// `struct(arguments)`
    Struct(Vec<Node<'a>>),
    /// `custom<Name>(arguments)`
    Custom(String, Vec<Node<'a>>),
    /// `oilist(clause | clause)`. Each clause starts with its key.
    Oilist(Vec<Vec<Node<'a>>>),
    /// `(then) : (otherwise)?`
    Group {
        /// The first branch.
        then: Vec<Node<'a>>,
        /// The second branch, which is empty if there is none.
        otherwise: Vec<Node<'a>>,
        /// The elements that are marked with `^`.
        anchors: Vec<Span>,
    },
}

impl<'a> Node<'a> {
    /// The nodes directly inside this one, from left to right.
    pub fn children(&self) -> Vec<&Node<'a>> {
        match &self.kind {
            Syntax::Literal(_)
            | Syntax::Variable(_)
            | Syntax::String(_)
            | Syntax::UnknownWord(_)
            | Syntax::Aggregate(_)
            | Syntax::AttrDict(_)
            | Syntax::PropDict
            | Syntax::Params => Vec::new(),
            Syntax::Type(argument)
            | Syntax::TypeRef(argument)
            | Syntax::Ref(argument)
            | Syntax::Qualified(argument) => vec![argument],
            Syntax::FunctionalType(sides) => sides.iter().collect(),
            Syntax::Struct(arguments) | Syntax::Custom(_, arguments) => arguments.iter().collect(),
            Syntax::Oilist(clauses) => clauses.iter().flatten().collect(),
            Syntax::Group {
                then, otherwise, ..
            } => then.iter().chain(otherwise).collect(),
        }
    }
}
