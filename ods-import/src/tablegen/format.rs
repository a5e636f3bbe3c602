//! What an assembly format mentions. The derives check it; here it is only scanned.

use std::collections::HashSet;

const LINE_WIDTH: usize = 90;

pub(crate) struct Format<'a> {
    /// Each token, and whether white space comes before it.
    tokens: Vec<(&'a str, bool)>,
}

/// `custom<name>(arguments)`, with each argument as its tokens.
pub(crate) struct Custom<'a> {
    pub(crate) name: &'a str,
    pub(crate) arguments: Vec<Vec<&'a str>>,
}

impl<'a> Format<'a> {
    pub(crate) fn scan(mut text: &'a str) -> Self {
        let mut tokens = Vec::new();
        while let Some(first) = text.trim_start().chars().next() {
            let is_spaced = text.starts_with(char::is_whitespace);
            text = text.trim_start();
            let is_word =
                |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '-' && first != '$';
            let after = &text[first.len_utf8()..];
            let length = match first {
                '`' => after.find('`').map(|end| end + 1),
                '"' => after
                    .match_indices('"')
                    .find(|&(end, _)| !after[..end].ends_with('\\'))
                    .map(|(end, _)| end + 1),
                _ if first == '$' || is_word(first) => after.find(|c| !is_word(c)),
                _ => Some(0),
            };
            let (token, rest) = text.split_at(first.len_utf8() + length.unwrap_or(after.len()));
            tokens.push((token, is_spaced));
            text = rest;
        }
        Self { tokens }
    }

    pub(crate) fn tokens(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.tokens.iter().map(|&(token, _)| token)
    }

    pub(crate) fn has(&self, token: &str) -> bool {
        self.tokens().any(|other| other == token)
    }

    /// Whether `token` stands somewhere else than as an argument of `type` or `functional-type`.
    pub(crate) fn has_outside_types(&self, token: &str) -> bool {
        self.tokens().filter(|&other| other == token).count()
            > usize::from(self.bound_types().contains(token))
    }

    pub(crate) fn mentions(&self, variable: &str) -> bool {
        self.tokens()
            .any(|token| token.strip_prefix('$') == Some(variable))
    }

    /// Whether `type($variable)` stands on its own, where a type may lose its dialect's prefix.
    pub(crate) fn has_stripped_type(&self, variable: &str) -> bool {
        let tokens: Vec<_> = ["", ""].into_iter().chain(self.tokens()).collect();
        tokens.windows(5).any(|window| match window {
            ["qualified", "(", ..] => false,
            [.., "type", "(", name] => name.strip_prefix('$') == Some(variable),
            _ => false,
        })
    }

    /// What `type` and `functional-type` bind: `$name`, `operands` or `results`.
    pub(crate) fn bound_types(&self) -> HashSet<&'a str> {
        let starts = self
            .tokens()
            .enumerate()
            .filter(|&(_, token)| token == "type" || token == "functional-type");
        starts
            .flat_map(|(index, _)| self.arguments_at(index + 1))
            .flatten()
            .collect()
    }

    pub(crate) fn customs(&self) -> impl Iterator<Item = Custom<'a>> {
        let starts = self
            .tokens()
            .enumerate()
            .filter(|&(_, token)| token == "custom");
        starts.map(|(index, _)| Custom {
            name: self.tokens().nth(index + 2).unwrap_or_default(),
            arguments: self.arguments_at(index + 4),
        })
    }

    fn arguments_at(&self, open: usize) -> Vec<Vec<&'a str>> {
        let (mut arguments, mut current, mut depth) = (Vec::new(), Vec::new(), 0);
        for token in self.tokens().skip(open + 1) {
            match (token, depth) {
                (")", 0) => break,
                (",", 0) => arguments.push(std::mem::take(&mut current)),
                _ => current.push(token),
            }
            depth += i32::from(token == "(") - i32::from(token == ")");
        }
        arguments.push(current);
        arguments
    }

    /// The format on one line, with each token passed through `rewrite`.
    pub(crate) fn text(&self, rewrite: impl Fn(&'a str) -> String) -> String {
        self.words(rewrite).join(" ")
    }

    /// The format in lines that fit in an attribute.
    pub(crate) fn lines(&self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in self.words(String::from) {
            match lines
                .last_mut()
                .filter(|line| line.len() + word.len() < LINE_WIDTH)
            {
                Some(line) => line.extend([" ", &word]),
                None => lines.push(word),
            }
        }
        lines
    }

    fn words(&self, rewrite: impl Fn(&'a str) -> String) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        for &(token, is_spaced) in &self.tokens {
            match words.last_mut().filter(|_| !is_spaced) {
                Some(word) => word.push_str(&rewrite(token)),
                None => words.push(rewrite(token)),
            }
        }
        words
    }
}
