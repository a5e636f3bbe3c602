//! The text of an assembly format: what it mentions, and how it is laid out in Rust source.

use ods_format::syntax::{self, Node, Syntax};

const LINE_WIDTH: usize = 90;

pub(crate) struct Format<'a> {
    text: &'a str,
    /// Empty if the format is faulty. It is then copied as it is, and the derive reports it.
    nodes: Vec<Node<'a>>,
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

    pub(crate) fn mentions(&self, variable: &str) -> bool {
        self.all_nodes()
            .iter()
            .any(|(node, _)| is_variable(node, variable))
    }

    /// Whether `type($variable)` stands outside `qualified`, so that it may lose its dialect's prefix.
    pub(crate) fn has_stripped_type(&self, variable: &str) -> bool {
        self.all_nodes().iter().any(|(node, parent)| {
            let is_qualified =
                parent.is_some_and(|parent| matches!(parent.kind, Syntax::Qualified(_)));
            is_type_of(node, variable) && !is_qualified
        })
    }

    /// The name and the arguments of each custom directive.
    pub(crate) fn customs(&self) -> Vec<(&str, &[Node<'a>])> {
        let nodes = self.all_nodes().into_iter();
        nodes
            .filter_map(|(node, _)| match &node.kind {
                Syntax::Custom(name, arguments) => Some((name.as_str(), arguments.as_slice())),
                _ => None,
            })
            .collect()
    }

    /// Whether the first thing that it can print is this literal.
    pub(crate) fn starts_with(&self, literal: &str) -> bool {
        let mut nodes = self.all_nodes().into_iter().map(|(node, _)| &node.kind);
        let first = nodes.find(|kind| !matches!(kind, Syntax::Group { .. }));
        matches!(first, Some(Syntax::Literal(text)) if *text == literal)
    }

    /// The format with other text in place of some variables and strings. `replace` gives what
    /// stands for the node, and what follows the `^` if the node is an anchor.
    pub(crate) fn rewritten(
        &self,
        replace: impl Fn(&Syntax<'a>) -> Option<(String, &'static str)>,
    ) -> String {
        let mut text = String::new();
        let mut copied = 0;
        for (node, _) in self.all_nodes() {
            if let Some((replacement, suffix)) = replace(&node.kind) {
                text += &self.text[copied..node.span.start];
                text += &replacement;
                copied = node.span.end;
                if let Some(rest) = self.text[copied..].trim_start().strip_prefix('^') {
                    text.push('^');
                    copied = self.text.len() - rest.len();
                }
                text += suffix;
            }
        }
        text + &self.text[copied..]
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
