//! Copies that run in the background.

use ods_runtime::Result;
use ods_runtime::constraints::{AnyMemRef, Index};
use ods_runtime::prelude::*;

use crate::shaped::shape;
use crate::shaped::subscripted::Subscripted;

/// Starts copying elements between two buffers, and signals the end in a third.
///
/// ```mlir
/// memref.dma_start %from[%i], %to[%j], %count, %tag[%k]
///     : memref<256xf32>, memref<32xf32, 1>, memref<1xi32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.dma_start", custom_syntax, verify)]
pub struct DmaStart {
    /// The source and its indices, the destination and its indices, the number of elements, the tag
    /// and its indices, then perhaps a stride and the number of elements in each stride.
    #[operand]
    pub operands: Vec<Value>,
}

/// The operands of a [`DmaStart`], told apart by the ranks of its memrefs.
struct Transfer<'a> {
    source: (Value, &'a [Value]),
    destination: (Value, &'a [Value]),
    count: Value,
    tag: (Value, &'a [Value]),
    striding: &'a [Value],
}

impl<'a> Transfer<'a> {
    fn of(op: OpRef<'a>) -> Result<Self> {
        let (cx, all) = (op.context(), op.operands());
        let are_indices = |values| op.ir().types_of(values).all(|ty| ty == Type::INDEX);
        let require = |count| {
            if all.len() < count {
                Err(op.error(format_args!("expected at least {count} operands")))
            } else {
                Ok(())
            }
        };
        // `after` operands at least must follow the memref at `start` and its indices.
        let subscripted = |start: usize, role: &str, after: usize| {
            let TypeKind::MemRef { shape, .. } = op.type_of(all[start]).kind(cx) else {
                return Err(op.error(format_args!("expected {role} to be of memref type")));
            };
            let end = start + 1 + shape.len();
            require(end + after)?;
            if !are_indices(&all[start + 1..end]) {
                return Err(op.error(format_args!("expected {role} indices to be of index type")));
            }
            Ok(((all[start], &all[start + 1..end]), end))
        };
        require(4)?;
        let (source, next) = subscripted(0, "source", 3)?;
        let (destination, next) = subscripted(next, "destination", 2)?;
        let count = all[next];
        if op.type_of(count) != Type::INDEX {
            return Err(op.error("expected num elements to be of index type"));
        }
        let (tag, next) = subscripted(next + 1, "tag", 0)?;
        match &all[next..] {
            striding @ [_, _] if !are_indices(striding) => {
                Err(op.error("expected stride and num elements per stride to be of type index"))
            }
            striding @ ([] | [_, _]) => Ok(Self {
                source,
                destination,
                count,
                tag,
                striding,
            }),
            _ => Err(op.error("incorrect number of operands")),
        }
    }
}

impl Verify for DmaStart {
    fn verify(op: View<'_, Self>) -> Result<()> {
        Transfer::of(*op).map(drop)
    }
}

impl CustomSyntax for DmaStart {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let source = Subscripted::parse(parser)?;
        parser.literal(",")?;
        let destination = Subscripted::parse(parser)?;
        parser.literal(",")?;
        let count = parser.operand()?;
        parser.literal(",")?;
        let tag = Subscripted::parse(parser)?;
        let (mut striding, mut types) = (Vec::new(), Vec::new());
        if parser.optional_literal(",") {
            parser.operands(&mut striding)?;
        }
        if !matches!(striding.len(), 0 | 2) {
            return Err(
                parser.error_at(parser.op_position(), "expected two stride related operands")
            );
        }
        parser.attr_dict(state)?;
        parser.literal(":")?;
        parser.types(&mut types)?;
        let [source_type, destination_type, tag_type] = types[..] else {
            return Err(parser.error_at(parser.op_position(), "fewer/more types expected"));
        };
        source.resolve(parser, source_type, state)?;
        destination.resolve(parser, destination_type, state)?;
        state.operands.push(parser.resolve(count, Type::INDEX)?);
        tag.resolve(parser, tag_type, state)?;
        parser.resolve_all(
            &striding,
            &[Type::INDEX; 2][..striding.len()],
            parser.op_position(),
            &mut state.operands,
        )
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let Ok(Transfer {
            source,
            destination,
            count,
            tag,
            striding,
        }) = Transfer::of(*op)
        else {
            return;
        };
        printer.write(" ");
        printer.separated([source, destination], |printer, (memref, indices)| {
            Subscripted::print(printer, memref, indices)
        });
        printer.write(", ");
        printer.operand(count);
        printer.write(", ");
        Subscripted::print(printer, tag.0, tag.1);
        if !striding.is_empty() {
            printer.write(", ");
            printer.operands(striding);
        }
        printer.attr_dict(&[]);
        printer.write(" : ");
        printer.types_of(&[source.0, destination.0, tag.0]);
    }
}

/// Waits for the end of the [`DmaStart`] that has this tag.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.dma_wait", verify)]
#[assembly_format("$tagMemRef `[` $tagIndices `]` `,` $numElements attr-dict `:` type($tagMemRef)")]
pub struct DmaWait {
    /// The buffer that holds the tag.
    #[operand(AnyMemRef, rename = "tagMemRef")]
    pub tag: Value,
    /// Where the tag is in it.
    #[operand(Index, rename = "tagIndices")]
    pub tag_indices: Vec<Value>,
    /// How many elements are being copied.
    #[operand(Index, rename = "numElements")]
    pub num_elements: Value,
}

impl Verify for DmaWait {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (rank, found) = (shape(*op, op.tag()).len(), op.tag_indices().len());
        if found != rank {
            return Err(op.error(format_args!(
                "expected tagIndices to have the same number of elements as the tagMemRef rank, expected {rank}, but got {found}"
            )));
        }
        Ok(())
    }
}
