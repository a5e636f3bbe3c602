//! `custom<Name>(...)` and its arguments.

use super::{Context, Resolver};
use crate::element::{Argument, Custom, Kind, Subject};
use crate::signature::Var;
use crate::syntax::{Node, Span, Syntax};

impl Resolver<'_, '_> {
    /// An argument that has an error is left out of the result.
    pub(super) fn custom(
        &mut self,
        name: &str,
        nodes: &[Node<'_>],
        span: Span,
        context: Context,
    ) -> Kind {
        if !matches!(context, Context::Top | Context::Struct) {
            return self.invalid(
                span,
                "`custom` can only be used at the top-level context or within a `struct` directive",
                "move it out, or call it from the outer directive's Rust code",
            );
        }
        if !(self.rust.is_path)(name) {
            self.report.error(
                span,
                format!("`{name}` is not the path of a Rust type"),
                "name the type that implements `ParseCustom`",
            );
        }
        let mut custom = Custom {
            name: name.to_owned(),
            arguments: Vec::new(),
        };
        for node in nodes {
            if let Some(argument) = self.argument(node, &custom) {
                custom.arguments.push((argument, node.span));
            }
        }
        for (subject, span) in custom.bound() {
            self.refuse_aggregate(subject, span);
        }
        Kind::Custom(custom)
    }

    /// `call` has the arguments before this one.
    fn argument(&mut self, node: &Node<'_>, call: &Custom) -> Option<Argument> {
        if let Syntax::String(text) = &node.kind {
            return Some(self.expression(text, node.span));
        }
        let subject = if let Syntax::Ref(inner) = &node.kind {
            self.subject(inner, Context::Ref)?
        } else {
            self.subject(node, Context::Custom)?
        };
        Some(
            if !matches!(node.kind, Syntax::Ref(_) | Syntax::TypeRef(_)) {
                Argument::Bound(subject)
            } else if call.bound().any(|(earlier, _)| earlier == subject) {
                Argument::Echo(subject)
            } else {
                Argument::Ref(subject)
            },
        )
    }

    fn subject(&mut self, node: &Node<'_>, context: Context) -> Option<Subject> {
        match self.element(node, context).kind {
            Kind::Variable(Var::Slot(slot), _) => Some(Subject::Slot(slot)),
            Kind::Parameter(parameter) => Some(Subject::Slot(parameter.slot)),
            Kind::Variable(var, _) => Some(Subject::Parts(var)),
            Kind::Type(var, _) | Kind::RepeatedType(var) => Some(Subject::Types(var)),
            Kind::AttrDict(_) => Some(Subject::AttrDict),
            Kind::PropDict => Some(Subject::PropDict),
            // Each of these is invalid anywhere but at the top level, and has said so.
            Kind::Literal(_)
            | Kind::Whitespace(_)
            | Kind::Flag(_)
            | Kind::FunctionalType { .. }
            | Kind::Custom(_)
            | Kind::Group(_)
            | Kind::Oilist(_)
            | Kind::Params(_)
            | Kind::Struct(_)
            | Kind::Invalid => None,
        }
    }

    fn expression(&mut self, text: &str, span: Span) -> Argument {
        if !(self.rust.is_expression)(text) {
            self.report.error(
                span,
                "string argument is not a Rust expression",
                "write Rust here, such as a constant's name; `$_ctxt` is the `&Context`, and `\\\"` a quote",
            );
        }
        Argument::Expression(text.to_owned())
    }

    fn refuse_aggregate(&mut self, subject: Subject, span: Span) {
        let message = match subject {
            Subject::Parts(var) if var.is_aggregate() => {
                "only variables and types may be used as parameters to a custom directive"
            }
            Subject::Types(var) if var.is_aggregate() => {
                "type directives within a custom directive may only refer to variables"
            }
            Subject::Slot(_)
            | Subject::Parts(_)
            | Subject::Types(_)
            | Subject::AttrDict
            | Subject::PropDict => return,
        };
        self.report.error(span, message, "pass each field by name");
    }
}
