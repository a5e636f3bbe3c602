//! Symbols that stand for other symbols.

use ods_runtime::constraints::{ConfinedAttr, IntNonNegative, SizedRegion, SymbolNameAttr};

use super::global::{is_global_type, verify_no_effects};
use super::keywords::*;
use super::{AddressOf, Func, lookup};
use crate::llvm::Return;
use crate::llvm::prelude::*;
use crate::support::{entry_arguments, entry_terminator};

/// Another name for the address that its region returns.
///
/// ```mlir
/// llvm.mlir.global @count(0 : i32) : i32
/// llvm.mlir.alias external @total : i32 {
///   %address = llvm.mlir.addressof @count : !llvm.ptr
///   llvm.return %address : !llvm.ptr
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.mlir.alias", traits(IsolatedFromAbove, Symbol), implicit_terminator = Return)]
#[ods(custom_syntax, verify, verify_regions)]
pub struct GlobalAlias {
    /// The type of what is at the address.
    #[attr]
    pub alias_type: Type,
    /// The name.
    #[attr]
    pub sym_name: Str,
    /// How the linker treats it.
    #[attr(LinkageAttr)]
    pub linkage: Linkage,
    /// Whether it is known to be in the same shared object as its users.
    #[attr(UnitAttr)]
    pub dso_local: bool,
    /// Whether each thread has its own.
    #[attr(UnitAttr, rename = "thread_local_")]
    pub thread_local: bool,
    /// Where its address does not matter.
    #[attr(default = UnnamedAddr::None, optional)]
    pub unnamed_addr: UnnamedAddr,
    /// Whether other shared objects see it.
    #[attr(rename = "visibility_", default = Visibility::Default)]
    pub visibility: Visibility,
    /// Ops without effects that return the address.
    #[region(SizedRegion<1>)]
    pub initializer: Region,
}

/// The value that an alias stands for.
pub(super) fn aliasee(alias: View<'_, GlobalAlias>) -> Option<Value> {
    entry_terminator(alias.ir(), alias.initializer())?
        .operands()
        .first()
        .copied()
}

impl CustomSyntax for GlobalAlias {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        Keywords::parse(parser, state);
        parse_name(parser, state)?;
        parser.attr_dict(state)?;
        let ty = parse_optional_type(parser)?.ok_or_else(|| parser.missing("expected ':'"))?;
        state.add_attribute("alias_type", Attribute::from_type(parser.context(), ty));
        state.regions.push(parser.region()?);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let keywords = Keywords {
            linkage: op.linkage(),
            visibility: op.visibility(),
            thread_local: op.thread_local(),
            unnamed_addr: op.unnamed_addr(),
        };
        keywords.print(printer);
        printer.symbol_name(op.sym_name());
        printer.attr_dict(&[
            "sym_name",
            "alias_type",
            "linkage",
            "unnamed_addr",
            "thread_local_",
            "visibility_",
        ]);
        printer.write(" : ");
        printer.ty(op.alias_type());
        printer.write(" ");
        printer.region(op.initializer());
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        can_print_name(*op) && entry_arguments(op.ir(), op.initializer()).is_empty()
    }
}

impl Verify for GlobalAlias {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let is_valid = is_global_type(op.context(), op.alias_type());
        require(
            *op,
            is_valid,
            "expects type to be a valid element type for an LLVM global alias",
        )?;
        let linkage = op.linkage();
        require(
            *op,
            defines(linkage) || linkage == Linkage::AvailableExternally,
            format_args!(
                "'{}' linkage not supported in aliases, available options: {DEFINING}, external or available_externally",
                linkage.name()
            ),
        )
    }
}

const DEFINING: &str = "private, internal, linkonce, weak, linkonce_odr, weak_odr";

/// Whether a symbol with this linkage is simply defined in its module.
fn defines(linkage: Linkage) -> bool {
    use Linkage::{Appending, AvailableExternally, Common, ExternWeak};
    !matches!(
        linkage,
        Appending | AvailableExternally | Common | ExternWeak
    )
}

impl VerifyRegions for GlobalAlias {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let is_address =
            aliasee(op).is_some_and(|value| is_pointer(op.context(), op.type_of(value)));
        require(
            *op,
            is_address,
            "initializer region must always return a pointer",
        )?;
        verify_no_effects(
            *op,
            "ops with side effects are not allowed in alias initializers",
        )
    }
}

