//! The predicates of attribute constraints, as Rust tests that are the same or looser.

use super::attributes::class_constraint;
use super::predicates::{ANY, MAX_TUPLE, Predicate, piece};
use super::{Translator, vocabulary};
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};

/// Predicates share their parts, so written out they can grow exponentially.
const MAX_PARTS: usize = 1000;

/// The C++ of ODS's bounds, and the constraint of each. `#` is a number, `%` a count, `@` a list of numbers
/// and `?` a class.
const BOUNDS: &[(&str, &str)] = &[
    ("cast<IntegerAttr>($_self).getInt()>=#", "IntMinValue<#>"),
    ("cast<IntegerAttr>($_self).getInt()<=#", "IntMaxValue<#>"),
    ("cast<IntegerAttr>($_self).getInt()!=#", "IntNEQValue<#>"),
    (
        "!cast<IntegerAttr>($_self).getValue().isNegative()",
        "IntNonNegative",
    ),
    (
        "cast<IntegerAttr>($_self).getValue().isStrictlyPositive()",
        "IntPositive",
    ),
    (
        "cast<IntegerAttr>($_self).getValue().isPowerOf2()",
        "IntPowerOf2",
    ),
    (
        "is_contained({@},cast<IntegerAttr>($_self).getInt())",
        "IntIsOneOf<Ints<#>>",
    ),
    ("cast<ArrayAttr>($_self).size()==%", "ArrayCount<#>"),
    ("cast<ArrayAttr>($_self).size()>=%", "ArrayMinCount<#>"),
    ("cast<ArrayAttr>($_self).size()<=%", "ArrayMaxCount<#>"),
    (
        "cast<ArrayAttr>($_self).size()>%",
        "ArrayMinCount<{ # + 1 }>",
    ),
    ("cast<DenseArrayAttr>($_self).size()==%", "ArrayCount<#>"),
    ("cast<DenseArrayAttr>($_self).size()>=%", "ArrayMinCount<#>"),
    ("cast<DenseArrayAttr>($_self).size()<=%", "ArrayMaxCount<#>"),
    (
        "all_of(cast<?>($_self).asArrayRef(),[&](autov){returnv>0;})",
        "DenseArrayStrictlyPositive",
    ),
    (
        "all_of(cast<?>($_self).asArrayRef(),[&](autov){returnv>=0;})",
        "DenseArrayNonNegative",
    ),
    (
        "is_sorted(cast<?>($_self).asArrayRef())",
        "DenseArraySorted",
    ),
    (
        "cast<IntegerAttr>(cast<ArrayAttr>($_self)[%]).getInt()==#",
        "IntArrayNthElemEq<#, #>",
    ),
    (
        "cast<IntegerAttr>(cast<ArrayAttr>($_self)[%]).getInt()>=#",
        "IntArrayNthElemMinValue<#, #>",
    ),
    (
        "cast<IntegerAttr>(cast<ArrayAttr>($_self)[%]).getInt()<=#",
        "IntArrayNthElemMaxValue<#, #>",
    ),
];

#[derive(Clone, PartialEq)]
pub(super) enum Test {
    /// An `AttrConstraint`.
    Meets(String),
    /// An expression in `cx` and `attribute`.
    Code(String),
}

impl Test {
    pub(super) fn constraint(&self) -> Option<&str> {
        match self {
            Self::Meets(constraint) => Some(constraint),
            Self::Code(_) => None,
        }
    }

    fn code(&self) -> String {
        match self {
            Self::Meets(constraint) => {
                format!("<{constraint} as AttrConstraint>::matches(cx, attribute)")
            }
            Self::Code(code) => code.clone(),
        }
    }
}

#[derive(Default)]
pub(super) struct AttrPredicate {
    /// All must hold.
    pub(super) tests: Vec<Test>,
    /// The pieces of C++ that are left out.
    pub(super) missing: Vec<String>,
}

impl AttrPredicate {
    fn meets(constraint: &str) -> Self {
        Self {
            tests: vec![Test::Meets(constraint.into())],
            missing: Vec::new(),
        }
    }

