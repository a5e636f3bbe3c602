//! The `arith` dialect: arithmetic on integers and floats, and on vectors and tensors of them.

mod casts;
mod compare;
mod constant;
mod flags;
mod float;
mod integer;

pub use casts::*;
pub use compare::*;
pub use constant::Constant;
pub use flags::*;
pub use float::*;
pub use integer::*;

dialect! {
    /// An op of the `arith` dialect.
    #[ods(name = "arith", attrs(FastMathAttr, OverflowAttr))]
    pub enum ArithDialect {
        AddF, AddI, AddUIExtended, AndI, Bitcast, CeilDivSI, CeilDivUI, CmpF, CmpI, Constant, DivF,
        DivSI, DivUI, ExtF, ExtSI, ExtUI, FloorDivSI, FPToSI, FPToUI, IndexCast, IndexCastUI,
        MaximumF, MaxNumF, MaxSI, MaxUI, MinimumF, MinNumF, MinSI, MinUI, MulF, MulI,
        MulSIExtended, MulUIExtended, NegF, OrI, RemF, RemSI, RemUI, ScalingExtF, ScalingTruncF,
        Select, ShLI, ShRSI, ShRUI, SIToFP, SubF, SubI, TruncF, TruncI, UIToFP, XOrI,
    }
}
