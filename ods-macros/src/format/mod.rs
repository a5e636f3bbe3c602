//! The compiler of format strings: text, syntax tree, resolved elements, checks, then the plan of
//! the parser and the printer that `expand` turns into code.

mod check;
mod condition;
mod element;
mod report;
mod resolve;
mod round_trip;
mod spacing;
mod syntax;

use syn::LitStr;

pub(crate) use check::TypeSource;
pub(crate) use condition::Condition;
pub(crate) use element::{Custom, Element, Group, Kind, Whitespace, clause_variables};
pub(crate) use resolve::{Bindings, substitute_context};
pub(crate) use round_trip::{Choice, Fact, Plan, Question, Term};
pub(crate) use syntax::{Span, is_keyword};

use crate::errors::Errors;
use crate::model::{Op, Parametric, Var};
use report::Report;
use resolve::{Language, Resolved};

/// A format without certain errors.
pub(crate) struct Format {
    pub(crate) literal: LitStr,
    pub(crate) elements: Vec<Element>,
    pub(crate) bindings: Bindings,
    /// Where the parser gets each type that the text does not give.
    pub(crate) type_sources: Vec<(Var, TypeSource)>,
    pub(crate) plan: Plan,
}

impl Format {
    pub(crate) fn infers_results(&self) -> bool {
        self.type_sources
            .iter()
            .any(|(_, source)| *source == TypeSource::Inferred)
    }
}

pub(crate) fn compile_op(op: &Op, errors: &mut Errors) -> Option<Format> {
    let literal = op.format.clone()?;
    let text = literal.value();
    let report = &mut Report::new(&text, literal.span(), errors);
    let mut resolved = read(&text, &op.members, Language::Op, report)?;
    resolved.is_complete &= op.is_sound;
    let type_sources = check::op(op, &resolved, report);
    let Resolved {
        mut elements,
        bindings,
        is_complete,
    } = resolved;
    if report.failed || !is_complete {
        return None;
    }
    spacing::assign(&mut elements, true);
    let mut plan = round_trip::plan(&elements, &op.members, Language::Op, op.lints, report)?;
    round_trip::add_op_hazards(&mut plan, &elements, op, &bindings, &type_sources);
    Some(Format {
        literal,
        elements,
        bindings,
        type_sources,
        plan,
    })
}

pub(crate) fn compile_parametric(def: &Parametric, errors: &mut Errors) -> Option<Format> {
    let literal = def.format.clone()?;
    let text = literal.value();
    let report = &mut Report::new(&text, literal.span(), errors);
    let language = Language::Parametric(&def.display_name);
    let mut resolved = read(&text, &def.members, language, report)?;
    resolved.is_complete &= def.is_sound;
    check::parametric(&def.members, &resolved, report);
    let Resolved {
        mut elements,
        bindings,
        is_complete,
    } = resolved;
    if report.failed || !is_complete {
        return None;
    }
    spacing::assign(&mut elements, false);
    let plan = round_trip::plan(&elements, &def.members, language, def.lints, report)?;
    Some(Format {
        literal,
        elements,
        bindings,
        type_sources: Vec::new(),
        plan,
    })
}

fn read(
    text: &str,
    members: &crate::model::Members,
    language: Language<'_>,
    report: &mut Report<'_>,
) -> Option<Resolved> {
    let parsed = syntax::parse(text);
    let nodes = parsed
        .map_err(|error| report.error(error.span, error.message, error.help))
        .ok()?;
    Some(resolve::resolve(&nodes, members, language, report))
}
