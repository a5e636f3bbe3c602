//! Copies that run in the background.
//!
//! MLIR gives these ops no properties, so their maps are plain attributes and not fields.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use super::roles::{Role, Scope};
use super::syntax::{Element, Operands};
use crate::affine_expr::input_count;
use crate::region_syntax::add_indices;

/// Starts copying elements between two buffers, and signals the end in a third.
///
/// The attributes `src_map`, `dst_map` and `tag_map` give the subscripts of the three.
///
/// ```mlir
/// affine.dma_start %from[%i], %to[0], %tag[0], %count
///     : memref<256xf32>, memref<32xf32, 1>, memref<1xi32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.dma_start", custom_syntax, verify)]
pub struct DmaStart {
    /// The source, the destination and the tag, each followed by the inputs of its map. Then the
    /// number of elements, and perhaps a stride and the number of elements in each stride.
    #[operand]
    pub operands: Vec<Value>,
}

/// Waits for the end of the [`DmaStart`] that has this tag.
///
/// The attribute `tag_map` gives the tag's subscripts.
///
/// ```mlir
/// affine.dma_wait %tag[0], %count : memref<1xi32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.dma_wait", custom_syntax, verify)]
pub struct DmaWait {
    /// The tag, the inputs of its map and the number of elements.
    #[operand]
    pub operands: Vec<Value>,
}

/// One of the buffers of a transfer.
#[derive(Clone, Copy)]
struct Buffer {
    /// The attribute with its map.
    map: &'static str,
    /// What messages call it.
    noun: &'static str,
    /// What they call an input of its map.
    index: &'static str,
}

const START_BUFFERS: [Buffer; 3] = [
    Buffer {
        map: "src_map",
        noun: "source",
        index: "src index",
    },
    Buffer {
        map: "dst_map",
        noun: "destination",
        index: "dst index",
    },
    Buffer {
        map: "tag_map",
        noun: "tag",
        index: "tag index",
    },
];

const WAIT_BUFFERS: [Buffer; 1] = [Buffer {
    map: "tag_map",
    noun: "tag",
    index: "index",
}];

/// The operands and the map that pick an element of one buffer.
struct Place<'a> {
    buffer: Buffer,
    memref: Value,
    map: Attribute,
    inputs: &'a [Value],
}

/// The operands of an op, told apart by the inputs of its maps.
struct Transfer<'a> {
    op: OpRef<'a>,
    places: Vec<Place<'a>>,
    /// The number of elements, and what follows it.
    sizes: &'a [Value],
}

impl<'a> Transfer<'a> {
    fn of(op: OpRef<'a>, buffers: &[Buffer]) -> Result<Self> {
        let cx = op.context();
        let too_few = || op.error("incorrect number of operands");
        let mut rest = op.operands();
        let mut places = Vec::with_capacity(buffers.len());
        for &buffer in buffers {
            let (&memref, after) = rest.split_first().ok_or_else(too_few)?;
            if !is_memref(cx, op.type_of(memref)) {
                return Err(op.error(format_args!(
                    "expected DMA {} to be of memref type",
                    buffer.noun
                )));
            }
            let attribute = op.attribute(buffer.map);
            let Some((map, contents)) =
                attribute.and_then(|map| Some((map, map.as_affine_map(cx)?)))
            else {
                return Err(op.error(format_args!(
                    "requires an affine map attribute named '{}'",
                    buffer.map
                )));
            };
            let (inputs, after) = after
                .split_at_checked(input_count(contents))
                .ok_or_else(too_few)?;
            places.push(Place {
                buffer,
                memref,
                map,
                inputs,
            });
            rest = after;
        }
        Ok(Self {
            op,
            places,
            sizes: rest,
        })
    }

