//! Comparisons, whose predicate is written as a string.

use std::marker::PhantomData;

use ods_runtime::SharedSyntax;

use crate::llvm::prelude::*;

ops! {
    [
        #[ods(same_types(operands), traits(Pure), syntax = Comparison::<ICmpPredicate>)]
        #[ods(type_of(res = bools_like(lhs), summary = "result type has i1 element type and same shape as operands"))]
    ] (lhs: IntsOrPointers, rhs: IntsOrPointers) {
        /// What is tested.
        #[attr]
        pub predicate: ICmpPredicate,
    } -> (Bools) {
        /// Compares integers or pointers.
        ///
        /// ```mlir
        /// %less = llvm.icmp "slt" %a, %b : i32
        /// ```
        ICmp = "icmp";
    }
}

fastmath_ops! {
    [
        #[ods(same_types(operands), traits(Pure), syntax = Comparison::<FCmpPredicate>)]
        #[ods(type_of(res = bools_like(lhs), summary = "result type has i1 element type and same shape as operands"))]
    ] (lhs: Floats, rhs: Floats) {
        /// What is tested.
        #[attr]
        pub predicate: FCmpPredicate,
    } -> (Bools) {
        /// Compares floats.
        ///
        /// ```mlir
        /// %less = llvm.fcmp "olt" %a, %b : f32
        /// ```
        FCmp = "fcmp";
    }
}

fn bools_like(cx: &Context, ty: Type) -> Type {
    Lanes::of(cx, ty).map_or(Type::I1, |lanes| {
        Lanes {
            element: Type::I1,
            ..lanes
        }
        .intern(cx)
    })
}

/// `"slt" %a, %b : i32`
struct Comparison<Predicate>(PhantomData<Predicate>);

impl<Predicate: EnumDef + Parameter> SharedSyntax for Comparison<Predicate> {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let start = parser.position();
        let name = match parser.optional_string()? {
            Some(name) => Some(name),
            None => parser.attribute()?.as_str(cx),
        };
        let name =
            name.ok_or_else(|| parser.error_at(start, "invalid kind of attribute specified"))?;
        let lhs = parser.operand()?;
        parser.literal(",")?;
        let rhs = parser.operand()?;
        parser.attr_dict(state)?;
        parser.literal(":")?;
        let type_start = parser.position();
        let ty = parser.ty()?;
        state.operands.push(parser.resolve(lhs, ty)?);
        state.operands.push(parser.resolve(rhs, ty)?);

        let name = name.text(cx);
        let Some(predicate) = Predicate::from_name(&name) else {
            let message = format!("'{name}' is an incorrect value of the 'predicate' attribute");
            return Err(parser.error_at(start, message));
        };
        if !seems_compatible(cx, ty) {
            return Err(parser.error_at(type_start, "expected LLVM dialect-compatible type"));
        }
        state.add_attribute("predicate", predicate.to_attribute(cx));
        state.results.push(bools_like(cx, ty));
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
        let cx = op.context();
        let predicate = op
            .attribute("predicate")
            .and_then(|stored| Predicate::from_attribute(cx, stored));
        printer.write(" \"");
        printer.write(predicate.map_or("", |predicate| predicate.name()));
        printer.write("\" ");
        printer.operands(op.operands());
        if op
            .view::<FCmp>()
            .is_some_and(|op| op.fastmath_flags().is_empty())
        {
            printer.attr_dict(&["predicate", "fastmathFlags"]);
        } else {
            printer.attr_dict(&["predicate"]);
        }
        printer.write(" : ");
        printer.type_of(op.operands()[0]);
    }
}
