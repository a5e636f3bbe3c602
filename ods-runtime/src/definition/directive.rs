//! Custom directives: the hand-written parts of a format.

use crate::{AsmParser, AsmPrinter, OpRef, Result, Tokens};

/// What a custom directive says about its text, whatever its arguments. The impl is optional.
///
/// A directive without one may have `pub` inherent items of these names instead.
pub trait Directive {
    /// How the text starts, so that the format is checked for ambiguity around it. Add
    /// [`or_nothing`](Tokens::or_nothing) if it may be empty. By default nothing is checked.
    const STARTS_WITH: Tokens = Tokens::UNKNOWN;

    /// Whether the text can hold what `op` has. If not, the op is printed in generic form.
    fn can_print(_op: OpRef<'_>) -> bool {
        true
    }
}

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
