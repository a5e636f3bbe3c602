func.func @f(%x: f32) {
  // expected-error @below {{'llvm.add' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.add %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.sub' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.sub %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.mul' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.mul %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.shl' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.shl %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.sdiv' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.sdiv %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.udiv' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.udiv %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.ashr' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.ashr %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.lshr' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.lshr %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.srem' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.srem %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.urem' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.urem %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.and' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.and %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.or' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.or %x, %x : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.xor' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.xor %x, %x : f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fadd' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fadd %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fsub' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fsub %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fmul' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fmul %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fdiv' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fdiv %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.frem' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.frem %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.addrspacecast' op operand #0 must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type, but got 'i32'}}
  llvm.addrspacecast %i : i32 to i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.ptrtoint' op operand #0 must be LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type, but got 'i32'}}
  llvm.ptrtoint %i : i32 to i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fptosi' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fptosi %i : i32 to i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fptoui' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fptoui %i : i32 to i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fpext' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fpext %i : i32 to i64
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fptrunc' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fptrunc %i : i32 to i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.inttoptr' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.inttoptr %x : f32 to i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.sext' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.sext %x : f32 to i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.zext' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.zext %x : f32 to i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.trunc' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.trunc %x : f32 to i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.sitofp' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.sitofp %x : f32 to i64
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.uitofp' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer, but got 'f32'}}
  llvm.uitofp %x : f32 to i64
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.undef' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.mlir.undef : index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.poison' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.mlir.poison : index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.zero' op result #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.mlir.zero : index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.none' op result #0 must be LLVM token type, but got 'index'}}
  llvm.mlir.none : index
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fneg' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fneg %i : i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.freeze' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.freeze %n : index
  return
}

// -----

func.func @f(%i: i32, %x: f32) {
  // expected-error @below {{'llvm.select' op operand #0 must be 1-bit signless integer or LLVM dialect-compatible vector of 1-bit signless integer, but got 'i32'}}
  llvm.select %i, %x, %x : i32, f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.icmp' 'less' is an incorrect value of the 'predicate' attribute}}
  llvm.icmp "less" %i, %i : i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.icmp' invalid kind of attribute specified}}
  llvm.icmp 1 %i, %i : i32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'llvm.icmp' expected LLVM dialect-compatible type}}
  llvm.icmp "eq" %n, %n : index
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.icmp' op operand #0 must be signless integer or LLVM dialect-compatible vector of signless integer or LLVM pointer type or LLVM dialect-compatible vector of LLVM pointer type, but got 'f32'}}
  llvm.icmp "eq" %x, %x : f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.fcmp' op operand #0 must be floating point LLVM type or LLVM dialect-compatible vector of floating point LLVM type, but got 'i32'}}
  llvm.fcmp "oeq" %i, %i : i32
  return
}

// -----

func.func @f(%vx: vector<4xf32>) {
  // expected-error @below {{'llvm.fcmp' op failed to verify that result type has i1 element type and same shape as operands}}
  "llvm.fcmp"(%vx, %vx) <{predicate = 1}> : (vector<4xf32>, vector<4xf32>) -> i1
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{integer width of the output type is smaller or equal to the integer width of the input type}}
  llvm.sext %i : i32 to i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{input type is an integer but output type is a vector}}
  llvm.sext %i : i32 to vector<1xi64>
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{input type is a vector but output type is an integer}}
  llvm.zext %vi : vector<4xi32> to i256
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{input and output vectors are of incompatible shape}}
  llvm.zext %vi : vector<4xi32> to vector<[4]xi64>
  return
}

// -----

func.func @f(%s: !llvm.struct<(i8, f32)>) {
  // expected-error @below {{'llvm.bitcast' op operand #0 must be LLVM-compatible non-aggregate type, but got '!llvm.struct<(i8, f32)>'}}
  llvm.bitcast %s : !llvm.struct<(i8, f32)> to i64
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op can only cast pointers from and to pointers}}
  llvm.bitcast %p : !llvm.ptr to i64
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead}}
  llvm.bitcast %p : !llvm.ptr to !llvm.ptr<1>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.bitcast' op cannot cast pointer to vector of pointers}}
  llvm.bitcast %p : !llvm.ptr to vector<1x!llvm.ptr>
  return
}

