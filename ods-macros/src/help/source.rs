//! Whether a name may be the user's own, by the text of the file that it is in.
//!
//! A derive sees no item but its own, and no `use` reaches into a function. So this is the only way
//! to learn that a function around the item declares a name. The answer never makes code compile
//! differently: where it is yes, the name is left to rustc, whose error has less help.

use proc_macro2::Ident;

pub(crate) fn may_declare(name: &Ident) -> bool {
    if !proc_macro::is_available() {
        return false;
    }
    let span = name.span().unwrap();
    let file = span.local_file();
    let text = file.and_then(|path| std::fs::read_to_string(path).ok());
    text.is_none_or(|text| declares(&text, &name.to_string(), span.line()))
}

/// Whether `text` declares or imports `name`, or may have a glob import in a function before `line`.
fn declares(text: &str, name: &str, line: usize) -> bool {
    let words = |text| {
        let words = str::split(text, |c: char| !c.is_alphanumeric() && c != '_');
        words.filter(|word| !word.is_empty()).collect::<Vec<_>>()
    };
    let mut is_after_function = false;
    let mut lines = 0;
    // No declaration of a name has either mark before that name, and each attribute has the second.
    text.split([';', '#']).any(|piece| {
        let words = words(piece);
        is_after_function |= words.contains(&"fn");
        let imported = words.rsplit(|word| *word == "use").next();
        let imported = imported.filter(|_| words.contains(&"use"));
        lines += piece.matches('\n').count();
        let is_local_glob = is_after_function
            && lines < line
            && piece.contains('*')
            && imported.is_some_and(|path| path.first() != Some(&"ods_runtime"))
            && piece.trim_end().ends_with(['*', '}']);
        let is_declaration = |pair: &[&str]| {
            matches!(pair[0], "struct" | "enum" | "type" | "const" | "static") && pair[1] == name
        };
        is_local_glob
            || imported.is_some_and(|path| path.contains(&name))
            || words.windows(2).any(is_declaration)
    })
}

#[cfg(test)]
mod tests {
    use super::declares;

    #[test]
    fn a_declaration_or_an_import_is_found() {
        for text in [
            "fn f() { pub struct Name; }",
            "type Name<T> = T;",
            "use other::{A,\n Name};",
            "use other::A as Name;",
            "fn f() {\n use other::*;\n #[ods(traits(Name))]",
        ] {
            assert!(declares(text, "Name", 3), "{text}");
        }
    }

    #[test]
    fn a_mention_is_no_declaration() {
        for text in [
            "/// For use in loops.\n#[ods(traits(Name))] struct Names;",
            "use other::*;\n#[ods(traits(Name))]",
            "fn f() { use ods_runtime::prelude::*;\n#[ods(traits(Name))]",
            "#[ods(traits(Name))] struct A;\nfn f() {}\nmod tests { use super::*; }",
        ] {
            assert!(!declares(text, "Name", 2), "{text}");
        }
    }
}
