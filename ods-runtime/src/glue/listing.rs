//! What a dialect lists: the checks of their names, and the way from an op to its variant.

use crate::OpRef;
use crate::definition::DialectSpec;
use crate::syntax::equal;

/// Where `op` is in the dialect's list, if it is there and well formed.
pub fn position_in(op: OpRef<'_>, dialect: &DialectSpec) -> Option<usize> {
    let position = dialect
        .ops
        .iter()
        .position(|spec| spec.rust_type.id() == op.info.rust_type);
    position.filter(|_| op.is_well_formed())
}

/// A variant of the dialect `D`, as its op's `snapshot` and its own constructor.
///
/// A closure for each variant would do the same, at a higher cost to rustc.
pub trait Variant<D> {
    fn cast(&self, op: OpRef<'_>) -> Option<D>;
}

impl<O, D, Wrap: Fn(O) -> D> Variant<D> for (Option<fn(OpRef<'_>) -> O>, Wrap) {
    fn cast(&self, op: OpRef<'_>) -> Option<D> {
        let (snapshot, wrap) = self;
        snapshot.map(|snapshot| wrap(snapshot(op)))
    }
}

/// Fails the build unless `name` is `dialect.something`. An empty name has had its error.
///
/// There is no name if the item is not what its list needs, which `misplaced` says.
#[track_caller]
pub const fn require_member(name: Option<&str>, dialect: &str, misplaced: &str) {
    let Some(name) = name else {
        panic!("{}", misplaced)
    };
    let fits = match name.as_bytes().split_at_checked(dialect.len()) {
        Some((prefix, [b'.', _, ..])) => equal(prefix, dialect.as_bytes()),
        _ => false,
    };
    if !fits && !name.is_empty() && !dialect.is_empty() {
        fail(&[
            "\"",
            name,
            "\" is listed in the dialect \"",
            dialect,
            "\"\n  = help: start its `name` with \"",
            dialect,
            ".\", or change the dialect's `name`",
        ]);
    }
}

/// Panics with the pieces joined, since a constant has no `format!`.
#[track_caller]
const fn fail(mut pieces: &[&str]) -> ! {
    let mut message = [0; 1024];
    let mut length = 0;
    while let [piece, rest @ ..] = pieces {
        let (_, free) = message.split_at_mut(length);
        if let Some((place, _)) = free.split_at_mut_checked(piece.len()) {
            place.copy_from_slice(piece.as_bytes());
            length += piece.len();
        }
        pieces = rest;
    }
    match std::str::from_utf8(message.split_at(length).0) {
        Ok(message) => panic!("{}", message),
        Err(_) => unreachable!(),
    }
}

/// For each name, whether an earlier one equals it. The hash table has `PLACES`, which is over `N`.
pub const fn repeated<const N: usize, const PLACES: usize>(names: [Option<&str>; N]) -> [bool; N] {
    let mut is_repeated = [false; N];
    let mut seen: [Option<&[u8]>; PLACES] = [None; PLACES];
    let mut index = 0;
    while index < N {
        if let Some(name) = names[index] {
            let name = name.as_bytes();
            let mut place = hash(name) % PLACES;
            while matches!(seen[place], Some(other) if !equal(other, name)) {
                place = (place + 1) % PLACES;
            }
            is_repeated[index] = seen[place].is_some() && !name.is_empty();
            seen[place] = Some(name);
        }
        index += 1;
    }
    is_repeated
}

/// FNV-1a, without the calls that make a constant slow to evaluate.
const fn hash(mut bytes: &[u8]) -> usize {
    let mut hash: u64 = 0x811C_9DC5;
    while let [byte, rest @ ..] = bytes {
        hash = ((hash ^ *byte as u64) * 0x0100_0193) & 0xFFFF_FFFF;
        bytes = rest;
    }
    hash as usize
}

/// `T` if its name is repeated, and else [`Unique`].
///
/// Only the derive of `T` knows the name, so `T` has the deprecated item that makes the warning.
pub type IfRepeated<T, const IS_REPEATED: bool> = <Unique as Or<T, IS_REPEATED>>::Chosen;

pub struct Unique;

#[allow(non_upper_case_globals)]
impl Unique {
    pub const __ods_duplicate_op: () = ();
    pub const __ods_duplicate_name: () = ();
}

pub trait Or<T, const IS_CHOSEN: bool> {
    type Chosen;
}

impl<T> Or<T, true> for Unique {
    type Chosen = T;
}

impl<T> Or<T, false> for Unique {
    type Chosen = Self;
}
