func.func @f(%i: index, %j: index) {
  // expected-error @below {{custom op 'affine.apply' dimension or symbol index mismatch}}
  affine.apply affine_map<(d0) -> (d0)>(%i, %j)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.apply' op requires one result}}
  affine.apply affine_map<(d0) -> (d0, d0)>(%i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{custom op 'affine.apply' invalid kind of attribute specified}}
  affine.apply 3(%i)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{expected '(' in operand list}}
  affine.apply affine_map<(d0) -> (d0)> %i
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.apply' op operand count and affine map dimension and symbol count must match}}
  %0 = "affine.apply"() <{map = affine_map<(d0) -> (d0)>}> : () -> index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.apply' op mapping must produce one value}}
  %0 = "affine.apply"(%i) <{map = affine_map<(d0) -> (d0, d0)>}> : (index) -> index
  return
}

// -----

func.func @f() {
  affine.for %k = 0 to 4 {
    // expected-error @below {{dimensional operand cannot be used as a symbol}}
    affine.apply affine_map<()[s0] -> (s0)>()[%k]
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.min' op affine map expect at least one result}}
  affine.min affine_map<() -> ()>()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.min' op operand count and affine map dimension and symbol count must match}}
  affine.min affine_map<(d0) -> (d0)>()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.max' op affine map expect at least one result}}
  affine.max affine_map<() -> ()>()
  return
}

// -----

func.func @f(%i: index, %j: index) {
  // expected-error @below {{'affine.max' op operand count and affine map dimension and symbol count must match}}
  affine.max affine_map<(d0) -> (d0)>(%i)[%j]
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%x: f32) {
  // expected-error @below {{use of value '%x' expects different type than prior uses: 'index' vs 'f32'}}
  affine.max affine_map<(d0) -> (d0)>(%x)
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.delinearize_index' op should return an index for each basis element and up to one extra index}}
  %0 = affine.delinearize_index %i into (2, 2) : index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.delinearize_index' op no basis element may be statically non-positive}}
  %0:2 = affine.delinearize_index %i into (2, 0) : index, index
  return
}

// -----

func.func @f(%i: index, %j: index) {
  // expected-error @below {{'affine.delinearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "affine.delinearize_index"(%i, %j) <{static_basis = array<i64: 2>}> : (index, index) -> index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.linearize_index' op should be passed a basis element for each index except possibly the first}}
  %0 = affine.linearize_index [%i] by (1, 2) : index
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{custom op 'affine.linearize_index' invalid kind of type specified: expected builtin.index, but found 'i32'}}
  %0 = affine.linearize_index [%i] by (2) : i32
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.linearize_index' op mismatch between dynamic and static basis (kDynamic marker but no corresponding dynamic basis entry) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "affine.linearize_index"(%i) <{operandSegmentSizes = array<i32: 1, 0>, static_basis = array<i64: -9223372036854775808>}> : (index) -> index
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @below {{'affine.load' op affine map num results must equal memref rank}}
  affine.load %m[%i] : memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @below {{expected '[' in affine map}}
  affine.load %m %i : memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  // expected-error @below {{use of undeclared identifier}}
  affine.load %m[%i, d0] : memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %j: index, %m: memref<4x4xf32>) {
  // expected-error @below {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
  affine.load %m[%i * %j, 0] : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{expected ssa identifier}}
  affine.load %m[symbol(0), 0] : memref<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{custom op 'affine.load' invalid kind of type specified: expected builtin.memref, but found 'tensor<4x4xf32>'}}
  affine.load %a[0, 0] : tensor<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.load' op result type must match element type of memref}}
  %0 = "affine.load"(%m) <{map = affine_map<() -> (0, 0)>}> : (memref<4x4xf32>) -> i1
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.load' op expects as many subscripts as affine map inputs}}
  %0 = "affine.load"(%m) <{map = affine_map<(d0) -> (0, 0)>}> : (memref<4x4xf32>) -> f32
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %y: i32) {
  affine.for %k = 0 to 4 {
    %u = arith.index_cast %y : i32 to index
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%u, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    // expected-error @below {{'affine.load' op operand cannot be used as a symbol}}
    affine.load %m[symbol(%k), 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    %0 = arith.addi %k, %i : index
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%0, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%i: index, %j: index, %m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    %0 = arith.divsi %i, %j : index
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%0, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    %0 = affine.min affine_map<(d0) -> (d0)>(%k)
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%0, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    %0 = affine.apply affine_map<(d0) -> (d0)>(%k)
    %1 = affine.apply affine_map<(d0) -> (d0)>(%0)
    // expected-error @below {{'affine.load' op operand cannot be used as a symbol}}
    affine.load %m[symbol(%1), 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  %0 = affine.for %k = 0 to 4 iter_args(%z = %i) -> index {
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%z, 0] : memref<4x4xf32>
    affine.yield %z : index
  }
  return
}

// -----

func.func @f(%i: index, %j: index, %m: memref<4x4xf32>) {
  scf.for %k = %i to %j step %j {
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%k, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    %c0 = arith.constant 0 : index
    %0 = memref.alloc(%k) : memref<?xf32>
    %1 = memref.dim %0, %c0 : memref<?xf32>
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%1, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>) {
  affine.for %k = 0 to 4 {
    %c0 = arith.constant 0 : index
    %0 = memref.alloca(%i) : memref<?xf32>
    %1 = memref.dim %0, %c0 : memref<?xf32>
    // expected-error @below {{'affine.load' op operand cannot be used as a dimension id}}
    affine.load %m[%1, 0] : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %x: f32) {
  // expected-error @below {{'affine.store' op affine map num results must equal memref rank}}
  affine.store %x, %m[0] : memref<4x4xf32>
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%m: memref<4x4xf32>, %y: i32) {
  // expected-error @below {{use of value '%y' expects different type than prior uses: 'f32' vs 'i32'}}
  affine.store %y, %m[0, 0] : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %y: i32) {
  // expected-error @below {{'affine.store' op value to store must have the same type as memref element type}}
  "affine.store"(%y, %m) <{map = affine_map<() -> (0, 0)>}> : (i32, memref<4x4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{custom op 'affine.vector_load' invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  affine.vector_load %m[0, 0] : memref<4x4xf32>, f32
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.vector_load' op result #0 must be vector of any type values, but got 'vector<f32>'}}
  affine.vector_load %m[0, 0] : memref<4x4xf32>, vector<f32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.vector_load' op requires memref and vector types of the same elemental type}}
  affine.vector_load %m[0, 0] : memref<4x4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %vec: vector<2xi32>) {
  // expected-error @below {{'affine.vector_store' op requires memref and vector types of the same elemental type}}
  affine.vector_store %vec, %m[0, 0] : memref<4x4xf32>, vector<2xi32>
  return
}

// -----

func.func @f(%t: memref<1xi32>, %vec: vector<2xi32>) {
  // expected-error @below {{'affine.vector_store' op affine map num results must equal memref rank}}
  affine.vector_store %vec, %t[0, 0] : memref<1xi32>, vector<2xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.prefetch' op affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %m[0], read, locality<3>, data : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{custom op 'affine.prefetch' rw specifier has to be 'read' or 'write'}}
  affine.prefetch %m[0, 0], peek, locality<3>, data : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.prefetch' op attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  affine.prefetch %m[0, 0], read, locality<4>, data : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{custom op 'affine.prefetch' cache type has to be 'data' or 'instr'}}
  affine.prefetch %m[0, 0], read, locality<3>, code : memref<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'affine.prefetch' op too few operands}}
  "affine.prefetch"(%m) <{map = affine_map<(d0) -> (0, 0)>, isWrite = true, isDataCache = true, localityHint = 0 : i32}> : (memref<4x4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %y: i32) {
  affine.for %k = 0 to 4 {
    %u = arith.index_cast %y : i32 to index
    // expected-error @below {{'affine.prefetch' op index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%u, 0], read, locality<3>, data : memref<4x4xf32>
  }
  return
}

// -----

func.func @f(%i: index, %j: index, %m: memref<4x4xf32>, %t: memref<1xi32>) {
  // expected-error @below {{custom op 'affine.dma_start' expected two stride related operands}}
  affine.dma_start %m[0, 0], %m[0, 0], %t[0], %i, %j : memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>) {
  // expected-error @below {{custom op 'affine.dma_start' expected three types}}
  affine.dma_start %m[0, 0], %m[0, 0], %t[0], %i : memref<4x4xf32>, memref<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>, %a: tensor<4x4xf32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA source to be of memref type}}
  affine.dma_start %a[0, 0], %m[0, 0], %t[0], %i : tensor<4x4xf32>, memref<4x4xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>, %a: tensor<4x4xf32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA destination to be of memref type}}
  affine.dma_start %m[0, 0], %a[0, 0], %t[0], %i : memref<4x4xf32>, tensor<4x4xf32>, memref<1xi32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %a: tensor<4x4xf32>) {
  // expected-error @below {{'affine.dma_start' op expected DMA tag to be of memref type}}
  affine.dma_start %m[0, 0], %m[0, 0], %a[0], %i : memref<4x4xf32>, memref<4x4xf32>, tensor<4x4xf32>
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>, %y: i32) {
  affine.for %k = 0 to 4 {
    %u = arith.index_cast %y : i32 to index
    // expected-error @below {{'affine.dma_start' op src index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[%u, 0], %m[0, 0], %t[0], %i : memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>, %y: i32) {
  affine.for %k = 0 to 4 {
    %u = arith.index_cast %y : i32 to index
    // expected-error @below {{'affine.dma_start' op dst index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[0, 0], %m[%u, 0], %t[0], %i : memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>
  }
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>) {
  // expected-error @below {{'affine.dma_start' op incorrect number of operands}}
  "affine.dma_start"(%m, %m, %t, %i, %i) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<() -> (0)>} : (memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>, index, index) -> ()
  return
}

// -----

func.func @f(%i: index, %m: memref<4x4xf32>, %t: memref<1xi32>, %x: f32) {
  // expected-error @below {{'affine.dma_start' op tag index to dma_start must have 'index' type}}
  "affine.dma_start"(%m, %m, %t, %x, %i) {src_map = affine_map<() -> (0)>, dst_map = affine_map<() -> (0)>, tag_map = affine_map<(d0) -> (d0)>} : (memref<4x4xf32>, memref<4x4xf32>, memref<1xi32>, f32, index) -> ()
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @below {{custom op 'affine.dma_wait' expected tag to be of memref type}}
  affine.dma_wait %x[0], %i : f32
  return
}

// -----

func.func @f(%i: index, %t: memref<1xi32>, %y: i32) {
  affine.for %k = 0 to 4 {
    %u = arith.index_cast %y : i32 to index
    // expected-error @below {{'affine.dma_wait' op index must be a valid dimension or symbol identifier}}
    affine.dma_wait %t[%u], %i : memref<1xi32>
  }
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  // expected-error @below {{'affine.dma_wait' op expected DMA tag to be of memref type}}
  "affine.dma_wait"(%x, %i) {tag_map = affine_map<() -> (0)>} : (f32, index) -> ()
  return
}

// -----

func.func @f(%i: index, %t: memref<1xi32>, %x: f32) {
  // expected-error @below {{'affine.dma_wait' op index to dma_wait must have 'index' type}}
  "affine.dma_wait"(%t, %x, %i) {tag_map = affine_map<(d0) -> (d0)>} : (memref<1xi32>, f32, index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' expected 'to' between bounds}}
  affine.for %k = 0 until 4 {}
  return
}

// -----

func.func @f(%i: index, %j: index) {
  // expected-error @below {{custom op 'affine.for' expected only one loop bound operand}}
  affine.for %k = %i, %j to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' expected valid affine map representation for loop bounds}}
  affine.for %k = "none" to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' lower loop bound affine map with multiple results requires 'max' prefix}}
  affine.for %k = affine_map<() -> (0, 1)>() to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' upper loop bound affine map with multiple results requires 'min' prefix}}
  affine.for %k = 0 to affine_map<() -> (0, 1)>() {}
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{custom op 'affine.for' dim operand count and affine map dim count must match}}
  affine.for %k = 0 to affine_map<() -> (4)>(%i) {}
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{custom op 'affine.for' symbol operand count and affine map symbol count must match}}
  affine.for %k = 0 to affine_map<() -> (4)>()[%i] {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected lower bound map to have at least one result}}
  affine.for %k = max affine_map<() -> ()>() to 4 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected upper bound map to have at least one result}}
  affine.for %k = 0 to min affine_map<() -> ()>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' expected step to be representable as a positive signed integer}}
  affine.for %k = 0 to 4 step -1 {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' invalid kind of attribute specified}}
  affine.for %k = 0 to 4 step "one" {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.for' attribute 'step' occurs more than once in the attribute list}}
  affine.for %k = 0 to 4 {} {step = 2 : index}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected '->'}}
  affine.for %k = 0 to 4 iter_args(%z = %x) {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'affine.for' mismatch between the number of loop-carried values and results}}
  affine.for %k = 0 to 4 iter_args(%z = %x) -> (f32, f32) {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.yield' op parent of yield must have same number of results as the yield operands}}
  affine.for %k = 0 to 4 iter_args(%z = %x) -> f32 {}
  return
}

