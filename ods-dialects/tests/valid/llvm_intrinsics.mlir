module {
  llvm.func @all(%arg0: i32, %arg1: i1, %arg2: i8, %arg3: f32, %arg4: !llvm.ptr, %arg5: vector<4xi1>, %arg6: vector<4xi32>, %arg7: vector<4xf32>, %arg8: vector<4x!llvm.ptr>, %arg9: !llvm.token) {
    %0 = "llvm.intr.abs"(%arg0) <{is_int_min_poison = true}> : (i32) -> i32
    %1 = llvm.intr.acos(%arg3) : (f32) -> f32
    %2 = "llvm.intr.annotation"(%arg0, %arg4, %arg4, %arg0) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i32
    %3 = llvm.intr.asin(%arg3) : (f32) -> f32
    llvm.intr.assume %arg1 : i1
    %4 = llvm.intr.atan(%arg3) : (f32) -> f32
    %5 = llvm.intr.atan2(%arg3, %arg3) : (f32, f32) -> f32
    %6 = llvm.intr.bitreverse(%arg0) : (i32) -> i32
    %7 = llvm.intr.bswap(%arg0) : (i32) -> i32
    %8 = llvm.intr.ceil(%arg3) : (f32) -> f32
    %9 = llvm.intr.copysign(%arg3, %arg3) : (f32, f32) -> f32
    %10 = llvm.intr.coro.align : i64
    %11 = llvm.intr.coro.begin %arg9, %arg4 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %12 = llvm.intr.coro.end %arg4, %arg1, %arg9 : (!llvm.ptr, i1, !llvm.token) -> i1
    %13 = llvm.intr.coro.free %arg9, %arg4 : (!llvm.token, !llvm.ptr) -> !llvm.ptr
    %14 = llvm.intr.coro.id %arg0, %arg4, %arg4, %arg4 : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
    %15 = llvm.intr.coro.promise %arg4, %arg0, %arg1 : (!llvm.ptr, i32, i1) -> !llvm.ptr
    llvm.intr.coro.resume %arg4 : !llvm.ptr
    %16 = llvm.intr.coro.save %arg4 : (!llvm.ptr) -> !llvm.token
    %17 = llvm.intr.coro.size : i64
    %18 = llvm.intr.coro.suspend %arg9, %arg1 : i8
    %19 = llvm.intr.cos(%arg3) : (f32) -> f32
    %20 = llvm.intr.cosh(%arg3) : (f32) -> f32
    %21 = "llvm.intr.ctlz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    %22 = llvm.intr.ctpop(%arg0) : (i32) -> i32
    %23 = "llvm.intr.cttz"(%arg0) <{is_zero_poison = true}> : (i32) -> i32
    llvm.intr.debugtrap
    %24 = llvm.intr.eh.typeid.for %arg4 : (!llvm.ptr) -> i64
    %25 = llvm.intr.exp(%arg3) : (f32) -> f32
    %26 = llvm.intr.exp10(%arg3) : (f32) -> f32
    %27 = llvm.intr.exp2(%arg3) : (f32) -> f32
    %28 = llvm.intr.expect %arg0, %arg0 : i32
    %29 = llvm.intr.expect.with.probability %arg0, %arg0, 7.500000e-01 : i32
    %30 = llvm.intr.experimental.constrained.fpext %arg3 maytrap : f32 to f64
    %31 = llvm.intr.experimental.constrained.fptrunc %arg3 upward maytrap : f32 to f16
    %32 = llvm.intr.experimental.constrained.sitofp %arg0 upward maytrap : i32 to f16
    %33 = llvm.intr.experimental.constrained.uitofp %arg0 upward maytrap : i32 to f16
    %34 = "llvm.intr.experimental.vp.strided.load"(%arg4, %arg0, %arg5, %arg0) : (!llvm.ptr, i32, vector<4xi1>, i32) -> vector<4xf32>
    "llvm.intr.experimental.vp.strided.store"(%arg7, %arg4, %arg0, %arg5, %arg0) : (vector<4xf32>, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
    %35 = llvm.intr.fabs(%arg3) : (f32) -> f32
    %36 = llvm.intr.floor(%arg3) : (f32) -> f32
    %37 = llvm.intr.fma(%arg3, %arg3, %arg3) : (f32, f32, f32) -> f32
    %38 = llvm.intr.fmuladd(%arg3, %arg3, %arg3) : (f32, f32, f32) -> f32
    %39 = llvm.intr.frexp(%arg3) : (f32) -> !llvm.struct<(f32, i32)>
    %40 = llvm.intr.fshl(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %41 = llvm.intr.fshr(%arg0, %arg0, %arg0) : (i32, i32, i32) -> i32
    %42 = llvm.intr.get.active.lane.mask %arg0, %arg0 : i32, i32 to vector<4xi1>
    llvm.intr.invariant.end %arg4, 0, %arg4 : !llvm.ptr
    %43 = llvm.intr.invariant.start 0, %arg4 : !llvm.ptr
    %44 = "llvm.intr.is.constant"(%arg0) : (i32) -> i1
    %45 = "llvm.intr.is.fpclass"(%arg3) <{bit = 2 : i32}> : (f32) -> i1
    %46 = llvm.intr.launder.invariant.group %arg4 : !llvm.ptr
    %47 = llvm.intr.ldexp(%arg3, %arg0) : (f32, i32) -> f32
    llvm.intr.lifetime.end %arg4 : !llvm.ptr
    llvm.intr.lifetime.start %arg4 : !llvm.ptr
    %48 = llvm.intr.llrint(%arg3) : (f32) -> i64
    %49 = llvm.intr.llround(%arg3) : (f32) -> i64
    %50 = llvm.intr.log(%arg3) : (f32) -> f32
    %51 = llvm.intr.log10(%arg3) : (f32) -> f32
    %52 = llvm.intr.log2(%arg3) : (f32) -> f32
    %53 = llvm.intr.lrint(%arg3) : (f32) -> i64
    %54 = llvm.intr.lround(%arg3) : (f32) -> i64
    "llvm.intr.masked.compressstore"(%arg7, %arg4, %arg5) : (vector<4xf32>, !llvm.ptr, vector<4xi1>) -> ()
    %55 = "llvm.intr.masked.expandload"(%arg4, %arg5, %arg7) : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %56 = llvm.intr.masked.gather %arg8, %arg5, %arg7 {alignment = 2 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    %57 = llvm.intr.masked.load %arg4, %arg5, %arg7 {alignment = 2 : i32} : (!llvm.ptr, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
    llvm.intr.masked.scatter %arg7, %arg8, %arg5 {alignment = 2 : i32} : vector<4xf32>, vector<4xi1> into vector<4x!llvm.ptr>
    llvm.intr.masked.store %arg7, %arg4, %arg5 {alignment = 2 : i32} : vector<4xf32>, vector<4xi1> into !llvm.ptr
    %58 = llvm.intr.matrix.column.major.load %arg4, <stride = %arg0> {columns = 2 : i32, isVolatile = true, rows = 2 : i32} : vector<4xf32> from !llvm.ptr stride i32
    llvm.intr.matrix.column.major.store %arg7, %arg4, <stride = %arg0> {columns = 2 : i32, isVolatile = true, rows = 2 : i32} : vector<4xf32> to !llvm.ptr stride i32
    %59 = llvm.intr.matrix.multiply %arg7, %arg7 {lhs_columns = 2 : i32, lhs_rows = 2 : i32, rhs_columns = 2 : i32} : (vector<4xf32>, vector<4xf32>) -> vector<4xf32>
    %60 = llvm.intr.matrix.transpose %arg7 {columns = 2 : i32, rows = 2 : i32} : vector<4xf32> into vector<4xf32>
    %61 = llvm.intr.maximum(%arg3, %arg3) : (f32, f32) -> f32
    %62 = llvm.intr.maxnum(%arg3, %arg3) : (f32, f32) -> f32
    "llvm.intr.memcpy"(%arg4, %arg4, %arg0) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy.inline"(%arg4, %arg4) <{isVolatile = true, len = 16 : i64}> : (!llvm.ptr, !llvm.ptr) -> ()
    "llvm.intr.memmove"(%arg4, %arg4, %arg0) <{isVolatile = true}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memset"(%arg4, %arg2, %arg0) <{isVolatile = true}> : (!llvm.ptr, i8, i32) -> ()
    "llvm.intr.memset.inline"(%arg4, %arg2) <{isVolatile = true, len = 16 : i64}> : (!llvm.ptr, i8) -> ()
    %63 = llvm.intr.minimum(%arg3, %arg3) : (f32, f32) -> f32
    %64 = llvm.intr.minnum(%arg3, %arg3) : (f32, f32) -> f32
    %65 = llvm.intr.nearbyint(%arg3) : (f32) -> f32
    %66 = llvm.intr.pow(%arg3, %arg3) : (f32, f32) -> f32
    %67 = llvm.intr.powi(%arg3, %arg0) : (f32, i32) -> f32
    "llvm.intr.prefetch"(%arg4) <{cache = 2 : i32, hint = 2 : i32, rw = 2 : i32}> : (!llvm.ptr) -> ()
    %68 = "llvm.intr.ptr.annotation"(%arg4, %arg4, %arg4, %arg0, %arg4) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
    %69 = llvm.intr.ptrmask %arg4, %arg0 : (!llvm.ptr, i32) -> !llvm.ptr
    %70 = llvm.intr.rint(%arg3) : (f32) -> f32
    %71 = llvm.intr.round(%arg3) : (f32) -> f32
    %72 = llvm.intr.roundeven(%arg3) : (f32) -> f32
    %73 = llvm.intr.sadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %74 = "llvm.intr.sadd.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %75 = llvm.intr.scmp(%arg0, %arg0) : (i32, i32) -> i32
    %76 = llvm.intr.sin(%arg3) : (f32) -> f32
    %77 = llvm.intr.sincos(%arg3) : (f32) -> !llvm.struct<(f32, f32)>
    %78 = llvm.intr.sinh(%arg3) : (f32) -> f32
    %79 = llvm.intr.smax(%arg0, %arg0) : (i32, i32) -> i32
    %80 = llvm.intr.smin(%arg0, %arg0) : (i32, i32) -> i32
    %81 = "llvm.intr.smul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %82 = llvm.intr.sqrt(%arg3) : (f32) -> f32
    %83 = llvm.intr.ssa.copy %arg0 : i32
    %84 = llvm.intr.sshl.sat(%arg0, %arg0) : (i32, i32) -> i32
    %85 = llvm.intr.ssub.sat(%arg0, %arg0) : (i32, i32) -> i32
    %86 = "llvm.intr.ssub.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    llvm.intr.stackrestore %arg4 : !llvm.ptr
    %87 = llvm.intr.stacksave : !llvm.ptr
    %88 = llvm.intr.stepvector : vector<4xi32>
    %89 = llvm.intr.strip.invariant.group %arg4 : !llvm.ptr
    %90 = llvm.intr.tan(%arg3) : (f32) -> f32
    %91 = llvm.intr.tanh(%arg3) : (f32) -> f32
    %92 = "llvm.intr.threadlocal.address"(%arg4) : (!llvm.ptr) -> !llvm.ptr
    llvm.intr.trap
    %93 = llvm.intr.trunc(%arg3) : (f32) -> f32
    %94 = llvm.intr.uadd.sat(%arg0, %arg0) : (i32, i32) -> i32
    %95 = "llvm.intr.uadd.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    llvm.intr.ubsantrap <{failureKind = 3 : i8}>
    %96 = llvm.intr.ucmp(%arg0, %arg0) : (i32, i32) -> i32
    %97 = llvm.intr.umax(%arg0, %arg0) : (i32, i32) -> i32
    %98 = llvm.intr.umin(%arg0, %arg0) : (i32, i32) -> i32
    %99 = "llvm.intr.umul.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    %100 = llvm.intr.ushl.sat(%arg0, %arg0) : (i32, i32) -> i32
    %101 = llvm.intr.usub.sat(%arg0, %arg0) : (i32, i32) -> i32
    %102 = "llvm.intr.usub.with.overflow"(%arg0, %arg0) : (i32, i32) -> !llvm.struct<(i32, i1)>
    llvm.intr.vacopy %arg4 to %arg4 : !llvm.ptr, !llvm.ptr
    llvm.intr.vaend %arg4 : !llvm.ptr
    "llvm.intr.var.annotation"(%arg4, %arg4, %arg4, %arg0, %arg4) : (!llvm.ptr, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
    llvm.intr.vastart %arg4 : !llvm.ptr
    %103 = "llvm.intr.vector.deinterleave2"(%arg7) : (vector<4xf32>) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
    %104 = llvm.intr.vector.extract %arg7[0] : vector<4xf32> from vector<4xf32>
    %105 = llvm.intr.vector.insert %arg7, %arg7[0] : vector<4xf32> into vector<4xf32>
    %106 = "llvm.intr.vector.interleave2"(%arg7, %arg7) : (vector<4xf32>, vector<4xf32>) -> vector<8xf32>
    %107 = "llvm.intr.vector.reduce.add"(%arg6) : (vector<4xi32>) -> i32
    %108 = "llvm.intr.vector.reduce.and"(%arg6) : (vector<4xi32>) -> i32
    %109 = "llvm.intr.vector.reduce.fadd"(%arg3, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %110 = llvm.intr.vector.reduce.fmax(%arg7) : (vector<4xf32>) -> f32
    %111 = llvm.intr.vector.reduce.fmaximum(%arg7) : (vector<4xf32>) -> f32
    %112 = llvm.intr.vector.reduce.fmin(%arg7) : (vector<4xf32>) -> f32
    %113 = llvm.intr.vector.reduce.fminimum(%arg7) : (vector<4xf32>) -> f32
    %114 = "llvm.intr.vector.reduce.fmul"(%arg3, %arg7) <{fastmathFlags = #llvm.fastmath<none>}> : (f32, vector<4xf32>) -> f32
    %115 = "llvm.intr.vector.reduce.mul"(%arg6) : (vector<4xi32>) -> i32
    %116 = "llvm.intr.vector.reduce.or"(%arg6) : (vector<4xi32>) -> i32
    %117 = "llvm.intr.vector.reduce.smax"(%arg6) : (vector<4xi32>) -> i32
    %118 = "llvm.intr.vector.reduce.smin"(%arg6) : (vector<4xi32>) -> i32
    %119 = "llvm.intr.vector.reduce.umax"(%arg6) : (vector<4xi32>) -> i32
    %120 = "llvm.intr.vector.reduce.umin"(%arg6) : (vector<4xi32>) -> i32
    %121 = "llvm.intr.vector.reduce.xor"(%arg6) : (vector<4xi32>) -> i32
    %122 = "llvm.intr.vp.add"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %123 = "llvm.intr.vp.and"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %124 = "llvm.intr.vp.ashr"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %125 = "llvm.intr.vp.fadd"(%arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %126 = "llvm.intr.vp.fdiv"(%arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %127 = "llvm.intr.vp.fma"(%arg7, %arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %128 = "llvm.intr.vp.fmul"(%arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %129 = "llvm.intr.vp.fmuladd"(%arg7, %arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %130 = "llvm.intr.vp.fneg"(%arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %131 = "llvm.intr.vp.fpext"(%arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf64>
    %132 = "llvm.intr.vp.fptosi"(%arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    %133 = "llvm.intr.vp.fptoui"(%arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xi32>
    %134 = "llvm.intr.vp.fptrunc"(%arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xi1>, i32) -> vector<4xf16>
    %135 = "llvm.intr.vp.frem"(%arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %136 = "llvm.intr.vp.fsub"(%arg7, %arg7, %arg5, %arg0) : (vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
    %137 = "llvm.intr.vp.inttoptr"(%arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
    %138 = "llvm.intr.vp.load"(%arg4, %arg5, %arg0) : (!llvm.ptr, vector<4xi1>, i32) -> vector<4xf32>
    %139 = "llvm.intr.vp.lshr"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %140 = "llvm.intr.vp.merge"(%arg5, %arg7, %arg7, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    %141 = "llvm.intr.vp.mul"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %142 = "llvm.intr.vp.or"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %143 = "llvm.intr.vp.ptrtoint"(%arg8, %arg5, %arg0) : (vector<4x!llvm.ptr>, vector<4xi1>, i32) -> vector<4xi32>
    %144 = "llvm.intr.vp.reduce.add"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %145 = "llvm.intr.vp.reduce.and"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %146 = "llvm.intr.vp.reduce.fadd"(%arg3, %arg7, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %147 = "llvm.intr.vp.reduce.fmax"(%arg3, %arg7, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %148 = "llvm.intr.vp.reduce.fmin"(%arg3, %arg7, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %149 = "llvm.intr.vp.reduce.fmul"(%arg3, %arg7, %arg5, %arg0) : (f32, vector<4xf32>, vector<4xi1>, i32) -> f32
    %150 = "llvm.intr.vp.reduce.mul"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %151 = "llvm.intr.vp.reduce.or"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %152 = "llvm.intr.vp.reduce.smax"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %153 = "llvm.intr.vp.reduce.smin"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %154 = "llvm.intr.vp.reduce.umax"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %155 = "llvm.intr.vp.reduce.umin"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %156 = "llvm.intr.vp.reduce.xor"(%arg0, %arg6, %arg5, %arg0) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
    %157 = "llvm.intr.vp.sdiv"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %158 = "llvm.intr.vp.select"(%arg5, %arg7, %arg7, %arg0) : (vector<4xi1>, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
    %159 = "llvm.intr.vp.sext"(%arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    %160 = "llvm.intr.vp.shl"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %161 = "llvm.intr.vp.sitofp"(%arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    %162 = "llvm.intr.vp.smax"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %163 = "llvm.intr.vp.smin"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %164 = "llvm.intr.vp.srem"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    "llvm.intr.vp.store"(%arg7, %arg4, %arg5, %arg0) : (vector<4xf32>, !llvm.ptr, vector<4xi1>, i32) -> ()
    %165 = "llvm.intr.vp.sub"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %166 = "llvm.intr.vp.trunc"(%arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi8>
    %167 = "llvm.intr.vp.udiv"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %168 = "llvm.intr.vp.uitofp"(%arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xf32>
    %169 = "llvm.intr.vp.umax"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %170 = "llvm.intr.vp.umin"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %171 = "llvm.intr.vp.urem"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %172 = "llvm.intr.vp.xor"(%arg6, %arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
    %173 = "llvm.intr.vp.zext"(%arg6, %arg5, %arg0) : (vector<4xi32>, vector<4xi1>, i32) -> vector<4xi64>
    %174 = "llvm.intr.vscale"() : () -> i64
    llvm.intr.assume %arg1 ["align"(%arg4, %arg0 : !llvm.ptr, i32), "cold"()] : i1
    llvm.return
  }
}

