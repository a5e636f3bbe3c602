//! What tells a debugger about variables and labels, and what stops a program.

use ods_runtime::constraints::I8Attr;

use crate::llvm::prelude::*;

/// The ops that tie a value to a variable of the source.
macro_rules! variable_ops {
    ($($format:literal $operands:tt $ops:tt)*) => {
        ops! {$(
            [#[assembly_format($format)]] $operands {
                /// The variable.
                #[attr(DiLocalVariableAttr, rename = "varInfo")]
                pub var_info: Attribute,
                /// How to find the variable from the operand.
                #[attr(DiExpressionAttr, rename = "locationExpr", default = |cx| DiExpressionAttr::default().intern(cx))]
                pub location_expr: Attribute,
            } -> () $ops
        )*}
    };
}

variable_ops! {
    "qualified($varInfo) (qualified($locationExpr)^)? `=` $addr `:` qualified(type($addr)) attr-dict"
    (addr: PointerType) {
        /// The variable is at this address.
        DbgDeclare = "intr.dbg.declare";
    }
    "qualified($varInfo) (qualified($locationExpr)^)? `=` $value `:` qualified(type($value)) attr-dict"
    (value: Compatible) {
        /// The variable has this value from here on.
        DbgValue = "intr.dbg.value";
    }
}

ops! {
    [#[assembly_format("$label attr-dict")]] () {
        /// The label that is here.
        #[attr(DiLabelAttr)]
        pub label: Attribute,
    } -> () {
        DbgLabel = "intr.dbg.label";
    }

    [#[assembly_format("attr-dict")]] () {} -> () {
        Trap = "intr.trap"; DebugTrap = "intr.debugtrap";
    }

    [#[assembly_format("prop-dict attr-dict")]] () {
        /// Which check of the sanitizer failed.
        #[attr(I8Attr, rename = "failureKind")]
        pub failure_kind: u8,
    } -> () {
        UbsanTrap = "intr.ubsantrap";
    }

    [#[assembly_format("$type_info attr-dict `:` functional-type(operands, results)")]]
    (type_info: PointerType) {} -> (Compatible) {
        EhTypeidFor = "intr.eh.typeid.for";
    }
}
