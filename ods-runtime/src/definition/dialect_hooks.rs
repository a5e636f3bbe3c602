//! The traits that a dialect's keys ask for.

use crate::{AsmParser, AsmPrinter, Attribute, Context, NamedAttribute, OpRef, Result, Type};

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

/// A dialect's own text for types and attributes, beside what it lists. The key is `custom_syntax`.
///
/// Each function has the first word on what follows `!dialect.` or `#dialect.`. So it can read a
/// mnemonic that no definition has, or let a listed one yield any other type or attribute. Where
/// it declines, the definition's own syntax is used, and what it has read or written is undone.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `custom_syntax` but no `DialectSyntax` impl",
    note = "write `impl ods_runtime::DialectSyntax for {Self}` with any of `parse_type`, `print_type`, `parse_attribute` and `print_attribute`"
)]
pub trait DialectSyntax {
    /// Reads a type from its mnemonic on, or declines with `None`.
    ///
    /// # Errors
    /// If the text is for this function to read, and is wrong.
    fn parse_type(_parser: &mut AsmParser<'_>) -> Result<Option<Type>> {
        Ok(None)
    }

    /// Writes one of the dialect's types from its mnemonic on, or declines with `false`.
    fn print_type(_printer: &mut AsmPrinter<'_>, _ty: Type) -> bool {
        false
    }

    /// Like [`parse_type`](Self::parse_type). `ty` is the attribute's own type, if the text gives one.
    ///
    /// # Errors
    /// If the text is for this function to read, and is wrong.
    fn parse_attribute(
        _parser: &mut AsmParser<'_>,
        _ty: Option<Type>,
    ) -> Result<Option<Attribute>> {
        Ok(None)
    }

    /// Like [`print_type`](Self::print_type). The attribute's `: type` is not for it to write.
    fn print_attribute(_printer: &mut AsmPrinter<'_>, _attribute: Attribute) -> bool {
        false
    }
}

/// Checks the attributes named `dialect.something`, wherever they are. The key is `verify_attributes`.
///
/// An error without a place is put at the op.
#[diagnostic::on_unimplemented(
    message = "`{Self}` has the key `verify_attributes` but no `VerifyAttributes` impl",
    note = "write `impl ods_runtime::VerifyAttributes for {Self}` with any of `on_op`, `on_argument` and `on_result`"
)]
pub trait VerifyAttributes {
    /// Checks a discardable attribute of any op, registered or not.
    ///
    /// It runs before the op's own checks, so it must not rely on them.
    fn on_op(_op: OpRef<'_>, _attribute: NamedAttribute) -> Result<()> {
        Ok(())
    }

    /// Checks an attribute of the argument `index` of a function.
    fn on_argument(_function: OpRef<'_>, _index: usize, _attribute: NamedAttribute) -> Result<()> {
        Ok(())
    }

    /// Checks an attribute of the result `index` of a function.
    fn on_result(_function: OpRef<'_>, _index: usize, _attribute: NamedAttribute) -> Result<()> {
        Ok(())
    }
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct SyntaxHooks {
    pub(crate) parse_type: fn(&mut AsmParser<'_>) -> Result<Option<Type>>,
    pub(crate) print_type: fn(&mut AsmPrinter<'_>, Type) -> bool,
    pub(crate) parse_attribute: fn(&mut AsmParser<'_>, Option<Type>) -> Result<Option<Attribute>>,
    pub(crate) print_attribute: fn(&mut AsmPrinter<'_>, Attribute) -> bool,
}

impl SyntaxHooks {
    pub const fn of<D: DialectSyntax>() -> Self {
        Self {
            parse_type: D::parse_type,
            print_type: D::print_type,
            parse_attribute: D::parse_attribute,
            print_attribute: D::print_attribute,
        }
    }
}

#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct AttributeChecks {
    pub(crate) on_op: fn(OpRef<'_>, NamedAttribute) -> Result<()>,
    pub(crate) on_argument: fn(OpRef<'_>, usize, NamedAttribute) -> Result<()>,
    pub(crate) on_result: fn(OpRef<'_>, usize, NamedAttribute) -> Result<()>,
}

impl AttributeChecks {
    pub const fn of<D: VerifyAttributes>() -> Self {
        Self {
            on_op: D::on_op,
            on_argument: D::on_argument,
            on_result: D::on_result,
        }
    }
}
