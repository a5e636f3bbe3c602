//! `loc("file":line:column)`, of which a front end makes one for each op.
//!
//! They are kept apart from other attributes, in a third of the space. The [`AttrKind`] of one is
//! made only if it is asked for, which reading and printing never do.
//!
//! A hash table would scatter them over memory, though each is mostly near the one before. So a file
//! is cut into tiles of some lines and columns, and each line of a tile has a short list of them.

use std::sync::{Mutex, PoisonError};

use foldhash::HashMap;

use crate::context::{Interner, Store};
use crate::handles::{FILE_LOCATION, MAY_HAVE_ALIAS};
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

#[derive(Default)]
pub(crate) struct FileLocations {
    pub(crate) entries: Store<Entry>,
    tiles: Mutex<Tiles>,
    kinds: Interner<AttrKind>,
}

pub(crate) struct Entry {
    position: FilePosition,
    /// The one before it in its list.
    earlier: Option<Attribute>,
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
        let FileLocations { entries, tiles, .. } = &cx.interned().file_locations;
        let mut tiles = tiles.lock().unwrap_or_else(PoisonError::into_inner);
        let last = tiles.list_for(self);
        let mut list = std::iter::successors(*last, |known| entries.get(known.0).earlier);
        list.find(|known| entries.get(known.0).position == self)
            .unwrap_or_else(|| {
                let entry = Entry {
                    position: self,
                    earlier: *last,
                };
                *last.insert(Attribute(
                    entries.add(entry, FILE_LOCATION | MAY_HAVE_ALIAS),
                ))
            })
    }
}

impl Attribute {
    #[inline]
    pub(crate) fn is_file_position(self) -> bool {
        self.0.get() & FILE_LOCATION != 0
    }

    /// The parts of a file location that has a column and is no range.
    #[inline]
    pub(crate) fn as_file_position(self, cx: &Context) -> Option<FilePosition> {
        self.is_file_position()
            .then(|| cx.interned().file_locations.entries.get(self.0).position)
    }

    #[cold]
    pub(super) fn file_location_kind(self, cx: &Context) -> &AttrKind {
        let FileLocations { entries, kinds, .. } = &cx.interned().file_locations;
        let FilePosition { file, line, column } = entries.get(self.0).position;
        let kind = |_| {
            AttrKind::Location(Location::File {
                file,
                line,
                column: Some(column),
                end_line: None,
                end_column: None,
            })
        };
        kinds.get(kinds.intern(self, |known, &key| *known == kind(key), kind))
    }
}
