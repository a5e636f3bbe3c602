//! The locations of which a front end makes one or more for each op: `"file":line:column`, a call
//! site, and one location that is fused with its scope.
//!
//! They are kept apart from other attributes, in under a third of the space. The [`AttrKind`] of one
//! is made only if it is asked for, which reading and printing never do.
//!
//! A hash table would scatter file positions over memory, though each is mostly near the one before. So
//! a file is cut into tiles of some lines and columns, and each line of a tile has a short list of them.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use super::Summary;
use crate::context::{Index, Interner, Store};
use crate::handles::{COMPACT_LOCATION, MAY_HAVE_ALIAS};
use crate::{AttrKind, Attribute, Context, Location, Str};

const TILE_LINES: u32 = 16;
/// No list is longer than this.
const TILE_COLUMNS: u32 = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FilePosition {
    pub(crate) file: Str,
    pub(crate) line: u32,
    pub(crate) column: u32,
}

/// A location that is made of two attributes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum LocationPair {
    /// `callsite(callee at caller)`
    CallSite {
        callee: Attribute,
        caller: Attribute,
    },
    /// `fused<metadata>[location]`
    Fused {
        location: Attribute,
        metadata: Attribute,
    },
}

pub(crate) enum CompactLocation {
    File {
        position: FilePosition,
        /// The one before it in its list.
        earlier: Option<Attribute>,
    },
    Pair(LocationPair, Summary),
}

#[derive(Default)]
pub(crate) struct CompactLocations {
    pub(crate) entries: Store<CompactLocation>,
    tiles: Mutex<Tiles>,
    /// Indexes `entries`.
    pairs: Index,
    kinds: Interner<(Attribute, AttrKind)>,
}

impl CompactLocations {
    fn add(&self, location: CompactLocation) -> Attribute {
        Attribute(
            self.entries
                .add(location, COMPACT_LOCATION | MAY_HAVE_ALIAS),
        )
    }
}

#[derive(Default)]
struct Tiles {
    /// For each line of each tile, the last of its list.
    lines: Vec<Option<Attribute>>,
    /// Where each tile starts in `lines`, by its top left corner.
    starts: HashMap<FilePosition, usize>,
    /// The entry of `starts` that was used last.
    current: Option<(FilePosition, usize)>,
}

impl Tiles {
    fn list_for(&mut self, position: FilePosition) -> &mut Option<Attribute> {
        let row = position.line % TILE_LINES;
        let corner = FilePosition {
            file: position.file,
            line: position.line - row,
            column: position.column - position.column % TILE_COLUMNS,
        };
        let start = match self.current {
            Some((current, start)) if current == corner => start,
            _ => *self.starts.entry(corner).or_insert_with(|| {
                self.lines.extend([None; TILE_LINES as usize]);
                self.lines.len() - TILE_LINES as usize
            }),
        };
        self.current = Some((corner, start));
        &mut self.lines[start + row as usize]
    }
}

impl FilePosition {
    pub(super) fn intern(self, cx: &Context) -> Attribute {
        let locations = &cx.interned().locations;
        let mut tiles = locations
            .tiles
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let last = tiles.list_for(self);
        let mut next = *last;
        while let Some(known) = next
            && let CompactLocation::File { position, earlier } = *locations.entries.get(known.0)
        {
            if position == self {
                return known;
            }
            next = earlier;
        }
        let new = locations.add(CompactLocation::File {
            position: self,
            earlier: *last,
        });
        *last.insert(new)
    }
}

impl LocationPair {
    pub(crate) fn intern(self, cx: &Context) -> Attribute {
        let locations = &cx.interned().locations;
        let is_this = |known| matches!(*locations.entries.get(known), CompactLocation::Pair(pair, _) if pair == self);
        let hash = locations.pairs.hash(&self);
        let mut pairs = locations.pairs.lock();
        if let Some(known) = pairs.find(hash, &is_this) {
            return Attribute(known);
        }
        let new = locations.add(CompactLocation::Pair(
            self,
            Summary::of_location(cx, &self.parts()),
        ));
        pairs.add(hash, new.0);
        new
    }

    /// In the order of the text.
    pub(crate) fn parts(self) -> [Attribute; 2] {
        match self {
            Self::CallSite { callee, caller } => [callee, caller],
            Self::Fused { location, metadata } => [metadata, location],
        }
    }
}

impl CompactLocation {
    fn expanded(&self) -> Location {
        match *self {
            Self::File { position, .. } => Location::File {
                file: position.file,
                line: position.line,
                column: Some(position.column),
                end_line: None,
                end_column: None,
            },
            Self::Pair(LocationPair::CallSite { callee, caller }, _) => {
                Location::CallSite { callee, caller }
            }
            Self::Pair(LocationPair::Fused { location, metadata }, _) => Location::Fused {
                locations: Box::new([location]),
                metadata: Some(metadata),
            },
        }
    }
}

impl Attribute {
    #[inline]
    pub(crate) fn is_compact_location(self) -> bool {
        self.0.get() & COMPACT_LOCATION != 0
    }

    #[inline]
    pub(crate) fn as_compact_location(self, cx: &Context) -> Option<&CompactLocation> {
        self.is_compact_location()
            .then(|| cx.interned().locations.entries.get(self.0))
    }

    #[cold]
    pub(super) fn compact_location_kind(self, cx: &Context) -> &AttrKind {
        let CompactLocations { entries, kinds, .. } = &cx.interned().locations;
        let make = |_| (self, AttrKind::Location(entries.get(self.0).expanded()));
        &kinds
            .get(kinds.intern(self, |(known, _), key| known == key, make))
            .1
    }
}
