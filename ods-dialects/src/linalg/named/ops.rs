//! The struct and the hooks of each row of the table.

use std::borrow::Cow;
use std::marker::PhantomData;

use ods_runtime::constraints::{
    AffineMapArrayAttr, AnyRankedTensor, AnyShaped, I64ElementsAttr, SizedRegion,
};
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, Result, StoresList};

use super::Formula::*;
use super::Indexing::*;
use super::{Definition, adjustable, binary, fixed, products, unary, with_named_ops};
use crate::linalg::functions::*;
use crate::linalg::patterns::{Contraction, Convolution, Fills};
use crate::linalg::{Structured, Yield};

/// Dense `i64`s, one for each of the `N` dimensions that a window slides in.
struct Distances<const N: usize>;

impl<const N: usize> AttrConstraint for Distances<N> {
    fn summary() -> String {
        format!("64-bit signless int elements attribute of shape [{N}]")
    }

    fn is_kind(cx: &Context, attribute: Attribute) -> bool {
        I64ElementsAttr::is_kind(cx, attribute)
    }

    fn matches(cx: &Context, attribute: Attribute) -> bool {
        let shape = attribute.ty(cx).and_then(|ty| ty.shape(cx));
        I64ElementsAttr::matches(cx, attribute) && shape == Some(&[N as i64])
    }
}

impl<const N: usize> StoresList<i64> for Distances<N> {
    fn store(cx: &Context, values: &[i64]) -> Attribute {
        let ty = Type::tensor(cx, &[values.len() as i64], Type::I64);
        Attribute::dense_integers(cx, ty, values)
    }

    fn load(cx: &Context, attribute: Attribute) -> Option<Cow<'_, [i64]>> {
        let dense = attribute.as_dense(cx)?;
        (0..N as u64)
            .map(|index| dense.integer(index)?.to_i64())
            .collect()
    }
}

/// An op that has a row in the table.
trait Row: 'static {
    const DEFINITION: Definition;
}

/// Checks and completes an op as the row of `O` says.
struct Named<O>(PhantomData<O>);

impl<O: Row> OpTrait for Named<O> {
    fn verify(op: OpRef<'_>) -> Result<()> {
        O::DEFINITION.verify(op)
    }

    fn after_generic_form(ir: &Ir, state: &mut OpState) {
        O::DEFINITION.memoize_maps(ir.context(), state);
    }

    fn after_build(ir: &mut Ir, op: OpId) -> Result<()> {
        O::DEFINITION.complete(ir, op)
    }
}

macro_rules! declare_op {
    ([$($Trait:ident)?] $($rest:tt)*) => {
        declare_op! { [$($Trait)?; AnyRankedTensor, region: ods_runtime::constraints::AnyRegion] $($rest)* }
    };
    (
        [$($Trait:ident)?; $Result:ident, $region:ident: $Region:ty] { $($field:tt)* }
        $(#[$doc:meta])* $Op:ident = $name:literal, $indexing:expr, $formula:expr
    ) => {
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, implicit_terminator = Yield, custom_syntax)]
        #[ods(traits(Structured, $($Trait,)? Named<$Op>, RecursiveMemoryEffects))]
        pub struct $Op {
            /// What is read.
            #[operand]
            pub inputs: Vec<Value>,
            /// The one tensor or buffer that is written.
            #[operand(AnyShaped)]
            pub outputs: Vec<Value>,
            $($field)*
            /// What becomes of the output, if that is a tensor.
            #[result($Result)]
            pub result_tensors: Vec<Value>,
            /// The body, which the builder and the syntax fill in.
            #[region($Region)]
            pub $region: Region,
        }

        impl Row for $Op {
            const DEFINITION: Definition = Definition { indexing: $indexing, formula: $formula };
        }

        impl CustomSyntax for $Op {
            fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
                Self::DEFINITION.parse(parser, state)
            }

            fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
                Self::DEFINITION.print(printer, *op);
            }

            fn prints_faithfully(op: View<'_, Self>) -> bool {
                Self::DEFINITION.prints_faithfully(*op)
            }
        }
    };
}

macro_rules! declare_ops {
    ($($traits:tt $fields:tt { $($(#[$doc:meta])* $Op:ident = $name:literal, $indexing:expr, $formula:expr;)* })*) => {
        $($(declare_op! { $traits $fields $(#[$doc])* $Op = $name, $indexing, $formula })*)*

        /// The row of `op`, if it is a named op.
        pub(in crate::linalg) fn definition_of(op: OpRef<'_>) -> Option<&'static Definition> {
            match &*op.name() {
                $($($name => Some(&$Op::DEFINITION),)*)*
                _ => None,
            }
        }
    };
}

with_named_ops!(declare_ops);
