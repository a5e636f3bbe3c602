//! Affine maps and integer sets.

use smallvec::SmallVec;

use crate::{AffineExpr, Context, sort};

/// `(dims)[symbols] -> (results)`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AffineMap {
    dims: u32,
    symbols: u32,
    results: SmallVec<[AffineExpr; 4]>,
}

impl AffineMap {
    /// A map from `dims` dimensions and `symbols` symbols.
    pub fn new(dims: u32, symbols: u32, results: &[AffineExpr]) -> Self {
        Self {
            dims,
            symbols,
            results: SmallVec::from_slice(results),
        }
    }

    /// `(d0, d1, ...) -> (d0, d1, ...)`
    pub fn identity(cx: &Context, dims: u32) -> Self {
        Self {
            dims,
            symbols: 0,
            results: (0..dims)
                .map(|position| AffineExpr::dim(cx, position))
                .collect(),
        }
    }

    /// The number of dimensions.
    pub fn dims(&self) -> u32 {
        self.dims
    }

    /// The number of symbols.
    pub fn symbols(&self) -> u32 {
        self.symbols
    }

    /// The results.
    pub fn results(&self) -> &[AffineExpr] {
        &self.results
    }

    /// Whether the results are the dimensions in order.
    pub fn is_identity(&self, cx: &Context) -> bool {
        let is_in_place = |place: u32| self.results[place as usize].as_dim(cx) == Some(place);
        self.results.len() == self.dims as usize && (0..self.dims).all(is_in_place)
    }

    /// Whether the results are the dimensions in some order.
    // Only a crate that calls it compiles it.
    #[inline]
    pub fn is_permutation(&self, cx: &Context) -> bool {
        let mut positions: Vec<_> = self
            .results
            .iter()
            .map(|result| result.as_dim(cx))
            .collect();
        sort::by_key(&mut positions, |&position| position);
        positions.into_iter().eq((0..self.dims).map(Some))
    }
}

/// `(dims)[symbols] : (constraints)`
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IntegerSet {
    dims: u32,
    symbols: u32,
    constraints: Box<[AffineConstraint]>,
}

/// A condition on the points of an [`IntegerSet`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AffineConstraint {
    /// `expression == 0`
    Zero(AffineExpr),
    /// `expression >= 0`
    NonNegative(AffineExpr),
}

impl IntegerSet {
    /// A set over `dims` dimensions and `symbols` symbols. No constraint at all is `0 == 0`.
    pub fn new(cx: &Context, dims: u32, symbols: u32, constraints: &[AffineConstraint]) -> Self {
        let constraints = match constraints {
            [] => [AffineConstraint::Zero(AffineExpr::constant(cx, 0))].into(),
            _ => constraints.into(),
        };
        Self {
            dims,
            symbols,
            constraints,
        }
    }

    /// The number of dimensions.
    pub fn dims(&self) -> u32 {
        self.dims
    }

    /// The number of symbols.
    pub fn symbols(&self) -> u32 {
        self.symbols
    }

    /// The constraints, all of which hold for a point in the set.
    pub fn constraints(&self) -> &[AffineConstraint] {
        &self.constraints
    }
}
