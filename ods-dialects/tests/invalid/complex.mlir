func.func @f(%z: index) {
  // expected-error @below {{custom op 'complex.abs' 'complex' must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.abs %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.abs' op failed to verify that complex element type matches result type}}
  %0 = "complex.abs"(%z) : (complex<f64>) -> f32
  return
}
// -----
func.func @f(%z: index) {
  // expected-error @below {{custom op 'complex.angle' 'complex' must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.angle %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.angle' op failed to verify that complex element type matches result type}}
  %0 = "complex.angle"(%z) : (complex<f64>) -> f32
  return
}
// -----
func.func @f(%z: index) {
  // expected-error @below {{custom op 'complex.re' 'complex' must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.re %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.re' op failed to verify that complex element type matches result type}}
  %0 = "complex.re"(%z) : (complex<f64>) -> f32
  return
}
// -----
func.func @f(%z: index) {
  // expected-error @below {{custom op 'complex.im' 'complex' must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.im %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.im' op failed to verify that complex element type matches result type}}
  %0 = "complex.im"(%z) : (complex<f64>) -> f32
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.conj' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.conj %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.conj' op requires the same type for all operands and results}}
  %0 = "complex.conj"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.cos' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.cos %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.cos' op requires the same type for all operands and results}}
  %0 = "complex.cos"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.exp' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.exp %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.exp' op requires the same type for all operands and results}}
  %0 = "complex.exp"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.expm1' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.expm1 %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.expm1' op requires the same type for all operands and results}}
  %0 = "complex.expm1"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.log' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.log %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.log' op requires the same type for all operands and results}}
  %0 = "complex.log"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.log1p' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.log1p %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.log1p' op requires the same type for all operands and results}}
  %0 = "complex.log1p"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.neg' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.neg %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.neg' op requires the same type for all operands and results}}
  %0 = "complex.neg"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.rsqrt' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.rsqrt %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.rsqrt' op requires the same type for all operands and results}}
  %0 = "complex.rsqrt"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.sign' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.sign %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.sign' op requires the same type for all operands and results}}
  %0 = "complex.sign"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.sin' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.sin %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.sin' op requires the same type for all operands and results}}
  %0 = "complex.sin"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.sqrt' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.sqrt %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.sqrt' op requires the same type for all operands and results}}
  %0 = "complex.sqrt"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.tan' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.tan %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.tan' op requires the same type for all operands and results}}
  %0 = "complex.tan"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%z: complex<i32>) {
  // expected-error @below {{'complex.tanh' op operand #0 must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.tanh %z : complex<i32>
  return
}
// -----
func.func @f(%z: complex<f64>) {
  // expected-error @below {{'complex.tanh' op requires the same type for all operands and results}}
  %0 = "complex.tanh"(%z) : (complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.add' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.add %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.add' op requires the same type for all operands and results}}
  %0 = "complex.add"(%a, %b) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.atan2' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.atan2 %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.atan2' op requires the same type for all operands and results}}
  %0 = "complex.atan2"(%a, %b) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.div' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.div %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.div' op requires the same type for all operands and results}}
  %0 = "complex.div"(%a, %b) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.mul' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.mul %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.mul' op requires the same type for all operands and results}}
  %0 = "complex.mul"(%a, %b) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.pow' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.pow %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.pow' op requires the same type for all operands and results}}
  %0 = "complex.pow"(%a, %b) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.sub' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.sub %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.sub' op requires the same type for all operands and results}}
  %0 = "complex.sub"(%a, %b) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.eq' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.eq %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.eq' op failed to verify that all of {lhs, rhs} have same type}}
  %0 = "complex.eq"(%a, %b) : (complex<f32>, complex<f64>) -> i1
  return
}
// -----
func.func @f(%a: complex<i8>, %b: complex<i8>) {
  // expected-error @below {{'complex.neq' op operand #0 must be complex type with floating-point elements, but got 'complex<i8>'}}
  %0 = complex.neq %a, %b : complex<i8>
  return
}
// -----
func.func @f(%a: complex<f32>, %b: complex<f64>) {
  // expected-error @below {{'complex.neq' op failed to verify that all of {lhs, rhs} have same type}}
  %0 = "complex.neq"(%a, %b) : (complex<f32>, complex<f64>) -> i1
  return
}
// -----
func.func @f(%z: index) {
  // expected-error @below {{custom op 'complex.abs' invalid kind of type specified: expected builtin.complex, but found 'f32'}}
  %0 = complex.abs %z : f32
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{custom op 'complex.add' invalid kind of type specified: expected builtin.complex, but found 'f32'}}
  %0 = complex.add %a, %b : f32
  return
}
// -----
func.func @f(%a: complex<f32>) {
  // expected-error @below {{'complex.eq' op result #0 must be 1-bit signless integer, but got 'i8'}}
  %0 = "complex.eq"(%a, %a) : (complex<f32>, complex<f32>) -> i8
  return
}
// -----
func.func @f(%a: complex<f32>, %n: ui32) {
  // expected-error @below {{'complex.powi' op operand #1 must be signless integer, but got 'ui32'}}
  %0 = complex.powi %a, %n : complex<f32>, ui32
  return
}
// -----
func.func @f(%a: index, %n: index) {
  // expected-error @below {{custom op 'complex.powi' invalid kind of type specified: expected builtin.integer, but found 'index'}}
  %0 = complex.powi %a, %n : complex<f32>, index
  return
}
// -----
func.func @f(%a: complex<f32>, %n: i32) {
  // expected-error @below {{'complex.powi' op failed to verify that all of {lhs, result} have same type}}
  %0 = "complex.powi"(%a, %n) : (complex<f32>, i32) -> complex<f64>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{custom op 'complex.create' 'complex' must be complex type with floating-point elements, but got 'complex<i32>'}}
  %0 = complex.create %a, %b : complex<i32>
  return
}
// -----
func.func @f(%a: index, %b: index) {
  // expected-error @below {{custom op 'complex.create' invalid kind of type specified: expected builtin.complex, but found 'f32'}}
  %0 = complex.create %a, %b : f32
  return
}
// -----
func.func @f(%a: f32, %b: f64) {
  // expected-error @below {{'complex.create' op failed to verify that all of {real, imaginary} have same type}}
  %0 = "complex.create"(%a, %b) : (f32, f64) -> complex<f32>
  return
}
// -----
func.func @f(%a: f64, %b: f64) {
  // expected-error @below {{'complex.create' op failed to verify that complex element type matches real operand type}}
  %0 = "complex.create"(%a, %b) : (f64, f64) -> complex<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's element types ('f64', 'f64') to match the element type of the op's return type ('f32')}}
  %0 = complex.constant [1.0, 2.0] : complex<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'complex.constant' op requires 'value' to be a complex constant, represented as array of two values}}
  %0 = complex.constant [1.0] : complex<f32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's element types ('i64', 'f64') to match the element type of the op's return type ('i64')}}
  %0 = complex.constant [1, 2.0] : complex<i64>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'complex.constant' op requires attribute's elements to be float or integer attributes}}
  %0 = complex.constant ["a", 2.0] : complex<f64>
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'complex.constant' invalid kind of type specified: expected builtin.complex, but found 'f64'}}
  %0 = complex.constant [1.0, 2.0] : f64
  return
}
// -----
func.func @f() {
  // expected-error @below {{floating point value not valid for specified type}}
  %0 = complex.constant 1.0 : complex<f64>
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected ':'}}
  %0 = complex.constant [1.0, 2.0] {a = #complex.number<f32 1.0, 2.0>} : complex<f64>
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected ','}}
  %0 = complex.constant [1.0, 2.0] {a = #complex.number<:f32 1.0>} : complex<f64>
  return
}
// -----
func.func @f() {
  // expected-error @below {{unexpected decimal integer literal for a floating point value}}
  // expected-note @below {{add a trailing dot to make the literal a float}}
  %0 = complex.constant [1.0, 2.0] {a = #complex.number<:f32 1, 2.0>} : complex<f64>
  return
}
// -----
func.func @f(%a: index) {
  // expected-error @below {{'complex.bitcast' op operand must be int/float/complex}}
  %0 = complex.bitcast %a : index to complex<f32>
  return
}
// -----
func.func @f(%a: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op result must be int/float/complex}}
  %0 = complex.bitcast %a : complex<f32> to vector<2xf32>
  return
}
// -----
func.func @f(%a: f32) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %0 = complex.bitcast %a : f32 to i32
  return
}
// -----
func.func @f(%a: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op requires that either input or output has a complex type}}
  %0 = complex.bitcast %a : complex<f32> to complex<i32>
  return
}
// -----
func.func @f(%a: complex<f32>) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %0 = complex.bitcast %a : complex<f32> to i32
  return
}
// -----
func.func @f(%a: i32) {
  // expected-error @below {{'complex.bitcast' op casting bitwidths do not match}}
  %0 = complex.bitcast %a : i32 to complex<f32>
  return
}
