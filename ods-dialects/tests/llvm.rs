//! Building the `llvm` dialect, and the text of it that the fixtures cannot hold.

use ods_dialects::interfaces::{CallLike, Callee};
use ods_dialects::llvm::*;
use ods_opt::Options;
use ods_runtime::prelude::*;
use ods_runtime::{PrintOptions, Result};

fn new_module() -> (Ir, At) {
    let ir = Ir::new(&Context::new().with::<LlvmDialect>());
    let end = At::End(ir.body());
    (ir, end)
}

fn parse(text: &str) -> Result<Ir> {
    Ir::parse(&ods_dialects::full_context(), Source::new("in.mlir", text))
}

/// Gives the printed form of `text`, once that is found to read back as the same IR.
fn round_trip(text: &str) -> String {
    let mut options = Options::default();
    options.verify_round_trip = true;
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let source = Source::new("in.mlir", text);
    let succeeded = ods_opt::run(
        &ods_dialects::full_context(),
        &source,
        &options,
        &mut output,
        &mut errors,
    )
    .unwrap();
    assert!(succeeded, "{}", String::from_utf8_lossy(&errors));
    String::from_utf8(output).unwrap()
}

fn in_function(arguments: &str, ops: &str) -> String {
    format!("llvm.func @f({arguments}) attributes {{personality = @f}} {{\n{ops}\nllvm.return\n}}")
}

/// `total += labs(values[i])` for each `i` below `count`.
#[test]
fn a_function_with_a_loop_a_call_and_a_global_is_built() -> Result<()> {
    let (mut ir, module) = new_module();
    let cx = ir.context().clone();
    let mut b = Builder::new(&mut ir, module);
    let total = b.global("total", Type::I64, Attribute::integer(&cx, Type::I64, 0))?;
    let labs = b.function("labs", &[Type::I64], Some(Type::I64))?;
    let sum = b.function("sum", &[PointerType::get(&cx), Type::I32], None)?;

    let arguments = b.define(&sum);
    let (values, count) = (arguments[0], arguments[1]);
    let head = b.ir.add_block(sum.body, &[Type::I32]);
    let body = b.ir.add_block(sum.body, &[]);
    let exit = b.ir.add_block(sum.body, &[]);
    let zero = b.integer(Type::I32, 0)?;
    Br::build([zero], head).insert(b.ir, b.at)?;

    b.at = At::End(head);
    let index = b.ir.arguments(head)[0];
    let goes_on = ICmp::build(index, count, ICmpPredicate::Slt)
        .insert(b.ir, b.at)?
        .res;
    CondBr::build(goes_on, [], [], body, exit).insert(b.ir, b.at)?;

    b.at = At::End(body);
    let place = b.element_ptr(Type::I64, values, &[index.into()])?;
    let value = Load::build(place, Type::I64).insert(b.ir, b.at)?.res;
    let size = b.call(&labs, [value])?.unwrap();
    let address = b.address_of(&total)?;
    let before = Load::build(address, Type::I64).insert(b.ir, b.at)?.res;
    let after = Add::build(before, size).insert(b.ir, b.at)?.res;
    Store::build(after, address)
        .alignment(8)
        .insert(b.ir, b.at)?;
    let one = b.integer(Type::I32, 1)?;
    let next = Add::build(index, one)
        .overflow_flags(Overflow::Nsw.into())
        .insert(b.ir, b.at)?
        .res;
    Br::build([next], head).insert(b.ir, b.at)?;

    Return::build().insert(b.ir, At::End(exit))?;
    ir.verify()?;
    assert_eq!(
        ir.to_string().trim_end(),
        include_str!("valid/llvm_built.mlir").trim_end()
    );
    Ok(())
}

