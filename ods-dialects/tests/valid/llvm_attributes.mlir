#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#di_file = #llvm.di_file<"list.c" in "/src">
#di_null_type = #llvm.di_null_type
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", sizeInBits = 80, stringLengthExp = <[DW_OP_plus_uconst(8)]>, encoding = DW_ATE_ASCII>
#di_subprogram = #llvm.di_subprogram<name = "setup", annotations = #llvm.di_annotation<name = "hot", value = "yes">>
#di_common_block = #llvm.di_common_block<scope = #di_subprogram, name = "shared", file = #di_file, line = 4>
#di_compile_unit = #llvm.di_compile_unit<id = distinct[1]<>, sourceLanguage = DW_LANG_C11, file = #di_file, producer = "toy", isOptimized = true, emissionKind = Full, nameTableKind = GNU, splitDebugFilename = "list.dwo">
#di_composite_type1 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, flags = Vector, rank = <[DW_OP_push_object_address, DW_OP_deref]>, elements = #llvm.di_subrange<count = 4 : i64>, #llvm.di_generic_subrange<count = #llvm.di_expression<[DW_OP_over]>, lowerBound = #llvm.di_expression<[DW_OP_lit1]>, stride = #llvm.di_expression<[DW_OP_consts(18446744073709551612)]>>>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, name = "next", baseType = #di_composite_type, sizeInBits = 64, alignInBits = 64, offsetInBits = 64, dwarfAddressSpace = 0, extraData = #di_basic_type>
#di_module = #llvm.di_module<file = #di_file, scope = #di_file, name = "shapes", configMacros = "-DX", includePath = "/inc", apinotes = "n", line = 1, isDecl = true>
#di_namespace = #llvm.di_namespace<name = "lists", scope = #di_file, exportSymbols = false>
#di_composite_type2 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, name = "node", file = #di_file, line = 3, scope = #di_namespace, flags = "Public|TypePassByValue", sizeInBits = 128, alignInBits = 64, elements = #di_derived_type>
#di_global_variable = #llvm.di_global_variable<scope = #di_common_block, name = "total", linkageName = "total", file = #di_file, line = 5, type = #di_basic_type, isLocalToUnit = true, isDefined = true, alignInBits = 32>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_file, entity = #di_module, file = #di_file, line = 2, name = "s">
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <>>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_normal, types = #di_null_type, #di_composite_type2, #di_composite_type1, #di_string_type>
#di_subprogram1 = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "walk", linkageName = "_walk", file = #di_file, line = 9, scopeLine = 10, subprogramFlags = "Definition|Optimized", type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram1, file = #di_file, line = 11, column = 2>
#di_label = #llvm.di_label<scope = #di_lexical_block, name = "again", file = #di_file, line = 12>
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, file = #di_file, discriminator = 1>
#di_local_variable = #llvm.di_local_variable<scope = #di_lexical_block_file, name = "head", file = #di_file, line = 9, arg = 1, alignInBits = 64, type = #di_composite_type2, flags = "Artificial|ObjectPointer">
module {
  llvm.mlir.global external @total() {addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression]} : i32
  llvm.func @walk(%arg0: !llvm.ptr) {
    llvm.intr.dbg.declare #di_local_variable = %arg0 : !llvm.ptr
    llvm.intr.dbg.value #di_local_variable #llvm.di_expression<[DW_OP_LLVM_convert(32, DW_ATE_signed), DW_OP_LLVM_fragment(0, 32)]> = %arg0 : !llvm.ptr
    llvm.intr.dbg.label #di_label
    llvm.return
  }
}

