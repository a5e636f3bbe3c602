//! The loop nest whose iterations may run at once.

use foldhash::HashMap;
use ods_runtime::constraints::{
    AffineMapAttr, I32ElementsAttr, I64ArrayAttr, Index, SizedRegion, StrAttr, TypedArrayAttr,
};
use ods_runtime::prelude::*;
use ods_runtime::{
    AffineExpr, AffineKind, AffineMap, AttrConstraint, Result, Signedness, StoresList,
    attr_constraint,
};

use super::Yield;
use super::loops::{LOWER, Side, UPPER};
use super::roles::verify_inputs;
use super::syntax::{Operands, are_distinct, mentions_inputs_in_order};
use crate::affine_expr::{input_count, leaves, map_of, substitute};
use crate::arith::AtomicRmwKind;
use crate::region_syntax::{
    parse_body, parse_induction_variables, print_body, print_result_tuple, print_tuple,
};
use crate::support::entry_arguments;

attr_constraint! {
    Reductions: TypedArrayAttr<AtomicRmwKind> = "Reduction ops";
}

/// Runs its body for each point of a grid, in any order, and combines what the runs yield.
///
/// ```mlir
/// %sum = affine.parallel (%i, %j) = (0, 0) to (8, 8) step (1, 2) reduce ("addf") -> f32 {
///   %x = affine.load %buffer[%i, %j] : memref<8x8xf32>
///   affine.yield %x : f32
/// }
/// ```
#[derive(Op, Clone, Debug)]
#[ods(name = "affine.parallel", implicit_terminator = Yield, traits(AutomaticAllocationScope, RecursiveMemoryEffects))]
#[ods(custom_syntax, verify)]
pub struct Parallel {
    /// How the values for each result are combined.
    #[attr(Reductions)]
    pub reductions: Vec<AtomicRmwKind>,
    /// The lower bounds of all dimensions.
    #[attr(AffineMapAttr, rename = "lowerBoundsMap")]
    pub lower_bounds_map: Attribute,
    /// How many results of that map each dimension has. It starts at the greatest of them.
    #[attr(I32ElementsAttr, rename = "lowerBoundsGroups")]
    pub lower_bounds_groups: Attribute,
    /// The upper bounds of all dimensions.
    #[attr(AffineMapAttr, rename = "upperBoundsMap")]
    pub upper_bounds_map: Attribute,
    /// How many results of that map each dimension has. It stays below the least of them.
    #[attr(I32ElementsAttr, rename = "upperBoundsGroups")]
    pub upper_bounds_groups: Attribute,
    /// The distance between the points of each dimension.
    #[attr(I64ArrayAttr)]
    pub steps: Vec<i64>,
    /// The inputs of the lower map, then those of the upper one.
    #[operand(Index, rename = "mapOperands")]
    pub map_operands: Vec<Value>,
    /// What each reduction comes to.
    #[result]
    pub results: Vec<Value>,
    /// The body, with one argument for each dimension.
    #[region(SizedRegion<1>)]
    pub region: Region,
}

/// The lower or the upper bounds of all dimensions.
struct Bounds<'a> {
    cx: &'a Context,
    side: Side,
    map: &'a AffineMap,
    groups: Attribute,
    operands: &'a [Value],
}

impl<'a> Bounds<'a> {
    fn both(op: View<'a, Parallel>) -> [Self; 2] {
        let cx = op.context();
        let bounds = |side, map, groups, operands| Self {
            cx,
            side,
            map: map_of(cx, map),
            groups,
            operands,
        };
        let operands = op.map_operands();
        let lower_count = input_count(map_of(cx, op.lower_bounds_map()));
        let (lower, upper) = operands.split_at(lower_count.min(operands.len()));
        [
            bounds(
                LOWER,
                op.lower_bounds_map(),
                op.lower_bounds_groups(),
                lower,
            ),
            bounds(
                UPPER,
                op.upper_bounds_map(),
                op.upper_bounds_groups(),
                upper,
            ),
        ]
    }

    fn group_count(&self) -> u64 {
        self.groups
            .as_dense(self.cx)
            .map_or(0, |groups| groups.count())
    }

    /// The size of each group. MLIR reads them as unsigned.
    fn sizes(&self) -> impl Iterator<Item = u32> {
        let groups = self.groups.as_dense(self.cx);
        (0..self.group_count())
            .filter_map(move |index| Some(groups?.integer(index)?.to_i64()? as u32))
    }

