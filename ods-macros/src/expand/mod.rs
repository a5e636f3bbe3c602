//! Writes the code. It is thin: data, and one call into the runtime for each element.
//!
//! All of it is in an anonymous constant, where `__ods` names the runtime's private module. Its own
//! names start with `__ods_`, since hygiene does not cover items.

mod checks;
mod dialect;
mod enumeration;
mod format;
mod lints;
mod op;
mod page;
mod parametric;
mod slot;

use ods_format::TypeSource;
use ods_format::signature::Var;
use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{ToTokens, quote, quote_spanned};
use syn::Path;

use crate::model::{Flag, Name};

pub(crate) use checks::errors_of;
pub(crate) use dialect::dialect;
pub(crate) use enumeration::enumeration;
pub(crate) use op::{op, op_page, unreadable_op};
pub(crate) use parametric::{parametric, unreadable_parametric};

fn enclose(runtime: Option<&Path>, items: &TokenStream) -> TokenStream {
    let runtime = runtime.map_or_else(|| quote!(::ods_runtime), Path::to_token_stream);
    quote! {
        #[allow(non_camel_case_types, non_snake_case, dead_code, unused_mut, unused_variables, unused_imports, unused_parens)]
        #[allow(irrefutable_let_patterns, unreachable_code, private_interfaces, clippy::all, clippy::pedantic, clippy::nursery)]
        const _: () = {
            use #runtime::__private as __ods;
            use __ods::fallbacks::*;
            #items
        };
    }
}

/// The key `name`, or a stand-in after an error.
fn name_or_blank(name: Option<&Name>) -> TokenStream {
    name.map_or_else(|| quote!(""), |name| name.value.to_token_stream())
}

/// `ident`, placed so that a missing impl is reported on the key that asks for it.
fn at_key(ident: &Ident, key: Flag) -> Ident {
    let mut ident = ident.clone();
    ident.set_span(ident.span().located_at(key.span()));
    ident
}

/// An item of the trait that `key` asks `ident` to implement.
fn hook(ident: &Ident, key: Flag, name: &TokenStream, item: &TokenStream) -> TokenStream {
    let ident = at_key(ident, key);
    quote_spanned!(key.span()=> <#ident as __ods::#name>::#item)
}

/// A call whose result, if it has the wrong type, is reported at `span`.
fn call_at(span: Span, function: &TokenStream, argument: TokenStream) -> TokenStream {
    quote_spanned!(span=> #function(#argument))
}

fn option(value: Option<impl ToTokens>) -> TokenStream {
    match value {
        Some(value) => quote!(__ods::Some(#value)),
        None => quote!(__ods::None),
    }
}

fn index(index: usize) -> Literal {
    Literal::usize_unsuffixed(index)
}

/// The runtime's name for `var`.
fn part(var: Var) -> TokenStream {
    match var {
        Var::Operand(0) => quote!(__ods::OPERAND_0),
        Var::Operand(1) => quote!(__ods::OPERAND_1),
        Var::Operand(2) => quote!(__ods::OPERAND_2),
        Var::Result(0) => quote!(__ods::RESULT_0),
        Var::Operand(index) => quote!(__ods::OperandPart(#index)),
        Var::Result(index) => quote!(__ods::ResultPart(#index)),
        Var::Slot(index) => quote!(__ods::AttrPart(#index)),
        Var::Region(index) => quote!(__ods::Part::Region(#index)),
        Var::Successor(index) => quote!(__ods::Part::Successor(#index)),
        Var::Operands => quote!(__ods::Part::Operands),
        Var::Results => quote!(__ods::Part::Results),
        Var::Regions => quote!(__ods::Part::Regions),
        Var::Successors => quote!(__ods::Part::Successors),
    }
}

fn parts(vars: &[Var]) -> TokenStream {
    if vars.is_empty() {
        return quote!(__ods::NO_PARTS);
    }
    let parts = vars.iter().copied().map(part);
    quote!(&[#(#parts),*])
}

/// The call that gives `var` its type, on an `OpParser` or a `Builder`.
fn find_type(var: Var, source: TypeSource) -> TokenStream {
    let target = part(var);
    match source {
        TypeSource::Inferred => quote!(infer_types()),
        TypeSource::Same(source) => {
            let source = part(source);
            quote!(copy_type(#target, #source))
        }
        TypeSource::Derived(_, relation) => quote!(derive_type(#relation)),
        TypeSource::Built => quote!(build_type(#target)),
    }
}
