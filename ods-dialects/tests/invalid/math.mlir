func.func @f(%n: i32) {
  // expected-error @below {{'math.sqrt' op operand #0 must be floating-point-like, but got 'i32'}}
  %0 = math.sqrt %n : i32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'math.ctpop' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = math.ctpop %f : f32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'math.ipowi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = math.ipowi %f, %f : f32
  return
}
// -----
func.func @f(%f: f32, %d: f64) {
  // expected-error @below {{'math.powf' op requires the same type for all operands and results}}
  %0 = "math.powf"(%f, %d) : (f32, f64) -> f32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'math.fma' op operand #0 must be floating-point-like, but got 'i32'}}
  %0 = math.fma %n, %n, %n : i32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{expected ','}}
  %0 = math.clampf %f to [%f] : f32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'math.fpowi' op operand #1 must be signless-integer-like, but got 'f32'}}
  %0 = math.fpowi %f, %f : f32, f32
  return
}
// -----
func.func @f(%v: vector<4xf32>, %n: i32) {
  // expected-error @below {{'math.fpowi' op requires the same shape for all operands and results}}
  %0 = math.fpowi %v, %n : vector<4xf32>, i32
  return
}
// -----
func.func @f(%x: tensor<4xi32>, %v: vector<4xf32>) {
  // expected-error @below {{'math.fpowi' op all non-scalar operands/results must have the same shape and base type}}
  %0 = math.fpowi %v, %x : vector<4xf32>, tensor<4xi32>
  return
}
// -----
func.func @f(%f: f32, %n: i32) {
  // expected-error @below {{'math.fpowi' op failed to verify that all of {lhs, result} have same type}}
  %0 = "math.fpowi"(%f, %n) : (f32, i32) -> f64
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'math.isnan' 'operand' must be floating-point-like, but got 'i32'}}
  %0 = math.isnan %n : i32
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'math.isinf' op failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "math.isinf"(%v) : (vector<4xf32>) -> i1
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'math.sincos' op failed to verify that all of {operand, sin, cos} have same type}}
  %0:2 = "math.sincos"(%f) : (f32) -> (f32, f64)
  return
}
