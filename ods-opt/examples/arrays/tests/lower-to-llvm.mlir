// RUN: arrays-opt %s --lower-to-llvm --split-input-file --verify-diagnostics \
// RUN:   --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s --implicit-check-not=unknown

// CHECK-LABEL: llvm.func @total(%arg0: !llvm.ptr
// CHECK: ^bb1(%[[INDEX:.*]]: i64 loc("sum"), %[[SO_FAR:.*]]: f64 loc("sum"))
// CHECK: llvm.mlir.constant(5 : i64)
// CHECK: llvm.cond_br %{{.*}}, ^bb2, ^bb3 loc("sum")
// CHECK: llvm.getelementptr %arg0[%[[INDEX]]]
// CHECK: llvm.return %[[SO_FAR]] : f64 loc("output")
arr.kernel @total {
^entry(%x: !arr.array<5>):
  %total = sum %x : <5> loc("sum")
  output %total loc("output")
}

// -----

arr.kernel @foreign {
  // expected-error @below {{'llvm.mlir.zero' op cannot be lowered}}
  %zero = llvm.mlir.zero : f64
  output %zero
}
