//! How the text of each constraint starts.
//!
//! Whether a format is ambiguous often depends on that. The derives leave such conditions to rustc,
//! which evaluates the constraints' constants. Here they are evaluated with the same constants and
//! the same functions of the runtime, so the two agree on which formats need a waiver.

use std::collections::HashMap;

use ods_dialects::directives::DynamicIndexList;
use ods_format::plan::{Outline, Term};
use ods_format::signature::Var;
use ods_format::{Compiled, Condition, Fault, RustSyntax, Signature};
use ods_runtime::__private::{self as glue, EnumSpec, Native};
use ods_runtime::constraints::{AnyAttr, ArrayAttr, I64Attr};
use ods_runtime::{AttrConstraint, Attribute, Str, Tokens, Type};

use super::Translator;
use super::vocabulary;

/// What a format needs to know of a constraint.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub(super) first: Tokens,
    has_value_type: bool,
    any_kind: bool,
}

impl Spelling {
    pub(super) const fn of<C: AttrConstraint>() -> Self {
        Self {
            first: C::FIRST,
            has_value_type: C::HAS_VALUE_TYPE,
            any_kind: C::ANY_KIND,
        }
    }

    /// That of a value which is never followed by a type of its own.
    pub(super) const fn untyped(first: Tokens) -> Self {
        Self {
            first,
            has_value_type: true,
            any_kind: false,
        }
    }

    /// That of a dialect's attribute, as an op's attribute.
    pub(super) const fn derived(first: Tokens) -> Self {
        Self {
            first,
            has_value_type: false,
            any_kind: false,
        }
    }
}

/// The spellings of what the output declares, by Rust name.
#[derive(Default)]
pub(super) struct Spellings {
    /// Types, attributes, enums and constraints, as constraints.
    pub(super) constraints: HashMap<String, Spelling>,
    /// Enums, as parameters and properties.
    enum_values: HashMap<String, Spelling>,
}

impl Spellings {
    pub(super) fn add_enum(&mut self, rust: &str, spec: &EnumSpec) {
        let as_attribute = Spelling::untyped(spec.first_as_attribute());
        let as_value = Spelling::untyped(spec.first_as_parameter());
        self.constraints.insert(rust.into(), as_attribute);
        self.enum_values.insert(rust.into(), as_value);
    }
}

impl Translator<'_> {
    pub(super) fn type_spelling(&self, constraint: &str) -> Spelling {
        let declared = self.spellings.constraints.get(constraint);
        Spelling::untyped(declared.map_or(Tokens::TYPE, |spelling| spelling.first))
    }

    pub(super) fn attribute_spelling(&self, constraint: &str) -> Spelling {
        match constraint.split_once('<') {
            Some(("ConfinedAttr", base)) => {
                self.attribute_spelling(base.split(',').next().unwrap_or(base))
            }
            Some(("TypedArrayAttr", _)) => Spelling::of::<ArrayAttr>(),
            Some(("SignlessIntegerAttr", _)) => Spelling::of::<I64Attr>(),
            _ => vocabulary::standard_attribute(constraint)
                .map(|standard| standard.spelling)
                .or_else(|| self.spellings.constraints.get(constraint).copied())
                .unwrap_or(Spelling::of::<AnyAttr>()),
        }
    }

    /// That of a property, or of an item of a parameter, whose Rust type is `ty`.
    pub(super) fn value_spelling(&self, ty: &str) -> Spelling {
        let inside = |wrapper: &str| ty.strip_prefix(wrapper)?.strip_suffix('>');
        if let Some(value) = inside("Option<") {
            // The value is written as it is, unless it could be taken for the `none` of its absence.
            let value = self.value_spelling(value).first;
            let absence = Tokens::literals(&["none", "some"]);
            let is_wrapped =
                glue::Term::Literal("none").overlap(glue::Term::Set(Box::leak(Box::new(value))));
            let plain = Tokens::any_of(vec![value, Tokens::literals(&["none"])].leak());
            return Spelling::untyped(if is_wrapped { absence } else { plain });
        }
        match inside("Bits<").unwrap_or(ty) {
            "bool" => Spelling::of::<Native<bool>>(),
            "f32" | "f64" => Spelling::of::<Native<f64>>(),
            "Str" | "String" => Spelling::of::<Native<Str>>(),
            "Type" => Spelling::of::<Native<Type>>(),
            "Attribute" => Spelling::of::<Native<Attribute>>(),
            list if list.starts_with("Vec<") => Spelling::of::<Native<Vec<i64>>>(),
            name => self
                .spellings
                .enum_values
                .get(name)
                .copied()
                .unwrap_or(Spelling::of::<Native<i64>>()),
        }
    }
}

