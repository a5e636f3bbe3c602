//! Describing a derived dialect in IRDL.

use std::collections::{HashMap, HashSet};
use std::fmt;

use ods_runtime::Result;
use ods_runtime::dynamic::{Count, OpOutline, ParametricOutline, TypeBound, ValueOutline};
use ods_runtime::prelude::*;

use super::{
    AllOf, Any, AttributeOp, Attributes, Base, DialectOp, IrdlDialect, Is, Operands, OperationOp,
    Parameters, RegionOp, Regions, Results, TypeOp, Variadicity, VariadicityArrayAttr,
    VariadicityAttr, name_fault,
};

/// A dialect in IRDL, and what IRDL could not say of it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Export {
    /// A module that holds one `irdl.dialect`.
    pub ir: Ir,
    /// In the order of the dialect's types, attributes and ops.
    pub losses: Vec<Loss>,
}

/// Something about one op, type or attribute that IRDL cannot express.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Loss {
    /// The name of the op, type or attribute.
    pub name: String,
    /// Whether it is missing from the export, because IRDL would refuse valid instances of it.
    pub is_left_out: bool,
    /// What cannot be expressed.
    pub what: String,
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = if self.is_left_out {
            "is left out"
        } else {
            "is exported in part"
        };
        write!(
            f,
            "'{}' {verdict}: IRDL cannot express {}",
            self.name, self.what
        )
    }
}

/// Describes the derived `dialect` of `cx` in IRDL, and registers `irdl` to do so.
///
/// The constraints may be looser than the Rust ones, never stricter. A tool that loads them reads
/// what is printed with the dialect among [`PrintOptions::irdl_dialects`](ods_runtime::PrintOptions::irdl_dialects).
///
/// # Errors
/// If `cx` has no derived dialect of that name, or IRDL does not allow the name.
pub fn export(cx: &Context, dialect: &str) -> Result<Export> {
    let outline = cx
        .outline(dialect)
        .ok_or_else(|| Diagnostic::new(format_args!("no derived dialect is named '{dialect}'")))?;
    if let Some(fault) = name_fault(dialect.as_bytes()) {
        return Err(Diagnostic::new(format_args!(
            "in IRDL, the name of dialect '{dialect}' {fault}"
        )));
    }
    cx.register::<IrdlDialect>();
    let mut ir = Ir::new(cx);
    let top = At::End(ir.body());
    let body = DialectOp::build(Str::new(cx, dialect))
        .insert(&mut ir, top)?
        .body;
    let members = At::End(ir.add_block(body, &[]));
    let mut exporter = Exporter {
        cx,
        dialect,
        ir,
        members,
        symbols: HashSet::new(),
        definitions: HashSet::new(),
        losses: Vec::new(),
    };
    for ty in &outline.types {
        exporter.parametric('!', ty)?;
    }
    for attribute in &outline.attributes {
        exporter.parametric('#', attribute)?;
    }
    for op in &outline.ops {
        exporter.operation(op)?;
    }
    Ok(Export {
        ir: exporter.ir,
        losses: exporter.losses,
    })
}

struct Exporter<'a> {
    cx: &'a Context,
    dialect: &'a str,
    ir: Ir,
    members: At,
    /// Types, attributes and ops share one symbol table.
    symbols: HashSet<Str>,
    /// The exported types and attributes, each with its sigil.
    definitions: HashSet<(char, &'static str)>,
    losses: Vec<Loss>,
}

