//! Traits about where an op stands and what its regions hold.

use std::marker::PhantomData;

use crate::definition::Flags;
use crate::{OpDef, OpRef, OpTrait, Phase, Result};

/// The op ends its block.
#[derive(Debug)]
pub struct Terminator;

impl OpTrait for Terminator {
    const FLAGS: Flags = Flags::TERMINATOR;

    fn verify(op: OpRef<'_>) -> Result<()> {
        let is_last = op.block().is_some() && op.ir.neighbors(op.id).next.is_none();
        if is_last {
            Ok(())
        } else {
            Err(op.error("must be the last operation in the parent block"))
        }
    }
}

/// A region of the op that has one block needs no terminator.
#[derive(Debug)]
pub struct NoTerminator;

impl OpTrait for NoTerminator {
    const FLAGS: Flags = Flags::NO_TERMINATOR;
}

/// The op's regions use no value that is defined outside it.
#[derive(Debug)]
pub struct IsolatedFromAbove;

impl OpTrait for IsolatedFromAbove {
    const FLAGS: Flags = Flags::ISOLATED;
}

/// In the op's regions, a use may come before its definition.
#[derive(Debug)]
pub struct HasOnlyGraphRegion;

impl OpTrait for HasOnlyGraphRegion {
    const FLAGS: Flags = Flags::GRAPH_REGIONS;
}

/// Each region of the op has at most one block. The custom form gives an empty region one.
#[derive(Debug)]
pub struct SingleBlock;

impl OpTrait for SingleBlock {
    const PHASE: Phase = Phase::Structure;
    const FLAGS: Flags = Flags::SINGLE_BLOCK;

    fn verify(op: OpRef<'_>) -> Result<()> {
        op.regions()
            .iter()
            .enumerate()
            .try_for_each(|(index, &region)| match *op.ir.blocks(region) {
                [block]
                    if op.ir.last_op(block).is_none()
                        && !op.info.flags.has(Flags::NO_TERMINATOR) =>
                {
                    Err(op.error("expects a non-empty block"))
                }
                [] | [_] => Ok(()),
                _ => Err(op.error(format_args!(
                    "expects region #{index} to have 0 or 1 blocks"
                ))),
            })
    }
}

/// [`SingleBlock`], [`NoTerminator`] and [`HasOnlyGraphRegion`] together.
#[derive(Debug)]
pub struct GraphRegionNoTerminator;

impl OpTrait for GraphRegionNoTerminator {
    const PHASE: Phase = Phase::Structure;
    const FLAGS: Flags = Flags::SINGLE_BLOCK
        .or(Flags::NO_TERMINATOR)
        .or(Flags::GRAPH_REGIONS);

    fn verify(op: OpRef<'_>) -> Result<()> {
        SingleBlock::verify(op)
    }
}

/// The entry blocks of the op's regions have no arguments.
#[derive(Debug)]
pub struct NoRegionArguments;

impl OpTrait for NoRegionArguments {
    const PHASE: Phase = Phase::Structure;

    fn verify(op: OpRef<'_>) -> Result<()> {
        let has_arguments = |&region| {
            op.ir
                .entry_block(region)
                .is_some_and(|block| !op.ir.arguments(block).is_empty())
        };
        match op.regions().iter().position(has_arguments) {
            None => Ok(()),
            Some(_) if op.regions().len() == 1 => Err(op.error("region should have no arguments")),
            Some(index) => Err(op.error(format_args!("region #{index} should have no arguments"))),
        }
    }
}

/// The op's one block holds symbols, whose names are unique in it.
#[derive(Debug)]
pub struct SymbolTable;

impl OpTrait for SymbolTable {
    const FLAGS: Flags = Flags::SYMBOL_TABLE;
}

/// The op defines the symbol in its `sym_name`, with the visibility in its `sym_visibility`.
#[derive(Debug)]
pub struct Symbol;

impl OpTrait for Symbol {
    fn verify(op: OpRef<'_>) -> Result<()> {
        let cx = op.context();
        if op.symbol_name().is_none() {
            let is_optional = op
                .info
                .slot_named(b"sym_name")
                .is_some_and(|slot| op.slots()[slot].is_none());
            return if is_optional {
                Ok(())
            } else {
                Err(op.error("requires string attribute 'sym_name'"))
            };
        }
        if let Some(visibility) = op.attribute("sym_visibility") {
            let expected = match visibility.as_str(cx).map(|text| text.bytes(cx)) {
                Some(b"public" | b"private" | b"nested") => None,
                Some(_) => {
                    Some(r#"visibility expected to be one of ["public", "private", "nested"]"#)
                }
                None => {
                    Some("requires visibility attribute 'sym_visibility' to be a string attribute")
                }
            };
            if let Some(expected) = expected {
                return Err(op.error(format_args!(
                    "{expected}, but got {}",
                    visibility.display(cx)
                )));
            }
        }
        if op
            .parent()
            .is_some_and(|parent| !parent.info.may_have(Flags::SYMBOL_TABLE))
        {
            return Err(op.error("symbol's parent must have the SymbolTable trait"));
        }
        Ok(())
    }
}

/// The op stands directly in a `P`, or in one of a tuple of ops.
#[derive(Debug)]
pub struct HasParent<P>(PhantomData<P>);

/// ODS's name for [`HasParent`] with a tuple.
pub type ParentOneOf<P> = HasParent<P>;

impl<P: OpSet> OpTrait for HasParent<P> {
    const PHASE: Phase = Phase::Structure;

    fn verify(op: OpRef<'_>) -> Result<()> {
        verify_parent(op, P::NAMES)
    }
}

#[inline]
fn verify_parent(op: OpRef<'_>, names: &[&str]) -> Result<()> {
    if op.parent().is_some_and(|parent| {
        names
            .iter()
            .any(|name| crate::bytes::same(name.as_bytes(), &parent.info.name))
    }) {
        return Ok(());
    }
    let choice = if names.len() > 1 { "to be one of " } else { "" };
    Err(op.error(format_args!(
        "expects parent op {choice}'{}'",
        names.join(", ")
    )))
}

/// One op, or a tuple of ops. Implement it to name ops that your crate cannot refer to.
pub trait OpSet: 'static {
    /// The names of the ops.
    const NAMES: &'static [&'static str];
}

impl<O: OpDef> OpSet for O {
    const NAMES: &'static [&'static str] = &[O::NAME];
}

macro_rules! op_sets {
    () => {};
    ($First:ident $($Rest:ident)*) => {
        impl<$First: OpDef, $($Rest: OpDef),*> OpSet for ($First, $($Rest),*) {
            const NAMES: &'static [&'static str] = &[$First::NAME, $($Rest::NAME),*];
        }
        op_sets!($($Rest)*);
    };
}

op_sets!(A B C D E F G H I J K L);
