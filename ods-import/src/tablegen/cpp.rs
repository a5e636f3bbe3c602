//! Just enough of C++'s expression syntax to recognise idioms: calls, method calls and literals.

const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr<'a> {
    /// `$_self`, `true`, `ns::Enum::Case`
    Name(&'a str),
    Integer(i64),
    /// `{1, 2}`
    List(Vec<Expr<'a>>),
    Call(Box<Call<'a>>),
}

/// `receiver.name<template>(arguments)`, or without a receiver `ns::name<template>(arguments)`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Call<'a> {
    pub(crate) receiver: Option<Expr<'a>>,
    pub(crate) path: &'a str,
    pub(crate) template: &'a str,
    pub(crate) arguments: Vec<Expr<'a>>,
}

impl<'a> Call<'a> {
    pub(crate) fn name(&self) -> &'a str {
        unqualified(self.path)
    }

    /// The `ns::IntegerType` of `ns::IntegerType::get`.
    pub(crate) fn class(&self) -> &'a str {
        self.path.rsplit_once("::").map_or("", |(class, _)| class)
    }
}

/// `name` without its namespaces.
pub(crate) fn unqualified(name: &str) -> &str {
    name.rsplit("::").next().unwrap_or(name).trim()
}

/// The innermost namespace of `name`, if any.
pub(crate) fn namespace(name: &str) -> &str {
    name.rsplit("::").nth(1).unwrap_or_default().trim()
}

/// The name of a class of MLIR's own. It is empty for one in a dialect's namespace.
pub(crate) fn builtin(class: &str) -> &str {
    if matches!(namespace(class), "" | "mlir") {
        unqualified(class)
    } else {
        ""
    }
}

/// The `T` of `ns::Wrapper<T>`.
pub(crate) fn wrapped<'a>(ty: &'a str, wrapper: &str) -> Option<&'a str> {
    let (outer, inner) = ty.trim().strip_suffix('>')?.split_once('<')?;
    (unqualified(outer) == wrapper).then_some(inner.trim())
}

/// `text` as one expression, if it is one that this grammar has.
pub(crate) fn parse(text: &str) -> Option<Expr<'_>> {
    let mut rest = text.trim().trim_end_matches(';');
    expression(&mut rest, 0).filter(|_| rest.trim().is_empty())
}

fn expression<'a>(rest: &mut &'a str, mut depth: usize) -> Option<Expr<'a>> {
    let mut expr = primary(rest, depth + 1)?;
    while eat(rest, ".") {
        depth += 1;
        let path = name(rest)?;
        expr = call(rest, Some(expr), path, depth)?;
    }
    Some(expr)
}

fn primary<'a>(rest: &mut &'a str, depth: usize) -> Option<Expr<'a>> {
    if depth > MAX_DEPTH {
        return None;
    }
    if eat(rest, "(") {
        return expression(rest, depth).filter(|_| eat(rest, ")"));
    }
    if eat(rest, "{") {
        return list(rest, "}", depth).map(Expr::List);
    }
    let sign = if eat(rest, "-") { -1 } else { 1 };
    let word = name(rest)?;
    if word.starts_with(|first: char| first.is_ascii_digit()) {
        let digits = word.trim_end_matches(['u', 'U', 'l', 'L']);
        let value = match digits.strip_prefix("0x") {
            Some(hex) => i64::from_str_radix(hex, 16),
            None => i64::from_str_radix(digits, if digits.starts_with('0') { 8 } else { 10 }),
        };
        return value.ok().map(|value| Expr::Integer(sign * value));
    }
    if sign < 0 {
        return None;
    }
    if rest.trim_start().starts_with(['(', '<']) {
        call(rest, None, word, depth)
    } else {
        Some(Expr::Name(word))
    }
}

fn call<'a>(
    rest: &mut &'a str,
    receiver: Option<Expr<'a>>,
    path: &'a str,
    depth: usize,
) -> Option<Expr<'a>> {
    let mut template = "";
    if eat(rest, "<") {
        (template, *rest) = rest.split_once('>')?;
    }
    let arguments = (depth <= MAX_DEPTH && eat(rest, "(")).then(|| list(rest, ")", depth))??;
    Some(Expr::Call(Box::new(Call {
        receiver,
        path,
        template: template.trim(),
        arguments,
    })))
}

fn list<'a>(rest: &mut &'a str, close: &str, depth: usize) -> Option<Vec<Expr<'a>>> {
    let mut items = Vec::new();
    while !eat(rest, close) {
        if !items.is_empty() && !eat(rest, ",") {
            return None;
        }
        items.push(expression(rest, depth)?);
    }
    Some(items)
}

fn name<'a>(rest: &mut &'a str) -> Option<&'a str> {
    let text = rest.trim_start();
    let end = text
        .find(|c: char| !c.is_ascii_alphanumeric() && !"_:$".contains(c))
        .unwrap_or(text.len());
    *rest = &text[end..];
    Some(&text[..end]).filter(|name| !name.is_empty())
}

fn eat(rest: &mut &str, mark: &str) -> bool {
    rest.trim_start()
        .strip_prefix(mark)
        .map(|after| *rest = after)
        .is_some()
}
