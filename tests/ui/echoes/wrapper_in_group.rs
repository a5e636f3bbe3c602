use ods_runtime::constraints::{F64, I32Attr};
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "t.sum", verify)]
#[assembly_format("($terms^ `:` type($terms))? attr-dict")]
struct Sum {
    #[operand(Variadic<F64>)]
    terms: Value,
}

impl Verify for Sum {
    fn verify(op: View<'_, Self>) -> Result<(), Diagnostic> {
        let _ = op.terms().len();
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "t.wait")]
#[assembly_format("(`for` $ticks^)? attr-dict")]
struct Wait {
    #[attr(OptionalAttr<I32Attr>)]
    ticks: i32,
}

#[derive(Type)]
#[ods(name = "t.word")]
#[assembly_format("(`<` $bits^ `>`)?")]
struct Word {
    #[param(OptionalParameter<i64>)]
    bits: i64,
}

fn main() {}
