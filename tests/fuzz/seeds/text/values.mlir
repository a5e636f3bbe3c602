#m = affine_map<(a, b)[n] -> (a - a floordiv 4 * 4, -b * n + 3, (a + 2) mod 6 ceildiv n)>
!t = tuple<complex<f16>, vector<2x[4]xsi8>, (i1) -> none, !geo.box<[1], ">">>
"x.y"() <{s = affine_set<(a) : (a >= 2, a == 3)>}> {
  a = [1, -2 : i7, 0.5 : f8E4M3FN, 0x7FC0 : bf16, "s\0A" : i8, @a::@"b", unit, #geo<tag> : index],
  d = [dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>, dense<"0x05"> : vector<3xi1>, dense<(1.0, 2.0)> : tensor<complex<f32>>],
  e = {p = sparse<[[0], [1]], [5, 6]> : tensor<2xi8>, q = array<i32: 1, 2>, r = dense_resource<w> : tensor<1xi8>, u = distinct[0]<1>}
} : () -> (!t, memref<?x2xf32, #m, 1>, memref<2xf32, strided<[?], offset: 1>>, tensor<*xf64>) loc(#l)
#l = loc(fused<"m">[callsite("n"("f":1:2 to 3:4) at unknown), "g":7])
{-# dialect_resources: {builtin: {w: "0x0100000002"}}, external_resources: {tool: {on: true}} #-}
