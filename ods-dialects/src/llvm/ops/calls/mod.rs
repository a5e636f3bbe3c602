//! Calls of functions, of intrinsics by name, and of inline assembly.

mod bundles;
mod syntax;
mod verify;

pub(in crate::llvm) use bundles::{Bundles, verify_bundles};

use ods_runtime::constraints::TypeAttrOf;

use crate::interfaces::{BranchLike, CallLike, Callee};
use crate::llvm::prelude::*;

access_ops! {
    [#[ods(custom_syntax, verify, verify_symbol_uses, interfaces(CallLike))]] () {
        /// The type of the callee, if that is variadic.
        #[attr(TypeAttrOf<FunctionType>)]
        pub var_callee_type: Option<Type>,
        /// The function's name. Without it, the first operand points to the function.
        #[attr(FlatSymbolRefAttr)]
        pub callee: Option<Str>,
        /// That pointer, if any, then the arguments.
        #[operand(Compatible)]
        pub callee_operands: Vec<Value>,
        /// What may be assumed and approximated.
        #[attr(FastMathAttr, rename = "fastmathFlags", default = FastMath::None)]
        pub fastmath_flags: Bits<FastMath>,
        /// The calling convention.
        #[attr(CConvAttr, rename = "CConv", default = CConv::C)]
        pub cconv: CConv,
        /// Whether it may reuse its caller's frame.
        #[attr(TailCallKindAttr, rename = "TailCallKind", default = TailCallKind::None)]
        pub tail_call_kind: TailCallKind,
        /// What it may do to memory.
        #[attr(MemoryEffectsAttr)]
        pub memory_effects: Option<Attribute>,
        /// Whether the threads that run it together must stay the same.
        #[attr(UnitAttr)]
        pub convergent: bool,
        /// Whether it never throws.
        #[attr(UnitAttr)]
        pub no_unwind: bool,
        /// Whether it always ends.
        #[attr(UnitAttr)]
        pub will_return: bool,
        /// The values of each operand bundle.
        #[operand(Compatible, segments = "op_bundle_sizes")]
        pub op_bundle_operands: Vec<Vec<Value>>,
        /// The name of each bundle, as a string.
        #[attr(ArrayAttr, default = [], optional)]
        pub op_bundle_tags: Vec<Attribute>,
        /// A dictionary for each argument.
        #[attr(DictArrayAttr)]
        pub arg_attrs: Option<Vec<Attribute>>,
        /// A dictionary for the result.
        #[attr(DictArrayAttr)]
        pub res_attrs: Option<Vec<Attribute>>,
        /// Whether it must stay a call.
        #[attr(UnitAttr)]
        pub no_inline: bool,
        /// Whether it must be inlined.
        #[attr(UnitAttr)]
        pub always_inline: bool,
        /// Whether inlining it is worth more than usual.
        #[attr(UnitAttr)]
        pub inline_hint: bool,
        /// What it returns, unless that is `void`.
        #[result(Compatible)]
        pub result: Option<Value>,
    } -> () {
        /// Calls a function. [`Builder::call`](crate::llvm::Builder::call) fills it in from a [`Func`](super::Func).
        ///
        /// ```mlir
        /// %sum = llvm.call %function(%x, %x) : !llvm.ptr, (i32, i32) -> i32
        /// ```
        Call = "call";
    }
}

/// Calls a function that may throw, and goes on in one of two blocks.
///
/// ```mlir
/// llvm.func @personality(...) -> i32
/// llvm.func @may_throw(i32)
/// llvm.func @caller(%x: i32) attributes {personality = @personality} {
///   llvm.invoke @may_throw(%x) to ^done unwind ^thrown : (i32) -> ()
/// ^thrown:
///   %exception = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
///   llvm.resume %exception : !llvm.struct<(ptr, i32)>
/// ^done:
///   llvm.return
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.invoke",
    traits(Terminator),
    custom_syntax,
    verify,
    interfaces(BranchLike, CallLike)
)]
pub struct Invoke {
    /// The type of the callee, if that is variadic.
    #[attr(TypeAttrOf<FunctionType>)]
    pub var_callee_type: Option<Type>,
    /// The function's name. Without it, the first operand points to the function.
    #[attr(FlatSymbolRefAttr)]
    pub callee: Option<Str>,
    /// That pointer, if any, then the arguments.
    #[operand(Compatible)]
    pub callee_operands: Vec<Value>,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for the result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// The arguments of `normal_dest`.
    #[operand(Compatible, rename = "normalDestOperands")]
    pub normal_dest_operands: Vec<Value>,
    /// The arguments of `unwind_dest`.
    #[operand(Compatible, rename = "unwindDestOperands")]
    pub unwind_dest_operands: Vec<Value>,
    /// How often each block is taken, in proportion.
    #[attr]
    pub branch_weights: Option<Vec<i32>>,
    /// The calling convention.
    #[attr(CConvAttr, rename = "CConv", default = CConv::C)]
    pub cconv: CConv,
    /// The values of each operand bundle.
    #[operand(Compatible, segments = "op_bundle_sizes")]
    pub op_bundle_operands: Vec<Vec<Value>>,
    /// The name of each bundle, as a string.
    #[attr(ArrayAttr, default = [], optional)]
    pub op_bundle_tags: Vec<Attribute>,
    /// What it returns, unless that is `void`.
    #[result(Compatible)]
    pub result: Option<Value>,
    /// The block for when the function returns.
    #[successor(rename = "normalDest")]
    pub normal_dest: Block,
    /// The block for when it throws, which starts with a [`LandingPad`](super::LandingPad).
    #[successor(rename = "unwindDest")]
    pub unwind_dest: Block,
}

