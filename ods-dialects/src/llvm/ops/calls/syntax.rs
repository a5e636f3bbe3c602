//! `fastcc tail @f(%x) vararg(...) ["bundle"()] {...} : (i32 {llvm.noundef}) -> i32`

use smallvec::SmallVec;

use super::{Bundles, Call, CallIntrinsic, Invoke, arguments};
use crate::function::syntax::{Side, parse_results, print_arguments, print_results};
use crate::function::{ARGUMENT_ATTRIBUTES, RESULT_ATTRIBUTES};
use crate::llvm::ops::dictionaries::can_print_dictionaries;
use crate::llvm::prelude::*;
use crate::support::{add_segments, is_typed_string};

/// The attributes that have a place in the syntax of each kind of call.
const WRITTEN: [&str; 5] = [
    "operandSegmentSizes",
    "op_bundle_sizes",
    "op_bundle_tags",
    ARGUMENT_ATTRIBUTES,
    RESULT_ATTRIBUTES,
];

/// What a call is given, before the types are known.
struct Inputs {
    /// Any pointer to the function, then the arguments.
    operands: SmallVec<[UnresolvedOperand; 8]>,
    is_indirect: bool,
}

impl Inputs {
    /// Reads `@f(%x)` or `%f(%x)`, after any of the keywords that `parse_keywords` reads.
    fn parse(
        parser: &mut AsmParser<'_>,
        state: &mut OpState,
        parse_keywords: impl FnOnce(&mut AsmParser<'_>, &mut OpState),
    ) -> Result<Self> {
        let cx = parser.context();
        // Most calls have no keyword, and there are some fifty to try.
        if let Some(name) = parser.optional_symbol_name()? {
            state.add_attribute("callee", Attribute::symbol_ref(cx, name, &[]));
            return Self::parse_arguments(parser, None);
        }
        parse_keywords(parser, state);
        let pointer = parser.optional_operand()?;
        if pointer.is_none() {
            state.add_attribute("callee", FlatSymbolRefAttr::parse(parser)?);
        }
        Self::parse_arguments(parser, pointer)
    }

    fn parse_arguments(
        parser: &mut AsmParser<'_>,
        pointer: Option<UnresolvedOperand>,
    ) -> Result<Self> {
        let mut operands = SmallVec::from_iter(pointer);
        parser.delimited_in("(", ")", " in operand list", |parser| {
            parser.operand().map(|operand| operands.push(operand))
        })?;
        Ok(Self {
            operands,
            is_indirect: pointer.is_some(),
        })
    }

    /// Reads the types after the colon, and gives the op these operands and its result.
    fn parse_types(&self, parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let start = parser.position();
        parser.literal(":")?;
        let mut types = SmallVec::<[Type; 8]>::new();
        if self.is_indirect {
            types.push(parser.ty()?);
            if !parser.optional_literal(",") {
                return Err(
                    parser.error_at(start, "expected indirect call to have 2 trailing types")
                );
            }
        }
        let mut inputs = Side::default();
        parser.delimited("(", ")", |parser| inputs.parse_entry(parser))?;
        let results = parse_results(parser)?;
        match results.types[..] {
            [_, _, ..] => {
                return Err(parser.error_at(start, "expected function with 0 or 1 result"));
            }
            [result] if result.is::<VoidType>(cx) => {
                return Err(parser.error_at(start, "expected a non-void result type"));
            }
            _ => state.results.extend(&results.types),
        }
        types.extend_from_slice(&inputs.types);
        parser.resolve_all(
            &self.operands,
            &types,
            parser.op_position(),
            &mut state.operands,
        )?;
        inputs.store(cx, state, ARGUMENT_ATTRIBUTES);
        results.store(cx, state, RESULT_ATTRIBUTES);
        Ok(())
    }
}

fn parse_convention(parser: &mut AsmParser<'_>, state: &mut OpState) {
    if let Some(value) = CConv::optional_case(parser) {
        state.add_attribute("CConv", CConvAttr { value }.intern(parser.context()));
    }
}

fn parse_vararg(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    if parser.optional_literal("vararg") {
        parser.literal("(")?;
        state.add_attribute(
            "var_callee_type",
            ods_runtime::constraints::TypeAttr::parse(parser)?,
        );
        parser.literal(")")?;
    }
    Ok(())
}

/// Reads the bundles, the dictionary and the types. Returns how many operands the bundles have.
fn parse_end(
    parser: &mut AsmParser<'_>,
    state: &mut OpState,
    inputs: &Inputs,
    passed: &[Value],
) -> Result<usize> {
    let start = parser.position();
    let bundles = Bundles::read(parser)?;
    parser.attr_dict(state)?;
    inputs.parse_types(parser, state)?;
    state.operands.extend(passed);
    bundles.resolve(parser, start, state)
}

fn print_callee(printer: &mut AsmPrinter<'_>, callee: Option<Str>, operands: &[Value]) {
    match callee {
        Some(name) => printer.symbol_name(name),
        None => printer.operand(operands[0]),
    }
    printer.write("(");
    printer.operands(arguments(callee, operands));
    printer.write(")");
}

fn print_vararg(printer: &mut AsmPrinter<'_>, ty: Option<Type>) {
    if let Some(ty) = ty {
        printer.write(" vararg(");
        printer.ty(ty);
        printer.write(")");
    }
}

fn print_bundles(printer: &mut AsmPrinter<'_>, operands: &[&[Value]], tags: &[Attribute]) {
    if !tags.is_empty() {
        printer.write(" ");
        Bundles::write(printer, operands, tags);
    }
}

/// Writes the attributes other than `written` and those that each call's syntax has.
fn print_dictionary(printer: &mut AsmPrinter<'_>, written: &[&str]) {
    let mut elided = SmallVec::<[&str; 10]>::from_slice(&WRITTEN);
    elided.extend_from_slice(written);
    printer.attr_dict(&elided);
}

/// The name of the flags' attribute if it has its default, and otherwise that of no attribute.
fn default_flags(flags: Bits<FastMath>) -> &'static str {
    if flags.is_empty() {
        "fastmathFlags"
    } else {
        ""
    }
}

