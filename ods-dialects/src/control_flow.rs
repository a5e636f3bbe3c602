//! Checks on the values that flow between blocks and between regions, for an op's verifier.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::support::{entry_arguments, first_mismatch};

/// Checks that `operands` fit the arguments of the successor `index` of `op`.
///
/// # Panics
/// If `op` has no such successor.
pub fn verify_successor(op: OpRef<'_>, index: usize, operands: &[Value]) -> Result<()> {
    let ir = op.ir();
    let arguments = ir.arguments(op.successors()[index]);
    let (given, wanted) = (operands.len(), arguments.len());
    if given != wanted {
        return Err(op.plain_error(format_args!(
            "branch has {given} operands for successor #{index}, but target block has {wanted}"
        )));
    }
    match first_mismatch(ir.types_of(operands), ir.types_of(arguments)) {
        Some((argument, ..)) => Err(op.plain_error(format_args!(
            "type mismatch for bb argument #{argument} of successor #{index}"
        ))),
        None => Ok(()),
    }
}

/// A path that control takes into, out of or between the regions of an op.
#[derive(Clone, Copy, Debug)]
pub struct Edge<'a> {
    /// The op with the regions, or a terminator in one of them.
    from: OpRef<'a>,
    operands: &'a [Value],
}

impl<'a> Edge<'a> {
    /// The path on which `from` passes `operands`. It is the op itself, or one of its terminators.
    pub fn new(from: OpRef<'a>, operands: &'a [Value]) -> Self {
        Self { from, operands }
    }

    /// Checks that the values fit the results of `op`.
    pub fn verify_exit(self, op: OpRef<'_>) -> Result<()> {
        self.verify(op, None, op.results())
    }

    /// Checks that the values fit the arguments of the region `index` of `op`, after the first
    /// `skipped`, which the op supplies.
    ///
    /// # Panics
    /// If `op` has no such region.
    pub fn verify_entry(self, op: OpRef<'_>, index: usize, skipped: usize) -> Result<()> {
        let arguments = entry_arguments(op.ir(), op.regions()[index]);
        self.verify(op, Some(index), arguments.get(skipped..).unwrap_or(&[]))
    }

    fn verify(self, op: OpRef<'_>, region: Option<usize>, inputs: &[Value]) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let (given, wanted) = (self.operands.len(), inputs.len());
        let fault = if given != wanted {
            format!(
                "region branch point has {given} operands, but region successor needs {wanted} inputs"
            )
        } else if let Some((index, given, wanted)) =
            first_mismatch(ir.types_of(self.operands), ir.types_of(inputs))
        {
            let (given, wanted) = (given.display(cx), wanted.display(cx));
            format!(
                "successor operand type #{index} '{given}' should match successor input type #{index} '{wanted}'"
            )
        } else {
            return Ok(());
        };
        let from = if self.from.id() == op.id() {
            "parent".into()
        } else {
            format!("Operation {}", self.from.name())
        };
        let to = region.map_or("parent".into(), |index| format!("Region #{index}"));
        let error = op.error(format_args!(
            "along control flow edge from {from} to {to}: {fault}"
        ));
        Err(error.with_note(self.from.diagnostic("region branch point")))
    }
}

/// Checks that each [`ReturnLike`] terminator in `region` gives what `op` has as results.
pub fn verify_yield(op: OpRef<'_>, region: Region) -> Result<()> {
    let ir = op.ir();
    let terminators = ir
        .blocks(region)
        .iter()
        .filter_map(|&block| Some(ir.op(ir.last_op(block)?)));
    terminators
        .filter(|last| last.has_trait::<ReturnLike>())
        .try_for_each(|last| Edge::new(last, last.operands()).verify_exit(op))
}

/// Each value that a loop carries keeps its type on the way in, round and out.
#[cfg(any(feature = "affine", feature = "scf"))]
pub(crate) fn verify_carried(
    op: OpRef<'_>,
    initial: &[Value],
    carried: &[Value],
    yielded: &[Value],
) -> Result<()> {
    let (cx, ir) = (op.context(), op.ir());
    let counts = |what: &str, a: &[Value], b: &[Value]| {
        op.error(format_args!(
            "different number of {what}: {} != {}",
            a.len(),
            b.len()
        ))
    };
    if initial.len() != carried.len() {
        return Err(counts("inits and region iter_args", initial, carried));
    }
    if !yielded.is_empty() && yielded.len() != carried.len() {
        return Err(counts(
            "region iter_args and yielded values",
            carried,
            yielded,
        ));
    }
    let mismatch = |first: &'static str, a, second: &'static str, b| {
        Some((
            first_mismatch(ir.types_of(a), ir.types_of(b))?,
            first,
            second,
        ))
    };
    let inside = [
        mismatch("init", initial, "region iter_arg", carried),
        mismatch("region iter_arg", carried, "yielded value", yielded),
    ];
    let earliest = inside
        .into_iter()
        .flatten()
        .min_by_key(|((index, ..), ..)| *index);
    match earliest.or_else(|| mismatch("region iter_arg", carried, "loop result", op.results())) {
        Some(((index, a, b), first, second)) => Err(op.error(format_args!(
            "{index}-th {first} and {index}-th {second} have different type: '{}' != '{}'",
            a.display(cx),
            b.display(cx)
        ))),
        None => Ok(()),
    }
}
