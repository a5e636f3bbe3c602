//! A dialect and what it lists.

use darling::FromMeta;
use darling::util::Flag;
use syn::{Data, DeriveInput, Fields, Ident, Path, Type, Visibility};

use super::keys::{self, Keys, List, Verbatim};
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

#[derive(Default, FromMeta)]
pub(crate) struct DialectKeys {
    name: Option<Verbatim>,
    #[darling(rename = "crate")]
    pub(crate) runtime: Option<Path>,
    pub(crate) types: List<Type>,
    pub(crate) attrs: List<Type>,
    pub(crate) depends: List<Type>,
    pub(crate) aliases: Flag,
    pub(crate) allow_unknown_ops: Flag,
    pub(crate) custom_syntax: Flag,
    pub(crate) verify_attributes: Flag,
    pub(crate) resources: Flag,
    #[darling(default)]
    pub(crate) allow: Allow,
}

impl Keys for DialectKeys {
    const FORMS: &[&str] = &[
        "name = \"dialect\"",
        "types(A, B)",
        "attrs(A, B)",
        "depends(A, B)",
        "aliases",
        "allow_unknown_ops",
        "custom_syntax",
        "verify_attributes",
        "resources",
        lints::ALLOW,
        "crate = \"path\"",
    ];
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
