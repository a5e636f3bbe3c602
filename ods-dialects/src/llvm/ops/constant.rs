//! Constants, which LLVM writes in place and MLIR defines with ops.

use foldhash::HashSet;

use crate::llvm::prelude::*;

ops! {
    [
        #[ods(traits(Pure, ConstantLike), verify)]
        #[assembly_format("`(` $value `)` attr-dict `:` type($res)")]
    ] () {
        /// An integer, a float, a string, elements, or an array of the fields of a struct.
        #[attr]
        pub value: Attribute,
    } -> (Compatible) {
        /// The value of an attribute.
        Constant = "mlir.constant";
    }

    [
        #[ods(traits(Pure, ConstantLike))]
        #[assembly_format("attr-dict `:` type($res)")]
    ] () {} -> (Compatible) {
        /// Any value, which may be another at each use.
        Undef = "mlir.undef";
        /// The result of an op whose promise was broken.
        Poison = "mlir.poison";
        /// The value whose bits are all zero, such as the null pointer.
        Zero = "mlir.zero", verify;
    }

    [
        #[ods(traits(Pure))]
        #[assembly_format("attr-dict `:` type($res)")]
    ] () {} -> (Token) {
        /// The empty token.
        NoneToken = "mlir.none";
    }
}

impl Verify for Zero {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let has_zero = !is_target_without_zero(op.context(), op.type_of(op.res()));
        require(
            *op,
            has_zero,
            "target extension type does not support zero-initializer",
        )
    }
}

impl Verify for Constant {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_value(op.context(), op.value(), op.type_of(op.res()))
            .map_err(|fault| op.error(fault))
    }
}

type Checked = Result<(), String>;

fn check(holds: bool, fault: &str) -> Checked {
    if holds { Ok(()) } else { Err(fault.into()) }
}

/// Whether `ty` is an array of as many bytes as `text` has.
pub(super) fn holds_string(cx: &Context, ty: Type, text: Str) -> bool {
    ty.cast::<ArrayType>(cx).is_some_and(|array| {
        array.count == text.bytes(cx).len() as u64
            && matches!(array.element.as_integer(cx), Some((8, _)))
    })
}

fn verify_value(cx: &Context, value: Attribute, ty: Type) -> Checked {
    match value.kind(cx) {
        &AttrKind::String { value: text, .. } if holds_string(cx, ty, text) => Ok(()),
        AttrKind::String { value: text, .. } => Err(format!(
            "expected array type of {} i8 elements for the string constant",
            text.bytes(cx).len()
        )),
        _ if ty.is::<StructType>(cx) => verify_struct(cx, value, ty),
        _ if ty.is::<TargetType>(cx) => Err("does not support target extension type.".into()),
        AttrKind::Integer { .. } => check(ty.as_integer(cx).is_some(), "expected integer type"),
        &AttrKind::Float { ty: float, .. } => verify_float(cx, float, ty),
        AttrKind::Array(_) if ty.is::<ArrayType>(cx) => verify_struct_array(cx, value, ty),
        AttrKind::Array(_) => Err("expected array or struct type for array attribute".into()),
        _ if value.is_elements(cx) => verify_elements(cx, value, ty),
        _ => Err("only supports integer, float, string or elements attributes".into()),
    }
}

/// A float of a kind that LLVM lacks is given as the integer of its bits.
fn verify_float(cx: &Context, float: Type, ty: Type) -> Checked {
    check(
        ty == float || ty.as_float(cx).is_none(),
        "attribute and type have different float semantics",
    )?;
    match (ty.as_integer(cx), float.bit_width(cx)) {
        (Some((width, _)), Some(wanted)) if width != wanted => {
            Err(format!("expected integer type of width {wanted}"))
        }
        _ => Ok(()),
    }
}

