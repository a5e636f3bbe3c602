//! The variables and directives of a type's or an attribute's format.

use super::{Context, Resolver};
use crate::element::{Argument, Custom, Form, Kind, Parameter, Subject};
use crate::signature::Var;
use crate::syntax::{Node, Span, Syntax};

const MEMBER_HELP: &str = "each member has one name: write `$name` or `custom<Name>($name)`";

impl Resolver<'_, '_> {
    pub(super) fn parameter(&mut self, slot: usize, span: Span, context: Context) -> Kind {
        let var = Var::Slot(slot);
        if context == Context::Ref {
            // The self type is known before the body is read.
            if self.members.self_type() != Some(slot) {
                self.require_bound(var, span);
            }
        } else if let Some(first) = self.bindings.values.place(var) {
            self.report.conflict(
                [first, span],
                format!("duplicate parameter '{}'", self.members.name(var)),
                "each parameter is written once: remove one of these, or pass it to a `custom` directive with `ref(...)`",
            );
        } else {
            self.bindings.values.add(var, span);
        }
        Kind::Parameter(Parameter::new(slot, span))
    }

    pub(super) fn qualified_parameter(&mut self, argument: &Node<'_>, context: Context) -> Kind {
        let mut kind = self.element(argument, context).kind;
        if let Kind::Parameter(parameter) = &mut kind {
            parameter.form = Form::Qualified;
        } else if !matches!(kind, Kind::Invalid) {
            return self.invalid(
                argument.span,
                "`qualified` argument list expected a variable",
                "write `qualified($name)`",
            );
        }
        kind
    }

    pub(super) fn params(&mut self, span: Span, context: Context) -> Kind {
        if !matches!(context, Context::Top | Context::Struct) {
            return self.invalid(
                span,
                "`params` can only be used at the top-level context or within a `struct` directive",
                "pass each parameter by name",
            );
        }
        Kind::Params(self.all_parameters(span))
    }

    /// Binds what `params` stands for: each parameter but the self type.
    fn all_parameters(&mut self, span: Span) -> Vec<Parameter> {
        let members = self.members;
        let with_place = |var| Some((var, self.bindings.values.place(var)?));
        if let Some((var, first)) = members.all().find_map(with_place) {
            self.report.conflict(
                [first, span],
                format!(
                    "`params` captures duplicate parameter: {}",
                    members.name(var)
                ),
                "`params` stands for all parameters: name the remaining ones instead",
            );
        }
        (0..members.slots.len())
            .filter(|&slot| members.self_type() != Some(slot))
            .map(|slot| {
                self.bindings.values.add(Var::Slot(slot), span);
                Parameter::new(slot, span)
            })
            .collect()
    }

    pub(super) fn structure(
        &mut self,
        arguments: &[Node<'_>],
        span: Span,
        context: Context,
    ) -> Kind {
        if context != Context::Top {
            return self.invalid(
                span,
                "`struct` can only be used at the top-level context",
                "move it out of the directive's arguments",
            );
        }
        if let [only] = arguments
            && matches!(only.kind, Syntax::Params)
        {
            return Kind::Struct(self.all_parameters(only.span));
        }
        Kind::Struct(
            arguments
                .iter()
                .filter_map(|node| self.member(node))
                .collect(),
        )
    }

    fn member(&mut self, node: &Node<'_>) -> Option<Parameter> {
        let kind = self.element(node, Context::Struct).kind;
        if let Kind::Parameter(parameter) = kind {
            return Some(parameter);
        }
        if let Kind::Custom(custom) = kind {
            return self.custom_member(custom, node);
        }
        if !matches!(kind, Kind::Invalid) {
            let message = "expected a parameter or `custom` directive in `struct` argument list";
            self.report.error(node.span, message, MEMBER_HELP);
        }
        None
    }

    fn custom_member(&mut self, custom: Custom, node: &Node<'_>) -> Option<Parameter> {
        let message = match custom.arguments[..] {
            _ if node.children().len() > 1 => {
                "`struct` can only contain `custom` directives with a single argument"
            }
            [(Argument::Bound(Subject::Slot(slot)), span)] => {
                return Some(Parameter {
                    custom: Some(custom),
                    ..Parameter::new(slot, span)
                });
            }
            // The argument had an error of its own.
            [] => return None,
            [_, ..] => "a `custom` directive nested within a `struct` must be passed a parameter",
        };
        self.report.error(node.span, message, MEMBER_HELP);
        None
    }
}
