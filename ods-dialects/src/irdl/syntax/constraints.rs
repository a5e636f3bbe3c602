//! The ops that make constraints.

use ods_runtime::Result;
use ods_runtime::constraints::{I32Attr, StrAttr, SymbolRefAttr, UnitAttr};
use ods_runtime::prelude::*;

use super::{AttributeOp, AttributeType, DialectOp, OperationOp, RegionType, TypeOp};

type InDefinition = HasParent<(TypeOp, AttributeOp, OperationOp)>;

/// Admits everything.
#[derive(Op, Clone, Debug)]
#[ods(name = "irdl.any", traits(InDefinition))]
#[assembly_format("attr-dict")]
pub struct Any {
    /// The constraint.
    #[result(AttributeType)]
    pub output: Value,
}

/// Admits one type or attribute.
#[derive(Op, Clone, Debug)]
#[ods(name = "irdl.is", traits(InDefinition, Pure))]
#[assembly_format("$expected ` ` attr-dict")]
pub struct Is {
    /// The attribute, or the type as an attribute.
    #[attr]
    pub expected: Attribute,
    /// The constraint.
    #[result(AttributeType)]
    pub output: Value,
}

/// Admits the types or attributes of one definition, whatever their parameters.
#[derive(Op, Clone, Debug)]
#[ods(name = "irdl.base", traits(InDefinition), verify, verify_symbol_uses)]
#[assembly_format("($base_ref^)? ($base_name^)? ` ` attr-dict")]
pub struct Base {
    /// A definition in IRDL: `@dialect::@name`.
    #[attr(SymbolRefAttr)]
    pub base_ref: Option<Attribute>,
    /// Or a registered one: `!dialect.type`, `#dialect.attribute`.
    #[attr(StrAttr)]
    pub base_name: Option<Str>,
    /// The constraint.
    #[result(AttributeType)]
    pub output: Value,
}

impl Verify for Base {
    fn verify(op: View<'_, Self>) -> Result<()> {
        match (
            op.base_ref(),
            op.base_name().map(|name| name.bytes(op.context())),
        ) {
            (Some(_), None) | (None, Some([b'!' | b'#', ..])) => Ok(()),
            (None, Some(_)) => {
                Err(op.error("the base type or attribute name should start with '!' or '#'"))
            }
            _ => Err(op.error(
                "the base type or attribute should be specified by either a name or a reference",
            )),
        }
    }
}

impl VerifySymbolUses for Base {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        op.base_ref().map_or(Ok(()), |reference| {
            referenced_definition(*op, reference, symbols).map(drop)
        })
    }
}

/// Admits the types or attributes of one definition in IRDL whose parameters meet constraints.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "irdl.parametric",
    traits(InDefinition, Pure),
    verify_symbol_uses
)]
#[assembly_format("$base_type `<` $args `>` ` ` attr-dict")]
pub struct Parametric {
    /// The definition: `@dialect::@name`.
    #[attr(SymbolRefAttr)]
    pub base_type: Attribute,
    /// The constraint of each parameter.
    #[operand(AttributeType)]
    pub args: Vec<Value>,
    /// The constraint.
    #[result(AttributeType)]
    pub output: Value,
}

impl VerifySymbolUses for Parametric {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        referenced_definition(*op, op.base_type(), symbols).map(drop)
    }
}

/// The `irdl.type` or `irdl.attribute` that `reference` names, seen from outside the dialect of `op`.
pub(in crate::irdl) fn referenced_definition<'a>(
    op: OpRef<'_>,
    reference: Attribute,
    symbols: &mut SymbolTables<'a>,
) -> Result<OpRef<'a>> {
    let around = op
        .ancestors()
        .find(|ancestor| ancestor.is::<DialectOp>())
        .and_then(OpRef::parent);
    let name = reference.display(op.context());
    match around.and_then(|around| symbols.resolve(around.id(), reference)) {
        Some(found) if found.is::<TypeOp>() || found.is::<AttributeOp>() => Ok(found),
        Some(found) => Err(op.error(format_args!(
            "symbol '{name}' does not refer to a type or attribute definition (refers to '{}')",
            found.name()
        ))),
        None => Err(op.error(format_args!("symbol '{name}' not found"))),
    }
}

macro_rules! combination {
    ($(#[$doc:meta])* $Op:ident = $name:literal) => {
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(InDefinition), same_types(operands, results))]
        #[assembly_format("`(` $args `)` ` ` attr-dict")]
        pub struct $Op {
            /// The constraints, which are tried in order.
            #[operand(AttributeType)]
            pub args: Vec<Value>,
            /// The constraint.
            #[result(AttributeType)]
            pub output: Value,
        }
    };
}

combination! {
    /// Admits what one of some constraints admits. They must not overlap.
    AnyOf = "irdl.any_of"
}

combination! {
    /// Admits what each of some constraints admits.
    AllOf = "irdl.all_of"
}

/// Admits what a C++ expression holds for. It can be read and written, but not loaded.
#[derive(Op, Clone, Debug)]
#[ods(name = "irdl.c_pred")]
#[assembly_format("$pred ` ` attr-dict")]
pub struct CPred {
    /// The expression.
    #[attr(StrAttr)]
    pub pred: Str,
    /// The constraint.
    #[result(AttributeType)]
    pub output: Value,
}

/// Admits regions by their number of blocks and their entry arguments.
#[derive(Op, Clone, Debug)]
#[ods(name = "irdl.region", traits(HasParent<OperationOp>), verify)]
#[assembly_format(
    "``(`(` $entryBlockArgs $constrainedArguments^ `)`)? ``(` ` `with` `size` $numberOfBlocks^)? attr-dict"
)]
pub struct RegionOp {
    /// The constraint of each entry argument.
    #[operand(AttributeType, rename = "entryBlockArgs")]
    pub entry_block_args: Vec<Value>,
    /// How many blocks there must be.
    #[attr(I32Attr, rename = "numberOfBlocks")]
    pub number_of_blocks: Option<i32>,
    /// Whether the entry arguments are constrained at all.
    #[attr(UnitAttr, rename = "constrainedArguments")]
    pub constrained_arguments: bool,
    /// The constraint.
    #[result(RegionType)]
    pub output: Value,
}

impl Verify for RegionOp {
    fn verify(op: View<'_, Self>) -> Result<()> {
        match op.number_of_blocks() {
            Some(count @ ..1) => Err(op.error(format_args!(
                "the number of blocks is expected to be >= 1 but got {count}"
            ))),
            _ => Ok(()),
        }
    }
}
