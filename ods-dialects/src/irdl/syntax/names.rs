//! The names that IRDL allows.

use std::collections::HashMap;
use std::fmt::Display;

use ods_runtime::Result;
use ods_runtime::prelude::*;

/// Why `name` is not lower-case letters, digits and single underscores between them.
pub(in crate::irdl) fn name_fault(name: &[u8]) -> Option<&'static str> {
    if name.is_empty() {
        return Some("is empty");
    }
    name.iter()
        .enumerate()
        .find_map(|(index, byte)| match byte {
            b'_' if index == 0 || name[index - 1] == b'_' => {
                Some("should not contain leading or double underscores")
            }
            b'_' | b'a'..=b'z' | b'0'..=b'9' => None,
            b'A'..=b'Z' => Some("should not contain uppercase letters"),
            _ => Some("must contain only lowercase letters, digits and underscores"),
        })
}

pub(super) fn verify_name(op: OpRef<'_>, name: &[u8], of: impl Display) -> Result<()> {
    name_fault(name).map_or(Ok(()), |fault| {
        Err(op.plain_error(format_args!("name of {of} {fault}")))
    })
}

/// The list op has one valid name for each of its operands, and no name twice.
pub(super) fn verify_list_names(op: OpRef<'_>, noun: &str, names: &[Str]) -> Result<()> {
    verify_length(op, noun, "names", names.len())?;
    let mut seen = HashMap::new();
    for (index, &name) in names.iter().enumerate() {
        verify_name(
            op,
            name.bytes(op.context()),
            format_args!("{noun} #{index}"),
        )?;
        if let Some(earlier) = seen.insert(name, index) {
            return Err(op.error(format_args!(
                "name of {noun} #{index} is a duplicate of the name of {noun} #{earlier}"
            )));
        }
    }
    Ok(())
}

/// The list op has as many of `what` as it has operands.
pub(super) fn verify_length(op: OpRef<'_>, noun: &str, what: &str, length: usize) -> Result<()> {
    let count = op.operands().len();
    if count != length {
        return Err(op.error(format_args!("the number of {noun}s and their {what} must be the same, but got {count} and {length} respectively")));
    }
    Ok(())
}
