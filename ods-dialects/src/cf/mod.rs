//! The `cf` dialect: jumps between the blocks of a region.

mod switch;

pub use switch::Switch;

use ods_runtime::Result;
use ods_runtime::constraints::I1;
use ods_runtime::prelude::*;

use crate::control_flow::verify_successor;
use crate::interfaces::BranchLike;

dialect! {
    /// An op of the `cf` dialect.
    #[ods(name = "cf")]
    pub enum CfDialect { Assert, Br, CondBr, Switch }
}

/// Stops the program unless a condition holds.
#[derive(Op, Clone, Debug)]
#[ods(name = "cf.assert")]
#[assembly_format("$arg `,` $msg attr-dict")]
pub struct Assert {
    /// The condition.
    #[operand(I1)]
    pub arg: Value,
    /// What to report.
    #[attr]
    pub msg: Str,
}

/// Jumps to a block.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "cf.br",
    traits(Terminator, Pure),
    interfaces(BranchLike),
    verify
)]
#[assembly_format("$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict")]
pub struct Br {
    /// The block's arguments.
    #[operand(rename = "destOperands")]
    pub dest_operands: Vec<Value>,
    /// The block.
    #[successor]
    pub dest: Block,
}

impl Verify for Br {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_successor(*op, 0, op.dest_operands())
    }
}

impl BranchLike for Br {
    fn successor_operands(&self, index: usize) -> Option<&[Value]> {
        (index == 0).then_some(&self.dest_operands)
    }
}

/// Jumps to one of two blocks.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "cf.cond_br",
    traits(Terminator, Pure),
    interfaces(BranchLike),
    verify
)]
#[assembly_format(
    "$condition (`weights` `(` $branch_weights^ `)`)? `,`
     $trueDest (`(` $trueDestOperands^ `:` type($trueDestOperands) `)`)? `,`
     $falseDest (`(` $falseDestOperands^ `:` type($falseDestOperands) `)`)? attr-dict"
)]
pub struct CondBr {
    /// What decides.
    #[operand(I1)]
    pub condition: Value,
    /// The arguments of `true_dest`.
    #[operand(rename = "trueDestOperands")]
    pub true_dest_operands: Vec<Value>,
    /// The arguments of `false_dest`.
    #[operand(rename = "falseDestOperands")]
    pub false_dest_operands: Vec<Value>,
    /// How often each block is taken, in proportion.
    #[attr]
    pub branch_weights: Option<Vec<i32>>,
    /// The block for when the condition holds.
    #[successor(rename = "trueDest")]
    pub true_dest: Block,
    /// The block for when it does not.
    #[successor(rename = "falseDest")]
    pub false_dest: Block,
}

impl Verify for CondBr {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_successor(*op, 0, op.true_dest_operands())?;
        verify_successor(*op, 1, op.false_dest_operands())?;
        match op.branch_weights().as_deref() {
            Some([0, 0]) => Err(op.plain_error("branch weights cannot all be zero")),
            None | Some([] | [_, _]) => Ok(()),
            Some(weights) => Err(op.plain_error(format_args!(
                "expects number of branch weights to match number of successors: {} vs 2",
                weights.len()
            ))),
        }
    }
}

impl BranchLike for CondBr {
    fn successor_operands(&self, index: usize) -> Option<&[Value]> {
        [&self.true_dest_operands[..], &self.false_dest_operands]
            .get(index)
            .copied()
    }
}
