//! Reading and writing the elements that a map picks.

use ods_runtime::constraints::{
    AffineMapAttr, AnyMemRef, AnyVectorOfNonZeroRank, ConfinedAttr, I32Attr, Index, IntMaxValue,
    IntMinValue,
};
use ods_runtime::prelude::*;
use ods_runtime::{Result, TypeConstraint};

use super::roles::{Role, Scope, verify_inputs};
use super::syntax::Element;
use crate::affine_expr::{input_count, map_of};
use crate::memref::PrefetchHints;
use crate::shaped::{element, shape};

/// Declares ops that have a `memref`, its `indices` and a `map` between their own fields.
macro_rules! accesses {
    ($($(#[$doc:meta])* $Op:ident = $name:literal { $($before:tt)* } { $($after:tt)* })*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, custom_syntax, verify)]
        pub struct $Op {
            $($before)*
            /// The buffer.
            #[operand(AnyMemRef)]
            pub memref: Value,
            /// The dimensions of the map, then its symbols.
            #[operand(Index)]
            pub indices: Vec<Value>,
            /// Gives a subscript for each dimension of the buffer.
            #[attr(AffineMapAttr)]
            pub map: Attribute,
            $($after)*
        }
    )*};
}

accesses! {
    /// Reads one element.
    ///
    /// ```mlir
    /// %x = affine.load %buffer[%i + 1, symbol(%n) * 2] : memref<8x8xf32>
    /// ```
    Load = "affine.load" {} {
        /// The element.
        #[result]
        pub result: Value,
    }

    /// Writes one element.
    ///
    /// ```mlir
    /// affine.store %x, %buffer[%i + 1, 0] : memref<8x8xf32>
    /// ```
    Store = "affine.store" {
        /// The new element.
        #[operand]
        pub value: Value,
    } {}

    /// Reads as many elements as a vector has, from the one that is picked on.
    ///
    /// ```mlir
    /// %v = affine.vector_load %buffer[%i * 4] : memref<64xf32>, vector<4xf32>
    /// ```
    VectorLoad = "affine.vector_load" {} {
        /// The elements.
        #[result(AnyVectorOfNonZeroRank)]
        pub result: Value,
    }

    /// Writes the elements of a vector, from the one that is picked on.
    ///
    /// ```mlir
    /// affine.vector_store %v, %buffer[%i * 4] : memref<64xf32>, vector<4xf32>
    /// ```
    VectorStore = "affine.vector_store" {
        /// The new elements.
        #[operand(AnyVectorOfNonZeroRank)]
        pub value: Value,
    } {}

    /// Hints that an element will be needed soon.
    ///
    /// ```mlir
    /// affine.prefetch %buffer[%i + 8], read, locality<3>, data : memref<64xf32>
    /// ```
    Prefetch = "affine.prefetch" {} {
        /// Whether it will be written, rather than read.
        #[attr(rename = "isWrite")]
        pub is_write: bool,
        /// How long to keep it cached, from 0 to 3.
        #[attr(ConfinedAttr<I32Attr, (IntMinValue<0>, IntMaxValue<3>)>, rename = "localityHint")]
        pub locality_hint: i32,
        /// Whether it is data, rather than instructions.
        #[attr(rename = "isDataCache")]
        pub is_data_cache: bool,
    }
}

/// The element that an op reads or writes, and the value that goes there or comes from there.
#[derive(Clone, Copy)]
struct Access<'a> {
    op: OpRef<'a>,
    memref: Value,
    indices: &'a [Value],
    map: Attribute,
    value: Value,
}

#[derive(Clone, Copy, PartialEq)]
enum Direction {
    Load,
    Store,
}

#[derive(Clone, Copy, PartialEq)]
enum Width {
    Element,
    Vector,
}

