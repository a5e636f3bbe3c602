//! Where a memref's elements lie in its buffer.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::shaped::{element, has_identity_layout, quoted};

/// Element `[i, j]` lies at `offset + i * strides[0] + j * strides[1]`.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Strided {
    pub(super) offset: i64,
    pub(super) strides: Vec<i64>,
}

impl Strided {
    pub(super) fn of(cx: &Context, memref: Type) -> Option<Self> {
        let (strides, offset) = memref.strides_and_offset(cx)?;
        Some(Self { offset, strides })
    }

    pub(super) fn attribute(&self, cx: &Context) -> Attribute {
        Attribute::strided(cx, self.offset, &self.strides)
    }
}

/// A memref like `source`, with another shape and layout.
pub(super) fn reshaped(
    cx: &Context,
    source: Type,
    shape: &[i64],
    layout: Option<Attribute>,
) -> Type {
    Type::memref(
        cx,
        shape,
        source.element_type(cx).unwrap_or(source),
        layout,
        source.memory_space(cx),
    )
}

/// A memref of an op, and what the op's messages call it.
pub(super) type Named = (Value, &'static str);

pub(super) fn verify_identity(op: OpRef<'_>, memref: Value, complaint: &str) -> Result<()> {
    let ty = op.type_of(memref);
    if has_identity_layout(op.context(), ty) {
        Ok(())
    } else {
        Err(op.plain_error(format_args!("{complaint} {}", quoted(op, ty))))
    }
}

pub(super) fn verify_same_space(op: OpRef<'_>, a: Named, b: Named) -> Result<()> {
    let space = |(value, _): Named| op.type_of(value).memory_space(op.context());
    if space(a) == space(b) {
        Ok(())
    } else {
        Err(difference(op, "memory spaces", a, b))
    }
}

pub(super) fn verify_same_element(op: OpRef<'_>, a: Named, b: Named) -> Result<()> {
    if element(op, a.0) == element(op, b.0) {
        Ok(())
    } else {
        Err(difference(op, "element types", a, b))
    }
}

fn difference(op: OpRef<'_>, what: &str, a: Named, b: Named) -> Diagnostic {
    let [a, b] =
        [a, b].map(|(value, role)| format!("{role} type {}", quoted(op, op.type_of(value))));
    op.plain_error(format_args!("different {what} specified for {a} and {b}"))
}
