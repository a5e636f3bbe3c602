//! How the text of each constraint starts.
//!
//! Whether a format is ambiguous often depends on that. The derives leave such conditions to rustc,
//! which evaluates the constraints' constants. Here they are evaluated with the same constants and
//! the same functions of the runtime, so the two agree on which formats need a waiver.

use std::cell::Cell;
use std::collections::HashMap;

use ods_dialects::directives::{DimensionList, DynamicIndexList};
use ods_format::plan::{Outline, Term};
use ods_format::signature::Var;
use ods_format::{Compiled, Condition, Error, Fault, RustSyntax, Signature};
use ods_runtime::__private::{self as glue, EnumSpec, Native};
use ods_runtime::constraints::{AnyAttr, ArrayAttr, I64Attr, TypeAttr};
use ods_runtime::{AttrConstraint, Attribute, Directive, Str, Tokens, Type};

use super::Translator;
use super::vocabulary;

/// What a format needs to know of a constraint.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    pub(super) first: Tokens,
    has_value_type: bool,
    any_kind: bool,
    /// False for a guess at Rust that the importer cannot see.
    is_certain: bool,
}

impl Spelling {
    pub(super) const UNKNOWN: Self = Self {
        is_certain: false,
        ..Self::untyped(Tokens::NONE)
    };

    pub(super) const fn of<C: AttrConstraint>() -> Self {
        Self {
            first: C::FIRST,
            has_value_type: C::HAS_VALUE_TYPE,
            any_kind: C::ANY_KIND,
            is_certain: true,
        }
    }

    /// That of a value which is never followed by a type of its own.
    pub(super) const fn untyped(first: Tokens) -> Self {
        Self {
            first,
            has_value_type: true,
            any_kind: false,
            is_certain: true,
        }
    }

    /// That of a dialect's attribute, as an op's attribute.
    pub(super) const fn derived(first: Tokens) -> Self {
        Self {
            first,
            has_value_type: false,
            any_kind: false,
            is_certain: true,
        }
    }
}

/// The spellings of what the output declares, by exported name.
#[derive(Default)]
pub(super) struct Spellings {
    /// Types, attributes, enums and constraints, as constraints.
    constraints: HashMap<String, Spelling>,
    /// Enums and wrappers, as parameters and properties.
    values: HashMap<String, Spelling>,
}

impl Spellings {
    pub(super) fn add_enum(&mut self, rust: &str, spec: &EnumSpec) {
        let as_attribute = Spelling::untyped(spec.first_as_attribute());
        let as_value = Spelling::untyped(spec.first_as_parameter());
        self.constraints.insert(rust.into(), as_attribute);
        self.values.insert(rust.into(), as_value);
    }
}

impl Translator<'_> {
    pub(super) fn declare_spelling(&mut self, constraint: &str, spelling: Spelling) {
        let name = self.export(constraint);
        self.spellings.constraints.insert(name, spelling);
    }

    /// Notes how a struct around a property starts: with one of `keywords`, or else as what it holds.
    pub(super) fn declare_wrapper(&mut self, rust: &str, inner: &str, keywords: &[&str]) {
        let keywords: Vec<&str> = keywords
            .iter()
            .map(|word| &*word.to_string().leak())
            .collect();
        let spelling = match keywords[..] {
            [] => self.value_spelling(inner),
            _ => Spelling::untyped(Tokens::literals(keywords.leak())),
        };
        let name = self.export(rust);
        self.spellings.values.insert(name, spelling);
    }

    /// A path that the output has not declared is hand-written.
    fn declared_spelling(&self, constraint: &str) -> Option<Spelling> {
        let declared = self.spellings.constraints.get(&self.export(constraint));
        let name = constraint.split('<').next().unwrap_or_default();
        let hand_written = name.contains("::").then_some(Spelling::UNKNOWN);
        declared.copied().or(hand_written)
    }

    pub(super) fn type_spelling(&self, constraint: &str) -> Spelling {
        match self.declared_spelling(constraint) {
            Some(declared) => Spelling {
                is_certain: declared.is_certain,
                ..Spelling::untyped(declared.first)
            },
            None => Spelling::untyped(Tokens::TYPE),
        }
    }

    pub(super) fn attribute_spelling(&self, constraint: &str) -> Spelling {
        match constraint.split_once('<') {
            Some(("ConfinedAttr", base)) => {
                self.attribute_spelling(base.split(',').next().unwrap_or(base))
            }
            Some(("TypedArrayAttr", _)) => Spelling::of::<ArrayAttr>(),
            Some(("TypeAttrOf", _)) => Spelling::of::<TypeAttr>(),
            Some(("SignlessIntegerAttr", _)) => Spelling::of::<I64Attr>(),
            _ => vocabulary::standard_attribute(constraint)
                .map(|standard| standard.spelling)
                .or_else(|| self.declared_spelling(constraint))
                .unwrap_or(Spelling::of::<AnyAttr>()),
        }
    }

    /// That of a property, or of an item of a parameter, whose Rust type is `ty`.
    pub(super) fn value_spelling(&self, ty: &str) -> Spelling {
        let inside = |wrapper: &str| ty.strip_prefix(wrapper)?.strip_suffix('>');
        if let Some(value) = inside("Option<") {
            // The value is written as it is, unless it could be taken for the `none` of its absence.
            let Spelling {
                first: value,
                is_certain,
                ..
            } = self.value_spelling(value);
            let absence = Tokens::literals(&["none", "some"]);
            let is_wrapped =
                glue::Term::Literal("none").overlap(glue::Term::Set(Box::leak(Box::new(value))));
            let plain = Tokens::any_of(vec![value, Tokens::literals(&["none"])].leak());
            return Spelling {
                is_certain,
                ..Spelling::untyped(if is_wrapped { absence } else { plain })
            };
        }
        match inside("Bits<").unwrap_or(ty) {
            "bool" => Spelling::of::<Native<bool>>(),
            "f32" | "f64" => Spelling::of::<Native<f64>>(),
            "Str" | "String" => Spelling::of::<Native<Str>>(),
            "Type" => Spelling::of::<Native<Type>>(),
            "Attribute" => Spelling::of::<Native<Attribute>>(),
            list if list.starts_with("Vec<") => Spelling::of::<Native<Vec<i64>>>(),
            "i8" | "i16" | "i32" | "i64" | "u8" | "u16" | "u32" | "u64" => {
                Spelling::of::<Native<i64>>()
            }
            name => {
                let declared = self.spellings.values.get(&self.export(name));
                declared.copied().unwrap_or(Spelling::UNKNOWN)
            }
        }
    }
}