// -----

func.func @f(%vp: vector<4x!llvm.ptr>) {
  // expected-error @below {{'llvm.bitcast' op cannot cast vector of pointers to pointer}}
  llvm.bitcast %vp : vector<4x!llvm.ptr> to !llvm.ptr
  return
}

// -----

func.func @f(%vi: vector<4xi32>) {
  // expected-error @below {{'llvm.inttoptr' op expected op to return a single LLVM pointer type}}
  llvm.inttoptr %vi dereferenceable<bytes = 1> : vector<4xi32> to vector<4x!llvm.ptr>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected trailing function type with one argument and one result}}
  llvm.alloca %i x i8 : !llvm.ptr
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{custom op 'llvm.alloca' expected integer alignment}}
  llvm.alloca %i x i8 {alignment = "4"} : (i32) -> !llvm.ptr
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.alloca' op this target extension type cannot be used in alloca}}
  llvm.alloca %i x !llvm.target<"toy.handle"> : (i32) -> !llvm.ptr
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.va_arg' op operand #0 must be LLVM pointer type, but got 'i32'}}
  llvm.va_arg %i : (i32) -> i8
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op result #0 must be LLVM type with size, but got '!llvm.struct<"hidden", opaque>'}}
  llvm.load %p : !llvm.ptr -> !llvm.struct<"hidden", opaque>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected op to return a single LLVM pointer type}}
  llvm.load %p dereferenceable<bytes = 1> : !llvm.ptr -> i8
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op unsupported ordering 'release'}}
  llvm.load %p atomic release {alignment = 1} : !llvm.ptr -> i8
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected alignment for atomic access}}
  llvm.load %p atomic acquire : !llvm.ptr -> i8
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.load' op expected syncscope to be null for non-atomic access}}
  llvm.load %p {syncscope = "wave"} : !llvm.ptr -> i8
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.load' 'llvm.load' op attribute 'tbaa' failed to satisfy constraint: LLVM dialect TBAA tag metadata array}}
  llvm.load %p {tbaa = [1]} : !llvm.ptr -> i8
  return
}

// -----

func.func @f(%p: !llvm.ptr, %odd: i24) {
  // expected-error @below {{'llvm.store' op unsupported type 'i24' for atomic access}}
  llvm.store %odd, %p atomic release {alignment = 4} : i24, !llvm.ptr
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.store' op unsupported ordering 'acq_rel'}}
  llvm.store %i, %p atomic acq_rel {alignment = 4} : i32, !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.fence' op can be given only acquire, release, acq_rel, and seq_cst orderings}}
  llvm.fence monotonic
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type}}
  llvm.atomicrmw fadd %p, %i monotonic : !llvm.ptr, i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %vi: vector<4xi32>) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR floating point type for vector element}}
  llvm.atomicrmw fmin %p, %vi monotonic : !llvm.ptr, vector<4xi32>
  return
}

// -----

func.func @f(%p: !llvm.ptr, %sv: vector<[4]xf32>) {
  // expected-error @below {{custom op 'llvm.atomicrmw' 'val' must be floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type, but got 'vector<[4]xf32>'}}
  llvm.atomicrmw fadd %p, %sv monotonic : !llvm.ptr, vector<[4]xf32>
  return
}

// -----

func.func @f(%c: i1, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op unexpected LLVM IR type for 'xchg' bin_op}}
  llvm.atomicrmw xchg %p, %c monotonic : !llvm.ptr, i1
  return
}

// -----

func.func @f(%p: !llvm.ptr, %odd: i24) {
  // expected-error @below {{'llvm.atomicrmw' op expected LLVM IR integer type}}
  llvm.atomicrmw add %p, %odd monotonic : !llvm.ptr, i24
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.atomicrmw' op expected at least 'monotonic' ordering}}
  llvm.atomicrmw add %p, %i unordered : !llvm.ptr, i32
  return
}

// -----

