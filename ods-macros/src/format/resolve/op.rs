//! The variables and directives of an op's format.

use super::{Context, Resolver, overlap};
use crate::format::syntax::{Node, Syntax};
use crate::format::{Element, Kind, Span};
use crate::model::{SlotKind, Var};

const TYPE_HELP: &str = "`type` takes an operand, a result, `operands` or `results`";

impl Resolver<'_, '_> {
    pub(super) fn op_directive(&mut self, node: &Node<'_>, context: Context) -> Kind {
        let span = node.span;
        match &node.kind {
            Syntax::Word("operands") => self.op_variable(Var::Operands, span, context),
            Syntax::Word("results") => self.op_variable(Var::Results, span, context),
            Syntax::Word("regions") => self.op_variable(Var::Regions, span, context),
            Syntax::Word("successors") => self.op_variable(Var::Successors, span, context),
            Syntax::Word("attr-dict") => {
                self.dictionary(Kind::AttrDict { keyword: false }, span, context)
            }
            Syntax::Word("attr-dict-with-keyword") => {
                self.dictionary(Kind::AttrDict { keyword: true }, span, context)
            }
            Syntax::Word("prop-dict") => self.dictionary(Kind::PropDict, span, context),
            Syntax::Call("type", arguments) => self.type_directive(&arguments[0], span, context),
            Syntax::Call("type_ref", arguments) => self.type_ref(&arguments[0], span, context),
            Syntax::Call("functional-type", arguments) => {
                self.functional_type(arguments, span, context)
            }
            Syntax::Call("qualified", arguments) => self.qualified(&arguments[0], context),
            Syntax::Oilist(clauses) => self.oilist(clauses, context),
            _ => self.foreign_directive(span),
        }
    }

    pub(super) fn op_variable(&mut self, var: Var, span: Span, context: Context) -> Kind {
        if let Some(message) = self.misplacement(var, context) {
            let help = match context {
                Context::Type => TYPE_HELP.to_owned(),
                _ => format!(
                    "a result has no text but its type: write `type({})`",
                    self.members.spelling(var)
                ),
            };
            return self.invalid(span, message, help);
        }
        match context {
            Context::Type => {}
            Context::Ref => self.require_bound(var, span),
            _ => self.bind(var, span),
        }
        Kind::Variable {
            var,
            qualified: false,
        }
    }

