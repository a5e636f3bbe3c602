// expected-error @below {{unknown gpu type: queue}}
module attributes {note.value = !gpu.queue} {}

// -----

// expected-error @below {{expected static shape}}
module attributes {note.value = !gpu.mma_matrix<?x2xf32, "AOp">} {}

// -----

// expected-error @below {{operand expected to be one of AOp, BOp or COp}}
module attributes {note.value = !gpu.mma_matrix<2x2xf32, "DOp">} {}

// -----

// expected-error @below {{MMAMatrixType must have exactly two dimensions}}
module attributes {note.value = !gpu.mma_matrix<2xf32, "AOp">} {}

// -----

// expected-error @below {{MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64}}
module attributes {note.value = !gpu.mma_matrix<2x2xi8, "AOp">} {}

// -----

// expected-error @below {{invalid memref element type}}
module attributes {note.value = memref<2x!gpu.async.token>} {}

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
module attributes {note.value = vector<2x!gpu.sparse.spmat_handle>} {}

// -----

// expected-error @below {{expected ::mlir::gpu::AddressSpace to be one of: global, workgroup, private}}
// expected-error @below {{failed to parse GPU_AddressSpaceAttr parameter 'value' which is to be a `::mlir::gpu::AddressSpace`}}
module attributes {note.value = #gpu.address_space<local>} {}

// -----

// expected-error @below {{expected ::mlir::gpu::Dimension to be one of: x, y, z}}
// expected-error @below {{failed to parse GPU_DimensionAttr parameter 'value' which is to be a `::mlir::gpu::Dimension`}}
module attributes {note.value = #gpu<dim w>} {}

// -----

// expected-error @below {{expected ::mlir::gpu::MappingId to be one of: x, y, z, linear_dim_0, linear_dim_1, linear_dim_2, linear_dim_3, linear_dim_4, linear_dim_5, linear_dim_6, linear_dim_7, linear_dim_8, linear_dim_9}}
// expected-error @below {{failed to parse GPUThreadMappingAttr parameter 'thread' which is to be a `::mlir::gpu::MappingId`}}
module attributes {note.value = #gpu.thread<linear_dim_10>} {}

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse GPUMappingMaskAttr parameter 'mask' which is to be a `uint64_t`}}
module attributes {note.value = #gpu.mask<x>} {}

// -----

// expected-error @below {{expected ::mlir::gpu::Processor to be one of: block_x, block_y, block_z, thread_x, thread_y, thread_z, sequential}}
// expected-error @below {{failed to parse ParallelLoopDimMappingAttr parameter 'processor' which is to be a `::mlir::gpu::Processor`}}
module attributes {note.value = #gpu.loop_dim_map<processor = warp, map = () -> (), bound = () -> ()>} {}

// -----

// expected-error @below {{expected ','}}
module attributes {note.value = #gpu.loop_dim_map<processor = block_x>} {}

// -----

// expected-error @below {{the target attribute must implement or promise the `gpu::TargetAttrInterface`}}
module attributes {note.value = #gpu.object<1, "">} {}

// -----

// expected-error @below {{expected keyword for GPU object format}}
module attributes {note.value = #gpu.object<#nvvm.target, elf = "">} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse GPU_ObjectAttr parameter 'object' which is to be a `StringAttr`}}
module attributes {note.value = #gpu.object<#nvvm.target, bin = 1>} {}

// -----

// expected-error @below {{the object index must be positive}}
module attributes {note.value = #gpu.select_object<-1>} {}

// -----

// expected-error @below {{the target attribute must be a GPU Target attribute}}
module attributes {note.value = #gpu.select_object<"first">} {}

// -----

// expected-error @below {{the kernel name can't be empty}}
module attributes {note.value = #gpu.kernel_metadata<"", () -> ()>} {}

// -----

// expected-error @below {{all attributes in the array must be a dictionary attribute}}
module attributes {note.value = #gpu.kernel_metadata<"k", () -> (), arg_attrs = [1]>} {}

// -----

// expected-error @below {{expected all kernels to be uniquely named}}
module attributes {note.value = #gpu.kernel_table<[#gpu.kernel_metadata<"k", i1>, #gpu.kernel_metadata<"k", i8>]>} {}

// -----

// expected-error @below {{expected 'gpu.container_module' attribute to be attached to 'builtin.module'}}
func.func private @f() attributes {gpu.container_module}

// -----

// expected-error @below {{'func.func' op gpu.known_block_size must be a dense i32 array}}
func.func private @f() attributes {gpu.known_block_size = [1, 2, 3]}

// -----

// expected-error @below {{'func.func' op gpu.known_grid_size must contain exactly 3 elements}}
func.func private @f() attributes {gpu.known_grid_size = array<i32: 1, 2>}

// -----

// expected-error @below {{'func.func' op gpu.known_cluster_size must be a dense i32 array}}
func.func private @f() attributes {gpu.known_cluster_size = array<i64: 1, 2, 3>}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op attribute 'mapping' failed to satisfy constraint: Device Mapping array attribute}}
  scf.forall (%j) in (2) {} {mapping = [#gpu.address_space<global>]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op mapping attribute size must match op rank}}
  scf.forall (%j) in (2) {} {mapping = [#gpu.mask<1>]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'scf.forall' op "mapping" supports at most one device masking attribute}}
  scf.forall (%j) in (2) {} {mapping = [#gpu.thread<x>, #gpu.mask<1>, #gpu.mask<2>]}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.thread_id' op requires attribute 'dimension'}}
  %0 = "gpu.thread_id"() : () -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.block_dim' op result #0 must be index, but got 'i32'}}
  %0 = "gpu.block_dim"() <{dimension = #gpu<dim x>}> : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{invalid properties {dimension = 0 : i64} for op gpu.block_id: Invalid attribute `dimension` in property conversion: 0 : i64}}
  %0 = "gpu.block_id"() <{dimension = 0}> : () -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.grid_dim' op attribute 'upper_bound' failed to satisfy constraint: index attribute}}
  %0 = "gpu.grid_dim"() <{dimension = #gpu<dim x>, upper_bound = 1 : i32}> : () -> index
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.global_id' op requires zero operands}}
  %0 = "gpu.global_id"(%n) <{dimension = #gpu<dim x>}> : (index) -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'gpu.cluster_id' expected ::mlir::gpu::Dimension to be one of: x, y, z}}
  %0 = gpu.cluster_id w
  // expected-error @below {{custom op 'gpu.cluster_id' failed to parse GPU_DimensionAttr parameter 'value' which is to be a `::mlir::gpu::Dimension`}}
  return
}

// -----

func.func @f() {
  %0 = gpu.cluster_dim x upper_bound 1.5
  // expected-error @below {{floating point value not valid for specified type}}
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.cluster_block_id' op requires attribute 'dimension'}}
  %0 = "gpu.cluster_block_id"() : () -> index
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.cluster_dim_blocks' op requires one result}}
  "gpu.cluster_dim_blocks"() <{dimension = #gpu<dim x>}> : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.lane_id' op result #0 must be index, but got 'i32'}}
  %0 = "gpu.lane_id"() : () -> i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'gpu.subgroup_id' invalid kind of type specified: expected builtin.index, but found 'i32'}}
  %0 = gpu.subgroup_id : i32
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'gpu.num_subgroups' invalid kind of type specified: expected builtin.index, but found 'i64'}}
  %0 = gpu.num_subgroups : i64
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'gpu.subgroup_size' invalid kind of type specified: expected builtin.index, but found 'f32'}}
  %0 = gpu.subgroup_size : f32
  return
}

// -----

// expected-error @below {{'gpu.module' op attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @device [] {}

// -----

// expected-error @below {{'gpu.module' op attribute 'targets' failed to satisfy constraint: array of GPU target attributes with at least 1 elements}}
gpu.module @device [1] {}

// -----

// expected-error @below {{'gpu.module' op attribute 'offloadingHandler' failed to satisfy constraint: any attribute with the `OffloadingTranslationAttrTrait` trait.}}
gpu.module @device <"first"> {}

// -----

// expected-error @below {{'gpu.module' op region should have no arguments}}
gpu.module @device {
^bb0(%a: i1):
}

// -----

// expected-error @below {{expected a dense i64 elements attribute in the data layout entry #dlti.dl_entry<i32, 1 : i64>}}
gpu.module @device attributes {dlti.dl_spec = #dlti.dl_spec<i32 = 1>} {}

// -----

gpu.module @device {
  // expected-note @below {{see existing symbol definition here}}
  gpu.func @k() { gpu.return }
  // expected-error @below {{redefinition of symbol named 'k'}}
  gpu.func @k() { gpu.return }
}

// -----

// expected-error @below {{'gpu.binary' op attribute 'objects' failed to satisfy constraint: an array of GPU object attributes with at least 1 elements}}
gpu.binary @b []

// -----

// expected-error @below {{'gpu.binary' op attribute 'objects' failed to satisfy constraint: an array of GPU object attributes with at least 1 elements}}
gpu.binary @b [1]

// -----

// expected-error @below {{'gpu.binary' op attribute 'offloadingHandler' failed to satisfy constraint: any attribute with the `OffloadingTranslationAttrTrait` trait.}}
gpu.binary @b <1> [#gpu.object<#nvvm.target, "">]

// -----

// expected-error @below {{'gpu.func' op expects parent op 'gpu.module'}}
gpu.func @k() { gpu.return }

// -----

gpu.module @device {
  // expected-error @below {{custom op 'gpu.func' gpu.func requires named arguments}}
  gpu.func @k(f32) { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected body with at least one block}}
  gpu.func @k() {}
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected void return type for kernel function}}
  gpu.func @k() -> f32 kernel { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op arguments may only have dialect attributes}}
  gpu.func @k(%a: f32 {plain}) { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected memref type in attribution}}
  gpu.func @k() workgroup(%a: f32) { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected memory space workgroup in attribution}}
  gpu.func @k() workgroup(%a: memref<f32, #gpu.address_space<private>>) { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected memory space private in attribution}}
  gpu.func @k() private(%a: memref<f32, #gpu.address_space<global>>) { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op attribute 'known_block_size' failed to satisfy constraint: i32 dense array attribute with 3 elements (if present)}}
  gpu.func @k() attributes {known_block_size = array<i32: 1>} { gpu.return }
}

// -----

gpu.module @device {
  // expected-error @below {{custom op 'gpu.func' attribute 'sym_name' occurs more than once in the attribute list}}
  gpu.func @k() attributes {sym_name = "j"} { gpu.return }
}

// -----

gpu.module @device {
  // expected-note @below {{return type declared here}}
  gpu.func @k() -> f32 {
    // expected-error @below {{'gpu.return' op expected 1 result operands}}
    gpu.return
  }
}

// -----

gpu.module @device {
  gpu.func @k(%a: i8) -> f32 {
    // expected-error @below {{'gpu.return' op unexpected type `'i8'' for operand #0}}
    gpu.return %a : i8
  }
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op requires string attribute 'sym_name'}}
  "gpu.func"() <{function_type = () -> ()}> ({
    gpu.return
  }) {} : () -> ()
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected body region argument #0 to be of type 'f32', got 'i8'}}
  "gpu.func"() <{function_type = (f32) -> ()}> ({
  ^bb0(%a: i8):
    gpu.return
  }) {sym_name = "k"} : () -> ()
}

// -----

gpu.module @device {
  // expected-error @below {{'gpu.func' op expected at least 2 arguments to body region}}
  "gpu.func"() <{function_type = () -> ()}> ({
    gpu.return
  }) {sym_name = "k", workgroup_attributions = 2} : () -> ()
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.return' op expects parent op 'gpu.func'}}
  gpu.return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.terminator' op expects parent op 'gpu.launch'}}
  gpu.terminator
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.yield' op must be the last operation in the parent block}}
  gpu.yield
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'gpu.printf' op operand #0 must be variadic of integer or index or floating-point, but got 'vector<4xf32>'}}
  gpu.printf "", %v : vector<4xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.barrier' op requires zero operands}}
  "gpu.barrier"(%n) : (index) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op result #0 must be 1D memref of 8-bit signless integer values, but got 'memref<?xf32>'}}
  %0 = gpu.dynamic_shared_memory : memref<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
  %0 = gpu.dynamic_shared_memory : memref<8xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f(%n: index) {
  // expected-note @below {{in 'gpu.launch' body region}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    // expected-error @below {{expected 'gpu.terminator' or a terminator with successors}}
    gpu.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op expected memref type in attribution}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%a: i8) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op expected memory space private in attribution}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) private(%a: memref<f32, #gpu.address_space<workgroup>>) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'gpu.launch' invalid kind of attribute specified}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@a::@b) {
    gpu.terminator
  }
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%n: index) {
  // expected-error @below {{use of value '%n' expects different type than prior uses: 'i32' vs 'index'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %n {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'gpu.launch' needs to be named when marked 'async'}}
  gpu.launch async blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op unexpected number of region arguments}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op cluster size must be all present}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch_func' op expected the closest surrounding module to have the 'gpu.container_module' attribute}}
  gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
  return
}

// -----

module attributes {gpu.container_module} {
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel container 'device' is undefined}}
    gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  module @device {}
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel module 'device' is undefined}}
    gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel function '@device::@j' is undefined}}
    gpu.launch_func @device::@j blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  // expected-note @below {{see the kernel definition here}}
  gpu.module @device {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op referenced kernel '@device' is not a function}}
    gpu.launch_func @device blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    // expected-note @below {{see the kernel definition here}}
    memref.global "private" @k : memref<f32>
  }
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op referenced kernel '@device::@k' is not a function}}
    gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @k() { gpu.return }
  }
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op kernel function is missing the 'gpu.kernel' attribute}}
    gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%n: index) {
    // expected-error @below {{'gpu.launch_func' op got 0 kernel operands but expected 1}}
    gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.module @device {
    gpu.func @k(%a: f32) kernel {
      gpu.return
    }
  }
  func.func @f(%n: index, %i: i32) {
    // expected-error @below {{'gpu.launch_func' op type of function argument 0 does not match}}
    gpu.launch_func @device::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) args(%i : i32)
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  func.func @f(%n: index, %i: i32) {
    // expected-error @below {{'gpu.launch_func' op failed to verify that all of {gridSizeX, gridSizeY, gridSizeZ, blockSizeX, blockSizeY, blockSizeZ} have same type}}
    "gpu.launch_func"(%n, %n, %n, %n, %n, %i) <{kernel = @b::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0>}> : (index, index, index, index, index, i32) -> ()
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  func.func @f(%x: f32) {
    // expected-error @below {{'gpu.launch_func' op operand #0 must be index or 32-bit signless integer or 64-bit signless integer, but got 'f32'}}
    "gpu.launch_func"(%x, %x, %x, %x, %x, %x) <{kernel = @b::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0>}> : (f32, f32, f32, f32, f32, f32) -> ()
    return
  }
}

// -----

module attributes {gpu.container_module} {
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  func.func @f(%n: index, %i: i32) {
    // expected-error @below {{'gpu.launch_func' op expects types of the cluster dimensions must be the same}}
    "gpu.launch_func"(%n, %n, %n, %n, %n, %n, %n, %n, %i) <{kernel = @b::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : (index, index, index, index, index, index, index, index, i32) -> ()
    return
  }
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'gpu.wait' needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%n: index) {
  // expected-error @below {{use of value '%n' expects different type than prior uses: '!gpu.async.token' vs 'index'}}
  gpu.wait [%n]
  return
}

// -----

func.func @f(%t: !gpu.async.token) {
  // expected-error @below {{expected SSA operand}}
  gpu.wait [%t, 1]
  return
}

// -----

func.func @f() {
  // expected-error @below {{cannot name an operation with no results}}
  %0 = gpu.wait
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.alloc' op incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = gpu.alloc () : memref<?xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.alloc' op symbol operand count does not equal memref symbol count}}
  %0 = gpu.alloc ()[%n] : memref<4xf32>
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'gpu.dealloc' op operand #0 must be memref of any type values, but got 'vector<4xf32>'}}
  "gpu.dealloc"(%v) : (vector<4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>, %p: memref<4xi32>) {
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible element type}}
  gpu.memcpy %m, %p : memref<4xf32>, memref<4xi32>
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  %0 = gpu.alloc () : memref<5xf32>
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible shape}}
  gpu.memcpy %m, %0 : memref<4xf32>, memref<5xf32>
  return
}

