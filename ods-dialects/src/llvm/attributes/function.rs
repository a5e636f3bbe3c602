//! The attributes of functions and of their targets.

use ods_runtime::Result;
use ods_runtime::prelude::*;

use crate::llvm::constraints::TypedInteger;
use crate::llvm::enums::ModRef;

records! {
    /// What a function or a call may do to each kind of memory.
    #[ods(summary = "")]
    MemoryEffectsAttr = "memory_effects" as "LLVM_MemoryEffectsAttr" {
        other "other": ModRef => "ModRefInfo";
        arg_mem "argMem": ModRef => "ModRefInfo";
        inaccessible_mem "inaccessibleMem": ModRef => "ModRefInfo";
        errno_mem "errnoMem": ModRef => "ModRefInfo";
        target_mem0 "targetMem0": ModRef => "ModRefInfo";
        target_mem1 "targetMem1": ModRef => "ModRefInfo";
    }

    /// The least and the greatest multiplier of scalable vectors.
    #[ods(summary = "")]
    VScaleRangeAttr = "vscale_range" as "LLVM_VScaleRangeAttr" {
        min "minRange": Attribute as TypedInteger => "IntegerAttr";
        max "maxRange": Attribute as TypedInteger => "IntegerAttr";
    }

    /// The type that an OpenCL kernel mostly computes with.
    #[ods(summary = "Explicit vectorization compiler hint")]
    VecTypeHintAttr = "vec_type_hint" as "LLVM_VecTypeHintAttr" {
        hint "hint": Type => "TypeAttr";
        is_signed "is_signed": bool = false => "bool";
    }

    /// The processor that a module is compiled for.
    TargetAttr = "target" as "LLVM_TargetAttr" {
        triple "triple": Str => "StringAttr";
        chip "chip": Str => "StringAttr";
        features "features": Option<TargetFeaturesAttr> => "TargetFeaturesAttr";
    }
}

/// `#llvm.target_features<["+avx2", "-sse4a"]>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.target_features",
    summary = "LLVM target features attribute"
)]
#[ods(display_name = "LLVM_TargetFeaturesAttr", verify)]
#[assembly_format("`<` `[` (`]`) : ($features^ `]`)? `>`")]
pub struct TargetFeaturesAttr {
    /// Each starts with `+` or `-`.
    #[param(default = [])]
    pub features: Vec<Str>,
}

impl VerifyParams for TargetFeaturesAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let fault = self
            .features
            .iter()
            .find_map(|feature| match feature.bytes(cx) {
                [] => Some("can not be null or empty"),
                [b'+' | b'-', name @ ..] => name.contains(&b',').then_some("can not contain ','"),
                _ => Some("must start with '+' or '-'"),
            });
        fault.map_or(Ok(()), |fault| {
            Err(Diagnostic::new(format_args!("target features {fault}")))
        })
    }
}

/// Says that an argument of a kernel points to memory that its workgroup shares.
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.mlir.workgroup_attribution",
    display_name = "WorkgroupAttributionAttr"
)]
#[assembly_format("`<` $num_elements `,` $element_type `>`")]
pub struct WorkgroupAttributionAttr {
    /// How many elements there are.
    #[param(TypedInteger)]
    pub num_elements: Attribute,
    /// Their type.
    pub element_type: Type,
}