func.func @f(%p: !llvm.ptr, %odd: i24) {
  // expected-error @below {{'llvm.cmpxchg' op unexpected LLVM IR type}}
  llvm.cmpxchg %p, %odd, %odd acquire acquire : !llvm.ptr, i24
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.cmpxchg' op ordering must be at least 'monotonic'}}
  llvm.cmpxchg %p, %i, %i unordered acquire : !llvm.ptr, i32
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.cmpxchg' op failure ordering cannot be 'release' or 'acq_rel'}}
  llvm.cmpxchg %p, %i, %i seq_cst release : !llvm.ptr, i32
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op expected index 1 indexing a struct to be constant}}
  llvm.getelementptr %p[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op index 1 indexing a struct is out of bounds}}
  llvm.getelementptr %p[0, -1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8)>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op type 'i8' cannot be indexed (index #2)}}
  llvm.getelementptr %p[0, 0, 0] : (!llvm.ptr) -> !llvm.ptr, vector<2xi8>
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op expected as many dynamic indices as specified in 'rawConstantIndices'}}
  llvm.getelementptr %p[-2147483648] : (!llvm.ptr) -> !llvm.ptr, i8
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.getelementptr' op 'inbounds_flag' cannot be used directly.}}
  llvm.getelementptr inbounds_flag %p[1] : (!llvm.ptr) -> !llvm.ptr, i8
  return
}

// -----

func.func @f(%s: !llvm.struct<(i8, f32)>) {
  llvm.extractvalue %s[2] : !llvm.struct<(i8, f32)>
  // expected-error @below {{custom op 'llvm.extractvalue' position out of bounds: 2}}
  return
}

// -----

func.func @f(%s: !llvm.struct<(i8, f32)>) {
  llvm.extractvalue %s[0, 0] : !llvm.struct<(i8, f32)>
  // expected-error @below {{custom op 'llvm.extractvalue' expected LLVM IR structure/array type, got: 'i8'}}
  return
}

// -----

func.func @f(%s: !llvm.struct<(i8, f32)>) {
  // expected-error @below {{'llvm.extractvalue' op Type mismatch: extracting from '!llvm.struct<(i8, f32)>' should produce 'f32' but this op returns 'i8'}}
  "llvm.extractvalue"(%s) <{position = array<i64: 1>}> : (!llvm.struct<(i8, f32)>) -> i8
  return
}

// -----

func.func @f(%b: i8, %n: index) {
  llvm.insertvalue %b, %n[0] : index
  // expected-error @below {{custom op 'llvm.insertvalue' expected LLVM IR Dialect type, got 'index'}}
  return
}

// -----

func.func @f(%x: f32, %s: !llvm.struct<(i8, f32)>) {
  // expected-error @below {{'llvm.insertvalue' op Type mismatch: cannot insert 'f32' into '!llvm.struct<(i8, f32)>'}}
  "llvm.insertvalue"(%s, %x) <{position = array<i64: 0>}> : (!llvm.struct<(i8, f32)>, f32) -> !llvm.struct<(i8, f32)>
  return
}

// -----

func.func @f(%x: f32, %vx: vector<4xf32>) {
  // expected-error @below {{custom op 'llvm.extractelement' invalid kind of type specified: expected builtin.integer, but found 'f32'}}
  llvm.extractelement %vx[%x : f32] : vector<4xf32>
  return
}

// -----

func.func @f(%i: i32, %vx: vector<4xf32>) {
  // expected-error @below {{'llvm.insertelement' op failed to verify that argument type matches vector element type}}
  "llvm.insertelement"(%vx, %i, %i) : (vector<4xf32>, i32, i32) -> vector<4xf32>
  return
}

// -----

