//! The parts of structs and arrays that are values.

use crate::llvm::prelude::*;

ops! {
    [
        #[ods(traits(Pure), verify, infer_types)]
        #[assembly_format(
            "$container `` $position attr-dict `:` type($container)
             custom<PartType>(type($res), ref(type($container)), ref($position))"
        )]
    ] (container: Aggregate) {
        /// An index for each level.
        #[attr]
        pub position: Vec<i64>,
    } -> (Compatible) {
        /// A part of a struct or an array.
        ///
        /// ```mlir
        /// %x = llvm.extractvalue %pair[1] : !llvm.struct<(i32, f32)>
        /// ```
        ExtractValue = "extractvalue";
    }

    [
        #[ods(traits(Pure), verify, same_types(container, res))]
        #[assembly_format(
            "$value `,` $container `` $position attr-dict `:` type($container)
             custom<PartType>(type($value), ref(type($container)), ref($position))"
        )]
    ] (container: Aggregate, value: Primitive) {
        /// An index for each level.
        #[attr]
        pub position: Vec<i64>,
    } -> (Aggregate) {
        /// A struct or an array with one part replaced.
        ///
        /// ```mlir
        /// %new = llvm.insertvalue %x, %pair[1] : !llvm.struct<(i32, f32)>
        /// ```
        InsertValue = "insertvalue";
    }
}

fn foreign_type(cx: &Context, ty: Type) -> String {
    format!("expected LLVM IR Dialect type, got {}", quoted(cx, ty))
}

/// Like [`part_type`], with a look at all of a large `container`.
fn verified_part_type(op: OpRef<'_>, container: Type, position: &[i64]) -> Result<Type> {
    let cx = op.context();
    if !is_compatible_in(op.ir(), container) {
        return Err(op.error(foreign_type(cx, container)));
    }
    walk_to(cx, container, position).map_err(|fault| op.error(fault))
}

/// The type at `position` in `container`, or why there is none.
fn part_type(cx: &Context, container: Type, position: &[i64]) -> Result<Type, String> {
    if !seems_compatible(cx, container) {
        return Err(foreign_type(cx, container));
    }
    walk_to(cx, container, position)
}

fn walk_to(cx: &Context, container: Type, position: &[i64]) -> Result<Type, String> {
    position.iter().try_fold(container, |ty, &index| {
        let part = if let Some(array) = ty.cast::<ArrayType>(cx) {
            u64::try_from(index)
                .is_ok_and(|index| index < array.count)
                .then_some(array.element)
        } else if ty.is::<StructType>(cx) {
            usize::try_from(index)
                .ok()
                .and_then(|index| fields(cx, ty)?.get(index))
        } else {
            return Err(format!(
                "expected LLVM IR structure/array type, got: {}",
                quoted(cx, ty)
            ));
        };
        part.ok_or_else(|| format!("position out of bounds: {index}"))
    })
}

impl InferTypes for ExtractValue {
    fn infer_types(op: View<'_, Self>, results: &mut Vec<Type>) -> Result<()> {
        let part = part_type(op.context(), op.type_of(op.container()), &op.position());
        results.push(part.map_err(|fault| op.error(fault))?);
        Ok(())
    }
}

impl Verify for ExtractValue {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let container = op.type_of(op.container());
        let part = verified_part_type(*op, container, &op.position())?;
        let result = op.type_of(op.res());
        if result == part {
            return Ok(());
        }
        let [container, part, result] = [container, part, result].map(|ty| quoted(cx, ty));
        Err(op.error(format_args!(
            "Type mismatch: extracting from {container} should produce {part} but this op returns {result}"
        )))
    }
}

impl Verify for InsertValue {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let cx = op.context();
        let container = op.type_of(op.container());
        let part = verified_part_type(*op, container, &op.position())?;
        let value = op.type_of(op.value());
        if value == part {
            return Ok(());
        }
        let [value, container] = [value, container].map(|ty| quoted(cx, ty));
        Err(op.error(format_args!(
            "Type mismatch: cannot insert {value} into {container}"
        )))
    }
}

/// Has no text. It finds the type of the part from the container's.
struct PartType;

impl Directive for PartType {
    const STARTS_WITH: Tokens = Tokens::NONE.or_nothing();
}

impl ParseCustom<Type, (Type, &[i64])> for PartType {
    fn parse(parser: &mut AsmParser<'_>, (container, position): (Type, &[i64])) -> Result<Type> {
        part_type(parser.context(), container, position).map_err(|fault| parser.error(fault))
    }
}

impl PrintCustom<(Type, Type, &[i64])> for PartType {
    fn print(_: &mut AsmPrinter<'_>, _: (Type, Type, &[i64])) {}
}
