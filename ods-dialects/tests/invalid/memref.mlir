func.func @f() {
  // expected-error @below {{'memref.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.alloc() : memref<?xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'memref.alloc' invalid kind of type specified: expected builtin.memref, but found 'tensor<4xf32>'}}
  %0 = memref.alloc() : tensor<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'memref.alloc' invalid kind of type specified: expected builtin.memref, but found 'memref<*xf32>'}}
  %0 = memref.alloc() : memref<*xf32>
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 0, got 1}}
  %0 = memref.alloc()[%i] : memref<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'memref.alloc' op symbol operand count does not equal memref symbol count: expected 2, got 0}}
  %0 = memref.alloc() : memref<4xf32, strided<[?], offset: ?>>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'memref.alloc' 'memref.alloc' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.alloc() {alignment = 3} : memref<4xf32>
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'memref.alloca' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = memref.alloca(%i) : memref<4xf32>
  return
}
// -----
// expected-error @below {{'memref.alloca' op requires an ancestor op with AutomaticAllocationScope trait}}
%0 = memref.alloca() : memref<4xf32>
// -----
func.func @f() {
  // expected-error @below {{'memref.alloca_scope' op along control flow edge from Operation memref.alloca_scope.return to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %0 = memref.alloca_scope -> f32 {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{'memref.alloca_scope' op region should have no arguments}}
  memref.alloca_scope {
  ^bb0(%x: f32):
  }
  return
}
// -----
func.func @f() {
  // expected-error @below {{'memref.alloca_scope' op expects regions to end with 'memref.alloca_scope.return', found 'ub.unreachable'}}
  // expected-note @below {{in custom textual format, the absence of terminator implies 'memref.alloca_scope.return'}}
  memref.alloca_scope {
    ub.unreachable
  }
  return
}
// -----
func.func @f() {
  // expected-error @below {{'memref.alloca_scope.return' op expects parent op 'memref.alloca_scope'}}
  memref.alloca_scope.return
^bb1:
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{missing dimension operand for result type 'memref<?xf32>'}}
  %0 = memref.realloc %m : memref<4xf32> to memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{unnecessary dimension operand for result type 'memref<8xf32>'}}
  %0 = memref.realloc %m(%i) : memref<4xf32> to memref<8xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{different element types specified for source memref type 'memref<4xf32>' and result memref type 'memref<8xf64>'}}
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf64>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{different memory spaces specified for source memref type 'memref<4xf32>' and result memref type 'memref<8xf32, 1>'}}
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{unsupported layout for result memref type 'memref<8xf32, strided<[2]>>'}}
  %0 = memref.realloc %m : memref<4xf32> to memref<8xf32, strided<[2]>>
  return
}
// -----
func.func @f(%x: memref<8xf32, strided<[2]>>) {
  // expected-error @below {{unsupported layout for source memref type 'memref<8xf32, strided<[2]>>'}}
  %0 = memref.realloc %x : memref<8xf32, strided<[2]>> to memref<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'memref.dealloc' invalid kind of type specified}}
  memref.dealloc %t : tensor<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.assume_alignment' op alignment must be power of 2}}
  %0 = memref.assume_alignment %m, 12 : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.assume_alignment' op attribute 'alignment' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive}}
  %0 = memref.assume_alignment %m, 0 : memref<4xf32>
  return
}
// -----
func.func @f(%f: f32, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'addi' expects an integer type}}
  %0 = memref.atomic_rmw addi %f, %m[%i] : (f32, memref<4xf32>) -> f32
  return
}
// -----
func.func @f(%x: memref<i32>, %n: i32) {
  // expected-error @below {{'memref.atomic_rmw' op with kind 'maximumf' expects a floating-point type}}
  %0 = memref.atomic_rmw maximumf %n, %x[] : (i32, memref<i32>) -> i32
  return
}
// -----
func.func @f(%f: f32, %m: memref<4xf32>) {
  // expected-error @below {{'memref.atomic_rmw' op expects the number of subscripts to be equal to memref rank}}
  %0 = memref.atomic_rmw addf %f, %m[] : (f32, memref<4xf32>) -> f32
  return
}
// -----
func.func @f(%d: f64, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.atomic_rmw' op failed to verify that value type matches element type of memref}}
  %0 = memref.atomic_rmw addf %d, %m[%i] : (f64, memref<4xf32>) -> f64
  return
}
// -----
func.func @f(%f: f32, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.atomic_rmw' op failed to verify that all of {value, result} have same type}}
  %0 = memref.atomic_rmw addf %f, %m[%i] : (f32, memref<4xf32>) -> f64
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected single number of entry block arguments}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
    memref.atomic_yield %f : f32
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %f: f32) {
  // expected-error @below {{'memref.generic_atomic_rmw' op expected block argument of the same type result type}}
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f64):
    memref.atomic_yield %f : f32
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %d: f64) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    // expected-error @below {{'memref.atomic_yield' op types mismatch between yield op: 'f64' and its parent: 'f32'}}
    memref.atomic_yield %d : f64
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  %0 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%x: f32):
    // expected-error @below {{body of 'memref.generic_atomic_rmw' should contain only operations with no side effects}}
    %y = memref.load %m[%i] : memref<4xf32>
    memref.atomic_yield %y : f32
  }
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<4xf32>' and result type 'memref<5xf32>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xf32> to memref<5xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<4xf32>' and result type 'memref<4xf32, 1>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<4xf32>' and result type 'memref<4xf32, strided<[2]>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<4xf32>' and result type 'memref<4xf32, strided<[1], offset: 2>>' are cast incompatible}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[1], offset: 2>>
  return
}
// -----
func.func @f(%x: memref<*xf32>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<*xf32>' and result type 'memref<*xf32>' are cast incompatible}}
  %0 = memref.cast %x : memref<*xf32> to memref<*xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.memory_space_cast' op operand type 'memref<4xf32>' and result type 'memref<?xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.memory_space_cast' op operand type 'memref<4xf32>' and result type 'memref<*xf32, 1>' are cast incompatible}}
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<*xf32, 1>
  return
}
// -----
func.func @f(%x: memref<4xi8>, %m: memref<4xf32>) {
  // expected-error @below {{'memref.copy' op requires the same element type for all operands}}
  memref.copy %m, %x : memref<4xf32> to memref<4xi8>
  return
}
// -----
func.func @f(%x: memref<5xf32>, %m: memref<4xf32>) {
  // expected-error @below {{'memref.copy' op requires the same shape for all operands}}
  memref.copy %m, %x : memref<4xf32> to memref<5xf32>
  return
}
// -----
func.func @f(%x: memref<f32>, %i: index) {
  // expected-error @below {{'memref.dim' op operand #0 must be unranked.memref of any type values or non-0-ranked.memref of any type values, but got 'memref<f32>'}}
  %0 = memref.dim %x, %i : memref<f32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'memref.rank' invalid kind of type specified}}
  %0 = memref.rank %t : tensor<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.distinct_objects' op operand types and result types must match}}
  %0 = "memref.distinct_objects"(%m) : (memref<4xf32>) -> memref<?xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'memref.distinct_objects' op expected at least one operand}}
  "memref.distinct_objects"() : () -> ()
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.extract_aligned_pointer_as_index' op result #0 must be index, but got 'i64'}}
  %0 = memref.extract_aligned_pointer_as_index %m : memref<4xf32> -> i64
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata' op inferred type(s) 'memref<f32>', 'index', 'index', 'index' are incompatible with return type(s) of operation 'memref<f32>', 'index'}}
  // expected-error @below {{'memref.extract_strided_metadata' op failed to infer returned types}}
  %0:2 = memref.extract_strided_metadata %m : memref<4xf32> -> memref<f32>, index
  return
}
// -----
func.func @f(%x: memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>) {
  // expected-error @below {{'memref.extract_strided_metadata' op operand #0 must be strided memref of any type values, but got 'memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>'}}
  %0:4 = memref.extract_strided_metadata %x : memref<4xf32, affine_map<(d0) -> (d0 mod 2)>> -> memref<f32>, index, index, index
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.load' op incorrect number of indices for load, expected 1 but got 0}}
  %0 = memref.load %m[] : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{custom op 'memref.load' 'memref.load' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = memref.load %m[%i] {alignment = -4} : memref<4xf32>
  return
}
// -----
func.func @f(%d: f64, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.store' op failed to verify that type of 'value' matches element type of 'memref'}}
  "memref.store"(%d, %m, %i) : (f64, memref<4xf32>, index) -> ()
  return
}
// -----
func.func @f(%f: f32, %m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.store' op store index operand count not equal to memref rank}}
  memref.store %f, %m[%i, %i] : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.prefetch' op too few indices}}
  memref.prefetch %m[], read, locality<1>, data : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{custom op 'memref.prefetch' rw specifier has to be 'read' or 'write'}}
  memref.prefetch %m[%i], peek, locality<1>, data : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{custom op 'memref.prefetch' cache type has to be 'data' or 'instr'}}
  memref.prefetch %m[%i], read, locality<1>, code : memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.prefetch' op attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  memref.prefetch %m[%i], read, locality<4>, data : memref<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @below {{custom op 'memref.prefetch' invalid kind of type specified: expected builtin.memref, but found 'tensor<4xf32>'}}
  memref.prefetch %t[%i], read, locality<1>, data : tensor<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{custom op 'memref.dma_start' expected two stride related operands}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i], %i : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{custom op 'memref.dma_start' fewer/more types expected}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i] : memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index, %m: memref<4xf32>) {
  // expected-error @below {{'memref.dma_start' op expected source to be of memref type}}
  memref.dma_start %t[%i], %m[%i], %i, %m[%i] : tensor<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %t: tensor<4xf32>) {
  // expected-error @below {{'memref.dma_start' op expected destination to be of memref type}}
  memref.dma_start %m[%i], %t[%i], %i, %m[%i] : memref<4xf32>, tensor<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index, %t: tensor<4xf32>) {
  // expected-error @below {{'memref.dma_start' op expected tag to be of memref type}}
  memref.dma_start %m[%i], %m[%i], %i, %t[%i] : memref<4xf32>, memref<4xf32>, tensor<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.dma_start' op expected source indices to be of index type}}
  memref.dma_start %m[], %m[%i], %i, %m[%i] : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.dma_start' op expected at least 7 operands}}
  memref.dma_start %m[%i], %m[%i], %i, %m[] : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.dma_start' op incorrect number of operands}}
  memref.dma_start %m[%i], %m[%i], %i, %m[%i, %i] : memref<4xf32>, memref<4xf32>, memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.dma_start' op expected at least 4 operands}}
  "memref.dma_start"(%m) : (memref<4xf32>) -> ()
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.dma_wait' op expected tagIndices to have the same number of elements as the tagMemRef rank, expected 1, but got 0}}
  memref.dma_wait %m[], %i : memref<4xf32>
  return
}
// -----
// expected-error @below {{custom op 'memref.global' type should be static shaped memref, but got 'memref<?xf32>'}}
memref.global @g : memref<?xf32>
// -----
// expected-error @below {{custom op 'memref.global' initial value should be a unit or elements attribute}}
memref.global @g : memref<2xf32> = "text"
// -----
// expected-error @below {{'memref.global' op visibility expected to be one of ["public", "private", "nested"], but got "hidden"}}
memref.global "hidden" @g : memref<2xf32>
// -----
// expected-error @below {{'memref.global' op attribute 'type' failed to satisfy constraint: memref type attribute}}
"memref.global"() <{sym_name = "g", type = i32}> : () -> ()
// -----
// expected-error @below {{'memref.global' op type should be static shaped memref, but got 'memref<?xi8>'}}
"memref.global"() <{sym_name = "g", type = memref<?xi8>}> : () -> ()
// -----
// expected-error @below {{'memref.global' op initial value should be a unit or elements attribute, but got 1 : i64}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = 1}> : () -> ()
// -----
// expected-error @below {{'memref.global' op initial value element expected to be of type 'i8', but was of type 'i16'}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : tensor<2xi16>}> : () -> ()
// -----
// expected-error @below {{'memref.global' op initial value shape expected to be 2 but was 3, 4}}
"memref.global"() <{sym_name = "g", type = memref<2xi8>, initial_value = dense<1> : tensor<3x4xi8>}> : () -> ()
// -----
func.func @f() {
  // expected-error @below {{'memref.get_global' op 'f' does not reference a valid global memref}}
  %0 = memref.get_global @f : memref<4xf32>
  return
}
// -----
memref.global @g : memref<2xi8>
// expected-error @below {{'memref.get_global' op result type 'memref<3xi8>' does not match type 'memref<2xi8>' of the global memref @g}}
%0 = memref.get_global @g : memref<3xi8>
// -----
func.func @f(%x: memref<2x2xf32>) {
  // expected-error @below {{'memref.expand_shape' op has source rank 2 and result rank 1. This is not an expansion (2 > 1).}}
  %0 = memref.expand_shape %x [[0], [1]] output_shape [4] : memref<2x2xf32> into memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op invalid number of reassociation groups: found 2, expected 1}}
  %0 = memref.expand_shape %m [[0], [1]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op reassociation indices must be contiguous}}
  %0 = memref.expand_shape %m [[1, 0]] output_shape [2, 2] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op collapsed dim size (4) must equal reassociation group size (6)}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<4xf32> into memref<2x3xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.expand_shape' op collapsed dim (0) must be dynamic if and only if reassociation group is dynamic}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, %i] : memref<4xf32> into memref<2x?xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op expected number of static shape bounds to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [4] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.expand_shape' op invalid output shape provided at pos 1}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 3] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
