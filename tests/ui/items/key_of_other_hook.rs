use ods_runtime::prelude::*;

#[derive(Op)]
#[ods(name = "ui.demo", verify)]
struct Demo {
    #[region]
    body: Region,
}

impl VerifyRegions for Demo {
    fn verify_regions(_: View<'_, Self>) -> Result<(), Diagnostic> {
        Ok(())
    }
}

fn main() {}
