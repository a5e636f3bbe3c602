//! What the body of each named op computes.

use ods_runtime::prelude::*;

use super::pattern::Attributes;
use crate::linalg::functions::BinaryFn::{self, Add, Mul, Sub};
use crate::linalg::functions::{ElementwiseKindAttr, Function, TypeFn, TypeFnAttr};
use crate::linalg::scalar::{Body, Built, Scalar};

/// How a body makes the next element of the output, from those of the inputs and the present one.
///
/// Conversions are to the type of the output. They treat integers as signed, or in the cases that
/// end in `ByCast` as the op's attribute `cast` says.
#[derive(Clone, Copy)]
pub(super) enum Formula {
    /// The input, converted.
    Convert,
    ConvertByCast,
    /// A function of the inputs as they are.
    Apply(Function),
    /// The same, for the function in the attribute `kind`.
    ApplyKind,
    /// The output plus the product of the two inputs, converted.
    MultiplyAdd,
    MultiplyAddByCast,
    /// Like `MultiplyAdd`, once the third and fourth inputs are taken from the first and second.
    QuantizedMultiplyAdd,
    /// A function of the output and the first input, converted. The second input is not read.
    Pool(BinaryFn),
    /// A linear congruential generator, seeded by the third input and the place of the element.
    Random,
}

impl Formula {
    /// This formula, with the function that `ApplyKind` stands for.
    fn resolved(self, cx: &Context, attributes: Attributes<'_>) -> Self {
        let kind = || attributes("kind")?.cast::<ElementwiseKindAttr>(cx);
        match self {
            Self::ApplyKind => kind().map_or(self, |kind| Self::Apply(kind.value.function())),
            _ => self,
        }
    }

    /// How many operands the op needs, its output included.
    pub(super) fn operand_count(self, cx: &Context, attributes: Attributes<'_>) -> usize {
        match self.resolved(cx, attributes) {
            Self::Convert | Self::ConvertByCast | Self::ApplyKind => 2,
            Self::Apply(function) => function.arity() + 1,
            Self::MultiplyAdd | Self::MultiplyAddByCast | Self::Pool(_) => 3,
            Self::Random => 4,
            Self::QuantizedMultiplyAdd => 5,
        }
    }

    /// The body for operands whose elements have these `types`.
    pub(super) fn body<'a>(
        self,
        cx: &'a Context,
        types: impl Iterator<Item = Type>,
        attributes: Attributes<'_>,
    ) -> Built<Body<'a>> {
        let conversion = match self {
            Self::ConvertByCast | Self::MultiplyAddByCast => {
                let cast = attributes("cast").and_then(|cast| cast.cast::<TypeFnAttr>(cx));
                cast.map_or(TypeFn::CastSigned, |cast| cast.value)
            }
            Self::Pool(BinaryFn::MaxUnsigned | BinaryFn::MinUnsigned) => TypeFn::CastUnsigned,
            _ => TypeFn::CastSigned,
        };
        let mut body = Body::new(cx, types);
        let arguments = body.arguments();
        let result = match (self.resolved(cx, attributes), &arguments[..]) {
            (Self::Convert | Self::ConvertByCast, &[input, output]) => {
                body.convert(input, output.ty, conversion)
            }
            (Self::Apply(Function::Unary(function)), &[input, _]) => body.unary(function, input)?,
            (Self::Apply(Function::Binary(function)), &[left, right, _]) => {
                body.binary(function, left, right)?
            }
            (Self::Apply(Function::Ternary(_)), &[condition, yes, no, _]) => {
                body.select(condition, yes, no)
            }
            (Self::MultiplyAdd | Self::MultiplyAddByCast, &[left, right, output]) => {
                let left = body.convert(left, output.ty, conversion);
                let right = body.convert(right, output.ty, conversion);
                multiply_add(&mut body, left, right, output)?
            }
            (Self::QuantizedMultiplyAdd, &[left, right, left_zero, right_zero, output]) => {
                let left = less_zero_point(&mut body, left, left_zero, output.ty)?;
                let right = less_zero_point(&mut body, right, right_zero, output.ty)?;
                multiply_add(&mut body, left, right, output)?
            }
            (Self::Pool(function), &[input, _, output]) => {
                let input = body.convert(input, output.ty, conversion);
                body.binary(function, output, input)?
            }
            (Self::Random, &[least, greatest, seed, output]) => {
                let number = random(&mut body, least, greatest, seed)?;
                body.convert(number, output.ty, conversion)
            }
            _ => {
                let count = self.operand_count(cx, attributes);
                return Err(format!("expects {count} operands, got {}", arguments.len()));
            }
        };
        Ok(body.yielding(result))
    }
}

fn multiply_add(body: &mut Body<'_>, left: Scalar, right: Scalar, sum: Scalar) -> Built<Scalar> {
    let product = body.binary(Mul, left, right)?;
    body.binary(Add, sum, product)
}

fn less_zero_point(body: &mut Body<'_>, value: Scalar, zero: Scalar, ty: Type) -> Built<Scalar> {
    let value = body.convert(value, ty, TypeFn::CastSigned);
    let zero = body.convert(zero, ty, TypeFn::CastSigned);
    body.binary(Sub, value, zero)
}

/// The ops come in the order that MLIR gives them, since the generic form shows it.
fn random(body: &mut Body<'_>, least: Scalar, greatest: Scalar, seed: Scalar) -> Built<Scalar> {
    const MULTIPLIER: i64 = 1_103_515_245;
    const INCREMENT: i64 = 12_345;
    /// About one over the number of values that an `i32` has.
    const UNIT: f64 = 2.328_306_4e-10;

    let cx = body.context();
    let integer = |body: &mut Body<'_>, value, ty| {
        let constant = body.constant(Attribute::integer(cx, Type::I64, value), Type::I64);
        body.convert(constant, ty, TypeFn::CastSigned)
    };
    let offset = integer(body, i32::MAX.into(), Type::F64);
    let [column, row] = [1, 0].map(|dimension| {
        let index = body.loop_index(dimension);
        body.convert(index, Type::I32, TypeFn::CastSigned)
    });
    let mut state = seed;
    for index in [row, column] {
        state = body.binary(Add, index, state)?;
        for (function, constant) in [(Mul, MULTIPLIER), (Add, INCREMENT)] {
            let constant = integer(body, constant, Type::I32);
            state = body.binary(function, state, constant)?;
        }
    }
    let state = body.convert(state, Type::F64, TypeFn::CastSigned);
    let steps = body.binary(Add, offset, state)?;
    let range = body.binary(Sub, greatest, least)?;
    let unit = body.constant(Attribute::float(cx, Type::F64, UNIT), Type::F64);
    let step = body.binary(Mul, range, unit)?;
    let distance = body.binary(Mul, steps, step)?;
    body.binary(Add, distance, least)
}
