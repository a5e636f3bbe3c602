#alias_scope_domain = #llvm.alias_scope_domain<id = "d">
#di_file = #llvm.di_file<"a.c" in "/">
#alias_scope = #llvm.alias_scope<id = "s", domain = #alias_scope_domain>
#di_local_variable = #llvm.di_local_variable<scope = #di_file, flags = "Artificial|ObjectPointer">
module {
  llvm.mlir.global private constant @text("abc") {addr_space = 0 : i32}
  llvm.func @f(%arg0: !llvm.ptr, %arg1: i32) -> i32 {
    %0 = llvm.add %arg1, %arg1 overflow<nsw, nuw> : i32
    %1 = llvm.sub %arg1, %0 overflow<nsw> : i32
    %2 = llvm.getelementptr %arg0[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<"node", (i32, ptr)>
    %3 = llvm.load %2 {alias_scopes = [#alias_scope]} : !llvm.ptr -> f32
    %4 = llvm.fneg %3 {fastmathFlags = #llvm.fastmath<nnan, nsz>} : f32
    %5 = llvm.call @f(%arg0, %1) : (!llvm.ptr, i32) -> i32
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_consts(18446744073709551615)]> = %5 : i32
    "llvm.intr.from.a.later.version"(%4) : (f32) -> ()
    llvm.return %5 : i32
  }
}

