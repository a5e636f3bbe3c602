// expected-error @below {{invalid array element type: '!llvm.void'}}
func.func private @f(!llvm.array<2 x void>)

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse LLVMArrayType parameter 'numElements' which is to be a `uint64_t`}}
func.func private @f(!llvm.array<i8>)

// -----

// expected-error @below {{invalid function result type: '!llvm.metadata'}}
func.func private @f(!llvm.func<metadata ()>)

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
func.func private @f(!llvm.func<i8 (void)>)

// -----

// expected-error @below {{expected ')'}}
func.func private @f(!llvm.func<i8 (..., i8)>)

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.token'}}
func.func private @f(!llvm.struct<(token)>)

// -----

// expected-error @below {{only identified structs can be opaque}}
func.func private @f(!llvm.struct<opaque>)

// -----

// expected-error @below {{struct without a body only allowed in a recursive struct}}
func.func private @f(!llvm.struct<"a">)

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
func.func private @f(!llvm.struct<"b", (struct<"b", (i8)>)>)

// -----

// expected-error @below {{identified type already used with a different body}}
func.func private @f(!llvm.struct<(struct<"c", (i8)>, struct<"c", (i1)>)>)

// -----

// expected-error @below {{redeclaring defined struct as opaque}}
func.func private @f(!llvm.struct<(struct<"d", (i8)>, struct<"d", opaque>)>)

// -----

// expected-error @below {{unknown LLVM type: word}}
func.func private @f(!llvm.struct<(word)>)

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{failed to parse LLVMPointerType parameter 'addressSpace' which is to be a `unsigned`}}
func.func private @f(!llvm.ptr<i8>)

// -----

// expected-error @below {{failed to parse parameter list for target extension type}}
func.func private @f(!llvm.target<"t", 1, i8>)

// -----

// expected-error @below {{unexpected type, expected keyword}}
func.func private @f(!llvm.i8)

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
func.func private @f(vector<2x!llvm.struct<()>>)

// -----

