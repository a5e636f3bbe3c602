module {
  func.func @f(%arg0: i32, %arg1: i1, %arg2: f32) {
    %0 = scf.execute_region -> i32 no_inline {
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      scf.yield %arg0 : i32
    } {note}
    scf.if %arg1 {
    }
    scf.if %arg1 {
    } else {
    } {note}
    %1 = scf.if %arg1 -> (f32) {
      scf.yield %arg2 : f32
    } else {
      scf.yield %arg2 : f32
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: f32) {
    %0 = scf.index_switch %arg0 -> f32 
    case 1 {
      scf.yield %arg1 : f32
    }
    case -2 {
      scf.yield %arg1 : f32
    }
    default {
      scf.yield %arg1 : f32
    }
    scf.index_switch %arg0 
    default {
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: i32, %arg3: f32, %arg4: f64) {
    scf.for %arg5 = %arg0 to %arg1 step %arg0 {
    }
    %0:2 = scf.for unsigned %arg5 = %arg2 to %arg2 step %arg2 iter_args(%arg6 = %arg3, %arg7 = %arg4) -> (f32, f64)  : i32 {
      scf.yield %arg6, %arg7 : f32, f64
    } {note}
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: i1, %arg2: i32) {
    %0 = scf.while (%arg3 = %arg0) : (f32) -> i32 {
      scf.condition(%arg1) %arg2 : i32
    } do {
    ^bb0(%arg3: i32):
      scf.yield %arg0 : f32
    } attributes {note}
    scf.while : () -> () {
      scf.condition(%arg1)
    } do {
      scf.yield
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: index, %arg2: f32) {
    scf.parallel (%arg3, %arg4) = (%arg0, %arg0) to (%arg1, %arg1) step (%arg0, %arg0) {
      scf.reduce 
    }
    %0 = scf.parallel (%arg3) = (%arg0) to (%arg1) step (%arg0) init (%arg2) -> f32 {
      scf.reduce(%arg2 : f32) {
      ^bb0(%arg4: f32, %arg5: f32):
        scf.reduce.return %arg5 : f32
      }
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: index, %arg1: tensor<4xf32>) {
    scf.forall (%arg2, %arg3) in (4, %arg0) {
    }
    %0 = scf.forall (%arg2) = (%arg0) to (8) step (2) shared_outs(%arg3 = %arg1) -> (tensor<4xf32>) {
      scf.forall.in_parallel {
        tensor.parallel_insert_slice %arg1 into %arg3[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
      }
    } {note}
    return
  }
}

