//! `ods_runtime::testing`, on the bundled dialects and on syntax that is lossy on purpose.

use ods_dialects::{arith, cf, func, index, irdl, math, memref, scf, tensor, ub};
use ods_runtime::prelude::*;
use ods_runtime::testing::{Instances, Report, assert_round_trip};
use ods_runtime::{DialectDef, Result};
use ods_tests::test_dialect::Test;

/// Each registered dialect adds to the samples, and so changes what is drawn. With only the default
/// ones here, a new dialect leaves the other tests as they are.
fn bundled() -> Instances {
    Instances::new(&ods_dialects::context())
}

#[track_caller]
fn assert_report(report: &Report, failing: &[&str], unreached: &[&str]) {
    let failures: Vec<_> = report.failures.iter().map(|failure| failure.name).collect();
    assert_eq!(
        (&*failures, &*report.unreached),
        (failing, unreached),
        "{report}"
    );
}

/// The ops that are `hard` to reach need a particular parent, body or symbol, or a lucky draw. The
/// dialects' fixtures round-trip them.
#[track_caller]
fn assert_sound<D: DialectDef>(instances: Instances, hard: &[&str]) {
    let mut report = instances.check::<D>();
    report.unreached.retain(|name| !hard.contains(name));
    assert_report(&report, &[], &[]);
}

#[test]
fn scalar_dialects_read_back() {
    assert_sound::<arith::ArithDialect>(bundled(), &[]);
    assert_sound::<index::IndexDialect>(bundled(), &[]);
    assert_sound::<math::MathDialect>(bundled(), &[]);
    assert_sound::<ub::UbDialect>(bundled(), &[]);
}

#[test]
fn affine_reads_back() {
    let instances = bundled()
        .sample("affine_map<() -> ()>")
        .sample("affine_map<() -> (0)>")
        .sample("affine_map<(d0, d1) -> (d1, d0)>");
    assert_sound::<ods_dialects::affine::AffineDialect>(
        instances,
        &[
            "affine.dma_start",
            "affine.dma_wait",
            "affine.for",
            "affine.if",
            "affine.parallel",
            "affine.yield",
        ],
    );
}

/// A structured op needs a body that fits its operands, so the fixtures round-trip those.
#[test]
fn linalg_reads_back() {
    let instances = bundled()
        .combinations(8)
        .sample("tensor<?x?x?x?xf32>")
        .sample("tensor<?x?x?x?x?x?xf32>");
    let report = instances.check::<ods_dialects::linalg::LinalgDialect>();
    assert!(report.failures.is_empty(), "{report}");
    for name in ["linalg.pack", "linalg.softmax", "linalg.unpack"] {
        assert!(!report.unreached.contains(&name), "{report}");
    }
}