// -----

func.func @f() {
  affine.for %k = 0 to 4 {
    // expected-error @below {{'affine.for' op operand cannot be used as a symbol}}
    affine.for %l = 0 to %k {}
  }
  return
}

// -----

func.func @f(%y: i32) {
  affine.for %k = 0 to 4 {
    %u = arith.index_cast %y : i32 to index
    // expected-error @below {{'affine.for' op operand cannot be used as a dimension id}}
    affine.for %l = affine_map<(d0) -> (d0)>(%u) to 4 {}
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op different number of inits and region iter_args: 0 != 18446744073709551615}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.for' op expected body to have a single index argument for the induction variable}}
  "affine.for"() <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 0>}> ({
  ^bb0(%k: i32):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.for' op different number of inits and region iter_args: 1 != 0}}
  "affine.for"(%i) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%k: index):
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.for' op along control flow edge from Operation affine.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  "affine.for"(%i) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%k: index, %z: index):
    // expected-note @below {{region branch point}}
    affine.yield
  }) : (index) -> ()
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.for' op 0-th init and 0-th region iter_arg have different type: 'index' != 'f32'}}
  %0 = "affine.for"(%i) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (2)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 0, 1>}> ({
  ^bb0(%k: index, %z: f32):
    affine.yield %i : index
  }) : (index) -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.if' invalid kind of attribute specified}}
  affine.if affine_map<() -> ()>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.if' dim operand count and integer set dim count must match}}
  affine.if affine_set<(d0) : (d0 >= 0)>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.if' symbol operand count and integer set symbol count must match}}
  affine.if affine_set<()[s0] : (s0 >= 0)>() {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.if' op region #0 should have no arguments}}
  affine.if affine_set<() : ()>() {
  ^bb0(%z: i1):
  }
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.if' op along control flow edge from parent to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %0 = affine.if affine_set<() : ()>() -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%i: index, %x: f32) {
  %0 = affine.if affine_set<() : ()>() -> f32 {
    affine.yield %x : f32
  } else {
    // expected-error @below {{'affine.yield' op types mismatch between yield op and its parent}}
    affine.yield %i : index
  }
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{'affine.if' op operand count and condition integer set dimension and symbol count must match}}
  "affine.if"(%i) <{condition = affine_set<() : ()>}> ({affine.yield}, {}) : (index) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.if' op operand cannot be used as a dimension id}}
  "affine.if"(%x) <{condition = affine_set<(d0) : ()>}> ({affine.yield}, {}) : (f32) -> ()
  return
}

