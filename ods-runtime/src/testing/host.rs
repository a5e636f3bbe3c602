//! The IR around a generated op.

use super::ops::{Body, Draft};
use crate::definition::{Flags, OpName, OpSpec};
use crate::{At, Attribute, Block, Context, Ir, Module, OpState, Region, Result, Type};

/// What comes after the op in the text. An optional tail of its format must take none of these.
#[derive(Clone, Copy, Debug)]
pub(super) enum Next {
    /// `}`
    End,
    /// `^bb1:`, after a terminator.
    Label,
    /// `"name"(`
    GenericOp,
    /// `%0 =`
    Result,
    /// `%0:2 =`
    Results,
    /// A bare name.
    CustomOp,
}

impl Next {
    pub(super) fn after(cx: &Context, spec: &'static OpSpec) -> &'static [Self] {
        if OpName::of(cx, spec).info(cx).flags.has(Flags::TERMINATOR)
            || spec.successors != (0, false)
        {
            &[Self::End, Self::Label]
        } else {
            &[
                Self::End,
                Self::GenericOp,
                Self::Result,
                Self::Results,
                Self::CustomOp,
            ]
        }
    }
}

/// Whether the op also gets attributes that it does not declare.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extras {
    None,
    Some,
}

/// Valid IR that holds the op of `draft`, in a region of an op that no dialect defines.
pub(super) fn build(
    cx: &Context,
    spec: &'static OpSpec,
    draft: &Draft,
    extras: Extras,
    next: Next,
) -> Result<Ir> {
    let mut ir = Ir::new(cx);
    let region = ir.add_region();
    let entry = ir.add_block(region, &[]);
    let mut block = ir.add_block(region, &[]);
    let mut state = OpState::with_name(cx, OpName::of(cx, spec));
    state.operands = draft
        .operands
        .iter()
        .flatten()
        .map(|&ty| ir.add_argument(entry, ty))
        .collect();
    if draft.successors == 0 && !matches!(next, Next::Label) {
        // A region of one block needs no terminator.
        ir.erase_block(block)?;
        block = entry;
    } else {
        filler(&mut ir, entry, 0, &[block])?;
        // The op comes last in the region unless a label is to follow it, so its successors come first.
        state.successors = (0..draft.successors).map(|_| block).collect();
        if matches!(next, Next::Label) {
            let last = ir.add_block(region, &[]);
            filler(&mut ir, last, 0, &[])?;
            state
                .successors
                .iter_mut()
                .step_by(2)
                .for_each(|target| *target = last);
        }
    }
    fill(&mut ir, &mut state, spec, draft, extras)?;
    ir.insert(state, At::End(block))?;
    match next {
        Next::End | Next::Label => {}
        Next::GenericOp => filler(&mut ir, block, 0, &[])?,
        Next::Result => filler(&mut ir, block, 1, &[])?,
        Next::Results => filler(&mut ir, block, 2, &[])?,
        Next::CustomOp => {
            let body = Module::build().insert(&mut ir, At::End(block))?.body;
            ir.add_block(body, &[]);
        }
    }
    let mut host = OpState::named(cx, "sample.host");
    host.regions.push(region);
    ir.insert(host, At::End(ir.body()))?;
    ir.verify().map(|()| ir)
}

fn fill(
    ir: &mut Ir,
    state: &mut OpState,
    spec: &OpSpec,
    draft: &Draft,
    extras: Extras,
) -> Result<()> {
    state.slots[..draft.attributes.len()].copy_from_slice(&draft.attributes);
    state.set_operand_segments(
        &draft
            .operands
            .iter()
            .map(|types| types.len())
            .collect::<Vec<_>>(),
    );
    state.set_result_segments(
        &draft
            .results
            .iter()
            .map(|types| types.len())
            .collect::<Vec<_>>(),
    );
    state.results = draft.results.iter().flatten().copied().collect();
    state.infer_results = spec.infer_types.is_some();
    if state.infer_results {
        state.results.clear();
    }
    if extras == Extras::Some {
        state.add_attribute("sample.flag", Attribute::UNIT);
        state.add_attribute(
            "sample.number",
            Attribute::integer(ir.context(), Type::I32, 1),
        );
    }
    for &body in &draft.regions {
        state.regions.push(region(ir, spec, body)?);
    }
    Ok(())
}

fn region(ir: &mut Ir, spec: &OpSpec, body: Body) -> Result<Region> {
    let region = ir.add_region();
    if body == Body::NoBlock {
        return Ok(region);
    }
    let mut block = ir.add_block(
        region,
        if body == Body::WithArgument {
            &[Type::INDEX]
        } else {
            &[]
        },
    );
    if body == Body::TwoBlocks {
        let second = ir.add_block(region, &[]);
        filler(ir, block, 0, &[second])?;
        block = second;
    }
    match spec.implicit_terminator {
        _ if body == Body::EmptyBlock => {}
        Some(terminator) => {
            _ = ir.insert(
                OpState::with_name(ir.context(), OpName::of(ir.context(), terminator())),
                At::End(block),
            )?
        }
        None => filler(ir, block, 0, &[])?,
    }
    Ok(region)
}

fn filler(ir: &mut Ir, block: Block, results: usize, successors: &[Block]) -> Result<()> {
    let mut state = OpState::named(ir.context(), "sample.filler");
    state.results.resize(results, Type::I1);
    state.successors.extend(successors);
    ir.insert(state, At::End(block)).map(drop)
}
