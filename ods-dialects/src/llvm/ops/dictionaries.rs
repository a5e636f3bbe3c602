//! The dictionaries that functions and calls write beside the types of their arguments and results.

use crate::llvm::prelude::*;

/// Whether `list` reads back from the places beside so many types. A list of empty ones leaves no trace.
pub(super) fn can_print_dictionaries(
    cx: &Context,
    list: Option<&[Attribute]>,
    places: usize,
) -> bool {
    let has_entries = |dictionary: &Attribute| {
        dictionary
            .as_dictionary(cx)
            .is_some_and(|entries| !entries.is_empty())
    };
    list.is_none_or(|list| list.len() == places && list.iter().any(has_entries))
}
