// expected-note @below {{prior use here}}
func.func @f(%n: i32) {
  // expected-error @below {{use of value '%n' expects different type than prior uses: 'i1' vs 'i32'}}
  cf.assert %n, "no"
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{integer literal not valid for specified type}}
  cf.assert %b, 3
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{branch has 1 operands for successor #0, but target block has 0}}
  cf.br ^bb1(%n : i32)
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{type mismatch for bb argument #0 of successor #0}}
  cf.br ^bb1(%n : i32)
^bb1(%x: f32):
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{branch has 0 operands for successor #1, but target block has 1}}
  cf.cond_br %b, ^bb1, ^bb2
^bb1:
  return
^bb2(%x: f32):
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{expects number of branch weights to match number of successors: 1 vs 2}}
  cf.cond_br %b weights([1]), ^bb1, ^bb1
^bb1:
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{branch weights cannot all be zero}}
  cf.cond_br %b weights([0, 0]), ^bb1, ^bb1
^bb1:
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{custom op 'cf.switch' invalid kind of type specified: expected builtin.integer, but found 'f32'}}
  cf.switch %f : f32, [default: ^bb1]
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'cf.switch' expected 'default'}}
  cf.switch %n : i32, [0: ^bb1]
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'cf.switch' expected integer value}}
  cf.switch %n : i32, [default: ^bb1, x: ^bb1]
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'cf.switch' integer value too large}}
  cf.switch %n : i32, [default: ^bb1, 99999999999999999999: ^bb1]
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{branch has 1 operands for successor #1, but target block has 0}}
  cf.switch %n : i32, [default: ^bb1, 1: ^bb1(%n : i32)]
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'cf.switch' number of operands and types do not match: got 1 operands and 2 types}}
  cf.switch %n : i32, [default: ^bb1(%n : i32, i32)]
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'cf.switch' op 'flag' type ('i32') should match case value type ('i8')}}
  "cf.switch"(%n)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi8>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'cf.switch' op number of case values (2) should match number of case destinations (1)}}
  "cf.switch"(%n)[^bb1, ^bb1] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<2xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'cf.switch' op caseOperands count (0) does not match with the total size (1) specified in attribute 'case_operand_segments'}}
  "cf.switch"(%n)[^bb1, ^bb1] <{case_operand_segments = array<i32: 1>, case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^bb1:
  return
}