#[test]
fn llvm_reads_back() {
    let instances =
        Instances::new(&ods_dialects::context().with::<ods_dialects::llvm::LlvmDialect>())
            .combinations(32)
            .sample("vector<4x!llvm.ptr>")
            .sample("dense<-1> : vector<1xi32>")
            .sample(r#""+avx""#)
            .sample(r#""llvm.sin""#)
            .sample(r#"#llvm.alias_scope<id = "s", domain = <id = "d">>"#);
    // These have a parameter that is a name, a distinct attribute or a loop annotation.
    let parametric = "struct access_group alias_scope di_compile_unit di_composite_type di_subprogram \
        loop_annotation loop_distribute loop_unroll loop_unroll_and_jam loop_vectorize";
    let ops = "blockaddress call dso_local_equivalent invoke linker_options module_flags switch intr.sincos \
        intr.vector.interleave2 mlir.addressof mlir.alias mlir.global mlir.ifunc";
    let names = parametric.split(' ').chain(ops.split(' '));
    let hard: Vec<_> = names.map(|name| format!("llvm.{name}")).collect();
    let hard: Vec<_> = hard.iter().map(String::as_str).collect();
    assert_sound::<ods_dialects::llvm::LlvmDialect>(instances, &hard);
}

#[test]
fn complex_reads_back() {
    let instances = bundled().sample("[1.0 : f32, 2.0 : f32]");
    assert_sound::<ods_dialects::complex::ComplexDialect>(instances, &[]);
}

#[test]
fn bufferization_reads_back() {
    assert_sound::<ods_dialects::bufferization::BufferizationDialect>(bundled(), &[]);
}

/// MLIR's own targets are of dialects that are not bundled.
#[derive(Attr)]
#[ods(name = "chip.small", interfaces(ods_dialects::gpu::Target))]
struct SmallChip;

impl ods_dialects::gpu::Target for SmallChip {}

#[derive(Dialect)]
#[ods(name = "chip", attrs(SmallChip))]
enum Chip {}

#[test]
fn gpu_reads_back() {
    let instances = Instances::new(
        &ods_dialects::context()
            .with::<ods_dialects::gpu::GpuDialect>()
            .with::<Chip>(),
    )
    .sample("#chip.small")
    .sample(r#"[#gpu.object<#chip.small, bin = "code">]"#)
    .sample("!gpu.async.token")
    .sample("memref<?xi8, #gpu.address_space<workgroup>>")
    .sample(r#"!gpu.mma_matrix<2x2xf32, "AOp">"#)
    .sample(r#"!gpu.mma_matrix<2x2xf32, "BOp">"#)
    .sample(r#"!gpu.mma_matrix<2x2xf32, "COp">"#)
    .sample("affine_map<(d0) -> (d0)>");
    assert_sound::<ods_dialects::gpu::GpuDialect>(
        instances,
        &[
            "gpu.func",
            "gpu.launch",
            "gpu.launch_func",
            "gpu.mma_matrix",
            "gpu.object",
            "gpu.return",
            "gpu.select_object",
            "gpu.subgroup_mma_compute",
            "gpu.terminator",
        ],
    );
}

#[test]
fn dlti_reads_back() {
    assert_sound::<ods_dialects::dlti::DltiDialect>(
        bundled(),
        &["dlti.target_device_spec", "dlti.target_system_spec"],
    );
}

#[test]
fn vector_reads_back() {
    // The last samples are for `vector.scalable.*`, `vector.step` and `vector.insert_strided_slice`.
    // With them in the draw, the few valid instances of some other ops are missed.
    let more = bundled()
        .sample("vector<[4]xf32>")
        .sample("vector<4xindex>")
        .sample("[1]");
    let [first, second] =
        [bundled(), more].map(|instances| instances.check::<ods_dialects::vector::VectorDialect>());
    assert!(
        first.failures.is_empty() && second.failures.is_empty(),
        "{first}\n{second}"
    );
    let unreached = first
        .unreached
        .iter()
        .filter(|op| second.unreached.contains(op));
    // Their attributes and three types must all fit each other. The fixtures round-trip them.
    let hard = ["vector.contract", "vector.scan"];
    let missed: Vec<_> = unreached.filter(|op| !hard.contains(op)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}

#[test]
fn control_flow_reads_back() {
    assert_sound::<cf::CfDialect>(bundled().sample("dense<-1> : vector<1xi32>"), &[]);
    assert_sound::<scf::ScfDialect>(
        bundled(),
        &[
            "scf.condition",
            "scf.forall",
            "scf.forall.in_parallel",
            "scf.reduce",
            "scf.reduce.return",
            "scf.while",
            "scf.yield",
        ],
    );
}

#[test]
fn shaped_dialects_read_back() {
    assert_sound::<memref::MemRefDialect>(
        bundled().sample("affine_map<() -> ()>"),
        &[
            "memref.alloca",
            "memref.alloca_scope.return",
            "memref.atomic_yield",
            "memref.dma_start",
            "memref.generic_atomic_rmw",
            "memref.get_global",
        ],
    );
    assert_sound::<tensor::TensorDialect>(
        bundled(),
        &[
            "tensor.generate",
            "tensor.pad",
            "tensor.parallel_insert_slice",
            "tensor.yield",
        ],
    );
}

#[test]
fn irdl_reads_back() {
    let report = bundled().check::<irdl::IrdlDialect>();
    // Each op but `irdl.dialect` needs a parent.
    let nested = "all_of any any_of attribute attributes base is operands operation parameters parametric region regions results type";
    let nested: Vec<_> = nested
        .split(' ')
        .map(|name| format!("irdl.{name}"))
        .collect();
    assert_report(
        &report,
        &[],
        &nested.iter().map(String::as_str).collect::<Vec<_>>(),
    );
}

#[test]
fn a_function_loses_only_the_empty_dictionaries_that_mlir_leaves_out() {
    let report = bundled().check::<func::FuncDialect>();
    assert_report(
        &report,
        &["func.func"],
        &["func.call", "func.constant", "func.return"],
    );
    let detail = &report.failures[0].detail;
    let side = |mark| {
        detail
            .lines()
            .find_map(|line| line.strip_prefix(mark))
            .unwrap()
    };
    let kept = side("-  ")
        .replace("arg_attrs = [], ", "")
        .replace("res_attrs = [], ", "");
    assert_eq!(kept, side("+  "));
}

/// Each has `allow(ambiguous_format)`, or a directive whose text cannot hold every valid value.
#[test]
fn the_faults_of_the_test_dialect_are_found() {
    let report = Instances::new(&Context::new())
        .combinations(32)
        .check::<Test>();
    let failing = [
        "test.all_optional_params",
        "test.optional_group_params",
        "test.custom_type",
        "test.custom_type_string",
        "test.custom_anchor",
        "test.simple_enum",
        "test.format_custom_directive_regions",
        "test.format_custom_directive_successors",
        "test.format_custom_directive_spacing",
        "test.switch_with_no_break",
    ];
    assert_report(&report, &failing, &[]);
}

#[test]
fn implicit_locations_and_stored_defaults_are_no_faults() {
    let text = r#"func.func @f(%n: index, %m: memref<f32>) {
      scf.for %i = %n to %n step %n {
        %0 = memref.load %m[] {nontemporal = false} : memref<f32>
      }
      return
    }"#;
    assert_round_trip(&ods_dialects::context(), text);
}

#[test]
fn an_integer_set_in_a_dialect_attribute_reads_back() {
    let (cx, text) = (
        Context::new().with::<Test>(),
        "#test<attr_ugly begin affine_set<(d0) : (d0 >= 0)> end>",
    );
    assert_eq!(
        Attribute::parse(&cx, text)
            .unwrap()
            .display(&cx)
            .to_string(),
        text
    );
}

/// Forgets the sign, and says so if it is `CANDID`.
struct Magnitude<const CANDID: bool>;
type Careless = Magnitude<false>;
type Candid = Magnitude<true>;

impl Candid {
    fn can_print(op: OpRef<'_>) -> bool {
        op.view::<Guarded>().is_some_and(|op| op.amount() >= 0)
    }
}

impl<const CANDID: bool> ParseCustom<i64> for Magnitude<CANDID> {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<i64> {
        parser.integer()
    }
}

impl<const CANDID: bool> PrintCustom<i64> for Magnitude<CANDID> {
    fn print(printer: &mut AsmPrinter<'_>, amount: i64) {
        printer.integer(amount.abs());
    }
}

#[derive(Op)]
#[ods(name = "move.lossy")]
#[assembly_format("custom<Careless>($amount) attr-dict")]
struct Lossy {
    #[attr]
    amount: i64,
}

#[derive(Op)]
#[ods(name = "move.guarded")]
#[assembly_format("custom<Candid>($amount) attr-dict")]
struct Guarded {
    #[attr]
    amount: i64,
}

#[derive(Dialect)]
#[ods(name = "move")]
enum Move {
    Lossy(Lossy),
    Guarded(Guarded),
}

#[test]
fn a_lossy_directive_is_caught_with_a_diff() {
    let report = Instances::new(&Context::new()).check::<Move>();
    assert_report(&report, &["move.lossy"], &[]);
    let detail = &report.failures[0].detail;
    assert!(
        detail.contains("\n-    \"move.lossy\"() <{amount = -"),
        "{detail}"
    );
}

#[test]
#[should_panic(
    expected = "\n-  \"move.lossy\"() <{amount = -3 : i64}> : () -> ()\n+  \"move.lossy\"() <{amount = 3 : i64}>"
)]
fn a_text_that_does_not_read_back_panics_with_a_diff() {
    assert_round_trip(
        &Context::new().with::<Move>(),
        "move.guarded -3\nmove.lossy -3",
    );
}
