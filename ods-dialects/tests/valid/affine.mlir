#map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>
#map1 = affine_map<() -> (7)>
#map2 = affine_map<(d0)[s0] -> (d0, s0 - 1)>
#map3 = affine_map<(d0) -> (d0, 0)>
#map4 = affine_map<(d0) -> (d0)>
#map5 = affine_map<(d0)[s0] -> (d0 + 4, s0)>
#map6 = affine_map<()[s0] -> (s0, 0)>
#map7 = affine_map<(d0) -> (d0 + 1)>
#set = affine_set<(d0, d1)[s0] : (d0 - d1 >= 0, s0 - 1 == 0)>
#set1 = affine_set<(d0) : (d0 >= 0)>
module {
  func.func @maps(%arg0: index, %arg1: index) {
    %0 = affine.apply #map(%arg0)[%arg1] {note}
    %1 = affine.apply #map1()
    %2 = affine.min #map2(%arg0)[%arg1]
    %3 = affine.max #map3(%arg0) {note}
    %4:3 = affine.delinearize_index %arg0 into (4, %arg1) : index, index, index
    %5:2 = affine.delinearize_index %arg0 into (4, 8) {note} : index, index
    %6 = affine.linearize_index [%4#0, %4#1, %4#2] by (4, %arg1) : index
    %7 = affine.linearize_index disjoint [%5#0, %5#1] by (4, 8) : index
    return
  }
  func.func @accesses(%arg0: memref<?x8xf32>, %arg1: memref<f32>, %arg2: memref<1xi32>, %arg3: index, %arg4: index) {
    %0 = affine.load %arg0[%arg3 floordiv 2 + symbol(%arg4), %arg3 mod 8] {note} : memref<?x8xf32>
    affine.store %0, %arg1[] : memref<f32>
    affine.store %0, %arg0[-%arg3 + %arg4, 3] : memref<?x8xf32>
    %1 = affine.vector_load %arg0[%arg3, 0] : memref<?x8xf32>, vector<8xf32>
    affine.vector_store %1, %arg0[%arg3 ceildiv symbol(%arg4), 0] {note} : memref<?x8xf32>, vector<8xf32>
    affine.prefetch %arg0[%arg3 + 1, 0], read, locality<3>, data : memref<?x8xf32>
    affine.prefetch %arg1[], write, locality<0>, instr {note} : memref<f32>
    affine.dma_start %arg0[%arg3, 0], %arg1[], %arg2[0], %arg4 : memref<?x8xf32>, memref<f32>, memref<1xi32>
    affine.dma_start %arg0[%arg3, 0], %arg0[symbol(%arg4), 4], %arg2[%arg3], %arg4, %arg3, %arg4 : memref<?x8xf32>, memref<?x8xf32>, memref<1xi32>
    affine.dma_wait %arg2[%arg3], %arg4 : memref<1xi32>
    return
  }
  func.func @control(%arg0: index, %arg1: f32, %arg2: ui8) {
    affine.for %arg3 = -4 to %arg0 step 2 {
      affine.for %arg4 = #map4(%arg3) to min #map5(%arg3)[%arg0] {
        affine.if #set(%arg3, %arg4)[%arg0] {
        }
      } {note}
      affine.parallel (%arg4, %arg5) = (max(%arg3, 0), %arg3 + 1) to (min(%arg0, %arg3), symbol(%arg0)) step (2, 1) {
        affine.if #set1(%arg5) {
        } else {
        } {note}
      }
    }
    %0:2 = affine.for %arg3 = max #map6()[%arg0] to 8 iter_args(%arg4 = %arg1, %arg5 = %arg2) -> (f32, ui8) {
      %2 = affine.if #set1(%arg3) -> f32 {
        affine.yield %arg4 : f32
      } else {
        affine.yield %arg1 : f32
      }
      affine.yield {note} %2, %arg5 : f32, ui8
    }
    %1:2 = affine.parallel (%arg3) = (0) to (8) reduce ("addf", "maxu") -> (f32, ui8) {
      affine.yield %arg1, %arg2 : f32, ui8
    } {note}
    affine.parallel () = () to () {
    }
    return
  }
  func.func @dimensions_and_symbols(%arg0: memref<?xf32>, %arg1: memref<?xi8>, %arg2: tensor<?xf32>, %arg3: index) {
    affine.for %arg4 = 0 to 4 {
      %c0 = arith.constant 0 : index
      %c2 = arith.constant 2 : index
      %0 = arith.addi %arg3, %c2 : index
      %1 = arith.divsi %0, %c2 : index
      %dim = tensor.dim %arg2, %arg4 : tensor<?xf32>
      %alloc = memref.alloc(%1) : memref<?xf32>
      %cast = memref.cast %alloc : memref<?xf32> to memref<?xf32, strided<[?]>>
      %dim_0 = memref.dim %cast, %c0 : memref<?xf32, strided<[?]>>
      %view = memref.view %arg1[%arg4][%arg3] : memref<?xi8> to memref<?xf32>
      %dim_1 = memref.dim %view, %c0 : memref<?xf32>
      %subview = memref.subview %arg0[%arg4] [%arg3] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
      %dim_2 = memref.dim %subview, %c0 : memref<?xf32, strided<[1], offset: ?>>
      %2 = affine.for %arg5 = 0 to 2 iter_args(%arg6 = %arg3) -> (index) {
        affine.yield %arg6 : index
      }
      %3 = affine.load %arg0[symbol(%dim) + symbol(%dim_0) + symbol(%dim_1) + symbol(%dim_2) + symbol(%2)] : memref<?xf32>
      %4 = affine.apply #map7(%arg4)
      %5:2 = affine.delinearize_index %4 into (2, %0) : index, index
      %6 = affine.linearize_index [%5#1, %arg4] by (4) : index
      affine.store %3, %arg0[%6] : memref<?xf32>
    }
    return
  }
}

