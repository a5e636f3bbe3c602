module {
  func.func @f() {
    %0 = ub.poison : i32
    %1 = ub.poison {note} : tensor<4xf32>
    ub.unreachable
  }
}

