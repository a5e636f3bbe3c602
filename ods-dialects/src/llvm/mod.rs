//! The `llvm` dialect: LLVM IR as MLIR, which `mlir-translate --mlir-to-llvmir` turns into the real thing.
//!
//! Each op has the usual `build`. [`Builder`] has shorthands for those with more to fill in.
//!
//! ```
//! use ods_dialects::llvm::{Builder, LlvmDialect, Mul, Return};
//! use ods_runtime::prelude::*;
//!
//! let mut ir = Ir::new(&Context::new().with::<LlvmDialect>());
//! let module = At::End(ir.body());
//! let mut b = Builder::new(&mut ir, module);
//! let triple = b.function("triple", &[Type::I32], Some(Type::I32))?;
//! let x = b.define(&triple)[0];
//! let three = b.integer(Type::I32, 3)?;
//! let product = Mul::build(x, three).insert(b.ir, b.at)?.res;
//! Return::build().arg(product).insert(b.ir, b.at)?;
//! ir.verify()?;
//! assert!(ir.to_string().contains("%1 = llvm.mul %arg0, %0 : i32"));
//! # Ok::<(), Diagnostic>(())
//! ```

#[macro_use]
mod declare;

mod attributes;
mod builder;
pub mod constraints;
mod enums;
mod intrinsics;
mod ops;
mod prelude;
mod types;

pub use attributes::*;
pub use builder::{Builder, GepIndex};
pub use enums::*;
pub use intrinsics::*;
pub use ops::*;
pub use types::{
    ArrayType, FunctionType, LabelType, MetadataType, PointerType, PpcFp128Type, StructType,
    TargetType, TokenType, VoidType, X86AmxType, is_compatible,
};