    fn misplacement(&self, var: Var, context: Context) -> Option<&'static str> {
        Some(match (var, context == Context::Type) {
            (Var::Result(_), false) => {
                "result variables can only be used as a child to a 'type' directive"
            }
            (Var::Results, false) => {
                "'results' directive can only be used as a child to a 'type' directive"
            }
            (Var::Slot(slot), true) if self.members.slots[slot].kind == SlotKind::Property => {
                "properties cannot be used as children to a `type` directive"
            }
            (Var::Slot(_), true) => "attributes cannot be used as children to a `type` directive",
            (Var::Region(_), true) => {
                "regions can only be used at the top level or in a ref directive"
            }
            (Var::Successor(_), true) => {
                "successors can only be used at the top level or in a ref directive"
            }
            (Var::Regions, true) => "'regions' is only valid as a top-level directive",
            (Var::Successors, true) => "'successors' is only valid as a top-level directive",
            _ => return None,
        })
    }

    fn bind(&mut self, var: Var, span: Span) {
        if let Some(first) = overlap(&self.bindings.values, var) {
            let (noun, name) = (self.members.noun(var), self.members.name(var));
            let message = if var.is_aggregate() {
                format!("'{name}' directive creates overlap in format")
            } else {
                format!("{noun} '{name}' is already bound")
            };
            let help = format!(
                "each {noun} is written once: remove one of these, or pass it to a `custom` directive with `ref(...)`"
            );
            self.repeated([first, span], message, help);
        }
        self.bindings.values.push((var, span));
    }

    pub(super) fn require_bound(&mut self, var: Var, span: Span) {
        if self.bindings.value(var).is_some() || !self.is_complete {
            return;
        }
        let (noun, name) = (self.members.noun(var), self.members.name(var));
        let message = if var.is_aggregate() {
            format!("'ref' of '{name}' is not bound by a prior '{name}' directive")
        } else {
            format!("{noun} '{name}' must be bound before it is referenced")
        };
        self.unbound(span, message, &self.members.spelling(var));
    }

    fn unbound(&mut self, span: Span, message: String, spelling: &str) {
        let help = format!(
            "a reference sees only what is already parsed: write `{spelling}` further left"
        );
        self.report.error(span, message, help);
    }

    fn dictionary(&mut self, kind: Kind, span: Span, context: Context) -> Kind {
        let (name, seen) = match kind {
            Kind::PropDict => ("prop-dict", &mut self.bindings.prop_dict),
            _ => ("attr-dict", &mut self.bindings.attr_dict),
        };
        match (context, *seen) {
            (Context::Type, _) => {
                seen.get_or_insert(span);
                return self.invalid(
                    span,
                    format!("'{name}' directive can only be used as a top-level directive"),
                    TYPE_HELP,
                );
            }
            (Context::Ref, Some(_)) => {}
            (Context::Ref, None) => {
                self.unbound(
                    span,
                    format!("'ref' of '{name}' is not bound by a prior '{name}' directive"),
                    name,
                );
            }
            (_, Some(first)) => self.repeated(
                [first, span],
                format!("'{name}' directive has already been seen"),
                "remove one of these",
            ),
            (_, None) => *seen = Some(span),
        }
        kind
    }

    /// The operand, result or aggregate that is the argument of a `type`.
    fn typed(&mut self, argument: &Node<'_>) -> Option<Var> {
        match self.element(argument, Context::Type).kind {
            Kind::Variable { var, .. } => Some(var),
            Kind::Invalid => None,
            _ => {
                self.report.error(
                    argument.span,
                    "'type' directive expects an operand or a result",
                    TYPE_HELP,
                );
                None
            }
        }
    }

    fn type_directive(&mut self, argument: &Node<'_>, span: Span, context: Context) -> Kind {
        if context == Context::Type {
            return self.invalid(
                span,
                "'type' cannot be used as a child of another `type`",
                TYPE_HELP,
            );
        }
        let Some(of) = self.typed(argument) else {
            return Kind::Invalid;
        };
        if context != Context::Ref {
            self.bind_type(of, span);
        } else if !self.is_type_known(of, false) {
            let spelling = format!("type({})", self.members.spelling(of));
            self.unbound(
                span,
                format!("'ref' of '{spelling}' is not bound by a prior 'type' directive"),
                &spelling,
            );
        }
        Kind::Type {
            of,
            qualified: false,
        }
    }

    fn bind_type(&mut self, var: Var, span: Span) {
        if let Some(first) = overlap(&self.bindings.types, var) {
            let name = self.members.name(var);
            let message = if var.is_aggregate() {
                format!("'{name}' 'type' is already bound")
            } else {
                format!("'type' of '{name}' is already bound")
            };
            self.repeated(
                [first, span],
                message,
                "remove one of these, or print the type again with `type_ref(...)`",
            );
        }
        self.bindings.types.push((var, span));
    }

    /// Whether the parser has the type of `var` by now. An aggregate's list can be divided among
    /// its members unless several vary in length.
    fn is_type_known(&self, var: Var, through_members: bool) -> bool {
        let is_bound = |var| self.bindings.ty(var).is_some();
        let has_share = var
            .aggregate()
            .is_some_and(|all| is_bound(all) && self.members.variable_count(all) <= 1);
        let has_members = through_members && self.members.of(var).into_iter().all(is_bound);
        is_bound(var) || has_share || has_members || !self.is_complete
    }

    fn type_ref(&mut self, argument: &Node<'_>, span: Span, context: Context) -> Kind {
        if !matches!(context, Context::Top | Context::Custom) {
            let message =
                "'type_ref' is only valid at the top level or within a `custom` directive";
            return self.invalid(span, message, "`type_ref(x)` already means `ref(type(x))`");
        }
        let Some(of) = self.typed(argument) else {
            return Kind::Invalid;
        };
        if !self.is_type_known(of, true) {
            let name = self.members.name(of);
            let subject = if of.is_aggregate() {
                format!("'{name}' 'type_ref'")
            } else {
                format!("'type_ref' of '{name}'")
            };
            let spelling = format!("type({})", self.members.spelling(of));
            self.unbound(
                span,
                format!("{subject} is not bound by a prior 'type' directive"),
                &spelling,
            );
        }
        match context {
            Context::Top => Kind::RepeatedType(of),
            _ => Kind::Ref(Box::new(Element::new(
                span,
                Kind::Type {
                    of,
                    qualified: false,
                },
            ))),
        }
    }

    fn functional_type(&mut self, arguments: &[Node<'_>], span: Span, context: Context) -> Kind {
        if context != Context::Top {
            let help = "use `type(...)` for the inputs and for the results";
            return self.invalid(
                span,
                "'functional-type' is only valid as a top-level directive",
                help,
            );
        }
        let sides = [&arguments[0], &arguments[1]].map(|argument| {
            let var = self.typed(argument)?;
            self.bind_type(var, argument.span);
            Some(var)
        });
        match sides {
            [Some(inputs), Some(results)] => Kind::FunctionalType(inputs, results),
            _ => Kind::Invalid,
        }
    }

    fn qualified(&mut self, argument: &Node<'_>, context: Context) -> Kind {
        match self.element(argument, context).kind {
            Kind::Variable { var: var @ Var::Slot(slot), .. } if self.members.slots[slot].kind == SlotKind::Attribute => {
                Kind::Variable { var, qualified: true }
            }
            Kind::Type { of, .. } => Kind::Type { of, qualified: true },
            Kind::Invalid => Kind::Invalid,
            _ => self.invalid(
                argument.span,
                "'qualified' directive expects an attribute or a `type` directive",
                "only attributes and types have a prefix to keep: write `qualified($attr)` or `qualified(type($x))`",
            ),
        }
    }
}
