//! Naming an op's operands and results in a type.

use crate::{OpRef, Result, Type};

/// The op's `#[operand]` field number `N`, from 0.
#[derive(Debug)]
pub struct OperandAt<const N: usize>;

/// The op's `#[result]` field number `N`, from 0.
#[derive(Debug)]
pub struct ResultAt<const N: usize>;

/// Which field a trait is about.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    Operand(usize),
    Result(usize),
}

impl Place {
    /// The field's name in MLIR, and the type of each of its values.
    #[inline]
    pub(super) fn read(self, op: OpRef<'_>) -> Result<(&'static str, Vec<Type>)> {
        let spec = op.info.spec;
        let (name, values) = match self {
            Self::Operand(index) if index < spec.operands.len() => {
                (spec.operands[index].name, op.operand_group(index))
            }
            Self::Result(index) if index < spec.results.len() => {
                (spec.results[index].name, op.result_group(index))
            }
            _ => {
                return Err(op.error(format_args!(
                    "has a trait about the field {self:?}, which it does not declare"
                )));
            }
        };
        Ok((name, op.ir().types_of(values).collect()))
    }
}

/// An [`OperandAt`] or a [`ResultAt`].
pub trait Field: 'static {
    #[doc(hidden)]
    const PLACE: Place;
}

impl<const N: usize> Field for OperandAt<N> {
    const PLACE: Place = Place::Operand(N);
}

impl<const N: usize> Field for ResultAt<N> {
    const PLACE: Place = Place::Result(N);
}

/// A tuple of up to eight [`Field`]s.
pub trait FieldList: 'static {
    #[doc(hidden)]
    const PLACES: &'static [Place];
}

macro_rules! tuples {
    () => {};
    ($First:ident $($Rest:ident)*) => {
        impl<$First: Field, $($Rest: Field),*> FieldList for ($First, $($Rest),*) {
            const PLACES: &'static [Place] = &[$First::PLACE, $($Rest::PLACE),*];
        }

        tuples!($($Rest)*);
    };
}

tuples!(A B C D E F G H);
