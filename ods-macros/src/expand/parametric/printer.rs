//! The printer of a type's or an attribute's body: calls on a `BodyPrinter`.

use proc_macro2::TokenStream;
use quote::quote;

use crate::expand::conditions::Scope;
use crate::expand::text::PrinterBody;
use crate::format::{Element, Format, Kind};
use crate::model::Var;

pub(super) fn body(format: &Format, scope: Scope<'_>) -> TokenStream {
    sequence(&format.elements, scope)
}

fn sequence(elements: &[Element], scope: Scope<'_>) -> TokenStream {
    let mut body = PrinterBody::default();
    for element in elements {
        match &element.kind {
            Kind::Variable { .. } => {
                body.code(members(element, std::slice::from_ref(element), scope))
            }
            Kind::Params(inner) | Kind::Struct(inner) => body.code(members(element, inner, scope)),
            _ if body.fixed_text(element) => {}
            Kind::Custom(custom) => body.code(scope.print_custom(custom)),
            Kind::Group(group) => {
                let anchor = group.anchor.iter().filter_map(|var| {
                    if let Var::Slot(slot) = var {
                        Some(slot)
                    } else {
                        None
                    }
                });
                let (then, otherwise, inverted) = (
                    sequence(&group.then, scope),
                    sequence(&group.otherwise, scope),
                    group.inverted,
                );
                body.code(quote!(if (false #(|| __ods_f.has(#anchor))*) != #inverted { #then } else { #otherwise }));
            }
            _ => {}
        }
    }
    body.finish()
}

/// The present ones of `members`, with commas between them and the element's space before them.
fn members(element: &Element, members: &[Element], scope: Scope<'_>) -> TokenStream {
    let (space, is_named) = (element.space, matches!(element.kind, Kind::Struct(_)));
    let members = members.iter().map(|member| {
        let index = member.bound_slots()[0];
        let value = match &member.kind {
            Kind::Custom(custom) => scope.print_custom(custom),
            kind => {
                let qualified = matches!(
                    kind,
                    Kind::Variable {
                        qualified: true,
                        ..
                    }
                );
                quote!(__ods_p.parameter(#index, #qualified);)
            }
        };
        quote!(if __ods_p.member(#index, #is_named) { #value })
    });
    quote!(__ods_p.begin_members(#space); #(#members)*)
}
