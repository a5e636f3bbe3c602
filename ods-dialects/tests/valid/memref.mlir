module {
  func.func @f(%arg0: index, %arg1: index, %arg2: memref<4xf32>, %arg3: f32) {
    %alloc = memref.alloc(%arg0)[%arg1] {alignment = 64 : i64} : memref<?xf32, strided<[1], offset: ?>>
    %alloca = memref.alloca() : memref<f32, 3>
    %0 = memref.realloc %arg2(%arg0) : memref<4xf32> to memref<?xf32>
    memref.alloca_scope  {
    }
    %1 = memref.alloca_scope  -> (f32) {
      memref.alloca_scope.return %arg3 : f32
    }
    memref.dealloc %arg2 : memref<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<4xf32>, %arg1: index, %arg2: f32) {
    %0 = memref.load %arg0[%arg1] {nontemporal = true} : memref<4xf32>
    memref.store %arg2, %arg0[%arg1] {alignment = 4 : i64} : memref<4xf32>
    memref.copy %arg0, %arg0 : memref<4xf32> to memref<4xf32>
    memref.prefetch %arg0[%arg1], write, locality<3>, instr : memref<4xf32>
    %1 = memref.atomic_rmw maxnumf %arg2, %arg0[%arg1] : (f32, memref<4xf32>) -> f32
    %2 = memref.generic_atomic_rmw %arg0[%arg1] : memref<4xf32> {
    ^bb0(%arg3: f32):
      %3 = arith.addf %arg3, %arg2 : f32
      memref.atomic_yield %3 : f32
    }
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<i32>, %arg1: memref<4xf32>, %arg2: index, %arg3: index) {
    memref.dma_start %arg1[%arg2], %arg1[%arg3], %arg2, %arg0[], %arg2, %arg3 : memref<4xf32>, memref<4xf32>, memref<i32>
    memref.dma_wait %arg0[], %arg2 : memref<i32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<*xf32>, %arg1: memref<4xf32>, %arg2: index) {
    %dim = memref.dim %arg1, %arg2 : memref<4xf32>
    %0 = memref.rank %arg0 : memref<*xf32>
    %assume_align = memref.assume_alignment %arg1, 16 : memref<4xf32>
    %1:2 = memref.distinct_objects %arg1, %arg1 : memref<4xf32>, memref<4xf32>
    %intptr = memref.extract_aligned_pointer_as_index %arg1 : memref<4xf32> -> index
    %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg1 : memref<4xf32> -> memref<f32>, index, index, index
    return
  }
}

// -----
module {
  func.func @f(%arg0: memref<64xi8>, %arg1: memref<2x?xf32>, %arg2: memref<2xindex>, %arg3: memref<4xf32>, %arg4: index, %arg5: index) {
    %cast = memref.cast %arg3 : memref<4xf32> to memref<?xf32, strided<[?], offset: ?>>
    %memspacecast = memref.memory_space_cast %arg3 : memref<4xf32> to memref<4xf32, 1>
    %view = memref.view %arg0[%arg4][%arg5] : memref<64xi8> to memref<?x2xf32>
    %transpose = memref.transpose %arg1 (d0, d1) -> (d1, d0) : memref<2x?xf32> to memref<?x2xf32, strided<[1, ?]>>
    %reshape = memref.reshape %arg3(%arg2) : (memref<4xf32>, memref<2xindex>) -> memref<?x?xf32>
    return
  }
}

// -----
#map = affine_map<(d0, d1) -> (d0 * 2 + d1 + 1)>
module {
  func.func @f(%arg0: memref<8x1x6xf32>, %arg1: index, %arg2: memref<4xf32>) {
    %subview = memref.subview %arg0[2, 0, %arg1] [4, 1, 2] [1, 1, 3] : memref<8x1x6xf32> to memref<4x2xf32, strided<[6, 3], offset: ?>>
    %collapse_shape = memref.collapse_shape %subview [[0, 1]] : memref<4x2xf32, strided<[6, 3], offset: ?>> into memref<8xf32, strided<[3], offset: ?>>
    %expand_shape = memref.expand_shape %collapse_shape [[0, 1]] output_shape [2, 4] : memref<8xf32, strided<[3], offset: ?>> into memref<2x4xf32, strided<[12, 3], offset: ?>>
    %reinterpret_cast = memref.reinterpret_cast %arg2 to offset: [1], sizes: [%arg1, 2], strides: [2, 1] : memref<4xf32> to memref<?x2xf32, #map>
    return
  }
}

// -----
module {
  memref.global "private" constant @table : memref<2xi8> = dense<[1, 2]> {alignment = 8 : i64}
  memref.global @scratch : memref<f32> = uninitialized
  memref.global @extern : memref<4xf32>
  %0 = memref.get_global @table : memref<2xi8>
}

