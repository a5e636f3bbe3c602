//! Structs and enums, laid out as rustfmt does.

use std::borrow::Borrow;
use std::fmt::{self, Display, Formatter};

use super::{docs, printable, string};

pub(crate) const WIDTH: usize = 100;
/// rustfmt breaks an attribute whose arguments are longer than this.
const ARGUMENTS_WIDTH: usize = 70;
/// It lets items no longer than this share a line.
const SHORT_WIDTH: usize = 10;

/// A struct or an enum.
#[derive(Default)]
pub(crate) struct Item {
    pub(crate) notes: Notes,
    pub(crate) derives: &'static str,
    /// The contents of `#[ods(...)]`.
    pub(crate) keys: Vec<String>,
    /// The lines of the assembly format.
    pub(crate) format: Vec<String>,
    /// `struct Name` or `enum Name`.
    pub(crate) head: String,
    pub(crate) members: Vec<Member>,
}

/// A field or a variant.
#[derive(Default)]
pub(crate) struct Member {
    pub(crate) notes: Notes,
    /// The name of its attribute. One that is `ods` or `param` is left out when it has no keys.
    pub(crate) role: &'static str,
    pub(crate) keys: Vec<String>,
    pub(crate) code: String,
}

/// A doc comment, and plain comments on what the import lost or replaced.
#[derive(Default)]
pub(crate) struct Notes {
    docs: Vec<String>,
    comments: Vec<String>,
}

impl Notes {
    pub(crate) fn describe(&mut self, summary: &str, description: &str) {
        self.docs = docs::lines(summary, description);
    }

    pub(crate) fn add_loss(&mut self, loss: &str) {
        self.add_comment("Not imported:", loss);
    }

    /// Says what the manifest has replaced, so that a change to that makes the file out of date.
    pub(crate) fn add_replacement(&mut self, original: &str) {
        self.add_comment("From the manifest, in place of:", original);
    }

    fn add_comment(&mut self, heading: &str, text: &str) {
        let mut line = String::from(heading);
        for word in printable(text).split_whitespace() {
            if line.len() + word.len() >= WIDTH - "    // ".len() {
                self.comments.push(std::mem::replace(&mut line, " ".into()));
            }
            line.extend([" ", word]);
        }
        self.comments.push(line);
    }

    pub(crate) fn text(&self, indent: &str) -> String {
        let docs = self.docs.iter().map(|line| format!("{indent}/// {line}"));
        docs.chain(
            self.comments
                .iter()
                .map(|line| format!("{indent}// {line}")),
        )
        .map(|line| line.trim_end().to_owned() + "\n")
        .collect()
    }
}

impl Display for Item {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}#[derive({})]", self.notes.text(""), self.derives)?;
        if !self.keys.is_empty() {
            attribute(f, "", "ods", &self.keys)?;
        }
        if !self.format.is_empty() {
            let lines: Vec<_> = self.format.iter().map(|line| string(line)).collect();
            let literal = lines
                .iter()
                .map(|line| &line[1..line.len() - 1])
                .collect::<Vec<_>>()
                .join("\n     ");
            attribute(f, "", "assembly_format", &[format!("\"{literal}\"")])?;
        }
        if self.members.is_empty() {
            return writeln!(
                f,
                "pub {}{}",
                self.head,
                if self.head.starts_with("enum") {
                    " {}"
                } else {
                    ";"
                }
            );
        }
        writeln!(f, "pub {} {{", self.head)?;
        for member in &self.members {
            f.write_str(&member.notes.text("    "))?;
            match (member.role, &member.keys[..]) {
                ("" | "ods" | "param", []) => {}
                (role, []) => writeln!(f, "    #[{role}]")?,
                (role, keys) => attribute(f, "    ", role, keys)?,
            }
            match member
                .code
                .strip_suffix(')')
                .and_then(|code| code.split_once('('))
            {
                Some((variant, ty)) if member.code.len() + "    ,".len() > WIDTH => {
                    writeln!(f, "    {variant}(\n        {ty},\n    ),")?;
                }
                _ => writeln!(f, "    {},", member.code)?,
            }
        }
        writeln!(f, "}}")
    }
}

/// The key `name(a, b)`, with one item a line if it is long. Nothing for no items.
pub(crate) fn list(name: &str, items: &[impl Borrow<str>]) -> Option<String> {
    let line = items.join(", ");
    let are_short = items.iter().all(|item| item.borrow().len() <= SHORT_WIDTH);
    match line.len() {
        0 => None,
        1..=ARGUMENTS_WIDTH => Some(format!("{name}({line})")),
        _ if are_short && line.len() < WIDTH - 8 => Some(format!("{name}(\n        {line}\n    )")),
        _ => Some(format!(
            "{name}(\n        {}\n    )",
            items.join(",\n        ")
        )),
    }
}

fn attribute(f: &mut Formatter<'_>, indent: &str, name: &str, keys: &[String]) -> fmt::Result {
    let arguments = keys.join(", ");
    let line = format!("{indent}#[{name}({arguments})]");
    if line.len() <= WIDTH && (keys.len() == 1 || arguments.len() <= ARGUMENTS_WIDTH) {
        return writeln!(f, "{line}");
    }
    writeln!(
        f,
        "{indent}#[{name}(\n{indent}    {}\n{indent})]",
        keys.join(&format!(",\n{indent}    "))
    )
}
