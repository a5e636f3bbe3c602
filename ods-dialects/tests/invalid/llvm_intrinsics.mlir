func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.abs' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.abs"(%n) <{is_int_min_poison = true}> : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.acos' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.acos"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.annotation' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.annotation"(%n, %p, %p, %i) : (index, !llvm.ptr, !llvm.ptr, i32) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.asin' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.asin"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.assume' op operand #0 must be 1-bit signless integer, but got 'index'}}
  "llvm.intr.assume"(%n) <{op_bundle_sizes = array<i32>}> : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.atan' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.atan"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.atan2' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.atan2"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.bitreverse' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.bitreverse"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.bswap' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.bswap"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.ceil' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.ceil"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.copysign' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.copysign"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.coro.align' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.coro.align"() : () -> index
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.coro.begin' op operand #0 must be LLVM token type, but got 'index'}}
  "llvm.intr.coro.begin"(%n, %p) : (index, !llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%c: i1, %t: !llvm.token, %n: index) {
  // expected-error @below {{'llvm.intr.coro.end' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.coro.end"(%n, %c, %t) : (index, i1, !llvm.token) -> i1
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.coro.free' op operand #0 must be LLVM token type, but got 'index'}}
  "llvm.intr.coro.free"(%n, %p) : (index, !llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.coro.id' op operand #0 must be 32-bit signless integer, but got 'index'}}
  "llvm.intr.coro.id"(%n, %p, %p, %p) : (index, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> !llvm.token
  return
}

// -----

func.func @f(%i: i32, %c: i1, %n: index) {
  // expected-error @below {{'llvm.intr.coro.promise' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.coro.promise"(%n, %i, %c) : (index, i32, i1) -> !llvm.ptr
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.coro.resume' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.coro.resume"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.coro.save' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.coro.save"(%n) : (index) -> !llvm.token
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.coro.size' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.coro.size"() : () -> index
  return
}

// -----

func.func @f(%c: i1, %n: index) {
  // expected-error @below {{'llvm.intr.coro.suspend' op operand #0 must be LLVM token type, but got 'index'}}
  "llvm.intr.coro.suspend"(%n, %c) : (index, i1) -> i8
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.cos' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.cos"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.cosh' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.cosh"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.ctlz' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.ctlz"(%n) <{is_zero_poison = true}> : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.ctpop' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.ctpop"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.cttz' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.cttz"(%n) <{is_zero_poison = true}> : (index) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.intr.debugtrap' op requires zero operands}}
  "llvm.intr.debugtrap"(%i) : (i32) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.eh.typeid.for' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.eh.typeid.for"(%n) : (index) -> i64
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.exp' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.exp"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.exp10' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.exp10"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.exp2' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.exp2"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.expect' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.expect"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.expect.with.probability' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.expect.with.probability"(%n, %i) <{prob = 0.75}> : (index, i32) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.experimental.constrained.fpext' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.experimental.constrained.fpext"(%n) <{fpExceptionBehavior = 1}> : (index) -> f64
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.experimental.constrained.fptrunc' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.experimental.constrained.fptrunc"(%n) <{roundingmode = 2, fpExceptionBehavior = 1}> : (index) -> f16
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.experimental.constrained.sitofp' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.experimental.constrained.sitofp"(%n) <{roundingmode = 2, fpExceptionBehavior = 1}> : (index) -> f16
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.experimental.constrained.uitofp' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.experimental.constrained.uitofp"(%n) <{roundingmode = 2, fpExceptionBehavior = 1}> : (index) -> f16
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.experimental.vp.strided.load' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.experimental.vp.strided.load"(%n, %i, %m, %i) : (index, i32, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.experimental.vp.strided.store' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.experimental.vp.strided.store"(%n, %p, %i, %m, %i) : (index, !llvm.ptr, i32, vector<4xi1>, i32) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.fabs' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.fabs"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.floor' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.floor"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.fma' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.fma"(%n, %x, %x) : (index, f32, f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.fmuladd' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.fmuladd"(%n, %x, %x) : (index, f32, f32) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.frexp' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.frexp"(%n) : (index) -> !llvm.struct<(f32, i32)>
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.fshl' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.fshl"(%n, %i, %i) : (index, i32, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.fshr' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.fshr"(%n, %i, %i) : (index, i32, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.get.active.lane.mask' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.get.active.lane.mask"(%n, %i) : (index, i32) -> vector<4xi1>
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.invariant.end' op operand #0 must be LLVM pointer in address space 0, but got 'index'}}
  "llvm.intr.invariant.end"(%n, %p) <{size = 0}> : (index, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.invariant.start' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.invariant.start"(%n) <{size = 0}> : (index) -> !llvm.ptr
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.is.constant' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.is.constant"(%n) : (index) -> i1
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.is.fpclass' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.is.fpclass"(%n) <{bit = 2 : i32}> : (index) -> i1
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.launder.invariant.group' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.launder.invariant.group"(%n) : (index) -> !llvm.ptr
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.ldexp' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.ldexp"(%n, %i) : (index, i32) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.lifetime.end' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.lifetime.end"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.lifetime.start' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.lifetime.start"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.llrint' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.llrint"(%n) : (index) -> i64
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.llround' op operand #0 must be floating point LLVM type, but got 'index'}}
  "llvm.intr.llround"(%n) : (index) -> i64
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.log' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.log"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.log10' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.log10"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.log2' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.log2"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.lrint' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.lrint"(%n) : (index) -> i64
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.lround' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.lround"(%n) : (index) -> i64
  return
}

// -----

func.func @f(%p: !llvm.ptr, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.masked.compressstore' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.masked.compressstore"(%n, %p, %m) : (index, !llvm.ptr, vector<4xi1>) -> ()
  return
}

// -----

func.func @f(%m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.masked.expandload' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.masked.expandload"(%n, %m, %vx) : (index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.masked.gather' op operand #0 must be LLVM dialect-compatible vector of LLVM pointer type, but got 'index'}}
  "llvm.intr.masked.gather"(%n, %m, %vx) <{alignment = 2 : i32}> : (index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.masked.load' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.masked.load"(%n, %m, %vx) <{alignment = 2 : i32}> : (index, vector<4xi1>, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%m: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %n: index) {
  // expected-error @below {{'llvm.intr.masked.scatter' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.masked.scatter"(%n, %vp, %m) <{alignment = 2 : i32}> : (index, vector<4x!llvm.ptr>, vector<4xi1>) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.masked.store' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.masked.store"(%n, %p, %m) <{alignment = 2 : i32}> : (index, !llvm.ptr, vector<4xi1>) -> ()
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.matrix.column.major.load' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.matrix.column.major.load"(%n, %i) <{isVolatile = true, rows = 2 : i32, columns = 2 : i32}> : (index, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.matrix.column.major.store' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.matrix.column.major.store"(%n, %p, %i) <{isVolatile = true, rows = 2 : i32, columns = 2 : i32}> : (index, !llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.matrix.multiply' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.matrix.multiply"(%n, %vx) <{lhs_rows = 2 : i32, lhs_columns = 2 : i32, rhs_columns = 2 : i32}> : (index, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.matrix.transpose' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.matrix.transpose"(%n) <{rows = 2 : i32, columns = 2 : i32}> : (index) -> vector<4xf32>
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.maximum' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.maximum"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.maxnum' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.maxnum"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.memcpy' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.memcpy"(%n, %p, %i) <{isVolatile = true}> : (index, !llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.memcpy.inline' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.memcpy.inline"(%n, %p) <{len = 16, isVolatile = true}> : (index, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.memmove' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.memmove"(%n, %p, %i) <{isVolatile = true}> : (index, !llvm.ptr, i32) -> ()
  return
}

// -----

func.func @f(%i: i32, %b: i8, %n: index) {
  // expected-error @below {{'llvm.intr.memset' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.memset"(%n, %b, %i) <{isVolatile = true}> : (index, i8, i32) -> ()
  return
}

// -----

func.func @f(%b: i8, %n: index) {
  // expected-error @below {{'llvm.intr.memset.inline' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.memset.inline"(%n, %b) <{len = 16, isVolatile = true}> : (index, i8) -> ()
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.minimum' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.minimum"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.minnum' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.minnum"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.nearbyint' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.nearbyint"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%x: f32, %n: index) {
  // expected-error @below {{'llvm.intr.pow' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.pow"(%n, %x) : (index, f32) -> f32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.powi' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.powi"(%n, %i) : (index, i32) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.prefetch' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.prefetch"(%n) <{rw = 2 : i32, hint = 2 : i32, cache = 2 : i32}> : (index) -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.ptr.annotation' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.ptr.annotation"(%n, %p, %p, %i, %p) : (index, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> !llvm.ptr
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.ptrmask' op operand #0 must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type, but got 'index'}}
  "llvm.intr.ptrmask"(%n, %i) : (index, i32) -> !llvm.ptr
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.rint' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.rint"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.round' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.round"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.roundeven' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.roundeven"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.sadd.sat' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.sadd.sat"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.sadd.with.overflow' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.sadd.with.overflow"(%n, %i) : (index, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.scmp' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.scmp"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.sin' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.sin"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.sincos' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.sincos"(%n) : (index) -> !llvm.struct<(f32, f32)>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.sinh' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.sinh"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.smax' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.smax"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.smin' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.smin"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.smul.with.overflow' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.smul.with.overflow"(%n, %i) : (index, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.sqrt' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.sqrt"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.ssa.copy' op requires the same type for all operands and results}}
  "llvm.intr.ssa.copy"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.sshl.sat' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.sshl.sat"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.ssub.sat' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.ssub.sat"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.ssub.with.overflow' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.ssub.with.overflow"(%n, %i) : (index, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.stackrestore' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.stackrestore"(%n) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.stacksave' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.stacksave"() : () -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.stepvector' op result #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.stepvector"() : () -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.strip.invariant.group' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.strip.invariant.group"(%n) : (index) -> !llvm.ptr
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.tan' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.tan"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.tanh' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.tanh"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.threadlocal.address' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.threadlocal.address"(%n) : (index) -> !llvm.ptr
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.intr.trap' op requires zero operands}}
  "llvm.intr.trap"(%i) : (i32) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.trunc' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'index'}}
  "llvm.intr.trunc"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.uadd.sat' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.uadd.sat"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.uadd.with.overflow' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.uadd.with.overflow"(%n, %i) : (index, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.intr.ubsantrap' op requires zero operands}}
  "llvm.intr.ubsantrap"(%i) <{failureKind = 3 : i8}> : (i32) -> ()
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.ucmp' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.ucmp"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.umax' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.umax"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.umin' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.umin"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.umul.with.overflow' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.umul.with.overflow"(%n, %i) : (index, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.ushl.sat' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.ushl.sat"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.usub.sat' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.usub.sat"(%n, %i) : (index, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'llvm.intr.usub.with.overflow' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.usub.with.overflow"(%n, %i) : (index, i32) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.vacopy' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.vacopy"(%n, %p) : (index, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vaend' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.vaend"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %n: index) {
  // expected-error @below {{'llvm.intr.var.annotation' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.var.annotation"(%n, %p, %p, %i, %p) : (index, !llvm.ptr, !llvm.ptr, i32, !llvm.ptr) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vastart' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.vastart"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.deinterleave2' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.vector.deinterleave2"(%n) : (index) -> !llvm.struct<(vector<2xf32>, vector<2xf32>)>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.extract' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.vector.extract"(%n) <{pos = 0}> : (index) -> vector<4xf32>
  return
}

// -----

func.func @f(%vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vector.insert' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.vector.insert"(%n, %vx) <{pos = 0}> : (index, vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vector.interleave2' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.vector.interleave2"(%n, %vx) : (index, vector<4xf32>) -> vector<8xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.add' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.add"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.and' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.and"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.fadd' op operand #0 must be floating-point, but got 'index'}}
  "llvm.intr.vector.reduce.fadd"(%n, %vx) : (index, vector<4xf32>) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.fmax' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vector.reduce.fmax"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.fmaximum' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vector.reduce.fmaximum"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.fmin' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vector.reduce.fmin"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.fminimum' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vector.reduce.fminimum"(%n) : (index) -> f32
  return
}

// -----

func.func @f(%vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.fmul' op operand #0 must be floating-point, but got 'index'}}
  "llvm.intr.vector.reduce.fmul"(%n, %vx) : (index, vector<4xf32>) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.mul' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.mul"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.or' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.or"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.smax' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.smax"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.smin' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.smin"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.umax' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.umax"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.umin' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.umin"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.vector.reduce.xor' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vector.reduce.xor"(%n) : (index) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.add' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.add"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.and' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.and"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.ashr' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.ashr"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fadd' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fadd"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fdiv' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fdiv"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fma' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fma"(%n, %vx, %vx, %m, %i) : (index, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fmul' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fmul"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fmuladd' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fmuladd"(%n, %vx, %vx, %m, %i) : (index, vector<4xf32>, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fneg' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fneg"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fpext' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fpext"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xf64>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fptosi' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fptosi"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fptoui' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fptoui"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fptrunc' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fptrunc"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xf16>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.frem' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.frem"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.fsub' op operand #0 must be LLVM dialect-compatible vector of floating-point, but got 'index'}}
  "llvm.intr.vp.fsub"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.inttoptr' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.inttoptr"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4x!llvm.ptr>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.load' op operand #0 must be LLVM pointer type, but got 'index'}}
  "llvm.intr.vp.load"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.lshr' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.lshr"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.merge' op operand #0 must be LLVM dialect-compatible vector of 1-bit signless integer, but got 'index'}}
  "llvm.intr.vp.merge"(%n, %vx, %vx, %i) : (index, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.mul' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.mul"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.or' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.or"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.ptrtoint' op operand #0 must be LLVM dialect-compatible vector of LLVM pointer type, but got 'index'}}
  "llvm.intr.vp.ptrtoint"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.add' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.add"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.and' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.and"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.fadd' op operand #0 must be floating-point, but got 'index'}}
  "llvm.intr.vp.reduce.fadd"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> f32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.fmax' op operand #0 must be floating-point, but got 'index'}}
  "llvm.intr.vp.reduce.fmax"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> f32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.fmin' op operand #0 must be floating-point, but got 'index'}}
  "llvm.intr.vp.reduce.fmin"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> f32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.fmul' op operand #0 must be floating-point, but got 'index'}}
  "llvm.intr.vp.reduce.fmul"(%n, %vx, %m, %i) : (index, vector<4xf32>, vector<4xi1>, i32) -> f32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.mul' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.mul"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.or' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.or"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.smax' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.smax"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.smin' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.smin"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.umax' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.umax"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.umin' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.umin"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.reduce.xor' op operand #0 must be signless integer, but got 'index'}}
  "llvm.intr.vp.reduce.xor"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> i32
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.sdiv' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.sdiv"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %vx: vector<4xf32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.select' op operand #0 must be LLVM dialect-compatible vector of 1-bit signless integer, but got 'index'}}
  "llvm.intr.vp.select"(%n, %vx, %vx, %i) : (index, vector<4xf32>, vector<4xf32>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.sext' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.sext"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xi64>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.shl' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.shl"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.sitofp' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.sitofp"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.smax' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.smax"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.smin' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.smin"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.srem' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.srem"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.store' op operand #0 must be LLVM dialect-compatible vector type, but got 'index'}}
  "llvm.intr.vp.store"(%n, %p, %m, %i) : (index, !llvm.ptr, vector<4xi1>, i32) -> ()
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.sub' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.sub"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.trunc' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.trunc"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xi8>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.udiv' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.udiv"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.uitofp' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.uitofp"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.umax' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.umax"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.umin' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.umin"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.urem' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.urem"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %vi: vector<4xi32>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.xor' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.xor"(%n, %vi, %m, %i) : (index, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
  return
}

// -----

func.func @f(%i: i32, %m: vector<4xi1>, %n: index) {
  // expected-error @below {{'llvm.intr.vp.zext' op operand #0 must be LLVM dialect-compatible vector of signless integer, but got 'index'}}
  "llvm.intr.vp.zext"(%n, %m, %i) : (index, vector<4xi1>, i32) -> vector<4xi64>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.vscale' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  "llvm.intr.vscale"() : () -> index
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.intr.sin' op requires the same type for all operands and results}}
  llvm.intr.sin(%x) : (f32) -> f64
  return
}

// -----

func.func @f(%i: i32, %b: i8) {
  // expected-error @below {{'llvm.intr.scmp' op requires all operands to have the same type}}
  llvm.intr.scmp(%i, %b) : (i32, i8) -> i2
  return
}

// -----

func.func @f(%i: i32, %b: i8) {
  // expected-error @below {{'llvm.intr.sadd.with.overflow' op requires the same element type for all operands}}
  "llvm.intr.sadd.with.overflow"(%i, %b) : (i32, i8) -> !llvm.struct<(i32, i1)>
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{'llvm.intr.vector.reduce.add' op requires the same element type for all operands and results}}
  "llvm.intr.vector.reduce.add"(%vi) : (vector<4xi32>) -> i8
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.intr.ctlz' op requires attribute 'is_zero_poison'}}
  "llvm.intr.ctlz"(%i) : (i32) -> i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.intr.sincos' op expected result type to be an homogeneous struct with two elements matching the operand type, but got '!llvm.struct<(f32, f64)>'}}
  llvm.intr.sincos(%x) : (f32) -> !llvm.struct<(f32, f64)>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.intr.experimental.constrained.fptrunc' op attribute 'roundingmode' failed to satisfy constraint: LLVM Rounding Mode whose minimum value is 0}}
  llvm.intr.experimental.constrained.fptrunc %x invalid strict : f32 to f16
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'llvm.intr.experimental.constrained.fpext' expected string or keyword containing one of the following enum values for attribute 'fpExceptionBehavior' [ignore, maytrap, strict]}}
  llvm.intr.experimental.constrained.fpext %x loose : f32 to f64
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expected 1 operand bundle tags, but actually got 0}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32: 0>}> : (i1) -> ()
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{operand bundle tag must be a StringAttr}}
  "llvm.intr.assume"(%c) <{op_bundle_sizes = array<i32: 0>, op_bundle_tags = [1]}> : (i1) -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.intr.annotation' op failed to verify that all of {res, integer} have same type}}
  "llvm.intr.annotation"(%i, %p, %p, %i) : (i32, !llvm.ptr, !llvm.ptr, i32) -> i8
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.intr.ptrmask' op failed to verify that all of {ptr, res} have same type}}
  llvm.intr.ptrmask %p, %i : (!llvm.ptr, i32) -> !llvm.ptr<1>
  return
}

// -----

func.func @f(%vx: vector<4xf32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that it is not extracting scalable from fixed-length vectors.}}
  llvm.intr.vector.extract %vx[0] : vector<[4]xf32> from vector<4xf32>
  return
}

// -----

func.func @f(%big: vector<8192xf32>) {
  // expected-error @below {{'llvm.intr.vector.extract' op failed to verify that vectors are not bigger than 2^17 bits.}}
  llvm.intr.vector.extract %big[0] : vector<4xf32> from vector<8192xf32>
  return
}

// -----

func.func @f(%vx: vector<4xf32>, %sv: vector<[4]xf32>) {
  // expected-error @below {{'llvm.intr.vector.insert' op failed to verify that it is not inserting scalable into fixed-length vectors.}}
  llvm.intr.vector.insert %sv, %vx[0] : vector<[4]xf32> into vector<4xf32>
  return
}

// -----

func.func @f(%vx: vector<4xf32>) {
  // expected-error @below {{'llvm.intr.vector.interleave2' op failed to verify that result has twice as many elements as 'vec1'}}
  "llvm.intr.vector.interleave2"(%vx, %vx) : (vector<4xf32>, vector<4xf32>) -> vector<[8]xf32>
  return
}

// -----

func.func @f(%m: vector<4xi1>, %vp: vector<4x!llvm.ptr>) {
  // expected-error @below {{'llvm.intr.masked.gather' op expected operand #1 type to be 'vector<2x!llvm.ptr>'}}
  llvm.intr.masked.gather %vp, %m {alignment = 4 : i32} : (vector<4x!llvm.ptr>, vector<4xi1>) -> vector<2xf32>
  return
}

// -----

func.func @f(%m: vector<4xi1>, %vp: vector<4x!llvm.ptr>, %sv: vector<[4]xf32>) {
  // expected-error @below {{'llvm.intr.masked.scatter' op expected operand #2 type to be 'vector<[4]x!llvm.ptr>'}}
  llvm.intr.masked.scatter %sv, %vp, %m {alignment = 4 : i32} : vector<[4]xf32>, vector<4xi1> into vector<4x!llvm.ptr>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.intr.dbg.declare' op requires attribute 'varInfo'}}
  "llvm.intr.dbg.declare"(%p) : (!llvm.ptr) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.intr.dbg.value' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.intr.dbg.value #llvm.di_local_variable<scope = #llvm.di_file<"a" in "b">> = %n : index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.dbg.label' op attribute 'label' failed to satisfy constraint:}}
  "llvm.intr.dbg.label"() {label = 1} : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.intr.experimental.noalias.scope.decl' op attribute 'scope' failed to satisfy constraint: LLVM dialect alias scope}}
  "llvm.intr.experimental.noalias.scope.decl"() {scope = 1} : () -> ()
  return
}