/// `operands` ends with the `arguments`, and has any pointer to the function before them.
fn print_types(
    printer: &mut AsmPrinter<'_>,
    op: OpRef<'_>,
    operands: &[Value],
    arguments: &[Value],
) {
    printer.write(" : ");
    if operands.len() > arguments.len() {
        printer.type_of(operands[0]);
        printer.write(", ");
    }
    printer.write("(");
    print_arguments(printer, op, op.ir().types_of(arguments), &[]);
    printer.write(")");
    match op.results() {
        &[result] => print_results(printer, op, &[op.type_of(result)]),
        _ => printer.write(" -> ()"),
    }
}

/// Nothing checks that a call has one dictionary for each argument and result, but its types can show no others.
fn can_print_types(
    op: OpRef<'_>,
    arguments: &[Value],
    dictionaries: [Option<&[Attribute]>; 2],
) -> bool {
    let mut lists = dictionaries.into_iter().zip([arguments, op.results()]);
    let returns_void = op
        .ir()
        .types_of(op.results())
        .any(|ty| ty.is::<VoidType>(op.context()));
    !returns_void
        && lists.all(|(list, values)| can_print_dictionaries(op.context(), list, values.len()))
}

/// Whether the syntax that [`Call`] and [`Invoke`] share can hold the op.
macro_rules! can_print_call {
    ($op:ident) => {
        ($op.callee()
            .map_or(!$op.callee_operands().is_empty(), |name| {
                !name.bytes($op.context()).is_empty()
            }))
            && Bundles::can_write($op.context(), &$op.op_bundle_tags())
            && can_print_types(
                *$op,
                arguments($op.callee(), $op.callee_operands()),
                [$op.arg_attrs().as_deref(), $op.res_attrs().as_deref()],
            )
    };
}