func.func @f(%x: memref<4xf32, strided<[3]>>) {
  // expected-error @below {{'memref.expand_shape' op expected expanded type to be 'memref<2x2xf32, strided<[6, 3]>>' but found 'memref<2x2xf32>'}}
  %0 = memref.expand_shape %x [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[3]>> into memref<2x2xf32>
  return
}
// -----
func.func @f(%x: memref<f32>) {
  // expected-error @below {{'memref.expand_shape' op rank 0 memrefs can only be extended/collapsed with/from ones}}
  %0 = memref.expand_shape %x [] output_shape [2] : memref<f32> into memref<2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.collapse_shape' op has source rank 1 and result rank 2. This is not a collapse (1 < 2).}}
  %0 = memref.collapse_shape %m [[0], [1]] : memref<4xf32> into memref<2x2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.collapse_shape' op reassociation index 1 is out of bounds}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<4xf32> into memref<4xf32>
  return
}
// -----
func.func @f(%x: memref<4x1xf32>) {
  // expected-error @below {{'memref.collapse_shape' op expanded rank (2) inconsistent with number of reassociation indices (1)}}
  %0 = memref.collapse_shape %x [[0]] : memref<4x1xf32> into memref<4xf32>
  return
}
// -----
func.func @f(%x: memref<2x2xf32, strided<[3, 1]>>) {
  // expected-error @below {{'memref.collapse_shape' op invalid source layout map or collapsing non-contiguous dims}}
  %0 = memref.collapse_shape %x [[0, 1]] : memref<2x2xf32, strided<[3, 1]>> into memref<4xf32>
  return
}
// -----
func.func @f(%x: memref<2x2xf32, strided<[4, 2]>>) {
  // expected-error @below {{'memref.collapse_shape' op expected collapsed type to be 'memref<4xf32, strided<[2]>>' but found 'memref<4xf32>'}}
  %0 = memref.collapse_shape %x [[0, 1]] : memref<2x2xf32, strided<[4, 2]>> into memref<4xf32>
  return
}
// -----
func.func @f(%s: memref<1xi32>, %m: memref<4xf32>) {
  // expected-error @below {{'memref.reshape' op element types of source and destination memref types should be the same}}
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<1xi32>) -> memref<4xi8>
  return
}
// -----
func.func @f(%s: memref<1xi32>, %m: memref<4xf32>) {
  // expected-error @below {{'memref.reshape' op length of shape operand differs from the result's memref rank}}
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<1xi32>) -> memref<2x2xf32>
  return
}
// -----
func.func @f(%s: memref<?xi32>, %m: memref<4xf32>) {
  // expected-error @below {{'memref.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked memref type}}
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<?xi32>) -> memref<4xf32>
  return
}
// -----
func.func @f(%s: memref<1xi32>, %m: memref<4xf32>) {
  // expected-error @below {{'memref.reshape' op result memref type should have identity affine map}}
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<1xi32>) -> memref<4xf32, strided<[2]>>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{different element types specified for source type 'memref<4xf32>' and result memref type 'memref<4xi8>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xi8>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{different memory spaces specified for source type 'memref<4xf32>' and result memref type 'memref<4xf32, 2>'}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32, 2>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{expected result type with size = dynamic instead of 4 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [%i], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type with offset = 1 instead of 0}}
  %0 = memref.reinterpret_cast %m to offset: [1], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type with stride = 2 instead of 1 in dim = 0}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [4], strides: [2] : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected mixed offsets rank to match mixed sizes rank (2 vs 1) so the rank of the result type is well-formed.}}
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [4], strides: [1] : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected 1 offset values, got 2}}
  %0 = memref.subview %m[0, 0] [2, 2] [1, 1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected offsets to be non-negative, but got -1}}
  %0 = memref.subview %m[-1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<4xf32>' and subview memref type 'memref<2xf32, 1>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xf32, 1>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result rank to be smaller or equal to the source rank, but got 'memref<2x1xf32>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2x1xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type to be 'memref<2xf32, strided<[1]>>' or a rank-reduced version. (mismatch of result sizes), but got 'memref<3xf32>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<3xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result element type to be 'f32', but got 'memref<2xi8>'}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xi8>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{expected result type to be 'memref<2xf32, strided<[1], offset: 1>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2xf32>'}}
  %0 = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 4 >= 4}}
  %0 = memref.subview %m[0] [5] [1] : memref<4xf32> to memref<5xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{offset 0 is out-of-bounds: 4 >= 4}}
  %0 = memref.subview %m[4] [1] [1] : memref<4xf32> to memref<1xf32, strided<[1], offset: 4>>
  return
}
// -----
func.func @f(%x: memref<2x1x3xf32>) {
  // expected-error @below {{expected result type to be 'memref<2x1x3xf32, strided<[3, 3, 1]>>' or a rank-reduced version. (mismatch of result layout), but got 'memref<2x3xf32, strided<[4, 1]>>'}}
  %0 = memref.subview %x[0, 0, 0] [2, 1, 3] [1, 1, 1] : memref<2x1x3xf32> to memref<2x3xf32, strided<[4, 1]>>
  return
}
// -----
func.func @f(%x: memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>) {
  // expected-error @below {{base type 'memref<4xf32, affine_map<(d0) -> (d0 mod 2)>>' is not strided}}
  %0 = memref.subview %x[0] [2] [1] : memref<4xf32, affine_map<(d0) -> (d0 mod 2)>> to memref<2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{expected the number of 'offsets' to match the number of dynamic entries in 'static_offsets' (1 vs 0)}}
  %0 = "memref.subview"(%m, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 2>, static_strides = array<i64: 1>}> : (memref<4xf32>, index) -> memref<2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map}}
  %0 = memref.transpose %m (d0) -> (d0 + 1) : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.transpose' op expected a permutation map of same rank as the input}}
  %0 = memref.transpose %m (d0, d1) -> (d1, d0) : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%x: memref<2x?xf32>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<?x2xf32>' is not equivalent to the canonical transposed input type 'memref<?x2xf32, affine_map<(d0, d1)[s0] -> (d0 + d1 * s0)>>'}}
  %0 = memref.transpose %x (d0, d1) -> (d1, d0) : memref<2x?xf32> to memref<?x2xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.view' op operand #0 must be 1D memref of 8-bit signless integer values, but got 'memref<4xf32>'}}
  %0 = memref.view %m[%i][] : memref<4xf32> to memref<f32>
  return
}
// -----
func.func @f(%x: memref<8xi8>, %i: index) {
  // expected-error @below {{'memref.view' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = memref.view %x[%i][] : memref<8xi8> to memref<?xf32>
  return
}
// -----
func.func @f(%x: memref<8xi8>, %i: index) {
  // expected-error @below {{different memory spaces specified for base memref type 'memref<8xi8>' and view memref type 'memref<f32, 1>'}}
  %0 = memref.view %x[%i][] : memref<8xi8> to memref<f32, 1>
  return
}
// -----
func.func @f(%x: memref<8xi8>, %i: index) {
  // expected-error @below {{unsupported map for result memref type 'memref<2xf32, strided<[2]>>'}}
  %0 = memref.view %x[%i][] : memref<8xi8> to memref<2xf32, strided<[2]>>
  return
}
// -----
func.func @f(%x: memref<1xf32, strided<[2]>>) {
  // expected-error @below {{'memref.cast' op operand type 'memref<1xf32, strided<[2]>>' and result type 'memref<1xf32>' are cast incompatible}}
  %0 = memref.cast %x : memref<1xf32, strided<[2]>> to memref<1xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<4xf32>' is not equivalent to the canonical transposed input type 'memref<4xf32, strided<[1]>>'}}
  %0 = memref.transpose %m (d0) -> (d0) : memref<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%x: memref<2x?xf32>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<2x?xf32>' is not equivalent to the canonical transposed input type 'memref<2x?xf32, affine_map<(d0, d1)[s0] -> (d0 * s0 + d1)>>'}}
  %0 = memref.transpose %x (d0, d1) -> (d0, d1) : memref<2x?xf32> to memref<2x?xf32>
  return
}
// -----
func.func @f(%x: memref<2x2xf32, strided<[4, 2], offset: ?>>) {
  // expected-error @below {{'memref.transpose' op result type 'memref<2x2xf32>' is not equivalent to the canonical transposed input type 'memref<2x2xf32, affine_map<(d0, d1)[s0] -> (d0 * 4 + d1 * 2 + s0)>>'}}
  %0 = memref.transpose %x (d0, d1) -> (d0, d1) : memref<2x2xf32, strided<[4, 2], offset: ?>> to memref<2x2xf32>
  return
}
