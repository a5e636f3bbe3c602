use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", same_type(operands, results))]
#[assembly_format("$lhs `,` $rhs attr-dict `:` type($sum)")]
struct Demo {
    #[operand]
    lhs: Value,
    #[operand]
    rhs: Value,
    #[result]
    sum: Value,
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
