//! Seeing the same buffer through another type.

use ods_runtime::constraints::{
    AffineMapAttr, AnyMemRef, AnyRankedOrUnrankedMemRef, AnyStridedMemRef, I8, Index, MemRefRankOf,
};
use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineMap, AffineOp, DYNAMIC, Result, TypeConstraint};

use super::layout::{Strided, reshaped, verify_identity, verify_same_space};
use crate::shaped::{
    has_identity_layout, quoted, result_names, shape, shapes_agree, size, symbol_count,
    verify_dynamic_sizes,
};
use crate::traits::{CastLike, CastRule};

result_names!(
    Cast = "cast",
    MemorySpaceCast = "memspacecast",
    Transpose = "transpose"
);

/// Adds or forgets static knowledge of a memref's shape and layout.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.cast", traits(CastLike<Cast>, Pure, SameOperandsAndResultShape), result_names)]
#[assembly_format("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Cast {
    /// The memref.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub source: Value,
    /// The same memref.
    #[result(AnyRankedOrUnrankedMemRef)]
    pub dest: Value,
}

impl CastRule for Cast {
    fn allows(cx: &Context, from: Type, to: Type) -> bool {
        let layouts_agree = || {
            let (Some(a), Some(b)) = (Strided::of(cx, from), Strided::of(cx, to)) else {
                return false;
            };
            size::agree(a.offset, b.offset)
                && a.strides
                    .iter()
                    .zip(&b.strides)
                    .all(|(&a, &b)| size::agree(a, b))
        };
        from.element_type(cx) == to.element_type(cx)
            && from.memory_space(cx) == to.memory_space(cx)
            && shapes_agree(cx, from, to)
            && match (from.shape(cx), to.shape(cx)) {
                (Some(_), Some(_)) => from.layout(cx) == to.layout(cx) || layouts_agree(),
                (a, b) => a.is_some() || b.is_some(),
            }
    }
}

/// Refers to the same buffer from another memory space.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.memory_space_cast", result_names)]
#[ods(traits(CastLike<MemorySpaceCast>, Pure, SameOperandsAndResultElementType, SameOperandsAndResultShape))]
#[assembly_format("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct MemorySpaceCast {
    /// The memref.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub source: Value,
    /// The same memref, in the other space.
    #[result(AnyRankedOrUnrankedMemRef)]
    pub dest: Value,
}

impl CastRule for MemorySpaceCast {
    fn allows(cx: &Context, from: Type, to: Type) -> bool {
        let all_but_space = |ty: Type| (ty.element_type(cx), ty.shape(cx), ty.layout(cx));
        all_but_space(from) == all_but_space(to)
    }
}

/// Permutes the dimensions of a memref, without moving elements.
///
/// ```mlir
/// %columns = memref.transpose %rows (i, j) -> (j, i)
///     : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "memref.transpose",
    traits(Pure),
    custom_syntax,
    verify,
    result_names
)]
pub struct Transpose {
    /// The memref.
    #[operand(AnyStridedMemRef, rename = "in")]
    pub source: Value,
    /// An affine map whose results are the source's dimensions in their new order.
    #[attr(AffineMapAttr)]
    pub permutation: Attribute,
    /// The transposed view.
    #[result(AnyStridedMemRef, rename = "")]
    pub result: Value,
}

impl Verify for Transpose {
    fn verify(op: ods_runtime::View<'_, Self>) -> Result<()> {
        let (cx, source, result) = (
            op.context(),
            op.type_of(op.source()),
            op.type_of(op.result()),
        );
        let map = op
            .permutation()
            .as_affine_map(cx)
            .filter(|map| map.is_permutation(cx));
        let map = map.ok_or_else(|| op.error("expected a permutation map"))?;
        let (sizes, Some(layout)) = (shape(*op, op.source()), Strided::of(cx, source)) else {
            return Ok(());
        };
        if map.dims() as usize != sizes.len() {
            return Err(op.error("expected a permutation map of same rank as the input"));
        }
        let permuted = |list: &[i64]| {
            map.results()
                .iter()
                .filter_map(|dim| Some(list[dim.as_dim(cx)? as usize]))
                .collect::<Vec<_>>()
        };
        let (sizes, layout) = (
            permuted(sizes),
            Strided {
                strides: permuted(&layout.strides),
                ..layout
            },
        );
        let expected = canonical(cx, reshaped(cx, source, &sizes, Some(layout.attribute(cx))));
        if canonical(cx, result) == expected {
            return Ok(());
        }
        let (result, canonical) = (quoted(*op, result), quoted(*op, expected));
        Err(op.error(format_args!("result type {result} is not equivalent to the canonical transposed input type {canonical}")))
    }
}

