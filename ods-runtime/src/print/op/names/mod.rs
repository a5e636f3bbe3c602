//! The names that values and blocks get in the text.

mod numbering;
mod table;

use std::fmt::{self, Display, Write as _};
use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::RandomState;
use foldhash::{HashMap, HashSet};
pub(in crate::print) use numbering::Scheme;
use table::Table;

use crate::hash_stack::HashStack;
use crate::syntax::lexer::{has_only_name_bytes, is_name_byte};
use crate::{Block, Value, bytes};

/// Collects the names that an op's hooks suggest for its values.
pub struct Names {
    scheme: Scheme,
    values: Table<ValueName>,
    /// Each block's index in its region.
    blocks: Table<Option<u32>>,
    /// The names that come from locations, which outrank what a hook suggests.
    located: HashMap<Value, Vec<u8>>,
    /// The blocks that have a name in place of that number.
    labels: HashMap<Block, String>,
    /// The suggested names, made unique, back to back.
    text: String,
    /// Where each of them ends.
    ends: Vec<u32>,
    /// The suggested names that the current region can see, as indices of `ends`.
    visible: HashStack<u32>,
    hasher: RandomState,
    counters: Counters,
    /// Numbers above those of all values, and of all blocks.
    unused_number: u32,
    unused_block: u32,
}

#[derive(Clone, Copy, Default)]
struct ValueName {
    kind: Kind,
    /// The `1` of `%0#1` plus one, or zero for a value that has its name to itself.
    member: u32,
    number: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Kind {
    #[default]
    Unnamed,
    /// `%7`
    Numbered,
    /// `%arg7`
    Argument,
    /// The name that ends at `ends[number]`.
    Suggested,
}

#[derive(Clone, Copy, Default)]
struct Counters {
    values: u32,
    arguments: u32,
    conflicts: u32,
    /// Whether a suggested name looks like `arg7`.
    shadows_arguments: bool,
}

impl Names {
    /// Suggests `name` for `value`, and for the results that follow it up to the next named one.
    ///
    /// The name gets a suffix if it is taken, and its characters are made legal. An empty one
    /// means a number. A value keeps the first name that it is given.
    pub fn set(&mut self, value: Value, name: impl Display) {
        if self.is_named(value) {
            return;
        }
        let start = self.text.len();
        match self.located.get(&value) {
            Some(located) => append_legal(&mut self.text, located),
            None => append_name(&mut self.text, format_args!("{name}")),
        }
        if self.text.len() == start {
            return self.number(value);
        }
        let name = self.make_unique(start);
        self.values.set(value.index(), name);
    }

    /// Suggests `name` for `block`, in place of `bb` and a number. The hook is that of its region.
    ///
    /// As for a value, the name is made legal, and gets a suffix if its region has it already.
    pub fn set_block(&mut self, block: Block, name: impl Display) {
        let mut text = String::new();
        append_name(&mut text, format_args!("{name}"));
        if !text.is_empty() {
            self.labels.entry(block).or_insert(text);
        }
    }

    fn make_labels_unique(&mut self, blocks: &[Block]) {
        let mut taken = HashSet::default();
        for (index, block) in blocks.iter().enumerate() {
            if !self.labels.contains_key(block) {
                taken.insert(format!("bb{index}").into_bytes());
            }
        }
        let mut conflicts = 0;
        for block in blocks {
            let Some(label) = self.labels.get_mut(block) else {
                continue;
            };
            let stem_end = label.len();
            while !taken.insert(label.as_bytes().to_vec()) {
                label.truncate(stem_end);
                label.extend(["_", itoa::Buffer::new().format(conflicts)]);
                conflicts += 1;
            }
        }
    }

    fn new(values: Table<ValueName>, blocks: Table<Option<u32>>, scheme: Scheme) -> Self {
        Self {
            scheme,
            values,
            blocks,
            located: HashMap::default(),
            labels: HashMap::default(),
            text: String::new(),
            ends: Vec::new(),
            visible: HashStack::default(),
            hasher: RandomState::default(),
            counters: Counters::default(),
            unused_number: 0,
            unused_block: 0,
        }
    }

    fn next_argument(&mut self) -> ValueName {
        let number = self.counters.arguments;
        let start = self.text.len();
        let name = if self.counters.shadows_arguments || self.scheme.registers_arguments() {
            self.text
                .extend(["arg", itoa::Buffer::new().format(number)]);
            self.make_unique(start)
        } else {
            ValueName {
                kind: Kind::Argument,
                member: 0,
                number,
            }
        };
        self.counters.arguments += 1;
        name
    }

