//! An op's printer, and the test of whether it would lose something.

use std::collections::BTreeSet;

use proc_macro2::TokenStream;
use quote::quote;

use crate::expand::conditions::Scope;
use crate::expand::custom;
use crate::expand::text::PrinterBody;
use crate::format::{Condition, Element, Fact, Format, Kind, TypeSource, clause_variables};
use crate::model::{Op, Var};

pub(super) fn print(op: &Op, format: &Format, scope: Scope<'_>) -> TokenStream {
    let body = Printer { op, format, scope }.sequence(&format.elements);
    quote! {
        |__ods_printer, __ods_op| {
            let __ods_f = __ods::Fields(__ods_op);
            let __ods_p = &mut __ods::OpPrinter { printer: __ods_printer, op: __ods_f };
            #body
        }
    }
}

pub(super) fn is_faithful(op: &Op, format: &Format, scope: Scope<'_>) -> Option<TokenStream> {
    let objections = directive_objections(format);
    if let [only] = &format.plan.hazards[..]
        && objections.is_empty()
        && matches!(only.facts.0[..], [(Fact::HasOneType, false)])
    {
        // The commonest kind of op needs no function of its own.
        return Some(quote!(__ods::has_one_type));
    }
    let printer = Printer { op, format, scope };
    let hazards = format.plan.hazards.iter().map(|hazard| {
        let condition = (hazard.condition != Condition::ALWAYS).then(|| {
            let condition = scope.condition(&hazard.condition);
            quote!(const { #condition })
        });
        // The last fact is the rarest.
        let facts = hazard.facts.0.iter().rev().map(|(fact, holds)| {
            let fact = printer.fact(fact);
            if *holds { fact } else { quote!(!#fact) }
        });
        let tests = condition.into_iter().chain(facts);
        quote!((#(#tests)&&*))
    });
    let hazards: Vec<_> = hazards.chain(objections).collect();
    (!hazards.is_empty())
        .then(|| quote!(|__ods_op| { let __ods_f = __ods::Fields(__ods_op); !(#(#hazards)||*) }))
}

/// Asks each directive's own `can_print` if it has one, or else that of `Undeclared`.
fn directive_objections(format: &Format) -> Vec<TokenStream> {
    let mut names = BTreeSet::new();
    for element in &format.elements {
        element.walk(&mut |element| {
            if let Kind::Custom(directive) = &element.kind {
                names.insert(&directive.name);
            }
        });
    }
    let paths = names
        .into_iter()
        .map(|name| custom::path(name, &format.literal));
    paths
        .map(|path| quote!(!<#path>::can_print(__ods_op)))
        .collect()
}

struct Printer<'a> {
    op: &'a Op,
    format: &'a Format,
    scope: Scope<'a>,
}

impl Printer<'_> {
    fn sequence(&self, elements: &[Element]) -> TokenStream {
        let mut body = PrinterBody::default();
        for element in elements {
            if !body.fixed_text(element) {
                body.code(self.element(element));
            }
        }
        body.finish()
    }

    fn element(&self, element: &Element) -> TokenStream {
        match &element.kind {
            Kind::Variable {
                var: Var::Slot(index),
                qualified,
            } => {
                let print = self.op.members.slots[*index].variable_item(*qualified, quote!(print));
                quote!(__ods_p.attribute(#index, #print);)
            }
            Kind::Variable {
                var: var @ (Var::Region(_) | Var::Regions),
                ..
            } => quote!(__ods_p.regions(#var);),
            Kind::Variable {
                var: var @ (Var::Successor(_) | Var::Successors),
                ..
            } => quote!(__ods_p.successors(#var);),
            Kind::Variable { var, .. } => quote!(__ods_p.operands(#var);),
            Kind::Type { of, qualified } => self.types(*of, *qualified),
            Kind::RepeatedType(of) => self.types(*of, false),
            Kind::FunctionalType(inputs, results) => {
                quote!(__ods_p.functional_type(#inputs, #results);)
            }
            Kind::AttrDict { keyword } => {
                let elsewhere = self.outside_attr_dict();
                quote!(__ods_p.attr_dict(#keyword, #elsewhere);)
            }
            Kind::PropDict => {
                let elsewhere = super::slots_outside_dictionaries(self.op, self.format);
                quote!(__ods_p.prop_dict(&[#(#elsewhere),*]);)
            }
            Kind::Custom(custom) => self.scope.print_custom(custom),
            Kind::Group(group) => {
                let (present, then, otherwise) = (
                    any_present(&group.anchor),
                    self.sequence(&group.then),
                    self.sequence(&group.otherwise),
                );
                let not = group.inverted.then(|| quote!(!));
                quote!(if #not #present { #then } else { #otherwise })
            }
            Kind::Oilist(clauses) => clauses
                .iter()
                .map(|clause| {
                    let vars: Vec<Var> = clause_variables(clause)
                        .into_iter()
                        .map(|(var, _)| var)
                        .collect();
                    let (present, body) = (any_present(&vars), self.sequence(clause));
                    quote!(if #present { #body })
                })
                .collect(),
            _ => TokenStream::new(),
        }
    }

    fn types(&self, of: Var, qualified: bool) -> TokenStream {
        let members = &self.op.members;
        if !qualified
            && members.is_single(of)
            && members
                .part(of)
                .is_some_and(|part| part.constraint.is_some())
        {
            let print = self.scope.type_item(of, &quote!(print));
            quote!(__ods_p.type_with(#of, #print);)
        } else {
            quote!(__ods_p.types(#of);)
        }
    }

    /// The slots that `attr-dict` leaves out.
    fn outside_attr_dict(&self) -> TokenStream {
        let mut slots = super::slots_outside_dictionaries(self.op, self.format);
        if self.format.bindings.prop_dict.is_some() {
            slots = (0..self.op.members.slots.len() + 2).collect();
        }
        quote!(&[#(#slots),*])
    }

    fn fact(&self, fact: &Fact) -> TokenStream {
        match fact {
            Fact::Present(vars) => any_present(vars),
            Fact::Set(slot) => quote!(__ods_f.is_set(#slot)),
            Fact::AttrDict => {
                let elsewhere = self.outside_attr_dict();
                quote!(__ods_f.has_attr_dict(#elsewhere))
            }
            Fact::PropDict => {
                let elsewhere = super::slots_outside_dictionaries(self.op, self.format);
                quote!(__ods_f.has_prop_dict(&[#(#elsewhere),*]))
            }
            Fact::IsDictionary(slot) => quote!(__ods_f.is_dictionary(#slot)),
            Fact::IsLocation(slot) => quote!(__ods_f.is_location(#slot)),
            Fact::AwaitsType(slot) => {
                let first = self.op.members.slots[*slot].syntax_item(quote!(FIRST));
                quote!(__ods_f.awaits_type(#slot, const { __ods::Fields::may_be_full(&#first) }))
            }
            Fact::Unspellable(slot) => {
                let test = self.op.members.slots[*slot].syntax_item(quote!(prints_faithfully));
                quote!(__ods_f.is_unspellable(#slot, #test))
            }
            Fact::RegionChanges(var, is_guard) => {
                quote!(__ods_f.region_would_change(#var, #is_guard))
            }
            Fact::Underivable(_, TypeSource::Derived(_, relation)) => {
                quote!(__ods_f.is_underivable(#relation))
            }
            Fact::Underivable(var, TypeSource::Same(source)) => {
                quote!(__ods_f.is_uncopyable(#var, #source))
            }
            Fact::Underivable(..) => quote!(false),
            Fact::HasOneType => quote!(__ods::has_one_type(__ods_op)),
            Fact::HasInferredTypes => quote!(__ods_f.has_inferred_types()),
        }
    }
}

fn any_present(vars: &[Var]) -> TokenStream {
    match vars {
        [] => quote!(false),
        [only] => quote!(__ods_f.has(#only)),
        _ => quote!((#(__ods_f.has(#vars))||*)),
    }
}
