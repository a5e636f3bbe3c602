//! The custom directives of the dialect's ops.

use ods_runtime::prelude::*;
use ods_runtime::{NamedAttribute, RegionStyle, Result};

/// One value, perhaps another, and a list.
type Three<T> = (T, Option<T>, Vec<T>);
type ThreeRef<'a, T> = (T, Option<T>, &'a [T]);

/// `a, b -> (c, d)`
fn parse_three<T>(
    parser: &mut AsmParser<'_>,
    item: fn(&mut AsmParser<'_>) -> Result<T>,
) -> Result<Three<T>> {
    let first = item(parser)?;
    let second = parser
        .optional_literal(",")
        .then(|| item(parser))
        .transpose()?;
    let mut rest = Vec::new();
    parser.literal("->")?;
    parser.delimited("(", ")", |parser| item(parser).map(|item| rest.push(item)))?;
    Ok((first, second, rest))
}

fn print_three<T: Copy>(
    printer: &mut AsmPrinter<'_>,
    (first, second, rest): ThreeRef<'_, T>,
    item: fn(&mut AsmPrinter<'_>, T),
) {
    printer.separated([first].into_iter().chain(second), item);
    printer.write(" -> (");
    printer.separated(rest.iter().copied(), item);
    printer.write(")");
}

/// `(%v)`, or nothing.
pub struct CustomOptionalOperand;

impl ParseCustom<Option<UnresolvedOperand>> for CustomOptionalOperand {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<UnresolvedOperand>> {
        if !parser.optional_literal("(") {
            return Ok(None);
        }
        let operand = parser.operand()?;
        parser.literal(")")?;
        Ok(Some(operand))
    }
}

impl PrintCustom<Option<Value>> for CustomOptionalOperand {
    fn print(printer: &mut AsmPrinter<'_>, value: Option<Value>) {
        if let Some(value) = value {
            printer.write("(");
            printer.operand(value);
            printer.write(") ");
        }
    }
}

/// `%a, %b -> (%c, %d)`
pub struct CustomDirectiveOperands;

impl ParseCustom<Three<UnresolvedOperand>> for CustomDirectiveOperands {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Three<UnresolvedOperand>> {
        parse_three(parser, |parser| parser.operand())
    }
}

impl PrintCustom<ThreeRef<'_, Value>> for CustomDirectiveOperands {
    fn print(printer: &mut AsmPrinter<'_>, values: ThreeRef<'_, Value>) {
        print_three(printer, values, |printer, value| printer.operand(value));
    }
}

/// `: i1, i8 -> (i16, i32)`
pub struct CustomDirectiveResults;

impl ParseCustom<Three<Type>> for CustomDirectiveResults {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Three<Type>> {
        parser.literal(":")?;
        parse_three(parser, |parser| parser.ty())
    }
}

impl PrintCustom<ThreeRef<'_, Type>> for CustomDirectiveResults {
    fn print(printer: &mut AsmPrinter<'_>, types: ThreeRef<'_, Type>) {
        printer.write(" : ");
        print_three(printer, types, |printer, ty| printer.ty(ty));
    }
}

/// The operands, then their types.
pub struct CustomDirectiveOperandsAndTypes;

type Six<T> = (T, Option<T>, Vec<T>, Type, Option<Type>, Vec<Type>);
type SixRef<'a> = (
    Value,
    Option<Value>,
    &'a [Value],
    Type,
    Option<Type>,
    &'a [Type],
);

impl ParseCustom<Six<UnresolvedOperand>> for CustomDirectiveOperandsAndTypes {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Six<UnresolvedOperand>> {
        let (operands, types) = (
            CustomDirectiveOperands::parse(parser, ())?,
            CustomDirectiveResults::parse(parser, ())?,
        );
        Ok((
            operands.0, operands.1, operands.2, types.0, types.1, types.2,
        ))
    }
}

impl PrintCustom<SixRef<'_>> for CustomDirectiveOperandsAndTypes {
    fn print(printer: &mut AsmPrinter<'_>, all: SixRef<'_>) {
        CustomDirectiveOperands::print(printer, (all.0, all.1, all.2));
        CustomDirectiveResults::print(printer, (all.3, all.4, all.5));
    }
}

