func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.generic' invalid kind of attribute specified}}
  linalg.generic [] ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.generic' expected "iterator_types" array attribute}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.generic' unexpected iterator_type (window)}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["window"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.generic' 'linalg.generic' op attribute 'indexing_maps' failed to satisfy constraint: AffineMap array attribute}}
  linalg.generic {indexing_maps = [1], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op requires attribute 'indexing_maps'}}
  linalg.generic {iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.generic' 'linalg.generic' op attribute 'doc' failed to satisfy constraint: string attribute}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"], doc = 1} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.generic' number of operands and types do not match: got 2 operands and 1 types}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v, %v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op operand #1 must be variadic of shaped of any type values, but got 'f32'}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%x : f32) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected type of operand #1 ('tensor<4xf32>') to match type of corresponding result ('tensor<8xf32>')}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<8xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %mv: memref<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected to have pure tensor or buffer semantics}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%mv : memref<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%vec: vector<2xi32>) {
  // expected-error @below {{'linalg.generic' op expected that operand #0 is a tensor or a memref}}
  linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%vec : vector<2xi32>) {
  ^bb0(%p: vector<2xi32>):
    linalg.yield %p : vector<2xi32>
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected the number of indexing_map (1) to be equal to the number of input/output operands (2)}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op unexpected symbols in indexing_map #0}}
  linalg.generic {indexing_maps = [affine_map<(d0)[s0] -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected operand #0 rank (2) to match the result rank of indexing_map (1)}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op invalid indexing maps are non-invertible: ((d0, d1) -> (d0 + d1, d0))}}
  linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected operand #0 rank (2) to match the result rank of indexing_map (1)}}
  linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0 + d1)>, affine_map<(d0, d1) -> (d0)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected indexing_map #0 to have 2 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel", "parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected indexing_map #0 to have 2 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0, d1) -> (d1)>], iterator_types = ["parallel", "parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.generic' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 8}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%w : tensor<8xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<8xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.generic' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 10, but found 8}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0 * 3)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%w : tensor<8xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.generic' op unexpected result less than 0 at expression #0 in (d0) -> ((d0 - 1) floordiv 2)}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> ((d0 - 1) floordiv 2)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%w : tensor<8xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 5, but found 4}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0 ceildiv 2 + d0 mod 2 + 1)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expects to have 1 region with 1 block}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {} -> tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expected as many non-induction variable region arguments as the number of input/output operands}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
    linalg.yield %x : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %iv: tensor<4xi32>) {
  // expected-error @below {{'linalg.generic' op expected type of bb argument #0 ('f32') to match element or self type of the corresponding operand ('i32')}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%iv : tensor<4xi32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    // expected-error @below {{'linalg.yield' op expected number of yield values (2) to match the number of inits / outs operands of the enclosing LinalgOp (1)}}
    linalg.yield %p, %q : f32, f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%y: i32, %v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    // expected-error @below {{'linalg.yield' op type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('f32')}}
    linalg.yield %y : i32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    // expected-error @below {{custom op 'linalg.yield' number of operands and types do not match: got 1 operands and 2 types}}
    linalg.yield %p : f32, f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic' op expects regions to end with 'linalg.yield', found 'ub.unreachable'}}
  // expected-note @below {{in custom textual format, the absence of terminator implies 'linalg.yield'}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    ub.unreachable
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) {
  ^bb0(%p: f32, %q: f32):
    // expected-error @below {{'linalg.index' op expected dim (1) to be lower than the number of loops (1) of the enclosing LinalgOp}}
    %0 = linalg.index 1 : index
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{attribute '"linalg.note"' not supported by the linalg dialect}}
  linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) attrs = {linalg.note} {
  ^bb0(%p: f32, %q: f32):
    linalg.yield %p : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'linalg.index' op expected parent op with LinalgOp interface}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'linalg.index' op attribute 'dim' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 0}}
  %0 = linalg.index -1 : index
  return
}

// -----

func.func @f() {
  scf.execute_region {
    // expected-error @below {{'linalg.yield' op expected parent op with LinalgOp interface}}
    linalg.yield
  }
  return
}

// -----

