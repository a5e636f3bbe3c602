//! A call must fit what it calls.

use foldhash::HashSet;
use ods_runtime::Location;

use super::{Call, CallIntrinsic, InlineAsm, Invoke, arguments, verify_bundles};
use crate::control_flow::verify_successor;
use crate::llvm::ops::branches::verify_weights;
use crate::llvm::prelude::*;
use crate::llvm::{Func, IFunc, LandingPad};
use crate::support::{Memo, first_mismatch};

impl Verify for Call {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_bundles(*op, op.op_bundle_operands().len(), &op.op_bundle_tags())
    }
}

impl VerifySymbolUses for Call {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        let cx = op.context();
        let operands = op.callee_operands();
        verify_vararg(*op, op.var_callee_type(), arguments(op.callee(), operands))?;
        let Some(name) = op.callee() else {
            return verify_pointer(*op, operands);
        };
        let unfit = |fault| {
            op.error(format_args!(
                "'{}' does not reference {fault}",
                name.text(cx)
            ))
        };
        let callee = symbols
            .lookup(op.id(), name)
            .ok_or_else(|| unfit("a symbol in the current scope"))?;
        let ty = if let Some(function) = callee.view::<Func>() {
            verify_location(*op, function)?;
            function.function_type()
        } else {
            callee
                .view::<IFunc>()
                .ok_or_else(|| unfit("a valid LLVM function or IFunc"))?
                .i_func_type()
        };
        let Some(signature) = Signature::of(cx, ty) else {
            return Err(op.error(format_args!(
                "callee does not have a functional type: {}",
                quoted(cx, ty)
            )));
        };
        let has_type = !signature.is_variadic || op.var_callee_type().is_some();
        require(
            *op,
            has_type,
            "missing var_callee_type attribute for vararg call",
        )?;
        verify_arguments(*op, operands, signature)?;
        let fault = match (
            op.result().map(|result| op.type_of(result)),
            signature.result,
        ) {
            (given, wanted) if given == wanted => return Ok(()),
            (Some(given), Some(wanted)) => format!(
                "result type mismatch: {} != {}",
                quoted(cx, given),
                quoted(cx, wanted)
            ),
            (None, _) => "expected function call to produce a value".into(),
            (_, None) => "calling function with void result must not produce values".into(),
        };
        Err(op.error(fault))
    }
}

fn verify_pointer(op: OpRef<'_>, operands: &[Value]) -> Result<()> {
    let cx = op.context();
    match op.ir().types_of(operands).next() {
        None => Err(op.error("must have either a `callee` attribute or at least an operand")),
        Some(ty) if is_pointer(cx, ty) => Ok(()),
        Some(ty) => Err(op.error(format_args!(
            "indirect call expects a pointer as callee: {}",
            quoted(cx, ty)
        ))),
    }
}

fn verify_arguments(op: OpRef<'_>, arguments: &[Value], signature: Signature<'_>) -> Result<()> {
    let (given, wanted) = (arguments.len(), signature.params.len());
    if given < wanted || given > wanted && !signature.is_variadic {
        let callee = if signature.is_variadic {
            "varargs callee (expecting at least"
        } else {
            "callee (expecting"
        };
        return Err(op.error(format_args!(
            "incorrect number of operands ({given}) for {callee}: {wanted})"
        )));
    }
    let Some((index, given, wanted)) =
        first_mismatch(op.ir().types_of(arguments), signature.params.iter())
    else {
        return Ok(());
    };
    let [given, wanted] = [given, wanted].map(|ty| quoted(op.context(), ty));
    Err(op.error(format_args!(
        "operand type mismatch for operand {index}: {given} != {wanted}"
    )))
}

