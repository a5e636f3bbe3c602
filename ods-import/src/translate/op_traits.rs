//! The traits of an op.

use ods_format::signature::Relation;

use super::op_fields::{Arity, Field};
use super::vocabulary::{self, INERT_TRAITS, TRAITS};
use super::{MAX_DEPTH, Translator};
use crate::rust::{Item, list, string};
use crate::tablegen::{Record, cpp};

/// What the traits mean for a format.
#[derive(Default)]
pub(super) struct Traits<'a> {
    pub(super) relations: Vec<Relation>,
    /// The fields whose type follows from another by C++.
    pub(super) derived_in_cpp: Vec<&'a str>,
    pub(super) infers_types: bool,
    /// Whether the implicit terminator is an op of another dialect.
    pub(super) has_foreign_terminator: bool,
    names: Vec<String>,
    /// The traits and interfaces that are only C++.
    unknown: Vec<String>,
}

impl<'a> Translator<'a> {
    pub(super) fn op_traits(
        &mut self,
        op: Record<'a>,
        fields: &[Field<'a>],
        item: &mut Item,
    ) -> Traits<'a> {
        let mut traits = Traits::default();
        let mut records = Vec::new();
        flatten(op.records("traits"), &mut records, 0);
        for record in records {
            if ["Pure", "NoMemoryEffect"].contains(&record.name) {
                traits.names.push(record.name.into());
            } else if record.is("PredOpTrait") {
                self.relation(record, fields, item, &mut traits);
            } else {
                self.native_trait(record, fields, item, &mut traits);
            }
        }
        let mut seen = std::collections::HashSet::new();
        if traits.names.iter().any(|name| name == "Pure") {
            seen.insert("NoMemoryEffect".into());
        }
        traits.names.retain(|name| seen.insert(name.clone()));
        item.keys.splice(1..1, list("traits", &traits.names));
        item.keys.retain(|key| seen.insert(key.clone()));
        traits.unknown.retain(|name| seen.insert(name.clone()));
        if !traits.unknown.is_empty() {
            let what = format!(
                "{}. An `impl OpTrait`, or the key `interfaces`, restores each.",
                traits.unknown.join(", ")
            );
            self.lose(
                &mut item.notes,
                "ops have traits or interfaces that are C++",
                &what,
            );
        }
        traits
    }

