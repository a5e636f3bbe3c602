//! The parts of the syntax that functions, globals and aliases share.

use ods_runtime::constraints::SymbolRefAttr;

use crate::llvm::prelude::*;
use crate::support::is_typed_string;

/// Reads `internal hidden`, of which either may be missing.
pub(super) fn parse_linkage(parser: &mut AsmParser<'_>, state: &mut OpState) {
    let cx = parser.context();
    let value = Linkage::optional_case(parser).unwrap_or(Linkage::External);
    state.add_attribute("linkage", LinkageAttr { value }.intern(cx));
    let visibility = Visibility::optional_case(parser).unwrap_or(Visibility::Default);
    state.add_attribute("visibility_", visibility.to_attribute(cx));
}

pub(super) fn parse_unnamed_addr(parser: &mut AsmParser<'_>, state: &mut OpState) {
    let unnamed_addr = UnnamedAddr::optional_case(parser).unwrap_or(UnnamedAddr::None);
    state.add_attribute("unnamed_addr", unnamed_addr.to_attribute(parser.context()));
}

pub(super) fn parse_name(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    state.add_attribute(
        "sym_name",
        Attribute::from_str(parser.context(), parser.symbol_name()?),
    );
    Ok(())
}

pub(super) fn can_print_name(op: OpRef<'_>) -> bool {
    let cx = op.context();
    let is_plain = |name| {
        !is_typed_string(cx, name)
            && name
                .as_str(cx)
                .is_some_and(|name| !name.bytes(cx).is_empty())
    };
    op.attribute("sym_name").is_some_and(is_plain)
}

/// What stands before the name of a global or an alias: `private hidden thread_local unnamed_addr`.
pub(super) struct Keywords {
    pub(super) linkage: Linkage,
    pub(super) visibility: Visibility,
    pub(super) thread_local: bool,
    pub(super) unnamed_addr: UnnamedAddr,
}

impl Keywords {
    pub(super) fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) {
        parse_linkage(parser, state);
        if parser.optional_literal("thread_local") {
            state.add_attribute("thread_local_", Attribute::UNIT);
        }
        parse_unnamed_addr(parser, state);
    }

    /// Writes them with a space at each end.
    pub(super) fn print(self, printer: &mut AsmPrinter<'_>) {
        printer.write(" ");
        printer.write(self.linkage.name());
        printer.write(" ");
        self.visibility.print_unless(Visibility::Default, printer);
        if self.thread_local {
            printer.write("thread_local ");
        }
        self.unnamed_addr.print_unless(UnnamedAddr::None, printer);
    }
}

pub(super) fn parse_comdat(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    if parser.optional_literal("comdat") {
        parser.literal("(")?;
        state.add_attribute("comdat", SymbolRefAttr::parse(parser)?);
        parser.literal(")")?;
    }
    Ok(())
}

pub(super) fn print_comdat(printer: &mut AsmPrinter<'_>, comdat: Option<Attribute>) {
    if let Some(comdat) = comdat {
        printer.write(" comdat(");
        printer.attribute(comdat);
        printer.write(")");
    }
}

/// Reads `: type`, if a colon is next.
pub(super) fn parse_optional_type(parser: &mut AsmParser<'_>) -> Result<Option<Type>> {
    let mut types = Vec::new();
    if parser.optional_literal(":") {
        parser.types(&mut types)?;
    }
    if types.len() > 1 {
        return Err(parser.error_at(parser.op_position(), "expected zero or one type"));
    }
    Ok(types.pop())
}