    /// `mnemonic` is the op's name without its dialect.
    fn verify_indices(&self, mnemonic: &str) -> Result<()> {
        let op = self.op;
        let scope = Scope::of(op);
        for place in &self.places {
            let noun = place.buffer.index;
            for &input in place.inputs {
                if op.type_of(input) != Type::INDEX {
                    return Err(
                        op.error(format_args!("{noun} to {mnemonic} must have 'index' type"))
                    );
                }
                if scope.role(input) == Role::Neither {
                    return Err(op.error(format_args!(
                        "{noun} must be a valid dimension or symbol identifier"
                    )));
                }
            }
        }
        Ok(())
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write(" ");
        for place in &self.places {
            Element::print(printer, place.memref, place.map, place.inputs);
            printer.write(", ");
        }
        printer.operands(self.sizes);
        printer.write(" : ");
        printer.separated(&self.places, |printer, place| printer.type_of(place.memref));
    }

    /// The text has no dictionary, and no types for the sizes.
    fn prints_faithfully(&self) -> bool {
        let op = self.op;
        let reads_back =
            |place: &Place<'_>| Element::prints_faithfully(op.context(), place.map, place.inputs);
        op.discardable_attributes().len() == self.places.len()
            && op.ir().types_of(self.sizes).all(|ty| ty == Type::INDEX)
            && self.places.iter().all(reads_back)
    }
}

fn is_memref(cx: &Context, ty: Type) -> bool {
    matches!(ty.kind(cx), TypeKind::MemRef { .. })
}

/// Reads `%buffer[%i],` for each of `buffers`.
fn parse_elements(
    parser: &mut AsmParser<'_>,
    state: &mut OpState,
    buffers: &[Buffer],
) -> Result<Vec<Element>> {
    let parse = |buffer: &Buffer| {
        let element = Element::parse(parser, state, buffer.map)?;
        parser.literal(",").map(|()| element)
    };
    buffers.iter().map(parse).collect()
}

impl Verify for DmaStart {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let transfer = Transfer::of(*op, &START_BUFFERS)?;
        if !matches!(transfer.sizes.len(), 1 | 3) {
            return Err(op.error("incorrect number of operands"));
        }
        transfer.verify_indices("dma_start")
    }
}

impl CustomSyntax for DmaStart {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let start = parser.op_position();
        let elements = parse_elements(parser, state, &START_BUFFERS)?;
        let mut sizes = Operands::from_slice(&[parser.operand()?]);
        if parser.optional_literal(",") {
            parser.operands(&mut sizes)?;
        }
        if !matches!(sizes.len(), 1 | 3) {
            return Err(parser.error_at(start, "expected two stride related operands"));
        }
        let mut types = Vec::new();
        parser.literal(":")?;
        parser.types(&mut types)?;
        if types.len() != elements.len() {
            return Err(parser.error_at(start, "expected three types"));
        }
        for (element, ty) in elements.iter().zip(types) {
            element.resolve(parser, state, ty)?;
        }
        add_indices(parser, state, &sizes)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        if let Ok(transfer) = Transfer::of(*op, &START_BUFFERS) {
            transfer.print(printer);
        }
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        Transfer::of(*op, &START_BUFFERS).is_ok_and(|transfer| transfer.prints_faithfully())
    }
}

impl Verify for DmaWait {
    fn verify(op: View<'_, Self>) -> Result<()> {
        Transfer::of(*op, &WAIT_BUFFERS)?.verify_indices("dma_wait")
    }
}

impl CustomSyntax for DmaWait {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let elements = parse_elements(parser, state, &WAIT_BUFFERS)?;
        let count = parser.operand()?;
        parser.literal(":")?;
        let ty = parser.ty()?;
        elements[0].resolve(parser, state, ty)?;
        add_indices(parser, state, &[count])?;
        if !is_memref(parser.context(), ty) {
            return Err(parser.error_at(parser.op_position(), "expected tag to be of memref type"));
        }
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        if let Ok(transfer) = Transfer::of(*op, &WAIT_BUFFERS) {
            transfer.print(printer);
        }
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        Transfer::of(*op, &WAIT_BUFFERS)
            .is_ok_and(|transfer| transfer.sizes.len() == 1 && transfer.prints_faithfully())
    }
}
