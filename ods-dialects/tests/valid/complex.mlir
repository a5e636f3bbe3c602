module {
  func.func @abs(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.abs %arg0 : complex<f32>
    %1 = complex.abs %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @angle(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.angle %arg0 : complex<f32>
    %1 = complex.angle %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @re(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.re %arg0 : complex<f32>
    %1 = complex.re %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @im(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.im %arg0 : complex<f32>
    %1 = complex.im %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @conj(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.conj %arg0 : complex<f32>
    %1 = complex.conj %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @cos(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.cos %arg0 : complex<f32>
    %1 = complex.cos %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @exp(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.exp %arg0 : complex<f32>
    %1 = complex.exp %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @expm1(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.expm1 %arg0 : complex<f32>
    %1 = complex.expm1 %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @log(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.log %arg0 : complex<f32>
    %1 = complex.log %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @log1p(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.log1p %arg0 : complex<f32>
    %1 = complex.log1p %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @neg(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.neg %arg0 : complex<f32>
    %1 = complex.neg %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @rsqrt(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.rsqrt %arg0 : complex<f32>
    %1 = complex.rsqrt %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @sign(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.sign %arg0 : complex<f32>
    %1 = complex.sign %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @sin(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.sin %arg0 : complex<f32>
    %1 = complex.sin %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @sqrt(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.sqrt %arg0 : complex<f32>
    %1 = complex.sqrt %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @tan(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.tan %arg0 : complex<f32>
    %1 = complex.tan %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @tanh(%arg0: complex<f32>, %arg1: complex<f64>) {
    %0 = complex.tanh %arg0 : complex<f32>
    %1 = complex.tanh %arg1 fastmath<nnan,ninf> {note} : complex<f64>
    return
  }
  func.func @add(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.add %arg0, %arg1 : complex<f32>
    %1 = complex.add %arg2, %arg3 fastmath<fast> {note} : complex<f16>
    return
  }
  func.func @atan2(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.atan2 %arg0, %arg1 : complex<f32>
    %1 = complex.atan2 %arg2, %arg3 fastmath<fast> {note} : complex<f16>
    return
  }
  func.func @div(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.div %arg0, %arg1 : complex<f32>
    %1 = complex.div %arg2, %arg3 fastmath<fast> {note} : complex<f16>
    return
  }
  func.func @mul(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.mul %arg0, %arg1 : complex<f32>
    %1 = complex.mul %arg2, %arg3 fastmath<fast> {note} : complex<f16>
    return
  }
  func.func @pow(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.pow %arg0, %arg1 : complex<f32>
    %1 = complex.pow %arg2, %arg3 fastmath<fast> {note} : complex<f16>
    return
  }
  func.func @sub(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.sub %arg0, %arg1 : complex<f32>
    %1 = complex.sub %arg2, %arg3 fastmath<fast> {note} : complex<f16>
    return
  }
  func.func @eq(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.eq %arg0, %arg1 : complex<f32>
    %1 = complex.eq %arg2, %arg3 {note} : complex<f16>
    return
  }
  func.func @neq(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f16>, %arg3: complex<f16>) {
    %0 = complex.neq %arg0, %arg1 : complex<f32>
    %1 = complex.neq %arg2, %arg3 {note} : complex<f16>
    return
  }
  func.func @powi(%arg0: complex<f32>, %arg1: i32, %arg2: i8) {
    %0 = complex.powi %arg0, %arg1 : complex<f32>, i32
    %1 = complex.powi %arg0, %arg2 fastmath<none> : complex<f32>, i8
    return
  }
  func.func @create(%arg0: f32, %arg1: f32) {
    %0 = complex.create %arg0, %arg1 : complex<f32>
    return
  }
  func.func @constant() {
    %cst = complex.constant [1.000000e+00, 2.000000e+00] : complex<f64>
    %cst_0 = complex.constant [1, -2] {note} : complex<i64>
    %cst_1 = complex.constant [1.000000e+00, 2.000000e+00] {a = #complex.number<:f64 1.000000e+00, -1.000000e-01> : complex<f64>, b = #complex.number<:f32 1.000000e-01, 3.500000e+00> : complex<f32>, c = #complex.number<:f128 0.100000000000000005551115123125782702, 0.000000e+00> : complex<f128>, d = #complex.number<:f64 0x7FF0000000000000, 0.000000e+00> : complex<f64>} : complex<f64>
    return
  }
  func.func @bitcast(%arg0: index, %arg1: complex<f32>, %arg2: f64) {
    %0 = complex.bitcast %arg0 : index to index
    %1 = complex.bitcast %arg1 : complex<f32> to i64
    %2 = complex.bitcast %arg2 : f64 to complex<i32>
    return
  }
}

