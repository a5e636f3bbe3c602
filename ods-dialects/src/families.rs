//! Declares at once the ops that differ only in their names.

/// Ops whose operands and result are of one type, which meets the constraint after `of`.
///
/// The head gives the format, the trait for their effects and the operands, then any further fields
/// in braces. Each line gives an op's struct, its name and any further `#[ods]` keys.
macro_rules! same_type_ops {
    ($format:literal of $Constraint:ident, $Effect:ident $operands:tt $fields:tt $($(#[$($meta:tt)*])* $Op:ident = $name:literal $(, $key:ident $(($($argument:tt)*))?)*;)*) => {$(
        same_type_ops! { @one $format $Constraint $Effect $operands $fields $Op [$(#[$($meta)*])* #[ods(name = $name $(, $key $(($($argument)*))?)*)]] }
    )*};
    (@one $format:literal $Constraint:ident $Effect:ident ($($operand:ident),*) { $($field:tt)* } $Op:ident [$($meta:tt)*]) => {
        #[derive(Op, Clone, Debug)]
        $($meta)*
        #[ods(same_types(operands, results), traits(Elementwise, $Effect))]
        #[assembly_format($format)]
        pub struct $Op {
            $(
                /// An operand, of the result's type.
                #[operand($Constraint)]
                pub $operand: Value,
            )*
            $($field)*
            /// The result.
            #[result($Constraint)]
            pub result: Value,
        }
    };
}

/// Like `same_type_ops`, for ops on floats that take `fastmath` flags.
macro_rules! float_ops {
    ($format:literal $operands:tt $($ops:tt)*) => {
        same_type_ops! {
            $format of FloatLike, Pure $operands {
                /// What may be assumed and approximated.
                #[attr(FastMathAttr, default = FastMath::None)]
                pub fastmath: Bits<FastMath>,
            }
            $($ops)*
        }
    };
}
