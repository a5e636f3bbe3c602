func.func @f(%a: f16) {
  // expected-error @below {{'vector.broadcast' op failed to verify that source operand and result have same element type}}
  %0 = vector.broadcast %a : f16 to vector<4xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.broadcast' invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  %0 = vector.broadcast %a : f32 to f32
  return
}
// -----
func.func @f(%a: tensor<4xf32>) {
  // expected-error @below {{'vector.broadcast' op source type is not a vector}}
  %0 = vector.broadcast %a : tensor<4xf32> to vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<4x4xf32>) {
  // expected-error @below {{'vector.broadcast' op source rank higher than destination rank}}
  %0 = vector.broadcast %a : vector<4x4xf32> to vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<7xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch (7 vs. 3)}}
  %0 = vector.broadcast %a : vector<7xf32> to vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<[1]xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch ([1] vs. [4])}}
  %0 = vector.broadcast %a : vector<[1]xf32> to vector<[4]xf32>
  return
}
// -----
func.func @f(%a: vector<[1]xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch ([1] vs. 1)}}
  %0 = vector.broadcast %a : vector<[1]xf32> to vector<1xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.broadcast' op dimension mismatch (2 vs. [2])}}
  %0 = vector.broadcast %a : vector<2xf32> to vector<[2]xf32>
  return
}
// -----
func.func @f(%a: vector<6xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different source and result element types}}
  %0 = vector.shape_cast %a : vector<6xf32> to vector<5xi32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of elements at source (6) and result (5)}}
  %0 = vector.shape_cast %a : vector<2x3xf32> to vector<[5]xf32>
  return
}
// -----
func.func @f(%a: vector<[2]x[3]xf32>) {
  // expected-error @below {{'vector.shape_cast' op has different number of scalable dims at source (2) and result (1)}}
  %0 = vector.shape_cast %a : vector<[2]x[3]xf32> to vector<[6]xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.shape_cast' invalid kind of type specified: expected builtin.vector, but found 'tensor<6xf32>'}}
  %0 = vector.shape_cast %a : tensor<6xf32> to vector<6xf32>
  return
}
// -----
func.func @f(%a: vector<1xtf32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  %0 = vector.bitcast %a : vector<1xtf32> to vector<1xi32>
  return
}
// -----
func.func @f(%a: vector<f32>) {
  // expected-error @below {{'vector.bitcast' op failed to verify that all of {source, result} have same rank}}
  %0 = vector.bitcast %a : vector<f32> to vector<1xf32>
  return
}
// -----
func.func @f(%a: vector<f32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the 0-D vector element types must be equal}}
  %0 = vector.bitcast %a : vector<f32> to vector<f16>
  return
}
// -----
func.func @f(%a: vector<2x3x4xf32>) {
  // expected-error @below {{'vector.bitcast' op dimension size mismatch at: 1}}
  %0 = vector.bitcast %a : vector<2x3x4xf32> to vector<2x4x4xi32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
  %0 = vector.bitcast %a : vector<4xf32> to vector<4xi8>
  return
}
// -----
func.func @f(%a: memref<1x3xf32, strided<[7, 1]>>) {
  // expected-error @below {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<1x3xf32, strided<[7, 1]>> to memref<vector<1x3xf32>>
  return
}
// -----
func.func @f(%a: memref<2x3xf32, strided<[3, 1], offset: 2>>) {
  // expected-error @below {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<2x3xf32, strided<[3, 1], offset: 2>> to memref<vector<2x3xf32>>
  return
}
// -----
func.func @f(%a: memref<2x3xf32, affine_map<(d0, d1) -> (d1, d0)>>) {
  // expected-error @below {{'vector.type_cast' op expects operand to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<2x3xf32, affine_map<(i, j) -> (j, i)>> to memref<vector<2x3xf32>>
  return
}
// -----
func.func @f(%a: memref<2x3xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<2x3xf32> to memref<2xvector<3xf32>, strided<[2]>>
  return
}
// -----
func.func @f(%a: memref<2xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result to be a memref with identity layout}}
  %0 = vector.type_cast %a : memref<2xf32> to memref<vector<2xf32>, strided<[]>>
  return
}
// -----
func.func @f(%a: memref<2xf32, 1>) {
  // expected-error @below {{'vector.type_cast' op expects result in same memory space}}
  %0 = vector.type_cast %a : memref<2xf32, 1> to memref<vector<2xf32>>
  return
}
// -----
func.func @f(%a: memref<2xf32>) {
  // expected-error @below {{'vector.type_cast' op expects result and operand with same underlying scalar type: 'memref<vector<2xi32>>'}}
  %0 = vector.type_cast %a : memref<2xf32> to memref<vector<2xi32>>
  return
}
// -----
func.func @f(%a: memref<2xf32>) {
  // expected-error @below {{'vector.type_cast' op expects concatenated result and operand shapes to be equal: 'memref<vector<3xf32>>'}}
  %0 = vector.type_cast %a : memref<2xf32> to memref<vector<3xf32>>
  return
}
// -----
func.func @f(%a: memref<?xf32>) {
  // expected-error @below {{'vector.type_cast' op operand #0 must be statically shaped memref of any type values, but got 'memref<?xf32>'}}
  %0 = vector.type_cast %a : memref<?xf32> to memref<vector<3xf32>>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.from_elements' number of operands and types do not match: got 1 operands and 2 types}}
  %0 = vector.from_elements %a : vector<2xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.from_elements' 'dest' must be fixed-length vector of any type values, but got 'vector<[1]xf32>'}}
  %0 = vector.from_elements %a : vector<[1]xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.from_elements' invalid kind of type specified: expected builtin.vector, but found 'tensor<1xf32>'}}
  %0 = vector.from_elements %a : tensor<1xf32>
  return
}
// -----
func.func @f(%a: f16) {
  // expected-error @below {{'vector.from_elements' op failed to verify that shaped type 'dest' matches 'elements' element count and types}}
  %0 = "vector.from_elements"(%a) : (f16) -> vector<1xf32>
  return
}
// -----
func.func @f(%a: f32) {
  // expected-error @below {{'vector.from_elements' op result #0 must be fixed-length vector of any type values, but got 'vector<[1]xf32>'}}
  %0 = "vector.from_elements"(%a) : (f32) -> vector<[1]xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{operation defines 2 results but was provided 3 to bind}}
  %0:3 = vector.to_elements %a : vector<2xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.to_elements' invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  %0 = vector.to_elements %a : f32
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.to_elements' op failed to verify that shaped type 'source' matches 'elements' element count and types}}
  %0:2 = "vector.to_elements"(%a) : (vector<2xf32>) -> (f32, f16)
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.step' op result #0 must be vector of index values of ranks 1, but got 'vector<2x2xindex>'}}
  %0 = vector.step : vector<2x2xindex>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.step' op result #0 must be vector of index values of ranks 1, but got 'vector<index>'}}
  %0 = vector.step : vector<index>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.step' op result #0 must be vector of index values of ranks 1, but got 'vector<2xi32>'}}
  %0 = vector.step : vector<2xi32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.vscale' op result #0 must be index, but got 'i32'}}
  %0 = "vector.vscale"() : () -> i32
  return
}
// -----
func.func @f() {
  // expected-error @below {{array attr must have length 1 for 0-D vectors}}
  %0 = vector.constant_mask [] : vector<i1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{mask dim size must be either 0 or 1 for 0-D vectors}}
  %0 = vector.constant_mask [2] : vector<i1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op must specify array attr of size equal vector result rank}}
  %0 = vector.constant_mask [2] : vector<2x2xi1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %0 = vector.constant_mask [-1] : vector<2xi1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op array attr of size out of bounds of vector result dimension size}}
  %0 = vector.constant_mask [3] : vector<2xi1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op only supports 'none set' or 'all set' scalable dimensions}}
  %0 = vector.constant_mask [1] : vector<[2]xi1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op expected all mask dim sizes to be zeros, as a result of conjunction with zero mask dim}}
  %0 = vector.constant_mask [0, 1] : vector<2x2xi1>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op result #0 must be vector of 1-bit signless integer values, but got 'vector<2xi8>'}}
  %0 = vector.constant_mask [1] : vector<2xi8>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.constant_mask' op result #0 must be vector of 1-bit signless integer values, but got 'i1'}}
  %0 = vector.constant_mask [1] : i1
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.create_mask' op must specify exactly one operand for 0-D create_mask}}
  %0 = vector.create_mask : vector<i1>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{'vector.create_mask' op must specify an operand for each result vector dimension}}
  %0 = vector.create_mask %a : vector<2x2xi1>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{'vector.create_mask' op result #0 must be vector of 1-bit signless integer values, but got 'vector<2xf32>'}}
  %0 = vector.create_mask %a : vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the result type}}
  %0 = vector.extract %a[1] : vector<f32> from vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract' op failed to verify that operand and result have same element type}}
  %0 = vector.extract %a[1] : f16 from vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute of rank no greater than vector rank}}
  %0 = vector.extract %a[1, 0] : f32 from vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute #2 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %a[0, 3] : f32 from vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.extract' op expected position attribute #1 to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)}}
  %0 = vector.extract %a[-2] : f32 from vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>) {
  // expected-error @below {{'vector.extract' op inferred type(s) 'vector<3xf32>' are incompatible with return type(s) of operation 'vector<2xf32>'}}
  // expected-error @below {{'vector.extract' op failed to infer returned types}}
  %0 = vector.extract %a[0] : vector<2xf32> from vector<2x3xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.extract' invalid kind of type specified: expected builtin.vector, but found 'tensor<2xf32>'}}
  %0 = vector.extract %a[0] : f32 from tensor<2xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.extract' expected integer value}}
  // expected-error @below {{custom op 'vector.extract' expected SSA value or integer}}
  %0 = vector.extract %a[x] : f32 from vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %i: index) {
  // expected-error @below {{'vector.extract' op mismatch between dynamic and static positions (kDynamic marker but no corresponding dynamic position) -- this can only happen due to an incorrect fold/rewrite}}
  %0 = "vector.extract"(%a, %i) <{static_position = array<i64: 0>}> : (vector<2xf32>, index) -> f32
  return
}
// -----
func.func @f(%a: vector<f32>, %b: vector<2xf32>) {
  // expected-error @below {{expected a scalar instead of a 0-d vector as the source operand}}
  %0 = vector.insert %a, %b[0] : vector<f32> into vector<2xf32>
  return
}
// -----
func.func @f(%a: f16, %b: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op failed to verify that source operand and result have same element type}}
  %0 = vector.insert %a, %b[0] : f16 into vector<2xf32>
  return
}
// -----
func.func @f(%a: f32, %b: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute of rank no greater than dest vector rank}}
  %0 = vector.insert %a, %b[0, 0] : f32 into vector<2xf32>
  return
}
// -----
func.func @f(%a: f32, %b: vector<2x2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank to match the dest vector rank}}
  %0 = vector.insert %a, %b[0] : f32 into vector<2x2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank + source rank to match dest vector rank}}
  %0 = vector.insert %a, %b[0] : vector<2xf32> into vector<2xf32>
  return
}
// -----
func.func @f(%a: f32, %b: vector<2x2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute #2 to be a non-negative integer smaller than the corresponding dest vector dimension}}
  %0 = vector.insert %a, %b[0, 2] : f32 into vector<2x2xf32>
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %b: vector<2x2xf32>) {
  // expected-error @below {{'vector.insert' op expected position attribute rank to match the dest vector rank}}
  %0 = vector.insert %a, %b[0] : tensor<2xf32> into vector<2x2xf32>
  return
}
// -----
func.func @f(%a: f32, %b: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op failed to verify that source operand and result have same element type}}
  %0 = "vector.insert"(%a, %b) <{static_position = array<i64: 0>}> : (f32, vector<2xf32>) -> vector<2xf16>
  return
}
// -----
func.func @f(%a: f32, %b: vector<2xf32>) {
  // expected-error @below {{'vector.insert' op failed to verify that all of {dest, result} have same type}}
  %0 = "vector.insert"(%a, %b) <{static_position = array<i64: 0>}> : (f32, vector<2xf32>) -> vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<f32>, %b: vector<1xf32>) {
  // expected-error @below {{'vector.shuffle' op rank mismatch}}
  %0 = vector.shuffle %a, %b [0] : vector<f32>, vector<1xf32>
  return
}
// -----
func.func @f(%a: vector<2x2xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op rank mismatch}}
  %0 = vector.shuffle %a, %b [0] : vector<2x2xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x2xf32>, %b: vector<2x3xf32>) {
  // expected-error @below {{'vector.shuffle' op dimension mismatch}}
  %0 = vector.shuffle %a, %b [0] : vector<2x2xf32>, vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op invalid mask length}}
  %0 = vector.shuffle %a, %b [] : vector<2xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op mask index #2 out of range}}
  %0 = vector.shuffle %a, %b [0, 4] : vector<2xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op mask index #1 out of range}}
  %0 = vector.shuffle %a, %b [-2] : vector<2xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf16>) {
  // expected-error @below {{'vector.shuffle' op failed to verify that second operand v2 and result have same element type}}
  %0 = vector.shuffle %a, %b [0] : vector<2xf32>, vector<2xf16>
  return
}
// -----
func.func @f(%a: vector<[2]xf32>, %b: vector<[2]xf32>) {
  // expected-error @below {{'vector.shuffle' op operand #0 must be fixed-length vector of any type values, but got 'vector<[2]xf32>'}}
  %0 = vector.shuffle %a, %b [0] : vector<[2]xf32>, vector<[2]xf32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{custom op 'vector.shuffle' number of operands and types do not match: got 2 operands and 1 types}}
  %0 = vector.shuffle %a, %b [0] : vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op expected 2 operands, but found 1}}
  %0 = vector.shuffle %a [0] : vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op mask length mismatch}}
  %0 = "vector.shuffle"(%a, %a) <{mask = array<i64: 0>}> : (vector<2xf32>, vector<2xf32>) -> vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op failed to verify that first operand v1 and result have same element type}}
  %0 = "vector.shuffle"(%a, %a) <{mask = array<i64: 0>}> : (vector<2xf32>, vector<2xf32>) -> vector<1xf16>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.shuffle' op inferred type(s) 'vector<1xf32>' are incompatible with return type(s) of operation 'vector<[1]xf32>'}}
  // expected-error @below {{'vector.shuffle' op failed to infer returned types}}
  %0 = "vector.shuffle"(%a, %a) <{mask = array<i64: 0>}> : (vector<2xf32>, vector<2xf32>) -> vector<[1]xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.interleave' op failed to verify that type of 'result' is double the width of the inputs}}
  %0 = vector.interleave %a, %b : vector<2xf32> -> vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.interleave' op failed to verify that all of {lhs, rhs} have same type}}
  %0 = "vector.interleave"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<5xf32>
  return
}
// -----
func.func @f(%a: vector<3xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the source vector has an even number of elements}}
  %0:2 = vector.deinterleave %a : vector<3xf32> -> vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the results is half the width of source trailing dimension}}
  %0:2 = vector.deinterleave %a : vector<4xf32> -> vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<f32>) {
  // expected-error @below {{'vector.deinterleave' op operand #0 must be vector of any type values, but got 'vector<f32>'}}
  %0:2 = vector.deinterleave %a : vector<f32> -> vector<f32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that all of {res1, res2} have same type}}
  %0:2 = "vector.deinterleave"(%a) : (vector<4xf32>) -> (vector<2xf32>, vector<2xf16>)
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.deinterleave' op failed to verify that the trailing dimension of the results is half the width of source trailing dimension}}
  %0:2 = "vector.deinterleave"(%a) : (vector<4xf32>) -> (vector<2xf16>, vector<2xf32>)
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.transpose' op failed to verify that operand and result have same element type}}
  %0 = vector.transpose %a, [0] : vector<2xf32> to vector<2xf16>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.transpose' op vector result rank mismatch: 2}}
  %0 = vector.transpose %a, [0] : vector<2xf32> to vector<2x1xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.transpose' op transposition length mismatch: 3}}
  %0 = vector.transpose %a, [0, 1, 2] : vector<2xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>) {
  // expected-error @below {{'vector.transpose' op transposition index out of range: -1}}
  %0 = vector.transpose %a, [-1] : vector<2xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x2xf32>) {
  // expected-error @below {{'vector.transpose' op duplicate position index: 1}}
  %0 = vector.transpose %a, [1, 1] : vector<2x2xf32> to vector<2x2xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>) {
  // expected-error @below {{'vector.transpose' op dimension size mismatch at: 1}}
  %0 = vector.transpose %a, [1, 0] : vector<2x3xf32> to vector<2x3xf32>
  return
}
// -----
func.func @f(%a: tensor<2xf32>) {
  // expected-error @below {{'vector.print' op operand #0 must be , but got 'tensor<2xf32>'}}
  vector.print %a : tensor<2xf32>
  return
}
// -----
func.func @f(%a: f32) {
  // expected-error @below {{'vector.print' op failed to verify that `source` or `punctuation` are not set when printing strings}}
  vector.print %a : f32 str "x"
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.print' op failed to verify that `source` or `punctuation` are not set when printing strings}}
  vector.print str "x" punctuation <comma>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'vector.print' `str` clause can appear at most once in the expansion of the oilist directive}}
  vector.print str "x" str "y"
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected operation name in quotes}}
  vector.print str 1
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'vector.print' expected ::mlir::vector::PrintPunctuation to be one of: no_punctuation, newline, comma, open, close}}
  // expected-error @below {{custom op 'vector.print' failed to parse Vector_PrintPunctuation parameter 'value' which is to be a `::mlir::vector::PrintPunctuation`}}
  vector.print punctuation <dot>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'vector.print' 'vector.print' op attribute 'stringLiteral' failed to satisfy constraint: An Attribute containing a string}}
  vector.print {stringLiteral = 1}
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'vector.print' 'vector.print' op attribute 'punctuation' failed to satisfy constraint: Punctuation for separating vectors or vector elements}}
  vector.print {punctuation = 1}
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.reduction' expected ::mlir::vector::CombiningKind to be one of: add, mul, minui, minsi, minnumf, maxui, maxsi, maxnumf, and, or, xor, maximumf, minimumf}}
  // expected-error @below {{custom op 'vector.reduction' failed to parse Vector_CombiningKindAttr parameter 'value' which is to be a `::mlir::vector::CombiningKind`}}
  %0 = vector.reduction <sub>, %a : vector<4xf32> into f32
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{expected '<'}}
  %0 = vector.reduction "add", %a : vector<4xf32> into f32
  return
}
// -----
func.func @f(%a: vector<4x4xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction rank: 2}}
  %0 = vector.reduction <add>, %a : vector<4x4xf32> into f32
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op failed to verify that source operand and result have same element type}}
  %0 = vector.reduction <add>, %a : vector<4xf32> into f16
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type ''vector<4xf32>'' for kind 'add'}}
  %0 = vector.reduction <add>, %a : vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type ''f32'' for kind 'xor'}}
  %0 = vector.reduction <xor>, %a : vector<4xf32> into f32
  return
}
// -----
func.func @f(%a: vector<4xi32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type ''i32'' for kind 'minimumf'}}
  %0 = vector.reduction <minimumf>, %a : vector<4xi32> into i32
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: f16) {
  // expected-error @below {{'vector.reduction' op failed to verify that dest and acc have the same type}}
  %0 = "vector.reduction"(%a, %b) <{kind = #vector.kind<add>}> : (vector<4xf32>, f16) -> f32
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: f32) {
  // expected-error @below {{'vector.reduction' op failed to verify that source operand and result have same element type}}
  %0 = "vector.reduction"(%a, %b) <{kind = #vector.kind<add>}> : (vector<4xf32>, f32) -> f16
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op requires attribute 'kind'}}
  %0 = "vector.reduction"(%a) : (vector<4xf32>) -> f32
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.multi_reduction' op destination type 'vector<2xf32>' is incompatible with source type 'vector<2x3xf32>'}}
  %0 = vector.multi_reduction <add>, %a, %b [0] : vector<2x3xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<f32>) {
  // expected-error @below {{'vector.multi_reduction' op destination type 'vector<f32>' is incompatible with source type 'vector<2xf32>'}}
  %0 = vector.multi_reduction <add>, %a, %b [0] : vector<2xf32> to vector<f32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: f16) {
  // expected-error @below {{'vector.multi_reduction' op failed to verify that source operand and result have same element type}}
  %0 = vector.multi_reduction <add>, %a, %b [0] : vector<2xf32> to f16
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: f32) {
  // expected-error @below {{'vector.multi_reduction' op failed to verify that all of {dest, acc} have same type}}
  %0 = "vector.multi_reduction"(%a, %b) <{kind = #vector.kind<add>, reduction_dims = array<i64: 0>}> : (vector<2xf32>, f32) -> f16
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.scan' op incompatible input/initial value shapes}}
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = -1 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.scan' op reduction dimension 2 has to be less than 2}}
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 2 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<f32>) {
  // expected-error @below {{'vector.scan' op initial value rank 0 has to be equal to 1}}
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 0 : i64} : vector<2x3xf32>, vector<f32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<2xf32>) {
  // expected-error @below {{'vector.scan' op incompatible input/initial value shapes}}
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 0 : i64} : vector<2x3xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.scan' op unsupported reduction type 'f32' for kind 'and'}}
  %0:2 = vector.scan <and>, %a, %b {inclusive = true, reduction_dim = 0 : i64} : vector<2x3xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<2x3xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.scan' op requires attribute 'inclusive'}}
  %0:2 = vector.scan <add>, %a, %b {reduction_dim = 0 : i64} : vector<2x3xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{custom op 'vector.scan' 'vector.scan' op attribute 'reduction_dim' failed to satisfy constraint: 64-bit signless integer attribute}}
  %0:2 = vector.scan <add>, %a, %b {inclusive = true, reduction_dim = 0 : i32} : vector<2x3xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets, sizes and strides attributes of same size}}
  %0 = vector.extract_strided_slice %a {offsets = [1], sizes = [2, 2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets attribute of rank no greater than vector rank}}
  %0 = vector.extract_strided_slice %a {offsets = [1, 1], sizes = [2, 2], strides = [1, 1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets dimension 0 to be confined to [0, 4)}}
  %0 = vector.extract_strided_slice %a {offsets = [4], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4x4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected offsets dimension 1 to be confined to [0, 4)}}
  %0 = vector.extract_strided_slice %a {offsets = [0, -1], sizes = [0, 2], strides = [1, 1]} : vector<4x4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 5)}}
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [5], strides = [2]} : vector<4xf32> to vector<5xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sizes dimension 0 to be confined to [1, 5)}}
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [0], strides = [1]} : vector<4xf32> to vector<1xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected strides to be confined to [1, 2)}}
  %0 = vector.extract_strided_slice %a {offsets = [3], sizes = [2], strides = [2]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected sum(offsets, sizes) dimension 0 to be confined to [1, 5)}}
  %0 = vector.extract_strided_slice %a {offsets = [3], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4x3xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected result type to be 'vector<2x3xf32>'}}
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<4x3xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<[4]xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<[4]xf32> to vector<[2]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.extract_strided_slice' op failed to verify that operand and result have same element type}}
  %0 = vector.extract_strided_slice %a {offsets = [0], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf16>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.extract_strided_slice' 'vector.extract_strided_slice' op attribute 'offsets' failed to satisfy constraint: 64-bit integer array attribute}}
  %0 = vector.extract_strided_slice %a {offsets = [0 : i32], sizes = [2], strides = [1]} : vector<4xf32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<4x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets of same size as destination vector rank}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [1], strides = [1]} : vector<2xf32> into vector<4x4xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides of same size as source vector rank}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [1], strides = [1, 1]} : vector<2xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<2x2xf32>, %b: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected source rank to be no greater than destination rank}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [1], strides = [1, 1]} : vector<2x2xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<4x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected offsets dimension 0 to be confined to [0, 4)}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [4, 0], strides = [2]} : vector<2xf32> into vector<4x4xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected strides to be confined to [1, 2)}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [3], strides = [2]} : vector<2xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<4x4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected sum(offsets, source vector shape) dimension 1 to be confined to [1, 5)}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [3, 3], strides = [1]} : vector<2xf32> into vector<4x4xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<4x[4]xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op mismatching scalable flags (at source vector idx=0)}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1]} : vector<2xf32> into vector<4x[4]xf32>
  return
}
// -----
func.func @f(%a: vector<[2]xf32>, %b: vector<4x[4]xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op expected size at idx=0 to match the corresponding base size from the input vector (2 vs 4)}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [0, 0], strides = [1]} : vector<[2]xf32> into vector<4x[4]xf32>
  return
}
// -----
func.func @f(%a: vector<2xf16>, %b: vector<4xf32>) {
  // expected-error @below {{'vector.insert_strided_slice' op failed to verify that operand #0 and result have same element type}}
  %0 = vector.insert_strided_slice %a, %b {offsets = [0], strides = [1]} : vector<2xf16> into vector<4xf32>
  return
}
// -----
func.func @f(%a: vector<[8]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that position is a multiple of the result length.}}
  %0 = vector.scalable.extract %a[-3] : vector<3xf32> from vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<[8]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that position is a multiple of the result length.}}
  %0 = vector.scalable.extract %a[2] : vector<4xf32> from vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<[8]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op failed to verify that all of {source, result} have same element type}}
  %0 = vector.scalable.extract %a[2] : vector<4xf16> from vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<8xf32>) {
  // expected-error @below {{'vector.scalable.extract' op operand #0 must be  of ranks 1, but got 'vector<8xf32>'}}
  %0 = vector.scalable.extract %a[0] : vector<4xf32> from vector<8xf32>
  return
}
// -----
func.func @f(%a: vector<[8]xf32>) {
  // expected-error @below {{'vector.scalable.extract' op result #0 must be  of ranks 1, but got 'vector<1x4xf32>'}}
  %0 = vector.scalable.extract %a[0] : vector<1x4xf32> from vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<[8]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that position is a multiple of the source length.}}
  %0 = vector.scalable.insert %a, %b[2] : vector<4xf32> into vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf16>, %b: vector<[8]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op failed to verify that all of {valueToStore, dest} have same element type}}
  %0 = vector.scalable.insert %a, %b[2] : vector<4xf16> into vector<[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<2x[8]xf32>) {
  // expected-error @below {{'vector.scalable.insert' op operand #1 must be  of ranks 1, but got 'vector<2x[8]xf32>'}}
  %0 = vector.scalable.insert %a, %b[0] : vector<4xf32> into vector<2x[8]xf32>
  return
}
// -----
func.func @f(%a: vector<4xi32>, %b: vector<4xi32>, %c: vector<4xi32>) {
  // expected-error @below {{'vector.fma' op operand #0 must be vector of floating-point values, but got 'vector<4xi32>'}}
  %0 = vector.fma %a, %b, %c : vector<4xi32>
  return
}
// -----
func.func @f(%a: index, %b: index, %c: index) {
  // expected-error @below {{custom op 'vector.fma' invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  %0 = vector.fma %a, %b, %c : f32
  return
}
// -----
func.func @f(%a: vector<4xf32>) {
  // expected-error @below {{'vector.fma' op failed to verify that all of {lhs, rhs, acc, result} have same type}}
  %0 = "vector.fma"(%a, %a, %a) : (vector<4xf32>, vector<4xf32>, vector<4xf32>) -> vector<2xf32>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{custom op 'vector.outerproduct' expected at least 2 operands}}
  %0 = vector.outerproduct %a : vector<2xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{custom op 'vector.outerproduct' expected vector type for operand #1}}
  %0 = vector.outerproduct %a, %b : f32, vector<3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{expected ','}}
  %0 = vector.outerproduct %a, %b : vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #1}}
  %0 = vector.outerproduct %a, %b : vector<2x2xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3x3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector for operand #2}}
  %0 = vector.outerproduct %a, %b : vector<2xf32>, vector<3x3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf16>) {
  // expected-error @below {{'vector.outerproduct' op failed to verify that rhs operand and result have same element type}}
  %0 = vector.outerproduct %a, %b : vector<2xf32>, vector<3xf16>
  return
}
// -----
func.func @f(%a: vector<[2]xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected either both or only #2 operand dim to be scalable}}
  %0 = vector.outerproduct %a, %b : vector<[2]xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op unsupported outerproduct type}}
  %0 = vector.outerproduct %a, %b {kind = #vector.kind<xor>} : vector<2xf32>, vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected 2-d vector result}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op failed to verify that lhs operand and result have same element type}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<2x3xf16>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected #1 operand dim to match result dim #1}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<3x3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected #2 operand dim to match result dim #2}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, vector<3xf32>) -> vector<2x2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: f32) {
  // expected-error @below {{'vector.outerproduct' op expected 1-d vector result}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, f32) -> vector<2x2xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: f32) {
  // expected-error @below {{'vector.outerproduct' op expected #1 operand dim to match result dim #1}}
  %0 = "vector.outerproduct"(%a, %b) : (vector<2xf32>, f32) -> vector<3xf32>
  return
}
// -----
func.func @f(%a: vector<2xf32>, %b: f32, %c: vector<3xf32>) {
  // expected-error @below {{'vector.outerproduct' op expected operand #3 of same type as result type}}
  %0 = "vector.outerproduct"(%a, %b, %c) : (vector<2xf32>, f32, vector<3xf32>) -> vector<2xf32>
  return
}
// -----
func.func @f(%m: memref<8xf32, strided<[2]>>, %i: index) {
  // expected-error @below {{'vector.load' op most minor memref dim must have unit stride}}
  %0 = vector.load %m[%i] : memref<8xf32, strided<[2]>>, vector<[1]xf32>
  return
}
// -----
func.func @f(%m: memref<8x8xf32, affine_map<(d0, d1) -> (d1, d0)>>, %i: index, %j: index) {
  // expected-error @below {{'vector.load' op most minor memref dim must have unit stride}}
  %0 = vector.load %m[%i, %j] : memref<8x8xf32, affine_map<(i, j) -> (j, i)>>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'vector.load' op destination memref has lower rank than the result vector}}
  %0 = vector.load %m[] : memref<f32>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<vector<4xf32>>) {
  // expected-error @below {{'vector.load' op destination memref has lower rank than the result vector}}
  %0 = vector.load %m[] : memref<vector<4xf32>>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<8xvector<4xf32>>, %i: index) {
  // expected-error @below {{'vector.load' op base memref and result vector types should match}}
  %0 = vector.load %m[%i] : memref<8xvector<4xf32>>, vector<2xf32>
  return
}
// -----
func.func @f(%m: memref<8xf16>, %i: index) {
  // expected-error @below {{'vector.load' op base and result element types should match}}
  %0 = vector.load %m[%i] : memref<8xf16>, vector<2xf32>
  return
}
// -----
func.func @f(%m: memref<8xf32>, %i: index, %j: index) {
  // expected-error @below {{'vector.load' op requires 1 indices}}
  %0 = vector.load %m[%i, %j] : memref<8xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%m: index, %i: index) {
  // expected-error @below {{custom op 'vector.load' 'vector.load' op attribute 'alignment' failed to satisfy constraint: 64-bit signless integer attribute whose value is positive and whose value is a power of two > 0}}
  %0 = vector.load %m[%i] {alignment = 3} : memref<8xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%m: index, %i: index) {
  // expected-error @below {{custom op 'vector.load' invalid kind of type specified: expected builtin.memref, but found 'tensor<8xf32>'}}
  %0 = vector.load %m[%i] : tensor<8xf32>, vector<2xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xf32, strided<[?]>>, %i: index) {
  // expected-error @below {{'vector.store' op most minor memref dim must have unit stride}}
  vector.store %v, %m[%i] : memref<8xf32, strided<[?]>>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4x4xf32>, %m: memref<8xf32>, %i: index) {
  // expected-error @below {{'vector.store' op source memref has lower rank than the vector to store}}
  vector.store %v, %m[%i] : memref<8xf32>, vector<4x4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xvector<2xf32>>, %i: index) {
  // expected-error @below {{'vector.store' op base memref and valueToStore vector types should match}}
  vector.store %v, %m[%i] : memref<8xvector<2xf32>>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xf16>, %i: index) {
  // expected-error @below {{'vector.store' op base and valueToStore element type should match}}
  vector.store %v, %m[%i] : memref<8xf16>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<8xf32>) {
  // expected-error @below {{'vector.store' op requires 1 indices}}
  vector.store %v, %m[] : memref<8xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<f32>, %k: vector<2x4xi1>, %p: vector<2x3xf32>) {
  // expected-error @below {{'vector.maskedload' op expected result shape to match mask shape}}
  %0 = vector.maskedload %m[], %k, %p : memref<f32>, vector<2x4xi1>, vector<2x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%m: memref<f32>, %k: vector<2x4xi1>, %p: vector<2x3xf32>) {
  // expected-error @below {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  vector.maskedstore %m[], %k, %p : memref<f32>, vector<2x4xi1>, vector<2x3xf32>
  return
}
// -----
func.func @f(%m: memref<?xf16>, %i: index, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedload' op base and result element type should match}}
  %0 = vector.maskedload %m[%i], %k, %p : memref<?xf16>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf16>, %i: index, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedstore' op base and valueToStore element type should match}}
  vector.maskedstore %m[%i], %k, %p {alignment = 4 : i64} : memref<?xf16>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedload' op requires 1 indices}}
  %0 = vector.maskedload %m[], %k, %p : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedstore' op requires 1 indices}}
  vector.maskedstore %m[], %k, %p {alignment = 4 : i64} : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<3xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedload' op expected result shape to match mask shape}}
  %0 = vector.maskedload %m[%i], %k, %p : memref<?xf32>, vector<3xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<3xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedstore' op expected valueToStore shape to match mask shape}}
  vector.maskedstore %m[%i], %k, %p : memref<?xf32>, vector<3xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %p: vector<3xf32>) {
  // expected-error @below {{'vector.maskedload' op expected pass_thru of same type as result type}}
  %0 = vector.maskedload %m[%i], %k, %p : memref<?xf32>, vector<4xi1>, vector<3xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi8>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedload' op operand #2 must be vector of 1-bit signless integer values, but got 'vector<4xi8>'}}
  %0 = vector.maskedload %m[%i], %k, %p : memref<?xf32>, vector<4xi8>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi8>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.maskedstore' op operand #2 must be vector of 1-bit signless integer values, but got 'vector<4xi8>'}}
  vector.maskedstore %m[%i], %k, %p : memref<?xf32>, vector<4xi8>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<[4]xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.expandload' op operand #2 must be fixed-length vector of 1-bit signless integer values, but got 'vector<[4]xi1>'}}
  %0 = vector.expandload %m[%i], %k, %p : memref<?xf32>, vector<[4]xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<[4]xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op operand #2 must be fixed-length vector of 1-bit signless integer values, but got 'vector<[4]xi1>'}}
  vector.compressstore %m[%i], %k, %p : memref<?xf32>, vector<[4]xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf16>, %i: index, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.expandload' op base and result element type should match}}
  %0 = vector.expandload %m[%i], %k, %p : memref<?xf16>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf16>, %i: index, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op base and valueToStore element type should match}}
  vector.compressstore %m[%i], %k, %p {alignment = 4 : i64} : memref<?xf16>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.expandload' op requires 1 indices}}
  %0 = vector.expandload %m[], %k, %p : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op requires 1 indices}}
  vector.compressstore %m[], %k, %p {alignment = 4 : i64} : memref<?xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<3xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.expandload' op expected result dim to match mask dim}}
  %0 = vector.expandload %m[%i], %k, %p : memref<?xf32>, vector<3xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<3xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op expected valueToStore dim to match mask dim}}
  vector.compressstore %m[%i], %k, %p : memref<?xf32>, vector<3xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi1>, %p: vector<3xf32>) {
  // expected-error @below {{'vector.expandload' op expected pass_thru of same type as result type}}
  %0 = vector.expandload %m[%i], %k, %p : memref<?xf32>, vector<4xi1>, vector<3xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi8>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.expandload' op operand #2 must be fixed-length vector of 1-bit signless integer values, but got 'vector<4xi8>'}}
  %0 = vector.expandload %m[%i], %k, %p : memref<?xf32>, vector<4xi8>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %k: vector<4xi8>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.compressstore' op operand #2 must be fixed-length vector of 1-bit signless integer values, but got 'vector<4xi8>'}}
  vector.compressstore %m[%i], %k, %p : memref<?xf32>, vector<4xi8>, vector<4xf32>
  return
}
// -----
func.func @f(%m: tensor<*xf32>, %i: index, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op requires base to be a memref or ranked tensor type}}
  %0 = vector.gather %m[%i] [%x], %k, %p : tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: tensor<*xf32>, %i: index, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op requires base to be a memref or ranked tensor type}}
  vector.scatter %m[%i] [%x], %k, %p : tensor<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<*xf32>, %i: index, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op operand #0 must be Tensor or MemRef of any type values, but got 'memref<*xf32>'}}
  %0 = vector.gather %m[%i] [%x], %k, %p : memref<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<*xf32>, %i: index, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op operand #0 must be Tensor or MemRef of any type values, but got 'memref<*xf32>'}}
  vector.scatter %m[%i] [%x], %k, %p : memref<*xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf16>, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op base and result element type should match}}
  %0 = vector.gather %m[] [%x], %k, %p : memref<?xf16>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf16>, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op base and valueToStore element type should match}}
  vector.scatter %m[] [%x], %k, %p : memref<?xf16>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op requires 1 indices}}
  %0 = vector.gather %m[] [%x], %k, %p : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op requires 1 indices}}
  vector.scatter %m[] [%x], %k, %p : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4x1xi32>, %k: vector<3xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match indices dim}}
  %0 = vector.gather %m[%i] [%x], %k, %p : memref<?xf32>, vector<4x1xi32>, vector<3xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4x1xi32>, %k: vector<3xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match indices dim}}
  vector.scatter %m[%i] [%x], %k, %p : memref<?xf32>, vector<4x1xi32>, vector<3xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4xi32>, %k: vector<4x1xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op expected result dim to match mask dim}}
  %0 = vector.gather %m[%i] [%x], %k, %p : memref<?xf32>, vector<4xi32>, vector<4x1xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4xi32>, %k: vector<4x1xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op expected valueToStore dim to match mask dim}}
  vector.scatter %m[%i] [%x], %k, %p : memref<?xf32>, vector<4xi32>, vector<4x1xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4xi32>, %k: vector<4xi1>, %p: vector<3xf32>) {
  // expected-error @below {{'vector.gather' op expected pass_thru of same type as result type}}
  %0 = vector.gather %m[%i] [%x], %k, %p : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<3xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4xf32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.gather' op operand #2 must be vector of integer or index values, but got 'vector<4xf32>'}}
  %0 = vector.gather %m[%i] [%x], %k, %p : memref<?xf32>, vector<4xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %x: vector<4xf32>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op operand #2 must be vector of integer or index values, but got 'vector<4xf32>'}}
  vector.scatter %m[%i] [%x], %k, %p : memref<?xf32>, vector<4xf32>, vector<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<8xf32>, %i: index, %x: vector<4xi8>, %k: vector<4xi1>, %p: vector<4xf32>) {
  // expected-error @below {{'vector.scatter' op result #0 must be ranked tensor of any type values, but got 'memref<8xf32>'}}
  %0 = vector.scatter %m[%i] [%x], %k, %p : memref<8xf32>, vector<4xi8>, vector<4xi1>, vector<4xf32> -> memref<8xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<2x4xf32>, %c: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op expected all dimensions to be either a LHS or a RHS dimension}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (i)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<2x4xf32> into vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<3x4xf32>, %c: vector<2xf32>) {
  // expected-error @below {{'vector.contract' op invalid batch dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i, k)>, affine_map<(i, k) -> (i)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<3x4xf32> into vector<2xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: f32) {
  // expected-error @below {{'vector.contract' op invalid indexing maps are non-invertible: ((d0, d1, d2) -> (d2, d2))}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> ()>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<4xf32>, vector<4xf32> into f32
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: vector<f32>) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<4xf32>, vector<4xf32> into vector<f32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %b: vector<4xf32>, %c: tensor<2xf32>) {
  // expected-error @below {{'vector.contract' op unsupported contraction type}}
  %0 = vector.contract {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} %a, %b, %c : vector<4xf32>, vector<4xf32> into tensor<2xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: f32) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> ()>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into f32
  return
}
// -----
func.func @f(%a: vector<2x4xui8>, %b: vector<4x3xui8>, %c: vector<2x3xui8>) {
  // expected-error @below {{'vector.contract' op only supports signless integer types}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xui8>, vector<4x3xui8> into vector<2x3xui8>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf16>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op failed to verify that lhs and rhs have same element type}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf16> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected an indexing map for each vector operand}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to have no symbols}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k)[s] -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to have 2 number of inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 1 to have 2 number of outputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 2 to be a projected permutation of its inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, i)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to be a projected permutation of its inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, 0)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected indexing map 0 to be a projected permutation of its inputs}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i + j, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op expected at least one contracting dimension pair}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "parallel"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{custom op 'vector.contract' unexpected iterator_type (window)}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "window"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<5x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op invalid contracting dimension map}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<5x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<3x2xf32>) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape, expected: 'vector<2x3xf32>'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<3x2xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<[2]x4xf32>) {
  // expected-error @below {{'vector.contract' op invalid accumulator/result vector shape, expected: 'vector<[2]x3xf32>'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<[2]x4xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op unsupported contraction type}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<or>} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{custom op 'vector.contract' attribute 'kind' occurs more than once in the attribute list}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %a, %b, %c {kind = #vector.kind<add>} : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{expected ','}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>, %k: index) {
  // expected-error @below {{custom op 'vector.contract' expected zero or exactly 2 vector mask operands}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c, %k : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>, %k: vector<2x4xi1>, %l: vector<4x3xi1>) {
  // expected-error @below {{'vector.contract' op expected 3 operands, but found 5}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c, %k, %l : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index, %c: index) {
  // expected-error @below {{custom op 'vector.contract' expected 'into'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> to vector<2x3xf32>
  return
}
// -----
func.func @f(%a: f32, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op operand #0 must be vector of any type values, but got 'f32'}}
  %0 = vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : f32, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{custom op 'vector.contract' expected "iterator_types" array attribute}}
  %0 = vector.contract {indexing_maps = []} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{custom op 'vector.contract' expected "iterator_types" array attribute}}
  %0 = vector.contract {iterator_types = 1} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.contract' op requires attribute 'indexing_maps'}}
  %0 = vector.contract {iterator_types = []} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index, %c: index) {
  // expected-error @below {{custom op 'vector.contract' invalid kind of attribute specified}}
  %0 = vector.contract [] %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: index, %b: index, %c: index) {
  // expected-error @below {{expected attribute value}}
  %0 = vector.contract %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
  return
}
// -----
func.func @f(%a: vector<4xf32>, %c: f32) {
  // expected-error @below {{'vector.contract' op attribute 'iterator_types' failed to satisfy constraint: Iterator type should be an enum.}}
  %0 = "vector.contract"(%a, %a, %c) <{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]}> : (vector<4xf32>, vector<4xf32>, f32) -> f32
  return
}
// -----
func.func @f(%a: vector<4xf32>, %c: f16) {
  // expected-error @below {{'vector.contract' op failed to verify that third operand acc and result have same element type}}
  %0 = "vector.contract"(%a, %a, %c) <{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = [#vector.iterator_type<reduction>]}> : (vector<4xf32>, vector<4xf32>, f16) -> f32
  return
}
// -----
func.func @f(%a: index, %c: index) {
  // expected-error @below {{expected ::mlir::vector::IteratorType to be one of: parallel, reduction}}
  // expected-error @below {{failed to parse Vector_IteratorTypeEnum parameter 'value' which is to be a `::mlir::vector::IteratorType`}}
  %0 = "vector.contract"(%a, %a, %c) <{indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = [#vector.iterator_type<window>]}> : (vector<4xf32>, vector<4xf32>, f32) -> f32
  return
}
// -----
func.func @f(%m: memref<?xcomplex<f32>>, %i: index, %p: complex<f32>) {
  // expected-error @below {{'vector.transfer_read' op requires valid padding vector elemental type}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xcomplex<f32>>, vector<2xf32>
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %m: memref<?x?xf32>, %i: index, %j: index, %k: vector<4xi1>) {
  // expected-error @below {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %v, %m[%i, %j], %k {permutation_map = affine_map<(i, j) -> (0, i)>} : vector<2x4xf32>, memref<?x?xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<f32>, %k: vector<1xi1>) {
  // expected-error @below {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %v, %m[], %k {permutation_map = affine_map<() -> (0)>} : vector<4xf32>, memref<f32>
  return
}
// -----
func.func @f(%m: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %m[], %p : memref<f32>, vector<1xf32>
  return
}
// -----
func.func @f(%v: index, %m: index) {
  // expected-error @below {{custom op 'vector.transfer_write' expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_write %v, %m[] : vector<1xf32>, memref<f32>
  return
}
// -----
func.func @f(%m: memref<vector<1xf32>>, %p: vector<1xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  %0 = vector.transfer_read %m[], %p : memref<vector<1xf32>>, vector<1xf32>
  return
}
// -----
func.func @f(%v: vector<1xf32>, %m: memref<vector<1xf32>>) {
  // expected-error @below {{'vector.transfer_write' op should not have broadcast dimensions}}
  vector.transfer_write %v, %m[] : vector<1xf32>, memref<vector<1xf32>>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xf32>, vector<2x2xf32>
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_write %v, %m[%i] : vector<2x2xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' expected a custom permutation_map when rank(source) != rank(destination)}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xvector<2x2xf32>>, vector<2xf32>
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' expected a custom permutation_map when rank(source) != rank(destination)}}
  vector.transfer_write %v, %m[%i] : vector<2xf32>, memref<?xvector<2x2xf32>>
  return
}
// -----
func.func @f(%m: memref<?xvector<2x2xf32>>, %i: index, %p: vector<2x2xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires source vector element and vector result ranks to match.}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i) -> (i)>} : memref<?xvector<2x2xf32>>, vector<2xf32>
  return
}
// -----
func.func @f(%v: vector<2xf32>, %m: memref<?xvector<2x2xf32>>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires source vector element and vector result ranks to match.}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (i)>} : vector<2xf32>, memref<?xvector<2x2xf32>>
  return
}
// -----
func.func @f(%m: memref<?xvector<2xf32>>, %i: index, %p: vector<2xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i) -> (i)>} : memref<?xvector<2xf32>>, vector<2xf32>
  return
}
// -----
func.func @f(%v: vector<2xf32>, %m: memref<?xvector<2xf32>>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map with result dims of the same rank as the vector type}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (i)>} : vector<2xf32>, memref<?xvector<2xf32>>
  return
}
// -----
func.func @f(%m: memref<?xvector<4xf32>>, %i: index, %p: vector<4xf32>) {
  // expected-error @below {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xvector<4xf32>>, vector<2x3xf32>
  return
}
// -----
func.func @f(%v: vector<2x3xf32>, %m: memref<?xvector<4xf32>>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the minor 1-D vector of the source}}
  vector.transfer_write %v, %m[%i] : vector<2x3xf32>, memref<?xvector<4xf32>>
  return
}
// -----
func.func @f(%m: memref<?xvector<4xf32>>, %i: index, %p: vector<4xf32>, %k: index) {
  // expected-error @below {{custom op 'vector.transfer_read' does not support masks with vector element type}}
  %0 = vector.transfer_read %m[%i], %p, %k : memref<?xvector<4xf32>>, vector<2x4xf32>
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %m: memref<?xvector<4xf32>>, %i: index, %k: index) {
  // expected-error @below {{custom op 'vector.transfer_write' does not support masks with vector element type}}
  vector.transfer_write %v, %m[%i], %k : vector<2x4xf32>, memref<?xvector<4xf32>>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' requires memref or ranked tensor type}}
  %0 = vector.transfer_read %m[%i], %p : memref<*xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' requires memref or ranked tensor type}}
  vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<*xf32>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' requires memref or ranked tensor type}}
  %0 = vector.transfer_read %m[%i], %p : vector<8xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' requires memref or ranked tensor type}}
  vector.transfer_write %v, %m[%i] : vector<4xf32>, vector<8xf32>
  return
}
// -----
func.func @f(%m: memref<?x?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires 2 indices}}
  %0 = vector.transfer_read %m[%i], %p : memref<?x?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?x?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires 2 indices}}
  vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?x?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xf32>, vector<3xf16>
  return
}
// -----
func.func @f(%v: vector<3xf16>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  vector.transfer_write %v, %m[%i] : vector<3xf16>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xcomplex<i1>>, %i: index, %p: complex<i1>) {
  // expected-error @below {{'vector.transfer_read' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xcomplex<i1>>, vector<8xi1>
  return
}
// -----
func.func @f(%v: vector<8xi1>, %m: memref<?xcomplex<i1>>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires the bitwidth of the minor 1-D vector to be an integral multiple of the bitwidth of the source element type}}
  vector.transfer_write %v, %m[%i] : vector<8xi1>, memref<?xcomplex<i1>>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op masked attribute has been removed. Use in_bounds instead.}}
  %0 = vector.transfer_read %m[%i], %p {masked = [true]} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op masked attribute has been removed. Use in_bounds instead.}}
  vector.transfer_write %v, %m[%i] {masked = [true]} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with result dims of the same rank as the vector type}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map with result dims of the same rank as the vector type}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (i, i)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32, %k: index) {
  // expected-error @below {{custom op 'vector.transfer_read' expected the same rank for the vector and the results of the permutation map}}
  %0 = vector.transfer_read %m[%i], %p, %k {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index, %k: index) {
  // expected-error @below {{custom op 'vector.transfer_write' expected the same rank for the vector and the results of the permutation map}}
  vector.transfer_write %v, %m[%i], %k {permutation_map = affine_map<(i) -> (i, i)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires permutation_map without symbols}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i)[s] -> (i)>} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires permutation_map without symbols}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i)[s] -> (i)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map with input dims of the same rank as the source type}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i, j) -> (i)>} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map with input dims of the same rank as the source type}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i, j) -> (i)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i) -> (i + 1)>} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (i + 1)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i) -> (1)>} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires a projected permutation_map (at most one dim or the zero constant can appear in each result)}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (1)>} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  %0 = vector.transfer_read %m[%i], %p {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<4x4xf32>
  return
}
// -----
func.func @f(%v: vector<4x4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  vector.transfer_write %v, %m[%i] {permutation_map = affine_map<(i) -> (i, i)>} : vector<4x4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32, %k: vector<2xi1>) {
  // expected-error @below {{'vector.transfer_read' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  %0 = vector.transfer_read %m[%i], %p, %k {permutation_map = affine_map<(i) -> (i, i)>} : memref<?xf32>, vector<2x4xf32>
  return
}
// -----
func.func @f(%v: vector<2x4xf32>, %m: memref<?xf32>, %i: index, %k: vector<2xi1>) {
  // expected-error @below {{'vector.transfer_write' op requires a permutation_map that is a permutation (found one dim used more than once)}}
  vector.transfer_write %v, %m[%i], %k {permutation_map = affine_map<(i) -> (i, i)>} : vector<2x4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 2}}
  %0 = vector.transfer_read %m[%i], %p {in_bounds = [true, true]} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expects the in_bounds attr of same rank as permutation_map results: affine_map<(d0) -> (d0)> vs inBounds of size: 2}}
  vector.transfer_write %v, %m[%i] {in_bounds = [true, true]} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op attribute 'in_bounds' failed to satisfy constraint: 1-bit boolean array attribute}}
  %0 = vector.transfer_read %m[%i], %p {in_bounds = [1]} : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op attribute 'in_bounds' failed to satisfy constraint: 1-bit boolean array attribute}}
  vector.transfer_write %v, %m[%i] {in_bounds = [1]} : vector<4xf32>, memref<?xf32>
  return
}
// -----
func.func @f(%m: vector<4xf32>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires source to be a memref or ranked tensor type}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<4xf32>, index, f32) -> vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f16) {
  // expected-error @below {{'vector.transfer_read' op requires formal padding and source of the same elemental type}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, f16) -> vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: tuple<>) {
  // expected-error @below {{'vector.transfer_read' op requires valid padding vector elemental type}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, tuple<>) -> vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xf32>, %i: index, %p: f32, %k: vector<3xi1>) {
  // expected-error @below {{'vector.transfer_read' op inferred mask type ('vector<4xi1>') and mask operand type ('vector<3xi1>') don't match}}
  %0 = "vector.transfer_read"(%m, %i, %p, %k) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xf32>, index, f32, vector<3xi1>) -> vector<4xf32>
  return
}
// -----
func.func @f(%m: memref<?xvector<2xf32>>, %i: index, %p: f32) {
  // expected-error @below {{'vector.transfer_read' op requires source element type and padding type to match.}}
  %0 = "vector.transfer_read"(%m, %i, %p) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xvector<2xf32>>, index, f32) -> vector<3x2xf32>
  return
}
// -----
func.func @f(%m: memref<?xvector<2xf32>>, %i: index, %p: vector<2xf32>, %k: vector<3xi1>) {
  // expected-error @below {{'vector.transfer_read' op does not support masks with vector element type}}
  %0 = "vector.transfer_read"(%m, %i, %p, %k) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 1>, permutation_map = affine_map<(i) -> (i)>}> : (memref<?xvector<2xf32>>, index, vector<2xf32>, vector<3xi1>) -> vector<3x2xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: tensor<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  "vector.transfer_write"(%v, %m, %i) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<4xf32>, tensor<?xf32>, index) -> ()
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected the number of tensor results (1) to be equal to the number of output tensors (0)}}
  %0 = "vector.transfer_write"(%v, %m, %i) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<4xf32>, memref<?xf32>, index) -> tensor<?xf32>
  return
}
// -----
func.func @f(%v: vector<4xf32>, %m: tensor<?xf32>, %i: index) {
  // expected-error @below {{'vector.transfer_write' op expected type of operand #1 ('tensor<?xf32>') to match type of corresponding result ('tensor<4xf32>')}}
  %0 = "vector.transfer_write"(%v, %m, %i) <{in_bounds = [false], operandSegmentSizes = array<i32: 1, 1, 1, 0>, permutation_map = affine_map<(i) -> (i)>}> : (vector<4xf32>, tensor<?xf32>, index) -> tensor<4xf32>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' requires two types}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xf32>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{custom op 'vector.transfer_read' requires vector type}}
  %0 = vector.transfer_read %m[%i], %p : memref<?xf32>, f32
  return
}
// -----
func.func @f(%m: index, %i: index) {
  // expected-error @below {{expected ','}}
  %0 = vector.transfer_read %m[%i] : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%m: index, %p: index) {
  // expected-error @below {{expected '[' in operand list}}
  %0 = vector.transfer_read %m, %p : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%m: index, %p: index) {
  // expected-error @below {{expected SSA operand}}
  %0 = vector.transfer_read %m[0], %p : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%m: index, %i: index, %p: index) {
  // expected-error @below {{expected SSA operand}}
  %0 = vector.transfer_read %m[%i, ], %p : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' requires vector type}}
  vector.transfer_write %v, %m[%i] : memref<?xf32>, vector<4xf32>
  return
}
// -----
func.func @f(%v: index, %m: index, %i: index) {
  // expected-error @below {{custom op 'vector.transfer_write' requires two types}}
  vector.transfer_write %v, %m[%i] : vector<4xf32>, memref<?xf32>, f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: vector<4xf32>, %m: memref<?xf32>, %i: index, %x: vector<4xi32>) {
  // expected-error @below {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %0 = vector.mask %k, %p { vector.gather %m[%i] [%x], %k, %p : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects number of results to match mask region yielded values}}
  %0 = vector.mask %k { } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %v: index) {
  // expected-error @below {{custom op 'vector.mask' expects a result if passthru operand is provided}}
  vector.mask %k, %v { } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi8>) {
  // expected-error @below {{'vector.mask' op operand #0 must be vector of 1-bit signless integer values, but got 'vector<4xi8>'}}
  vector.mask %k { } : vector<4xi8>
  return
}
// -----
func.func @f(%k: vector<i1>) {
  // expected-error @below {{'vector.mask' op operand #0 must be vector of 1-bit signless integer values, but got 'vector<i1>'}}
  vector.mask %k { } : vector<i1>
  return
}
// -----
func.func @f(%k: index) {
  // expected-error @below {{expected '{' to begin a region}}
  vector.mask %k : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects number of results to match mask region yielded values}}
  vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects result type to match maskable operation result type}}
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f16
  return
}
// -----
func.func @f(%k: vector<3xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<4xi1>' mask for the maskable operation}}
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<3xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<[4]xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<4xi1>' mask for the maskable operation}}
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<[4]xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: f32, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op doesn't expect a passthru argument for this maskable operation}}
  %0 = vector.mask %k, %p { vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<1xi1>, %a: vector<f32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<i1>' mask for the maskable operation}}
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<f32> into f32 } : vector<1xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects only one operation to mask}}
  vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32
  vector.reduction <add>, %a : vector<4xf32> into f32 } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects number of results to match maskable operation number of results}}
  vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32
  vector.yield } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>, %p: f32) {
  // expected-error @below {{'vector.mask' op expects all the results from the MaskableOpInterface to match all the values returned by the terminator}}
  %0 = vector.mask %k { vector.reduction <add>, %a : vector<4xf32> into f32
  vector.yield %p : f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.mask' op expects a MaskableOpInterface within the mask region}}
  %0 = vector.mask %k { arith.addf %a, %a : vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op unsupported reduction type ''f32'' for kind 'xor'}}
  %0 = vector.mask %k { vector.reduction <xor>, %a : vector<4xf32> into f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<4xi1>, %a: vector<4xf32>) {
  // expected-error @below {{'vector.reduction' op requires attribute 'kind'}}
  %0 = vector.mask %k { "vector.reduction"(%a) : (vector<4xf32>) -> f32 } : vector<4xi1> -> f32
  return
}
// -----
func.func @f(%k: vector<2x3xi1>, %a: vector<2x4xf32>, %b: vector<4x3xf32>, %c: vector<2x3xf32>) {
  // expected-error @below {{'vector.mask' op expects a 'vector<2x3x4xi1>' mask for the maskable operation}}
  %0 = vector.mask %k { vector.contract {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>], iterator_types = ["parallel", "parallel", "reduction"]} %a, %b, %c : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32> } : vector<2x3xi1> -> vector<2x3xf32>
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op region should have no arguments}}
  vector.mask %k { ^bb0(%x: f32): vector.yield } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects region #0 to have 0 or 1 blocks}}
  vector.mask %k { vector.yield
  ^bb1: vector.yield } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects a MaskableOpInterface within the mask region}}
  vector.mask %k { func.return } : vector<4xi1>
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects a terminator within the mask region}}
  "vector.mask"(%k) ({ ub.unreachable }) : (vector<4xi1>) -> ()
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op region #0 ('maskRegion') failed to verify constraint: region with 1 blocks}}
  "vector.mask"(%k) ({ }) : (vector<4xi1>) -> ()
  return
}
// -----
func.func @f(%k: vector<4xi1>) {
  // expected-error @below {{'vector.mask' op expects a non-empty block}}
  "vector.mask"(%k) ({ ^bb0: }) : (vector<4xi1>) -> ()
  return
}
// -----
func.func @f(%k: vector<4xi1>, %p: f32, %m: memref<?xf32>, %i: index) {
  // expected-error @below {{'vector.mask' op expects passthru type to match result type}}
  %0 = "vector.mask"(%k, %p) ({ %1 = vector.transfer_read %m[%i], %p : memref<?xf32>, vector<4xf32>
  vector.yield %1 : vector<4xf32> }) : (vector<4xi1>, f32) -> vector<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'vector.yield' op must be the last operation in the parent block}}
  vector.yield
  vector.print
  return
}
// -----
func.func @f(%k: f64) {
  // expected-error @below {{'vector.mask' op region should have no arguments}}
  vector.mask %k { ^bb0(%x: f32): vector.yield } : f64
  return
}
// -----
func.func @f(%a: vector<2x[2]xf32>) {
  // expected-error @below {{'vector.shuffle' op operand #0 must be fixed-length vector of any type values, but got 'vector<2x[2]xf32>'}}
  %0 = vector.shuffle %a, %a [0] : vector<2x[2]xf32>, vector<2x[2]xf32>
  vector.print %0 : vector<1x2xf32>
  return
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  func.func @f(%v: vector<2xindex>) {
    // expected-error @below {{'vector.bitcast' op source/result bitwidth of the minor 1-D vectors must be equal}}
    vector.bitcast %v : vector<2xindex> to vector<2xi64>
    return
  }
}