fn verify_struct(cx: &Context, value: Attribute, ty: Type) -> Checked {
    let values = value
        .as_array(cx)
        .ok_or("expected array attribute for struct type")?;
    let count = fields(cx, ty).map_or(0, TypeList::len);
    if values.len() != count {
        return Err(format!("expected array attribute of size {count}"));
    }
    let types = fields(cx, ty).into_iter().flat_map(TypeList::iter);
    for (index, (value, field)) in values.iter().zip(types).enumerate() {
        let is_number =
            field == Type::INDEX || field.as_integer(cx).is_some() || field.as_float(cx).is_some();
        check(
            is_number,
            "expected struct element types to be floating point type or integer type",
        )?;
        let (AttrKind::Integer { ty, .. } | AttrKind::Float { ty, .. }) = value.kind(cx) else {
            return Err(
                "expected element of array attribute to be floating point or integer".into(),
            );
        };
        if *ty != field {
            return Err(format!("struct element at index {index} is of wrong type"));
        }
    }
    Ok(())
}

fn count(shape: &[i64]) -> u64 {
    shape
        .iter()
        .fold(1, |count, &size| count.saturating_mul(size.cast_unsigned()))
}

fn verify_elements(cx: &Context, value: Attribute, ty: Type) -> Checked {
    let mut inner = ty;
    let mut wanted = 1_u64;
    while let Some(array) = inner.cast::<ArrayType>(cx) {
        wanted = wanted.saturating_mul(array.count);
        inner = array.element;
    }
    if is_scalable(cx, inner) {
        let is_splat = value
            .as_dense(cx)
            .is_some_and(|elements| elements.is_splat());
        return check(is_splat, "scalable vector type requires a splat attribute");
    }
    check(
        sequence_element(cx, ty).is_some(),
        "expected vector or array type",
    )?;
    let wanted = wanted.saturating_mul(inner.shape(cx).map_or(1, count));
    let shaped = value.ty(cx).unwrap_or(Type::NONE);
    let given = shaped.shape(cx).map_or(1, count);
    if given != wanted {
        return Err(format!(
            "type and attribute have a different number of elements: {wanted} vs. {given}"
        ));
    }
    let element = inner.element_type(cx).unwrap_or(inner);
    match shaped.element_type(cx) {
        Some(float) if float.as_float(cx).is_some() => verify_float(cx, float, element),
        Some(integer) if integer.as_integer(cx).is_some() => check(
            element.as_integer(cx).is_some(),
            "expected integer element type for integer elements attribute",
        ),
        _ => Ok(()),
    }
}

/// Nested array attributes follow the dimensions of `ty` down to its structs.
fn verify_struct_array(cx: &Context, value: Attribute, ty: Type) -> Checked {
    const NO_ARRAY: &str = "must be a zero, or undef, or array attribute";
    // Aliases can share a row so often that a visit of each use would not end.
    let mut seen = HashSet::default();
    let mut pending = vec![(value, ty, 0)];
    while let Some((value, ty, dimension)) = pending.pop() {
        let (Some(items), Some(array)) = (value.as_array(cx), ty.cast::<ArrayType>(cx)) else {
            continue;
        };
        if items.len() as u64 != array.count {
            return Err(format!(
                "array attribute size does not match array type size in dimension {dimension}: {} vs. {}",
                items.len(),
                array.count
            ));
        }
        let has_rows = array.element.is::<ArrayType>(cx);
        check(
            has_rows || array.element.is::<StructType>(cx),
            "for array with an array attribute must have a struct element type",
        )?;
        let size = fields(cx, array.element).map_or(0, TypeList::len);
        for (index, &item) in items.iter().enumerate() {
            if item.is::<ZeroAttr>(cx)
                || item.is::<UndefAttr>(cx)
                || !seen.insert((item, dimension))
            {
                continue;
            }
            match item.as_array(cx) {
                None if has_rows => {
                    return Err(format!(
                        "nested attribute for sub-array in dimension {dimension} at index {index} {NO_ARRAY}"
                    ));
                }
                None => {
                    return Err(format!(
                        "nested attribute for struct element at index {index} {NO_ARRAY}"
                    ));
                }
                Some(_) if has_rows => pending.push((item, array.element, dimension + 1)),
                Some(values) if values.len() == size => {}
                Some(values) => {
                    return Err(format!(
                        "nested array attribute size for struct element at index {index} must match struct size: {} vs. {size}",
                        values.len()
                    ));
                }
            }
        }
    }
    Ok(())
}
