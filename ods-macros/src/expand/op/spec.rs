//! The op's declaration as data for the runtime.

use darling::util::Flag;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote, quote_spanned};
use syn::spanned::Spanned;

use crate::expand::{at_key, index};
use crate::model::{Arity, Members, Op, Part, Relation, Slot, SlotKind, Var};

/// The closures that a format expands to.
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

pub(super) fn spec(op: &Op, mut syntax: Syntax) -> TokenStream {
    let (ident, members, keys) = (&op.ident, &op.members, &op.keys);
    let mut fields = Fields::default();
    fields.list(quote!(operands), members.operands.iter().map(value));
    fields.list(quote!(results), members.results.iter().map(value));
    fields.list(quote!(attrs), members.slots.iter().map(attribute));
    fields.list(quote!(regions), members.regions.iter().map(region));
    let variadic = members.variable_count(Var::Successors);
    let (singles, has_tail) = (members.successors.len() - variadic, variadic > 0);
    fields.set(
        quote!(successors),
        (!members.successors.is_empty()).then(|| quote!((#singles, #has_tail))),
    );
    fields.set(
        quote!(operand_segments),
        op.has_segments(Var::Operands).then_some(true),
    );
    fields.set(
        quote!(result_segments),
        op.has_segments(Var::Results).then_some(true),
    );
    fields.list(
        quote!(relations),
        op.relations.iter().map(|each| relation(each, members)),
    );
    fields.list(
        quote!(traits),
        keys.traits
            .0
            .iter()
            .map(|ty| quote!(__ods::TraitSpec::of::<#ty>())),
    );
    fields.list(quote!(interfaces), keys.interfaces.0.iter().map(|interface| {
        let boxed = quote_spanned!(interface.span()=> __ods::Box::<#ident>::new);
        quote!(&((|__ods_ir, __ods_op| __ods::Some(#boxed(__ods_ir.cast::<#ident>(__ods_op)?.into_inner()))) as __ods::InterfaceCast<dyn #interface>))
    }));
    fields.set(
        quote!(default_dialect),
        keys.default_dialect.as_ref().map(|name| &name.0),
    );
    fields.some(
        quote!(implicit_terminator),
        keys.implicit_terminator
            .as_ref()
            .map(|path| quote!(__ods::OpSpec::of::<#path>)),
    );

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
        (quote!(parse), syntax.parse.take()),
        (quote!(print), syntax.print.take()),
        (quote!(prints_faithfully), syntax.is_faithful.take()),
    ] {
        fields.some(
            name.clone(),
            generated.or_else(|| hook(keys.custom_syntax, name)),
        );
    }
    let fields = fields.0;
    quote!(__ods::OpSpec { name: <Self as __ods::OpDef>::NAME, rust_type: __ods::TypeId::of::<Self>(), #fields ..__ods::OpSpec::EMPTY })
}

fn value(part: &Part) -> TokenStream {
    let name = &part.name;
    let constraint = part
        .constraint
        .as_ref()
        .map_or_else(|| quote!(__ods::AnyType), ToTokens::to_token_stream);
    let arity = match part.arity {
        Arity::Single => quote!(Single),
        Arity::Optional => quote!(Optional),
        Arity::Variadic => quote!(Variadic),
        Arity::Nested(sizes) => quote!(Nested { sizes: #sizes }),
    };
    quote!(__ods::ValueSpec::of::<#constraint>(#name, __ods::Arity::#arity))
}

fn attribute(slot: &Slot) -> TokenStream {
    let (name, syntax, optional, default) = (
        &slot.name,
        slot.syntax(),
        slot.may_be_unset(),
        slot.default_function(),
    );
    let spec = quote!(__ods::AttrSpec::of::<#syntax>(#name, #optional, #default));
    match slot.kind {
        SlotKind::Property => quote!(__ods::AttrSpec { native: true, ..#spec }),
        _ => spec,
    }
}

fn region(part: &Part) -> TokenStream {
    let (name, variadic) = (&part.name, part.arity != Arity::Single);
    let constraint = part
        .constraint
        .as_ref()
        .map_or_else(|| quote!(__ods::AnyRegion), ToTokens::to_token_stream);
    quote!(__ods::RegionSpec::of::<#constraint>(#name, #variadic))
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

fn relation(relation: &Relation, members: &Members) -> TokenStream {
    match relation {
        Relation::SameOperands => quote!(__ods::Relation::SameOperands),
        Relation::SameOperandsAndResults => quote!(__ods::Relation::SameOperandsAndResults),
        Relation::AllMatch(vars) => {
            let vars = vars.iter().copied().map(member);
            quote!(__ods::Relation::AllMatch(&[#(#vars),*]))
        }
        Relation::Derived {
            source,
            target,
            function,
            summary,
        } => {
            let summary = summary.as_ref().map_or_else(
                || {
                    format!(
                        "the type of '{}' follows from that of '{}'",
                        members.name(*target),
                        members.name(*source)
                    )
                    .to_token_stream()
                },
                ToTokens::to_token_stream,
            );
            let derive = match function {
                Some(function) => {
                    let apply = quote_spanned!(function.span()=> __ods::derive_types);
                    quote!(|__ods_cx, __ods_ty, __ods_types| #apply(#function, __ods_cx, __ods_ty, __ods_types))
                }
                None => quote!(__ods::same_type),
            };
            let (source, target) = (member(*source), member(*target));
            quote!(__ods::Relation::Derived { source: #source, target: #target, derive: #derive, summary: #summary })
        }
    }
}

/// The macro must know a unit from its tokens. These check that against the constraint.
pub(super) fn unit_assertions(members: &Members) -> TokenStream {
    let named = members
        .slots
        .iter()
        .filter(|slot| slot.kind == SlotKind::Attribute);
    let assertions = named.filter_map(|slot| {
        let constraint = slot.constraint.as_ref()?;
        let (is_unit, name) = (slot.is_unit, &slot.name);
        let message = if is_unit {
            format!("the constraint of `{name}` is not a unit\n  = help: remove the key `unit`")
        } else {
            format!("the constraint of `{name}` is a unit, which the derive cannot see from its name\n  = help: add the key `unit` after it")
        };
        Some(quote_spanned! {constraint.span()=>
            const _: () = ::core::assert!(<#constraint as __ods::AttrConstraint>::UNIT == #is_unit, "{}", #message);
        })
    });
    assertions.collect()
}
