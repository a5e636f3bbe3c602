//! The test of whether an op's format would print it in a way that reads back changed.

use ods_format::plan::{Fact, Hazard};
use ods_format::{Condition, Plan};
use proc_macro2::TokenStream;
use quote::quote;

use super::{Scope, omitted};
use crate::expand::part;

/// A function from the op to whether no hazard applies to it. Nothing if there are no hazards.
pub(in crate::expand) fn is_faithful(scope: Scope<'_>, plan: &Plan) -> Option<TokenStream> {
    match &plan.hazards[..] {
        [] => None,
        // The commonest kind of op needs no function of its own.
        [only] if only.facts == [(Fact::HasOneType, false)] => Some(quote!(__ods::has_one_type)),
        hazards => {
            let hazards = hazards.iter().map(|hazard| applies(hazard, scope, plan));
            Some(quote! {
                |__ods_op| {
                    let __ods_f = __ods::Fields(__ods_op);
                    !(#(#hazards)||*)
                }
            })
        }
    }
}

fn applies(hazard: &Hazard, scope: Scope<'_>, plan: &Plan) -> TokenStream {
    let condition = (hazard.condition != Condition::ALWAYS).then(|| {
        let condition = scope.condition(&hazard.condition);
        quote!(const { #condition })
    });
    // The later facts fit fewer ops, so testing them first ends the test sooner.
    let facts = hazard.facts.iter().rev().map(|(fact, holds)| {
        let test = test(fact, scope, plan);
        if *holds { test } else { quote!(!#test) }
    });
    let tests = condition.into_iter().chain(facts);
    quote!((#(#tests)&&*))
}

fn test(fact: &Fact, scope: Scope<'_>, plan: &Plan) -> TokenStream {
    let slots = &scope.declaration.slots;
    match fact {
        Fact::Present(vars) => scope.any_present(vars),
        Fact::Set(slot) => quote!(__ods_f.is_set(#slot)),
        Fact::AttrDict => {
            let omitted = omitted(&plan.attr_dict_omits);
            quote!(__ods_f.has_attr_dict(#omitted))
        }
        Fact::PropDict => {
            let omitted = omitted(&plan.prop_dict_omits);
            quote!(__ods_f.has_prop_dict(#omitted))
        }
        Fact::IsDictionary(slot) => quote!(__ods_f.is_dictionary(#slot)),
        Fact::IsLocation(slot) => quote!(__ods_f.is_location(#slot)),
        Fact::AwaitsType(slot) => {
            let first = slots[*slot].syntax_item(quote!(FIRST));
            quote!(__ods_f.awaits_type(#slot, const { __ods::Fields::may_be_full(&#first) }))
        }
        Fact::Unspellable(slot) => {
            let has_text = slots[*slot].syntax_item(quote!(prints_faithfully));
            quote!(__ods_f.is_unspellable(#slot, #has_text))
        }
        Fact::RegionChanges(var) => {
            let regions = part(*var);
            quote!(__ods_f.region_would_change(#regions))
        }
        Fact::GuardRegionChanges(var) => {
            let region = part(*var);
            quote!(__ods_f.guard_region_would_change(#region))
        }
        Fact::Uncopyable { target, source } => {
            let target = part(*target);
            let source = part(*source);
            quote!(__ods_f.is_uncopyable(#target, #source))
        }
        Fact::Underivable(relation) => quote!(__ods_f.is_underivable(#relation)),
        Fact::HasOnlyEmptyLists(var) => {
            let part = part(*var);
            quote!((__ods_f.has(#part) && __ods_f.values(#part).is_empty()))
        }
        Fact::HasOneType => quote!(__ods::has_one_type(__ods_op)),
        Fact::HasInferredTypes => quote!(__ods_f.has_inferred_types()),
        Fact::MayNameOp(term) => {
            let tokens = scope.tokens(term);
            quote!(__ods_f.may_name_op(const { &#tokens }))
        }
        Fact::DirectiveAgrees(name) => {
            let directive = scope.described(name);
            quote!(<#directive>::can_print(__ods_op))
        }
    }
}
