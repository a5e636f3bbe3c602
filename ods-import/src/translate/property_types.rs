//! The Rust type of a property. Where no plain type is written and stored as the C++ is, it is a
//! struct around one, with an `impl Parameter` of its own.

use super::defaults::literal;
use super::enums::{self, EnumRef, Quoting};
use super::parameters::plain_type;
use super::{MAX_DEPTH, Translator};
use crate::rust::string;
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};

/// How the printers of the plain properties write their value.
const PRINTERS: &[&str] = &[
    "$_printer<<$_storage",
    "$_printer.printInteger($_storage)",
    "$_printer.printString($_storage)",
    r#"$_printer<<($_storage?"true":"false")"#,
];

const PLAIN_CONVERSION: &str = "returnconvertToAttribute($_ctxt,$_storage)";

pub(super) struct PropertyType {
    pub(super) rust: String,
    /// Whether a format reads and writes it as the C++ does.
    pub(super) has_syntax: bool,
    kind: Kind,
    is_wrapped: bool,
}

enum Kind {
    Plain(&'static str),
    Enum(EnumRef),
    List(Box<PropertyType>),
    Optional(Box<PropertyType>),
    Supplied,
}

/// The bodies of an `impl Parameter` for a struct around a value. Each is by default the value's own.
struct Wrapper<'a> {
    /// The words that its text starts with, if it has any of its own.
    keywords: Vec<&'a str>,
    parse: String,
    print: String,
    store: String,
    load: String,
}

impl Default for Wrapper<'_> {
    fn default() -> Self {
        Self {
            keywords: Vec::new(),
            parse: "Parameter::parse(parser).map(Self)".into(),
            print: "Parameter::print(&self.0, printer);".into(),
            store: "self.0.to_attribute(cx)".into(),
            load: "Parameter::from_attribute(cx, attribute).map(Self)".into(),
        }
    }
}

impl PropertyType {
    fn new(rust: String, kind: Kind) -> Self {
        let has_syntax = match &kind {
            Kind::List(item) | Kind::Optional(item) => item.has_syntax,
            _ => true,
        };
        Self {
            rust,
            has_syntax,
            kind,
            is_wrapped: false,
        }
    }

    pub(super) fn supplied(rust: &str) -> Self {
        Self::new(rust.into(), Kind::Supplied)
    }

    pub(super) fn has_enum(&self) -> bool {
        match &self.kind {
            Kind::List(item) | Kind::Optional(item) => item.has_enum(),
            kind => matches!(kind, Kind::Enum(_)),
        }
    }

    /// A C++ value as an expression of this very type.
    pub(super) fn value(&self, value: &Expr<'_>) -> Option<String> {
        let inner = match (&self.kind, value) {
            (Kind::Plain("String"), _) => format!("String::from({})", literal(value, "String")?),
            (Kind::Plain(ty), _) => literal(value, ty)?,
            (Kind::Enum(cases), _) => cases.exact_value(value)?,
            (Kind::List(item), Expr::List(items)) => {
                let items: Option<Vec<_>> = items.iter().map(|value| item.value(value)).collect();
                format!("vec![{}]", items?.join(", "))
            }
            (Kind::Optional(_), Expr::Name("std::nullopt")) => "None".into(),
            (Kind::Optional(_), Expr::List(items)) if items.is_empty() => "None".into(),
            (Kind::Optional(item), _) => format!("Some({})", item.value(value)?),
            _ => return None,
        };
        Some(if self.is_wrapped {
            format!("{}({inner})", self.rust)
        } else {
            inner
        })
    }
}

