//! The traits of an op.

use ods_format::signature::{Relation, Var};

use super::op::Op;
use super::op_fields::{Arity, Field};
use super::op_hooks::returned;
use super::predicates::MAX_TUPLE;
use super::vocabulary::{self, INERT_TRAITS};
use super::{MAX_DEPTH, Translator, replace_advice};
use crate::rust::{Item, list, string};
use crate::tablegen::{Record, cpp};

/// What the traits mean for a format.
#[derive(Default)]
pub(super) struct Traits<'a> {
    pub(super) relations: Vec<Relation>,
    /// Each field whose type follows from another by C++, and that C++.
    pub(super) derived_in_cpp: Vec<(&'a str, &'a str)>,
    pub(super) infers_types: bool,
    pub(super) uses_symbols: bool,
    /// The methods of `OpAsmOpInterface` that the op declares with it, if it has that interface.
    pub(super) asm_methods: Option<Vec<&'a str>>,
    /// The class of an implicit terminator that is not among the inputs.
    pub(super) foreign_terminator: Option<&'a str>,
    has_region_kinds: bool,
    interfaces: Vec<String>,
    names: Vec<String>,
    /// The traits and interfaces that are only C++.
    unknown: Vec<String>,
}

impl<'a> Translator<'a> {
    pub(super) fn op_traits(
        &mut self,
        op: &Op<'a>,
        fields: &mut [Field<'a>],
        item: &mut Item,
    ) -> Traits<'a> {
        let mut traits = Traits::default();
        let mut records = Vec::new();
        flatten(op.record.records("traits"), &mut records, 0);
        for record in records {
            self.site = op.stem().into();
            if let Some(rust) = self.op_trait_replacement(record, &op.name) {
                let is_interface = record.is("OpInterface");
                let list = if is_interface {
                    &mut traits.interfaces
                } else {
                    &mut traits.names
                };
                list.push(rust.into());
            } else if ["Pure", "NoMemoryEffect"].contains(&record.name) {
                traits.names.push(record.name.into());
            } else if record.is("PredOpTrait") {
                self.relation(record, fields, item, &mut traits);
            } else {
                self.native_trait(record, fields, item, &mut traits);
            }
        }
        self.region_kinds(op, fields, item, &mut traits);
        traits.names.extend(self.property_check(op, fields));
        let dialect = op.record.record("opDialect");
        if dialect.is_some_and(|dialect| dialect.is_off("usePropertiesForAttributes"))
            && fields.iter().all(|field| !field.is("prop"))
        {
            traits.names.push("NoProperties".into());
        }
        traits.names.extend(op.supplied.list("traits"));
        traits.interfaces.extend(op.supplied.list("interfaces"));
        traits.interfaces.sort();
        traits.interfaces.dedup();
        item.keys.extend(list("interfaces", &traits.interfaces));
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
                "{}. An `impl OpTrait`, or a Rust trait for an interface, restores each. A manifest gives it under `[replace]`, by that name.",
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

    fn op_trait_replacement(&self, record: Record<'a>, op: &str) -> Option<&'a str> {
        let is_translated = |name| vocabulary::op_trait(name).is_some() && is_from_mlir(record);
        match trait_name(record) {
            name if name.is_empty() || is_translated(record.text("trait")) => None,
            _ => self.trait_replacement(record, op),
        }
    }

    /// What the manifest has in place of a trait or an interface of `owner` that is C++. An entry
    /// without the arguments of a template serves for any that has none of its own.
    pub(super) fn trait_replacement(&self, record: Record<'a>, owner: &str) -> Option<&'a str> {
        let name = trait_name(record);
        let instance = trait_instance(record);
        let rust = self.manifest.replacement(&instance);
        let rust = rust.or_else(|| self.manifest.replacement(name))?;
        if record.is("PredTrait") || instance != name {
            let title = format!("`{name}` of `{owner}`");
            self.originals.add_record(&title, record);
        }
        Some(rust)
    }

    fn region_kinds(
        &mut self,
        op: &Op<'a>,
        fields: &mut [Field<'a>],
        item: &mut Item,
        traits: &mut Traits<'a>,
    ) {
        let has = |name: &str| traits.names.iter().any(|own| own == name);
        if !traits.has_region_kinds || has("HasOnlyGraphRegion") {
            return;
        }
        match returned(op.record, "getRegionKind").map(cpp::unqualified) {
            Some("Graph") => return traits.names.push("HasOnlyGraphRegion".into()),
            Some("SSACFG") => return,
            _ => {}
        }
        // A graph admits more than a region with dominance does, but has only one block.
        let has_single_blocks = has("SingleBlock");
        let is_open =
            |field: &&mut Field<'_>| field.is("region") && op.supplied.field(field.name).is_none();
        let mut regions = fields.iter_mut().filter(is_open).peekable();
        if regions.peek().is_some() {
            let what = "the kinds of the regions, which are C++. One that can have only one block is taken for a graph, and any other has dominance. A constraint with or without `GraphRegion` settles each, which a manifest gives under `fields`.";
            self.lose(&mut item.notes, "kinds of regions are C++", what);
        }
        for field in regions {
            let limits = ["SizedRegion<1>", "MaxSizedRegion<1>"];
            if has_single_blocks || field.member.keys.iter().any(|key| limits.contains(&&**key)) {
                field.make_graph();
            }
        }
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
        let classes = parameters
            .trim_end_matches(">::Impl")
            .split(',')
            .map(str::trim);
        let with_role = |role| fields.iter().filter(move |field| field.is(role));
        let variable_groups = |role| {
            with_role(role)
                .filter(|field| field.arity != Arity::Single)
                .count()
        };
        match name {
            _ if !is_from_mlir(record) => traits.add_unknown(record),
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
                .clone()
                .map(|class| self.op_of(class))
                .collect::<Option<Vec<_>>>()
                .as_deref()
            {
                Some([only]) => traits.names.push(format!("HasParent<{only}>")),
                Some(parents @ [_, ..]) if parents.len() <= 12 => traits
                    .names
                    .push(format!("HasParent<({})>", parents.join(", "))),
                _ => {
                    let classes = classes.filter(|class| self.op_of(class).is_none());
                    let advice = replace_advice(&Vec::from_iter(classes), "an op");
                    let what = format!(
                        "the check of the parent, an op that is not among the inputs. {advice}"
                    );
                    self.lose(&mut item.notes, "traits are not checked", &what);
                }
            },
            "SingleBlockImplicitTerminator" => {
                let class = parameters.trim_end_matches(">::Impl");
                match self.op_of(class) {
                    Some(terminator) => item
                        .keys
                        .push(format!("implicit_terminator = {terminator}")),
                    None => {
                        traits.foreign_terminator = Some(class);
                        let advice = replace_advice(&[class], "an op");
                        let what = format!(
                            "the implicit terminator, an op that is not among the inputs. {advice}"
                        );
                        self.lose(&mut item.notes, "traits are not checked", &what);
                    }
                }
            }
            "OpAsmOpInterface::Trait" => {
                let methods = traits.asm_methods.get_or_insert_default();
                methods.extend(record.texts("alwaysOverriddenMethods"));
            }
            "SymbolUserOpInterface::Trait" => traits.uses_symbols = true,
            "RegionKindInterface::Trait" => traits.has_region_kinds = true,
            _ => match record.name {
                "SameVariadicOperandSize" if variable_groups("operand") > 1 => {
                    item.keys.push("same_variadic_operand_size".into())
                }
                "SameVariadicResultSize" if variable_groups("result") > 1 => {
                    item.keys.push("same_variadic_result_size".into())
                }
                _ => match vocabulary::op_trait(name) {
                    Some(rust) => traits.names.push(rust.into()),
                    None => traits.add_unknown(record),
                },
            },
        }
    }

    /// The Rust name of an op, by its C++ class.
    fn op_of(&mut self, class: &str) -> Option<String> {
        if let Some(rust) = self.manifest.replacement(class) {
            return Some(rust.into());
        }
        let ops = self.ops.iter().map(|(class, path)| (class.as_str(), path));
        let path = cpp::look_up(class, self.module.namespace, ops).cloned();
        // Code in a dialect's namespace does not see the ops of another without their own.
        let path = path.map(|path| self.import(&path));
        let path = path.filter(|path| !path.contains("::") || class.contains("::"));
        path.or_else(|| (cpp::builtin(class) == "ModuleOp").then(|| "ods_runtime::Module".into()))
    }

    fn type_function(
        &mut self,
        transformer: &str,
        source: &Field<'_>,
        target: &Field<'_>,
    ) -> Option<String> {
        if let Some(function) = self.manifest.replacement(transformer) {
            return Some(function.into());
        }
        let name = format!("{}_{}_type", self.site, target.name);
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
                .map_or("", |predicate| predicate.condition());
            let is_equality = code.contains("std::equal_to") || code.contains("llvm::equal");
            if let (Some(source), Some(target)) =
                (field(record.text("lhs")), field(record.text("rhs")))
                && is_equality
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
            let transformer = record.text("transformer");
            traits
                .derived_in_cpp
                .push((record.text("rhs"), transformer));
            if is_equality {
                let advice = replace_advice(&[transformer], "the function of a key `type_of`");
                let what = format!(
                    "the check that {}. {advice}",
                    string(record.text("summary"))
                );
                return self.lose(&mut item.notes, "traits are not checked", &what);
            }
        }
        if let Some(rust) = matching_trait(record, fields) {
            return traits.names.push(rust);
        }
        let advice = replace_advice(&[trait_name(record)], "an `OpTrait`");
        let what = format!(
            "the check that {}. {advice}",
            string(record.text("summary"))
        );
        self.lose(&mut item.notes, "traits are not checked", &what);
    }
}

impl Traits<'_> {
    fn add_unknown(&mut self, record: Record<'_>) {
        let name = trait_name(record);
        if !name.is_empty() && !INERT_TRAITS.contains(&name) {
            self.unknown.push(format!("`{}`", trait_instance(record)));
        }
    }

    fn same(&mut self, item: &mut Item, names: &[&str], relation: Relation) {
        item.keys.extend(list("same_types", names));
        self.relations.push(relation);
    }
}

/// What comments and the manifest call a trait: its C++ class, or the summary of a predicate.
pub(super) fn trait_name(record: Record<'_>) -> &str {
    if record.is("PredTrait") {
        return record.text("summary");
    }
    let class = record.text("trait").split('<').next().unwrap_or_default();
    cpp::unqualified(class.trim_end_matches("::Trait"))
}

/// The name with the arguments of its template, as in `AtMost<4>`.
pub(super) fn trait_instance(record: Record<'_>) -> String {
    let arguments = record.text("trait").split_once('<');
    match arguments.and_then(|(_, rest)| rest.strip_suffix(">::Impl")) {
        Some(arguments) => format!("{}<{arguments}>", trait_name(record)),
        None => trait_name(record).into(),
    }
}

/// A project may give a trait of its own the name of one of MLIR's.
fn is_from_mlir(record: Record<'_>) -> bool {
    let namespace = record.text("cppNamespace").trim_start_matches("::");
    ["", "mlir", "mlir::OpTrait"].contains(&namespace)
}

/// `AllShapesMatch` and its kin. A dialect's type may have a shape that only C++ knows of.
fn matching_trait(record: Record<'_>, fields: &[Field<'_>]) -> Option<String> {
    let name = vocabulary::MATCHING_TRAITS
        .iter()
        .find(|name| record.is(name))?;
    let place = |name: &str| {
        let field = fields.iter().find(|field| field.name == name)?;
        match field.var {
            _ if !field.is_builtin || field.arity != Arity::Single => None,
            Var::Operand(index) => Some(format!("OperandAt<{index}>")),
            Var::Result(index) => Some(format!("ResultAt<{index}>")),
            _ => None,
        }
    };
    // The record has the names only in its summary: "all of {a, b} have same shape".
    let (names, _) = record
        .text("summary")
        .strip_prefix("all of {")?
        .split_once('}')?;
    let places: Vec<_> = names.split(", ").map(place).collect::<Option<_>>()?;
    (2..=MAX_TUPLE)
        .contains(&places.len())
        .then(|| format!("{name}<({})>", places.join(", ")))
}

/// Opens lists of traits, but keeps `Pure` whole. An interface comes after those that it extends.
pub(super) fn flatten<'a>(
    traits: impl Iterator<Item = Record<'a>>,
    flat: &mut Vec<Record<'a>>,
    depth: usize,
) {
    for record in traits {
        if !record.is("TraitList") || record.name == "Pure" {
            if depth < MAX_DEPTH / 8 {
                flatten(record.records("baseInterfaces"), flat, depth + 1);
            }
            flat.push(record);
        } else if depth < MAX_DEPTH / 8 {
            flatten(record.records("traits"), flat, depth + 1);
        }
    }
}
