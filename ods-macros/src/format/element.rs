//! A format resolved against its definition.

use super::Span;
use crate::model::Var;

pub(crate) struct Element {
    pub(crate) span: Span,
    pub(crate) kind: Kind,
    /// Whether the printer puts a space before it.
    pub(crate) space: bool,
}

pub(crate) enum Kind {
    Literal(String),
    Whitespace(Whitespace),
    /// A member, or `operands`, `regions` or `successors`.
    Variable {
        var: Var,
        qualified: bool,
    },
    /// A unit that has no text: reaching it sets it.
    Flag(usize),
    Type {
        of: Var,
        qualified: bool,
    },
    /// `type_ref` outside `custom`, which repeats the type.
    RepeatedType(Var),
    FunctionalType(Var, Var),
    AttrDict {
        keyword: bool,
    },
    PropDict,
    Custom(Custom),
    Ref(Box<Element>),
    /// A Rust expression.
    Expression(String),
    Group(Group),
    /// Each clause starts with its key.
    Oilist(Vec<Vec<Element>>),
    /// The members are variables.
    Params(Vec<Element>),
    /// The members are variables, and `custom`s of one variable.
    Struct(Vec<Element>),
    /// Something whose error is already reported.
    Invalid,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Whitespace {
    Nothing,
    Space,
    Newline,
}

pub(crate) struct Custom {
    /// A Rust path.
    pub(crate) name: String,
    pub(crate) arguments: Vec<Element>,
}

pub(crate) struct Group {
    pub(crate) then: Vec<Element>,
    pub(crate) otherwise: Vec<Element>,
    /// The anchor is present when one of these is.
    pub(crate) anchor: Vec<Var>,
    pub(crate) anchor_span: Span,
    /// Whether the anchor is in `otherwise`.
    pub(crate) inverted: bool,
}

impl Group {
    /// The first element that the parser sees.
    pub(crate) fn guard(&self) -> Option<&Element> {
        self.then.iter().find(|element| !element.is_whitespace())
    }

    /// Each branch, with the presence of the anchor that selects it.
    pub(crate) fn branches(&self) -> [(&[Element], bool); 2] {
        [
            (&self.then, !self.inverted),
            (&self.otherwise, self.inverted),
        ]
    }
}

impl Element {
    pub(super) fn new(span: Span, kind: Kind) -> Self {
        Self {
            span,
            kind,
            space: false,
        }
    }

    pub(crate) fn is_whitespace(&self) -> bool {
        matches!(self.kind, Kind::Whitespace(_))
    }

    pub(crate) fn literal(&self) -> Option<&str> {
        match &self.kind {
            Kind::Literal(text) => Some(text),
            _ => None,
        }
    }

    /// The elements directly inside, not counting what a `ref` names.
    pub(crate) fn children(&self) -> Vec<&Element> {
        match &self.kind {
            Kind::Custom(Custom {
                arguments: inner, ..
            })
            | Kind::Params(inner)
            | Kind::Struct(inner) => inner.iter().collect(),
            Kind::Group(group) => group.then.iter().chain(&group.otherwise).collect(),
            Kind::Oilist(clauses) => clauses.iter().flatten().collect(),
            _ => Vec::new(),
        }
    }

    /// Calls `visit` on this element and all inside it, from left to right.
    pub(crate) fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Element)) {
        visit(self);
        for child in self.children() {
            child.walk(visit);
        }
    }

    /// The variables whose value or type this element binds, each with the place.
    pub(crate) fn bindings(&self) -> Vec<(Var, &Element)> {
        let mut found = Vec::new();
        self.walk(&mut |element| match element.kind {
            Kind::Variable { var, .. } | Kind::Type { of: var, .. } => found.push((var, element)),
            Kind::Flag(slot) => found.push((Var::Slot(slot), element)),
            Kind::FunctionalType(inputs, results) => {
                found.extend([(inputs, element), (results, element)])
            }
            _ => {}
        });
        found
    }

    pub(crate) fn bound_vars(&self) -> Vec<Var> {
        self.bindings().into_iter().map(|(var, _)| var).collect()
    }

    /// The parameters that this element binds.
    pub(crate) fn bound_slots(&self) -> Vec<usize> {
        let slot = |var| {
            if let Var::Slot(slot) = var {
                Some(slot)
            } else {
                None
            }
        };
        self.bound_vars().into_iter().filter_map(slot).collect()
    }
}

/// The variables that make an `oilist` clause print when one of them is present.
pub(crate) fn clause_variables(clause: &[Element]) -> Vec<(Var, &Element)> {
    let bindings = clause.iter().flat_map(Element::bindings);
    bindings
        .filter(|(_, element)| !matches!(element.kind, Kind::Type { .. }))
        .collect()
}
