//! Literals.

use ods_runtime::constraints::TypedAttrInterface;
use ods_runtime::prelude::*;
use ods_runtime::{Result, Signedness};

/// Makes a value of an attribute.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "arith.constant",
    same_types(value, result),
    traits(ConstantLike, Pure),
    verify,
    result_names
)]
#[assembly_format("attr-dict $value")]
pub struct Constant {
    /// An integer, a float or the elements of a shaped type.
    #[attr(TypedAttrInterface)]
    pub value: Attribute,
    /// The value, of the attribute's type.
    #[result]
    pub result: Value,
}

impl Verify for Constant {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (cx, value) = (op.context(), op.value());
        let ty = op.type_of(op.result()).kind(cx);
        if matches!(ty, TypeKind::Integer { signedness, .. } if *signedness != Signedness::Signless)
        {
            return Err(op.error("integer return type must be signless"));
        }
        let is_splat = match value.kind(cx) {
            AttrKind::Integer { .. } | AttrKind::Float { .. } => return Ok(()),
            AttrKind::Dense(dense) => dense.is_splat(),
            AttrKind::DenseStrings { values, .. } => values.len() == 1,
            _ if value.is_elements(cx) => false,
            _ => return Err(op.error("value must be an integer, float, or elements attribute")),
        };
        if !is_splat && matches!(ty, TypeKind::Vector { scalable, .. } if scalable.contains(&true))
        {
            // The misspelling is MLIR's, and tests match on it.
            return Err(op.error("intializing scalable vectors with elements attribute is not supported unless it's a vector splat"));
        }
        Ok(())
    }
}

impl ResultNames for Constant {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        let (cx, result) = (op.context(), op.result());
        match (op.value().as_integer(cx), op.type_of(result)) {
            (None, _) => names.set(result, "cst"),
            (Some(_), Type::I1) => names.set(result, op.value() == Attribute::TRUE),
            (Some(value), Type::INDEX) => names.set(result, format_args!("c{value}")),
            (Some(value), ty) => names.set(
                result,
                format_args!("c{value}_i{}", ty.bit_width(cx).unwrap_or_default()),
            ),
        }
    }
}
