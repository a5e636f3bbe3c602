//! The syntax of `shape`.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::generated::shape::{ConstSizeOp, ReduceOp};

/// The attribute that holds a list of sizes.
pub fn extents(cx: &Context, sizes: &[i64]) -> Attribute {
    let ty = Type::tensor(cx, &[sizes.len() as i64], Type::INDEX);
    Attribute::dense_integers(cx, ty, sizes)
}

/// The inverse of [`extents`].
pub fn sizes(cx: &Context, extents: Attribute) -> Vec<i64> {
    let Some(dense) = extents.as_dense(cx) else {
        return Vec::new();
    };
    (0..dense.count())
        .filter_map(|index| dense.integer(index)?.to_i64())
        .collect()
}

/// `[1, 2]`
pub struct Extents;

impl ParseCustom<Attribute> for Extents {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Attribute> {
        let sizes: Vec<i64> = Parameter::parse(parser)?;
        Ok(extents(parser.context(), &sizes))
    }
}

impl PrintCustom<Attribute> for Extents {
    fn print(printer: &mut AsmPrinter<'_>, extents: Attribute) {
        sizes(printer.context(), extents).print(printer);
    }
}

impl ResultNames for ConstSizeOp {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        names.set(op.result(), format_args!("c{}", op.value()));
    }
}

/// `shape.reduce(%shape, %initial) : !shape.shape -> index { ... }`
impl CustomSyntax for ReduceOp {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let start = parser.position();
        let mut operands = Vec::new();
        parser.literal("(")?;
        operands.push(parser.operand()?);
        if parser.optional_literal(",") {
            parser.operands(&mut operands)?;
        }
        parser.literal(")")?;
        parser.literal(":")?;
        let shape = parser.ty()?;
        parser.optional_arrow_types(&mut state.results)?;
        let types = [&[shape], &state.results[..]].concat();
        parser.resolve_all(&operands, &types, start, &mut state.operands)?;
        state.regions.push(parser.region()?);
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write("(");
        printer.operand(op.shape());
        printer.write(", ");
        printer.operands(op.init_vals());
        printer.write(") : ");
        printer.type_of(op.shape());
        if !op.result().is_empty() {
            printer.arrow_types(op.ir().types_of(op.result()));
        }
        printer.write(" ");
        printer.region(op.region());
        printer.attr_dict(&[]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        op.ir()
            .types_of(op.init_vals())
            .eq(op.ir().types_of(op.result()))
    }
}