    /// A test of a type that belongs to the attribute. `test` makes it from the type's constraint.
    fn on_type(predicate: Predicate, test: impl FnOnce(&str) -> Test) -> Self {
        Self {
            tests: Vec::from_iter((predicate.rust != ANY).then(|| test(&predicate.rust))),
            missing: predicate.missing,
        }
    }

    pub(super) fn all(parts: Vec<Self>) -> Self {
        let mut all = Self::default();
        for part in parts {
            all.tests.extend(part.tests);
            all.missing.extend(part.missing);
        }
        all.tests.dedup();
        all
    }

    fn any(parts: Vec<Self>) -> Self {
        let names = parts.iter().map(|part| match &part.tests[..] {
            [only] => only.constraint(),
            _ => None,
        });
        let codes: Option<Vec<_>> = parts.iter().map(Self::code).collect();
        let test = match names.collect::<Option<Vec<_>>>() {
            _ if parts.is_empty() => None,
            Some(names) if names.len() == 1 => Some(Test::Meets(names[0].into())),
            Some(names) if names.len() <= MAX_TUPLE => {
                Some(Test::Meets(format!("AnyAttrOf<({})>", names.join(", "))))
            }
            _ => codes.map(|codes| Test::Code(format!("({})", codes.join(" || ")))),
        };
        Self {
            tests: Vec::from_iter(test),
            missing: parts.into_iter().flat_map(|part| part.missing).collect(),
        }
    }

    /// A function of a context and an attribute. Nothing if it admits every attribute.
    pub(super) fn function(&self) -> Option<String> {
        match &self.tests[..] {
            [Test::Meets(only)] => Some(format!("<{only} as AttrConstraint>::matches")),
            _ => Some(format!("|cx, attribute| {}", self.code()?)),
        }
    }

    fn code(&self) -> Option<String> {
        let codes: Vec<_> = self.tests.iter().map(Test::code).collect();
        match &codes[..] {
            [] => None,
            // A choice has parentheses, which only its neighbours need.
            [only] if only.starts_with('(') => Some(only[1..only.len() - 1].into()),
            _ => Some(codes.join(" && ")),
        }
    }
}

impl<'a> Translator<'a> {
    pub(super) fn attr_predicate(&mut self, record: Option<Record<'a>>) -> AttrPredicate {
        let mut room = MAX_PARTS;
        record.map_or_else(AttrPredicate::default, |record| {
            self.attr_predicate_in(record, &mut room)
        })
    }

    /// `room` is how many more parts may be looked at.
    fn attr_predicate_in(&mut self, record: Record<'a>, room: &mut usize) -> AttrPredicate {
        *room = room.saturating_sub(1);
        let known =
            (*room > 0).then(|| self.nested(|this| this.known_attr_predicate(record, room)));
        let supplied = || self.predicate_replacement(record).map(AttrPredicate::meets);
        known
            .flatten()
            .or_else(supplied)
            .unwrap_or_else(|| AttrPredicate {
                tests: Vec::new(),
                missing: vec![piece(record).into()],
            })
    }

