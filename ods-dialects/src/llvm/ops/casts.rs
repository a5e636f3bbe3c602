//! Conversions from one type to another.

use super::memory::verify_dereferenceable;
use crate::llvm::prelude::*;

/// The casts that have nothing but their operand.
macro_rules! casts {
    ($($From:ident -> $To:ident $ops:tt)*) => {
        ops! {$(
            [
                #[ods(traits(Pure))]
                #[assembly_format("$arg attr-dict `:` type($arg) `to` type($res)")]
            ] (arg: $From) {} -> ($To) $ops
        )*}
    };
}

casts! {
    NonAggregate -> NonAggregate {
        /// The same bits as another type.
        Bitcast = "bitcast", verify;
    }
    Pointers -> Pointers {
        /// The same place in another address space.
        AddrSpaceCast = "addrspacecast";
    }
    Pointers -> Ints {
        /// A pointer's address.
        PtrToInt = "ptrtoint";
    }
    Ints -> Ints {
        /// Widens with copies of the sign.
        SExt = "sext", verify;
    }
    Ints -> Floats {
        /// The float nearest to a signed integer.
        SIToFP = "sitofp";
    }
    Floats -> Ints {
        /// Rounds towards zero, to a signed integer.
        FPToSI = "fptosi";
        /// Rounds towards zero, to an unsigned integer.
        FPToUI = "fptoui";
    }
    Floats -> Floats {
        /// Widens a float.
        FPExt = "fpext";
        /// Narrows a float.
        FPTrunc = "fptrunc";
    }
}

/// The casts of an unsigned integer.
macro_rules! unsigned_casts {
    ($($To:ident $ops:tt)*) => {
        ops! {$(
            [
                #[ods(traits(Pure))]
                #[assembly_format("(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)")]
            ] (arg: Ints) {
                /// Whether the result is poison if the operand's top bit is set.
                #[attr(UnitAttr, rename = "nonNeg")]
                pub non_neg: bool,
            } -> ($To) $ops
        )*}
    };
}

unsigned_casts! {
    Ints {
        /// Widens with zeros.
        ZExt = "zext", verify;
    }
    Floats {
        /// The float nearest to an unsigned integer.
        UIToFP = "uitofp";
    }
}

ops! {
    [
        #[ods(traits(Pure))]
        #[assembly_format("$arg ($overflowFlags^)? attr-dict `:` type($arg) `to` type($res)")]
    ] (arg: Ints) {
        /// The ways of losing bits that make the result poison.
        #[prop(rename = "overflowFlags", default = OverflowFlags::NONE)]
        pub overflow_flags: OverflowFlags,
    } -> (Ints) {
        /// Drops the high bits.
        Trunc = "trunc";
    }

    [
        #[ods(traits(Pure), verify)]
        #[assembly_format("$arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)")]
    ] (arg: Ints) {
        /// How much may be read at the result.
        #[attr(DereferenceableAttr)]
        pub dereferenceable: Option<Attribute>,
    } -> (Pointers) {
        /// The pointer with an address.
        IntToPtr = "inttoptr";
    }
}

impl Verify for IntToPtr {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_dereferenceable(*op, op.dereferenceable(), op.res())
    }
}

impl Verify for SExt {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_extension(*op, op.type_of(op.arg()), op.type_of(op.res()))
    }
}

impl Verify for ZExt {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_extension(*op, op.type_of(op.arg()), op.type_of(op.res()))
    }
}

fn verify_extension(op: OpRef<'_>, from: Type, to: Type) -> Result<()> {
    let cx = op.context();
    let fault = match (Lanes::of(cx, from), Lanes::of(cx, to)) {
        (Some(_), None) => "input type is a vector but output type is an integer",
        (None, Some(_)) => "input type is an integer but output type is a vector",
        (Some(from), Some(to)) if !from.has_length_of(to) => {
            "input and output vectors are of incompatible shape"
        }
        _ if scalar(cx, to).bit_width(cx) <= scalar(cx, from).bit_width(cx) => {
            "integer width of the output type is smaller or equal to the integer width of the input type"
        }
        _ => return Ok(()),
    };
    Err(op.plain_error(fault))
}

impl Verify for Bitcast {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let types = [op.arg(), op.res()].map(|value| op.type_of(value));
        let spaces = types.map(|ty| address_space(cx, ty.element_type(cx).unwrap_or(ty)));
        let are_vectors = types.map(|ty| ty.element_type(cx).is_some());
        let fault = match (spaces, are_vectors) {
            ([None, None], _) => return Ok(()),
            ([None, _] | [_, None], _) => "can only cast pointers from and to pointers",
            (_, [false, true]) => "cannot cast pointer to vector of pointers",
            (_, [true, false]) => "cannot cast vector of pointers to pointer",
            ([from, to], _) if from == to => return Ok(()),
            _ => {
                "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead"
            }
        };
        Err(op.error(fault))
    }
}
