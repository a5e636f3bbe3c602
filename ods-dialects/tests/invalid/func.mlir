// expected-error @below {{'func.func' op symbol declaration cannot have public visibility}}
func.func @f()
// -----
// expected-error @below {{custom op 'func.func' expected non-empty function body}}
func.func @f() {}
// -----
// expected-error @below {{custom op 'func.func' expected valid '@'-identifier for symbol name}}
func.func f()
// -----
// expected-error @below {{custom op 'func.func' expected SSA identifier}}
func.func private @f(%a: i32, f32)
// -----
// expected-error @below {{custom op 'func.func' expected type instead of SSA identifier}}
func.func private @f(i32, %a: f32)
// -----
// expected-error @below {{expected non-function type}}
func.func private @f(i32, ...)
// -----
// expected-error @below {{custom op 'func.func' 'sym_name' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func private @f() attributes {sym_name = "g"}
// -----
// expected-error @below {{custom op 'func.func' 'sym_visibility' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func private @f() attributes {sym_visibility = "nested"}
// -----
// expected-error @below {{custom op 'func.func' 'function_type' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func private @f() attributes {function_type = () -> ()}
// -----
// expected-error @below {{'func.func' op arguments may only have dialect attributes}}
func.func private @f(i32 {plain})
// -----
// expected-error @below {{'func.func' op results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})
// -----
// expected-error @below {{expected ')'}}
func.func private @f() -> (i32
// -----
// expected-error @below {{'func.func' op expects argument attribute array to have the same number of elements as the number of function arguments, got 0, but expected 1}}
func.func private @f(i32) attributes {arg_attrs = []}
// -----
// expected-error @below {{'func.func' op expects result attribute array to have the same number of elements as the number of function results, got 1, but expected 0}}
func.func private @f() attributes {res_attrs = [{}]}
// -----
// expected-error @below {{'func.func' op entry block must have 1 arguments to match function signature}}
func.func @f(i32) {
  return
}
// -----
// expected-error @below {{'func.func' op type of entry block argument #0('f32') must match the type of the corresponding argument in function signature('i32')}}
func.func @f(i32) {
^bb0(%a: f32):
  return
}
// -----
// expected-error @below {{'func.func' op attribute 'function_type' failed to satisfy constraint: type attribute of function type}}
"func.func"() <{sym_name = "f", function_type = i32}> ({}) : () -> ()
// -----
// expected-error @below {{'func.func' op visibility expected to be one of ["public", "private", "nested"], but got "secret"}}
"func.func"() <{sym_name = "f", sym_visibility = "secret", function_type = () -> ()}> ({}) : () -> ()
// -----
func.func @f() {
  // expected-error @below {{'func.func' op symbol's parent must have the SymbolTable trait}}
  func.func private @inner()
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'func.return' op has 1 operands, but enclosing function (@f) returns 0}}
  return %n : i32
}
// -----
func.func @f(%a: i32) -> f32 {
  // expected-error @below {{type of return operand 0 ('i32') doesn't match function result type ('f32') in function @f}}
  return %a : i32
}
// -----
// expected-error @below {{'func.return' op expects parent op 'func.func'}}
func.return
// -----
func.func @f() {
  // expected-error @below {{'func.call' op 'missing' does not reference a valid function}}
  call @missing() : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'func.call' invalid kind of attribute specified}}
  call @a::@b() : () -> ()
  return
}
// -----
memref.global @g : memref<f32>
func.func @f() {
  // expected-error @below {{'func.call' op 'g' does not reference a valid function}}
  call @g() : () -> ()
  return
}
// -----
func.func @f(%a: i32) {
  // expected-error @below {{'func.call' op incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}
// -----
func.func @f(%a: i32, %b: f32) {
  // expected-error @below {{'func.call' op operand type mismatch: expected operand type 'f32', but provided 'i32' for operand number 1}}
  call @f(%a, %a) : (i32, i32) -> ()
  return
}
// -----
func.func @f() {
  // expected-error @below {{'func.call' op incorrect number of results for callee}}
  %0 = call @f() : () -> i32
  return
}
// -----
func.func private @g() -> (i32, f32)
func.func @f() {
  // expected-error @below {{'func.call' op result type mismatch at index 1}}
  // expected-note @below {{op result types: 'i32', 'f64'}}
  // expected-note @below {{function result types: 'i32', 'f32'}}
  %0:2 = call @g() : () -> (i32, f64)
  return
}
// -----
func.func @f() {
  // expected-error @below {{'func.constant' op reference to undefined function 'missing'}}
  %0 = constant @missing : () -> ()
  return
}
// -----
func.func @f() {
  // expected-error @below {{'func.constant' op reference to function with mismatched type}}
  %0 = constant @f : () -> i32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'func.call_indirect' invalid kind of type specified: expected builtin.function, but found 'i32'}}
  call_indirect %n() : i32
  return
}
// -----
func.func @f(%c: (i32) -> ()) {
  // expected-error @below {{custom op 'func.call_indirect' number of operands and types do not match: got 0 operands and 1 types}}
  call_indirect %c() : (i32) -> ()
  return
}
// -----
func.func @f(%c: (i32) -> (), %f: f32) {
  // expected-error @below {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%c, %f) : ((i32) -> (), f32) -> ()
  return
}
// -----
func.func @f(%c: () -> i32) {
  // expected-error @below {{'func.call_indirect' op failed to verify that callee result types match result types}}
  "func.call_indirect"(%c) : (() -> i32) -> ()
  return
}
// -----
// expected-error @below {{'func.func' op entry block must have 1 arguments to match function signature}}
func.func @f(i32) {}
// -----
// expected-error @below {{expected operation name in quotes}}
func.func private @f() i32
