module @m attributes {x.y} {
  func.func private @g(i32 {x.a}) -> (i32, f32)
  func.func @f(%a: i32, %c: i1, %m: memref<?xf32>, %t: tensor<4xf32>) -> i32 {
    %r:2 = call @g(%a) : (i32) -> (i32, f32)
    %i = arith.constant 1 : index
    %s = scf.for %k = %i to %i step %i iter_args(%x = %r#1) -> (f32) {
      %v = memref.load %m[%k] : memref<?xf32>
      %w = arith.addf %v, %x fastmath<nnan> : f32
      scf.yield %w : f32
    }
    %e = tensor.extract_slice %t[%i] [2] [1] : tensor<4xf32> to tensor<2xf32>
    %p = arith.cmpi slt, %a, %r#0 : i32
    cf.cond_br %p, ^yes(%a : i32), ^no
  ^yes(%b: i32):
    cf.switch %b : i32, [default: ^no, 4: ^yes(%b : i32)]
  ^no:
    "x.region"() ({ ^entry(%z: i8): "x.end"(%z) : (i8) -> () }) : () -> ()
    return %a : i32
  }
}
