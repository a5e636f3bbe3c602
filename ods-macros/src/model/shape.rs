//! The little that the macro reads from a type's tokens.

use proc_macro2::{Group, Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::{GenericArgument, PathArguments, PathSegment, Type};

/// The last segment of a type's path, through the invisible groups of `macro_rules!`.
pub(super) fn last_segment(ty: &Type) -> Option<&PathSegment> {
    match ty {
        Type::Group(group) => last_segment(&group.elem),
        Type::Paren(paren) => last_segment(&paren.elem),
        Type::Path(path) => path.path.segments.last(),
        _ => None,
    }
}

/// The `T` of `wrapper<T>`.
pub(super) fn inside<'a>(wrapper: &str, ty: &'a Type) -> Option<&'a Type> {
    let segment = last_segment(ty).filter(|segment| segment.ident == wrapper)?;
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else {
        return None;
    };
    match arguments.args.first()? {
        GenericArgument::Type(inner) => Some(inner),
        _ => None,
    }
}

/// `ty` without `wrapper`, and whether it had it.
pub(super) fn peel<'a>(wrapper: &str, ty: &'a Type) -> (&'a Type, bool) {
    inside(wrapper, ty).map_or((ty, false), |inner| (inner, true))
}

pub(super) fn text(ty: &Type) -> String {
    let spaced = ty.to_token_stream().to_string();
    spaced.replace(' ', "").replace(',', ", ")
}

/// Whether `expression` is one of the usual ways to write a list of no items. Only a warning depends on this.
pub(super) fn is_empty_list(expression: &syn::Expr) -> bool {
    let text = expression.to_token_stream().to_string().replace(' ', "");
    ["[]", "::new()", "::default()"]
        .iter()
        .any(|end| text.ends_with(end))
}

/// Whether `ty` has one of `names`, which are between spaces, and no arguments.
pub(super) fn is_named(ty: &Type, names: &str) -> bool {
    last_segment(ty).is_some_and(|segment| {
        segment.arguments.is_none() && names.split(' ').any(|name| segment.ident == name)
    })
}

/// `tokens` with `owner` for each `Self`, so that they can stand outside an impl.
pub(crate) fn without_self(tokens: TokenStream, owner: &Ident) -> TokenStream {
    if !tokens.to_string().contains("Self") {
        return tokens;
    }
    let replace = |token| match token {
        TokenTree::Ident(ident) if ident == "Self" => TokenTree::Ident(owner.clone()),
        TokenTree::Group(group) => {
            let mut replaced = Group::new(group.delimiter(), without_self(group.stream(), owner));
            replaced.set_span(group.span());
            TokenTree::Group(replaced)
        }
        token => token,
    };
    tokens.into_iter().map(replace).collect()
}
