//! What an unknown name in IR text may have been meant as, or where its definition is missing.
//!
//! A hint ends the message, after the words that `mlir-opt` has. It is no note, since a test with
//! `expected-error` would have to expect that too. Each is empty or starts with a space.

use crate::Context;
use crate::definition::OpName;

/// The candidate that `word` is most likely a slip for.
fn closest<'a>(word: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let limit = word.len().div_ceil(3).min(3);
    let mut best = None;
    for candidate in candidates {
        // This also keeps a very long word from costing anything.
        if candidate.len().abs_diff(word.len()) > limit {
            continue;
        }
        let distance = strsim::osa_distance(&word.to_lowercase(), &candidate.to_lowercase());
        let is_near = distance <= limit && distance < word.len();
        if is_near && best.is_none_or(|(least, _)| distance < least) {
            best = Some((distance, candidate));
        }
    }
    best.map(|(_, candidate)| candidate)
}

fn split(name: &str) -> (&str, &str) {
    name.split_once('.').unwrap_or(("", name))
}

fn did_you_mean(sigil: &str, name: Option<&str>) -> Option<String> {
    Some(format!(" (did you mean '{sigil}{}'?)", name?))
}

/// The one of the registered `names` that `name` is a slip for, in its dialect or in the rest.
fn meant<'a>(cx: &Context, name: &str, names: &[&'a str]) -> Option<&'a str> {
    let (written, mnemonic) = split(name);
    let dialect = closest(written, &mut cx.dialects())?;
    let of_dialect = || {
        names
            .iter()
            .copied()
            .filter(|name| split(name).0 == dialect)
    };
    let near = closest(mnemonic, &mut of_dialect().map(|name| split(name).1))?;
    // With both parts changed, it would be a guess.
    of_dialect().find(|name| split(name).1 == near && (written == dialect || near == mnemonic))
}

fn unregistered(cx: &Context, name: &str) -> Option<String> {
    let (dialect, _) = split(name);
    let is_missing = !dialect.is_empty() && cx.registry().dialects.id(dialect.as_bytes()).is_none();
    is_missing.then(|| format!(" (the dialect '{dialect}' is not registered; if it is yours, name it in `Context::with` or `depends(...)`)"))
}

/// The `hint` about the list that lacks `name`, if its dialect is derived and may be the user's own.
fn unlisted(cx: &Context, name: &str, hint: &str) -> Option<String> {
    let (dialect, _) = split(name);
    let has_lists = dialect != "builtin" && cx.dialect_spec(dialect.as_bytes()).is_some();
    has_lists.then(|| format!(" (if you declared it, {hint})"))
}

/// For an op that is written as `name`, which is `full` with the dialect that the region implies.
#[cold]
pub(crate) fn for_op(cx: &Context, name: &[u8], full: &[u8]) -> String {
    let name = name.escape_ascii().to_string();
    let full = full.escape_ascii().to_string();
    let mut names = Vec::new();
    for op in cx.registry().ops.iter() {
        if op.is_registered()
            && OpName::registered(cx, &op.name).is_some()
            && let Ok(name) = str::from_utf8(&op.name)
        {
            names.push(name);
        }
    }
    let with_mnemonic = |mnemonic: &str| {
        names
            .iter()
            .copied()
            .find(|other| split(other).1 == mnemonic)
    };
    let without_dialect = || did_you_mean("", with_mnemonic(&name));
    without_dialect()
        .or_else(|| did_you_mean("", meant(cx, &full, &names)))
        .or_else(|| unregistered(cx, &full))
        .or_else(|| did_you_mean("", with_mnemonic(split(&name).1)))
        .or_else(|| unlisted(cx, &name, "add it as a variant of its dialect's enum"))
        .unwrap_or_default()
}

fn joined(dialect: &[u8], mnemonic: &[u8]) -> String {
    format!("{}.{}", dialect.escape_ascii(), mnemonic.escape_ascii())
}

/// The type or the attribute that `name` after `sigil` is a slip for.
fn near_definition(cx: &Context, sigil: &str, name: &str) -> Option<String> {
    let registry = cx.registry();
    let mut sorts = [("!", &registry.types), ("#", &registry.attributes)];
    if sigil == "#" {
        sorts.reverse();
    }
    let [(_, table), (other_sigil, other_table)] = sorts;
    let mut names = Vec::new();
    for definition in table.iter() {
        names.push(&*definition.name);
    }
    let of_other_sort = other_table.id(name.as_bytes()).map(|_| name);
    did_you_mean(other_sigil, of_other_sort).or_else(|| {
        did_you_mean(
            sigil,
            meant(cx, name, &names).filter(|&meant| meant != name),
        )
    })
}

/// For the type or the attribute `dialect.mnemonic`, which is written after `sigil`.
#[cold]
pub(crate) fn for_definition(cx: &Context, sigil: &str, dialect: &[u8], mnemonic: &[u8]) -> String {
    let name = joined(dialect, mnemonic);
    let hint = match sigil {
        "#" => "add it to its dialect's `attrs(...)`",
        _ => "add it to its dialect's `types(...)`",
    };
    near_definition(cx, sigil, &name)
        .or_else(|| unregistered(cx, &name))
        .or_else(|| unlisted(cx, &name, hint))
        .unwrap_or_default()
}

/// The nearest name where a dialect's own parser has the error, if its `message` ends with the
/// mnemonic. That parser may refuse a name that is listed, so the list gets no blame.
#[cold]
pub(crate) fn for_refusal(
    cx: &Context,
    sigil: &str,
    dialect: &[u8],
    mnemonic: &[u8],
    message: &str,
) -> String {
    let last = message.rsplit(' ').next().unwrap_or_default();
    if last.trim_matches(['\'', '`', '"']).as_bytes() != mnemonic {
        return String::new();
    }
    near_definition(cx, sigil, &joined(dialect, mnemonic)).unwrap_or_default()
}

/// For a `word` that is none of `keywords`.
#[cold]
pub(crate) fn for_keyword(word: &[u8], keywords: &[&str]) -> String {
    // Too many words are a letter away from a short one.
    let word = str::from_utf8(word).ok().filter(|word| word.len() > 3);
    let near = word.and_then(|word| closest(word, &mut keywords.iter().copied()));
    did_you_mean("", near).unwrap_or_default()
}
