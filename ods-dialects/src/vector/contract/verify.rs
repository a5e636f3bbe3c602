//! Whether the maps of a contraction fit its loops and its types.

use ods_runtime::prelude::*;
use ods_runtime::{AffineMap, Result, Signedness};

use super::{Contract, loop_extents};
use crate::shaped::{element, quoted};
use crate::support::require;
use crate::vector::IteratorType;
use crate::vector::types::{Dim, dims, is_vector, vector_element, vector_of};

/// One loop, and the size that each factor has along it.
struct Loop {
    iterator: IteratorType,
    lhs: Option<i64>,
    rhs: Option<i64>,
}

impl Loop {
    fn is_in_both(&self, iterator: IteratorType) -> bool {
        self.iterator == iterator && self.lhs.is_some() && self.rhs.is_some()
    }

    fn size(&self) -> Option<i64> {
        self.lhs.or(self.rhs)
    }
}

impl Verify for Contract {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let integer = element(*op, op.lhs()).as_integer(cx);
        require(
            *op,
            integer.is_none_or(|(_, signedness)| signedness == Signedness::Signless),
            "only supports signless integer types",
        )?;
        let maps: Option<Vec<_>> = op
            .indexing_maps()
            .iter()
            .map(|map| map.as_affine_map(cx))
            .collect();
        let Some(&[lhs_map, rhs_map, acc_map]) = maps.as_deref() else {
            return Err(op.error("expected an indexing map for each vector operand"));
        };
        let iterators = op.iterator_types();
        for (index, map) in [lhs_map, rhs_map, acc_map].into_iter().enumerate() {
            verify_map(*op, index, map, iterators.len())?;
        }

        let extents = |map, operand| loop_extents(cx, map, op.type_of(operand), iterators.len());
        let loops: Vec<_> = (iterators
            .iter()
            .zip(extents(lhs_map, op.lhs()))
            .zip(extents(rhs_map, op.rhs())))
        .map(|((&iterator, lhs), rhs)| Loop {
            iterator,
            lhs: lhs.map(|dim| dim.size),
            rhs: rhs.map(|dim| dim.size),
        })
        .collect();
        let shared = |iterator| loops.iter().filter(move |each| each.is_in_both(iterator));
        require(
            *op,
            shared(IteratorType::Reduction).next().is_some(),
            "expected at least one contracting dimension pair",
        )?;
        for (iterator, role) in [
            (IteratorType::Reduction, "contracting"),
            (IteratorType::Parallel, "batch"),
        ] {
            let sizes_agree = shared(iterator).all(|each| each.lhs == each.rhs);
            require(
                *op,
                sizes_agree,
                format_args!("invalid {role} dimension map"),
            )?;
        }
        verify_result(op, &loops, acc_map)?;

        let result = op.type_of(op.result());
        let combined = vector_element(cx, result).unwrap_or(result);
        require(
            *op,
            op.kind().applies_to(cx, combined),
            "unsupported contraction type",
        )?;
        verify_invertible(op, &loops, [lhs_map, rhs_map, acc_map])
    }
}

fn verify_map(op: OpRef<'_>, index: usize, map: &AffineMap, loops: usize) -> Result<()> {
    let expect = |holds, what: std::fmt::Arguments<'_>| {
        require(
            op,
            holds,
            format_args!("expected indexing map {index} to {what}"),
        )
    };
    let rank = dims(op, op.operands()[index]).len();
    expect(map.symbols() == 0, format_args!("have no symbols"))?;
    expect(
        map.dims() as usize == loops,
        format_args!("have {loops} number of inputs"),
    )?;
    expect(
        map.results().len() == rank,
        format_args!("have {rank} number of outputs"),
    )?;
    let mut is_used = vec![false; loops];
    let is_projection = map.results().iter().all(|result| {
        let used = result
            .as_dim(op.context())
            .and_then(|index| is_used.get_mut(index as usize));
        used.is_some_and(|used| !std::mem::replace(used, true))
    });
    expect(
        is_projection,
        format_args!("be a projected permutation of its inputs"),
    )
}

fn verify_result(op: View<'_, Contract>, loops: &[Loop], map: &AffineMap) -> Result<()> {
    let cx = op.context();
    let types = [op.acc(), op.result()].map(|value| op.type_of(value));
    let keeps_a_loop = loops
        .iter()
        .any(|each| each.size().is_some() && !each.is_in_both(IteratorType::Reduction));
    require(
        *op,
        types.iter().all(|&ty| is_vector(cx, ty) == keeps_a_loop),
        "invalid accumulator/result vector shape",
    )?;
    if !keeps_a_loop {
        return Ok(());
    }
    require(
        *op,
        loops.iter().all(|each| each.size().is_some()),
        "expected all dimensions to be either a LHS or a RHS dimension",
    )?;
    // Which dimensions are scalable is taken from the result itself.
    let mut flags = dims(*op, op.result()).map(|dim| dim.is_scalable);
    let sizes = map
        .results()
        .iter()
        .filter_map(|result| loops[result.as_dim(cx)? as usize].size());
    let expected = sizes.map(|size| Dim {
        size,
        is_scalable: flags.next() == Some(true),
    });
    let expected = vector_of(cx, expected, element(*op, op.result()));
    if types != [expected; 2] {
        return Err(op.error(format_args!(
            "invalid accumulator/result vector shape, expected: {}",
            quoted(*op, expected)
        )));
    }
    Ok(())
}

/// Each loop gets its size from a factor. For a vector result, that is known by now.
fn verify_invertible(op: View<'_, Contract>, loops: &[Loop], maps: [&AffineMap; 3]) -> Result<()> {
    let cx = op.context();
    if loops.iter().any(|each| each.size().is_none()) {
        let joined = AffineMap::new(
            loops.len() as u32,
            0,
            &maps.map(AffineMap::results).concat(),
        );
        let text = format!("{:#}", Attribute::affine_map(cx, joined).display(cx));
        let bare = &text["affine_map<".len()..text.len() - 1];
        return Err(op.error(format_args!(
            "invalid indexing maps are non-invertible: ({bare})"
        )));
    }
    Ok(())
}
