//! Resolves a syntax tree against a definition, and checks each element where it stands.

mod group;
mod oilist;
mod op;
mod parameters;

use std::fmt::Display;

use super::syntax::{DIRECTIVES, Node, Syntax};
use super::{Custom, Element, Kind, Report, Span, Whitespace, is_keyword};
use crate::errors::{closest, quoted_list};
use crate::model::{Members, Var};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Language<'a> {
    Op,
    /// That of types and attributes, with the definition's name.
    Parametric(&'a str),
}

/// What directly encloses an element.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Context {
    Top,
    Type,
    Custom,
    Ref,
    Struct,
}

/// What a format binds, and where.
#[derive(Default)]
pub(crate) struct Bindings {
    values: Vec<(Var, Span)>,
    types: Vec<(Var, Span)>,
    pub(crate) attr_dict: Option<Span>,
    pub(crate) prop_dict: Option<Span>,
}

impl Bindings {
    /// Where `var` itself is bound. Its aggregate does not count.
    pub(crate) fn value(&self, var: Var) -> Option<Span> {
        find(&self.values, var)
    }

    /// Where the type of `var` itself is bound.
    pub(crate) fn ty(&self, var: Var) -> Option<Span> {
        find(&self.types, var)
    }

    pub(crate) fn covers_value(&self, var: Var) -> bool {
        self.value(var)
            .or_else(|| self.value(var.aggregate()?))
            .is_some()
    }

    pub(crate) fn covers_type(&self, var: Var) -> bool {
        self.ty(var).or_else(|| self.ty(var.aggregate()?)).is_some()
    }
}

fn find(bound: &[(Var, Span)], var: Var) -> Option<Span> {
    bound
        .iter()
        .find(|(other, _)| *other == var)
        .map(|(_, span)| *span)
}

/// Where `bound` has `var`, its aggregate or one of its members.
fn overlap(bound: &[(Var, Span)], var: Var) -> Option<Span> {
    let overlaps = |other: Var| {
        other == var || other.aggregate() == Some(var) || var.aggregate() == Some(other)
    };
    bound
        .iter()
        .find(|(other, _)| overlaps(*other))
        .map(|(_, span)| *span)
}

pub(super) struct Resolved {
    pub(super) elements: Vec<Element>,
    pub(super) bindings: Bindings,
    /// Whether each element is understood. If not, what seems to be missing may not be.
    pub(super) is_complete: bool,
}

