func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.bitcast' op operand type 'tensor<4xf32>' and result type 'tensor<4xi8>' are cast incompatible}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi8>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.bitcast' op result #0 must be tensor of signless integer or unsigned integer or signed integer or floating-point values, but got 'tensor<4xindex>'}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xindex>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.cast' op operand type 'tensor<4xf32>' and result type 'tensor<5xf32>' are cast incompatible}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'tensor.cast' invalid kind of type specified}}
  %0 = tensor.cast %t : tensor<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'tensor.concat' op requires at least one input}}
  %0 = tensor.concat dim(0) : () -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op concatenation dim must be less than the tensor rank}}
  %0 = tensor.concat dim(1) %t : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op rank of concatenated inputs must match result rank}}
  %0 = tensor.concat dim(0) %t : (tensor<4xf32>) -> tensor<4x1xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op inputs and result element type must match}}
  %0 = tensor.concat dim(0) %t : (tensor<4xf32>) -> tensor<4xi8>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.concat' op result type 'tensor<7xf32>'does not match inferred shape 'tensor<8xf32>' static sizes}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<4xf32>, tensor<4xf32>) -> tensor<7xf32>
  return
}
// -----
func.func @f(%x: tensor<1x2xi8>, %y: tensor<1x3xi8>) {
  // expected-error @below {{'tensor.concat' op static concatenation size mismatch along non-concatenated dimension 1}}
  %0 = tensor.concat dim(0) %x, %y : (tensor<1x2xi8>, tensor<1x3xi8>) -> tensor<2x?xi8>
  return
}
// -----
func.func @f(%x: tensor<f32>, %i: index) {
  // expected-error @below {{'tensor.dim' op operand #0 must be non-0-ranked or unranked tensor, but got 'tensor<f32>'}}
  %0 = tensor.dim %x, %i : tensor<f32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{custom op 'tensor.rank' invalid kind of type specified}}
  %0 = tensor.rank %m : memref<4xf32>
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'tensor.empty' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = tensor.empty(%i) : tensor<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'tensor.empty' invalid kind of type specified: expected builtin.tensor, but found 'tensor<*xf32>'}}
  %0 = tensor.empty() : tensor<*xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.extract' op incorrect number of indices for extract_element}}
  %0 = tensor.extract %t[] : tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @below {{'tensor.extract' op failed to verify that result type matches element type of tensor}}
  %0 = "tensor.extract"(%t, %i) : (tensor<4xf32>, index) -> i8
  return
}
// -----
func.func @f(%f: f32, %t: tensor<4xf32>, %i: index) {
  // expected-error @below {{'tensor.insert' op incorrect number of indices}}
  %0 = tensor.insert %f into %t[%i, %i] : tensor<4xf32>
  return
}
// -----
func.func @f(%d: f64, %t: tensor<4xf32>, %i: index) {
  // expected-error @below {{'tensor.insert' op failed to verify that scalar type matches element type of dest}}
  %0 = "tensor.insert"(%d, %t, %i) : (f64, tensor<4xf32>, index) -> tensor<4xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{custom op 'tensor.from_elements' number of operands and types do not match: got 1 operands and 2 types}}
  %0 = tensor.from_elements %f : tensor<2xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{custom op 'tensor.from_elements' 'result' must be statically shaped tensor of any type values, but got 'tensor<?xf32>'}}
  %0 = tensor.from_elements %f : tensor<?xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.from_elements' op failed to verify that operand types match result element type}}
  %0 = "tensor.from_elements"(%f) : (f32) -> tensor<1xf64>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.splat' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.splat %f : tensor<?xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.splat' op failed to verify that operand type matches element type of result}}
  %0 = "tensor.splat"(%f) : (f32) -> tensor<2xf64>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.generate' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = tensor.generate {
  ^bb0(%k: index):
    tensor.yield %f : f32
  } : tensor<?xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{all body arguments must be index}}
  %0 = tensor.generate {
  ^bb0(%k: i32):
    tensor.yield %f : f32
  } : tensor<4xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{must have one body argument per input dimension}}
  %0 = tensor.generate {
    tensor.yield %f : f32
  } : tensor<4xf32>
  return
}
// -----
func.func @f(%d: f64) {
  // expected-error @below {{'tensor.generate' op body must be terminated with a `yield` operation of the tensor element type}}
  %0 = tensor.generate {
  ^bb0(%k: index):
    tensor.yield %d : f64
  } : tensor<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'tensor.generate' op expects regions to end with 'tensor.yield', found 'ub.unreachable'}}
  // expected-note @below {{in custom textual format, the absence of terminator implies 'tensor.yield'}}
  %0 = tensor.generate {
  ^bb0(%k: index):
    ub.unreachable
  } : tensor<4xf32>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.yield' op expects parent op to be one of 'tensor.generate, tensor.pad'}}
  tensor.yield %f : f32
