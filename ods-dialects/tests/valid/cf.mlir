module {
  func.func @f(%arg0: i1, %arg1: i32) {
    cf.assert %arg0, "holds"
    cf.cond_br %arg0 weights([9, 1]), ^bb1(%arg1 : i32), ^bb2
  ^bb1(%0: i32):  // 2 preds: ^bb0, ^bb1
    cf.br ^bb1(%0 : i32)
  ^bb2:  // pred: ^bb0
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: f32, %arg2: i1) {
    cf.switch %arg0 : i32, [
      default: ^bb1,
      1: ^bb2(%arg0, %arg1 : i32, f32),
      4294967295: ^bb1
    ]
  ^bb1:  // 2 preds: ^bb0, ^bb0
    cf.switch %arg2 : i1, [
      default: ^bb2(%arg0, %arg1 : i32, f32)]
  ^bb2(%0: i32, %1: f32):  // 2 preds: ^bb0, ^bb1
    return
  }
}

