//! The attributes that steer bufferization from the ops of other dialects.

use ods_runtime::interfaces::MemRefLayout;
use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result, VerifyAttributes};

use super::BufferizationDialect;
use crate::support::require;

/// The ops of this crate that allocate or free memory.
const MANAGING_OPS: [&str; 5] = [
    "bufferization.clone",
    "memref.alloc",
    "memref.alloca",
    "memref.dealloc",
    "memref.realloc",
];

/// The dialects of which [`MANAGING_OPS`] has every such op.
const LISTED_DIALECTS: &str = "affine arith bufferization builtin cf complex func index linalg math memref scf tensor ub vector";

/// No trait says that an op allocates or frees, so one of another registered dialect is trusted to.
fn may_manage_memory(op: OpRef<'_>) -> bool {
    let name = op.name();
    let is_listed = LISTED_DIALECTS
        .split(' ')
        .any(|dialect| name.split('.').next() == Some(dialect));
    let has_no_effect = op.has_trait::<Pure>() || op.has_trait::<NoMemoryEffect>();
    MANAGING_OPS.contains(&&*name) || op.is_registered() && !is_listed && !has_no_effect
}

impl VerifyAttributes for BufferizationDialect {
    fn on_op(op: OpRef<'_>, attribute: NamedAttribute) -> Result<()> {
        let name = attribute.name.text(op.context());
        if name != "bufferization.manual_deallocation" {
            return Err(op.plain_error(format_args!(
                "attribute '{}' not supported as an op attribute by the bufferization dialect",
                Attribute::from_str(op.context(), attribute.name).display(op.context())
            )));
        }
        require(
            op,
            may_manage_memory(op),
            format_args!(
                "attribute '{name}' can be used only on ops that have an allocation and/or free side effect"
            ),
        )
    }

    fn on_argument(function: OpRef<'_>, _: usize, attribute: NamedAttribute) -> Result<()> {
        let cx = function.context();
        let name = attribute.name.text(cx);
        let value = attribute.value;
        let is_external = function
            .regions()
            .iter()
            .all(|&body| function.ir().blocks(body).is_empty());
        let complaint = match &*name {
            "bufferization.writable" if value.as_bool(cx).is_none() => format!("'{name}' is expected to be a boolean attribute"),
            "bufferization.writable" if is_external => format!("'{name}' is invalid on external functions"),
            "bufferization.access" => match value.as_str(cx).map(|access| access.bytes(cx)) {
                Some(b"none" | b"read" | b"write" | b"read-write") => return Ok(()),
                Some(_) => format!("invalid value for '{name}'"),
                None => format!("'{name}' is expected to be a string attribute"),
            },
            "bufferization.buffer_layout" if !is_layout(cx, value) => format!("'{name}' is expected to be a memref layout attribute"),
            "bufferization.writable" | "bufferization.buffer_layout" => return Ok(()),
            // MLIR names this attribute whichever one it has found.
            _ => "attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect".into(),
        };
        Err(function.plain_error(complaint))
    }
}

fn is_layout(cx: &Context, attribute: Attribute) -> bool {
    attribute.as_affine_map(cx).is_some()
        || attribute.as_strided(cx).is_some()
        || attribute.interface::<dyn MemRefLayout>(cx).is_some()
}
