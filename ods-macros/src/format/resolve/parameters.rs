//! The variables and directives of a type's or an attribute's format.

use super::{Context, Resolver};
use crate::format::syntax::{Node, Syntax};
use crate::format::{Element, Kind, Span};
use crate::model::{SlotKind, Var};

impl Resolver<'_, '_> {
    pub(super) fn parameter_directive(&mut self, node: &Node<'_>, context: Context) -> Kind {
        match &node.kind {
            Syntax::Word("params") => self.params(node.span, context),
            Syntax::Call("struct", arguments) => self.structure(arguments, node.span, context),
            Syntax::Call("qualified", arguments) => match self.element(&arguments[0], context).kind
            {
                Kind::Variable { var, .. } => Kind::Variable {
                    var,
                    qualified: true,
                },
                Kind::Invalid => Kind::Invalid,
                _ => self.invalid(
                    arguments[0].span,
                    "`qualified` argument list expected a variable",
                    "write `qualified($name)`",
                ),
            },
            _ => self.foreign_directive(node.span),
        }
    }

    pub(super) fn parameter(&mut self, var: Var, span: Span, context: Context) -> Kind {
        if context == Context::Ref {
            // The self type is known before the body is read.
            if !self.is_self_type(var) {
                self.require_bound(var, span);
            }
        } else if let Some(first) = self.bindings.value(var) {
            let message = format!("duplicate parameter '{}'", self.members.name(var));
            let help = "each parameter is written once: remove one of these, or pass it to a `custom` directive with `ref(...)`";
            self.repeated([first, span], message, help);
        } else {
            self.bindings.values.push((var, span));
        }
        Kind::Variable {
            var,
            qualified: false,
        }
    }

    fn is_self_type(&self, var: Var) -> bool {
        matches!(var, Var::Slot(slot) if self.members.slots[slot].kind == SlotKind::SelfType)
    }

    fn params(&mut self, span: Span, context: Context) -> Kind {
        if !matches!(context, Context::Top | Context::Struct) {
            let message =
                "`params` can only be used at the top-level context or within a `struct` directive";
            return self.invalid(span, message, "pass each parameter by name");
        }
        let members = self.members;
        if let Some((var, first)) = members
            .all()
            .find_map(|var| Some((var, self.bindings.value(var)?)))
        {
            let message = format!(
                "`params` captures duplicate parameter: {}",
                members.name(var)
            );
            self.repeated(
                [first, span],
                message,
                "`params` stands for all parameters: name the remaining ones instead",
            );
        }
        let vars: Vec<Var> = members
            .all()
            .filter(|&var| !self.is_self_type(var))
            .collect();
        self.bindings
            .values
            .extend(vars.iter().map(|&var| (var, span)));
        let variable = |var| {
            Element::new(
                span,
                Kind::Variable {
                    var,
                    qualified: false,
                },
            )
        };
        Kind::Params(vars.into_iter().map(variable).collect())
    }

    fn structure(&mut self, arguments: &[Node<'_>], span: Span, context: Context) -> Kind {
        if context != Context::Top {
            return self.invalid(
                span,
                "`struct` can only be used at the top-level context",
                "move it out of the directive's arguments",
            );
        }
        let mut members = Vec::new();
        for argument in arguments {
            let member = self.element(argument, Context::Struct);
            let message = match member.kind {
                Kind::Params(all) if arguments.len() == 1 => return Kind::Struct(all),
                Kind::Custom(ref custom) => match &custom.arguments[..] {
                    [
                        Element {
                            kind: Kind::Variable { .. } | Kind::Invalid,
                            ..
                        },
                    ] => None,
                    [_] => Some(
                        "a `custom` directive nested within a `struct` must be passed a parameter",
                    ),
                    _ => {
                        Some("`struct` can only contain `custom` directives with a single argument")
                    }
                },
                Kind::Variable { .. } | Kind::Invalid => None,
                _ => Some("expected a parameter or `custom` directive in `struct` argument list"),
            };
            if let Some(message) = message {
                self.report.error(
                    argument.span,
                    message,
                    "each member has one name: write `$name` or `custom<Name>($name)`",
                );
            }
            members.push(member);
        }
        Kind::Struct(members)
    }
}
