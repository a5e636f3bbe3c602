//! Optional groups: what they may hold, and what may anchor and guard them.
//!
//! The anchor, which is marked with `^`, tells the printer whether to print the group. The guard,
//! which is its first element, tells the parser whether the text has it.

use super::{Context, Resolver};
use crate::element::{Argument, Custom, Element, Group, Kind, Subject};
use crate::signature::{SlotKind, Var};
use crate::syntax::{Node, Span};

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
            self.report.conflict(
                [first, second],
                "only one element can be marked as the anchor of an optional group",
                "remove all `^` but one",
            );
        }
        let then = self.sequence(then, Context::Top);
        let otherwise = self.sequence(otherwise, Context::Top);
        let Some(&anchor_span) = anchors.first() else {
            return self.invalid(span, "optional group has no anchor element", ANCHOR_HELP);
        };
        let mut anchor = Vec::new();
        for element in then.iter().chain(&otherwise) {
            self.check_member(element);
            if element.span == anchor_span {
                anchor = self.anchor_variables(element);
            }
        }
        let mut group = Group {
            is_inverted: otherwise.iter().any(|element| element.span == anchor_span),
            then,
            otherwise,
            anchor,
            anchor_span,
        };
        self.check_guard(&group, span);
        self.elide_unit_anchor(&mut group);
        Kind::Group(group)
    }

    /// Checks that the text can do without `element`.
    fn check_member(&mut self, element: &Element) {
        let span = element.span;
        match &element.kind {
            Kind::Variable(var, _) | Kind::Type(var, _) => self.check_op_variable(*var, span),
            Kind::FunctionalType { inputs, results } => {
                self.check_op_variable(*inputs, span);
                self.check_op_variable(*results, span);
            }
            Kind::AttrDict(_) | Kind::PropDict | Kind::Oilist(_) => self.never_optional(span),
            Kind::Parameter(_) => {
                self.check_parameters(element, "parameters in an optional group must be optional");
            }
            Kind::Params(_) => self.check_parameters(
                element,
                "`params` directive allowed in optional group only if all parameters are optional",
            ),
            Kind::Struct(_) => self.check_parameters(
                element,
                "`struct` is only allowed in an optional group if all captured parameters are optional",
            ),
            Kind::Custom(_) if !self.is_op() => self.check_parameters(
                element,
                "`custom` is only allowed in an optional group if all captured parameters are optional",
            ),
            Kind::Literal(_)
            | Kind::Whitespace(_)
            | Kind::Flag(_)
            | Kind::RepeatedType(_)
            | Kind::Custom(_)
            | Kind::Group(_)
            | Kind::Invalid => {}
        }
    }

    fn never_optional(&mut self, span: Span) {
        self.report.error(
            span,
            "only literals, types, and variables can be used within an optional group",
            "move it out of the group",
        );
    }

    fn check_op_variable(&mut self, var: Var, span: Span) {
        let noun = self.members.noun(var);
        let name = self.members.name(var);
        match var {
            Var::Operand(_) | Var::Result(_) if self.members.is_single(var) => self.report.error(
                span,
                format!("only variable length {noun}s can be used within an optional group"),
                format!("`{name}` is always there: make it an `Option<Value>` or a `Vec<Value>`, or move it out of the group"),
            ),
            Var::Operand(_) | Var::Result(_) | Var::Slot(_) | Var::Region(_) => {}
            Var::Successor(_) | Var::Operands | Var::Results | Var::Regions | Var::Successors => {
                self.never_optional(span);
            }
        }
    }

    fn check_parameters(&mut self, element: &Element, message: &str) {
        let mut vars = element.bound_vars().into_iter();
        if let Some(required) = vars.find(|&var| self.is_required_slot(var)) {
            self.always_there(required, element.span, message);
        }
    }

    fn is_required_slot(&self, var: Var) -> bool {
        self.members
            .slot(var)
            .is_some_and(|slot| !slot.is_omissible())
    }

    fn always_there(&mut self, var: Var, span: Span, message: &str) {
        let name = self.members.name(var);
        let help = format!("`{name}` is always there: make it an `Option`, or give it a `default`");
        self.report.error(span, message, help);
    }

    /// The variables of which one is present when `anchor` is.
    fn anchor_variables(&mut self, anchor: &Element) -> Vec<Var> {
        let span = anchor.span;
        let mut vars = anchor.bound_vars();
        match &anchor.kind {
            Kind::Variable(var, _) => self.check_anchor_slot(*var, span),
            // As in MLIR, only the inputs decide.
            Kind::FunctionalType { inputs, .. } => vars = vec![*inputs],
            Kind::Custom(custom) if self.is_op() => self.check_custom_anchor(custom, span),
            Kind::Custom(_) if vars.is_empty() => self.anchor_binds_nothing(span),
            Kind::Custom(custom) => vars.extend(self.optional_references(custom)),
            Kind::Literal(_) | Kind::Whitespace(_) | Kind::Group(_) | Kind::RepeatedType(_) => {
                let message = if self.is_op() {
                    "only variables and types can be used to anchor an optional group"
                } else {
                    "optional group anchor must be a parameter or directive"
                };
                self.report.error(span, message, ANCHOR_HELP);
            }
            Kind::Type(..)
            | Kind::Flag(_)
            | Kind::Parameter(_)
            | Kind::Params(_)
            | Kind::Struct(_) => {}
            // These have been refused as members of the group.
            Kind::AttrDict(_) | Kind::PropDict | Kind::Oilist(_) | Kind::Invalid => {}
        }
        vars.dedup();
        vars
    }

    fn check_anchor_slot(&mut self, var: Var, span: Span) {
        let Some(slot) = self.members.slot(var).filter(|slot| !slot.is_omissible()) else {
            return;
        };
        let message = if slot.kind == SlotKind::Property {
            "only properties with default values that can be optionally parsed (have the `let optionalParser = ...` field defined) can be used to anchor an optional group"
        } else {
            "only optional or default-valued attributes can be used to anchor an optional group"
        };
        self.always_there(var, span, message);
    }

    /// In an op, all that an anchoring directive binds must be fit to be an anchor itself.
    fn check_custom_anchor(&mut self, custom: &Custom, span: Span) {
        let mut has_only_references = true;
        for (argument, span) in &custom.arguments {
            match *argument {
                Argument::Ref(_) | Argument::Echo(_) => continue,
                Argument::Bound(Subject::Slot(slot)) => {
                    self.check_anchor_slot(Var::Slot(slot), *span)
                }
                Argument::Bound(Subject::Parts(var) | Subject::Types(var)) => {
                    self.check_op_variable(var, *span);
                }
                Argument::Bound(Subject::AttrDict | Subject::PropDict)
                | Argument::Expression(_) => {
                    self.never_optional(*span);
                }
            }
            has_only_references = false;
        }
        if has_only_references {
            self.anchor_binds_nothing(span);
        }
    }

    fn anchor_binds_nothing(&mut self, span: Span) {
        // An argument that had an error may have been meant to bind something.
        if self.is_complete {
            let message = "`custom` directive with no bound parameters cannot be used as optional group anchor";
            self.report.error(span, message, ANCHOR_HELP);
        }
    }

    /// In a type or an attribute, the optional parameters that an anchor only refers to count too.
    fn optional_references(&self, custom: &Custom) -> Vec<Var> {
        let referenced = |(argument, _): &(Argument, Span)| {
            let (Argument::Ref(Subject::Slot(slot)) | Argument::Echo(Subject::Slot(slot))) =
                *argument
            else {
                return None;
            };
            self.members.slots[slot]
                .is_omissible()
                .then_some(Var::Slot(slot))
        };
        custom.arguments.iter().filter_map(referenced).collect()
    }

    fn check_guard(&mut self, group: &Group, span: Span) {
        let guard = group.guard().map(|index| &group.then[index]);
        let can_guard = guard.is_some_and(|guard| match guard.kind {
            Kind::Literal(_)
            | Kind::Variable(..)
            | Kind::Parameter(_)
            | Kind::Custom(_)
            | Kind::Invalid => true,
            Kind::Whitespace(_)
            | Kind::Flag(_)
            | Kind::Type(..)
            | Kind::RepeatedType(_)
            | Kind::FunctionalType { .. }
            | Kind::AttrDict(_)
            | Kind::PropDict
            | Kind::Group(_)
            | Kind::Oilist(_)
            | Kind::Params(_)
            | Kind::Struct(_) => false,
        });
        if !can_guard {
            self.report.error(
                guard.map_or(span, |guard| guard.span),
                "first parsable element of an optional group must be a literal, variable, or custom directive",
                "start the group with a keyword or punctuation, as in (`:` type($x)^)?",
            );
        }
    }

    /// A unit that anchors a branch needs no text of its own, unless it starts the branch.
    fn elide_unit_anchor(&self, group: &mut Group) {
        let branch = if group.is_inverted {
            &mut group.otherwise
        } else {
            &mut group.then
        };
        let anchor = branch
            .iter_mut()
            .filter(|element| !element.is_whitespace())
            .skip(1)
            .find(|element| element.span == group.anchor_span);
        if let Some(anchor) = anchor {
            self.elide_unit(anchor);
        }
    }

    pub(super) fn elide_unit(&self, element: &mut Element) {
        if let Kind::Variable(Var::Slot(slot), _) = element.kind
            && self.members.slots[slot].is_unit
        {
            element.kind = Kind::Flag(slot);
        }
    }
}