    /// The results for each dimension, once the sizes are verified.
    fn groups(&self) -> impl Iterator<Item = &'a [AffineExpr]> {
        let mut rest = self.map.results();
        self.sizes()
            .map_while(move |size| rest.split_off(..size as usize))
    }

    fn verify_sizes(&self, op: OpRef<'_>) -> Result<()> {
        if self.sizes().any(|size| size == 0) {
            return Err(self.side.no_result(op));
        }
        let total: u64 = self.sizes().map(u64::from).sum();
        if total != self.map.results().len() as u64 {
            return Err(op.error(format_args!(
                "expected {} bounds map to have {total} results",
                self.side.name
            )));
        }
        Ok(())
    }

    /// Reads `(%i + 1, max(%j, 0))`. Appends the inputs to the op's, and gives the map and the groups.
    fn parse(
        parser: &mut AsmParser<'_>,
        state: &mut OpState,
        side: Side,
    ) -> Result<(Attribute, Attribute)> {
        let cx = parser.context();
        let mut groups = Vec::new();
        parser.delimited("(", ")", |parser| {
            parse_group(parser, side).map(|group| groups.push(group))
        })?;

        // Each group has numbered its own inputs, and the whole map has one for each value.
        let mut dims = Numbering::default();
        let mut symbols = Numbering::default();
        let mut results = Vec::new();
        for (map, operands) in &groups {
            let (own_dims, own_symbols) = operands.split_at(map.dims() as usize);
            let own_dims = dims.inputs(parser, own_dims, AffineExpr::dim)?;
            let own_symbols = symbols.inputs(parser, own_symbols, AffineExpr::symbol)?;
            results.extend(
                map.results()
                    .iter()
                    .map(|&result| substitute(cx, result, &own_dims, &own_symbols)),
            );
        }
        let map = AffineMap::new(
            dims.values.len() as u32,
            symbols.values.len() as u32,
            &results,
        );
        state
            .operands
            .extend(dims.values.into_iter().chain(symbols.values));

        let sizes: Vec<_> = groups
            .iter()
            .map(|(map, _)| map.results().len() as i64)
            .collect();
        let sizes = Attribute::dense_integers(cx, groups_type(cx, sizes.len() as u64), &sizes);
        Ok((Attribute::affine_map(cx, map), sizes))
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        let (dims, symbols) = self.operands.split_at(self.map.dims() as usize);
        let print = |printer: &mut AsmPrinter<'_>, &expr| {
            printer.affine_expr_of_operands(expr, dims, symbols)
        };
        printer.write("(");
        printer.separated(self.groups(), |printer, group| match group {
            [expr] => print(printer, expr),
            _ => {
                write!(printer, "{}(", self.side.extremum);
                printer.separated(group, print);
                printer.write(")");
            }
        });
        printer.write(")");
    }

    fn prints_faithfully(&self) -> bool {
        let cx = self.cx;
        if self.operands.len() != input_count(self.map)
            || self.groups.ty(cx) != Some(groups_type(cx, self.group_count()))
            || !mentions_inputs_in_order(cx, self.map)
        {
            return false;
        }
        // A value may be both a dimension and a symbol, but not in one group.
        let (dims, symbols) = self.operands.split_at(self.map.dims() as usize);
        let keeps_inputs_apart = |group| {
            let mut inputs = HashMap::default();
            leaves(cx, group).all(|leaf| {
                let value = match leaf {
                    AffineKind::Dim(position) => dims[position as usize],
                    AffineKind::Symbol(position) => symbols[position as usize],
                    _ => return true,
                };
                *inputs.entry(value).or_insert(leaf) == leaf
            })
        };
        are_distinct(self.operands)
            || are_distinct(dims) && are_distinct(symbols) && self.groups().all(keeps_inputs_apart)
    }
}

fn groups_type(cx: &Context, count: u64) -> Type {
    Type::tensor(cx, &[count as i64], Type::I32)
}

/// Reads the bound of one dimension, as a map and its inputs.
fn parse_group(parser: &mut AsmParser<'_>, side: Side) -> Result<(AffineMap, Operands)> {
    let mut operands = Operands::new();
    if parser.optional_literal(side.extremum) {
        return Ok((
            parser.affine_map_of_operands("(", ")", &mut operands)?,
            operands,
        ));
    }
    let mut symbols = Operands::new();
    let expr = parser.affine_expr_of_operands(&mut operands, &mut symbols)?;
    let map = AffineMap::new(operands.len() as u32, symbols.len() as u32, &[expr]);
    operands.extend(symbols);
    Ok((map, operands))
}

/// The dimensions or the symbols of a map, in the order in which their values are first mentioned.
#[derive(Default)]
struct Numbering {
    values: Vec<Value>,
    positions: HashMap<Value, u32>,
}

impl Numbering {
    /// The input that stands for each of `operands`.
    fn inputs(
        &mut self,
        parser: &mut AsmParser<'_>,
        operands: &[UnresolvedOperand],
        input: fn(&Context, u32) -> AffineExpr,
    ) -> Result<Vec<AffineExpr>> {
        let number = |&operand| {
            let value = parser.resolve(operand, Type::INDEX)?;
            let position = self.positions.entry(value).or_insert_with(|| {
                self.values.push(value);
                self.values.len() as u32 - 1
            });
            Ok(input(parser.context(), *position))
        };
        operands.iter().map(number).collect()
    }
}

