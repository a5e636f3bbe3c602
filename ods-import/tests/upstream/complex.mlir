// Each op of `complex`, with its flags absent, default, single and several.

func.func @unary(%z: complex<f32>, %w: complex<f64>) {
  complex.abs %z : complex<f32>
  complex.abs %w fastmath<fast> : complex<f64>
  complex.angle %z : complex<f32>
  complex.angle %w fastmath<nnan, contract> : complex<f64>
  complex.conj %z : complex<f32>
  complex.conj %w fastmath<none> : complex<f64>
  complex.cos %z : complex<f32>
  complex.cos %w fastmath<afn> {note = "kept"} : complex<f64>
  complex.exp %z : complex<f32>
  complex.exp %w fastmath<fast> : complex<f64>
  complex.expm1 %z : complex<f32>
  complex.expm1 %w fastmath<nnan, contract> : complex<f64>
  complex.im %z : complex<f32>
  complex.im %w fastmath<none> : complex<f64>
  complex.log %z : complex<f32>
  complex.log %w fastmath<afn> {note = "kept"} : complex<f64>
  complex.log1p %z : complex<f32>
  complex.log1p %w fastmath<fast> : complex<f64>
  complex.neg %z : complex<f32>
  complex.neg %w fastmath<nnan, contract> : complex<f64>
  complex.re %z : complex<f32>
  complex.re %w fastmath<none> : complex<f64>
  complex.rsqrt %z : complex<f32>
  complex.rsqrt %w fastmath<afn> {note = "kept"} : complex<f64>
  complex.sign %z : complex<f32>
  complex.sign %w fastmath<fast> : complex<f64>
  complex.sin %z : complex<f32>
  complex.sin %w fastmath<nnan, contract> : complex<f64>
  complex.sqrt %z : complex<f32>
  complex.sqrt %w fastmath<none> : complex<f64>
  complex.tan %z : complex<f32>
  complex.tan %w fastmath<afn> {note = "kept"} : complex<f64>
  complex.tanh %z : complex<f32>
  complex.tanh %w fastmath<fast> : complex<f64>
  return
}

func.func @binary(%z: complex<f32>, %w: complex<f16>, %n: i32) {
  complex.add %z, %z : complex<f32>
  complex.add %w, %w fastmath<fast> : complex<f16>
  complex.atan2 %z, %z : complex<f32>
  complex.atan2 %w, %w fastmath<nnan, contract> : complex<f16>
  complex.div %z, %z : complex<f32>
  complex.div %w, %w fastmath<none> : complex<f16>
  complex.mul %z, %z : complex<f32>
  complex.mul %w, %w fastmath<afn> {note = "kept"} : complex<f16>
  complex.pow %z, %z : complex<f32>
  complex.pow %w, %w fastmath<fast> : complex<f16>
  complex.sub %z, %z : complex<f32>
  complex.sub %w, %w fastmath<nnan, contract> : complex<f16>
  complex.powi %z, %n : complex<f32>, i32
  complex.powi %z, %n fastmath<none> : complex<f32>, i32
  complex.powi %w, %n fastmath<nsz,ninf> : complex<f16>, i32
  complex.eq %z, %z : complex<f32>
  complex.neq %w, %w {note} : complex<f16>
  return
}

func.func @parts(%x: f32, %y: f32) -> (i64, f32) {
  %z = complex.create %x, %y : complex<f32>
  %bits = complex.bitcast %z : complex<f32> to i64
  %size = complex.abs %z : complex<f32>
  return %bits, %size : i64, f32
}

func.func @constants() -> complex<f64> attributes {unit = #complex.number<:f64 0.000000e+00, 1.000000e+00> : complex<f64>} {
  %one = complex.constant [1.0 : f32, 0.0 : f32] : complex<f32>
  %z = complex.constant [0.1, -2.5] {note} : complex<f64>
  return %z : complex<f64>
}
