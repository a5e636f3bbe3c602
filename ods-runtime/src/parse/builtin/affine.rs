//! Affine maps and integer sets.

use foldhash::HashMap;

use super::affine_operands::Inputs;
use crate::limits::MAX_AFFINE_DEPTH;
use crate::syntax::lexer::TokenKind;
use crate::{
    AffineConstraint, AffineExpr, AffineMap, AffineOp, AsmParser, Attribute, Context, Diagnostic,
    IntegerSet, Position, Result,
};

/// What the dimensions and symbols of an expression are.
pub(super) enum Scope<'s, 'a> {
    /// The names that a map or a set declares.
    Declared(&'s HashMap<&'s [u8], AffineExpr>),
    /// The values that the expression mentions.
    Operands(&'s mut Inputs<'a>),
}

impl<'a> AsmParser<'a> {
    /// Reads a map without `affine_map<...>` around it: `(d0) -> (d0)`.
    pub fn affine_map(&mut self) -> Result<AffineMap> {
        let start = self.position();
        let map = self.map_or_set()?.as_affine_map(self.cx).cloned();
        map.ok_or_else(|| self.syntax_error(start, "expected AffineMap, but got IntegerSet"))
    }

    /// Reads a set without `affine_set<...>` around it: `(d0) : (d0 >= 0)`.
    pub fn integer_set(&mut self) -> Result<IntegerSet> {
        let start = self.position();
        let set = self.map_or_set()?.as_integer_set(self.cx).cloned();
        set.ok_or_else(|| self.syntax_error(start, "expected IntegerSet, but got AffineMap"))
    }

    /// Reads an expression in which each of `names` stands for the expression beside it.
    pub fn affine_expr(&mut self, names: &[(&str, AffineExpr)]) -> Result<AffineExpr> {
        let mut declared = HashMap::default();
        for &(name, expr) in names {
            declared.insert(name.as_bytes(), expr);
        }
        self.affine_sum(&mut Scope::Declared(&declared), 0)
    }

    pub(super) fn affine_map_attribute(&mut self) -> Result<Attribute> {
        self.advance();
        self.expect("<", "expected '<' in affine map")?;
        let map = self.affine_map()?;
        self.expect(">", "expected '>' in affine map")?;
        Ok(Attribute::affine_map(self.cx, map))
    }

    pub(super) fn integer_set_attribute(&mut self) -> Result<Attribute> {
        self.advance();
        self.expect("<", "expected '<' in integer set")?;
        let set = self.integer_set()?;
        self.expect(">", "expected '>' in integer set")?;
        Ok(Attribute::integer_set(self.cx, set))
    }

    fn map_or_set(&mut self) -> Result<Attribute> {
        let cx = self.cx;
        let mut names = HashMap::default();
        let (mut dims, mut symbols) = (0, 0);
        self.delimited_in("(", ")", " in dimensional identifier list", |parser| {
            parser.declare_identifier(&mut names, &mut dims, AffineExpr::dim)
        })?;
        if self.at_literal("[") {
            self.delimited_in("[", "]", " in symbol list", |parser| {
                parser.declare_identifier(&mut names, &mut symbols, AffineExpr::symbol)
            })?;
        }
        let scope = &mut Scope::Declared(&names);
        if self.optional_literal("->") {
            let mut results = Vec::new();
            self.delimited_in("(", ")", " in affine map range", |parser| {
                parser.affine_sum(scope, 0).map(|sum| results.push(sum))
            })?;
            return Ok(Attribute::affine_map(
                cx,
                AffineMap::new(dims, symbols, &results),
            ));
        }
        self.expect(":", "expected '->' or ':'")?;
        let mut constraints = Vec::new();
        self.delimited_in("(", ")", " in integer set constraint list", |parser| {
            parser
                .affine_constraint(scope)
                .map(|constraint| constraints.push(constraint))
        })?;
        Ok(Attribute::integer_set(
            cx,
            IntegerSet::new(cx, dims, symbols, &constraints),
        ))
    }

