//! Reading and writing elements.

use ods_runtime::Result;
use ods_runtime::constraints::{
    AnyMemRef, AnyRankedOrUnrankedMemRef, ConfinedAttr, I32Attr, I64Attr, Index, IntMaxValue,
    IntMinValue, IntValidAlignment,
};
use ods_runtime::prelude::*;

use crate::shaped::subscripted::Subscripted;
use crate::shaped::{element_type, shape, verify_indices};

/// Reads one element.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.load", verify)]
#[ods(type_of(result = element_type(memref), summary = "result type matches element type of 'memref'"))]
#[assembly_format("$memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct Load {
    /// The buffer.
    #[operand(AnyMemRef)]
    pub memref: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// Whether the element is not worth caching.
    #[attr(optional, default = false)]
    pub nontemporal: bool,
    /// Of the element's address, in bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
    /// The element.
    #[result]
    pub result: Value,
}

impl Verify for Load {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let (rank, found) = (shape(*op, op.memref()).len(), op.indices().len());
        if found != rank {
            return Err(op.error(format_args!(
                "incorrect number of indices for load, expected {rank} but got {found}"
            )));
        }
        Ok(())
    }
}

/// Writes one element.
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.store", verify)]
#[ods(type_of(value = element_type(memref), summary = "type of 'value' matches element type of 'memref'"))]
#[assembly_format("$value `,` $memref `[` $indices `]` attr-dict `:` type($memref)")]
pub struct Store {
    /// The new element.
    #[operand]
    pub value: Value,
    /// The buffer.
    #[operand(AnyMemRef)]
    pub memref: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
    /// Whether the element is not worth caching.
    #[attr(optional, default = false)]
    pub nontemporal: bool,
    /// Of the element's address, in bytes.
    #[attr(IntValidAlignment<I64Attr>)]
    pub alignment: Option<i64>,
}

impl Verify for Store {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_indices(
            *op,
            op.memref(),
            op.indices(),
            "store index operand count not equal to memref rank",
        )
    }
}

/// Copies all elements of one buffer to another of the same shape.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "memref.copy",
    traits(SameOperandsElementType, SameOperandsShape)
)]
#[assembly_format("$source `,` $target attr-dict `:` type($source) `to` type($target)")]
pub struct Copy {
    /// The buffer that is read.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub source: Value,
    /// The buffer that is written.
    #[operand(AnyRankedOrUnrankedMemRef)]
    pub target: Value,
}

/// Hints that an element will be needed soon.
///
/// ```mlir
/// memref.prefetch %buffer[%i], read, locality<3>, data : memref<64xf32>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "memref.prefetch", custom_syntax, verify)]
pub struct Prefetch {
    /// The buffer.
    #[operand(AnyMemRef)]
    pub memref: Value,
    /// One for each dimension.
    #[operand(Index)]
    pub indices: Vec<Value>,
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

impl Verify for Prefetch {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_indices(*op, op.memref(), op.indices(), "too few indices")
    }
}

impl CustomSyntax for Prefetch {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let element = Subscripted::parse(parser)?;
        let hints = PrefetchHints::parse(parser)?;
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let ty = <AnyMemRef as ods_runtime::TypeConstraint>::parse(parser)?;
        element.resolve(parser, ty, state)?;
        hints.add_to(parser, state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        Subscripted::print(printer, op.memref(), op.indices());
        PrefetchHints::print(printer);
        printer.attr_dict(&["localityHint", "isWrite", "isDataCache"]);
        printer.write(" : ");
        printer.type_of(op.memref());
    }
}

/// `, read, locality<3>, data`, which holds `isWrite`, `localityHint` and `isDataCache`.
pub(crate) struct PrefetchHints<'a> {
    access: &'a str,
    locality: Attribute,
    cache: &'a str,
}

impl<'a> PrefetchHints<'a> {
    pub(crate) fn parse(parser: &mut AsmParser<'a>) -> Result<Self> {
        parser.literal(",")?;
        let access = parser.keyword()?;
        [",", "locality", "<"]
            .into_iter()
            .try_for_each(|literal| parser.literal(literal))?;
        let position = parser.position();
        let locality = parser.attribute_of_type(Type::I32)?;
        if locality.as_integer(parser.context()).is_none() {
            return Err(parser.error_at(position, "invalid kind of attribute specified"));
        }
        parser.literal(">")?;
        parser.literal(",")?;
        let cache = parser.keyword()?;
        Ok(Self {
            access,
            locality,
            cache,
        })
    }

    /// Checks the keywords, which MLIR does once the whole op is read, and adds the attributes.
    pub(crate) fn add_to(self, parser: &AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let choice = |word, [no, yes]: [&str; 2], complaint| match word == yes {
            false if word != no => Err(parser.error_at(parser.op_position(), complaint)),
            chosen => Ok(Attribute::bool(chosen)),
        };
        let is_write = choice(
            self.access,
            ["read", "write"],
            "rw specifier has to be 'read' or 'write'",
        )?;
        let is_data = choice(
            self.cache,
            ["instr", "data"],
            "cache type has to be 'data' or 'instr'",
        )?;
        state.add_attribute("localityHint", self.locality);
        state.add_attribute("isWrite", is_write);
        state.add_attribute("isDataCache", is_data);
        Ok(())
    }

    /// Writes the hints of the op that is being printed.
    pub(crate) fn print(printer: &mut AsmPrinter<'_>) {
        let op = printer.op();
        let is_set = |name| op.attribute(name) == Some(Attribute::TRUE);
        let access = if is_set("isWrite") { "write" } else { "read" };
        let cache = if is_set("isDataCache") {
            "data"
        } else {
            "instr"
        };
        let locality = op
            .attribute("localityHint")
            .and_then(|hint| hint.as_i64(op.context()));
        write!(
            printer,
            ", {access}, locality<{}>, {cache}",
            locality.unwrap_or_default()
        );
    }
}
