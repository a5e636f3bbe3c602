//! `%base[%i], %padding, %mask {...} : base, vector` and `%vector, %base[%i], %mask {...} : vector, base`

use ods_runtime::prelude::*;
use ods_runtime::{AffineExpr, AffineMap, Position, Result};
use smallvec::{SmallVec, smallvec};

use super::{TransferRead, TransferWrite, mask_type};
use crate::shaped::subscripted::Subscripted;
use crate::support::add_segments;
use crate::vector::types::{dims_of, is_vector};

impl CustomSyntax for TransferRead {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let place = Subscripted::parse(parser)?;
        parser.literal(",")?;
        let padding = parser.operand()?;
        let tail = Tail::parse(parser, state)?;
        let [base, vector] = tail.types;
        let element = tail.check_base(parser, base)?;
        tail.check_vector(parser, vector)?;
        let map = tail.add_defaults(parser, state, base, vector)?;
        place.resolve(parser, base, state)?;
        let indices = state.operands.len() - 1;
        state.operands.push(parser.resolve(padding, element)?);
        tail.resolve_mask(parser, state, element, vector, map)?;
        add_segments(
            parser.context(),
            state,
            [1, indices, 1, tail.mask.iter().len()],
        );
        state.results.push(vector);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        Subscripted::print(printer, op.base(), op.indices());
        printer.write(", ");
        printer.operand(op.padding());
        print_mask_and_attributes(printer, op.mask(), op.base(), op.vector(), &op.in_bounds());
        printer.types_of(&[op.base(), op.vector()]);
    }
}

impl CustomSyntax for TransferWrite {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let value = parser.operand()?;
        parser.literal(",")?;
        let place = Subscripted::parse(parser)?;
        let tail = Tail::parse(parser, state)?;
        let [vector, base] = tail.types;
        tail.check_vector(parser, vector)?;
        let element = tail.check_base(parser, base)?;
        let map = tail.add_defaults(parser, state, base, vector)?;
        state.operands.push(parser.resolve(value, vector)?);
        place.resolve(parser, base, state)?;
        let indices = state.operands.len() - 2;
        tail.resolve_mask(parser, state, element, vector, map)?;
        add_segments(
            parser.context(),
            state,
            [1, 1, indices, tail.mask.iter().len()],
        );
        if matches!(base.kind(parser.context()), TypeKind::Tensor { .. }) {
            state.results.push(base);
        }
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.operand(op.value_to_store());
        printer.write(", ");
        Subscripted::print(printer, op.base(), op.indices());
        print_mask_and_attributes(
            printer,
            op.mask(),
            op.base(),
            op.value_to_store(),
            &op.in_bounds(),
        );
        printer.types_of(&[op.value_to_store(), op.base()]);
    }
}

/// `, %mask {...} : type, type`, with which both ops end.
struct Tail {
    mask: Option<UnresolvedOperand>,
    types: [Type; 2],
    /// Where the colon is, at which faults of the types are reported.
    position: Position,
}

impl Tail {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<Self> {
        let mask = parser
            .optional_literal(",")
            .then(|| parser.operand())
            .transpose()?;
        parser.attr_dict(state)?;
        let position = parser.position();
        parser.literal(":")?;
        let mut types = Vec::new();
        parser.types(&mut types)?;
        let types = types
            .try_into()
            .map_err(|_| parser.error_at(position, "requires two types"))?;
        Ok(Self {
            mask,
            types,
            position,
        })
    }

    /// Gives the type of its elements.
    fn check_base(&self, parser: &AsmParser<'_>, base: Type) -> Result<Type> {
        match *base.kind(parser.context()) {
            TypeKind::MemRef { element, .. } | TypeKind::Tensor { element, .. } => Ok(element),
            _ => Err(parser.error_at(self.position, "requires memref or ranked tensor type")),
        }
    }

    fn check_vector(&self, parser: &AsmParser<'_>, vector: Type) -> Result<()> {
        if is_vector(parser.context(), vector) {
            return Ok(());
        }
        Err(parser.error_at(self.position, "requires vector type"))
    }

    /// Adds the attributes that the text leaves out, and gives the op's map.
    fn add_defaults<'a>(
        &self,
        parser: &AsmParser<'a>,
        state: &mut OpState,
        base: Type,
        vector: Type,
    ) -> Result<&'a AffineMap> {
        let cx = parser.context();
        if state.attribute("permutation_map").is_none() {
            let map = default_map(cx, base, vector).ok_or_else(|| {
                parser.error_at(
                    self.position,
                    "expected a custom permutation_map when rank(source) != rank(destination)",
                )
            })?;
            state.add_attribute("permutation_map", map);
        }
        let map = state
            .attribute("permutation_map")
            .and_then(|map| map.as_affine_map(cx));
        let map = map.ok_or_else(|| {
            parser.error_at(
                parser.op_position(),
                "expected 'permutation_map' to be an affine map",
            )
        })?;
        if state.attribute("in_bounds").is_none() {
            state.add_attribute(
                "in_bounds",
                Attribute::array(cx, &vec![Attribute::FALSE; map.results().len()]),
            );
        }
        Ok(map)
    }

    fn resolve_mask(
        &self,
        parser: &mut AsmParser<'_>,
        state: &mut OpState,
        element: Type,
        vector: Type,
        map: &AffineMap,
    ) -> Result<()> {
        let cx = parser.context();
        let Some(mask) = self.mask else {
            return Ok(());
        };
        if is_vector(cx, element) {
            return Err(parser.error_at(
                mask.position(),
                "does not support masks with vector element type",
            ));
        }
        if dims_of(cx, vector).len() != map.results().len() {
            return Err(parser.error_at(
                self.position,
                "expected the same rank for the vector and the results of the permutation map",
            ));
        }
        state
            .operands
            .push(parser.resolve(mask, mask_type(cx, vector, map))?);
        Ok(())
    }
}

/// The map that the text leaves out, which lays the vector along the last dimensions of the base.
fn default_map(cx: &Context, base: Type, vector: Type) -> Option<Attribute> {
    let rank = base.shape(cx)?.len();
    let within_element = dims_of(cx, base.element_type(cx)?).len();
    let spanned = dims_of(cx, vector).len().checked_sub(within_element)?;
    let first = rank.checked_sub(spanned)?;
    let results: SmallVec<[_; 4]> = match vector.shape(cx)? {
        // MLIR's rule from when no vector had rank 0. The verifier refuses what it gives.
        [1] if rank == 0 => smallvec![AffineExpr::constant(cx, 0)],
        _ => (first..rank)
            .map(|index| AffineExpr::dim(cx, index as u32))
            .collect(),
    };
    Some(Attribute::affine_map(
        cx,
        AffineMap::new(rank as u32, 0, &results),
    ))
}

fn print_mask_and_attributes(
    printer: &mut AsmPrinter<'_>,
    mask: Option<Value>,
    base: Value,
    vector: Value,
    in_bounds: &[bool],
) {
    let op = printer.op();
    if let Some(mask) = mask {
        printer.write(", ");
        printer.operand(mask);
    }
    let mut elided = SmallVec::<[_; 4]>::from_slice(&["operandSegmentSizes"]);
    if op.attribute("permutation_map")
        == default_map(op.context(), op.type_of(base), op.type_of(vector))
    {
        elided.push("permutation_map");
    }
    if !in_bounds.contains(&true) {
        elided.push("in_bounds");
    }
    printer.attr_dict(&elided);
    printer.write(" : ");
}
