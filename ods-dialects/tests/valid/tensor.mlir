module {
  func.func @f(%arg0: index, %arg1: f32, %arg2: tensor<4xf32>) {
    %0 = tensor.empty(%arg0) : tensor<?x2xf32>
    %from_elements = tensor.from_elements %arg1, %arg1 : tensor<2x1xf32>
    %splat = tensor.splat %arg1[%arg0] : tensor<?xf32>
    %generated = tensor.generate %arg0 {
    ^bb0(%arg3: index):
      tensor.yield %arg1 : f32
    } : tensor<?xf32>
    %concat = tensor.concat dim(0) %arg2, %arg2 : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32) {
    %extracted = tensor.extract %arg0[%arg1] : tensor<4xf32>
    %inserted = tensor.insert %arg2 into %arg0[%arg1] : tensor<4xf32>
    %dim = tensor.dim %arg0, %arg1 : tensor<4xf32>
    %rank = tensor.rank %arg0 : tensor<4xf32>
    %cast = tensor.cast %arg0 : tensor<4xf32> to tensor<*xf32>
    %0 = tensor.bitcast %arg0 : tensor<4xf32> to tensor<?xui32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<8x?xf32>, %arg1: index, %arg2: index, %arg3: tensor<4xf32>, %arg4: f32) {
    %extracted_slice = tensor.extract_slice %arg0[1, %arg1] [1, 4] [1, %arg2] : tensor<8x?xf32> to tensor<4xf32>
    %inserted_slice = tensor.insert_slice %extracted_slice into %arg0[%arg1, 0] [4, 1] [2, 1] : tensor<4xf32> into tensor<8x?xf32>
    %padded = tensor.pad %arg3 nofold low[1] high[%arg1] {
    ^bb0(%arg5: index):
      tensor.yield %arg4 : f32
    } : tensor<4xf32> to tensor<?xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?x6xf32>, %arg1: tensor<2xi32>, %arg2: index, %arg3: tensor<4xf32>) {
    %expanded = tensor.expand_shape %arg0 [[0, 1], [2]] output_shape [%arg2, 2, 6] : tensor<?x6xf32> into tensor<?x2x6xf32>
    %collapsed = tensor.collapse_shape %expanded [[0], [1, 2]] : tensor<?x2x6xf32> into tensor<?x12xf32>
    %reshape = tensor.reshape %arg3(%arg1) : (tensor<4xf32>, tensor<2xi32>) -> tensor<2x2xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<4x5xi8>, %arg1: tensor<3x1xindex>) {
    %gather = tensor.gather %arg0[%arg1] gather_dims([1]) : (tensor<4x5xi8>, tensor<3x1xindex>) -> tensor<3x4xi8>
    %scatter = tensor.scatter %gather into %arg0[%arg1] scatter_dims([1]) unique : (tensor<3x4xi8>, tensor<4x5xi8>, tensor<3x1xindex>) -> tensor<4x5xi8>
    return
  }
}

