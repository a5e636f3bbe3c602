//! The variables and directives of an op's format.

use super::{Context, Resolver};
use crate::element::{Form, Kind};
use crate::signature::{SlotKind, Var};
use crate::syntax::{Introducer, Node, Span, Syntax};

const TYPE_HELP: &str = "`type` takes an operand, a result, `operands` or `results`";

impl Resolver<'_, '_> {
    pub(super) fn op_variable(&mut self, var: Var, span: Span, context: Context) -> Kind {
        if context == Context::Type {
            if let Some(message) = self.why_typeless(var) {
                return self.invalid(span, message, TYPE_HELP);
            }
        } else if matches!(var, Var::Result(_) | Var::Results) {
            return self.bare_result(var, span);
        } else if context == Context::Ref {
            self.require_bound(var, span);
        } else {
            self.bind(var, span);
        }
        Kind::Variable(var, Form::Short)
    }

    fn why_typeless(&self, var: Var) -> Option<&'static str> {
        Some(match var {
            Var::Operand(_) | Var::Operands | Var::Result(_) | Var::Results => return None,
            Var::Slot(slot) if self.members.slots[slot].kind == SlotKind::Property => {
                "properties cannot be used as children to a `type` directive"
            }
            Var::Slot(_) => "attributes cannot be used as children to a `type` directive",
            Var::Region(_) => "regions can only be used at the top level or in a ref directive",
            Var::Successor(_) => {
                "successors can only be used at the top level or in a ref directive"
            }
            Var::Regions => "'regions' is only valid as a top-level directive",
            Var::Successors => "'successors' is only valid as a top-level directive",
        })
    }

    fn bare_result(&mut self, var: Var, span: Span) -> Kind {
        let message = if var.is_aggregate() {
            "'results' directive can only be used as a child to a 'type' directive"
        } else {
            "result variables can only be used as a child to a 'type' directive"
        };
        let spelling = self.members.spelling(var);
        let help = format!("a result has no text but its type: write `type({spelling})`");
        self.invalid(span, message, help)
    }

    fn bind(&mut self, var: Var, span: Span) {
        if let Some(first) = self.bindings.values.overlap(var) {
            let noun = self.members.noun(var);
            let name = self.members.name(var);
            let message = if var.is_aggregate() {
                format!("'{name}' directive creates overlap in format")
            } else {
                format!("{noun} '{name}' is already bound")
            };
            let help = format!(
                "each {noun} is written once: remove one of these, or pass it to a `custom` directive with `ref(...)`"
            );
            self.report.conflict([first, span], message, help);
        }
        self.bindings.values.add(var, span);
    }

    pub(super) fn attr_dict(
        &mut self,
        introducer: Introducer,
        span: Span,
        context: Context,
    ) -> Kind {
        let earlier = self.bindings.attr_dict;
        if context != Context::Ref {
            self.bindings.attr_dict.get_or_insert(span);
        }
        self.dictionary(
            Kind::AttrDict(introducer),
            "attr-dict",
            earlier,
            span,
            context,
        )
    }

    pub(super) fn prop_dict(&mut self, span: Span, context: Context) -> Kind {
        let earlier = self.bindings.prop_dict;
        if context != Context::Ref {
            self.bindings.prop_dict.get_or_insert(span);
        }
        self.dictionary(Kind::PropDict, "prop-dict", earlier, span, context)
    }

    /// Checks the place of the directive `name`, which may have been bound `earlier`.
    fn dictionary(
        &mut self,
        kind: Kind,
        name: &str,
        earlier: Option<Span>,
        span: Span,
        context: Context,
    ) -> Kind {
        match (context, earlier) {
            (Context::Type, _) => {
                let message =
                    format!("'{name}' directive can only be used as a top-level directive");
                return self.invalid(span, message, TYPE_HELP);
            }
            (Context::Ref, None) => {
                let message =
                    format!("'ref' of '{name}' is not bound by a prior '{name}' directive");
                self.unbound(span, message, name);
            }
            (Context::Ref, Some(_)) | (_, None) => {}
            (_, Some(first)) => {
                let message = format!("'{name}' directive has already been seen");
                self.report
                    .conflict([first, span], message, "remove one of these");
            }
        }
        kind
    }

    /// The operand, result or aggregate that is the argument of a `type`.
    fn typed(&mut self, argument: &Node<'_>) -> Option<Var> {
        let kind = self.element(argument, Context::Type).kind;
        if let Kind::Variable(var, _) = kind {
            return Some(var);
        }
        if !matches!(kind, Kind::Invalid) {
            let message = "'type' directive expects an operand or a result";
            self.report.error(argument.span, message, TYPE_HELP);
        }
        None
    }

    pub(super) fn type_directive(
        &mut self,
        argument: &Node<'_>,
        span: Span,
        context: Context,
    ) -> Kind {
        if context == Context::Type {
            let message = "'type' cannot be used as a child of another `type`";
            return self.invalid(span, message, TYPE_HELP);
        }
        let Some(var) = self.typed(argument) else {
            return Kind::Invalid;
        };
        if context != Context::Ref {
            self.bind_type(var, span);
        } else if !self.is_type_known(var) {
            let spelling = format!("type({})", self.members.spelling(var));
            let message = format!("'ref' of '{spelling}' is not bound by a prior 'type' directive");
            self.unbound(span, message, &spelling);
        }
        Kind::Type(var, Form::Short)
    }

    fn bind_type(&mut self, var: Var, span: Span) {
        if let Some(first) = self.bindings.types.overlap(var) {
            let name = self.members.name(var);
            let message = if var.is_aggregate() {
                format!("'{name}' 'type' is already bound")
            } else {
                format!("'type' of '{name}' is already bound")
            };
            let help = "remove one of these, or print the type again with `type_ref(...)`";
            self.report.conflict([first, span], message, help);
        }
        self.bindings.types.add(var, span);
    }

    /// Whether the parser has the type of `var` by now. An aggregate's list can be divided among
    /// its members unless several of them vary in length.
    fn is_type_known(&self, var: Var) -> bool {
        let types = &self.bindings.types;
        let has_share = |all| types.has(all) && self.members.variable_count(all) <= 1;
        types.has(var) || var.aggregate().is_some_and(has_share) || !self.is_complete
    }

    pub(super) fn type_ref(&mut self, argument: &Node<'_>, span: Span, context: Context) -> Kind {
        if !matches!(context, Context::Top | Context::Custom) {
            return self.invalid(
                span,
                "'type_ref' is only valid at the top level or within a `custom` directive",
                "`type_ref(x)` already means `ref(type(x))`",
            );
        }
        let Some(var) = self.typed(argument) else {
            return Kind::Invalid;
        };
        // Unlike `ref(type(...))`, it can also join the types of an aggregate's members.
        let members = self.members.of(var);
        let has_each_member = members
            .iter()
            .all(|&member| self.bindings.types.has(member));
        if !self.is_type_known(var) && !has_each_member {
            let name = self.members.name(var);
            let subject = if var.is_aggregate() {
                format!("'{name}' 'type_ref'")
            } else {
                format!("'type_ref' of '{name}'")
            };
            let message = format!("{subject} is not bound by a prior 'type' directive");
            let spelling = format!("type({})", self.members.spelling(var));
            self.unbound(span, message, &spelling);
        }
        Kind::RepeatedType(var)
    }

    pub(super) fn functional_type(
        &mut self,
        sides: &[Node<'_>; 2],
        span: Span,
        context: Context,
    ) -> Kind {
        if context != Context::Top {
            return self.invalid(
                span,
                "'functional-type' is only valid as a top-level directive",
                "use `type(...)` for the inputs and for the results",
            );
        }
        let sides = sides.each_ref().map(|side| {
            let var = self.typed(side)?;
            self.bind_type(var, side.span);
            Some(var)
        });
        match sides {
            [Some(inputs), Some(results)] => Kind::FunctionalType { inputs, results },
            [None, _] | [_, None] => Kind::Invalid,
        }
    }

    pub(super) fn qualified(&mut self, argument: &Node<'_>, context: Context) -> Kind {
        let members = self.members;
        let is_attribute = |var| {
            members
                .slot(var)
                .is_some_and(|slot| slot.kind == SlotKind::Attribute)
        };
        if context == Context::Custom && matches!(argument.kind, Syntax::Ref(_) | Syntax::String(_))
        {
            return self.nothing_to_qualify(argument.span);
        }
        match self.element(argument, context).kind {
            Kind::Variable(var, _) if is_attribute(var) => Kind::Variable(var, Form::Qualified),
            Kind::Type(var, _) => Kind::Type(var, Form::Qualified),
            Kind::Invalid => Kind::Invalid,
            Kind::Literal(_)
            | Kind::Whitespace(_)
            | Kind::Variable(..)
            | Kind::Flag(_)
            | Kind::RepeatedType(_)
            | Kind::FunctionalType { .. }
            | Kind::AttrDict(_)
            | Kind::PropDict
            | Kind::Custom(_)
            | Kind::Group(_)
            | Kind::Oilist(_)
            | Kind::Parameter(_)
            | Kind::Params(_)
            | Kind::Struct(_) => self.nothing_to_qualify(argument.span),
        }
    }

    fn nothing_to_qualify(&mut self, span: Span) -> Kind {
        self.invalid(
            span,
            "'qualified' directive expects an attribute or a `type` directive",
            "only attributes and types have a prefix to keep: write `qualified($attr)` or `qualified(type($x))`",
        )
    }
}