/// The property without the defaults and predicates that are wrapped around it.
pub(super) fn base_of(record: Record<'_>) -> Record<'_> {
    let bases = std::iter::successors(Some(record), |record| record.record("baseProperty"));
    bases.take(MAX_DEPTH).last().unwrap_or(record)
}

pub(super) fn is_unit(record: Record<'_>) -> bool {
    record.is("_cls_UnitProp") || record.name == "UnitProp"
}

/// A container keeps no record of its item, but has its code, with other names for the variables.
fn item_of<'a>(container: Record<'a>, class: &str) -> Option<Record<'a>> {
    let storage = cpp::wrapped(container.text("storageType"), class)?;
    let has = |item: Record<'_>, field: &str, variable: &str| {
        let code = item
            .text(field)
            .replace("$_storage", variable)
            .replace("$_attr", "propAttr");
        container.text(field).contains(&code)
    };
    let printed = if class == "optional" {
        "(*($_storage))"
    } else {
        "elemVal"
    };
    let is_converted =
        |item| container.is("IntArrayProp") || has(item, "convertFromAttribute", "propStorage");
    let items = container.siblings("Property").filter(|&item| {
        item.text("storageType").trim() == storage
            && has(item, "printer", printed)
            && is_converted(item)
    });
    items.max_by_key(|item| {
        (
            item.text("printer").len(),
            item.record("baseProperty").is_none(),
        )
    })
}

impl<'a> Translator<'a> {
    /// Nothing if only C++ knows how it is stored.
    pub(super) fn property_type(&mut self, record: Record<'a>) -> Option<PropertyType> {
        let base = base_of(record);
        if let Some(rust) = self
            .replacement_of(record)
            .or_else(|| self.replacement_of(base))
        {
            return Some(PropertyType::supplied(rust));
        }
        if base.is("EnumProp") {
            self.enum_property(base)
        } else if base.is("ArrayProp") {
            self.list_property(base)
        } else if base.is("OptionalProp") {
            self.optional_property(record, base)
        } else {
            let ty = plain_type(base.text("storageType"))?;
            let ty = if ty == "Str" { "String" } else { ty };
            let is_plain = cpp::canonical(base.text("convertToAttribute")) == PLAIN_CONVERSION;
            is_plain.then(|| PropertyType {
                has_syntax: PRINTERS.contains(&&*cpp::canonical(base.text("printer"))),
                ..PropertyType::new(ty.into(), Kind::Plain(ty))
            })
        }
    }

    fn list_property(&mut self, record: Record<'a>) -> Option<PropertyType> {
        let item = self.nested(|this| this.property_type(item_of(record, "SmallVector")?))?;
        // A `Vec` of these two is stored as a dense array.
        let is_dense = ["i32", "i64"].contains(&&*item.rust);
        let name = format!("{}_list", item.rust);
        let list = PropertyType::new(format!("Vec<{}>", item.rust), Kind::List(item.into()));
        if is_dense == record.is("IntArrayProp") {
            return Some(list);
        }
        let wrapper = Wrapper {
            store: "let items: Vec<_> = self.0.iter().map(|item| item.to_attribute(cx)).collect();
        Attribute::array(cx, &items)"
                .into(),
            load: "let items = attribute.as_array(cx)?.iter();
        let items = items.map(|&item| Parameter::from_attribute(cx, item));
        items.collect::<Option<_>>().map(Self)"
                .into(),
            ..Wrapper::default()
        };
        is_dense.then(|| self.wrapped(record, &name, list, &wrapper))
    }

