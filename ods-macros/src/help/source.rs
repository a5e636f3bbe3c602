//! Whether a name may be the user's own, by the text of the file that it is in.
//!
//! A derive sees no item but its own, and no `use` reaches into a function. So this is the only way
//! to learn that a function around the item declares a name. Where the name may be the
//! user's, it is left to rustc, whose error has less help. So valid code is never refused for it.

use proc_macro2::Ident;

pub(crate) fn may_declare(name: &Ident) -> bool {
    if !proc_macro::is_available() {
        return false;
    }
    let line = name.span().unwrap().line();
    file_of(name).is_none_or(|text| declares(&text, &name.to_string(), line))
}

/// Whether `name`, which the prelude has, can be nothing but that item.
pub(crate) fn is_from_runtime(name: &Ident) -> bool {
    if !proc_macro::is_available() {
        return false;
    }
    let line = name.span().unwrap().line();
    file_of(name).is_some_and(|text| imports_from_runtime(&text, &name.to_string(), line))
}

fn file_of(name: &Ident) -> Option<String> {
    std::fs::read_to_string(name.span().unwrap().local_file()?).ok()
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '_');
    words.filter(|word| !word.is_empty()).collect()
}

/// Whether `text` imports the runtime's `name` or its prelude, and has no other item of that name.
fn imports_from_runtime(text: &str, name: &str, line: usize) -> bool {
    let (ours, others): (Vec<_>, Vec<_>) = text
        .split(';')
        .partition(|piece| piece.contains("use ods_runtime::"));
    let is_other = |pair: &[&str]| matches!(pair[0], "mod" | "as") && pair[1] == name;
    let has_other_glob = others.iter().any(|piece| piece.contains("::*"));
    ours.iter()
        .any(|piece| piece.contains("prelude::*") || words(piece).contains(&name))
        && !has_other_glob
        && !words(text).windows(2).any(is_other)
        && !declares(&others.join(";"), name, line)
}

/// Whether `text` declares or imports `name`, or may have a glob import in a function before `line`.
fn declares(text: &str, name: &str, line: usize) -> bool {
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
    use super::{declares, imports_from_runtime};

    #[test]
    fn a_name_is_the_runtimes_only_where_nothing_else_has_it() {
        let prelude = "use ods_runtime::prelude::*;";
        assert!(imports_from_runtime(prelude, "Type", 1));
        assert!(imports_from_runtime(
            "use ods_runtime::{Op, Type};",
            "Type",
            1
        ));
        assert!(!imports_from_runtime("use other::*;", "Type", 1));
        for other in [
            "mod Type {}",
            "use other::Type;",
            "mod ops { use other::*; }",
            "use ods_runtime::constraints as Type;",
            "fn f() { use other::*; }",
        ] {
            assert!(
                !imports_from_runtime(&format!("{prelude}{other}"), "Type", 1),
                "{other}"
            );
        }
    }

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
