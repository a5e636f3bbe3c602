//! Turning IRDL into dialects of a context.

mod disjoint;
mod graph;
mod matcher;
mod operation;

use std::collections::HashSet;

use graph::Graph;
use matcher::Matcher;
use ods_runtime::Result;
use ods_runtime::dynamic::DialectDefinition;
use ods_runtime::prelude::*;
use operation::Signature;

use super::{AttributeOp, DialectOp, OperationOp, Parameters, TypeOp};

/// Registers each `irdl.dialect` of `ir` in the context of `ir`.
///
/// ```
/// use ods_runtime::prelude::*;
///
/// let context = Context::new().with::<ods_dialects::irdl::IrdlDialect>();
/// let definition = "irdl.dialect @lamp { irdl.operation @off }";
/// ods_dialects::irdl::load(&Ir::parse(&context, Source::new("lamp.irdl", definition))?)?;
///
/// assert!(Ir::parse(&context, Source::new("in.mlir", r#""lamp.off"() : () -> ()"#)).is_ok());
/// assert!(Ir::parse(&context, Source::new("in.mlir", r#""lamp.off"() : () -> i1"#)).is_err());
/// # Ok::<(), Diagnostic>(())
/// ```
///
/// # Errors
/// If `ir` is invalid, uses `irdl.c_pred`, has an `irdl.any_of` whose alternatives overlap, or
/// names a dialect that is registered already and not replaceable. The context is then as it was.
pub fn load(ir: &Ir) -> Result<()> {
    ir.verify()?;
    let cx = ir.context();
    let mut taken: HashSet<String> = cx.dialects().map(String::from).collect();
    taken.retain(|name| !cx.is_replaceable(name));
    let mut symbols = SymbolTables::new(ir);
    let mut definitions = Vec::new();
    for dialect in ir
        .walk(ir.root())
        .filter_map(|op| ir.op(op).view::<DialectOp>())
    {
        let name = dialect.sym_name().text(cx);
        if !taken.insert(name.to_string()) {
            return Err(dialect.diagnostic(format_args!(
                "a dialect named '{name}' is already registered"
            )));
        }
        let mut definition = DialectDefinition::new(name);
        for member in dialect.children() {
            define(&mut definition, member, &mut symbols)?;
        }
        definitions.push(definition);
    }
    cx.load(definitions)
}

fn define(
    dialect: &mut DialectDefinition,
    member: OpRef<'_>,
    symbols: &mut SymbolTables<'_>,
) -> Result<()> {
    let name = member
        .symbol_name()
        .map(|name| name.text(member.context()))
        .unwrap_or_default();
    if member.is::<OperationOp>() {
        let signature = Signature::of(member, Graph::of(member, symbols)?)?;
        let (operands, results) = signature.counts();
        dialect.add_op(&name, &operands, &results, move |op| signature.verify(op));
    } else if member.is::<TypeOp>() {
        dialect.add_type(&name, parameter_check(member, symbols, "type")?);
    } else if member.is::<AttributeOp>() {
        dialect.add_attribute(&name, parameter_check(member, symbols, "attribute")?);
    }
    Ok(())
}

fn parameter_check(
    definition: OpRef<'_>,
    symbols: &mut SymbolTables<'_>,
    noun: &'static str,
) -> Result<impl Fn(&Context, &[Attribute]) -> Result<()> + use<>> {
    let graph = Graph::of(definition, symbols)?;
    let list = definition.children().find(|child| child.is::<Parameters>());
    let expected = list.map_or(Ok(Vec::new()), |list| graph.operands_of(list))?;
    Ok(move |cx: &Context, params: &[Attribute]| {
        if params.len() != expected.len() {
            return Err(Diagnostic::new(format_args!(
                "expected {} {noun} arguments, but had {}",
                expected.len(),
                params.len()
            )));
        }
        let mut matcher = Matcher::new(cx, &graph);
        expected
            .iter()
            .zip(params)
            .try_for_each(|(&constraint, &param)| {
                matcher.check(constraint, param).map_err(Diagnostic::new)
            })
    })
}
