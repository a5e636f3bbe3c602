//! The parser of a type's or an attribute's body: calls on a `BodyParser`.

use proc_macro2::TokenStream;
use quote::quote;

use crate::expand::conditions::Scope;
use crate::format::{Element, Format, Kind, Question};
use crate::model::Var;

pub(super) fn body(format: &Format, scope: Scope<'_>) -> TokenStream {
    Parser { format, scope }.sequence(&format.elements, false)
}

struct Parser<'a> {
    format: &'a Format,
    scope: Scope<'a>,
}

impl Parser<'_> {
    fn sequence(&self, elements: &[Element], in_group: bool) -> TokenStream {
        elements
            .iter()
            .map(|element| self.element(element, in_group))
            .collect()
    }

    fn ask(&self, element: &Element, question: Question) -> TokenStream {
        self.scope
            .choice(self.format.plan.choice(element.span, question))
    }

    fn element(&self, element: &Element, in_group: bool) -> TokenStream {
        match &element.kind {
            Kind::Literal(text) => quote!(__ods_p.literal(#text);),
            // A group is entered for its parameter, which then is not missing.
            Kind::Variable { var, .. }
                if in_group
                    && self
                        .format
                        .plan
                        .choice(element.span, Question::Present(*var))
                        .is_certain =>
            {
                self.given_value(element, element)
            }
            Kind::Variable { .. } => self.params(element, std::slice::from_ref(element)),
            Kind::Params(members) => self.params(element, members),
            Kind::Struct(members) => self.structure(element, members),
            Kind::Custom(custom) => self.scope.parse_custom(custom, false),
            Kind::Group(group) => {
                let guard = group
                    .then
                    .iter()
                    .position(|element| !element.is_whitespace())
                    .unwrap_or(0);
                let (test, then) = match &group.then[guard].kind {
                    Kind::Custom(custom) => (
                        self.scope.parse_custom(custom, true),
                        &group.then[guard + 1..],
                    ),
                    _ => (self.ask(element, Question::Enter), &group.then[..]),
                };
                let (then, otherwise) = (
                    self.sequence(then, true),
                    self.sequence(&group.otherwise, true),
                );
                quote!(if #test { #then } else { #otherwise })
            }
            _ => TokenStream::new(),
        }
    }

    /// Reads `member` of `element`, whose text is next.
    fn value(&self, element: &Element, member: &Element) -> TokenStream {
        if let Kind::Custom(custom) = &member.kind {
            return self.scope.parse_custom(custom, false);
        }
        let index = member.bound_slots()[0];
        let slot = &self.scope.members.slots[index];
        if !slot.is_list {
            return quote!(__ods_p.parameter(#index););
        }
        let mut more = self.ask(element, Question::More(Var::Slot(index)));
        if matches!(element.kind, Kind::Struct(_)) {
            // Any member may come next, whatever the order of printing.
            more = quote!(__ods_p.at_another_item(#index));
        }
        let items =
            quote!(loop { __ods_p.item(#index); if !#more { break; } __ods_p.literal(","); });
        if slot.is_omissible() {
            return quote!(#items __ods_p.end_list(#index););
        }
        let present = self.ask(element, Question::Present(Var::Slot(index)));
        quote!(if #present { #items } __ods_p.end_list(#index);)
    }

    /// Like `value`, after a keyword that announces it. A list may then be empty, unlike its default.
    fn given_value(&self, element: &Element, member: &Element) -> TokenStream {
        let (index, value) = (member.bound_slots()[0], self.value(element, member));
        let slot = &self.scope.members.slots[index];
        if slot.is_list && slot.is_omissible() && !matches!(member.kind, Kind::Custom(_)) {
            quote!(if __ods_p.at_item(#index) { #value } else { __ods_p.end_list(#index); })
        } else {
            value
        }
    }

    fn params(&self, element: &Element, members: &[Element]) -> TokenStream {
        let mut code = quote!(let mut __ods_any = false;);
        let mut follows_required = false;
        for (position, member) in members.iter().enumerate() {
            let (index, value) = (member.bound_slots()[0], self.value(element, member));
            let read = quote!(if __ods_any { __ods_p.literal(","); } #value __ods_any = true;);
            if !self.scope.members.slots[index].is_omissible() {
                follows_required = true;
                code.extend(read);
                continue;
            }
            let first = || self.ask(element, Question::Present(Var::Slot(index)));
            let later = || self.ask(element, Question::PresentAfterComma(Var::Slot(index)));
            let present = match (position, follows_required) {
                (0, _) => first(),
                (_, true) => later(),
                (_, false) => {
                    let (first, later) = (first(), later());
                    quote!((if __ods_any { #later } else { #first }))
                }
            };
            code.extend(quote!(if #present { #read }));
        }
        quote!({ #code })
    }

    fn has_other_pairs(&self, structure: &Element) -> bool {
        let mut found = false;
        for element in &self.format.elements {
            element.walk(&mut |other| {
                let may_be_pair = matches!(other.kind, Kind::Struct(_) | Kind::Custom(_))
                    || other.literal() == Some("=");
                found |= may_be_pair && other.span.start >= structure.span.end;
            });
        }
        found
    }

    fn structure(&self, element: &Element, members: &[Element]) -> TokenStream {
        let slots = element.bound_slots();
        let optional = slots
            .iter()
            .filter(|&&index| self.scope.members.slots[index].is_omissible())
            .count();
        let count = slots.len();
        let values = members
            .iter()
            .map(|member| self.given_value(element, member));
        let more = if optional == 0 {
            quote!((__ods_seen.len() < #count))
        } else {
            self.ask(element, Question::MoreMembers)
        };
        let mut pairs = quote! {
            loop {
                match __ods_p.member(&[#(#slots),*], &mut __ods_seen) { #(__ods::Some(#slots) => { #values })* _ => break }
                if !#more { break; }
                __ods_p.literal(",");
            }
        };
        if optional == count {
            let enters = self.ask(element, Question::Enter);
            // An unknown name is reported as one, unless the format has other pairs.
            let is_pair = (!self.has_other_pairs(element)).then(|| quote!(|| __ods_p.at_pair()));
            pairs = quote!(if #enters #is_pair { #pairs });
        }
        quote!({ let mut __ods_seen = __ods::Vec::new(); #pairs __ods_p.end_struct(&[#(#slots),*], &__ods_seen); })
    }
}
