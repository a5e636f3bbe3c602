use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", infer_types)]
#[assembly_format("attr-dict `:` type($out)")]
struct Demo {
    #[result]
    out: Value,
    #[result]
    carry: Value,
}

impl InferTypes for Demo {
    fn infer_types(_: View<'_, Self>, results: &mut Vec<Type>) -> Result<(), Diagnostic> {
        results.extend([Type::I64, Type::I1]);
        Ok(())
    }
}

fn main() {}
