//! What follows the name of a `tosa.variable`.

use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

use crate::shape::{extents, sizes};

/// How the op's attribute says `?`.
const UNKNOWN_SIZE: i64 = -1;

/// `: tensor<2x?xf32>`, or `= dense<1> : tensor<2xi8>`. The op has the shape and the element type apart.
pub struct TypeOrValue;

type Parts = (Attribute, Type, Option<Attribute>);

fn replaced(sizes: &[i64], old: i64, new: i64) -> Vec<i64> {
    sizes
        .iter()
        .map(|&size| if size == old { new } else { size })
        .collect()
}

impl ParseCustom<Parts> for TypeOrValue {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Parts> {
        let cx = parser.context();
        let start = parser.position();
        let value = parser
            .optional_literal("=")
            .then(|| parser.attribute())
            .transpose()?;
        let ty = match value {
            Some(value) => value.ty(cx),
            None => Some(parser.literal(":").and_then(|()| parser.ty())?),
        };
        let parts = ty.and_then(|ty| ty.shape(cx).zip(ty.element_type(cx)));
        let (shape, element) =
            parts.ok_or_else(|| parser.error_at(start, "expected ranked type"))?;
        Ok((
            extents(cx, &replaced(shape, DYNAMIC, UNKNOWN_SIZE)),
            element,
            value,
        ))
    }
}

impl PrintCustom<Parts> for TypeOrValue {
    fn print(printer: &mut AsmPrinter<'_>, (shape, element, value): Parts) {
        let cx = printer.context();
        if let Some(value) = value {
            printer.write("= ");
            printer.attribute(value);
        } else {
            let shape = replaced(&sizes(cx, shape), UNKNOWN_SIZE, DYNAMIC);
            printer.write(": ");
            printer.ty(Type::tensor(cx, &shape, element));
        }
    }
}
