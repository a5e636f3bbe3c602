//! `same_types` and `type_of`: how the types of an op's members depend on each other.

use std::slice::from_ref;

use ods_format::signature::{Members, Relation, SlotKind, Var};
use ods_format::suggest::{closest, quoted_list};
use syn::ext::IdentExt;
use syn::parse::ParseStream;
use syn::{Expr, Ident, Meta, Token};

use super::keys::{FromKey, List, ungrouped};
use crate::errors::Errors;
use crate::help::spelling::{of_type_constant, without_type_prefix};
use crate::help::tokens::text;

/// The Rust code in a `type_of`. Other relations have none.
#[derive(Default)]
pub(crate) struct RelationCode {
    /// The identity if absent.
    pub(crate) function: Option<Box<Expr>>,
    pub(crate) takes_list: bool,
    pub(crate) summary: Option<Box<Expr>>,
}

/// `type_of(target = function(source), summary = "...")`
pub(super) struct TypeOf {
    target: Ident,
    source: Ident,
    /// Whether the source is written `source[..]`.
    takes_list: bool,
    function: Option<Box<Expr>>,
    summary: Option<Box<Expr>>,
}

impl FromKey for TypeOf {
    fn from_key(key: &Meta) -> Option<Self> {
        key.require_list().ok()?.parse_args_with(Self::parse).ok()
    }
}

impl std::fmt::Display for TypeOf {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { target, source, .. } = self;
        let all = if self.takes_list { "[..]" } else { "" };
        match &self.function {
            Some(function) => write!(f, "type_of({target} = {}({source}{all}))", text(function)),
            None => write!(f, "type_of({target} = {source})"),
        }
    }
}

impl TypeOf {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let target = input.parse()?;
        input.parse::<Token![=]>()?;
        let (function, source) = match ungrouped(input.parse()?) {
            Expr::Call(call) if call.args.len() == 1 => (Some(call.func), call.args[0].clone()),
            source => (None, source),
        };
        let (source, takes_list) = match source {
            Expr::Index(list) if function.is_some() && is_full_range(&list.index) => {
                (*list.expr, true)
            }
            source => (source, false),
        };
        // `Type::I1` names no field either, and is read as `I1` to get the same help.
        let source = syn::parse2(without_type_prefix(source))?;
        let mut summary = None;
        if input.parse::<Option<Token![,]>>()?.is_some() && !input.is_empty() {
            let key: Ident = input.parse()?;
            if key != "summary" {
                return Err(syn::Error::new(key.span(), "expected `summary`"));
            }
            input.parse::<Token![=]>()?;
            summary = Some(input.parse()?);
            input.parse::<Option<Token![,]>>()?;
        }
        Ok(Self {
            target,
            source,
            takes_list,
            function,
            summary,
        })
    }
}

fn is_full_range(index: &Expr) -> bool {
    matches!(index, Expr::Range(range) if range.start.is_none() && range.end.is_none())
}

pub(super) fn read(
    same_types: &[List<Ident>],
    type_of: &[TypeOf],
    members: &Members,
    errors: &mut Errors,
) -> (Vec<Relation>, Vec<RelationCode>) {
    let mut relations = Vec::new();
    for List(names) in same_types {
        if let Some(relation) = equality(names, members, errors) {
            relations.push((relation, RelationCode::default()));
        }
    }
    for key in type_of {
        let target = member(&key.target, &[], members, errors);
        let equal = match key.function {
            Some(_) => &[],
            None => from_ref(&key.target),
        };
        let source = member(&key.source, equal, members, errors);
        if let (Some(target), Some(source)) = (target, source) {
            let relation = Relation::Derived {
                source,
                target,
                has_function: key.function.is_some(),
                takes_list: key.takes_list,
            };
            let code = RelationCode {
                function: key.function.clone(),
                takes_list: key.takes_list,
                summary: key.summary.clone(),
            };
            relations.push((relation, code));
        }
    }
    relations.into_iter().unzip()
}

fn equality(names: &[Ident], members: &Members, errors: &mut Errors) -> Option<Relation> {
    match names {
        [a] if a == "operands" => Some(Relation::SameOperands),
        [a, b] if a == "operands" && b == "results" || a == "results" && b == "operands" => {
            Some(Relation::SameOperandsAndResults)
        }
        _ => {
            let mut vars = Vec::new();
            for name in names {
                let is_field = members.rust_names.iter().any(|(field, _)| name == field);
                match name.to_string().as_str() {
                    "operands" if !is_field => vars.extend(members.of(Var::Operands)),
                    "results" if !is_field => vars.extend(members.of(Var::Results)),
                    _ => vars.extend(member(name, names, members, errors)),
                }
            }
            (!vars.is_empty()).then_some(Relation::AllMatch(vars))
        }
    }
}

/// The field `ident`, which must be something that has a type. The key relates it to `others`.
fn member(ident: &Ident, others: &[Ident], members: &Members, errors: &mut Errors) -> Option<Var> {
    let has_type = |var: Var| match var {
        Var::Slot(index) => members.slots[index].kind == SlotKind::Attribute,
        _ => matches!(var, Var::Operand(_) | Var::Result(_)),
    };
    let typed: Vec<_> = members
        .rust_names
        .iter()
        .filter(|(_, var)| has_type(*var))
        .collect();
    let name = ident.unraw().to_string();
    let found = typed.iter().find(|(field, _)| *field == name);
    if found.is_none() && !members.is_broken(&name) {
        let names = || typed.iter().map(|(field, _)| field.as_str());
        let help = match closest(&name, names()) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if typed.is_empty() => "declare such a field".to_owned(),
            None => {
                let fixed = for_fixed_type(&name, others, members).unwrap_or_default();
                format!("use one of {}{fixed}", quoted_list(names()))
            }
        };
        errors.at(
            ident,
            format!("`{name}` is not an operand, result or attribute of this op"),
            help,
        );
    }
    found.map(|(_, var)| *var)
}

/// The end of the help where `name` looks like a type that one of `others` should have.
fn for_fixed_type(name: &str, others: &[Ident], members: &Members) -> Option<String> {
    let constraint = of_type_constant(name)?;
    let mut fields = members.rust_names.iter();
    let (field, var) =
        fields.find(|(field, _)| others.iter().any(|other| other.unraw() == field))?;
    let role = match var {
        Var::Operand(_) => "operand",
        Var::Result(_) => "result",
        _ => return None,
    };
    Some(format!(
        "; a fixed type needs no key, and is written `#[{role}({constraint})]` on `{field}`"
    ))
}