/// A keyword, then some earlier types again.
pub struct CustomDirectiveWithTypeRefs;

impl ParseCustom<(), ThreeRef<'_, Type>> for CustomDirectiveWithTypeRefs {
    fn parse(parser: &mut AsmParser<'_>, earlier: ThreeRef<'_, Type>) -> Result<()> {
        parser.literal("type_refs_capture")?;
        let start = parser.position();
        let (first, second, rest) = CustomDirectiveResults::parse(parser, ())?;
        if (first, second, &rest[..]) == earlier {
            Ok(())
        } else {
            Err(parser.error_at(start, "expected the same types again"))
        }
    }
}

impl PrintCustom<ThreeRef<'_, Type>> for CustomDirectiveWithTypeRefs {
    fn print(printer: &mut AsmPrinter<'_>, types: ThreeRef<'_, Type>) {
        printer.write(" type_refs_capture ");
        CustomDirectiveResults::print(printer, types);
    }
}

/// An integer that is zero exactly when an earlier operand is absent.
pub struct CustomDirectiveOptionalOperandRef;

impl ParseCustom<(), Option<UnresolvedOperand>> for CustomDirectiveOptionalOperandRef {
    fn parse(parser: &mut AsmParser<'_>, operand: Option<UnresolvedOperand>) -> Result<()> {
        let start = parser.position();
        let agrees = (parser.integer::<i64>()? == 0) == operand.is_none();
        if agrees {
            Ok(())
        } else {
            Err(parser.error_at(start, "expected 0 exactly when there is no operand"))
        }
    }
}

impl PrintCustom<Option<Value>> for CustomDirectiveOptionalOperandRef {
    fn print(printer: &mut AsmPrinter<'_>, operand: Option<Value>) {
        printer.integer(operand.is_some().into());
    }
}

/// `{...}`, then perhaps `, {...}`.
pub struct CustomDirectiveRegions;

impl ParseCustom<(Region, Vec<Region>)> for CustomDirectiveRegions {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Region, Vec<Region>)> {
        let first = parser.region()?;
        Ok((
            first,
            if parser.optional_literal(",") {
                vec![parser.region()?]
            } else {
                Vec::new()
            },
        ))
    }
}

impl PrintCustom<(Region, &[Region])> for CustomDirectiveRegions {
    fn print(printer: &mut AsmPrinter<'_>, (first, others): (Region, &[Region])) {
        printer.region(first);
        printer.write(if others.is_empty() { "" } else { ", " });
        others.iter().for_each(|&region| printer.region(region));
    }
}

/// `^a`, then perhaps `, ^b`, which counts twice.
pub struct CustomDirectiveSuccessors;

impl ParseCustom<(Block, Vec<Block>)> for CustomDirectiveSuccessors {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Block, Vec<Block>)> {
        let first = parser.successor()?;
        Ok((
            first,
            if parser.optional_literal(",") {
                vec![parser.successor()?; 2]
            } else {
                Vec::new()
            },
        ))
    }
}

impl PrintCustom<(Block, &[Block])> for CustomDirectiveSuccessors {
    fn print(printer: &mut AsmPrinter<'_>, (first, others): (Block, &[Block])) {
        printer.separated([first].iter().chain(others.first()), |printer, &block| {
            printer.successor(block)
        });
    }
}

fn integer_attribute(parser: &mut AsmParser<'_>) -> Result<Attribute> {
    let (start, attribute) = (parser.position(), parser.attribute()?);
    attribute
        .as_integer(parser.context())
        .map(|_| attribute)
        .ok_or_else(|| parser.error_at(start, "invalid kind of attribute specified"))
}

/// One or two integers, with their types.
pub struct CustomDirectiveAttributes;

impl ParseCustom<(Attribute, Option<Attribute>)> for CustomDirectiveAttributes {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Attribute, Option<Attribute>)> {
        Ok((
            integer_attribute(parser)?,
            parser
                .optional_literal(",")
                .then(|| integer_attribute(parser))
                .transpose()?,
        ))
    }
}

