//! The attribute constraints of ops.

use super::attr_predicates::{AttrPredicate, Test};
use super::enums::{EnumRef, Quoting};
use super::idioms::infallible;
use super::parametric::Body;
use super::predicates::MAX_TUPLE;
use super::spelling::Spelling;
use super::types::declaration;
use super::{MAX_DEPTH, Translator, dialect_name, vocabulary};
use crate::rust::{Notes, string};
use crate::tablegen::format::Format;
use crate::tablegen::{Record, cpp};

/// The builtin classes whose constraint has another name.
const CLASSES: &[(&str, &str)] = &[
    ("Attribute", "AnyAttr"),
    ("TypedAttr", "TypedAttrInterface"),
    ("IntegerAttr", "APIntAttr"),
    ("StringAttr", "StrAttr"),
    ("DenseIntElementsAttr", "AnyIntElementsAttr"),
    ("DenseFPElementsAttr", "AnyFloatElementsAttr"),
];

/// The classes that only make an attribute optional or give it a default.
const WRAPPERS: &[&str] = &[
    "OptionalAttr",
    "DefaultValuedAttr",
    "DefaultValuedOptionalAttr",
];

/// The constraint that admits just the instances of a builtin C++ class.
pub(super) fn class_constraint(class: &str) -> Option<&'static str> {
    let class = cpp::builtin(class);
    let renamed = CLASSES.iter().find(|(name, _)| *name == class);
    let name = renamed.map_or(class, |(_, constraint)| constraint);
    vocabulary::standard_attribute(name).map(|standard| standard.name)
}

#[derive(Clone)]
pub(super) struct AttrRef {
    /// Empty where the field's type implies it.
    pub(super) constraint: String,
    pub(super) field_type: String,
    /// The enum that the field holds.
    pub(super) cases: Option<EnumRef>,
    /// The pieces of C++ that the constraint leaves out, and so admits more.
    pub(super) missing: Vec<String>,
    /// Whether a format reads and writes it as the C++ does.
    pub(super) has_syntax: bool,
}

impl AttrRef {
    pub(super) fn new(constraint: &str, field_type: &str) -> Self {
        Self {
            constraint: constraint.into(),
            field_type: field_type.into(),
            cases: None,
            missing: Vec::new(),
            has_syntax: true,
        }
    }

    /// One of ODS's names keeps its type of field. Any other is held as an `Attribute`.
    pub(super) fn supplied(rust: &str) -> Self {
        Self::standard(rust).unwrap_or_else(|| Self::new(rust, "Attribute"))
    }

    fn standard(name: &str) -> Option<Self> {
        vocabulary::standard_attribute(name).map(|standard| Self::new(name, standard.field_type))
    }

    fn unknown() -> Self {
        Self {
            missing: vec![String::new()],
            has_syntax: false,
            ..Self::new("AnyAttr", "Attribute")
        }
    }

    fn of_enum(constraint: &str, cases: EnumRef) -> Self {
        Self {
            cases: Some(cases.clone()),
            ..Self::new(constraint, &cases.field_type())
        }
    }

    pub(super) fn named_constraint(&self) -> &str {
        match &self.cases {
            _ if !self.constraint.is_empty() => &self.constraint,
            Some(cases) => &cases.rust,
            None => &self.field_type,
        }
    }

    /// A narrower constraint can hold only builtin values, and a unit is known by its name.
    fn can_be_narrowed(&self) -> bool {
        self.cases.is_none() && !["", "UnitAttr"].contains(&&*self.constraint)
    }
}

impl<'a> Translator<'a> {
    /// Being optional and having a default are left to the caller.
    pub(super) fn attr_constraint(&mut self, record: Record<'a>) -> AttrRef {
        self.nested(|this| this.known_attr_constraint(record))
            .unwrap_or_else(AttrRef::unknown)
    }

    fn known_attr_constraint(&mut self, record: Record<'a>) -> Option<AttrRef> {
        if let Some(standard) = AttrRef::standard(record.name).filter(|_| !record.is("AttrDef")) {
            return Some(standard);
        }
        if let Some(definition) = self.attribute_definition(record) {
            return Some(definition);
        }
        if let Some(rust) = self.replacement_of(record) {
            return Some(AttrRef::supplied(rust));
        }
        if record.is("EnumAttrInfo") {
            return Some(AttrRef::of_enum(
                "",
                self.enumeration(record, Quoting::Bare)?,
            ));
        }
        let base = record.record("baseAttr");
        if WRAPPERS.iter().any(|class| record.is(class)) {
            return Some(self.attr_constraint(base?));
        }
        if record.is("ConfinedAttr") {
            return Some(self.confined(record, base?));
        }
        if let Some(element) = record.record("elementAttr") {
            let array = self.array_of(element);
            return Some(self.narrowed(record, array, AttrPredicate::default()));
        }
        let nearest = self.nearest(record).unwrap_or_else(AttrRef::unknown);
        let predicate = self.attr_predicate(record.record("predicate"));
        Some(self.narrowed(record, nearest, predicate))
    }

