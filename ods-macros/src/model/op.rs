//! An op and its keys.

use ods_format::signature::Var;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{DeriveInput, Expr, Ident, LitStr, Path, Type, Visibility};

use super::keys::{self, Flag, FromKey, List, declare_keys};
use super::lints::{self, Allow, Deny, Lint, Warning};
use super::relations::{self, TypeOf};
use super::{Declaration, Name, RelationCode, name, op_fields};
use crate::errors::Errors;
use crate::format::{self, Format};
use crate::help::spelling;
use crate::help::tokens::{flat, is_punct, items, text};

pub(crate) struct Op {
    pub(crate) ident: Ident,
    pub(crate) vis: Visibility,
    pub(crate) name: Option<Name>,
    pub(crate) keys: OpKeys,
    /// What the keys `traits` list.
    pub(crate) traits: Vec<Type>,
    pub(crate) declaration: Declaration,
    /// One for each relation of the signature.
    pub(crate) relations: Vec<RelationCode>,
    pub(crate) format: Option<LitStr>,
    /// Those that need no help from rustc.
    pub(crate) warnings: Vec<Warning>,
}

declare_keys! {
    pub(crate) struct OpKeys {
        name: Option<Expr> = "name = \"dialect.op\"",
        traits: Vec<Traits> = "traits(A, B)",
        pub(crate) interfaces: List<Path> = "interfaces(A, B)",
        same_types: Vec<List<Ident>> = "same_types(a, b)",
        type_of: Vec<TypeOf> = "type_of(b = f(a), summary = \"...\")",
        pub(crate) implicit_terminator: Option<Path> = "implicit_terminator = Op",
        pub(crate) default_dialect: Option<Expr> = "default_dialect = \"...\"",
        same_variadic_operand_size: Flag = "same_variadic_operand_size",
        same_variadic_result_size: Flag = "same_variadic_result_size",
        operand_segments: Flag = "operand_segments",
        result_segments: Flag = "result_segments",
        pub(crate) infer_types: Flag = "infer_types",
        pub(crate) verify: Flag = "verify",
        pub(crate) verify_regions: Flag = "verify_regions",
        pub(crate) verify_symbol_uses: Flag = "verify_symbol_uses",
        pub(crate) result_names: Flag = "result_names",
        pub(crate) block_arg_names: Flag = "block_arg_names",
        pub(crate) custom_syntax: Flag = "custom_syntax",
        pub(crate) syntax: Option<Path> = "syntax = Shared",
        pub(crate) allow: Allow = lints::ALLOW,
        deny: Deny = "deny(lookahead)",
        pub(crate) runtime: Option<Path> = "crate = \"path\"",
    }
}

impl OpKeys {
    /// The keys that are traits in ODS, as they are written.
    pub(crate) fn syntax_traits(&self) -> Vec<String> {
        let same_types = self.same_types.iter().map(|List(names)| {
            let names: Vec<_> = names.iter().map(Ident::to_string).collect();
            format!("same_types({})", names.join(", "))
        });
        let mut written: Vec<_> = same_types.collect();
        written.extend(self.type_of.iter().map(TypeOf::to_string));
        let terminator = self.implicit_terminator.iter();
        written.extend(terminator.map(|op| format!("implicit_terminator = {}", text(op))));
        let dialect = self.default_dialect.iter();
        written.extend(dialect.map(|name| format!("default_dialect = {}", text(name))));
        let flags = [
            (self.infer_types, "infer_types"),
            (
                self.same_variadic_operand_size,
                "same_variadic_operand_size",
            ),
            (self.same_variadic_result_size, "same_variadic_result_size"),
        ];
        let present = flags.into_iter().filter(|(flag, _)| flag.is_present());
        written.extend(present.map(|(_, name)| name.to_owned()));
        written
    }
}

/// The items of `traits(...)` as tokens, since one that is written as in ODS may be no Rust type.
struct Traits(Vec<TokenStream>);

impl FromKey for Traits {
    fn from_key(key: &syn::Meta) -> Option<Self> {
        let tokens = key.require_list().ok()?.tokens.clone();
        let types = List::<Type>::from_key(key);
        Some(Self(types.map_or_else(
            || items(tokens),
            |List(types)| types.iter().map(Type::to_token_stream).collect(),
        )))
    }
}

impl Op {
    pub(crate) fn read(item: &DeriveInput, errors: &mut Errors) -> Option<Self> {
        keys::require_concrete(item, "Op", errors)?;
        let mut keys: OpKeys = keys::ods(&item.attrs, errors);
        let name = name::read(item, keys.name.take(), "dialect.op", errors);
        let listed = keys.traits.drain(..).flat_map(|list| list.0);
        let traits = listed
            .filter_map(|each| plain_trait(each, errors))
            .collect();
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
        signature.lints = lints::for_format(&keys.allow, &keys.deny);
        signature.is_faulty = !errors.is_empty();
        let mut op = Self {
            ident: item.ident.clone(),
            vis: item.vis.clone(),
            name,
            keys,
            traits,
            declaration,
            relations: code,
            format,
            warnings: Vec::new(),
        };
        op.warnings = op.warnings(item, &fields.unwrap_or_default());
        Some(op)
    }