// -----

func.func @f(%i: i32, %m: memref<4xf32>) {
  // expected-error @below {{'gpu.memset' op failed to verify that all of {dst, value} have same element type}}
  gpu.memset %m, %i : memref<4xf32>, i32
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'gpu.host_register' op operand #0 must be unranked.memref of any type values, but got 'memref<4xf32>'}}
  "gpu.host_register"(%m) : (memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{custom op 'gpu.host_unregister' invalid kind of type specified: expected builtin.unranked_memref, but found 'memref<4xf32>'}}
  gpu.host_unregister %m : memref<4xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.set_default_device' op operand #0 must be 32-bit signless integer, but got 'index'}}
  "gpu.set_default_device"(%n) : (index) -> ()
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'gpu.all_reduce' invalid op kind}}
  %0 = gpu.all_reduce sum %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{`xor` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce xor %x {} : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.all_reduce' op requires the same type for all operands and results}}
  %0 = gpu.all_reduce add %x {} : (f32) -> f64
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{'gpu.all_reduce' op operand #0 must be Integer or Float, but got 'vector<4xf32>'}}
  %0 = gpu.all_reduce add %v {} : (vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected two region arguments}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{incorrect region argument type}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: i8):
    gpu.yield %a : f32
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected one gpu.yield operand}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    gpu.yield
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{incorrect gpu.yield type}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    %c = ub.poison : i8
    gpu.yield %c : i8
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{expected gpu.yield op in region}}
  %0 = gpu.all_reduce %x {
  ^bb0(%a: f32, %b: f32):
    ub.unreachable
  } : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op requires attribute 'op'}}
  %0 = gpu.subgroup_reduce %x : (f32) -> f32
  return
}

