//! LLVM's keywords as enums.

use ods_runtime::Result;
use ods_runtime::prelude::*;

/// What the parser's messages say of an enum.
pub(super) trait Cases: EnumDef + PartialEq {
    const SUMMARY: &'static str;
    const NAMES: &'static [&'static str];

    /// Reads one case, as a keyword or a string.
    fn parse_case(parser: &mut AsmParser<'_>) -> Result<Self> {
        let start = parser.position();
        let name = Self::parse_name(parser)?.text(parser.context());
        Self::from_name(&name).ok_or_else(|| parser.error_at(start, Self::unknown(&name)))
    }

    fn parse_name(parser: &mut AsmParser<'_>) -> Result<Str> {
        let name = parser.optional_keyword_or_string();
        name.ok_or_else(|| parser.error(format_args!("expected keyword for {}", Self::SUMMARY)))
    }

    fn unknown(name: &str) -> String {
        let names = Self::NAMES.join(", ");
        format!(
            "expected one of [{names}] for {}, got: {name}",
            Self::SUMMARY
        )
    }

    /// Reads a case if its keyword is next.
    fn optional_case(parser: &mut AsmParser<'_>) -> Option<Self> {
        let mut keywords = Self::NAMES.iter().filter(|name| !name.is_empty());
        Self::from_name(keywords.find(|name| parser.optional_literal(name))?)
    }

    /// Writes the case's keyword and a space, unless it is the `implied` one.
    fn print_unless(self, implied: Self, printer: &mut AsmPrinter<'_>) {
        if self != implied {
            printer.write(self.name());
            printer.write(" ");
        }
    }
}

