//! The ways to leave a block.

use super::Func;
use crate::control_flow::verify_successor;
use crate::interfaces::BranchLike;
use crate::llvm::prelude::*;

/// Jumps to a block.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.br",
    traits(Terminator, Pure),
    interfaces(BranchLike),
    verify
)]
#[assembly_format("$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict")]
pub struct Br {
    /// The block's arguments.
    #[operand(Compatible, rename = "destOperands")]
    pub dest_operands: Vec<Value>,
    /// What is asked for the loop that this closes.
    #[attr(LoopAnnotationAttr)]
    pub loop_annotation: Option<Attribute>,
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
    name = "llvm.cond_br",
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
    #[operand(Compatible, rename = "trueDestOperands")]
    pub true_dest_operands: Vec<Value>,
    /// The arguments of `false_dest`.
    #[operand(Compatible, rename = "falseDestOperands")]
    pub false_dest_operands: Vec<Value>,
    /// How often each block is taken, in proportion.
    #[attr]
    pub branch_weights: Option<Vec<i32>>,
    /// What is asked for the loop that this closes.
    #[attr(LoopAnnotationAttr)]
    pub loop_annotation: Option<Attribute>,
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
        verify_weights(*op, op.branch_weights().as_deref())
    }
}

impl BranchLike for CondBr {
    fn successor_operands(&self, index: usize) -> Option<&[Value]> {
        [&self.true_dest_operands[..], &self.false_dest_operands]
            .get(index)
            .copied()
    }
}

pub(super) fn verify_weights(op: OpRef<'_>, weights: Option<&[i32]>) -> Result<()> {
    let Some(weights @ [_, ..]) = weights else {
        return Ok(());
    };
    let (given, wanted) = (weights.len(), op.successors().len());
    if given != wanted {
        return Err(op.plain_error(format_args!(
            "expects number of branch weights to match number of successors: {given} vs {wanted}"
        )));
    }
    ensure(
        op,
        weights.iter().any(|&weight| weight != 0),
        "branch weights cannot all be zero",
    )
}

/// Leaves the function, or gives the value of a global's initializer.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.return", traits(Terminator, ReturnLike, Pure), verify)]
#[assembly_format("attr-dict ($arg^ `:` type($arg))?")]
pub struct Return {
    /// The result, unless that is `void`.
    #[operand(Compatible)]
    pub arg: Option<Value>,
}

impl Verify for Return {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let Some(function) = op
            .ancestors()
            .find(|op| op.is::<Func>())
            .and_then(OpRef::view::<Func>)
        else {
            return Ok(());
        };
        let wanted = Signature::of(op.context(), function.function_type())
            .and_then(|signature| signature.result);
        let fault = match (op.arg().map(|arg| op.type_of(arg)), wanted) {
            (given, wanted) if given == wanted => return Ok(()),
            (_, None) => "expected no operands",
            (None, _) => "expected 1 operand",
            _ => "mismatching result types",
        };
        Err(op
            .error(fault)
            .with_note(function.diagnostic("when returning from function")))
    }
}

/// Ends a block that control never reaches the end of.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.unreachable", traits(Terminator))]
#[assembly_format("attr-dict")]
pub struct Unreachable;