    /// Registers the name that `text` has from `start` on, with a suffix if it is taken.
    fn make_unique(&mut self, start: usize) -> ValueName {
        let argument = self.text[start..]
            .strip_prefix("arg")
            .filter(|digits| *digits == "0" || !digits.starts_with('0'));
        let argument = argument.and_then(|digits| digits.parse::<u32>().ok());
        self.counters.shadows_arguments |= argument.is_some();
        let stem_end = self.text.len();
        let mut is_argument = !self.scheme.registers_arguments()
            && argument.is_some_and(|number| number < self.counters.arguments);
        loop {
            let text = self.text.as_bytes();
            let name = &text[start..];
            let number = self.ends.len() as u32;
            let hash = self.hasher.hash_one(name) as u32;
            let is_same = |&other: &u32| bytes::same(&text[span(&self.ends, other)], name);
            if !is_argument && self.visible.find(hash, is_same).is_none() {
                self.visible.push(hash, number);
                self.ends.push(text.len() as u32);
                return ValueName {
                    kind: Kind::Suggested,
                    member: 0,
                    number,
                };
            }
            is_argument = false;
            self.text.truncate(stem_end);
            self.text
                .extend(["_", itoa::Buffer::new().format(self.counters.conflicts)]);
            self.counters.conflicts += 1;
        }
    }

    #[inline(always)]
    pub(in crate::print) fn write_value(&self, value: Value, out: &mut Vec<u8>) {
        let name = self.values.get(value.index());
        self.write_stem(name, out);
        if name.member > 0 {
            write_number("#", name.member - 1, out);
        }
    }

    /// Writes `%a, %b:2 = `, or nothing for no results.
    #[inline]
    pub(in crate::print) fn write_results(&self, results: &[Value], out: &mut Vec<u8>) {
        for (index, result) in results.iter().enumerate() {
            let name = self.values.get(result.index());
            if name.member <= 1 {
                self.write_stem(name, out);
            }
            let next = results
                .get(index + 1)
                .map(|next| self.values.get(next.index()).member);
            if next.is_none_or(|member| member <= 1) {
                if name.member > 1 {
                    write_number(":", name.member, out);
                }
                out.extend_from_slice(if next.is_some() { b", " } else { b" = " });
            }
        }
    }

    #[inline(always)]
    fn write_stem(&self, name: ValueName, out: &mut Vec<u8>) {
        match name.kind {
            Kind::Numbered => write_number("%", name.number, out),
            Kind::Argument => write_number("%arg", name.number, out),
            Kind::Suggested => {
                out.push(b'%');
                bytes::append(out, self.text.as_bytes(), span(&self.ends, name.number));
            }
            Kind::Unnamed => out.extend_from_slice(b"<<UNKNOWN SSA VALUE>>"),
        }
    }

    pub(in crate::print) fn write_block(&self, block: Block, out: &mut Vec<u8>) {
        if let Some(label) = self.labels.get(&block) {
            out.push(b'^');
            return out.extend_from_slice(label.as_bytes());
        }
        match self.blocks.get(block.index()) {
            Some(number) => write_number("^bb", number, out),
            None => out.extend_from_slice(b"^INVALIDBLOCK"),
        }
    }
}

impl fmt::Debug for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Names").finish_non_exhaustive()
    }
}

#[inline]
fn span(ends: &[u32], number: u32) -> Range<usize> {
    let start = number
        .checked_sub(1)
        .map_or(0, |previous| ends[previous as usize]);
    start as usize..ends[number as usize] as usize
}

#[inline(always)]
fn write_number(prefix: &str, number: u32, out: &mut Vec<u8>) {
    out.extend_from_slice(prefix.as_bytes());
    bytes::append_number(out, number);
}

/// Appends `name`, changing what a `%name` cannot hold.
fn append_name(text: &mut String, name: fmt::Arguments<'_>) {
    let start = text.len();
    // A name that fails to display is as long as it got.
    let _ = text.write_fmt(name);
    let written = &text.as_bytes()[start..];
    if written.first().is_some_and(u8::is_ascii_digit) || !has_only_name_bytes(written) {
        let written = text.split_off(start);
        append_legal(text, written.as_bytes());
    }
}

fn append_legal(text: &mut String, name: &[u8]) {
    for (index, &byte) in name.iter().enumerate() {
        let is_legal = is_name_byte(byte);
        // A name that starts with a digit would be read as a number.
        if index == 0 && (byte.is_ascii_digit() || !is_legal && byte != b' ') {
            text.push('_');
        }
        match byte {
            _ if is_legal => text.push(char::from(byte)),
            b' ' => text.push('_'),
            _ => _ = write!(text, "{byte:X}"),
        }
    }
}
