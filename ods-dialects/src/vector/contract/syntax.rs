//! `{indexing_maps = ..., iterator_types = ["reduction"]} %lhs, %rhs, %acc : lhs, rhs into result`

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, Position, Result};

use super::Contract;
use crate::support::bool_like;
use crate::vector::{IteratorType, IteratorTypeAttr};

/// The attributes that are written before the operands.
const LEADING: [&str; 3] = ["indexing_maps", "iterator_types", "kind"];

impl CustomSyntax for Contract {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let start = parser.position();
        let leading = parser.attribute()?.as_dictionary(cx);
        let leading =
            leading.ok_or_else(|| parser.error_at(start, "invalid kind of attribute specified"))?;
        let mut operands = vec![parser.operand()?];
        for _ in 0..2 {
            parser.literal(",")?;
            operands.push(parser.operand()?);
        }
        let mut masks = Vec::new();
        if parser.optional_literal(",") {
            parser.operands(&mut masks)?;
        }
        let trailing = parser
            .optional_dictionary()?
            .and_then(|entries| entries.as_dictionary(cx));
        parser.literal(":")?;
        let types_position = parser.position();
        let mut types = Vec::new();
        parser.types(&mut types)?;
        parser.literal("into")?;
        let result = parser.ty()?;
        // Like MLIR, this ignores any type after the second.
        let &[lhs, rhs, ..] = &types[..] else {
            return Err(parser.error_at(types_position, "requires two types"));
        };
        parser.resolve_all(&operands, &[lhs, rhs, result], start, &mut state.operands)?;
        state.results.push(result);
        add_attributes(
            parser,
            state,
            trailing.unwrap_or_default().iter().chain(leading),
            start,
        )?;

        // The syntax still has a place for two masks, which the verifier then refuses.
        match masks.len() {
            0 => Ok(()),
            2 => parser.resolve_all(
                &masks,
                &[lhs, rhs].map(|ty| bool_like(cx, ty)),
                start,
                &mut state.operands,
            ),
            _ => Err(parser.error_at(
                parser.op_position(),
                "expected zero or exactly 2 vector mask operands",
            )),
        }
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let cx = printer.context();
        let iterators = op.iterator_types();
        let iterators: Vec<_> = iterators
            .iter()
            .map(|iterator| Attribute::string(cx, iterator.name()))
            .collect();
        let values = [
            op.attribute("indexing_maps"),
            Some(Attribute::array(cx, &iterators)),
            op.attribute("kind"),
        ];
        let entries = LEADING.into_iter().zip(values).filter_map(|(name, value)| {
            Some(NamedAttribute {
                name: Str::new(cx, name),
                value: value?,
            })
        });
        printer.write(" ");
        printer.attribute(Attribute::dictionary(cx, &entries.collect::<Vec<_>>()));
        printer.write(" ");
        printer.operands(op.operands());
        printer.attr_dict(&LEADING);
        printer.write(" : ");
        printer.types_of(&[op.lhs(), op.rhs()]);
        printer.write(" into ");
        printer.type_of(op.result());
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        op.type_of(op.acc()) == op.type_of(op.result())
    }
}

/// The text has strings for the iterator types, and the op has attributes of this dialect.
fn add_attributes<'e>(
    parser: &AsmParser<'_>,
    state: &mut OpState,
    entries: impl Iterator<Item = &'e NamedAttribute>,
    start: Position,
) -> Result<()> {
    let cx = parser.context();
    let no_array = || parser.error_at(start, r#"expected "iterator_types" array attribute"#);
    let convert = |written: &Attribute| {
        let name = written.as_str(cx).map_or_else(
            || written.display(cx).to_string().into(),
            |name| name.text(cx),
        );
        let value = IteratorType::from_name(&name).ok_or_else(|| {
            parser.error_at(start, format_args!("unexpected iterator_type ({name})"))
        })?;
        Ok(IteratorTypeAttr { value }.intern(cx))
    };
    for &NamedAttribute { name, mut value } in entries {
        if name.bytes(cx) == b"iterator_types" {
            let written = value.as_array(cx).ok_or_else(no_array)?;
            value = Attribute::array(
                cx,
                &written.iter().map(convert).collect::<Result<Vec<_>>>()?,
            );
        }
        state.add_named_attribute(NamedAttribute { name, value });
    }
    state
        .attribute("iterator_types")
        .map(drop)
        .ok_or_else(no_array)
}
