//! Calls of custom directives. The type of each argument follows from what it names.

use ods_format::plan::{Argument, Custom, Subject};
use ods_format::signature::{Arity, Role, SlotKind, Var};
use proc_macro2::{Ident, TokenStream};
use quote::{ToTokens, format_ident, quote, quote_spanned};
use syn::LitStr;

use super::Scope;
use crate::expand::op::load_part;
use crate::expand::part;
use crate::format::{CONTEXT, substitute_context};
use crate::model::SlotField;

/// `()`, the only item, or a tuple.
fn tuple(items: &[TokenStream]) -> TokenStream {
    match items {
        [only] => only.clone(),
        _ => quote!((#(#items),*)),
    }
}

/// The values that a directive is given.
#[derive(Default)]
struct Inputs {
    /// Each value is first put in a local, since the call borrows the parser.
    locals: TokenStream,
    types: Vec<TokenStream>,
    values: Vec<TokenStream>,
}

impl Inputs {
    fn local(&mut self, value: &TokenStream) -> Ident {
        let local = format_ident!("__ods_in{}", self.values.len());
        self.locals.extend(quote!(let #local = #value;));
        local
    }

    fn push(&mut self, ty: TokenStream, value: &TokenStream) {
        let local = self.local(value);
        self.types.push(ty);
        self.values.push(quote!(#local));
    }

    fn push_slice(&mut self, item: impl ToTokens, list: &TokenStream) {
        let local = self.local(list);
        self.types.push(quote!(&[#item]));
        self.values.push(quote!(&#local[..]));
    }

    fn push_entries(&mut self, list: &TokenStream) {
        self.push_slice(quote!(__ods::NamedAttribute), list);
    }

    /// Passes a loaded attribute, property or parameter.
    fn push_slot(&mut self, slot: &SlotField, value: &TokenStream) {
        let item = &slot.item;
        let declared = &slot.declared;
        if declared.is_list && declared.is_option {
            let local = self.local(value);
            self.types.push(quote!(__ods::Option<&[#item]>));
            self.values.push(quote!(#local.as_deref()));
        } else if declared.is_list {
            self.push_slice(item, value);
        } else if let (Some(item), SlotKind::Property) = (&slot.property_item, declared.kind) {
            self.push_slice(item, value);
        } else {
            self.push(slot.ty.to_token_stream(), value);
        }
    }

    fn push_expression(&mut self, text: &str, scope: Scope<'_>) {
        let expression = scope.rust_code(&substitute_context(text));
        // The user's code can name only what has the hygiene of the format's literal.
        let visible = Ident::new(CONTEXT, scope.format.literal.span());
        self.types.push(quote!(_));
        self.values.push(quote! {{
            let #visible = __ods_cx;
            #expression
        }});
    }
}

/// The values that a directive's parser returns.
#[derive(Default)]
struct Outputs {
    types: Vec<TokenStream>,
    names: Vec<TokenStream>,
    /// The statements that hand them to `__ods_p`.
    stores: TokenStream,
}

/// A call of a directive's parser, in the parts that its two kinds share.
struct ParserCall {
    prologue: TokenStream,
    /// The generic arguments of the trait.
    signature: TokenStream,
    input: TokenStream,
    output: TokenStream,
    stores: TokenStream,
}

/// What a parser keeps of a variable while it reads an op, with the `OpParser`'s names for it.
struct Parsed {
    item: TokenStream,
    add: TokenStream,
    get: TokenStream,
    /// The runtime's `ListOf`, for a nested operand.
    of: TokenStream,
}

impl Parsed {
    fn types() -> Self {
        Self {
            item: quote!(__ods::Type),
            add: quote!(add_types),
            get: quote!(types_of),
            of: quote!(__ods::ListOf::Types),
        }
    }

    fn parts(var: Var) -> Self {
        let (item, add, get) = match var.role() {
            Role::Region => (quote!(Region), quote!(add_regions), quote!(regions_of)),
            Role::Successor => (quote!(Block), quote!(add_successors), quote!(successors_of)),
            Role::Operand | Role::Result | Role::Slot => (
                quote!(UnresolvedOperand),
                quote!(add_operands),
                quote!(operands_of),
            ),
        };
        Self {
            item: quote!(__ods::#item),
            add,
            get,
            of: quote!(__ods::ListOf::Operands),
        }
    }
}

impl Scope<'_> {
    /// Rust code from the format, which the format compiler has checked. Its tokens see what the
    /// format's literal sees, and errors about them point there.
    pub(super) fn rust_code(self, code: &str) -> TokenStream {
        let literal = LitStr::new(code, self.format.literal.span());
        literal.parse().unwrap_or_default()
    }

    /// A block that runs the directive's parser.
    pub(super) fn parse_custom(self, custom: &Custom) -> TokenStream {
        let ParserCall {
            prologue,
            signature,
            input,
            output,
            stores,
        } = self.parser_call(custom);
        let directive = self.rust_code(&custom.name);
        let parse = quote_spanned! {self.format.literal.span()=>
            <#directive as __ods::ParseCustom<#signature>>::parse
        };
        quote! {{
            #prologue
            let #output = #parse(__ods_p.parser, #input)?;
            #stores
        }}
    }

    /// A block that runs its optional parser, and ends in whether the text was there.
    pub(super) fn parse_optional_custom(self, custom: &Custom) -> TokenStream {
        let ParserCall {
            prologue,
            signature,
            input,
            output,
            stores,
        } = self.parser_call(custom);
        let directive = self.rust_code(&custom.name);
        let parse = quote_spanned! {self.format.literal.span()=>
            <#directive as __ods::ParseOptionalCustom<#signature>>::parse_optional
        };
        quote! {{
            #prologue
            if let __ods::Some(#output) = #parse(__ods_p.parser, #input)? {
                #stores
                true
            } else {
                false
            }
        }}
    }

    fn parser_call(self, custom: &Custom) -> ParserCall {
        let mut inputs = Inputs::default();
        let mut outputs = Outputs::default();
        for (argument, _) in &custom.arguments {
            match argument {
                Argument::Bound(subject) => self.add_output(*subject, &mut outputs),
                Argument::Ref(subject) => self.add_parsed_input(*subject, &mut inputs),
                Argument::Echo(_) => {}
                Argument::Expression(text) => inputs.push_expression(text, self),
            }
        }
        let locals = &inputs.locals;
        let output_type = tuple(&outputs.types);
        let input_type = tuple(&inputs.types);
        ParserCall {
            prologue: quote! {
                let __ods_cx = __ods_p.begin_custom()?;
                #locals
            },
            signature: quote_spanned!(self.format.literal.span()=> #output_type, #input_type),
            input: tuple(&inputs.values),
            output: tuple(&outputs.names),
            stores: outputs.stores,
        }
    }

    fn add_output(self, subject: Subject, outputs: &mut Outputs) {
        let value = format_ident!("__ods_out{}", outputs.names.len()).to_token_stream();
        let entries = quote!(__ods::Vec<__ods::NamedAttribute>);
        let (ty, store) = match subject {
            Subject::Slot(index) => self.slot_output(index, &value),
            Subject::Parts(var) => self.list_output(var, Parsed::parts(var), &value),
            Subject::Types(var) => self.list_output(var, Parsed::types(), &value),
            Subject::AttrDict => (entries, quote!(__ods_p.add_attributes(&#value);)),
            Subject::PropDict => (entries, quote!(__ods_p.add_properties(&#value);)),
        };
        outputs.types.push(ty);
        outputs.names.push(value);
        outputs.stores.extend(store);
    }

    /// The type in which a directive returns a slot, and the statement that stores `value`.
    fn slot_output(self, index: usize, value: &TokenStream) -> (TokenStream, TokenStream) {
        let slot = &self.declaration.slots[index];
        let ty = &slot.ty;
        // A directive returns `None` to ask for a declared default.
        let has_declared_default = slot.default.is_some() && !slot.has_implied_default;
        let (ty, stored) = if has_declared_default {
            (
                quote!(__ods::Option<#ty>),
                slot.store_optional(&quote!(&#value)),
            )
        } else {
            (quote!(#ty), slot.store_field(&quote!(&#value)))
        };
        (ty, quote!(__ods_p.set(#index, #stored);))
    }

    /// The same for the parts or the types of `var`.
    fn list_output(
        self,
        var: Var,
        parsed: Parsed,
        value: &TokenStream,
    ) -> (TokenStream, TokenStream) {
        let Parsed { item, add, of, .. } = parsed;
        let part = part(var);
        match self.declaration.members().arity(var) {
            Arity::Single => (item, quote!(__ods_p.#add(#part, &[#value]);)),
            Arity::Optional => (
                quote!(__ods::Option<#item>),
                quote!(__ods_p.#add(#part, #value.as_slice());),
            ),
            Arity::Variadic => (
                quote!(__ods::Vec<#item>),
                quote!(__ods_p.#add(#part, &#value);),
            ),
            Arity::Nested(_) => {
                let store = quote! {
                    for __ods_list in &#value {
                        __ods_p.#add(#part, __ods_list);
                        __ods_p.end_list(#part, #of, __ods_list.len());
                    }
                };
                (quote!(__ods::Vec<__ods::Vec<#item>>), store)
            }
        }
    }

    /// Passes what the parser has read of `subject`.
    fn add_parsed_input(self, subject: Subject, inputs: &mut Inputs) {
        match subject {
            Subject::Slot(index) => {
                let slot = &self.declaration.slots[index];
                let mut value = slot.try_load(&quote!(__ods_p.get(#index)));
                if !slot.declared.is_option {
                    value = quote!(__ods_p.referenced(#value)?);
                }
                inputs.push_slot(slot, &value);
            }
            Subject::Parts(var) => self.add_parsed_list(var, Parsed::parts(var), inputs),
            Subject::Types(var) => self.add_parsed_list(var, Parsed::types(), inputs),
            Subject::AttrDict => inputs.push_entries(&quote!(__ods_p.attributes())),
            Subject::PropDict => inputs.push_entries(&quote!(__ods_p.properties())),
        }
    }

    fn add_parsed_list(self, var: Var, parsed: Parsed, inputs: &mut Inputs) {
        let Parsed { item, get, of, .. } = parsed;
        let part = part(var);
        let list = quote!(__ods_p.#get(#part));
        match self.declaration.members().arity(var) {
            Arity::Single => {
                let only = quote! {{
                    let __ods_first = #list.first().copied();
                    __ods_p.referenced(__ods_first)?
                }};
                inputs.push(item, &only);
            }
            Arity::Optional => inputs.push(
                quote!(__ods::Option<#item>),
                &quote!(#list.first().copied()),
            ),
            Arity::Variadic => inputs.push_slice(item, &list),
            Arity::Nested(_) => {
                let lists = quote!(__ods_p.split(#part, #of, &#list));
                inputs.push_slice(quote!(__ods::Vec<#item>), &lists);
            }
        }
    }

    /// A block that runs the directive's printer.
    pub(super) fn print_custom(self, custom: &Custom) -> TokenStream {
        let mut inputs = Inputs::default();
        for (argument, _) in &custom.arguments {
            match argument {
                Argument::Bound(subject) | Argument::Ref(subject) | Argument::Echo(subject) => {
                    self.add_printed_input(*subject, &mut inputs);
                }
                Argument::Expression(text) => inputs.push_expression(text, self),
            }
        }
        let locals = &inputs.locals;
        let input_type = tuple(&inputs.types);
        let input = tuple(&inputs.values);
        let directive = self.rust_code(&custom.name);
        let print = quote_spanned! {self.format.literal.span()=>
            <#directive as __ods::PrintCustom<#input_type>>::print
        };
        quote! {{
            let __ods_cx = __ods_p.printer.context();
            #locals
            #print(__ods_p.printer, #input);
        }}
    }

    fn add_printed_input(self, subject: Subject, inputs: &mut Inputs) {
        match subject {
            Subject::Slot(index) => {
                let slot = &self.declaration.slots[index];
                inputs.push_slot(slot, &slot.load(&quote!(__ods_f.get(#index))));
            }
            Subject::Parts(var) => self.add_printed_parts(var, inputs),
            Subject::Types(var) => self.add_printed_types(var, inputs),
            Subject::AttrDict => inputs.push_entries(&quote!(__ods_f.attributes())),
            Subject::PropDict => inputs.push_entries(&quote!(__ods_f.properties())),
        }
    }

    fn add_printed_parts(self, var: Var, inputs: &mut Inputs) {
        let arity = self.declaration.members().arity(var);
        let (ty, value) = load_part(var, arity, &quote!(__ods_f), &quote!('_));
        if matches!(arity, Arity::Nested(_)) {
            inputs.push_slice(quote!(&[__ods::Value]), &value);
        } else {
            inputs.push(ty, &value);
        }
    }

    fn add_printed_types(self, var: Var, inputs: &mut Inputs) {
        let part = part(var);
        let types = quote!(__ods_f.types(#part));
        match self.declaration.members().arity(var) {
            Arity::Single => inputs.push(quote!(__ods::Type), &quote!(#types[0])),
            Arity::Optional => inputs.push(
                quote!(__ods::Option<__ods::Type>),
                &quote!(#types.first().copied()),
            ),
            Arity::Variadic => inputs.push_slice(quote!(__ods::Type), &types),
            Arity::Nested(_) => {
                inputs.push_slice(
                    quote!(__ods::Vec<__ods::Type>),
                    &quote!(__ods_f.type_lists(#part)),
                );
            }
        }
    }
}
