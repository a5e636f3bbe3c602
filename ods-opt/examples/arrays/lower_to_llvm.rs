//! Turns each kernel into an `llvm.func`. An array becomes a pointer, and an op on it a loop.

use ods_dialects::llvm::{self, Builder, FunctionType, ICmpPredicate, PointerType};
use ods_runtime::prelude::*;
use ods_runtime::{BlockAt, Result};

use crate::dialect::{Arr, Array, Kernel};

pub fn lower(ir: &mut Ir, _: &mut Vec<Diagnostic>) -> Result<()> {
    ir.walk_mut(ir.root(), |ir, op| match ir.cast::<Kernel>(op) {
        Some(kernel) => lower_kernel(ir, &kernel),
        None => Ok(()),
    })
}

fn lower_kernel(ir: &mut Ir, kernel: &Typed<Kernel>) -> Result<()> {
    let cx = ir.context().clone();
    let entry = ir.blocks(kernel.body)[0];
    // A pointer has no length, so the lengths are read before any array is replaced.
    let ops: Vec<_> = ir.ops(entry).map(|op| (op, length(ir.op(op)))).collect();

    for argument in ir.arguments(entry).to_vec() {
        if ir.type_of(argument).cast::<Array>(&cx).is_some() {
            ir.set_type(argument, PointerType::get(&cx));
        }
    }
    let inputs: Vec<_> = ir.types_of(ir.arguments(entry)).collect();
    let signature = FunctionType::get(&cx, &inputs, Some(Type::F64));
    let function = llvm::Func::build(kernel.sym_name, signature)
        .location(ir.op(kernel.id()).location())
        .insert(ir, At::Before(kernel.id()))?;
    ir.move_blocks(kernel.body, function.body)?;
    ir.erase(kernel.id())?;

    for (op, length) in ops {
        let results = ir.with_location(ir.op(op).location(), |ir| lower_op(ir, op, length))?;
        ir.replace(op, results.as_slice())?;
    }
    Ok(())
}

/// The length of the arrays that `op` works on.
fn length(op: OpRef<'_>) -> i64 {
    let mut values = op.operands().iter().chain(op.results());
    let array = values.find_map(|&value| op.type_of(value).cast::<Array>(op.context()));
    array.map_or(0, |array| array.length.into())
}

/// Adds the code for `op` before it, and gives what replaces its result.
fn lower_op(ir: &mut Ir, op: OpId, length: i64) -> Result<Option<Value>> {
    let b = &mut Builder::new(ir, At::Before(op));
    let result = match Arr::cast(b.ir, op) {
        Some(Arr::Constant(constant)) => {
            let array = allocate(b, length)?;
            for (index, &element) in (0..).zip(&constant.elements) {
                let index = b.integer(Type::I64, index)?;
                let element = b.float(Type::F64, element)?;
                store(b, array, index, element)?;
            }
            array
        }
        Some(Arr::Add(add)) => map(b, length, |b, index| {
            let lhs = load(b, add.lhs, index)?;
            let rhs = load(b, add.rhs, index)?;
            Ok(llvm::FAdd::build(lhs, rhs).insert(b.ir, b.at)?.res)
        })?,
        Some(Arr::Scale(scale)) => map(b, length, |b, index| {
            let element = load(b, scale.input, index)?;
            let factor = b.float(Type::F64, scale.factor)?;
            Ok(llvm::FMul::build(element, factor).insert(b.ir, b.at)?.res)
        })?,
        Some(Arr::Sum(sum)) => {
            let zero = b.float(Type::F64, 0.0)?;
            let totals = for_each_index(b, length, &[zero], |b, index, so_far| {
                let element = load(b, sum.input, index)?;
                let total = llvm::FAdd::build(so_far[0], element).insert(b.ir, b.at)?;
                Ok(vec![total.res])
            })?;
            totals[0]
        }
        Some(Arr::Output(output)) => {
            llvm::Return::build().arg(output.value).insert(b.ir, b.at)?;
            return Ok(None);
        }
        _ => return Err(b.ir.op(op).error("cannot be lowered")),
    };
    Ok(Some(result))
}

/// A new array, whose elements `element` computes from their indices.
fn map(
    b: &mut Builder<'_>,
    length: i64,
    element: impl FnOnce(&mut Builder<'_>, Value) -> Result<Value>,
) -> Result<Value> {
    let array = allocate(b, length)?;
    for_each_index(b, length, &[], |b, index, _| {
        let element = element(b, index)?;
        store(b, array, index, element)?;
        Ok(Vec::new())
    })?;
    Ok(array)
}

/// A loop that counts to `length`. `step` gets an index and the carried values, and gives the next ones.
fn for_each_index(
    b: &mut Builder<'_>,
    length: i64,
    initial: &[Value],
    step: impl FnOnce(&mut Builder<'_>, Value, &[Value]) -> Result<Vec<Value>>,
) -> Result<Vec<Value>> {
    let zero = b.integer(Type::I64, 0)?;
    let start = [&[zero], initial].concat();
    let before = b.ir.defining_block(zero).expect("it was just inserted");
    let after = b.ir.split_block(b.at)?;
    let types: Vec<_> = b.ir.types_of(&start).collect();
    let head = add_block_before(b.ir, after, &types)?;
    let body = add_block_before(b.ir, after, &[])?;
    llvm::Br::build(start, head).insert(b.ir, At::End(before))?;

    let arguments = b.ir.arguments(head).to_vec();
    let (index, carried) = (arguments[0], &arguments[1..]);
    let b = &mut Builder::new(b.ir, At::End(head));
    let end = b.integer(Type::I64, length)?;
    let goes_on = llvm::ICmp::build(index, end, ICmpPredicate::Slt).insert(b.ir, b.at)?;
    llvm::CondBr::build(goes_on.res, [], [], body, after).insert(b.ir, b.at)?;

    b.at = At::End(body);
    let mut next = step(b, index, carried)?;
    let one = b.integer(Type::I64, 1)?;
    next.insert(0, llvm::Add::build(index, one).insert(b.ir, b.at)?.res);
    llvm::Br::build(next, head).insert(b.ir, b.at)?;
    Ok(carried.to_vec())
}

fn add_block_before(ir: &mut Ir, next: Block, arguments: &[Type]) -> Result<Block> {
    let region = ir.parent_region(next).expect("it is in the function");
    let block = ir.add_block(region, arguments);
    ir.move_block(block, BlockAt::Before(next))?;
    Ok(block)
}

fn allocate(b: &mut Builder<'_>, length: i64) -> Result<Value> {
    let count = b.integer(Type::I64, length)?;
    let pointer = PointerType::get(b.ir.context());
    Ok(llvm::Alloca::build(count, Type::F64, pointer)
        .insert(b.ir, b.at)?
        .res)
}

fn load(b: &mut Builder<'_>, array: Value, index: Value) -> Result<Value> {
    let address = b.element_ptr(Type::F64, array, &[index.into()])?;
    Ok(llvm::Load::build(address, Type::F64)
        .insert(b.ir, b.at)?
        .res)
}

fn store(b: &mut Builder<'_>, array: Value, index: Value, element: Value) -> Result<()> {
    let address = b.element_ptr(Type::F64, array, &[index.into()])?;
    llvm::Store::build(element, address)
        .insert(b.ir, b.at)
        .map(drop)
}
