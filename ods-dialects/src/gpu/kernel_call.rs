//! The launch of a kernel by its name, and the check that the name fits.

use ods_runtime::constraints::{AnyOf, I32, I64, Index, SymbolRefAttr};
use ods_runtime::prelude::*;
use ods_runtime::{Directive, Result};

use super::asynchronous::Async;
use super::{AsyncToken, Asynchronous, Binary, CONTAINER_MODULE, Func, KERNEL, Module, is_marked};
use crate::support::{first_mismatch, require};

type Size = AnyOf<(Index, I32, I64)>;

async_op! {
    /// Runs a kernel of a [`Module`] or a [`Binary`] on each thread of a grid.
    ///
    /// ```mlir
    /// module attributes {gpu.container_module} {
    ///   gpu.module @kernels {
    ///     gpu.func @scale(%x: f32) kernel { gpu.return }
    ///   }
    ///   func.func @run(%n: index, %x: f32) {
    ///     gpu.launch_func @kernels::@scale blocks in (%n, %n, %n) threads in (%n, %n, %n)
    ///         args(%x : f32)
    ///     return
    ///   }
    /// }
    /// ```
    #[ods(name = "gpu.launch_func", verify)]
    #[ods(same_types(grid_size_x, grid_size_y, grid_size_z, block_size_x, block_size_y, block_size_z))]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        (`<` $async_object^ `:` type($async_object) `>`)? $kernel
        (`clusters` `in` ` ` `(` $cluster_size_x^ `,` $cluster_size_y `,` $cluster_size_z `)`)?
        `blocks` `in` ` ` `(` $gridSizeX `,` $gridSizeY `,` $gridSizeZ `)`
        `threads` `in` ` ` `(` $blockSizeX `,` $blockSizeY `,` $blockSizeZ `)`
        custom<SizeType>(type($gridSizeX), ref($cluster_size_x),
            type($cluster_size_x), type($cluster_size_y), type($cluster_size_z))
        (`dynamic_shared_memory_size` $dynamic_shared_memory_size^)?
        custom<KernelOperands>($kernel_operands, type($kernel_operands)) attr-dict"
    )]
    LaunchFunc () {
        /// The kernel, as `@container::@function`.
        #[attr(SymbolRefAttr)]
        pub kernel: Attribute,
        /// The number of blocks along `x`.
        #[operand(Size, rename = "gridSizeX")]
        pub grid_size_x: Value,
        /// The number of blocks along `y`.
        #[operand(Size, rename = "gridSizeY")]
        pub grid_size_y: Value,
        /// The number of blocks along `z`.
        #[operand(Size, rename = "gridSizeZ")]
        pub grid_size_z: Value,
        /// The number of threads in a block along `x`.
        #[operand(Size, rename = "blockSizeX")]
        pub block_size_x: Value,
        /// The number of threads in a block along `y`.
        #[operand(Size, rename = "blockSizeY")]
        pub block_size_y: Value,
        /// The number of threads in a block along `z`.
        #[operand(Size, rename = "blockSizeZ")]
        pub block_size_z: Value,
        /// The size of a cluster along `x`.
        #[operand(Size)]
        pub cluster_size_x: Option<Value>,
        /// The size of a cluster along `y`.
        #[operand(Size)]
        pub cluster_size_y: Option<Value>,
        /// The size of a cluster along `z`.
        #[operand(Size)]
        pub cluster_size_z: Option<Value>,
        /// The bytes of [`DynamicSharedMemory`](super::DynamicSharedMemory).
        #[operand(I32)]
        pub dynamic_shared_memory_size: Option<Value>,
        /// The kernel's arguments.
        #[operand]
        pub kernel_operands: Vec<Value>,
        /// The stream or queue that it runs on.
        #[operand]
        pub async_object: Option<Value>,
    }
}

fn cluster_types(op: View<'_, LaunchFunc>) -> [Option<Type>; 3] {
    [
        op.cluster_size_x(),
        op.cluster_size_y(),
        op.cluster_size_z(),
    ]
    .map(|size| size.map(|size| op.type_of(size)))
}

impl Verify for LaunchFunc {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let Some(module) = op.ancestors().find(|op| op.is::<ods_runtime::Module>()) else {
            return Err(op.error("expected to belong to a module"));
        };
        require(
            *op,
            is_marked(module, CONTAINER_MODULE),
            format_args!(
                "expected the closest surrounding module to have the '{CONTAINER_MODULE}' attribute"
            ),
        )?;
        require(
            *op,
            !matches!(cluster_types(op), [Some(x), Some(y), Some(z)] if x != y || x != z),
            "expects types of the cluster dimensions must be the same",
        )
    }
}

/// `: i32`, the type of all sizes, unless that is `index`.
struct SizeType;

type SizeTypes = (Type, Option<Type>, Option<Type>, Option<Type>);

impl Directive for SizeType {
    const STARTS_WITH: Tokens = Tokens::literals(&[":"]).or_nothing();

    fn can_print(op: OpRef<'_>) -> bool {
        op.view::<LaunchFunc>().is_some_and(|op| {
            let types = cluster_types(op);
            types == [None; 3] || types == [Some(op.type_of(op.grid_size_x())); 3]
        })
    }
}

