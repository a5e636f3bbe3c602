//! Files for the tool.

use std::io;

use ods_opt::Options;
use ods_runtime::Source;

use crate::{Shape, seconds};

const BLOB: &str = r#"{-# dialect_resources: {builtin: {r: "0x0100000001"}} #-}"#;

pub const SHAPES: &[Shape] = &[
    ("split-parts", 1_000, |size| {
        let part = |part: usize| {
            let values = list(100, |index| (100 * part + index).to_string());
            format!("\"x.y\"() {{v = [{values}]}} : () -> ()\n// -----\n")
        };
        read((0..size).map(part).collect())
    }),
    ("resources", 50_000, |size| {
        read("\"x.y\"() {v = dense_resource<r> : tensor<1xi8>} : () -> ()\n".repeat(size) + BLOB)
    }),
    ("distinct", 50_000, |size| {
        read("\"x.y\"() {v = distinct[0]<>} : () -> ()\n".repeat(size))
    }),
    ("aliased-signature", 3_000, |size| {
        let results = list(size, |_| "i1".into());
        refuse(format!("!f = () -> ({results})\n") + &"\"x.y\"() : !f\n".repeat(size))
    }),
    ("aliased-properties", 5_000, |size| {
        let keys = list(size, |index| format!("k{index}"));
        let module = "\"builtin.module\"() <#d> ({^b:}) : () -> ()\n";
        refuse(format!("#d = {{{keys}}}\n") + &module.repeat(size))
    }),
    ("affine-symbols", 10_000, |size| {
        let apply = |index| {
            format!(
                "%v{} = affine.apply affine_map<()[s] -> (s + 1)>()[%v{index}]\n",
                index + 1
            )
        };
        let chain: String = (0..size).map(apply).collect();
        read(format!(
            "func.func @f(%n: index) {{ affine.for %i = 0 to 8 {{\n%v0 = arith.constant 0 : index\n{chain}}}\nreturn }}"
        ))
    }),
    ("llvm-calls", 10_000, |size| {
        let function = |index| {
            format!(
                "llvm.mlir.global @g{index}(0 : i8) : i8\nllvm.func @f{index}() {{ llvm.mlir.addressof @g{index} : !llvm.ptr\nllvm.call @f{index}() : () -> ()\nllvm.return }}\n"
            )
        };
        read((0..size).map(function).collect())
    }),
    ("llvm-struct-fields", 10_000, |size| {
        let fields = list(size, |_| "i8".into());
        let field =
            |index| format!("llvm.getelementptr %p[0, {index}] : (!llvm.ptr) -> !llvm.ptr, !s\n");
        let uses: String = (0..size.min(100)).map(field).collect();
        read(format!(
            "!s = !llvm.struct<({fields})>\nllvm.func @f(%p: !llvm.ptr) {{\n{uses}llvm.return }}"
        ))
    }),
    ("llvm-aliased-struct", 5_000, |size| {
        let fields = list(size, |index| format!("array<{index} x i8>"));
        let function = |index| {
            format!(
                "llvm.func @f{index}(%s: !s) {{ llvm.extractvalue %s[{index}] : !s\nllvm.return }}\n"
            )
        };
        let functions: String = (0..size).map(function).collect();
        refuse(format!("!s = !llvm.struct<({fields})>\n{functions}"))
    }),
    ("llvm-shared-alias", 5_000, |size| {
        let address = |index| format!("%a{index} = llvm.mlir.addressof @f : !llvm.ptr\n");
        let addresses: String = (0..size).map(address).collect();
        let places = list(size, |index| format!("\"a.c\":{index}:1"));
        let uses =
            "llvm.dso_local_equivalent @a : !llvm.ptr\nllvm.call @f() : () -> () loc(unknown)\n"
                .repeat(size);
        read(format!(
            "llvm.mlir.alias @a : i8 {{ {addresses} llvm.return %a0 : !llvm.ptr }}\nllvm.func @f() {{ {uses} llvm.return }} loc(fused[{places}])"
        ))
    }),
    ("llvm-block-tags", 5_000, |size| {
        let block = |index| {
            let address =
                format!("llvm.blockaddress <function = @f, tag = <id = {index}>> : !llvm.ptr");
            format!("llvm.br ^b{index}\n^b{index}: llvm.blocktag <id = {index}>\n{address}\n")
        };
        read(format!(
            "llvm.func @f() {{\n{}llvm.return }}",
            (0..size).map(block).collect::<String>()
        ))
    }),
    ("gpu-launches", 5_000, |size| {
        let kernels: String = (0..size)
            .map(|index| format!("gpu.func @k{index}() kernel {{ gpu.return }}\n"))
            .collect();
        let launch = |index| {
            format!(
                "gpu.launch_func @m::@k{index} blocks in (%n, %n, %n) threads in (%n, %n, %n)\n"
            )
        };
        let launches: String = (0..size).map(launch).collect();
        read(format!(
            "module attributes {{gpu.container_module}} {{\ngpu.module @m {{ {kernels} }}\nfunc.func @f(%n: index) {{ {launches} return }} }}"
        ))
    }),
    ("linalg-operands", 2_000, |size| {
        let maps = list(size + 1, |_| "#id".into());
        let inputs = list(size, |_| "%m".into());
        let types = list(size, |_| "memref<4xi8>".into());
        let arguments = list(size + 1, |index| format!("%a{index}: i8"));
        read(format!(
            "#id = affine_map<(i) -> (i)>\nfunc.func @f(%m: memref<4xi8>) {{ linalg.generic {{indexing_maps = [{maps}], iterator_types = [\"parallel\"]}} ins({inputs} : {types}) outs(%m : memref<4xi8>) {{ ^b({arguments}): linalg.yield %a0 : i8 }}\nreturn }}"
        ))
    }),
];

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(", ")
}

fn read(text: String) -> f64 {
    let (seconds, errors) = run(text);
    assert!(errors.is_empty(), "{errors}");
    seconds
}

/// For a text that stands for the square of its size, and must meet a limit.
fn refuse(text: String) -> f64 {
    let (seconds, errors) = run(text);
    assert!(errors.contains("than the limit of"), "{errors}");
    seconds
}

fn run(text: String) -> (f64, String) {
    let mut options = Options::default();
    options.parse.allow_unregistered = true;
    options.print.debug_info = true;
    options.split_marker = Some("// -----".into());
    let cx = ods_dialects::full_context();
    let source = Source::new("in.mlir", text);
    let mut errors = Vec::new();
    let seconds = seconds(|| _ = ods_opt::run(&cx, &source, &options, io::sink(), &mut errors));
    (seconds, String::from_utf8_lossy(&errors).into_owned())
}
