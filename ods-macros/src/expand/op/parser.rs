//! An op's parser: one call on an `OpParser` for each element. The first error stops the rest.

use proc_macro2::{Span, TokenStream};
use quote::quote;
use syn::Ident;

use crate::expand::conditions::Scope;
use crate::format::{Element, Format, Group, Kind, Question, TypeSource};
use crate::model::{Arity, Op, SlotKind, Var};

pub(super) fn parse(op: &Op, format: &Format, scope: Scope<'_>) -> TokenStream {
    let body = Parser { op, format, scope }.sequence(&format.elements, false);
    let parser = Ident::new("__ods_p", Span::call_site());
    let derivations = format
        .type_sources
        .iter()
        .map(|(var, source)| type_source(&parser, *var, *source));
    let aggregates = [Var::Operands, Var::Results, Var::Regions, Var::Successors];
    let values = aggregates
        .iter()
        .filter(|&&all| format.bindings.value(all).is_some());
    let types = aggregates
        .iter()
        .filter(|&&all| format.bindings.ty(all).is_some());
    quote! {
        |__ods_parser, __ods_state| {
            let __ods_p = &mut __ods::OpParser::new(__ods_parser, __ods_state, &[#(#values),*], &[#(#types),*]);
            #body
            #(#derivations)*
            __ods_p.finish()
        }
    }
}

/// Gives `var` its type, in a parser or a builder.
pub(super) fn type_source(receiver: &Ident, var: Var, source: TypeSource) -> TokenStream {
    match source {
        TypeSource::Inferred => quote!(#receiver.infer_types();),
        TypeSource::Same(from) => quote!(#receiver.copy_type(#var, #from);),
        TypeSource::Derived(_, relation) => quote!(#receiver.derive_type(#relation);),
        TypeSource::Built => quote!(#receiver.build_type(#var);),
    }
}

struct Parser<'a> {
    op: &'a Op,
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
            Kind::Flag(slot) => quote!(__ods_p.set(#slot, __ods::Some(__ods::Attribute::UNIT));),
            Kind::Variable {
                var: Var::Slot(slot),
                qualified,
            } => self.attribute(element, *slot, *qualified, in_group),
            Kind::Variable { var, .. } => {
                let read = match (var, self.op.members.arity(*var)) {
                    (Var::Region(_) | Var::Regions, _) => quote!(region),
                    (Var::Successor(_) | Var::Successors, _) => quote!(successor),
                    (_, Arity::Nested(_)) => quote!(operand_list),
                    _ => quote!(operand),
                };
                let may_be_empty = matches!(var, Var::Operand(_) | Var::Operands)
                    && !self.op.members.is_single(*var);
                let mut code = if may_be_empty {
                    quote!(__ods_p.begin_operands(#var);)
                } else {
                    TokenStream::new()
                };
                code.extend(self.repeat(element, *var, &quote!(__ods_p.#read(#var);), false));
                code
            }
            Kind::Type { of, qualified } => self.types(element, *of, *qualified),
            Kind::RepeatedType(of) => {
                let constrained = if self.op.members.is_single(*of) {
                    *of
                } else {
                    Var::Operands
                };
                let parse = self.scope.type_item(constrained, &quote!(parse));
                quote!(__ods_p.repeated_type(#of, #parse);)
            }
            Kind::FunctionalType(inputs, results) => {
                quote!(__ods_p.functional_type(#inputs, #results);)
            }
            Kind::AttrDict { keyword: false } => quote!(__ods_p.attr_dict();),
            Kind::AttrDict { keyword: true } => quote!(__ods_p.attr_dict_with_keyword();),
            Kind::PropDict => {
                let elsewhere = super::slots_outside_dictionaries(self.op, self.format);
                quote!(__ods_p.prop_dict(&[#(#elsewhere),*]);)
            }
            Kind::Custom(custom) => self.scope.parse_custom(custom, false),
            Kind::Group(group) => self.group(element, group),
            Kind::Oilist(clauses) => self.oilist(clauses),
            _ => TokenStream::new(),
        }
    }

    /// Runs `read` once for each item of `var` that the text has.
    fn repeat(
        &self,
        element: &Element,
        var: Var,
        read: &TokenStream,
        is_type: bool,
    ) -> TokenStream {
        let arity = self.op.members.arity(var);
        if arity == Arity::Single {
            return read.clone();
        }
        let choice = self
            .format
            .plan
            .choice(element.span, Question::Present(var));
        let present = self.scope.choice(choice);
        if arity == Arity::Optional {
            return quote!(if #present { #read });
        }
        let more = self.ask(element, Question::More(var));
        let list = quote!(loop { #read if !#more { break; } __ods_p.literal(","); });
        // Where a type is due, its absence is reported as such.
        match choice.witness {
            _ if !is_type || arity != Arity::Variadic => quote!(if #present { #list }),
            _ if choice.is_certain => list,
            Some(operand) => quote!(if __ods_p.has(#operand) || #present { #list }),
            None => quote!(if #present { #list }),
        }
    }

    fn types(&self, element: &Element, of: Var, qualified: bool) -> TokenStream {
        let members = &self.op.members;
        let read = match members.arity(of) {
            Arity::Nested(_) => quote!(__ods_p.type_list(#of);),
            Arity::Single
                if !qualified
                    && members
                        .part(of)
                        .is_some_and(|part| part.constraint.is_some()) =>
            {
                let parse = self.scope.type_item(of, &quote!(parse));
                quote!(__ods_p.type_with(#of, #parse);)
            }
            _ => quote!(__ods_p.ty(#of);),
        };
        self.repeat(element, of, &read, true)
    }

    fn attribute(
        &self,
        element: &Element,
        index: usize,
        qualified: bool,
        in_group: bool,
    ) -> TokenStream {
        let slot = &self.op.members.slots[index];
        let parse = slot.variable_item(qualified, quote!(parse));
        let read = quote!(__ods_p.attribute(#index, #parse););
        if in_group || slot.kind == SlotKind::Property || !slot.may_be_unset() {
            return read;
        }
        let present = self.ask(element, Question::Present(Var::Slot(index)));
        quote!(if #present { #read })
    }

    fn group(&self, element: &Element, group: &Group) -> TokenStream {
        let after_guard = group
            .then
            .iter()
            .position(|element| !element.is_whitespace())
            .map_or(0, |guard| guard + 1);
        let rest = &group.then[after_guard..];
        let enters = self.ask(element, Question::Enter);
        let (test, then) = match group.guard().map(|guard| &guard.kind) {
            Some(Kind::Custom(custom)) => (self.scope.parse_custom(custom, true), rest),
            Some(Kind::Variable {
                var: var @ Var::Region(_),
                ..
            }) if self.op.members.is_single(*var) => {
                (quote!(#enters && __ods_p.region_with_blocks(#var)), rest)
            }
            _ => (enters, &group.then[..]),
        };
        let (then, otherwise) = (
            self.sequence(then, true),
            self.sequence(&group.otherwise, true),
        );
        quote!(if #test { #then } else { #otherwise })
    }

    fn oilist(&self, clauses: &[Vec<Element>]) -> TokenStream {
        let count = clauses.len();
        let arms = clauses.iter().enumerate().map(|(index, clause)| {
            let (key, enters) = (clause[0].literal(), self.ask(&clause[0], Question::Enter));
            let body = self.sequence(&clause[1..], false);
            quote!(if #enters { __ods_p.clause(#key, &mut __ods_seen[#index]); #body } else)
        });
        quote!({ let mut __ods_seen = [false; #count]; loop { #(#arms)* { break; } } })
    }
}
