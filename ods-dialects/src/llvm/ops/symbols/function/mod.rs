//! Functions.

mod syntax;
mod verify;

use ods_runtime::constraints::{SymbolRefAttr, TypeAttrOf};

use crate::interfaces::FunctionLike;
use crate::llvm::prelude::*;

/// Defines a function, or declares one if its body has no block.
///
/// ```mlir
/// llvm.func @printf(!llvm.ptr, ...) -> i32
/// llvm.func internal fastcc @same(%x: i32 {llvm.noundef}) -> i32 {
///   llvm.return %x : i32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.func",
    custom_syntax,
    verify,
    verify_regions,
    verify_symbol_uses,
    interfaces(FunctionLike)
)]
#[ods(traits(Symbol, IsolatedFromAbove, AffineScope, AutomaticAllocationScope))]
pub struct Func {
    /// The name.
    #[attr]
    pub sym_name: Str,
    /// `public`, which is the default, `private` or `nested`. LLVM goes by `linkage`.
    #[attr]
    pub sym_visibility: Option<Str>,
    /// A [`FunctionType`].
    #[attr(TypeAttrOf<FunctionType>)]
    pub function_type: Type,
    /// How the linker treats it.
    #[attr(LinkageAttr, default = Linkage::External)]
    pub linkage: Linkage,
    /// Whether it is known to be in the same shared object as its users.
    #[attr(UnitAttr)]
    pub dso_local: bool,
    /// The calling convention.
    #[attr(CConvAttr, rename = "CConv", default = CConv::C)]
    pub cconv: CConv,
    /// A reference to its [`ComdatSelector`](super::ComdatSelector).
    #[attr(SymbolRefAttr)]
    pub comdat: Option<Attribute>,
    /// Whether the threads that run it together must stay the same.
    #[attr(UnitAttr)]
    pub convergent: bool,
    /// The function that decides where an exception lands.
    #[attr(FlatSymbolRefAttr)]
    pub personality: Option<Str>,
    /// The name of its garbage collection strategy.
    #[attr(rename = "garbageCollector")]
    pub garbage_collector: Option<Str>,
    /// Attributes of LLVM's, each as a name or as an array of a name and a value.
    #[attr]
    pub passthrough: Option<Vec<Attribute>>,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for the result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// How often a profile saw it called.
    #[attr(I64Attr)]
    pub function_entry_count: Option<u64>,
    /// What it may do to memory.
    #[attr(MemoryEffectsAttr)]
    pub memory_effects: Option<Attribute>,
    /// Whether other shared objects see it.
    #[attr(rename = "visibility_", default = Visibility::Default)]
    pub visibility: Visibility,
    /// On Arm, whether it is called in streaming mode.
    #[attr(UnitAttr)]
    pub arm_streaming: bool,
    /// Whether only its body runs in that mode.
    #[attr(UnitAttr)]
    pub arm_locally_streaming: bool,
    /// Whether it may be called in either mode.
    #[attr(UnitAttr)]
    pub arm_streaming_compatible: bool,
    /// On Arm, whether it has its own ZA array.
    #[attr(UnitAttr)]
    pub arm_new_za: bool,
    /// Whether it reads its caller's.
    #[attr(UnitAttr)]
    pub arm_in_za: bool,
    /// Whether it writes its caller's.
    #[attr(UnitAttr)]
    pub arm_out_za: bool,
    /// Whether it does both.
    #[attr(UnitAttr)]
    pub arm_inout_za: bool,
    /// Whether it leaves its caller's as it is.
    #[attr(UnitAttr)]
    pub arm_preserves_za: bool,
    /// The section of the object file.
    #[attr]
    pub section: Option<Str>,
    /// Where its address does not matter.
    #[attr(default = UnnamedAddr::None, optional)]
    pub unnamed_addr: UnnamedAddr,
    /// The alignment of its code in bytes.
    #[attr(I64Attr)]
    pub alignment: Option<u64>,
    /// The sizes of scalable vectors that it may run with.
    #[attr]
    pub vscale_range: Option<VScaleRangeAttr>,
    /// When it keeps a frame pointer.
    #[attr(FramePointerKindAttr)]
    pub frame_pointer: Option<FramePointerKind>,
    /// The processor whose instructions it may use.
    #[attr]
    pub target_cpu: Option<Str>,
    /// The processor that it should be fastest on.
    #[attr]
    pub tune_cpu: Option<Str>,
    /// Which divisions and square roots may be estimated.
    #[attr]
    pub reciprocal_estimates: Option<Str>,
    /// The width in bits that vectors should have.
    #[attr]
    pub prefer_vector_width: Option<Str>,
    /// The extensions of the processor that it may use.
    #[attr(TargetFeaturesAttr)]
    pub target_features: Option<Attribute>,
    /// Whether no float is infinite.
    #[attr]
    pub no_infs_fp_math: Option<bool>,
    /// Whether no float is a NaN.
    #[attr]
    pub no_nans_fp_math: Option<bool>,
    /// Whether the sign of a zero does not matter.
    #[attr]
    pub no_signed_zeros_fp_math: Option<bool>,
    /// What happens to subnormal floats.
    #[attr]
    pub denormal_fp_math: Option<Str>,
    /// The same for `f32` alone.
    #[attr]
    pub denormal_fp_math_f32: Option<Str>,
    /// Whether float ops may be fused.
    #[attr]
    pub fp_contract: Option<Str>,
    /// A function to call on the way in.
    #[attr]
    pub instrument_function_entry: Option<Str>,
    /// A function to call on the way out.
    #[attr]
    pub instrument_function_exit: Option<Str>,
    /// Whether calls of it must stay calls.
    #[attr(UnitAttr)]
    pub no_inline: bool,
    /// Whether they must be inlined.
    #[attr(UnitAttr)]
    pub always_inline: bool,
    /// Whether inlining it is worth more than usual.
    #[attr(UnitAttr)]
    pub inline_hint: bool,
    /// Whether it never throws.
    #[attr(UnitAttr)]
    pub no_unwind: bool,
    /// Whether it always ends.
    #[attr(UnitAttr)]
    pub will_return: bool,
    /// Whether it must not be optimised. This needs `no_inline`.
    #[attr(UnitAttr)]
    pub optimize_none: bool,
    /// The type that an OpenCL kernel mostly computes with.
    #[attr(VecTypeHintAttr)]
    pub vec_type_hint: Option<Attribute>,
    /// The likely size of that kernel's workgroup.
    #[attr]
    pub work_group_size_hint: Option<Vec<i32>>,
    /// The size that its workgroup must have.
    #[attr]
    pub reqd_work_group_size: Option<Vec<i32>>,
    /// The size that its subgroups must have.
    #[attr]
    pub intel_reqd_sub_group_size: Option<i32>,
    /// Which unwind table it needs.
    #[attr(UwTableKindAttr)]
    pub uwtable_kind: Option<UwTableKind>,
    /// The code. Its entry block has the arguments.
    #[region]
    pub body: Region,
}

impl FunctionLike for Func {
    fn name(&self) -> Str {
        self.sym_name
    }

    fn signature(&self) -> Type {
        self.function_type
    }

    fn body(&self) -> Region {
        self.body
    }
}
