func.func @f() {
  // expected-error @below {{'arith.constant' op integer return type must be signless}}
  %0 = arith.constant 1 : si32
  return
}
// -----
func.func @f() {
  // expected-error @below {{'arith.constant' op value must be an integer, float, or elements attribute}}
  %0 = arith.constant "text" : i32
  return
}
// -----
func.func @f() {
  // expected-error @below {{custom op 'arith.constant' invalid kind of attribute specified}}
  %0 = arith.constant [1]
  return
}
// -----
func.func @f() {
  // expected-error @below {{'arith.constant' op intializing scalable vectors with elements attribute is not supported unless it's a vector splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}
// -----
func.func @f() {
  // expected-error @below {{'arith.constant' op failed to verify that all of {value, result} have same type}}
  %0 = "arith.constant"() <{value = 1 : i8}> : () -> i32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = arith.addi %f, %f : f32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'arith.addi' expected ::mlir::arith::IntegerOverflowFlags to be one of: none, nsw, nuw}}
  // expected-error @below {{custom op 'arith.addi' failed to parse Arith_IntegerOverflowAttr parameter 'value' which is to be a `::mlir::arith::IntegerOverflowFlags`}}
  %0 = arith.addi %n, %n overflow<wrap> : i32
  return
}
// -----
func.func @f(%n: i32, %l: i64) {
  // expected-error @below {{'arith.subi' op requires the same type for all operands and results}}
  %0 = "arith.subi"(%n, %l) : (i32, i64) -> i32
  return
}
// -----
func.func @f(%x: tensor<2xi8>, %y: tensor<?xi8>) {
  // expected-error @below {{'arith.andi' op requires the same type for all operands and results}}
  %0 = "arith.andi"(%x, %y) : (tensor<2xi8>, tensor<?xi8>) -> tensor<3xi8>
  return
}
// -----
func.func @f(%x: tensor<2xi8>, %y: vector<2xi8>) {
  // expected-error @below {{'arith.andi' op all non-scalar operands/results must have the same shape and base type}}
  %0 = "arith.andi"(%x, %y) : (tensor<2xi8>, vector<2xi8>) -> tensor<2xi8>
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'arith.divsi' 'arith.divsi' op attribute 'isExact' failed to satisfy constraint: unit attribute}}
  %0 = arith.divsi %n, %n {isExact = true} : i32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.mulf' op operand #0 must be floating-point-like, but got 'i32'}}
  %0 = arith.mulf %n, %n : i32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{custom op 'arith.mulf' expected ::mlir::arith::FastMathFlags to be one of: none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast}}
  // expected-error @below {{custom op 'arith.mulf' failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
  %0 = arith.mulf %f, %f fastmath<quick> : f32
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'arith.negf' op operand #0 must be floating-point-like, but got 'memref<4xf32>'}}
  %0 = arith.negf %m : memref<4xf32>
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.addui_extended' op result #1 must be bool-like, but got 'i32'}}
  %0:2 = arith.addui_extended %n, %n : i32, i32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.addui_extended' op if a result is non-scalar, then at least one operand must be non-scalar}}
  %0:2 = arith.addui_extended %n, %n : i32, vector<2xi1>
  return
}
// -----
func.func @f(%x: vector<2xi8>) {
  // expected-error @below {{'arith.addui_extended' op if an operand is non-scalar, then all results must be non-scalar}}
  %0:2 = arith.addui_extended %x, %x : vector<2xi8>, i1
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.mulsi_extended' op failed to verify that all of {lhs, rhs, low, high} have same type}}
  %0:2 = "arith.mulsi_extended"(%n, %n) : (i32, i32) -> (i32, i64)
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'arith.cmpi' expected string or keyword containing one of the following enum values for attribute 'predicate' [eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge]}}
  %0 = arith.cmpi oeq, %n, %n : i32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'arith.cmpi' invalid predicate attribute specification: "oeq"}}
  %0 = arith.cmpi "oeq", %n, %n : i32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{custom op 'arith.cmpf' 'lhs' must be floating-point-like, but got 'i32'}}
  %0 = arith.cmpf oeq, %n, %n : i32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{invalid properties {predicate = 10 : i64} for op arith.cmpi: Invalid attribute `predicate` in property conversion: 10 : i64}}
  %0 = "arith.cmpi"(%n, %n) <{predicate = 10}> : (i32, i32) -> i1
  return
}
// -----
func.func @f(%n: i32, %l: i64) {
  // expected-error @below {{'arith.cmpi' op requires all operands to have the same type}}
  %0 = "arith.cmpi"(%n, %l) <{predicate = 0}> : (i32, i64) -> i1
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'arith.cmpf' op failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "arith.cmpf"(%v, %v) <{predicate = 0}> : (vector<4xf32>, vector<4xf32>) -> i1
  return
}
// -----
func.func @f(%n: i32, %f: f32) {
  // expected-error @below {{'arith.select' op operand #0 must be bool-like, but got 'i32'}}
  %0 = arith.select %n, %f, %f : i32, f32
  return
}
// -----
func.func @f(%c: vector<3xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'arith.select' op failed to verify that condition is signless i1 or has matching shape}}
  %0 = arith.select %c, %v, %v : vector<3xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%c: tensor<4xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'arith.select' op all non-scalar operands/results must have the same shape and base type}}
  %0 = arith.select %c, %v, %v : tensor<4xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%c: vector<[4]xi1>, %v: vector<4xf32>) {
  // expected-error @below {{'arith.select' op all non-scalar operands/results must have the same shape and base type}}
  %0 = arith.select %c, %v, %v : vector<[4]xi1>, vector<4xf32>
  return
}
// -----
func.func @f(%c: tensor<4xi1>, %m: memref<4xf32>) {
  // expected-error @below {{'arith.select' op if an operand is non-scalar, then there must be at least one non-scalar result}}
  %0 = arith.select %c, %m, %m : tensor<4xi1>, memref<4xf32>
  return
}
// -----
func.func @f(%b: i1, %f: f32) {
  // expected-error @below {{custom op 'arith.select' expected 3 operands}}
  %0 = arith.select %b, %f : f32
  return
}
// -----
func.func @f(%b: i1, %f: f32, %d: f64) {
  // expected-error @below {{'arith.select' op failed to verify that all of {true_value, false_value, result} have same type}}
  %0 = "arith.select"(%b, %f, %d) : (i1, f32, f64) -> f32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.extsi' op operand type 'i32' and result type 'i32' are cast incompatible}}
  %0 = arith.extsi %n : i32 to i32
  return
}
// -----
func.func @f(%l: i64) {
  // expected-error @below {{'arith.extui' op operand type 'i64' and result type 'i32' are cast incompatible}}
  %0 = arith.extui %l : i64 to i32
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'arith.extui' op operand #0 must be signless-fixed-width-integer-like, but got 'index'}}
  %0 = arith.extui %i : index to i64
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.extf' op operand type 'f32' and result type 'f16' are cast incompatible}}
  %0 = arith.extf %f : f32 to f16
  return
}
// -----
func.func @f(%h: f16) {
  // expected-error @below {{'arith.extf' op operand type 'f16' and result type 'bf16' are cast incompatible}}
  %0 = arith.extf %h : f16 to bf16
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'arith.extf' op requires the same shape for all operands and results}}
  %0 = arith.extf %v : vector<4xf32> to f64
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'arith.extf' op requires the same shape for all operands and results}}
  %0 = arith.extf %v : vector<4xf32> to vector<[4]xf64>
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'arith.extf' op failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extf %v : vector<4xf32> to tensor<4xf64>
  return
}
// -----
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'arith.extf' op failed to verify that input and output have the same tensor dimensions}}
  %0 = arith.extf %t : tensor<4xf32> to tensor<?xf64>
  return
}
// -----
func.func @f(%x: tensor<f32>) {
  // expected-error @below {{'arith.extf' op all non-scalar operands/results must have the same shape and base type}}
  %0 = arith.extf %x : tensor<f32> to vector<f64>
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.trunci' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = arith.trunci %n : i32 to i64
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.truncf' op operand type 'f32' and result type 'f32' are cast incompatible}}
  %0 = arith.truncf %f : f32 to f32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{custom op 'arith.truncf' invalid roundingmode attribute specification: "sideways"}}
  %0 = arith.truncf %f "sideways" : f32 to f16
  return
}
// -----
func.func @f(%f: f32, %h: f16) {
  // expected-error @below {{'arith.scaling_extf' op operand types 'f32', 'f16' and result type 'f16' are cast incompatible}}
  %0 = arith.scaling_extf %f, %h : f32, f16 to f16
  return
}
// -----
func.func @f(%h: f16, %v: vector<4xf32>) {
  // expected-error @below {{'arith.scaling_extf' op if an operand is non-scalar, then there must be at least one non-scalar result}}
  %0 = arith.scaling_extf %h, %v : f16, vector<4xf32> to f32
  return
}
// -----
func.func @f(%h: f16) {
  // expected-error @below {{'arith.scaling_truncf' op operand types 'f16', 'f16' and result type 'f32' are cast incompatible}}
  %0 = arith.scaling_truncf %h, %h : f16, f16 to f32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.sitofp' op operand #0 must be signless-fixed-width-integer-like, but got 'f32'}}
  %0 = arith.sitofp %f : f32 to f32
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.fptoui' op result #0 must be signless-fixed-width-integer-like, but got 'ui32'}}
  %0 = arith.fptoui %f : f32 to ui32
  return
}
// -----
func.func @f(%n: i32) {
  // expected-error @below {{'arith.index_cast' op operand type 'i32' and result type 'i64' are cast incompatible}}
  %0 = arith.index_cast %n : i32 to i64
  return
}
// -----
func.func @f(%i: index) {
  // expected-error @below {{'arith.index_castui' op operand type 'index' and result type 'index' are cast incompatible}}
  %0 = arith.index_castui %i : index to index
  return
}
// -----
func.func @f(%x: memref<2xi8>) {
  // expected-error @below {{'arith.index_cast' op if a result is non-scalar, then at least one operand must be non-scalar}}
  %0 = arith.index_cast %x : memref<2xi8> to vector<2xindex>
  return
}
// -----
func.func @f(%f: f32) {
  // expected-error @below {{'arith.bitcast' op operand type 'f32' and result type 'i64' are cast incompatible}}
  %0 = arith.bitcast %f : f32 to i64
  return
}
// -----
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'arith.bitcast' op requires the same shape for all operands and results}}
  %0 = arith.bitcast %m : memref<4xf32> to memref<5xi32>
  return
}
// -----
func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'arith.negf' op all non-scalar operands/results must have the same shape and base type}}
  %0 = "arith.negf"(%v) : (vector<4xf32>) -> vector<[4]xf32>
  return
}
// -----
func.func @f(%x: tensor<4xf16, "sparse">) {
  // expected-error @below {{'arith.extf' op operand type 'tensor<4xf16, "sparse">' and result type 'tensor<4xf32>' are cast incompatible}}
  %0 = arith.extf %x : tensor<4xf16, "sparse"> to tensor<4xf32>
  return
}
