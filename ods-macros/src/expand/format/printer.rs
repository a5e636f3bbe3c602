//! A format's printer: one call on an `OpPrinter` or a `BodyPrinter` for each piece.

use ods_format::Plan;
use ods_format::plan::{
    Clause, Form, Group, Item, Listed, Pair, Parameter, ParameterText, Piece, Structure,
};
use ods_format::signature::Var;
use ods_format::syntax::Introducer;
use proc_macro2::TokenStream;
use quote::quote;

use super::{Scope, omitted};
use crate::expand::part;

pub(in crate::expand) fn op_printer(scope: Scope<'_>, plan: &Plan) -> TokenStream {
    let pieces = Printer { scope, plan }.sequence(&plan.pieces);
    quote! {
        fn __ods_print(__ods_printer: &mut __ods::AsmPrinter<'_>, __ods_op: __ods::OpRef<'_>) {
            let __ods_f = __ods::Fields(__ods_op);
            let __ods_p = &mut __ods::OpPrinter { printer: __ods_printer, op: __ods_f };
            #pieces
        }
    }
}

/// Without a format, the body is empty.
pub(in crate::expand) fn body_printer(format: Option<(Scope<'_>, &Plan)>) -> TokenStream {
    let pieces = format.map(|(scope, plan)| Printer { scope, plan }.sequence(&plan.pieces));
    quote! {
        |__ods_printer, __ods_params| {
            let __ods_f = __ods::Values {
                cx: __ods_printer.context(),
                spec: __ODS_BODY,
                params: __ods_params,
            };
            let __ods_p = &mut __ods::BodyPrinter::new(__ods_printer, __ods_f);
            #pieces
        }
    }
}

/// The statements of a printer, in which neighboring literals and spaces become one call.
#[derive(Default)]
struct Statements {
    code: TokenStream,
    /// What is to be written before the next statement.
    text: String,
}

impl Statements {
    fn literal(&mut self, text: &str) {
        // Straight after a variable, a `<` might be taken for the body of a type or an attribute.
        if text == "<" && self.text.is_empty() {
            self.push(quote!(__ods_p.open_angle();));
        } else {
            self.text += text;
        }
    }

    fn push(&mut self, statement: TokenStream) {
        let text = std::mem::take(&mut self.text);
        if text.trim_start().starts_with(':') {
            // An attribute before it might take it for the start of its type.
            self.code.extend(quote!(__ods_p.colon(#text);));
        } else if !text.is_empty() {
            self.code.extend(quote!(__ods_p.printer.write(#text);));
        }
        self.code.extend(statement);
    }

    fn finish(mut self) -> TokenStream {
        self.push(TokenStream::new());
        self.code
    }
}

struct Printer<'a> {
    scope: Scope<'a>,
    plan: &'a Plan,
}

impl Printer<'_> {
    fn sequence<'p>(&self, pieces: impl IntoIterator<Item = &'p Piece>) -> TokenStream {
        let mut statements = Statements::default();
        for piece in pieces {
            self.piece(piece, &mut statements);
        }
        statements.finish()
    }

    fn piece(&self, piece: &Piece, statements: &mut Statements) {
        let statement = match piece {
            Piece::Flag(_) => return,
            Piece::Space => return statements.literal(" "),
            Piece::Literal(text) => return statements.literal(text),
            Piece::Newline => quote!(__ods_p.printer.newline();),
            Piece::Attribute { slot, form, .. } => {
                let print = self.scope.declaration.slots[*slot].variable_item(*form, quote!(print));
                quote!(__ods_p.attribute(#slot, #print);)
            }
            Piece::Items { var, item, .. } | Piece::RepeatedTypes(var, item) => {
                self.items(*var, *item)
            }
            Piece::FunctionalType { inputs, results } => {
                let inputs = part(*inputs);
                let results = part(*results);
                quote!(__ods_p.functional_type(#inputs, #results);)
            }
            Piece::AttrDict(introducer) => {
                let omitted = omitted(&self.plan.attr_dict_omits);
                match introducer {
                    Introducer::None => quote!(__ods_p.attr_dict(#omitted);),
                    Introducer::Keyword => quote!(__ods_p.attr_dict_with_keyword(#omitted);),
                }
            }
            Piece::PropDict => {
                let omitted = omitted(&self.plan.prop_dict_omits);
                quote!(__ods_p.prop_dict(#omitted);)
            }
            Piece::Custom(custom) => self.scope.print_custom(custom),
            Piece::Group(group) => self.group(group),
            Piece::Oilist(clauses) => clauses.iter().map(|clause| self.clause(clause)).collect(),
            Piece::Params { is_spaced, members } => {
                let members = members.iter().map(|Listed { parameter, .. }| {
                    let slot = parameter.slot;
                    self.member(parameter, &quote!(member(#slot)))
                });
                let space = if *is_spaced { " " } else { "" };
                quote! {
                    __ods_p.begin_members(#space);
                    #(#members)*
                }
            }
            Piece::Struct(structure) => self.structure(structure),
        };
        statements.push(statement);
    }

    fn items(&self, var: Var, item: Item) -> TokenStream {
        let part = part(var);
        match item {
            Item::Operand | Item::OperandList => quote!(__ods_p.operands(#part);),
            Item::Region => quote!(__ods_p.regions(#part);),
            Item::Successor => quote!(__ods_p.successors(#part);),
            Item::Type | Item::TypeList => quote!(__ods_p.types(#part);),
            Item::ConstrainedType => {
                let print = self.scope.type_item(var, &quote!(print));
                quote!(__ods_p.type_with(#part, #print);)
            }
        }
    }

    fn group(&self, group: &Group) -> TokenStream {
        let not = group.is_inverted.then(|| quote!(!));
        let is_present = self.scope.any_present(&group.anchor);
        let then = self.sequence(group.read_by_guard.iter().chain(&group.then));
        let otherwise = self.sequence(&group.otherwise);
        quote! {
            if #not #is_present {
                #then
            } else {
                #otherwise
            }
        }
    }

    fn clause(&self, clause: &Clause) -> TokenStream {
        let is_present = self.scope.any_present(&clause.anchor);
        let space = clause.is_spaced.then_some(Piece::Space);
        let key = Piece::Literal(clause.key.clone());
        let text = self.sequence(space.iter().chain([&key]).chain(&clause.rest));
        quote! {
            if #is_present {
                #text
            }
        }
    }

    /// Members in their usual form go in one call, for as many as stand side by side.
    fn structure(&self, structure: &Structure) -> TokenStream {
        let is_short = |pair: &Pair| pair.parameter.is_short();
        let runs = structure
            .members
            .chunk_by(|a, b| is_short(a) && is_short(b));
        let members = runs.map(|run| match run {
            [only] if !is_short(only) => {
                let Pair { key, parameter } = only;
                let slot = parameter.slot;
                self.member(parameter, &quote!(named_member(#slot, #key)))
            }
            _ => {
                let slots = run.iter().map(|pair| pair.parameter.slot);
                let keys = run.iter().map(|pair| &pair.key);
                quote!(__ods_p.pairs(&[#((#slots, #keys)),*]);)
            }
        });
        let space = if structure.is_spaced { " " } else { "" };
        quote! {
            __ods_p.begin_members(#space);
            #(#members)*
        }
    }

    /// `begin` is the call that writes what goes before the value, if the parameter is present.
    fn member(&self, parameter: &Parameter, begin: &TokenStream) -> TokenStream {
        let slot = parameter.slot;
        let value = match &parameter.text {
            ParameterText::Custom(custom) => self.scope.print_custom(custom),
            ParameterText::One(form) | ParameterText::List { form, .. } => match form {
                Form::Short => quote!(__ods_p.parameter(#slot);),
                Form::Qualified => quote!(__ods_p.qualified_parameter(#slot);),
            },
        };
        quote! {
            if __ods_p.#begin {
                #value
            }
        }
    }
}
