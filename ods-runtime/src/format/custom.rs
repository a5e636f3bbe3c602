//! Hand-written parts of a derived syntax.

use crate::{AsmParser, AsmPrinter, Attribute, Context, OpRef, Result, Tokens, Type};

/// The parser of `custom<Self>(...)`, for one list of arguments.
///
/// `Out` is what the directive binds, and `In` its `ref(...)` and string arguments. The reference of
/// [`Op`](derive@crate::Op) has the type of each kind of argument.
#[diagnostic::on_unimplemented(
    message = "the custom directive `{Self}` has no parser for these arguments",
    label = "used in this format",
    note = "write `impl ParseCustom<{Out}, {In}> for {Self} {{ fn parse(parser: &mut AsmParser<'_>, input: {In}) -> Result<{Out}, Diagnostic> {{ ... }} }}`"
)]
pub trait ParseCustom<Out, In = ()> {
    /// Reads the directive's text.
    ///
    /// # Errors
    /// If the text is not there.
    fn parse(parser: &mut AsmParser<'_>, input: In) -> Result<Out>;
}

/// Like [`ParseCustom`], for a directive that is the first element of an optional group.
#[diagnostic::on_unimplemented(
    message = "the custom directive `{Self}` starts an optional group, but has no optional parser for these arguments",
    label = "used in this format",
    note = "write `impl ParseOptionalCustom<{Out}, {In}> for {Self} {{ fn parse_optional(parser: &mut AsmParser<'_>, input: {In}) -> Result<Option<{Out}>, Diagnostic> {{ ... }} }}`"
)]
pub trait ParseOptionalCustom<Out, In = ()> {
    /// Reads the directive's text, or nothing if it does not start here.
    ///
    /// # Errors
    /// If the text starts and then goes wrong.
    fn parse_optional(parser: &mut AsmParser<'_>, input: In) -> Result<Option<Out>>;
}

/// The printer of `custom<Self>(...)`, for one list of arguments.
#[diagnostic::on_unimplemented(
    message = "the custom directive `{Self}` has no printer for these arguments",
    label = "used in this format",
    note = "write `impl PrintCustom<{Args}> for {Self} {{ fn print(printer: &mut AsmPrinter<'_>, args: {Args}) {{ ... }} }}`"
)]
pub trait PrintCustom<Args> {
    /// Writes the directive's text. The format has written the space before it, and
    /// [`AsmPrinter::op`] is the op.
    fn print(printer: &mut AsmPrinter<'_>, args: Args);
}

/// Gives these items to the directives that have none of the same name, which would take precedence.
pub trait Undeclared {
    const STARTS_WITH: Tokens = Tokens::UNKNOWN;

    #[inline]
    fn can_print(_op: OpRef<'_>) -> bool {
        true
    }
}

impl<T: ?Sized> Undeclared for T {}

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

/// Lets a dialect give aliases to any type or attribute. The key is `aliases`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `aliases` but no `Aliases` impl",
    note = "write `impl Aliases for {Self}` with `fn type_alias(cx: &Context, ty: Type) -> Option<String>`, `fn attribute_alias(cx: &Context, attribute: Attribute) -> Option<String>` or both"
)]
pub trait Aliases {
    /// The alias of `ty`, without its `!`.
    fn type_alias(_cx: &Context, _ty: Type) -> Option<String> {
        None
    }

    /// The alias of `attribute`, without its `#`.
    fn attribute_alias(_cx: &Context, _attribute: Attribute) -> Option<String> {
        None
    }
}
