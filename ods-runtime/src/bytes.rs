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

/// The first place from `at` on whose byte `ends` a run, or else the end of `text`.
///
/// If `ends` is plain arithmetic, with `|` in place of `||`, the compiler tests sixteen bytes at once.
#[inline(always)]
pub(crate) fn run_end(text: &[u8], mut at: usize, ends: impl Fn(u8) -> bool) -> usize {
    while let Some(chunk) = text.get(at..).and_then(<[u8]>::first_chunk::<16>) {
        let mut marks = [0; 16];
        // A debug build runs this loop much faster than one over an iterator.
        let mut index = 0;
        while index < 16 {
            marks[index] = if ends(chunk[index]) { u8::MAX } else { 0 };
            index += 1;
        }
        let marks = u128::from_le_bytes(marks);
        if marks != 0 {
            return at + marks.trailing_zeros() as usize / 8;
        }
        at += 16;
    }
    while text.get(at).is_some_and(|&byte| !ends(byte)) {
        at += 1;
    }
    at
}

/// Appends `count` spaces to `out`.
#[inline(always)]
pub(crate) fn append_spaces(out: &mut Vec<u8>, count: usize) {
    let end = out.len() + count;
    out.extend_from_slice(&[b' '; 16]);
    out.resize(end, b' ');
}