    fn declare_identifier(
        &mut self,
        names: &mut HashMap<&'a [u8], AffineExpr>,
        count: &mut u32,
        make: fn(&Context, u32) -> AffineExpr,
    ) -> Result<()> {
        if !self.at(TokenKind::Word) {
            return Err(self.wrong_token("expected bare identifier"));
        }
        let name = self.token_text();
        if names.insert(name, make(self.cx, *count)).is_some() {
            return Err(self.token_error(format_args!(
                "redefinition of identifier '{}'",
                name.escape_ascii()
            )));
        }
        *count += 1;
        self.advance();
        Ok(())
    }

    fn affine_constraint(&mut self, scope: &mut Scope<'_, 'a>) -> Result<AffineConstraint> {
        let left = self.affine_sum(scope, 0)?;
        let start = self.position();
        let relation = [">", "<", "="]
            .into_iter()
            .find(|mark| self.optional_literal(mark) && self.optional_literal("="));
        let relation = relation.ok_or_else(|| {
            self.token_error(
                "expected '== affine-expr' or '>= affine-expr' at end of affine constraint",
            )
        })?;
        let right = self.affine_sum(scope, 0)?;
        Ok(match relation {
            ">" => AffineConstraint::NonNegative(self.affine_difference(start, left, right)?),
            "<" => AffineConstraint::NonNegative(self.affine_difference(start, right, left)?),
            _ => AffineConstraint::Zero(self.affine_difference(start, left, right)?),
        })
    }

    /// `depth` counts the `(` and `-` around the expression.
    pub(super) fn affine_sum(
        &mut self,
        scope: &mut Scope<'_, 'a>,
        depth: u32,
    ) -> Result<AffineExpr> {
        let mut sum = self.affine_product(scope, depth, false)?;
        loop {
            let start = self.position();
            if self.optional_literal("+") {
                let term = self.affine_product(scope, depth, true)?;
                sum = self.affine_node(start, AffineOp::Add, sum, term)?;
            } else if self.optional_literal("-") {
                let term = self.affine_product(scope, depth, true)?;
                sum = self.affine_difference(start, sum, term)?;
            } else {
                return Ok(sum);
            }
        }
    }

    fn affine_product(
        &mut self,
        scope: &mut Scope<'_, 'a>,
        depth: u32,
        follows_operator: bool,
    ) -> Result<AffineExpr> {
        let mut product = self.affine_operand(scope, depth, follows_operator)?;
        loop {
            let start = self.position();
            let operators = [
                AffineOp::Mul,
                AffineOp::Mod,
                AffineOp::FloorDiv,
                AffineOp::CeilDiv,
            ];
            let Some(op) = operators
                .into_iter()
                .find(|op| self.optional_literal(op.spelling()))
            else {
                return Ok(product);
            };
            let right = self.affine_operand(scope, depth, true)?;
            if !right.is_symbolic(self.cx) && (op != AffineOp::Mul || !product.is_symbolic(self.cx))
            {
                return Err(self.not_affine(start, op));
            }
            product = self.affine_node(start, op, product, right)?;
        }
    }