^bb1:
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %f: f32) {
  // expected-error @below {{specified type 'tensor<5xf32>' does not match the inferred type 'tensor<6xf32>'}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%k: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<5xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %f: f32) {
  // expected-error @below {{failed to infer expectedType from sourceType 'tensor<4xf32>', specified resultType is 'tensor<6xf32>'}}
  %0 = tensor.pad %t low[1, 1] high[1] {
  ^bb0(%k: index):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %f: f32) {
  // expected-error @below {{expected the block to have 1 arguments}}
  %0 = tensor.pad %t low[1] high[1] {
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %f: f32) {
  // expected-error @below {{'tensor.pad' op expected block argument 1 to be an index}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%k: i8):
    tensor.yield %f : f32
  } : tensor<4xf32> to tensor<6xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %d: f64) {
  // expected-error @below {{'tensor.pad' op expected yield type to match shape element type}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%k: index):
    tensor.yield %d : f64
  } : tensor<4xf32> to tensor<6xf32>
  return
}
// -----
func.func @f(%x: tensor<3x1xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.gather' op gather_dims must be non-empty}}
  %0 = tensor.gather %t[%x] gather_dims([]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<3x2xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.gather' op gather_dims overflow source rank}}
  %0 = tensor.gather %t[%x] gather_dims([0, 1]) : (tensor<4xf32>, tensor<3x2xindex>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<3x2xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.gather' op gather_dims length must match the size of last dimension of indices}}
  %0 = tensor.gather %t[%x] gather_dims([0]) : (tensor<4xf32>, tensor<3x2xindex>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<3x1xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.gather' op gather_dims value must be non-negative}}
  %0 = tensor.gather %t[%x] gather_dims([-1]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<3x1xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.gather' op gather_dims value must be smaller than source rank}}
  %0 = tensor.gather %t[%x] gather_dims([1]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<3xf32>
  return
}
// -----
func.func @f(%x: tensor<3x1xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.gather' op result type mismatch: expected 'tensor<3x1xf32>' or its rank-reduced variant 'tensor<3xf32>' (got: 'tensor<4xf32>')}}
  %0 = tensor.gather %t[%x] gather_dims([0]) : (tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%y: tensor<2x2xi8>, %x: tensor<3x2xi32>) {
  // expected-error @below {{'tensor.gather' op gather_dims values must be strictly increasing}}
  %0 = tensor.gather %y[%x] gather_dims([1, 0]) : (tensor<2x2xi8>, tensor<3x2xi32>) -> tensor<3xi8>
  return
}
// -----
func.func @f(%x: tensor<4x1xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.scatter' op requires 'unique' attribute to be set}}
  %0 = tensor.scatter %t into %t[%x] scatter_dims([0]) : (tensor<4xf32>, tensor<4xf32>, tensor<4x1xindex>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%x: tensor<3x1xindex>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.scatter' op source type mismatch: expected 'tensor<3x1xf32>' or its rank-reduced variant 'tensor<3xf32>' (got: 'tensor<4xf32>')}}
  %0 = tensor.scatter %t into %t[%x] scatter_dims([0]) unique : (tensor<4xf32>, tensor<4xf32>, tensor<3x1xindex>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected number of static shape dims to be equal to the output rank (2) but found 1 inputs instead}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [4] : tensor<4xf32> into tensor<2x2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected dimension 0 of collapsed type to be static value of 6}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, 3] : tensor<4xf32> into tensor<2x3xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @below {{'tensor.expand_shape' op expected dimension 0 of collapsed type to be dynamic since one or more of the corresponding dimensions in the expanded type is dynamic}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2, %i] : tensor<4xf32> into tensor<2x?xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected collapsed rank (1) to equal the number of reassociation maps (2).}}
  %0 = tensor.expand_shape %t [[0], [1]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected reassociation map #0 to be valid and contiguous.}}
  %0 = tensor.expand_shape %t [[1, 0]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.expand_shape' op expected reassociation map #0 to have size equal to the expanded rank (2), but it is  1.}}
  %0 = tensor.expand_shape %t [[0]] output_shape [2, 2] : tensor<4xf32> into tensor<2x2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected the expanded type, 'tensor<4xf32>' to have a higher (or same) rank than the collapsed type, 'tensor<2x2xf32>'.}}
  %0 = tensor.collapse_shape %t [[0], [1]] : tensor<4xf32> into tensor<2x2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op reassociation indices must not be empty}}
  %0 = tensor.collapse_shape %t [[]] : tensor<4xf32> into tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op expected collapsed type to be 'tensor<4xf32>', but got 'tensor<4xi8>'}}
  %0 = tensor.collapse_shape %t [[0]] : tensor<4xf32> into tensor<4xi8>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.collapse_shape' op attribute 'reassociation' failed to satisfy constraint: Array of 64-bit integer array attributes}}
  %0 = tensor.collapse_shape %t [0] : tensor<4xf32> into tensor<4xf32>
  return
}
// -----
func.func @f(%s: tensor<1xi32>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.reshape' op element types of source and destination tensor types should be the same}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<4xi8>
  return
}
// -----
func.func @f(%s: tensor<1xi32>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.reshape' op source and destination tensor should have the same number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%s: tensor<1xi32>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.reshape' op length of shape operand differs from the result's tensor rank}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<1xi32>) -> tensor<2x2xf32>
  return
}
// -----
func.func @f(%s: tensor<?xi32>, %t: tensor<4xf32>) {
  // expected-error @below {{'tensor.reshape' op cannot use shape operand with dynamic length to reshape to statically-ranked tensor type}}
  %0 = tensor.reshape %t(%s) : (tensor<4xf32>, tensor<?xi32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected mixed sizes rank to match mixed strides rank (2 vs 1) so the rank of the result type is well-formed.}}
  %0 = tensor.extract_slice %t[0] [2, 1] [1] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected sizes to be non-negative, but got -2}}
  %0 = tensor.extract_slice %t[0] [-2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<3xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected rank to be smaller or equal to the other rank.}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<2x1xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected element type to be 'f32'}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<2xi8>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 4 >= 4}}
  %0 = tensor.extract_slice %t[1] [2] [3] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'tensor.extract_slice' expected integer value}}
  // expected-error @below {{custom op 'tensor.extract_slice' expected SSA value or integer}}
  %0 = tensor.extract_slice %t[x] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{slice along dimension 0 runs out-of-bounds: 4 >= 4}}
  %0 = tensor.insert_slice %t into %t[1] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @below {{expected type to be 'tensor<?xf32>' or a rank-reduced version. (size mismatch)}}
  %0 = tensor.insert_slice %t into %t[0] [%i] [1] : tensor<4xf32> into tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{expected InParallelOpInterface parent, got:}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%k) in (4) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @below {{expected type to be 'tensor<2xf32>' or a rank-reduced version. (size mismatch)}}
      tensor.parallel_insert_slice %t into %o[0] [2] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
// -----
func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @below {{custom op 'tensor.extract_slice' expected integer value}}
  // expected-error @below {{custom op 'tensor.extract_slice' expected SSA value or integer}}
  %0 = tensor.extract_slice %t[[%i]] [2] [1] : tensor<4xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'tensor.concat' invalid kind of type specified: expected builtin.function, but found 'tensor<4xf32>'}}
  %0 = tensor.concat dim(0) %t : tensor<4xf32>
  return
}
