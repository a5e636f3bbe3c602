//! The attributes that speak of a whole module.

use ods_runtime::Result;
use ods_runtime::constraints::FlatSymbolRefAttr;
use ods_runtime::prelude::*;

use super::flags::{Case, CaseParameter};
use crate::llvm::constraints::TypedFloat;
use crate::llvm::enums::{ModuleFlagBehavior, ProfileFormat};

/// `#llvm.mlir.module_flag<error, "wchar_size", 4 : i32>`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.mlir.module_flag",
    display_name = "ModuleFlagAttr",
    verify
)]
#[assembly_format("`<` custom<Case>($behavior) `,` $key `,` $value `>`")]
pub struct ModuleFlagAttr {
    /// What happens if a linked module has the same key.
    pub behavior: ModuleFlagBehavior,
    /// The flag's name.
    pub key: Str,
    /// An integer or a string, unless the key is one of a profile's.
    pub value: Attribute,
}

impl CaseParameter for ModuleFlagBehavior {
    const NAMED: [&'static str; 3] = ["ModuleFlagAttr", "behavior", "ModFlagBehavior"];
}

impl VerifyParams for ModuleFlagAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        let value = self.value;
        let is_call_graph = |entries: &[Attribute]| {
            entries
                .iter()
                .all(|entry| entry.is::<CgProfileEntryAttr>(cx))
        };
        let fault = match self.key.bytes(cx) {
            b"CG Profile" if value.as_array(cx).is_some_and(is_call_graph) => return Ok(()),
            b"CG Profile" => "'CG Profile' key expects an array of '#llvm.cgprofile_entry'".into(),
            b"ProfileSummary" if value.is::<ProfileSummaryAttr>(cx) => return Ok(()),
            b"ProfileSummary" => {
                "'ProfileSummary' key expects a '#llvm.profile_summary' attribute".into()
            }
            _ if value.as_integer(cx).is_some() || value.as_str(cx).is_some() => return Ok(()),
            _ => format!(
                "only integer and string values are currently supported for unknown key '{}'",
                Attribute::from_str(cx, self.key).display(cx)
            ),
        };
        Err(Diagnostic::new(fault))
    }
}

records! {
    /// How often one function called another.
    CgProfileEntryAttr = "cgprofile_entry" as "ModuleFlagCGProfileEntryAttr" {
        from "from": Option<Attribute> as FlatSymbolRefAttr => "FlatSymbolRefAttr";
        to "to": Option<Attribute> as FlatSymbolRefAttr => "FlatSymbolRefAttr";
        count "count": u64 => "uint64_t";
    }

    /// The totals of a profile.
    ProfileSummaryAttr = "profile_summary" as "ModuleFlagProfileSummaryAttr" {
        format "format": ProfileFormat => "ProfileSummaryFormatKind";
        total_count "total_count": u64 => "uint64_t";
        max_count "max_count": u64 => "uint64_t";
        max_internal_count "max_internal_count": u64 => "uint64_t";
        max_function_count "max_function_count": u64 => "uint64_t";
        num_counts "num_counts": u64 => "uint64_t";
        num_functions "num_functions": u64 => "uint64_t";
        is_partial_profile "is_partial_profile": Option<u64> => "std::optional<uint64_t>";
        partial_profile_ratio "partial_profile_ratio": Option<Attribute> as TypedFloat => "FloatAttr";
        detailed_summary "detailed_summary": Vec<ProfileSummaryDetailedAttr> => "::llvm::ArrayRef<ModuleFlagProfileSummaryDetailedAttr>";
    }

    /// The hottest counters that make up `cut_off` millionths of a profile.
    ProfileSummaryDetailedAttr = "profile_summary_detailed" as "ModuleFlagProfileSummaryDetailedAttr" {
        cut_off "cut_off": u32 => "uint32_t";
        min_count "min_count": u64 => "uint64_t";
        num_counts "num_counts": u32 => "uint32_t";
    }
}

/// `#llvm.dependent_libraries<"m", "z">`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.dependent_libraries",
    display_name = "LLVM_DependentLibrariesAttr"
)]
#[assembly_format("`<` $libs `>`")]
pub struct DependentLibrariesAttr {
    /// What the linker must add.
    pub libs: Vec<Str>,
}
