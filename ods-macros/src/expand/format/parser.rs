//! A format's parser: one call on an `OpParser` or a `BodyParser` for each piece.
//!
//! After an error those calls do nothing and each choice is no, so the code needs no `?`.

use ods_format::Plan;
use ods_format::plan::{
    Choice, Clause, Count, Group, Guard, Item, Listed, Parameter, ParameterText, Piece, Structure,
    Term,
};
use ods_format::signature::Var;
use ods_format::syntax::Introducer;
use proc_macro2::TokenStream;
use quote::quote;

use super::{Scope, omitted};
use crate::expand::{find_type, part, parts};

pub(in crate::expand) fn op_parser(scope: Scope<'_>, plan: &Plan) -> TokenStream {
    let whole_values = parts(&plan.whole_values);
    let whole_types = parts(&plan.whole_types);
    let pieces = Parser { scope, plan }.sequence(&plan.pieces);
    let derivations = plan
        .type_sources
        .iter()
        .map(|(var, source)| find_type(*var, *source));
    quote! {
        fn __ods_parse(
            __ods_parser: &mut __ods::AsmParser<'_>,
            __ods_state: &mut __ods::OpState,
        ) -> __ods::Result<()> {
            let __ods_p = &mut __ods::OpParser::new(__ods_parser, __ods_state, #whole_values, #whole_types);
            #pieces
            #(__ods_p.#derivations;)*
            __ods_p.finish()
        }
    }
}

/// Without a format, the body is empty.
pub(in crate::expand) fn body_parser(format: Option<(Scope<'_>, &Plan)>) -> TokenStream {
    let pieces = format.map(|(scope, plan)| Parser { scope, plan }.sequence(&plan.pieces));
    quote! {
        |__ods_parser, __ods_ty| {
            let __ods_p = &mut __ods::BodyParser::new(__ods_parser, __ODS_BODY, __ods_ty);
            #pieces
            __ods_p.finish()
        }
    }
}

struct Parser<'a> {
    scope: Scope<'a>,
    plan: &'a Plan,
}

impl Parser<'_> {
    fn sequence(&self, pieces: &[Piece]) -> TokenStream {
        pieces.iter().map(|piece| self.piece(piece)).collect()
    }

    fn piece(&self, piece: &Piece) -> TokenStream {
        match piece {
            Piece::Space | Piece::Newline => TokenStream::new(),
            Piece::Literal(text) => quote!(__ods_p.literal(#text);),
            Piece::Flag(slot) => quote!(__ods_p.set(#slot, __ods::Some(__ods::Attribute::UNIT));),
            Piece::Attribute {
                slot,
                form,
                is_present,
            } => {
                let parse = self.scope.declaration.slots[*slot].variable_item(*form, quote!(parse));
                self.when(is_present, quote!(__ods_p.attribute(#slot, #parse);))
            }
            Piece::Items { var, item, count } => self.items(*var, *item, count),
            Piece::RepeatedTypes(var, item) => {
                let types = part(*var);
                let parse = if *item == Item::ConstrainedType {
                    self.scope.type_item(*var, &quote!(parse))
                } else {
                    quote!(<__ods::AnyType as __ods::TypeConstraint>::parse)
                };
                quote!(__ods_p.repeated_type(#types, #parse);)
            }
            Piece::FunctionalType { inputs, results } => {
                let inputs = part(*inputs);
                let results = part(*results);
                quote!(__ods_p.functional_type(#inputs, #results);)
            }
            Piece::AttrDict(Introducer::None) => quote!(__ods_p.attr_dict();),
            Piece::AttrDict(Introducer::Keyword) => quote!(__ods_p.attr_dict_with_keyword();),
            Piece::PropDict => {
                let omitted = omitted(&self.plan.prop_dict_omits);
                quote!(__ods_p.prop_dict(#omitted);)
            }
            Piece::Custom(custom) => self.scope.parse_custom(custom),
            Piece::Group(group) => self.group(group),
            Piece::Oilist(clauses) => self.oilist(clauses),
            Piece::Params { members, .. } => self.params(members),
            Piece::Struct(structure) => self.structure(structure),
        }
    }

    fn choice(&self, choice: &Choice) -> TokenStream {
        match choice {
            Choice::Always => quote!(true),
            Choice::Literal(text) => quote!(__ods_p.at(#text)),
            Choice::Lookahead {
                take,
                skip,
                witness,
            } => {
                let take = self.paths(take);
                let skip = self.paths(skip);
                match witness.map(part) {
                    Some(operand) => {
                        quote!(__ods_p.chooses_knowing(__ods_p.has(#operand), #take, #skip))
                    }
                    None => quote!(__ods_p.chooses(#take, #skip)),
                }
            }
            Choice::HasOperand(var) => {
                let operand = part(*var);
                quote!(__ods_p.has(#operand))
            }
            Choice::Item(slot) => quote!(__ods_p.at_item(#slot)),
            Choice::AnotherItem(slot) => quote!(__ods_p.at_another_item(#slot)),
            Choice::Pair => quote!(__ods_p.at_pair()),
            Choice::OddPair => quote!(__ods_p.at_odd_member()),
            Choice::FewerPairs(count) => quote!((__ods_seen.count < #count)),
            Choice::ByPosition(choices) => {
                let [first, later] = choices.each_ref().map(|choice| self.choice(choice));
                quote!((if __ods_any { #later } else { #first }))
            }
            Choice::Either(choices) => {
                let [left, right] = choices.each_ref().map(|choice| self.choice(choice));
                quote!((#left || #right))
            }
        }
    }

    fn paths(&self, paths: &[[Term; 2]]) -> TokenStream {
        match paths {
            [] => return quote!(__ods::NO_PATHS),
            [[Term::Value, Term::Any]] => return quote!(__ods::ANY_VALUE),
            _ => {}
        }
        let paths = paths.iter().map(|path| {
            let [first, second] = path.each_ref().map(|term| self.scope.term(term));
            quote!([#first, #second])
        });
        quote!(&[#(#paths),*])
    }

    /// Runs `code` if the answer is yes.
    fn when(&self, choice: &Choice, code: TokenStream) -> TokenStream {
        if *choice == Choice::Always {
            return code;
        }
        let test = self.choice(choice);
        quote! {
            if #test {
                #code
            }
        }
    }

    /// Runs `item` for each item of a list, and reads the commas between them.
    fn list(&self, starts: &Choice, goes_on: &Choice, item: &TokenStream) -> TokenStream {
        let goes_on = self.choice(goes_on);
        let items = quote! {
            loop {
                #item
                if !#goes_on {
                    break;
                }
                __ods_p.literal(",");
            }
        };
        self.when(starts, items)
    }

    fn items(&self, var: Var, item: Item, count: &Count) -> TokenStream {
        let part = part(var);
        let read = match item {
            Item::Operand => quote!(__ods_p.operand(#part);),
            Item::OperandList => quote!(__ods_p.operand_list(#part);),
            Item::Region => quote!(__ods_p.region(#part);),
            Item::Successor => quote!(__ods_p.successor(#part);),
            Item::Type => quote!(__ods_p.ty(#part);),
            Item::TypeList => quote!(__ods_p.type_list(#part);),
            Item::ConstrainedType => {
                let parse = self.scope.type_item(var, &quote!(parse));
                quote!(__ods_p.type_with(#part, #parse);)
            }
        };
        let items = match count {
            Count::One => return read,
            Count::Optional(is_present) => self.when(is_present, read),
            Count::List { starts, goes_on } => self.list(starts, goes_on, &read),
        };
        // An error about the number of operands points to where they start, even if there are none.
        let is_operand = matches!(item, Item::Operand | Item::OperandList);
        let begin = is_operand.then(|| quote!(__ods_p.begin_operands(#part);));
        quote!(#begin #items)
    }

    fn group(&self, group: &Group) -> TokenStream {
        let test = match &group.guard {
            Guard::Choice(choice) => self.choice(choice),
            Guard::Custom(custom) => self.scope.parse_optional_custom(custom),
            Guard::Region(choice, var) => {
                let starts = self.choice(choice);
                let region = part(*var);
                quote!(#starts && __ods_p.region_with_blocks(#region))
            }
        };
        let then = self.sequence(&group.then);
        let otherwise = self.sequence(&group.otherwise);
        quote! {
            if #test {
                #then
            } else {
                #otherwise
            }
        }
    }

    fn oilist(&self, clauses: &[Clause]) -> TokenStream {
        let count = clauses.len();
        let arms = clauses.iter().enumerate().map(|(index, clause)| {
            let starts = self.choice(&clause.starts);
            let key = &clause.key;
            let rest = self.sequence(&clause.rest);
            quote! {
                if #starts {
                    __ods_p.clause(#key, &mut __ods_seen[#index]);
                    #rest
                }
            }
        });
        quote! {{
            let mut __ods_seen = [false; #count];
            loop {
                #(#arms else)* {
                    break;
                }
            }
        }}
    }

    fn parameter(&self, parameter: &Parameter) -> TokenStream {
        let slot = parameter.slot;
        match &parameter.text {
            ParameterText::One(_) => quote!(__ods_p.parameter(#slot);),
            ParameterText::List {
                starts, goes_on, ..
            } => {
                let items = self.list(starts, goes_on, &quote!(__ods_p.item(#slot);));
                quote! {
                    #items
                    __ods_p.end_list(#slot);
                }
            }
            ParameterText::Custom(custom) => self.scope.parse_custom(custom),
        }
    }

    fn params(&self, members: &[Listed]) -> TokenStream {
        if let [only] = members {
            return self.when(&only.is_present, self.parameter(&only.parameter));
        }
        let members = members.iter().map(|member| {
            let value = self.parameter(&member.parameter);
            let read = quote! {
                if __ods_any {
                    __ods_p.literal(",");
                }
                #value
                __ods_any = true;
            };
            self.when(&member.is_present, read)
        });
        quote! {{
            let mut __ods_any = false;
            #(#members)*
        }}
    }

    fn structure(&self, structure: &Structure) -> TokenStream {
        let members = &structure.members;
        let count = members.len();
        let slots: Vec<usize> = members.iter().map(|member| member.parameter.slot).collect();
        let values = members
            .iter()
            .map(|member| self.parameter(&member.parameter));
        let starts = self.choice(&structure.starts);
        let goes_on = self.choice(&structure.goes_on);
        quote! {{
            let __ods_members = &[#(#slots),*];
            let mut __ods_seen = __ods::Seen::new(#count);
            while if __ods_seen.count == 0 { #starts } else { #goes_on } {
                if __ods_seen.count > 0 {
                    __ods_p.literal(",");
                }
                match __ods_p.member(__ods_members, &mut __ods_seen) {
                    #(__ods::Some(#slots) => { #values })*
                    _ => break,
                }
            }
            __ods_p.end_struct(__ods_members, &__ods_seen);
        }}
    }
}
