// Each op of `ptr` that keeps its format. Most have native properties.

!p = !ptr.ptr<#ptr.generic_space>
!m = memref<4xf32, #ptr.generic_space>

func.func @scalars(%p: !p, %x: i32) {
  %a = ptr.load %p : !p -> f32
  %b = ptr.load volatile %p alignment = 16 invariant_group nontemporal invariant {note} : !p -> f32
  %c = ptr.load %p atomic acquire alignment = 4 : !p -> i32
  %d = ptr.load %p atomic syncscope("one thread") seq_cst alignment = 8 : !p -> i64
  ptr.store %x, %p : i32, !p
  ptr.store volatile %x, %p invariant_group nontemporal : i32, !p
  ptr.store %x, %p atomic syncscope("block") release alignment = 4 : i32, !p
  return
}

func.func @vectors(%p: !p, %ps: vector<4x!p>, %mask: vector<4xi1>, %v: vector<4xf32>, %tmask: tensor<2xi1>, %t: tensor<2xi8>) {
  %a = ptr.gather %ps, %mask, %v : vector<4x!p> -> vector<4xf32>
  %b = ptr.gather %ps, %mask, %v alignment = 8 : vector<4x!p> -> vector<4xf32>
  ptr.scatter %a, %ps, %mask : vector<4xf32>, vector<4x!p>
  ptr.scatter %b, %ps, %mask alignment = 4 : vector<4xf32>, vector<4x!p>
  %c = ptr.masked_load %p, %mask, %v : !p -> vector<4xf32>
  %d = ptr.masked_load %p, %tmask, %t alignment = 2 : !p -> tensor<2xi8>
  ptr.masked_store %c, %p, %mask : vector<4xf32>, !p
  ptr.masked_store %d, %p, %tmask alignment = 1 : tensor<2xi8>, !p
  return
}

func.func @addresses(%m: !m, %ps: vector<4x!p>) {
  %null = ptr.constant #ptr.null : !p
  %port = ptr.constant {note} #ptr.address<4096> : !p
  %p = ptr.to_ptr %m : !m -> !p
  %meta = ptr.get_metadata %m : !m
  %back = ptr.from_ptr %p metadata %meta : !p -> !m
  %bare = ptr.from_ptr %p : !p -> !m
  %a = ptr.ptr_diff %p, %null : !p -> i64
  %b = ptr.ptr_diff nuw %p, %port : !p -> index
  %c = ptr.ptr_diff nsw | nuw %ps, %ps : vector<4x!p> -> vector<4xi32>
  %size = ptr.type_offset f32 : index
  %wide = ptr.type_offset vector<2xi64> {note} : i32
  return
}
