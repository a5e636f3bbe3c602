//! The entries of debug info. Their fields are those of LLVM's metadata nodes of the same names.
//!
//! An attribute cannot contain itself. So a type or a function that is part of a cycle has a
//! `rec_id`, and inside it a stub with the same id and `is_rec_self` stands for it.

use ods_runtime::prelude::*;

use super::{DiExpressionAttr, DiFlags, DwCallingConvention, DwEncoding, DwLanguage, DwTag};
use crate::llvm::constraints::{DiNode, DiScope, DiType, DiVariable, Distinct};
use crate::llvm::enums::{DiEmissionKind, DiNameTableKind, DiSubprogramFlag};

/// `#llvm.di_file<"main.c" in "/src">`
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.di_file",
    display_name = "LLVM_DIFileAttr",
    mnemonic_alias
)]
#[assembly_format("`<` $name `in` $directory `>`")]
pub struct DiFileAttr {
    /// The file's path.
    pub name: Str,
    /// What that is relative to.
    pub directory: Str,
}

/// Stands for `void` among the types of a function.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.di_null_type", mnemonic_alias)]
pub struct DiNullTypeAttr;

records! {
    /// A type that the language has built in.
    DiBasicTypeAttr = "di_basic_type" as "LLVM_DIBasicTypeAttr", mnemonic_alias {
        tag "tag": DwTag = DwTag::NULL => "unsigned";
        name "name": Str => "StringAttr";
        size_in_bits "sizeInBits": u64 = 0 => "uint64_t";
        encoding "encoding": Option<DwEncoding> => "unsigned";
    }

    /// A struct, a union, an enum or an array.
    #[derive(Default)]
    DiCompositeTypeAttr = "di_composite_type" as "LLVM_DICompositeTypeAttr", mnemonic_alias {
        rec_id "recId": Option<Attribute> as Distinct => "DistinctAttr";
        is_rec_self "isRecSelf": bool = false => "bool";
        tag "tag": DwTag = DwTag::NULL => "unsigned";
        name "name": Option<Str> => "StringAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "uint32_t";
        scope "scope": Option<Attribute> as DiScope => "DIScopeAttr";
        base_type "baseType": Option<Attribute> as DiType => "DITypeAttr";
        flags "flags": DiFlags = DiFlags::NONE => "DIFlags";
        size_in_bits "sizeInBits": u64 = 0 => "uint64_t";
        align_in_bits "alignInBits": u64 = 0 => "uint64_t";
        data_location "dataLocation": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
        rank "rank": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
        allocated "allocated": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
        associated "associated": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
        elements "elements": Vec<Attribute> as DiNode = [] => "::llvm::ArrayRef<DINodeAttr>";
    }

    /// A pointer, a typedef, a qualified type or a member.
    #[derive(Default)]
    DiDerivedTypeAttr = "di_derived_type" as "LLVM_DIDerivedTypeAttr", mnemonic_alias {
        tag "tag": DwTag = DwTag::NULL => "unsigned";
        name "name": Option<Str> => "StringAttr";
        base_type "baseType": Option<Attribute> as DiType => "DITypeAttr";
        size_in_bits "sizeInBits": u64 = 0 => "uint64_t";
        align_in_bits "alignInBits": u32 = 0 => "uint32_t";
        offset_in_bits "offsetInBits": u64 = 0 => "uint64_t";
        dwarf_address_space "dwarfAddressSpace": Option<u32> => "std::optional<unsigned>";
        extra_data "extraData": Option<Attribute> as DiNode => "DINodeAttr";
    }

    /// The type of a function: that of its result, then those of its arguments.
    DiSubroutineTypeAttr = "di_subroutine_type" as "LLVM_DISubroutineTypeAttr", mnemonic_alias {
        calling_convention "callingConvention": Option<DwCallingConvention> => "unsigned";
        types "types": Vec<Attribute> as DiType = [] => "::llvm::ArrayRef<DITypeAttr>";
    }

    /// A string whose length may be known only at run time.
    DiStringTypeAttr = "di_string_type" as "LLVM_DIStringTypeAttr", mnemonic_alias {
        tag "tag": DwTag = DwTag::NULL => "unsigned";
        name "name": Str => "StringAttr";
        size_in_bits "sizeInBits": u64 = 0 => "uint64_t";
        align_in_bits "alignInBits": u32 = 0 => "uint32_t";
        string_length "stringLength": Option<Attribute> as DiVariable => "DIVariableAttr";
        string_length_exp "stringLengthExp": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
        string_location_exp "stringLocationExp": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
        encoding "encoding": Option<DwEncoding> => "unsigned";
    }

    /// The bounds of one dimension of an array.
    #[derive(Default)]
    DiSubrangeAttr = "di_subrange" as "LLVM_DISubrangeAttr" {
        count "count": Option<Attribute> => "::mlir::Attribute";
        lower_bound "lowerBound": Option<Attribute> => "::mlir::Attribute";
        upper_bound "upperBound": Option<Attribute> => "::mlir::Attribute";
        stride "stride": Option<Attribute> => "::mlir::Attribute";
    }

    /// The bounds of each dimension of an array whose rank is known only at run time.
    DiGenericSubrangeAttr = "di_generic_subrange" as "LLVM_DIGenericSubrangeAttr" {
        count "count": Option<Attribute> => "::mlir::Attribute";
        lower_bound "lowerBound": Attribute => "::mlir::Attribute";
        upper_bound "upperBound": Option<Attribute> => "::mlir::Attribute";
        stride "stride": Attribute => "::mlir::Attribute";
    }

    /// One run of a compiler.
    DiCompileUnitAttr = "di_compile_unit" as "LLVM_DICompileUnitAttr", mnemonic_alias {
        id "id": Attribute as Distinct => "DistinctAttr";
        source_language "sourceLanguage": DwLanguage => "unsigned";
        file "file": Attribute as DiFileAttr => "DIFileAttr";
        producer "producer": Option<Str> => "StringAttr";
        is_optimized "isOptimized": bool => "bool";
        emission_kind "emissionKind": DiEmissionKind => "DIEmissionKind";
        name_table_kind "nameTableKind": DiNameTableKind = DiNameTableKind::Default => "DINameTableKind";
        split_debug_filename "splitDebugFilename": Option<Str> => "StringAttr";
    }

    /// A function. It is the metadata of a fused location on the [`Func`](crate::llvm::Func).
    #[derive(Default)]
    DiSubprogramAttr = "di_subprogram" as "LLVM_DISubprogramAttr", mnemonic_alias {
        rec_id "recId": Option<Attribute> as Distinct => "DistinctAttr";
        is_rec_self "isRecSelf": bool = false => "bool";
        id "id": Option<Attribute> as Distinct => "DistinctAttr";
        compile_unit "compileUnit": Option<Attribute> as DiCompileUnitAttr => "DICompileUnitAttr";
        scope "scope": Option<Attribute> as DiScope => "DIScopeAttr";
        name "name": Option<Str> => "StringAttr";
        linkage_name "linkageName": Option<Str> => "StringAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "unsigned";
        scope_line "scopeLine": u32 = 0 => "unsigned";
        subprogram_flags "subprogramFlags": Bits<DiSubprogramFlag> = Bits::<DiSubprogramFlag>::EMPTY => "DISubprogramFlags";
        ty "type": Option<Attribute> as DiSubroutineTypeAttr => "DISubroutineTypeAttr";
        retained_nodes "retainedNodes": Vec<Attribute> as DiNode = [] => "::llvm::ArrayRef<DINodeAttr>";
        annotations "annotations": Vec<Attribute> as DiNode = [] => "::llvm::ArrayRef<DINodeAttr>";
    }

    /// A block of statements.
    DiLexicalBlockAttr = "di_lexical_block" as "LLVM_DILexicalBlockAttr", mnemonic_alias {
        scope "scope": Attribute as DiScope => "DIScopeAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "unsigned";
        column "column": u32 = 0 => "unsigned";
    }

    /// A part of a block that is in another file, or is told from other code on its line.
    DiLexicalBlockFileAttr = "di_lexical_block_file" as "LLVM_DILexicalBlockFile", mnemonic_alias {
        scope "scope": Attribute as DiScope => "DIScopeAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        discriminator "discriminator": u32 => "unsigned";
    }

    /// A module of the source language.
    #[derive(Default)]
    DiModuleAttr = "di_module" as "LLVM_DIModuleAttr", mnemonic_alias {
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        scope "scope": Option<Attribute> as DiScope => "DIScopeAttr";
        name "name": Option<Str> => "StringAttr";
        config_macros "configMacros": Option<Str> => "StringAttr";
        include_path "includePath": Option<Str> => "StringAttr";
        apinotes "apinotes": Option<Str> => "StringAttr";
        line "line": u32 = 0 => "unsigned";
        is_decl "isDecl": bool = false => "bool";
    }

    /// A namespace.
    DiNamespaceAttr = "di_namespace" as "LLVM_DINamespaceAttr", mnemonic_alias {
        name "name": Option<Str> => "StringAttr";
        scope "scope": Option<Attribute> as DiScope => "DIScopeAttr";
        export_symbols "exportSymbols": bool => "bool";
    }

    /// A `COMMON` block of Fortran.
    DiCommonBlockAttr = "di_common_block" as "LLVM_DICommonBlockAttr", mnemonic_alias {
        scope "scope": Attribute as DiScope => "DIScopeAttr";
        decl "decl": Option<Attribute> as DiGlobalVariableAttr => "DIGlobalVariableAttr";
        name "name": Str => "StringAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "unsigned";
    }

    /// A variable of a function. `arg` counts the arguments from 1.
    #[ods(summary = "")]
    DiLocalVariableAttr = "di_local_variable" as "LLVM_DILocalVariableAttr", mnemonic_alias {
        scope "scope": Attribute as DiScope => "DIScopeAttr";
        name "name": Option<Str> => "StringAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "unsigned";
        arg "arg": u32 = 0 => "unsigned";
        align_in_bits "alignInBits": u32 = 0 => "unsigned";
        ty "type": Option<Attribute> as DiType => "DITypeAttr";
        flags "flags": DiFlags = DiFlags::NONE => "DIFlags";
    }

    /// A variable that lasts as long as the program.
    DiGlobalVariableAttr = "di_global_variable" as "LLVM_DIGlobalVariable", mnemonic_alias {
        scope "scope": Option<Attribute> as DiScope => "DIScopeAttr";
        name "name": Option<Str> => "StringAttr";
        linkage_name "linkageName": Option<Str> => "StringAttr";
        file "file": Attribute as DiFileAttr => "DIFileAttr";
        line "line": u32 => "unsigned";
        ty "type": Attribute as DiType => "DITypeAttr";
        is_local_to_unit "isLocalToUnit": bool = false => "bool";
        is_defined "isDefined": bool = false => "bool";
        align_in_bits "alignInBits": u32 = 0 => "unsigned";
    }

    /// Such a variable, and how to find it from the address of a global.
    DiGlobalVariableExpressionAttr = "di_global_variable_expression" as "LLVM_DIGlobalVariableExpressionAttr", mnemonic_alias {
        var "var": Attribute as DiGlobalVariableAttr => "DIGlobalVariableAttr";
        expr "expr": Option<Attribute> as DiExpressionAttr => "DIExpressionAttr";
    }

    /// A label of the source.
    #[ods(summary = "")]
    DiLabelAttr = "di_label" as "LLVM_DILabelAttr", mnemonic_alias {
        scope "scope": Attribute as DiScope => "DIScopeAttr";
        name "name": Option<Str> => "StringAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "unsigned";
    }

    /// A name that a scope brings in from another.
    DiImportedEntityAttr = "di_imported_entity" as "LLVM_DIImportedEntityAttr", mnemonic_alias {
        tag "tag": DwTag = DwTag::NULL => "unsigned";
        scope "scope": Attribute as DiScope => "DIScopeAttr";
        entity "entity": Attribute as DiNode => "DINodeAttr";
        file "file": Option<Attribute> as DiFileAttr => "DIFileAttr";
        line "line": u32 = 0 => "unsigned";
        name "name": Option<Str> => "StringAttr";
        elements "elements": Vec<Attribute> as DiNode = [] => "::llvm::ArrayRef<DINodeAttr>";
    }

    /// A note of the user's on a function.
    DiAnnotationAttr = "di_annotation" as "LLVM_DIAnnotationAttr" {
        name "name": Str => "StringAttr";
        value "value": Str => "StringAttr";
    }
}