// -----
#access_group = #llvm.access_group<id = distinct[0]<>>
#alias_scope_domain = #llvm.alias_scope_domain<id = distinct[1]<>, description = "copy">
#loc = loc("a.c":1:1)
#loc1 = loc("a.c":2:1)
#loop_annotation = #llvm.loop_annotation<disableNonforced = true>
#loop_interleave = #llvm.loop_interleave<count = 2 : i32>
#loop_licm = #llvm.loop_licm<versioningDisable = true>
#loop_peeled = #llvm.loop_peeled<count = 1 : i32>
#loop_pipeline = #llvm.loop_pipeline<initiationinterval = 3 : i32>
#loop_unroll = #llvm.loop_unroll<count = 4 : i32, runtimeDisable = true>
#loop_unroll_and_jam = #llvm.loop_unroll_and_jam<disable = true>
#loop_unswitch = #llvm.loop_unswitch<partialDisable = true>
#mmra_tag = #llvm.mmra_tag<"as":"local">
#tbaa_root = #llvm.tbaa_root<id = "types">
#alias_scope = #llvm.alias_scope<id = distinct[2]<>, domain = #alias_scope_domain, description = "from">
#alias_scope1 = #llvm.alias_scope<id = "to", domain = #alias_scope_domain>
#loc2 = loc(fused[#loc, #loc1])
#loop_distribute = #llvm.loop_distribute<followupFallback = #loop_annotation>
#loop_vectorize = #llvm.loop_vectorize<disable = false, width = 8 : i32, followupAll = #loop_annotation>
#loop_annotation1 = #llvm.loop_annotation<vectorize = #loop_vectorize, interleave = #loop_interleave, unroll = #loop_unroll, unrollAndJam = #loop_unroll_and_jam, licm = #loop_licm, distribute = #loop_distribute, pipeline = #loop_pipeline, peeled = #loop_peeled, unswitch = #loop_unswitch, mustProgress = true, isVectorized = false, startLoc = #loc2, parallelAccesses = #access_group>
#tbaa_type_desc = #llvm.tbaa_type_desc<id = "byte", members = {<#tbaa_root, 0>}>
#tbaa_type_desc1 = #llvm.tbaa_type_desc<id = "pair", members = {<#tbaa_type_desc, 0>, <#tbaa_type_desc, 1>}>
#tbaa_tag = #llvm.tbaa_tag<base_type = #tbaa_type_desc1, access_type = #tbaa_type_desc, offset = 1, constant = true>
module {
  llvm.func @copy(%arg0: !llvm.ptr) {
    llvm.intr.experimental.noalias.scope.decl #alias_scope
    llvm.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb1
    %0 = llvm.load %arg0 {access_groups = [#access_group], alias_scopes = [#alias_scope], noalias_scopes = [#alias_scope1], tbaa = [#tbaa_tag]} : !llvm.ptr -> i8
    llvm.fence acquire {llvm.mmra = #mmra_tag}
    llvm.br ^bb1 {loop_annotation = #loop_annotation1}
  }
}

// -----
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<1> = dense<[32, 32, 64]> : vector<3xi64>, !llvm.struct<()> = dense<[8, 64]> : vector<2xi64>>, llvm.data_layout = "e-m:e-p270:32:32-i64:64-f80:128-n8:16:32:64-S128", llvm.dependent_libraries = ["m"], llvm.target = #llvm.target<triple = "x86_64-unknown-linux-gnu", chip = "skylake", features = <["+avx2", "-sse4a"]>>} {
  llvm.module_flags [#llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @kernel, to = @kernel, count = 12>]>, #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 9, max_count = 5, max_internal_count = 4, max_function_count = 5, num_counts = 3, num_functions = 1, is_partial_profile = 0, partial_profile_ratio = 5.000000e-01 : f64, detailed_summary = <cut_off = 900000, min_count = 4, num_counts = 2>>>, #llvm.mlir.module_flag<override, "abi", "lp64">]
  llvm.func spir_kernelcc @kernel(i8 {llvm.range = #llvm.constant_range<i8, -3, 10>, llvm.zeroext}, !llvm.ptr<3> {llvm.align = 4 : i64, llvm.byval = i32, llvm.workgroup_attribution = #llvm.mlir.workgroup_attribution<64 : i64, f32>}) attributes {memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = none>, reqd_work_group_size = array<i32: 8, 8, 1>, target_features = #llvm.target_features<[]>, vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>}
  llvm.func @others() attributes {a.a = #llvm.address_space<3>, a.b = #llvm.poison, a.c = #llvm.overflow<nuw>, a.d = #llvm.linkage<weak_odr>, a.e = #llvm.cconv<swiftcc>, a.f = #llvm.tailcallkind<notail>, a.g = #llvm<comdat largest>, a.h = #llvm<dso_local_equivalent @kernel>, a.i = #llvm.dependent_libraries<"m", "z">}
}

// -----
module {
  func.func private @scalars(!llvm.ptr, !llvm.ptr<7>, !llvm.void, !llvm.token, !llvm.label, !llvm.metadata, !llvm.x86_amx, !llvm.ppc_fp128)
  func.func private @functions(!llvm.func<void ()>, !llvm.func<ptr (i8, ptr<1>, ...)>, !llvm.func<i1 (...)>)
  func.func private @aggregates(!llvm.array<2 x array<0 x vector<4x!llvm.ptr>>>, !llvm.struct<()>, !llvm.struct<packed (i8, struct<(ptr)>)>, !llvm.array<1 x index>)
  func.func private @named(!llvm.struct<"file", opaque>, !llvm.struct<"a \22b\22", packed (i1)>, !llvm.struct<"tree", (i32, array<0 x struct<"forest", (struct<"tree">, struct<"forest">)>>)>)
  func.func private @targets(!llvm.target<"aarch64.svcount">, !llvm.target<"spirv.Image", f32, !llvm.void, 1, 0>)
}

