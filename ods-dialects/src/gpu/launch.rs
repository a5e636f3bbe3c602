//! The launch of a kernel whose code stands in place.

use ods_runtime::constraints::{FlatSymbolRefAttr, I32, Index};
use ods_runtime::prelude::*;
use ods_runtime::{Argument, AttrConstraint, RegionStyle, Result};

use super::asynchronous::Async;
use super::attributions::{self, SPACES, WORKGROUP_COUNT};
use super::{AsyncToken, Asynchronous};
use crate::support::{add_segments, entry_arguments, require};

async_op! {
    /// Runs its body on each thread of a grid. The builder gives the body its entry block.
    ///
    /// ```mlir
    /// gpu.launch blocks(%bx, %by, %bz) in (%gx = %blocks, %gy = %one, %gz = %one)
    ///            threads(%tx, %ty, %tz) in (%sx = %threads, %sy = %one, %sz = %one) {
    ///   memref.store %x, %out[%bx, %tx] : memref<?x?xf32>
    ///   gpu.terminator
    /// }
    /// ```
    #[ods(name = "gpu.launch", custom_syntax, verify, verify_regions)]
    #[ods(traits(StartsBody, AffineScope, AutomaticAllocationScope, RecursiveMemoryEffects))]
    Launch (
        /// The number of blocks along `x`.
        grid_size_x: Index,
        /// The number of blocks along `y`.
        grid_size_y: Index,
        /// The number of blocks along `z`.
        grid_size_z: Index,
        /// The number of threads in a block along `x`.
        block_size_x: Index,
        /// The number of threads in a block along `y`.
        block_size_y: Index,
        /// The number of threads in a block along `z`.
        block_size_z: Index,
    ) {
        /// The size of a cluster along `x`. All three are given, or none.
        #[operand(Index)]
        pub cluster_size_x: Option<Value>,
        /// The size of a cluster along `y`.
        #[operand(Index)]
        pub cluster_size_y: Option<Value>,
        /// The size of a cluster along `z`.
        #[operand(Index)]
        pub cluster_size_z: Option<Value>,
        /// The bytes of [`DynamicSharedMemory`](super::DynamicSharedMemory).
        #[operand(I32)]
        pub dynamic_shared_memory_size: Option<Value>,
        /// The name for the module, once the body is outlined.
        #[attr(FlatSymbolRefAttr)]
        pub module: Option<Str>,
        /// The name for the kernel, once the body is outlined.
        #[attr(FlatSymbolRefAttr)]
        pub function: Option<Str>,
        /// The code. Its arguments come in threes: the block's place, the thread's, the grid's size and
        /// the block's; with clusters, their place and size. Then come the workgroup's buffers, which
        /// the attribute `workgroup_attributions` counts, and the private ones.
        #[region]
        pub body: Region,
    }
}

/// The optional `module(@name)` and `function(@name)`.
const SYMBOLS: [&str; 2] = ["module", "function"];

fn cluster_sizes(op: View<'_, Launch>) -> Option<[Value; 3]> {
    Some([
        op.cluster_size_x()?,
        op.cluster_size_y()?,
        op.cluster_size_z()?,
    ])
}

/// How many of the body's arguments are places and sizes.
fn index_count(op: View<'_, Launch>) -> usize {
    if cluster_sizes(op).is_some() { 18 } else { 12 }
}

fn buffers<'a>(op: View<'a, Launch>) -> Option<[&'a [Value]; 2]> {
    attributions::split(*op, entry_arguments(op.ir(), op.body()), index_count(op))
}

/// A built launch gets its entry block, with the places and sizes.
struct StartsBody;

impl OpTrait for StartsBody {
    fn after_build(ir: &mut Ir, op: OpId) -> Result<()> {
        if let Some(launch) = ir.op(op).view::<Launch>() {
            let (body, count) = (launch.body(), index_count(launch));
            ir.add_block(body, &vec![Type::INDEX; count]);
            let none = Attribute::integer(ir.context(), Type::I64, 0);
            ir.set_attribute(op, WORKGROUP_COUNT, none);
        }
        Ok(())
    }
}

impl Verify for Launch {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let any = op
            .cluster_size_x()
            .or(op.cluster_size_y())
            .or(op.cluster_size_z());
        require(
            *op,
            any.is_none() || cluster_sizes(op).is_some(),
            "cluster size must be all present",
        )
    }
}

impl VerifyRegions for Launch {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        let ir = op.ir();
        let Some(buffers) = buffers(op) else {
            return Err(op.error("unexpected number of region arguments"));
        };
        attributions::verify(*op, buffers)?;
        let blocks = ir.blocks(op.body()).iter();
        let mut last_ops = blocks.filter_map(|&block| Some(ir.op(ir.last_op(block)?)));
        match last_ops.find(|last| last.successors().is_empty() && !last.is::<LaunchTerminator>()) {
            Some(exit) => Err(exit
                .plain_error("expected 'gpu.terminator' or a terminator with successors")
                .with_note(op.diagnostic("in 'gpu.launch' body region"))),
            None => Ok(()),
        }
    }
}

/// One level of the grid: `(%x, %y, %z) in (%width = %a, %height = %b, %depth = %c)`.
#[derive(Default)]
struct Level {
    places: Vec<Argument>,
    sizes: Vec<Argument>,
    operands: Vec<UnresolvedOperand>,
}