func.func @f() {
  affine.if affine_set<() : ()>() {
    // expected-error @below {{'linalg.yield' op expected single non-empty parent region}}
    linalg.yield
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.map' op expected shape of input (8) to match shape of output (4)}}
  linalg.map { arith.addf } ins(%v, %w : tensor<4xf32>, tensor<8xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'arith.addf' op expected 2 operands, but found 1}}
  linalg.map { arith.addf } ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'arith.addi' op operand #0 must be signless-integer-like, but got 'f32'}}
  linalg.map { arith.addi } ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{expected bare identifier or keyword}}
  linalg.map { 1 } ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f() {
  // expected-error @below {{'linalg.map' op expected 1 or more operands, but found 0}}
  linalg.map { arith.negf }
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.map' op expects number of operands to match the arity of mapper, but got: 2 and 1}}
  linalg.map ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) (%p: f32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %iv: tensor<4xi32>) {
  // expected-error @below {{'linalg.map' op expected element type of input 'i32' to match bbArg type 'f32'}}
  linalg.map ins(%iv : tensor<4xi32>) outs(%v : tensor<4xf32>) (%p: f32, %q: f32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.map' op expected type of bb argument #1 ('i32') to match element or self type of the corresponding operand ('f32')}}
  linalg.map ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) (%p: f32, %q: i32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%x: f32, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.map' op operand #0 must be variadic of memref of any type values or ranked tensor of any type values, but got 'f32'}}
  linalg.map ins(%x : f32) outs(%v : tensor<4xf32>) (%p: f32, %q: f32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %mv: memref<4xf32>) {
  // expected-error @below {{'linalg.map' op expected to have pure tensor or buffer semantics}}
  linalg.map { arith.negf } ins(%mv : memref<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>)
  // expected-error @below {{custom op 'linalg.reduce' expected 'dimensions'}}
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.reduce' op dimensions for reduction should be in the range [0, 1].}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %s: tensor<f32>) {
  // expected-error @below {{'linalg.reduce' op attribute 'dimensions' failed to satisfy constraint: i64 dense array attribute should be in increasing order}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%s : tensor<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %s: tensor<f32>) {
  // expected-error @below {{'linalg.reduce' op number of dimensions after reduction 1 doesn't match the init rank 0}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%s : tensor<f32>) dimensions = [1]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.reduce' op init dimensions [8] doesn't match input dimensions after reduction [4]}}
  linalg.reduce { arith.addf } ins(%a : tensor<4x4xf32>) outs(%w : tensor<8xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %d: tensor<?x?xf32>) {
  // expected-error @below {{'linalg.reduce' op expects all inputs to have the same shapes. Shape at input-index 1 is not equal to the shape at input-index 0.}}
  linalg.reduce { arith.addf } ins(%a, %d : tensor<4x4xf32>, tensor<?x?xf32>) outs(%v, %v : tensor<4xf32>, tensor<4xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.reduce' op expects all outputs to have the same shapes. Shape at output-index 1 is not equal to the shape at output-index 0.}}
  linalg.reduce { arith.addf } ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%v, %w : tensor<4xf32>, tensor<8xf32>) dimensions = [1]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.reduce' op mismatching number of operands and block arguments}}
  linalg.reduce ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) dimensions = [1] (%p: f32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %n: tensor<4x4xi32>) {
  // expected-error @below {{'linalg.reduce' op input element type 'i32' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%n : tensor<4x4xi32>) outs(%v : tensor<4xf32>) dimensions = [1] (%p: f32, %q: f32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %iv: tensor<4xi32>) {
  // expected-error @below {{'linalg.reduce' op output element type 'i32' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%a : tensor<4x4xf32>) outs(%iv : tensor<4xi32>) dimensions = [1] (%p: f32, %q: f32) {
    linalg.yield %p : f32
  }
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{'linalg.transpose' op permutation is not valid}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.transpose' op input rank 2 does not match init rank 1}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%v : tensor<4xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{'linalg.transpose' op size of permutation 1 does not match the argument rank 2}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %d: tensor<?x?xf32>) {
  // expected-error @below {{'linalg.transpose' op dim(result, 0) = -9223372036854775808 doesn't match dim(input, permutation[0]) = 4}}
  linalg.transpose ins(%a : tensor<4x4xf32>) outs(%d : tensor<?x?xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %n: tensor<4x4xi32>) {
  // expected-error @below {{'linalg.yield' op type of yield operand 1 ('i32') doesn't match the element type of the enclosing linalg.generic op ('f32')}}
  linalg.transpose ins(%n : tensor<4x4xi32>) outs(%a : tensor<4x4xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{'linalg.transpose' op expected 2 operands, but found 3}}
  linalg.transpose ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.broadcast' op input rank plus added dimensions does not match init rank. input rank: 1, dimensions size: 0, init rank: 2}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x4xf32>) dimensions = []
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.broadcast' op dimension 0 is out of range. expected range: [0, 1], got: 2}}
  linalg.broadcast ins(%v : tensor<4xf32>) outs(%a : tensor<4x4xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.broadcast' op input dim 0 should match init dim 1. input: 8, init: 4}}
  linalg.broadcast ins(%w : tensor<8xf32>) outs(%a : tensor<4x4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %mv: memref<4xf32>) {
  // expected-error @below {{'linalg.broadcast' op expected to have pure tensor or buffer semantics}}
  linalg.broadcast ins(%mv : memref<4xf32>) outs(%a : tensor<4x4xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  linalg.copy ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  // expected-error @below {{custom op 'linalg.copy' [parseNamedStructuredOpRegion] ods-gen generated region expects 2 args, got 3}}
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.copy' 'linalg.copy' op attribute 'cast' failed to satisfy constraint: allowed 32-bit signless integer cases: 0, 1}}
  linalg.copy {cast = 1} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{expected ::mlir::linalg::TypeFn to be one of: cast_signed, cast_unsigned}}
  // expected-error @below {{failed to parse TypeFnAttr parameter 'value' which is to be a `::mlir::linalg::TypeFn`}}
  linalg.copy {cast = #linalg.type_fn<bitcast>} ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.copy' op expected operand #0 rank (1) to match the result rank of indexing_map (2)}}
  linalg.copy ins(%v : tensor<4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%y: i32, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.fill' op expected fill value type ('i32') to match output element type ('f32')}}
  linalg.fill ins(%y : i32) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %s: tensor<f32>) {
  // expected-error @below {{expected op with scalar input}}
  linalg.fill ins(%s : tensor<f32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{expected op with 1 input and 1 output}}
  linalg.fill outs(%v, %v : tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
  return
}

// -----

func.func @f(%iv: tensor<4xi32>) {
  // expected-error @below {{custom op 'linalg.exp' unsupported non numeric type}}
  linalg.exp ins(%iv : tensor<4xi32>) outs(%iv : tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.exp' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 8}}
  linalg.exp ins(%v : tensor<4xf32>) outs(%w : tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %iv: tensor<4xi32>) {
  // expected-error @below {{custom op 'linalg.add' Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'f32' and 'i32'}}
  linalg.add ins(%v, %iv : tensor<4xf32>, tensor<4xi32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.add' op expected operand #1 rank (2) to match the result rank of indexing_map (1)}}
  linalg.add ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%bo: tensor<4xi1>) {
  // expected-error @below {{custom op 'linalg.sub' unsupported operation: sub with bools}}
  linalg.sub ins(%bo, %bo : tensor<4xi1>, tensor<4xi1>) outs(%bo : tensor<4xi1>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%bo: tensor<4xi1>) {
  // expected-error @below {{custom op 'linalg.div' unsupported operation: div with bools}}
  linalg.div ins(%bo, %bo : tensor<4xi1>, tensor<4xi1>) outs(%bo : tensor<4xi1>) -> tensor<4xi1>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.div_unsigned' unsupported operation: unsigned div not on uint}}
  linalg.div_unsigned ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %bo: tensor<4xi1>) {
  linalg.select ins(%bo, %v : tensor<4xi1>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  // expected-error @below {{custom op 'linalg.select' [parseNamedStructuredOpRegion] ods-gen generated region expects 4 args, got 3}}
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.elementwise' expected 'kind'}}
  linalg.elementwise ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.elementwise' expected ElementwiseKind attribute}}
  linalg.elementwise kind=#linalg.unary_fn<exp> ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{expected ::mlir::linalg::ElementwiseKind to be one of: exp, log, abs, ceil, floor, negf, reciprocal, round, sqrt, rsqrt, square, tanh, erf, add, sub, mul, div, div_unsigned, max_signed, min_signed, max_unsigned, min_unsigned, powf, select}}
  // expected-error @below {{failed to parse ElementwiseKindAttr parameter 'value' which is to be a `::mlir::linalg::ElementwiseKind`}}
  // expected-error @below {{custom op 'linalg.elementwise' expected operation 'kind' attribute}}
  linalg.elementwise kind=#linalg.elementwise_kind<cube> ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  // expected-error @below {{custom op 'linalg.elementwise' [parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  // expected-error @below {{custom op 'linalg.elementwise' unable to parse elemwise op}}
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{custom op 'linalg.elementwise' expected affine map attribute}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [1] ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.elementwise' op expected the number of indexing_map (1) to be equal to the number of input/output operands (2)}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> indexing_maps = [affine_map<(d0) -> (d0)>] ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %s: tensor<f32>) {
  // expected-error @below {{'linalg.elementwise' op expected operand #0 rank (0) to match the result rank of indexing_map (1)}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%s : tensor<f32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%x: f32, %v: tensor<4xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%v : tensor<4xf32>) outs(%x : f32)
  // expected-error @below {{custom op 'linalg.elementwise' return type needs to be shaped type}}
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %s: tensor<f32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.dot' op inferred input/output operand #1 has shape's dimension #0 to be 4, but found 8}}
  linalg.dot ins(%v, %w : tensor<4xf32>, tensor<8xf32>) outs(%s : tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.matvec' op expected operand #1 rank (2) to match the result rank of indexing_map (1)}}
  linalg.matvec ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%y: i32, %n: tensor<4x4xi32>) {
  linalg.quantized_matmul ins(%n, %n, %y : tensor<4x4xi32>, tensor<4x4xi32>, i32) outs(%n : tensor<4x4xi32>) -> tensor<4x4xi32>
  // expected-error @below {{custom op 'linalg.quantized_matmul' [parseNamedStructuredOpRegion] ods-gen generated region expects 5 args, got 4}}
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{'linalg.matmul' op expected type of operand #2 ('tensor<4x4xf32>') to match type of corresponding result ('tensor<?x?xf32>')}}
  linalg.matmul ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{custom op 'linalg.matmul' invalid kind of attribute specified}}
  linalg.matmul indexing_maps = 1 ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{custom op 'linalg.matmul' element of indexing_maps array is not an affine_map}}
  linalg.matmul indexing_maps = [1] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{'linalg.matmul' op Unexpected dim expression in map result.}}
  linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d1)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{'linalg.matmul' op Invalid broadcast requested, should be (d2).}}
  linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{expected indexing maps to be projected permutations}}
  linalg.matmul indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d0)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{expected add/mul op in the body}}
  "linalg.matmul"(%m, %m, %m) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    linalg.yield %0 : f32
  }) : (memref<4x4xf32>, memref<4x4xf32>, memref<4x4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{expected op with 2 inputs and 1 output}}
  "linalg.matmul"(%m, %m, %m) <{operandSegmentSizes = array<i32: 1, 2>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    linalg.yield %p, %q : f32, f32
  }) : (memref<4x4xf32>, memref<4x4xf32>, memref<4x4xf32>) -> ()
  return
}

// -----

func.func @f(%c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Indexing_map attribute must have 3 affine maps.}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d3)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Unexpected result dim expression (outside the set of default result dims).}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op no. of result dim expressions exceeds 3.}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Invalid batch dimension expression.}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1, d0, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Invalid broadcast requested.}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d2, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%c, %a : tensor<2x4x4xf32>, tensor<4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op expects 3 dims, but got (2).}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul' op Invalid output map result dimension.}}
  linalg.batch_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_reduce_matmul' op Invalid broadcast requested.}}
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d1)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d1, d2)>] ins(%v, %c : tensor<4xf32>, tensor<2x4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_reduce_matmul' op expects 2 dims, but got (3).}}
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%c : tensor<2x4x4xf32>) -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %c: tensor<2x4x4xf32>) {
  // expected-error @below {{'linalg.batch_reduce_matmul' op Invalid output map result dimension.}}
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>, affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>, affine_map<(d0, d1, d2, d3) -> (d2, d1)>] ins(%c, %c : tensor<2x4x4xf32>, tensor<2x4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{custom op 'linalg.contract' expected 'indexing_maps' attribute}}
  linalg.contract ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{provided affine_map is not a projected permutation}}
  linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0 + d1, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%a, %a : tensor<4x4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>) {
  // expected-error @below {{ranks of shaped operand and results of corresponding affine_map differ}}
  linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%v, %a : tensor<4xf32>, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%x: f32, %a: tensor<4x4xf32>) {
  // expected-error @below {{affine_map specifies shaped access while operand has non-shaped type}}
  linalg.contract indexing_maps = [affine_map<(d0, d1, d2) -> (d0, d2)>, affine_map<(d0, d1, d2) -> (d2, d1)>, affine_map<(d0, d1, d2) -> (d0, d1)>] ins(%x, %a : f32, tensor<4x4xf32>) outs(%a : tensor<4x4xf32>) -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %s: tensor<f32>) {
  // expected-error @below {{iteration spaces of provided affine_maps differ}}
  linalg.contract indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0) -> ()>] ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%s : tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %s: tensor<f32>) {
  // expected-error @below {{iteration space dim at index 1 not used to access any operand}}
  linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> ()>] ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%s : tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %v: tensor<4xf32>, %s: tensor<f32>) {
  // expected-error @below {{iteration space dim at index 1 is neither a contracting dim nor of parallel iteration type}}
  linalg.contract indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0)>, affine_map<(d0, d1) -> ()>] ins(%a, %v : tensor<4x4xf32>, tensor<4xf32>) outs(%s : tensor<f32>) -> tensor<f32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'indexing_maps' do not specify a contracting dimension}}
  linalg.contract indexing_maps = [affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>, affine_map<(d0) -> (d0)>] ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.conv_1d' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 7, but found 4}}
  linalg.conv_1d ins(%v, %v : tensor<4xf32>, tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{'linalg.conv_1d_nwc_wcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 13, but found 8}}
  linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{unexpected loop dimension for convolution op}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{custom op 'linalg.conv_1d_nwc_wcf' 'linalg.conv_1d_nwc_wcf' op attribute 'strides' failed to satisfy constraint: 64-bit signless int elements attribute of shape [1]}}
  linalg.conv_1d_nwc_wcf {strides = dense<1> : tensor<2xi64>} ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{'linalg.conv_1d_nwc_wcf' op attribute 'dilations' failed to satisfy constraint: 64-bit signless int elements attribute of shape [1]}}
  linalg.conv_1d_nwc_wcf ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) {dilations = dense<1> : tensor<1xi32>} -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{invalid properties {operandSegmentSizes = array<i32: 2, 1>, strides = 1 : i64} for op linalg.conv_1d_nwc_wcf: Invalid attribute `strides` in property conversion: 1 : i64}}
  linalg.conv_1d_nwc_wcf <{strides = 1}> ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{expected op with 2 inputs and 1 output}}
  linalg.conv_1d_nwc_wcf ins(%im : tensor<1x8x2xf32>) outs(%fi, %o : tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> (tensor<3x2x4xf32>, tensor<1x6x4xf32>)
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_max' op expected operand #1 rank (3) to match the result rank of indexing_map (1)}}
  linalg.pooling_nwc_max ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{custom op 'linalg.pooling_nwc_max_unsigned' unsupported operation: unsigned max not on uint}}
  linalg.pooling_nwc_max_unsigned ins(%im, %fi : tensor<1x8x2xf32>, tensor<3x2x4xf32>) outs(%o : tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{unexpected input index map for convolutions}}
  "linalg.conv_1d_nwc_wcf"(%im, %fi, %o) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    %1 = arith.addf %r, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, 0)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>]} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{expected output/filter indexing maps to be projected permutations}}
  "linalg.conv_1d_nwc_wcf"(%im, %fi, %o) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    %1 = arith.addf %r, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2 + 1)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>]} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{expected all iterators used to access outputs to be parallel}}
  "linalg.conv_1d_nwc_wcf"(%im, %fi, %o) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    %1 = arith.addf %r, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d4, d3)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3)>]} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{unexpected loop dimension for convolution op}}
  "linalg.conv_1d_nwc_wcf"(%im, %fi, %o) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    %1 = arith.addf %r, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 + d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1)>]} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{expected all iterators not used to access outputs to be reduction}}
  "linalg.conv_1d_nwc_wcf"(%im, %fi, %o) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    %1 = arith.addf %r, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d2 + d3, d1)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d1)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d2)>]} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%im: tensor<1x8x2xf32>, %fi: tensor<3x2x4xf32>, %o: tensor<1x6x4xf32>) {
  // expected-error @below {{expected convolved dim to be non-empty}}
  "linalg.conv_1d_nwc_wcf"(%im, %fi, %o) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%p: f32, %q: f32, %r: f32):
    %0 = arith.mulf %p, %q : f32
    %1 = arith.addf %r, %0 : f32
    linalg.yield %1 : f32
  }) {linalg.memoized_indexing_maps = [affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d3, d4)>, affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>, affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>]} : (tensor<1x8x2xf32>, tensor<3x2x4xf32>, tensor<1x6x4xf32>) -> tensor<1x6x4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %iv: tensor<4xi32>) {
  // expected-error @below {{'linalg.softmax' op failed to verify that input and output have same element type}}
  linalg.softmax dimension(0) ins(%v : tensor<4xf32>) outs(%iv : tensor<4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>, %w: tensor<8xf32>) {
  // expected-error @below {{'linalg.softmax' op incompatible output shape}}
  linalg.softmax dimension(0) ins(%v : tensor<4xf32>) outs(%w : tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.softmax' op incorrect dimension specified}}
  linalg.softmax dimension(1) ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.softmax' op expected the number of tensor results (0) to be equal to the number of output tensors (1)}}
  linalg.softmax dimension(0) ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%vec: vector<2xi32>) {
  // expected-error @below {{'linalg.softmax' op expected that operand #1 is a tensor or a memref}}
  linalg.softmax dimension(0) ins(%vec : vector<2xi32>) outs(%vec : vector<2xi32>)
  return
}

// -----

func.func @f(%v: tensor<4xf32>) {
  // expected-error @below {{'linalg.softmax' op incorrect dimension specified}}
  linalg.softmax dimension(4) ins(%v : tensor<4xf32>) outs(%v : tensor<4xf32>)
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{invalid zero tile factor}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [0] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{invalid inner_dims_pos vector}}
  linalg.pack %a inner_dims_pos = [2] inner_tiles = [2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{invalid outer_dims_perm vector}}
  linalg.pack %a outer_dims_perm = [1, 1] inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{outer_dims_perm must be a permutation or empty}}
  linalg.pack %a outer_dims_perm = [1] inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{tiling factors must be less than or equal to the input rank for pack or output rank for unpack}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2, 2, 2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{tiling factors must equal the number of dimensions to tile}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2, 2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4xf32>) {
  // expected-error @below {{packed rank != (unpacked rank + num tiling factors), got 2 != 3}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<4x4xf32> -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%i: index, %a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [%i] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{expected 'tensor<4x2x2xf32>' for the packed domain value, got 'tensor<2x4x2xf32>'}}
  linalg.pack %a outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%y: i32, %a: tensor<4x4xf32>, %o: tensor<2x4x2xf32>) {
  // expected-error @below {{'linalg.pack' op expected padding_value has 'f32' but got: 'i32'}}
  linalg.pack %a padding_value(%y : i32) inner_dims_pos = [0] inner_tiles = [2] into %o : tensor<4x4xf32> -> tensor<2x4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x4x3xf32>) {
  // expected-error @below {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [3] into %o : tensor<4x4xf32> -> tensor<2x4x3xf32>
  return
}