    fn affine_operand(
        &mut self,
        scope: &mut Scope<'_, 'a>,
        depth: u32,
        follows_operator: bool,
    ) -> Result<AffineExpr> {
        if !self.at_literal("(") && !self.at_literal("-") {
            return self.affine_leaf(scope, follows_operator);
        }
        // One level of an expression can print as both marks: `-(`.
        let start = self.position();
        let depth = depth + 1;
        if depth > 2 * MAX_AFFINE_DEPTH {
            return Err(self.affine_too_deep(start));
        }
        crate::threads::with_stack(depth, || {
            if self.advance() == b"-" {
                // The least constant has no positive twin to negate.
                if self.token_integer() == Some(i64::MIN.unsigned_abs()) {
                    self.advance();
                    return Ok(AffineExpr::constant(self.cx, i64::MIN));
                }
                let is_leaf = !self.at_literal("(") && !self.at_literal("-");
                let operand = self
                    .affine_operand(scope, depth, follows_operator)
                    .map_err(|error| {
                        if is_leaf {
                            error.followed_by(self.token_error("missing operand of negation"))
                        } else {
                            error
                        }
                    })?;
                return self.affine_node(
                    start,
                    AffineOp::Mul,
                    operand,
                    AffineExpr::constant(self.cx, -1),
                );
            }
            if self.at_literal(")") {
                return Err(self.token_error("no expression inside parentheses"));
            }
            let inner = self.affine_sum(scope, depth)?;
            self.expect(")", "expected ')'").map(|()| inner)
        })
        .unwrap_or_else(|no_stack| Err(self.syntax_error(start, no_stack)))
    }

    fn affine_leaf(
        &mut self,
        scope: &mut Scope<'_, 'a>,
        follows_operator: bool,
    ) -> Result<AffineExpr> {
        if self.optional_literal("symbol") {
            self.expect("(", "expected '(' at start of SSA symbol")?;
            return match scope {
                Scope::Operands(inputs) => self.affine_symbol_operand(inputs),
                Scope::Declared(_) => Err(self.wrong_token("unexpected ssa identifier")),
            };
        }
        let leaf = match self.token.kind {
            TokenKind::Word => match scope {
                Scope::Declared(names) => names.get(self.token_text()).copied(),
                Scope::Operands(_) => None,
            }
            .ok_or_else(|| self.wrong_token("use of undeclared identifier"))?,
            TokenKind::Integer => {
                let value = self
                    .token_integer()
                    .ok_or_else(|| self.token_error("constant too large for index"))?;
                AffineExpr::constant(self.cx, value)
            }
            TokenKind::Value => {
                return match scope {
                    Scope::Operands(inputs) => self.affine_dim_operand(inputs),
                    Scope::Declared(_) => Err(self.wrong_token("unexpected ssa identifier")),
                };
            }
            _ if follows_operator => {
                return Err(self.token_error("missing right operand of binary operator"));
            }
            _ if self.at_literal("+") || self.at_literal("*") => {
                return Err(self.token_error("missing left operand of binary operator"));
            }
            _ => return Err(self.token_error("expected affine expression")),
        };
        self.advance();
        Ok(leaf)
    }

    fn affine_difference(
        &self,
        start: Position,
        left: AffineExpr,
        right: AffineExpr,
    ) -> Result<AffineExpr> {
        let negated = self.affine_node(
            start,
            AffineOp::Mul,
            right,
            AffineExpr::constant(self.cx, -1),
        )?;
        self.affine_node(start, AffineOp::Add, left, negated)
    }

    fn affine_node(
        &self,
        start: Position,
        op: AffineOp,
        left: AffineExpr,
        right: AffineExpr,
    ) -> Result<AffineExpr> {
        let node = AffineExpr::try_binary(self.cx, op, left, right)
            .map_err(|no_stack| self.syntax_error(start, no_stack))?;
        if node.depth(self.cx) > MAX_AFFINE_DEPTH {
            Err(self.affine_too_deep(start))
        } else {
            Ok(node)
        }
    }

    #[cold]
    fn not_affine(&self, position: Position, op: AffineOp) -> Diagnostic {
        let operand = match op {
            AffineOp::Mul => "at least one of the multiply operands".to_owned(),
            _ => format!("right operand of {}", op.spelling()),
        };
        self.syntax_error(
            position,
            format_args!(
                "non-affine expression: {operand} has to be either a constant or symbolic"
            ),
        )
    }

    #[cold]
    fn affine_too_deep(&self, position: Position) -> Diagnostic {
        self.syntax_error(
            position,
            format_args!("affine expression is deeper than the limit of {MAX_AFFINE_DEPTH} levels"),
        )
    }
}