// -----

func.func @f(%v: vector<4xf32>) {
  // expected-error @below {{`maxsi` reduction operation is not compatible with type 'vector<4xf32>'}}
  %0 = gpu.subgroup_reduce maxsi %v : (vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{`minimumf` reduction operation is not compatible with type 'i32'}}
  %0 = gpu.subgroup_reduce minimumf %i : (i32) -> i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster size 3 is not a power of two}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 3) : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride 0 is not a power of two}}
  %0 = gpu.subgroup_reduce add %x cluster(size = 4, stride = 0) : (f32) -> f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified}}
  %0 = gpu.subgroup_reduce add %x {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.subgroup_reduce' op operand #0 must be Integer or Float or fixed-length vector of Integer or Float values of ranks 1, but got 'index'}}
  %0 = gpu.subgroup_reduce add %n : (index) -> index
  return
}

// -----

func.func @f(%n: index, %i: i32) {
  // expected-error @below {{'gpu.shuffle' op operand #0 must be Integer or Float or fixed-length vector of Integer or Float values of ranks 1, but got 'index'}}
  %0:2 = gpu.shuffle up %n, %i, %i : index
  return
}

// -----

func.func @f(%i: i32, %x: f32) {
  // expected-error @below {{custom op 'gpu.shuffle' expected ::mlir::gpu::ShuffleMode to be one of: xor, up, down, idx}}
  // expected-error @below {{custom op 'gpu.shuffle' failed to parse GPU_ShuffleModeAttr parameter 'value' which is to be a `::mlir::gpu::ShuffleMode`}}
  %0:2 = gpu.shuffle left %x, %i, %i : f32
  return
}

