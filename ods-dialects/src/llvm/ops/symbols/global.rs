//! Variables and constants that last as long as the program.

use foldhash::HashSet;
use ods_runtime::constraints::{ConfinedAttr, IntNonNegative, SymbolRefAttr};

use super::keywords::*;
use super::{verify_comdat, verify_in_module};
use crate::llvm::ops::constant::holds_string;
use crate::llvm::prelude::*;
use crate::llvm::{InlineAsm, Return};
use crate::support::{entry_arguments, entry_terminator};

/// Defines a global, or declares one that has neither a `value` nor an `initializer`.
///
/// ```mlir
/// llvm.mlir.global internal constant @greeting("hello")
/// llvm.mlir.global @nothing() : !llvm.ptr {
///   %null = llvm.mlir.zero : !llvm.ptr
///   llvm.return %null : !llvm.ptr
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.mlir.global", traits(IsolatedFromAbove, Symbol), implicit_terminator = Return)]
#[ods(custom_syntax, verify, verify_regions, verify_symbol_uses)]
pub struct Global {
    /// The type of what it holds.
    #[attr]
    pub global_type: Type,
    /// Whether it is never written.
    #[attr(UnitAttr)]
    pub constant: bool,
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
    /// Whether something else may change it before the program starts.
    #[attr(UnitAttr)]
    pub externally_initialized: bool,
    /// What it starts as, if an attribute can say that.
    #[attr]
    pub value: Option<Attribute>,
    /// The alignment in bytes.
    #[attr(I64Attr)]
    pub alignment: Option<u64>,
    /// The address space.
    #[attr(ConfinedAttr<I32Attr, IntNonNegative>, default = 0)]
    pub addr_space: u32,
    /// Where its address does not matter.
    #[attr(default = UnnamedAddr::None, optional)]
    pub unnamed_addr: UnnamedAddr,
    /// The section of the object file.
    #[attr]
    pub section: Option<Str>,
    /// A reference to its [`ComdatSelector`](super::ComdatSelector).
    #[attr(SymbolRefAttr)]
    pub comdat: Option<Attribute>,
    /// The variables of the source that it holds.
    #[attr(DiGlobalExpressions)]
    pub dbg_exprs: Option<Vec<Attribute>>,
    /// Whether other shared objects see it.
    #[attr(rename = "visibility_", default = Visibility::Default)]
    pub visibility: Visibility,
    /// Attributes of LLVM's, each as a name or as an array of a name and a value.
    #[attr]
    pub target_specific_attrs: Option<Vec<Attribute>>,
    /// Ops without effects that return what it starts as.
    #[region]
    pub initializer: Region,
}

/// The type that the syntax implies for a global that holds `text`.
pub(in crate::llvm) fn string_type(cx: &Context, text: Str) -> Type {
    ArrayType {
        element: Type::I8,
        count: text.bytes(cx).len() as u64,
    }
    .intern(cx)
}

impl CustomSyntax for Global {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        Keywords::parse(parser, state);
        if parser.optional_literal("constant") {
            state.add_attribute("constant", Attribute::UNIT);
        }
        parse_name(parser, state)?;
        parser.literal("(")?;
        let value = (!parser.at_literal(")"))
            .then(|| parser.attribute())
            .transpose()?;
        if let Some(value) = value {
            state.add_attribute("value", value);
        }
        parser.literal(")")?;
        parse_comdat(parser, state)?;
        parser.attr_dict(state)?;

        let written = parse_optional_type(parser)?;
        let Some(ty) = written.or_else(|| Some(string_type(cx, value?.as_str(cx)?))) else {
            return Err(parser.error_at(
                parser.op_position(),
                "type can only be omitted for string globals",
            ));
        };
        state.add_attribute("global_type", Attribute::from_type(cx, ty));
        let has_region = written.is_some() && parser.at_literal("{");
        state.regions.push(if has_region {
            parser.region()?
        } else {
            parser.empty_region()
        });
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
        if op.constant() {
            printer.write("constant ");
        }
        printer.symbol_name(op.sym_name());
        printer.write("(");
        if let Some(value) = op.value() {
            printer.attribute(value);
        }
        printer.write(")");
        print_comdat(printer, op.comdat());
        printer.attr_dict(&[
            "sym_name",
            "global_type",
            "constant",
            "value",
            "linkage",
            "unnamed_addr",
            "thread_local_",
            "visibility_",
            "comdat",
        ]);
        if text(op).is_some() {
            return;
        }
        printer.write(" : ");
        printer.ty(op.global_type());
        if op.ir().entry_block(op.initializer()).is_some() {
            printer.write(" ");
            printer.region(op.initializer());
        }
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        can_print_name(*op)
            && text(op).is_none_or(|text| op.global_type() == string_type(op.context(), text))
            && entry_arguments(op.ir(), op.initializer()).is_empty()
    }
}

