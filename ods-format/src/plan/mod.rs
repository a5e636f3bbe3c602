//! Planning: from a checked format to what its parser and its printer do.
//!
//! The result is one tree of [`Piece`]s, which holds each space that the printer writes and each
//! [`Choice`] that the parser makes. Whoever turns it into code decides nothing.

mod dictionaries;
mod elements;
mod parameters;
mod piece;
mod round_trip;
mod spacing;
#[cfg(test)]
mod tests;

pub use dictionaries::Omitted;
pub use piece::{
    Choice, Clause, Count, Group, Guard, Item, Listed, Pair, Parameter, ParameterText, Piece,
    Structure,
};
pub use round_trip::{Fact, Hazard, Outline, Term};

pub use crate::element::{Argument, Custom, Form, Subject};

use crate::report::Report;
use crate::resolve::Resolved;
use crate::signature::Var;
use crate::{Signature, TypeSource};
use round_trip::Analysis;

/// All that is needed to write the parser and the printer of a format.
#[derive(Debug)]
pub struct Plan {
    /// The format from left to right.
    pub pieces: Vec<Piece>,
    /// The instances of an op that the format would misprint, and that get the generic form.
    pub hazards: Vec<Hazard>,
    /// How the text starts and ends, for the formats that have this type or attribute inside them.
    pub outline: Outline,
    /// Where the parser gets each type that the text does not give.
    pub type_sources: Vec<(Var, TypeSource)>,
    /// The aggregates that the text gives as a whole, as `operands` does.
    pub whole_values: Vec<Var>,
    /// Those whose types it gives as a whole, as `type(results)` does.
    pub whole_types: Vec<Var>,
    /// What `attr-dict` leaves to other pieces.
    pub attr_dict_omits: Omitted,
    /// What `prop-dict` leaves to other pieces.
    pub prop_dict_omits: Omitted,
}

impl Plan {
    /// Whether all of the text is `<`, a `struct` and `>`, where the `struct` has all of so many
    /// `parameters` in order, each under a keyword and in its usual form.
    pub fn is_record(&self, parameters: usize) -> bool {
        let [
            Piece::Literal(open),
            Piece::Struct(structure),
            Piece::Literal(close),
        ] = &self.pieces[..]
        else {
            return false;
        };
        let is_plain = |(index, Pair { key, parameter }): (usize, &Pair)| {
            parameter.slot == index && crate::syntax::is_keyword(key) && parameter.is_short()
        };
        (&**open, &**close) == ("<", ">")
            && !structure.is_spaced
            && structure.members.len() == parameters
            && structure.members.iter().enumerate().all(is_plain)
    }
}

/// Returns nothing if the format is too large to analyse.
pub(crate) fn plan(
    format: Resolved,
    signature: &Signature,
    type_sources: Vec<(Var, TypeSource)>,
    report: &mut Report<'_>,
) -> Option<Plan> {
    let Resolved {
        mut elements,
        bindings,
        ..
    } = format;
    spacing::assign(&mut elements, &signature.language);

    let mut analysis = Analysis::new(signature, report);
    let (pieces, entry) = elements::plan(&elements, &mut analysis);
    if signature.is_op() {
        analysis.find_op_hazards(&elements, &bindings, &type_sources);
    }
    let (outline, hazards) = analysis.finish(&elements, entry)?;

    let prop_dict_omits = dictionaries::given_elsewhere(signature, &bindings, &type_sources);
    let attr_dict_omits = match bindings.prop_dict {
        Some(_) => Omitted::AllDeclared,
        None => prop_dict_omits.clone(),
    };
    let aggregates = Var::AGGREGATES.into_iter();
    Some(Plan {
        pieces,
        hazards,
        outline,
        type_sources,
        whole_values: aggregates
            .clone()
            .filter(|&all| bindings.values.has(all))
            .collect(),
        whole_types: aggregates.filter(|&all| bindings.types.has(all)).collect(),
        attr_dict_omits,
        prop_dict_omits,
    })
}
