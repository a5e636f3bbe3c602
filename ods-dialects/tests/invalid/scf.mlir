func.func @f() {
  // expected-error @below {{'scf.yield' op expects parent op to be one of 'scf.execute_region, scf.for, scf.if, scf.index_switch, scf.while'}}
  scf.yield
^bb1:
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{'scf.condition' op expects parent op 'scf.while'}}
  scf.condition(%b)
^bb1:
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.execute_region' op region needs to have at least one block}}
  scf.execute_region {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.execute_region' op region cannot have any arguments}}
  scf.execute_region {
  ^bb0(%x: i32):
    scf.yield
  }
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'scf.execute_region' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  %0 = scf.execute_region -> i32 {
    // expected-note @below {{region branch point}}
    scf.yield %f : f32
  }
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.execute_region' op along control flow edge from Operation scf.yield to parent: region branch point has 0 operands, but region successor needs 1 inputs}}
  %0 = scf.execute_region -> i32 {
    cf.br ^bb1
  ^bb1:
    // expected-note @below {{region branch point}}
    scf.yield
  }
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'scf.for' op operand #0 must be signless integer or index, but got 'f32'}}
  scf.for %k = %f to %f step %f : f32 {}
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{custom op 'scf.for' expected 'step'}}
  scf.for %k = %i to %i {}
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{custom op 'scf.for' mismatch in number of loop-carried values and defined values}}
  scf.for %k = %i to %i step %i iter_args(%x = %f) -> (f32, f32) {}
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{expected '->'}}
  %0 = scf.for %k = %i to %i step %i iter_args(%x = %f) {}
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.for' op along control flow edge from Operation scf.yield to Region #0: region branch point has 0 operands, but region successor needs 1 inputs}}
  // expected-note @below {{region branch point}}
  %0 = scf.for %k = %i to %i step %i iter_args(%x = %f) -> f32 {}
  return
}
// -----
func.func @f(%i: index, %f: f32, %n: i32) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'i32'}}
  %0 = scf.for %k = %i to %i step %i iter_args(%x = %f) -> f32 {
    scf.yield %n : i32
  }
  return
}
// -----
func.func @f(%i: index, %n: i32) {
  // expected-error @below {{'scf.for' op different number of region iter_args and yielded values: 0 != 1}}
  scf.for %k = %i to %i step %i {
    scf.yield %n : i32
  }
  return
}
// -----
func.func @f(%i: index) {
  scf.for %k = %i to %i step %i {
    // expected-error @below {{'func.return' op expects parent op 'func.func'}}
    func.return
  }
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.for' op expects region #0 to have 0 or 1 blocks}}
  scf.for %k = %i to %i step %i {
    cf.br ^bb1
  ^bb1:
    scf.yield
  }
  return
}
// -----
func.func @f(%i: index, %n: i32) {
  // expected-error @below {{'scf.for' op failed to verify that all of {lowerBound, upperBound, step} have same type}}
  "scf.for"(%i, %i, %n) ({
  ^bb0(%k: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.for' op expected induction variable to be same type as bounds and step}}
  "scf.for"(%i, %i, %i) ({
  ^bb0(%k: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.for' op mismatch in number of loop-carried values and defined values}}
  "scf.for"(%i, %i, %i, %f) ({
  ^bb0(%k: index):
    scf.yield
  }) : (index, index, index, f32) -> ()
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.for' op different number of inits and region iter_args: 0 != 1}}
  "scf.for"(%i, %i, %i) ({
  ^bb0(%k: index, %x: f32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th loop result have different type: 'f32' != 'f64'}}
  %0 = "scf.for"(%i, %i, %i, %f) ({
  ^bb0(%k: index, %x: f32):
    scf.yield %x : f32
  }) : (index, index, index, f32) -> f64
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.for' op 0-th init and 0-th region iter_arg have different type: 'f32' != 'f64'}}
  %0 = "scf.for"(%i, %i, %i, %f) ({
  ^bb0(%k: index, %x: f64):
    scf.yield %x : f64
  }) : (index, index, index, f32) -> f32
  return
}
// -----
func.func @f(%i: index, %f: f32, %d: f64) {
  // expected-error @below {{'scf.for' op 0-th region iter_arg and 0-th yielded value have different type: 'f32' != 'f64'}}
  %0 = "scf.for"(%i, %i, %i, %f) ({
  ^bb0(%k: index, %x: f32):
    scf.yield %d : f64
  }) : (index, index, index, f32) -> f32
  return
}
// -----
func.func @f(%b: i1, %f: f32) {
  // expected-error @below {{'scf.if' op must have an else block if defining values}}
  %0 = scf.if %b -> f32 {
    scf.yield %f : f32
  }
  return
}
// -----
func.func @f(%b: i1, %f: f32, %n: i32) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'i32' should match successor input type #0 'f32'}}
  %0 = scf.if %b -> f32 {
    scf.yield %f : f32
  } else {
    // expected-note @below {{region branch point}}
    scf.yield %n : i32
  }
  return
}
// -----
func.func @f(%b: i1, %n: i32, %f: f32) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: successor operand type #0 'i32' should match successor input type #0 'f32'}}
  %0 = scf.if %b -> f32 {
    // expected-note @below {{region branch point}}
    scf.yield %n : i32
  } else {
    scf.yield %f : f32
  }
  return
}
// -----
func.func @f(%b: i1, %f: f32) {
  // expected-error @below {{'scf.if' op along control flow edge from Operation scf.yield to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.if %b {
    // expected-note @below {{region branch point}}
    scf.yield %f : f32
  }
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{'scf.if' op region #0 should have no arguments}}
  scf.if %b {
  ^bb0(%x: i32):
    scf.yield
  }
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{'scf.if' op expects region #1 to have 0 or 1 blocks}}
  scf.if %b {} else {
    cf.br ^bb1
  ^bb1:
    scf.yield
  }
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{'scf.if' op region #0 ('thenRegion') failed to verify constraint: region with 1 blocks}}
  "scf.if"(%b) ({}, {}) : (i1) -> ()
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{custom op 'scf.while' expected as many input types as operands (expected 1 got 0)}}
  scf.while (%x = %f) : () -> () {} do {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'scf.while' invalid kind of type specified: expected builtin.function, but found 'i32'}}
  scf.while : i32 {} do {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.while' op region #0 ('before') failed to verify constraint: region with 1 blocks}}
  scf.while : () -> () {} do {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.while' op expects the 'before' region to terminate with 'scf.condition'}}
  scf.while : () -> () {
    // expected-note @below {{terminator here}}
    scf.yield
  } do {
    scf.yield
  }
  return
}
// -----
func.func @f(%b: i1) {
  // expected-error @below {{'scf.while' op expects the 'after' region to terminate with 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%b)
  } do {
    // expected-note @below {{terminator here}}
    scf.condition(%b)
  }
  return
}
// -----
func.func @f(%b: i1, %f: f32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    // expected-note @below {{region branch point}}
    scf.condition(%b) %f : f32
  } do {
    scf.yield
  }
  return
}
// -----
func.func @f(%b: i1, %f: f32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to parent: region branch point has 1 operands, but region successor needs 0 inputs}}
  scf.while : () -> () {
    // expected-note @below {{region branch point}}
    scf.condition(%b) %f : f32
  } do {
  ^bb0(%x: f32):
    scf.yield
  }
  return
}
// -----
func.func @f(%b: i1, %f: f32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.condition to Region #1: successor operand type #0 'f32' should match successor input type #0 'i32'}}
  %0 = scf.while : () -> f32 {
    // expected-note @below {{region branch point}}
    scf.condition(%b) %f : f32
  } do {
  ^bb0(%x: i32):
    scf.yield
  }
  return
}
// -----
func.func @f(%f: f32, %b: i1, %n: i32) {
  // expected-error @below {{'scf.while' op along control flow edge from Operation scf.yield to Region #0: successor operand type #0 'i32' should match successor input type #0 'f32'}}
  scf.while (%x = %f) : (f32) -> () {
    scf.condition(%b)
  } do {
    // expected-note @below {{region branch point}}
    scf.yield %n : i32
  }
  return
}
// -----
func.func @f(%f: f32, %b: i1) {
  // expected-error @below {{'scf.while' op along control flow edge from parent to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @below {{region branch point}}
  "scf.while"(%f) ({
    scf.condition(%b)
  }, {
    scf.yield
  }) : (f32) -> ()
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.index_switch' op region #1 ('caseRegions') failed to verify constraint: region with 1 blocks}}
  scf.index_switch %i case 1 {} case 1 {} default {}
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.index_switch' op has duplicate case value: 1}}
  scf.index_switch %i case 1 {
    scf.yield
  } case 1 {
    scf.yield
  } default {
    scf.yield
  }
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{custom op 'scf.index_switch' expected integer value}}
  scf.index_switch %i case one {} default {}
  return
}
// -----
func.func @f(%i: index) {
  scf.index_switch %i case 1 {
    scf.yield
  }
  // expected-error @below {{custom op 'scf.index_switch' expected 'default'}}
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.index_switch' op expected each region to return 0 values, but case region #0 returns 1}}
  scf.index_switch %i case 1 {
    // expected-note @below {{see yield operation here}}
    scf.yield %f : f32
  } default {
    scf.yield
  }
  return
}
// -----
func.func @f(%i: index, %n: i32) {
  // expected-error @below {{'scf.index_switch' op expected result #0 of each region to be 'f32'}}
  %0 = scf.index_switch %i -> f32 default {
    // expected-note @below {{default region returns 'i32' here}}
    scf.yield %n : i32
  }
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.index_switch' op expected region to end with scf.yield, but got ub.unreachable}}
  scf.index_switch %i default {
    ub.unreachable
  }
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.index_switch' op has 0 case regions but 1 case values}}
  "scf.index_switch"(%i) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.parallel' op needs at least one tuple element for lowerBound, upperBound and step}}
  scf.parallel () = () to () step () {}
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{custom op 'scf.parallel' expected 1 operands}}
  scf.parallel (%k) = (%i, %i) to (%i) step (%i) {}
  return
}
// -----
func.func @f(%i: index) {
  %0 = arith.constant 0 : index
  // expected-error @below {{'scf.parallel' op constant step operand must be positive}}
  scf.parallel (%k) = (%i) to (%i) step (%0) {}
  return
}
// -----
func.func @f(%i: index) {
  %0 = index.constant -1
  // expected-error @below {{'scf.parallel' op constant step operand must be positive}}
  scf.parallel (%k) = (%i) to (%i) step (%0) {}
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{custom op 'scf.parallel' number of operands and types do not match: got 1 operands and 0 types}}
  scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) {}
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.parallel' op expects number of results: 1 to be the same as number of reductions: 0}}
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) -> f32 {}
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.parallel' op expects body to terminate with 'scf.reduce'}}
  scf.parallel (%k) = (%i) to (%i) step (%i) {
    // expected-note @below {{terminator here}}
    ub.unreachable
  }
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.parallel' op expects the same number of induction variables: 0 as bound and step values: 1}}
  "scf.parallel"(%i, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
    scf.reduce
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'scf.parallel' op expects arguments for the induction variable to be of index type}}
  "scf.parallel"(%i, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%k: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{'scf.parallel' op expects number of results: 0 to be the same as number of initial values: 1}}
  "scf.parallel"(%i, %i, %i, %f) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%k: index):
    scf.reduce
  }) : (index, index, index, f32) -> ()
  return
}
// -----
func.func @f(%i: index, %f: f32, %n: i32) {
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{'scf.reduce' op expects type of 0-th reduction operand: 'i32' to be the same as the 0-th result type: 'f32'}}
    scf.reduce(%n : i32) {
    ^bb0(%x: i32, %y: i32):
      scf.reduce.return %x : i32
    }
  }
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{'scf.reduce' op expected two block arguments with type 'f32' in the 0-th reduction region}}
    scf.reduce(%f : f32) {
    ^bb0(%x: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}
// -----
func.func @f(%i: index, %f: f32, %n: i32) {
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) -> f32 {
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      // expected-error @below {{'scf.reduce.return' op must have type 'f32' (the type of the reduction inputs)}}
      scf.reduce.return %n : i32
    }
  }
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{'scf.reduce' op reduction bodies must be terminated with an 'scf.reduce.return' op}}
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
      ub.unreachable
    }
  }
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  %0 = scf.parallel (%k) = (%i) to (%i) step (%i) init (%f) -> f32 {
    // expected-error @below {{empty block: expect at least a terminator}}
    scf.reduce(%f : f32) {
    ^bb0(%x: f32, %y: f32):
    }
  }
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  scf.parallel (%k) = (%i) to (%i) step (%i) {
    // expected-error @below {{'scf.reduce' op expects number of reduction regions: 0 to be the same as number of reduction operands: 1}}
    scf.reduce(%f : f32)
  }
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected 1 upper bound values, got 2}}
  scf.forall (%k) in (1, 2) {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected 1 upper bound values, got 2}}
  scf.forall (%k) = (0) to (4, 4) step (1) {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected 1 step values, got 2}}
  scf.forall (%k) = (0) to (4) step (1, 1) {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'scf.forall' expected integer value}}
  // expected-error @below {{custom op 'scf.forall' expected SSA value or integer}}
  scf.forall (%k) in (x) {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{expected '(' in dynamic index list}}
  // expected-error @below {{custom op 'scf.forall' expected SSA value or integer}}
  scf.forall (%k) in [4] {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.forall' op attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%k) in (4) {} {mapping = [1]}
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'scf.forall' op operand #0 must be variadic of ranked tensor of any type values, but got 'f32'}}
  %0 = scf.forall (%k) in (4) shared_outs(%o = %f) -> f32 {}
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{custom op 'scf.forall' number of operands and types do not match: got 1 operands and 2 types}}
  %0 = scf.forall (%k) in (4) shared_outs(%o = %t) -> (tensor<4xf32>, tensor<4xf32>) {}
  return
}
// -----
func.func @f() {
  scf.forall (%k) in (4) {
    // expected-error @below {{'scf.forall.in_parallel' op expected only ParallelCombiningOpInterface ops}}
    scf.forall.in_parallel {
      %0 = arith.constant 1 : i32
    }
  }
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  scf.forall (%k) in (4) {
    scf.forall.in_parallel {
      // expected-error @below {{'tensor.parallel_insert_slice' op may only insert into an output block argument}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.forall.in_parallel' op expects parent op 'scf.forall'}}
  scf.forall.in_parallel {}
^bb1:
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'scf.forall' op produces 0 results, but has only 1 outputs}}
  "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> ()
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.forall' op expects 0-th block argument to be an index}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: i32):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{expected 0 dynamic step values}}
  "scf.forall"(%i) <{operandSegmentSizes = array<i32: 0, 0, 1, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index):
    scf.forall.in_parallel {}
  }) : (index) -> ()
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'scf.forall' op type mismatch between 0-th output and corresponding block argument}}
  %0 = "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index, %o: f32):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'scf.forall' op expected type of operand #0 ('tensor<4xf32>') to match type of corresponding result ('tensor<5xf32>')}}
  %0 = "scf.forall"(%t) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%k: index, %o: tensor<4xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<5xf32>
  return
}
// -----
func.func @f(%i: index, %f: f32) {
  // expected-error @below {{expected ',' or ')'}}
  %0 = scf.for %k = %i to %i step %i iter_args(%x = %f -> f32 {}
  return
}
// -----
func.func @f() {
  // expected-error @below {{'scf.forall' op attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%k) in (4) {
  } {mapping = [2]}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{attribute 'operandSegmentSizes' occurs more than once in the attribute list}}
  scf.parallel (%i) = (%n) to (%n) step (%n) {} {operandSegmentSizes = array<i32: 2, 0, 1, 0>}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{attribute 'operandSegmentSizes' occurs more than once in the attribute list}}
  scf.forall (%i) in (%n) {} {operandSegmentSizes = array<i32: 0, 1, 0, 0>}
  return
}
