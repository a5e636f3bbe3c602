//! The aliases that a file has defined so far.
//!
//! A printer numbers its aliases, as in `#loc1`, `#loc2`, and a large file has hundreds of thousands.
//! Those go in a list for each stem, which takes four bytes for each and is read mostly in order.

use std::ops::Range;

use super::cache::TextCache;

pub(super) struct AliasTable<T> {
    /// For each name without its number, an index into `numbered`.
    stems: TextCache<usize>,
    numbered: Vec<Vec<Option<T>>>,
    /// How many more places the lists may take, so that a few high numbers cannot fill the memory.
    spare_places: usize,
    others: TextCache<T>,
}

impl<T> Default for AliasTable<T> {
    fn default() -> Self {
        Self {
            stems: TextCache::default(),
            numbered: Vec::new(),
            spare_places: 0,
            others: TextCache::default(),
        }
    }
}

impl<T: Copy> AliasTable<T> {
    #[inline]
    pub(super) fn get(&self, source: &[u8], name: &[u8]) -> Option<T> {
        let numbered = || {
            let (stem, number) = split_number(name)?;
            *self.numbered[self.stems.get(source, stem)?].get(number)?
        };
        numbered().or_else(|| self.others.get(source, name))
    }

    /// Defines the alias at `name` in `source`, which is not defined yet.
    pub(super) fn insert(&mut self, source: &[u8], name: Range<u32>, value: T) {
        if self.numbered.is_empty() {
            // The aliases before a module have the numbers of all those after it as gaps between them.
            self.spare_places = source.len() / 16;
        }
        let text = &source[name.start as usize..name.end as usize];
        if let Some((stem, number)) = split_number(text) {
            let index = self.stems.get(source, stem).unwrap_or_else(|| {
                let index = self.numbered.len();
                self.numbered.push(Vec::new());
                self.stems
                    .insert(source, name.start..name.start + stem.len() as u32, index);
                index
            });
            let list = &mut self.numbered[index];
            let more = (number + 1).saturating_sub(list.len());
            if more <= self.spare_places {
                self.spare_places -= more;
                list.resize(list.len() + more, None);
                list[number] = Some(value);
                return;
            }
        }
        self.others.insert(source, name, value);
    }
}

/// `loc` and 12 for `loc12`. The number never starts with a zero, so no two names give one answer.
#[inline]
fn split_number(name: &[u8]) -> Option<(&[u8], usize)> {
    let digits = name.iter().rev().take_while(|byte| byte.is_ascii_digit());
    let (stem, digits) = name.split_at(name.len() - digits.count());
    let is_plain = matches!(digits, [b'1'..=b'9', ..]) && digits.len() < 10;
    let add_digit = |number, digit: &u8| 10 * number + usize::from(digit - b'0');
    is_plain.then(|| (stem, digits.iter().fold(0, add_digit)))
}