    fn known_attr_predicate(
        &mut self,
        record: Record<'a>,
        room: &mut usize,
    ) -> Option<AttrPredicate> {
        let has_it = |name: &&'static str| {
            let own = record
                .sibling(name)
                .and_then(|standard| standard.record("predicate"));
            own.is_some_and(|own| own.id() == record.id())
        };
        if let Some(standard) = vocabulary::standard_attribute_names().find(has_it) {
            return Some(AttrPredicate::meets(standard));
        }
        let mut children = record.records("children");
        let kind = record.record("kind").map(|kind| kind.name);
        match kind {
            None => self.attr_test(record.condition()),
            Some("PredCombinerAnd" | "PredCombinerOr") => {
                let parts = children
                    .map(|child| self.attr_predicate_in(child, room))
                    .collect();
                Some(match kind {
                    Some("PredCombinerAnd") => AttrPredicate::all(parts),
                    _ => AttrPredicate::any(parts),
                })
            }
            Some("PredCombinerSubstLeaves") => {
                let subject = cpp::plain(record.text("replacement"));
                let (test, "$_self") = type_subject(&subject)
                    .as_ref()
                    .map(|(test, rest)| (*test, &**rest))?
                else {
                    return None;
                };
                Some(AttrPredicate::on_type(
                    self.predicate(children.next()),
                    test,
                ))
            }
            _ => None,
        }
    }

    /// One C++ condition on `$_self`.
    fn attr_test(&mut self, code: &str) -> Option<AttrPredicate> {
        let plain = cpp::plain(code);
        if let Some(bound) = BOUNDS
            .iter()
            .find_map(|(pattern, rust)| bound(&plain, pattern, rust))
        {
            return Some(AttrPredicate::meets(&bound));
        }
        if let Some((test, on_type)) = type_subject(&plain) {
            return Some(AttrPredicate::on_type(self.test(&on_type)?, test));
        }
        match cpp::parse(code)? {
            Expr::Name("true") => Some(AttrPredicate::default()),
            Expr::Call(call)
                if call.name() == "isa" && call.arguments == [Expr::Name("$_self")] =>
            {
                let classes = call
                    .template
                    .split(',')
                    .map(|class| self.attribute_class(class));
                Some(AttrPredicate::any(classes.collect::<Option<_>>()?))
            }
            _ => None,
        }
    }

    fn attribute_class(&mut self, class: &str) -> Option<AttrPredicate> {
        if cpp::builtin(class) == "FloatAttr" {
            let code = "matches!(attribute.kind(cx), AttrKind::Float { .. })";
            return Some(AttrPredicate {
                tests: vec![Test::Code(code.into())],
                missing: Vec::new(),
            });
        }
        let rust = class_constraint(class).map(String::from);
        let rust = rust.or_else(|| Some(self.parametric_of_class("AttrDef", class)?.rust));
        let rust = rust.or_else(|| self.manifest.replacement(class).map(String::from));
        Some(AttrPredicate::meets(&rust?))
    }
}

/// Makes a test of an attribute from the constraint of a type that belongs to it.
type TypeTest = fn(&str) -> Test;

/// If `code` is about a type that belongs to the attribute: how to test that type, and the code with
/// `$_self` for it.
fn type_subject(code: &str) -> Option<(TypeTest, String)> {
    let held: TypeTest = |constraint| Test::Meets(format!("TypeAttrOf<{constraint}>"));
    let own: TypeTest = |constraint| {
        Test::Code(format!(
            "attribute.ty(cx).is_some_and(|ty| <{constraint} as TypeConstraint>::matches(cx, ty))"
        ))
    };
    let subjects = [
        ("cast<TypeAttr>($_self).getValue()", held),
        ("cast<IntegerAttr>($_self).getType()", own),
        ("cast<FloatAttr>($_self).getType()", own),
        ("cast<StringAttr>($_self).getType()", own),
        ("cast<TypedAttr>($_self).getType()", own),
    ];
    let is_only =
        |(subject, _): &(&str, _)| code.contains(subject) && code.matches("$_self").count() == 1;
    let (subject, test) = subjects.into_iter().find(is_only)?;
    Some((test, code.replace(subject, "$_self")))
}

/// `rust` with the numbers that `code` has where `pattern` has marks for them.
fn bound(mut code: &str, pattern: &str, rust: &str) -> Option<String> {
    let mut rust = rust.to_owned();
    for mark in pattern.chars() {
        let is_part = |c: char| match mark {
            '#' => c.is_ascii_digit() || c == '-',
            '@' => c.is_ascii_digit() || c == '-' || c == ',',
            '%' => c.is_ascii_digit(),
            _ => c.is_ascii_alphanumeric(),
        };
        if !"#@%?".contains(mark) {
            code = code.strip_prefix(mark)?;
            continue;
        }
        let part;
        (part, code) = code.split_at(code.find(|c| !is_part(c)).unwrap_or(code.len()));
        if mark != '?' {
            let number = |text| match cpp::parse(text)? {
                Expr::Integer(value) => Some(value.to_string()),
                _ => None,
            };
            let numbers: Vec<_> = part.split(',').map(number).collect::<Option<_>>()?;
            rust =
                (numbers.len() <= MAX_TUPLE).then(|| rust.replacen('#', &numbers.join(", "), 1))?;
        }
    }
    code.is_empty().then_some(rust)
}

#[test]
fn the_bounds_name_only_constraints_that_exist() {
    for (_, rust) in BOUNDS {
        vocabulary::assert_listed(rust);
    }
}