// -----

func.func @f(%i: index, %a: tensor<4x4xf32>, %o: tensor<3x4x?xf32>) {
  // expected-error @below {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [%i] into %o : tensor<4x4xf32> -> tensor<3x4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %c: tensor<2x4x4xf32>) {
  %c0 = arith.constant 0 : index
  // expected-error @below {{invalid zero tile factor}}
  linalg.pack %a inner_dims_pos = [0] inner_tiles = [%c0] into %c : tensor<4x4xf32> -> tensor<2x4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>) {
  // expected-error @below {{'linalg.unpack' op failed to verify that result type matches type of dest}}
  %0 = "linalg.unpack"(%a, %a) <{inner_dims_pos = array<i64>, static_inner_tiles = array<i64>}> : (tensor<4x4xf32>, tensor<4x4xf32>) -> tensor<?x?xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<2x2x2x2xf32>) {
  // expected-error @below {{invalid inner_dims_pos vector}}
  linalg.unpack %o inner_dims_pos = [0, 0] inner_tiles = [2, 2] into %a : tensor<2x2x2x2xf32> -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%a: tensor<4x4xf32>, %o: tensor<3x4x2xf32>) {
  // expected-error @below {{expected 'tensor<2x4x2xf32>' for the packed domain value, got 'tensor<3x4x2xf32>'}}
  linalg.unpack %o inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<3x4x2xf32> -> tensor<4x4xf32>
  return
}