impl ParseCustom<SizeTypes, Option<UnresolvedOperand>> for SizeType {
    fn parse(parser: &mut AsmParser<'_>, cluster: Option<UnresolvedOperand>) -> Result<SizeTypes> {
        let ty = if parser.optional_literal(":") {
            parser.ty()?
        } else {
            Type::INDEX
        };
        let cluster = cluster.map(|_| ty);
        Ok((ty, cluster, cluster, cluster))
    }
}

impl<Cluster, X, Y, Z> PrintCustom<(Type, Cluster, X, Y, Z)> for SizeType {
    fn print(printer: &mut AsmPrinter<'_>, (ty, ..): (Type, Cluster, X, Y, Z)) {
        if ty != Type::INDEX {
            printer.write(": ");
            printer.ty(ty);
        }
    }
}

/// `args(%a : f32, %b : i8)`, unless there are none.
struct KernelOperands;

impl Directive for KernelOperands {
    const STARTS_WITH: Tokens = Tokens::literals(&["args"]).or_nothing();
}

impl ParseCustom<(Vec<UnresolvedOperand>, Vec<Type>)> for KernelOperands {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(Vec<UnresolvedOperand>, Vec<Type>)> {
        let (mut operands, mut types) = (Vec::new(), Vec::new());
        if parser.optional_literal("args") {
            parser.delimited_in("(", ")", " in argument list", |parser| {
                operands.push(parser.operand()?);
                parser.literal(":")?;
                types.push(parser.ty()?);
                Ok(())
            })?;
        }
        Ok((operands, types))
    }
}

impl PrintCustom<(&[Value], &[Type])> for KernelOperands {
    fn print(printer: &mut AsmPrinter<'_>, (operands, _): (&[Value], &[Type])) {
        if operands.is_empty() {
            return;
        }
        printer.write("args(");
        printer.separated(operands, |printer, &operand| {
            printer.operand(operand);
            printer.write(" : ");
            printer.type_of(operand);
        });
        printer.write(")");
    }
}

/// Checks the op that has [`CONTAINER_MODULE`]: each launch in it names a kernel that takes its arguments.
///
/// As in MLIR, only the launches that stand directly in one of its functions are checked. Nothing in
/// the module is verified yet, so an op that is malformed is left to its own checks.
pub(super) fn verify_container(module: OpRef<'_>) -> Result<()> {
    if !module.is::<ods_runtime::Module>() {
        return Err(module.plain_error(format_args!(
            "expected '{CONTAINER_MODULE}' attribute to be attached to 'builtin.module'"
        )));
    }
    let mut symbols = SymbolTables::new(module.ir());
    let grandchildren = module.children().flat_map(OpRef::children);
    grandchildren
        .filter(|op| op.is::<LaunchFunc>())
        .try_for_each(|launch| verify_kernel(launch, module.id(), &mut symbols))
}

fn verify_kernel(launch: OpRef<'_>, module: OpId, symbols: &mut SymbolTables<'_>) -> Result<()> {
    let cx = launch.context();
    let Some(reference) = launch.attribute("kernel") else {
        return Ok(());
    };
    let Some((root, _)) = reference.as_symbol_ref(cx) else {
        return Ok(());
    };
    let undefined = |what: &str, name: &dyn std::fmt::Display| {
        launch.error(format_args!("kernel {what} '{name}' is undefined"))
    };
    match symbols.lookup(module, root) {
        Some(container) if container.is::<Binary>() => return Ok(()),
        Some(container) if container.is::<Module>() => {}
        Some(_) => return Err(undefined("module", &root.text(cx))),
        None => return Err(undefined("container", &root.text(cx))),
    }
    let Some(kernel) = symbols.resolve(module, reference) else {
        return Err(undefined("function", &reference.display(cx)));
    };
    // A function of any dialect has this attribute, even of one that is not registered.
    let Some(function_type) = kernel.attribute("function_type") else {
        let error = launch.error(format_args!(
            "referenced kernel '{}' is not a function",
            reference.display(cx)
        ));
        return Err(error.with_note(kernel.diagnostic("see the kernel definition here")));
    };
    require(
        launch,
        is_marked(kernel, KERNEL),
        format_args!("kernel function is missing the '{KERNEL}' attribute"),
    )?;
    // The arguments of another dialect's function may have been lowered to other types.
    match function_type.as_type(cx).and_then(|ty| ty.as_function(cx)) {
        Some((inputs, _)) if kernel.is::<Func>() => verify_arguments(launch, inputs),
        _ => Ok(()),
    }
}

fn verify_arguments(launch: OpRef<'_>, inputs: &[Type]) -> Result<()> {
    let Some(launch_op) = launch.ir().cast::<LaunchFunc>(launch.id()) else {
        return Ok(());
    };
    let operands = &launch_op.kernel_operands;
    require(
        launch,
        operands.len() == inputs.len(),
        format_args!(
            "got {} kernel operands but expected {}",
            operands.len(),
            inputs.len()
        ),
    )?;
    match first_mismatch(launch.ir().types_of(operands), inputs.iter().copied()) {
        Some((index, ..)) => Err(launch.error(format_args!(
            "type of function argument {index} does not match"
        ))),
        None => Ok(()),
    }
}
