//! Affine maps and integer sets.

use super::affine_operands::Inputs;
use crate::limits::MAX_AFFINE_DEPTH;
use crate::print::Refusal;
use crate::{
    AffineConstraint, AffineExpr, AffineKind, AffineMap, AffineOp, AsmPrinter, IntegerSet,
};

impl AsmPrinter<'_> {
    /// Writes a map without `affine_map<...>` around it.
    pub fn affine_map(&mut self, map: &AffineMap) {
        self.affine_names(map.dims(), map.symbols());
        self.write(" -> (");
        self.listed(map.results(), |printer, &result| {
            printer.affine_root(result, Inputs::default())
        });
        self.write(")");
    }

    /// Writes a set without `affine_set<...>` around it.
    pub fn integer_set(&mut self, set: &IntegerSet) {
        self.affine_names(set.dims(), set.symbols());
        self.write(" : (");
        self.listed(set.constraints(), |printer, constraint| {
            let (expr, relation) = match *constraint {
                AffineConstraint::Zero(expr) => (expr, " == 0"),
                AffineConstraint::NonNegative(expr) => (expr, " >= 0"),
            };
            printer.affine_root(expr, Inputs::default());
            printer.write(relation);
        });
        self.write(")");
    }

    /// Writes an expression, with `d0` and `s0` for its first dimension and symbol.
    pub fn affine_expr(&mut self, expr: AffineExpr) {
        self.affine_root(expr, Inputs::default());
    }

    fn affine_names(&mut self, dims: u32, symbols: u32) {
        self.write("(");
        self.listed(0..dims, |printer, position| write!(printer, "d{position}"));
        self.write(")");
        if symbols > 0 {
            self.write("[");
            self.listed(0..symbols, |printer, position| {
                write!(printer, "s{position}")
            });
            self.write("]");
        }
    }

    pub(super) fn affine_root(&mut self, expr: AffineExpr, inputs: Inputs<'_>) {
        if expr.depth(self.cx) > MAX_AFFINE_DEPTH {
            self.refuse(Refusal::TooDeep);
        } else {
            // The dry run writes nothing, but it knows the op to blame for a lack of stack.
            self.reaching(expr.depth(self.cx), |printer| {
                if !printer.collecting_aliases() {
                    printer.affine_node(expr, inputs, false);
                }
            });
        }
    }

    /// `tight` says that the operator outside binds more tightly than `+`.
    fn affine_node(&mut self, expr: AffineExpr, inputs: Inputs<'_>, tight: bool) {
        match expr.kind(self.cx) {
            AffineKind::Dim(position) => self.affine_dim(position, inputs),
            AffineKind::Symbol(position) => self.affine_symbol(position, inputs),
            AffineKind::Constant(value) => self.integer(value),
            AffineKind::Binary(op, left, right) if self.has_room() => {
                self.write(if tight { "(" } else { "" });
                self.affine_binary(op, left, right, inputs);
                self.write(if tight { ")" } else { "" });
            }
            AffineKind::Binary(..) => {}
        }
    }

    fn affine_binary(
        &mut self,
        op: AffineOp,
        left: AffineExpr,
        right: AffineExpr,
        inputs: Inputs<'_>,
    ) {
        const NEGATABLE: i64 = i64::MIN + 1;
        let cx = self.cx;
        if op == AffineOp::Mul && right.as_constant(cx) == Some(-1) {
            self.write("-");
            return self.affine_node(left, inputs, true);
        }
        let tight = op != AffineOp::Add;
        self.affine_node(left, inputs, tight);
        match (
            op,
            right.as_constant(cx),
            right.with_constant(cx, AffineOp::Mul),
        ) {
            (AffineOp::Add, Some(value @ NEGATABLE..0), _) => write!(self, " - {}", -value),
            (AffineOp::Add, _, Some((term, -1))) => {
                self.write(" - ");
                self.affine_node(term, inputs, term.operands(cx, AffineOp::Add).is_some());
            }
            (AffineOp::Add, _, Some((term, factor @ NEGATABLE..0))) => {
                self.write(" - ");
                self.affine_node(term, inputs, true);
                write!(self, " * {}", -factor);
            }
            _ => {
                write!(self, " {} ", op.spelling());
                self.affine_node(right, inputs, tight);
            }
        }
    }
}
