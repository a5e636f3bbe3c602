//! What holds for every function.

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Result};

use super::{ARGUMENT_ATTRIBUTES, RESULT_ATTRIBUTES, TYPE, VISIBILITY, dictionaries, signature};
use crate::support::first_mismatch;

/// The op is a function: its body and its argument and result attributes fit its `function_type`.
///
/// List it before [`Symbol`].
#[derive(Debug)]
pub struct Function;

impl OpTrait for Function {
    fn verify(op: OpRef<'_>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let &[body] = op.regions() else {
            return Err(op.error("expects one region"));
        };
        let Some((inputs, results)) = signature(op) else {
            return Err(op.error(format_args!(
                "requires a function type in attribute '{TYPE}'"
            )));
        };
        let entry = ir.entry_block(body);
        let visibility = op
            .attribute(VISIBILITY)
            .and_then(|visibility| visibility.as_str(cx));
        if entry.is_none() && visibility.is_none_or(|visibility| visibility.bytes(cx) == b"public")
        {
            return Err(op.error("symbol declaration cannot have public visibility"));
        }
        verify_signature(op, inputs.iter().copied(), results.len(), entry)
    }
}

/// The dictionaries and the entry block of `op` fit a signature of `inputs` and so many `results`.
pub(crate) fn verify_signature(
    op: OpRef<'_>,
    inputs: impl ExactSizeIterator<Item = Type>,
    results: usize,
    entry: Option<Block>,
) -> Result<()> {
    verify_dictionaries(
        op,
        ARGUMENT_ATTRIBUTES,
        "argument",
        inputs.len(),
        OpRef::verify_argument_attribute,
    )?;
    verify_dictionaries(
        op,
        RESULT_ATTRIBUTES,
        "result",
        results,
        OpRef::verify_result_attribute,
    )?;
    entry.map_or(Ok(()), |entry| {
        verify_entry(op, inputs, op.ir().arguments(entry))
    })
}

fn verify_dictionaries<'a>(
    op: OpRef<'a>,
    name: &str,
    noun: &str,
    expected: usize,
    ask_dialect: fn(OpRef<'a>, usize, NamedAttribute) -> Result<()>,
) -> Result<()> {
    let cx = op.context();
    let Some(all) = dictionaries(op, name) else {
        return Ok(());
    };
    if all.len() != expected {
        return Err(op.error(format_args!(
            "expects {noun} attribute array to have the same number of elements as the number of function {noun}s, got {}, but expected {expected}",
            all.len()
        )));
    }
    for (index, dictionary) in all.iter().enumerate() {
        for &entry in dictionary.as_dictionary(cx).unwrap_or_default() {
            if !entry.name.bytes(cx).contains(&b'.') {
                return Err(op.error(format_args!("{noun}s may only have dialect attributes")));
            }
            ask_dialect(op, index, entry)?;
        }
    }
    Ok(())
}

fn verify_entry(
    op: OpRef<'_>,
    inputs: impl ExactSizeIterator<Item = Type>,
    arguments: &[Value],
) -> Result<()> {
    if arguments.len() != inputs.len() {
        return Err(op.error(format_args!(
            "entry block must have {} arguments to match function signature",
            inputs.len()
        )));
    }
    let Some((index, actual, declared)) = first_mismatch(op.ir().types_of(arguments), inputs)
    else {
        return Ok(());
    };
    let (actual, declared) = (actual.display(op.context()), declared.display(op.context()));
    Err(op.error(format_args!(
        "type of entry block argument #{index}('{actual}') must match the type of the corresponding argument in function signature('{declared}')"
    )))
}
