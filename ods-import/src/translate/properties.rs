//! The native properties of ops.

use ods_format::signature::SlotKind;
use ods_runtime::__private::UnitProperty;
use ods_runtime::constraints::AnyAttr;

use super::op::Op;
use super::op_fields::{Arity, Field};
use super::predicates::piece;
use super::property_types::{PropertyType, base_of, is_unit};
use super::spelling::Spelling;
use super::{Translator, replace_advice};
use crate::rust::string;
use crate::tablegen::Record;
use crate::tablegen::cpp::{self, Expr};

/// What the derive cannot say of a property, and a trait of the op does.
#[derive(Default)]
pub(super) struct PropertyCheck {
    /// Its value where the generic form leaves it out, though it has no default.
    zero: Option<String>,
    /// A condition on `value`.
    test: Option<String>,
}

impl<'a> Translator<'a> {
    pub(super) fn property_field(&mut self, supplied: Option<&str>, field: &mut Field<'a>) {
        let record = field.constraint;
        if is_unit(record) && supplied.is_none() {
            field.member.keys.push("unit".into());
            field.slot.kind = SlotKind::Property;
            field.slot.is_unit = true;
            field.slot.has_default = true;
            field.spelling = Spelling::of::<UnitProperty>();
            return field.declare("prop", "bool", Arity::Single);
        }
        let supplied = supplied.map(PropertyType::supplied);
        let Some(property) = supplied.or_else(|| self.property_type(record)) else {
            field.has_syntax = false;
            field.slot.is_option = true;
            field.spelling = Spelling::of::<AnyAttr>();
            let what = format!(
                "the property's type, so this holds any attribute. A type with `impl Parameter` restores it, which a manifest gives as `fields.{}`.",
                field.name
            );
            self.lose(&mut field.member.notes, "properties are C++", &what);
            return field.declare("attr", "Attribute", Arity::Optional);
        };
        field.slot.kind = SlotKind::Property;
        field.spelling = self.value_spelling(&property.rust);
        field.has_syntax = property.has_syntax;
        field.declare("prop", &property.rust, Arity::Single);
        self.property_predicate(&property, field);
        // An `Option` is `None` by default.
        field.slot.has_default = property.rust.starts_with("Option<");
        if field.slot.has_default {
            return;
        }
        match self.default_key(field, |_, code| property.value(&cpp::parse(code)?)) {
            Some(Some(default)) => {
                field.slot.has_default = true;
                field.member.keys.push(default);
            }
            Some(None) => field.has_syntax = false,
            None => field.check.zero = property.value(&Expr::List(Vec::new())),
        }
    }

    fn property_predicate(&mut self, property: &PropertyType, field: &mut Field<'a>) {
        let Some(predicate) = field.constraint.record("predicate") else {
            return;
        };
        // That of an enum says only what its Rust type does.
        let implied = base_of(field.constraint)
            .record("predicate")
            .filter(|_| property.has_enum());
        let is_implied = |part: Record<'_>| {
            part.condition() == "true" || implied.is_some_and(|implied| implied.id() == part.id())
        };
        let is_and = predicate
            .record("kind")
            .is_some_and(|kind| kind.name == "PredCombinerAnd");
        let parts = if is_and {
            predicate.records("children").collect()
        } else {
            vec![predicate]
        };
        let mut tests = Vec::new();
        for part in parts.into_iter().filter(|&part| !is_implied(part)) {
            let supplied = || Some(format!("{}(value)", self.predicate_replacement(part)?));
            if let Some(test) = comparison(part.condition(), &property.rust).or_else(supplied) {
                tests.push(test);
                continue;
            }
            let advice = match piece(part) {
                "" => "The key `verify` and `impl Verify` restore it.".into(),
                code => replace_advice(&[code], &format!("a `fn(&{}) -> bool`", property.rust)),
            };
            let summary = string(field.constraint.text("summary"));
            let what = format!("the constraint {summary}, so this admits more. {advice}");
            self.lose(&mut field.member.notes, "constraints are looser", &what);
        }
        field.check.test = (!tests.is_empty()).then(|| tests.join(" && "));
    }

    /// The op trait that does what the [`PropertyCheck`]s say, if they say anything.
    pub(super) fn property_check(&mut self, op: &Op<'a>, fields: &[Field<'a>]) -> Option<String> {
        let zeros: String = fields.iter().filter_map(fill_in).collect();
        let tests: String = fields.iter().filter_map(test).collect();
        let mut functions = String::new();
        if !tests.is_empty() {
            functions += &format!(
                "
    const PHASE: Phase = Phase::BeforeRelations;

    fn verify(op: OpRef<'_>) -> Result<(), Diagnostic> {{
        let cx = op.context();
{tests}        Ok(())
    }}
"
            );
        }
        if !zeros.is_empty() {
            functions += &format!(
                "
    fn after_generic_form(ir: &Ir, state: &mut OpState) {{
{zeros}    }}
"
            );
        }
        (!functions.is_empty()).then(|| {
            self.helper(&functions, |this| {
                let name = this.module.namer.camel(&format!("{}Properties", op.stem()), "The");
                let source = format!(
                    "/// Checks properties, and makes zero of those that the generic form leaves out, as C++ does.
#[derive(Debug)]
pub struct {name};

impl OpTrait for {name} {{{functions}}}
"
                );
                (name, source)
            })
        })
    }
}

fn fill_in(field: &Field<'_>) -> Option<String> {
    let (name, ty, zero) = (string(field.name), &field.ty, field.check.zero.as_ref()?);
    Some(format!(
        "        if state.attribute({name}).is_none() {{
            let zero: {ty} = {zero};
            state.add_attribute({name}, zero.to_attribute(ir.context()));
        }}
"
    ))
}

fn test(field: &Field<'_>) -> Option<String> {
    let (name, ty, test) = (string(field.name), &field.ty, field.check.test.as_ref()?);
    let summary = field.constraint.text("summary");
    let message = string(&format!(
        "property '{}' failed to satisfy constraint: {summary}",
        field.name
    ));
    Some(format!(
        "        let stored = op.attribute({name});
        let value = stored.and_then(|stored| <{ty}>::from_attribute(cx, stored));
        if value.as_ref().map(|value| {test}) == Some(false) {{
            return Err(op.error({message}));
        }}
"
    ))
}

/// `$_self > 0` and its kin, for an integer of type `ty`.
fn comparison(code: &str, ty: &str) -> Option<String> {
    let rest = code.trim().strip_prefix("$_self")?.trim_start();
    let operators = ["<=", ">=", "==", "!=", "<", ">"];
    let operator = operators
        .into_iter()
        .find(|operator| rest.starts_with(operator))?;
    let Expr::Integer(bound) = cpp::parse(&rest[operator.len()..])? else {
        return None;
    };
    // C++ would convert a negative bound to an unsigned type.
    let is_comparable = ["i8", "i16", "i32", "i64"].contains(&ty)
        || ["u8", "u16", "u32", "u64"].contains(&ty) && bound >= 0;
    is_comparable.then(|| format!("i128::from(*value) {operator} {bound}"))
}
