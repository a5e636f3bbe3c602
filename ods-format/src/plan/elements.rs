//! Turns elements into pieces, and adds their texts to the graph of the round-trip analysis.
//!
//! The walk goes from right to left. So the graph has all that may follow an element by the time
//! that the element is reached, and each choice is made on the spot. Each function takes the node
//! that follows its element, and returns the node at which the element starts.

use super::round_trip::{Analysis, Decision, NodeId, Place, Question, Shape};
use super::{Choice, Clause, Count, Custom, Fact, Form, Group, Guard, Item, Piece, Term};
use crate::Condition;
use crate::element::{self, Binder, Binding, Element, Kind, Whitespace, clause_anchors, flatten};
use crate::signature::{Arity, Members, Role, SlotKind, Var};
use crate::syntax::{Introducer, Span};

/// The pieces of a format, and the node of the graph at which its texts start.
pub(super) fn plan(format: &[Element], analysis: &mut Analysis<'_, '_>) -> (Vec<Piece>, NodeId) {
    let end = analysis.graph.end();
    let mut planner = Planner {
        members: &analysis.signature.members,
        analysis,
        format,
    };
    planner.sequence(format, Enclosure::None, &Place::default(), end)
}

pub(super) struct Planner<'p, 'a, 'r> {
    pub(super) analysis: &'p mut Analysis<'a, 'r>,
    pub(super) members: &'a Members,
    /// The whole format.
    pub(super) format: &'p [Element],
}

/// What is directly around an element.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Enclosure {
    None,
    Group { anchor: Span },
    Clause,
}

