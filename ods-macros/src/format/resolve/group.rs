//! Optional groups: what they may hold, and what may anchor and guard them.

use super::{Context, Language, Resolver};
use crate::format::syntax::Node;
use crate::format::{Element, Group, Kind, Span};
use crate::model::{SlotKind, Var};

const ANCHOR_HELP: &str =
    "put the `^` after the variable whose presence decides whether the group is printed";

impl Resolver<'_, '_> {
    pub(super) fn group(
        &mut self,
        then: &[Node<'_>],
        otherwise: &[Node<'_>],
        anchors: &[Span],
        span: Span,
        context: Context,
    ) -> Kind {
        if context != Context::Top {
            return self.invalid(
                span,
                "optional groups can only be used as top-level elements",
                "put the group around the directive",
            );
        }
        if let [first, second, ..] = *anchors {
            self.repeated(
                [first, second],
                "only one element can be marked as the anchor of an optional group",
                "remove all `^` but one",
            );
        }
        let (then, otherwise) = (
            self.sequence(then, Context::Top),
            self.sequence(otherwise, Context::Top),
        );
        let Some(&anchor_span) = anchors.first() else {
            return self.invalid(span, "optional group has no anchor element", ANCHOR_HELP);
        };
        let inverted = otherwise.iter().any(|element| element.span == anchor_span);
        let mut group = Group {
            then,
            otherwise,
            anchor: Vec::new(),
            anchor_span,
            inverted,
        };
        let mut anchor = Vec::new();
        for element in group.then.iter().chain(&group.otherwise) {
            let is_anchor = element.span == anchor_span;
            match self.language {
                Language::Op => self.check_op_member(element, is_anchor),
                Language::Parametric(_) => self.check_parametric_member(element),
            }
            if is_anchor {
                anchor = self.anchor_variables(element);
            }
        }
        group.anchor = anchor;
        self.check_guard(&group, span);
        self.elide_unit_anchor(&mut group);
        Kind::Group(group)
    }

    fn check_op_member(&mut self, element: &Element, is_anchor: bool) {
        let span = element.span;
        match &element.kind {
            Kind::Variable { var, .. } | Kind::Type { of: var, .. } => {
                self.check_op_variable(*var, span, is_anchor)
            }
            Kind::FunctionalType(inputs, results) => {
                self.check_op_variable(*inputs, span, false);
                self.check_op_variable(*results, span, false);
            }
            Kind::Custom(custom) if is_anchor => {
                let bound = custom
                    .arguments
                    .iter()
                    .filter(|argument| !matches!(argument.kind, Kind::Ref(_)));
                bound.for_each(|argument| self.check_op_member(argument, true));
                if element.bindings().is_empty()
                    && custom
                        .arguments
                        .iter()
                        .all(|argument| matches!(argument.kind, Kind::Ref(_)))
                {
                    self.report.error(span, "`custom` directive with no bound parameters cannot be used as optional group anchor", ANCHOR_HELP);
                }
            }
            Kind::Literal(_) | Kind::Whitespace(_) | Kind::Group(_) | Kind::RepeatedType(_)
                if is_anchor =>
            {
                self.report.error(
                    span,
                    "only variables and types can be used to anchor an optional group",
                    ANCHOR_HELP,
                );
            }
            Kind::AttrDict { .. } | Kind::PropDict | Kind::Oilist(_) | Kind::Expression(_) => {
                self.never_optional(span)
            }
            _ => {}
        }
    }

    fn never_optional(&mut self, span: Span) {
        self.report.error(
            span,
            "only literals, types, and variables can be used within an optional group",
            "move it out of the group",
        );
    }

    fn check_op_variable(&mut self, var: Var, span: Span, is_anchor: bool) {
        let (noun, name) = (self.members.noun(var), self.members.name(var));
        match var {
            Var::Operand(_) | Var::Result(_) if self.members.is_single(var) => self.report.error(
                span,
                format!("only variable length {noun}s can be used within an optional group"),
                format!("`{name}` is always there: make it an `Option<Value>` or a `Vec<Value>`, or move it out of the group"),
            ),
            Var::Slot(slot) if is_anchor && !self.members.slots[slot].is_omissible() => {
                let message = match self.members.slots[slot].kind {
                    SlotKind::Property => "only properties with default values that can be optionally parsed (have the `let optionalParser = ...` field defined) can be used to anchor an optional group",
                    _ => "only optional or default-valued attributes can be used to anchor an optional group",
                };
                self.report.error(span, message, format!("`{name}` is always there: make it an `Option`, or give it a `default`"));
            }
            Var::Operand(_) | Var::Result(_) | Var::Slot(_) | Var::Region(_) => {}
            _ => self.never_optional(span),
        }
    }

    fn check_parametric_member(&mut self, element: &Element) {
        let message = match element.kind {
            Kind::Variable { .. } => "parameters in an optional group must be optional",
            Kind::Params(_) => {
                "`params` directive allowed in optional group only if all parameters are optional"
            }
            Kind::Struct(_) => {
                "`struct` is only allowed in an optional group if all captured parameters are optional"
            }
            Kind::Custom(_) => {
                "`custom` is only allowed in an optional group if all captured parameters are optional"
            }
            _ => return,
        };
        let mut slots = element
            .bound_slots()
            .into_iter()
            .map(|slot| &self.members.slots[slot]);
        if let Some(required) = slots.find(|slot| !slot.is_omissible()) {
            let help = format!(
                "`{}` is always there: make it an `Option`, or give it a `default`",
                required.name
            );
            self.report.error(element.span, message, help);
        }
    }

    fn anchor_variables(&mut self, anchor: &Element) -> Vec<Var> {
        let mut vars = anchor.bound_vars();
        match (&anchor.kind, self.language) {
            (Kind::FunctionalType(inputs, _), _) => vars = vec![*inputs],
            (_, Language::Op)
            | (Kind::Variable { .. } | Kind::Params(_) | Kind::Struct(_) | Kind::Invalid, _) => {}
            (Kind::Custom(_), _) if vars.is_empty() && self.is_complete => {
                self.report.error(anchor.span, "`custom` directive with no bound parameters cannot be used as optional group anchor", ANCHOR_HELP);
            }
            (Kind::Custom(custom), _) => {
                let referenced =
                    custom
                        .arguments
                        .iter()
                        .flat_map(|argument| match &argument.kind {
                            Kind::Ref(inner) => inner.bound_slots(),
                            _ => Vec::new(),
                        });
                vars.extend(
                    referenced
                        .filter(|&slot| self.members.slots[slot].is_omissible())
                        .map(Var::Slot),
                );
            }
            _ => self.report.error(
                anchor.span,
                "optional group anchor must be a parameter or directive",
                ANCHOR_HELP,
            ),
        }
        vars.dedup();
        vars
    }

    fn check_guard(&mut self, group: &Group, span: Span) {
        let guard = group.guard();
        if !matches!(
            guard.map(|guard| &guard.kind),
            Some(Kind::Literal(_) | Kind::Variable { .. } | Kind::Custom(_) | Kind::Invalid)
        ) {
            self.report.error(
                guard.map_or(span, |guard| guard.span),
                "first parsable element of an optional group must be a literal, variable, or custom directive",
                "start the group with a keyword or punctuation, as in (`:` type($x)^)?",
            );
        }
    }

    /// A unit that anchors a branch needs no text of its own, unless it starts the branch.
    fn elide_unit_anchor(&self, group: &mut Group) {
        let branch = if group.inverted {
            &mut group.otherwise
        } else {
            &mut group.then
        };
        for element in branch
            .iter_mut()
            .filter(|element| !element.is_whitespace())
            .skip(1)
        {
            if element.span == group.anchor_span {
                self.elide_unit(element);
            }
        }
    }

    pub(super) fn elide_unit(&self, element: &mut Element) {
        if let Kind::Variable {
            var: Var::Slot(slot),
            ..
        } = element.kind
            && self.members.slots[slot].is_unit
        {
            element.kind = Kind::Flag(slot);
        }
    }
}
