//! Locations, which are attributes.

use foldhash::HashSet;
use smallvec::SmallVec;

use super::{CompactLocation, FilePosition, LocationPair};
use crate::interfaces::LocationAttribute;
use crate::{AttrKind, Attribute, Context, Source, Str};

const MAX_CALLERS: usize = 10;

/// Where a piece of IR comes from. The attributes inside are locations too, `metadata` aside.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Location {
    /// `unknown`
    Unknown,
    /// `"file":line:column to end_line:end_column`. What the text leaves out is `None`.
    File {
        /// The file's name.
        file: Str,
        /// The first line, counted from 1.
        line: u32,
        /// The first column, in bytes.
        column: Option<u32>,
        /// The last line of a range.
        end_line: Option<u32>,
        /// The last column of a range.
        end_column: Option<u32>,
    },
    /// `"name"(child)`
    Name {
        /// The name.
        name: Str,
        /// What is named; `unknown` if the text gives nothing.
        child: Attribute,
    },
    /// `callsite(callee at caller)`
    CallSite {
        /// The place in the function that is called.
        callee: Attribute,
        /// The place of the call.
        caller: Attribute,
    },
    /// `fused<metadata>[locations]`
    Fused {
        /// The places.
        locations: Box<[Attribute]>,
        /// Why they are fused.
        metadata: Option<Attribute>,
    },
}

impl Attribute {
    /// A location. A fused one drops unknowns and repeats, takes in the children that have its
    /// metadata, and without metadata gives way to its only child.
    pub fn location(cx: &Context, location: Location) -> Self {
        cx.expect_aliases();
        match location {
            Location::Fused {
                locations,
                metadata,
            } => Self::fused_location(cx, &locations, metadata),
            Location::File {
                file,
                line,
                column: Some(column),
                end_line: None,
                end_column: None,
            } => FilePosition { file, line, column }.intern(cx),
            Location::CallSite { callee, caller } => {
                LocationPair::CallSite { callee, caller }.intern(cx)
            }
            location => Self::intern(cx, AttrKind::Location(location)),
        }
    }

    /// See [`location`](Self::location).
    pub(crate) fn fused_location(
        cx: &Context,
        parts: &[Attribute],
        metadata: Option<Attribute>,
    ) -> Attribute {
        cx.expect_aliases();
        let mut locations = SmallVec::<[Attribute; 8]>::new();
        let mut seen = HashSet::default();
        for &part in parts {
            // Most have one part, which needs no set.
            if part == Attribute::UNKNOWN_LOCATION || parts.len() > 1 && !seen.insert(part) {
                continue;
            }
            match part.as_fused(cx) {
                Some((inner, theirs)) if theirs == metadata => {
                    for &location in inner {
                        if seen.insert(location) {
                            locations.push(location);
                        }
                    }
                }
                _ => locations.push(part),
            }
        }
        match (&*locations, metadata) {
            ([], None) => Self::UNKNOWN_LOCATION,
            (&[only], None) => only,
            ([] | [_], Some(metadata)) => {
                let location = locations.pop().unwrap_or(Self::UNKNOWN_LOCATION);
                LocationPair::Fused { location, metadata }.intern(cx)
            }
            _ => {
                let locations = locations[..].into();
                Self::intern(
                    cx,
                    AttrKind::Location(Location::Fused {
                        locations,
                        metadata,
                    }),
                )
            }
        }
    }

    /// `loc("file":line:column)`
    pub fn file_location(cx: &Context, file: Str, line: u32, column: u32) -> Self {
        cx.expect_aliases();
        FilePosition { file, line, column }.intern(cx)
    }

    /// The location of the implicit module, which alone gives the printer no cause to look for aliases.
    pub(crate) fn module_location(cx: &Context, source: &Source) -> Self {
        let (line, column) = source.module_position();
        let file = Str::new(cx, source.name());
        FilePosition { file, line, column }.intern(cx)
    }

    /// The parts of a builtin location.
    #[inline]
    pub fn as_location(self, cx: &Context) -> Option<&Location> {
        match self.kind(cx) {
            AttrKind::Location(location) => Some(location),
            _ => None,
        }
    }

    /// The parts of a fused location, and its metadata.
    #[inline(always)]
    pub(crate) fn as_fused(self, cx: &Context) -> Option<(&[Attribute], Option<Attribute>)> {
        match self.as_compact_location(cx) {
            Some(CompactLocation::Pair(LocationPair::Fused { location, metadata }, _)) => {
                return Some((std::slice::from_ref(location), Some(*metadata)));
            }
            Some(_) => return None,
            None => {}
        }
        match self.as_location(cx)? {
            Location::Fused {
                locations,
                metadata,
            } => Some((locations, *metadata)),
            _ => None,
        }
    }

    /// Whether this is a builtin location, or a dialect's [`LocationAttribute`].
    #[inline]
    pub fn is_location(self, cx: &Context) -> bool {
        self.is_compact_location()
            || match self.kind(cx) {
                AttrKind::Location(_) => true,
                AttrKind::Dialect(instance) => {
                    let definition = cx.registry().attributes.get(instance.definition);
                    definition.cast_to::<dyn LocationAttribute>().is_some()
                }
                _ => false,
            }
    }

    /// The callers that a diagnostic at this location lists, innermost first.
    pub(crate) fn callers(self, cx: &Context) -> impl Iterator<Item = Attribute> {
        let caller_of = |mut location: Attribute| loop {
            match *location.as_location(cx)? {
                Location::Name { child, .. } => location = child,
                Location::CallSite { caller, .. } => return Some(caller),
                _ => return None,
            }
        };
        std::iter::successors(caller_of(self), move |&caller| caller_of(caller)).take(MAX_CALLERS)
    }

    /// The file, line and column that a diagnostic at this location shows.
    pub(crate) fn file_position(self, cx: &Context) -> Option<(Str, u32, u32)> {
        self.find_in_location(cx, |location| match *location.as_location(cx)? {
            Location::File {
                file, line, column, ..
            } => Some((file, line, column.unwrap_or(0))),
            _ => None,
        })
    }

    /// The first answer that `find` gives for this location or one inside it, in the order of the text.
    /// The metadata of a fused location comes after its places, as in MLIR.
    pub(crate) fn find_in_location<T>(
        self,
        cx: &Context,
        find: impl Fn(Attribute) -> Option<T>,
    ) -> Option<T> {
        let mut pending = vec![self];
        let mut seen = HashSet::default();
        while let Some(next) = pending.pop() {
            if let Some(found) = find(next) {
                return Some(found);
            }
            if !seen.insert(next) {
                continue;
            }
            match next.as_location(cx) {
                Some(&Location::Name { child, .. }) => pending.push(child),
                Some(&Location::CallSite { callee, caller }) => pending.extend([caller, callee]),
                Some(Location::Fused {
                    locations,
                    metadata,
                }) => {
                    pending.extend(metadata.filter(|metadata| metadata.is_location(cx)));
                    pending.extend(locations.iter().rev());
                }
                Some(Location::Unknown | Location::File { .. }) => {}
                None => {
                    let own = next.interface::<dyn LocationAttribute>(cx);
                    pending.extend(own.map(|own| own.builtin_location(cx)));
                }
            }
        }
        None
    }
}