impl Planner<'_, '_, '_> {
    fn sequence(
        &mut self,
        elements: &[Element],
        enclosure: Enclosure,
        place: &Place,
        mut next: NodeId,
    ) -> (Vec<Piece>, NodeId) {
        let mut pieces = Vec::new();
        for element in elements.iter().rev() {
            let (piece, start) = self.element(element, enclosure, &place.at(element.span), next);
            // Parameters write their space themselves, and only together with their text.
            let has_own_space = matches!(piece, Some(Piece::Params { .. } | Piece::Struct { .. }));
            pieces.extend(piece);
            next = start;
            if element.is_spaced && !has_own_space {
                pieces.push(Piece::Space);
                next = self.analysis.graph.space(start);
            }
        }
        pieces.reverse();
        (pieces, next)
    }

    fn element(
        &mut self,
        element: &Element,
        enclosure: Enclosure,
        place: &Place,
        next: NodeId,
    ) -> (Option<Piece>, NodeId) {
        let graph = &mut self.analysis.graph;
        let (piece, start) = match &element.kind {
            Kind::Whitespace(Whitespace::Nothing) | Kind::Invalid => return (None, next),
            Kind::Whitespace(Whitespace::Space) => (Piece::Space, graph.space(next)),
            Kind::Whitespace(Whitespace::Newline) => (Piece::Newline, graph.newline(place, next)),
            Kind::Literal(text) => (
                Piece::Literal(text.clone()),
                graph.literal(text, place, next),
            ),
            Kind::Flag(slot) => (Piece::Flag(*slot), next),
            Kind::Variable(Var::Slot(slot), form) => {
                self.attribute(*slot, *form, enclosure, place, next)
            }
            Kind::Variable(var, _) => self.items(*var, self.value_item(*var), place, next),
            Kind::Type(var, form) => self.items(*var, self.type_item(*var, *form), place, next),
            Kind::RepeatedType(var) => {
                // The parser knows how many there are, but the text is checked like any other list.
                let item = self.type_item(*var, Form::Short);
                let (_, start) = self.items(*var, item, place, next);
                (Piece::RepeatedTypes(*var, item), start)
            }
            &Kind::FunctionalType { inputs, results } => {
                // It ends in a type, which matters to a token that is glued to it.
                let end = graph.token(Term::Type, Shape::Whole, place, next);
                let start = graph.token(Term::literal("("), Shape::Opening, place, end);
                (Piece::FunctionalType { inputs, results }, start)
            }
            Kind::AttrDict(introducer) => {
                let prefix = (*introducer == Introducer::Keyword).then_some("attributes");
                let start = self.dictionary(Fact::AttrDict, prefix, place, next);
                (Piece::AttrDict(*introducer), start)
            }
            Kind::PropDict => {
                // As in MLIR, its space is written even where the dictionary is not.
                let start = self.dictionary(Fact::PropDict, Some("<"), place, next);
                (Piece::PropDict, self.analysis.graph.space(start))
            }
            Kind::Custom(custom) => self.custom(custom, enclosure, place, next),
            Kind::Group(group) => self.group(group, place, next),
            Kind::Oilist(clauses) => self.oilist(clauses, place, next),
            Kind::Parameter(only) => {
                self.params(element, std::slice::from_ref(only), enclosure, place, next)
            }
            Kind::Params(members) => self.params(element, members, Enclosure::None, place, next),
            Kind::Struct(members) => self.structure(element, members, place, next),
        };
        (Some(piece), start)
    }

    fn value_item(&self, var: Var) -> Item {
        match (var.role(), self.members.arity(var)) {
            (Role::Region, _) => Item::Region,
            (Role::Successor, _) => Item::Successor,
            (_, Arity::Nested(_)) => Item::OperandList,
            (_, _) => Item::Operand,
        }
    }

    /// As in MLIR, only a single value's type can lose its prefix.
    fn type_item(&self, var: Var, form: Form) -> Item {
        let can_be_short = form == Form::Short && self.members.is_constrained(var);
        match self.members.arity(var) {
            Arity::Single if can_be_short => Item::ConstrainedType,
            Arity::Single | Arity::Optional | Arity::Variadic => Item::Type,
            Arity::Nested(_) => Item::TypeList,
        }
    }

    /// One `item` for each value of `var`.
    fn items(&mut self, var: Var, item: Item, place: &Place, next: NodeId) -> (Piece, NodeId) {
        let (term, shape) = match item {
            Item::Operand => (Term::Value, Shape::Whole),
            Item::Successor => (Term::Block, Shape::Whole),
            Item::Type => (Term::Type, Shape::Whole),
            Item::ConstrainedType => (Term::TypeOf(var), Shape::Whole),
            Item::Region => (Term::literal("{"), Shape::Opening),
            Item::OperandList | Item::TypeList => (Term::literal("("), Shape::Opening),
        };
        let inside = place.assuming(&Fact::Present(self.members.of(var)), true);
        let (count, start) = match self.members.arity(var) {
            Arity::Single => (
                Count::One,
                self.analysis.graph.token(term, shape, place, next),
            ),
            Arity::Optional => {
                let only = self.analysis.graph.token(term, shape, &inside, next);
                let (is_present, start) = self.first_item(var, item, only, place, next);
                (Count::Optional(is_present), start)
            }
            Arity::Variadic | Arity::Nested(_) => {
                let (goes_on, first) = self.list(term, shape, &inside, next);
                let (starts, start) = self.first_item(var, item, first, place, next);
                (Count::List { starts, goes_on }, start)
            }
        };
        (Piece::Items { var, item, count }, start)
    }

    /// One or more of `term` with commas between them, and the choice of whether another follows.
    pub(super) fn list(
        &mut self,
        term: Term,
        shape: Shape,
        place: &Place,
        next: NodeId,
    ) -> (Choice, NodeId) {
        let graph = &mut self.analysis.graph;
        let after_item = graph.fork([]);
        let item = graph.token(term, shape, place, after_item);
        let another = graph.comma(place, item);
        graph.add_ways(after_item, [another, next]);
        let goes_on = self
            .analysis
            .decide(Decision::new(Question::More, [another, next], place));
        (goes_on.choice, item)
    }

    /// The choice of whether `var` has any item. Those items start at `first`.
    fn first_item(
        &mut self,
        var: Var,
        item: Item,
        first: NodeId,
        place: &Place,
        next: NodeId,
    ) -> (Choice, NodeId) {
        let members = self.members.of(var);
        let ways = if members.iter().any(|&member| self.members.is_single(member)) {
            [first, self.analysis.graph.fork([])]
        } else {
            self.analysis
                .graph
                .depending_on(Fact::Present(members), first, next)
        };
        let is_type = matches!(item, Item::Type | Item::TypeList);
        let witness = self.witness(var, place.span).filter(|_| is_type);
        let answer = self.analysis.decide(Decision {
            witness,
            ..Decision::new(Question::Present, ways, place)
        });
        // Where a list of types is due, its absence is reported as a missing type.
        let is_type_list = is_type && self.members.arity(var) == Arity::Variadic;
        let choice = match witness {
            _ if is_type_list && answer.is_certain => Choice::Always,
            Some(operand) if is_type_list => Choice::HasOperand(operand).or(answer.choice),
            Some(_) | None => answer.choice,
        };
        (choice, self.analysis.graph.fork(ways))
    }

    /// `var`, if it is a variable of the op that the parser has read whenever it gets to `span`.
    fn witness(&self, var: Var, span: Span) -> Option<Var> {
        let is_value = |binding: &Binding| binding.var == var && binding.by == Binder::Variable;
        let bound = self
            .format
            .iter()
            .flat_map(Element::bindings)
            .find(is_value)?;
        // Another clause of the same oilist may come later in the text than this one.
        let is_in_other_clause = |element: &Element| {
            let Kind::Oilist(clauses) = &element.kind else {
                return false;
            };
            let has =
                |clause: &[Element], span| clause.iter().any(|inner| inner.span.contains(span));
            let is_other = |clause: &Vec<Element>| has(clause, bound.span) && !has(clause, span);
            element.span.contains(span) && clauses.iter().any(is_other)
        };
        let is_unordered = flatten(self.format).into_iter().any(is_in_other_clause);
        (bound.span.end <= span.start && !is_unordered).then_some(var)
    }

    fn attribute(
        &mut self,
        slot: usize,
        form: Form,
        enclosure: Enclosure,
        place: &Place,
        next: NodeId,
    ) -> (Piece, NodeId) {
        let graph = &mut self.analysis.graph;
        let term = match form {
            Form::Short => Term::Slot(slot),
            Form::Qualified => Term::Qualified(slot),
        };
        let value = graph.token(term, Shape::Whole, place, next);
        let declared = &self.members.slots[slot];
        let may_be_missing = declared.kind == SlotKind::Attribute && declared.may_be_unset();
        // A branch or a clause is never printed without its attributes, but MLIR reads a clause so.
        let ways = match enclosure {
            Enclosure::None if may_be_missing => {
                Some(graph.depending_on(Fact::Set(slot), value, next))
            }
            Enclosure::Clause if may_be_missing => Some([value, graph.fork([])]),
            Enclosure::None | Enclosure::Clause | Enclosure::Group { .. } => None,
        };
        let (is_present, start) = match ways {
            Some(ways) => self.choose(Question::Present, ways, place),
            None => (Choice::Always, value),
        };
        (
            Piece::Attribute {
                slot,
                form,
                is_present,
            },
            start,
        )
    }

    /// The parser's choice between two ways, and the node that leads to both.
    pub(super) fn choose(
        &mut self,
        question: Question,
        ways: [NodeId; 2],
        place: &Place,
    ) -> (Choice, NodeId) {
        let answer = self.analysis.decide(Decision::new(question, ways, place));
        (answer.choice, self.analysis.graph.fork(ways))
    }

    /// A dictionary is read whenever its first token is next, so its choice is only checked.
    fn dictionary(
        &mut self,
        is_printed: Fact,
        prefix: Option<&str>,
        place: &Place,
        next: NodeId,
    ) -> NodeId {
        let graph = &mut self.analysis.graph;
        let close = graph.literal("}", place, next);
        let mut start = graph.token(Term::literal("{"), Shape::Dictionary, place, close);
        if let Some(prefix) = prefix {
            start = graph.literal(prefix, place, start);
        }
        let start = graph.space(start);
        let ways = graph.depending_on(is_printed, start, next);
        self.choose(Question::Dictionary, ways, place).1
    }

    fn custom(
        &mut self,
        custom: &Custom,
        enclosure: Enclosure,
        place: &Place,
        next: NodeId,
    ) -> (Piece, NodeId) {
        let graph = &mut self.analysis.graph;
        let term = Term::Custom(custom.name.clone());
        let mut start = graph.token(term.clone(), Shape::Whole, place, next);
        // An anchor is taken to print something. Any other directive that says that it may print
        // nothing makes that choice itself, and here it is only checked.
        if enclosure != (Enclosure::Group { anchor: place.span }) {
            let empty = graph.provided(Condition::MayBeEmpty(term), next);
            (_, start) = self.choose(Question::Enter, [start, empty], place);
        }
        (Piece::Custom(custom.clone()), start)
    }

    fn group(&mut self, group: &element::Group, place: &Place, next: NodeId) -> (Piece, NodeId) {
        let anchor = Fact::Present(group.anchor.clone());
        let enclosure = Enclosure::Group {
            anchor: group.anchor_span,
        };
        let [(mut then, take), (otherwise, skip)] = group.branches().map(|(branch, is_present)| {
            let inside = place.assuming(&anchor, is_present);
            let (pieces, start) = self.sequence(branch, enclosure, &inside, next);
            (
                pieces,
                self.analysis
                    .graph
                    .assume(anchor.clone(), is_present, start),
            )
        });
        let witness = match group.anchor[..] {
            [var] if !group.is_inverted => self.witness(var, place.span),
            _ => None,
        };
        let answer = self.analysis.decide(Decision {
            witness,
            ..Decision::new(Question::Enter, [take, skip], place)
        });
        let (guard, read_by_guard) = split_guard(&mut then, answer.choice);
        let group = Group {
            anchor: group.anchor.clone(),
            is_inverted: group.is_inverted,
            guard,
            read_by_guard,
            then,
            otherwise,
        };
        (Piece::Group(group), self.analysis.graph.fork([take, skip]))
    }

    /// The clauses are printed in order, but the parser looks for each until the whole list is over.
    fn oilist(
        &mut self,
        clauses: &[Vec<Element>],
        place: &Place,
        after: NodeId,
    ) -> (Piece, NodeId) {
        let mut planned = Vec::new();
        let mut next = after;
        for clause in clauses.iter().rev() {
            let anchor: Vec<Var> = clause_anchors(clause).map(|binding| binding.var).collect();
            let is_printed = Fact::Present(anchor.clone());
            let key = clause[0].literal().unwrap_or_default();
            let inside = place.at(clause[0].span).assuming(&is_printed, true);
            let (rest, after_key) = self.sequence(&clause[1..], Enclosure::Clause, &inside, next);

            let graph = &mut self.analysis.graph;
            let start = graph.literal(key, &inside, after_key);
            let start = graph.space_before(&clause[0], start);
            let [printed, skipped] = graph.depending_on(is_printed, start, next);
            next = graph.fork([printed, skipped]);
            // A clause without a variable is never printed, but it is still read.
            let take = if anchor.is_empty() { start } else { printed };
            let at_key = place.at(clause[0].span);
            let answer =
                self.analysis
                    .decide(Decision::new(Question::Enter, [take, after], &at_key));
            planned.push(Clause {
                anchor,
                starts: answer.choice,
                is_spaced: clause[0].is_spaced,
                key: key.to_owned(),
                rest,
            });
        }
        planned.reverse();
        (Piece::Oilist(planned), next)
    }
}

/// The guard of a group whose first branch is `then`, and the pieces that the guard reads, which are
/// taken out of `then`. `starts` is the choice by the tokens ahead.
fn split_guard(then: &mut Vec<Piece>, starts: Choice) -> (Guard, Vec<Piece>) {
    let is_blank = |piece: &&Piece| matches!(piece, Piece::Space | Piece::Newline);
    let first = then.iter().take_while(is_blank).count();
    let guard = if let Some(Piece::Custom(custom)) = then.get(first) {
        Guard::Custom(custom.clone())
    } else if let Some(&Piece::Items {
        var,
        item: Item::Region,
        count: Count::One,
    }) = then.get(first)
    {
        Guard::Region(starts, var)
    } else {
        return (Guard::Choice(starts), Vec::new());
    };
    (guard, then.drain(..=first).collect())
}
