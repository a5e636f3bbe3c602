module {
  func.func private @declared(i32 {a.b = 1 : i64}, f32) -> (i8 {a.c}) attributes {no_inline, note}
  func.func nested @higher(() -> ()) -> (() -> ())
  func.func public @caller(%arg0: i32 {a.b}, %arg1: f32) -> (i8, i8) {
    %0 = call @declared(%arg0, %arg1) {no_inline} : (i32, f32) -> i8
    %f = constant @declared : (i32, f32) -> i8
    %1 = call_indirect %f(%arg0, %arg1) : (i32, f32) -> i8
    return %0, %1 : i8, i8
  }
}

