//! Small things that several dialects need.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, PoisonError};

use ods_runtime::prelude::*;

/// Declares a dialect's enum, with a variant named after each op.
macro_rules! dialect {
    ($(#[$($meta:tt)*])* pub enum $Dialect:ident { $($Op:ident),* $(,)? }) => {
        #[derive(ods_runtime::prelude::Dialect, Clone, Debug)]
        $(#[$($meta)*])*
        #[non_exhaustive]
        pub enum $Dialect {$(
            #[doc = concat!("See [`struct@", stringify!($Op), "`].")]
            $Op($Op),
        )*}
    };
}

/// Fails with the op's error `complaint` unless the rule `holds`.
pub(crate) fn require(
    op: OpRef<'_>,
    holds: bool,
    complaint: impl std::fmt::Display,
) -> Result<(), Diagnostic> {
    if holds {
        Ok(())
    } else {
        Err(op.error(complaint))
    }
}

/// The types of `values` as a message lists them: `'i32', 'f32'`.
pub(crate) fn quoted_types(cx: &Context, types: impl IntoIterator<Item = Type>) -> String {
    let types: Vec<_> = types
        .into_iter()
        .map(|ty| format!("'{}'", ty.display(cx)))
        .collect();
    types.join(", ")
}

/// The index and the two types of the first pair that differs.
pub(crate) fn first_mismatch(
    left: impl IntoIterator<Item = Type>,
    right: impl IntoIterator<Item = Type>,
) -> Option<(usize, Type, Type)> {
    let mut pairs = left.into_iter().zip(right).enumerate();
    pairs.find_map(|(index, (left, right))| (left != right).then_some((index, left, right)))
}

/// The arguments of the entry block of `region`, and none if it has no block.
pub(crate) fn entry_arguments(ir: &Ir, region: Region) -> &[Value] {
    ir.entry_block(region)
        .map_or(&[], |block| ir.arguments(block))
}

/// The last op of the entry block of `region`.
pub(crate) fn entry_terminator(ir: &Ir, region: Region) -> Option<OpRef<'_>> {
    Some(ir.op(ir.last_op(ir.entry_block(region)?)?))
}

/// The integer that `value` is, if a constant op defines it.
pub(crate) fn constant_integer(ir: &Ir, value: Value) -> Option<i64> {
    let op = ir.op(ir.defining_op(value)?);
    op.has_trait::<ConstantLike>()
        .then(|| op.attribute("value")?.as_i64(ir.context()))?
}

/// `ty` with `i1` for its elements, or `i1` for a scalar.
pub(crate) fn bool_like(cx: &Context, ty: Type) -> Type {
    match ty.element_type(cx) {
        Some(_) => ty.with_element_type(cx, Type::I1),
        None => Type::I1,
    }
}

/// Whether `attribute` is a string with a type, which a name in custom syntax has no place for.
pub(crate) fn is_typed_string(cx: &Context, attribute: Attribute) -> bool {
    attribute.as_str(cx).is_some() && attribute.ty(cx).is_some_and(|ty| ty != Type::NONE)
}

/// Gives the op its segment sizes as an attribute, so that a dictionary cannot silently give others.
pub(crate) fn add_segments<const N: usize>(cx: &Context, state: &mut OpState, sizes: [usize; N]) {
    let sizes = Attribute::i32_array(cx, &sizes.map(|size| size as i32));
    state.add_attribute("operandSegmentSizes", sizes);
}

/// The answers to one question that many ops may ask, for an [analysis](Ir::analysis) to hold.
pub(crate) struct Memo<Key, Answer>(Mutex<HashMap<Key, Answer>>);

impl<Key, Answer> Default for Memo<Key, Answer> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Eq + Hash, Answer: Clone> Memo<Key, Answer> {
    pub(crate) fn answer(&self, key: Key, find: impl FnOnce() -> Answer) -> Answer {
        let mut answers = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        answers.entry(key).or_insert_with(find).clone()
    }
}
