//! Calls of custom directives, for ops, types and attributes alike.

use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::LitStr;

use super::conditions::Scope;
use super::op::load_part;
use crate::format::{Custom, Element, Kind, substitute_context};
use crate::model::{Arity, Slot, SlotKind, Var};

/// The directive's type, spanned on the format so that errors about it point there.
pub(super) fn path(name: &str, format: &LitStr) -> TokenStream {
    reparse(name, format)
}

/// `code`, which resolution has checked, as tokens that see what the format's literal sees.
fn reparse(code: &str, format: &LitStr) -> TokenStream {
    LitStr::new(code, format.span()).parse().unwrap_or_default()
}

/// `()`, the only item, or a tuple.
fn tuple(items: &[TokenStream]) -> TokenStream {
    match items {
        [only] => only.clone(),
        _ => quote!((#(#items),*)),
    }
}

/// The values that a call is given.
#[derive(Default)]
struct Inputs {
    locals: TokenStream,
    types: Vec<TokenStream>,
    values: Vec<TokenStream>,
}

impl Inputs {
    /// Passes a local that is set to `value`, through `access`.
    fn push(
        &mut self,
        ty: TokenStream,
        value: &TokenStream,
        access: impl FnOnce(&Ident) -> TokenStream,
    ) {
        let local = format_ident!("__ods_in{}", self.values.len());
        self.locals.extend(quote!(let #local = #value;));
        self.types.push(ty);
        self.values.push(access(&local));
    }

    fn push_slice(&mut self, item: &TokenStream, list: &TokenStream) {
        self.push(quote!(&[#item]), list, |local| quote!(&#local[..]));
    }

    /// Passes a loaded attribute, property or parameter.
    fn push_slot(&mut self, slot: &Slot, value: &TokenStream) {
        let item = &slot.item;
        match (slot.is_list, slot.is_option) {
            (true, false) => self.push_slice(&quote!(#item), value),
            (true, true) => self.push(
                quote!(__ods::Option<&[#item]>),
                value,
                |local| quote!(#local.as_deref()),
            ),
            _ if slot.kind == SlotKind::Property => match &slot.property_item {
                Some(item) => self.push_slice(&quote!(#item), value),
                None => self.push(slot.ty.to_token_stream(), value, Ident::to_token_stream),
            },
            _ => self.push(slot.ty.to_token_stream(), value, Ident::to_token_stream),
        }
    }

    fn push_expression(&mut self, text: &str, format: &LitStr) {
        let (expression, cx) = (
            reparse(&substitute_context(text), format),
            Ident::new("__ods_cx", format.span()),
        );
        self.types.push(quote!(_));
        self.values
            .push(quote!({ let #cx = __ods_cx; #expression }));
    }
}

fn item_type(var: Var, is_type: bool) -> TokenStream {
    match var {
        _ if is_type => quote!(__ods::Type),
        Var::Region(_) | Var::Regions => quote!(__ods::Region),
        Var::Successor(_) | Var::Successors => quote!(__ods::Block),
        _ => quote!(__ods::UnresolvedOperand),
    }
}

/// The variable that an argument names, and whether it names its type.
fn subject(argument: &Element) -> Option<(Var, bool)> {
    match argument.kind {
        Kind::Variable { var, .. } => Some((var, false)),
        Kind::Type { of, .. } => Some((of, true)),
        _ => None,
    }
}

fn is_same(left: &Element, right: &Element) -> bool {
    subject(left) == subject(right)
        && std::mem::discriminant(&left.kind) == std::mem::discriminant(&right.kind)
}

impl Scope<'_> {
    /// Statements that run the directive's parser. If it `is_guard`, they end in whether it matched.
    pub(super) fn parse_custom(self, custom: &Custom, is_guard: bool) -> TokenStream {
        let mut inputs = Inputs::default();
        let (mut types, mut outputs, mut stores) = (Vec::new(), Vec::new(), TokenStream::new());
        for (position, argument) in custom.arguments.iter().enumerate() {
            match &argument.kind {
                Kind::Expression(text) => inputs.push_expression(text, self.format),
                // What the same call binds is not read yet, and the parser has it anyway.
                Kind::Ref(inner)
                    if custom.arguments[..position]
                        .iter()
                        .any(|earlier| is_same(earlier, inner)) => {}
                Kind::Ref(inner) => self.parsed_input(inner, &mut inputs),
                _ => {
                    let output = format_ident!("__ods_out{}", outputs.len()).to_token_stream();
                    let (ty, store) = self.output(argument, &output);
                    types.push(ty);
                    stores.extend(store);
                    outputs.push(output);
                }
            }
        }
        let (name, locals) = (path(&custom.name, self.format), &inputs.locals);
        let [types, outputs, input_types, values] =
            [&types, &outputs, &inputs.types, &inputs.values].map(|items| tuple(items));
        let start = quote!(let __ods_cx = __ods_p.begin_custom()?; #locals);
        if is_guard {
            let parse = quote_spanned!(self.format.span()=> <#name as __ods::ParseOptionalCustom<#types, #input_types>>::parse_optional);
            quote!({ #start if let __ods::Some(#outputs) = #parse(__ods_p.parser, #values)? { #stores true } else { false } })
        } else {
            let parse = quote_spanned!(self.format.span()=> <#name as __ods::ParseCustom<#types, #input_types>>::parse);
            quote!({ #start let #outputs = #parse(__ods_p.parser, #values)?; #stores })
        }
    }

    /// The type in which the directive returns `argument`, and the statement that stores `value`.
    fn output(self, argument: &Element, value: &TokenStream) -> (TokenStream, TokenStream) {
        let entries = quote!(__ods::Vec<__ods::NamedAttribute>);
        let (var, is_type) = match (subject(argument), &argument.kind) {
            (Some((Var::Slot(index), _)), _) => {
                let slot = &self.members.slots[index];
                let is_defaulted =
                    slot.default.is_some() && !slot.is_unit && !slot.has_implied_default;
                let (ty, stored) = (
                    &slot.ty,
                    slot.store(&quote!(&#value), is_defaulted || slot.is_option),
                );
                let ty = if is_defaulted {
                    quote!(__ods::Option<#ty>)
                } else {
                    quote!(#ty)
                };
                return (ty, quote!(__ods_p.set(#index, #stored);));
            }
            (Some(subject), _) => subject,
            (None, Kind::PropDict) => return (entries, quote!(__ods_p.add_properties(&#value);)),
            (None, _) => return (entries, quote!(__ods_p.add_attributes(&#value);)),
        };
        let item = item_type(var, is_type);
        let add = match var {
            _ if is_type => quote!(add_types),
            Var::Region(_) => quote!(add_regions),
            Var::Successor(_) => quote!(add_successors),
            _ => quote!(add_operands),
        };
        match self.members.arity(var) {
            Arity::Single => (item, quote!(__ods_p.#add(#var, &[#value]);)),
            Arity::Optional => (
                quote!(__ods::Option<#item>),
                quote!(__ods_p.#add(#var, #value.as_slice());),
            ),
            Arity::Variadic => (
                quote!(__ods::Vec<#item>),
                quote!(__ods_p.#add(#var, &#value);),
            ),
            Arity::Nested(_) => (
                quote!(__ods::Vec<__ods::Vec<#item>>),
                quote!(for __ods_list in &#value { __ods_p.#add(#var, __ods_list); __ods_p.end_list(#var, #is_type, __ods_list.len()); }),
            ),
        }
    }

    /// Passes what the parser has read of `argument`.
    fn parsed_input(self, argument: &Element, inputs: &mut Inputs) {
        let entry = quote!(__ods::NamedAttribute);
        let (var, is_type) = match (subject(argument), &argument.kind) {
            (Some((Var::Slot(index), _)), _) => {
                let slot = &self.members.slots[index];
                let loaded = slot.try_load(&quote!(__ods_p.get(#index)));
                let value = if slot.is_option {
                    loaded
                } else {
                    quote!(__ods_p.referenced(#loaded)?)
                };
                return inputs.push_slot(slot, &value);
            }
            (Some(subject), _) => subject,
            (None, Kind::PropDict) => {
                return inputs.push_slice(&entry, &quote!(__ods_p.properties()));
            }
            (None, _) => return inputs.push_slice(&entry, &quote!(__ods_p.attributes())),
        };
        let item = item_type(var, is_type);
        let list = match var {
            _ if is_type => quote!(__ods_p.types_of(#var)),
            Var::Region(_) | Var::Regions => quote!(__ods_p.regions_of(#var)),
            Var::Successor(_) | Var::Successors => quote!(__ods_p.successors_of(#var)),
            _ => quote!(__ods_p.operands_of(#var)),
        };
        let local = Ident::to_token_stream;
        match self.members.arity(var) {
            Arity::Single => inputs.push(item, &quote!({ let __ods_first = #list.first().copied(); __ods_p.referenced(__ods_first)? }), local),
            Arity::Optional => inputs.push(quote!(__ods::Option<#item>), &quote!(#list.first().copied()), local),
            Arity::Variadic => inputs.push_slice(&item, &list),
            Arity::Nested(_) => inputs.push_slice(&quote!(__ods::Vec<#item>), &quote!(__ods_p.split(#var, #is_type, &#list))),
        }
    }

    /// A statement that runs the directive's printer. `__ods_f` has the values.
    pub(super) fn print_custom(self, custom: &Custom) -> TokenStream {
        let mut inputs = Inputs::default();
        for argument in &custom.arguments {
            let argument = if let Kind::Ref(inner) = &argument.kind {
                inner
            } else {
                argument
            };
            match (subject(argument), &argument.kind) {
                (Some((var, is_type)), _) => self.printed_input(var, is_type, &mut inputs),
                (None, Kind::Expression(text)) => inputs.push_expression(text, self.format),
                (None, Kind::PropDict) => inputs.push_slice(
                    &quote!(__ods::NamedAttribute),
                    &quote!(__ods_f.properties()),
                ),
                (None, _) => inputs.push_slice(
                    &quote!(__ods::NamedAttribute),
                    &quote!(__ods_f.attributes()),
                ),
            }
        }
        let (name, locals) = (path(&custom.name, self.format), &inputs.locals);
        let (types, values) = (tuple(&inputs.types), tuple(&inputs.values));
        let print =
            quote_spanned!(self.format.span()=> <#name as __ods::PrintCustom<#types>>::print);
        quote!({ let __ods_cx = __ods_p.printer.context(); #locals #print(__ods_p.printer, #values); })
    }

    fn printed_input(self, var: Var, is_type: bool, inputs: &mut Inputs) {
        if let Var::Slot(index) = var {
            let slot = &self.members.slots[index];
            return inputs.push_slot(slot, &slot.load(&quote!(__ods_f.get(#index))));
        }
        let (item, local) = (item_type(var, is_type), Ident::to_token_stream);
        let types = quote!(__ods_f.types(#var));
        match (is_type, self.members.arity(var)) {
            (true, Arity::Single) => inputs.push(item, &quote!(#types[0]), local),
            (true, Arity::Optional) => inputs.push(
                quote!(__ods::Option<#item>),
                &quote!(#types.first().copied()),
                local,
            ),
            (true, Arity::Variadic) => inputs.push_slice(&item, &types),
            (true, Arity::Nested(_)) => inputs.push_slice(
                &quote!(__ods::Vec<#item>),
                &quote!(__ods_f.type_lists(#var)),
            ),
            (false, Arity::Nested(_)) => {
                inputs.push_slice(&quote!(&[__ods::Value]), &quote!(__ods_f.value_lists(#var)))
            }
            (false, arity) => {
                let (ty, value) = load_part(var, arity, &quote!('_));
                inputs.push(ty, &value, local);
            }
        }
    }
}
