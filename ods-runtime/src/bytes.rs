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
        _ => append_long_number(out, number),
    }
}

fn append_long_number(out: &mut Vec<u8>, number: u32) {
    match digits(number) {
        Some((digits, count)) => {
            let end = out.len() + count;
            out.extend_from_slice(&digits);
            out.truncate(end);
        }
        None => out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes()),
    }
}

/// The decimal digits of `number` and their count, if there are at most eight. 0 has none.
///
/// It works them out side by side in one word, so that nothing branches on how many there are.
#[inline(always)]
pub(crate) fn digits(number: u32) -> Option<([u8; 8], usize)> {
    if number >= 100_000_000 {
        return None;
    }
    // Each step splits every lane into a quotient and a remainder, and divides by multiplying.
    let fours = u64::from(number / 10_000) | u64::from(number % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x7f_0000_007f;
    let twos = hundreds | (fours - 100 * hundreds) << 16;
    let tens = (twos * 103) >> 10 & 0x000f_000f_000f_000f;
    let digits = tens | (twos - 10 * tens) << 8;
    let zeros = digits.trailing_zeros() / 8;
    let text = (digits | ZEROS).wrapping_shr(8 * zeros);
    Some((text.to_le_bytes(), 8 - zeros as usize))
}

const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// How many digits `text` starts with, up to eight, and their value.
#[inline(always)]
pub(crate) fn leading_number(text: &[u8]) -> (usize, u32) {
    let bytes = text.first_chunk().copied().unwrap_or_else(|| padded(text));
    let values = u64::from_le_bytes(bytes) ^ ZEROS;
    // The sum has its top bit set in each byte that is over 9.
    let others = (values.wrapping_add(0x7676_7676_7676_7676) | values) & 0x8080_8080_8080_8080;
    let count = others.trailing_zeros() / 8;
    let digits = values.unbounded_shl(64 - 8 * count);
    // Each step joins every two lanes into one.
    let twos = (10 * digits + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (100 * twos + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    let number = 10_000 * fours as u32 + (fours >> 32) as u32;
    (count as usize, number)
}

/// The last few bytes of a file, with zeros after them.
#[cold]
fn padded(text: &[u8]) -> [u8; 8] {
    let mut bytes = [0; 8];
    bytes[..text.len()].copy_from_slice(text);
    bytes
}

/// The first place from `at` on whose byte `ends` a run, or else the end of `text`.
///
/// If `ends` is plain arithmetic, with `|` in place of `||`, the compiler tests sixteen bytes at once.
#[inline(always)]
pub(crate) fn run_end(text: &[u8], mut at: usize, ends: impl Fn(u8) -> bool) -> usize {
    let mut rest = &text[at..];
    while let Some((chunk, later)) = rest.split_first_chunk::<16>() {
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
        rest = later;
    }
    while at < text.len() && !ends(text[at]) {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    /// Numbers of each length are equally likely.
    fn number() -> impl Strategy<Value = u32> {
        (any::<u32>(), 0..32).prop_map(|(bits, shift)| bits >> shift)
    }

    proptest! {
        #[test]
        fn a_number_is_written_as_the_standard_library_writes_it(number in number()) {
            let mut text = b"x".to_vec();
            super::append_number(&mut text, number);
            assert_eq!(text, format!("x{number}").into_bytes());
        }

        #[test]
        fn the_first_eight_digits_are_read(number in number(), rest: Vec<u8>) {
            let text = [number.to_string().as_bytes(), &rest].concat();
            let count = text.iter().take(8).take_while(|byte| byte.is_ascii_digit()).count();
            let value = str::from_utf8(&text[..count]).unwrap().parse().unwrap();
            assert_eq!(super::leading_number(&text), (count, value));
        }
    }
}
