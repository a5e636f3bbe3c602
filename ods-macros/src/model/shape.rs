//! The little that the macro reads from a type's tokens.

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
