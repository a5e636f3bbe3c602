module {
  "llvm.mlir.global"() ({
  }) {constant, global_type = !llvm.array< 3 x i8 >, linkage = #llvm.linkage<"private">, sym_name = "text", value = "abc"} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, approx_func_fp_math = true, function_type = !llvm.func<i32(!llvm.ptr<0>,i32)>, sym_name = "f"}> ({
  ^bb0(%arg0: !llvm.ptr, %arg1: i32):
    %0 = "llvm.add"(%arg1, %arg1) <{overflowFlags = #llvm.overflow<nuw,nsw>}> : (i32, i32) -> i32
    %1 = "llvm.sub"(%arg1, %0) <{overflowFlags = 1 : i64}> : (i32, i32) -> i32
    %2 = "llvm.getelementptr"(%arg0) {elem_type = !llvm.struct<"node",(i32,!llvm.ptr)>, rawConstantIndices = array<i32: 0, 1>} : (!llvm.ptr) -> !llvm.ptr
    %3 = "llvm.load"(%2) {alias_scopes = [#llvm.alias_scope<domain = <id = "d">, id = "s">]} : (!llvm.ptr) -> f32
    %4 = "llvm.fneg"(%3) {fastmathFlags = #llvm.fastmath<nsz,nnan>} : (f32) -> f32
    %5 = "llvm.call"(%arg0, %1) {callee = @f, op_bundle_sizes = array<i32>, op_bundle_tags = [], operandSegmentSizes = array<i32: 2, 0>} : (!llvm.ptr, i32) -> i32
    "llvm.intr.dbg.value"(%5) {locationExpr = #llvm.di_expression<[DW_OP_consts(-1)]>, varInfo = #llvm.di_local_variable<flags = "ObjectPointer|Artificial", scope = #llvm.di_file<"a.c" in "/">>} : (i32) -> ()
    "llvm.intr.from.a.later.version"(%4) : (f32) -> ()
    "llvm.return"(%5) : (i32) -> ()
  }) : () -> ()
}

