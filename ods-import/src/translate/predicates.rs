//! The predicates of type constraints, as Rust constraints that are the same or looser.

use super::Translator;
use super::idioms::scalar_constraint;
use super::types::{declaration, is_standard};
use super::vocabulary::TYPE_CONSTRAINTS;
use crate::rust::Notes;
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};

pub(super) const ANY: &str = "AnyType";
/// The longest tuple that a combinator takes.
pub(super) const MAX_TUPLE: usize = 8;
/// Predicates share their parts, so written out they can grow exponentially.
const MAX_LENGTH: usize = 4000;

/// The builtin classes of C++, and the constraint of each.
const CLASSES: &[(&str, &str)] = &[
    ("Type", ANY),
    ("IntegerType", "AnyInteger"),
    ("FloatType", "AnyFloat"),
    ("ComplexType", "AnyComplex"),
    ("FunctionType", "FunctionType"),
    ("TupleType", "AnyTuple"),
    ("ShapedType", "AnyShaped"),
    ("VectorType", "AnyVectorOfAnyRank"),
    ("TensorType", "AnyTensor"),
    ("RankedTensorType", "AnyRankedTensor"),
    ("UnrankedTensorType", "AnyUnrankedTensor"),
    ("MemRefType", "AnyMemRef"),
    ("UnrankedMemRefType", "AnyUnrankedMemRef"),
    ("BaseMemRefType", "AnyRankedOrUnrankedMemRef"),
];

/// ODS's named predicates that are more than a test of the class.
const NAMED: &[(&str, &str)] = &[
    ("IsVectorOfNonZeroRankTypePred", "AnyVectorOfNonZeroRank"),
    (
        "IsFixedVectorOfNonZeroRankTypePred",
        "AnyFixedVectorOfNonZeroRank",
    ),
    ("IsFixedVectorOfAnyRankTypePred", "AnyFixedVectorOfAnyRank"),
    (
        "IsVectorTypeWithAnyDimScalablePred",
        "AnyScalableVectorOfAnyRank",
    ),
    ("HasStridesPred", "AnyStridedMemRef"),
    (
        "HasValueSemanticsPred",
        "AnyOf<(AnyTensor, AnyVectorOfAnyRank)>",
    ),
];

/// A container of any element, and the same of one constraint.
const CONTAINERS: &[(&str, &str)] = &[
    ("AnyTensor", "TensorOf"),
    ("AnyRankedTensor", "RankedTensorOf"),
    ("AnyUnrankedTensor", "UnrankedTensorOf"),
    ("AnyMemRef", "MemRefOf"),
    ("AnyUnrankedMemRef", "UnrankedMemRefOf"),
    ("AnyRankedOrUnrankedMemRef", "RankedOrUnrankedMemRefOf"),
    ("AnyVectorOfAnyRank", "VectorOfAnyRankOf"),
    ("AnyVectorOfNonZeroRank", "VectorOfNonZeroRankOf"),
    ("AnyShaped", "ShapedOf"),
];

#[derive(Clone)]
pub(super) struct Predicate {
    pub(super) rust: String,
    /// The pieces of C++ that it leaves out, and so admits more.
    pub(super) missing: Vec<String>,
    scope: Scope,
}

/// A dialect's type may have a shape that only C++ knows of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    /// It admits only builtin types.
    Builtin,
    /// It tests a shape or an element type.
    Shape,
    /// It may admit a dialect's types.
    Open,
}

impl Predicate {
    fn exact(rust: impl Into<String>, scope: Scope) -> Self {
        Self {
            rust: rust.into(),
            missing: Vec::new(),
            scope,
        }
    }

    fn unknown(piece: &str) -> Self {
        Self {
            missing: vec![piece.into()],
            ..Self::exact(ANY, Scope::Open)
        }
    }

    pub(super) fn is_builtin(&self) -> bool {
        self.scope == Scope::Builtin
    }

    /// For a constraint that has no arguments.
    fn named(name: &str) -> Self {
        let scope = match name {
            "AnyShaped" => Scope::Shape,
            _ if name != ANY && TYPE_CONSTRAINTS.contains(&name) => Scope::Builtin,
            _ => Scope::Open,
        };
        Self::exact(name, scope)
    }

    fn inside(self, container: &str, scope: Scope) -> Self {
        Self {
            rust: format!("{container}<{}>", self.rust),
            scope,
            ..self
        }
    }
}

impl<'a> Translator<'a> {
    pub(super) fn predicate(&mut self, record: Option<Record<'a>>) -> Predicate {
        let Some(record) = record else {
            return Predicate::unknown("");
        };
        if let Some(known) = self.module.predicates.get(&record.id()) {
            return known.clone();
        }
        let predicate = self
            .nested(|this| this.known_predicate(record))
            .filter(|predicate| predicate.rust.len() <= MAX_LENGTH)
            .unwrap_or_else(|| self.supplied_predicate(record));
        self.module
            .predicates
            .insert(record.id(), predicate.clone());
        predicate
    }

