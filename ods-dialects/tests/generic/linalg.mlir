#map = affine_map<(d0, d1) -> (d0, d1)>
#map1 = affine_map<(d0, d1) -> ()>
#map2 = affine_map<(d0, d1) -> (d0)>
#map3 = affine_map<(d0, d1) -> (-d0 + 3)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0, d1, d2) -> (d0, d2)>
#map6 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map7 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map8 = affine_map<(d0, d1, d2) -> (d2)>
#map9 = affine_map<(d0, d1, d2) -> (d1, d2)>
#map10 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d3)>
#map11 = affine_map<(d0, d1, d2, d3) -> (d0, d3, d2)>
#map12 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2)>
#map13 = affine_map<(d0, d1, d2, d3) -> (d0, d3)>
#map14 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d3)>
#map15 = affine_map<(d0, d1, d2, d3) -> (d1, d2)>
#map16 = affine_map<(d0, d1, d2) -> (d2, d0)>
#map17 = affine_map<(d0, d1) -> (d1)>
#map18 = affine_map<(d0, d1) -> (d1, d0)>
#map19 = affine_map<(d0, d1, d2) -> ()>
#map20 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d2, d3, d5)>
#map21 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d1, d2, d4, d5)>
#map22 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d3, d4)>
#map23 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d3, d4, d6)>
#map24 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d2, d3, d5, d6)>
#map25 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d4, d5)>
#map26 = affine_map<(d0, d1, d2, d3) -> ()>
#map27 = affine_map<(d0, d1, d2) -> (d0, d1, d2)>
#map28 = affine_map<(d0, d1, d2) -> (d0, d2, d1)>
#map29 = affine_map<(d0) -> ()>
#map30 = affine_map<(d0, d1) -> (d0 + d1)>
#map31 = affine_map<(d0, d1, d2, d3) -> (d0 + d2, d1 + d3)>
#map32 = affine_map<(d0, d1, d2, d3) -> (d2, d3)>
#map33 = affine_map<(d0, d1, d2, d3) -> (d0, d1)>
#map34 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0 + d3, d1 + d4, d2 + d5)>
#map35 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d3, d4, d5)>
#map36 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2)>
#map37 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d3 * 5, d4)>
#map38 = affine_map<(d0, d1, d2, d3, d4) -> (d3, d4, d2)>
#map39 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2)>
#map40 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d3, d2 * 2 + d4 * 5)>
#map41 = affine_map<(d0, d1, d2, d3, d4) -> (d1, d3, d4)>
#map42 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d6)>
#map43 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d4, d5, d6, d3)>
#map44 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3)>
#map45 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d3, d4, d5, d6)>
#map46 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> ()>
#map47 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d4, d2 * 2 + d5 * 5, d3 * 3 + d6 * 6)>
#map48 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d1, d4, d5, d6)>
#map49 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d5, d3 * 2 + d6 * 5, d4 * 3 + d7 * 6)>
#map50 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d2, d1, d5, d6, d7)>
#map51 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d4)>
#map52 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d1, d2, d5, d6, d7)>
#map53 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3, d7)>
#map54 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d3, d4, d5, d6, d7)>
#map55 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> ()>
#map56 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d8)>
#map57 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d5, d6, d7, d8, d4)>
#map58 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d4)>
#map59 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> ()>
#map60 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d5, d2 * 2 + d6 * 5, d3 * 3 + d7 * 6, d4 * 4 + d8 * 7)>
#map61 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d1, d5, d6, d7, d8)>
#map62 = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3 * 5, d2)>
#map63 = affine_map<(d0, d1, d2, d3) -> (d3, d2)>
#map64 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1 * 2 + d3 * 5)>
#map65 = affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>
#map66 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1 * 2 + d4 * 5, d2)>
#map67 = affine_map<(d0, d1, d2, d3, d4) -> (d4, d2, d3)>
#map68 = affine_map<(d0, d1, d2, d3, d4) -> (d0, d1, d2, d3)>
#map69 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3)>
#map70 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5, d3)>
#map71 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2, d3)>
#map72 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6)>
#map73 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d3, d1, d2)>
#map74 = affine_map<(d0, d1, d2, d3, d4, d5) -> ()>
#map75 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3)>
#map76 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d5, d6, d3, d4)>
#map77 = affine_map<(d0, d1, d2, d3, d4, d5, d6) -> (d0, d1, d2, d3, d4)>
#map78 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7, d7)>
#map79 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d4, d5, d6, d7)>
#map80 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1, d2, d3, d7)>
#map81 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1 * 2 + d4 * 5, d2 * 3 + d5 * 6, d3 * 4 + d6 * 7)>
#map82 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d7, d4, d5, d6)>
#map83 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d7, d1, d2, d3)>
#map84 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7, d8) -> (d0, d1, d2, d3, d8, d4)>
#map85 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d4, d5)>
#map86 = affine_map<(d0, d1, d2, d3, d4, d5) -> (d0, d1, d2 * 2 + d4 * 5, d3 * 3 + d5 * 6)>
#map87 = affine_map<(d0, d1, d2, d3) -> (d3)>
#map88 = affine_map<(d0, d1, d2, d3) -> (d0, d1, d2 * 2 + d3 * 5)>
#map89 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d0, d1 * 2 + d5 * 5, d2 * 3 + d6 * 6, d3 * 4 + d7 * 7, d4)>
#map90 = affine_map<(d0, d1, d2, d3, d4, d5, d6, d7) -> (d5, d6, d7)>
"builtin.module"() ({
  "func.func"() <{function_type = (tensor<4x8xf32>, tensor<4xf32>, memref<?xf32>, f32, tensor<4xindex>) -> (), sym_name = "generic"}> ({
  ^bb0(%arg608: tensor<4x8xf32>, %arg609: tensor<4xf32>, %arg610: memref<?xf32>, %arg611: f32, %arg612: tensor<4xindex>):
    %432:2 = "linalg.generic"(%arg608, %arg611, %arg609, %arg612) <{doc = "row sums", indexing_maps = [#map, #map1, #map2, #map3], iterator_types = [#linalg.iterator_type<parallel>, #linalg.iterator_type<reduction>], library_call = "sums", operandSegmentSizes = array<i32: 2, 2>}> ({
    ^bb0(%arg614: f32, %arg615: f32, %arg616: f32, %arg617: index):
      %433 = "arith.addf"(%arg614, %arg616) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %434 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      "linalg.yield"(%433, %434) {note} : (f32, index) -> ()
    }) {note} : (tensor<4x8xf32>, f32, tensor<4xf32>, tensor<4xindex>) -> (tensor<4xf32>, tensor<4xindex>)
    "linalg.generic"(%arg610) <{indexing_maps = [#map4], iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 1, 0>}> ({
    ^bb0(%arg613: f32):
      "linalg.yield"() : () -> ()
    }) : (memref<?xf32>) -> ()
    "func.return"() {a = #linalg.unary_fn<negf>, b = #linalg.binary_fn<max_signed>, c = #linalg.ternary_fn<select>, d = #linalg.iterator_type<reduction>} : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<4x8xf32>, tensor<8x4xf32>, tensor<4xf32>, memref<4x8xi32>, memref<8xi32>) -> (), sym_name = "implied_maps"}> ({
  ^bb0(%arg585: tensor<4x8xf32>, %arg586: tensor<8x4xf32>, %arg587: tensor<4xf32>, %arg588: memref<4x8xi32>, %arg589: memref<8xi32>):
    %421 = "linalg.map"(%arg587, %arg587, %arg587) ({
    ^bb0(%arg605: f32, %arg606: f32, %arg607: f32):
      %431 = "arith.addf"(%arg605, %arg606) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%431) : (f32) -> ()
    }) : (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    %422 = "linalg.map"(%arg587, %arg587) ({
    ^bb0(%arg603: f32, %arg604: f32):
      %430 = "math.exp"(%arg603) <{fastmath = #arith.fastmath<fast>}> {note} : (f32) -> f32
      "linalg.yield"(%430) : (f32) -> ()
    }) {note} : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
    "linalg.map"(%arg589) ({
    ^bb0(%arg602: i32):
      %428 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %429 = "arith.index_cast"(%428) : (index) -> i32
      "linalg.yield"(%429) : (i32) -> ()
    }) : (memref<8xi32>) -> ()
    "linalg.reduce"(%arg588, %arg589) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg600: i32, %arg601: i32):
      %427 = "arith.addi"(%arg601, %arg600) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%427) : (i32) -> ()
    }) {note} : (memref<4x8xi32>, memref<8xi32>) -> ()
    %423:2 = "linalg.reduce"(%arg585, %arg585, %arg587, %arg587) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg596: f32, %arg597: f32, %arg598: f32, %arg599: f32):
      %426 = "arith.addf"(%arg596, %arg598) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%426, %arg597) : (f32, f32) -> ()
    }) : (tensor<4x8xf32>, tensor<4x8xf32>, tensor<4xf32>, tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>)
    %424 = "linalg.transpose"(%arg585, %arg586) <{permutation = array<i64: 1, 0>}> ({
    ^bb0(%arg594: f32, %arg595: f32):
      "linalg.yield"(%arg594) : (f32) -> ()
    }) {note} : (tensor<4x8xf32>, tensor<8x4xf32>) -> tensor<8x4xf32>
    %425 = "linalg.broadcast"(%arg587, %arg585) <{dimensions = array<i64: 1>}> ({
    ^bb0(%arg592: f32, %arg593: f32):
      "linalg.yield"(%arg592) : (f32) -> ()
    }) : (tensor<4xf32>, tensor<4x8xf32>) -> tensor<4x8xf32>
    "linalg.broadcast"(%arg589, %arg588) <{dimensions = array<i64: 0>}> ({
    ^bb0(%arg590: i32, %arg591: i32):
      "linalg.yield"(%arg590) : (i32) -> ()
    }) : (memref<8xi32>, memref<4x8xi32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<?x?xi8>, memref<?xi8>, memref<?x?xi32>, memref<?x?x?xf32>, memref<?x?xf32>, memref<?x?xi1>) -> (), sym_name = "adjustable_maps"}> ({
  ^bb0(%arg549: memref<?x?xi8>, %arg550: memref<?xi8>, %arg551: memref<?x?xi32>, %arg552: memref<?x?x?xf32>, %arg553: memref<?x?xf32>, %arg554: memref<?x?xi1>):
    "linalg.matmul"(%arg549, %arg549, %arg551) <{indexing_maps = [#map5, #map6, #map7], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg582: i8, %arg583: i8, %arg584: i32):
      %417 = "arith.extsi"(%arg582) : (i8) -> i32
      %418 = "arith.extsi"(%arg583) : (i8) -> i32
      %419 = "arith.muli"(%417, %418) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %420 = "arith.addi"(%arg584, %419) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%420) : (i32) -> ()
    }) : (memref<?x?xi8>, memref<?x?xi8>, memref<?x?xi32>) -> ()
    "linalg.matmul"(%arg550, %arg549, %arg551) <{cast = #linalg.type_fn<cast_unsigned>, indexing_maps = [#map8, #map9, #map7], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg579: i8, %arg580: i8, %arg581: i32):
      %413 = "arith.extui"(%arg579) : (i8) -> i32
      %414 = "arith.extui"(%arg580) : (i8) -> i32
      %415 = "arith.muli"(%413, %414) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %416 = "arith.addi"(%arg581, %415) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%416) : (i32) -> ()
    }) {note} : (memref<?xi8>, memref<?x?xi8>, memref<?x?xi32>) -> ()
    "linalg.batch_matmul"(%arg552, %arg552, %arg552) <{indexing_maps = [#map10, #map11, #map12], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg576: f32, %arg577: f32, %arg578: f32):
      %411 = "arith.mulf"(%arg576, %arg577) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %412 = "arith.addf"(%arg578, %411) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%412) : (f32) -> ()
    }) : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.batch_matmul"(%arg549, %arg552, %arg552) <{indexing_maps = [#map13, #map14, #map12], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg573: i8, %arg574: f32, %arg575: f32):
      %408 = "arith.sitofp"(%arg573) : (i8) -> f32
      %409 = "arith.mulf"(%408, %arg574) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %410 = "arith.addf"(%arg575, %409) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%410) : (f32) -> ()
    }) : (memref<?x?xi8>, memref<?x?x?xf32>, memref<?x?x?xf32>) -> ()
    "linalg.batch_reduce_matmul"(%arg552, %arg552, %arg553) <{indexing_maps = [#map10, #map11, #map15], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg570: f32, %arg571: f32, %arg572: f32):
      %406 = "arith.mulf"(%arg570, %arg571) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      %407 = "arith.addf"(%arg572, %406) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%407) : (f32) -> ()
    }) : (memref<?x?x?xf32>, memref<?x?x?xf32>, memref<?x?xf32>) -> ()
    "linalg.batch_reduce_matmul"(%arg553, %arg552, %arg551) <{indexing_maps = [#map13, #map14, #map15], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg567: f32, %arg568: f32, %arg569: i32):
      %402 = "arith.fptosi"(%arg567) : (f32) -> i32
      %403 = "arith.fptosi"(%arg568) : (f32) -> i32
      %404 = "arith.muli"(%402, %403) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %405 = "arith.addi"(%arg569, %404) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%405) : (i32) -> ()
    }) : (memref<?x?xf32>, memref<?x?x?xf32>, memref<?x?xi32>) -> ()
    "linalg.contract"(%arg554, %arg554, %arg554) <{indexing_maps = [#map16, #map9, #map7], operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg564: i1, %arg565: i1, %arg566: i1):
      %400 = "arith.andi"(%arg564, %arg565) : (i1, i1) -> i1
      %401 = "arith.ori"(%arg566, %400) : (i1, i1) -> i1
      "linalg.yield"(%401) : (i1) -> ()
    }) : (memref<?x?xi1>, memref<?x?xi1>, memref<?x?xi1>) -> ()
    "linalg.elementwise"(%arg553, %arg553) <{indexing_maps = [#map, #map], kind = #linalg.elementwise_kind<tanh>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg562: f32, %arg563: f32):
      %399 = "math.tanh"(%arg562) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%399) : (f32) -> ()
    }) : (memref<?x?xf32>, memref<?x?xf32>) -> ()
    "linalg.elementwise"(%arg550, %arg549, %arg549) <{indexing_maps = [#map17, #map18, #map], kind = #linalg.elementwise_kind<min_unsigned>, operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg559: i8, %arg560: i8, %arg561: i8):
      %398 = "arith.minui"(%arg559, %arg560) : (i8, i8) -> i8
      "linalg.yield"(%398) : (i8) -> ()
    }) : (memref<?xi8>, memref<?x?xi8>, memref<?x?xi8>) -> ()
    "linalg.elementwise"(%arg554, %arg553, %arg553, %arg553) <{indexing_maps = [#map, #map, #map, #map], kind = #linalg.elementwise_kind<select>, operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg555: i1, %arg556: f32, %arg557: f32, %arg558: f32):
      %397 = "arith.select"(%arg555, %arg556, %arg557) : (i1, f32, f32) -> f32
      "linalg.yield"(%397) : (f32) -> ()
    }) {note} : (memref<?x?xi1>, memref<?x?xf32>, memref<?x?xf32>, memref<?x?xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (memref<2xi32>, memref<2xindex>, memref<2xf16>, memref<2xf64>, memref<2xcomplex<f32>>, memref<2xcomplex<f64>>) -> (), sym_name = "conversions"}> ({
  ^bb0(%arg511: memref<2xi32>, %arg512: memref<2xindex>, %arg513: memref<2xf16>, %arg514: memref<2xf64>, %arg515: memref<2xcomplex<f32>>, %arg516: memref<2xcomplex<f64>>):
    "linalg.copy"(%arg512, %arg511) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg547: index, %arg548: i32):
      %396 = "arith.index_cast"(%arg547) : (index) -> i32
      "linalg.yield"(%396) : (i32) -> ()
    }) : (memref<2xindex>, memref<2xi32>) -> ()
    "linalg.copy"(%arg513, %arg511) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg545: f16, %arg546: i32):
      %395 = "arith.fptosi"(%arg545) : (f16) -> i32
      "linalg.yield"(%395) : (i32) -> ()
    }) : (memref<2xf16>, memref<2xi32>) -> ()
    "linalg.copy"(%arg513, %arg511) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg543: f16, %arg544: i32):
      %394 = "arith.fptoui"(%arg543) : (f16) -> i32
      "linalg.yield"(%394) : (i32) -> ()
    }) : (memref<2xf16>, memref<2xi32>) -> ()
    "linalg.copy"(%arg511, %arg513) <{cast = #linalg.type_fn<cast_unsigned>, operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg541: i32, %arg542: f16):
      %393 = "arith.uitofp"(%arg541) : (i32) -> f16
      "linalg.yield"(%393) : (f16) -> ()
    }) : (memref<2xi32>, memref<2xf16>) -> ()
    "linalg.copy"(%arg513, %arg514) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg539: f16, %arg540: f64):
      %392 = "arith.extf"(%arg539) : (f16) -> f64
      "linalg.yield"(%392) : (f64) -> ()
    }) : (memref<2xf16>, memref<2xf64>) -> ()
    "linalg.copy"(%arg514, %arg513) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg537: f64, %arg538: f16):
      %391 = "arith.truncf"(%arg537) : (f64) -> f16
      "linalg.yield"(%391) : (f16) -> ()
    }) : (memref<2xf64>, memref<2xf16>) -> ()
    "linalg.copy"(%arg511, %arg515) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg535: i32, %arg536: complex<f32>):
      %388 = "arith.sitofp"(%arg535) : (i32) -> f32
      %389 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
      %390 = "complex.create"(%388, %389) : (f32, f32) -> complex<f32>
      "linalg.yield"(%390) : (complex<f32>) -> ()
    }) : (memref<2xi32>, memref<2xcomplex<f32>>) -> ()
    "linalg.copy"(%arg514, %arg515) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg533: f64, %arg534: complex<f32>):
      %385 = "arith.truncf"(%arg533) : (f64) -> f32
      %386 = "arith.constant"() <{value = 0.000000e+00 : f32}> : () -> f32
      %387 = "complex.create"(%385, %386) : (f32, f32) -> complex<f32>
      "linalg.yield"(%387) : (complex<f32>) -> ()
    }) : (memref<2xf64>, memref<2xcomplex<f32>>) -> ()
    "linalg.copy"(%arg515, %arg516) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg531: complex<f32>, %arg532: complex<f64>):
      %380 = "complex.re"(%arg531) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
      %381 = "complex.im"(%arg531) <{fastmath = #arith.fastmath<none>}> : (complex<f32>) -> f32
      %382 = "arith.extf"(%380) : (f32) -> f64
      %383 = "arith.extf"(%381) : (f32) -> f64
      %384 = "complex.create"(%382, %383) : (f64, f64) -> complex<f64>
      "linalg.yield"(%384) : (complex<f64>) -> ()
    }) : (memref<2xcomplex<f32>>, memref<2xcomplex<f64>>) -> ()
    "linalg.copy"(%arg516, %arg515) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg529: complex<f64>, %arg530: complex<f32>):
      %375 = "complex.re"(%arg529) <{fastmath = #arith.fastmath<none>}> : (complex<f64>) -> f64
      %376 = "complex.im"(%arg529) <{fastmath = #arith.fastmath<none>}> : (complex<f64>) -> f64
      %377 = "arith.truncf"(%375) : (f64) -> f32
      %378 = "arith.truncf"(%376) : (f64) -> f32
      %379 = "complex.create"(%377, %378) : (f32, f32) -> complex<f32>
      "linalg.yield"(%379) : (complex<f32>) -> ()
    }) : (memref<2xcomplex<f64>>, memref<2xcomplex<f32>>) -> ()
    "linalg.add"(%arg515, %arg515, %arg515) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg526: complex<f32>, %arg527: complex<f32>, %arg528: complex<f32>):
      %374 = "complex.add"(%arg526, %arg527) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%374) : (complex<f32>) -> ()
    }) : (memref<2xcomplex<f32>>, memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) -> ()
    "linalg.sub"(%arg515, %arg515, %arg515) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg523: complex<f32>, %arg524: complex<f32>, %arg525: complex<f32>):
      %373 = "complex.sub"(%arg523, %arg524) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%373) : (complex<f32>) -> ()
    }) : (memref<2xcomplex<f32>>, memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) -> ()
    "linalg.mul"(%arg515, %arg515, %arg515) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg520: complex<f32>, %arg521: complex<f32>, %arg522: complex<f32>):
      %372 = "complex.mul"(%arg520, %arg521) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%372) : (complex<f32>) -> ()
    }) : (memref<2xcomplex<f32>>, memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) -> ()
    "linalg.div"(%arg515, %arg515, %arg515) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg517: complex<f32>, %arg518: complex<f32>, %arg519: complex<f32>):
      %371 = "complex.div"(%arg517, %arg518) <{fastmath = #arith.fastmath<none>}> : (complex<f32>, complex<f32>) -> complex<f32>
      "linalg.yield"(%371) : (complex<f32>) -> ()
    }) : (memref<2xcomplex<f32>>, memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<10x8xf32>, tensor<4x3x4x2xf32>, tensor<10x?x?xf32>, f32, index, memref<4xf32>) -> (), sym_name = "tiles"}> ({
  ^bb0(%arg505: tensor<10x8xf32>, %arg506: tensor<4x3x4x2xf32>, %arg507: tensor<10x?x?xf32>, %arg508: f32, %arg509: index, %arg510: memref<4xf32>):
    %366 = "linalg.pack"(%arg505, %arg506, %arg508) <{inner_dims_pos = array<i64: 0, 1>, operandSegmentSizes = array<i32: 1, 1, 1, 0>, outer_dims_perm = array<i64: 1, 0>, static_inner_tiles = array<i64: 4, 2>}> : (tensor<10x8xf32>, tensor<4x3x4x2xf32>, f32) -> tensor<4x3x4x2xf32>
    %367 = "linalg.pack"(%arg505, %arg507, %arg509) <{inner_dims_pos = array<i64: 1>, operandSegmentSizes = array<i32: 1, 1, 0, 1>, static_inner_tiles = array<i64: -9223372036854775808>}> {note} : (tensor<10x8xf32>, tensor<10x?x?xf32>, index) -> tensor<10x?x?xf32>
    %368 = "linalg.unpack"(%arg506, %arg505) <{inner_dims_pos = array<i64: 0, 1>, outer_dims_perm = array<i64: 1, 0>, static_inner_tiles = array<i64: 4, 2>}> : (tensor<4x3x4x2xf32>, tensor<10x8xf32>) -> tensor<10x8xf32>
    %369 = "linalg.unpack"(%arg507, %arg505, %arg509) <{inner_dims_pos = array<i64: 1>, static_inner_tiles = array<i64: -9223372036854775808>}> : (tensor<10x?x?xf32>, tensor<10x8xf32>, index) -> tensor<10x8xf32>
    %370 = "linalg.softmax"(%arg505, %arg505) <{dimension = 1 : i64}> : (tensor<10x8xf32>, tensor<10x8xf32>) -> tensor<10x8xf32>
    "linalg.softmax"(%arg510, %arg510) <{dimension = 0 : i64}> {note} : (memref<4xf32>, memref<4xf32>) -> ()
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<7x3x1x5xf32>, tensor<4x1x5x7xf32>, tensor<2x10x?x5xf32>, tensor<6x6x2x3x2x5xf32>, tensor<2x4x6x5xf32>) -> (), sym_name = "winograd"}> ({
  ^bb0(%arg500: tensor<7x3x1x5xf32>, %arg501: tensor<4x1x5x7xf32>, %arg502: tensor<2x10x?x5xf32>, %arg503: tensor<6x6x2x3x2x5xf32>, %arg504: tensor<2x4x6x5xf32>):
    %363 = "linalg.winograd_filter_transform"(%arg500, %arg501) <{fmr = 0 : i32}> : (tensor<7x3x1x5xf32>, tensor<4x1x5x7xf32>) -> tensor<4x1x5x7xf32>
    %364 = "linalg.winograd_input_transform"(%arg502, %arg503) <{fmr = 1 : i32}> : (tensor<2x10x?x5xf32>, tensor<6x6x2x3x2x5xf32>) -> tensor<6x6x2x3x2x5xf32>
    %365 = "linalg.winograd_output_transform"(%arg503, %arg504) <{fmr = 2 : i32}> : (tensor<6x6x2x3x2x5xf32>, tensor<2x4x6x5xf32>) -> tensor<2x4x6x5xf32>
    "func.return"() : () -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>, sym_name = "copy"}> ({
  ^bb0(%arg496: tensor<?x?xi8>, %arg497: tensor<?x?xi32>):
    %361 = "linalg.copy"(%arg496, %arg497) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg498: i8, %arg499: i32):
      %362 = "arith.extsi"(%arg498) : (i8) -> i32
      "linalg.yield"(%362) : (i32) -> ()
    }) : (tensor<?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%361) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "exp"}> ({
  ^bb0(%arg492: tensor<?x?xf32>, %arg493: tensor<?x?xf32>):
    %359 = "linalg.exp"(%arg492, %arg493) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg494: f32, %arg495: f32):
      %360 = "math.exp"(%arg494) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%360) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%359) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "log"}> ({
  ^bb0(%arg488: tensor<?x?xf32>, %arg489: tensor<?x?xf32>):
    %357 = "linalg.log"(%arg488, %arg489) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg490: f32, %arg491: f32):
      %358 = "math.log"(%arg490) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%358) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%357) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "abs"}> ({
  ^bb0(%arg484: tensor<?x?xf32>, %arg485: tensor<?x?xf32>):
    %355 = "linalg.abs"(%arg484, %arg485) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg486: f32, %arg487: f32):
      %356 = "math.absf"(%arg486) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%356) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%355) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "ceil"}> ({
  ^bb0(%arg480: tensor<?x?xf32>, %arg481: tensor<?x?xf32>):
    %353 = "linalg.ceil"(%arg480, %arg481) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg482: f32, %arg483: f32):
      %354 = "math.ceil"(%arg482) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%354) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%353) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "floor"}> ({
  ^bb0(%arg476: tensor<?x?xf32>, %arg477: tensor<?x?xf32>):
    %351 = "linalg.floor"(%arg476, %arg477) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg478: f32, %arg479: f32):
      %352 = "math.floor"(%arg478) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%352) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%351) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "negf"}> ({
  ^bb0(%arg472: tensor<?x?xf32>, %arg473: tensor<?x?xf32>):
    %349 = "linalg.negf"(%arg472, %arg473) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg474: f32, %arg475: f32):
      %350 = "arith.negf"(%arg474) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%350) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%349) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "reciprocal"}> ({
  ^bb0(%arg468: tensor<?x?xf32>, %arg469: tensor<?x?xf32>):
    %346 = "linalg.reciprocal"(%arg468, %arg469) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg470: f32, %arg471: f32):
      %347 = "arith.constant"() <{value = 1.000000e+00 : f32}> : () -> f32
      %348 = "arith.divf"(%347, %arg470) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%348) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%346) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "round"}> ({
  ^bb0(%arg464: tensor<?x?xf32>, %arg465: tensor<?x?xf32>):
    %344 = "linalg.round"(%arg464, %arg465) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg466: f32, %arg467: f32):
      %345 = "math.round"(%arg466) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%345) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%344) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "sqrt"}> ({
  ^bb0(%arg460: tensor<?x?xf32>, %arg461: tensor<?x?xf32>):
    %342 = "linalg.sqrt"(%arg460, %arg461) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg462: f32, %arg463: f32):
      %343 = "math.sqrt"(%arg462) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%343) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%342) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "rsqrt"}> ({
  ^bb0(%arg456: tensor<?x?xf32>, %arg457: tensor<?x?xf32>):
    %340 = "linalg.rsqrt"(%arg456, %arg457) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg458: f32, %arg459: f32):
      %341 = "math.rsqrt"(%arg458) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%341) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%340) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "square"}> ({
  ^bb0(%arg452: tensor<?x?xf32>, %arg453: tensor<?x?xf32>):
    %338 = "linalg.square"(%arg452, %arg453) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg454: f32, %arg455: f32):
      %339 = "arith.mulf"(%arg454, %arg454) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%339) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%338) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "tanh"}> ({
  ^bb0(%arg448: tensor<?x?xf32>, %arg449: tensor<?x?xf32>):
    %336 = "linalg.tanh"(%arg448, %arg449) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg450: f32, %arg451: f32):
      %337 = "math.tanh"(%arg450) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%337) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%336) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "erf"}> ({
  ^bb0(%arg444: tensor<?x?xf32>, %arg445: tensor<?x?xf32>):
    %334 = "linalg.erf"(%arg444, %arg445) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg446: f32, %arg447: f32):
      %335 = "math.erf"(%arg446) <{fastmath = #arith.fastmath<none>}> : (f32) -> f32
      "linalg.yield"(%335) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%334) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "add"}> ({
  ^bb0(%arg438: tensor<?x?xf32>, %arg439: tensor<?x?xf32>, %arg440: tensor<?x?xf32>):
    %332 = "linalg.add"(%arg438, %arg439, %arg440) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg441: f32, %arg442: f32, %arg443: f32):
      %333 = "arith.addf"(%arg441, %arg442) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%333) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%332) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "sub"}> ({
  ^bb0(%arg432: tensor<?x?xf32>, %arg433: tensor<?x?xf32>, %arg434: tensor<?x?xf32>):
    %330 = "linalg.sub"(%arg432, %arg433, %arg434) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg435: f32, %arg436: f32, %arg437: f32):
      %331 = "arith.subf"(%arg435, %arg436) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%331) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%330) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "mul"}> ({
  ^bb0(%arg426: tensor<?x?xf32>, %arg427: tensor<?x?xf32>, %arg428: tensor<?x?xf32>):
    %328 = "linalg.mul"(%arg426, %arg427, %arg428) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg429: f32, %arg430: f32, %arg431: f32):
      %329 = "arith.mulf"(%arg429, %arg430) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%329) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%328) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "div"}> ({
  ^bb0(%arg420: tensor<?x?xf32>, %arg421: tensor<?x?xf32>, %arg422: tensor<?x?xf32>):
    %326 = "linalg.div"(%arg420, %arg421, %arg422) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg423: f32, %arg424: f32, %arg425: f32):
      %327 = "arith.divf"(%arg423, %arg424) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%327) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%326) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>, sym_name = "div_unsigned"}> ({
  ^bb0(%arg414: tensor<?x?xi32>, %arg415: tensor<?x?xi32>, %arg416: tensor<?x?xi32>):
    %324 = "linalg.div_unsigned"(%arg414, %arg415, %arg416) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg417: i32, %arg418: i32, %arg419: i32):
      %325 = "arith.divui"(%arg417, %arg418) : (i32, i32) -> i32
      "linalg.yield"(%325) : (i32) -> ()
    }) : (tensor<?x?xi32>, tensor<?x?xi32>, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%324) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "max"}> ({
  ^bb0(%arg408: tensor<?x?xf32>, %arg409: tensor<?x?xf32>, %arg410: tensor<?x?xf32>):
    %322 = "linalg.max"(%arg408, %arg409, %arg410) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg411: f32, %arg412: f32, %arg413: f32):
      %323 = "arith.maximumf"(%arg411, %arg412) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%323) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%322) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "min"}> ({
  ^bb0(%arg402: tensor<?x?xf32>, %arg403: tensor<?x?xf32>, %arg404: tensor<?x?xf32>):
    %320 = "linalg.min"(%arg402, %arg403, %arg404) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg405: f32, %arg406: f32, %arg407: f32):
      %321 = "arith.minimumf"(%arg405, %arg406) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%321) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%320) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "powf"}> ({
  ^bb0(%arg396: tensor<?x?xf32>, %arg397: tensor<?x?xf32>, %arg398: tensor<?x?xf32>):
    %318 = "linalg.powf"(%arg396, %arg397, %arg398) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg399: f32, %arg400: f32, %arg401: f32):
      %319 = "math.powf"(%arg399, %arg400) <{fastmath = #arith.fastmath<none>}> : (f32, f32) -> f32
      "linalg.yield"(%319) : (f32) -> ()
    }) : (tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%318) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi1>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "select"}> ({
  ^bb0(%arg388: tensor<?x?xi1>, %arg389: tensor<?x?xf32>, %arg390: tensor<?x?xf32>, %arg391: tensor<?x?xf32>):
    %316 = "linalg.select"(%arg388, %arg389, %arg390, %arg391) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg392: i1, %arg393: f32, %arg394: f32, %arg395: f32):
      %317 = "arith.select"(%arg392, %arg393, %arg394) : (i1, f32, f32) -> f32
      "linalg.yield"(%317) : (f32) -> ()
    }) : (tensor<?x?xi1>, tensor<?x?xf32>, tensor<?x?xf32>, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%316) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi8>, tensor<?x?xi8>, i8, i8, tensor<?x?xi32>) -> tensor<?x?xi32>, sym_name = "quantized_matmul"}> ({
  ^bb0(%arg378: tensor<?x?xi8>, %arg379: tensor<?x?xi8>, %arg380: i8, %arg381: i8, %arg382: tensor<?x?xi32>):
    %307 = "linalg.quantized_matmul"(%arg378, %arg379, %arg380, %arg381, %arg382) <{operandSegmentSizes = array<i32: 4, 1>}> ({
    ^bb0(%arg383: i8, %arg384: i8, %arg385: i8, %arg386: i8, %arg387: i32):
      %308 = "arith.extsi"(%arg383) : (i8) -> i32
      %309 = "arith.extsi"(%arg385) : (i8) -> i32
      %310 = "arith.subi"(%308, %309) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %311 = "arith.extsi"(%arg384) : (i8) -> i32
      %312 = "arith.extsi"(%arg386) : (i8) -> i32
      %313 = "arith.subi"(%311, %312) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %314 = "arith.muli"(%310, %313) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %315 = "arith.addi"(%arg387, %314) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%315) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map5, #map6, #map19, #map19, #map7]} : (tensor<?x?xi8>, tensor<?x?xi8>, i8, i8, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%307) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "mmt4d"}> ({
  ^bb0(%arg372: tensor<?x?x?x?xi8>, %arg373: tensor<?x?x?x?xi8>, %arg374: tensor<?x?x?x?xi32>):
    %302 = "linalg.mmt4d"(%arg372, %arg373, %arg374) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg375: i8, %arg376: i8, %arg377: i32):
      %303 = "arith.extsi"(%arg375) : (i8) -> i32
      %304 = "arith.extsi"(%arg376) : (i8) -> i32
      %305 = "arith.muli"(%303, %304) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %306 = "arith.addi"(%arg377, %305) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%306) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map20, #map21, #map22]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%302) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "batch_mmt4d"}> ({
  ^bb0(%arg366: tensor<?x?x?x?x?xi8>, %arg367: tensor<?x?x?x?x?xi8>, %arg368: tensor<?x?x?x?x?xi32>):
    %297 = "linalg.batch_mmt4d"(%arg366, %arg367, %arg368) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg369: i8, %arg370: i8, %arg371: i32):
      %298 = "arith.extsi"(%arg369) : (i8) -> i32
      %299 = "arith.extsi"(%arg370) : (i8) -> i32
      %300 = "arith.muli"(%298, %299) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %301 = "arith.addi"(%arg371, %300) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%301) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map23, #map24, #map25]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%297) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?x?xi8>, i8, i8, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "quantized_batch_matmul"}> ({
  ^bb0(%arg356: tensor<?x?x?xi8>, %arg357: tensor<?x?x?xi8>, %arg358: i8, %arg359: i8, %arg360: tensor<?x?x?xi32>):
    %288 = "linalg.quantized_batch_matmul"(%arg356, %arg357, %arg358, %arg359, %arg360) <{operandSegmentSizes = array<i32: 4, 1>}> ({
    ^bb0(%arg361: i8, %arg362: i8, %arg363: i8, %arg364: i8, %arg365: i32):
      %289 = "arith.extsi"(%arg361) : (i8) -> i32
      %290 = "arith.extsi"(%arg363) : (i8) -> i32
      %291 = "arith.subi"(%289, %290) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %292 = "arith.extsi"(%arg362) : (i8) -> i32
      %293 = "arith.extsi"(%arg364) : (i8) -> i32
      %294 = "arith.subi"(%292, %293) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %295 = "arith.muli"(%291, %294) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %296 = "arith.addi"(%arg365, %295) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%296) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map10, #map11, #map26, #map26, #map12]} : (tensor<?x?x?xi8>, tensor<?x?x?xi8>, i8, i8, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%288) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi8>, tensor<?xi8>, tensor<?xi32>) -> tensor<?xi32>, sym_name = "matvec"}> ({
  ^bb0(%arg350: tensor<?x?xi8>, %arg351: tensor<?xi8>, %arg352: tensor<?xi32>):
    %283 = "linalg.matvec"(%arg350, %arg351, %arg352) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg353: i8, %arg354: i8, %arg355: i32):
      %284 = "arith.extsi"(%arg353) : (i8) -> i32
      %285 = "arith.extsi"(%arg354) : (i8) -> i32
      %286 = "arith.muli"(%284, %285) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %287 = "arith.addi"(%arg355, %286) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%287) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map, #map17, #map2]} : (tensor<?x?xi8>, tensor<?xi8>, tensor<?xi32>) -> tensor<?xi32>
    "func.return"(%283) : (tensor<?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xi8>, tensor<?x?xi8>, tensor<?xi32>) -> tensor<?xi32>, sym_name = "vecmat"}> ({
  ^bb0(%arg344: tensor<?xi8>, %arg345: tensor<?x?xi8>, %arg346: tensor<?xi32>):
    %278 = "linalg.vecmat"(%arg344, %arg345, %arg346) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg347: i8, %arg348: i8, %arg349: i32):
      %279 = "arith.extsi"(%arg347) : (i8) -> i32
      %280 = "arith.extsi"(%arg348) : (i8) -> i32
      %281 = "arith.muli"(%279, %280) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %282 = "arith.addi"(%arg349, %281) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%282) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map17, #map18, #map2]} : (tensor<?xi8>, tensor<?x?xi8>, tensor<?xi32>) -> tensor<?xi32>
    "func.return"(%278) : (tensor<?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>, sym_name = "batch_matvec"}> ({
  ^bb0(%arg338: tensor<?x?x?xi8>, %arg339: tensor<?x?xi8>, %arg340: tensor<?x?xi32>):
    %273 = "linalg.batch_matvec"(%arg338, %arg339, %arg340) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg341: i8, %arg342: i8, %arg343: i32):
      %274 = "arith.extsi"(%arg341) : (i8) -> i32
      %275 = "arith.extsi"(%arg342) : (i8) -> i32
      %276 = "arith.muli"(%274, %275) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %277 = "arith.addi"(%arg343, %276) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%277) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map27, #map5, #map7]} : (tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%273) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi8>, tensor<?x?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>, sym_name = "batch_vecmat"}> ({
  ^bb0(%arg332: tensor<?x?xi8>, %arg333: tensor<?x?x?xi8>, %arg334: tensor<?x?xi32>):
    %268 = "linalg.batch_vecmat"(%arg332, %arg333, %arg334) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg335: i8, %arg336: i8, %arg337: i32):
      %269 = "arith.extsi"(%arg335) : (i8) -> i32
      %270 = "arith.extsi"(%arg336) : (i8) -> i32
      %271 = "arith.muli"(%269, %270) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %272 = "arith.addi"(%arg337, %271) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%272) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map5, #map28, #map7]} : (tensor<?x?xi8>, tensor<?x?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%268) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xi8>, tensor<?xi8>, tensor<i32>) -> tensor<i32>, sym_name = "dot"}> ({
  ^bb0(%arg326: tensor<?xi8>, %arg327: tensor<?xi8>, %arg328: tensor<i32>):
    %263 = "linalg.dot"(%arg326, %arg327, %arg328) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg329: i8, %arg330: i8, %arg331: i32):
      %264 = "arith.extsi"(%arg329) : (i8) -> i32
      %265 = "arith.extsi"(%arg330) : (i8) -> i32
      %266 = "arith.muli"(%264, %265) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %267 = "arith.addi"(%arg331, %266) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%267) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map4, #map4, #map29]} : (tensor<?xi8>, tensor<?xi8>, tensor<i32>) -> tensor<i32>
    "func.return"(%263) : (tensor<i32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?xi8>, tensor<?xi8>, tensor<?xi32>) -> tensor<?xi32>, sym_name = "conv_1d"}> ({
  ^bb0(%arg320: tensor<?xi8>, %arg321: tensor<?xi8>, %arg322: tensor<?xi32>):
    %258 = "linalg.conv_1d"(%arg320, %arg321, %arg322) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg323: i8, %arg324: i8, %arg325: i32):
      %259 = "arith.extsi"(%arg323) : (i8) -> i32
      %260 = "arith.extsi"(%arg324) : (i8) -> i32
      %261 = "arith.muli"(%259, %260) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %262 = "arith.addi"(%arg325, %261) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%262) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map30, #map17, #map2]} : (tensor<?xi8>, tensor<?xi8>, tensor<?xi32>) -> tensor<?xi32>
    "func.return"(%258) : (tensor<?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>, sym_name = "conv_2d"}> ({
  ^bb0(%arg314: tensor<?x?xi8>, %arg315: tensor<?x?xi8>, %arg316: tensor<?x?xi32>):
    %253 = "linalg.conv_2d"(%arg314, %arg315, %arg316) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg317: i8, %arg318: i8, %arg319: i32):
      %254 = "arith.extsi"(%arg317) : (i8) -> i32
      %255 = "arith.extsi"(%arg318) : (i8) -> i32
      %256 = "arith.muli"(%254, %255) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %257 = "arith.addi"(%arg319, %256) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%257) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map31, #map32, #map33]} : (tensor<?x?xi8>, tensor<?x?xi8>, tensor<?x?xi32>) -> tensor<?x?xi32>
    "func.return"(%253) : (tensor<?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "conv_3d"}> ({
  ^bb0(%arg308: tensor<?x?x?xi8>, %arg309: tensor<?x?x?xi8>, %arg310: tensor<?x?x?xi32>):
    %248 = "linalg.conv_3d"(%arg308, %arg309, %arg310) <{operandSegmentSizes = array<i32: 2, 1>}> ({
    ^bb0(%arg311: i8, %arg312: i8, %arg313: i32):
      %249 = "arith.extsi"(%arg311) : (i8) -> i32
      %250 = "arith.extsi"(%arg312) : (i8) -> i32
      %251 = "arith.muli"(%249, %250) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %252 = "arith.addi"(%arg313, %251) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%252) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map34, #map35, #map36]} : (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%248) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "conv_1d_nwc_wcf"}> ({
  ^bb0(%arg302: tensor<?x?x?xi8>, %arg303: tensor<?x?x?xi8>, %arg304: tensor<?x?x?xi32>):
    %243 = "linalg.conv_1d_nwc_wcf"(%arg302, %arg303, %arg304) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg305: i8, %arg306: i8, %arg307: i32):
      %244 = "arith.extsi"(%arg305) : (i8) -> i32
      %245 = "arith.extsi"(%arg306) : (i8) -> i32
      %246 = "arith.muli"(%244, %245) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %247 = "arith.addi"(%arg307, %246) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%247) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map37, #map38, #map39]} : (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%243) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "conv_1d_ncw_fcw"}> ({
  ^bb0(%arg296: tensor<?x?x?xi8>, %arg297: tensor<?x?x?xi8>, %arg298: tensor<?x?x?xi32>):
    %238 = "linalg.conv_1d_ncw_fcw"(%arg296, %arg297, %arg298) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg299: i8, %arg300: i8, %arg301: i32):
      %239 = "arith.extsi"(%arg299) : (i8) -> i32
      %240 = "arith.extsi"(%arg300) : (i8) -> i32
      %241 = "arith.muli"(%239, %240) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %242 = "arith.addi"(%arg301, %241) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%242) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map40, #map41, #map39]} : (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%238) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "conv_2d_nhwc_hwcf"}> ({
  ^bb0(%arg290: tensor<?x?x?x?xi8>, %arg291: tensor<?x?x?x?xi8>, %arg292: tensor<?x?x?x?xi32>):
    %233 = "linalg.conv_2d_nhwc_hwcf"(%arg290, %arg291, %arg292) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg293: i8, %arg294: i8, %arg295: i32):
      %234 = "arith.extsi"(%arg293) : (i8) -> i32
      %235 = "arith.extsi"(%arg294) : (i8) -> i32
      %236 = "arith.muli"(%234, %235) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %237 = "arith.addi"(%arg295, %236) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%237) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map42, #map43, #map44]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%233) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "conv_2d_nhwc_fhwc"}> ({
  ^bb0(%arg284: tensor<?x?x?x?xi8>, %arg285: tensor<?x?x?x?xi8>, %arg286: tensor<?x?x?x?xi32>):
    %228 = "linalg.conv_2d_nhwc_fhwc"(%arg284, %arg285, %arg286) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg287: i8, %arg288: i8, %arg289: i32):
      %229 = "arith.extsi"(%arg287) : (i8) -> i32
      %230 = "arith.extsi"(%arg288) : (i8) -> i32
      %231 = "arith.muli"(%229, %230) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %232 = "arith.addi"(%arg289, %231) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%232) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map42, #map45, #map44]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%228) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "conv_2d_nhwc_hwcf_q"}> ({
  ^bb0(%arg274: tensor<?x?x?x?xi8>, %arg275: tensor<?x?x?x?xi8>, %arg276: i8, %arg277: i8, %arg278: tensor<?x?x?x?xi32>):
    %219 = "linalg.conv_2d_nhwc_hwcf_q"(%arg274, %arg275, %arg276, %arg277, %arg278) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg279: i8, %arg280: i8, %arg281: i8, %arg282: i8, %arg283: i32):
      %220 = "arith.extsi"(%arg279) : (i8) -> i32
      %221 = "arith.extsi"(%arg281) : (i8) -> i32
      %222 = "arith.subi"(%220, %221) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %223 = "arith.extsi"(%arg280) : (i8) -> i32
      %224 = "arith.extsi"(%arg282) : (i8) -> i32
      %225 = "arith.subi"(%223, %224) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %226 = "arith.muli"(%222, %225) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %227 = "arith.addi"(%arg283, %226) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%227) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map42, #map43, #map46, #map46, #map44]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%219) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "conv_2d_nhwc_fhwc_q"}> ({
  ^bb0(%arg264: tensor<?x?x?x?xi8>, %arg265: tensor<?x?x?x?xi8>, %arg266: i8, %arg267: i8, %arg268: tensor<?x?x?x?xi32>):
    %210 = "linalg.conv_2d_nhwc_fhwc_q"(%arg264, %arg265, %arg266, %arg267, %arg268) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg269: i8, %arg270: i8, %arg271: i8, %arg272: i8, %arg273: i32):
      %211 = "arith.extsi"(%arg269) : (i8) -> i32
      %212 = "arith.extsi"(%arg271) : (i8) -> i32
      %213 = "arith.subi"(%211, %212) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %214 = "arith.extsi"(%arg270) : (i8) -> i32
      %215 = "arith.extsi"(%arg272) : (i8) -> i32
      %216 = "arith.subi"(%214, %215) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %217 = "arith.muli"(%213, %216) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %218 = "arith.addi"(%arg273, %217) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%218) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map42, #map45, #map46, #map46, #map44]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%210) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "conv_2d_nchw_fchw_q"}> ({
  ^bb0(%arg254: tensor<?x?x?x?xi8>, %arg255: tensor<?x?x?x?xi8>, %arg256: i8, %arg257: i8, %arg258: tensor<?x?x?x?xi32>):
    %201 = "linalg.conv_2d_nchw_fchw_q"(%arg254, %arg255, %arg256, %arg257, %arg258) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg259: i8, %arg260: i8, %arg261: i8, %arg262: i8, %arg263: i32):
      %202 = "arith.extsi"(%arg259) : (i8) -> i32
      %203 = "arith.extsi"(%arg261) : (i8) -> i32
      %204 = "arith.subi"(%202, %203) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %205 = "arith.extsi"(%arg260) : (i8) -> i32
      %206 = "arith.extsi"(%arg262) : (i8) -> i32
      %207 = "arith.subi"(%205, %206) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %208 = "arith.muli"(%204, %207) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %209 = "arith.addi"(%arg263, %208) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%209) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map47, #map48, #map46, #map46, #map44]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%201) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "conv_2d_nchw_fchw"}> ({
  ^bb0(%arg248: tensor<?x?x?x?xi8>, %arg249: tensor<?x?x?x?xi8>, %arg250: tensor<?x?x?x?xi32>):
    %196 = "linalg.conv_2d_nchw_fchw"(%arg248, %arg249, %arg250) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg251: i8, %arg252: i8, %arg253: i32):
      %197 = "arith.extsi"(%arg251) : (i8) -> i32
      %198 = "arith.extsi"(%arg252) : (i8) -> i32
      %199 = "arith.muli"(%197, %198) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %200 = "arith.addi"(%arg253, %199) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%200) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map47, #map48, #map44]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%196) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_2d_ngchw_fgchw"}> ({
  ^bb0(%arg242: tensor<?x?x?x?x?xi8>, %arg243: tensor<?x?x?x?x?xi8>, %arg244: tensor<?x?x?x?x?xi32>):
    %191 = "linalg.conv_2d_ngchw_fgchw"(%arg242, %arg243, %arg244) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg245: i8, %arg246: i8, %arg247: i32):
      %192 = "arith.extsi"(%arg245) : (i8) -> i32
      %193 = "arith.extsi"(%arg246) : (i8) -> i32
      %194 = "arith.muli"(%192, %193) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %195 = "arith.addi"(%arg247, %194) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%195) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map49, #map50, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%191) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_2d_ngchw_gfchw"}> ({
  ^bb0(%arg236: tensor<?x?x?x?x?xi8>, %arg237: tensor<?x?x?x?x?xi8>, %arg238: tensor<?x?x?x?x?xi32>):
    %186 = "linalg.conv_2d_ngchw_gfchw"(%arg236, %arg237, %arg238) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg239: i8, %arg240: i8, %arg241: i32):
      %187 = "arith.extsi"(%arg239) : (i8) -> i32
      %188 = "arith.extsi"(%arg240) : (i8) -> i32
      %189 = "arith.muli"(%187, %188) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %190 = "arith.addi"(%arg241, %189) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%190) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map49, #map52, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%186) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_2d_nhwgc_gfhwc"}> ({
  ^bb0(%arg230: tensor<?x?x?x?x?xi8>, %arg231: tensor<?x?x?x?x?xi8>, %arg232: tensor<?x?x?x?x?xi32>):
    %181 = "linalg.conv_2d_nhwgc_gfhwc"(%arg230, %arg231, %arg232) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg233: i8, %arg234: i8, %arg235: i32):
      %182 = "arith.extsi"(%arg233) : (i8) -> i32
      %183 = "arith.extsi"(%arg234) : (i8) -> i32
      %184 = "arith.muli"(%182, %183) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %185 = "arith.addi"(%arg235, %184) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%185) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map53, #map54, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%181) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_2d_nhwgc_gfhwc_q"}> ({
  ^bb0(%arg220: tensor<?x?x?x?x?xi8>, %arg221: tensor<?x?x?x?x?xi8>, %arg222: i8, %arg223: i8, %arg224: tensor<?x?x?x?x?xi32>):
    %172 = "linalg.conv_2d_nhwgc_gfhwc_q"(%arg220, %arg221, %arg222, %arg223, %arg224) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg225: i8, %arg226: i8, %arg227: i8, %arg228: i8, %arg229: i32):
      %173 = "arith.extsi"(%arg225) : (i8) -> i32
      %174 = "arith.extsi"(%arg227) : (i8) -> i32
      %175 = "arith.subi"(%173, %174) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %176 = "arith.extsi"(%arg226) : (i8) -> i32
      %177 = "arith.extsi"(%arg228) : (i8) -> i32
      %178 = "arith.subi"(%176, %177) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %179 = "arith.muli"(%175, %178) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %180 = "arith.addi"(%arg229, %179) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%180) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map53, #map54, #map55, #map55, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%172) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_2d_ngchw_gfchw_q"}> ({
  ^bb0(%arg210: tensor<?x?x?x?x?xi8>, %arg211: tensor<?x?x?x?x?xi8>, %arg212: i8, %arg213: i8, %arg214: tensor<?x?x?x?x?xi32>):
    %163 = "linalg.conv_2d_ngchw_gfchw_q"(%arg210, %arg211, %arg212, %arg213, %arg214) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg215: i8, %arg216: i8, %arg217: i8, %arg218: i8, %arg219: i32):
      %164 = "arith.extsi"(%arg215) : (i8) -> i32
      %165 = "arith.extsi"(%arg217) : (i8) -> i32
      %166 = "arith.subi"(%164, %165) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %167 = "arith.extsi"(%arg216) : (i8) -> i32
      %168 = "arith.extsi"(%arg218) : (i8) -> i32
      %169 = "arith.subi"(%167, %168) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %170 = "arith.muli"(%166, %169) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %171 = "arith.addi"(%arg219, %170) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%171) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map49, #map52, #map55, #map55, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%163) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_3d_ndhwc_dhwcf"}> ({
  ^bb0(%arg204: tensor<?x?x?x?x?xi8>, %arg205: tensor<?x?x?x?x?xi8>, %arg206: tensor<?x?x?x?x?xi32>):
    %158 = "linalg.conv_3d_ndhwc_dhwcf"(%arg204, %arg205, %arg206) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg207: i8, %arg208: i8, %arg209: i32):
      %159 = "arith.extsi"(%arg207) : (i8) -> i32
      %160 = "arith.extsi"(%arg208) : (i8) -> i32
      %161 = "arith.muli"(%159, %160) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %162 = "arith.addi"(%arg209, %161) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%162) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map56, #map57, #map58]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%158) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_3d_ndhwc_dhwcf_q"}> ({
  ^bb0(%arg194: tensor<?x?x?x?x?xi8>, %arg195: tensor<?x?x?x?x?xi8>, %arg196: i8, %arg197: i8, %arg198: tensor<?x?x?x?x?xi32>):
    %149 = "linalg.conv_3d_ndhwc_dhwcf_q"(%arg194, %arg195, %arg196, %arg197, %arg198) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg199: i8, %arg200: i8, %arg201: i8, %arg202: i8, %arg203: i32):
      %150 = "arith.extsi"(%arg199) : (i8) -> i32
      %151 = "arith.extsi"(%arg201) : (i8) -> i32
      %152 = "arith.subi"(%150, %151) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %153 = "arith.extsi"(%arg200) : (i8) -> i32
      %154 = "arith.extsi"(%arg202) : (i8) -> i32
      %155 = "arith.subi"(%153, %154) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %156 = "arith.muli"(%152, %155) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %157 = "arith.addi"(%arg203, %156) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%157) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map56, #map57, #map59, #map59, #map58]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%149) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "conv_3d_ncdhw_fcdhw"}> ({
  ^bb0(%arg188: tensor<?x?x?x?x?xi8>, %arg189: tensor<?x?x?x?x?xi8>, %arg190: tensor<?x?x?x?x?xi32>):
    %144 = "linalg.conv_3d_ncdhw_fcdhw"(%arg188, %arg189, %arg190) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg191: i8, %arg192: i8, %arg193: i32):
      %145 = "arith.extsi"(%arg191) : (i8) -> i32
      %146 = "arith.extsi"(%arg192) : (i8) -> i32
      %147 = "arith.muli"(%145, %146) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %148 = "arith.addi"(%arg193, %147) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%148) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map60, #map61, #map58]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%144) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "depthwise_conv_1d_nwc_wc"}> ({
  ^bb0(%arg182: tensor<?x?x?xi8>, %arg183: tensor<?x?xi8>, %arg184: tensor<?x?x?xi32>):
    %139 = "linalg.depthwise_conv_1d_nwc_wc"(%arg182, %arg183, %arg184) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg185: i8, %arg186: i8, %arg187: i32):
      %140 = "arith.extsi"(%arg185) : (i8) -> i32
      %141 = "arith.extsi"(%arg186) : (i8) -> i32
      %142 = "arith.muli"(%140, %141) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %143 = "arith.addi"(%arg187, %142) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%143) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map63, #map12]} : (tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%139) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "depthwise_conv_1d_ncw_cw"}> ({
  ^bb0(%arg176: tensor<?x?x?xi8>, %arg177: tensor<?x?xi8>, %arg178: tensor<?x?x?xi32>):
    %134 = "linalg.depthwise_conv_1d_ncw_cw"(%arg176, %arg177, %arg178) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg179: i8, %arg180: i8, %arg181: i32):
      %135 = "arith.extsi"(%arg179) : (i8) -> i32
      %136 = "arith.extsi"(%arg180) : (i8) -> i32
      %137 = "arith.muli"(%135, %136) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %138 = "arith.addi"(%arg181, %137) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%138) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map64, #map32, #map65]} : (tensor<?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%134) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "depthwise_conv_1d_nwc_wcm"}> ({
  ^bb0(%arg170: tensor<?x?x?xi8>, %arg171: tensor<?x?x?xi8>, %arg172: tensor<?x?x?x?xi32>):
    %129 = "linalg.depthwise_conv_1d_nwc_wcm"(%arg170, %arg171, %arg172) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg173: i8, %arg174: i8, %arg175: i32):
      %130 = "arith.extsi"(%arg173) : (i8) -> i32
      %131 = "arith.extsi"(%arg174) : (i8) -> i32
      %132 = "arith.muli"(%130, %131) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %133 = "arith.addi"(%arg175, %132) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%133) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map66, #map67, #map68]} : (tensor<?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%129) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "depthwise_conv_2d_nhwc_hwc"}> ({
  ^bb0(%arg164: tensor<?x?x?x?xi8>, %arg165: tensor<?x?x?xi8>, %arg166: tensor<?x?x?x?xi32>):
    %124 = "linalg.depthwise_conv_2d_nhwc_hwc"(%arg164, %arg165, %arg166) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg167: i8, %arg168: i8, %arg169: i32):
      %125 = "arith.extsi"(%arg167) : (i8) -> i32
      %126 = "arith.extsi"(%arg168) : (i8) -> i32
      %127 = "arith.muli"(%125, %126) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %128 = "arith.addi"(%arg169, %127) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%128) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map70, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%124) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "depthwise_conv_2d_nchw_chw"}> ({
  ^bb0(%arg158: tensor<?x?x?x?xi8>, %arg159: tensor<?x?x?xi8>, %arg160: tensor<?x?x?x?xi32>):
    %119 = "linalg.depthwise_conv_2d_nchw_chw"(%arg158, %arg159, %arg160) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg161: i8, %arg162: i8, %arg163: i32):
      %120 = "arith.extsi"(%arg161) : (i8) -> i32
      %121 = "arith.extsi"(%arg162) : (i8) -> i32
      %122 = "arith.muli"(%120, %121) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %123 = "arith.addi"(%arg163, %122) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%123) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map72, #map35, #map73]} : (tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%119) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "depthwise_conv_2d_nhwc_hwc_q"}> ({
  ^bb0(%arg148: tensor<?x?x?x?xi8>, %arg149: tensor<?x?x?xi8>, %arg150: i8, %arg151: i8, %arg152: tensor<?x?x?x?xi32>):
    %110 = "linalg.depthwise_conv_2d_nhwc_hwc_q"(%arg148, %arg149, %arg150, %arg151, %arg152) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg153: i8, %arg154: i8, %arg155: i8, %arg156: i8, %arg157: i32):
      %111 = "arith.extsi"(%arg153) : (i8) -> i32
      %112 = "arith.extsi"(%arg155) : (i8) -> i32
      %113 = "arith.subi"(%111, %112) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %114 = "arith.extsi"(%arg154) : (i8) -> i32
      %115 = "arith.extsi"(%arg156) : (i8) -> i32
      %116 = "arith.subi"(%114, %115) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %117 = "arith.muli"(%113, %116) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %118 = "arith.addi"(%arg157, %117) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%118) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map70, #map74, #map74, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?x?xi8>, i8, i8, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%110) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "depthwise_conv_2d_nhwc_hwcm"}> ({
  ^bb0(%arg142: tensor<?x?x?x?xi8>, %arg143: tensor<?x?x?x?xi8>, %arg144: tensor<?x?x?x?x?xi32>):
    %105 = "linalg.depthwise_conv_2d_nhwc_hwcm"(%arg142, %arg143, %arg144) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg145: i8, %arg146: i8, %arg147: i32):
      %106 = "arith.extsi"(%arg145) : (i8) -> i32
      %107 = "arith.extsi"(%arg146) : (i8) -> i32
      %108 = "arith.muli"(%106, %107) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %109 = "arith.addi"(%arg147, %108) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%109) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map75, #map76, #map77]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%105) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "depthwise_conv_2d_nhwc_hwcm_q"}> ({
  ^bb0(%arg132: tensor<?x?x?x?xi8>, %arg133: tensor<?x?x?x?xi8>, %arg134: i8, %arg135: i8, %arg136: tensor<?x?x?x?x?xi32>):
    %96 = "linalg.depthwise_conv_2d_nhwc_hwcm_q"(%arg132, %arg133, %arg134, %arg135, %arg136) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 4, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg137: i8, %arg138: i8, %arg139: i8, %arg140: i8, %arg141: i32):
      %97 = "arith.extsi"(%arg137) : (i8) -> i32
      %98 = "arith.extsi"(%arg139) : (i8) -> i32
      %99 = "arith.subi"(%97, %98) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %100 = "arith.extsi"(%arg138) : (i8) -> i32
      %101 = "arith.extsi"(%arg140) : (i8) -> i32
      %102 = "arith.subi"(%100, %101) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %103 = "arith.muli"(%99, %102) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %104 = "arith.addi"(%arg141, %103) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%104) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map75, #map76, #map46, #map46, #map77]} : (tensor<?x?x?x?xi8>, tensor<?x?x?x?xi8>, i8, i8, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%96) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "depthwise_conv_3d_ndhwc_dhwc"}> ({
  ^bb0(%arg126: tensor<?x?x?x?x?xi8>, %arg127: tensor<?x?x?x?xi8>, %arg128: tensor<?x?x?x?x?xi32>):
    %91 = "linalg.depthwise_conv_3d_ndhwc_dhwc"(%arg126, %arg127, %arg128) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg129: i8, %arg130: i8, %arg131: i32):
      %92 = "arith.extsi"(%arg129) : (i8) -> i32
      %93 = "arith.extsi"(%arg130) : (i8) -> i32
      %94 = "arith.muli"(%92, %93) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %95 = "arith.addi"(%arg131, %94) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%95) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map78, #map79, #map80]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%91) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "depthwise_conv_3d_ncdhw_cdhw"}> ({
  ^bb0(%arg120: tensor<?x?x?x?x?xi8>, %arg121: tensor<?x?x?x?xi8>, %arg122: tensor<?x?x?x?x?xi32>):
    %86 = "linalg.depthwise_conv_3d_ncdhw_cdhw"(%arg120, %arg121, %arg122) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg123: i8, %arg124: i8, %arg125: i32):
      %87 = "arith.extsi"(%arg123) : (i8) -> i32
      %88 = "arith.extsi"(%arg124) : (i8) -> i32
      %89 = "arith.muli"(%87, %88) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %90 = "arith.addi"(%arg125, %89) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%90) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map81, #map82, #map83]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%86) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?x?xi32>) -> tensor<?x?x?x?x?x?xi32>, sym_name = "depthwise_conv_3d_ndhwc_dhwcm"}> ({
  ^bb0(%arg114: tensor<?x?x?x?x?xi8>, %arg115: tensor<?x?x?x?x?xi8>, %arg116: tensor<?x?x?x?x?x?xi32>):
    %81 = "linalg.depthwise_conv_3d_ndhwc_dhwcm"(%arg114, %arg115, %arg116) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg117: i8, %arg118: i8, %arg119: i32):
      %82 = "arith.extsi"(%arg117) : (i8) -> i32
      %83 = "arith.extsi"(%arg118) : (i8) -> i32
      %84 = "arith.muli"(%82, %83) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %85 = "arith.addi"(%arg119, %84) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%85) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map56, #map57, #map84]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?xi8>, tensor<?x?x?x?x?x?xi32>) -> tensor<?x?x?x?x?x?xi32>
    "func.return"(%81) : (tensor<?x?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nhwc_sum"}> ({
  ^bb0(%arg108: tensor<?x?x?x?xi8>, %arg109: tensor<?x?xi8>, %arg110: tensor<?x?x?x?xi32>):
    %78 = "linalg.pooling_nhwc_sum"(%arg108, %arg109, %arg110) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg111: i8, %arg112: i8, %arg113: i32):
      %79 = "arith.extsi"(%arg111) : (i8) -> i32
      %80 = "arith.addi"(%arg113, %79) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%80) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%78) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nchw_sum"}> ({
  ^bb0(%arg102: tensor<?x?x?x?xi8>, %arg103: tensor<?x?xi8>, %arg104: tensor<?x?x?x?xi32>):
    %75 = "linalg.pooling_nchw_sum"(%arg102, %arg103, %arg104) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg105: i8, %arg106: i8, %arg107: i32):
      %76 = "arith.extsi"(%arg105) : (i8) -> i32
      %77 = "arith.addi"(%arg107, %76) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%77) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map86, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%75) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nhwc_max"}> ({
  ^bb0(%arg96: tensor<?x?x?x?xi8>, %arg97: tensor<?x?xi8>, %arg98: tensor<?x?x?x?xi32>):
    %72 = "linalg.pooling_nhwc_max"(%arg96, %arg97, %arg98) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg99: i8, %arg100: i8, %arg101: i32):
      %73 = "arith.extsi"(%arg99) : (i8) -> i32
      %74 = "arith.maxsi"(%arg101, %73) : (i32, i32) -> i32
      "linalg.yield"(%74) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%72) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nhwc_max_unsigned"}> ({
  ^bb0(%arg90: tensor<?x?x?x?xi8>, %arg91: tensor<?x?xi8>, %arg92: tensor<?x?x?x?xi32>):
    %69 = "linalg.pooling_nhwc_max_unsigned"(%arg90, %arg91, %arg92) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg93: i8, %arg94: i8, %arg95: i32):
      %70 = "arith.extui"(%arg93) : (i8) -> i32
      %71 = "arith.maxui"(%arg95, %70) : (i32, i32) -> i32
      "linalg.yield"(%71) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%69) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nchw_max"}> ({
  ^bb0(%arg84: tensor<?x?x?x?xi8>, %arg85: tensor<?x?xi8>, %arg86: tensor<?x?x?x?xi32>):
    %66 = "linalg.pooling_nchw_max"(%arg84, %arg85, %arg86) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg87: i8, %arg88: i8, %arg89: i32):
      %67 = "arith.extsi"(%arg87) : (i8) -> i32
      %68 = "arith.maxsi"(%arg89, %67) : (i32, i32) -> i32
      "linalg.yield"(%68) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map86, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%66) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nhwc_min"}> ({
  ^bb0(%arg78: tensor<?x?x?x?xi8>, %arg79: tensor<?x?xi8>, %arg80: tensor<?x?x?x?xi32>):
    %63 = "linalg.pooling_nhwc_min"(%arg78, %arg79, %arg80) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg81: i8, %arg82: i8, %arg83: i32):
      %64 = "arith.extsi"(%arg81) : (i8) -> i32
      %65 = "arith.minsi"(%arg83, %64) : (i32, i32) -> i32
      "linalg.yield"(%65) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%63) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>, sym_name = "pooling_nhwc_min_unsigned"}> ({
  ^bb0(%arg72: tensor<?x?x?x?xi8>, %arg73: tensor<?x?xi8>, %arg74: tensor<?x?x?x?xi32>):
    %60 = "linalg.pooling_nhwc_min_unsigned"(%arg72, %arg73, %arg74) <{dilations = dense<[5, 6]> : tensor<2xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3]> : tensor<2xi64>}> ({
    ^bb0(%arg75: i8, %arg76: i8, %arg77: i32):
      %61 = "arith.extui"(%arg75) : (i8) -> i32
      %62 = "arith.minui"(%arg77, %61) : (i32, i32) -> i32
      "linalg.yield"(%62) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map69, #map85, #map71]} : (tensor<?x?x?x?xi8>, tensor<?x?xi8>, tensor<?x?x?x?xi32>) -> tensor<?x?x?x?xi32>
    "func.return"(%60) : (tensor<?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_nwc_sum"}> ({
  ^bb0(%arg66: tensor<?x?x?xi8>, %arg67: tensor<?xi8>, %arg68: tensor<?x?x?xi32>):
    %57 = "linalg.pooling_nwc_sum"(%arg66, %arg67, %arg68) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg69: i8, %arg70: i8, %arg71: i32):
      %58 = "arith.extsi"(%arg69) : (i8) -> i32
      %59 = "arith.addi"(%arg71, %58) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%59) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%57) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_ncw_sum"}> ({
  ^bb0(%arg60: tensor<?x?x?xi8>, %arg61: tensor<?xi8>, %arg62: tensor<?x?x?xi32>):
    %54 = "linalg.pooling_ncw_sum"(%arg60, %arg61, %arg62) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg63: i8, %arg64: i8, %arg65: i32):
      %55 = "arith.extsi"(%arg63) : (i8) -> i32
      %56 = "arith.addi"(%arg65, %55) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%56) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map88, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%54) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_nwc_max"}> ({
  ^bb0(%arg54: tensor<?x?x?xi8>, %arg55: tensor<?xi8>, %arg56: tensor<?x?x?xi32>):
    %51 = "linalg.pooling_nwc_max"(%arg54, %arg55, %arg56) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg57: i8, %arg58: i8, %arg59: i32):
      %52 = "arith.extsi"(%arg57) : (i8) -> i32
      %53 = "arith.maxsi"(%arg59, %52) : (i32, i32) -> i32
      "linalg.yield"(%53) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%51) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_nwc_max_unsigned"}> ({
  ^bb0(%arg48: tensor<?x?x?xi8>, %arg49: tensor<?xi8>, %arg50: tensor<?x?x?xi32>):
    %48 = "linalg.pooling_nwc_max_unsigned"(%arg48, %arg49, %arg50) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg51: i8, %arg52: i8, %arg53: i32):
      %49 = "arith.extui"(%arg51) : (i8) -> i32
      %50 = "arith.maxui"(%arg53, %49) : (i32, i32) -> i32
      "linalg.yield"(%50) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%48) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_ncw_max"}> ({
  ^bb0(%arg42: tensor<?x?x?xi8>, %arg43: tensor<?xi8>, %arg44: tensor<?x?x?xi32>):
    %45 = "linalg.pooling_ncw_max"(%arg42, %arg43, %arg44) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg45: i8, %arg46: i8, %arg47: i32):
      %46 = "arith.extsi"(%arg45) : (i8) -> i32
      %47 = "arith.maxsi"(%arg47, %46) : (i32, i32) -> i32
      "linalg.yield"(%47) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map88, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%45) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_nwc_min"}> ({
  ^bb0(%arg36: tensor<?x?x?xi8>, %arg37: tensor<?xi8>, %arg38: tensor<?x?x?xi32>):
    %42 = "linalg.pooling_nwc_min"(%arg36, %arg37, %arg38) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg39: i8, %arg40: i8, %arg41: i32):
      %43 = "arith.extsi"(%arg39) : (i8) -> i32
      %44 = "arith.minsi"(%arg41, %43) : (i32, i32) -> i32
      "linalg.yield"(%44) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%42) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>, sym_name = "pooling_nwc_min_unsigned"}> ({
  ^bb0(%arg30: tensor<?x?x?xi8>, %arg31: tensor<?xi8>, %arg32: tensor<?x?x?xi32>):
    %39 = "linalg.pooling_nwc_min_unsigned"(%arg30, %arg31, %arg32) <{dilations = dense<5> : tensor<1xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<2> : tensor<1xi64>}> ({
    ^bb0(%arg33: i8, %arg34: i8, %arg35: i32):
      %40 = "arith.extui"(%arg33) : (i8) -> i32
      %41 = "arith.minui"(%arg35, %40) : (i32, i32) -> i32
      "linalg.yield"(%41) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map62, #map87, #map12]} : (tensor<?x?x?xi8>, tensor<?xi8>, tensor<?x?x?xi32>) -> tensor<?x?x?xi32>
    "func.return"(%39) : (tensor<?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "pooling_ndhwc_sum"}> ({
  ^bb0(%arg24: tensor<?x?x?x?x?xi8>, %arg25: tensor<?x?x?xi8>, %arg26: tensor<?x?x?x?x?xi32>):
    %36 = "linalg.pooling_ndhwc_sum"(%arg24, %arg25, %arg26) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg27: i8, %arg28: i8, %arg29: i32):
      %37 = "arith.extsi"(%arg27) : (i8) -> i32
      %38 = "arith.addi"(%arg29, %37) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      "linalg.yield"(%38) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map89, #map90, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%36) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "pooling_ndhwc_max"}> ({
  ^bb0(%arg18: tensor<?x?x?x?x?xi8>, %arg19: tensor<?x?x?xi8>, %arg20: tensor<?x?x?x?x?xi32>):
    %33 = "linalg.pooling_ndhwc_max"(%arg18, %arg19, %arg20) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg21: i8, %arg22: i8, %arg23: i32):
      %34 = "arith.extsi"(%arg21) : (i8) -> i32
      %35 = "arith.maxsi"(%arg23, %34) : (i32, i32) -> i32
      "linalg.yield"(%35) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map89, #map90, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%33) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>, sym_name = "pooling_ndhwc_min"}> ({
  ^bb0(%arg12: tensor<?x?x?x?x?xi8>, %arg13: tensor<?x?x?xi8>, %arg14: tensor<?x?x?x?x?xi32>):
    %30 = "linalg.pooling_ndhwc_min"(%arg12, %arg13, %arg14) <{dilations = dense<[5, 6, 7]> : tensor<3xi64>, operandSegmentSizes = array<i32: 2, 1>, strides = dense<[2, 3, 4]> : tensor<3xi64>}> ({
    ^bb0(%arg15: i8, %arg16: i8, %arg17: i32):
      %31 = "arith.extsi"(%arg15) : (i8) -> i32
      %32 = "arith.minsi"(%arg17, %31) : (i32, i32) -> i32
      "linalg.yield"(%32) : (i32) -> ()
    }) {linalg.memoized_indexing_maps = [#map89, #map90, #map51]} : (tensor<?x?x?x?x?xi8>, tensor<?x?x?xi8>, tensor<?x?x?x?x?xi32>) -> tensor<?x?x?x?x?xi32>
    "func.return"(%30) : (tensor<?x?x?x?x?xi32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f32, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "fill"}> ({
  ^bb0(%arg8: f32, %arg9: tensor<?x?xf32>):
    %29 = "linalg.fill"(%arg8, %arg9) <{operandSegmentSizes = array<i32: 1, 1>}> ({
    ^bb0(%arg10: f32, %arg11: f32):
      "linalg.yield"(%arg10) : (f32) -> ()
    }) : (f32, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%29) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
  "func.func"() <{function_type = (f64, f64, i32, tensor<?x?xf32>) -> tensor<?x?xf32>, sym_name = "fill_rng_2d"}> ({
  ^bb0(%arg0: f64, %arg1: f64, %arg2: i32, %arg3: tensor<?x?xf32>):
    %0 = "linalg.fill_rng_2d"(%arg0, %arg1, %arg2, %arg3) <{operandSegmentSizes = array<i32: 3, 1>}> ({
    ^bb0(%arg4: f64, %arg5: f64, %arg6: i32, %arg7: f32):
      %1 = "arith.constant"() <{value = 2147483647 : i64}> : () -> i64
      %2 = "arith.sitofp"(%1) : (i64) -> f64
      %3 = "linalg.index"() <{dim = 1 : i64}> : () -> index
      %4 = "arith.index_cast"(%3) : (index) -> i32
      %5 = "linalg.index"() <{dim = 0 : i64}> : () -> index
      %6 = "arith.index_cast"(%5) : (index) -> i32
      %7 = "arith.addi"(%6, %arg6) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %8 = "arith.constant"() <{value = 1103515245 : i64}> : () -> i64
      %9 = "arith.trunci"(%8) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %10 = "arith.muli"(%7, %9) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %11 = "arith.constant"() <{value = 12345 : i64}> : () -> i64
      %12 = "arith.trunci"(%11) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %13 = "arith.addi"(%10, %12) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %14 = "arith.addi"(%4, %13) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %15 = "arith.constant"() <{value = 1103515245 : i64}> : () -> i64
      %16 = "arith.trunci"(%15) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %17 = "arith.muli"(%14, %16) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %18 = "arith.constant"() <{value = 12345 : i64}> : () -> i64
      %19 = "arith.trunci"(%18) <{overflowFlags = #arith.overflow<none>}> : (i64) -> i32
      %20 = "arith.addi"(%17, %19) <{overflowFlags = #arith.overflow<none>}> : (i32, i32) -> i32
      %21 = "arith.sitofp"(%20) : (i32) -> f64
      %22 = "arith.addf"(%2, %21) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %23 = "arith.subf"(%arg5, %arg4) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %24 = "arith.constant"() <{value = 2.3283063999999999E-10 : f64}> : () -> f64
      %25 = "arith.mulf"(%23, %24) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %26 = "arith.mulf"(%22, %25) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %27 = "arith.addf"(%26, %arg4) <{fastmath = #arith.fastmath<none>}> : (f64, f64) -> f64
      %28 = "arith.truncf"(%27) : (f64) -> f32
      "linalg.yield"(%28) : (f32) -> ()
    }) {linalg.memoized_indexing_maps = [#map1, #map1, #map1, #map]} : (f64, f64, i32, tensor<?x?xf32>) -> tensor<?x?xf32>
    "func.return"(%0) : (tensor<?x?xf32>) -> ()
  }) : () -> ()
}) : () -> ()