dialect! {
    /// An op of the `llvm` dialect.
    #[ods(name = "llvm", custom_syntax, verify_attributes, allow_unknown_ops)]
    #[ods(types(
        ArrayType, FunctionType, LabelType, MetadataType, PointerType, PpcFp128Type, StructType, TargetType,
        TokenType, VoidType, X86AmxType,
    ))]
    #[ods(attrs(
        AccessGroupAttr, AddressSpaceAttr, AliasScopeAttr, AliasScopeDomainAttr, BlockAddressAttr, BlockTagAttr,
        CConvAttr, CgProfileEntryAttr, ComdatAttr, ConstantRangeAttr, DependentLibrariesAttr,
        DereferenceableAttr, DiAnnotationAttr, DiBasicTypeAttr, DiCommonBlockAttr, DiCompileUnitAttr,
        DiCompositeTypeAttr, DiDerivedTypeAttr, DiExpressionAttr, DiFileAttr, DiGenericSubrangeAttr,
        DiGlobalVariableAttr, DiGlobalVariableExpressionAttr, DiImportedEntityAttr, DiLabelAttr,
        DiLexicalBlockAttr, DiLexicalBlockFileAttr, DiLocalVariableAttr, DiModuleAttr, DiNamespaceAttr,
        DiNullTypeAttr, DiOperationAttr, DiStringTypeAttr, DiSubprogramAttr, DiSubrangeAttr,
        DiSubroutineTypeAttr, DsoLocalEquivalentAttr, FastMathAttr, FramePointerKindAttr, LinkageAttr,
        LoopAnnotationAttr, LoopDistributeAttr, LoopInterleaveAttr, LoopLicmAttr, LoopPeeledAttr,
        LoopPipelineAttr, LoopUnrollAndJamAttr, LoopUnrollAttr, LoopUnswitchAttr, LoopVectorizeAttr,
        MemoryEffectsAttr, MmraTagAttr, ModuleFlagAttr, OverflowAttr, PoisonAttr, ProfileSummaryAttr,
        ProfileSummaryDetailedAttr, TailCallKindAttr, TargetAttr, TargetFeaturesAttr, TbaaMemberAttr,
        TbaaRootAttr, TbaaTagAttr, TbaaTypeAttr, UndefAttr, UwTableKindAttr, VScaleRangeAttr, VecTypeHintAttr,
        WorkgroupAttributionAttr, ZeroAttr,
    ))]
    #[allow(clippy::large_enum_variant, reason = "a snapshot lives only for one `match`")]
    pub enum LlvmDialect {
        AShr, Add, AddrSpaceCast, AddressOf, Alloca, And, AtomicCmpXchg, AtomicRmw, Bitcast, BlockAddress,
        BlockTag, Br, Call, CallIntrinsic, Comdat, ComdatSelector, CondBr, Constant, DsoLocalEquivalent,
        ExtractElement, ExtractValue, FAdd, FCmp, FDiv, FMul, FNeg, FPExt, FPToSI, FPToUI, FPTrunc, FRem, FSub,
        Fence, Freeze, Func, GetElementPtr, Global, GlobalAlias, GlobalCtors, GlobalDtors, ICmp, IFunc,
        IndirectBr, InlineAsm, InsertElement, InsertValue, IntToPtr, Invoke, LShr, LandingPad, LinkerOptions,
        Load, ModuleFlags, Mul, NoneToken, Or, Poison, PtrToInt, Resume, Return, SDiv, SExt, SIToFP, SRem,
        Select, Shl, ShuffleVector, Store, Sub, Switch, Trunc, UDiv, UIToFP, URem, Undef, Unreachable, VaArg,
        Xor, ZExt, Zero,

        ACos, ASin, ATan, ATan2, Abs, Annotation, Assume, BitReverse, ByteSwap, Ceil, ConstrainedFPExt,
        ConstrainedFPTrunc, ConstrainedSIToFP, ConstrainedUIToFP, CopySign, CoroAlign, CoroBegin, CoroEnd,
        CoroFree, CoroId, CoroPromise, CoroResume, CoroSave, CoroSize, CoroSuspend, Cos, Cosh,
        CountLeadingZeros, CountTrailingZeros, CtPop, DbgDeclare, DbgLabel, DbgValue, DebugTrap, EhTypeidFor,
        Exp, Exp10, Exp2, Expect, ExpectWithProbability, FAbs, FMulAdd, FShl, FShr, FTrunc, Floor, Fma, Frexp,
        GetActiveLaneMask, InvariantEnd, InvariantStart, IsConstant, IsFpClass, LRint, LRound,
        LaunderInvariantGroup, Ldexp, LifetimeEnd, LifetimeStart, LlRint, LlRound, Log, Log10, Log2,
        MaskedCompressStore, MaskedExpandLoad, MaskedGather, MaskedLoad, MaskedScatter, MaskedStore,
        MatrixColumnMajorLoad, MatrixColumnMajorStore, MatrixMultiply, MatrixTranspose, MaxNum, Maximum, Memcpy,
        MemcpyInline, Memmove, Memset, MemsetInline, MinNum, Minimum, NearbyInt, NoAliasScopeDecl, Pow, PowI,
        Prefetch, PtrAnnotation, PtrMask, Rint, Round, RoundEven, SAddSat, SAddWithOverflow, SCmp, SMax, SMin,
        SMulWithOverflow, SShlSat, SSubSat, SSubWithOverflow, Sin, SinCos, Sinh, Sqrt, SsaCopy, StackRestore,
        StackSave, StepVector, StripInvariantGroup, Tan, Tanh, ThreadLocalAddress, Trap, UAddSat,
        UAddWithOverflow, UCmp, UMax, UMin, UMulWithOverflow, UShlSat, USubSat, USubWithOverflow, UbsanTrap,
        VScale, VaCopy, VaEnd, VaStart, VarAnnotation, VectorDeinterleave2, VectorExtract, VectorInsert,
        VectorInterleave2, VectorReduceAdd, VectorReduceAnd, VectorReduceFAdd, VectorReduceFMax,
        VectorReduceFMaximum, VectorReduceFMin, VectorReduceFMinimum, VectorReduceFMul, VectorReduceMul,
        VectorReduceOr, VectorReduceSMax, VectorReduceSMin, VectorReduceUMax, VectorReduceUMin, VectorReduceXor,
        VpAShr, VpAdd, VpAnd, VpFAdd, VpFDiv, VpFMul, VpFMulAdd, VpFNeg, VpFPExt, VpFPToSI, VpFPToUI, VpFPTrunc,
        VpFRem, VpFSub, VpFma, VpIntToPtr, VpLShr, VpLoad, VpMerge, VpMul, VpOr, VpPtrToInt, VpReduceAdd,
        VpReduceAnd, VpReduceFAdd, VpReduceFMax, VpReduceFMin, VpReduceFMul, VpReduceMul, VpReduceOr,
        VpReduceSMax, VpReduceSMin, VpReduceUMax, VpReduceUMin, VpReduceXor, VpSDiv, VpSExt, VpSIToFP, VpSMax,
        VpSMin, VpSRem, VpSelect, VpShl, VpStore, VpStridedLoad, VpStridedStore, VpSub, VpTrunc, VpUDiv,
        VpUIToFP, VpUMax, VpUMin, VpURem, VpXor, VpZExt,
    }
}
