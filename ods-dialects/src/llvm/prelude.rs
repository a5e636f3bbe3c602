//! What each file of ops needs.

pub(super) use ods_runtime::constraints::{
    AnySignlessInteger, ArrayAttr, DictArrayAttr, FlatSymbolRefAttr, I1, I1Attr, I32, I32Attr,
    I64Attr, UnitAttr,
};
pub(super) use ods_runtime::prelude::*;
pub(super) use ods_runtime::{AttrConstraint, Directive, Result};

pub(super) use super::attributes::*;
pub(super) use super::constraints::*;
pub(super) use super::enums::*;
pub(super) use super::types::*;
pub(super) use crate::support::require;

/// A type as a message shows it: `'i32'`.
pub(super) fn quoted(cx: &Context, ty: Type) -> String {
    format!("'{}'", ty.display(cx))
}

/// Like [`require`], for a message that does not start with the op's name.
pub(super) fn ensure(op: OpRef<'_>, holds: bool, complaint: &str) -> Result<()> {
    if holds {
        Ok(())
    } else {
        Err(op.plain_error(complaint))
    }
}
