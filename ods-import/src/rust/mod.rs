//! Writing Rust source. Text from TableGen passes through here, and stays text.

mod docs;
mod item;
mod names;

pub(crate) use item::{Item, Member, Notes, WIDTH, list};
pub(crate) use names::Namer;

/// `text` as a string literal.
pub(crate) fn string(text: &str) -> String {
    format!("{text:?}")
}

/// Generated `source` without its comments, its strings and the variants of its plain enums.
pub(crate) fn without_text(source: &str) -> String {
    let (mut is_in_string, mut is_in_enum, mut is_escaped) = (false, false, false);
    let mut code = String::new();
    for line in source.split_inclusive('\n') {
        is_in_enum = line.starts_with("#[derive(Enum") || is_in_enum && line != "}\n";
        if is_in_enum || !is_in_string && line.trim_start().starts_with("//") {
            continue;
        }
        code.extend(line.chars().filter(|&c| {
            is_in_string ^= c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            !is_in_string
        }));
    }
    code
}

/// `text` without what would end a comment, or hide what follows it.
pub(crate) fn printable(text: &str) -> String {
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', "    ").replace(is_hidden, " ")
}
