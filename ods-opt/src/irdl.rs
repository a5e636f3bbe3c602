//! `--irdl-file` and `--emit-irdl`

use std::io::{self, Write};

use ods_dialects::irdl::{self, IrdlDialect};
use ods_runtime::{Context, Ir, ParseOptions, PrintOptions, Result, Source};

pub(crate) fn load(context: &Context, source: Source, input: &ParseOptions) -> Result<()> {
    context.register::<IrdlDialect>();
    let mut options = ParseOptions::default();
    options.allow_unregistered = input.allow_unregistered;
    irdl::load(&Ir::parse_with(context, source, &options)?)
}

pub(crate) fn emit(
    context: &Context,
    dialect: &str,
    options: &PrintOptions,
    output: &mut dyn Write,
) -> io::Result<()> {
    let export =
        irdl::export(context, dialect).map_err(|error| io::Error::other(error.message()))?;
    for loss in &export.losses {
        writeln!(io::stderr(), "warning: {loss}")?;
    }
    export.ir.write_to(output, options)
}
