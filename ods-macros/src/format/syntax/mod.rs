//! From the text of a format to its syntax tree. This module needs nothing but `std`.

mod lexer;
mod parser;

pub(crate) use lexer::{DIRECTIVES, is_keyword};
pub(crate) use parser::parse;

/// A range of bytes in the format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Span {
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Span {
    pub(crate) fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}

#[derive(Debug)]
pub(crate) struct SyntaxError {
    pub(crate) span: Span,
    pub(crate) message: String,
    pub(crate) help: &'static str,
}

#[derive(Debug)]
pub(crate) struct Node<'a> {
    pub(crate) span: Span,
    pub(crate) kind: Syntax<'a>,
}

#[derive(Debug)]
pub(crate) enum Syntax<'a> {
    /// What is between the backquotes, valid or not.
    Literal(&'a str),
    Variable(&'a str),
    /// With its escapes resolved.
    String(String),
    /// A directive without arguments, or a word that is none.
    Word(&'a str),
    /// A directive other than `custom` and `oilist`, with its arguments.
    Call(&'a str, Vec<Node<'a>>),
    Custom(String, Vec<Node<'a>>),
    /// Each clause starts with its key.
    Oilist(Vec<Vec<Node<'a>>>),
    Group {
        then: Vec<Node<'a>>,
        otherwise: Vec<Node<'a>>,
        /// The elements marked with `^`.
        anchors: Vec<Span>,
    },
}
