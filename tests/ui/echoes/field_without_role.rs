use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", same_types(operands, results), verify)]
#[assembly_format("$lhs `,` $rhs attr-dict `:` type($sum)")]
struct Demo {
    #[operand]
    lhs: Value,
    rhs: Value,
    #[result]
    sum: Value,
}

impl Verify for Demo {
    fn verify(op: View<'_, Self>) -> Result<(), Diagnostic> {
        let _ = op.rhs();
        Ok(())
    }
}

#[derive(Dialect)]
#[ods(name = "ui")]
enum Ui {
    Demo(Demo),
}

fn build(ir: &mut Ir, at: At, value: Value) -> Result<OpId, Diagnostic> {
    Ok(Demo::build(value, value).insert(ir, at)?.id())
}

fn main() {}