    /// `record` is `base`, or has a default around it.
    fn optional_property(&mut self, record: Record<'a>, base: Record<'a>) -> Option<PropertyType> {
        let item = self.nested(|this| this.property_type(item_of(base, "optional")?))?;
        let name = format!("optional_{}", item.rust);
        let optional = PropertyType::new(
            format!("Option<{}>", item.rust),
            Kind::Optional(item.into()),
        );
        let mut wrapper = Wrapper::default();
        if base.text("printer").contains("\"some<\"") {
            wrapper.keywords = vec!["none", "some"];
            wrapper.parse = r#"if parser.optional_literal("none") {
            return Ok(Self(None));
        }
        parser.literal("some")?;
        parser.literal("<")?;
        let value = Parameter::parse(parser)?;
        parser.literal(">").map(|()| Self(Some(value)))"#
                .into();
            wrapper.print = r#"let Some(value) = &self.0 else {
            return printer.write("none");
        };
        printer.write("some<");
        Parameter::print(value, printer);
        printer.write(">");"#
                .into();
            return Some(self.wrapped(base, &format!("tagged_{name}"), optional, &wrapper));
        }
        // A field that is an `Option` can have no other default.
        Some(match record.text("defaultValue") {
            "std::nullopt" => optional,
            _ => self.wrapped(base, &name, optional, &wrapper),
        })
    }

    fn enum_property(&mut self, record: Record<'a>) -> Option<PropertyType> {
        let info = record.record("enum")?;
        let cases = self.enumeration(info, Quoting::AsDeclared)?;
        let plain = PropertyType::new(cases.field_type(), Kind::Enum(cases));
        let (keyword, form) = (record.text("mnemonic"), record.record("attrForm"));
        if keyword.is_empty() && form.is_none() {
            let has_syntax = PRINTERS.contains(&&*cpp::canonical(record.text("printer")));
            return Some(PropertyType {
                has_syntax,
                ..plain
            });
        }
        let mut wrapper = Wrapper::default();
        let integer = format!(
            "Type::integer(cx, {}, Signedness::Signless)",
            enums::width(info)
        );
        let mut value = "attribute.as_i64(cx)?".to_owned();
        if let Some(form) = form {
            let attribute = self
                .parametric(form)
                .filter(|attribute| attribute.wrapped.is_some())?
                .rust;
            value = format!(
                "match attribute.cast::<{attribute}>(cx) {{
            Some(form) => form.value.to_attribute(cx).as_i64(cx)?,
            None => {value},
        }}"
            );
            if record.flag("storeInCustomAttribute") {
                wrapper.store = format!(
                    "let value = Parameter::from_attribute(cx, self.0.to_attribute(cx));
        {attribute} {{ value: value.expect(\"both enums have the same cases\") }}.intern(cx)"
                );
            }
        }
        wrapper.load = format!(
            "let value = {value};
        let stored = Attribute::integer(cx, {integer}, value);
        Parameter::from_attribute(cx, stored).map(Self)"
        );
        if !keyword.is_empty() {
            let (word, opening) = (string(keyword), string(&format!("{keyword}<")));
            wrapper.keywords = vec![keyword];
            wrapper.parse = format!(
                "parser.literal({word})?;
        parser.literal(\"<\")?;
        let value = Parameter::parse(parser)?;
        parser.literal(\">\").map(|()| Self(value))"
            );
            wrapper.print = format!(
                "printer.write({opening});
        Parameter::print(&self.0, printer);
        printer.write(\">\");"
            );
        }
        let prefix = if keyword.is_empty() { "" } else { "Named" };
        let name = format!("{prefix}{}Property", info.text("className"));
        Some(self.wrapped(record, &name, plain, &wrapper))
    }

    fn wrapped(
        &mut self,
        record: Record<'a>,
        name: &str,
        inner: PropertyType,
        wrapper: &Wrapper<'_>,
    ) -> PropertyType {
        let Wrapper {
            keywords,
            parse,
            print,
            store,
            load,
        } = wrapper;
        let first = match keywords[..] {
            [] => format!("<{} as Parameter>::FIRST", inner.rust),
            _ => format!("Tokens::literals(&{keywords:?})"),
        };
        let summary = string(record.text("summary"));
        let functions = format!(
            "
    const FIRST: Tokens = {first};

    fn summary() -> String {{
        {summary}.into()
    }}

    fn parse(parser: &mut AsmParser<'_>) -> Result<Self, Diagnostic> {{
        {parse}
    }}

    fn print(&self, printer: &mut AsmPrinter<'_>) {{
        {print}
    }}

    fn to_attribute(&self, cx: &Context) -> Attribute {{
        {store}
    }}

    fn from_attribute(cx: &Context, attribute: Attribute) -> Option<Self> {{
        {load}
    }}
"
        );
        let ty = &inner.rust;
        let rust = self.helper(&format!("{ty}{functions}"), |this| {
            let names = [name, &format!("{}_property", this.site)];
            let name = this.module.namer.first_free(&names, "The");
            let source = format!(
                "/// A property that has a text or an attribute of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct {name}(pub {ty});

impl Parameter for {name} {{{functions}}}
"
            );
            (name, source)
        });
        self.declare_wrapper(&rust, ty, keywords);
        PropertyType {
            rust,
            is_wrapped: true,
            ..inner
        }
    }
}