impl Verify for Parallel {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let bounds = Bounds::both(op);
        let rank = entry_arguments(ir, op.region()).len() as u64;
        let [lower, upper] = bounds.each_ref().map(Bounds::group_count);
        let steps = op.steps().len() as u64;
        if [lower, upper, steps] != [rank; 3] {
            return Err(op.error(format_args!(
                "the number of region arguments ({rank}) and the number of map groups for lower ({lower}) \
                 and upper bound ({upper}), and the number of steps ({steps}) must all match"
            )));
        }
        bounds
            .iter()
            .try_for_each(|bounds| bounds.verify_sizes(*op))?;
        let reductions = op.reductions();
        if reductions.len() != op.results().len() {
            return Err(op.error("a reduction must be specified for each output"));
        }
        let mut reduced = reductions.iter().zip(ir.types_of(op.results()));
        if !reduced.all(|(&kind, ty)| can_reduce(op.context(), kind, ty)) {
            return Err(op.error("result type cannot match reduction attribute"));
        }
        bounds
            .iter()
            .try_for_each(|bounds| verify_inputs(*op, bounds.operands, bounds.map.dims()))
    }
}

fn can_reduce(cx: &Context, kind: AtomicRmwKind, ty: Type) -> bool {
    use AtomicRmwKind::*;
    let signedness = ty.as_integer(cx).map(|(_, signedness)| signedness);
    match kind {
        Assign => true,
        Addf | Mulf | Maximumf | Minimumf => ty.as_float(cx).is_some(),
        Addi | Muli | Andi | Ori => signedness.is_some(),
        Maxs | Mins => signedness == Some(Signedness::Signed),
        Maxu | Minu => signedness == Some(Signedness::Unsigned),
        Maxnumf | Minnumf | Xori => false,
    }
}

impl CustomSyntax for Parallel {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let counters = parse_induction_variables(parser)?;
        parser.literal("=")?;
        let (map, groups) = Bounds::parse(parser, state, LOWER)?;
        state.add_attribute("lowerBoundsMap", map);
        state.add_attribute("lowerBoundsGroups", groups);
        parser.literal("to")?;
        let (map, groups) = Bounds::parse(parser, state, UPPER)?;
        state.add_attribute("upperBoundsMap", map);
        state.add_attribute("upperBoundsGroups", groups);

        let steps = if parser.optional_literal("step") {
            parse_steps(parser)?
        } else {
            vec![1; counters.len()]
        };
        state.add_attribute("steps", <I64ArrayAttr as StoresList<_>>::store(cx, &steps));
        let mut reductions = Vec::new();
        if parser.optional_literal("reduce") {
            parser.literal("(")?;
            parser.separated(|parser| parse_reduction(parser).map(|kind| reductions.push(kind)))?;
            parser.literal(")")?;
        }
        state.add_attribute(
            "reductions",
            <Reductions as StoresList<_>>::store(cx, &reductions),
        );
        parser.optional_arrow_types(&mut state.results)?;
        parse_body::<Yield>(parser, state, &counters)?;
        parser.attr_dict(state)
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let [lower, upper] = Bounds::both(op);
        print_tuple(printer, " ", entry_arguments(op.ir(), op.region()));
        printer.write(" = ");
        lower.print(printer);
        printer.write(" to ");
        upper.print(printer);
        let steps = op.steps();
        if steps.iter().any(|&step| step != 1) {
            printer.write(" step (");
            printer.separated(steps.iter().copied(), AsmPrinter::integer);
            printer.write(")");
        }
        if !op.results().is_empty() {
            printer.write(" reduce (");
            printer.separated(op.reductions().iter(), |printer, kind| {
                printer.string(kind.name().as_bytes())
            });
            printer.write(")");
        }
        print_result_tuple(printer, op.results());
        print_body(printer, op.region(), !op.results().is_empty());
        printer.attr_dict(&[
            "reductions",
            "lowerBoundsMap",
            "lowerBoundsGroups",
            "upperBoundsMap",
            "upperBoundsGroups",
            "steps",
        ]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let ir = op.ir();
        ir.types_of(entry_arguments(ir, op.region()))
            .all(|ty| ty == Type::INDEX)
            && Bounds::both(op).iter().all(Bounds::prints_faithfully)
    }
}

fn parse_steps(parser: &mut AsmParser<'_>) -> Result<Vec<i64>> {
    let map = parser.affine_map_of_operands("(", ")", &mut Operands::new())?;
    let steps = map
        .results()
        .iter()
        .map(|step| step.as_constant(parser.context()));
    let steps: Option<Vec<_>> = steps.collect();
    steps.ok_or_else(|| parser.error_at(parser.op_position(), "steps must be constant integers"))
}

fn parse_reduction(parser: &mut AsmParser<'_>) -> Result<AtomicRmwKind> {
    let cx = parser.context();
    let position = parser.position();
    let name = StrAttr::parse(parser)?;
    let kind = name
        .as_str(cx)
        .and_then(|name| AtomicRmwKind::from_name(&name.text(cx)));
    kind.ok_or_else(|| {
        parser.error_at(
            position,
            format_args!("invalid reduction value: {}", name.display(cx)),
        )
    })
}
