use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "t.make", verify)]
struct Make {
    #[result]
    out: Type,
}

impl Verify for Make {
    fn verify(op: View<'_, Self>) -> Result<(), Diagnostic> {
        let _ = op.out() == Type::I1;
        Ok(())
    }
}

fn main() {}