// -----

func.func @f(%p: tensor<2x3x3x5xi32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op failed to verify that all of {filter, output} have same element type}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%p : tensor<2x3x3x5xi32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x3x3xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op operand #0 must be 4D tensor of any type values, but got 'tensor<2x3x3xf32>'}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%p : tensor<2x3x3xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x3x3x5xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{custom op 'linalg.winograd_filter_transform' expected string or keyword containing one of the following enum values for attribute 'fmr' [F_2_3, F_4_3, F_2_5]}}
  linalg.winograd_filter_transform fmr(F_3_3) ins(%p : tensor<2x3x3x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x4x3x5xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expect filter height either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%p : tensor<2x4x3x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x3x4x5xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expect filter width either equals to r or 1}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%p : tensor<2x3x4x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x1x1x5xf32>, %o: tensor<1x1x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expect either filter height or width equals to r}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%p : tensor<2x1x1x5xf32>) outs(%o : tensor<1x1x5x2xf32>) -> tensor<1x1x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x3x3x5xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op the output shape is not expected}}
  linalg.winograd_filter_transform fmr(F_2_3) ins(%p : tensor<2x3x3x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%p: tensor<2x3x3x5xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform' op expected type of operand #1 ('tensor<6x6x5x2xf32>') to match type of corresponding result ('tensor<6x6x2x5xf32>')}}
  linalg.winograd_filter_transform fmr(F_4_3) ins(%p : tensor<2x3x3x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x2x5xf32>
  return
}

// -----

func.func @f(%p: tensor<2x10x10x5xf32>, %o: tensor<6x6x3x2x2x5xf32>) {
  // expected-error @below {{'linalg.winograd_input_transform' op the output shape is not expected}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%p : tensor<2x10x10x5xf32>) outs(%o : tensor<6x6x3x2x2x5xf32>) -> tensor<6x6x3x2x2x5xf32>
  return
}

// -----

func.func @f(%p: tensor<2x?x10x5xf32>, %o: tensor<1x6x3x2x2x5xf32>) {
  // expected-error @below {{'linalg.winograd_input_transform' op the output shape is not expected}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%p : tensor<2x?x10x5xf32>) outs(%o : tensor<1x6x3x2x2x5xf32>) -> tensor<1x6x3x2x2x5xf32>
  return
}

// -----

func.func @f(%p: tensor<2x10x10x5xf16>, %o: tensor<6x6x2x2x2x5xf32>) {
  // expected-error @below {{'linalg.winograd_input_transform' op failed to verify that all of {input, output} have same element type}}
  linalg.winograd_input_transform fmr(F_4_3) ins(%p : tensor<2x10x10x5xf16>) outs(%o : tensor<6x6x2x2x2x5xf32>) -> tensor<6x6x2x2x2x5xf32>
  return
}

// -----

func.func @f(%p: tensor<5x6x2x2x2x3xf32>, %o: tensor<2x8x8x3xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform' op expect input height equals to input tile size}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%p : tensor<5x6x2x2x2x3xf32>) outs(%o : tensor<2x8x8x3xf32>) -> tensor<2x8x8x3xf32>
  return
}

// -----

func.func @f(%p: tensor<6x5x2x2x2x3xf32>, %o: tensor<2x8x8x3xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform' op expect input width equals to input tile size}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%p : tensor<6x5x2x2x2x3xf32>) outs(%o : tensor<2x8x8x3xf32>) -> tensor<2x8x8x3xf32>
  return
}

// -----

func.func @f(%p: tensor<6x1x2x2x2x3xf32>, %o: tensor<2x8x8x3xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform' op the output shape is not expected}}
  linalg.winograd_output_transform fmr(F_4_3) ins(%p : tensor<6x1x2x2x2x3xf32>) outs(%o : tensor<2x8x8x3xf32>) -> tensor<2x8x8x3xf32>
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.abs' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.abs ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x5xf32>, %b: memref<2x5xf32>, %out: memref<5x2xf32>) {
  // expected-error @below {{'linalg.batch_matvec' op inferred input/output operand #2 has shape's dimension #0 to be 2, but found 5}}
  linalg.batch_matvec ins(%a, %b : memref<2x2x5xf32>, memref<2x5xf32>) outs(%out : memref<5x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x4x2x5xf32>, %b: memref<2x3x4x4x5xf32>, %out: memref<5x2x3x2x4xf32>) {
  // expected-error @below {{'linalg.batch_mmt4d' op inferred input/output operand #2 has shape's dimension #0 to be 2, but found 5}}
  linalg.batch_mmt4d ins(%a, %b : memref<2x2x4x2x5xf32>, memref<2x3x4x4x5xf32>) outs(%out : memref<5x2x3x2x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x5xf32>, %b: memref<2x5x4xf32>, %out: memref<5x4xf32>) {
  // expected-error @below {{'linalg.batch_vecmat' op inferred input/output operand #2 has shape's dimension #0 to be 2, but found 5}}
  linalg.batch_vecmat ins(%a, %b : memref<2x5xf32>, memref<2x5x4xf32>) outs(%out : memref<5x4xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.ceil' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.ceil ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8xf32>, %filter: memref<4x3x3xf32>, %out: memref<1x4x9xf32>) {
  // expected-error @below {{'linalg.conv_1d_ncw_fcw' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.conv_1d_ncw_fcw ins(%input, %filter : memref<1x3x8xf32>, memref<4x3x3xf32>) outs(%out : memref<1x4x9xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8xf32>, %filter: memref<4x3x3x3xf32>, %out: memref<1x4x9x6xf32>) {
  // expected-error @below {{'linalg.conv_2d_nchw_fchw' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nchw_fchw ins(%input, %filter : memref<1x3x8x8xf32>, memref<4x3x3x3xf32>) outs(%out : memref<1x4x9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8xi8>, %filter: memref<4x3x3x3xi8>, %z1: i32, %z2: i32, %out: memref<1x4x9x6xi32>) {
  // expected-error @below {{'linalg.conv_2d_nchw_fchw_q' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nchw_fchw_q ins(%input, %filter, %z1, %z2 : memref<1x3x8x8xi8>, memref<4x3x3x3xi8>, i32, i32) outs(%out : memref<1x4x9x6xi32>)
  return
}

// -----

func.func @f(%input: memref<1x2x3x8x8xf32>, %filter: memref<4x2x3x3x3xf32>, %out: memref<1x2x4x9x6xf32>) {
  // expected-error @below {{'linalg.conv_2d_ngchw_fgchw' op inferred input/output operand #0 has shape's dimension #3 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_ngchw_fgchw ins(%input, %filter : memref<1x2x3x8x8xf32>, memref<4x2x3x3x3xf32>) outs(%out : memref<1x2x4x9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x2x3x8x8xf32>, %filter: memref<2x4x3x3x3xf32>, %out: memref<1x2x4x9x6xf32>) {
  // expected-error @below {{'linalg.conv_2d_ngchw_gfchw' op inferred input/output operand #0 has shape's dimension #3 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_ngchw_gfchw ins(%input, %filter : memref<1x2x3x8x8xf32>, memref<2x4x3x3x3xf32>) outs(%out : memref<1x2x4x9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x2x3x8x8xi8>, %filter: memref<2x4x3x3x3xi8>, %z1: i32, %z2: i32, %out: memref<1x2x4x9x6xi32>) {
  // expected-error @below {{'linalg.conv_2d_ngchw_gfchw_q' op inferred input/output operand #0 has shape's dimension #3 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_ngchw_gfchw_q ins(%input, %filter, %z1, %z2 : memref<1x2x3x8x8xi8>, memref<2x4x3x3x3xi8>, i32, i32) outs(%out : memref<1x2x4x9x6xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %filter: memref<4x3x3x3xf32>, %out: memref<1x9x6x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_fhwc' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nhwc_fhwc ins(%input, %filter : memref<1x8x8x3xf32>, memref<4x3x3x3xf32>) outs(%out : memref<1x9x6x4xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xi8>, %filter: memref<4x3x3x3xi8>, %z1: i32, %z2: i32, %out: memref<1x9x6x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_fhwc_q' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nhwc_fhwc_q ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<4x3x3x3xi8>, i32, i32) outs(%out : memref<1x9x6x4xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %filter: memref<3x3x3x4xf32>, %out: memref<1x9x6x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_hwcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nhwc_hwcf ins(%input, %filter : memref<1x8x8x3xf32>, memref<3x3x3x4xf32>) outs(%out : memref<1x9x6x4xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xi8>, %filter: memref<3x3x3x4xi8>, %z1: i32, %z2: i32, %out: memref<1x9x6x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_hwcf_q' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nhwc_hwcf_q ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<3x3x3x4xi8>, i32, i32) outs(%out : memref<1x9x6x4xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x2x3xf32>, %filter: memref<2x4x3x3x3xf32>, %out: memref<1x9x6x2x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwgc_gfhwc' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nhwgc_gfhwc ins(%input, %filter : memref<1x8x8x2x3xf32>, memref<2x4x3x3x3xf32>) outs(%out : memref<1x9x6x2x4xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x2x3xi8>, %filter: memref<2x4x3x3x3xi8>, %z1: i32, %z2: i32, %out: memref<1x9x6x2x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nhwgc_gfhwc_q' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d_nhwgc_gfhwc_q ins(%input, %filter, %z1, %z2 : memref<1x8x8x2x3xi8>, memref<2x4x3x3x3xi8>, i32, i32) outs(%out : memref<1x9x6x2x4xi32>)
  return
}

// -----

func.func @f(%input: memref<8x8xf32>, %filter: memref<3x3xf32>, %out: memref<9x6xf32>) {
  // expected-error @below {{'linalg.conv_2d' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 11, but found 8}}
  linalg.conv_2d ins(%input, %filter : memref<8x8xf32>, memref<3x3xf32>) outs(%out : memref<9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8x8xf32>, %filter: memref<4x3x3x3x3xf32>, %out: memref<1x4x9x6x6xf32>) {
  // expected-error @below {{'linalg.conv_3d_ncdhw_fcdhw' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.conv_3d_ncdhw_fcdhw ins(%input, %filter : memref<1x3x8x8x8xf32>, memref<4x3x3x3x3xf32>) outs(%out : memref<1x4x9x6x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xf32>, %filter: memref<3x3x3x3x4xf32>, %out: memref<1x9x6x6x4xf32>) {
  // expected-error @below {{'linalg.conv_3d_ndhwc_dhwcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_3d_ndhwc_dhwcf ins(%input, %filter : memref<1x8x8x8x3xf32>, memref<3x3x3x3x4xf32>) outs(%out : memref<1x9x6x6x4xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xi8>, %filter: memref<3x3x3x3x4xi8>, %z1: i32, %z2: i32, %out: memref<1x9x6x6x4xi32>) {
  // expected-error @below {{'linalg.conv_3d_ndhwc_dhwcf_q' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.conv_3d_ndhwc_dhwcf_q ins(%input, %filter, %z1, %z2 : memref<1x8x8x8x3xi8>, memref<3x3x3x3x4xi8>, i32, i32) outs(%out : memref<1x9x6x6x4xi32>)
  return
}

// -----

func.func @f(%input: memref<8x8x8xf32>, %filter: memref<3x3x3xf32>, %out: memref<9x6x6xf32>) {
  // expected-error @below {{'linalg.conv_3d' op inferred input/output operand #0 has shape's dimension #0 to be greater than or equal to 11, but found 8}}
  linalg.conv_3d ins(%input, %filter : memref<8x8x8xf32>, memref<3x3x3xf32>) outs(%out : memref<9x6x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8xf32>, %filter: memref<3x3xf32>, %out: memref<1x3x9xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_1d_ncw_cw' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_1d_ncw_cw ins(%input, %filter : memref<1x3x8xf32>, memref<3x3xf32>) outs(%out : memref<1x3x9xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x3xf32>, %filter: memref<3x3xf32>, %out: memref<1x9x3xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_1d_nwc_wc' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_1d_nwc_wc ins(%input, %filter : memref<1x8x3xf32>, memref<3x3xf32>) outs(%out : memref<1x9x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x3xf32>, %filter: memref<3x3x2xf32>, %out: memref<1x9x3x2xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_1d_nwc_wcm' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_1d_nwc_wcm ins(%input, %filter : memref<1x8x3xf32>, memref<3x3x2xf32>) outs(%out : memref<1x9x3x2xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8xf32>, %filter: memref<3x3x3xf32>, %out: memref<1x3x9x6xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nchw_chw' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_2d_nchw_chw ins(%input, %filter : memref<1x3x8x8xf32>, memref<3x3x3xf32>) outs(%out : memref<1x3x9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %filter: memref<3x3x3xf32>, %out: memref<1x9x6x3xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwc' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_2d_nhwc_hwc ins(%input, %filter : memref<1x8x8x3xf32>, memref<3x3x3xf32>) outs(%out : memref<1x9x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xi8>, %filter: memref<3x3x3xi8>, %z1: i32, %z2: i32, %out: memref<1x9x6x3xi32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwc_q' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_2d_nhwc_hwc_q ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<3x3x3xi8>, i32, i32) outs(%out : memref<1x9x6x3xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %filter: memref<3x3x3x2xf32>, %out: memref<1x9x6x3x2xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwcm' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_2d_nhwc_hwcm ins(%input, %filter : memref<1x8x8x3xf32>, memref<3x3x3x2xf32>) outs(%out : memref<1x9x6x3x2xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xi8>, %filter: memref<3x3x3x2xi8>, %z1: i32, %z2: i32, %out: memref<1x9x6x3x2xi32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwcm_q' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%input, %filter, %z1, %z2 : memref<1x8x8x3xi8>, memref<3x3x3x2xi8>, i32, i32) outs(%out : memref<1x9x6x3x2xi32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8x8xf32>, %filter: memref<3x3x3x3xf32>, %out: memref<1x3x9x6x6xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_3d_ncdhw_cdhw' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_3d_ncdhw_cdhw ins(%input, %filter : memref<1x3x8x8x8xf32>, memref<3x3x3x3xf32>) outs(%out : memref<1x3x9x6x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xf32>, %filter: memref<3x3x3x3xf32>, %out: memref<1x9x6x6x3xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_3d_ndhwc_dhwc' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_3d_ndhwc_dhwc ins(%input, %filter : memref<1x8x8x8x3xf32>, memref<3x3x3x3xf32>) outs(%out : memref<1x9x6x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xf32>, %filter: memref<3x3x3x3x2xf32>, %out: memref<1x9x6x6x3x2xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_3d_ndhwc_dhwcm' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%input, %filter : memref<1x8x8x8x3xf32>, memref<3x3x3x3x2xf32>) outs(%out : memref<1x9x6x6x3x2xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.erf' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.erf ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%min: f64, %max: f64, %seed: i32, %out: memref<2x2x4xf32>) {
  // expected-error @below {{'linalg.fill_rng_2d' op expected operand #3 rank (3) to match the result rank of indexing_map (2)}}
  linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%out : memref<2x2x4xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.floor' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.floor ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.log' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.log ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.max' op inferred input/output operand #2 has shape's dimension #0 to be 8, but found 11}}
  linalg.max ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.min' op inferred input/output operand #2 has shape's dimension #0 to be 8, but found 11}}
  linalg.min ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<2x4x2x5xf32>, %b: memref<3x4x4x5xf32>, %out: memref<5x3x2x4xf32>) {
  // expected-error @below {{'linalg.mmt4d' op inferred input/output operand #2 has shape's dimension #0 to be 2, but found 5}}
  linalg.mmt4d ins(%a, %b : memref<2x4x2x5xf32>, memref<3x4x4x5xf32>) outs(%out : memref<5x3x2x4xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.mul' op inferred input/output operand #2 has shape's dimension #0 to be 8, but found 11}}
  linalg.mul ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.negf' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.negf ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8xf32>, %window: memref<3x3xf32>, %out: memref<1x3x9x6xf32>) {
  // expected-error @below {{'linalg.pooling_nchw_max' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nchw_max ins(%input, %window : memref<1x3x8x8xf32>, memref<3x3xf32>) outs(%out : memref<1x3x9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8x8xf32>, %window: memref<3x3xf32>, %out: memref<1x3x9x6xf32>) {
  // expected-error @below {{'linalg.pooling_nchw_sum' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nchw_sum ins(%input, %window : memref<1x3x8x8xf32>, memref<3x3xf32>) outs(%out : memref<1x3x9x6xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8xf32>, %window: memref<3xf32>, %out: memref<1x3x9xf32>) {
  // expected-error @below {{'linalg.pooling_ncw_max' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.pooling_ncw_max ins(%input, %window : memref<1x3x8xf32>, memref<3xf32>) outs(%out : memref<1x3x9xf32>)
  return
}

// -----

func.func @f(%input: memref<1x3x8xf32>, %window: memref<3xf32>, %out: memref<1x3x9xf32>) {
  // expected-error @below {{'linalg.pooling_ncw_sum' op inferred input/output operand #0 has shape's dimension #2 to be greater than or equal to 11, but found 8}}
  linalg.pooling_ncw_sum ins(%input, %window : memref<1x3x8xf32>, memref<3xf32>) outs(%out : memref<1x3x9xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xf32>, %window: memref<3x3x3xf32>, %out: memref<1x9x6x6x3xf32>) {
  // expected-error @below {{'linalg.pooling_ndhwc_max' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_ndhwc_max ins(%input, %window : memref<1x8x8x8x3xf32>, memref<3x3x3xf32>) outs(%out : memref<1x9x6x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xf32>, %window: memref<3x3x3xf32>, %out: memref<1x9x6x6x3xf32>) {
  // expected-error @below {{'linalg.pooling_ndhwc_min' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_ndhwc_min ins(%input, %window : memref<1x8x8x8x3xf32>, memref<3x3x3xf32>) outs(%out : memref<1x9x6x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x8x3xf32>, %window: memref<3x3x3xf32>, %out: memref<1x9x6x6x3xf32>) {
  // expected-error @below {{'linalg.pooling_ndhwc_sum' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_ndhwc_sum ins(%input, %window : memref<1x8x8x8x3xf32>, memref<3x3x3xf32>) outs(%out : memref<1x9x6x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %window: memref<3x3xf32>, %out: memref<1x9x6x3xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_max' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nhwc_max ins(%input, %window : memref<1x8x8x3xf32>, memref<3x3xf32>) outs(%out : memref<1x9x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xi32>, %window: memref<3x3xi32>, %out: memref<1x9x6x3xi32>) {
  // expected-error @below {{'linalg.pooling_nhwc_max_unsigned' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nhwc_max_unsigned ins(%input, %window : memref<1x8x8x3xi32>, memref<3x3xi32>) outs(%out : memref<1x9x6x3xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %window: memref<3x3xf32>, %out: memref<1x9x6x3xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_min' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nhwc_min ins(%input, %window : memref<1x8x8x3xf32>, memref<3x3xf32>) outs(%out : memref<1x9x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xi32>, %window: memref<3x3xi32>, %out: memref<1x9x6x3xi32>) {
  // expected-error @below {{'linalg.pooling_nhwc_min_unsigned' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nhwc_min_unsigned ins(%input, %window : memref<1x8x8x3xi32>, memref<3x3xi32>) outs(%out : memref<1x9x6x3xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x8x3xf32>, %window: memref<3x3xf32>, %out: memref<1x9x6x3xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_sum' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nhwc_sum ins(%input, %window : memref<1x8x8x3xf32>, memref<3x3xf32>) outs(%out : memref<1x9x6x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x3xf32>, %window: memref<3xf32>, %out: memref<1x9x3xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_min' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nwc_min ins(%input, %window : memref<1x8x3xf32>, memref<3xf32>) outs(%out : memref<1x9x3xf32>)
  return
}

// -----

func.func @f(%input: memref<1x8x3xi32>, %window: memref<3xi32>, %out: memref<1x9x3xi32>) {
  // expected-error @below {{'linalg.pooling_nwc_min_unsigned' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nwc_min_unsigned ins(%input, %window : memref<1x8x3xi32>, memref<3xi32>) outs(%out : memref<1x9x3xi32>)
  return
}

// -----

func.func @f(%input: memref<1x8x3xf32>, %window: memref<3xf32>, %out: memref<1x9x3xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_sum' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 11, but found 8}}
  linalg.pooling_nwc_sum ins(%input, %window : memref<1x8x3xf32>, memref<3xf32>) outs(%out : memref<1x9x3xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %b: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.powf' op inferred input/output operand #2 has shape's dimension #0 to be 8, but found 11}}
  linalg.powf ins(%a, %b : memref<8xf32>, memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x5xi8>, %b: memref<2x5x4xi8>, %z1: i32, %z2: i32, %out: memref<5x2x4xi32>) {
  // expected-error @below {{'linalg.quantized_batch_matmul' op inferred input/output operand #4 has shape's dimension #0 to be 2, but found 5}}
  linalg.quantized_batch_matmul ins(%a, %b, %z1, %z2 : memref<2x2x5xi8>, memref<2x5x4xi8>, i32, i32) outs(%out : memref<5x2x4xi32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.reciprocal' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.reciprocal ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.round' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.round ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.rsqrt' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.rsqrt ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.sqrt' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.sqrt ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.square' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.square ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<8xf32>, %out: memref<11xf32>) {
  // expected-error @below {{'linalg.tanh' op inferred input/output operand #1 has shape's dimension #0 to be 8, but found 11}}
  linalg.tanh ins(%a : memref<8xf32>) outs(%out : memref<11xf32>)
  return
}

// -----

func.func @f(%a: memref<5xf32>, %b: memref<5x4xf32>, %out: memref<7xf32>) {
  // expected-error @below {{'linalg.vecmat' op inferred input/output operand #2 has shape's dimension #0 to be 4, but found 7}}
  linalg.vecmat ins(%a, %b : memref<5xf32>, memref<5x4xf32>) outs(%out : memref<7xf32>)
  return
}
