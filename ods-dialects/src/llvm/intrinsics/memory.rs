//! Blocks of memory, pointers, the stack and variadic arguments.

use ods_runtime::constraints::{APIntAttr, I8};

use crate::llvm::prelude::*;

/// The ops that write a block of bytes.
macro_rules! block_ops {
    ($($operands:tt {$($field:tt)*} $ops:tt)*) => {
        access_ops! {$(
            [] $operands {
                $($field)*
                /// Whether it must happen exactly as written.
                #[attr(I1Attr, rename = "isVolatile")]
                pub is_volatile: bool,
                /// A dictionary for each argument.
                #[attr(DictArrayAttr)]
                pub arg_attrs: Option<Vec<Attribute>>,
                /// A dictionary for each result.
                #[attr(DictArrayAttr)]
                pub res_attrs: Option<Vec<Attribute>>,
            } -> () $ops
        )*}
    };
}

block_ops! {
    (dst: PointerType, src: PointerType, len: AnySignlessInteger) {} {
        Memcpy = "intr.memcpy"; Memmove = "intr.memmove";
    }
    (dst: PointerType, val: I8, len: AnySignlessInteger) {} {
        Memset = "intr.memset";
    }
    (dst: PointerType, src: PointerType) {
        /// The number of bytes.
        #[attr(APIntAttr)]
        pub len: Attribute,
    } {
        MemcpyInline = "intr.memcpy.inline";
    }
    (dst: PointerType, val: I8) {
        /// The number of bytes.
        #[attr(APIntAttr)]
        pub len: Attribute,
    } {
        MemsetInline = "intr.memset.inline";
    }
}

ops! {
    [#[assembly_format("$ptr attr-dict `:` qualified(type($ptr))")]] (ptr: PointerType) {} -> () {
        LifetimeStart = "intr.lifetime.start"; LifetimeEnd = "intr.lifetime.end"; StackRestore = "intr.stackrestore";
    }

    [#[assembly_format("attr-dict `:` qualified(type($res))")]] () {} -> (Compatible) {
        StackSave = "intr.stacksave";
    }

    [#[assembly_format("$size `,` $ptr attr-dict `:` qualified(type($ptr))")]] (ptr: PointerType) {
        /// The number of bytes, or -1 if it varies.
        #[attr]
        pub size: i64,
    } -> (DefaultPointer) {
        InvariantStart = "intr.invariant.start";
    }

    [#[assembly_format("$start `,` $size `,` $ptr attr-dict `:` qualified(type($ptr))")]]
    (start: DefaultPointer, ptr: PointerType) {
        /// The number of bytes, or -1 if it varies.
        #[attr]
        pub size: i64,
    } -> () {
        InvariantEnd = "intr.invariant.end";
    }

    [
        #[ods(same_types(operands, results))]
        #[assembly_format("$ptr attr-dict `:` qualified(type($ptr))")]
    ] (ptr: PointerType) {} -> (PointerType) {
        LaunderInvariantGroup = "intr.launder.invariant.group"; StripInvariantGroup = "intr.strip.invariant.group";
    }

    [
        #[ods(traits(Pure), same_types(ptr, res))]
        #[assembly_format("$ptr `,` $mask attr-dict `:` functional-type(operands, results)")]
    ] (ptr: Pointers, mask: AnyInts) {} -> (Pointers) {
        PtrMask = "intr.ptrmask";
    }

    [#[ods(traits(Pure))]] (global: PointerType) {} -> (Compatible) {
        ThreadLocalAddress = "intr.threadlocal.address";
    }

    [] (addr: PointerType) {
        /// 0 before a read, and 1 before a write.
        #[attr]
        pub rw: i32,
        /// How long to keep it, from 0 to 3.
        #[attr]
        pub hint: i32,
        /// 0 for instructions, and 1 for data.
        #[attr]
        pub cache: i32,
    } -> () {
        Prefetch = "intr.prefetch";
    }

    [#[assembly_format("$arg_list attr-dict `:` qualified(type($arg_list))")]] (arg_list: PointerType) {} -> () {
        VaStart = "intr.vastart"; VaEnd = "intr.vaend";
    }

    [#[assembly_format("$src_list `to` $dest_list attr-dict `:` type(operands)")]]
    (dest_list: PointerType, src_list: PointerType) {} -> () {
        VaCopy = "intr.vacopy";
    }
}