impl PrintCustom<(Attribute, Option<Attribute>)> for CustomDirectiveAttributes {
    fn print(printer: &mut AsmPrinter<'_>, (first, second): (Attribute, Option<Attribute>)) {
        printer.separated([first].into_iter().chain(second), AsmPrinter::attribute);
    }
}

pub use super::parameter_directives::FooString as CustomDirectiveSpacing;

/// A dictionary, or nothing.
pub struct CustomDirectiveAttrDict;

impl ParseCustom<Vec<NamedAttribute>> for CustomDirectiveAttrDict {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Vec<NamedAttribute>> {
        let dictionary = parser.optional_dictionary()?;
        Ok(dictionary
            .and_then(|dictionary| dictionary.as_dictionary(parser.context()))
            .unwrap_or_default()
            .to_vec())
    }
}

impl PrintCustom<&[NamedAttribute]> for CustomDirectiveAttrDict {
    fn print(printer: &mut AsmPrinter<'_>, entries: &[NamedAttribute]) {
        if !entries.is_empty() {
            printer.write(" ");
            printer.attribute(Attribute::dictionary(printer.context(), entries));
        }
    }
}

/// An attribute of an earlier type, without that type.
pub struct AttrElideType;

impl ParseCustom<Attribute, Type> for AttrElideType {
    fn parse(parser: &mut AsmParser<'_>, ty: Type) -> Result<Attribute> {
        parser.attribute_of_type(ty)
    }
}

impl PrintCustom<(Type, Attribute)> for AttrElideType {
    fn print(printer: &mut AsmPrinter<'_>, (_, attribute): (Type, Attribute)) {
        printer.attribute_without_type(attribute);
    }
}

/// `foo` and an integer, if they are there.
pub struct OptionalCustomParser;

impl ParseOptionalCustom<Option<Attribute>> for OptionalCustomParser {
    fn parse_optional(parser: &mut AsmParser<'_>, (): ()) -> Result<Option<Option<Attribute>>> {
        parser
            .optional_literal("foo")
            .then(|| integer_attribute(parser).map(Some))
            .transpose()
    }
}

impl PrintCustom<Option<Attribute>> for OptionalCustomParser {
    fn print(printer: &mut AsmPrinter<'_>, attribute: Option<Attribute>) {
        printer.write("foo ");
        printer.separated(attribute, AsmPrinter::attribute);
    }
}

/// An integer.
pub struct IntProperty;

impl ParseCustom<i64> for IntProperty {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<i64> {
        parser.integer()
    }
}

impl PrintCustom<i64> for IntProperty {
    fn print(printer: &mut AsmPrinter<'_>, value: i64) {
        printer.integer(value);
    }
}

/// An integer, `=`, and its sum with an earlier one.
pub struct SumProperty;

impl ParseCustom<i64, i64> for SumProperty {
    fn parse(parser: &mut AsmParser<'_>, first: i64) -> Result<i64> {
        let (start, second) = (parser.position(), parser.integer()?);
        parser.literal("=")?;
        let is_sum = parser.integer::<i64>()? == first.wrapping_add(second);
        if is_sum {
            Ok(second)
        } else {
            Err(parser.error_at(start, "Expected sum to equal first + second"))
        }
    }
}

impl PrintCustom<(i64, i64)> for SumProperty {
    fn print(printer: &mut AsmPrinter<'_>, (second, first): (i64, i64)) {
        write!(printer, "{second} = {}", first.wrapping_add(second));
    }
}

/// Any number of `case 1 {...}`.
pub struct SwitchCases;

impl ParseCustom<(Vec<i64>, Vec<Region>)> for SwitchCases {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<i64>, Vec<Region>)> {
        let (mut cases, mut regions) = (Vec::new(), Vec::new());
        while parser.optional_literal("case") {
            cases.push(parser.integer()?);
            regions.push(parser.region()?);
        }
        Ok((cases, regions))
    }
}

impl PrintCustom<(&[i64], &[Region])> for SwitchCases {
    fn print(printer: &mut AsmPrinter<'_>, (cases, regions): (&[i64], &[Region])) {
        for (case, &region) in cases.iter().zip(regions) {
            printer.newline();
            write!(printer, "case {case} ");
            printer.region_with(region, RegionStyle::new().without_entry_arguments());
        }
    }
}
