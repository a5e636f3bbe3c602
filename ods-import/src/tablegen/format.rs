//! The text of an assembly format: what it mentions, and how it is laid out in Rust source.

use ods_format::syntax::{self, Node, Span, Syntax};

const LINE_WIDTH: usize = 90;

pub(crate) struct Format<'a> {
    text: &'a str,
    /// Empty if the format is faulty. It is then copied as it is, and the derive reports it.
    nodes: Vec<Node<'a>>,
}

/// `custom<name>(arguments)`
pub(crate) struct Custom<'a> {
    pub(crate) name: &'a str,
    pub(crate) name_span: Span,
    pub(crate) arguments: &'a [Node<'a>],
    /// Whether it starts an optional group, and so must find out whether its text is there.
    pub(crate) is_optional: bool,
}

impl<'a> Format<'a> {
    /// Nothing for a record that has no format.
    pub(crate) fn new(text: &'a str) -> Option<Self> {
        let nodes = syntax::parse(text).unwrap_or_default();
        (!text.trim().is_empty()).then_some(Self { text, nodes })
    }

    /// Each node from left to right, with the node that it is directly in.
    fn all_nodes(&self) -> Vec<(&Node<'a>, Option<&Node<'a>>)> {
        let mut all = Vec::new();
        let mut pending: Vec<_> = self.nodes.iter().rev().map(|node| (node, None)).collect();
        while let Some((node, parent)) = pending.pop() {
            all.push((node, parent));
            let children = node.children().into_iter().rev();
            pending.extend(children.map(|child| (child, Some(node))));
        }
        all
    }

    /// Whether the format itself writes `variable`, and does not hand it to a directive.
    pub(crate) fn writes(&self, variable: &str) -> bool {
        let is_directive =
            |parent: &Node<'_>| matches!(parent.kind, Syntax::Custom(..) | Syntax::Ref(_));
        self.all_nodes().iter().any(|(node, parent)| {
            matches!(node.kind, Syntax::Params)
                || is_variable(node, variable) && !parent.is_some_and(is_directive)
        })
    }

    /// Whether `type($variable)` stands outside `qualified` and directives, so that it may lose its dialect's prefix.
    pub(crate) fn has_stripped_type(&self, variable: &str) -> bool {
        self.all_nodes().iter().any(|(node, parent)| {
            let is_qualified = parent.is_some_and(|parent| {
                matches!(
                    parent.kind,
                    Syntax::Qualified(_) | Syntax::Custom(..) | Syntax::Ref(_)
                )
            });
            is_type_of(node, variable) && !is_qualified
        })
    }

    pub(crate) fn customs(&self) -> Vec<Custom<'_>> {
        let nodes = self.all_nodes().into_iter();
        let customs = nodes.filter_map(|(node, parent)| {
            let Syntax::Custom(name, arguments) = &node.kind else {
                return None;
            };
            let text = node.span.of(self.text);
            let is_blank =
                |node: &&Node<'_>| matches!(node.kind, Syntax::Literal("" | " " | "\\n"));
            let first_of_group = match parent.map(|parent| &parent.kind) {
                Some(Syntax::Group { then, .. }) => then.iter().find(|node| !is_blank(node)),
                _ => None,
            };
            Some(Custom {
                name,
                name_span: Span {
                    start: node.span.start + text.find('<')? + 1,
                    end: node.span.start + text.find('>')?,
                },
                arguments,
                is_optional: first_of_group.is_some_and(|first| first.span == node.span),
            })
        });
        customs.collect()
    }

    /// Whether the first thing that it can print is this literal.
    pub(crate) fn starts_with(&self, literal: &str) -> bool {
        let mut nodes = self.all_nodes().into_iter().map(|(node, _)| &node.kind);
        let first = nodes.find(|kind| !matches!(kind, Syntax::Group { .. }));
        matches!(first, Some(Syntax::Literal(text)) if *text == literal)
    }

    /// The format with other text in place of some spans, which do not overlap.
    pub(crate) fn edited(&self, mut edits: Vec<(Span, String)>) -> String {
        edits.sort_by_key(|(span, _)| span.start);
        let mut text = self.text.to_owned();
        for (span, replacement) in edits.iter().rev() {
            text.replace_range(span.start..span.end, replacement);
        }
        text
    }

    pub(crate) fn text(&self) -> &'a str {
        self.text
    }
}

pub(crate) fn is_variable(node: &Node<'_>, variable: &str) -> bool {
    matches!(node.kind, Syntax::Variable(name) if name == variable)
}

/// Whether `node` is `type($variable)`.
pub(crate) fn is_type_of(node: &Node<'_>, variable: &str) -> bool {
    matches!(&node.kind, Syntax::Type(argument) if is_variable(argument, variable))
}

/// The format `text` in lines that fit in an attribute.
pub(crate) fn lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The runs of tokens that have no white space between them. A literal may have some inside.
fn words(text: &str) -> Vec<&str> {
    let Ok(tokens) = syntax::tokens(text) else {
        return vec![text.trim()];
    };
    tokens
        .chunk_by(|left, right| left.span.end == right.span.start)
        .map(|run| &text[run[0].span.start..run[run.len() - 1].span.end])
        .collect()
}