/// A signature together with its constraints.
#[derive(Default)]
pub(super) struct Definition {
    pub(super) signature: Signature,
    /// One for each slot.
    pub(super) slots: Vec<Spelling>,
    /// The tokens that start the type of each operand and result.
    pub(super) types: Vec<(Var, Tokens)>,
    /// The operands and results whose constraint admits only one type.
    pub(super) buildable: Vec<Var>,
}

/// What the derive will make of a format.
pub(super) struct Verdict {
    /// The errors that it will report.
    pub(super) faults: Vec<Fault>,
    pub(super) outline: Option<Outline>,
}

impl Definition {
    pub(super) fn judge(&self, format: &str) -> Verdict {
        let Compiled { plan, errors } =
            ods_format::compile(format, &self.signature, RustSyntax::UNCHECKED);
        let real_errors = errors.iter().filter(|error| self.holds(&error.condition));
        Verdict {
            faults: real_errors.map(|error| error.fault).collect(),
            outline: plan.map(|plan| plan.outline),
        }
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Known(value) => *value,
            Condition::Not(inner) => !self.holds(inner),
            Condition::And(left, right) => self.holds(left) && self.holds(right),
            Condition::Or(left, right) => self.holds(left) || self.holds(right),
            Condition::Buildable(var) => self.buildable.contains(var),
            Condition::HasValueType(slot) => self.slots[*slot].has_value_type,
            Condition::AnyKind(slot) => self.slots[*slot].any_kind,
            Condition::Overlap(left, right) => self.term(left).overlap(self.term(right)),
            Condition::AnyOverlap(left, right) => left.iter().any(|left| {
                right
                    .iter()
                    .any(|right| self.term(left).overlap(self.term(right)))
            }),
            Condition::Merge(left, right) => self.term(left).merge(self.term(right)),
            Condition::Continues(left, right) => self.term(left).continues(self.term(right)),
            Condition::Single(term) => self.term(term).is_single(),
            Condition::MayBeEmpty(term) => self.term(term).may_be_empty(),
        }
    }

    // The runtime's terms and tokens are made for constants, so what they refer to is leaked. That
    // is a few bytes for each condition, in a tool that ends after one import.
    fn term(&self, term: &Term) -> glue::Term {
        match term {
            Term::Literal(text) => glue::Term::Literal(text.clone().leak()),
            Term::End => glue::Term::End,
            Term::Any => glue::Term::Any,
            _ => glue::Term::Set(Box::leak(Box::new(self.tokens(term)))),
        }
    }

    fn tokens(&self, term: &Term) -> Tokens {
        match term {
            Term::Literal(text) => Tokens::literals(vec![&*text.clone().leak()].leak()),
            Term::Value => Tokens::VALUE.single(),
            Term::Block => Tokens::BLOCK.single(),
            Term::Symbol => Tokens::SYMBOL,
            Term::Prefix(slot) => self.slots[*slot].first.full_form(),
            Term::Type => Tokens::TYPE,
            Term::TypeOf(var) => {
                let declared = self.types.iter().find(|(other, _)| other == var);
                declared.map_or(Tokens::TYPE, |(_, tokens)| *tokens)
            }
            Term::Qualified(slot) if !self.slots[*slot].has_value_type => Tokens::ATTRIBUTE,
            Term::Qualified(slot) | Term::Slot(slot) => self.slots[*slot].first,
            // A format with any other directive is not imported.
            Term::Custom(_) => DynamicIndexList::STARTS_WITH,
            Term::End | Term::Any => Tokens::NONE,
        }
    }

    /// The tokens that start this type or attribute where its prefix, which starts with `sigil`, is
    /// left out. `outline` is that of its format.
    pub(super) fn stripped(&self, outline: &Outline, sigil: Tokens, prefix: Prefix) -> Tokens {
        let starts: Vec<Tokens> = outline
            .starts
            .iter()
            .map(|term| self.tokens(term))
            .collect();
        let own_sequels = outline.sequels.iter().map(|term| self.tokens(term));
        let passed_on = outline
            .last_slots
            .iter()
            .map(|&slot| self.slots[slot].first.sequels());
        let sequels: Vec<Tokens> = own_sequels.chain(passed_on).collect();
        let body = Tokens::body(starts.leak(), sequels.leak());
        let body = if outline.is_spaced {
            body.spaced()
        } else {
            body
        };
        // The name matters only to a running parser.
        let stripped = body.stripped_from("", sigil);
        if prefix == Prefix::SometimesKept || outline.may_be_empty {
            stripped.or_in_full()
        } else {
            stripped
        }
    }
}

/// Whether an alias or a self type may make a type or an attribute print in full where it could be short.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefix {
    LeftOut,
    SometimesKept,
}