/// A signature together with its constraints.
#[derive(Default)]
pub(super) struct Definition {
    pub(super) signature: Signature,
    /// One for each slot.
    pub(super) slots: Vec<Spelling>,
    /// That of the type of each operand and result.
    pub(super) types: Vec<(Var, Spelling)>,
    /// The operands and results whose constraint admits only one type.
    pub(super) buildable: Vec<Var>,
    /// Set when a spelling that is not certain is looked at.
    has_guessed: Cell<bool>,
}

/// What the derive will make of a format.
pub(super) struct Verdict {
    /// The errors that it is sure to report.
    errors: Vec<Error>,
    /// Whether those are all. Others may depend on hand-written Rust.
    pub(super) is_certain: bool,
    pub(super) outline: Option<Outline>,
}

impl Verdict {
    pub(super) fn has(&self, fault: Fault) -> bool {
        self.errors.iter().any(|error| error.fault == fault)
    }

    /// The message of the first of MLIR's rules that the format breaks.
    pub(super) fn mistake(&self) -> Option<&str> {
        let mut errors = self.errors.iter();
        let mistake = errors.find(|error| error.fault.is_shared_with_mlir())?;
        Some(&mistake.message)
    }
}

impl Definition {
    pub(super) fn judge(&self, format: &str) -> Verdict {
        let Compiled { plan, mut errors } =
            ods_format::compile(format, &self.signature, RustSyntax::UNCHECKED);
        let mut is_certain = true;
        errors.retain(|error| {
            self.has_guessed.set(false);
            let holds = self.holds(&error.condition);
            is_certain &= !self.has_guessed.get();
            holds && !self.has_guessed.get()
        });
        Verdict {
            errors,
            is_certain,
            outline: plan.map(|plan| plan.outline),
        }
    }

    fn noted(&self, spelling: Spelling) -> Spelling {
        self.has_guessed
            .set(self.has_guessed.get() || !spelling.is_certain);
        spelling
    }

    fn slot(&self, slot: usize) -> Spelling {
        self.noted(self.slots[slot])
    }

    fn holds(&self, condition: &Condition) -> bool {
        match condition {
            Condition::Known(value) => *value,
            Condition::Not(inner) => !self.holds(inner),
            Condition::And(left, right) => self.holds(left) && self.holds(right),
            Condition::Or(left, right) => self.holds(left) || self.holds(right),
            Condition::Buildable(var) => self.buildable.contains(var),
            Condition::HasValueType(slot) => self.slot(*slot).has_value_type,
            Condition::AnyKind(slot) => self.slot(*slot).any_kind,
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
            Term::Prefix(slot) => self.slot(*slot).first.full_form(),
            Term::Type => Tokens::TYPE,
            Term::TypeOf(var) => {
                let declared = self.types.iter().find(|(other, _)| other == var);
                declared.map_or(Tokens::TYPE, |(_, spelling)| self.noted(*spelling).first)
            }
            Term::Qualified(slot) if !self.slot(*slot).has_value_type => Tokens::ATTRIBUTE,
            Term::Qualified(slot) | Term::Slot(slot) => self.slot(*slot).first,
            Term::Custom(name) => match name.as_str() {
                "DynamicIndexList" => DynamicIndexList::STARTS_WITH,
                "DimensionList" => DimensionList::STARTS_WITH,
                _ => self.noted(Spelling::UNKNOWN).first,
            },
            Term::End | Term::Any => Tokens::NONE,
        }
    }

    /// The spelling of this type or attribute where its prefix, which starts with `sigil`, is
    /// left out. `outline` is that of its format.
    pub(super) fn stripped(&self, outline: &Outline, sigil: Tokens, prefix: Prefix) -> Spelling {
        self.has_guessed.set(false);
        let starts: Vec<Tokens> = outline
            .starts
            .iter()
            .map(|term| self.tokens(term))
            .collect();
        let own_sequels = outline.sequels.iter().map(|term| self.tokens(term));
        let passed_on = outline
            .last_slots
            .iter()
            .map(|&slot| self.slot(slot).first.sequels());
        let sequels: Vec<Tokens> = own_sequels.chain(passed_on).collect();
        let body = Tokens::body(starts.leak(), sequels.leak());
        let body = if outline.is_spaced {
            body.spaced()
        } else {
            body
        };
        // The name matters only to a running parser.
        let stripped = body.stripped_from("", sigil);
        let first = if prefix == Prefix::SometimesKept || outline.may_be_empty {
            stripped.or_in_full()
        } else {
            stripped
        };
        Spelling {
            is_certain: !self.has_guessed.get(),
            ..Spelling::derived(first)
        }
    }
}

/// Whether an alias or a self type may make a type or an attribute print in full where it could be short.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Prefix {
    LeftOut,
    SometimesKept,
}
