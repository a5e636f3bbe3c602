//! The `index` dialect: arithmetic on the target's pointer-sized integers.

use ods_runtime::constraints::{AnyInteger, AnyOf, I1, Index, IndexAttr};
use ods_runtime::prelude::*;

use crate::traits::{CastLike, CastRule};

dialect! {
    /// An op of the `index` dialect.
    #[ods(name = "index", attrs(CmpPredicateAttr))]
    pub enum IndexDialect {
        Add, And, BoolConstant, CastS, CastU, CeilDivS, CeilDivU, Cmp, Constant, DivS, DivU,
        FloorDivS, MaxS, MaxU, MinS, MinU, Mul, Or, RemS, RemU, Shl, ShrS, ShrU, SizeOf, Sub, XOr,
    }
}

macro_rules! binary_ops {
    ($($(#[$doc:meta])* $Op:ident = $name:literal, $($Trait:ident),+;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits($($Trait),+))]
        #[assembly_format("$lhs `,` $rhs attr-dict")]
        pub struct $Op {
            /// The left operand.
            #[operand(Index)]
            pub lhs: Value,
            /// The right operand.
            #[operand(Index)]
            pub rhs: Value,
            /// The result.
            #[result(Index)]
            pub result: Value,
        }
    )*};
}

binary_ops! {
    /// Adds.
    Add = "index.add", Pure, Commutative;
    /// Subtracts.
    Sub = "index.sub", Pure;
    /// Multiplies.
    Mul = "index.mul", Pure, Commutative;
    /// Divides as signed, rounding toward zero.
    DivS = "index.divs", NoMemoryEffect;
    /// Divides as unsigned, rounding down.
    DivU = "index.divu", NoMemoryEffect;
    /// Divides as signed, rounding up.
    CeilDivS = "index.ceildivs", NoMemoryEffect;
    /// Divides as unsigned, rounding up.
    CeilDivU = "index.ceildivu", NoMemoryEffect;
    /// Divides as signed, rounding down.
    FloorDivS = "index.floordivs", NoMemoryEffect;
    /// The remainder of [`DivS`].
    RemS = "index.rems", NoMemoryEffect;
    /// The remainder of [`DivU`].
    RemU = "index.remu", NoMemoryEffect;
    /// The greater operand, as signed.
    MaxS = "index.maxs", Pure, Commutative;
    /// The greater operand, as unsigned.
    MaxU = "index.maxu", Pure, Commutative;
    /// The lesser operand, as signed.
    MinS = "index.mins", Pure, Commutative;
    /// The lesser operand, as unsigned.
    MinU = "index.minu", Pure, Commutative;
    /// Shifts `lhs` left by `rhs` bits.
    Shl = "index.shl", Pure;
    /// Shifts `lhs` right by `rhs` bits, copying the top bit.
    ShrS = "index.shrs", Pure;
    /// Shifts `lhs` right by `rhs` bits, filling with zeros.
    ShrU = "index.shru", Pure;
    /// Bitwise and.
    And = "index.and", Pure, Commutative;
    /// Bitwise or.
    Or = "index.or", Pure, Commutative;
    /// Bitwise exclusive or.
    XOr = "index.xor", Pure, Commutative;
}

struct HasOneIndex;

impl CastRule for HasOneIndex {
    fn allows(_: &Context, from: Type, to: Type) -> bool {
        (from == Type::INDEX) != (to == Type::INDEX)
    }
}

macro_rules! casts {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(CastLike<HasOneIndex>, Pure))]
        #[assembly_format("$input attr-dict `:` type($input) `to` type($output)")]
        pub struct $Op {
            /// What is converted.
            #[operand(AnyOf<(AnyInteger, Index)>)]
            pub input: Value,
            /// What it becomes.
            #[result(AnyOf<(AnyInteger, Index)>)]
            pub output: Value,
        }
    )*};
}

casts! {
    /// Converts between `index` and an integer, as signed.
    CastS = "index.casts";
    /// Converts between `index` and an integer, as unsigned.
    CastU = "index.castu";
}

/// What [`Cmp`] tests.
#[derive(Enum, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[ods(
    summary = "index comparison predicate kind",
    display_name = "::mlir::index::IndexCmpPredicate"
)]
pub enum CmpPredicate {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Less, as signed.
    Slt,
    /// Less or equal, as signed.
    Sle,
    /// Greater, as signed.
    Sgt,
    /// Greater or equal, as signed.
    Sge,
    /// Less, as unsigned.
    Ult,
    /// Less or equal, as unsigned.
    Ule,
    /// Greater, as unsigned.
    Ugt,
    /// Greater or equal, as unsigned.
    Uge,
}

/// `#index<cmp_predicate eq>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "index.cmp_predicate",
    transparent,
    display_name = "IndexCmpPredicateAttr"
)]
#[assembly_format("$value")]
pub struct CmpPredicateAttr {
    /// The test.
    #[param(type_name = "::mlir::index::IndexCmpPredicate")]
    pub value: CmpPredicate,
}

/// Compares.
#[derive(Op, Clone, Debug)]
#[ods(name = "index.cmp", traits(Pure))]
#[assembly_format("`` $pred `(` $lhs `,` $rhs `)` attr-dict")]
pub struct Cmp {
    /// The test.
    #[attr(CmpPredicateAttr)]
    pub pred: CmpPredicate,
    /// Its left side.
    #[operand(Index)]
    pub lhs: Value,
    /// Its right side.
    #[operand(Index)]
    pub rhs: Value,
    /// Whether it holds.
    #[result(I1)]
    pub result: Value,
}

/// The width of `index` on the target.
#[derive(Op, Clone, Debug)]
#[ods(name = "index.sizeof", traits(Pure))]
#[assembly_format("attr-dict")]
pub struct SizeOf {
    /// The number of bits.
    #[result(Index)]
    pub result: Value,
}

/// Makes an `index` of a number.
#[derive(Op, Clone, Debug)]
#[ods(name = "index.constant", traits(ConstantLike, Pure), result_names)]
#[assembly_format("attr-dict $value")]
pub struct Constant {
    /// The number.
    #[attr(IndexAttr)]
    pub value: i64,
    /// The value.
    #[result(Index)]
    pub result: Value,
}

impl ResultNames for Constant {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.result(), format_args!("idx{}", op.value()));
    }
}

/// Makes an `i1` of `true` or `false`.
#[derive(Op, Clone, Debug)]
#[ods(name = "index.bool.constant", traits(ConstantLike, Pure), result_names)]
#[assembly_format("attr-dict $value")]
pub struct BoolConstant {
    /// The truth value.
    #[attr]
    pub value: bool,
    /// The value.
    #[result(I1)]
    pub result: Value,
}

impl ResultNames for BoolConstant {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.result(), op.value());
    }
}