/// The type that a call gives for a variadic callee fits its own `arguments` and result.
fn verify_vararg(op: OpRef<'_>, ty: Option<Type>, arguments: &[Value]) -> Result<()> {
    let cx = op.context();
    let Some(signature) = ty.and_then(|ty| Signature::of(cx, ty)) else {
        return Ok(());
    };
    require(
        op,
        signature.is_variadic,
        "expected var_callee_type to be a variadic function type",
    )?;
    let count = arguments.len();
    let has_enough = signature.params.len() <= count;
    require(
        op,
        has_enough,
        format_args!("expected var_callee_type to have at most {count} parameters"),
    )?;
    let mismatch = |part, declared, actual| {
        op.error(format_args!(
            "var_callee_type {part} type mismatch: {} != {}",
            quoted(cx, declared),
            quoted(cx, actual)
        ))
    };
    if let Some((_, declared, actual)) =
        first_mismatch(signature.params.iter(), op.ir().types_of(arguments))
    {
        return Err(mismatch("parameter", declared, actual));
    }
    let declared = signature.result.unwrap_or_else(|| VoidType.intern(cx));
    match op.ir().types_of(op.results()).next() {
        None => require(
            op,
            signature.result.is_none(),
            "expected var_callee_type to return void",
        ),
        Some(actual) if actual == declared => Ok(()),
        Some(actual) => Err(mismatch("return", declared, actual)),
    }
}

/// LLVM can inline one function with debug info into another only at a call that has a location.
fn verify_location(call: OpRef<'_>, callee: View<'_, Func>) -> Result<()> {
    let is_unplaced = call.ir().entry_block(callee.body()).is_some()
        && call.location().as_location(call.context()) == Some(&Location::Unknown)
        && has_subprogram(*callee)
        && call
            .ancestors()
            .find(|op| op.is::<Func>())
            .is_some_and(has_subprogram);
    ensure(
        call,
        !is_unplaced,
        "inlinable function call in a function with a DISubprogram location must have a debug location",
    )
}

/// Whether each location of a function holds a subprogram.
#[derive(Default)]
struct Subprograms(Memo<Attribute, bool>);

fn has_subprogram(function: OpRef<'_>) -> bool {
    let location = function.location();
    let subprograms = &function.ir().analysis::<Subprograms>().0;
    subprograms.answer(location, || holds_subprogram(function.context(), location))
}

fn holds_subprogram(cx: &Context, location: Attribute) -> bool {
    let mut seen = HashSet::default();
    let mut pending = vec![location];
    while let Some(location) = pending.pop() {
        match location.as_location(cx).filter(|_| seen.insert(location)) {
            Some(Location::Fused {
                metadata: Some(metadata),
                ..
            }) if metadata.is::<DiSubprogramAttr>(cx) => return true,
            Some(Location::Fused { locations, .. }) => pending.extend(locations),
            Some(&Location::Name { child, .. }) => pending.push(child),
            Some(&Location::CallSite { callee, caller }) => pending.extend([callee, caller]),
            _ => {}
        }
    }
    false
}

impl Verify for Invoke {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        verify_successor(*op, 0, op.normal_dest_operands())?;
        verify_successor(*op, 1, op.unwind_dest_operands())?;
        verify_weights(*op, op.branch_weights().as_deref())?;
        verify_vararg(
            *op,
            op.var_callee_type(),
            arguments(op.callee(), op.callee_operands()),
        )?;
        let Some(first) = ir.ops(op.unwind_dest()).next() else {
            return Err(op.plain_error("must have at least one operation in unwind destination"));
        };
        ensure(
            *op,
            ir.op(first).is::<LandingPad>(),
            "first operation in unwind destination should be a llvm.landingpad operation",
        )?;
        verify_bundles(*op, op.op_bundle_operands().len(), &op.op_bundle_tags())?;
        let has_callee = op.callee().is_some() || !op.callee_operands().is_empty();
        require(
            *op,
            has_callee,
            "must have either a `callee` attribute or at least an operand",
        )
    }
}

impl Verify for CallIntrinsic {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let has_prefix = op.intrin().bytes(op.context()).starts_with(b"llvm.");
        require(*op, has_prefix, "intrinsic name must start with 'llvm.'")?;
        verify_bundles(*op, op.op_bundle_operands().len(), &op.op_bundle_tags())
    }
}

impl Verify for InlineAsm {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let is_supported = op.tail_call_kind() != TailCallKind::MustTail;
        require(
            *op,
            is_supported,
            "tail call kind 'musttail' is not supported by this operation",
        )
    }
}
