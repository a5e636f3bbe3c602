//! The syntax that all named ops share.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::{Definition, Indexing, MEMOIZED_MAPS};
use crate::linalg::ElementwiseKindAttr;
use crate::linalg::indexing::identity_map;
use crate::linalg::structured::element_or_self;
use crate::linalg::syntax::{OperandLists, print_operand_lists};
use crate::region_syntax::print_results;

impl Definition {
    pub(super) fn parse(&self, parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let maps = match self.indexing {
            Indexing::Pointwise | Indexing::Fixed(_) => None,
            Indexing::AdjustablePointwise => return self.parse_elementwise(parser, state),
            Indexing::Adjustable(pattern, _) => {
                let is_batched = pattern.loops.contains('b');
                let maps = if is_batched {
                    parse_map_list(parser)?
                } else {
                    parse_map_array(parser)?
                };
                Some(maps.unwrap_or_else(|| Attribute::array(cx, &pattern.maps(cx, &|_| None))))
            }
            Indexing::Given => {
                let missing =
                    |parser: &AsmParser<'_>| parser.error("expected 'indexing_maps' attribute");
                let maps =
                    parse_map_array(parser).map_err(|error| error.followed_by(missing(parser)))?;
                Some(maps.ok_or_else(|| missing(parser))?)
            }
        };
        if let Some(maps) = maps {
            state.add_attribute("indexing_maps", maps);
        }
        self.parse_operands(parser, state)?;
        self.memoize_maps(cx, state);
        Ok(())
    }

    fn parse_elementwise(&self, parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        parser.literal("kind")?;
        parser.literal("=")?;
        let kind = parser.attribute();
        let kind = kind.map_err(|error| {
            error.followed_by(parser.error("expected operation 'kind' attribute"))
        })?;
        if !kind.is::<ElementwiseKindAttr>(cx) {
            return Err(parser.error("expected ElementwiseKind attribute"));
        }
        state.add_attribute("kind", kind);
        let maps = parse_map_list(parser)?;
        self.parse_operands(parser, state)
            .map_err(|error| error.followed_by(parser.error("unable to parse elemwise op")))?;
        let maps = match (
            maps,
            state
                .operands
                .last()
                .map(|&output| parser.ir().type_of(output)),
        ) {
            (Some(maps), _) => maps,
            (None, Some(output)) if output.element_type(cx).is_some() => {
                let identity = identity_map(cx, output.shape(cx).unwrap_or_default().len());
                Attribute::array(cx, &vec![identity; state.operands.len()])
            }
            (None, _) => return Err(parser.error("return type needs to be shaped type")),
        };
        state.add_attribute("indexing_maps", maps);
        Ok(())
    }

    /// Reads from the attributes to the result types, and builds the body.
    fn parse_operands(&self, parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let start = parser.position();
        let lists = OperandLists::parse(parser, state)?.with_segments(cx, state);
        parser.attr_dict(state)?;
        parser.optional_arrow_types(&mut state.results)?;

        let attributes = |name: &str| state.attribute(name);
        let wanted = self.formula.operand_count(cx, &attributes);
        if state.operands.len() != wanted {
            return Err(parser.error(format_args!(
                "[parseNamedStructuredOpRegion] ods-gen generated region expects {wanted} args, got {}",
                state.operands.len()
            )));
        }
        let types = parser
            .ir()
            .types_of(&state.operands)
            .map(|ty| element_or_self(cx, ty));
        let body = self.formula.body(cx, types, &attributes);
        let body = body.map_err(|fault| parser.error_at(start, fault))?;
        state
            .regions
            .push(body.append(parser, Some(Attribute::UNKNOWN_LOCATION))?);
        lists.finish(parser, state)
    }

    pub(super) fn print(&self, printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
        let elided: &[&str] = match self.indexing {
            Indexing::Pointwise | Indexing::Fixed(_) => &["operandSegmentSizes", MEMOIZED_MAPS],
            Indexing::AdjustablePointwise => &["operandSegmentSizes", "indexing_maps", "kind"],
            Indexing::Adjustable(..) | Indexing::Given => &["operandSegmentSizes", "indexing_maps"],
        };
        if elided.contains(&"kind")
            && let Some(kind) = op.attribute("kind")
        {
            printer.write(" kind=");
            printer.attribute(kind);
        }
        if elided.contains(&"indexing_maps")
            && let Some(maps) = op.attribute("indexing_maps")
            && *self.maps(op) != self.usual_maps(op)
        {
            printer.write(" indexing_maps = ");
            printer.attribute(maps);
        }
        printer.attr_dict(elided);
        print_operand_lists(printer, op);
        print_results(printer, op.results());
    }

    /// The text has no place for another body than the implied one, or for other memoized maps.
    pub(super) fn prints_faithfully(&self, op: OpRef<'_>) -> bool {
        let cx = op.context();
        let has_usual_maps = match (self.indexing, op.attribute(MEMOIZED_MAPS)) {
            (Indexing::Fixed(_), Some(maps)) => maps.as_array(cx) == Some(&self.usual_maps(op)),
            (Indexing::Pointwise, Some(_)) => false,
            // The parser stores the usual maps where the text has none.
            (Indexing::Adjustable(..), _) => op.attribute("indexing_maps").is_some(),
            _ => true,
        };
        let types = op
            .ir()
            .types_of(op.operands())
            .map(|ty| element_or_self(cx, ty));
        let body = self.formula.body(cx, types, &|name| op.attribute(name));
        has_usual_maps && body.is_ok_and(|body| body.is_in(op.ir(), op.regions()[0]))
    }
}

/// Reads `indexing_maps = [...]`, if that keyword is next. The array may be an alias.
fn parse_map_array(parser: &mut AsmParser<'_>) -> Result<Option<Attribute>> {
    if !parser.optional_literal("indexing_maps") {
        return Ok(None);
    }
    let cx = parser.context();
    parser.literal("=")?;
    let position = parser.position();
    let array = parser.attribute()?;
    match array.as_array(cx) {
        None => Err(parser.error_at(position, "invalid kind of attribute specified")),
        Some(maps) if maps.iter().all(|map| map.as_affine_map(cx).is_some()) => Ok(Some(array)),
        Some(_) => Err(parser.error("element of indexing_maps array is not an affine_map")),
    }
}

/// The same, for the ops that MLIR reads map by map. The list cannot be empty.
fn parse_map_list(parser: &mut AsmParser<'_>) -> Result<Option<Attribute>> {
    if !parser.optional_literal("indexing_maps") {
        return Ok(None);
    }
    let cx = parser.context();
    let mut maps = Vec::new();
    parser.literal("=")?;
    parser.literal("[")?;
    parser.separated(|parser| {
        let map = parser.attribute()?;
        maps.push(map);
        map.as_affine_map(cx)
            .map(drop)
            .ok_or_else(|| parser.error("expected affine map attribute"))
    })?;
    parser.literal("]")?;
    Ok(Some(Attribute::array(cx, &maps)))
}