func.func @f(%sv: vector<[4]xf32>) {
  // expected-error @below {{'llvm.shufflevector' op expected a splat operation for scalable vectors}}
  llvm.shufflevector %sv, %sv [0, 1] : vector<[4]xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array type of 3 i8 elements for the string constant}}
  llvm.mlir.constant("abc") : !llvm.array<4 x i8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer type}}
  llvm.mlir.constant(1) : f64
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op attribute and type have different float semantics}}
  llvm.mlir.constant(1.0) : f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer type of width 64}}
  llvm.mlir.constant(1.0) : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op only supports integer, float, string or elements attributes}}
  llvm.mlir.constant(@f) : !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op does not support target extension type.}}
  llvm.mlir.constant(0) : !llvm.target<"spirv.Event">
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array attribute for struct type}}
  llvm.mlir.constant(0) : !llvm.struct<(i64)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array attribute of size 1}}
  llvm.mlir.constant([0, 0]) : !llvm.struct<(i64)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected struct element types to be floating point type or integer type}}
  llvm.mlir.constant([0]) : !llvm.struct<(ptr)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected element of array attribute to be floating point or integer}}
  llvm.mlir.constant([unit]) : !llvm.struct<(i64)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op struct element at index 0 is of wrong type}}
  llvm.mlir.constant([0]) : !llvm.struct<(i8)>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected array or struct type for array attribute}}
  llvm.mlir.constant([0]) : i64
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op for array with an array attribute must have a struct element type}}
  llvm.mlir.constant([0]) : !llvm.array<1 x i64>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op nested attribute for struct element at index 0 must be a zero, or undef, or array attribute}}
  llvm.mlir.constant([0]) : !llvm.array<1 x struct<(i64)>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op nested array attribute size for struct element at index 0 must match struct size: 2 vs. 1}}
  llvm.mlir.constant([[0, 0]]) : !llvm.array<1 x struct<(i64)>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op nested attribute for sub-array in dimension 0 at index 1 must be a zero, or undef, or array attribute}}
  llvm.mlir.constant([#llvm.zero, 0]) : !llvm.array<2 x array<1 x struct<()>>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op array attribute size does not match array type size in dimension 1: 0 vs. 1}}
  llvm.mlir.constant([[]]) : !llvm.array<1 x array<1 x struct<()>>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected vector or array type}}
  llvm.mlir.constant(dense<1> : tensor<1xi8>) : i8
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op scalable vector type requires a splat attribute}}
  llvm.mlir.constant(dense<[1, 2]> : vector<2xi8>) : vector<[2]xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op type and attribute have a different number of elements: 4 vs. 5}}
  llvm.mlir.constant(dense<1> : tensor<5xi8>) : !llvm.array<2 x vector<2xi8>>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.constant' op expected integer element type for integer elements attribute}}
  llvm.mlir.constant(dense<1> : tensor<2xi8>) : vector<2xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.zero' op target extension type does not support zero-initializer}}
  llvm.mlir.zero : !llvm.target<"toy.handle">
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  llvm.br ^a(%i : i32)
^a:
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  llvm.cond_br %c weights([1]), ^a, ^a
^a:
  return
}

// -----

func.func @f(%i: i32, %c: i1, %x: f32) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #1}}
  llvm.cond_br %c, ^a(%i : i32), ^a(%x : f32)
^a(%j: i32):
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{branch weights cannot all be zero}}
  llvm.switch %i : i32, ^a [1: ^a] {branch_weights = array<i32: 0, 0>}
^a:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{branch has 1 operands for successor #1, but target block has 0}}
  llvm.switch %i : i32, ^a [1: ^a(%i : i32)]
^a:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.switch' op expects number of case values to match number of case destinations}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expects case value type to match condition value type}}
  "llvm.switch"(%i)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  llvm.indirectbr %p : !llvm.ptr, [^a(%i : i32)]
^a:
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.unreachable' op must be the last operation in the parent block}}
  llvm.unreachable
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'llvm.resume' op operand #0 must be LLVM dialect-compatible type, but got 'index'}}
  llvm.resume %n : index
^a:
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.call' op 'missing' does not reference a symbol in the current scope}}
  llvm.call @missing() : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.call' op 'f' does not reference a valid LLVM function or IFunc}}
  llvm.call @f() : () -> ()
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{'llvm.call' op indirect call expects a pointer as callee: 'i32'}}
  llvm.call %i() : i32, () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected indirect call to have 2 trailing types}}
  llvm.call %p() : () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected function with 0 or 1 result}}
  llvm.call %p() : !llvm.ptr, () -> (i8, i8)
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected a non-void result type}}
  llvm.call %p() : !llvm.ptr, () -> !llvm.void
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' number of operands and types do not match: got 2 operands and 1 types}}
  llvm.call %p(%i) : !llvm.ptr, () -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{custom op 'llvm.call' expected 1 types for operand bundle operands for operand bundle #0, but actually got 2}}
  llvm.call %p() ["a"(%i : i32, i32)] : !llvm.ptr, () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to be a variadic function type}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to have at most 0 parameters}}
  llvm.call %p() vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, () -> ()
  return
}