impl Level {
    fn parse(parser: &mut AsmParser<'_>) -> Result<Self> {
        let mut level = Self::default();
        let start = parser.position();
        parser.delimited_in("(", ")", " in operand list", |parser| {
            level
                .places
                .push(Argument::new(parser.argument_name()?, Type::INDEX));
            Ok(())
        })?;
        parser.literal("in")?;
        for separator in ["(", ",", ","] {
            parser.literal(separator)?;
            level
                .sizes
                .push(Argument::new(parser.argument_name()?, Type::INDEX));
            parser.literal("=")?;
            level.operands.push(parser.operand()?);
        }
        parser.literal(")")?;
        match level.places.len() {
            3 => Ok(level),
            count => {
                Err(parser.error_at(start, format_args!("expected 3 arguments, but got {count}")))
            }
        }
    }

    fn print(
        printer: &mut AsmPrinter<'_>,
        keyword: &str,
        places: &[Value],
        sizes: &[Value],
        operands: [Value; 3],
    ) {
        write!(printer, " {keyword}(");
        printer.operands(places);
        printer.write(") in (");
        printer.separated(sizes.iter().zip(operands), |printer, (&size, operand)| {
            printer.operand(size);
            printer.write(" = ");
            printer.operand(operand);
        });
        printer.write(")");
    }
}

impl CustomSyntax for Launch {
    fn parse(parser: &mut AsmParser<'_>, state: &mut OpState) -> Result<()> {
        let cx = parser.context();
        let (token, dependencies) = Async::parse(parser, ())?;
        state.results.extend(token);
        for &dependency in &dependencies {
            state
                .operands
                .push(parser.resolve(dependency, AsyncToken.intern(cx))?);
        }

        let has_clusters = parser.optional_literal("clusters");
        let clusters = if has_clusters {
            Level::parse(parser)?
        } else {
            Level::default()
        };
        parser.literal("blocks")?;
        let blocks = Level::parse(parser)?;
        parser.literal("threads")?;
        let threads = Level::parse(parser)?;
        for size in [blocks.operands, threads.operands, clusters.operands].concat() {
            state.operands.push(parser.resolve(size, Type::INDEX)?);
        }

        let has_memory = parser.optional_literal("dynamic_shared_memory_size");
        if has_memory {
            let size = parser.operand()?;
            state.operands.push(parser.resolve(size, Type::I32)?);
        }
        for name in SYMBOLS {
            if parser.optional_literal(name) {
                parser.literal("(")?;
                state.add_attribute(name, parse_flat_symbol(parser)?);
                parser.literal(")")?;
            }
        }

        let [workgroup, private] = attributions::parse(parser, state, AsmParser::argument)?;
        let arguments = [
            blocks.places,
            threads.places,
            blocks.sizes,
            threads.sizes,
            clusters.places,
            clusters.sizes,
            workgroup,
            private,
        ];
        state
            .regions
            .push(parser.region_with_arguments(&arguments.concat())?);
        parser.attr_dict(state)?;

        let (cluster, memory) = (usize::from(has_clusters), usize::from(has_memory));
        let segments = [
            dependencies.len(),
            1,
            1,
            1,
            1,
            1,
            1,
            cluster,
            cluster,
            cluster,
            memory,
        ];
        add_segments(cx, state, segments);
        Ok(())
    }

    fn print(printer: &mut AsmPrinter<'_>, op: View<'_, Self>) {
        let Some(buffers) = buffers(op) else {
            return;
        };
        let token = op.async_token().map(|token| op.type_of(token));
        if token.is_some() || !op.async_dependencies().is_empty() {
            printer.write(" ");
            Async::print(printer, (token, op.async_dependencies()));
        }

        let arguments = entry_arguments(op.ir(), op.body());
        let triple = |index: usize| &arguments[3 * index..][..3];
        if let Some(sizes) = cluster_sizes(op) {
            Level::print(printer, "clusters", triple(4), triple(5), sizes);
        }
        let grid = [op.grid_size_x(), op.grid_size_y(), op.grid_size_z()];
        Level::print(printer, "blocks", triple(0), triple(2), grid);
        let block = [op.block_size_x(), op.block_size_y(), op.block_size_z()];
        Level::print(printer, "threads", triple(1), triple(3), block);

        if let Some(size) = op.dynamic_shared_memory_size() {
            printer.write(" dynamic_shared_memory_size ");
            printer.operand(size);
        }
        for name in SYMBOLS {
            if let Some(symbol) = op.attribute(name) {
                write!(printer, " {name}(");
                printer.attribute(symbol);
                printer.write(")");
            }
        }
        for (space, list) in SPACES.into_iter().zip(buffers) {
            attributions::print(printer, space, list, &[]);
        }
        printer.write(" ");
        printer.region_with(op.body(), RegionStyle::new().without_entry_arguments());
        printer.attr_dict(&[
            "operandSegmentSizes",
            WORKGROUP_COUNT,
            SYMBOLS[0],
            SYMBOLS[1],
        ]);
    }

    fn prints_faithfully(op: View<'_, Self>) -> bool {
        let types = op.ir().types_of(entry_arguments(op.ir(), op.body()));
        attributions::count_is_implied(*op)
            && types.take(index_count(op)).all(|ty| ty == Type::INDEX)
    }
}

fn parse_flat_symbol(parser: &mut AsmParser<'_>) -> Result<Attribute> {
    let start = parser.position();
    let symbol = parser.attribute()?;
    if FlatSymbolRefAttr::matches(parser.context(), symbol) {
        Ok(symbol)
    } else {
        Err(parser.error_at(start, "invalid kind of attribute specified"))
    }
}

/// `gpu.terminator`: ends a thread's run through the body of a [`Launch`].
#[derive(Op, Clone, Debug)]
#[ods(name = "gpu.terminator", traits(HasParent<Launch>, Terminator, Pure))]
#[assembly_format("attr-dict")]
pub struct LaunchTerminator;
