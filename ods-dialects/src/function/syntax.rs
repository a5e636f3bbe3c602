//! `private @name(%x: i32 {a.b}) -> (i32 {a.c}) attributes {...} { ... }`

use ods_runtime::prelude::*;
use ods_runtime::{Argument, RegionStyle, Result};
use smallvec::SmallVec;

use super::{
    ARGUMENT_ATTRIBUTES, NAME, RESULT_ATTRIBUTES, TYPE, VISIBILITY, dictionaries, signature,
};
use crate::support::{entry_arguments, is_typed_string};

/// The arguments of a signature that has names for them.
pub(crate) type Named = SmallVec<[Argument; 8]>;

/// The arguments or the results of a signature.
#[derive(Default)]
pub(crate) struct Side {
    pub(crate) types: SmallVec<[Type; 8]>,
    dictionaries: SmallVec<[Option<Attribute>; 8]>,
}

impl Side {
    pub(crate) fn push(&mut self, ty: Type, dictionary: Option<Attribute>) {
        self.types.push(ty);
        self.dictionaries.push(dictionary);
    }

    pub(crate) fn parse_entry(&mut self, parser: &mut AsmParser<'_>) -> Result<()> {
        self.push(parser.ty()?, parser.optional_dictionary()?);
        Ok(())
    }

    /// Gives the op the dictionaries, unless all are empty.
    pub(crate) fn store(&self, cx: &Context, state: &mut OpState, name: &str) {
        if self
            .dictionaries
            .iter()
            .flatten()
            .any(|&dictionary| has_entries(cx, dictionary))
        {
            let empty = Attribute::dictionary(cx, &[]);
            let all: Vec<_> = self
                .dictionaries
                .iter()
                .map(|dictionary| dictionary.unwrap_or(empty))
                .collect();
            state.add_attribute(name, Attribute::array(cx, &all));
        }
    }
}

fn has_entries(cx: &Context, dictionary: Attribute) -> bool {
    dictionary
        .as_dictionary(cx)
        .is_some_and(|entries| !entries.is_empty())
}

/// Reads all that follows the name of a function op.
pub fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
    let cx = parser.context();
    let visibility = ["public", "private", "nested"]
        .into_iter()
        .find(|word| parser.optional_literal(word));
    let name = parser.symbol_name()?;
    let mut inputs = Side::default();
    let mut arguments = Named::new();
    parser.delimited("(", ")", |parser| {
        parse_argument(parser, &mut inputs, &mut arguments)
    })?;
    let results = parse_results(parser)?;

    let start = parser.position();
    parser.attr_dict_with_keyword(state)?;
    if let Some(name) = [VISIBILITY, NAME, TYPE]
        .into_iter()
        .find(|name| state.attribute(name).is_some())
    {
        let message = format!(
            "'{name}' is an inferred attribute and should not be specified in the explicit attribute dictionary"
        );
        return Err(parser.error_at(start, message));
    }
    if let Some(visibility) = visibility {
        state.add_attribute(VISIBILITY, Attribute::string(cx, visibility));
    }
    state.add_attribute(NAME, Attribute::from_str(cx, name));
    state.add_attribute(
        TYPE,
        Attribute::from_type(cx, Type::function(cx, &inputs.types, &results.types)),
    );
    inputs.store(cx, state, ARGUMENT_ATTRIBUTES);
    results.store(cx, state, RESULT_ATTRIBUTES);

    state
        .regions
        .push(parse_body(parser, &arguments, !inputs.types.is_empty())?);
    Ok(())
}

/// Either all arguments have names, or none has.
pub(crate) fn parse_argument(
    parser: &mut AsmParser<'_>,
    inputs: &mut Side,
    named: &mut Named,
) -> Result<()> {
    if !parser.at_operand() {
        if !named.is_empty() {
            return Err(parser.error("expected SSA identifier"));
        }
        inputs.parse_entry(parser)?;
        return parser.skip_location();
    }
    let argument = parser.argument_with_attributes()?;
    if named.len() != inputs.types.len() {
        return Err(parser.error_at(
            argument.name.position(),
            "expected type instead of SSA identifier",
        ));
    }
    inputs.push(argument.ty, argument.attributes);
    named.push(argument);
    Ok(())
}

