//! The `%names` that are visible, as a stack that can be searched.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;

use crate::hash_stack::HashStack;
use crate::syntax::lexer::{self, Token};
use crate::{Position, Value};

#[derive(Default)]
pub(super) struct Bindings {
    /// Outermost first. Leaving a region drops the tail.
    stack: HashStack<Binding>,
    /// The values of `stack`, in the same order.
    values: Vec<Value>,
    hasher: RandomState,
}

struct Binding {
    key: Key,
    start: u32,
    first_value: u32,
}

/// A name of up to eight bytes itself, which starts with `%`. For a longer one, a hash that starts with 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(u64);

impl Bindings {
    #[inline(always)]
    pub(super) fn key(&self, text: &[u8], name: Token) -> Key {
        let rest = &text[name.start as usize..];
        let length = (name.end - name.start) as usize;
        Key(match rest.first_chunk() {
            _ if length > 8 => self.long_key(&rest[..length]),
            Some(&word) => u64::from_le_bytes(word) & u64::MAX >> (64 - 8 * length),
            None => last_key(&rest[..length]),
        })
    }

    #[inline(never)]
    fn long_key(&self, name: &[u8]) -> u64 {
        self.hasher.hash_one(name) << 8
    }

    #[inline]
    fn hash(&self, key: Key) -> u32 {
        self.hasher.hash_one(key.0) as u32
    }

    /// Where `name` is defined, and its values.
    #[inline(always)]
    pub(super) fn find(&self, text: &[u8], name: Token, key: Key) -> Option<(Position, &[Value])> {
        let is_named = |binding: &Binding| {
            binding.key == key && (key.0 as u8 != 0 || is_spelled_at(text, name, binding.start))
        };
        let (index, binding) = self.stack.find(self.hash(key), is_named)?;
        let next = self.stack.get(index + 1);
        let end = next.map_or(self.values.len(), |next| next.first_value as usize);
        let values = &self.values[binding.first_value as usize..end];
        Some((Position(binding.start), values))
    }

    /// Starts a binding, to which `add_value` then adds.
    #[inline]
    pub(super) fn push(&mut self, name: Token, key: Key) {
        let binding = Binding {
            key,
            start: name.start,
            first_value: self.values.len() as u32,
        };
        self.stack.push(self.hash(key), binding);
    }

    #[inline]
    pub(super) fn add_value(&mut self, value: Value) {
        self.values.push(value);
    }

    pub(super) fn len(&self) -> usize {
        self.stack.len()
    }

    #[inline]
    pub(super) fn truncate(&mut self, len: usize) {
        if let Some(first_dropped) = self.stack.get(len) {
            self.values.truncate(first_dropped.first_value as usize);
            self.stack.truncate(len);
        }
    }
}

/// The key of a short name at the very end of the text.
#[cold]
fn last_key(name: &[u8]) -> u64 {
    name.iter()
        .rfold(0, |word, &byte| word << 8 | u64::from(byte))
}

/// Whether the token at `start` is spelled as `name` is.
#[inline(never)]
fn is_spelled_at(text: &[u8], name: Token, start: u32) -> bool {
    let spelling = |token: Token| &text[token.start as usize..token.end as usize];
    spelling(lexer::lex(text, start)) == spelling(name)
}