impl Exporter<'_> {
    fn lose(&mut self, name: &str, is_left_out: bool, what: impl Into<String>) {
        self.losses.push(Loss {
            name: name.into(),
            is_left_out,
            what: what.into(),
        });
    }

    fn symbol(&self, name: &str) -> Str {
        Str::new(self.cx, &name[self.dialect.len() + 1..])
    }

    fn claim_symbol(&mut self, name: &str) -> Option<Str> {
        let symbol = self.symbol(name);
        let fault = name_fault(symbol.bytes(self.cx))
            .or_else(|| (!self.symbols.insert(symbol)).then_some("is that of another member"));
        fault
            .inspect(|fault| self.lose(name, true, format!("its name, which {fault}")))
            .is_none()
            .then_some(symbol)
    }

    fn parametric(&mut self, sigil: char, outline: &ParametricOutline) -> Result<()> {
        let Some(symbol) = self.claim_symbol(outline.name) else {
            return Ok(());
        };
        self.definitions.insert((sigil, outline.name));
        if outline.has_verifier {
            self.lose(outline.name, false, "`verify`");
        }
        let body = match sigil {
            '!' => {
                TypeOp::build(symbol)
                    .insert(&mut self.ir, self.members)?
                    .body
            }
            _ => {
                AttributeOp::build(symbol)
                    .insert(&mut self.ir, self.members)?
                    .body
            }
        };
        let at = At::End(self.ir.add_block(body, &[]));
        if !outline.params.is_empty() {
            let constraints = outline
                .params
                .iter()
                .map(|_| self.any(at))
                .collect::<Result<Vec<_>>>()?;
            let names = Namer::default().all(self.cx, "parameter", outline.params.iter().copied());
            Parameters::build(constraints, names).insert(&mut self.ir, at)?;
        }
        Ok(())
    }

    fn operation(&mut self, op: &OpOutline) -> Result<()> {
        let obstacles = obstacles(op);
        if !obstacles.is_empty() {
            self.lose(op.name, true, obstacles.join(", "));
            return Ok(());
        }
        let Some(symbol) = self.claim_symbol(op.name) else {
            return Ok(());
        };
        let unchecked = unchecked(op);
        if !unchecked.is_empty() {
            self.lose(op.name, false, unchecked.join(", "));
        }
        let body = OperationOp::build(symbol)
            .insert(&mut self.ir, self.members)?
            .body;
        let at = At::End(self.ir.add_block(body, &[]));
        let mut namer = Namer::default();
        self.values(op, &mut namer, at)?;

        let required: Vec<_> = op
            .attributes
            .iter()
            .filter(|attribute| !attribute.is_optional)
            .collect();
        if !required.is_empty() {
            let constraints = required
                .iter()
                .map(|attribute| self.base('#', attribute.definition, at))
                .collect::<Result<Vec<_>>>()?;
            Attributes::build(
                constraints,
                required
                    .iter()
                    .map(|attribute| Str::new(self.cx, attribute.name)),
            )
            .insert(&mut self.ir, at)?;
        }
        if !op.regions.is_empty() {
            let constraints = op
                .regions
                .iter()
                .map(|_| Ok(RegionOp::build([]).insert(&mut self.ir, at)?.output))
                .collect::<Result<Vec<_>>>()?;
            Regions::build(
                constraints,
                namer.all(self.cx, "region", op.regions.iter().map(|region| region.0)),
            )
            .insert(&mut self.ir, at)?;
        }
        Ok(())
    }

    /// Values of one type class share a constraint, which is how IRDL says that they are equal.
    fn values(&mut self, op: &OpOutline, namer: &mut Namer, at: At) -> Result<()> {
        let all = || op.operands.iter().chain(&op.results);
        let mut classes = HashMap::new();
        let mut constraints = Vec::new();
        for value in all() {
            if let Some(&shared) = value.type_class.and_then(|class| classes.get(&class)) {
                constraints.push(shared);
                continue;
            }
            // A member that may be absent promises nothing of the others.
            let peers = all().filter(|other| {
                other.count == Count::One
                    && other.type_class.is_some()
                    && other.type_class == value.type_class
            });
            let bounds: Vec<_> = if value.type_class.is_some() {
                peers.map(|peer| peer.bound).collect()
            } else {
                vec![value.bound]
            };
            let constraint = self.intersection(bounds, at)?;
            classes.extend(value.type_class.map(|class| (class, constraint)));
            constraints.push(constraint);
        }
        let results = constraints.split_off(op.operands.len());
        let mut names = |noun, values: &[ValueOutline]| {
            namer.all(self.cx, noun, values.iter().map(|value| value.name))
        };
        if !op.operands.is_empty() {
            Operands::build(
                constraints,
                names("operand", &op.operands),
                variadicities(&op.operands),
            )
            .insert(&mut self.ir, at)?;
        }
        if !op.results.is_empty() {
            Results::build(
                results,
                names("result", &op.results),
                variadicities(&op.results),
            )
            .insert(&mut self.ir, at)?;
        }
        Ok(())
    }

    fn intersection(&mut self, mut bounds: Vec<TypeBound>, at: At) -> Result<Value> {
        bounds.retain(|&bound| bound != TypeBound::Any);
        bounds.dedup();
        let parts = bounds
            .into_iter()
            .map(|bound| self.bound(bound, at))
            .collect::<Result<Vec<_>>>()?;
        match parts[..] {
            [] => self.any(at),
            [only] => Ok(only),
            _ => Ok(AllOf::build(parts).insert(&mut self.ir, at)?.output),
        }
    }

    fn bound(&mut self, bound: TypeBound, at: At) -> Result<Value> {
        let cx = self.cx;
        match bound {
            // An IRDL file is read before its own types exist, so it cannot spell one.
            TypeBound::Exactly(ty) if matches!(ty.kind(cx), TypeKind::Dialect(_)) => {
                self.base('!', Some(ty.definition_name(cx)), at)
            }
            TypeBound::Exactly(ty) => Ok(Is::build(Attribute::from_type(cx, ty))
                .insert(&mut self.ir, at)?
                .output),
            TypeBound::Definition(name) => self.base('!', Some(name), at),
            _ => self.any(at),
        }
    }

    /// The definitions of other dialects are left open: the tool that loads the export may not have them.
    fn base(&mut self, sigil: char, definition: Option<&str>, at: At) -> Result<Value> {
        let base = match definition {
            Some(name) if name.starts_with("builtin.") => {
                Base::build().base_name(Str::new(self.cx, format!("{sigil}{name}")))
            }
            Some(name)
                if self
                    .definitions
                    .iter()
                    .any(|&exported| exported == (sigil, name)) =>
            {
                Base::build().base_ref(Attribute::symbol_ref(
                    self.cx,
                    Str::new(self.cx, self.dialect),
                    &[self.symbol(name)],
                ))
            }
            _ => return self.any(at),
        };
        Ok(base.insert(&mut self.ir, at)?.output)
    }

    fn any(&mut self, at: At) -> Result<Value> {
        Ok(Any::build().insert(&mut self.ir, at)?.output)
    }
}

