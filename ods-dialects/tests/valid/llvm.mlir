module {
  llvm.comdat @groups {
    llvm.comdat_selector @first any
    llvm.comdat_selector @second nodeduplicate
  }
  llvm.module_flags [#llvm.mlir.module_flag<max, "PIC Level", 2 : i32>]
  llvm.linker_options ["-lm", "-s"]
  llvm.mlir.global external @errno() {addr_space = 0 : i32} : i32
  llvm.mlir.global internal @count(7 : i64) {addr_space = 3 : i32, alignment = 8 : i64, section = ".data.hot"} : i64
  llvm.mlir.global private hidden thread_local unnamed_addr constant @greeting("hi\0A\00") comdat(@groups::@first) {addr_space = 0 : i32, dso_local}
  llvm.mlir.global common @zeros(dense<0.000000e+00> : tensor<4xf32>) {addr_space = 0 : i32} : !llvm.array<4 x f32>
  llvm.mlir.global appending local_unnamed_addr @table() {addr_space = 0 : i32} : !llvm.array<1 x ptr> {
    %0 = llvm.mlir.poison : !llvm.array<1 x ptr>
    %1 = llvm.mlir.addressof @errno : !llvm.ptr
    %2 = llvm.insertvalue %1, %0[0] : !llvm.array<1 x ptr> 
    llvm.return %2 : !llvm.array<1 x ptr>
  }
  llvm.mlir.alias weak protected thread_local unnamed_addr @pick {dso_local} : !llvm.func<ptr ()> {
    %0 = llvm.mlir.addressof @choose : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.mlir.ifunc external @fastest : !llvm.func<void ()>, !llvm.ptr @choose
  llvm.mlir.ifunc internal hidden unnamed_addr @aliased : !llvm.func<void ()>, !llvm.ptr @pick {dso_local}
  llvm.mlir.global_ctors ctors = [@start], priorities = [100 : i32], data = [#llvm.zero]
  llvm.mlir.global_dtors dtors = [@start, @start], priorities = [1 : i32, 2 : i32], data = [@errno, #llvm.zero]
  llvm.func @printf(!llvm.ptr {llvm.nonnull}, ...) -> i32
  llvm.func extern_weak @personality(...) -> i32
  llvm.func @start() {
    llvm.return
  }
  llvm.func internal hidden unnamed_addr fastcc @choose() -> (!llvm.ptr {llvm.noundef}) vscale_range(1, 16) comdat(@groups::@second) attributes {frame_pointer = #llvm.framePointerKind<"non-leaf">, no_inline, optimize_none, target_cpu = "znver4", uwtable_kind = #llvm.uwtableKind<async>} {
    %0 = llvm.dso_local_equivalent @start : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @constants() {
    %0 = llvm.mlir.constant(-3 : i8) : i8
    %1 = llvm.mlir.constant(4 : index) : i64
    %2 = llvm.mlir.constant(1.500000e+00 : f8E5M2) : i8
    %3 = llvm.mlir.constant("ok") : !llvm.array<2 x i8>
    %4 = llvm.mlir.constant(dense<[[1, 2], [3, 4]]> : vector<2x2xi16>) : !llvm.array<2 x vector<2xi16>>
    %5 = llvm.mlir.constant(dense<5.000000e-01> : vector<[4]xf32>) : vector<[4]xf32>
    %6 = llvm.mlir.constant([1 : i8, 2.000000e+00 : f32]) : !llvm.struct<(i8, f32)>
    %7 = llvm.mlir.constant([[[1 : i8], #llvm.undef], #llvm.zero]) : !llvm.array<2 x array<2 x struct<(i8)>>>
    %8 = llvm.mlir.undef : f80
    %9 = llvm.mlir.zero : !llvm.target<"spirv.Event">
    %10 = llvm.mlir.none : !llvm.token
    %11 = llvm.mlir.addressof @count : !llvm.ptr<3>
    llvm.unreachable
  }
  llvm.func @arithmetic(%arg0: i32, %arg1: vector<4xi8>, %arg2: f64, %arg3: !llvm.ptr) {
    %0 = llvm.add %arg0, %arg0 overflow<nsw, nuw> : i32
    %1 = llvm.sub %arg1, %arg1 : vector<4xi8>
    %2 = llvm.mul %arg0, %arg0 overflow<nuw> : i32
    %3 = llvm.shl %arg0, %arg0 overflow<nsw> {note} : i32
    %4 = llvm.sdiv exact %arg0, %arg0 : i32
    %5 = llvm.udiv %arg0, %arg0 : i32
    %6 = llvm.ashr %arg0, %arg0 : i32
    %7 = llvm.lshr exact %arg0, %arg0 : i32
    %8 = llvm.srem %arg0, %arg0 : i32
    %9 = llvm.urem %arg0, %arg0 : i32
    %10 = llvm.and %arg0, %arg0 : i32
    %11 = llvm.or disjoint %arg0, %arg0 : i32
    %12 = llvm.xor %arg0, %arg0 : i32
    %13 = llvm.fadd %arg2, %arg2 {fastmathFlags = #llvm.fastmath<fast>} : f64
    %14 = llvm.fsub %arg2, %arg2 {fastmathFlags = #llvm.fastmath<nnan, arcp>} : f64
    %15 = llvm.fmul %arg2, %arg2 : f64
    %16 = llvm.fdiv %arg2, %arg2 : f64
    %17 = llvm.frem %arg2, %arg2 : f64
    %18 = llvm.fneg %arg2 : f64
    %19 = llvm.icmp "ult" %arg1, %arg1 : vector<4xi8>
    %20 = llvm.icmp "ne" %arg3, %arg3 : !llvm.ptr
    %21 = llvm.fcmp "_true" %arg2, %arg2 : f64
    %22 = llvm.fcmp "oge" %arg2, %arg2 {fastmathFlags = #llvm.fastmath<ninf>} : f64
    %23 = llvm.select %19, %arg1, %1 : vector<4xi1>, vector<4xi8>
    %24 = llvm.freeze %arg3 : !llvm.ptr
    llvm.return
  }
  llvm.func @casts(%arg0: i32, %arg1: vector<[2]xi8>, %arg2: f32, %arg3: !llvm.ptr) {
    %0 = llvm.bitcast %arg0 : i32 to vector<2xf16>
    %1 = llvm.addrspacecast %arg3 : !llvm.ptr to !llvm.ptr<1>
    %2 = llvm.ptrtoint %arg3 : !llvm.ptr to i64
    %3 = llvm.inttoptr %2 dereferenceable<bytes = 16, mayBeNull = true> : i64 to !llvm.ptr
    %4 = llvm.sext %arg1 : vector<[2]xi8> to vector<[2]xi16>
    %5 = llvm.zext nneg %arg0 : i32 to i33
    %6 = llvm.trunc %arg0 overflow<nuw> : i32 to i1
    %7 = llvm.sitofp %arg0 : i32 to bf16
    %8 = llvm.uitofp nneg %arg0 : i32 to f32
    %9 = llvm.fptosi %arg2 : f32 to i8
    %10 = llvm.fptoui %arg2 : f32 to i8
    %11 = llvm.fpext %arg2 : f32 to !llvm.ppc_fp128
    %12 = llvm.fptrunc %arg2 : f32 to f16
    llvm.return
  }
  llvm.func @memory(%arg0: i32, %arg1: f32, %arg2: !llvm.ptr) {
    %0 = llvm.alloca %arg0 x !llvm.struct<(i8, array<3 x f32>)> {alignment = 16 : i64} : (i32) -> !llvm.ptr
    %1 = llvm.alloca inalloca %arg0 x i8 : (i32) -> !llvm.ptr<5>
    %2 = llvm.getelementptr inbounds|nuw %0[0, 1, %arg0] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8, array<3 x f32>)>
    %3 = llvm.getelementptr %arg2[-1] : (!llvm.ptr) -> !llvm.ptr, i64
    %4 = llvm.load %2 : !llvm.ptr -> f32
    %5 = llvm.load volatile %arg2 atomic syncscope("agent") acquire invariant invariant_group dereferenceable<bytes = 4> {alignment = 8 : i64, nontemporal} : !llvm.ptr -> !llvm.ptr
    llvm.store %arg1, %2 : f32, !llvm.ptr
    llvm.store volatile %arg0, %arg2 atomic release invariant_group {alignment = 4 : i64} : i32, !llvm.ptr
    %6 = llvm.atomicrmw volatile _xor %arg2, %arg0 syncscope("wave") acq_rel : !llvm.ptr, i32
    %7 = llvm.atomicrmw fmaximum %arg2, %arg1 monotonic : !llvm.ptr, f32
    %8 = llvm.cmpxchg weak volatile %arg2, %arg0, %6 seq_cst acquire {alignment = 4 : i64} : !llvm.ptr, i32
    llvm.fence syncscope("wave") seq_cst
    %9 = llvm.va_arg %arg2 : (!llvm.ptr) -> f64
    llvm.return
  }
  llvm.func @parts(%arg0: !llvm.struct<"pair", (i8, array<2 x f32>)>, %arg1: vector<4xf32>, %arg2: i16) {
    %0 = llvm.extractvalue %arg0[1, 0] : !llvm.struct<"pair", (i8, array<2 x f32>)> 
    %1 = llvm.insertvalue %0, %arg0[1, 1] : !llvm.struct<"pair", (i8, array<2 x f32>)> 
    %2 = llvm.extractelement %arg1[%arg2 : i16] : vector<4xf32>
    %3 = llvm.insertelement %2, %arg1[%arg2 : i16] : vector<4xf32>
    %4 = llvm.shufflevector %arg1, %3 [7, -1, 0] : vector<4xf32> 
    llvm.return
  }
  llvm.func @calls(%arg0: i32, %arg1: i1, %arg2: !llvm.ptr) {
    llvm.call @start() : () -> ()
    llvm.call @fastest() {no_unwind} : () -> ()
    %0 = llvm.call fastcc musttail @choose() : () -> (!llvm.ptr {llvm.noundef})
    %1 = llvm.call @printf(%arg2, %arg0) vararg(!llvm.func<i32 (ptr, ...)>) ["deopt"(%arg0, %arg2 : i32, !llvm.ptr), "cold"()] : (!llvm.ptr, i32 {llvm.signext}) -> i32
    %2 = llvm.call %0(%arg0) {fastmathFlags = #llvm.fastmath<afn>} : !llvm.ptr, (i32) -> f32
    %3 = llvm.call_intrinsic "llvm.x86.bmi.pdep.32"(%arg0, %arg0) : (i32 {llvm.noundef}, i32) -> i32
    llvm.call_intrinsic "llvm.assume"(%arg1) ["nonnull"(%arg2 : !llvm.ptr)] : (i1) -> ()
    llvm.inline_asm "pause", ""  : () -> ()
    %4 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{}] "bswap $0", "=r,0" %arg0 : (i32) -> i32
    llvm.return
  }
  llvm.func @branches(%arg0: i8, %arg1: i1) -> i8 {
    llvm.cond_br %arg1 weights([9, 1]), ^bb1, ^bb6(%arg0 : i8)
  ^bb1:  // 2 preds: ^bb0, ^bb2
    llvm.switch %arg0 : i8, ^bb6(%arg0 : i8) [
      -128: ^bb2,
      5: ^bb6(%arg0 : i8)
    ] {branch_weights = array<i32: 1, 2, 3>}
  ^bb2:  // pred: ^bb1
    llvm.switch %arg1 : i1, ^bb3 [
      -1: ^bb1
    ]
  ^bb3:  // pred: ^bb2
    llvm.switch %arg0 : i8, ^bb4 [
    ]
  ^bb4:  // 2 preds: ^bb3, ^bb4
    llvm.blocktag <id = 4>
    %0 = llvm.blockaddress <function = @branches, tag = <id = 4>> : !llvm.ptr
    llvm.indirectbr %0 : !llvm.ptr, [
    ^bb4,
    ^bb5(%arg1 : i1)
    ]
  ^bb5(%1: i1):  // pred: ^bb4
    llvm.br ^bb6(%arg0 : i8)
  ^bb6(%2: i8):  // 4 preds: ^bb0, ^bb1, ^bb1, ^bb5
    llvm.return %2 : i8
  }
  llvm.func @exceptions(%arg0: i32, %arg1: !llvm.ptr) attributes {personality = @personality} {
    %0 = llvm.mlir.addressof @errno : !llvm.ptr
    %1 = llvm.mlir.zero : !llvm.array<0 x ptr>
    %2 = llvm.invoke @printf(%arg1) to ^bb1(%arg0 : i32) unwind ^bb2 vararg(!llvm.func<i32 (ptr, ...)>) ["cold"()] {branch_weights = array<i32: 99, 1>} : (!llvm.ptr) -> i32
  ^bb1(%3: i32):  // pred: ^bb0
    llvm.invoke coldcc %arg1(%3) to ^bb4 unwind ^bb3(%3 : i32) : !llvm.ptr, (i32) -> ()
  ^bb2:  // pred: ^bb0
    %4 = llvm.landingpad (catch %0 : !llvm.ptr) (filter %1 : !llvm.array<0 x ptr>) : !llvm.struct<(ptr, i32)>
    llvm.br ^bb4
  ^bb3(%5: i32):  // pred: ^bb1
    %6 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.resume %6 : !llvm.struct<(ptr, i32)>
  ^bb4:  // 2 preds: ^bb1, ^bb2
    llvm.return
  }
}

