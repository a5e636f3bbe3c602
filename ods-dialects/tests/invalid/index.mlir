func.func @f(%n: i32) {
  // expected-error @below {{'index.add' op operand #0 must be index, but got 'i32'}}
  %0 = "index.add"(%n, %n) : (i32, i32) -> index
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'index.casts' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = index.casts %n : i32 to i64
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'index.castu' op operand #0 must be integer or index, but got 'f32'}}
  %0 = index.castu %f : f32 to index
  return
}
// -----
func.func @f(%i: index, %j: index) {
  // expected-error @below {{custom op 'index.cmp' expected ::mlir::index::IndexCmpPredicate to be one of: eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge}}
  // expected-error @below {{custom op 'index.cmp' failed to parse IndexCmpPredicateAttr parameter 'value' which is to be a `::mlir::index::IndexCmpPredicate`}}
  %0 = index.cmp less(%i, %j)
  return
}
// -----
func.func @f() {
  %0 = index.constant 1.5
  // expected-error @below {{floating point value not valid for specified type}}
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'index.constant' invalid kind of attribute specified}}
  %0 = index.constant "one"
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'index.bool.constant' invalid kind of attribute specified}}
  %0 = index.bool.constant "yes"
  return
}
// -----
func.func @f() {
  // expected-error @below {{'index.sizeof' op result #0 must be index, but got 'i64'}}
  %0 = "index.sizeof"() : () -> i64
  return
}
