module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @scale(%arg0: f32 {note.kind = "factor"}, %arg1: memref<8xf32>) workgroup(%arg2 : memref<8xf32, #gpu.address_space<workgroup>>, %arg3 : memref<2xi8, 3> {note.align = 16 : i64}) private(%arg4 : memref<f32, #gpu.address_space<private>> {note.hot}) kernel attributes {known_block_size = array<i32: 8, 1, 1>, known_cluster_size = array<i32: 1, 1, 1>, known_grid_size = array<i32: 1, 2, 3>} {
      %thread_id_x = gpu.thread_id  x upper_bound 8
      %block_dim_y = gpu.block_dim  y
      %block_id_z = gpu.block_id  z
      %grid_dim_x = gpu.grid_dim  x {note}
      %global_id_y = gpu.global_id  y
      %cluster_block_id_z = gpu.cluster_block_id  z
      %cluster_dim_blocks_x = gpu.cluster_dim_blocks  x
      %cluster_id_y = gpu.cluster_id  y
      %cluster_dim_z = gpu.cluster_dim  z
      %0 = gpu.lane_id
      %1 = gpu.lane_id upper_bound 32
      %2 = gpu.subgroup_id : index
      %3 = gpu.num_subgroups upper_bound 4 : index
      %4 = gpu.subgroup_size : index
      %5 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.printf "start\0A"
      gpu.printf "%d %f" {note}, %thread_id_x, %arg0 : index, f32
      gpu.barrier
      gpu.return
    }
    gpu.func @idle() kernel {
      gpu.return
    }
    gpu.func @pair(%arg0: i8) -> (i8 {note.first}, i8) attributes {sym_visibility = "private"} {
      gpu.return %arg0, %arg0 : i8, i8
    }
    func.func @lowered(%arg0: i64) attributes {gpu.kernel, gpu.known_block_size = array<i32: 4, 4, 1>} {
      return
    }
  }
  gpu.module @chosen<#gpu.select_object<1 : i64>> attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>} {
  }
  func.func @launches(%arg0: index, %arg1: i32, %arg2: f32, %arg3: memref<8xf32>, %arg4: i64) {
    %0 = gpu.wait async
    gpu.launch_func  @device::@idle blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  
    %1 = gpu.launch_func async [%0] @device::@scale clusters in (%arg1, %arg1, %arg1) blocks in (%arg1, %arg1, %arg1) threads in (%arg1, %arg1, %arg1) : i32 dynamic_shared_memory_size %arg1 args(%arg2 : f32, %arg3 : memref<8xf32>) {note}
    gpu.launch_func <%arg4 : i64> @device::@lowered blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg2 : f32)
    gpu.launch blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) {
      gpu.printf "", %arg5, %arg11, %arg8, %arg14 : index, index, index, index
      cf.br ^bb1
    ^bb1:  // pred: ^bb0
      gpu.terminator
    }
    %2 = gpu.launch async [%0, %1] clusters(%arg17, %arg18, %arg19) in (%arg20 = %arg0, %arg21 = %arg0, %arg22 = %arg0) blocks(%arg5, %arg6, %arg7) in (%arg11 = %arg0, %arg12 = %arg0, %arg13 = %arg0) threads(%arg8, %arg9, %arg10) in (%arg14 = %arg0, %arg15 = %arg0, %arg16 = %arg0) dynamic_shared_memory_size %arg1 module(@outlined) function(@body) workgroup(%arg23 : memref<4xf32, 3>) private(%arg24 : memref<f32>) {
      gpu.printf "", %arg17, %arg20 : index, index
      gpu.terminator
    } {note}
    gpu.wait [%2]
    gpu.wait 
    return
  }
  func.func @memory(%arg0: index, %arg1: f32, %arg2: memref<*xf32>, %arg3: i32) {
    gpu.set_default_device %arg3
    gpu.host_register %arg2 : memref<*xf32>
    %memref, %asyncToken = gpu.alloc async (%arg0) : memref<?xf32>
    %memref_0 = gpu.alloc  host_shared ()[%arg0] : memref<4xf32, strided<[1], offset: ?>>
    %0 = gpu.memset async [%asyncToken] %memref, %arg1 : memref<?xf32>, f32
    gpu.memcpy [%0] %memref_0, %memref : memref<4xf32, strided<[1], offset: ?>>, memref<?xf32>
    gpu.dealloc  %memref : memref<?xf32>
    gpu.host_unregister %arg2 : memref<*xf32>
    return
  }
  func.func @collectives(%arg0: f32, %arg1: i32, %arg2: vector<2xi8>, %arg3: index, %arg4: vector<1x4xf32>) {
    %0 = gpu.all_reduce  maximumf %arg0 uniform {
    } : (f32) -> f32
    %1 = gpu.all_reduce  %arg1 {
    ^bb0(%arg5: i32, %arg6: i32):
      gpu.yield %arg6 : i32
    } {note} : (i32) -> i32
    %2 = gpu.subgroup_reduce  xor %arg2 : (vector<2xi8>) -> vector<2xi8>
    %3 = gpu.subgroup_reduce  add %arg0 uniform cluster(size = 4) : (f32) -> f32
    %4 = gpu.subgroup_reduce  minui %arg1 cluster(size = 8, stride = 2) : (i32) -> i32
    %shuffleResult, %valid = gpu.shuffle  down %arg2, %arg1, %arg1 : vector<2xi8>
    %rotateResult, %valid_0 = gpu.rotate %arg0, 3, 4 : f32
    %5 = gpu.subgroup_broadcast %arg0,  first_active_lane : f32
    %6 = gpu.subgroup_broadcast %arg0,  specific_lane %arg1 : f32
    gpu.warp_execute_on_lane_0(%arg3)[32] {
    } {note}
    %7:2 = gpu.warp_execute_on_lane_0(%arg3)[16] args(%arg4 : vector<1x4xf32>) -> (vector<4x1xf32>, f32) {
    ^bb0(%arg5: vector<8x8xf32>):
      gpu.yield %arg5, %arg0 : vector<8x8xf32>, f32
    }
    return
  }
  func.func @matrices(%arg0: memref<32x32xf16>, %arg1: index, %arg2: f16) {
    %0 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index} : memref<32x32xf16> -> !gpu.mma_matrix<4x8xf16, "AOp">
    %1 = gpu.subgroup_mma_load_matrix %arg0[%arg1, %arg1] {leadDimension = 32 : index, transpose} : memref<32x32xf16> -> !gpu.mma_matrix<8x2xf16, "BOp">
    %2 = gpu.subgroup_mma_constant_matrix %arg2 : !gpu.mma_matrix<4x2xf16, "COp">
    %3 = gpu.subgroup_mma_compute %0, %1, %2 {b_transpose} : !gpu.mma_matrix<4x8xf16, "AOp">, !gpu.mma_matrix<8x2xf16, "BOp"> -> !gpu.mma_matrix<4x2xf16, "COp">
    %4 = gpu.subgroup_mma_elementwise  negatef %3 : (!gpu.mma_matrix<4x2xf16, "COp">) -> !gpu.mma_matrix<4x2xf16, "COp">
    %5 = gpu.subgroup_mma_extract_thread_local %4[%arg1] : !gpu.mma_matrix<4x2xf16, "COp"> -> f16
    %6 = gpu.subgroup_mma_insert_thread_local %5, %2[%arg1] : f16, !gpu.mma_matrix<4x2xf16, "COp"> -> !gpu.mma_matrix<4x2xf16, "COp">
    gpu.subgroup_mma_store_matrix %6, %arg0[%arg1, %arg1] {leadDimension = 32 : index} : !gpu.mma_matrix<4x2xf16, "COp">, memref<32x32xf16>
    return
  }
  func.func @sparse(%arg0: index, %arg1: memref<?xi32>, %arg2: memref<?xf32>) {
    %dnTensor, %asyncToken = gpu.create_dn_tensor async %arg2, %arg0, %arg0 : index, index into memref<?xf32>
    %spmat = gpu.create_coo [%asyncToken] %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %spmat_0 = gpu.create_coo_aos  %arg0, %arg0, %arg0, %arg1, %arg2 : memref<?xi32>, memref<?xf32>
    %spmat_1 = gpu.create_csr  %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %spmat_2 = gpu.create_csc  %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %spmat_3 = gpu.create_bsr  %arg0, %arg0, %arg0, %arg0, %arg0, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %spMat = gpu.create_2to4_spmat { PRUNE_AND_CHECK} %arg0, %arg0, %arg2 : memref<?xf32>
    %spMat_4, %asyncToken_5 = gpu.create_2to4_spmat async [%asyncToken]{ NONE} %arg0, %arg0, %arg2 : memref<?xf32>
    %rows, %cols, %nnz, %asyncToken_6 = gpu.spmat_get_size async %spmat
    gpu.set_csr_pointers  %spmat_1, %arg1, %arg1, %arg2 : memref<?xi32>, memref<?xi32>, memref<?xf32>
    %bufferSz = gpu.spmv_buffer_size  %spmat{ TRANSPOSE}, %dnTensor, %dnTensor into f32
    gpu.spmv  %spmat, %dnTensor, %dnTensor, %arg2 : memref<?xf32> into f32
    %bufferSzs:2, %asyncToken_7 = gpu.spmm_buffer_size async %spmat, %dnTensor{ CONJUGATE_TRANSPOSE}, %dnTensor : index, index into f32
    gpu.spmm  %spmat, %dnTensor, %dnTensor, %arg2, %arg1 : memref<?xf32>, memref<?xi32> into f64
    %bufferSz_8 = gpu.sddmm_buffer_size  %dnTensor, %dnTensor, %spmat into f32
    %0 = gpu.sddmm async %dnTensor{ TRANSPOSE}, %dnTensor{ TRANSPOSE}, %spmat, %arg2 : memref<?xf32> into f32
    %desc = gpu.spgemm_create_descr 
    %bufferSzNew = gpu.spgemm_work_estimation_or_compute { WORK_ESTIMATION} %spmat, %spmat_0, %spmat_1, %desc, %arg0, %arg2 : f32 into memref<?xf32>
    gpu.spgemm_copy  %spmat, %spmat_0{ TRANSPOSE}, %spmat_1, %desc {note} : f32
    gpu.spgemm_destroy_descr  %desc
    gpu.destroy_sp_mat  %spmat
    gpu.destroy_dn_tensor  %dnTensor
    return
  }
  func.func private @handles(!gpu.async.token, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spgemmop_handle) attributes {cases = [#gpu<dim x>, #gpu<all_reduce_op minnumf>, #gpu<shuffle_mode idx>, #gpu<broadcast specific_lane>, #gpu<mma_element_wise extf>, #gpu<prune_2to4_spmat_flag PRUNE_ONLY>, #gpu<mat_transpose_mode TRANSPOSE>, #gpu<spgemm_work_estimation_or_compute_kind COMPUTE>]}
  func.func @mappings(%arg0: index) {
    scf.forall (%arg1, %arg2) in (2, 4) {
    } {mapping = [#gpu.block<y>, #gpu.thread<x>]}
    scf.forall (%arg1, %arg2, %arg3) in (2, 4, 8) {
    } {mapping = [#gpu.warpgroup<z>, #gpu.warp<linear_dim_0>, #gpu.lane<linear_dim_9>, #gpu.mask<5>]}
    scf.forall (%arg1) in (2) {
    } {mapping = [#gpu.memory_space<workgroup>]}
    scf.parallel (%arg1) = (%arg0) to (%arg0) step (%arg0) {
      scf.reduce 
    } {mapping = [#gpu.loop_dim_map<processor = thread_z, map = (d0) -> (d0 * 2), bound = (d0) -> (d0 ceildiv 2)>]}
    return
  }
  gpu.module @targeted [#nvvm.target, #rocdl.target<chip = "gfx90a">] {
  }
  gpu.binary @built  [#gpu.object<#nvvm.target, "\00\01">, #gpu.object<#rocdl.target, properties = {level = 2 : i64}, kernels = <[#gpu.kernel_metadata<"a", (f32) -> (), arg_attrs = [{note.x}]>, #gpu.kernel_metadata<"b", () -> (), metadata = {registers = 8 : i64}>]>, bin = "code">]
  gpu.binary @picked <#gpu.select_object<#nvvm.target>> {note} [#gpu.object<#nvvm.target, kernels = <>, assembly = "text">, #gpu.object<#nvvm.target, offload = "">]
  func.func @compiled(%arg0: i64) {
    gpu.launch_func  @built::@any blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0) : i64 
    return
  }
}

