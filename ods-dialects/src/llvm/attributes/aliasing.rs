//! What tells the optimiser that accesses to memory are independent.

use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, Result};

use crate::llvm::constraints::{Distinct, TbaaNode};

records! {
    /// A set of alias scopes that are compared with each other.
    AliasScopeDomainAttr = "alias_scope_domain" as "LLVM_AliasScopeDomainAttr", mnemonic_alias {
        id "id": Attribute => "Attribute";
        description "description": Option<Str> => "StringAttr";
    }

    /// A set of accesses that others may be said not to overlap. Its id is a string or distinct.
    #[ods(verify, summary = "LLVM dialect alias scope")]
    AliasScopeAttr = "alias_scope" as "LLVM_AliasScopeAttr", mnemonic_alias {
        id "id": Attribute => "Attribute";
        domain "domain": Attribute as AliasScopeDomainAttr => "AliasScopeDomainAttr";
        description "description": Option<Str> => "StringAttr";
    }

    /// A set of accesses that a loop may call independent of its other iterations.
    AccessGroupAttr = "access_group" as "LLVM_AccessGroupAttr", mnemonic_alias {
        id "id": Attribute as Distinct => "DistinctAttr";
    }

    /// Says that an access is to a member of type `access_type`, at `offset` in a `base_type`.
    TbaaTagAttr = "tbaa_tag" as "LLVM_TBAATagAttr", mnemonic_alias {
        base_type "base_type": Attribute as TbaaTypeAttr => "TBAATypeDescriptorAttr";
        access_type "access_type": Attribute as TbaaTypeAttr => "TBAATypeDescriptorAttr";
        offset "offset": i64 => "int64_t";
        constant "constant": bool = false => "bool";
    }

    /// A type for alias analysis.
    TbaaTypeAttr = "tbaa_type_desc" as "LLVM_TBAATypeDescriptorAttr", mnemonic_alias {
        id "id": Str => "::llvm::StringRef";
        members "members": TbaaMembers => "::llvm::ArrayRef<TBAAMemberAttr>";
    }

    /// How many bytes may be read at a pointer.
    #[ods(summary = "LLVM dereferenceable attribute")]
    DereferenceableAttr = "dereferenceable" as "LLVM_DereferenceableAttr" {
        bytes "bytes": u64 => "uint64_t";
        may_be_null "mayBeNull": bool = false => "bool";
    }
}

impl VerifyParams for AliasScopeAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        if self.id.as_str(cx).is_some() || Distinct::matches(cx, self.id) {
            return Ok(());
        }
        Err(Diagnostic::new(
            "id of an alias scope must be a StringAttr or a DistrinctAttr",
        ))
    }
}

/// The top of a tree of types for alias analysis. Types of different trees may alias.
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.tbaa_root",
    display_name = "LLVM_TBAARootAttr",
    mnemonic_alias
)]
#[assembly_format("(`<` struct(params)^ `>`)?")]
pub struct TbaaRootAttr {
    /// What it is known by in other modules.
    pub id: Option<Str>,
}

/// A member of a [`TbaaTypeAttr`], or the parent of a scalar one.
#[derive(Attr, Clone, Debug)]
#[ods(name = "llvm.tbaa_member", display_name = "LLVM_TBAAMemberAttr")]
#[assembly_format("`<` $typeDesc `,` $offset `>`")]
pub struct TbaaMemberAttr {
    /// A [`TbaaTypeAttr`] or a [`TbaaRootAttr`].
    #[param(TbaaNode, rename = "typeDesc")]
    pub ty: Attribute,
    /// Where it starts, in bytes.
    pub offset: i64,
}

/// The members of a [`TbaaTypeAttr`]: `{<#char, 0>, <#int, 4>}`.
#[derive(Clone, Debug)]
pub struct TbaaMembers(pub Vec<TbaaMemberAttr>);

impl Parameter for TbaaMembers {
    const FIRST: Tokens = Tokens::literals(&["{"]);

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let mut members = Vec::new();
        parser.literal("{")?;
        if !parser.at_literal("}") {
            parser
                .separated(|parser| Parameter::parse(parser).map(|member| members.push(member)))?;
        }
        parser.literal("}").map(|()| Self(members))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("{");
        printer.separated(&self.0, |printer, member| Parameter::print(member, printer));
        printer.write("}");
    }

    fn to_attribute(&self, cx: &Context) -> Attribute {
        self.0.to_attribute(cx)
    }

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {
        Vec::from_attribute(cx, attribute).map(Self)
    }
}

/// `#llvm.mmra_tag<"prefix":"suffix">`, which relaxes the memory model between ops whose tags differ.
#[derive(Attr, Clone, Debug)]
#[ods(
    name = "llvm.mmra_tag",
    display_name = "LLVM_MMRATagAttr",
    mnemonic_alias
)]
#[assembly_format("`<` $prefix `` `:` `` $suffix `>`")]
pub struct MmraTagAttr {
    /// The kind of tag.
    pub prefix: Str,
    /// Its value.
    pub suffix: Str,
}
