//! The pieces for a parameter, `params` and `struct`.
//!
//! A member's text depends on whether one was printed before it, since a comma is then due. So two
//! chains of nodes run through the members: the `fresh` one, on which nothing is printed yet, and
//! the `continued` one. Printing a member leads from either to the second.

use super::elements::{Enclosure, Planner};
use super::round_trip::{Decision, NodeId, Place, Question, Shape};
use super::{Choice, Fact, Form, Listed, Pair, Parameter, ParameterText, Piece, Structure, Term};
use crate::Condition;
use crate::element::{self, Element, Kind, flatten};
use crate::signature::Var;
use crate::syntax::is_keyword;

impl Planner<'_, '_, '_> {
    fn is_omissible(&self, member: &element::Parameter) -> bool {
        self.members.slots[member.slot].is_omissible()
    }

    /// The text of a parameter that is present. A list may still be empty.
    fn value(
        &mut self,
        member: &element::Parameter,
        place: &Place,
        next: NodeId,
    ) -> (Parameter, NodeId) {
        let slot = member.slot;
        let form = member.form;
        let place = &place.assuming(&Fact::present(Var::Slot(slot)), true);
        if form == Form::Qualified {
            self.analysis.qualified.push(slot);
        }
        let graph = &mut self.analysis.graph;
        let (text, start) = if let Some(custom) = &member.custom {
            let term = Term::Custom(custom.name.clone());
            (
                ParameterText::Custom(custom.clone()),
                graph.token(term, Shape::Whole, place, next),
            )
        } else if self.members.slots[slot].is_list {
            let (goes_on, first) = self.list(Term::Slot(slot), Shape::Whole, place, next);
            let (starts, start) = if self.is_omissible(member) {
                (Choice::Always, first)
            } else {
                let ways = self
                    .analysis
                    .graph
                    .depending_on(Fact::Set(slot), first, next);
                self.choose(Question::Present, ways, place)
            };
            (
                ParameterText::List {
                    form,
                    starts,
                    goes_on,
                },
                start,
            )
        } else {
            (
                ParameterText::One(form),
                graph.token(Term::Slot(slot), Shape::Whole, place, next),
            )
        };
        (Parameter { slot, text }, start)
    }

    pub(super) fn params(
        &mut self,
        element: &Element,
        members: &[element::Parameter],
        enclosure: Enclosure,
        place: &Place,
        next: NodeId,
    ) -> (Piece, NodeId) {
        let mut listed = Vec::new();
        let mut fresh = next;
        let mut continued = next;
        for (position, member) in members.iter().enumerate().rev() {
            let (mut parameter, value) = self.value(member, place, continued);
            let as_first = self.analysis.graph.space_before(element, value);
            let after_comma = self.analysis.graph.comma(place, value);
            if !self.is_omissible(member) {
                fresh = as_first;
                continued = after_comma;
                listed.push(Listed {
                    is_present: Choice::Always,
                    parameter,
                });
                continue;
            }

            let is_printed = Fact::present(Var::Slot(member.slot));
            let may_be_first = members[..position]
                .iter()
                .all(|earlier| self.is_omissible(earlier));
            let first_choice = may_be_first.then(|| {
                let ways = self
                    .analysis
                    .graph
                    .depending_on(is_printed.clone(), as_first, fresh);
                fresh = self.analysis.graph.fork(ways);
                let answer = self
                    .analysis
                    .decide(Decision::new(Question::Present, ways, place));
                // A group is entered for the sake of its parameter, which then is not missing.
                if answer.is_certain && enclosure != Enclosure::None {
                    parameter.allow_empty_list();
                    return Choice::Always;
                }
                answer.choice
            });
            let later_choice = (position > 0).then(|| {
                let ways = self
                    .analysis
                    .graph
                    .depending_on(is_printed, after_comma, continued);
                let (choice, start) = self.choose(Question::Present, ways, place);
                continued = start;
                choice
            });
            let is_present = match (first_choice, later_choice) {
                (Some(first), Some(later)) => Choice::ByPosition(Box::new([first, later])),
                (first, later) => first.or(later).unwrap_or(Choice::Always),
            };
            self.check_empty_list(&parameter, member);
            listed.push(Listed {
                is_present,
                parameter,
            });
        }
        listed.reverse();
        (
            Piece::Params {
                is_spaced: element.is_spaced,
                members: listed,
            },
            fresh,
        )
    }

    /// An empty list has no text, so where nothing else shows that it is present it reads as its default.
    fn check_empty_list(&mut self, parameter: &Parameter, member: &element::Parameter) {
        let slot = &self.members.slots[member.slot];
        let is_unannounced = matches!(
            parameter.text,
            ParameterText::List {
                starts: Choice::Always,
                ..
            }
        );
        self.analysis.warning(
            Condition::Known(is_unannounced && slot.has_default_items),
            &[member.span],
            &format!(
                "an empty `{}` has no text, so it would be read back as its default",
                slot.name
            ),
            "put it in a group that starts with a keyword or a bracket, or in a `struct`",
        );
    }

    /// The members are printed in order, but the parser looks for any of them each time.
    pub(super) fn structure(
        &mut self,
        element: &Element,
        members: &[element::Parameter],
        place: &Place,
        next: NodeId,
    ) -> (Piece, NodeId) {
        let any_first = self.analysis.graph.fork([]);
        let any_later = self.analysis.graph.fork([]);
        let mut parameters = Vec::new();
        let mut fresh = next;
        let mut continued = next;
        for member in members.iter().rev() {
            let (parameter, pair) = self.pair(member, place, continued);
            parameters.push(parameter);
            let is_omissible = self.is_omissible(member);
            let graph = &mut self.analysis.graph;
            let as_first = graph.space_before(element, pair);
            let after_comma = graph.comma(place, pair);
            graph.add_ways(any_first, [as_first]);
            graph.add_ways(any_later, [after_comma]);
            if is_omissible {
                let is_printed = Fact::present(Var::Slot(member.slot));
                let ways = graph.depending_on(is_printed.clone(), as_first, fresh);
                fresh = graph.fork(ways);
                let ways = graph.depending_on(is_printed, after_comma, continued);
                continued = graph.fork(ways);
            } else {
                fresh = as_first;
                continued = after_comma;
            }
        }
        parameters.reverse();

        let starts = if members.iter().all(|member| self.is_omissible(member)) {
            self.first_pair(element, any_first, place, next)
        } else {
            Choice::Always
        };
        let goes_on = if members.iter().any(|member| self.is_omissible(member)) {
            let (goes_on, _) = self.choose(Question::More, [any_later, next], place);
            let has_odd_key = parameters.iter().any(|pair| !is_keyword(&pair.key));
            if has_odd_key {
                goes_on.or(Choice::OddPair)
            } else {
                goes_on
            }
        } else {
            Choice::FewerPairs(members.len())
        };
        let piece = Piece::Struct(Structure {
            is_spaced: element.is_spaced,
            members: parameters,
            starts,
            goes_on,
        });
        (piece, fresh)
    }

    /// `name = value`
    fn pair(&mut self, member: &element::Parameter, place: &Place, next: NodeId) -> (Pair, NodeId) {
        let (mut parameter, value) = self.value(member, place, next);
        if self.is_omissible(member) {
            parameter.allow_empty_list();
        }
        // The graph has only the members that are printed after this one, but any may come next.
        if let ParameterText::List { goes_on, .. } = &mut parameter.text {
            *goes_on = Choice::AnotherItem(member.slot);
        }
        let graph = &mut self.analysis.graph;
        let value = graph.space(value);
        let equals = graph.literal("=", place, value);
        let key = key(&self.members.slots[member.slot].name);
        let start = graph.literal(&key, place, equals);
        (Pair { key, parameter }, start)
    }

    /// The choice of whether a `struct` of only optional members has any.
    fn first_pair(
        &mut self,
        structure: &Element,
        any_first: NodeId,
        place: &Place,
        next: NodeId,
    ) -> Choice {
        let has_any = Fact::Present(structure.bound_vars());
        let empty = self.analysis.graph.assume(has_any, false, next);
        let (starts, _) = self.choose(Question::Enter, [any_first, empty], place);
        let may_be_later_pair = |other: &Element| {
            let may_be_pair = matches!(other.kind, Kind::Struct(_) | Kind::Custom(_))
                || other.literal() == Some("=");
            may_be_pair && other.span.start >= structure.span.end
        };
        // A pair with an unknown name is reported as such, unless it may belong to a later element.
        if flatten(self.format).into_iter().any(may_be_later_pair) {
            starts
        } else {
            starts.or(Choice::Pair)
        }
    }
}

/// `name` as it is if it is a keyword, and else as a string of MLIR.
fn key(name: &str) -> String {
    if is_keyword(name) {
        return name.to_owned();
    }
    let escaped = |byte: u8| match byte {
        b'\\' => "\\\\".to_owned(),
        b' '..=b'~' if byte != b'"' => char::from(byte).to_string(),
        _ => format!("\\{byte:02X}"),
    };
    format!("\"{}\"", name.bytes().map(escaped).collect::<String>())
}

impl Parameter {
    /// An optional list whose presence shows in other text can be empty, which its default may not be.
    fn allow_empty_list(&mut self) {
        if let ParameterText::List { starts, .. } = &mut self.text {
            *starts = Choice::Item(self.slot);
        }
    }
}
