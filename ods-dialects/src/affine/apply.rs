//! The ops that evaluate a map.

use ods_runtime::constraints::{AffineMapAttr, Index};
use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, AttrConstraint, Result};

use super::roles::{Role, Scope};
use super::syntax::Inputs;
use crate::affine_expr::{input_count, map_of};

/// Evaluates a map that has one result.
///
/// ```mlir
/// %offset = affine.apply affine_map<(d0)[s0] -> (d0 * 4 + s0)>(%i)[%base]
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.apply", traits(Pure), custom_syntax, verify)]
pub struct Apply {
    /// The map.
    #[attr(AffineMapAttr)]
    pub map: Attribute,
    /// Its dimensions, then its symbols.
    #[operand(Index, rename = "mapOperands")]
    pub map_operands: Vec<Value>,
    /// Its value.
    #[result(Index, rename = "")]
    pub result: Value,
}

impl Verify for Apply {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let map = map_of(op.context(), op.map());
        verify_operand_count(*op, map)?;
        if map.results().len() != 1 {
            return Err(op.error("mapping must produce one value"));
        }
        // A value that is neither is allowed here, and makes a result that is neither.
        let symbols = &op.map_operands()[map.dims() as usize..];
        if !symbols.is_empty() {
            let scope = Scope::of(*op);
            if symbols
                .iter()
                .any(|&symbol| scope.role(symbol) == Role::Dim)
            {
                return Err(op.plain_error("dimensional operand cannot be used as a symbol"));
            }
        }
        Ok(())
    }
}

impl CustomSyntax for Apply {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let (map, inputs) = parse_application(parser, state)?;
        if inputs.dims != map.dims() as usize || inputs.symbols != map.symbols() as usize {
            return Err(parser.error_at(parser.op_position(), "dimension or symbol index mismatch"));
        }
        state.results.resize(map.results().len(), Type::INDEX);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        print_application(printer, op.map(), op.map_operands());
    }
}

/// Reads `#map(%i)[%n] {attributes}`.
fn parse_application<'a>(
    parser: &mut AsmParser<'a>,
    state: &mut OpState,
) -> Result<(&'a AffineMap, Inputs)> {
    let map = AffineMapAttr::parse(parser)?;
    state.add_attribute("map", map);
    let inputs = Inputs::parse(parser, state)?;
    parser.attr_dict(state)?;
    Ok((map_of(parser.context(), map), inputs))
}

fn print_application(printer: &mut AsmPrinter<'_>, map: Attribute, operands: &[Value]) {
    printer.write(" ");
    Inputs::print(
        printer,
        map,
        map_of(printer.context(), map).dims(),
        operands,
    );
    printer.attr_dict(&["map"]);
}

fn verify_operand_count(op: OpRef<'_>, map: &AffineMap) -> Result<()> {
    if op.operands().len() != input_count(map) {
        return Err(op.error("operand count and affine map dimension and symbol count must match"));
    }
    Ok(())
}

fn verify_extremum(op: OpRef<'_>, map: Attribute) -> Result<()> {
    let map = map_of(op.context(), map);
    verify_operand_count(op, map)?;
    if map.results().is_empty() {
        return Err(op.error("affine map expect at least one result"));
    }
    Ok(())
}

macro_rules! extrema {
    ($($(#[$doc:meta])* $Op:ident = $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, traits(Pure), custom_syntax, verify)]
        pub struct $Op {
            /// The map, which has at least one result.
            #[attr(AffineMapAttr)]
            pub map: Attribute,
            /// Its dimensions, then its symbols.
            #[operand(Index)]
            pub operands: Vec<Value>,
            /// The chosen result.
            #[result(Index, rename = "")]
            pub result: Value,
        }

        impl Verify for $Op {
            fn verify(op: View<'_, Self>) -> Result<()> {
                verify_extremum(*op, op.map())
            }
        }

        impl CustomSyntax for $Op {
            fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
                state.results.push(Type::INDEX);
                parse_application(parser, state).map(drop)
            }

            fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
                print_application(printer, op.map(), op.operands());
            }
        }
    )*};
}

extrema! {
    /// The least of a map's results.
    ///
    /// ```mlir
    /// %end = affine.min affine_map<(d0)[s0] -> (d0 + 16, s0)>(%i)[%n]
    /// ```
    Min = "affine.min";
    /// The greatest of a map's results.
    ///
    /// ```mlir
    /// %start = affine.max affine_map<(d0) -> (d0 - 2, 0)>(%i)
    /// ```
    Max = "affine.max";
}