impl Access<'_> {
    fn verify(self, direction: Direction, width: Width) -> Result<()> {
        let op = self.op;
        let stored = element(op, self.memref);
        if width == Width::Element && op.type_of(self.value) != stored {
            return Err(op.error(match direction {
                Direction::Load => "result type must match element type of memref",
                Direction::Store => "value to store must have the same type as memref element type",
            }));
        }
        let map = map_of(op.context(), self.map);
        if map.results().len() != shape(op, self.memref).len() {
            return Err(op.error("affine map num results must equal memref rank"));
        }
        if self.indices.len() != input_count(map) {
            return Err(op.error("expects as many subscripts as affine map inputs"));
        }
        verify_inputs(op, self.indices, map.dims())?;
        if width == Width::Vector && element(op, self.value) != stored {
            return Err(op.error("requires memref and vector types of the same elemental type"));
        }
        Ok(())
    }

    /// Reads `%value, %memref[%i] : memref<8xf32>, vector<2xf32>`, or the part that the op has.
    fn parse(
        parser: &mut AsmParser<'_>,
        state: &mut OpState,
        direction: Direction,
        width: Width,
    ) -> Result<()> {
        let mut stored = None;
        if direction == Direction::Store {
            stored = Some(parser.operand()?);
            parser.literal(",")?;
        }
        let element = Element::parse(parser, state, "map")?;
        let memref_type = parse_memref_type(parser, state)?;
        let ty = match width {
            Width::Element => memref_type
                .element_type(parser.context())
                .unwrap_or(memref_type),
            Width::Vector => {
                parser.literal(",")?;
                AnyVectorOfNonZeroRank::parse(parser)?
            }
        };
        match stored {
            Some(value) => state.operands.push(parser.resolve(value, ty)?),
            None => state.results.push(ty),
        }
        element.resolve(parser, state, memref_type)
    }

    fn print(self, printer: &mut AsmPrinter<'_>, direction: Direction, width: Width) {
        printer.write(" ");
        if direction == Direction::Store {
            printer.operand(self.value);
            printer.write(", ");
        }
        Element::print(printer, self.memref, self.map, self.indices);
        printer.attr_dict(&["map"]);
        printer.write(" : ");
        printer.type_of(self.memref);
        if width == Width::Vector {
            printer.write(", ");
            printer.type_of(self.value);
        }
    }
}

/// Reads `{attributes} : memref<8xf32>`.
fn parse_memref_type(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<Type> {
    parser.attr_dict(state)?;
    parser.literal(":")?;
    AnyMemRef::parse(parser)
}

/// Gives each op the hooks of an [`Access`] to the value in the field that is named.
macro_rules! access_hooks {
    ($($Op:ident.$value:ident: $direction:expr, $width:expr;)*) => {$(
        impl $Op {
            fn access(op: View<'_, Self>) -> Access<'_> {
                Access { op: *op, memref: op.memref(), indices: op.indices(), map: op.map(), value: op.$value() }
            }
        }

        impl Verify for $Op {
            fn verify(op: View<'_, Self>) -> Result<()> {
                Self::access(op).verify($direction, $width)
            }
        }

        impl CustomSyntax for $Op {
            fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
                Access::parse(parser, state, $direction, $width)
            }

            fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
                Self::access(op).print(printer, $direction, $width);
            }

            fn prints_faithfully(op: View<'_, Self>) -> bool {
                Element::prints_faithfully(op.context(), op.map(), op.indices())
            }
        }
    )*};
}

access_hooks! {
    Load.result: Direction::Load, Width::Element;
    Store.value: Direction::Store, Width::Element;
    VectorLoad.result: Direction::Load, Width::Vector;
    VectorStore.value: Direction::Store, Width::Vector;
}

impl Verify for Prefetch {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let map = map_of(op.context(), op.map());
        if map.results().len() != shape(*op, op.memref()).len() {
            return Err(op.error("affine.prefetch affine map num results must equal memref rank"));
        }
        if op.indices().len() != input_count(map) {
            return Err(op.error("too few operands"));
        }
        let scope = Scope::of(*op);
        if op
            .indices()
            .iter()
            .any(|&index| scope.role(index) == Role::Neither)
        {
            return Err(op.error("index must be a valid dimension or symbol identifier"));
        }
        Ok(())
    }
}

impl CustomSyntax for Prefetch {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let element = Element::parse(parser, state, "map")?;
        let hints = PrefetchHints::parse(parser)?;
        let ty = parse_memref_type(parser, state)?;
        element.resolve(parser, state, ty)?;
        hints.add_to(parser, state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        Element::print(printer, op.memref(), op.map(), op.indices());
        PrefetchHints::print(printer);
        printer.attr_dict(&["map", "localityHint", "isWrite", "isDataCache"]);
        printer.write(" : ");
        printer.type_of(op.memref());
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        Element::prints_faithfully(op.context(), op.map(), op.indices())
    }
}