fn text(op: View<'_, Global>) -> Option<Str> {
    op.value()?.as_str(op.context())
}

impl Verify for Global {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let ty = op.global_type();
        require(
            *op,
            is_global_type(cx, ty),
            "expects type to be a valid element type for an LLVM global",
        )?;
        verify_in_module(*op)?;
        require(
            *op,
            text(op).is_none_or(|text| holds_string(cx, ty, text)),
            "requires an i8 array type of the length equal to that of the string attribute",
        )?;
        require(
            *op,
            !is_target_without_zero(cx, ty),
            "this target extension type cannot be used in a global",
        )?;
        require(
            *op,
            !ty.is::<TargetType>(cx) || op.value().is_none(),
            "global with target extension type can only be initialized with zero-initializer",
        )?;
        match op.linkage() {
            Linkage::Common => {
                let is_zero = op.value().is_none_or(|value| is_zero(cx, value));
                require(*op, is_zero, "expected zero value for 'common' linkage")?;
            }
            Linkage::Appending => require(
                *op,
                ty.is::<ArrayType>(cx),
                "expected array type for 'appending' linkage",
            )?,
            _ => {}
        }
        ensure(
            *op,
            op.alignment().is_none_or(u64::is_power_of_two),
            "alignment attribute is not a power of 2",
        )
    }
}

pub(super) fn is_global_type(cx: &Context, ty: Type) -> bool {
    is_compatible_outside(cx, ty) && is_storable(cx, ty)
}

/// Whether each number in `value` is zero.
fn is_zero(cx: &Context, value: Attribute) -> bool {
    let mut seen = HashSet::default();
    let mut pending = vec![value];
    while let Some(value) = pending.pop() {
        let is_zero = match value.kind(cx) {
            AttrKind::Array(items) => {
                pending.extend(items.iter().filter(|&&item| seen.insert(item)));
                true
            }
            AttrKind::Dense(elements) => {
                let stored = if elements.is_splat() {
                    1
                } else {
                    elements.count()
                };
                (0..stored).all(|index| {
                    elements.float(index) == Some(0.0)
                        || elements.integer(index).and_then(|value| value.to_i64()) == Some(0)
                })
            }
            &AttrKind::Sparse { values, .. } => {
                pending.push(values);
                true
            }
            _ => value.as_i64(cx) == Some(0) || value.as_f64(cx) == Some(0.0),
        };
        if !is_zero {
            return false;
        }
    }
    true
}

impl VerifyRegions for Global {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let Some(end) = entry_terminator(op.ir(), op.initializer()) else {
            return Ok(());
        };
        let Some(given) = op.ir().types_of(end.operands()).next() else {
            return Err(op.error("initializer region cannot return void"));
        };
        if given != op.global_type() {
            let [given, wanted] = [given, op.global_type()].map(|ty| quoted(cx, ty));
            return Err(op.error(format_args!(
                "initializer region type {given} does not match global type {wanted}"
            )));
        }
        verify_no_effects(
            *op,
            "ops with side effects not allowed in global initializers",
        )?;
        require(
            *op,
            op.value().is_none(),
            "cannot have both initializer value and region",
        )
    }
}

/// Complains at the first op in the initializer of `op` that is not known to leave memory alone.
pub(super) fn verify_no_effects(op: OpRef<'_>, complaint: &str) -> Result<()> {
    op.children().try_for_each(|child| {
        let is_plain_asm = child
            .view::<InlineAsm>()
            .is_some_and(|asm| !asm.has_side_effects());
        ensure(
            child,
            is_plain_asm || child.has_trait::<NoMemoryEffect>(),
            complaint,
        )
    })
}

impl VerifySymbolUses for Global {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        verify_comdat(*op, op.comdat(), symbols)
    }
}