    fn native_trait(
        &mut self,
        record: Record<'a>,
        fields: &[Field<'a>],
        item: &mut Item,
        traits: &mut Traits<'a>,
    ) {
        let (name, parameters) = record
            .text("trait")
            .split_once('<')
            .unwrap_or((record.text("trait"), ""));
        let classes = parameters.trim_end_matches(">::Impl").split(',');
        let with_role = |role| fields.iter().filter(move |field| field.is(role));
        let variable_groups = |role| {
            with_role(role)
                .filter(|field| field.arity != Arity::Single)
                .count()
        };
        match name {
            "SameOperandsAndResultType" => traits.same(
                item,
                &["operands", "results"],
                Relation::SameOperandsAndResults,
            ),
            "SameTypeOperands" => traits.same(item, &["operands"], Relation::SameOperands),
            "AttrSizedOperandSegments" if variable_groups("operand") < 2 => {
                item.keys.push("operand_segments".into())
            }
            "AttrSizedResultSegments" if variable_groups("result") < 2 => {
                item.keys.push("result_segments".into())
            }
            "InferTypeOpInterface::Trait" => traits.infers_types = true,
            "HasParent" => match &classes
                .map(|class| self.own_op(class))
                .collect::<Option<Vec<_>>>()
                .as_deref()
            {
                Some([only]) => traits.names.push(format!("HasParent<{only}>")),
                Some(parents @ [_, ..]) if parents.len() <= 12 => traits
                    .names
                    .push(format!("HasParent<({})>", parents.join(", "))),
                _ => {
                    let what = format!(
                        "`{}`. `HasParent` with that op, or with an `impl OpSet`, restores it.",
                        record.text("trait")
                    );
                    self.lose(&mut item.notes, "traits are not checked", &what);
                }
            },
            "SingleBlockImplicitTerminator" => {
                match self.own_op(parameters.trim_end_matches(">::Impl")) {
                    Some(terminator) => item
                        .keys
                        .push(format!("implicit_terminator = {terminator}")),
                    None => {
                        traits.has_foreign_terminator = true;
                        let what = format!(
                            "`{}`. The key `implicit_terminator` restores it.",
                            record.text("trait")
                        );
                        self.lose(&mut item.notes, "traits are not checked", &what);
                    }
                }
            }
            "OpAsmOpInterface::Trait"
                if record
                    .texts("alwaysOverriddenMethods")
                    .any(|method| method == "getAsmResultNames") =>
            {
                self.lose(&mut item.notes, "result names are C++", "the result names, which are C++. The key `result_names` and `impl ResultNames` restore them.");
            }
            "SymbolUserOpInterface::Trait" => {
                let what = "the check of symbol uses, which is C++. The key `verify_symbol_uses` and `impl VerifySymbolUses` restore it.";
                self.lose(&mut item.notes, "verifiers are C++", what);
            }
            _ => match record.name {
                "SameVariadicOperandSize" if variable_groups("operand") > 1 => {
                    item.keys.push("same_variadic_operand_size".into())
                }
                "SameVariadicResultSize" if variable_groups("result") > 1 => {
                    item.keys.push("same_variadic_result_size".into())
                }
                _ => traits.add(name),
            },
        }
    }

    /// The Rust name of an op of this dialect, by its C++ class.
    fn own_op(&self, class: &str) -> Option<String> {
        let op = self.ops.get(cpp::unqualified(class));
        op.filter(|_| self.is_own_class(class)).cloned()
    }

    fn type_function(
        &mut self,
        transformer: &str,
        source: &Field<'_>,
        target: &Field<'_>,
    ) -> Option<String> {
        let name = format!("{}_type", target.name);
        match (source.arity, target.arity) {
            (Arity::Single, Arity::Variadic) => {
                self.list_transformer(transformer, &format!("{name}s"))
            }
            (from, to) if (from == Arity::Variadic) == (to == Arity::Variadic) => {
                self.transformer(transformer, &name)
            }
            _ => None,
        }
    }

    fn relation(
        &mut self,
        record: Record<'a>,
        fields: &[Field<'a>],
        item: &mut Item,
        traits: &mut Traits<'a>,
    ) {
        let field = |name: &str| {
            fields.iter().find(|field| {
                field.name == name && ["operand", "result", "attr"].contains(&field.member.role)
            })
        };
        if record.is("AllTypesMatch")
            && let Some(members @ [_, _, ..]) = record
                .texts("values")
                .map(field)
                .collect::<Option<Vec<_>>>()
                .as_deref()
        {
            let names: Vec<_> = members.iter().map(|member| member.rust.as_str()).collect();
            let vars = members.iter().map(|member| member.var).collect();
            return traits.same(item, &names, Relation::AllMatch(vars));
        }
        if record.is("TypesMatchWith") {
            // With another comparison than equality, `type_of` would refuse valid ops.
            let code = record
                .record("predicate")
                .map_or("", |predicate| predicate.text("predExpr"));
            if let (Some(source), Some(target)) =
                (field(record.text("lhs")), field(record.text("rhs")))
                && (code.contains("std::equal_to") || code.contains("llvm::equal"))
                && let Some(function) =
                    self.type_function(record.text("transformer"), source, target)
            {
                let derived = if function.is_empty() {
                    source.rust.clone()
                } else {
                    format!("{function}({})", source.rust)
                };
                item.keys.push(format!(
                    "type_of({} = {derived}, summary = {})",
                    target.rust,
                    string(record.text("summary"))
                ));
                return traits.relations.push(Relation::Derived {
                    source: source.var,
                    target: target.var,
                    has_function: !function.is_empty(),
                    takes_list: false,
                });
            }
            traits.derived_in_cpp.push(record.text("rhs"));
        }
        let cure = if record.is("TypesMatchWith") {
            "The key `type_of`"
        } else {
            "An `impl OpTrait`"
        };
        self.lose(
            &mut item.notes,
            "traits are not checked",
            &format!(
                "the check that {}. {cure} restores it.",
                string(record.text("summary"))
            ),
        );
    }
}

impl Traits<'_> {
    /// Adds a trait by its C++ name.
    fn add(&mut self, name: &str) {
        let known = TRAITS
            .split(' ')
            .find(|entry| entry.split('=').next() == Some(name));
        let name = cpp::unqualified(name.trim_end_matches("::Trait"));
        match known.and_then(|entry| entry.rsplit('=').next()) {
            Some(rust) => self.names.push(rust.into()),
            None if name.is_empty() || vocabulary::has(INERT_TRAITS, name) => {}
            None => self.unknown.push(format!("`{name}`")),
        }
    }

    fn same(&mut self, item: &mut Item, names: &[&str], relation: Relation) {
        item.keys.extend(list("same_types", names));
        self.relations.push(relation);
    }
}

/// Opens lists of traits, but keeps `Pure` whole.
fn flatten<'a>(traits: impl Iterator<Item = Record<'a>>, flat: &mut Vec<Record<'a>>, depth: usize) {
    for record in traits {
        if !record.is("TraitList") || record.name == "Pure" {
            flat.push(record);
        } else if depth < MAX_DEPTH / 8 {
            flatten(record.records("traits"), flat, depth + 1);
        }
    }
}
