//! The `complex` dialect: arithmetic on complex numbers.

mod arithmetic;
mod create;
mod number;

pub use arithmetic::*;
pub use create::{Bitcast, Constant, Create};
pub use number::NumberAttr;

use ods_runtime::prelude::*;

dialect! {
    /// An op of the `complex` dialect.
    #[ods(name = "complex", attrs(NumberAttr), depends(crate::arith::ArithDialect))]
    pub enum ComplexDialect {
        Abs, Add, Angle, Atan2, Bitcast, Conj, Constant, Cos, Create, Div, Equal, Exp, Expm1, Im,
        Log, Log1p, Mul, Neg, NotEqual, Pow, Powi, Re, Rsqrt, Sign, Sin, Sqrt, Sub, Tan, Tanh,
    }
}

/// The type of the real and the imaginary part.
fn part_type(cx: &Context, complex: Type) -> Option<Type> {
    complex.as_complex(cx)
}
