//! The `%names` that are visible, as a stack that can be searched.

use std::hash::BuildHasher;

use foldhash::fast::RandomState;
use hashbrown::HashTable;

use crate::syntax::lexer::{self, Token};
use crate::{Position, Value};

#[derive(Default)]
pub(super) struct Bindings {
    /// Outermost first. Leaving a region drops the tail.
    stack: Vec<Binding>,
    /// The values of `stack`, in the same order.
    values: Vec<Value>,
    /// Indexes `stack`.
    by_key: HashTable<u32>,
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
    #[inline]
    pub(super) fn key(&self, text: &[u8], name: Token) -> Key {
        let rest = &text[name.start as usize..];
        let length = (name.end - name.start) as usize;
        Key(match rest.first_chunk() {
            _ if length > 8 => self.hasher.hash_one(&rest[..length]) << 8,
            Some(&word) => u64::from_le_bytes(word) & u64::MAX >> (64 - 8 * length),
            None => rest[..length]
                .iter()
                .rfold(0, |word, &byte| word << 8 | u64::from(byte)),
        })
    }

    /// Where `name` is defined, and its values.
    #[inline]
    pub(super) fn find(&self, text: &[u8], name: Token, key: Key) -> Option<(Position, &[Value])> {
        let spelling = |token: Token| &text[token.start as usize..token.end as usize];
        let is_named = |&index: &u32| {
            let binding = &self.stack[index as usize];
            binding.key == key
                && (key.0 as u8 != 0 || spelling(lexer::lex(text, binding.start)) == spelling(name))
        };
        let index = *self.by_key.find(self.hasher.hash_one(key.0), is_named)? as usize;
        let end = self
            .stack
            .get(index + 1)
            .map_or(self.values.len(), |next| next.first_value as usize);
        Some((
            Position(self.stack[index].start),
            &self.values[self.stack[index].first_value as usize..end],
        ))
    }

    /// Starts a binding, to which `add_value` then adds.
    #[inline]
    pub(super) fn push(&mut self, name: Token, key: Key) {
        let Self {
            stack,
            by_key,
            hasher,
            ..
        } = self;
        by_key.insert_unique(hasher.hash_one(key.0), stack.len() as u32, |&index| {
            hasher.hash_one(stack[index as usize].key.0)
        });
        stack.push(Binding {
            key,
            start: name.start,
            first_value: self.values.len() as u32,
        });
    }

    #[inline]
    pub(super) fn add_value(&mut self, value: Value) {
        self.values.push(value);
    }

    pub(super) fn len(&self) -> usize {
        self.stack.len()
    }

    pub(super) fn truncate(&mut self, len: usize) {
        let Some(first_dropped) = self.stack.get(len) else {
            return;
        };
        self.values.truncate(first_dropped.first_value as usize);
        if len == 0 && self.stack.len() > self.by_key.capacity() / 8 {
            self.by_key.clear();
        } else {
            for (index, binding) in self.stack.iter().enumerate().skip(len) {
                if let Ok(entry) = self
                    .by_key
                    .find_entry(self.hasher.hash_one(binding.key.0), |&other| {
                        other as usize == index
                    })
                {
                    entry.remove();
                }
            }
        }
        self.stack.truncate(len);
    }
}