// expected-error @below {{expected one of [external, available_externally, linkonce, linkonce_odr, weak, weak_odr, appending, internal, private, extern_weak, common] for LLVM linkage types, got: strong}}
// expected-error @below {{failed to parse LinkageAttr parameter 'linkage' which is to be a `linkage::Linkage`}}
module attributes {a.b = #llvm.linkage<strong>} {}

// -----

// expected-error @below {{expected one of [ccc, fastcc, coldcc, cc_10, cc_11, anyregcc, preserve_mostcc, preserve_allcc, swiftcc, cxx_fast_tlscc, tailcc, cfguard_checkcc, swifttailcc, x86_stdcallcc, x86_fastcallcc, arm_apcscc, arm_aapcscc, arm_aapcs_vfpcc, msp430_intrcc, x86_thiscallcc, ptx_kernelcc, ptx_devicecc, spir_funccc, spir_kernelcc, intel_ocl_bicc, x86_64_sysvcc, win64cc, x86_vectorcallcc, hhvmcc, hhvm_ccc, x86_intrcc, avr_intrcc, avr_builtincc, amdgpu_vscc, amdgpu_gscc, amdgpu_cscc, amdgpu_kernelcc, x86_regcallcc, amdgpu_hscc, msp430_builtincc, amdgpu_lscc, amdgpu_escc, aarch64_vectorcallcc, aarch64_sve_vectorcallcc, wasm_emscripten_invokecc, amdgpu_gfxcc, m68k_intrcc] for Calling Conventions, got: slowcc}}
// expected-error @below {{failed to parse CConvAttr parameter 'CallingConv' which is to be a `CConv`}}
module attributes {a.b = #llvm.cconv<slowcc>} {}

// -----

// expected-error @below {{expected ::mlir::LLVM::FastmathFlags to be one of: none, nnan, ninf, nsz, arcp, contract, afn, reassoc, fast}}
// expected-error @below {{failed to parse LLVM_FastmathFlagsAttr parameter 'value' which is to be a `::mlir::LLVM::FastmathFlags`}}
module attributes {a.b = #llvm.fastmath<quick>} {}

// -----

// expected-error @below {{target features must start with '+' or '-'}}
module attributes {a.b = #llvm.target_features<["avx"]>} {}

// -----

// expected-error @below {{target features can not contain ','}}
module attributes {a.b = #llvm.target_features<["+a,b"]>} {}

// -----

// expected-error @below {{target features can not be null or empty}}
module attributes {a.b = #llvm.target_features<[""]>} {}

// -----

// expected-error @below {{id of an alias scope must be a StringAttr or a DistrinctAttr}}
module attributes {a.b = #llvm.alias_scope<id = 1, domain = <id = "d">>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_AccessGroupAttr parameter 'id' which is to be a `DistinctAttr`}}
module attributes {a.b = #llvm.access_group<id = 1>} {}

// -----

// expected-error @below {{struct is missing required parameter: base_type}}
module attributes {a.b = #llvm.tbaa_tag<offset = 0>} {}

// -----

// expected-error @below {{invalid debug info debug info tag name: DW_TAG_nothing}}
// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'tag' which is to be a `unsigned`}}
module attributes {a.b = #llvm.di_basic_type<tag = DW_TAG_nothing, name = "a">} {}

// -----

// expected-error @below {{invalid debug info debug info encoding name: DW_ATE_odd}}
// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'encoding' which is to be a `unsigned`}}
module attributes {a.b = #llvm.di_basic_type<name = "a", encoding = DW_ATE_odd>} {}

// -----

// expected-error @below {{duplicate or unknown struct parameter name: name}}
module attributes {a.b = #llvm.di_basic_type<name = "a", name = "b">} {}

// -----

// expected-error @below {{invalid debug info debug info language name: DW_LANG_Latin}}
// expected-error @below {{failed to parse LLVM_DICompileUnitAttr parameter 'sourceLanguage' which is to be a `unsigned`}}
module attributes {a.b = #llvm.di_compile_unit<sourceLanguage = DW_LANG_Latin>} {}

// -----

// expected-error @below {{expected one of [Zero, Bit0, Bit1, Private, Protected, Public, FwdDecl, AppleBlock, ReservedBit4, Virtual, Artificial, Explicit, Prototyped, ObjcClassComplete, ObjectPointer, Vector, StaticMember, LValueReference, RValueReference, ExportSymbols, SingleInheritance, MultipleInheritance, VirtualInheritance, IntroducedVirtual, BitField, NoReturn, TypePassByValue, TypePassByReference, EnumClass, Thunk, NonTrivial, BigEndian, LittleEndian, AllCallsDescribed] for LLVM DI flags, got: Shiny}}
// expected-error @below {{failed to parse LLVM_DICompositeTypeAttr parameter 'flags' which is to be a `DIFlags`}}
module attributes {a.b = #llvm.di_composite_type<flags = Shiny>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DIDerivedTypeAttr parameter 'baseType' which is to be a `DITypeAttr`}}
module attributes {a.b = #llvm.di_derived_type<baseType = 1>} {}

// -----

// expected-error @below {{invalid debug info debug info operation encoding name: DW_OP_jump}}
// expected-error @below {{failed to parse LLVM_DIExpressionElemAttr parameter 'opcode' which is to be a `unsigned`}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a `::llvm::ArrayRef<DIExpressionElemAttr>`}}
module attributes {a.b = #llvm.di_expression<[DW_OP_jump]>} {}

// -----

// expected-error @below {{struct is missing required parameter: scope}}
module attributes {a.b = #llvm.di_lexical_block<line = 1>} {}

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LoopUnrollAttr parameter 'count' which is to be a `IntegerAttr`}}
module attributes {a.b = #llvm.loop_unroll<count = "2">} {}

// -----

// expected-error @below {{expected ','}}
module attributes {a.b = #llvm.memory_effects<other = none>} {}

// -----

// expected-error @below {{invalid kind of type specified: expected builtin.integer, but found 'f32'}}
module attributes {a.b = #llvm.constant_range<f32, 0, 1>} {}

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"key"'}}
module attributes {a.b = #llvm.mlir.module_flag<error, "key", unit>} {}

// -----

// expected-error @below {{'CG Profile' key expects an array of '#llvm.cgprofile_entry'}}
module attributes {a.b = #llvm.mlir.module_flag<error, "CG Profile", [1]>} {}

// -----

// expected-error @below {{'ProfileSummary' key expects a '#llvm.profile_summary' attribute}}
module attributes {a.b = #llvm.mlir.module_flag<error, "ProfileSummary", 1>} {}

// -----

// expected-error @below {{'builtin.module' op expected 'llvm.data_layout' to be a string attributes}}
module attributes {llvm.data_layout = 1} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: unknown specifier 'x'}}
module attributes {llvm.data_layout = "x"} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: empty specification is not allowed}}
module attributes {llvm.data_layout = "e-"} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: i8 must be 8-bit aligned}}
module attributes {llvm.data_layout = "i8:16"} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: ABI alignment must be a power of two times the byte width}}
module attributes {llvm.data_layout = "p:64:63"} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: preferred alignment cannot be less than the ABI alignment}}
module attributes {llvm.data_layout = "i32:64:32"} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: unknown mangling mode}}
module attributes {llvm.data_layout = "m:q"} {}

// -----

// expected-error @below {{'builtin.module' op invalid data layout descriptor: address space 0 cannot be non-integral}}
module attributes {llvm.data_layout = "ni:0"} {}

// -----

// expected-error @below {{expected layout attribute for '!llvm.ptr' to be a dense integer elements attribute with 3 or 4 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = 64>} {}

// -----

// expected-error @below {{preferred alignment is expected to be at least as large as ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 32]> : vector<3xi64>>} {}

// -----

// expected-error @below {{unexpected layout attribute for struct '!llvm.struct<(i8)>'}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<8> : vector<1xi64>>} {}

// -----

// expected-error @below {{"llvm.noalias" attribute attached to non-pointer LLVM type}}
llvm.func @f(i8 {llvm.noalias})

// -----

// expected-error @below {{"llvm.nonnull" should be a unit attribute}}
llvm.func @f(!llvm.ptr {llvm.nonnull = 1})

// -----

// expected-error @below {{"llvm.sret" should be a type attribute}}
llvm.func @f(!llvm.ptr {llvm.sret})

// -----

// expected-error @below {{"llvm.align" should be an integer attribute}}
llvm.func @f(!llvm.ptr {llvm.align = "4"})

// -----

// expected-error @below {{"llvm.signext" attribute attached to non-integer LLVM type}}
llvm.func @f(f32 {llvm.signext})

// -----

// expected-error @below {{'llvm.func' op arguments may only have dialect attributes}}
llvm.func @f(i8 {plain})

// -----

// expected-error @below {{"llvm.byval" is not a valid result attribute}}
llvm.func @f() -> (!llvm.ptr {llvm.byval = i8})

// -----

// expected-error @below {{"llvm.readonly" attribute attached to non-pointer LLVM type}}
func.func private @f(i8 {llvm.readonly})

// -----

// expected-error @below {{cannot attach result attributes to functions with a void return}}
func.func private @f() -> (!llvm.void {llvm.noundef})
