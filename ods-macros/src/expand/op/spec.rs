//! The op's declaration as data for the runtime.

use ods_format::signature::{Arity, Relation, SlotKind, Var};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use crate::expand::checks::checked_trait;
use crate::expand::{at_key, call_at, index};
use crate::model::{Declaration, Flag, Op, RelationCode, SlotField};

/// The functions that a format expands to.
#[derive(Default)]
pub(super) struct Syntax {
    pub(super) parse: Option<TokenStream>,
    pub(super) print: Option<TokenStream>,
    pub(super) is_faithful: Option<TokenStream>,
}

/// The fields of a struct literal that differ from those of `OpSpec::EMPTY`.
#[derive(Default)]
struct Fields(TokenStream);

impl Fields {
    fn list(&mut self, name: TokenStream, items: impl Iterator<Item = TokenStream>) {
        let items: Vec<_> = items.collect();
        self.set(name, (!items.is_empty()).then(|| quote!(&[#(#items),*])));
    }

    fn set(&mut self, name: TokenStream, value: Option<impl ToTokens>) {
        self.0.extend(value.map(|value| quote!(#name: #value,)));
    }

    fn some(&mut self, name: TokenStream, value: Option<TokenStream>) {
        self.set(name, value.map(|value| quote!(__ods::Some(#value))));
    }
}

pub(super) fn spec(op: &Op, syntax: Syntax) -> TokenStream {
    let mut fields = Fields::default();
    add_members(&mut fields, &op.declaration);
    add_keys(&mut fields, op);
    add_hooks(&mut fields, op, syntax);
    let fields = fields.0;
    quote! {
        __ods::OpSpec {
            name: <Self as __ods::OpDef>::NAME,
            rust_type: __ods::TypeId::of::<Self>(),
            #fields
            ..__ods::OpSpec::EMPTY
        }
    }
}

fn add_members(fields: &mut Fields, declaration: &Declaration) {
    let members = declaration.members();
    let each = |aggregate, spec: fn(Var, &Declaration) -> TokenStream| {
        members
            .of(aggregate)
            .into_iter()
            .map(move |var| spec(var, declaration))
    };
    fields.list(quote!(operands), each(Var::Operands, value));
    fields.list(quote!(results), each(Var::Results, value));
    fields.list(quote!(attrs), declaration.slots.iter().map(attribute));
    fields.list(quote!(regions), each(Var::Regions, region));
    if !members.successors.is_empty() {
        let variadics = members.variable_count(Var::Successors);
        let singles = members.successors.len() - variadics;
        let has_tail = variadics > 0;
        fields.set(quote!(successors), Some(quote!((#singles, #has_tail))));
    }
    let has_sizes = |aggregate| {
        declaration
            .signature
            .segmented
            .contains(&aggregate)
            .then_some(true)
    };
    fields.set(quote!(operand_segments), has_sizes(Var::Operands));
    fields.set(quote!(result_segments), has_sizes(Var::Results));
}

fn add_keys(fields: &mut Fields, op: &Op) {
    let Op {
        ident,
        keys,
        declaration,
        ..
    } = op;
    let relations = declaration.signature.relations.iter().zip(&op.relations);
    let relations = relations.map(|(each, code)| relation(each, code, declaration));
    fields.list(quote!(relations), relations);

    let traits = op
        .traits
        .iter()
        .map(|ty| checked_trait(op, ty))
        .map(|ty| quote!(__ods::TraitSpec::of::<#ty>()));
    fields.list(quote!(traits), traits);

    let interfaces = keys.interfaces.0.iter().map(|interface| {
        let boxed = quote_spanned!(interface.span()=> __ods::Box::<#ident>::new);
        let value = quote!(__ods_ir.cast::<#ident>(__ods_op)?.into_inner());
        let value = call_at(interface.span(), &boxed, value);
        let cast = quote!(|__ods_ir, __ods_op| __ods::Some(#value));
        quote!(&((#cast) as __ods::InterfaceCast<dyn #interface>))
    });
    fields.list(quote!(interfaces), interfaces);

    fields.set(quote!(default_dialect), keys.default_dialect.as_ref());

    let terminator = keys
        .implicit_terminator
        .as_ref()
        .map(|path| quote!(__ods::OpSpec::of::<#path>));
    fields.some(quote!(implicit_terminator), terminator);
}

fn add_hooks(fields: &mut Fields, op: &Op, syntax: Syntax) {
    let Op { ident, keys, .. } = op;
    // A missing impl is reported on the key that asks for it.
    let hook = |key: Flag, function: TokenStream| {
        key.is_present().then(|| {
            let ident = at_key(ident, key);
            quote_spanned!(key.span()=> __ods::erased::#function::<#ident>)
        })
    };
    fields.some(
        quote!(infer_types),
        hook(keys.infer_types, quote!(inference)).map(|function| quote!(#function())),
    );
    for (key, name) in [
        (keys.verify, quote!(verify)),
        (keys.verify_regions, quote!(verify_regions)),
        (keys.verify_symbol_uses, quote!(verify_symbol_uses)),
        (keys.result_names, quote!(result_names)),
        (keys.block_arg_names, quote!(block_arg_names)),
    ] {
        fields.some(name.clone(), hook(key, name));
    }
    for (name, generated) in [
        (quote!(parse), syntax.parse),
        (quote!(print), syntax.print),
        (quote!(prints_faithfully), syntax.is_faithful),
    ] {
        let shared = keys
            .syntax
            .as_ref()
            .map(|syntax| quote!(<#syntax as __ods::SharedSyntax>::#name));
        fields.some(
            name.clone(),
            generated
                .or(shared)
                .or_else(|| hook(keys.custom_syntax, name)),
        );
    }
}

fn value(var: Var, declaration: &Declaration) -> TokenStream {
    let name = declaration.members().name(var);
    let constraint = declaration.type_constraint(var);
    let arity = match declaration.members().arity(var) {
        Arity::Single => quote!(Single),
        Arity::Optional => quote!(Optional),
        Arity::Variadic => quote!(Variadic),
        Arity::Nested(sizes) => quote!(Nested { sizes: #sizes }),
    };
    quote!(__ods::ValueSpec::of::<#constraint>(#name, __ods::#arity))
}

fn attribute(slot: &SlotField) -> TokenStream {
    let name = &slot.declared.name;
    let syntax = slot.syntax();
    let optional = slot.declared.may_be_unset();
    let default = slot.default_function();
    let spec = quote!(__ods::AttrSpec::of::<#syntax>(#name, #optional, #default));
    if slot.declared.kind == SlotKind::Property {
        quote!(__ods::AttrSpec { native: true, ..#spec })
    } else {
        spec
    }
}

fn region(var: Var, declaration: &Declaration) -> TokenStream {
    let name = declaration.members().name(var);
    let is_variadic = !declaration.members().is_single(var);
    let constraint = declaration.constraint(var);
    let constraint = constraint.unwrap_or_else(|| quote!(__ods::AnyRegion));
    quote!(__ods::RegionSpec::of::<#constraint>(#name, #is_variadic))
}

fn member(var: Var) -> TokenStream {
    let (role, position) = match var {
        Var::Operand(position) => (quote!(Operand), position),
        Var::Result(position) => (quote!(Result), position),
        Var::Slot(position) => (quote!(Attr), position),
        _ => unreachable!("relations name only what has a type"),
    };
    let position = index(position);
    quote!(__ods::Member::#role(#position))
}

fn relation(relation: &Relation, code: &RelationCode, declaration: &Declaration) -> TokenStream {
    match relation {
        Relation::SameOperands => quote!(__ods::Relation::SameOperands),
        Relation::SameOperandsAndResults => quote!(__ods::Relation::SameOperandsAndResults),
        Relation::AllMatch(vars) => {
            let vars = vars.iter().copied().map(member);
            quote!(__ods::Relation::AllMatch(&[#(#vars),*]))
        }
        Relation::Derived { source, target, .. } => derivation(*source, *target, code, declaration),
    }
}

fn derivation(
    source: Var,
    target: Var,
    code: &RelationCode,
    declaration: &Declaration,
) -> TokenStream {
    let summary = match &code.summary {
        Some(summary) => summary.to_token_stream(),
        None => {
            let target = declaration.members().name(target);
            let source = declaration.members().name(source);
            format!("the type of '{target}' follows from that of '{source}'").to_token_stream()
        }
    };
    let derive = match &code.function {
        Some(function) => {
            let apply = if code.takes_list {
                quote_spanned!(function.span()=> __ods::derive_types_from_list)
            } else {
                quote_spanned!(function.span()=> __ods::derive_types)
            };
            quote!(|__ods_cx, __ods_sources, __ods_types| #apply(#function, __ods_cx, __ods_sources, __ods_types))
        }
        None => quote!(__ods::same_type),
    };
    let takes_list = code.takes_list;
    let source = member(source);
    let target = member(target);
    quote! {
        __ods::Relation::Derived {
            source: #source,
            target: #target,
            derive: #derive,
            takes_list: #takes_list,
            summary: #summary,
        }
    }
}
