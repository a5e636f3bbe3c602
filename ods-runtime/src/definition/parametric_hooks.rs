//! The traits that the keys of a type or an attribute ask for.

use crate::{AsmParser, AsmPrinter, Context, Result, Tokens, Type};

/// Checks the parameters of a type or attribute. The key is `verify`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `verify` but no `VerifyParams` impl",
    note = "write `impl VerifyParams for {Self} {{ fn verify(&self, cx: &Context) -> Result<(), Diagnostic> {{ ... }} }}`"
)]
pub trait VerifyParams {
    /// Runs after each parameter is found to meet its constraint.
    ///
    /// # Errors
    /// What is wrong. The parser adds the location.
    fn verify(&self, cx: &Context) -> Result<()>;
}

/// A hand-written body for a type or attribute, in place of a format. The key is `custom_syntax`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `custom_syntax` but no `CustomBody` impl",
    note = "write `impl CustomBody for {Self}` with `fn parse(parser: &mut AsmParser<'_>, ty: Option<Type>) -> Result<Self, Diagnostic>` and `fn print(&self, printer: &mut AsmPrinter<'_>)`"
)]
pub trait CustomBody: Sized {
    /// How the body starts.
    const BODY_FIRST: Tokens = Tokens::literals(&["<"]);

    /// Reads what follows the mnemonic. `ty` is an attribute's own type, if the text gives one.
    ///
    /// # Errors
    /// If the text is not there.
    fn parse(parser: &mut AsmParser<'_>, ty: Option<Type>) -> Result<Self>;

    /// Writes what follows the mnemonic.
    fn print(&self, printer: &mut AsmPrinter<'_>);
}

/// Lets a type or attribute be printed through an alias. The key is `alias`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `alias` but no `Alias` impl",
    note = "write `impl Alias for {Self} {{ fn alias(&self, cx: &Context) -> Option<String> {{ ... }} }}`"
)]
pub trait Alias {
    /// The alias, without its `!` or `#`. The printer numbers those that clash.
    fn alias(&self, cx: &Context) -> Option<String>;
}
