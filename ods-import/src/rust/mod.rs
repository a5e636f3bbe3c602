//! Writing Rust source. Text from TableGen passes through here, and stays text.

mod docs;
mod item;
mod names;

pub(crate) use item::{Item, Member, Notes};
pub(crate) use names::Namer;

/// `text` as a string literal.
pub(crate) fn string(text: &str) -> String {
    format!("{text:?}")
}

/// `text` without what would end a comment, or hide what follows it.
fn printable(text: &str) -> String {
    let is_hidden =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace('\t', "    ").replace(is_hidden, " ")
}