impl BranchLike for Invoke {
    fn successor_operands(&self, index: usize) -> Option<&[Value]> {
        [&self.normal_dest_operands[..], &self.unwind_dest_operands]
            .get(index)
            .copied()
    }
}

macro_rules! call_like {
    ($($Op:ident),*) => {$(
        impl CallLike for $Op {
            /// # Panics
            /// If it has neither a name nor an operand.
            fn callee(&self) -> Callee {
                self.callee.map_or_else(|| Callee::Value(self.callee_operands[0]), Callee::Symbol)
            }

            fn arguments(&self) -> &[Value] {
                arguments(self.callee, &self.callee_operands)
            }
        }
    )*};
}

call_like!(Call, Invoke);

/// The `operands` of a call without the pointer that stands in for a `callee`.
fn arguments(callee: Option<Str>, operands: &[Value]) -> &[Value] {
    operands
        .get(usize::from(callee.is_none())..)
        .unwrap_or_default()
}

/// Calls an intrinsic that has no op of its own.
///
/// ```mlir
/// %root = llvm.call_intrinsic "llvm.sqrt.f32"(%x) : (f32) -> f32
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.call_intrinsic", custom_syntax, verify)]
pub struct CallIntrinsic {
    /// Its name, which starts with `llvm.`.
    #[attr]
    pub intrin: Str,
    /// The arguments.
    #[operand(Compatible)]
    pub args: Vec<Value>,
    /// What may be assumed and approximated.
    #[attr(FastMathAttr, rename = "fastmathFlags", default = FastMath::None)]
    pub fastmath_flags: Bits<FastMath>,
    /// The values of each operand bundle.
    #[operand(Compatible, segments = "op_bundle_sizes")]
    pub op_bundle_operands: Vec<Vec<Value>>,
    /// The name of each bundle, as a string.
    #[attr(ArrayAttr, default = [], optional)]
    pub op_bundle_tags: Vec<Attribute>,
    /// A dictionary for each argument.
    #[attr(DictArrayAttr)]
    pub arg_attrs: Option<Vec<Attribute>>,
    /// A dictionary for the result.
    #[attr(DictArrayAttr)]
    pub res_attrs: Option<Vec<Attribute>>,
    /// What it returns, unless that is `void`.
    #[result(Compatible, rename = "results")]
    pub result: Option<Value>,
}

/// Runs a piece of assembly.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.inline_asm", verify)]
#[assembly_format(
    "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)?
     (`tail_call_kind` `=` $tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)?
     (`operand_attrs` `=` $operand_attrs^)? attr-dict
     $asm_string `,` $constraints operands `:` functional-type(operands, results)"
)]
pub struct InlineAsm {
    /// The inputs.
    #[operand(Compatible)]
    pub operands: Vec<Value>,
    /// The assembly.
    #[attr]
    pub asm_string: Str,
    /// Where each input and output goes, and what else is changed.
    #[attr]
    pub constraints: Str,
    /// Whether it does more than its constraints say.
    #[attr(UnitAttr)]
    pub has_side_effects: bool,
    /// Whether it needs an aligned stack.
    #[attr(UnitAttr)]
    pub is_align_stack: bool,
    /// Whether it may reuse its caller's frame.
    #[attr(TailCallKindAttr, default = TailCallKind::None)]
    pub tail_call_kind: TailCallKind,
    /// The syntax of the assembly.
    #[attr]
    pub asm_dialect: Option<AsmDialect>,
    /// A dictionary for each input.
    #[attr]
    pub operand_attrs: Option<Vec<Attribute>>,
    /// The output, or a struct of several.
    #[result(Compatible)]
    pub res: Option<Value>,
}