enums! {
    /// The syntax of inline assembly.
    #[ods(width = 64)]
    AsmDialect = "ATT (0) or Intel (1) asm dialect" {
        Att 0 "att", Intel 1 "intel",
    }

    /// How an atomic update combines the stored value with the new one.
    #[ods(width = 64)]
    AtomicBinOp = "llvm.atomicrmw binary operations" {
        Xchg 0 "xchg", Add 1 "add", Sub 2 "sub", And 3 "_and", Nand 4 "nand", Or 5 "_or",
        Xor 6 "_xor", Max 7 "max", Min 8 "min", Umax 9 "umax", Umin 10 "umin", Fadd 11 "fadd",
        Fsub 12 "fsub", Fmax 13 "fmax", Fmin 14 "fmin", UincWrap 15 "uinc_wrap",
        UdecWrap 16 "udec_wrap", UsubCond 17 "usub_cond", UsubSat 18 "usub_sat",
        Fmaximum 19 "fmaximum", Fminimum 20 "fminimum",
    }

    /// How an access is ordered among those of other threads.
    #[ods(width = 64)]
    AtomicOrdering = "Atomic ordering for LLVM's memory model" {
        NotAtomic 0 "not_atomic", Unordered 1 "unordered", Monotonic 2 "monotonic",
        Acquire 4 "acquire", Release 5 "release", AcqRel 6 "acq_rel", SeqCst 7 "seq_cst",
    }

    /// A calling convention.
    #[ods(width = 64)]
    CConv = "Calling Conventions" {
        C 0 "ccc", Fast 8 "fastcc", Cold 9 "coldcc", Ghc 10 "cc_10", HiPe 11 "cc_11",
        Anyreg 13 "anyregcc", PreserveMost 14 "preserve_mostcc", PreserveAll 15 "preserve_allcc",
        Swift 16 "swiftcc", CxxFastTls 17 "cxx_fast_tlscc", Tail 18 "tailcc",
        CfguardCheck 19 "cfguard_checkcc", Swifttail 20 "swifttailcc",
        X86Stdcall 64 "x86_stdcallcc", X86Fastcall 65 "x86_fastcallcc", ArmApcs 66 "arm_apcscc",
        ArmAapcs 67 "arm_aapcscc", ArmAapcsVfp 68 "arm_aapcs_vfpcc", Msp430Intr 69 "msp430_intrcc",
        X86Thiscall 70 "x86_thiscallcc", PtxKernel 71 "ptx_kernelcc", PtxDevice 72 "ptx_devicecc",
        SpirFunc 75 "spir_funccc", SpirKernel 76 "spir_kernelcc", IntelOclBi 77 "intel_ocl_bicc",
        X8664Sysv 78 "x86_64_sysvcc", Win64 79 "win64cc", X86Vectorcall 80 "x86_vectorcallcc",
        Hhvm 81 "hhvmcc", HhvmC 82 "hhvm_ccc", X86Intr 83 "x86_intrcc", AvrIntr 84 "avr_intrcc",
        AvrBuiltin 86 "avr_builtincc", AmdgpuVs 87 "amdgpu_vscc", AmdgpuGs 88 "amdgpu_gscc",
        AmdgpuCs 90 "amdgpu_cscc", AmdgpuKernel 91 "amdgpu_kernelcc",
        X86Regcall 92 "x86_regcallcc", AmdgpuHs 93 "amdgpu_hscc",
        Msp430Builtin 94 "msp430_builtincc", AmdgpuLs 95 "amdgpu_lscc", AmdgpuEs 96 "amdgpu_escc",
        Aarch64Vectorcall 97 "aarch64_vectorcallcc",
        Aarch64SveVectorcall 98 "aarch64_sve_vectorcallcc",
        WasmEmscriptenInvoke 99 "wasm_emscripten_invokecc", AmdgpuGfx 100 "amdgpu_gfxcc",
        M68kIntr 101 "m68k_intrcc",
    }

    /// Whether a call may, must or must not reuse its caller's frame.
    #[ods(width = 64)]
    TailCallKind = "Tail Call Kind" {
        None 0 "none", NoTail 3 "notail", MustTail 2 "musttail", Tail 1 "tail",
    }

    /// What [`ICmp`](super::ICmp) tests. `s` is for signed, and `u` for unsigned.
    #[ods(width = 64)]
    ICmpPredicate = "llvm.icmp comparison predicate" {
        Eq 0 "eq", Ne 1 "ne", Slt 2 "slt", Sle 3 "sle", Sgt 4 "sgt", Sge 5 "sge", Ult 6 "ult",
        Ule 7 "ule", Ugt 8 "ugt", Uge 9 "uge",
    }

    /// What [`FCmp`](super::FCmp) tests. With a NaN, the `o` cases are false and the `u` cases true.
    #[ods(width = 64)]
    FCmpPredicate = "llvm.fcmp comparison predicate" {
        False 0 "_false", Oeq 1 "oeq", Ogt 2 "ogt", Oge 3 "oge", Olt 4 "olt", Ole 5 "ole",
        One 6 "one", Ord 7 "ord", Ueq 8 "ueq", Ugt 9 "ugt", Uge 10 "uge", Ult 11 "ult",
        Ule 12 "ule", Une 13 "une", Uno 14 "uno", True 15 "_true",
    }

    /// How the linker treats a symbol.
    #[ods(width = 64)]
    Linkage = "LLVM linkage types" {
        External 0 "external", AvailableExternally 1 "available_externally", Linkonce 2 "linkonce",
        LinkonceOdr 3 "linkonce_odr", Weak 4 "weak", WeakOdr 5 "weak_odr", Appending 6 "appending",
        Internal 7 "internal", Private 8 "private", ExternWeak 9 "extern_weak", Common 10 "common",
    }

    /// Which of several sections of one name the linker keeps.
    #[ods(width = 64)]
    ComdatKind = "LLVM Comdat Types" {
        Any 0 "any", ExactMatch 1 "exactmatch", Largest 2 "largest",
        NoDeduplicate 3 "nodeduplicate", SameSize 4 "samesize",
    }

    /// Where a symbol's address is known not to matter.
    #[ods(width = 64)]
    UnnamedAddr = "LLVM GlobalValue UnnamedAddr" {
        None 0 "", Local 1 "local_unnamed_addr", Global 2 "unnamed_addr",
    }

    /// Whether other shared objects see a symbol, and may replace it.
    #[ods(width = 64)]
    Visibility = "LLVM GlobalValue Visibility" {
        Default 0 "", Hidden 1 "hidden", Protected 2 "protected",
    }

    /// What a function may do to some memory.
    #[ods(width = 64)]
    ModRef = "LLVM ModRefInfo" {
        None 0 "none", Read 1 "read", Write 2 "write", ReadWrite 3 "readwrite",
    }

    /// Which functions keep a frame pointer.
    #[ods(width = 64)]
    FramePointerKind = "LLVM FramePointerKind" {
        None 0 "none", NonLeaf 1 "non-leaf", All 2 "all", Reserved 3 "reserved",
        NonLeafNoReserve 4 "non-leaf-no-reserve",
    }

    /// How a constrained float op rounds.
    #[ods(width = 64)]
    RoundingMode = "LLVM Rounding Mode" {
        TowardZero 0 "towardzero", NearestTiesToEven 1 "tonearest", TowardPositive 2 "upward",
        TowardNegative 3 "downward", NearestTiesToAway 4 "tonearestaway", Dynamic 7 "dynamic",
        Invalid 8 "invalid",
    }

    /// How much of a constrained float op's exceptions must be kept.
    #[ods(width = 64)]
    FpExceptionBehavior = "LLVM Exception Behavior" {
        Ignore 0 "ignore", MayTrap 1 "maytrap", Strict 2 "strict",
    }

    /// What happens when two linked modules have the same flag.
    #[ods(width = 64)]
    ModuleFlagBehavior = "LLVM Module Flag Behavior" {
        Error 1 "error", Warning 2 "warning", Require 3 "require", Override 4 "override",
        Append 5 "append", AppendUnique 6 "append_unique", Max 7 "max", Min 8 "min",
    }

    /// How a profile was gathered.
    #[ods(width = 64)]
    ProfileFormat = "LLVM ProfileSummary format kinds" {
        SampleProfile 0 "SampleProfile", InstrProf 1 "InstrProf", CSInstrProf 2 "CSInstrProf",
    }

    /// Which unwind table a function needs.
    #[ods(width = 64)]
    UwTableKind = "LLVM Unwind Behavior" {
        None 0 "none", Sync 1 "sync", Async 2 "async",
    }

    /// How much debug info a compile unit has.
    #[ods(width = 64)]
    DiEmissionKind = "LLVM debug emission kind" {
        None 0 "None", Full 1 "Full", LineTablesOnly 2 "LineTablesOnly",
        DebugDirectivesOnly 3 "DebugDirectivesOnly",
    }

    /// Which index of names a compile unit has.
    #[ods(width = 64)]
    DiNameTableKind = "LLVM debug name table kind" {
        Default 0 "Default", Gnu 1 "GNU", None 2 "None", Apple 3 "Apple",
    }

    /// A property of a type or a variable in debug info.
    #[ods(bits, prefer_groups, quoted)]
    DiFlag = "LLVM DI flags" {
        Zero 0x0 "Zero", Private 0x1 "Private", Protected 0x2 "Protected", Public 0x3 "Public",
        FwdDecl 0x4 "FwdDecl", AppleBlock 0x8 "AppleBlock", ReservedBit4 0x10 "ReservedBit4",
        Virtual 0x20 "Virtual", Artificial 0x40 "Artificial", Explicit 0x80 "Explicit",
        Prototyped 0x100 "Prototyped", ObjcClassComplete 0x200 "ObjcClassComplete",
        ObjectPointer 0x400 "ObjectPointer", Vector 0x800 "Vector",
        StaticMember 0x1000 "StaticMember", LValueReference 0x2000 "LValueReference",
        RValueReference 0x4000 "RValueReference", ExportSymbols 0x8000 "ExportSymbols",
        SingleInheritance 0x10000 "SingleInheritance",
        MultipleInheritance 0x10000 "MultipleInheritance",
        VirtualInheritance 0x10000 "VirtualInheritance",
        IntroducedVirtual 0x40000 "IntroducedVirtual", BitField 0x80000 "BitField",
        NoReturn 0x100000 "NoReturn", TypePassByValue 0x400000 "TypePassByValue",
        TypePassByReference 0x800000 "TypePassByReference", EnumClass 0x1000000 "EnumClass",
        Thunk 0x2000000 "Thunk", NonTrivial 0x4000000 "NonTrivial",
        BigEndian 0x8000000 "BigEndian", LittleEndian 0x10000000 "LittleEndian",
        AllCallsDescribed 0x20000000 "AllCallsDescribed",
    }

    /// A property of a function in debug info.
    #[ods(bits, quoted)]
    DiSubprogramFlag = "LLVM DISubprogram flags" {
        Virtual 0x1 "Virtual", PureVirtual 0x2 "PureVirtual", LocalToUnit 0x4 "LocalToUnit",
        Definition 0x8 "Definition", Optimized 0x10 "Optimized", Pure 0x20 "Pure",
        Elemental 0x40 "Elemental", Recursive 0x80 "Recursive",
        MainSubprogram 0x100 "MainSubprogram", Deleted 0x200 "Deleted",
        ObjCDirect 0x800 "ObjCDirect",
    }

    /// A liberty that may be taken with a float op.
    #[ods(bits, separator = ", ", prefer_groups, display_name = "::mlir::LLVM::FastmathFlags")]
    FastMath = "LLVM fastmath flags" {
        None 0 "none", Nnan 1 "nnan", Ninf 2 "ninf", Nsz 4 "nsz", Arcp 8 "arcp",
        Contract 16 "contract", Afn 32 "afn", Reassoc 64 "reassoc", Fast 127 "fast",
    }

    /// A promise that an integer op does not wrap, as signed or as unsigned.
    #[ods(bits, separator = ", ")]
    Overflow = "LLVM integer overflow flags" { None 0 "none", Nsw 1 "nsw", Nuw 2 "nuw" }

    /// A promise about the address that [`GetElementPtr`](super::GetElementPtr) computes.
    #[ods(bits, prefer_groups)]
    GepFlag = "::mlir::LLVM::GEPNoWrapFlags" {
        None 0 "none", InboundsFlag 1 "inbounds_flag", Nusw 2 "nusw", Nuw 4 "nuw",
        Inbounds 3 "inbounds",
    }
}