pub(crate) fn parse_results(parser: &mut AsmParser<'_>) -> Result<Side> {
    let mut results = Side::default();
    if parser.optional_literal("->") {
        if parser.at_literal("(") {
            parser.delimited("(", ")", |parser| results.parse_entry(parser))?;
        } else {
            results.push(parser.ty()?, None);
        }
    }
    Ok(results)
}

pub(crate) fn parse_body(
    parser: &mut AsmParser<'_>,
    arguments: &[Argument],
    has_inputs: bool,
) -> Result<Region> {
    if !parser.at_literal("{") {
        return Ok(parser.empty_region());
    }
    let start = parser.position();
    let body = parser.region_with_arguments(arguments)?;
    if has_inputs {
        parser.ensure_block(body);
    }
    match parser.ir().entry_block(body) {
        Some(_) => Ok(body),
        None => Err(parser.error_at(start, "expected non-empty function body")),
    }
}

/// Writes what [`parse`] reads, for an op that has the trait [`Function`](super::Function).
pub fn print(printer: &mut AsmPrinter<'_>, op: OpRef<'_>) {
    let (cx, ir) = (op.context(), op.ir());
    let (Some(name), Some((inputs, results)), &[body]) =
        (op.symbol_name(), signature(op), op.regions())
    else {
        return;
    };
    printer.write(" ");
    if let Some(visibility) = op
        .attribute(VISIBILITY)
        .and_then(|visibility| visibility.as_str(cx))
    {
        write!(printer, "{} ", visibility.text(cx));
    }
    printer.symbol_name(name);

    printer.write("(");
    print_arguments(
        printer,
        op,
        inputs.iter().copied(),
        entry_arguments(ir, body),
    );
    printer.write(")");
    print_results(printer, op, results);

    printer.attr_dict_with_keyword(&[
        NAME,
        VISIBILITY,
        TYPE,
        ARGUMENT_ATTRIBUTES,
        RESULT_ATTRIBUTES,
    ]);
    if ir.entry_block(body).is_some() {
        printer.write(" ");
        printer.region_with(body, RegionStyle::new().without_entry_arguments());
    }
}

/// Whether [`print()`] keeps the name and the visibility of `op` as they are.
///
/// It leaves out `arg_attrs` and `res_attrs` whose dictionaries are all empty, as MLIR does.
pub fn prints_faithfully(op: OpRef<'_>) -> bool {
    ![NAME, VISIBILITY]
        .into_iter()
        .filter_map(|name| op.attribute(name))
        .any(|word| is_typed_string(op.context(), word))
}

/// The dictionary of the argument or result `index`, unless it is empty.
fn dictionary(cx: &Context, all: Option<&[Attribute]>, index: usize) -> Option<Attribute> {
    all?.get(index).copied().filter(|&one| has_entries(cx, one))
}

/// Writes the `inputs` of `op` with their dictionaries, under the names of `arguments` if it has any.
pub(crate) fn print_arguments(
    printer: &mut AsmPrinter<'_>,
    op: OpRef<'_>,
    inputs: impl Iterator<Item = Type>,
    arguments: &[Value],
) {
    let all = dictionaries(op, ARGUMENT_ATTRIBUTES);
    printer.separated(inputs.enumerate(), |printer, (index, ty)| {
        let dictionary = dictionary(op.context(), all, index);
        match arguments.get(index) {
            Some(&argument) => printer.argument(argument, dictionary),
            None => print_entry(printer, ty, dictionary),
        }
    });
}

/// Writes ` -> ` and the `results` of `op` with their dictionaries, if there are any.
pub(crate) fn print_results(printer: &mut AsmPrinter<'_>, op: OpRef<'_>, results: &[Type]) {
    let (cx, all) = (op.context(), dictionaries(op, RESULT_ATTRIBUTES));
    match results {
        [] => {}
        [_] if dictionary(cx, all, 0).is_none() => printer.arrow_types(results.iter().copied()),
        _ => {
            printer.write(" -> (");
            printer.separated(results.iter().enumerate(), |printer, (index, &ty)| {
                print_entry(printer, ty, dictionary(cx, all, index))
            });
            printer.write(")");
        }
    }
}

fn print_entry(printer: &mut AsmPrinter<'_>, ty: Type, dictionary: Option<Attribute>) {
    printer.ty(ty);
    if let Some(dictionary) = dictionary {
        printer.write(" ");
        printer.attribute(dictionary);
    }
}
