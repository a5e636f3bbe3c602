//! The arithmetic in a body that an op implies.
//!
//! A [`Body`] is plain data. The parser and the builder make ops of it, and the printer compares it
//! with the ops that are there. It names them by string, since a user may replace `complex`.

use std::cmp::Ordering;

use ods_runtime::Result;
use ods_runtime::prelude::*;
use smallvec::SmallVec;

use super::functions::{BinaryFn, TypeFn, UnaryFn};
use super::{Index, Yield};
use crate::arith::{FastMath, FastMathAttr, Overflow, OverflowAttr};

/// The error says why there is no such computation on these types.
pub(super) type Built<T> = std::result::Result<T, String>;

/// An argument of a body, or the result of one of its steps.
#[derive(Clone, Copy)]
pub(super) struct Scalar {
    /// Counts the arguments, then the steps.
    number: usize,
    pub(super) ty: Type,
}

/// One op of a body.
struct Step {
    name: &'static str,
    operands: SmallVec<[usize; 3]>,
    attribute: Option<(&'static str, Attribute)>,
    /// The terminator has none.
    result: Option<Type>,
}

/// A block of scalar ops.
pub(super) struct Body<'a> {
    cx: &'a Context,
    arguments: SmallVec<[Type; 5]>,
    steps: SmallVec<[Step; 5]>,
}

type Values = SmallVec<[Value; 16]>;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Complex,
    Float,
    Bool,
    Integer,
}

impl<'a> Body<'a> {
    pub(super) fn new(cx: &'a Context, arguments: impl Iterator<Item = Type>) -> Self {
        Self {
            cx,
            arguments: arguments.collect(),
            steps: SmallVec::new(),
        }
    }

