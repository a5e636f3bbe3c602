//! A format resolved against its definition.

use crate::signature::Var;
use crate::syntax::{Introducer, Span};

#[derive(Debug)]
pub(crate) struct Element {
    pub(crate) span: Span,
    pub(crate) kind: Kind,
    /// Whether the printer puts a space before it. Planning sets this.
    pub(crate) is_spaced: bool,
}

#[derive(Debug)]
pub(crate) enum Kind {
    Literal(String),
    Whitespace(Whitespace),
    /// A member of an op, or `operands`, `regions` or `successors`.
    Variable(Var, Form),
    /// A unit that has no text of its own: reaching it sets it.
    Flag(usize),
    Type(Var, Form),
    /// `type_ref`, which repeats a type that is bound further left.
    RepeatedType(Var),
    FunctionalType {
        inputs: Var,
        results: Var,
    },
    AttrDict(Introducer),
    PropDict,
    Custom(Custom),
    Group(Group),
    /// Each clause starts with its key.
    Oilist(Vec<Vec<Element>>),
    Parameter(Parameter),
    Params(Vec<Parameter>),
    Struct(Vec<Parameter>),
    /// Something whose error is already reported.
    Invalid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Whitespace {
    Nothing,
    Space,
    Newline,
}

/// How a type or an attribute is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// As its constraint writes it, which may leave out a dialect's prefix.
    Short,
    /// In full.
    Qualified,
}

/// `custom<name>(arguments)`
#[derive(Clone, Debug, PartialEq)]
pub struct Custom {
    /// The path of a Rust type.
    pub name: String,
    /// Each argument and its place.
    pub arguments: Vec<(Argument, Span)>,
}

/// An argument of a custom directive.
#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// The directive's parser returns it, and its printer is given it.
    Bound(Subject),
    /// It is bound further left, and both the parser and the printer are given it.
    Ref(Subject),
    /// A `ref` to what the same call binds. Only the printer is given it: the parser is still reading it.
    Echo(Subject),
    /// A Rust expression, whose value both are given.
    Expression(String),
}

/// What a custom directive can bind or refer to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The value in a slot.
    Slot(usize),
    /// The operands, regions or successors of this variable.
    Parts(Var),
    /// The types of this variable.
    Types(Var),
    /// The attributes that no other element gives.
    AttrDict,
    /// The properties that no other element gives.
    PropDict,
}

/// A parameter of a type or an attribute, on its own or as a member of `params` or `struct`.
#[derive(Clone, Debug)]
pub(crate) struct Parameter {
    pub(crate) slot: usize,
    pub(crate) span: Span,
    pub(crate) form: Form,
    /// The directive that reads and writes it in a `struct`.
    pub(crate) custom: Option<Custom>,
}

#[derive(Debug)]
pub(crate) struct Group {
    pub(crate) then: Vec<Element>,
    pub(crate) otherwise: Vec<Element>,
    /// The anchor is present when one of these is.
    pub(crate) anchor: Vec<Var>,
    pub(crate) anchor_span: Span,
    /// Whether the anchor is in `otherwise`.
    pub(crate) is_inverted: bool,
}

/// A place where the text gives a variable, or its type.
#[derive(Clone, Copy)]
pub(crate) struct Binding {
    pub(crate) var: Var,
    pub(crate) span: Span,
    pub(crate) by: Binder,
}

/// What makes a [`Binding`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Binder {
    /// `$name`, which gives the value.
    Variable,
    /// A unit without text.
    Flag,
    Type,
    FunctionalType,
}

impl Binder {
    fn binds(self, var: Var, span: Span) -> Binding {
        Binding {
            var,
            span,
            by: self,
        }
    }
}

impl Custom {
    /// What the directive binds, each with its place.
    pub(crate) fn bound(&self) -> impl Iterator<Item = (Subject, Span)> {
        self.arguments
            .iter()
            .filter_map(|(argument, span)| match argument {
                Argument::Bound(subject) => Some((*subject, *span)),
                Argument::Ref(_) | Argument::Echo(_) | Argument::Expression(_) => None,
            })
    }

    fn bindings(&self) -> impl Iterator<Item = Binding> {
        self.bound().filter_map(|(subject, span)| match subject {
            Subject::Slot(slot) => Some(Binder::Variable.binds(Var::Slot(slot), span)),
            Subject::Parts(var) => Some(Binder::Variable.binds(var, span)),
            Subject::Types(var) => Some(Binder::Type.binds(var, span)),
            Subject::AttrDict | Subject::PropDict => None,
        })
    }
}

