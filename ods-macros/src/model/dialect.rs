//! A dialect and what it lists.

use darling::FromMeta;
use darling::util::Flag;
use syn::{Data, DeriveInput, Expr, Fields, Ident, Path, Type, Visibility};

use super::keys::{self, List, Verbatim};
use crate::errors::Errors;

pub(crate) struct Dialect {
    pub(crate) ident: Ident,
    pub(crate) vis: Visibility,
    pub(crate) name: Option<Expr>,
    pub(crate) keys: DialectKeys,
    /// Each variant with the op that it holds.
    pub(crate) ops: Vec<(Ident, Type)>,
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
}

impl Dialect {
    pub(crate) fn read(item: &DeriveInput, errors: &mut Errors) -> Option<Self> {
        keys::require_concrete(item, "Dialect", errors)?;
        let mut keys: DialectKeys = keys::ods(&item.attrs, errors);
        let name = keys::name(item, keys.name.take(), "dialect", errors);
        let mut ops = Vec::new();
        if let Data::Enum(data) = &item.data {
            for variant in &data.variants {
                let ident = &variant.ident;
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
        })
    }
}
