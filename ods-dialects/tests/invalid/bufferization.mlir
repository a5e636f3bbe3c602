func.func @f(%a: index) {
  // expected-error @below {{'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = bufferization.alloc_tensor(%a) : tensor<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'bufferization.alloc_tensor' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}
// -----
func.func @f(%a: index, %t: tensor<?xf32>) {
  // expected-error @below {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%a) copy(%t) : tensor<?xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'bufferization.alloc_tensor' invalid kind of type specified}}
  %0 = bufferization.alloc_tensor() : memref<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected '('}}
  %0 = bufferization.alloc_tensor : tensor<4xf32>
  return
}
// -----
func.func @f(%t: index) {
  // expected-error @below {{expected '('}}
  %0 = bufferization.alloc_tensor() copy %t : tensor<4xf32>
  return
}
// -----
func.func @f(%t: index) {
  // expected-error @below {{expected '='}}
  %0 = bufferization.alloc_tensor() size_hint %t : tensor<4xf32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'bufferization.alloc_tensor' attribute 'operandSegmentSizes' occurs more than once in the attribute list}}
  %0 = bufferization.alloc_tensor() {operandSegmentSizes = array<i32: 0, 0, 0>} : tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{expected that `copy` and return type match}}
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<?xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: i32) {
  // expected-error @below {{'bufferization.alloc_tensor' op operand #0 must be index, but got 'i32'}}
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (i32) -> tensor<4xf32>
  return
}
// -----
func.func @f(%m: index) {
  // expected-error @below {{custom op 'bufferization.clone' invalid kind of type specified}}
  %0 = bufferization.clone %m : tensor<4xf32> to memref<4xf32>
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'bufferization.clone' op result #0 must be ranked or unranked memref of any type values, but got 'f32'}}
  %0 = "bufferization.clone"(%m) : (memref<4xf32>) -> f32
  return
}
// -----
func.func @f(%a: memref<2xf32>, %c: i1, %d: i1) {
  // expected-error @below {{'bufferization.dealloc' op must have the same number of conditions as memrefs to deallocate}}
  bufferization.dealloc (%a : memref<2xf32>) if (%c, %d)
  return
}
// -----
func.func @f(%a: tensor<2xf32>, %c: i1) {
  // expected-error @below {{'bufferization.dealloc' op operand #0 must be variadic of ranked or unranked memref of any type values, but got 'tensor<2xf32>'}}
  bufferization.dealloc (%a : tensor<2xf32>) if (%c)
  return
}
// -----
func.func @f(%a: memref<2xf32>) {
  // expected-error @below {{operation defines 1 results but was provided 2 to bind}}
  %0:2 = bufferization.dealloc retain (%a : memref<2xf32>)
  return
}
// -----
func.func @f(%a: memref<2xf32>) {
  // expected-error @below {{'bufferization.dealloc' op must have the same number of updated conditions (results) as retained operands}}
  "bufferization.dealloc"(%a) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (memref<2xf32>) -> ()
  return
}
// -----
func.func @f(%t: index) {
  // expected-error @below {{custom op 'bufferization.dealloc_tensor' invalid kind of type specified}}
  bufferization.dealloc_tensor %t : memref<2xf32>
  return
}
// -----
func.func @f(%t: f32) {
  // expected-error @below {{'bufferization.dealloc_tensor' op operand #0 must be tensor of any type values, but got 'f32'}}
  "bufferization.dealloc_tensor"(%t) : (f32) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: memref<*xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<5xf32>, memref<*xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<*xf32>, %b: memref<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<*xf32>, memref<5xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: memref<5x1xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op rank mismatch between source and destination shape}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<5xf32>, memref<5x1xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: memref<6xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<5xf32>, memref<6xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: memref<5xf16>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op failed to verify that all of {source, dest} have same element type}}
  bufferization.materialize_in_destination %a in writable %b : (tensor<5xf32>, memref<5xf16>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: memref<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op 'writable' must be specified if and only if the destination is of memref type}}
  bufferization.materialize_in_destination %a in %b : (tensor<5xf32>, memref<5xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: vector<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op 'dest' must be a tensor or a memref}}
  bufferization.materialize_in_destination %a in %b : (tensor<5xf32>, vector<5xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op tensor 'dest' implies exactly one tensor result}}
  bufferization.materialize_in_destination %a in %b : (tensor<5xf32>, tensor<5xf32>) -> ()
  return
}
// -----
func.func @f(%a: memref<5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op operand #0 must be tensor of any type values, but got 'memref<5xf32>'}}
  bufferization.materialize_in_destination %a in %b : (memref<5xf32>, tensor<5xf32>) -> ()
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: memref<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op memref 'dest' implies zero results}}
  %0 = bufferization.materialize_in_destination %a in %b : (tensor<5xf32>, memref<5xf32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op result and 'dest' types must match}}
  %0 = bufferization.materialize_in_destination %a in %b : (tensor<5xf32>, tensor<5xf32>) -> tensor<?xf32>
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op 'restrict' is valid only for memref destinations}}
  %0 = bufferization.materialize_in_destination %a in restrict writable %b : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op 'writable' must be specified if and only if the destination is of memref type}}
  %0 = bufferization.materialize_in_destination %a in writable %b : (tensor<5xf32>, tensor<5xf32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%a: tensor<5xf32>, %b: tensor<5xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination' op result group starting at #0 requires 0 or 1 element, but found 2}}
  %0:2 = bufferization.materialize_in_destination %a in %b : (tensor<5xf32>, tensor<5xf32>) -> (tensor<5xf32>, tensor<5xf32>)
  return
}
// -----
func.func @f(%t: tensor<*xf32>) {
  // expected-error @below {{shapes do not match}}
  // expected-error @below {{'bufferization.to_buffer' op failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<*xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{shapes do not match}}
  // expected-error @below {{'bufferization.to_buffer' op failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<*xf32>
  return
}
// -----
func.func @f(%t: tensor<?xf32>) {
  // expected-error @below {{shapes do not match}}
  // expected-error @below {{'bufferization.to_buffer' op failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<?xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{element types do not match}}
  // expected-error @below {{'bufferization.to_buffer' op failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<2xf16>
  return
}
// -----
func.func @f(%t: index) {
  // expected-error @below {{custom op 'bufferization.to_buffer' invalid kind of type specified}}
  %0 = bufferization.to_buffer %t : memref<2xf32> to memref<2xf32>
  return
}
// -----
func.func @f(%t: index) {
  // expected-error @below {{custom op 'bufferization.to_buffer' invalid kind of type specified}}
  %0 = bufferization.to_buffer %t : tensor<2xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%t: f32) {
  // expected-error @below {{'bufferization.to_buffer' op operand #0 must be TensorLikeType instance, but got 'f32'}}
  %0 = "bufferization.to_buffer"(%t) : (f32) -> memref<f32>
  return
}
// -----
func.func @f(%t: tensor<f32>) {
  // expected-error @below {{'bufferization.to_buffer' op result #0 must be BufferLikeType instance, but got 'f32'}}
  %0 = "bufferization.to_buffer"(%t) : (tensor<f32>) -> f32
  return
}
// -----
func.func @f(%m: index) {
  // expected-error @below {{expected ':'}}
  %0 = bufferization.to_tensor %m writable restrict : memref<2xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{shapes do not match}}
  // expected-error @below {{'bufferization.to_tensor' op failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %m : memref<2xf32> to tensor<3xf16>
  return
}
// -----
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{element types do not match}}
  // expected-error @below {{'bufferization.to_tensor' op failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %m : memref<2xf32> to tensor<2xf16>
  return
}
// -----
func.func @f(%m: index) {
  // expected-error @below {{custom op 'bufferization.to_tensor' invalid kind of type specified}}
  %0 = bufferization.to_tensor %m : vector<2xf32> to tensor<2xf32>
  return
}
// -----
func.func @f(%m: index) {
  // expected-error @below {{custom op 'bufferization.to_tensor' 'bufferization.to_tensor' op attribute 'restrict' failed to satisfy constraint: unit attribute}}
  %0 = bufferization.to_tensor %m {restrict = 1} : memref<2xf32> to tensor<2xf32>
  return
}
// -----
// expected-error @below {{'bufferization.writable' is expected to be a boolean attribute}}
func.func @f(%a: tensor<f32> {bufferization.writable = 1}) { return }
// -----
// expected-error @below {{'bufferization.writable' is invalid on external functions}}
func.func private @f(tensor<f32> {bufferization.writable = true})
// -----
// expected-error @below {{invalid value for 'bufferization.access'}}
func.func private @f(tensor<f32> {bufferization.access = "reads"})
// -----
// expected-error @below {{'bufferization.access' is expected to be a string attribute}}
func.func private @f(tensor<f32> {bufferization.access = 1})
// -----
// expected-error @below {{'bufferization.buffer_layout' is expected to be a memref layout attribute}}
func.func private @f(tensor<f32> {bufferization.buffer_layout = 1})
// -----
// expected-error @below {{attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect}}
func.func private @f(tensor<f32> {bufferization.other})
// -----
// expected-error @below {{attribute '"bufferization.other"' not supported as an op attribute by the bufferization dialect}}
func.func private @f() attributes {bufferization.other}
// -----
// expected-error @below {{'func.func' op attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
func.func private @f() attributes {bufferization.manual_deallocation}
// -----
func.func @f() {
  // expected-error @below {{'bufferization.alloc_tensor' op attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
  %0 = bufferization.alloc_tensor() {bufferization.manual_deallocation} : tensor<f32>
  return
}
// -----
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'memref.load' op attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
  %0 = memref.load %m[] {bufferization.manual_deallocation} : memref<f32>
  return
}
