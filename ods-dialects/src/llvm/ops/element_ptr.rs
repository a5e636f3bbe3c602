//! The address of a part of a value in memory.

use crate::llvm::prelude::*;

/// Steps over whole elements at `base` by the first index, and into one by each of the others.
///
/// [`Builder::element_ptr`](crate::llvm::Builder::element_ptr) takes the indices as one list.
///
/// ```mlir
/// %field = llvm.getelementptr inbounds %base[%i, 1]
///     : (!llvm.ptr, i64) -> !llvm.ptr, !llvm.struct<(i32, f32)>
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.getelementptr", traits(Pure), verify)]
#[assembly_format(
    "($noWrapFlags^)? $base `[` custom<Indices>($dynamicIndices, $rawConstantIndices) `]` attr-dict
     `:` functional-type(operands, results) `,` $elem_type"
)]
pub struct GetElementPtr {
    /// Where it starts.
    #[operand(Pointers)]
    pub base: Value,
    /// The indices that are values.
    #[operand(Ints, rename = "dynamicIndices")]
    pub dynamic_indices: Vec<Value>,
    /// All indices, with [`DYNAMIC`](Self::DYNAMIC) for each that is a value.
    #[attr(rename = "rawConstantIndices")]
    pub raw_constant_indices: Vec<i32>,
    /// The type of the elements at `base`.
    #[attr]
    pub elem_type: Type,
    /// What makes the result poison.
    #[prop(rename = "noWrapFlags", default = GepFlags::NONE)]
    pub no_wrap_flags: GepFlags,
    /// The address.
    #[result(Pointers)]
    pub res: Value,
}

impl GetElementPtr {
    /// Stands among the constant indices for the next one that is a value.
    pub const DYNAMIC: i32 = i32::MIN;
}

impl Verify for GetElementPtr {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let indices = op.raw_constant_indices();
        let dynamic = indices
            .iter()
            .filter(|&&index| index == Self::DYNAMIC)
            .count();
        require(
            *op,
            dynamic == op.dynamic_indices().len(),
            "expected as many dynamic indices as specified in 'rawConstantIndices'",
        )?;
        let is_half_inbounds = op.no_wrap_flags() == GepFlag::InboundsFlag.into();
        require(
            *op,
            !is_half_inbounds,
            "'inbounds_flag' cannot be used directly.",
        )?;
        let mut inner = indices.iter().enumerate().skip(1);
        let part = inner.try_fold(op.elem_type(), |ty, (place, &index)| {
            step_into(*op, ty, place, index)
        });
        part.map(drop)
    }
}

/// The type of the part `index` of `ty`. `place` counts the op's indices.
fn step_into(op: OpRef<'_>, ty: Type, place: usize, index: i32) -> Result<Type> {
    let cx = op.context();
    if !ty.is::<StructType>(cx) {
        let unfit = || {
            op.error(format_args!(
                "type {} cannot be indexed (index #{place})",
                quoted(cx, ty)
            ))
        };
        return sequence_element(cx, ty).ok_or_else(unfit);
    }
    if index == GetElementPtr::DYNAMIC {
        return Err(op.error(format_args!(
            "expected index {place} indexing a struct to be constant"
        )));
    }
    let field = usize::try_from(index)
        .ok()
        .and_then(|index| fields(cx, ty)?.get(index));
    field.ok_or_else(|| {
        op.error(format_args!(
            "index {place} indexing a struct is out of bounds"
        ))
    })
}

/// `0, %i, 2`
struct Indices;

impl Directive for Indices {
    const STARTS_WITH: Tokens = Tokens::NUMBER.or(Tokens::VALUE);

    fn can_print(op: OpRef<'_>) -> bool {
        op.view::<GetElementPtr>()
            .is_some_and(|op| !op.raw_constant_indices().is_empty())
    }
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<i32>)> for Indices {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<i32>)> {
        let mut values = Vec::new();
        let mut indices = Vec::new();
        parser.separated(|parser| {
            let constant = parser.optional_integer()?;
            if constant.is_none() {
                values.push(parser.operand()?);
            }
            indices.push(constant.unwrap_or(GetElementPtr::DYNAMIC));
            Ok(())
        })?;
        Ok((values, indices))
    }
}

impl PrintCustom<(&[Value], &[i32])> for Indices {
    fn print(printer: &mut AsmPrinter<'_>, (values, indices): (&[Value], &[i32])) {
        let mut values = values.iter().copied();
        printer.separated(indices, |printer, &index| {
            match (index == GetElementPtr::DYNAMIC)
                .then(|| values.next())
                .flatten()
            {
                Some(value) => printer.operand(value),
                None => printer.integer(index.into()),
            }
        });
    }
}
