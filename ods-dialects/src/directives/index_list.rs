//! Lists that mix constants and values, such as `[0, %i, 4]`.

use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, Result};

/// `custom<DynamicIndexList>($values, $integers)` reads and writes `[0, %i, 4]`.
///
/// `$integers` has one entry for each item, and [`DYNAMIC`] where the item is the next of `$values`.
/// One more kind of argument may follow:
///
/// | Arguments | Meaning |
/// |---|---|
/// | `"DYNAMIC"` | The `i64` that stands for a value |
/// | `"Delimiter::Paren"` or `"{}", "Delimiter::Paren"` | The [`Delimiter`] |
/// | `$flags`, a `Vec<bool>` | Which items are scalable, and written `[4]` |
/// | `type($values)` | Each value is followed by `: type` |
#[derive(Debug)]
pub struct DynamicIndexList;

impl DynamicIndexList {
    /// How the list may start.
    pub const STARTS_WITH: Tokens = Tokens::literals(&["[", "(", "<"]);
}

/// The brackets around a [`DynamicIndexList`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Delimiter {
    /// `[...]`
    Square,
    /// `(...)`
    Paren,
    /// `<...>`
    LessGreater,
}

impl Delimiter {
    fn marks(self) -> (&'static str, &'static str) {
        match self {
            Self::Square => ("[", "]"),
            Self::Paren => ("(", ")"),
            Self::LessGreater => ("<", ">"),
        }
    }
}

#[derive(Clone, Copy)]
struct Style {
    delimiter: Delimiter,
    dynamic: i64,
}

const PLAIN: Style = Style {
    delimiter: Delimiter::Square,
    dynamic: DYNAMIC,
};

type Items = (Vec<UnresolvedOperand>, Vec<i64>);

fn parse(
    parser: &mut AsmParser<'_>,
    style: Style,
    mut scalable: Option<&mut Vec<bool>>,
    mut types: Option<&mut Vec<Type>>,
) -> Result<Items> {
    let (mut values, mut integers) = (Vec::new(), Vec::new());
    let (open, close) = style.delimiter.marks();
    let list = parser.delimited_in(open, close, " in dynamic index list", |parser| {
        let is_scalable = parser.optional_literal("[");
        // Without flags to keep them in, MLIR drops the brackets of `[4]` and refuses `[%i]`.
        if parser.at_operand() && (!is_scalable || scalable.is_some()) {
            let value = parser.operand()?;
            values.push(value);
            integers.push(style.dynamic);
            if let Some(types) = &mut types {
                parser.literal(":")?;
                types.push(parser.ty()?);
            }
        } else {
            integers.push(parser.integer()?);
        }
        if let Some(scalable) = &mut scalable {
            scalable.push(is_scalable);
        }
        if is_scalable {
            parser.literal("]")
        } else {
            Ok(())
        }
    });
    list.map_err(|error| {
        error.followed_by(parser.error_at(parser.op_position(), "expected SSA value or integer"))
    })?;
    Ok((values, integers))
}

fn print(
    printer: &mut AsmPrinter<'_>,
    style: Style,
    (values, integers): (&[Value], &[i64]),
    scalable: &[bool],
    typed: bool,
) {
    let (open, close) = style.delimiter.marks();
    let mut values = values.iter();
    printer.write(open);
    printer.separated(integers.iter().enumerate(), |printer, (index, &integer)| {
        let is_scalable = scalable.get(index) == Some(&true);
        printer.write(if is_scalable { "[" } else { "" });
        match (integer == style.dynamic).then(|| values.next()).flatten() {
            Some(&value) => {
                printer.operand(value);
                if typed {
                    printer.write(" : ");
                    printer.type_of(value);
                }
            }
            None => printer.integer(integer),
        }
        printer.write(if is_scalable { "]" } else { "" });
    });
    printer.write(close);
}

/// The signatures whose extra arguments only choose a style.
macro_rules! styled {
    ($(($($name:ident: $Input:ty),*) => $style:expr;)*) => {$(
        #[allow(unused_parens)]
        impl ParseCustom<Items, ($($Input),*)> for DynamicIndexList {
            fn parse(parser: &mut AsmParser<'_>, ($($name),*): ($($Input),*)) -> Result<Items> {
                parse(parser, $style, None, None)
            }
        }

        impl PrintCustom<(&[Value], &[i64], $($Input),*)> for DynamicIndexList {
            fn print(printer: &mut AsmPrinter<'_>, (values, integers, $($name),*): (&[Value], &[i64], $($Input),*)) {
                print(printer, $style, (values, integers), &[], false);
            }
        }
    )*};
}

styled! {
    () => PLAIN;
    (dynamic: i64) => Style { dynamic, ..PLAIN };
    (delimiter: Delimiter) => Style { delimiter, ..PLAIN };
    (_no_types: (), delimiter: Delimiter) => Style { delimiter, ..PLAIN };
}

/// For integers that have a default.
impl ParseCustom<(Vec<UnresolvedOperand>, Option<Vec<i64>>)> for DynamicIndexList {
    fn parse(
        parser: &mut AsmParser<'_>,
        (): (),
    ) -> Result<(Vec<UnresolvedOperand>, Option<Vec<i64>>)> {
        parse(parser, PLAIN, None, None).map(|(values, integers)| (values, Some(integers)))
    }
}

/// For integers and flags that have a default.
impl ParseCustom<(Vec<UnresolvedOperand>, Option<Vec<i64>>, Option<Vec<bool>>)>
    for DynamicIndexList
{
    fn parse(
        parser: &mut AsmParser<'_>,
        (): (),
    ) -> Result<(Vec<UnresolvedOperand>, Option<Vec<i64>>, Option<Vec<bool>>)> {
        let mut scalable = Vec::new();
        let (values, integers) = parse(parser, PLAIN, Some(&mut scalable), None)?;
        Ok((values, Some(integers), Some(scalable)))
    }
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<i64>, Vec<bool>)> for DynamicIndexList {
    fn parse(
        parser: &mut AsmParser<'_>,
        (): (),
    ) -> Result<(Vec<UnresolvedOperand>, Vec<i64>, Vec<bool>)> {
        let mut scalable = Vec::new();
        let (values, integers) = parse(parser, PLAIN, Some(&mut scalable), None)?;
        Ok((values, integers, scalable))
    }
}

impl PrintCustom<(&[Value], Option<&[i64]>)> for DynamicIndexList {
    fn print(printer: &mut AsmPrinter<'_>, (values, integers): (&[Value], Option<&[i64]>)) {
        Self::print(printer, (values, integers.unwrap_or_default()));
    }
}

impl PrintCustom<(&[Value], &[i64], &[bool])> for DynamicIndexList {
    fn print(
        printer: &mut AsmPrinter<'_>,
        (values, integers, scalable): (&[Value], &[i64], &[bool]),
    ) {
        print(printer, PLAIN, (values, integers), scalable, false);
    }
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<i64>, Vec<Type>)> for DynamicIndexList {
    fn parse(
        parser: &mut AsmParser<'_>,
        (): (),
    ) -> Result<(Vec<UnresolvedOperand>, Vec<i64>, Vec<Type>)> {
        let mut types = Vec::new();
        let (values, integers) = parse(parser, PLAIN, None, Some(&mut types))?;
        Ok((values, integers, types))
    }
}

impl PrintCustom<(&[Value], &[i64], &[Type])> for DynamicIndexList {
    fn print(printer: &mut AsmPrinter<'_>, (values, integers, _): (&[Value], &[i64], &[Type])) {
        print(printer, PLAIN, (values, integers), &[], true);
    }
}
