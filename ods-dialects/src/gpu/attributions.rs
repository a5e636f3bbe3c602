//! The buffers that a kernel gets without asking: `workgroup(%a : memref<8xf32>) private(...)`.
//!
//! They are the last arguments of its body, and an attribute counts those of the workgroup.

use ods_runtime::prelude::*;
use ods_runtime::{Argument, Result};

use super::AddressSpace;
use crate::support::require;

pub(super) const WORKGROUP_COUNT: &str = "workgroup_attributions";

/// The two lists, in the order of the text and of the arguments. Each is named after its space.
pub(super) const SPACES: [AddressSpace; 2] = [AddressSpace::Workgroup, AddressSpace::Private];

/// Reads both lists, with `parse_argument` for each buffer, and gives the op the count.
pub(super) fn parse<'a>(
    parser: &mut AsmParser<'a>,
    state: &mut OpState,
    parse_argument: fn(&mut AsmParser<'a>) -> Result<Argument>,
) -> Result<[Vec<Argument>; 2]> {
    let mut lists = [Vec::new(), Vec::new()];
    for (space, list) in SPACES.into_iter().zip(&mut lists) {
        if parser.optional_literal(space.name()) {
            parser.delimited_in("(", ")", " in argument list", |parser| {
                list.push(parse_argument(parser)?);
                Ok(())
            })?;
        }
    }
    let count = Attribute::integer(parser.context(), Type::I64, lists[0].len() as i64);
    state.add_attribute(WORKGROUP_COUNT, count);
    Ok(lists)
}

/// How many buffers of `op` the workgroup shares. As in MLIR, only the low 32 bits count.
pub(super) fn workgroup_count(op: OpRef<'_>) -> usize {
    let count = op
        .attribute(WORKGROUP_COUNT)
        .and_then(|count| count.as_i64(op.context()));
    count.map_or(0, |count| count as u32 as usize)
}

/// Whether the lists in the text say all that the count of `op` does. An absent one reads back as 0.
pub(super) fn count_is_implied(op: OpRef<'_>) -> bool {
    op.attribute(WORKGROUP_COUNT).is_none_or(|count| {
        count == Attribute::integer(op.context(), Type::I64, workgroup_count(op) as i64)
    })
}

/// The two lists among `arguments`, which come after `skipped` others. `None` if there are too few.
pub(super) fn split<'a>(
    op: OpRef<'_>,
    arguments: &'a [Value],
    skipped: usize,
) -> Option<[&'a [Value]; 2]> {
    let (workgroup, private) = arguments
        .get(skipped..)?
        .split_at_checked(workgroup_count(op))?;
    Some([workgroup, private])
}

pub(super) fn verify(op: OpRef<'_>, lists: [&[Value]; 2]) -> Result<()> {
    let cx = op.context();
    for (space, list) in SPACES.into_iter().zip(lists) {
        for ty in op.ir().types_of(list) {
            require(
                op,
                matches!(ty.kind(cx), TypeKind::MemRef { .. }),
                "expected memref type in attribution",
            )?;
            // A space that is given by a number belongs to some target, so it can't be judged here.
            require(
                op,
                AddressSpace::of(cx, ty).is_none_or(|given| given == space),
                format_args!("expected memory space {} in attribution", space.name()),
            )?;
        }
    }
    Ok(())
}

/// Writes one list, unless it is empty. Each buffer is followed by its dictionary, if it has entries.
pub(super) fn print(
    printer: &mut AsmPrinter<'_>,
    space: AddressSpace,
    buffers: &[Value],
    dictionaries: &[Attribute],
) {
    if buffers.is_empty() {
        return;
    }
    write!(printer, " {}(", space.name());
    printer.separated(buffers.iter().enumerate(), |printer, (index, &buffer)| {
        printer.operand(buffer);
        printer.write(" : ");
        printer.type_of(buffer);
        let cx = printer.context();
        if let Some(&dictionary) = dictionaries.get(index)
            && dictionary
                .as_dictionary(cx)
                .is_some_and(|entries| !entries.is_empty())
        {
            printer.write(" ");
            printer.attribute(dictionary);
        }
    });
    printer.write(")");
}
