// A caller for the kernel of program.mlir, which gives 2 * (10 + 1.5 + 20 + 3 + 30.25 + 4.5).
// RUN: for passes in "--fold --lower-to-llvm" --lower-to-llvm; do \
// RUN:   arrays-opt %S/../program.mlir $passes | mlir-translate --mlir-to-llvmir -o %t.ll; \
// RUN:   mlir-translate --mlir-to-llvmir %s | lli --extra-module=%t.ll | FileCheck %s; \
// RUN: done
// CHECK: score 138.50

// Lowering leaves nothing but the llvm dialect, and everything has a location.
// RUN: arrays-opt %S/../program.mlir --fold --lower-to-llvm --mlir-print-debuginfo \
// RUN:   | FileCheck %s --check-prefix=LOWERED --implicit-check-not=unknown --implicit-check-not=arr.
// LOWERED: llvm.func @score

llvm.mlir.global private constant @readings(dense<[10.0, 20.0, 30.25]> : tensor<3xf64>) : !llvm.array<3 x f64>
llvm.mlir.global private constant @format("score %.2f\0A\00")
llvm.func @score(!llvm.ptr) -> f64
llvm.func @printf(!llvm.ptr, ...) -> i32

llvm.func @main() -> i32 {
  %readings = llvm.mlir.addressof @readings : !llvm.ptr
  %score = llvm.call @score(%readings) : (!llvm.ptr) -> f64
  %format = llvm.mlir.addressof @format : !llvm.ptr
  llvm.call @printf(%format, %score) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f64) -> i32
  %success = llvm.mlir.zero : i32
  llvm.return %success : i32
}
