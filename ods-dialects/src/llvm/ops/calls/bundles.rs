//! Operand bundles, which are named lists of extra values on a call: `["align"(%p, %n : !llvm.ptr, i64)]`.

use ods_runtime::Position;

use crate::llvm::prelude::*;
use crate::support::is_typed_string;

/// The bundles as they are read, and the directive that reads them.
#[derive(Default)]
pub(in crate::llvm) struct Bundles {
    operands: Vec<Vec<UnresolvedOperand>>,
    types: Vec<Vec<Type>>,
    tags: Vec<Attribute>,
}

impl Bundles {
    /// Reads the list, if there is one.
    pub(super) fn read(parser: &mut AsmParser<'_>) -> Result<Self> {
        let mut bundles = Self::default();
        if parser.optional_literal("[") {
            if !parser.at_literal("]") {
                parser.separated(|parser| bundles.read_one(parser))?;
            }
            parser.literal("]")?;
        }
        Ok(bundles)
    }

    fn read_one(&mut self, parser: &mut AsmParser<'_>) -> Result<()> {
        let tag = parser.string()?;
        let mut operands = Vec::new();
        let mut types = Vec::new();
        parser.literal("(")?;
        if !parser.at_literal(")") {
            parser.operands(&mut operands)?;
            parser.literal(":")?;
            parser.types(&mut types)?;
        }
        self.tags.push(Attribute::from_str(parser.context(), tag));
        self.operands.push(operands);
        self.types.push(types);
        parser.literal(")")
    }

    /// Gives the op its last operands, with their sizes and tags. Returns how many those are.
    pub(super) fn resolve(
        self,
        parser: &mut AsmParser<'_>,
        start: Position,
        state: &mut OpState,
    ) -> Result<usize> {
        let cx = parser.context();
        for (index, (operands, types)) in self.operands.iter().zip(&self.types).enumerate() {
            let (wanted, given) = (operands.len(), types.len());
            if wanted != given {
                let message = format!(
                    "expected {wanted} types for operand bundle operands for operand bundle #{index}, but actually got {given}"
                );
                return Err(parser.error_at(start, message));
            }
            parser.resolve_all(operands, types, start, &mut state.operands)?;
        }
        let sizes: Vec<_> = self
            .operands
            .iter()
            .map(|operands| operands.len() as i32)
            .collect();
        state.add_attribute("op_bundle_sizes", Attribute::i32_array(cx, &sizes));
        if !self.tags.is_empty() {
            state.add_attribute("op_bundle_tags", Attribute::array(cx, &self.tags));
        }
        Ok(self.operands.iter().map(Vec::len).sum())
    }

    pub(super) fn write(printer: &mut AsmPrinter<'_>, operands: &[&[Value]], tags: &[Attribute]) {
        printer.write("[");
        printer.separated(tags.iter().zip(operands), |printer, (&tag, operands)| {
            printer.attribute(tag);
            printer.write("(");
            if !operands.is_empty() {
                printer.operands(operands);
                printer.write(" : ");
                printer.types_of(operands);
            }
            printer.write(")");
        });
        printer.write("]");
    }

    pub(super) fn can_write(cx: &Context, tags: &[Attribute]) -> bool {
        !tags.iter().any(|&tag| is_typed_string(cx, tag))
    }
}

impl Directive for Bundles {
    const STARTS_WITH: Tokens = Tokens::literals(&["["]);

    fn can_print(op: OpRef<'_>) -> bool {
        let cx = op.context();
        let tags = op
            .attribute("op_bundle_tags")
            .and_then(|tags| tags.as_array(cx));
        Self::can_write(cx, tags.unwrap_or_default())
    }
}

type Parsed = (
    Vec<Vec<UnresolvedOperand>>,
    Vec<Vec<Type>>,
    Option<Vec<Attribute>>,
);
type Printed<'a> = (&'a [&'a [Value]], &'a [Vec<Type>], &'a [Attribute]);

impl ParseOptionalCustom<Parsed> for Bundles {
    fn parse_optional(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<Parsed>> {
        let Self {
            operands,
            types,
            tags,
        } = Self::read(parser)?;
        Ok((!tags.is_empty()).then_some((operands, types, Some(tags))))
    }
}

impl PrintCustom<Printed<'_>> for Bundles {
    fn print(printer: &mut AsmPrinter<'_>, (operands, _, tags): Printed<'_>) {
        Self::write(printer, operands, tags);
    }
}

/// There is a string among the `tags` for each of so many `bundles`.
pub(in crate::llvm) fn verify_bundles(
    op: OpRef<'_>,
    bundles: usize,
    tags: &[Attribute],
) -> Result<()> {
    let are_strings = tags.iter().all(|tag| tag.as_str(op.context()).is_some());
    ensure(op, are_strings, "operand bundle tag must be a StringAttr")?;
    if tags.len() == bundles {
        return Ok(());
    }
    Err(op.plain_error(format_args!(
        "expected {bundles} operand bundle tags, but actually got {}",
        tags.len()
    )))
}