// -----

func.func @f(%i: i32, %p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op var_callee_type parameter type mismatch: 'i8' != 'i32'}}
  llvm.call %p(%i) vararg(!llvm.func<void (i8, ...)>) : !llvm.ptr, (i32) -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op expected var_callee_type to return void}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{'llvm.call' op var_callee_type return type mismatch: '!llvm.void' != 'i8'}}
  llvm.call %p() vararg(!llvm.func<void (...)>) : !llvm.ptr, () -> i8
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'llvm.call_intrinsic' op intrinsic name must start with 'llvm.'}}
  llvm.call_intrinsic "sin"(%x) : (f32) -> f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.inline_asm' op tail call kind 'musttail' is not supported by this operation}}
  llvm.inline_asm tail_call_kind = <musttail> "nop", "" : () -> ()
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{first operation in unwind destination should be a llvm.landingpad operation}}
  llvm.invoke %p() to ^a unwind ^a : !llvm.ptr, () -> ()
^a:
  return
}

// -----

func.func @f() {
  // expected-error @below {{landingpad instruction expects at least one clause or cleanup attribute}}
  llvm.landingpad : i32
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @below {{clause #0 is not a known constant - null, addressof, bitcast}}
  llvm.landingpad (catch %p : !llvm.ptr) : i32
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-note @below {{global addresses expected as operand to bitcast used in clauses for landingpad}}
  %q = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  // expected-error @below {{constant clauses expected}}
  llvm.landingpad (catch %q : !llvm.ptr) : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.mlir.addressof' op must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'}}
  llvm.mlir.addressof @f : !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.dso_local_equivalent' op must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'}}
  llvm.dso_local_equivalent @f : !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.blockaddress' op expects an existing block label target in the referenced function}}
  llvm.blockaddress <function = @f, tag = <id = 1>> : !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.linker_options' op must appear at the module level}}
  llvm.linker_options ["-s"]
  return
}

// -----

func.func @f() {
  // expected-error @below {{'llvm.module_flags' op must appear at the module level}}
  llvm.module_flags []
  return
}

// -----

llvm.func @f(%i: i32) {
  // expected-error @below {{'llvm.call' op incorrect number of operands (0) for callee (expecting: 1)}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, ...) {
  // expected-error @below {{'llvm.call' op missing var_callee_type attribute for vararg call}}
  llvm.call @f(%i) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, ...) {
  // expected-error @below {{'llvm.call' op incorrect number of operands (0) for varargs callee (expecting at least: 1)}}
  llvm.call @f() vararg(!llvm.func<void (...)>) : () -> ()
  llvm.return
}

// -----

llvm.func @f(%i: i32, %b: i8) {
  // expected-error @below {{'llvm.call' op operand type mismatch for operand 1: 'i32' != 'i8'}}
  llvm.call @f(%i, %i) : (i32, i32) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{'llvm.call' op calling function with void result must not produce values}}
  llvm.call @f() : () -> i8
  llvm.return
}

// -----

llvm.func @f() -> i8 {
  // expected-error @below {{'llvm.call' op expected function call to produce a value}}
  llvm.call @f() : () -> ()
  llvm.unreachable
}

// -----

