module {
  func.func @f() {
    %c7_i32 = arith.constant 7 : i32
    %c-1_i8 = arith.constant -1 : i8
    %c0 = arith.constant 0 : index
    %true = arith.constant true
    %cst = arith.constant 1.500000e+00 : f16
    %cst_0 = arith.constant dense<[1, 2]> : tensor<2xui8>
    %cst_1 = arith.constant dense<0.000000e+00> : vector<[4]xf32>
    %c170141183460469231731687303715884105727_i128 = arith.constant 170141183460469231731687303715884105727 : i128
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: tensor<4xf32>) {
    %0 = arith.addf %arg0, %arg0 : f32
    %1 = arith.divf %arg1, %arg1 fastmath<nnan,ninf> : vector<4xf32>
    %2 = arith.maxnumf %arg2, %arg2 fastmath<fast> {note} : tensor<4xf32>
    %3 = arith.maximumf %arg0, %arg0 : f32
    %4 = arith.minnumf %arg1, %arg1 fastmath<nnan,ninf> : vector<4xf32>
    %5 = arith.minimumf %arg2, %arg2 fastmath<fast> {note} : tensor<4xf32>
    %6 = arith.mulf %arg0, %arg0 : f32
    %7 = arith.remf %arg1, %arg1 fastmath<nnan,ninf> : vector<4xf32>
    %8 = arith.subf %arg2, %arg2 fastmath<fast> {note} : tensor<4xf32>
    %9 = arith.negf %arg0 fastmath<contract> : f32
    return
  }
}

// -----
module {
  func.func @f(%arg0: tensor<?xi8>, %arg1: i32, %arg2: index, %arg3: index) {
    %0 = arith.addi %arg1, %arg1 overflow<nsw, nuw> : i32
    %1 = arith.muli %arg2, %arg2 : index
    %2 = arith.shli %arg1, %arg1 overflow<nuw> : i32
    %3 = arith.subi %arg1, %arg1 overflow<nsw, nuw> : i32
    %4 = arith.divsi %arg1, %arg1 exact : i32
    %5 = arith.divui %arg2, %arg3 : index
    %6 = arith.shrsi %arg1, %arg1 exact : i32
    %7 = arith.shrui %arg2, %arg3 : index
    %8 = arith.andi %arg1, %arg1 : i32
    %9 = arith.ceildivsi %arg0, %arg0 : tensor<?xi8>
    %10 = arith.ceildivui %arg1, %arg1 : i32
    %11 = arith.floordivsi %arg0, %arg0 : tensor<?xi8>
    %12 = arith.maxsi %arg1, %arg1 : i32
    %13 = arith.maxui %arg0, %arg0 : tensor<?xi8>
    %14 = arith.minsi %arg1, %arg1 : i32
    %15 = arith.minui %arg0, %arg0 : tensor<?xi8>
    %16 = arith.ori %arg1, %arg1 : i32
    %17 = arith.remsi %arg0, %arg0 : tensor<?xi8>
    %18 = arith.remui %arg1, %arg1 : i32
    %19 = arith.xori %arg0, %arg0 : tensor<?xi8>
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: index) {
    %sum, %overflow = arith.addui_extended %arg0, %arg0 : i32, i1
    %low, %high = arith.mulsi_extended %arg0, %arg0 : i32
    %low_0, %high_1 = arith.mului_extended %arg1, %arg1 : index
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: vector<4xf32>, %arg2: f32, %arg3: i1, %arg4: memref<4xf32>) {
    %0 = arith.cmpi sle, %arg0, %arg0 : i32
    %1 = arith.cmpf ueq, %arg1, %arg1 fastmath<nsz> : vector<4xf32>
    %2 = arith.cmpf false, %arg2, %arg2 : f32
    %3 = arith.select %arg3, %arg4, %arg4 : memref<4xf32>
    %4 = arith.select %1, %arg1, %arg1 {note} : vector<4xi1>, vector<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: f8E8M0FNU, %arg1: i32, %arg2: i1, %arg3: i64, %arg4: tensor<4xf32>, %arg5: f32, %arg6: f64, %arg7: f16, %arg8: vector<4xf32>, %arg9: index, %arg10: memref<4xf32>) {
    %0 = arith.extsi %arg1 : i32 to i64
    %1 = arith.extui %arg2 : i1 to i8
    %2 = arith.trunci %arg3 overflow<nsw> : i64 to i8
    %3 = arith.extf %arg4 fastmath<none> : tensor<4xf32> to tensor<4xf64>
    %4 = arith.truncf %arg5 toward_zero fastmath<afn> : f32 to bf16
    %5 = arith.truncf %arg6 : f64 to f32
    %6 = arith.scaling_extf %arg7, %arg0 : f16, f8E8M0FNU to f32
    %7 = arith.scaling_truncf %arg5, %arg0 upward : f32, f8E8M0FNU to f4E2M1FN
    %8 = arith.sitofp %arg1 : i32 to f32
    %9 = arith.uitofp %arg2 : i1 to f16
    %10 = arith.fptosi %arg8 : vector<4xf32> to vector<4xi8>
    %11 = arith.fptoui %arg5 : f32 to i64
    %12 = arith.index_cast %arg9 : index to i32
    %13 = arith.index_castui %arg1 : i32 to index
    %14 = arith.bitcast %arg10 : memref<4xf32> to memref<?xi32>
    return
  }
}

