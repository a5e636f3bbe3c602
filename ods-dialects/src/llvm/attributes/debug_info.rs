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
#[ods(name = "llvm.di_file", display_name = "LLVM_DIFileAttr", alias)]
#[assembly_format("`<` $name `in` $directory `>`")]
pub struct DiFileAttr {
    /// The file's path.
    pub name: Str,
    /// What that is relative to.
    pub directory: Str,
}

/// Stands for `void` among the types of a function.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.di_null_type", alias)]
pub struct DiNullTypeAttr;

mnemonic_alias!(DiFileAttr);
mnemonic_alias!(DiNullTypeAttr);

records! {
    /// A type that the language has built in.
    DiBasicTypeAttr = "di_basic_type" as "LLVM_DIBasicTypeAttr", alias {
        tag "tag": DwTag = DwTag::NULL;
        name "name": Str;
        size_in_bits "sizeInBits": u64 = 0;
        encoding "encoding": Option<DwEncoding>;
    }

    /// A struct, a union, an enum or an array.
    #[derive(Default)]
    DiCompositeTypeAttr = "di_composite_type" as "LLVM_DICompositeTypeAttr", alias {
        rec_id "recId": Option<Attribute> as Distinct;
        is_rec_self "isRecSelf": bool = false;
        tag "tag": DwTag = DwTag::NULL;
        name "name": Option<Str>;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
        scope "scope": Option<Attribute> as DiScope;
        base_type "baseType": Option<Attribute> as DiType;
        flags "flags": DiFlags = DiFlags::NONE;
        size_in_bits "sizeInBits": u64 = 0;
        align_in_bits "alignInBits": u64 = 0;
        data_location "dataLocation": Option<Attribute> as DiExpressionAttr;
        rank "rank": Option<Attribute> as DiExpressionAttr;
        allocated "allocated": Option<Attribute> as DiExpressionAttr;
        associated "associated": Option<Attribute> as DiExpressionAttr;
        elements "elements": Vec<Attribute> as DiNode = [];
    }

    /// A pointer, a typedef, a qualified type or a member.
    #[derive(Default)]
    DiDerivedTypeAttr = "di_derived_type" as "LLVM_DIDerivedTypeAttr", alias {
        tag "tag": DwTag = DwTag::NULL;
        name "name": Option<Str>;
        base_type "baseType": Option<Attribute> as DiType;
        size_in_bits "sizeInBits": u64 = 0;
        align_in_bits "alignInBits": u32 = 0;
        offset_in_bits "offsetInBits": u64 = 0;
        dwarf_address_space "dwarfAddressSpace": Option<u32>;
        extra_data "extraData": Option<Attribute> as DiNode;
    }

    /// The type of a function: that of its result, then those of its arguments.
    DiSubroutineTypeAttr = "di_subroutine_type" as "LLVM_DISubroutineTypeAttr", alias {
        calling_convention "callingConvention": Option<DwCallingConvention>;
        types "types": Vec<Attribute> as DiType = [];
    }

    /// A string whose length may be known only at run time.
    DiStringTypeAttr = "di_string_type" as "LLVM_DIStringTypeAttr", alias {
        tag "tag": DwTag = DwTag::NULL;
        name "name": Str;
        size_in_bits "sizeInBits": u64 = 0;
        align_in_bits "alignInBits": u32 = 0;
        string_length "stringLength": Option<Attribute> as DiVariable;
        string_length_exp "stringLengthExp": Option<Attribute> as DiExpressionAttr;
        string_location_exp "stringLocationExp": Option<Attribute> as DiExpressionAttr;
        encoding "encoding": Option<DwEncoding>;
    }

    /// The bounds of one dimension of an array.
    #[derive(Default)]
    DiSubrangeAttr = "di_subrange" as "LLVM_DISubrangeAttr" {
        count "count": Option<Attribute>;
        lower_bound "lowerBound": Option<Attribute>;
        upper_bound "upperBound": Option<Attribute>;
        stride "stride": Option<Attribute>;
    }

    /// The bounds of each dimension of an array whose rank is known only at run time.
    DiGenericSubrangeAttr = "di_generic_subrange" as "LLVM_DIGenericSubrangeAttr" {
        count "count": Option<Attribute>;
        lower_bound "lowerBound": Attribute;
        upper_bound "upperBound": Option<Attribute>;
        stride "stride": Attribute;
    }

    /// One run of a compiler.
    DiCompileUnitAttr = "di_compile_unit" as "LLVM_DICompileUnitAttr", alias {
        id "id": Attribute as Distinct;
        source_language "sourceLanguage": DwLanguage;
        file "file": Attribute as DiFileAttr;
        producer "producer": Option<Str>;
        is_optimized "isOptimized": bool;
        emission_kind "emissionKind": DiEmissionKind;
        name_table_kind "nameTableKind": DiNameTableKind = DiNameTableKind::Default;
        split_debug_filename "splitDebugFilename": Option<Str>;
    }

    /// A function. It is the metadata of a fused location on the [`Func`](crate::llvm::Func).
    #[derive(Default)]
    DiSubprogramAttr = "di_subprogram" as "LLVM_DISubprogramAttr", alias {
        rec_id "recId": Option<Attribute> as Distinct;
        is_rec_self "isRecSelf": bool = false;
        id "id": Option<Attribute> as Distinct;
        compile_unit "compileUnit": Option<Attribute> as DiCompileUnitAttr;
        scope "scope": Option<Attribute> as DiScope;
        name "name": Option<Str>;
        linkage_name "linkageName": Option<Str>;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
        scope_line "scopeLine": u32 = 0;
        subprogram_flags "subprogramFlags": Bits<DiSubprogramFlag> = Bits::<DiSubprogramFlag>::EMPTY;
        ty "type": Option<Attribute> as DiSubroutineTypeAttr;
        retained_nodes "retainedNodes": Vec<Attribute> as DiNode = [];
        annotations "annotations": Vec<Attribute> as DiNode = [];
    }

    /// A block of statements.
    DiLexicalBlockAttr = "di_lexical_block" as "LLVM_DILexicalBlockAttr", alias {
        scope "scope": Attribute as DiScope;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
        column "column": u32 = 0;
    }

    /// A part of a block that is in another file, or is told from other code on its line.
    DiLexicalBlockFileAttr = "di_lexical_block_file" as "LLVM_DILexicalBlockFile", alias {
        scope "scope": Attribute as DiScope;
        file "file": Option<Attribute> as DiFileAttr;
        discriminator "discriminator": u32;
    }

    /// A module of the source language.
    #[derive(Default)]
    DiModuleAttr = "di_module" as "LLVM_DIModuleAttr", alias {
        file "file": Option<Attribute> as DiFileAttr;
        scope "scope": Option<Attribute> as DiScope;
        name "name": Option<Str>;
        config_macros "configMacros": Option<Str>;
        include_path "includePath": Option<Str>;
        apinotes "apinotes": Option<Str>;
        line "line": u32 = 0;
        is_decl "isDecl": bool = false;
    }

    /// A namespace.
    DiNamespaceAttr = "di_namespace" as "LLVM_DINamespaceAttr", alias {
        name "name": Option<Str>;
        scope "scope": Option<Attribute> as DiScope;
        export_symbols "exportSymbols": bool;
    }

    /// A `COMMON` block of Fortran.
    DiCommonBlockAttr = "di_common_block" as "LLVM_DICommonBlockAttr", alias {
        scope "scope": Attribute as DiScope;
        decl "decl": Option<Attribute> as DiGlobalVariableAttr;
        name "name": Str;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
    }

    /// A variable of a function. `arg` counts the arguments from 1.
    #[ods(summary = "")]
    DiLocalVariableAttr = "di_local_variable" as "LLVM_DILocalVariableAttr", alias {
        scope "scope": Attribute as DiScope;
        name "name": Option<Str>;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
        arg "arg": u32 = 0;
        align_in_bits "alignInBits": u32 = 0;
        ty "type": Option<Attribute> as DiType;
        flags "flags": DiFlags = DiFlags::NONE;
    }

    /// A variable that lasts as long as the program.
    DiGlobalVariableAttr = "di_global_variable" as "LLVM_DIGlobalVariable", alias {
        scope "scope": Option<Attribute> as DiScope;
        name "name": Option<Str>;
        linkage_name "linkageName": Option<Str>;
        file "file": Attribute as DiFileAttr;
        line "line": u32;
        ty "type": Attribute as DiType;
        is_local_to_unit "isLocalToUnit": bool = false;
        is_defined "isDefined": bool = false;
        align_in_bits "alignInBits": u32 = 0;
    }

    /// Such a variable, and how to find it from the address of a global.
    DiGlobalVariableExpressionAttr = "di_global_variable_expression" as "LLVM_DIGlobalVariableExpressionAttr", alias {
        var "var": Attribute as DiGlobalVariableAttr;
        expr "expr": Option<Attribute> as DiExpressionAttr;
    }

    /// A label of the source.
    #[ods(summary = "")]
    DiLabelAttr = "di_label" as "LLVM_DILabelAttr", alias {
        scope "scope": Attribute as DiScope;
        name "name": Option<Str>;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
    }

    /// A name that a scope brings in from another.
    DiImportedEntityAttr = "di_imported_entity" as "LLVM_DIImportedEntityAttr", alias {
        tag "tag": DwTag = DwTag::NULL;
        scope "scope": Attribute as DiScope;
        entity "entity": Attribute as DiNode;
        file "file": Option<Attribute> as DiFileAttr;
        line "line": u32 = 0;
        name "name": Option<Str>;
        elements "elements": Vec<Attribute> as DiNode = [];
    }

    /// A note of the user's on a function.
    DiAnnotationAttr = "di_annotation" as "LLVM_DIAnnotationAttr" {
        name "name": Str;
        value "value": Str;
    }
}
