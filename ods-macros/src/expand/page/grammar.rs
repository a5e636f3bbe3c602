//! A format as the rule of a grammar, without what only steers the parser and the printer.

use ods_format::signature::{Arity, Members, SlotKind};
use ods_format::syntax::{self, Node, Syntax};

/// The most characters in a line that a page shows without scrolling.
pub(super) const WIDTH: usize = 88;

/// What comes before the format of an op: its results and its name.
pub(super) fn op_start(name: &str, members: &Members) -> Vec<String> {
    let results = &members.results;
    let mut start = Vec::new();
    if results.iter().any(|result| result.arity == Arity::Single) {
        start.push("ssa-results `=`".to_owned());
    } else if !results.is_empty() {
        start.push("(ssa-results `=`)?".to_owned());
    }
    start.push(format!("`{name}`"));
    start
}

/// The rule of an op that has only the generic form.
pub(super) fn generic_rule(name: &str, members: &Members) -> String {
    let mut words = op_start(&format!("\"{name}\""), members);
    let parts = [
        (true, "`(` operands `)`"),
        (!members.successors.is_empty(), "`[` successors `]`"),
        (!members.slots.is_empty(), "prop-dict"),
        (!members.regions.is_empty(), "`(` regions `)`"),
        (true, "attr-dict `:`"),
        (true, "functional-type(operands, results)"),
    ];
    let present = parts.into_iter().filter(|(is_present, _)| *is_present);
    words.extend(present.map(|(_, text)| text.to_owned()));
    wrapped("operation", &words)
}

pub(super) fn rule(subject: &str, mut start: Vec<String>, format: &str) -> String {
    start.extend(
        Writer {
            format,
            members: None,
        }
        .words(),
    );
    wrapped(subject, &start)
}

/// The rule of a type or an attribute.
pub(super) fn body_rule(subject: &str, name: &str, format: &str, members: &Members) -> String {
    let mut words = vec![format!("`{name}`")];
    words.extend(
        Writer {
            format,
            members: Some(members),
        }
        .words(),
    );
    if let Some(slot) = members.self_type() {
        words.push(format!("(`:` ${})?", members.slots[slot].name));
    }
    wrapped(subject, &words)
}

fn wrapped(subject: &str, words: &[String]) -> String {
    let mut rule = format!("{subject} ::=");
    let indent = rule.len();
    let mut column = indent;
    for word in words {
        if column > indent && column + 1 + word.len() > WIDTH {
            rule += &format!("\n{:indent$}", "");
            column = indent;
        }
        rule += &format!(" {word}");
        column += 1 + word.len();
    }
    rule
}

struct Writer<'a> {
    format: &'a str,
    /// The parameters, if the format is that of a type or an attribute.
    members: Option<&'a Members>,
}

impl Writer<'_> {
    /// The pieces between which a line may break.
    fn words(&self) -> Vec<String> {
        self.sequence(&syntax::parse(self.format).unwrap_or_default())
    }

    fn sequence(&self, nodes: &[Node<'_>]) -> Vec<String> {
        nodes.iter().flat_map(|node| self.node(node)).collect()
    }

    fn node(&self, node: &Node<'_>) -> Vec<String> {
        match &node.kind {
            Syntax::Literal("" | " " | "\\n") | Syntax::Ref(_) | Syntax::String(_) => Vec::new(),
            Syntax::Qualified(inner) => self.node(inner),
            Syntax::Params => enclosed("", self.parameters(), "`,`", ""),
            Syntax::Struct(arguments) => {
                let pair = |value: Vec<String>| {
                    let value = value.join(" ");
                    let name = value.rsplit('$').next().unwrap_or_default();
                    vec![format!(
                        "`{}` `=` {value}",
                        name.trim_end_matches([')', '?'])
                    )]
                };
                let members = arguments.iter().flat_map(|argument| match argument.kind {
                    Syntax::Params => self.parameters(),
                    _ => vec![self.node(argument)],
                });
                enclosed("comma-separated(", members.map(pair).collect(), "|", ")")
            }
            Syntax::Custom(name, arguments) => {
                let name = name.rsplit("::").next().unwrap_or(name);
                vec![format!(
                    "custom<{name}>({})",
                    self.sequence(arguments).join(", ")
                )]
            }
            Syntax::Oilist(clauses) => {
                let clauses = clauses.iter().map(|clause| self.sequence(clause));
                enclosed("(", clauses.collect(), "|", ")*")
            }
            Syntax::Group {
                then, otherwise, ..
            } => {
                let then = self.sequence(then);
                match self.sequence(otherwise) {
                    otherwise if otherwise.is_empty() => enclosed("(", vec![then], "", ")?"),
                    otherwise => enclosed("(", vec![then, otherwise], "|", ")"),
                }
            }
            _ => {
                let words: Vec<_> = node.span.of(self.format).split_whitespace().collect();
                vec![words.join(" ").replace('^', "")]
            }
        }
    }

    /// What `params` stands for, one parameter at a time.
    fn parameters(&self) -> Vec<Vec<String>> {
        let slots = self.members.iter().flat_map(|members| &members.slots);
        let written = slots.filter(|slot| slot.kind == SlotKind::Parameter);
        written
            .map(|slot| {
                let mark = if slot.is_omissible() { "?" } else { "" };
                vec![format!("${}{mark}", slot.name)]
            })
            .collect()
    }
}

/// The words of all `branches`, with `separator` between two of them and the brackets around all.
fn enclosed(open: &str, branches: Vec<Vec<String>>, separator: &str, close: &str) -> Vec<String> {
    let mut words = branches.join(&separator.to_owned());
    if let Some(first) = words.first_mut() {
        first.insert_str(0, open);
    }
    if let Some(last) = words.last_mut() {
        last.push_str(close);
    }
    words
}