/// One spelling for each strided layout. As in MLIR, the spellings of the identity stay apart.
fn canonical(cx: &Context, memref: Type) -> Type {
    let (Some(sizes), Some(layout)) = (memref.shape(cx), Strided::of(cx, memref)) else {
        return memref;
    };
    let dense = reshaped(cx, memref, sizes, None);
    let is_dense =
        !layout.strides.contains(&DYNAMIC) && Strided::of(cx, dense).as_ref() == Some(&layout);
    if has_identity_layout(cx, memref) || sizes.is_empty() && symbol_count(cx, memref) > 0 {
        memref
    } else if is_dense {
        dense
    } else if sizes.is_empty() {
        memref
    } else {
        reshaped(cx, memref, sizes, Some(linear_map(cx, &layout)))
    }
}

/// `layout` as an affine map, with a symbol for each dynamic number.
fn linear_map(cx: &Context, layout: &Strided) -> Attribute {
    let mut symbols = 0;
    let mut number = |value| match value {
        DYNAMIC => {
            symbols += 1;
            AffineExpr::symbol(cx, symbols - 1)
        }
        _ => AffineExpr::constant(cx, value),
    };
    let offset = number(layout.offset);
    let terms = (0..).zip(&layout.strides).map(|(dim, &stride)| {
        AffineExpr::binary(cx, AffineOp::Mul, AffineExpr::dim(cx, dim), number(stride))
    });
    let sum = terms
        .chain([offset])
        .fold(AffineExpr::constant(cx, 0), |sum, term| {
            AffineExpr::binary(cx, AffineOp::Add, sum, term)
        });
    Attribute::affine_map(
        cx,
        AffineMap::new(layout.strides.len() as u32, symbols, &[sum]),
    )
}

impl CustomSyntax for Transpose {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let source = parser.operand()?;
        let permutation = parser.affine_map()?;
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let ty = AnyMemRef::parse(parser)?;
        state.operands.push(parser.resolve(source, ty)?);
        parser.literal("to")?;
        state.results.push(parser.ty()?);
        state.add_attribute(
            "permutation",
            Attribute::affine_map(parser.context(), permutation),
        );
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: ods_runtime::View<'_, Self>) {
        printer.write(" ");
        printer.operand(op.source());
        printer.write(" ");
        if let Some(map) = op.permutation().as_affine_map(op.context()) {
            printer.affine_map(map);
        }
        printer.attr_dict(&["permutation"]);
        printer.write(" : ");
        printer.type_of(op.source());
        printer.write(" to ");
        printer.type_of(op.result());
    }
}

/// Sees part of a buffer of bytes as a memref of any element type.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.view", traits(Pure), verify, result_names)]
#[assembly_format(
    "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type(results)"
)]
pub struct View {
    /// The bytes.
    #[operand(MemRefRankOf<I8, 1>)]
    pub source: Value,
    /// Where the view starts.
    #[operand(Index)]
    pub byte_shift: Value,
    /// One for each `?` of the result's shape.
    #[operand(Index)]
    pub sizes: Vec<Value>,
    /// The view.
    #[result(AnyMemRef, rename = "")]
    pub result: Value,
}

result_names!(View = "view");

impl Verify for View {
    fn verify(op: ods_runtime::View<'_, Self>) -> Result<()> {
        verify_identity(*op, op.source(), "unsupported map for base memref type")?;
        verify_identity(*op, op.result(), "unsupported map for result memref type")?;
        verify_same_space(
            *op,
            (op.source(), "base memref"),
            (op.result(), "view memref"),
        )?;
        verify_dynamic_sizes(*op, op.result(), op.sizes())
    }
}
