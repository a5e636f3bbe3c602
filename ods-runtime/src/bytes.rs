//! Comparing and copying the short texts that IR is made of, for which a call of libc costs more
//! than the work.

use std::ops::Range;

/// `a == b`
#[inline(always)]
pub(crate) fn same(a: &[u8], b: &[u8]) -> bool {
    a.len() == b.len()
        && match a.len() {
            0 => true,
            length @ 1..4 => [0, length / 2, length - 1].iter().all(|&at| a[at] == b[at]),
            4..8 => same_ends::<4>(a, b),
            8..16 => same_ends::<8>(a, b),
            16..=32 => same_ends::<16>(a, b),
            _ => a == b,
        }
}

/// The two ends cover a text of up to twice their length.
#[inline(always)]
fn same_ends<const N: usize>(a: &[u8], b: &[u8]) -> bool {
    a.first_chunk::<N>() == b.first_chunk() && a.last_chunk::<N>() == b.last_chunk()
}

/// Appends a part of `source` to `out`.
#[inline(always)]
pub(crate) fn append(out: &mut Vec<u8>, source: &[u8], part: Range<usize>) {
    let end = out.len() + part.len();
    // Copying too much and dropping the rest takes no branch on the length.
    match source[part.start..].first_chunk::<32>() {
        Some(chunk) if part.len() <= chunk.len() => out.extend_from_slice(chunk),
        _ => out.extend_from_slice(&source[part]),
    }
    out.truncate(end);
}

/// Appends `number` in decimal.
#[inline(always)]
pub(crate) fn append_number(out: &mut Vec<u8>, number: u32) {
    let digit = |value: u32| b'0' + value as u8;
    match number {
        0..10 => out.push(digit(number)),
        10..100 => out.extend_from_slice(&[digit(number / 10), digit(number % 10)]),
        _ => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

/// Where `one` or `other` first is in `text`. It is usually near, so this looks at a word at a time.
#[inline]
pub(crate) fn find_either(text: &[u8], one: u8, other: u8) -> Option<usize> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (words, rest) = text.as_chunks();
    for (index, &word) in words.iter().enumerate() {
        // Only a zero byte borrows from its own top bit, so the lowest bit that is left marks the first.
        let zeros = |word: u64| word.wrapping_sub(ONES) & !word & ONES << 7;
        let equal_to = |byte: u8| zeros(u64::from_le_bytes(word) ^ (ONES * u64::from(byte)));
        let found = equal_to(one) | equal_to(other);
        if found != 0 {
            return Some(8 * index + found.trailing_zeros() as usize / 8);
        }
    }
    let in_rest = rest.iter().position(|&byte| byte == one || byte == other)?;
    Some(8 * words.len() + in_rest)
}
