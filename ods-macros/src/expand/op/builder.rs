//! `Op::build`, its setters and `insert`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use syn::Ident;

use crate::format::{Format, TypeSource};
use crate::model::{Arity, Members, Op, Relation, Var};

/// What the builder keeps of one field until `insert`.
struct Input {
    /// The type of the argument that gives it.
    argument: TokenStream,
    /// The type that is kept, without the `Option` of a setter's field.
    kept: TokenStream,
    /// From the argument `__ods_value` to what is kept.
    keep: TokenStream,
    /// Hands a reference `__ods_value` to what is kept to the `Builder` `__ods_b`.
    add: TokenStream,
    is_setter: bool,
}

pub(super) fn builder(op: &Op, format: Option<&Format>) -> TokenStream {
    let (ident, vis, members) = (&op.ident, &op.vis, &op.members);
    let sources = result_sources(op, format);
    let (mut arguments, mut fields, mut inits, mut setters, mut adds) =
        (vec![], vec![], vec![], vec![], vec![]);
    for (name, var) in &members.fields {
        let is_derived = sources.iter().any(|(result, _)| result == var);
        let Some(Input {
            argument,
            kept,
            keep,
            add,
            is_setter,
        }) = input(*var, members).filter(|_| !is_derived)
        else {
            continue;
        };
        if is_setter {
            let setter = if name == "insert" {
                format_ident!("with_insert")
            } else {
                name.clone()
            };
            fields.push(quote!(#name: __ods::Option<#kept>));
            inits.push(quote!(#name: __ods::None));
            setters.push(quote! {
                #[inline]
                pub fn #setter(mut self, __ods_value: #argument) -> Self { self.#name = __ods::Some(#keep); self }
            });
            adds.push(quote!(if let __ods::Some(__ods_value) = &self.#name { #add }));
        } else {
            // The bare name would be a pattern if the user has a constant of that name.
            let given = format_ident!("{name}_");
            arguments.push(quote!(#given: #argument));
            fields.push(quote!(#name: #kept));
            inits.push(quote!(#name: { let __ods_value = #given; #keep }));
            adds.push(quote!(let __ods_value = &self.#name; #add));
        }
    }
    let derivations = sources.iter().map(|(var, source)| {
        super::parser::type_source(
            &Ident::new("__ods_b", proc_macro2::Span::call_site()),
            *var,
            *source,
        )
    });
    let doc = format!(
        "Starts a new `{ident}`. Optional fields have setters, and `insert(ir, at)` adds the op to an `Ir`."
    );
    quote! {
        #[must_use = "`insert` adds the op to an `Ir`"]
        pub struct __ods_Builder { #(#fields),* }

        impl #ident {
            #[doc = #doc]
            #[inline]
            #vis fn build(#(#arguments),*) -> __ods_Builder { __ods_Builder { #(#inits),* } }
        }

        impl __ods_Builder {
            #(#setters)*

            #[inline]
            #vis fn insert(self, __ods_ir: &mut __ods::Ir, __ods_at: __ods::At) -> __ods::Result<__ods::Typed<#ident>> {
                let __ods_cx = &__ods::Clone::clone(__ods_ir.context());
                let mut __ods_b = __ods::Builder::new(__ods_ir, <#ident as __ods::OpDef>::SPEC);
                #(#adds)*
                #(#derivations)*
                __ods_b.insert(__ods_at)
            }
        }
    }
}

fn input(var: Var, members: &Members) -> Option<Input> {
    let plain = |ty: TokenStream, add, is_setter| Input {
        argument: ty.clone(),
        kept: ty,
        keep: quote!(__ods_value),
        add,
        is_setter,
    };
    let list = |item: TokenStream, add, is_setter| Input {
        argument: quote!(impl __ods::IntoIterator<Item = #item>),
        kept: quote!(__ods::Vec<#item>),
        keep: quote!(__ods::collect(__ods_value)),
        add,
        is_setter,
    };
    let arity = members.arity(var);
    let (item, add) = match var {
        Var::Slot(index) => {
            let slot = &members.slots[index];
            let (item, stored) = (&slot.item, slot.store(&quote!(__ods_value), false));
            let (item, add, is_setter) = (
                quote!(#item),
                quote!(__ods_b.set(#index, #stored);),
                slot.is_omissible(),
            );
            let input = if slot.is_list {
                list(item, add, is_setter)
            } else {
                plain(item, add, is_setter)
            };
            // The lengths of a nested operand come from the operand.
            return members.sized_by(index).is_none().then_some(input);
        }
        Var::Region(_) => {
            return (arity != Arity::Single).then(|| {
                plain(
                    quote!(__ods::Count),
                    quote!(__ods_b.variadic_regions(*__ods_value);),
                    false,
                )
            });
        }
        Var::Operand(_) => (quote!(__ods::Value), quote!(add_operands)),
        Var::Result(_) => (quote!(__ods::Type), quote!(add_types)),
        _ => (quote!(__ods::Block), quote!(add_successors)),
    };
    Some(match arity {
        Arity::Single | Arity::Optional => plain(
            item,
            quote!(__ods_b.#add(#var, &[*__ods_value]);),
            arity == Arity::Optional,
        ),
        Arity::Variadic => list(item, quote!(__ods_b.#add(#var, __ods_value);), false),
        Arity::Nested(_) => list(
            quote!(__ods::Vec<#item>),
            quote!(__ods_b.add_operand_lists(#var, __ods_value);),
            false,
        ),
    })
}

/// The results whose types the builder finds by itself, in an order in which it can.
fn result_sources(op: &Op, format: Option<&Format>) -> Vec<(Var, TypeSource)> {
    let members = &op.members;
    let mut open = members.of(Var::Results);
    if op.keys.infer_types.is_present() {
        return open
            .into_iter()
            .map(|var| (var, TypeSource::Inferred))
            .collect();
    }
    let is_built =
        |var| format.is_some_and(|format| format.type_sources.contains(&(var, TypeSource::Built)));
    let mut sources = Vec::new();
    while !open.is_empty() {
        let found = open.iter().enumerate().find_map(|(position, &var)| {
            let source = related(op, var, &open).or(is_built(var).then_some(TypeSource::Built))?;
            Some((position, source))
        });
        match found {
            Some((position, source)) => sources.push((open.remove(position), source)),
            // The caller gives this one, and others may follow from it.
            None => drop(open.remove(0)),
        }
    }
    sources
}

/// A relation that gives `result` from a member that is always there and is not still `open`.
fn related(op: &Op, result: Var, open: &[Var]) -> Option<TypeSource> {
    let members = &op.members;
    let is_one = |var: Var| match var {
        Var::Slot(slot) => !members.slots[slot].is_option,
        _ => members.is_single(var),
    };
    // Two lists pair up, but one type does not say how many results to make.
    let fits = |source: Var| !open.contains(&source) && is_one(source) == members.is_single(result);
    op.relations
        .iter()
        .enumerate()
        .find_map(|(index, relation)| match relation {
            Relation::Derived {
                source,
                target,
                function,
                ..
            } => {
                let gives_list = function.is_some()
                    && is_one(*source)
                    && !open.contains(source)
                    && members.arity(result) == Arity::Variadic;
                (*target == result && (fits(*source) || gives_list))
                    .then_some(TypeSource::Derived(*source, index))
            }
            _ => {
                let equal = relation.equal_members(members);
                let source = equal
                    .iter()
                    .copied()
                    .find(|&source| fits(source) && is_one(source));
                source
                    .filter(|_| equal.contains(&result))
                    .map(TypeSource::Same)
            }
        })
}