impl Parameter {
    pub(crate) fn new(slot: usize, span: Span) -> Self {
        Self {
            slot,
            span,
            form: Form::Short,
            custom: None,
        }
    }

    fn binding(&self) -> Binding {
        Binder::Variable.binds(Var::Slot(self.slot), self.span)
    }
}

impl Group {
    /// The index in `then` of the first element that the parser sees.
    pub(crate) fn guard(&self) -> Option<usize> {
        let is_seen = |element: &Element| !element.is_whitespace();
        self.then.iter().position(is_seen)
    }

    /// Each branch, with whether the anchor is present when that branch is printed.
    pub(crate) fn branches(&self) -> [(&[Element], bool); 2] {
        [
            (&self.then, !self.is_inverted),
            (&self.otherwise, self.is_inverted),
        ]
    }
}

impl Element {
    pub(crate) fn new(span: Span, kind: Kind) -> Self {
        Self {
            span,
            kind,
            is_spaced: false,
        }
    }

    pub(crate) fn is_whitespace(&self) -> bool {
        matches!(self.kind, Kind::Whitespace(_))
    }

    pub(crate) fn literal(&self) -> Option<&str> {
        let Kind::Literal(text) = &self.kind else {
            return None;
        };
        Some(text)
    }

    /// The elements directly inside this one, from left to right.
    fn children(&self) -> Vec<&Element> {
        match &self.kind {
            Kind::Group(group) => group.then.iter().chain(&group.otherwise).collect(),
            Kind::Oilist(clauses) => clauses.iter().flatten().collect(),
            Kind::Literal(_)
            | Kind::Whitespace(_)
            | Kind::Variable(..)
            | Kind::Flag(_)
            | Kind::Type(..)
            | Kind::RepeatedType(_)
            | Kind::FunctionalType { .. }
            | Kind::AttrDict(_)
            | Kind::PropDict
            | Kind::Custom(_)
            | Kind::Parameter(_)
            | Kind::Params(_)
            | Kind::Struct(_)
            | Kind::Invalid => Vec::new(),
        }
    }

    /// The variables whose value or type this element binds, from left to right.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        let span = self.span;
        match &self.kind {
            Kind::Variable(var, _) => vec![Binder::Variable.binds(*var, span)],
            Kind::Flag(slot) => vec![Binder::Flag.binds(Var::Slot(*slot), span)],
            Kind::Type(var, _) => vec![Binder::Type.binds(*var, span)],
            Kind::FunctionalType { inputs, results } => [inputs, results]
                .map(|var| Binder::FunctionalType.binds(*var, span))
                .to_vec(),
            Kind::Custom(custom) => custom.bindings().collect(),
            Kind::Parameter(parameter) => vec![parameter.binding()],
            Kind::Params(members) | Kind::Struct(members) => {
                members.iter().map(Parameter::binding).collect()
            }
            Kind::Group(_) | Kind::Oilist(_) => self
                .children()
                .into_iter()
                .flat_map(Self::bindings)
                .collect(),
            Kind::Literal(_)
            | Kind::Whitespace(_)
            | Kind::RepeatedType(_)
            | Kind::AttrDict(_)
            | Kind::PropDict
            | Kind::Invalid => Vec::new(),
        }
    }

    pub(crate) fn bound_vars(&self) -> Vec<Var> {
        self.bindings().iter().map(|binding| binding.var).collect()
    }

    /// The custom directives that this element calls itself, not counting those of its children.
    pub(crate) fn directives(&self) -> Vec<&Custom> {
        if let Kind::Custom(custom) = &self.kind {
            vec![custom]
        } else if let Kind::Struct(members) = &self.kind {
            members.iter().flat_map(|member| &member.custom).collect()
        } else {
            Vec::new()
        }
    }
}

/// `elements` and all the elements inside them, from left to right.
pub(crate) fn flatten(elements: &[Element]) -> Vec<&Element> {
    let mut flat = Vec::new();
    let mut pending: Vec<&Element> = elements.iter().rev().collect();
    while let Some(element) = pending.pop() {
        flat.push(element);
        pending.extend(element.children().into_iter().rev());
    }
    flat
}

/// The bindings of an `oilist` clause that make it print when one of them is present.
pub(crate) fn clause_anchors(clause: &[Element]) -> impl Iterator<Item = Binding> {
    let bindings = clause.iter().flat_map(Element::bindings);
    bindings.filter(|binding| binding.by != Binder::Type)
}
