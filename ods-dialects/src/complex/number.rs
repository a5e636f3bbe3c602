//! A complex number as an attribute.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyFloat, Complex};
use ods_runtime::prelude::*;

use super::part_type;

/// `#complex.number<:f32 1.0, 2.0>`
#[derive(Attr, Clone, Debug)]
#[ods(name = "complex.number", custom_syntax, verify)]
pub struct NumberAttr {
    /// The real part, which the type of the parts can hold exactly.
    pub real: f64,
    /// The imaginary part, likewise.
    pub imag: f64,
    /// The complex type.
    #[param(Complex<AnyFloat>, self_type, rename = "type")]
    pub ty: Type,
}

/// The nearest to `value` that the float type `part` holds.
fn rounded(cx: &Context, part: Type, value: f64) -> f64 {
    Attribute::float(cx, part, value)
        .as_f64(cx)
        .unwrap_or(value)
}

impl VerifyParams for NumberAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let is_exact = |value: f64| {
            part_type(cx, self.ty)
                .is_some_and(|part| rounded(cx, part, value).to_bits() == value.to_bits())
        };
        if is_exact(self.real) && is_exact(self.imag) {
            return Ok(());
        }
        Err(Diagnostic::new(
            "the parts of a complex number must be values of its element type",
        ))
    }
}

impl CustomBody for NumberAttr {
    /// The body gives the type, so one that follows the attribute is ignored, as in MLIR.
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        let cx = parser.context();
        parser.literal("<")?;
        parser.literal(":")?;
        let position = parser.position();
        let part = parser.ty()?;
        let real = parser.float()?;
        parser.literal(",")?;
        let imag = parser.float()?;
        parser.literal(">")?;
        if part.as_float(cx).is_none() {
            return Err(parser.error_at(
                position,
                "element type of the complex attribute must be float like type",
            ));
        }
        Ok(Self {
            real: rounded(cx, part, real),
            imag: rounded(cx, part, imag),
            ty: Type::complex(cx, part),
        })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let cx = printer.context();
        let part = part_type(cx, self.ty).filter(|part| part.as_float(cx).is_some());
        let part = part.unwrap_or(Type::F64);
        printer.write("<:");
        printer.ty(part);
        printer.write(" ");
        printer.separated([self.real, self.imag], |printer, value| {
            let narrow = Attribute::float(cx, part, value);
            // The parser takes a hexadecimal literal for the bits of an `f64`, whatever the type.
            if narrow.display(cx).to_string().starts_with("0x") {
                printer.float(value);
            } else {
                printer.attribute_without_type(narrow);
            }
        });
        printer.write(">");
    }
}
