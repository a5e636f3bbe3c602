//! Just enough of C++'s expression syntax to recognise idioms: calls, method calls and literals.

const MAX_DEPTH: usize = 32;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Expr<'a> {
    /// `$_self`, `true`, `ns::Enum::Case`
    Name(&'a str),
    Integer(i64),
    Float(f64),
    /// A string literal that has no escapes.
    Text(&'a str),
    /// `a | b`
    Union(Vec<Expr<'a>>),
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

/// Of `candidates`, the one whose full name `name` means to code in `namespace`.
pub(crate) fn look_up<'n, T>(
    name: &str,
    namespace: &str,
    candidates: impl Iterator<Item = (&'n str, T)>,
) -> Option<T> {
    let rooted = |name: &str| format!("::{}", name.trim().trim_start_matches("::"));
    let (wanted, scope) = (rooted(name), rooted(namespace) + "::");
    candidates
        .filter(|(full, _)| unqualified(full) == unqualified(name))
        .map(|(full, candidate)| (rooted(full), candidate))
        .filter(|(full, _)| full.ends_with(&wanted) || wanted.ends_with(full))
        .min_by_key(|(full, _)| (*full != wanted, !full.starts_with(&scope)))
        .map(|(_, candidate)| candidate)
}

/// `code` without what does not change its meaning: white space, and the `::` that starts a path.
pub(crate) fn canonical(code: &str) -> String {
    let squeezed: String = code.split_whitespace().collect();
    let mut result = String::new();
    for piece in squeezed.trim_end_matches(';').split("::") {
        if result.ends_with(|c: char| c.is_alphanumeric() || "_>".contains(c)) {
            result += "::";
        }
        result += piece;
    }
    result
}

/// The same without the namespaces of MLIR and LLVM, for comparing with a known piece of code.
pub(crate) fn plain(code: &str) -> String {
    canonical(code).replace("mlir::", "").replace("llvm::", "")
}

/// The text of a string literal that has no escapes.
pub(crate) fn string(code: &str) -> Option<&str> {
    let text = code.trim().strip_prefix('"')?.strip_suffix('"')?;
    (!text.contains(['\\', '"'])).then_some(text)
}

/// The `x` of `method(...) { return x; }`, if `code` has that.
pub(crate) fn returned<'a>(code: &'a str, method: &str) -> Option<&'a str> {
    code.split(method).skip(1).find_map(|rest| {
        let (_, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        let mut body = rest
            .trim_start()
            .trim_start_matches("const")
            .trim_start()
            .strip_prefix('{')?;
        while eat(&mut body, "//") {
            body = body.split_once('\n')?.1;
        }
        let (value, after) = body.trim_start().strip_prefix("return")?.split_once(';')?;
        after.trim_start().starts_with('}').then(|| value.trim())
    })
}

/// `text` as one expression, if it is one that this grammar has.
pub(crate) fn parse(text: &str) -> Option<Expr<'_>> {
    let mut rest = text.trim().trim_end_matches(';');
    expression(&mut rest, 0).filter(|_| rest.trim().is_empty())
}

fn expression<'a>(rest: &mut &'a str, depth: usize) -> Option<Expr<'a>> {
    let mut parts = vec![chain(rest, depth)?];
    while eat(rest, "|") {
        parts.push(chain(rest, depth)?);
    }
    match parts.len() {
        1 => parts.pop(),
        _ => Some(Expr::Union(parts)),
    }
}

/// `a.b().c()`
fn chain<'a>(rest: &mut &'a str, mut depth: usize) -> Option<Expr<'a>> {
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
    if eat(rest, "\"") {
        let (text, after) = rest.split_once('"')?;
        *rest = after;
        return (!text.contains('\\')).then_some(Expr::Text(text));
    }
    let sign = if eat(rest, "-") { -1 } else { 1 };
    if let Some(value) = float(rest) {
        return Some(Expr::Float(sign as f64 * value));
    }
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

/// A literal with a point or an exponent. The suffix `f` rounds it to 32 bits.
fn float(rest: &mut &str) -> Option<f64> {
    let text = rest.trim_start();
    let end = text.find(|c: char| !c.is_ascii_digit() && !".eE+-".contains(c));
    let (digits, after) = text.split_at(end.unwrap_or(text.len()));
    let value: f64 = digits
        .parse()
        .ok()
        .filter(|_| digits.contains(['.', 'e', 'E']))?;
    let (value, after) = match after.strip_prefix(['f', 'F']) {
        Some(after) => (digits.parse::<f32>().ok()?.into(), after),
        None => (value, after),
    };
    *rest = after;
    Some(value)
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
