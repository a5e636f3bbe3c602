//! The syntax of `amdgpu`.

use ods_runtime::Result;
use ods_runtime::prelude::*;

/// `16x16x32`
pub struct MatrixSizes;

impl ParseCustom<(i32, i32, i32)> for MatrixSizes {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(i32, i32, i32)> {
        let start = parser.position();
        let sizes = parser.dimension_list()?.into_iter().map(i32::try_from);
        match sizes.collect::<Vec<_>>()[..] {
            [Ok(m), Ok(n), Ok(k)] => Ok((m, n, k)),
            _ => Err(parser.error_at(start, "expected 3 dimensions in MNK dimension list")),
        }
    }
}

impl PrintCustom<(i32, i32, i32)> for MatrixSizes {
    fn print(printer: &mut AsmPrinter<'_>, (m, n, k): (i32, i32, i32)) {
        write!(printer, "{m}x{n}x{k}");
    }
}