/// What would make IRDL refuse valid instances of `op`.
fn obstacles(op: &OpOutline) -> Vec<String> {
    let is_mixed = |value: &&ValueOutline| {
        value.count == Count::Many
            && value.type_class.is_none()
            && !matches!(value.bound, TypeBound::Exactly(_))
    };
    let mixed = op
        .operands
        .iter()
        .chain(&op.results)
        .filter(is_mixed)
        .map(|value| format!("that the types of `{}` may differ", value.name));
    let facts = [
        (op.has_successors, "successors"),
        (op.has_equal_variadics, "variadic groups of equal size"),
        (
            op.regions.iter().any(|region| region.1 != Count::One),
            "a variadic region",
        ),
        (
            op.has_relaxed_regions,
            "regions without terminators or dominance",
        ),
    ];
    facts
        .into_iter()
        .filter(|fact| fact.0)
        .map(|fact| fact.1.into())
        .chain(mixed)
        .collect()
}

/// What the export of `op` does not check.
fn unchecked(op: &OpOutline) -> Vec<String> {
    let terminator = op.is_terminator.then(|| "that it is a terminator".into());
    let optional = op
        .attributes
        .iter()
        .filter(|attribute| attribute.is_optional)
        .map(|attribute| format!("the optional attribute `{}`", attribute.name));
    terminator
        .into_iter()
        .chain(optional)
        .chain(op.further_checks.iter().map(|key| format!("`{key}`")))
        .collect()
}

fn variadicities(values: &[ValueOutline]) -> VariadicityArrayAttr {
    let variadicity = |value: &ValueOutline| match value.count {
        Count::One => Variadicity::Single,
        Count::Optional => Variadicity::Optional,
        Count::Many => Variadicity::Variadic,
    };
    VariadicityArrayAttr {
        value: values
            .iter()
            .map(|value| VariadicityAttr {
                value: variadicity(value),
            })
            .collect(),
    }
}

/// Gives the members of one definition names that IRDL allows, each only once.
#[derive(Default)]
struct Namer(HashSet<String>);

impl Namer {
    fn all<'a>(
        &mut self,
        cx: &Context,
        noun: &str,
        names: impl Iterator<Item = &'a str>,
    ) -> Vec<Str> {
        let mut unique = |name: String| {
            let candidates =
                std::iter::once(name).chain((0..).map(|number| format!("{noun}{number}")));
            candidates
                .filter(|name| name_fault(name.as_bytes()).is_none())
                .find(|name| self.0.insert(name.clone()))
                .unwrap_or_default()
        };
        names
            .map(|name| Str::new(cx, unique(name.to_ascii_lowercase())))
            .collect()
    }
}