#[test]
fn the_builder_fills_in_what_follows_from_its_arguments() -> Result<()> {
    let (mut ir, module) = new_module();
    let cx = ir.context().clone();
    let mut b = Builder::new(&mut ir, module);
    let format = b.string("format", "%f\0")?;
    let variadic = FunctionType {
        result: Type::I32,
        params: vec![PointerType::get(&cx)],
        is_variadic: true,
    };
    let printf = Func::build(Str::new(&cx, "printf"), variadic.intern(&cx))
        .cconv(CConv::Cold)
        .insert(b.ir, b.at)?;
    let main = b.function("main", &[], None)?;
    b.define(&main);

    let pair = StructType::literal(&cx, &[Type::I8, Type::F64]);
    let slot = b.alloca(pair)?;
    b.element_ptr(pair, slot, &[0.into(), 1.into()])?;
    let half = b.float(Type::F64, 0.5)?;
    let blank = Poison::build(pair).insert(b.ir, b.at)?.res;
    let filled = InsertValue::build(blank, half, [1]).insert(b.ir, b.at)?.res;
    let again = ExtractValue::build(filled, [1]).insert(b.ir, b.at)?.res;
    assert!(ExtractValue::build(filled, [2]).insert(b.ir, b.at).is_err());
    assert!(b.integer(Type::F32, 1).is_err() && b.float(Type::I8, 1.0).is_err());
    let text = b.address_of(&format)?;
    let written = b.call(&printf, [text, again])?.unwrap();
    let exit = b.ir.add_block(main.body, &[]);
    b.switch(written, exit, &[(-1, exit)])?;
    Return::build().insert(b.ir, At::End(exit))?;
    ir.verify()?;

    let printed = ir.to_string();
    for line in [
        r#"llvm.mlir.global private constant @format("%f\00") {addr_space = 0 : i32}"#,
        "%1 = llvm.alloca %0 x !llvm.struct<(i8, f64)> : (i32) -> !llvm.ptr",
        "llvm.getelementptr %1[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, f64)>",
        "llvm.call coldcc @printf(%7, %6) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32",
        "llvm.switch %8 : i32, ^bb1 [\n      -1: ^bb1\n    ]",
    ] {
        assert!(printed.contains(line), "{printed}");
    }
    Ok(())
}

#[test]
fn an_indirect_call_has_its_pointer_as_the_callee() -> Result<()> {
    let ir = parse(&in_function(
        "%p: !llvm.ptr, %i: i8",
        "llvm.call %p(%i) : !llvm.ptr, (i8) -> ()",
    ))?;
    let op = ir
        .walk(ir.root())
        .find(|&op| ir.op(op).is::<Call>())
        .unwrap();
    let operands = ir.op(op).operands();
    let call = ir.interface::<dyn CallLike>(op).unwrap();
    assert_eq!(
        (call.callee(), call.arguments()),
        (Callee::Value(operands[0]), &operands[1..])
    );
    Ok(())
}

/// Release 0.1.0 did not know the dialect, so it kept each op, type and attribute as it was written.
#[test]
fn text_from_before_the_dialect_was_bundled_opens() -> Result<()> {
    let ir = parse(include_str!("released/llvm.mlir"))?;
    assert_eq!(
        ir.to_string().trim_end(),
        include_str!("valid/llvm_released.mlir").trim_end()
    );
    Ok(())
}

