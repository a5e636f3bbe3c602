//! The native properties of ops.

use ods_format::signature::SlotKind;
use ods_runtime::__private::UnitProperty;
use ods_runtime::constraints::AnyAttr;

use super::attributes::AttrRef;
use super::op_fields::{Arity, Field};
use super::spelling::Spelling;
use super::{MAX_DEPTH, Translator};
use crate::tablegen::Record;

/// The classes whose conversion to an attribute is that of a Rust `Parameter`.
const CLASSES: &[&str] = &[
    "IntProp",
    "EnumProp",
    "NamedEnumProp",
    "EnumPropWithAttrForm",
    "NamedEnumPropWithAttrForm",
    "ArrayProp",
    "IntArrayProp",
    "OptionalProp",
    "_cls_BoolProp",
    "_cls_StringProp",
];

/// How the printers of the plain properties write their value.
const PRINTERS: &[&str] = &[
    "$_printer << $_storage",
    "$_printer.printInteger($_storage)",
    "$_printer.printString($_storage)",
    r#"$_printer << ($_storage ? "true" : "false")"#,
];

impl<'a> Translator<'a> {
    pub(super) fn property_field(&mut self, record: Record<'a>, field: &mut Field<'a>) {
        if record.is("_cls_UnitProp") || record.name == "UnitProp" {
            field.member.keys.push("unit".into());
            field.slot.kind = SlotKind::Property;
            field.slot.is_unit = true;
            field.slot.has_default = true;
            field.spelling = Spelling::of::<UnitProperty>();
            return field.declare("prop", "bool", Arity::Single);
        }
        let bases = std::iter::successors(Some(record), |record| record.record("baseProperty"));
        let base = bases.take(MAX_DEPTH).last().unwrap_or(record);
        let is_standard = (base.is_from("Properties.td")
            || CLASSES.iter().any(|class| base.is(class)))
            && !base.flag("storeInCustomAttribute")
            // Inside another property, a unit would be taken for a `bool`.
            && !record.text("summary").contains("unit property");
        let stored = self
            .stored(record.text("storageType"))
            .filter(|stored| is_standard && !matches!(stored.item_type(), "Type" | "Attribute"));
        let Some(stored) = stored else {
            field.has_syntax = false;
            field.slot.is_option = true;
            field.spelling = Spelling::of::<AnyAttr>();
            let what = "the property's type, so this holds any attribute. `#[prop]` and an `impl Parameter` restore it.";
            self.lose(&mut field.member.notes, "properties are C++", what);
            return field.declare("attr", "Attribute", Arity::Optional);
        };
        let ty = match stored.item_type() {
            "Str" => stored.ty.replace("Str", "String"),
            _ => stored.ty.clone(),
        };

        let printer = record.text("printer").trim();
        field.keyword = Some(base.text("mnemonic")).filter(|keyword| !keyword.is_empty());
        // A container keeps no record of its element, and only an enum is likely to have syntax of its own.
        let is_plain_container = stored.ty != stored.item_type()
            && !self
                .enums
                .values()
                .any(|cases| cases.rust == stored.item_type());
        field.has_syntax =
            field.keyword.is_some() || is_plain_container || PRINTERS.contains(&printer);
        field.slot.kind = SlotKind::Property;
        field.spelling = self.value_spelling(&ty);
        if ty.starts_with("Option<") {
            field.slot.has_default = true;
        } else {
            let attribute = AttrRef {
                cases: stored.cases,
                field_type: ty.clone(),
                ..AttrRef::unknown()
            };
            let default = self.default_key(record, &attribute, field);
            field.has_syntax &= default != Some(None);
            field.slot.has_default = matches!(default, Some(Some(_)));
            field.member.keys.extend(default.flatten());
        }
        field.declare("prop", &ty, Arity::Single);
    }
}