// -----

func.func @f() {
  affine.for %k = 0 to 4 {
    // expected-error @below {{'affine.if' op operand cannot be used as a symbol}}
    affine.if affine_set<()[s0] : (s0 >= 0)>()[%k] {}
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op the number of region arguments (1) and the number of map groups for lower (2) and upper bound (1), and the number of steps (1) must all match}}
  affine.parallel (%k) = (0, 1) to (3) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op the number of region arguments (1) and the number of map groups for lower (1) and upper bound (1), and the number of steps (2) must all match}}
  affine.parallel (%k) = (0) to (3) step (1, 2) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected lower bound map to have at least one result}}
  affine.parallel (%k) = (max()) to (3) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected upper bound map to have at least one result}}
  affine.parallel (%k) = (0) to (min()) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{use of undeclared identifier}}
  affine.parallel (%k) = (min(0, 1)) to (3) {}
  return
}

// -----

func.func @f(%i: index) {
  // expected-error @below {{custom op 'affine.parallel' steps must be constant integers}}
  affine.parallel (%k) = (0) to (3) step (%i) {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'affine.parallel' invalid reduction value: "sum"}}
  affine.parallel (%k) = (0) to (3) reduce ("sum") {}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op a reduction must be specified for each output}}
  affine.parallel (%k) = (0) to (3) reduce ("addf") {}
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %0 = affine.parallel (%k) = (0) to (3) reduce ("addi") -> f32 {
    affine.yield %x : f32
  }
  return
}

