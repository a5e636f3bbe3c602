//! The marks by which LLVM splits a function into a coroutine.

use crate::llvm::prelude::*;

ops! {
    [#[assembly_format("$align `,` $promise `,` $coroaddr `,` $fnaddrs attr-dict `:` functional-type(operands, results)")]]
    (align: I32, promise: PointerType, coroaddr: PointerType, fnaddrs: PointerType) {} -> (Compatible) {
        CoroId = "intr.coro.id";
    }

    [#[assembly_format("$token `,` $mem attr-dict `:` functional-type(operands, results)")]]
    (token: Token, mem: PointerType) {} -> (Compatible) {
        CoroBegin = "intr.coro.begin";
    }

    [#[assembly_format("attr-dict `:` type($res)")]] () {} -> (Compatible) {
        CoroSize = "intr.coro.size"; CoroAlign = "intr.coro.align";
    }

    [#[assembly_format("$handle attr-dict `:` functional-type(operands, results)")]]
    (handle: PointerType) {} -> (Compatible) {
        CoroSave = "intr.coro.save";
    }

    [#[assembly_format("$save `,` $final attr-dict `:` type($res)")]]
    (save: Token, is_final as "final": I1) {} -> (Compatible) {
        CoroSuspend = "intr.coro.suspend";
    }

    [#[assembly_format("$handle `,` $unwind `,` $retvals attr-dict `:` functional-type(operands, results)")]]
    (handle: PointerType, unwind: I1, retvals: Token) {} -> (Compatible) {
        CoroEnd = "intr.coro.end";
    }

    [#[assembly_format("$id `,` $handle attr-dict `:` functional-type(operands, results)")]]
    (coroutine as "id": Token, handle: PointerType) {} -> (Compatible) {
        CoroFree = "intr.coro.free";
    }

    [#[assembly_format("$handle attr-dict `:` qualified(type($handle))")]] (handle: PointerType) {} -> () {
        CoroResume = "intr.coro.resume";
    }

    [#[assembly_format("$handle `,` $align `,` $from attr-dict `:` functional-type(operands, results)")]]
    (handle: PointerType, align: I32, from: I1) {} -> (PointerType) {
        CoroPromise = "intr.coro.promise";
    }
}