    fn supplied_predicate(&self, record: Record<'a>) -> Predicate {
        match self.predicate_replacement(record) {
            Some(rust) => Predicate::exact(rust, Scope::Open),
            None => Predicate::unknown(piece(record)),
        }
    }

    fn known_predicate(&mut self, predicate: Record<'a>) -> Option<Predicate> {
        if let Some(&(_, rust)) = NAMED.iter().find(|&&(name, _)| name == predicate.name) {
            let is_shape_test = predicate.name == "HasValueSemanticsPred";
            return Some(Predicate::exact(
                rust,
                if is_shape_test {
                    Scope::Shape
                } else {
                    Scope::Builtin
                },
            ));
        }
        match predicate.name {
            "HasRankPred" => return Some(self.shape_test("RankedShaped", "true")),
            "HasStaticShapePred" => {
                return Some(self.shape_test("StaticShaped", "!shape.contains(&DYNAMIC)"));
            }
            _ => {}
        }
        if let Some(standard) = standard_with(predicate) {
            return Some(Predicate::named(standard));
        }
        let mut children = predicate.records("children");
        match predicate.record("kind").map(|kind| kind.name) {
            None => self.test(predicate.condition()),
            Some("PredCombinerAnd") => Some(all_of(
                children.map(|child| self.predicate(Some(child))).collect(),
            )),
            Some("PredCombinerOr") => Some(any_of(
                children.map(|child| self.predicate(Some(child))).collect(),
            )),
            // A container checks its element with a lambda around the element's own predicate.
            Some("PredCombinerConcat")
                if predicate
                    .text("suffix")
                    .contains("ShapedType>($_self).getElementType()") =>
            {
                let element = self.predicate(children.next()?.records("children").next());
                Some(element.inside("ShapedOf", Scope::Shape))
            }
            Some("PredCombinerConcat")
                if predicate.text("prefix").contains("TupleType>($_self)") =>
            {
                let member = self.predicate(children.next()?.records("children").next());
                let is_nested = predicate.text("prefix").contains("getFlattenedTypes");
                let container = if is_nested {
                    "NestedTupleOf"
                } else {
                    "TupleOf"
                };
                Some(member.inside(container, Scope::Builtin))
            }
            Some("PredCombinerSubstLeaves")
                if predicate
                    .text("replacement")
                    .ends_with("mlir::ComplexType>($_self).getElementType()") =>
            {
                Some(
                    self.predicate(children.next())
                        .inside("Complex", Scope::Builtin),
                )
            }
            _ => None,
        }
    }

    /// The ranked types, of any dialect, whose `shape` passes `test`.
    fn shape_test(&mut self, name: &str, test: &str) -> Predicate {
        let code = match test {
            "true" => "|cx, ty| ty.shape(cx).is_some()".into(),
            _ => format!("|cx, ty| ty.shape(cx).is_some_and(|shape| {test})"),
        };
        let rust = self.helper(&code, |this| {
            let name = this
                .module
                .namer
                .first_free(&[name, &format!("Any{name}")], "Any");
            let mut notes = Notes::default();
            notes.describe("A part of other constraints.", "");
            let parts = ["AnyShaped = \"shaped type\",".into(), code.clone()];
            let source = declaration("type_constraint", &notes, &name, &parts);
            (name, source)
        });
        Predicate::exact(rust, Scope::Shape)
    }

    /// One C++ condition on `$_self`.
    pub(super) fn test(&mut self, code: &str) -> Option<Predicate> {
        let (code, equals) = match code.split_once("==") {
            Some((left, right)) => (left, Some(right.trim().parse::<u32>().ok()?)),
            None => (code, None),
        };
        let call = match cpp::parse(code)? {
            Expr::Name("true") if equals.is_none() => return Some(Predicate::named(ANY)),
            Expr::Call(call) => call,
            _ => return None,
        };
        let is_self = |expr: &Expr<'_>| match expr {
            Expr::Call(cast) => cast.name() == "cast" && cast.arguments == [Expr::Name("$_self")],
            other => *other == Expr::Name("$_self"),
        };
        if !is_self(call.receiver.as_ref().or(call.arguments.first())?) {
            return None;
        }
        let on_vector = matches!(&call.receiver, Some(Expr::Call(cast)) if cpp::builtin(cast.template) == "VectorType");
        let rust = match (call.name(), &call.arguments[..], equals) {
            ("isa", _, None) if !call.template.contains('<') => {
                let classes = call
                    .template
                    .split(',')
                    .map(|class| Some(Predicate::named(&self.class(class)?)));
                return classes.collect::<Option<_>>().map(any_of);
            }
            ("getNumElements", [], Some(length)) if on_vector => {
                format!("VectorOfLength<{length}>")
            }
            ("getRank", [], Some(rank @ 1..)) if on_vector => format!("VectorOfRank<{rank}>"),
            ("getRank", [], Some(rank @ 1..)) => {
                let test = format!("shape.len() == {rank}");
                return Some(self.shape_test(&format!("Rank{rank}Shaped"), &test));
            }
            (test, [Expr::Integer(width @ 0..0x100_0000)], None) => {
                let kinds = [
                    ("isInteger", "AnyI"),
                    ("isSignlessInteger", "I"),
                    ("isSignedInteger", "SI"),
                    ("isUnsignedInteger", "UI"),
                ];
                format!(
                    "{}<{width}>",
                    kinds.iter().find(|&&(name, _)| name == test)?.1
                )
            }
            (
                test
                @ ("isInteger" | "isSignlessInteger" | "isSignedInteger" | "isUnsignedInteger"),
                [],
                None,
            ) => test.replace("is", "Any"),
            (test, [], None) => scalar_constraint(test.strip_prefix("is")?)?,
            _ => return None,
        };
        Some(Predicate::exact(rust, Scope::Builtin))
    }

    /// The constraint that admits the instances of a C++ class.
    pub(super) fn class(&mut self, class: &str) -> Option<String> {
        let plain = cpp::builtin(class);
        let builtin = CLASSES
            .iter()
            .find(|&&(name, _)| name == plain)
            .map(|&(_, rust)| rust.into());
        let builtin = builtin.or_else(|| scalar_constraint(plain.strip_suffix("Type")?));
        builtin
            .or_else(|| Some(self.parametric_of_class("TypeDef", class)?.rust))
            .or_else(|| self.manifest.replacement(class).map(String::from))
    }
}

