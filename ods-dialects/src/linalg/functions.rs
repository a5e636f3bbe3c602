//! The enums and attributes of `linalg`.

use ods_runtime::prelude::*;

/// How the iterations of one loop relate.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(
    summary = "Iterator type",
    display_name = "::mlir::utils::IteratorType"
)]
pub enum IteratorType {
    /// Each writes elements of its own.
    Parallel,
    /// All are combined into the same elements.
    Reduction,
}

/// How an element is converted to another type.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(display_name = "::mlir::linalg::TypeFn")]
pub enum TypeFn {
    /// Integers are signed.
    CastSigned,
    /// Integers are unsigned.
    CastUnsigned,
}

/// A function of any number of elements.
#[derive(Clone, Copy)]
pub(super) enum Function {
    Unary(UnaryFn),
    Binary(BinaryFn),
    Ternary(TernaryFn),
}

impl Function {
    pub(super) fn arity(self) -> usize {
        match self {
            Self::Unary(_) => 1,
            Self::Binary(_) => 2,
            Self::Ternary(_) => 3,
        }
    }
}

/// Declares an enum for each arity, and one with the cases of all.
macro_rules! functions {
    ($($(#[$doc:meta])* $Arity:ident($Enum:ident = $display:literal) { $($(#[$case_doc:meta])* $Case:ident,)* })*) => {
        $(
            $(#[$doc])*
            #[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
            #[ods(display_name = $display)]
            pub enum $Enum {
                $($(#[$case_doc])* $Case,)*
            }
        )*

        /// What an [`Elementwise`](struct@super::Elementwise) op computes.
        #[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[ods(display_name = "::mlir::linalg::ElementwiseKind")]
        pub enum ElementwiseKind {
            $($($(#[$case_doc])* $Case,)*)*
        }

        impl ElementwiseKind {
            pub(super) fn function(self) -> Function {
                match self {
                    $($(Self::$Case => Function::$Arity($Enum::$Case),)*)*
                }
            }
        }
    };
}

functions! {
    /// A function of one float.
    Unary(UnaryFn = "::mlir::linalg::UnaryFn") {
        /// The exponential.
        Exp,
        /// The natural logarithm.
        Log,
        /// The magnitude.
        Abs,
        /// Rounds up.
        Ceil,
        /// Rounds down.
        Floor,
        /// Flips the sign.
        Negf,
        /// One divided by the operand.
        Reciprocal,
        /// Rounds to the nearest integer, and away from zero at a tie.
        Round,
        /// The square root.
        Sqrt,
        /// One divided by the square root.
        Rsqrt,
        /// The operand times itself.
        Square,
        /// The hyperbolic tangent.
        Tanh,
        /// The error function.
        Erf,
    }

    /// A function of two numbers of one type.
    Binary(BinaryFn = "::mlir::linalg::BinaryFn") {
        /// The sum.
        Add,
        /// The difference.
        Sub,
        /// The product.
        Mul,
        /// The quotient, with integers as signed.
        Div,
        /// The quotient of unsigned integers.
        DivUnsigned,
        /// The greater, with integers as signed.
        MaxSigned,
        /// The lesser, with integers as signed.
        MinSigned,
        /// The greater of two unsigned integers.
        MaxUnsigned,
        /// The lesser of two unsigned integers.
        MinUnsigned,
        /// One float to the power of another.
        Powf,
    }

    /// A function of three elements.
    Ternary(TernaryFn = "::mlir::linalg::TernaryFn") {
        /// The second if the first is true, and the third if not.
        Select,
    }
}

/// Each row is `Struct(Enum) = name, what messages call it, what they call the enum, its summary`.
macro_rules! enum_attributes {
    ($($Attr:ident($Enum:ident) = $name:literal, $display:literal, $type_name:literal, $summary:literal;)*) => {$(
        #[doc = concat!("`#", $name, "<...>`, which holds a case of [`", stringify!($Enum), "`].")]
        #[derive(Attr, Clone, Debug)]
        #[ods(name = $name, transparent, display_name = $display, summary = $summary)]
        #[assembly_format("`<` $value `>`")]
        pub struct $Attr {
            /// The case.
            #[param(type_name = $type_name)]
            pub value: $Enum,
        }
    )*};
}

enum_attributes! {
    UnaryFnAttr(UnaryFn) = "linalg.unary_fn", "UnaryFnAttr", "::mlir::linalg::UnaryFn",
        "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12";
    BinaryFnAttr(BinaryFn) = "linalg.binary_fn", "BinaryFnAttr", "::mlir::linalg::BinaryFn",
        "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9";
    TernaryFnAttr(TernaryFn) = "linalg.ternary_fn", "TernaryFnAttr", "::mlir::linalg::TernaryFn",
        "allowed 32-bit signless integer cases: 0";
    TypeFnAttr(TypeFn) = "linalg.type_fn", "TypeFnAttr", "::mlir::linalg::TypeFn",
        "allowed 32-bit signless integer cases: 0, 1";
    ElementwiseKindAttr(ElementwiseKind) = "linalg.elementwise_kind", "ElementwiseKindAttr", "::mlir::linalg::ElementwiseKind",
        "allowed 32-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23";
    IteratorTypeAttr(IteratorType) = "linalg.iterator_type", "IteratorTypeEnum", "::mlir::utils::IteratorType",
        "Iterator type";
}
