//! `loc("file":line:column)`, of which a front end makes one for each op.
//!
//! They are kept apart from other attributes, in under half the space. The [`AttrKind`] of one is
//! made only if it is asked for, which reading and printing never do.

use std::sync::OnceLock;

use crate::handles::{FILE_LOCATION, MAY_HAVE_ALIAS};
use crate::{AttrKind, Attribute, Context, Location, Str};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FilePosition {
    pub(crate) file: Str,
    pub(crate) line: u32,
    pub(crate) column: u32,
}

pub(crate) struct FileLocation {
    position: FilePosition,
    kind: OnceLock<Box<AttrKind>>,
}

impl FilePosition {
    pub(super) fn intern(self, cx: &Context) -> Attribute {
        let make = |position| {
            let kind = OnceLock::new();
            (
                FileLocation { position, kind },
                FILE_LOCATION | MAY_HAVE_ALIAS,
            )
        };
        let table = &cx.interned().file_locations;
        Attribute(table.intern_flagged(self, |known, key| known.position == *key, make))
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
            .then(|| cx.interned().file_locations.get(self.0).position)
    }

    #[cold]
    pub(super) fn file_location_kind(self, cx: &Context) -> &AttrKind {
        let FileLocation { position, kind } = cx.interned().file_locations.get(self.0);
        kind.get_or_init(|| {
            Box::new(AttrKind::Location(Location::File {
                file: position.file,
                line: position.line,
                column: Some(position.column),
                end_line: None,
                end_column: None,
            }))
        })
    }
}