    pub(super) fn context(&self) -> &'a Context {
        self.cx
    }

    pub(super) fn arguments(&self) -> SmallVec<[Scalar; 5]> {
        let types = self.arguments.iter().enumerate();
        types.map(|(number, &ty)| Scalar { number, ty }).collect()
    }

    /// Ends the body.
    pub(super) fn yielding(mut self, result: Scalar) -> Self {
        let operands = SmallVec::from_slice(&[result.number]);
        self.steps.push(Step {
            name: Yield::NAME,
            operands,
            attribute: None,
            result: None,
        });
        self
    }

    fn step(&mut self, name: &'static str, operands: &[Scalar], ty: Type) -> Scalar {
        let number = self.arguments.len() + self.steps.len();
        let operands = operands.iter().map(|operand| operand.number).collect();
        self.steps.push(Step {
            name,
            operands,
            attribute: None,
            result: Some(ty),
        });
        Scalar { number, ty }
    }

    fn leaf(
        &mut self,
        name: &'static str,
        attribute: (&'static str, Attribute),
        ty: Type,
    ) -> Scalar {
        let result = self.step(name, &[], ty);
        self.steps[result.number - self.arguments.len()].attribute = Some(attribute);
        result
    }

    pub(super) fn constant(&mut self, value: Attribute, ty: Type) -> Scalar {
        self.leaf("arith.constant", ("value", value), ty)
    }

    pub(super) fn loop_index(&mut self, dimension: i64) -> Scalar {
        let dimension = Attribute::integer(self.cx, Type::I64, dimension);
        self.leaf(Index::NAME, ("dim", dimension), Type::INDEX)
    }

    pub(super) fn unary(&mut self, function: UnaryFn, x: Scalar) -> Built<Scalar> {
        if x.ty.as_float(self.cx).is_none() {
            return Err("unsupported non numeric type".into());
        }
        let name = match function {
            UnaryFn::Exp => "math.exp",
            UnaryFn::Log => "math.log",
            UnaryFn::Abs => "math.absf",
            UnaryFn::Ceil => "math.ceil",
            UnaryFn::Floor => "math.floor",
            UnaryFn::Negf => "arith.negf",
            UnaryFn::Round => "math.round",
            UnaryFn::Sqrt => "math.sqrt",
            UnaryFn::Rsqrt => "math.rsqrt",
            UnaryFn::Tanh => "math.tanh",
            UnaryFn::Erf => "math.erf",
            UnaryFn::Square => return self.binary(BinaryFn::Mul, x, x),
            UnaryFn::Reciprocal => {
                let one = self.constant(Attribute::float(self.cx, x.ty, 1.0), x.ty);
                return self.binary(BinaryFn::Div, one, x);
            }
        };
        Ok(self.step(name, &[x], x.ty))
    }

    fn kind(&self, ty: Type) -> Option<Kind> {
        match ty.kind(self.cx) {
            TypeKind::Complex(_) => Some(Kind::Complex),
            TypeKind::Float(_) => Some(Kind::Float),
            TypeKind::Integer { width: 1, .. } => Some(Kind::Bool),
            TypeKind::Integer { .. } => Some(Kind::Integer),
            _ => None,
        }
    }

    /// What does not fit the op that is chosen here is left to that op's verifier, as in MLIR.
    pub(super) fn binary(
        &mut self,
        function: BinaryFn,
        left: Scalar,
        right: Scalar,
    ) -> Built<Scalar> {
        use BinaryFn::*;
        use Kind::*;
        let kind = match (self.kind(left.ty), self.kind(right.ty)) {
            (Some(left), Some(right)) if left == right => left,
            (Some(Bool | Integer), Some(Bool | Integer)) => Integer,
            _ => {
                return Err(format!(
                    "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got '{}' and '{}'",
                    left.ty.display(self.cx),
                    right.ty.display(self.cx)
                ));
            }
        };
        let unsupported = |what| Err(format!("unsupported operation: {what}"));
        let name = match (function, kind) {
            (Add, Complex) => "complex.add",
            (Add, Float) => "arith.addf",
            (Add, Bool) => "arith.ori",
            (Add, Integer) => "arith.addi",
            (Sub, Complex) => "complex.sub",
            (Sub, Float) => "arith.subf",
            (Sub, Bool) => return unsupported("sub with bools"),
            (Sub, Integer) => "arith.subi",
            (Mul, Complex) => "complex.mul",
            (Mul, Float) => "arith.mulf",
            (Mul, Bool) => "arith.andi",
            (Mul, Integer) => "arith.muli",
            (Div, Complex) => "complex.div",
            (Div, Float) => "arith.divf",
            (Div, Bool) => return unsupported("div with bools"),
            (Div, Integer) => "arith.divsi",
            (DivUnsigned, Integer) => "arith.divui",
            (DivUnsigned, _) => return unsupported("unsigned div not on uint"),
            (MaxSigned, Float) => "arith.maximumf",
            (MaxSigned, _) => "arith.maxsi",
            (MinSigned, Float) => "arith.minimumf",
            (MinSigned, _) => "arith.minsi",
            (MaxUnsigned, Integer) => "arith.maxui",
            (MaxUnsigned, _) => return unsupported("unsigned max not on uint"),
            (MinUnsigned, Integer) => "arith.minui",
            (MinUnsigned, _) => return unsupported("unsigned min not on uint"),
            (Powf, _) => "math.powf",
        };
        Ok(self.step(name, &[left, right], left.ty))
    }

    pub(super) fn select(&mut self, condition: Scalar, yes: Scalar, no: Scalar) -> Scalar {
        self.step("arith.select", &[condition, yes, no], no.ty)
    }

    /// `value` as a `to`. It is left as it is where `arith` has no such conversion.
    pub(super) fn convert(&mut self, value: Scalar, to: Type, conversion: TypeFn) -> Scalar {
        use TypeKind::{Complex, Float, Integer};
        if value.ty == to {
            return value;
        }
        let cx = self.cx;
        let by_sign = |signed, unsigned| {
            if conversion == TypeFn::CastSigned {
                signed
            } else {
                unsigned
            }
        };
        let name = match (
            value.ty.kind(cx),
            to.kind(cx),
            to.bit_width(cx).cmp(&value.ty.bit_width(cx)),
        ) {
            (Float(_), Integer { .. }, _) => by_sign("arith.fptosi", "arith.fptoui"),
            (TypeKind::Index, Integer { .. }, _) => "arith.index_cast",
            (Integer { .. }, Integer { .. }, Ordering::Greater) => {
                by_sign("arith.extsi", "arith.extui")
            }
            (Integer { .. }, Integer { .. }, Ordering::Less) => "arith.trunci",
            (Integer { .. }, Float(_), _) => by_sign("arith.sitofp", "arith.uitofp"),
            (Float(_), Float(_), Ordering::Greater) => "arith.extf",
            (Float(_), Float(_), Ordering::Less) => "arith.truncf",
            (_, &Complex(part), _) if part.as_float(cx).is_some() => {
                return self.convert_to_complex(value, part, conversion);
            }
            _ => return value,
        };
        self.step(name, &[value], to)
    }

    fn convert_to_complex(&mut self, value: Scalar, part: Type, conversion: TypeFn) -> Scalar {
        let cx = self.cx;
        let parts = match *value.ty.kind(cx) {
            TypeKind::Complex(from) if from.as_float(cx).is_some() => {
                let narrows = part.bit_width(cx) < from.bit_width(cx);
                let resize = if narrows {
                    "arith.truncf"
                } else {
                    "arith.extf"
                };
                let parts =
                    ["complex.re", "complex.im"].map(|name| self.step(name, &[value], from));
                parts.map(|old| self.step(resize, &[old], part))
            }
            TypeKind::Float(_) | TypeKind::Integer { .. } => {
                let real = self.convert(value, part, conversion);
                [real, self.constant(Attribute::float(cx, part, 0.0), part)]
            }
            _ => return value,
        };
        self.step("complex.create", &parts, Type::complex(cx, part))
    }

    /// Makes a region of the body while its op is parsed. Without a `location` it has the op's.
    pub(super) fn append(
        &self,
        parser: &mut AsmParser<'_>,
        location: Option<Attribute>,
    ) -> Result<Region> {
        let region = parser.empty_region();
        let block = parser.ensure_block(region);
        let arguments = self.arguments.iter();
        let mut values: Values = arguments
            .map(|&ty| parser.append_argument(block, ty, location))
            .collect();
        for step in &self.steps {
            let op = parser.append_named_op(block, step.name, |state| {
                step.fill(state, &values);
                if let Some(location) = location {
                    state.set_location(location);
                }
            })?;
            values.extend_from_slice(parser.ir().op(op).results());
        }
        Ok(region)
    }

    /// Whether `region` holds this body and nothing else.
    pub(super) fn is_in(&self, ir: &Ir, region: Region) -> bool {
        let &[block] = ir.blocks(region) else {
            return false;
        };
        if !ir
            .types_of(ir.arguments(block))
            .eq(self.arguments.iter().copied())
        {
            return false;
        }
        let mut values = Values::from_slice(ir.arguments(block));
        let mut ops = ir.ops(block).map(|op| ir.op(op));
        let has_steps = self.steps.iter().all(|step| match ops.next() {
            Some(op) if step.is(op, &values) => {
                values.extend_from_slice(op.results());
                true
            }
            _ => false,
        });
        has_steps && ops.next().is_none()
    }

    /// Puts the body into the empty `region` of an op that is being built.
    pub(super) fn insert(&self, ir: &mut Ir, region: Region) -> Result<()> {
        let block = ir.add_block(region, &self.arguments);
        let mut values = Values::from_slice(ir.arguments(block));
        for step in &self.steps {
            let mut state = OpState::named(ir.context(), step.name);
            step.fill(&mut state, &values);
            let op = ir.insert(state, At::End(block))?;
            values.extend_from_slice(ir.op(op).results());
        }
        Ok(())
    }
}

