#![deny(deprecated)]

use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo")]
struct Demo;

impl Verify for Demo {
    fn verify(_: View<'_, Self>) -> Result<(), Diagnostic> {
        Ok(())
    }
}

#[derive(Op)]
#[ods(name = "ui.infers")]
struct Infers {
    #[result]
    out: Value,
}

impl InferTypes for Infers {
    fn infer_types(_: View<'_, Self>, _: &mut Vec<Type>) -> Result<(), Diagnostic> {
        Ok(())
    }
}

#[derive(Type)]
#[ods(name = "ui.shape")]
struct Shape;

impl VerifyParams for Shape {
    fn verify(&self, _: &Context) -> Result<(), Diagnostic> {
        Ok(())
    }
}

#[derive(Dialect)]
#[ods(name = "ui")]
enum Ui {
    Demo(Demo),
}

impl Aliases for Ui {}

fn main() {}
