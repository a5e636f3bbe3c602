//! Resolves a syntax tree against a definition, and checks each element where it stands.
//!
//! The messages are those of `mlir-tblgen`. Unlike it, the resolver goes on after an error.

mod bindings;
mod custom;
mod group;
mod oilist;
mod op;
mod parameters;
#[cfg(test)]
mod tests;

use std::fmt::Display;

pub(crate) use bindings::Bindings;

use crate::element::{Element, Kind, Whitespace};
use crate::report::Report;
use crate::signature::{Language, Members, Var};
use crate::suggest::{closest, quoted_list};
use crate::syntax::{Directive, Node, Span, Syntax, is_keyword};
use crate::{RustSyntax, Signature};

/// What directly encloses an element. A group or a clause counts as the top level.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Top,
    Type,
    Custom,
    Ref,
    Struct,
}

pub(crate) struct Resolved {
    pub(crate) elements: Vec<Element>,
    pub(crate) bindings: Bindings,
    /// Whether each element is understood. If not, what seems to be missing may not be.
    pub(crate) is_complete: bool,
}

pub(crate) fn resolve(
    nodes: &[Node<'_>],
    signature: &Signature,
    rust: RustSyntax,
    report: &mut Report<'_>,
) -> Resolved {
    let mut resolver = Resolver {
        members: &signature.members,
        language: &signature.language,
        rust,
        report,
        bindings: Bindings::default(),
        is_complete: true,
    };
    let elements = resolver.sequence(nodes, Context::Top);
    Resolved {
        elements,
        bindings: resolver.bindings,
        is_complete: resolver.is_complete && !signature.is_faulty,
    }
}

struct Resolver<'a, 'r> {
    members: &'a Members,
    language: &'a Language,
    rust: RustSyntax,
    report: &'a mut Report<'r>,
    bindings: Bindings,
    is_complete: bool,
}

impl Resolver<'_, '_> {
    fn is_op(&self) -> bool {
        *self.language == Language::Op
    }

    fn sequence(&mut self, nodes: &[Node<'_>], context: Context) -> Vec<Element> {
        nodes
            .iter()
            .map(|node| self.element(node, context))
            .collect()
    }

    fn element(&mut self, node: &Node<'_>, context: Context) -> Element {
        let kind = self.kind(node, context);
        self.is_complete &= !matches!(kind, Kind::Invalid);
        Element::new(node.span, kind)
    }

    fn kind(&mut self, node: &Node<'_>, context: Context) -> Kind {
        let span = node.span;
        let is_op = self.is_op();
        match &node.kind {
            Syntax::Literal(text) => self.literal(text, span, context),
            Syntax::Variable(name) => match self.lookup(name, span) {
                Some(Var::Slot(slot)) if !is_op => self.parameter(slot, span, context),
                Some(var) => self.op_variable(var, span, context),
                None => Kind::Invalid,
            },
            Syntax::Group {
                then,
                otherwise,
                anchors,
            } => self.group(then, otherwise, anchors, span, context),
            Syntax::Custom(name, arguments) => self.custom(name, arguments, span, context),
            Syntax::Qualified(argument) if is_op => self.qualified(argument, context),
            Syntax::Qualified(argument) => self.qualified_parameter(argument, context),
            Syntax::UnknownWord(word) => self.unknown_word(word, span),

            // A custom directive resolves these two itself, so here they are out of place.
            Syntax::String(_) => self.invalid(
                span,
                "strings may only be used as 'custom' directive arguments",
                "text to be printed goes between backquotes",
            ),
            Syntax::Ref(_) => self.invalid(
                span,
                "'ref' is only valid within a `custom` directive",
                "pass it to a directive, as in custom<Name>(ref($x), $y); to print a type again, use type_ref($x)",
            ),

            Syntax::Aggregate(var) if is_op => self.op_variable(*var, span, context),
            Syntax::AttrDict(introducer) if is_op => self.attr_dict(*introducer, span, context),
            Syntax::PropDict if is_op => self.prop_dict(span, context),
            Syntax::Type(argument) if is_op => self.type_directive(argument, span, context),
            Syntax::TypeRef(argument) if is_op => self.type_ref(argument, span, context),
            Syntax::FunctionalType(sides) if is_op => self.functional_type(sides, span, context),
            Syntax::Oilist(clauses) if is_op => self.oilist(clauses, context),
            Syntax::Aggregate(_)
            | Syntax::AttrDict(_)
            | Syntax::PropDict
            | Syntax::Type(_)
            | Syntax::TypeRef(_)
            | Syntax::FunctionalType(_)
            | Syntax::Oilist(_) => self.foreign_directive(span, "ops"),

            Syntax::Params if !is_op => self.params(span, context),
            Syntax::Struct(arguments) if !is_op => self.structure(arguments, span, context),
            Syntax::Params | Syntax::Struct(_) => {
                self.foreign_directive(span, "types and attributes")
            }
        }
    }

    fn invalid(&mut self, span: Span, message: impl Display, help: impl Display) -> Kind {
        self.report.error(span, message, help);
        Kind::Invalid
    }

    fn foreign_directive(&mut self, span: Span, owners: &str) -> Kind {
        let help = format!("this directive belongs to the formats of {owners}");
        self.invalid(span, "unsupported directive kind", help)
    }

    fn literal(&mut self, text: &str, span: Span, context: Context) -> Kind {
        if context != Context::Top {
            return self.invalid(
                span,
                "literals may only be used in the top-level section of the format",
                "move it out of the directive's arguments",
            );
        }
        match text {
            "" => return Kind::Whitespace(Whitespace::Nothing),
            " " => return Kind::Whitespace(Whitespace::Space),
            "\\n" => return Kind::Whitespace(Whitespace::Newline),
            _ => {}
        }
        let is_mark =
            matches!(text, "->" | "...") || (text.len() == 1 && ":,=<>()[]{}?+-*".contains(text));
        if !is_mark && !is_keyword(text) {
            self.bad_literal(text, span);
        }
        Kind::Literal(text.to_owned())
    }

    fn bad_literal(&mut self, text: &str, span: Span) {
        let reason = if text.len() == 1 {
            "single character literal must be a letter or one of '_:,=<>()[]{}?+-*'"
        } else if text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            "keywords should contain only alphanum, '_', '$', or '.' characters"
        } else {
            "valid keyword starts with a letter or '_'"
        };
        let is_in_some_literal =
            |c: char| c.is_ascii_alphabetic() || " _:,=<>()[]{}?+-*".contains(c);
        let help = if text == "\n" {
            "a line break is a backslash and an `n`: double the backslash, or use a raw string"
        } else if text.len() > 1 && text.chars().all(is_in_some_literal) {
            "a literal is one keyword or one punctuation mark: split it, or print it from a `custom` directive"
        } else {
            "no literal has such text: read and print it in a `custom` directive"
        };
        let shown = text.replace('\n', "\\n");
        let message = format!("expected valid literal but got '{shown}': {reason}");
        self.report.error(span, message, help);
    }

    /// The member called `name`.
    fn lookup(&mut self, name: &str, span: Span) -> Option<Var> {
        let found = self.members.named(name);
        if found.is_none() && !self.members.is_broken(name) {
            let message = match self.language {
                Language::Op => {
                    "expected variable to refer to an argument, region, result, or successor".into()
                }
                Language::Body { owner } => format!("{owner} has no parameter named '{name}'"),
            };
            let help = self.help_for_unknown(name);
            self.report.error(span, message, help);
        }
        found
    }

    fn help_for_unknown(&self, name: &str) -> String {
        let members = self.members;
        let names: Vec<&str> = members
            .all()
            .map(|var| members.name(var))
            .filter(|name| !name.is_empty())
            .collect();
        let renamed = members
            .rust_names
            .iter()
            .find(|(field, _)| field == name)
            .map(|(_, var)| members.name(*var))
            .filter(|name| !name.is_empty());
        match renamed.or_else(|| closest(name, names.iter().copied())) {
            Some(meant) => format!("did you mean `${meant}`?"),
            None if names.is_empty() => format!("declare a field `{name}`"),
            None => {
                let variables = names.iter().map(|name| format!("${name}"));
                format!("use one of {}", quoted_list(variables))
            }
        }
    }

    fn unknown_word(&mut self, word: &str, span: Span) -> Kind {
        let help = if self.members.named(word).is_some() {
            format!("did you mean `${word}`? A keyword goes between backquotes")
        } else if let Some(meant) = closest(word, Directive::names()) {
            // A misspelt `attr-dict` is not also reported as a missing one.
            if meant.starts_with("attr-dict") {
                self.bindings.attr_dict.get_or_insert(span);
            }
            format!("did you mean `{meant}`?")
        } else {
            format!("a keyword goes between backquotes: `{word}`")
        };
        let without_arguments = Span {
            start: span.start,
            end: span.start + word.len(),
        };
        self.invalid(
            without_arguments,
            "expected literal, variable, directive, or optional group",
            help,
        )
    }

    /// Checks that a `ref` names what the parser has read by then.
    fn require_bound(&mut self, var: Var, span: Span) {
        if self.bindings.values.has(var) || !self.is_complete {
            return;
        }
        let noun = self.members.noun(var);
        let name = self.members.name(var);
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
}
