use ods_runtime::constraints::I64;
use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.raw")]
#[assembly_format(r"
    $lhs `,`
    $rsh `\n`
    attr-dict
")]
struct Raw {
    #[operand(I64)]
    lhs: Value,
    #[operand(I64)]
    rhs: Value,
}

#[derive(Op)]
#[ods(name = "ui.continued")]
#[assembly_format("$lhs `,` \
                   $lhs attr-dict")]
struct Continued {
    #[operand(I64)]
    lhs: Value,
}

fn main() {}
