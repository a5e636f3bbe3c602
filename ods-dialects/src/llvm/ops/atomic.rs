//! Updates of memory that other threads see whole, and fences between them.

use crate::llvm::prelude::*;

/// Orders the accesses before it and those after it.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.fence", verify)]
#[assembly_format("(`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict")]
pub struct Fence {
    /// Which accesses may not pass it.
    #[attr]
    pub ordering: AtomicOrdering,
    /// Which threads see that order. All of them by default.
    #[attr]
    pub syncscope: Option<Str>,
}

impl Verify for Fence {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let orders = is_monotonic(op.ordering()) && op.ordering() != AtomicOrdering::Monotonic;
        require(
            *op,
            orders,
            "can be given only acquire, release, acq_rel, and seq_cst orderings",
        )
    }
}

access_ops! {
    [
        #[ods(verify, type_of(res = val, summary = "result #0 and operand #1 have the same type"))]
        #[assembly_format(
            "(`volatile` $volatile_^)? $bin_op $ptr `,` $val (`syncscope` `(` $syncscope^ `)`)? $ordering
             attr-dict `:` qualified(type($ptr)) `,` type($val)"
        )]
    ] (ptr: PointerType, val: Updatable) {
        /// How the stored value and `val` are combined.
        #[attr]
        pub bin_op: AtomicBinOp,
        /// How it is ordered among the accesses of other threads.
        #[attr]
        pub ordering: AtomicOrdering,
        /// Which threads those are. All of them by default.
        #[attr]
        pub syncscope: Option<Str>,
        /// The alignment in bytes.
        #[attr(I64Attr)]
        pub alignment: Option<u64>,
        /// Whether it must happen exactly as written.
        #[attr(UnitAttr, rename = "volatile_")]
        pub volatile: bool,
    } -> (Updatable) {
        /// Updates memory, and gives what it held before.
        AtomicRmw = "atomicrmw";
    }

    [
        #[ods(verify, type_of(cmp = val, summary = "operand #1 and operand #2 have the same type"))]
        #[ods(type_of(
            res = with_flag(val),
            summary = "result #0 has an LLVM struct type consisting of the type of operand #2 and a bool"
        ))]
        #[assembly_format(
            "(`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $cmp `,` $val (`syncscope` `(` $syncscope^ `)`)?
             $success_ordering $failure_ordering attr-dict `:` qualified(type($ptr)) `,` type($val)"
        )]
    ] (ptr: PointerType, cmp: IntOrPointer, val: IntOrPointer) {
        /// How it is ordered if it stores.
        #[attr]
        pub success_ordering: AtomicOrdering,
        /// How it is ordered if it only loads.
        #[attr]
        pub failure_ordering: AtomicOrdering,
        /// Which threads see that order. All of them by default.
        #[attr]
        pub syncscope: Option<Str>,
        /// The alignment in bytes.
        #[attr(I64Attr)]
        pub alignment: Option<u64>,
        /// Whether it may fail although the values are equal.
        #[attr(UnitAttr)]
        pub weak: bool,
        /// Whether it must happen exactly as written.
        #[attr(UnitAttr, rename = "volatile_")]
        pub volatile: bool,
    } -> (AnyStruct) {
        /// Stores `val` if the memory holds `cmp`. It gives what the memory held, and whether it stored.
        AtomicCmpXchg = "cmpxchg";
    }
}

fn with_flag(cx: &Context, value: Type) -> Type {
    StructType::literal(cx, &[value, Type::I1])
}

/// Whether the ordering is `monotonic` or stronger.
fn is_monotonic(ordering: AtomicOrdering) -> bool {
    !matches!(
        ordering,
        AtomicOrdering::NotAtomic | AtomicOrdering::Unordered
    )
}

/// A pointer, or a number whose size is a power of two bytes.
pub(super) fn is_atomic_type(cx: &Context, ty: Type) -> bool {
    let has_atomic_width = ty
        .bit_width(cx)
        .is_none_or(|bits| bits >= 8 && bits.is_power_of_two());
    is_pointer(cx, ty) || (ty.as_integer(cx).is_some() || is_float(cx, ty)) && has_atomic_width
}

impl Verify for AtomicRmw {
    fn verify(op: View<'_, Self>) -> Result<()> {
        use AtomicBinOp::{Fadd, Fmax, Fmaximum, Fmin, Fminimum, Fsub, Xchg};
        let cx = op.context();
        let ty = op.type_of(op.val());
        let (fits, complaint) = match op.bin_op() {
            Fadd | Fsub | Fmin | Fmax | Fminimum | Fmaximum => match Lanes::of(cx, ty) {
                Some(lanes) => (
                    is_float(cx, lanes.element),
                    "expected LLVM IR floating point type for vector element",
                ),
                None => (is_float(cx, ty), "expected LLVM IR floating point type"),
            },
            Xchg => (
                is_atomic_type(cx, ty),
                "unexpected LLVM IR type for 'xchg' bin_op",
            ),
            _ => (
                matches!(ty.as_integer(cx), Some((8 | 16 | 32 | 64, _))),
                "expected LLVM IR integer type",
            ),
        };
        require(*op, fits, complaint)?;
        require(
            *op,
            is_monotonic(op.ordering()),
            "expected at least 'monotonic' ordering",
        )
    }
}

impl Verify for AtomicCmpXchg {
    fn verify(op: View<'_, Self>) -> Result<()> {
        require(
            *op,
            is_atomic_type(op.context(), op.type_of(op.val())),
            "unexpected LLVM IR type",
        )?;
        let failure = op.failure_ordering();
        let are_monotonic = is_monotonic(op.success_ordering()) && is_monotonic(failure);
        require(*op, are_monotonic, "ordering must be at least 'monotonic'")?;
        let releases = matches!(failure, AtomicOrdering::Release | AtomicOrdering::AcqRel);
        require(
            *op,
            !releases,
            "failure ordering cannot be 'release' or 'acq_rel'",
        )
    }
}
