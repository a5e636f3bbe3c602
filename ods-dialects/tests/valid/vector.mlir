#map = affine_map<(d0, d1, d2) -> (d0, d2)>
#map1 = affine_map<(d0, d1, d2) -> (d2, d1)>
#map2 = affine_map<(d0, d1, d2) -> (d0, d1)>
#map3 = affine_map<(d0) -> (d0)>
#map4 = affine_map<(d0) -> ()>
#map5 = affine_map<(d0, d1) -> (d0, d1)>
#map6 = affine_map<(d0, d1) -> (d0)>
#map7 = affine_map<(d0, d1) -> (d1)>
#map8 = affine_map<(d0, d1) -> ()>
#map9 = affine_map<(d0, d1) -> (d1, d0)>
#map10 = affine_map<(d0, d1) -> (0, d0)>
#map11 = affine_map<() -> (0)>
module {
  func.func @broadcast(%arg0: f32, %arg1: vector<1x4xf32>, %arg2: vector<f32>, %arg3: vector<[1]xf32>) {
    %0 = vector.broadcast %arg0 : f32 to vector<f32>
    %1 = vector.broadcast %arg1 : vector<1x4xf32> to vector<2x[3]x4xf32>
    %2 = vector.broadcast %arg2 : vector<f32> to vector<[4]xf32>
    %3 = vector.broadcast %arg3 : vector<[1]xf32> to vector<2x[1]xf32>
    return
  }
  func.func @shape_cast(%arg0: vector<2x[3]xf32>, %arg1: vector<f32>, %arg2: vector<2x3xf32>) {
    %0 = vector.shape_cast %arg0 : vector<2x[3]xf32> to vector<[6]xf32>
    %1 = vector.shape_cast %arg1 : vector<f32> to vector<1x1xf32>
    %2 = vector.shape_cast %arg2 : vector<2x3xf32> to vector<3x2xf32>
    return
  }
  func.func @bitcast(%arg0: vector<2x4xf32>, %arg1: vector<index>, %arg2: vector<8xi1>, %arg3: vector<1xtf32>, %arg4: vector<1xf80>) {
    %0 = vector.bitcast %arg0 : vector<2x4xf32> to vector<2x[16]xi8>
    %1 = vector.bitcast %arg1 : vector<index> to vector<f64>
    %2 = vector.bitcast %arg2 : vector<8xi1> to vector<1xf8E5M2>
    %3 = vector.bitcast %arg3 : vector<1xtf32> to vector<1xi19>
    %4 = vector.bitcast %arg4 : vector<1xf80> to vector<5xi16>
    return
  }
  func.func @type_cast(%arg0: memref<2x3xf32>, %arg1: memref<2xvector<3xf32>, 1>, %arg2: memref<2x3xf32, strided<[3, 1]>>, %arg3: memref<f32, strided<[]>>, %arg4: memref<2xmemref<f32>>) {
    %0 = vector.type_cast %arg0 : memref<2x3xf32> to memref<vector<2x3xf32>>
    %1 = vector.type_cast %arg1 : memref<2xvector<3xf32>, 1> to memref<2x3xf32, 1>
    %2 = vector.type_cast %arg2 : memref<2x3xf32, strided<[3, 1]>> to memref<2xvector<3xf32>>
    %3 = vector.type_cast %arg3 : memref<f32, strided<[]>> to memref<vector<f32>>
    %4 = vector.type_cast %arg0 : memref<2x3xf32> to memref<2xvector<3xf32>, strided<[1]>>
    %5 = vector.type_cast %arg4 : memref<2xmemref<f32>> to memref<vector<2xf32>>
    return
  }
  func.func @from_elements(%arg0: f32, %arg1: f32, %arg2: i8) {
    %0 = vector.from_elements %arg0, %arg1 : vector<1x2xf32>
    %1 = vector.from_elements %arg2 : vector<i8>
    return
  }
  func.func @to_elements(%arg0: vector<2x2xf32>, %arg1: vector<f32>, %arg2: vector<[2]xf32>) {
    %0:4 = vector.to_elements %arg0 : vector<2x2xf32>
    %1 = vector.to_elements %arg1 : vector<f32>
    %2:2 = vector.to_elements %arg2 : vector<[2]xf32>
    return
  }
  func.func @step() {
    %0 = vector.step : vector<[4]xindex>
    return
  }
  func.func @vscale() {
    %vscale = vector.vscale
    %vscale_0 = vector.vscale {note}
    return
  }
  func.func @constant_mask() {
    %0 = vector.constant_mask [1] : vector<i1>
    %1 = vector.constant_mask [2, 4] : vector<3x[4]xi1>
    %2 = vector.constant_mask [0, 0] : vector<3x[4]xi1>
    return
  }
  func.func @create_mask(%arg0: index, %arg1: index) {
    %0 = vector.create_mask %arg0 : vector<i1>
    %1 = vector.create_mask %arg0, %arg1 : vector<2x[2]xi1>
    return
  }
  func.func @extract(%arg0: vector<f32>, %arg1: vector<2xf32>, %arg2: vector<2x3x[4]xf32>, %arg3: index, %arg4: vector<2x1xf32>, %arg5: vector<2x[1]xf32>) {
    %0 = vector.extract %arg0[] : f32 from vector<f32>
    %1 = vector.extract %arg1[] : vector<2xf32> from vector<2xf32>
    %2 = vector.extract %arg2[%arg3, -1] : vector<[4]xf32> from vector<2x3x[4]xf32>
    %3 = vector.extract %arg1[1] : vector<1xf32> from vector<2xf32>
    %4 = vector.extract %arg4[1] : f32 from vector<2x1xf32>
    %5 = vector.extract %arg5[1] : f32 from vector<2x[1]xf32>
    return
  }
  func.func @insert(%arg0: f32, %arg1: vector<f32>, %arg2: vector<4xf32>, %arg3: vector<2x3x4xf32>, %arg4: index, %arg5: vector<3xf32>, %arg6: vector<2x4xf32>) {
    %0 = vector.insert %arg0, %arg1 [] : f32 into vector<f32>
    %1 = vector.insert %arg2, %arg3 [%arg4, -1] : vector<4xf32> into vector<2x3x4xf32>
    %2 = vector.insert %arg5, %arg6 [0] : vector<3xf32> into vector<2x4xf32>
    return
  }
  func.func @shuffle(%arg0: vector<2x3xf32>, %arg1: vector<3x3xf32>, %arg2: vector<f32>, %arg3: vector<f32>) {
    %0 = vector.shuffle %arg0, %arg1 [0, -1, 4] : vector<2x3xf32>, vector<3x3xf32>
    %1 = vector.shuffle %arg2, %arg3 [1, 0] : vector<f32>, vector<f32>
    return
  }
  func.func @interleave(%arg0: vector<f32>, %arg1: vector<f32>, %arg2: vector<3x[2]xf32>, %arg3: vector<3x[2]xf32>) {
    %0 = vector.interleave %arg0, %arg1 : vector<f32> -> vector<2xf32>
    %1 = vector.interleave %arg2, %arg3 : vector<3x[2]xf32> -> vector<3x[4]xf32>
    return
  }
  func.func @deinterleave(%arg0: vector<3x[4]xf32>) {
    %res1, %res2 = vector.deinterleave %arg0 : vector<3x[4]xf32> -> vector<3x[2]xf32>
    return
  }
  func.func @transpose(%arg0: vector<f32>, %arg1: vector<2x3x[4]xf32>, %arg2: vector<2xf32>) {
    %0 = vector.transpose %arg0, [] : vector<f32> to vector<f32>
    %1 = vector.transpose %arg1, [2, 0, 1] : vector<2x3x[4]xf32> to vector<[4]x2x3xf32>
    %2 = vector.transpose %arg2, [0] : vector<2xf32> to vector<[2]xf32>
    return
  }
  func.func @print(%arg0: vector<2xf32>, %arg1: ui8) {
    vector.print %arg0 : vector<2xf32>
    vector.print %arg1 : ui8 punctuation <no_punctuation> {note}
    vector.print punctuation <open>
    vector.print punctuation <comma>
    vector.print punctuation <close>
    vector.print
    vector.print str "hello\0A"
    vector.print str "typed" : i8
    return
  }
  func.func @reduction(%arg0: vector<f32>, %arg1: vector<[4]xf32>, %arg2: f32, %arg3: vector<4xi8>, %arg4: vector<4xindex>, %arg5: vector<4xf16>) {
    %0 = vector.reduction <add>, %arg0 : vector<f32> into f32
    %1 = vector.reduction <maxnumf>, %arg1, %arg2 fastmath<nnan> : vector<[4]xf32> into f32
    %2 = vector.reduction <mul>, %arg3 : vector<4xi8> into i8
    %3 = vector.reduction <minui>, %arg3 : vector<4xi8> into i8
    %4 = vector.reduction <minsi>, %arg3 : vector<4xi8> into i8
    %5 = vector.reduction <maxui>, %arg3 : vector<4xi8> into i8
    %6 = vector.reduction <maxsi>, %arg3 : vector<4xi8> into i8
    %7 = vector.reduction <and>, %arg3 : vector<4xi8> into i8
    %8 = vector.reduction <or>, %arg3 : vector<4xi8> into i8
    %9 = vector.reduction <xor>, %arg4 : vector<4xindex> into index
    %10 = vector.reduction <minnumf>, %arg5 : vector<4xf16> into f16
    %11 = vector.reduction <minimumf>, %arg5 : vector<4xf16> into f16
    %12 = vector.reduction <maximumf>, %arg5 : vector<4xf16> into f16
    return
  }
  func.func @multi_reduction(%arg0: vector<2x[3]x4xf32>, %arg1: vector<[3]xf32>, %arg2: vector<2xf32>, %arg3: f32, %arg4: vector<2xf32>) {
    %0 = vector.multi_reduction <add>, %arg0, %arg1 [0, 2] : vector<2x[3]x4xf32> to vector<[3]xf32>
    %1 = vector.multi_reduction <xor>, %arg2, %arg3 {note} [0, 0, 7] : vector<2xf32> to f32
    %2 = vector.multi_reduction <add>, %arg2, %arg4 [] : vector<2xf32> to vector<2xf32>
    return
  }
  func.func @scan(%arg0: vector<2x3x4xf32>, %arg1: vector<2x4xf32>, %arg2: vector<2xi8>, %arg3: vector<f32>) {
    %dest, %accumulated_value = vector.scan <add>, %arg0, %arg1 {inclusive = true, reduction_dim = 1 : i64} : vector<2x3x4xf32>, vector<2x4xf32>
    %dest_0, %accumulated_value_1 = vector.scan <or>, %arg2, %arg3 {inclusive = false, reduction_dim = 0 : i64} : vector<2xi8>, vector<f32>
    return
  }
  func.func @extract_strided_slice(%arg0: vector<4x[3]xf32>, %arg1: vector<4xf32>) {
    %0 = vector.extract_strided_slice %arg0 {offsets = [1], sizes = [2], strides = [1]} : vector<4x[3]xf32> to vector<2x[3]xf32>
    %1 = vector.extract_strided_slice %arg1 {offsets = [], sizes = [], strides = []} : vector<4xf32> to vector<4xf32>
    return
  }
  func.func @insert_strided_slice(%arg0: vector<2x[3]xf32>, %arg1: vector<2x4x[3]xf32>) {
    %0 = vector.insert_strided_slice %arg0, %arg1 {offsets = [1, 2, 0], strides = [1, 1]} : vector<2x[3]xf32> into vector<2x4x[3]xf32>
    return
  }
  func.func @scalable_extract(%arg0: vector<[8]xf32>) {
    %0 = vector.scalable.extract %arg0[8] : vector<4xf32> from vector<[8]xf32>
    %1 = vector.scalable.extract %arg0[-4] : vector<[4]xf32> from vector<[8]xf32>
    return
  }
  func.func @scalable_insert(%arg0: vector<4xf32>, %arg1: vector<[8]xf32>) {
    %0 = vector.scalable.insert %arg0, %arg1[8] : vector<4xf32> into vector<[8]xf32>
    return
  }
  func.func @fma(%arg0: vector<f32>, %arg1: vector<f32>, %arg2: vector<f32>) {
    %0 = vector.fma %arg0, %arg1, %arg2 : vector<f32>
    return
  }
  func.func @outerproduct(%arg0: vector<2xf32>, %arg1: vector<[3]xf32>, %arg2: vector<[2]xf32>, %arg3: f32, %arg4: vector<[2]xf32>, %arg5: vector<[2]xi8>, %arg6: vector<[3]xi8>, %arg7: vector<[2]x[3]xi8>) {
    %0 = vector.outerproduct %arg0, %arg1 : vector<2xf32>, vector<[3]xf32>
    %1 = vector.outerproduct %arg2, %arg3, %arg4 {kind = #vector.kind<add>} : vector<[2]xf32>, f32
    %2 = vector.outerproduct %arg5, %arg6, %arg7 {kind = #vector.kind<xor>, note} : vector<[2]xi8>, vector<[3]xi8>
    return
  }
  func.func @load(%arg0: memref<?x8xf32>, %arg1: index, %arg2: index, %arg3: memref<8xvector<4xf32>>, %arg4: memref<8xf32, strided<[2]>>, %arg5: memref<f32>) {
    %0 = vector.load %arg0[%arg1, %arg2] {alignment = 8 : i64, nontemporal = true} : memref<?x8xf32>, vector<2x[4]xf32>
    %1 = vector.load %arg3[%arg1] : memref<8xvector<4xf32>>, vector<4xf32>
    %2 = vector.load %arg4[%arg1] : memref<8xf32, strided<[2]>>, vector<1xf32>
    %3 = vector.load %arg5[] : memref<f32>, vector<f32>
    return
  }
  func.func @store(%arg0: vector<4xf32>, %arg1: memref<8xf32>, %arg2: index) {
    vector.store %arg0, %arg1[%arg2] {nontemporal = true} : memref<8xf32>, vector<4xf32>
    return
  }
  func.func @maskedload(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: vector<[4]xi1>) {
    %0 = vector.maskedload %arg0[%arg1], %arg2, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %1 = vector.maskedload %arg0[%arg1], %arg4, %arg3 : memref<?xf32>, vector<[4]xi1>, vector<4xf32> into vector<4xf32>
    return
  }
  func.func @maskedstore(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: vector<[4]xi1>) {
    vector.maskedstore %arg0[%arg1], %arg2, %arg3 {alignment = 4 : i64} : memref<?xf32>, vector<4xi1>, vector<4xf32>
    vector.maskedstore %arg0[%arg1], %arg4, %arg3 : memref<?xf32>, vector<[4]xi1>, vector<4xf32>
    return
  }
  func.func @expandload(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: memref<f32>, %arg5: vector<2x4xi1>, %arg6: vector<2x3xf32>) {
    %0 = vector.expandload %arg0[%arg1], %arg2, %arg3 : memref<?xf32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %1 = vector.expandload %arg4[], %arg5, %arg6 : memref<f32>, vector<2x4xi1>, vector<2x3xf32> into vector<2x3xf32>
    return
  }
  func.func @compressstore(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xi1>, %arg3: vector<4xf32>, %arg4: memref<f32>, %arg5: vector<2x4xi1>, %arg6: vector<2x3xf32>) {
    vector.compressstore %arg0[%arg1], %arg2, %arg3 {alignment = 4 : i64} : memref<?xf32>, vector<4xi1>, vector<4xf32>
    vector.compressstore %arg4[], %arg5, %arg6 : memref<f32>, vector<2x4xi1>, vector<2x3xf32>
    return
  }
  func.func @gather(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>, %arg5: tensor<?xf32>, %arg6: vector<2x[4]xindex>, %arg7: vector<2x4xi1>, %arg8: vector<2x4xf32>) {
    %0 = vector.gather %arg0[%arg1] [%arg2], %arg3, %arg4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32>
    %1 = vector.gather %arg5[%arg1] [%arg6], %arg7, %arg8 : tensor<?xf32>, vector<2x[4]xindex>, vector<2x4xi1>, vector<2x4xf32> into vector<2x4xf32>
    return
  }
  func.func @scatter(%arg0: memref<?xf32>, %arg1: index, %arg2: vector<4xi32>, %arg3: vector<4xi1>, %arg4: vector<4xf32>, %arg5: tensor<?xf32>, %arg6: vector<2x[4]xindex>, %arg7: vector<2x4xi1>, %arg8: vector<2x4xf32>, %arg9: tensor<8xf32>, %arg10: vector<4xi8>, %arg11: memref<8xf32>) {
    vector.scatter %arg0[%arg1] [%arg2], %arg3, %arg4 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32>
    vector.scatter %arg5[%arg1] [%arg6], %arg7, %arg8 : tensor<?xf32>, vector<2x[4]xindex>, vector<2x4xi1>, vector<2x4xf32>
    %0 = vector.scatter %arg9[%arg1] [%arg10], %arg3, %arg4 : tensor<8xf32>, vector<4xi8>, vector<4xi1>, vector<4xf32> -> tensor<8xf32>
    %1 = vector.scatter %arg11[%arg1] [%arg10], %arg3, %arg4 : memref<8xf32>, vector<4xi8>, vector<4xi1>, vector<4xf32> -> tensor<9xf32>
    return
  }
  func.func @contract(%arg0: vector<2x4xf32>, %arg1: vector<4x3xf32>, %arg2: vector<2x3xf32>, %arg3: vector<2x4xi8>, %arg4: vector<4x[3]xi8>, %arg5: vector<2x[3]xi32>, %arg6: vector<4xf16>, %arg7: vector<4xf16>, %arg8: f32, %arg9: vector<2x4xf32>, %arg10: vector<2xf32>, %arg11: vector<4xf32>, %arg12: vector<f32>, %arg13: vector<4xf32>) {
    %0 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
    %1 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<maxsi>} %arg3, %arg4, %arg5 {lead, note} : vector<2x4xi8>, vector<4x[3]xi8> into vector<2x[3]xi32>
    %2 = vector.contract {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg6, %arg7, %arg8 : vector<4xf16>, vector<4xf16> into f32
    %3 = vector.contract {indexing_maps = [#map5, #map5, #map6], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg9, %arg10 : vector<2x4xf32>, vector<2x4xf32> into vector<2xf32>
    %4 = vector.contract {indexing_maps = [#map5, #map7, #map8], iterator_types = ["parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg11, %arg12 : vector<2x4xf32>, vector<4xf32> into vector<f32>
    %5 = vector.contract {indexing_maps = [#map5, #map7, #map7], iterator_types = ["reduction", "reduction"], kind = #vector.kind<add>} %arg0, %arg11, %arg13 : vector<2x4xf32>, vector<4xf32> into vector<4xf32>
    %6 = vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg0, %arg1, %arg2 : vector<2x4xf32>, vector<4x3xf32> into vector<2x3xf32>
    %7 = vector.contract {indexing_maps = [#map3, #map3, #map4], iterator_types = ["reduction"], kind = #vector.kind<add>} %arg11, %arg13, %arg8 : vector<4xf32>, vector<4xf32> into f32
    return
  }
  func.func @transfer_read(%arg0: memref<?x?xf32>, %arg1: index, %arg2: index, %arg3: f32, %arg4: tensor<?x?xf32>, %arg5: vector<[4]x2xi1>, %arg6: tensor<f32>, %arg7: memref<f32>, %arg8: vector<1xi1>, %arg9: memref<?xvector<2x4xf32>>, %arg10: vector<2x4xf32>, %arg11: memref<?xi8>, %arg12: i8, %arg13: vector<4xi1>) {
    %0 = vector.transfer_read %arg0[%arg1, %arg2], %arg3 : memref<?x?xf32>, vector<4xf32>
    %1 = vector.transfer_read %arg4[%arg1, %arg2], %arg3, %arg5 {in_bounds = [true, false], permutation_map = #map9} : tensor<?x?xf32>, vector<2x[4]xf32>
    %2 = vector.transfer_read %arg6[], %arg3 : tensor<f32>, vector<f32>
    %3 = vector.transfer_read %arg7[], %arg3, %arg8 : memref<f32>, vector<f32>
    %4 = vector.transfer_read %arg9[%arg1], %arg10 {note} : memref<?xvector<2x4xf32>>, vector<3x2x8xf32>
    %5 = vector.transfer_read %arg11[%arg1], %arg12 : memref<?xi8>, vector<2xindex>
    %6 = vector.transfer_read %arg0[%arg1, %arg2], %arg3, %arg13 {permutation_map = #map10} : memref<?x?xf32>, vector<2x4xf32>
    %7 = vector.transfer_read %arg7[], %arg3, %arg8 {permutation_map = #map11} : memref<f32>, vector<4xf32>
    return
  }
  func.func @transfer_write(%arg0: vector<4xf32>, %arg1: memref<?x?xf32>, %arg2: index, %arg3: index, %arg4: vector<2x[4]xf32>, %arg5: tensor<?x?xf32>, %arg6: vector<[4]x2xi1>, %arg7: vector<f32>, %arg8: tensor<f32>, %arg9: memref<f32>, %arg10: vector<1xi1>, %arg11: vector<3x2x8xf32>, %arg12: memref<?xvector<2x4xf32>>, %arg13: vector<2xindex>, %arg14: memref<?xi8>, %arg15: vector<2xf32>, %arg16: memref<?xcomplex<f32>>) {
    vector.transfer_write %arg0, %arg1[%arg2, %arg3] : vector<4xf32>, memref<?x?xf32>
    %0 = vector.transfer_write %arg4, %arg5[%arg2, %arg3], %arg6 {in_bounds = [true, false], permutation_map = #map9} : vector<2x[4]xf32>, tensor<?x?xf32>
    %1 = vector.transfer_write %arg7, %arg8[] : vector<f32>, tensor<f32>
    vector.transfer_write %arg7, %arg9[], %arg10 : vector<f32>, memref<f32>
    vector.transfer_write %arg11, %arg12[%arg2] {note} : vector<3x2x8xf32>, memref<?xvector<2x4xf32>>
    vector.transfer_write %arg13, %arg14[%arg2] : vector<2xindex>, memref<?xi8>
    vector.transfer_write %arg15, %arg16[%arg2] : vector<2xf32>, memref<?xcomplex<f32>>
    return
  }
  func.func @mask(%arg0: vector<4xi1>, %arg1: vector<4xf32>, %arg2: memref<?xf32>, %arg3: index, %arg4: f32, %arg5: vector<4x2xi1>, %arg6: vector<2x4xf32>, %arg7: memref<?x?xf32>, %arg8: vector<2x[3]x4xi1>, %arg9: vector<4x[3]xf32>, %arg10: vector<2x[3]xf32>, %arg11: vector<2x4xi1>, %arg12: vector<2xf32>, %arg13: vector<4xi32>, %arg14: f16) {
    %0 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<4xf32> into f32 } : vector<4xi1> -> f32
    %1 = vector.mask %arg0 { vector.reduction <add>, %arg1 : vector<4xf32> into f32 } {note} : vector<4xi1> -> f32
    %2 = vector.mask %arg0, %arg1 { vector.transfer_read %arg2[%arg3], %arg4 : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    vector.mask %arg5 { vector.transfer_write %arg6, %arg7[%arg3, %arg3] {permutation_map = #map9} : vector<2x4xf32>, memref<?x?xf32> } : vector<4x2xi1>
    %3 = vector.mask %arg8 { vector.contract {indexing_maps = [#map, #map1, #map2], iterator_types = ["parallel", "parallel", "reduction"], kind = #vector.kind<add>} %arg6, %arg9, %arg10 : vector<2x4xf32>, vector<4x[3]xf32> into vector<2x[3]xf32> } : vector<2x[3]x4xi1> -> vector<2x[3]xf32>
    %4 = vector.mask %arg11 { vector.multi_reduction <add>, %arg6, %arg1 [0] : vector<2x4xf32> to vector<4xf32> } : vector<2x4xi1> -> vector<4xf32>
    %5 = vector.mask %arg11 { vector.outerproduct %arg12, %arg1 : vector<2xf32>, vector<4xf32> } : vector<2x4xi1> -> vector<2x4xf32>
    %6 = vector.mask %arg0 { vector.gather %arg2[%arg3] [%arg13], %arg0, %arg1 : memref<?xf32>, vector<4xi32>, vector<4xi1>, vector<4xf32> into vector<4xf32> } : vector<4xi1> -> vector<4xf32>
    vector.mask %arg0 { vector.yield } : vector<4xi1>
    %7 = vector.mask %arg0, %arg4 { vector.yield {note} %arg14 : f16 } : vector<4xi1> -> f32
    return
  }
}

// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
    func.func @narrow_index(%arg0: vector<2xindex>, %arg1: memref<?xindex>, %arg2: index) {
      %0 = vector.bitcast %arg0 : vector<2xindex> to vector<2xi32>
      %1 = vector.transfer_read %arg1[%arg2], %arg2 : memref<?xindex>, vector<1xi32>
      return
    }
  }
}

