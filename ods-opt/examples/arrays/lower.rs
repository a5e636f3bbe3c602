//! Turns each kernel into a function that loops over buffers.

use std::collections::HashMap;

use ods_dialects::{arith, func, memref, scf};
use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::dialect::{Arr, Array, Kernel};

pub fn lower(ir: &mut Ir) -> Result<()> {
    ir.walk_mut(ir.root(), |ir, op| {
        ir.cast::<Kernel>(op)
            .map_or(Ok(()), |kernel| lower_kernel(ir, &kernel))
    })
}

fn lower_kernel(ir: &mut Ir, kernel: &Typed<Kernel>) -> Result<()> {
    let cx = ir.context().clone();
    let old = ir.blocks(kernel.body)[0];
    let inputs: Vec<_> = ir
        .types_of(ir.arguments(old))
        .map(|ty| lowered_type(&cx, ty))
        .collect();
    let function = func::Func::build(kernel.sym_name, Type::function(&cx, &inputs, &[Type::F64]))
        .insert(ir, At::Before(kernel.id()))?;
    let body = ir.add_block(function.body, &inputs);
    let mut values: HashMap<_, _> = ir
        .arguments(old)
        .iter()
        .copied()
        .zip(ir.arguments(body).iter().copied())
        .collect();

    let at = At::End(body);
    for op in ir.ops(old).collect::<Vec<_>>() {
        let operands: Vec<_> = ir
            .op(op)
            .operands()
            .iter()
            .map(|operand| values[operand])
            .collect();
        let (result, lowered) = match Arr::cast(ir, op) {
            Some(Arr::Constant(constant)) => {
                (constant.result, buffer_of(ir, at, &constant.elements)?)
            }
            Some(Arr::Add(add)) => (
                add.result,
                map(ir, at, &operands, |ir, at, x| {
                    Ok(arith::AddF::build(x[0], x[1]).insert(ir, at)?.result)
                })?,
            ),
            Some(Arr::Scale(scale)) => {
                let factor = float(ir, at, scale.factor)?;
                (
                    scale.result,
                    map(ir, at, &operands, |ir, at, x| {
                        Ok(arith::MulF::build(x[0], factor).insert(ir, at)?.result)
                    })?,
                )
            }
            Some(Arr::Sum(sum)) => (sum.result, total(ir, at, operands[0])?),
            Some(Arr::Output(_)) => {
                func::Return::build(operands).insert(ir, at)?;
                continue;
            }
            _ => return Err(ir.op(op).error("cannot be lowered")),
        };
        values.insert(result, lowered);
    }
    ir.erase(kernel.id())
}

fn lowered_type(cx: &Context, ty: Type) -> Type {
    ty.cast::<Array>(cx)
        .map_or(ty, |array| buffer_type(cx, array.length.into()))
}

fn buffer_type(cx: &Context, length: i64) -> Type {
    Type::memref(cx, &[length], Type::F64, None, None)
}

fn buffer_of(ir: &mut Ir, at: At, elements: &[f64]) -> Result<Value> {
    let buffer = memref::Alloca::build([], [], buffer_type(ir.context(), elements.len() as i64))
        .insert(ir, at)?
        .memref;
    for (position, &element) in (0..).zip(elements) {
        let (element, position) = (float(ir, at, element)?, index(ir, at, position)?);
        memref::Store::build(element, buffer, [position]).insert(ir, at)?;
    }
    Ok(buffer)
}

/// A new buffer, each element of which `compute` makes from the same element of each of `inputs`.
fn map(
    ir: &mut Ir,
    at: At,
    inputs: &[Value],
    compute: impl FnOnce(&mut Ir, At, &[Value]) -> Result<Value>,
) -> Result<Value> {
    let output = memref::Alloca::build([], [], ir.type_of(inputs[0]))
        .insert(ir, at)?
        .memref;
    for_each_index(ir, at, output, &[], |ir, at, position, _| {
        let elements = inputs.iter().map(|&input| {
            Ok(memref::Load::build(input, [position])
                .insert(ir, at)?
                .result)
        });
        let elements = elements.collect::<Result<Vec<_>>>()?;
        memref::Store::build(compute(ir, at, &elements)?, output, [position]).insert(ir, at)?;
        Ok(Vec::new())
    })?;
    Ok(output)
}

fn total(ir: &mut Ir, at: At, input: Value) -> Result<Value> {
    let zero = float(ir, at, 0.0)?;
    let totals = for_each_index(ir, at, input, &[zero], |ir, at, position, so_far| {
        let element = memref::Load::build(input, [position])
            .insert(ir, at)?
            .result;
        Ok(vec![
            arith::AddF::build(so_far[0], element)
                .insert(ir, at)?
                .result,
        ])
    })?;
    Ok(totals[0])
}

/// A loop over the indices of `buffer`. `body` gets an index and the carried values, and gives the next ones.
fn for_each_index(
    ir: &mut Ir,
    at: At,
    buffer: Value,
    initial: &[Value],
    body: impl FnOnce(&mut Ir, At, Value, &[Value]) -> Result<Vec<Value>>,
) -> Result<Vec<Value>> {
    let (zero, one) = (index(ir, at, 0)?, index(ir, at, 1)?);
    let length = memref::Dim::build(buffer, zero).insert(ir, at)?.result;
    let types: Vec<_> = ir.types_of(initial).collect();
    let the_loop =
        scf::For::build(zero, length, one, initial.to_vec(), types.clone()).insert(ir, at)?;
    let block = ir.add_block(the_loop.region, &[&[Type::INDEX], &types[..]].concat());
    let arguments = ir.arguments(block).to_vec();
    let next = body(ir, At::End(block), arguments[0], &arguments[1..])?;
    scf::Yield::build(next).insert(ir, At::End(block))?;
    Ok(the_loop.into_inner().results)
}

fn float(ir: &mut Ir, at: At, value: f64) -> Result<Value> {
    Ok(
        arith::Constant::build(Attribute::float(ir.context(), Type::F64, value))
            .insert(ir, at)?
            .result,
    )
}

fn index(ir: &mut Ir, at: At, value: i64) -> Result<Value> {
    Ok(
        arith::Constant::build(Attribute::integer(ir.context(), Type::INDEX, value))
            .insert(ir, at)?
            .result,
    )
}
