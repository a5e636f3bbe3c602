module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>) {
    %0 = math.absf %arg0 : f32
    %1 = math.acos %arg1 fastmath<afn> : vector<4xf32>
    %2 = math.acosh %arg0 : f32
    %3 = math.asin %arg1 fastmath<afn> : vector<4xf32>
    %4 = math.asinh %arg0 : f32
    %5 = math.atan %arg1 fastmath<afn> : vector<4xf32>
    %6 = math.atanh %arg0 : f32
    %7 = math.cbrt %arg1 fastmath<afn> : vector<4xf32>
    %8 = math.ceil %arg0 : f32
    %9 = math.cos %arg1 fastmath<afn> : vector<4xf32>
    %10 = math.cosh %arg0 : f32
    %11 = math.erf %arg1 fastmath<afn> : vector<4xf32>
    %12 = math.erfc %arg0 : f32
    %13 = math.exp2 %arg1 fastmath<afn> : vector<4xf32>
    %14 = math.expm1 %arg0 : f32
    %15 = math.exp %arg1 fastmath<afn> : vector<4xf32>
    %16 = math.floor %arg0 : f32
    %17 = math.log10 %arg1 fastmath<afn> : vector<4xf32>
    %18 = math.log1p %arg0 : f32
    %19 = math.log2 %arg1 fastmath<afn> : vector<4xf32>
    %20 = math.log %arg0 : f32
    %21 = math.roundeven %arg1 fastmath<afn> : vector<4xf32>
    %22 = math.round %arg0 : f32
    %23 = math.rsqrt %arg1 fastmath<afn> : vector<4xf32>
    %24 = math.sin %arg0 : f32
    %25 = math.sinh %arg1 fastmath<afn> : vector<4xf32>
    %26 = math.sqrt %arg0 : f32
    %27 = math.tan %arg1 fastmath<afn> : vector<4xf32>
    %28 = math.tanh %arg0 : f32
    %29 = math.trunc %arg1 fastmath<afn> : vector<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: f32, %arg1: vector<4xf32>, %arg2: tensor<4xf32>, %arg3: i32) {
    %0 = math.atan2 %arg0, %arg0 : f32
    %1 = math.copysign %arg1, %arg1 fastmath<nnan,ninf> : vector<4xf32>
    %2 = math.powf %arg2, %arg2 fastmath<fast> {note} : tensor<4xf32>
    %3 = math.fma %arg0, %arg0, %arg0 : f32
    %4 = math.clampf %arg0 to [%arg0, %arg0] fastmath<fast> : f32
    %5 = math.fpowi %arg0, %arg3 : f32, i32
    %sin, %cos = math.sincos %arg2 : tensor<4xf32>
    %6 = math.isfinite %arg0 : f32
    %7 = math.isinf %arg1 {fastmath = #arith.fastmath<ninf>} : vector<4xf32>
    %8 = math.isnan %arg0 : f32
    %9 = math.isnormal %arg1 {fastmath = #arith.fastmath<ninf>} : vector<4xf32>
    return
  }
}

// -----
module {
  func.func @f(%arg0: i32, %arg1: index, %arg2: index) {
    %0 = math.absi %arg0 : i32
    %1 = math.ctlz %arg0 : i32
    %2 = math.cttz %arg0 : i32
    %3 = math.ctpop %arg0 : i32
    %4 = math.ipowi %arg1, %arg2 : index
    return
  }
}

