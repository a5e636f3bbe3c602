//! A dialect and what it lists.

use syn::{Data, DeriveInput, Expr, Fields, Ident, Path, Type, Visibility};

use super::keys::{self, Flag, List, declare_keys};
use super::lints::{self, Allow, Warning};
use super::{Name, name};
use crate::errors::Errors;

pub(crate) struct Dialect {
    pub(crate) ident: Ident,
    pub(crate) vis: Visibility,
    pub(crate) name: Option<Name>,
    pub(crate) keys: DialectKeys,
    /// Each variant with the op that it holds.
    pub(crate) ops: Vec<(Ident, Type)>,
    /// Those that need no help from rustc.
    pub(crate) warnings: Vec<Warning>,
    /// Whether the declaration had errors.
    pub(crate) is_faulty: bool,
}

declare_keys! {
    pub(crate) struct DialectKeys {
        name: Option<Expr> = "name = \"dialect\"",
        pub(crate) types: List<Type> = "types(A, B)",
        pub(crate) attrs: List<Type> = "attrs(A, B)",
        pub(crate) depends: List<Type> = "depends(A, B)",
        pub(crate) aliases: Flag = "aliases",
        pub(crate) allow_unknown_ops: Flag = "allow_unknown_ops",
        pub(crate) custom_syntax: Flag = "custom_syntax",
        pub(crate) verify_attributes: Flag = "verify_attributes",
        pub(crate) resources: Flag = "resources",
        pub(crate) allow: Allow = lints::ALLOW,
        pub(crate) runtime: Option<Path> = "crate = \"path\"",
    }
}

impl Dialect {
    pub(crate) fn read(item: &DeriveInput, errors: &mut Errors) -> Option<Self> {
        keys::require_concrete(item, "Dialect", errors)?;
        let mut keys: DialectKeys = keys::ods(&item.attrs, errors);
        let name = name::read(item, keys.name.take(), "dialect", errors);
        let mut ops = Vec::new();
        let mut warnings = Vec::new();
        if let Data::Enum(data) = &item.data {
            for variant in &data.variants {
                let ident = &variant.ident;
                let help = "an op's keys go on its struct, and a dialect's on the enum";
                warnings.extend(lints::misplaced(&variant.attrs, &["ods"], help));
                match &variant.fields {
                    Fields::Unnamed(fields) if fields.unnamed.len() == 1 => {
                        ops.push((ident.clone(), fields.unnamed[0].ty.clone()));
                    }
                    _ => errors.at(
                        ident,
                        "a dialect's variant holds one op",
                        format!("write `{ident}({ident})`"),
                    ),
                }
            }
        } else {
            let help = format!(
                "write `enum {} {{ Add(Add), ... }}`, with a variant for each op",
                item.ident
            );
            errors.at(&item.ident, "`#[derive(Dialect)]` needs an enum", help);
        }
        Some(Self {
            ident: item.ident.clone(),
            vis: item.vis.clone(),
            name,
            keys,
            ops,
            warnings,
            is_faulty: !errors.is_empty(),
        })
    }
}
