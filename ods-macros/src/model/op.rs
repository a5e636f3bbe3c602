//! An op and its keys.

use darling::FromMeta;
use darling::util::Flag;
use ods_format::signature::Var;
use syn::{DeriveInput, Expr, Ident, LitStr, Path, Type, Visibility};

use super::keys::{self, Allow, Deny, List, Verbatim};
use super::relations::{self, TypeOf};
use super::{Declaration, RelationCode, op_fields, shape};
use crate::errors::Errors;
use crate::format::{self, Format};

pub(crate) struct Op {
    pub(crate) ident: Ident,
    pub(crate) vis: Visibility,
    pub(crate) name: Option<Expr>,
    pub(crate) keys: OpKeys,
    pub(crate) declaration: Declaration,
    /// One for each relation of the signature.
    pub(crate) relations: Vec<RelationCode>,
    format: Option<LitStr>,
}

#[derive(Default, FromMeta)]
#[darling(default)]
pub(crate) struct OpKeys {
    name: Option<Verbatim>,
    #[darling(rename = "crate")]
    pub(crate) runtime: Option<Path>,
    #[darling(multiple, rename = "traits")]
    trait_lists: Vec<List<Type>>,
    #[darling(skip)]
    pub(crate) traits: List<Type>,
    pub(crate) interfaces: List<Path>,
    #[darling(multiple)]
    same_types: Vec<List<Ident>>,
    #[darling(multiple)]
    type_of: Vec<TypeOf>,
    pub(crate) implicit_terminator: Option<Path>,
    pub(crate) default_dialect: Option<Verbatim>,
    same_variadic_operand_size: Flag,
    same_variadic_result_size: Flag,
    operand_segments: Flag,
    result_segments: Flag,
    pub(crate) infer_types: Flag,
    pub(crate) verify: Flag,
    pub(crate) verify_regions: Flag,
    pub(crate) verify_symbol_uses: Flag,
    pub(crate) result_names: Flag,
    pub(crate) block_arg_names: Flag,
    pub(crate) custom_syntax: Flag,
    pub(crate) syntax: Option<Path>,
    allow: Allow,
    deny: Deny,
}

impl Op {
    pub(crate) fn read(item: &DeriveInput, errors: &mut Errors) -> Option<Self> {
        keys::require_concrete(item, "Op", errors)?;
        let mut keys: OpKeys = keys::ods(&item.attrs, errors);
        let name = keys::name(item, keys.name.take(), "dialect.op", errors);
        keys.traits.0 = keys.trait_lists.drain(..).flat_map(|list| list.0).collect();
        keys.traits.0.retain(|ty| is_plain_trait(ty, errors));
        let fields = keys::named_fields(item, "Op", errors);
        let mut declaration = op_fields::read(fields.as_deref().unwrap_or_default(), errors);
        let format = keys::format(item, keys.custom_syntax, errors).filter(|_| fields.is_some());
        if let Some(shared) = &keys.syntax
            && (format.is_some() || keys.custom_syntax.is_present())
        {
            let message = "`syntax` excludes `assembly_format` and `custom_syntax`";
            errors.at(shared, message, "keep one of them");
        }
        if format.is_some() {
            keys.custom_syntax = Flag::default();
        }
        let (relations, code) = match fields {
            Some(_) => relations::read(
                &keys.same_types,
                &keys.type_of,
                declaration.members(),
                errors,
            ),
            None => Default::default(),
        };

        let signature = &mut declaration.signature;
        for (aggregate, same_size, segments) in [
            (
                Var::Operands,
                keys.same_variadic_operand_size,
                keys.operand_segments,
            ),
            (
                Var::Results,
                keys.same_variadic_result_size,
                keys.result_segments,
            ),
        ] {
            if same_size.is_present() && segments.is_present() {
                let message = "fields of the same size have no segment sizes\n  = help: remove one of the two keys";
                errors.push(syn::Error::new(segments.span(), message));
            }
            let needs_sizes =
                signature.members.variable_count(aggregate) > 1 && !same_size.is_present();
            if needs_sizes || segments.is_present() {
                signature.segmented.push(aggregate);
            }
        }
        signature.relations = relations;
        signature.infers_types = keys.infer_types.is_present();
        signature.lints = keys::lints(&keys.allow, &keys.deny);
        signature.is_faulty = !errors.is_empty();
        Some(Self {
            ident: item.ident.clone(),
            vis: item.vis.clone(),
            name,
            keys,
            declaration,
            relations: code,
            format,
        })
    }

    pub(crate) fn compile_format(&self, errors: &mut Errors) -> Option<Format> {
        Some(format::compile(
            self.format.as_ref()?,
            &self.declaration.signature,
            errors,
        ))
    }
}

/// Refuses ODS's name for something that shapes the syntax, which the macro must see as a key.
fn is_plain_trait(ty: &Type, errors: &mut Errors) -> bool {
    let Some(segment) = shape::last_segment(ty) else {
        return true;
    };
    let key = match segment.ident.to_string().as_str() {
        "SameOperandsAndResultType" => "same_types(operands, results)",
        "SameTypeOperands" => "same_types(operands)",
        "AllTypesMatch" => "same_types(a, b)",
        "TypesMatchWith"
        | "OptionalTypesMatchWith"
        | "RangedTypesMatchWith"
        | "ShapedTypeMatchesElementCountAndTypes" => "type_of(b = f(a))",
        "InferTypeOpInterface" | "InferTypeOpAdaptor" | "InferType" => "infer_types",
        "SingleBlockImplicitTerminator" => "implicit_terminator = Op",
        "SameVariadicOperandSize" => "same_variadic_operand_size",
        "SameVariadicResultSize" => "same_variadic_result_size",
        "AttrSizedOperandSegments" => "operand_segments",
        "AttrSizedResultSegments" => "result_segments",
        _ => return true,
    };
    errors.at(
        ty,
        format!(
            "`{}` shapes the syntax, so it is a key and not a trait",
            segment.ident
        ),
        format!("write `#[ods({key})]`"),
    );
    false
}
