//! What the entries of a `dlti.dl_spec` must say, on an op whose body they apply to.

use std::collections::HashMap;
use std::sync::Arc;

use ods_runtime::prelude::*;
use ods_runtime::{Module, Result};

use super::{DataLayoutEntry, DataLayoutSpec};
use crate::interfaces::LayoutKey;
use crate::support::Memo;

/// The op's attribute `dlti.dl_spec` is the data layout of its body, and is checked as a module's is.
#[derive(Debug)]
pub struct HasDataLayout;

impl OpTrait for HasDataLayout {}

/// The properties that take any value.
const FREE_PROPERTIES: [&str; 8] = [
    "alloca_memory_space",
    "default_memory_space",
    "function_pointer_alignment",
    "global_memory_space",
    "legal_int_widths",
    "mangling_mode",
    "program_memory_space",
    "stack_alignment",
];

/// MLIR's dialects that have types with a layout. Where one is not registered, its types are trusted.
const DIALECTS_WITH_LAYOUTS: [&[u8]; 2] = [b"llvm", b"ptr"];

fn is_scope(op: &OpRef<'_>) -> bool {
    op.is::<Module>() || op.has_trait::<HasDataLayout>()
}

/// Checks `attribute` if it is the data layout of the body of `op`.
pub(super) fn verify(op: OpRef<'_>, attribute: Attribute) -> Result<()> {
    let cx = op.context();
    let Some(DataLayoutSpec { entries }) = attribute.cast(cx).filter(|_| is_scope(&op)) else {
        return Ok(());
    };
    for &entry in &entries {
        if let Some(ty) = entry.key.as_type(cx) {
            verify_type(cx, ty, entry)?;
        }
    }
    for entry in &entries {
        if let Some(name) = entry.key.as_str(cx) {
            verify_property(cx, &name.text(cx), entry.value)?;
        }
    }
    verify_nesting(op, &entries)
}

fn verify_type(cx: &Context, ty: Type, entry: DataLayoutEntry) -> Result<()> {
    match ty.kind(cx) {
        TypeKind::Index if entry.value.as_integer(cx).is_some() => Ok(()),
        TypeKind::Index => Err(Diagnostic::new(
            "expected integer attribute in the data layout entry for 'index'",
        )),
        TypeKind::Integer { .. } | TypeKind::Float(_) => {
            alignment_fault(cx, entry.value).map_or(Ok(()), |fault| {
                Err(Diagnostic::new(format_args!(
                    "{fault} data layout entry {}",
                    entry.intern(cx).display(cx)
                )))
            })
        }
        TypeKind::Dialect(_) => ty
            .interface::<dyn LayoutKey>(cx)
            .map_or(Ok(()), |key| key.verify_layout(cx, entry.value)),
        TypeKind::Opaque { dialect, .. } if DIALECTS_WITH_LAYOUTS.contains(&dialect.bytes(cx)) => {
            Ok(())
        }
        _ => Err(Diagnostic::new(
            "unexpected data layout for a built-in type",
        )),
    }
}

/// A number's layout is the alignment that it needs, and perhaps one that it prefers.
fn alignment_fault(cx: &Context, value: Attribute) -> Option<&'static str> {
    let Some(alignments) = value
        .as_dense(cx)
        .filter(|dense| dense.ty().element_type(cx) == Some(Type::I64))
    else {
        return Some("expected a dense i64 elements attribute in the");
    };
    if !matches!(alignments.count(), 1 | 2) {
        return Some("expected 1 or 2 elements in the");
    }
    let unsigned = |index| Some(alignments.integer(index)?.to_i64()? as u64);
    (unsigned(alignments.count() - 1) < unsigned(0)).then_some(
        "preferred alignment is expected to be greater than or equal to the abi alignment in",
    )
}

fn verify_property(cx: &Context, name: &str, value: Attribute) -> Result<()> {
    let complaint = match name.split_once('.') {
        Some(("dlti", "endianness")) => match value.as_str(cx).map(|order| order.bytes(cx)) {
            Some(b"big" | b"little") => return Ok(()),
            _ => format!("'{name}' data layout entry is expected to be either 'big' or 'little'"),
        },
        None | Some((_, "")) => return Ok(()),
        Some(("dlti", property)) if !FREE_PROPERTIES.contains(&property) => {
            format!("unknown data layout entry name: {name}")
        }
        Some(("builtin", _)) => {
            "the 'builtin' dialect does not support identifier data layout entries".into()
        }
        Some(_) => return Ok(()),
    };
    Err(Diagnostic::new(complaint))
}

/// The values of a spec, by their keys.
type Values = Arc<HashMap<Attribute, Attribute>>;

/// Each spec that has been looked into, since one may be around many modules.
#[derive(Default)]
struct IndexedSpecs(Memo<Attribute, Values>);

impl IndexedSpecs {
    fn values(&self, cx: &Context, spec: Attribute) -> Values {
        self.0.answer(spec, || {
            let entries = spec
                .cast(cx)
                .into_iter()
                .flat_map(|DataLayoutSpec { entries }| entries);
            Arc::new(entries.map(|entry| (entry.key, entry.value)).collect())
        })
    }
}

/// The bits that the nearest layout around `op` gives an `index`, if any does.
#[cfg(feature = "vector")]
pub(crate) fn index_width(op: OpRef<'_>) -> Option<u64> {
    let cx = op.context();
    let width = op.ancestors().filter(is_scope).find_map(|scope| {
        let spec = scope.attribute(DataLayoutSpec::NAME)?;
        let values = op.ir().analysis::<IndexedSpecs>().values(cx, spec);
        values.get(&Attribute::from_type(cx, Type::INDEX)).copied()
    })?;
    width.as_i64(cx)?.try_into().ok()
}

/// An inner layout may add properties and not change them. A dialect's type has its own rule.
fn verify_nesting(op: OpRef<'_>, entries: &[DataLayoutEntry]) -> Result<()> {
    let cx = op.context();
    let outer_scopes = || {
        let scopes = op.ancestors().skip(1).filter(is_scope);
        scopes.filter_map(|scope| Some((scope, scope.attribute(DataLayoutSpec::NAME)?)))
    };
    let conflicts = |(_, spec)| {
        let outer = op.ir().analysis::<IndexedSpecs>().values(cx, spec);
        entries.iter().any(|entry| {
            outer
                .get(&entry.key)
                .is_some_and(|&old| !may_replace(cx, *entry, old))
        })
    };
    if !outer_scopes().any(conflicts) {
        return Ok(());
    }
    let error = op.plain_error("data layout does not combine with layouts of enclosing ops");
    Err(outer_scopes().fold(error, |error, (scope, _)| {
        error.with_note(scope.diagnostic("enclosing op with data layout"))
    }))
}

fn may_replace(cx: &Context, entry: DataLayoutEntry, old: Attribute) -> bool {
    match entry.key.as_type(cx) {
        Some(ty) => ty
            .interface::<dyn LayoutKey>(cx)
            .is_none_or(|key| key.may_replace_layout(cx, old, entry.value)),
        None => entry.value == old,
    }
}