/// A function whose address another function chooses when the program is loaded.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.mlir.ifunc",
    traits(IsolatedFromAbove, Symbol),
    verify,
    verify_symbol_uses
)]
#[assembly_format(
    "custom<IFuncKeywords>($linkage, $visibility_, $unnamed_addr)
     $sym_name `:` $i_func_type `,` $resolver_type $resolver attr-dict"
)]
pub struct IFunc {
    /// The name.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// The type of the function.
    #[attr]
    pub i_func_type: Type,
    /// The function that chooses, or an alias of it.
    #[attr(FlatSymbolRefAttr)]
    pub resolver: Str,
    /// The type of a pointer to that.
    #[attr]
    pub resolver_type: Type,
    /// How the linker treats it.
    #[attr(LinkageAttr)]
    pub linkage: Linkage,
    /// Whether it is known to be in the same shared object as its users.
    #[attr(UnitAttr)]
    pub dso_local: bool,
    /// The address space.
    #[attr(ConfinedAttr<I32Attr, IntNonNegative>, default = 0)]
    pub address_space: u32,
    /// Where its address does not matter.
    #[attr(default = UnnamedAddr::None)]
    pub unnamed_addr: UnnamedAddr,
    /// Whether other shared objects see it.
    #[attr(rename = "visibility_", default = Visibility::Default)]
    pub visibility: Visibility,
}

/// `external hidden unnamed_addr`. Each may be missing, but the linkage is always written.
struct IFuncKeywords;

impl Directive for IFuncKeywords {
    const STARTS_WITH: Tokens = Tokens::KEYWORD;
}

type ParsedKeywords = (Linkage, Option<Visibility>, Option<UnnamedAddr>);

impl ParseCustom<ParsedKeywords> for IFuncKeywords {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<ParsedKeywords> {
        let linkage = Linkage::optional_case(parser).unwrap_or(Linkage::External);
        let visibility = Visibility::optional_case(parser);
        Ok((linkage, visibility, UnnamedAddr::optional_case(parser)))
    }
}

impl PrintCustom<(Linkage, Visibility, UnnamedAddr)> for IFuncKeywords {
    fn print(
        printer: &mut AsmPrinter<'_>,
        (linkage, visibility, unnamed_addr): (Linkage, Visibility, UnnamedAddr),
    ) {
        printer.write(linkage.name());
        for keyword in [visibility.name(), unnamed_addr.name()] {
            if !keyword.is_empty() {
                write!(printer, " {keyword}");
            }
        }
    }
}

impl Verify for IFunc {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let linkage = op.linkage();
        require(
            *op,
            defines(linkage),
            format_args!(
                "'{}' linkage not supported in ifuncs, available options: {DEFINING}, or external linkage",
                linkage.name()
            ),
        )
    }
}

/// Aliases may form a cycle, so only this many are followed to a resolver.
const MAX_ALIASES: usize = 64;

impl VerifySymbolUses for IFunc {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        let (cx, ir) = (op.context(), op.ir());
        let mut target = lookup(*op, op.resolver(), symbols);
        for _ in 0..MAX_ALIASES {
            let Some(alias) = target.and_then(OpRef::view::<GlobalAlias>) else {
                break;
            };
            // Nothing is known of an address that is computed.
            let Some(address) =
                aliasee(alias).and_then(|value| ir.op(ir.defining_op(value)?).view::<AddressOf>())
            else {
                return Ok(());
            };
            target = lookup(*op, address.global_name(), symbols);
        }
        let resolver = target
            .and_then(OpRef::view::<Func>)
            .ok_or_else(|| op.error("must have a function resolver"))?;
        let is_defined = ir.entry_block(resolver.body()).is_some()
            && resolver.linkage() != Linkage::AvailableExternally;
        require(*op, is_defined, "resolver must be a definition")?;
        let result =
            Signature::of(cx, resolver.function_type()).and_then(|signature| signature.result);
        require(
            *op,
            result.is_some_and(|ty| is_pointer(cx, ty)),
            "resolver must return a pointer",
        )?;
        require(
            *op,
            address_space(cx, op.resolver_type()) == Some(op.address_space()),
            "resolver has incorrect type",
        )
    }
}