fn all_of(mut parts: Vec<Predicate>) -> Predicate {
    let has = |scope| parts.iter().any(|part| part.scope == scope);
    if has(Scope::Open) && !has(Scope::Builtin) {
        let shape_tests = parts.iter_mut().filter(|part| part.scope == Scope::Shape);
        shape_tests.for_each(|part| *part = Predicate::unknown(""));
    }
    let scope = parts
        .iter()
        .map(|part| part.scope)
        .min()
        .unwrap_or(Scope::Open);
    let missing = all_missing(&parts);
    let mut parts: Vec<_> = parts
        .into_iter()
        .map(|part| part.rust)
        .filter(|part| part != ANY && part != "ShapedOf<AnyType>")
        .collect();
    parts.dedup();
    if parts.iter().any(|part| part.starts_with("Complex<")) {
        parts.retain(|part| part != "AnyComplex");
    }
    if parts
        .iter()
        .any(|part| part.starts_with("TupleOf<") || part.starts_with("NestedTupleOf<"))
    {
        parts.retain(|part| part != "AnyTuple");
    }
    if let [container, element] = &parts[..]
        && let Some(element) = element.strip_prefix("ShapedOf")
        && let Some((_, of)) = CONTAINERS.iter().find(|(any, _)| any == container)
    {
        parts = vec![format!("{of}{element}")];
    }
    Predicate {
        rust: combined("AllOf", &parts),
        missing,
        scope,
    }
}

fn any_of(parts: Vec<Predicate>) -> Predicate {
    if parts.is_empty() {
        return Predicate::unknown("");
    }
    let missing = all_missing(&parts);
    let scope = parts
        .iter()
        .map(|part| part.scope)
        .max()
        .unwrap_or(Scope::Open);
    let parts: Vec<_> = parts.into_iter().map(|part| part.rust).collect();
    Predicate {
        rust: if parts.iter().any(|part| part == ANY) {
            ANY.into()
        } else {
            combined("AnyOf", &parts)
        },
        missing,
        scope,
    }
}

fn all_missing(parts: &[Predicate]) -> Vec<String> {
    let mut missing: Vec<_> = parts.iter().flat_map(|part| part.missing.clone()).collect();
    missing.sort();
    missing.dedup();
    missing
}

/// What a manifest calls a predicate: its C++, or else the name of its record. One that has neither
/// is replaced with the constraint around it.
pub(super) fn piece(predicate: Record<'_>) -> &str {
    match predicate.condition() {
        "" if predicate.is_anonymous() => "",
        "" => predicate.name,
        code => code,
    }
}

/// The constraint of `ods_runtime::constraints` that has this very predicate.
fn standard_with(predicate: Record<'_>) -> Option<&str> {
    let has_it = |record: &Record<'_>| {
        let own = record.record("predicate");
        own.is_some_and(|own| own.id() == predicate.id()) && is_standard(*record)
    };
    let mut records = TYPE_CONSTRAINTS
        .iter()
        .filter_map(|name| predicate.sibling(name));
    records.find(has_it).map(|record| record.name)
}

fn combined(combinator: &str, parts: &[String]) -> String {
    match parts {
        [] => ANY.into(),
        [only] => only.clone(),
        _ if parts.len() <= MAX_TUPLE => format!("{combinator}<({})>", parts.join(", ")),
        _ => combined(
            combinator,
            &parts
                .chunks(MAX_TUPLE)
                .map(|chunk| combined(combinator, chunk))
                .collect::<Vec<_>>(),
        ),
    }
}

#[test]
fn the_tables_name_only_constraints_that_exist() {
    for (_, rust) in CLASSES.iter().chain(NAMED).chain(CONTAINERS) {
        super::vocabulary::assert_listed(rust);
    }
}
