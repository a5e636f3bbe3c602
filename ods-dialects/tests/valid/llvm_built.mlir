module {
  llvm.mlir.global internal @total(0 : i64) {addr_space = 0 : i32} : i64
  llvm.func @labs(i64) -> i64
  llvm.func @sum(%arg0: !llvm.ptr, %arg1: i32) {
    %0 = llvm.mlir.constant(0 : i32) : i32
    llvm.br ^bb1(%0 : i32)
  ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb2
    %2 = llvm.icmp "slt" %1, %arg1 : i32
    llvm.cond_br %2, ^bb2, ^bb3
  ^bb2:  // pred: ^bb1
    %3 = llvm.getelementptr %arg0[%1] : (!llvm.ptr, i32) -> !llvm.ptr, i64
    %4 = llvm.load %3 : !llvm.ptr -> i64
    %5 = llvm.call @labs(%4) : (i64) -> i64
    %6 = llvm.mlir.addressof @total : !llvm.ptr
    %7 = llvm.load %6 : !llvm.ptr -> i64
    %8 = llvm.add %7, %5 : i64
    llvm.store %8, %6 {alignment = 8 : i64} : i64, !llvm.ptr
    %9 = llvm.mlir.constant(1 : i32) : i32
    %10 = llvm.add %1, %9 overflow<nsw> : i32
    llvm.br ^bb1(%10 : i32)
  ^bb3:  // pred: ^bb1
    llvm.return
  }
}