    fn attribute_definition(&mut self, record: Record<'a>) -> Option<AttrRef> {
        let definition = self.parametric(record)?;
        if let Some(cases) = definition.wrapped {
            return Some(AttrRef::of_enum(&definition.rust, cases));
        }
        // The struct of a copy may not be the one that is registered, which only a handle survives.
        let is_own = definition.body != Body::Unknown && self.has_module(dialect_name(record));
        let held = if is_own {
            AttrRef::new("", &definition.rust)
        } else {
            AttrRef::new(&definition.rust, "Attribute")
        };
        Some(AttrRef {
            has_syntax: definition.body != Body::Verbatim || is_in_angles(record),
            ..held
        })
    }

    fn array_of(&mut self, element: Record<'a>) -> AttrRef {
        let element = self.attr_constraint(element);
        let constraint = format!("TypedArrayAttr<{}>", element.named_constraint());
        let is_list = element.field_type.starts_with("Vec<");
        let item = if is_list {
            "Attribute"
        } else {
            &element.field_type
        };
        AttrRef {
            missing: element.missing.clone(),
            ..AttrRef::new(&constraint, &format!("Vec<{item}>"))
        }
    }

    fn confined(&mut self, record: Record<'a>, base: Record<'a>) -> AttrRef {
        let mut confined = self.attr_constraint(base);
        let bounds = record.records("attrConstraints");
        let bounds = bounds.map(|bound| self.attr_predicate(bound.record("predicate")));
        let predicate = AttrPredicate::all(bounds.collect());
        // `ConfinedAttr` makes the summary from those of its parts, so each must be ODS's own.
        let is_ods_own = |bound: Record<'_>| {
            let named = |name| bound.name == name || bound.is(name);
            vocabulary::constraints().any(named)
                || ["DenseArrayCount", "IntIsOneOf"].into_iter().any(named)
        };
        let names: Option<Vec<_>> = predicate.tests.iter().map(Test::constraint).collect();
        let names = names.filter(|names| {
            names.len() == record.records("attrConstraints").count()
                && record.records("attrConstraints").all(is_ods_own)
                && predicate.missing.is_empty()
                && confined.can_be_narrowed()
        });
        let bounds = match names.as_deref() {
            Some([only]) => only.to_string(),
            Some(names @ [_, ..]) if names.len() <= MAX_TUPLE => format!("({})", names.join(", ")),
            _ => return self.narrowed(record, confined, predicate),
        };
        confined.constraint = format!("ConfinedAttr<{}, {bounds}>", confined.constraint);
        confined
    }

    /// `base` with the record's summary, and with the tests of `predicate` besides its own.
    fn narrowed(
        &mut self,
        record: Record<'a>,
        mut base: AttrRef,
        mut predicate: AttrPredicate,
    ) -> AttrRef {
        predicate.tests.retain(|test| {
            ![Some(base.named_constraint()), Some("AnyAttr")].contains(&test.constraint())
        });
        base.missing.append(&mut predicate.missing);
        if !base.can_be_narrowed() {
            base.missing
                .extend((!predicate.tests.is_empty()).then(String::new));
            return base;
        }
        // These two say all that their base does.
        if let [Test::Meets(only)] = &predicate.tests[..]
            && matches!(
                (&*base.constraint, only.split_once('<')),
                ("TypeAttr", Some(("TypeAttrOf", _))) | ("AnyAttr", Some(("AnyAttrOf", _)))
            )
        {
            base.constraint = only.clone();
            predicate.tests.clear();
            if base.missing.is_empty() && has_usual_summary(record, &base.constraint) {
                return base;
            }
        }
        let summary = string(record.text("summary"));
        let parts = match predicate.function() {
            Some(function) => vec![format!("{} = {summary},", base.constraint), function],
            None => vec![format!("{} = {summary}", base.constraint)],
        };
        let name = self.helper(&parts.concat(), |this| {
            let mut notes = Notes::default();
            notes.describe(record.text("summary"), "");
            let name = this.constraint_name(record, "attr");
            let source = declaration("attr_constraint", &notes, &name, &parts);
            (name, source)
        });
        self.declare_spelling(&name, self.attribute_spelling(&base.constraint));
        base.constraint = name;
        base
    }

    /// The constraint of all attributes that are stored and written as the record's are.
    fn nearest(&mut self, record: Record<'a>) -> Option<AttrRef> {
        let storage = Some(record.text("storageType").trim()).filter(|class| !class.is_empty());
        let storage = storage.unwrap_or("Attribute");
        let definition = self.with_cpp_type("AttrDef", storage);
        if let Some(definition) =
            definition.filter(|&definition| dialect_name(definition) != "builtin")
        {
            return (definition.name != record.name).then(|| self.attr_constraint(definition));
        }
        let bases = std::iter::successors(Some(record), |record| record.record("baseAttr"));
        if bases
            .take(MAX_DEPTH)
            .any(|base| base.name == "SymbolNameAttr")
        {
            return AttrRef::standard("SymbolNameAttr");
        }
        let class = cpp::builtin(storage);
        let exact = class_constraint(storage);
        let is_in_full = class.ends_with("Attr") && cpp::namespace(storage) == "mlir"
            || class == "FloatAttr"
            || self.with_cpp_type("AttrInterface", storage).is_some();
        let kind = exact.or(is_in_full.then_some("AnyAttr"));
        let Some(kind) = kind else {
            let bundled = self
                .parametric_of_class("AttrDef", storage)
                .map(|known| known.rust);
            let rust = bundled.or_else(|| self.manifest.replacement(storage).map(String::from));
            return rust.map(|rust| AttrRef::supplied(&rust));
        };
        let value_type = record
            .record("valueType")
            .filter(|ty| !ty.text("builderCall").is_empty());
        let Some(value_type) = value_type.filter(|ty| ty.name != "NoneType" && class != "BoolAttr")
        else {
            return AttrRef::standard(kind);
        };
        let width = value_type
            .integer("bitwidth")
            .filter(|_| value_type.is("I") && class == "IntegerAttr");
        let name = width.map_or(format!("{}Attr", value_type.name), |width| {
            format!("I{width}Attr")
        });
        match (class, AttrRef::standard(&name), width) {
            ("IntegerAttr" | "FloatAttr", Some(standard), _) => Some(standard),
            (_, _, Some(width)) => {
                Some(AttrRef::supplied(&format!("SignlessIntegerAttr<{width}>")))
            }
            ("AffineMapAttr", ..) => AttrRef::standard(kind),
            _ => self.with_value_type(kind, value_type),
        }
    }

    /// The attributes of `kind`, written without the type that `value_type` builds.
    fn with_value_type(&mut self, kind: &str, value_type: Record<'a>) -> Option<AttrRef> {
        let ty = infallible(&self.type_expression(value_type.text("builderCall"))?)?;
        let name = self.helper(&format!("{kind}: {ty}"), |this| {
            let name = this
                .module
                .namer
                .camel(&format!("{}_syntax", this.site), "Typed");
            let source = format!(
                "/// An attribute whose type is not written.
#[derive(Debug)]
pub struct {name};

impl {name} {{
    fn value_type({cx}: &Context) -> Type {{
        {ty}
    }}
}}

impl AttrConstraint for {name} {{
    const HAS_VALUE_TYPE: bool = true;
    const FIRST: Tokens = {kind}::FIRST;

    fn summary() -> String {{
        {kind}::summary()
    }}

    fn matches(cx: &Context, attribute: Attribute) -> bool {{
        {kind}::matches(cx, attribute)
    }}

    fn parse(parser: &mut AsmParser<'_>) -> Result<Attribute, Diagnostic> {{
        parser.attribute_of_type(Self::value_type(parser.context()))
    }}

    fn print(printer: &mut AsmPrinter<'_>, attribute: Attribute) {{
        printer.attribute_without_type(attribute);
    }}

    fn prints_faithfully(cx: &Context, attribute: Attribute) -> bool {{
        attribute.ty(cx) == Some(Self::value_type(cx))
    }}
}}
",
                cx = if ty.contains("cx") { "cx" } else { "_" },
            );
            (name, source)
        });
        self.declare_spelling(
            &name,
            Spelling::untyped(self.attribute_spelling(kind).first),
        );
        Some(AttrRef::supplied(&name))
    }
}

/// Whether `constraint`, which is a `TypeAttrOf` or an `AnyAttrOf`, has the summary of `record`.
fn has_usual_summary(record: Record<'_>, constraint: &str) -> bool {
    let names = constraint
        .split(['<', '(', ',', ' ', ')', '>'])
        .skip(1)
        .filter(|name| !name.is_empty());
    let summaries = names.map(|name| Some(record.sibling(name)?.text("summary")));
    let prefix = if constraint.starts_with("TypeAttrOf") {
        "type attribute of "
    } else {
        ""
    };
    let summaries: Option<Vec<_>> = summaries.collect();
    summaries
        .is_some_and(|all| record.text("summary").strip_prefix(prefix) == Some(&all.join(" or ")))
}

/// Whether the body of an attribute is `<...>`, the only kind that can be kept as text. C++ syntax is taken to be, unless it is an enum's.
fn is_in_angles(record: Record<'_>) -> bool {
    Format::new(record.text("assemblyFormat"))
        .map_or(!record.is("EnumAttr"), |format| format.starts_with("<"))
}