llvm.func @f() -> i8 {
  // expected-error @below {{'llvm.call' op result type mismatch: 'i1' != 'i8'}}
  llvm.call @f() : () -> i1
  llvm.unreachable
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f() -> i8 {
  // expected-error @below {{'llvm.return' op expected 1 operand}}
  llvm.return
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%b: i8) {
  // expected-error @below {{'llvm.return' op expected no operands}}
  llvm.return %b : i8
}

// -----

// expected-note @below {{when returning from function}}
llvm.func @f(%b: i8) -> i1 {
  // expected-error @below {{'llvm.return' op mismatching result types}}
  llvm.return %b : i8
}

// -----

llvm.func @f() {
  // expected-error @below {{llvm.landingpad needs to be in a function with a personality}}
  llvm.landingpad cleanup : i32
  llvm.return
}

// -----

// expected-error @below {{'llvm.landingpad' should have a consistent result type inside a function}}
llvm.func @f() attributes {personality = @f} {
  llvm.landingpad cleanup : i32
  llvm.landingpad cleanup : i8
  llvm.return
}

// -----

// expected-error @below {{'llvm.resume' should have a consistent input type inside a function}}
llvm.func @f(%b: i8) attributes {personality = @f} {
  llvm.landingpad cleanup : i32
  llvm.resume %b : i8
}

// -----

llvm.func @f() {
  llvm.blocktag <id = 2>
  // expected-error @below {{duplicate block tag '2' in the same function:}}
  llvm.blocktag <id = 2>
  llvm.return
}

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function arguments}}
llvm.func @f(index)

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected LLVM type for function results'index'}}
llvm.func @f() -> index

// -----

// expected-error @below {{custom op 'llvm.func' failed to construct function type: expected zero or one function result}}
llvm.func @f() -> (i8, i8)

// -----

// expected-error @below {{custom op 'llvm.func' variadic arguments must be in the end of the argument list}}
llvm.func @f(..., i8)

// -----

// expected-error @below {{'llvm.func' op functions cannot have 'common' linkage}}
llvm.func common @f()

// -----

// expected-error @below {{'llvm.func' op external functions must have 'external' or 'extern_weak' linkage}}
llvm.func internal @f()

// -----

// expected-error @below {{expected comdat symbol}}
llvm.func @f() comdat(@f)

// -----

// expected-error @below {{no_inline and always_inline attributes are incompatible}}
llvm.func @f() attributes {always_inline, no_inline} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op with optimize_none must also be no_inline}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{'llvm.func' op entry block argument #0 is not of LLVM type}}
"llvm.func"() <{function_type = !llvm.func<void (index)>, sym_name = "f"}> ({
^entry(%n: index):
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{custom op 'llvm.mlir.global' type can only be omitted for string globals}}
llvm.mlir.global @g(1)

// -----

// expected-error @below {{custom op 'llvm.mlir.global' expected zero or one type}}
llvm.mlir.global @g() : i8, i8

// -----

// expected-error @below {{'llvm.mlir.global' op expects type to be a valid element type for an LLVM global}}
llvm.mlir.global @g() : !llvm.token

// -----

// expected-error @below {{'llvm.mlir.global' op requires an i8 array type of the length equal to that of the string attribute}}
llvm.mlir.global @g("abc") : !llvm.array<3 x i16>

// -----

// expected-error @below {{'llvm.mlir.global' op this target extension type cannot be used in a global}}
llvm.mlir.global @g() : !llvm.target<"toy.handle">

// -----

// expected-error @below {{'llvm.mlir.global' op global with target extension type can only be initialized with zero-initializer}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{'llvm.mlir.global' op expected zero value for 'common' linkage}}
llvm.mlir.global common @g([0, dense<[0.0, 1.0]> : tensor<2xf32>]) : i8

// -----

// expected-error @below {{'llvm.mlir.global' op expected array type for 'appending' linkage}}
llvm.mlir.global appending @g() : i8

// -----

// expected-error @below {{alignment attribute is not a power of 2}}
llvm.mlir.global @g() {alignment = 12} : i8

// -----

// expected-error @below {{expected comdat symbol}}
llvm.mlir.global @g() comdat(@g) : i8

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region cannot return void}}
llvm.mlir.global @g() : i8 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.global' op expects regions to end with 'llvm.return', found 'llvm.unreachable'}}
// expected-note @below {{in custom textual format, the absence of terminator implies 'llvm.return'}}
llvm.mlir.global @g() : i8 {
  llvm.unreachable
}

