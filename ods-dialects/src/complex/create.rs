//! Making a complex number from literals, from its parts or from bits.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyComplex, AnyFloat, Complex};
use ods_runtime::prelude::*;

use super::part_type;
use crate::support::quoted_types;

/// Makes a complex number of two attributes.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "complex.constant",
    traits(ConstantLike, Pure),
    verify,
    result_names
)]
#[assembly_format("$value attr-dict `:` type($complex)")]
pub struct Constant {
    /// The real part and the imaginary part.
    #[attr]
    pub value: Vec<Attribute>,
    /// The number.
    #[result(AnyComplex)]
    pub complex: Value,
}

impl Verify for Constant {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let &[real, imaginary] = &*op.value() else {
            return Err(op.error(
                "requires 'value' to be a complex constant, represented as array of two values",
            ));
        };
        let number_type = |part: Attribute| match *part.kind(cx) {
            AttrKind::Integer { ty, .. } | AttrKind::Float { ty, .. } => Ok(ty),
            _ => Err(op.error("requires attribute's elements to be float or integer attributes")),
        };
        let found = [number_type(real)?, number_type(imaginary)?];
        let expected = part_type(cx, op.type_of(op.complex()));
        if found.map(Some) != [expected; 2] {
            return Err(op.error(format_args!(
                "requires attribute's element types ({}) to match the element type of the op's return type ({})",
                quoted_types(cx, found),
                quoted_types(cx, expected)
            )));
        }
        Ok(())
    }
}

impl ResultNames for Constant {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.complex(), "cst");
    }
}

/// Makes a complex number of two floats.
#[derive(Op, Clone, Debug)]
#[ods(name = "complex.create", same_types(real, imaginary), traits(Pure))]
#[ods(type_of(real = part_type(complex), summary = "complex element type matches real operand type"))]
#[ods(type_of(imaginary = part_type(complex), summary = "complex element type matches imaginary operand type"))]
#[assembly_format("$real `,` $imaginary attr-dict `:` type($complex)")]
pub struct Create {
    /// The real part.
    #[operand(AnyFloat)]
    pub real: Value,
    /// The imaginary part.
    #[operand(AnyFloat)]
    pub imaginary: Value,
    /// The number.
    #[result(Complex<AnyFloat>)]
    pub complex: Value,
}

/// Reads the bits of a complex number as an integer or a float, or the reverse.
#[derive(Op, Clone, Debug)]
#[ods(name = "complex.bitcast", traits(Pure), verify)]
#[assembly_format("$operand attr-dict `:` type($operand) `to` type($result)")]
pub struct Bitcast {
    /// What is converted.
    #[operand]
    pub operand: Value,
    /// The same bits, in the other type.
    #[result]
    pub result: Value,
}

impl Verify for Bitcast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let from = op.type_of(op.operand());
        let to = op.type_of(op.result());
        if from == to {
            return Ok(());
        }
        let width = |ty: Type, role| {
            let width = match *ty.kind(cx) {
                TypeKind::Integer { .. } | TypeKind::Float(_) => ty.bit_width(cx),
                TypeKind::Complex(part) => part.bit_width(cx).map(|width| 2 * width),
                _ => None,
            };
            width.ok_or_else(|| op.error(format_args!("{role} must be int/float/complex")))
        };
        let keeps_width = width(from, "operand")? == width(to, "result")?;
        if from.as_complex(cx).is_some() == to.as_complex(cx).is_some() {
            return Err(op.error("requires that either input or output has a complex type"));
        }
        if !keeps_width {
            return Err(op.error("casting bitwidths do not match"));
        }
        Ok(())
    }
}