pub(super) fn resolve(
    nodes: &[Node<'_>],
    members: &Members,
    language: Language<'_>,
    report: &mut Report<'_>,
) -> Resolved {
    let mut resolver = Resolver {
        members,
        language,
        report,
        bindings: Bindings::default(),
        is_complete: true,
    };
    let elements = resolver.sequence(nodes, Context::Top);
    Resolved {
        elements,
        bindings: resolver.bindings,
        is_complete: resolver.is_complete,
    }
}

struct Resolver<'a, 'r> {
    members: &'a Members,
    language: Language<'a>,
    report: &'a mut Report<'r>,
    bindings: Bindings,
    is_complete: bool,
}

impl Resolver<'_, '_> {
    fn sequence(&mut self, nodes: &[Node<'_>], context: Context) -> Vec<Element> {
        nodes
            .iter()
            .map(|node| self.element(node, context))
            .collect()
    }

    fn element(&mut self, node: &Node<'_>, context: Context) -> Element {
        let span = node.span;
        let is_op = self.language == Language::Op;
        let kind = match &node.kind {
            Syntax::Literal(text) => self.literal(text, span, context),
            Syntax::String(text) => self.expression(text, span, context),
            Syntax::Variable(name) => match self.lookup(name, span) {
                Some(var) if is_op => self.op_variable(var, span, context),
                Some(var) => self.parameter(var, span, context),
                None => Kind::Invalid,
            },
            Syntax::Group {
                then,
                otherwise,
                anchors,
            } => self.group(then, otherwise, anchors, span, context),
            Syntax::Custom(name, arguments) => self.custom(name, arguments, span, context),
            Syntax::Call("ref", arguments) => self.reference(&arguments[0], span, context),
            Syntax::Word(word) if !DIRECTIVES.contains(word) => self.unknown_word(word, span),
            _ if is_op => self.op_directive(node, context),
            _ => self.parameter_directive(node, context),
        };
        self.is_complete &= !matches!(kind, Kind::Invalid);
        Element::new(span, kind)
    }

    fn invalid(&mut self, span: Span, message: impl Display, help: impl Display) -> Kind {
        self.report.error(span, message, help);
        Kind::Invalid
    }

    /// An error that marks both the element and the earlier one that it repeats.
    fn repeated(&mut self, spans: [Span; 2], message: impl Display, help: impl Display) {
        self.report
            .error_if(super::Condition::ALWAYS, &spans, message, help);
    }

    fn literal(&mut self, text: &str, span: Span, context: Context) -> Kind {
        if context != Context::Top {
            let help = "move it out of the directive's arguments";
            return self.invalid(
                span,
                "literals may only be used in the top-level section of the format",
                help,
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
            let reason = if text.len() == 1 {
                "single character literal must be a letter or one of '_:,=<>()[]{}?+-*'"
            } else if text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
                "keywords should contain only alphanum, '_', '$', or '.' characters"
            } else {
                "valid keyword starts with a letter or '_'"
            };
            let help = match text {
                "\n" => {
                    "a line break is a backslash and an `n`: double the backslash, or use a raw string"
                }
                _ => {
                    "a literal is one keyword or one punctuation mark: split it, or print it from a `custom` directive"
                }
            };
            let shown = text.replace('\n', "\\n");
            self.report.error(
                span,
                format!("expected valid literal but got '{shown}': {reason}"),
                help,
            );
        }
        Kind::Literal(text.to_owned())
    }

    fn expression(&mut self, text: &str, span: Span, context: Context) -> Kind {
        if context != Context::Custom {
            let help = "text to be printed goes between backquotes";
            return self.invalid(
                span,
                "strings may only be used as 'custom' directive arguments",
                help,
            );
        }
        if syn::parse_str::<syn::Expr>(&substitute_context(text)).is_err() {
            let help = "write Rust here, such as a constant's name; `$_ctxt` is the `&Context`, and `\\\"` a quote";
            self.report
                .error(span, "string argument is not a Rust expression", help);
        }
        Kind::Expression(text.to_owned())
    }

    /// The member called `name`. After an error, the one that was probably meant.
    fn lookup(&mut self, name: &str, span: Span) -> Option<Var> {
        let members = self.members;
        if let Some(var) = members.named(name) {
            return Some(var);
        }
        if members.is_broken(name) {
            return None;
        }
        let names = || {
            members
                .all()
                .map(|var| members.name(var))
                .filter(|name| !name.is_empty())
        };
        let renamed = members
            .fields
            .iter()
            .find(|(field, var)| field == name && !members.name(*var).is_empty());
        let meant = renamed
            .map(|(_, var)| members.name(*var))
            .or_else(|| closest(name, names()));
        let help = match meant {
            Some(meant) => format!("did you mean `${meant}`?"),
            None if names().next().is_none() => format!("declare a field `{name}`"),
            None => format!(
                "use one of {}",
                quoted_list(names().map(|name| format!("${name}")))
            ),
        };
        let message = match self.language {
            Language::Op => {
                "expected variable to refer to an argument, region, result, or successor".to_owned()
            }
            Language::Parametric(def) => format!("{def} has no parameter named '{name}'"),
        };
        self.report.error(span, message, help);
        None
    }

    fn unknown_word(&mut self, word: &str, span: Span) -> Kind {
        let help = if self.members.named(word).is_some() {
            format!("did you mean `${word}`? A keyword goes between backquotes")
        } else if let Some(meant) = closest(word, DIRECTIVES) {
            if meant.starts_with("attr-dict") {
                self.bindings.attr_dict.get_or_insert(span);
            }
            format!("did you mean `{meant}`?")
        } else {
            format!("a keyword goes between backquotes: `{word}`")
        };
        let word_span = Span {
            start: span.start,
            end: span.start + word.len(),
        };
        self.invalid(
            word_span,
            "expected literal, variable, directive, or optional group",
            help,
        )
    }

    fn reference(&mut self, argument: &Node<'_>, span: Span, context: Context) -> Kind {
        if context != Context::Custom {
            let help = "pass it to a directive, as in custom<Name>(ref($x), $y); to print a type again, use type_ref($x)";
            return self.invalid(
                span,
                "'ref' is only valid within a `custom` directive",
                help,
            );
        }
        Kind::Ref(Box::new(self.element(argument, Context::Ref)))
    }

    fn custom(&mut self, name: &str, arguments: &[Node<'_>], span: Span, context: Context) -> Kind {
        if !matches!(context, Context::Top | Context::Struct) {
            let message =
                "`custom` can only be used at the top-level context or within a `struct` directive";
            return self.invalid(
                span,
                message,
                "move it out, or call it from the outer directive's Rust code",
            );
        }
        if syn::parse_str::<syn::Path>(name).is_err() {
            self.report.error(
                span,
                format!("`{name}` is not the path of a Rust type"),
                "name the type that implements `ParseCustom`",
            );
        }
        let arguments = self.sequence(arguments, Context::Custom);
        for argument in &arguments {
            let message = match argument.kind {
                Kind::Variable { var, .. } if var.is_aggregate() => {
                    "only variables and types may be used as parameters to a custom directive"
                }
                Kind::Type { of, .. } if of.is_aggregate() => {
                    "type directives within a custom directive may only refer to variables"
                }
                _ => continue,
            };
            self.report
                .error(argument.span, message, "pass each field by name");
        }
        Kind::Custom(Custom {
            name: name.to_owned(),
            arguments,
        })
    }

    fn foreign_directive(&mut self, span: Span) -> Kind {
        let help = match self.language {
            Language::Op => "this directive belongs to the formats of types and attributes",
            Language::Parametric(_) => "this directive belongs to the formats of ops",
        };
        self.invalid(span, "unsupported directive kind", help)
    }
}

/// A string argument with the placeholders for the context replaced by the variable that holds it.
pub(crate) fn substitute_context(expression: &str) -> String {
    // Placeholders inside a string literal of the expression stay text.
    let mut in_string = false;
    let mut substituted = String::new();
    for piece in expression.split_inclusive('"') {
        if in_string {
            substituted += piece;
        } else {
            substituted += &piece
                .replace("$_builder", "__ods_cx")
                .replace("$_ctxt", "__ods_cx");
        }
        let backslashes = piece
            .trim_end_matches('"')
            .chars()
            .rev()
            .take_while(|&c| c == '\\')
            .count();
        in_string ^= backslashes % 2 == 0 && (in_string || !piece.ends_with("'\""));
    }
    substituted
}
