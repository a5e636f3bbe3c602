use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", has_verifier, summary = "Adds", hasFolder)]
struct Demo;

impl Verify for Demo {
    fn verify(_: View<'_, Self>) -> Result<(), Diagnostic> {
        Ok(())
    }
}

#[derive(Type)]
#[ods(name = "ui.shape", genVerifyDecl)]
struct Shape;

#[derive(Dialect)]
#[ods(name = "ui", dependent_dialects(Other))]
enum Ui {
    Demo(Demo),
}

fn main() {}