// -----

func.func @f(%i: i32, %x: f32) {
  // expected-error @below {{'gpu.shuffle' op failed to verify that all of {value, shuffleResult} have same type}}
  %0:2 = "gpu.shuffle"(%x, %i, %i) <{mode = #gpu<shuffle_mode up>}> : (f32, i32, i32) -> (i32, i1)
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.rotate' op offset must be in the range [0, 4)}}
  %0:2 = gpu.rotate %x, 4, 4 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.rotate' op attribute 'offset' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0}}
  %0:2 = gpu.rotate %x, -1, 4 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.rotate' op attribute 'width' failed to satisfy constraint: 32-bit signless integer attribute whose value is a power of two > 0}}
  %0:2 = gpu.rotate %x, 1, 6 : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, specific_lane : f32
  return
}

// -----

func.func @f(%i: i32, %x: f32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op lane can only be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %x, first_active_lane %i : f32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op failed to verify that all of {result, src} have same type}}
  %0 = "gpu.subgroup_broadcast"(%x) <{broadcast_type = #gpu<broadcast first_active_lane>}> : (f32) -> i32
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.}}
  gpu.warp_execute_on_lane_0(%n)[4] args(%x : f32) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number of yield operands and return values.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[4] -> (f32) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected vector type for distributed operands.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[4] -> (f32) {
    %1 = ub.poison : i32
    gpu.yield %1 : i32
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected distributed vectors to have same rank and element type.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[4] -> (vector<1xf32>) {
    %1 = ub.poison : vector<4xi32>
    gpu.yield %1 : vector<4xi32>
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected expanded vector dimension #0 (8) to be a multipler of the distributed vector dimension (3)}}
  %0 = gpu.warp_execute_on_lane_0(%n)[4] -> (vector<3xf32>) {
    %1 = ub.poison : vector<8xf32>
    gpu.yield %1 : vector<8xf32>
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<8xf32>' to 'vector<4xf32>' with warp size = 4}}
  %0 = gpu.warp_execute_on_lane_0(%n)[4] -> (vector<4xf32>) {
    %1 = ub.poison : vector<8xf32>
    gpu.yield %1 : vector<8xf32>
  }
  return
}

// -----

func.func @f(%n: index, %strided: memref<4xf16, strided<[2]>>) {
  // expected-error @below {{expected source memref most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %strided[%n] {leadDimension = 4 : index} : memref<4xf16, strided<[2]>> -> !gpu.mma_matrix<2x4xf16, "AOp">
  return
}

// -----

func.func @f(%n: index, %dense: memref<4xf16>) {
  // expected-error @below {{'gpu.subgroup_mma_load_matrix' op requires attribute 'leadDimension'}}
  %0 = gpu.subgroup_mma_load_matrix %dense[%n] : memref<4xf16> -> !gpu.mma_matrix<2x4xf16, "AOp">
  return
}

// -----

func.func @f(%n: index, %dense: memref<4xf16>) {
  // expected-error @below {{'gpu.subgroup_mma_load_matrix' op result #0 must be MMAMatrix type, but got 'vector<4xf32>'}}
  %0 = gpu.subgroup_mma_load_matrix %dense[%n] {leadDimension = 4 : index} : memref<4xf16> -> vector<4xf32>
  return
}

// -----

func.func @f(%n: index, %C: !gpu.mma_matrix<2x2xf16, "COp">, %strided: memref<4xf16, strided<[2]>>) {
  // expected-error @below {{expected destination memref most minor dim must have unit stride}}
  gpu.subgroup_mma_store_matrix %C, %strided[%n] {leadDimension = 4 : index} : !gpu.mma_matrix<2x2xf16, "COp">, memref<4xf16, strided<[2]>>
  return
}

// -----

func.func @f(%n: index, %A: !gpu.mma_matrix<2x4xf16, "AOp">, %dense: memref<4xf16>) {
  // expected-error @below {{expected the operand matrix being stored to have 'COp' operand type}}
  gpu.subgroup_mma_store_matrix %A, %dense[%n] {leadDimension = 4 : index} : !gpu.mma_matrix<2x4xf16, "AOp">, memref<4xf16>
  return
}

// -----

func.func @f(%A: !gpu.mma_matrix<2x4xf16, "AOp">, %B: !gpu.mma_matrix<4x2xf16, "BOp">, %C: !gpu.mma_matrix<2x2xf16, "COp">) {
  // expected-error @below {{operands must be in the order AOp, BOp, COp}}
  %0 = gpu.subgroup_mma_compute %B, %A, %C : !gpu.mma_matrix<4x2xf16, "BOp">, !gpu.mma_matrix<2x4xf16, "AOp"> -> !gpu.mma_matrix<2x2xf16, "COp">
  return
}

// -----

func.func @f(%A: !gpu.mma_matrix<2x4xf16, "AOp">, %B: !gpu.mma_matrix<4x2xf16, "BOp">, %D: !gpu.mma_matrix<4x4xf16, "COp">) {
  // expected-error @below {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %A, %B, %D : !gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp"> -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%n: index, %A: !gpu.mma_matrix<2x4xf16, "AOp">) {
  // expected-error @below {{'gpu.subgroup_mma_extract_thread_local' op failed to verify that value type matches element type of mma_matrix}}
  %0 = gpu.subgroup_mma_extract_thread_local %A[%n] : !gpu.mma_matrix<2x4xf16, "AOp"> -> f32
  return
}

// -----

func.func @f(%n: index, %x: f32, %A: !gpu.mma_matrix<2x4xf16, "AOp">) {
  // expected-error @below {{'gpu.subgroup_mma_insert_thread_local' op failed to verify that value type matches element type of mma_matrix}}
  %0 = gpu.subgroup_mma_insert_thread_local %x, %A[%n] : f32, !gpu.mma_matrix<2x4xf16, "AOp"> -> !gpu.mma_matrix<2x4xf16, "AOp">
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_mma_elementwise' op operand #0 must be variadic of MMAMatrix type, but got 'f32'}}
  %0 = gpu.subgroup_mma_elementwise addf %x : (f32) -> !gpu.mma_matrix<2x2xf16, "COp">
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{custom op 'gpu.subgroup_mma_constant_matrix' 'res' must be MMAMatrix type, but got 'f32'}}
  %0 = gpu.subgroup_mma_constant_matrix %x : f32
  return
}

// -----

func.func @f(%x: f32, %B: !gpu.mma_matrix<4x2xf16, "BOp">, %C: !gpu.mma_matrix<2x2xf16, "COp">) {
  // expected-error @below {{'gpu.subgroup_mma_compute' op operand #0 must be gpu.mma_matrix of 8-bit signed integer or 8-bit unsigned integer or 16-bit float or 32-bit float or 64-bit float values, but got 'f32'}}
  %0 = "gpu.subgroup_mma_compute"(%x, %B, %C) : (f32, !gpu.mma_matrix<4x2xf16, "BOp">, !gpu.mma_matrix<2x2xf16, "COp">) -> !gpu.mma_matrix<2x2xf16, "COp">
  return
}

// -----

func.func @f(%A: !gpu.mma_matrix<2x4xf16, "AOp">, %B: !gpu.mma_matrix<4x2xf16, "BOp">, %C: !gpu.mma_matrix<2x2xf16, "COp">) {
  // expected-error @below {{'gpu.subgroup_mma_compute' op failed to verify that all of {opC, res} have same type}}
  %0 = "gpu.subgroup_mma_compute"(%A, %B, %C) : (!gpu.mma_matrix<2x4xf16, "AOp">, !gpu.mma_matrix<4x2xf16, "BOp">, !gpu.mma_matrix<2x2xf16, "COp">) -> !gpu.mma_matrix<4x4xf16, "COp">
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @below {{'gpu.subgroup_mma_constant_matrix' op failed to verify that value type matches element type of mma_matrix}}
  %0 = "gpu.subgroup_mma_constant_matrix"(%x) : (f32) -> !gpu.mma_matrix<2x2xf16, "COp">
  return
}

// -----

func.func @f(%i: i32, %m: memref<4xf32>) {
  // expected-error @below {{'gpu.create_dn_tensor' op operand #1 must be variadic of index, but got 'i32'}}
  %0 = gpu.create_dn_tensor %m, %i : i32 into memref<4xf32>
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle) {
  // expected-error @below {{'gpu.destroy_dn_tensor' op operand #0 must be dense tensor handle type, but got '!gpu.sparse.spmat_handle'}}
  "gpu.destroy_dn_tensor"(%s) : (!gpu.sparse.spmat_handle) -> ()
  return
}

// -----

func.func @f(%n: index, %p: memref<4xi32>, %v: vector<4xf32>) {
  // expected-error @below {{'gpu.create_coo' op operand #5 must be memref of any type values, but got 'vector<4xf32>'}}
  %0 = "gpu.create_coo"(%n, %n, %n, %p, %p, %v) : (index, index, index, memref<4xi32>, memref<4xi32>, vector<4xf32>) -> !gpu.sparse.spmat_handle
  return
}

// -----

func.func @f(%n: index, %i: i32, %m: memref<4xf32>, %p: memref<4xi32>) {
  // expected-error @below {{'gpu.create_coo_aos' op operand #2 must be index, but got 'i32'}}
  %0 = "gpu.create_coo_aos"(%n, %n, %i, %p, %m) : (index, index, i32, memref<4xi32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>, %p: memref<4xi32>) {
  // expected-error @below {{'gpu.create_csr' op result #0 must be sparse matrix handle type, but got '!gpu.sparse.dntensor_handle'}}
  %0 = "gpu.create_csr"(%n, %n, %n, %p, %p, %m) : (index, index, index, memref<4xi32>, memref<4xi32>, memref<4xf32>) -> !gpu.sparse.dntensor_handle
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>, %p: memref<4xi32>) {
  // expected-error @below {{'gpu.create_csc' op expected 6 or more operands, but found 5}}
  %0 = "gpu.create_csc"(%n, %n, %n, %p, %m) : (index, index, index, memref<4xi32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
  return
}

// -----

func.func @f(%n: index, %i: i32, %m: memref<4xf32>, %p: memref<4xi32>) {
  // expected-error @below {{'gpu.create_bsr' op operand #4 must be index, but got 'i32'}}
  %0 = "gpu.create_bsr"(%n, %n, %n, %n, %i, %p, %p, %m) : (index, index, index, index, i32, memref<4xi32>, memref<4xi32>, memref<4xf32>) -> !gpu.sparse.spmat_handle
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>) {
  // expected-error @below {{custom op 'gpu.create_2to4_spmat' expected ::mlir::gpu::Prune2To4SpMatFlag to be one of: NONE, PRUNE_ONLY, PRUNE_AND_CHECK}}
  // expected-error @below {{custom op 'gpu.create_2to4_spmat' failed to parse GPU_Prune2To4SpMatFlagAttr parameter 'value' which is to be a `::mlir::gpu::Prune2To4SpMatFlag`}}
  %0 = gpu.create_2to4_spmat {PRUNE} %n, %n, %m : memref<4xf32>
  return
}

// -----

func.func @f(%d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{'gpu.destroy_sp_mat' op operand #0 must be sparse matrix handle type, but got '!gpu.sparse.dntensor_handle'}}
  "gpu.destroy_sp_mat"(%d) : (!gpu.sparse.dntensor_handle) -> ()
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle) {
  // expected-error @below {{'gpu.spmat_get_size' op expected 3 or more results}}
  %0 = "gpu.spmat_get_size"(%s) : (!gpu.sparse.spmat_handle) -> index
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>, %p: memref<4xi32>, %s: !gpu.sparse.spmat_handle) {
  // expected-error @below {{'gpu.set_csr_pointers' op operand #2 must be memref of any type values, but got 'index'}}
  "gpu.set_csr_pointers"(%s, %p, %n, %m) : (!gpu.sparse.spmat_handle, memref<4xi32>, index, memref<4xf32>) -> ()
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{'gpu.spmv_buffer_size' op requires attribute 'computeType'}}
  %0 = "gpu.spmv_buffer_size"(%s, %d, %d) : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle) -> index
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{custom op 'gpu.spmv' expected ::mlir::gpu::TransposeMode to be one of: NON_TRANSPOSE, TRANSPOSE, CONJUGATE_TRANSPOSE}}
  // expected-error @below {{custom op 'gpu.spmv' failed to parse GPU_TransposeModeAttr parameter 'value' which is to be a `::mlir::gpu::TransposeMode`}}
  gpu.spmv %s{FLIPPED}, %d, %d, %m : memref<4xf32> into f32
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{'gpu.spmm_buffer_size' op result #0 must be variadic of index, but got 'i32'}}
  %0 = gpu.spmm_buffer_size %s, %d, %d : i32 into f32
  return
}

// -----

func.func @f(%v: vector<4xf32>, %s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{'gpu.spmm' op operand #3 must be variadic of memref of any type values, but got 'vector<4xf32>'}}
  gpu.spmm %s, %d, %d, %v : vector<4xf32> into f32
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{'gpu.sddmm_buffer_size' op operand #0 must be dense tensor handle type, but got '!gpu.sparse.spmat_handle'}}
  %0 = "gpu.sddmm_buffer_size"(%s, %d, %s) <{computeType = f32}> : (!gpu.sparse.spmat_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle) -> index
  return
}

// -----

func.func @f(%m: memref<4xf32>, %s: !gpu.sparse.spmat_handle, %d: !gpu.sparse.dntensor_handle) {
  // expected-error @below {{invalid properties {computeType = f32, modeB = 1 : i64} for op gpu.sddmm: Invalid attribute `modeB` in property conversion: 1 : i64}}
  "gpu.sddmm"(%d, %d, %s, %m) <{computeType = f32, modeB = 1}> : (!gpu.sparse.dntensor_handle, !gpu.sparse.dntensor_handle, !gpu.sparse.spmat_handle, memref<4xf32>) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.spgemm_create_descr' op result #0 must be SpGEMM operation handle type, but got '!gpu.sparse.spmat_handle'}}
  %0 = "gpu.spgemm_create_descr"() : () -> !gpu.sparse.spmat_handle
  return
}

// -----

func.func @f(%n: index, %m: memref<4xf32>, %s: !gpu.sparse.spmat_handle, %w: !gpu.sparse.spgemmop_handle) {
  // expected-error @below {{'gpu.spgemm_work_estimation_or_compute' op requires attribute 'kind'}}
  %0 = "gpu.spgemm_work_estimation_or_compute"(%w, %s, %s, %s, %n, %m) <{computeType = f32}> : (!gpu.sparse.spgemmop_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, index, memref<4xf32>) -> index
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle) {
  // expected-error @below {{'gpu.spgemm_copy' op operand #0 must be SpGEMM operation handle type, but got '!gpu.sparse.spmat_handle'}}
  "gpu.spgemm_copy"(%s, %s, %s, %s) <{computeType = f32}> : (!gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle, !gpu.sparse.spmat_handle) -> ()
  return
}

// -----

func.func @f(%s: !gpu.sparse.spmat_handle) {
  // expected-error @below {{'gpu.spgemm_destroy_descr' op operand #0 must be SpGEMM operation handle type, but got '!gpu.sparse.spmat_handle'}}
  "gpu.spgemm_destroy_descr"(%s) : (!gpu.sparse.spmat_handle) -> ()
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.cluster_dim' op result #0 must be index, but got 'i32'}}
  "gpu.cluster_dim"() <{dimension = #gpu<dim x>}> : () -> i32
  return
}
