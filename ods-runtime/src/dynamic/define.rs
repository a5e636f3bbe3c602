//! Registering dialects that were not compiled in.

use std::collections::HashSet;
use std::fmt;

use super::Count;
use crate::definition::{DialectInfo, OpInfo, ParametricInfo, Params};
use crate::{AsmParser, AsmPrinter, Attribute, Context, Diagnostic, OpRef, Result, Type, Value};

/// A dialect to [`Context::load`].
///
/// Its ops have the generic form only, no successors and no traits. Its types and attributes are
/// written `!dialect.name<parameter, ...>`, where each parameter is an attribute.
pub struct DialectDefinition {
    name: String,
    ops: Vec<(String, LoadedOp)>,
    types: Vec<ParametricInfo>,
    attributes: Vec<ParametricInfo>,
}

pub(crate) struct LoadedOp {
    pub(crate) operands: Vec<Count>,
    pub(crate) results: Vec<Count>,
    pub(crate) verify: OpVerifier,
}

type OpVerifier = Box<dyn Fn(Grouped<'_>) -> Result<()> + Send + Sync>;

/// An op whose operands and results fit its declaration, so that they can be told apart.
#[derive(Clone, Copy, Debug)]
pub struct Grouped<'a>(pub(crate) OpRef<'a>);

impl<'a> Grouped<'a> {
    /// The op.
    pub fn op(self) -> OpRef<'a> {
        self.0
    }

    /// The values of each declared operand.
    pub fn operands(self) -> impl Iterator<Item = &'a [Value]> {
        (0..self.0.info.operands.specs.len()).map(move |index| self.0.operand_group(index))
    }

    /// The values of each declared result.
    pub fn results(self) -> impl Iterator<Item = &'a [Value]> {
        (0..self.0.info.results.specs.len()).map(move |index| self.0.result_group(index))
    }
}

impl DialectDefinition {
    /// A dialect that defines nothing yet.
    pub fn new(name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ops: Vec::new(),
            types: Vec::new(),
            attributes: Vec::new(),
        }
    }

    /// Defines an op. `name` lacks the dialect.
    ///
    /// Where more than one operand or result is not [`Count::One`], an instance gives their sizes
    /// in the attribute `operandSegmentSizes` or `resultSegmentSizes`. `verify` runs once they fit.
    pub fn add_op(
        &mut self,
        name: &str,
        operands: &[Count],
        results: &[Count],
        verify: impl Fn(Grouped<'_>) -> Result<()> + Send + Sync + 'static,
    ) {
        let op = LoadedOp {
            operands: operands.into(),
            results: results.into(),
            verify: Box::new(verify),
        };
        self.ops.push((format!("{}.{name}", self.name), op));
    }

    /// Defines a type, whose parameters `verify` checks. `name` lacks the dialect.
    pub fn add_type(
        &mut self,
        name: &str,
        verify: impl Fn(&Context, &[Attribute]) -> Result<()> + Send + Sync + 'static,
    ) {
        self.types.push(self.parametric(name, verify));
    }

    /// Defines an attribute, whose parameters `verify` checks. `name` lacks the dialect.
    pub fn add_attribute(
        &mut self,
        name: &str,
        verify: impl Fn(&Context, &[Attribute]) -> Result<()> + Send + Sync + 'static,
    ) {
        self.attributes.push(self.parametric(name, verify));
    }

    fn parametric(
        &self,
        name: &str,
        verify: impl Fn(&Context, &[Attribute]) -> Result<()> + Send + Sync + 'static,
    ) -> ParametricInfo {
        ParametricInfo {
            name: format!("{}.{name}", self.name).into(),
            dot: self.name.find('.').unwrap_or(self.name.len()),
            rust_type: None,
            parse: parse_params,
            print: print_params,
            record_body: None,
            record: Default::default(),
            verify: Some(Box::new(move |cx, params| {
                verify(cx, &params.iter().copied().flatten().collect::<Vec<_>>())
            })),
            alias: None,
            self_type: None,
            params: &[],
            interfaces: &[],
            twins: Default::default(),
        }
    }

    #[inline]
    fn repeated_name(&self) -> Option<&str> {
        let ops = self.ops.iter().map(|(name, _)| ("op", &**name));
        let types = self.types.iter().map(|info| ("type", &*info.name));
        let attributes = self
            .attributes
            .iter()
            .map(|info| ("attribute", &*info.name));
        let mut seen = HashSet::new();
        ops.chain(types)
            .chain(attributes)
            .find(|&entry| !seen.insert(entry))
            .map(|(_, name)| name)
    }
}

impl fmt::Debug for DialectDefinition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("DialectDefinition")
            .field(&self.name)
            .finish()
    }
}

impl Context {
    /// Registers all of `dialects`, or none of them.
    ///
    /// # Errors
    /// If the name of one is taken by a dialect that is not replaceable, or one defines a name twice.
    #[inline]
    pub fn load(&self, dialects: Vec<DialectDefinition>) -> Result<()> {
        let mut taken: HashSet<&str> = self.dialects().collect();
        taken.retain(|name| !self.is_replaceable(name));
        for dialect in &dialects {
            if !taken.insert(&dialect.name) {
                return Err(Diagnostic::new(format_args!(
                    "a dialect named '{}' is already registered",
                    dialect.name
                )));
            }
            if let Some(name) = dialect.repeated_name() {
                return Err(Diagnostic::new(format_args!("'{name}' is defined twice")));
            }
        }
        let registry = self.registry();
        for DialectDefinition {
            name,
            ops,
            types,
            attributes,
        } in dialects
        {
            self.make_way(&name, None);
            for (name, op) in ops {
                registry.ops.define(
                    name.as_bytes(),
                    |_| false,
                    || OpInfo::loaded(self, &name, op),
                );
            }
            for (table, infos) in [(&registry.types, types), (&registry.attributes, attributes)] {
                for info in infos {
                    table.define(info.name.clone().as_bytes(), |_| false, || info);
                }
            }
            registry.dialects.define(
                name.as_bytes(),
                |_| false,
                || DialectInfo {
                    name: name.as_str().into(),
                    spec: None,
                },
            );
        }
        Ok(())
    }
}

#[inline]
fn parse_params(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Params> {
    let mut params = Vec::new();
    if parser.optional_literal("<") && !parser.optional_literal(">") {
        params.push(Some(parser.attribute()?));
        while !parser.optional_literal(">") {
            parser.literal(",")?;
            params.push(Some(parser.attribute()?));
        }
    }
    Ok(params.into())
}

/// Only a derived type or attribute can lack a parameter. `unit` keeps the others in their places.
pub(crate) fn print_params(printer: &mut AsmPrinter<'_>, params: &[Option<Attribute>]) {
    if !params.is_empty() {
        printer.write("<");
        printer.separated(params, |printer, param| {
            printer.attribute(param.unwrap_or(Attribute::UNIT))
        });
        printer.write(">");
    }
}