    fn warnings(&self, item: &DeriveInput, fields: &[(&Ident, &syn::Field)]) -> Vec<Warning> {
        let mut warnings = lints::misplaced(&item.attrs, &op_fields::ROLES, "put it on a field");
        let on_fields = fields.iter().flat_map(|(_, field)| &field.attrs);
        warnings.extend(lints::misplaced(
            on_fields,
            &["assembly_format"],
            "put it on the struct",
        ));
        let name = self.name.as_ref().and_then(|name| name.text.as_deref());
        warnings.extend(lints::name_in_format(name, self.format.as_ref()));

        let members = self.declaration.members();
        if members.regions.is_empty() {
            let keys = &self.keys;
            // Code of the user's may read an op that is in no region.
            let format = self.format.as_ref().map(LitStr::value);
            let may_nest =
                self.is_hand_written() || format.is_some_and(|text| text.contains("custom"));
            let default_dialect = keys.default_dialect.as_ref().filter(|_| !may_nest);
            let about_regions = [
                ("default_dialect", default_dialect.map(Expr::span)),
                (
                    "implicit_terminator",
                    keys.implicit_terminator.as_ref().map(Path::span),
                ),
                (
                    "block_arg_names",
                    keys.block_arg_names
                        .is_present()
                        .then(|| keys.block_arg_names.span()),
                ),
            ];
            warnings.extend(about_regions.into_iter().filter_map(|(key, span)| {
                let message = format!("`{key}` has no effect on an op without regions");
                let help = "add a field such as `#[region] body: Region`, or remove the key";
                Some(Warning::new(Lint::NoEffect, span?, &message, help))
            }));
        }
        warnings.extend(self.swapped_size_key());
        for List(names) in &self.keys.same_types {
            let is_single = |name: &Ident| {
                let mut fields = self.declaration.fields.iter();
                fields.any(|(field, var)| field == name && members.is_single(*var))
            };
            if let [only] = &names[..]
                && is_single(only)
            {
                let message = format!("`same_types({only})` compares one type with nothing");
                let help =
                    format!("name all that have one type in one key: `same_types({only}, other)`");
                warnings.push(Warning::new(Lint::NoEffect, only.span(), &message, &help));
            }
        }
        warnings
    }

    /// Warns about the key for operands of one size where results need it, and the reverse.
    fn swapped_size_key(&self) -> Option<Warning> {
        let keys = &self.keys;
        let count = |aggregate| self.declaration.members().variable_count(aggregate);
        let operands = (
            "operand",
            count(Var::Operands),
            keys.same_variadic_operand_size,
            keys.operand_segments,
        );
        let results = (
            "result",
            count(Var::Results),
            keys.same_variadic_result_size,
            keys.result_segments,
        );
        let sides = [(operands, results), (results, operands)];
        sides.into_iter().find_map(|((noun, count, key, _), other)| {
            let (meant, other_count, same_size, segments) = other;
            let is_open = other_count > 1 && !same_size.is_present() && !segments.is_present();
            (key.is_present() && count < 2 && is_open).then(|| {
                let message = format!("`same_variadic_{noun}_size` has no effect without two {noun}s of variable length");
                let help = format!("write `same_variadic_{meant}_size`, or remove the key");
                Warning::new(Lint::NoEffect, key.span(), &message, &help)
            })
        })
    }

    /// Whether code of the user's reads and writes all of its custom form.
    pub(crate) fn is_hand_written(&self) -> bool {
        self.keys.custom_syntax.is_present() || self.keys.syntax.is_some()
    }

    pub(crate) fn compile_format(&self, errors: &mut Errors) -> Option<Format> {
        Some(format::compile(
            self.format.as_ref()?,
            &self.declaration.signature,
            errors,
        ))
    }
}

/// One of `traits(...)`, unless it is a key here, or is written in TableGen's syntax.
fn plain_trait(tokens: TokenStream, errors: &mut Errors) -> Option<Type> {
    let path = flat(&tokens);
    let name = path.iter().take_while(|token| !is_punct(token, '<')).last();
    if let Some(TokenTree::Ident(name)) = name
        && let Some(key) = spelling::key_for_trait(&name.to_string())
    {
        let message = format!("`{name}` shapes the syntax, so it is a key and not a trait");
        errors.at(tokens, message, format!("write `#[ods({key})]`"));
        return None;
    }
    let ty = syn::parse2(tokens.clone()).ok();
    let ty = ty.filter(|_| !spelling::is_tablegen(&tokens));
    if ty.is_none() {
        let message = format!("`{}` is not how a trait is written in Rust", text(&tokens));
        let help = spelling::for_trait(&tokens);
        errors.at(
            tokens,
            message,
            help.as_deref().unwrap_or("write `traits(A, B<C>)`"),
        );
    }
    ty
}
