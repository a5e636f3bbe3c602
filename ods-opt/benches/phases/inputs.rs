//! Generated MLIR of six kinds, some 10 to 20 MB each at scale 1.

use std::fmt::Write;

const KERNEL: &str = "
func.func @kernel(%input: tensor<?x8xf32>, %buffer: memref<?x8xf32>, %n: index) -> f32 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %zero = arith.constant 0.0 : f32
  %part = tensor.extract_slice %input[%c1, 0] [%n, 4] [1, 2] : tensor<?x8xf32> to tensor<?x4xf32>
  %total = scf.for %i = %c0 to %n step %c1 iter_args(%sum = %zero) -> f32 {
    %x = tensor.extract %part[%i, %c1] : tensor<?x4xf32>
    %is_small = arith.cmpf olt, %x, %sum : f32
    %y = scf.if %is_small -> f32 {
      %root = math.sqrt %x fastmath<fast> : f32
      scf.yield %root : f32
    } else {
      scf.yield %x : f32
    }
    memref.store %y, %buffer[%i, %c0] {note.map = affine_map<(d0) -> (d0 * 2)>} : memref<?x8xf32>
    %next = arith.addf %sum, %y : f32
    scf.yield %next : f32
  }
  return %total : f32
}";

/// Many functions that use several dialects, in custom form.
pub fn functions(scale: usize) -> String {
    kernels(20_000 * scale)
}

fn kernels(count: usize) -> String {
    (0..count)
        .map(|index| KERNEL.replace("@kernel", &format!("@kernel{index}")))
        .collect()
}

/// Fewer such functions, with a location of its own on each op, as a front end writes them.
pub fn located(scale: usize) -> String {
    let mut text = String::new();
    let mut definitions = String::new();
    for (number, line) in kernels(10_000 * scale).lines().enumerate() {
        text.push_str(line);
        if !line.is_empty() && !line.ends_with('{') {
            _ = write!(text, " loc(#loc{number})");
            _ = writeln!(
                definitions,
                "#loc{number} = loc(\"src/kernels.c\":{number}:5)"
            );
        }
        text.push('\n');
    }
    text + &definitions
}

/// Functions of the `llvm` dialect, with debug info.
pub fn debug_info(scale: usize) -> String {
    let mut definitions = String::from(
        r#"#file = #llvm.di_file<"main.c" in "/src">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
"#,
    );
    let mut text = String::new();
    for index in 1..20_000 * scale {
        _ = write!(
            definitions,
            r#"#scope{index} = #llvm.di_subprogram<id = distinct[{index}]<>, compileUnit = #unit, scope = #file, name = "f{index}", file = #file, line = {index}, subprogramFlags = Definition>
#variable{index} = #llvm.di_local_variable<scope = #scope{index}, name = "x", file = #file, line = {index}, arg = 1, type = #int>
#at{index} = loc(fused<#scope{index}>["main.c":{index}:3])
"#
        );
        _ = write!(
            text,
            "llvm.func @f{index}(%x: i32) -> i32 {{
  %one = llvm.mlir.constant(1 : i32) : i32 loc(#at{index})
  %slot = llvm.alloca %one x i32 {{alignment = 4 : i64}} : (i32) -> !llvm.ptr loc(#at{index})
  llvm.intr.dbg.declare #variable{index} = %slot : !llvm.ptr loc(#at{index})
  llvm.store %x, %slot : i32, !llvm.ptr loc(#at{index})
  %y = llvm.call @f{index}(%one) : (i32) -> i32 loc(#at{index})
  llvm.return %y : i32 loc(#at{index})
}} loc(#at{index})
"
        );
    }
    definitions + &text
}

/// Ops, types and attributes of an unknown dialect, in generic form.
pub fn unknown(scale: usize) -> String {
    let mut text = String::new();
    for index in 0..50_000 * scale {
        let ty = format!("!other.handle<{}>", index % 50);
        _ = writeln!(text, r#""other.scope"() <{{name = "s{index}"}}> ({{"#);
        _ = writeln!(text, r#"^entry(%a: {ty}, %b: vector<4xf32>):"#);
        _ = writeln!(
            text,
            r#"  %c:2 = "other.split"(%a) {{kind = #other.kind<even>, at = [1, 2]}} : ({ty}) -> ({ty}, i1)"#
        );
        _ = writeln!(
            text,
            r#"  "other.end"(%c#1, %b) : (i1, vector<4xf32>) -> ()"#
        );
        text.push_str("}) : () -> ()\n");
    }
    text
}

/// One function of arithmetic, with a block for each hundred ops.
pub fn one_function(scale: usize) -> String {
    let mut text = String::from("func.func @long(%v0: i64) {\n");
    for index in 1..300_000 * scale {
        let (last, earlier) = (index - 1, index.saturating_sub(1 + index % 23));
        _ = match index % 100 {
            0 => writeln!(
                text,
                "  cf.br ^b{index}(%v{last} : i64)\n^b{index}(%v{index}: i64):"
            ),
            step if step % 9 == 0 => writeln!(text, "  %v{index} = arith.constant {step} : i64"),
            _ => writeln!(text, "  %v{index} = arith.muli %v{last}, %v{earlier} : i64"),
        };
    }
    text + "  return\n}\n"
}

/// Dense floats in decimal.
pub fn weights(scale: usize) -> String {
    let mut text = String::new();
    for index in 0..15_000 * scale {
        let values: Vec<_> = (0..96)
            .map(|position| format!("{:.6}", ((96 * index + position) as f64).sin()))
            .collect();
        _ = writeln!(
            text,
            "%w{index} = arith.constant dense<[{}]> : tensor<96xf32>",
            values.join(", ")
        );
    }
    text
}
