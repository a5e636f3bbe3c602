//! The ops that define a dialect and its members.

use std::collections::{HashMap, HashSet};
use std::marker::PhantomData;

use ods_runtime::Result;
use ods_runtime::constraints::{SizedRegion, SymbolNameAttr};
use ods_runtime::prelude::*;

use super::directives::SingleBlockRegion;
use super::names::verify_name;
use super::{Attributes, IrdlDialect, Operands, Parameters, Regions, Results};

macro_rules! definition {
    ($(#[$meta:meta])* $Op:ident = $noun:literal $(, marked $mark:literal)?) => {
        #[derive(Op, Clone, Debug)]
        $(#[$meta])*
        #[ods(name = concat!("irdl.", $noun), verify)]
        #[assembly_format("$sym_name attr-dict-with-keyword custom<SingleBlockRegion>($body)")]
        pub struct $Op {
            /// Its name.
            #[attr(SymbolNameAttr)]
            pub sym_name: Str,
            /// Its definition.
            #[region(SizedRegion<1>)]
            pub body: Region,
        }

        impl Verify for $Op {
            fn verify(op: View<'_, Self>) -> Result<()> {
                let name = op.sym_name().bytes(op.context());
                // `tblgen-to-irdl` writes a type's or an attribute's name with its sigil.
                $(let name = name.strip_prefix($mark).unwrap_or(name);)?
                verify_name(*op, name, $noun)
            }
        }
    };
}

definition! {
    /// Defines a dialect.
    #[ods(traits(IsolatedFromAbove, NoTerminator, Symbol, SymbolTable))]
    DialectOp = "dialect"
}

definition! {
    /// Defines a type.
    #[ods(traits(HasParent<DialectOp>, NoTerminator, NoRegionArguments, AtMostOneChildOf<Parameters>, Symbol))]
    TypeOp = "type", marked b"!"
}

definition! {
    /// Defines an attribute.
    #[ods(traits(HasParent<DialectOp>, NoTerminator, NoRegionArguments, AtMostOneChildOf<Parameters>, Symbol))]
    AttributeOp = "attribute", marked b"#"
}

definition! {
    /// Defines an op.
    #[ods(traits(HasParent<DialectOp>, NoTerminator, NoRegionArguments, AtMostOneChildOf<(Operands, Results, Attributes, Regions)>, Symbol))]
    #[ods(verify_regions)]
    OperationOp = "operation"
}

impl VerifyRegions for OperationOp {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let mut lists = HashMap::new();
        for child in op.children() {
            let (list, names) = match IrdlDialect::cast(op.ir(), child.id()) {
                Some(IrdlDialect::Operands(list)) => ("operands", list.names),
                Some(IrdlDialect::Results(list)) => ("results", list.names),
                Some(IrdlDialect::Regions(list)) => ("regions", list.names),
                _ => continue,
            };
            for name in names {
                if let Some(earlier) = lists.insert(name, list) {
                    return Err(op.error(format_args!(
                        "contains a value named '{}' for both its {earlier} and {list}",
                        name.text(op.context())
                    )));
                }
            }
        }
        Ok(())
    }
}

/// The op directly holds at most one of each of the ops `S`.
struct AtMostOneChildOf<S>(PhantomData<S>);

impl<S: OpSet> OpTrait for AtMostOneChildOf<S> {
    fn verify(op: OpRef<'_>) -> Result<()> {
        let mut seen = HashSet::new();
        let mut names = op
            .children()
            .map(OpRef::name)
            .filter(|name| S::NAMES.contains(&&**name));
        match names.find(|name| !seen.insert(name.clone())) {
            Some(name) => Err(op.plain_error(format_args!(
                "failed to verify AtMostOneChildOf trait: the operation contains at least two operations of type {name}"
            ))),
            None => Ok(()),
        }
    }
}