// -----

// expected-error @below {{'llvm.mlir.global' op initializer region type 'i1' does not match global type 'i8'}}
llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : i1
  llvm.return %0 : i1
}

// -----

// expected-error @below {{'llvm.mlir.global' op cannot have both initializer value and region}}
llvm.mlir.global @g(0 : i8) : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{ops with side effects not allowed in global initializers}}
  %1 = llvm.load %0 : !llvm.ptr -> i8
  llvm.return %1 : i8
}

// -----

llvm.mlir.global @g() : !llvm.ptr<1> {
  // expected-error @below {{'llvm.mlir.addressof' op pointer address space must match address space of the referenced global or alias}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr<1>
}

// -----

// expected-error @below {{'llvm.mlir.alias' op expects type to be a valid element type for an LLVM global alias}}
llvm.mlir.alias @a : !llvm.void {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.alias' op 'common' linkage not supported in aliases, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, external or available_externally}}
llvm.mlir.alias common @a : i8 {
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.alias' op initializer region must always return a pointer}}
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.zero : i8
  llvm.return %0 : i8
}

// -----

llvm.mlir.alias @a : i8 {
  // expected-error @below {{ops with side effects are not allowed in alias initializers}}
  %0 = llvm.intr.stacksave : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.mlir.global @g() : i8
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  // expected-error @below {{'llvm.dso_local_equivalent' op must reference an alias to a function}}
  %1 = llvm.dso_local_equivalent @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.func extern_weak @w()
llvm.func @f() {
  // expected-error @below {{'llvm.dso_local_equivalent' op target function with 'extern_weak' linkage not allowed}}
  llvm.dso_local_equivalent @w : !llvm.ptr
  llvm.return
}

// -----

// expected-error @below {{'llvm.mlir.ifunc' op 'common' linkage not supported in ifuncs, available options: private, internal, linkonce, weak, linkonce_odr, weak_odr, or external linkage}}
llvm.mlir.ifunc common @i : !llvm.func<void ()>, !llvm.ptr @i

// -----

// expected-error @below {{'llvm.mlir.ifunc' op must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @i

// -----

llvm.func @r() -> !llvm.ptr
// expected-error @below {{'llvm.mlir.ifunc' op resolver must be a definition}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() {
  llvm.return
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver must return a pointer}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}
// expected-error @below {{'llvm.mlir.ifunc' op resolver has incorrect type}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr<1> @r

// -----

llvm.func @r() -> !llvm.ptr {
  // expected-error @below {{'llvm.call' op callee does not have a functional type: 'i8'}}
  llvm.call @i() : () -> ()
  llvm.unreachable
}
llvm.mlir.ifunc @i : i8, !llvm.ptr @r

// -----

llvm.comdat @c {
  // expected-error @below {{only comdat selector symbols can appear in a comdat region}}
  llvm.func @f()
}

// -----

llvm.comdat @c {
  // expected-error @below {{custom op 'llvm.comdat_selector' expected string or keyword containing one of the following enum values for attribute 'comdat' [any, exactmatch, largest, nodeduplicate, samesize]}}
  llvm.comdat_selector @s smallest
}

// -----

// expected-error @below {{ctors, priorities, and data must have the same number of elements}}
llvm.mlir.global_ctors ctors = [@f], priorities = [], data = [#llvm.zero]

// -----

// expected-error @below {{'llvm.mlir.global_ctors' op 'f' does not reference a valid LLVM function}}
llvm.mlir.global_ctors ctors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{data element must be symbol or #llvm.zero}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [0]

// -----

llvm.func @f()
// expected-error @below {{'llvm.mlir.global_dtors' op 'f' does not have a definition}}
llvm.mlir.global_dtors dtors = [@f], priorities = [0 : i32], data = [#llvm.zero]

// -----

// expected-error @below {{'llvm.module_flags' op expected a module flag attribute}}
llvm.module_flags [1]
