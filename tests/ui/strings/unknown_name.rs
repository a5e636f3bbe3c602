use ods_runtime::prelude::*;

struct Scaled;

impl ParseCustom<i64, i64> for Scaled {
    fn parse(parser: &mut AsmParser<'_>, factor: i64) -> Result<i64, Diagnostic> {
        Ok(parser.integer::<i64>()? * factor)
    }
}

impl PrintCustom<(i64, i64)> for Scaled {
    fn print(printer: &mut AsmPrinter<'_>, (value, factor): (i64, i64)) {
        printer.integer(value / factor);
    }
}

#[derive(Op)]
#[ods(name = "ui.demo")]
#[assembly_format(r#"custom<Scaled>($size, "FACTOR") attr-dict"#)]
struct Demo {
    #[attr]
    size: i64,
}

fn main() {}