/// The custom form that `mlir-opt` prints of each loses something, or cannot be read.
#[test]
fn an_op_with_no_faithful_custom_form_is_printed_in_generic_form() {
    let arguments = "%p: !llvm.ptr, %i: i32, %v: vector<2xi8>";
    let call = "op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>";
    let inside = [
        r#""llvm.alloca"(%i) <{alignment = 0, elem_type = i8}> : (i32) -> !llvm.ptr"#.into(),
        r#""llvm.getelementptr"(%p) <{elem_type = i8, rawConstantIndices = array<i32>}> : (!llvm.ptr) -> !llvm.ptr"#.into(),
        r#""llvm.shufflevector"(%v, %v) <{mask = array<i32: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi8>"#.into(),
        format!(r#""llvm.call"(%p) <{{{call}, arg_attrs = [{{a.b}}]}}> : (!llvm.ptr) -> ()"#),
        format!(r#""llvm.call"(%p) <{{{call}}}> : (!llvm.ptr) -> !llvm.void"#),
    ];
    let outside = [
        r#""llvm.func"() <{arg_attrs = [{}], function_type = !llvm.func<void (i8)>, sym_name = "f"}> ({}) : () -> ()"#,
        r#""llvm.func"() <{function_type = !llvm.func<void (index)>, sym_name = "f"}> ({}) : () -> ()"#,
        r#""llvm.mlir.global"() <{global_type = !llvm.array<1 x ui8>, linkage = #llvm.linkage<private>,
                                  sym_name = "g", value = "a"}> ({}) : () -> ()"#,
    ];
    let inside = inside
        .iter()
        .map(|op: &String| (&op[..], in_function(arguments, op)));
    for (op, text) in inside.chain(outside.map(|op| (op, op.to_owned()))) {
        let printed = round_trip(&text);
        assert!(
            printed.contains(op.split_inclusive('(').next().unwrap()),
            "{printed}"
        );
    }
}

/// `mlir-opt` prints this, and then cannot read it.
#[test]
fn a_landing_pad_keeps_its_attributes() {
    let printed = round_trip(&in_function(
        "",
        r#""llvm.landingpad"() <{cleanup}> {note} : () -> i8"#,
    ));
    assert!(
        printed.contains("llvm.landingpad cleanup  {note}: i8"),
        "{printed}"
    );
}

/// `mlir-opt` crashes or hangs on these, or makes IR that it cannot read again.
#[test]
fn what_mlir_does_not_check_is_refused() {
    let cycle = "llvm.mlir.alias @a : i8 { %0 = llvm.mlir.addressof @a : !llvm.ptr llvm.return %0 : !llvm.ptr }";
    let jump = r#""llvm.indirectbr"(%p)[^a] <{indbr_operand_segments = array<i32>}> : (!llvm.ptr) -> () ^a:"#;
    for (text, message) in [
        (
            "llvm.mlir.ifunc @i : i8, !llvm.ptr @missing".into(),
            "must have a function resolver",
        ),
        (
            format!("{cycle} llvm.mlir.ifunc @i : i8, !llvm.ptr @a"),
            "must have a function resolver",
        ),
        (
            "llvm.func @f(!llvm.void)".into(),
            "invalid function argument type",
        ),
        (
            in_function("%p: !llvm.ptr", jump),
            "a group of operands for each destination",
        ),
        (
            in_function(
                "%v: vector<2xi8>",
                "llvm.shufflevector %v, %v [] : vector<2xi8>",
            ),
            "at least one element",
        ),
    ] {
        let error = parse(&text).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
}

#[test]
fn a_call_between_functions_with_debug_info_needs_a_location() -> Result<()> {
    let text = |place| {
        format!(
            r#"llvm.func @f() {{
                 llvm.call @f() : () -> () loc({place})
                 llvm.return
               }} loc("f"(fused<#llvm.di_subprogram<name = "f">>["a.c":1:1]))"#
        )
    };
    let error = parse(&text("unknown")).unwrap_err();
    assert!(
        error.message().contains("must have a debug location"),
        "{error}"
    );

    let mut options = PrintOptions::default();
    options.debug_info = true;
    let mut printed = Vec::new();
    parse(&text(r#""a.c":2:1"#))?
        .write_to(&mut printed, &options)
        .unwrap();
    assert!(
        String::from_utf8(printed)
            .unwrap()
            .contains("loc(fused<#di_subprogram>[")
    );
    Ok(())
}

#[test]
fn a_negative_number_stands_for_the_bits_of_an_unsigned_parameter() {
    let cx = ods_dialects::full_context();
    for (text, printed) in [
        ("!llvm.array<-1 x i8>", "<18446744073709551615 x i8>"),
        ("!llvm.ptr<-1>", "<4294967295>"),
        (r#"!llvm.target<"t", i8, 1, -1>"#, "i8, 1, 4294967295>"),
    ] {
        let ty = Type::parse(&cx, text).unwrap().display(&cx).to_string();
        assert!(ty.ends_with(printed), "{ty}");
    }
}

/// The parser looks at only the first parts of a type, so the verifier must find the others.
#[test]
fn a_foreign_type_is_found_at_the_end_of_a_large_struct() {
    let uses = [
        "func.func @f(%s: !s) { llvm.extractvalue %s[0] : !s return }",
        "func.func @f(%s: !s, %b: i8) { llvm.insertvalue %b, %s[0] : !s return }",
        "llvm.func @f(%s: !s) { llvm.return }",
    ];
    for function in uses {
        let text = |last| {
            let fields = "i8, ".repeat(1000);
            let other = function.replace("@f", "@g");
            format!("!s = !llvm.struct<({fields}array<2 x {last}>)>\n{function}\n{other}")
        };
        parse(&text("i64")).unwrap();
        let error = parse(&text("index")).unwrap_err();
        assert!(error.message().contains("LLVM"), "{error}");
        let errors = error.to_string().matches(" error: ").count();
        assert_eq!(errors, 2, "{error}");
    }
}
