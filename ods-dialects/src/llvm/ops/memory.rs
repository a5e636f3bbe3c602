//! Stack slots, loads and stores.

use super::atomic::is_atomic_type;
use crate::llvm::prelude::*;

ops! {
    [#[ods(custom_syntax, verify)]] (array_size as "arraySize": AnySignlessInteger) {
        /// The alignment in bytes.
        #[attr(I64Attr)]
        pub alignment: Option<u64>,
        /// The type of each element.
        #[attr]
        pub elem_type: Type,
        /// Whether the memory holds the arguments of a call.
        #[attr(UnitAttr)]
        pub inalloca: bool,
    } -> (PointerType) {
        /// Reserves `array_size` elements on the stack, until the function returns.
        ///
        /// ```mlir
        /// %slots = llvm.alloca %count x f64 {alignment = 16 : i64} : (i32) -> !llvm.ptr
        /// ```
        Alloca = "alloca";
    }

    [#[assembly_format("$arg attr-dict `:` functional-type($arg, $res)")]] (arg: PointerType) {} -> (Compatible) {
        /// Takes the next argument from a list of variadic ones.
        VaArg = "va_arg";
    }
}

impl CustomSyntax for Alloca {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        if parser.optional_literal("inalloca") {
            state.add_attribute("inalloca", Attribute::UNIT);
        }
        let size = parser.operand()?;
        parser.literal("x")?;
        let element = parser.ty()?;
        let dictionary = parser.optional_dictionary()?;
        parser.literal(":")?;
        let start = parser.position();
        let signature = parser.ty()?;

        for &entry in dictionary
            .and_then(|dictionary| dictionary.as_dictionary(cx))
            .unwrap_or_default()
        {
            if entry.name.bytes(cx) == b"alignment" {
                if entry.value.as_integer(cx).is_none() {
                    return Err(parser.error_at(parser.op_position(), "expected integer alignment"));
                }
                // Zero is another way to ask for no alignment.
                if entry.value.as_u64(cx) == Some(0) {
                    continue;
                }
            }
            state.add_named_attribute(entry);
        }
        let Some((&[size_type], &[result])) = signature.as_function(cx) else {
            return Err(parser.error_at(
                start,
                "expected trailing function type with one argument and one result",
            ));
        };
        state.operands.push(parser.resolve(size, size_type)?);
        state.add_attribute("elem_type", Attribute::from_type(cx, element));
        state.results.push(result);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(if op.inalloca() { " inalloca " } else { " " });
        printer.operand(op.array_size());
        printer.write(" x ");
        printer.ty(op.elem_type());
        printer.attr_dict(&["elem_type", "inalloca"]);
        printer.write(" : ");
        printer.function_type([op.type_of(op.array_size())], [op.type_of(op.res())]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        op.alignment() != Some(0)
    }
}

impl Verify for Alloca {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let has_size = !is_target_without_size(op.context(), op.elem_type());
        require(
            *op,
            has_size,
            "this target extension type cannot be used in alloca",
        )
    }
}

access_ops! {
    [
        #[ods(verify)]
        #[assembly_format(
            "(`volatile` $volatile_^)? $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
             (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
             (`dereferenceable` `` $dereferenceable^)? attr-dict `:` qualified(type($addr)) `->` type($res)"
        )]
    ] (addr: PointerType) {
        /// The alignment in bytes. An atomic access needs it.
        #[attr(I64Attr)]
        pub alignment: Option<u64>,
        /// Whether it must happen exactly as written.
        #[attr(UnitAttr, rename = "volatile_")]
        pub volatile: bool,
        /// Whether the memory is not worth caching.
        #[attr(UnitAttr)]
        pub nontemporal: bool,
        /// Whether the memory never changes.
        #[attr(UnitAttr)]
        pub invariant: bool,
        /// Whether each access with this flag through the same pointer has the same value.
        #[attr(UnitAttr, rename = "invariantGroup")]
        pub invariant_group: bool,
        /// How it is ordered among the accesses of other threads.
        #[attr(default = AtomicOrdering::NotAtomic)]
        pub ordering: AtomicOrdering,
        /// Which threads those are. All of them by default.
        #[attr]
        pub syncscope: Option<Str>,
        /// How much may be read at the result.
        #[attr(DereferenceableAttr)]
        pub dereferenceable: Option<Attribute>,
    } -> (Loadable) {
        /// Reads memory.
        Load = "load";
    }

    [
        #[ods(verify)]
        #[assembly_format(
            "(`volatile` $volatile_^)? $value `,` $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)?
             (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($addr))"
        )]
    ] (value: Loadable, addr: PointerType) {
        /// The alignment in bytes. An atomic access needs it.
        #[attr(I64Attr)]
        pub alignment: Option<u64>,
        /// Whether it must happen exactly as written.
        #[attr(UnitAttr, rename = "volatile_")]
        pub volatile: bool,
        /// Whether the memory is not worth caching.
        #[attr(UnitAttr)]
        pub nontemporal: bool,
        /// Whether each access with this flag through the same pointer has the same value.
        #[attr(UnitAttr, rename = "invariantGroup")]
        pub invariant_group: bool,
        /// How it is ordered among the accesses of other threads.
        #[attr(default = AtomicOrdering::NotAtomic)]
        pub ordering: AtomicOrdering,
        /// Which threads those are. All of them by default.
        #[attr]
        pub syncscope: Option<Str>,
    } -> () {
        /// Writes memory.
        Store = "store";
    }
}

/// What a load and a store have in common.
struct Access {
    value: Value,
    ordering: AtomicOrdering,
    alignment: Option<u64>,
    syncscope: Option<Str>,
}

impl Access {
    /// `opposite` is the ordering that only the other kind of access may have.
    fn verify(self, op: OpRef<'_>, opposite: AtomicOrdering) -> Result<()> {
        let cx = op.context();
        if self.ordering == AtomicOrdering::NotAtomic {
            return require(
                op,
                self.syncscope.is_none(),
                "expected syncscope to be null for non-atomic access",
            );
        }
        let ty = op.type_of(self.value);
        if !is_atomic_type(cx, ty) {
            return Err(op.error(format_args!(
                "unsupported type {} for atomic access",
                quoted(cx, ty)
            )));
        }
        if [opposite, AtomicOrdering::AcqRel].contains(&self.ordering) {
            return Err(op.error(format_args!(
                "unsupported ordering '{}'",
                self.ordering.name()
            )));
        }
        require(
            op,
            self.alignment.is_some(),
            "expected alignment for atomic access",
        )
    }
}

impl Verify for Load {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_dereferenceable(*op, op.dereferenceable(), op.res())?;
        let access = Access {
            value: op.res(),
            ordering: op.ordering(),
            alignment: op.alignment(),
            syncscope: op.syncscope(),
        };
        access.verify(*op, AtomicOrdering::Release)
    }
}

impl Verify for Store {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let access = Access {
            value: op.value(),
            ordering: op.ordering(),
            alignment: op.alignment(),
            syncscope: op.syncscope(),
        };
        access.verify(*op, AtomicOrdering::Acquire)
    }
}

/// Only a pointer can be said to be dereferenceable.
pub(super) fn verify_dereferenceable(
    op: OpRef<'_>,
    claim: Option<Attribute>,
    result: Value,
) -> Result<()> {
    let fits = claim.is_none() || is_pointer(op.context(), op.type_of(result));
    require(op, fits, "expected op to return a single LLVM pointer type")
}
