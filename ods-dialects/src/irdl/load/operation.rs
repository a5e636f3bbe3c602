//! What an `irdl.operation` asks of its instances.

use ods_runtime::Result;
use ods_runtime::dynamic::{Count, Grouped};
use ods_runtime::prelude::*;

use super::graph::{Graph, Id};
use super::matcher::Matcher;
use crate::irdl::{IrdlDialect, RegionOp, Variadicity, VariadicityArrayAttr};

pub(super) struct Signature {
    graph: Graph,
    attributes: Vec<(String, Id)>,
    operands: Vec<(Id, Count)>,
    results: Vec<(Id, Count)>,
    regions: Vec<RegionShape>,
}

struct RegionShape {
    blocks: Option<usize>,
    arguments: Option<Vec<Id>>,
}

impl Signature {
    pub(super) fn of(definition: OpRef<'_>, graph: Graph) -> Result<Self> {
        let (ir, cx) = (definition.ir(), definition.context());
        let (mut attributes, mut operands, mut results, mut regions) = Default::default();
        for op in definition.children() {
            match IrdlDialect::cast(ir, op.id()) {
                Some(IrdlDialect::Operands(list)) => {
                    operands = counted(graph.operands_of(op)?, &list.variadicity)
                }
                Some(IrdlDialect::Results(list)) => {
                    results = counted(graph.operands_of(op)?, &list.variadicity)
                }
                Some(IrdlDialect::Attributes(list)) => {
                    attributes = list
                        .names
                        .iter()
                        .map(|name| name.text(cx).into_owned())
                        .zip(graph.operands_of(op)?)
                        .collect();
                }
                Some(IrdlDialect::Regions(list)) => {
                    regions = list
                        .args
                        .iter()
                        .map(|&value| RegionShape::of(op, value, &graph))
                        .collect::<Result<_>>()?
                }
                _ => {}
            }
        }
        Ok(Self {
            graph,
            attributes,
            operands,
            results,
            regions,
        })
    }

    pub(super) fn counts(&self) -> (Vec<Count>, Vec<Count>) {
        let counts = |list: &[(Id, Count)]| list.iter().map(|&(_, count)| count).collect();
        (counts(&self.operands), counts(&self.results))
    }

    pub(super) fn verify(&self, grouped: Grouped<'_>) -> Result<()> {
        let mut matcher = Matcher::new(grouped.op().context(), &self.graph);
        match (
            self.verify_values(grouped, &mut matcher),
            self.verify_regions(grouped.op(), &mut matcher),
        ) {
            (Err(first), Err(second)) => Err(first.followed_by(second)),
            (values, regions) => values.and(regions),
        }
    }

    fn verify_values(&self, grouped: Grouped<'_>, matcher: &mut Matcher<'_>) -> Result<()> {
        let op = grouped.op();
        for (name, constraint) in &self.attributes {
            let value = op.attribute(name).ok_or_else(|| {
                op.error(format_args!(
                    "attribute \"{name}\" is expected but not provided"
                ))
            })?;
            matcher
                .check(*constraint, value)
                .map_err(|message| op.plain_error(message))?;
        }
        for (&(constraint, _), values) in self
            .operands
            .iter()
            .zip(grouped.operands())
            .chain(self.results.iter().zip(grouped.results()))
        {
            for ty in op.ir().types_of(values) {
                matcher
                    .check(constraint, Attribute::from_type(op.context(), ty))
                    .map_err(|message| op.plain_error(message))?;
            }
        }
        Ok(())
    }

    fn verify_regions(&self, op: OpRef<'_>, matcher: &mut Matcher<'_>) -> Result<()> {
        let (expected, found) = (self.regions.len(), op.regions().len());
        if expected != found {
            return Err(op.error(format_args!(
                "unexpected number of regions: expected {expected} but got {found}"
            )));
        }
        self.regions
            .iter()
            .enumerate()
            .try_for_each(|(index, shape)| shape.verify(op, index, matcher))
    }
}

fn counted(constraints: Vec<Id>, variadicities: &VariadicityArrayAttr) -> Vec<(Id, Count)> {
    let counts = variadicities
        .value
        .iter()
        .map(|variadicity| match variadicity.value {
            Variadicity::Single => Count::One,
            Variadicity::Optional => Count::Optional,
            Variadicity::Variadic => Count::Many,
        });
    constraints.into_iter().zip(counts).collect()
}

impl RegionShape {
    /// The `irdl.region` that gives `value` to `list`.
    fn of(list: OpRef<'_>, value: Value, graph: &Graph) -> Result<Self> {
        let ir = list.ir();
        let region = ir
            .defining_op(value)
            .and_then(|op| ir.op(op).view::<RegionOp>());
        let region =
            region.ok_or_else(|| list.error("uses a value that no 'irdl.region' makes"))?;
        let arguments = region
            .constrained_arguments()
            .then(|| graph.operands_of(*region))
            .transpose()?;
        Ok(Self {
            blocks: region.number_of_blocks().map(|count| count as usize),
            arguments,
        })
    }

    fn verify(&self, op: OpRef<'_>, index: usize, matcher: &mut Matcher<'_>) -> Result<()> {
        let ir = op.ir();
        let blocks = ir.blocks(op.regions()[index]);
        if let Some(expected) = self.blocks.filter(|&expected| expected != blocks.len()) {
            return Err(op.diagnostic(format_args!(
                "expected region {index} to have {expected} block(s) but got {}",
                blocks.len()
            )));
        }
        let Some(expected) = &self.arguments else {
            return Ok(());
        };
        let arguments = blocks.first().map_or(&[][..], |&entry| ir.arguments(entry));
        let at = |argument: Value, message: String| {
            ir.diagnostic_at(argument, message)
                .with_note(op.diagnostic("see the operation"))
        };
        if expected.len() != arguments.len() {
            let message = format!(
                "expected region {index} to have {} arguments but got {}",
                expected.len(),
                arguments.len()
            );
            return Err(match arguments.first() {
                Some(&first) => at(first, message),
                None => op.diagnostic(message),
            });
        }
        expected
            .iter()
            .zip(arguments)
            .try_for_each(|(&constraint, &argument)| {
                matcher
                    .check(
                        constraint,
                        Attribute::from_type(op.context(), ir.type_of(argument)),
                    )
                    .map_err(|message| at(argument, message))
            })
    }
}
