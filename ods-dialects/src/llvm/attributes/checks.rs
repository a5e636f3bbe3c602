//! The attributes named `llvm.something` on any op, argument or result.

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result, VerifyAttributes};

use super::data_layout;
use crate::llvm::LlvmDialect;
use crate::llvm::types::{Signature, is_compatible_in, is_pointer};

/// What the attribute of an argument or a result holds.
#[derive(Clone, Copy)]
enum Holds {
    Unit,
    Type,
    Integer,
}

/// What it may be attached to.
#[derive(Clone, Copy)]
enum On {
    Any,
    Pointer,
    Integer,
}

fn rule(name: &[u8]) -> Option<(Holds, On)> {
    Some(match name {
        b"noalias" | b"readonly" | b"readnone" | b"writeonly" | b"nest" | b"nocapture"
        | b"nofree" | b"nonnull" => (Holds::Unit, On::Pointer),
        b"sret" | b"byval" | b"byref" | b"elementtype" | b"inalloca" | b"preallocated" => {
            (Holds::Type, On::Pointer)
        }
        b"signext" | b"zeroext" => (Holds::Unit, On::Integer),
        b"align" | b"dereferenceable" | b"dereferenceable_or_null" => (Holds::Integer, On::Pointer),
        b"alignstack" => (Holds::Integer, On::Any),
        b"noundef" | b"inreg" | b"returned" => (Holds::Unit, On::Any),
        _ => return None,
    })
}

#[rustfmt::skip]
const ONLY_FOR_ARGUMENTS: &[&[u8]] = &[
    b"allocalign", b"allocptr", b"byval", b"byref", b"inalloca", b"nest", b"nocapture", b"nofree",
    b"preallocated", b"readnone", b"readonly", b"returned", b"alignstack", b"sret", b"writeonly",
];

fn short_name(cx: &Context, attribute: NamedAttribute) -> &[u8] {
    attribute
        .name
        .bytes(cx)
        .strip_prefix(b"llvm.")
        .unwrap_or_default()
}

fn function_type(function: OpRef<'_>) -> Option<Type> {
    function
        .attribute("function_type")?
        .as_type(function.context())
}

fn complain(function: OpRef<'_>, attribute: NamedAttribute, fault: &str) -> Diagnostic {
    let name = attribute.name.text(function.context());
    function.plain_error(format_args!("\"{name}\" {fault}"))
}

/// `ty` is that of the argument or result. One that LLVM lacks may yet be lowered to any.
fn verify_parameter(
    function: OpRef<'_>,
    ty: Option<Type>,
    attribute: NamedAttribute,
) -> Result<()> {
    let cx = function.context();
    let Some((holds, on)) = rule(short_name(cx, attribute)) else {
        return Ok(());
    };
    let value = attribute.value;
    let misfits = |fits: &dyn Fn(Type) -> bool| {
        ty.is_some_and(|ty| !fits(ty) && is_compatible_in(function.ir(), ty))
    };
    let fault = match (holds, on) {
        (Holds::Unit, _) if value != Attribute::UNIT => "should be a unit attribute",
        (Holds::Type, _) if value.as_type(cx).is_none() => "should be a type attribute",
        (Holds::Integer, _) if value.as_integer(cx).is_none() => "should be an integer attribute",
        (_, On::Pointer) if misfits(&|ty| is_pointer(cx, ty)) => {
            "attribute attached to non-pointer LLVM type"
        }
        (_, On::Integer) if misfits(&|ty| ty.as_integer(cx).is_some()) => {
            "attribute attached to non-integer LLVM type"
        }
        _ => return Ok(()),
    };
    Err(complain(function, attribute, fault))
}

impl VerifyAttributes for LlvmDialect {
    fn on_op(op: OpRef<'_>, attribute: NamedAttribute) -> Result<()> {
        let cx = op.context();
        if short_name(cx, attribute) != b"data_layout" {
            return Ok(());
        }
        let Some(layout) = attribute.value.as_str(cx) else {
            return Err(op.error("expected 'llvm.data_layout' to be a string attributes"));
        };
        data_layout::verify(&layout.text(cx))
            .map_err(|fault| op.error(format_args!("invalid data layout descriptor: {fault}")))
    }

    fn on_argument(function: OpRef<'_>, index: usize, attribute: NamedAttribute) -> Result<()> {
        let cx = function.context();
        let ty = function_type(function).and_then(|ty| match ty.as_function(cx) {
            Some((inputs, _)) => inputs.get(index).copied(),
            None => Signature::of(cx, ty)?.params.get(index),
        });
        verify_parameter(function, ty, attribute)
    }

    fn on_result(function: OpRef<'_>, index: usize, attribute: NamedAttribute) -> Result<()> {
        let cx = function.context();
        let ty = function_type(function).and_then(|ty| match ty.as_function(cx) {
            Some((_, results)) => results.get(index).copied(),
            None => Signature::of(cx, ty)?.result,
        });
        if ty.is_some_and(|ty| ty.is::<crate::llvm::VoidType>(cx)) {
            return Err(function
                .plain_error("cannot attach result attributes to functions with a void return"));
        }
        if ONLY_FOR_ARGUMENTS.contains(&short_name(cx, attribute)) {
            return Err(complain(
                function,
                attribute,
                "is not a valid result attribute",
            ));
        }
        verify_parameter(function, ty, attribute)
    }
}