// -----

func.func @f(%y: i32) {
  // expected-error @below {{'affine.parallel' op result type cannot match reduction attribute}}
  %0 = affine.parallel (%k) = (0) to (3) reduce ("maxs") -> i32 {
    affine.yield %y : i32
  }
  return
}

// -----

func.func @f() {
  affine.for %k = 0 to 4 {
    // expected-error @below {{'affine.parallel' op operand cannot be used as a symbol}}
    affine.parallel (%l) = (0) to (symbol(%k)) {}
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op expected upper bounds map to have 2 results}}
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<2> : tensor<1xi32>}> ({
  ^bb0(%k: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'affine.parallel' op attribute 'upperBoundsGroups' failed to satisfy constraint: 32-bit signless integer elements attribute}}
  "affine.parallel"() <{lowerBoundsGroups = dense<1> : tensor<1xi32>, lowerBoundsMap = affine_map<() -> (0)>, reductions = [], steps = [1], upperBoundsMap = affine_map<() -> (4)>, upperBoundsGroups = dense<1> : tensor<1xi64>}> ({
  ^bb0(%k: index):
    affine.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @below {{'affine.yield' op only terminates affine.if/for/parallel regions}}
    affine.yield
  }
  return
}

// -----

func.func @f() {
  affine.for %k = 0 to 4 {
    // expected-error @below {{'affine.yield' op parent of yield must have same number of results as the yield operands}}
    affine.yield %k : index
  }
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'affine.for' op mismatch between the number of loop-carried values and results}}
  %0 = "affine.for"(%n, %x) <{lowerBoundMap = affine_map<() -> (0)>, upperBoundMap = affine_map<() -> (4)>, step = 1 : index, operandSegmentSizes = array<i32: 0, 1, 1>}> ({
  ^bb0(%i: index, %carried: f32):
    affine.yield %carried : f32
  }) : (index, f32) -> f32
  return
}