impl CustomSyntax for Call {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let inputs = Inputs::parse(parser, state, |parser, state| {
            parse_convention(parser, state);
            if let Some(value) = TailCallKind::optional_case(parser) {
                state.add_attribute(
                    "TailCallKind",
                    TailCallKindAttr { value }.intern(parser.context()),
                );
            }
        })?;
        parse_vararg(parser, state)?;
        let bundled = parse_end(parser, state, &inputs, &[])?;
        add_segments(parser.context(), state, [inputs.operands.len(), bundled]);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let (callee, operands) = (op.callee(), op.callee_operands());
        printer.write(" ");
        op.cconv().print_unless(CConv::C, printer);
        op.tail_call_kind()
            .print_unless(TailCallKind::None, printer);
        print_callee(printer, callee, operands);
        print_vararg(printer, op.var_callee_type());
        print_bundles(printer, &op.op_bundle_operands(), &op.op_bundle_tags());
        let flags = default_flags(op.fastmath_flags());
        print_dictionary(
            printer,
            &["callee", "var_callee_type", "CConv", "TailCallKind", flags],
        );
        print_types(printer, *op, operands, arguments(callee, operands));
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        can_print_call!(op)
    }
}

impl CustomSyntax for Invoke {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let inputs = Inputs::parse(parser, state, parse_convention)?;
        let mut passed = Vec::new();
        parser.literal("to")?;
        state
            .successors
            .push(parser.successor_with_operands(&mut passed)?);
        let normal = passed.len();
        parser.literal("unwind")?;
        state
            .successors
            .push(parser.successor_with_operands(&mut passed)?);
        parse_vararg(parser, state)?;
        let bundled = parse_end(parser, state, &inputs, &passed)?;
        add_segments(
            parser.context(),
            state,
            [
                inputs.operands.len(),
                normal,
                passed.len() - normal,
                bundled,
            ],
        );
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let (callee, operands) = (op.callee(), op.callee_operands());
        printer.write(" ");
        op.cconv().print_unless(CConv::C, printer);
        print_callee(printer, callee, operands);
        printer.write(" to ");
        printer.successor_with_operands(op.normal_dest(), op.normal_dest_operands());
        printer.write(" unwind ");
        printer.successor_with_operands(op.unwind_dest(), op.unwind_dest_operands());
        print_vararg(printer, op.var_callee_type());
        print_bundles(printer, &op.op_bundle_operands(), &op.op_bundle_tags());
        print_dictionary(printer, &["callee", "var_callee_type", "CConv"]);
        print_types(printer, *op, operands, arguments(callee, operands));
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        can_print_call!(op)
    }
}

impl CustomSyntax for CallIntrinsic {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        state.add_attribute("intrin", Attribute::from_str(cx, parser.string()?));
        let mut operands = SmallVec::new();
        parser.literal("(")?;
        parser.operands(&mut operands)?;
        parser.literal(")")?;
        let inputs = Inputs {
            operands,
            is_indirect: false,
        };
        let bundled = parse_end(parser, state, &inputs, &[])?;
        add_segments(cx, state, [inputs.operands.len(), bundled]);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        printer.write(" ");
        printer.string(op.intrin().bytes(op.context()));
        printer.write("(");
        printer.operands(op.args());
        printer.write(")");
        print_bundles(printer, &op.op_bundle_operands(), &op.op_bundle_tags());
        print_dictionary(printer, &["intrin", default_flags(op.fastmath_flags())]);
        print_types(printer, *op, op.args(), op.args());
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let cx = op.context();
        !op.attribute("intrin")
            .is_some_and(|name| is_typed_string(cx, name))
            && Bundles::can_write(cx, &op.op_bundle_tags())
            && can_print_types(
                *op,
                op.args(),
                [op.arg_attrs().as_deref(), op.res_attrs().as_deref()],
            )
    }
}
