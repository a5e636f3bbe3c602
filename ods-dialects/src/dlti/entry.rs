//! One key with its value, and the values that have an attribute of their own.

use ods_runtime::constraints::AnyAttr;
use ods_runtime::prelude::*;
use ods_runtime::{Result, attr_constraint};

use crate::support::is_typed_string;

attr_constraint! {
    Key: AnyAttr = "type or string", |cx, key| key.as_type(cx).is_some() || key.as_str(cx).is_some() && !is_typed_string(cx, key);
}

/// `#dlti.dl_entry<i32, dense<32> : vector<2xi64>>`
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(name = "dlti.dl_entry", custom_syntax)]
pub struct DataLayoutEntry {
    /// What the entry is about: a type attribute or a string.
    #[param(Key)]
    pub key: Attribute,
    /// What it says.
    pub value: Attribute,
}

impl DataLayoutEntry {
    /// The entry for a property of the target, such as `dlti.endianness`.
    pub fn named(cx: &Context, name: &str, value: Attribute) -> Self {
        let key = Attribute::string(cx, name);
        Self { key, value }
    }

    /// The entry for the layout of `ty`.
    pub fn of_type(cx: &Context, ty: Type, value: Attribute) -> Self {
        let key = Attribute::from_type(cx, ty);
        Self { key, value }
    }
}

pub(super) fn optional_type_key(parser: &mut AsmParser<'_>) -> Result<Option<Attribute>> {
    let cx = parser.context();
    Ok(parser.optional_ty()?.map(|ty| Attribute::from_type(cx, ty)))
}

pub(super) fn optional_string_key(parser: &mut AsmParser<'_>) -> Result<Option<Attribute>> {
    let cx = parser.context();
    Ok(parser
        .optional_string()?
        .map(|name| Attribute::from_str(cx, name)))
}

impl CustomBody for DataLayoutEntry {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let key = match optional_type_key(parser)? {
            Some(key) => key,
            None => optional_string_key(parser)?
                .ok_or_else(|| parser.error("expected a type or a quoted string"))?,
        };
        parser.literal(",")?;
        let value = parser.attribute()?;
        parser.literal(">")?;
        Ok(Self { key, value })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        printer.attribute(self.key);
        printer.write(", ");
        printer.attribute(self.value);
        printer.write(">");
    }
}

/// `#dlti.function_pointer_alignment<32, function_dependent = true>`
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(
    name = "dlti.function_pointer_alignment",
    display_name = "DLTI_FunctionPointerAlignmentAttr"
)]
#[assembly_format("`<` $alignment `,` `function_dependent` `=` $function_dependent `>`")]
pub struct FunctionPointerAlignment {
    /// The alignment of a pointer to a function, in bits.
    #[param(type_name = "uint64_t")]
    pub alignment: u64,
    /// Whether it is also a multiple of the function's own alignment.
    pub function_dependent: bool,
}
