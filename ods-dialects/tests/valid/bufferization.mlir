module {
  func.func @alloc_tensor(%arg0: index, %arg1: index, %arg2: index, %arg3: tensor<?xf32>, %arg4: tensor<*xf32>) {
    %0 = bufferization.alloc_tensor() : tensor<4xf32>
    %1 = bufferization.alloc_tensor(%arg0, %arg1) size_hint=%arg2 {memory_space = 1 : i64, note} : tensor<?x?xf32>
    %2 = bufferization.alloc_tensor() copy(%arg3) : tensor<?xf32>
    %3 = bufferization.alloc_tensor() copy(%arg4) : tensor<*xf32>
    %4 = bufferization.alloc_tensor() : tensor<*xf32>
    return
  }
  func.func @clone(%arg0: memref<4xf32>, %arg1: memref<*xf32>) {
    %0 = bufferization.clone %arg0 : memref<4xf32> to memref<?xf32>
    %1 = bufferization.clone %arg1 : memref<*xf32> to memref<i8>
    return
  }
  func.func @dealloc(%arg0: memref<2xf32>, %arg1: memref<*xi8>, %arg2: i1, %arg3: i1) {
    bufferization.dealloc
    bufferization.dealloc (%arg0, %arg1 : memref<2xf32>, memref<*xi8>) if (%arg2, %arg3) {note}
    %0:2 = bufferization.dealloc (%arg0 : memref<2xf32>) if (%arg2) retain (%arg0, %arg1 : memref<2xf32>, memref<*xi8>)
    %1 = bufferization.dealloc retain (%arg0 : memref<2xf32>)
    return
  }
  func.func @dealloc_tensor(%arg0: tensor<*xf32>) {
    bufferization.dealloc_tensor %arg0 : tensor<*xf32>
    return
  }
  func.func @materialize_in_destination(%arg0: tensor<?xf32>, %arg1: tensor<5xf32>, %arg2: tensor<*xf32>, %arg3: tensor<*xf32>, %arg4: memref<?xf32>, %arg5: memref<*xf32>) {
    %0 = bufferization.materialize_in_destination %arg0 in %arg1 : (tensor<?xf32>, tensor<5xf32>) -> tensor<5xf32>
    %1 = bufferization.materialize_in_destination %arg2 in %arg3 : (tensor<*xf32>, tensor<*xf32>) -> tensor<*xf32>
    bufferization.materialize_in_destination %arg1 in restrict writable %arg4 : (tensor<5xf32>, memref<?xf32>) -> ()
    bufferization.materialize_in_destination %arg2 in writable %arg5 {note} : (tensor<*xf32>, memref<*xf32>) -> ()
    return
  }
  func.func @to_buffer(%arg0: tensor<?xf32>, %arg1: tensor<*xf32>) {
    %0 = bufferization.to_buffer %arg0 : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>, 3>
    %1 = bufferization.to_buffer %arg1 read_only {note} : tensor<*xf32> to memref<*xf32>
    %2 = bufferization.to_buffer %arg1 : tensor<*xf32> to memref<f32>
    return
  }
  func.func @to_tensor(%arg0: memref<2xf32>, %arg1: memref<*xf32>) {
    %0 = bufferization.to_tensor %arg0 : memref<2xf32> to tensor<2xf32, "packed">
    %1 = bufferization.to_tensor %arg1 restrict writable : memref<*xf32> to tensor<*xf32>
    return
  }
  func.func @arguments(%arg0: tensor<2xf32> {bufferization.access = "read-write", bufferization.writable = true}, %arg1: tensor<2xf32> {bufferization.buffer_layout = affine_map<(d0) -> (d0)>}) {
    return
  }
  func.func private @declared(tensor<2xf32> {bufferization.access = "none", bufferization.buffer_layout = strided<[2]>}, i1 {bufferization.access = "read"}, i1 {bufferization.access = "write"}) -> (i1 {bufferization.anything})
  func.func @manual_deallocation() {
    %alloc = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
    %alloca = memref.alloca() {bufferization.manual_deallocation} : memref<f32>
    %0 = memref.realloc %alloc {bufferization.manual_deallocation} : memref<2xf32> to memref<3xf32>
    %1 = bufferization.clone %alloca {bufferization.manual_deallocation} : memref<f32> to memref<f32>
    memref.dealloc %0 {bufferization.manual_deallocation} : memref<3xf32>
    return
  }
}