impl Step {
    fn operands<'a>(&'a self, values: &'a [Value]) -> impl Iterator<Item = Value> {
        self.operands.iter().map(|&number| values[number])
    }

    fn fill(&self, state: &mut OpState, values: &[Value]) {
        state.operands.extend(self.operands(values));
        state.results.extend(self.result);
        if let Some((name, value)) = self.attribute {
            state.add_attribute(name, value);
        }
    }

    fn is(&self, op: OpRef<'_>, values: &[Value]) -> bool {
        let cx = op.context();
        let is_implied = |value: Attribute| {
            self.attribute.is_some_and(|(_, own)| own == value)
                || is_no_fast_math(cx, value)
                || value
                    .cast::<OverflowAttr>(cx)
                    .is_some_and(|flags| flags.value == Overflow::None.into())
        };
        op.name() == self.name
            && op.operands().iter().copied().eq(self.operands(values))
            && op.ir().types_of(op.results()).eq(self.result)
            && op.discardable_attributes().is_empty()
            && op
                .inherent_attributes()
                .all(|entry| is_implied(entry.value))
    }
}

/// Whether `attribute` is `#arith.fastmath<none>`, which an op has unless it is given other flags.
pub(super) fn is_no_fast_math(cx: &Context, attribute: Attribute) -> bool {
    let flags = attribute.cast::<FastMathAttr>(cx);
    flags.is_some_and(|flags| flags.value == FastMath::None.into())
}
