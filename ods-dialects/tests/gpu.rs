//! What the fixtures cannot show of `gpu`: its API, its absence, and text that `mlir-opt` mishandles.

use ods_dialects::gpu::{self, AsyncToken, Asynchronous, Launch, LaunchTerminator, Wait};
use ods_runtime::prelude::*;
use ods_runtime::{ParseOptions, PrintOptions, Result};

fn parse_in(cx: &Context, text: &str) -> Result<Ir> {
    let mut options = ParseOptions::default();
    options.allow_unregistered = true;
    Ir::parse_with(cx, Source::new("in.mlir", text), &options)
}

fn parse(text: &str) -> Result<Ir> {
    parse_in(&ods_dialects::full_context(), text)
}

fn generic(ir: &Ir) -> String {
    let mut options = PrintOptions::default();
    options.generic = true;
    let mut text = Vec::new();
    ir.write_to(&mut text, &options).unwrap();
    String::from_utf8(text).unwrap()
}

/// `op` in a function that has `%n` and `%i`, beside the compiled kernels `@binary`.
fn on_host(op: &str) -> String {
    format!(
        r#"module attributes {{gpu.container_module}} {{
          gpu.binary @binary [#gpu.object<#nvvm.target, "">]
          func.func @f(%n: index, %i: i32) {{ {op} return }}
        }}"#
    )
}

/// A launch in generic form, whose body is `body`.
fn launch(body: &str) -> String {
    on_host(&format!(
        r#""gpu.launch"(%n, %n, %n, %n, %n, %n) <{{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}}>
            ({{ {body} }}) {{workgroup_attributions = 0}} : (index, index, index, index, index, index) -> ()"#
    ))
}

/// The first is what `ods-opt` 0.1.0 printed, knowing neither `gpu` nor `dlti`. The second is what
/// `mlir-opt` makes of that.
#[test]
fn text_of_the_first_release_opens() {
    let old = r#"module attributes {dlti.dl_spec = #dlti.dl_spec<#dlti.dl_entry<index,32>>, gpu.container_module} {
  "gpu.module"() <{sym_name = "device"}> ({
    "gpu.func"() <{function_type = (memref<4xf32, 1>) -> ()}> ({
    ^bb0(%arg0: memref<4xf32, 1>, %arg1: memref<2xf32, 3>):
      %0 = "gpu.thread_id"() {dimension = #gpu<dim  x>} : () -> index
      %1 = memref.load %arg0[%0] : memref<4xf32, 1>
      "gpu.return"() : () -> ()
    }) {gpu.kernel, sym_name = "k", workgroup_attributions = 1 : i64} : () -> ()
  }) : () -> ()
  func.func @f(%arg0: index, %arg1: memref<4xf32, 1>) {
    %0 = "gpu.wait"() : () -> !gpu.async.token
    "gpu.launch_func"(%0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg1) <{kernel = @device::@k, operandSegmentSizes = array<i32: 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 1, 0>}> : (!gpu.async.token, index, index, index, index, index, index, memref<4xf32, 1>) -> ()
    scf.forall (%arg2) in (4) {
    } {mapping = [#gpu.thread< x >]}
    return
  }
}
"#;
    let new = r#"module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32 : i64>, gpu.container_module} {
  gpu.module @device {
    gpu.func @k(%arg0: memref<4xf32, 1>) workgroup(%arg1 : memref<2xf32, 3>) kernel {
      %thread_id_x = gpu.thread_id  x
      %0 = memref.load %arg0[%thread_id_x] : memref<4xf32, 1>
      gpu.return
    }
  }
  func.func @f(%arg0: index, %arg1: memref<4xf32, 1>) {
    %0 = gpu.wait async
    gpu.launch_func [%0] @device::@k blocks in (%arg0, %arg0, %arg0) threads in (%arg0, %arg0, %arg0)  args(%arg1 : memref<4xf32, 1>)
    scf.forall (%arg2) in (4) {
    } {mapping = [#gpu.thread<x>]}
    return
  }
}
"#;
    assert_eq!(parse(old).unwrap().to_string().trim_end(), new.trim_end());
}

#[test]
fn a_built_launch_has_its_block_and_waits_for_a_token() -> Result<()> {
    let cx = ods_dialects::full_context();
    let mut ir = Ir::new(&cx);
    let end = At::End(ir.body());
    let n = gpu::LaneId::build().insert(&mut ir, end)?.result;
    let wait = Wait::build([])
        .async_token(AsyncToken.intern(&cx))
        .insert(&mut ir, end)?;
    let launch = Launch::build(wait.async_token, n, n, n, n, n, n).insert(&mut ir, end)?;
    let entry = ir.entry_block(launch.body).unwrap();
    LaunchTerminator::build().insert(&mut ir, At::End(entry))?;
    ir.verify()?;

    let text = ir.to_string();
    assert!(
        text.contains("gpu.launch [%1] blocks(%arg0, %arg1, %arg2) in (%arg6 = %0, "),
        "{text}"
    );
    assert_eq!(generic(&parse(&text)?), generic(&ir));
    let launch = ir.interface::<dyn Asynchronous>(launch.id()).unwrap();
    assert_eq!(
        (launch.dependencies(), launch.token()),
        (wait.async_token.as_slice(), None)
    );
    Ok(())
}

#[test]
fn a_kernel_is_built_from_its_attributes() -> Result<()> {
    let cx = ods_dialects::full_context();
    let mut ir = parse_in(&cx, "gpu.module @device {}")?;
    let module = ir
        .walk(ir.root())
        .find_map(|op| ir.cast::<gpu::Module>(op))
        .unwrap();
    let end = At::End(ir.entry_block(module.body_region).unwrap());
    let kernel = gpu::Func::build(Type::function(&cx, &[Type::F32], &[])).insert(&mut ir, end)?;
    ir.set_attribute(kernel.id(), "sym_name", Attribute::string(&cx, "k"));
    ir.set_attribute(kernel.id(), gpu::KERNEL, Attribute::UNIT);
    let entry = ir.add_block(kernel.body, &[Type::F32]);
    gpu::Return::build([]).insert(&mut ir, At::End(entry))?;
    ir.verify()?;
    assert!(
        ir.to_string().contains("gpu.func @k(%arg0: f32) kernel {"),
        "{ir}"
    );
    Ok(())
}

#[test]
fn a_negative_mask_is_its_bits() {
    let cx = ods_dialects::full_context();
    let mask = Attribute::parse(&cx, "#gpu.mask<-2>").unwrap().cast(&cx);
    assert_eq!(mask, Some(gpu::MappingMask { mask: !1 }));
}

#[derive(Attr)]
#[ods(name = "chip.small", interfaces(gpu::Target))]
struct Small;

impl gpu::Target for Small {}

#[derive(Attr)]
#[ods(name = "chip.loader", interfaces(gpu::OffloadingHandler))]
struct Loader;

impl gpu::OffloadingHandler for Loader {}

#[derive(Dialect)]
#[ods(name = "chip", attrs(Small, Loader))]
enum Chip {}

#[test]
fn a_users_attribute_is_a_target_or_a_handler_if_it_says_so() {
    let cx = ods_dialects::full_context().with::<Chip>();
    let module = |rest| parse_in(&cx, &format!("gpu.module @device {rest} {{}}"));
    assert!(module("<#chip.loader> [#chip.small, #xevm.target<chip = \"pvc\">]").is_ok());
    for wrong in [
        "<#chip.small>",
        "[#chip.loader]",
        "[#unknown.target]",
        "[#nvvm.targets]",
    ] {
        let error = module(wrong).unwrap_err();
        assert!(
            error.message().contains("failed to satisfy constraint"),
            "{error}"
        );
    }
}

#[derive(Attr)]
#[ods(name = "gpu.core")]
struct Core;

#[derive(Dialect)]
#[ods(name = "gpu", attrs(Core))]
enum OwnGpu {}

#[test]
fn scf_trusts_the_attributes_of_a_gpu_dialect_that_is_not_ours() {
    let forall = |mapping| format!("scf.forall (%i) in (4) {{}} {{mapping = [{mapping}]}}");
    let unknown = forall("#gpu.anything<1>, #gpu.mask<3>");
    assert!(parse_in(&ods_dialects::context(), &unknown).is_ok());
    assert!(parse(&unknown).is_err());
    let own = ods_dialects::full_context().with::<OwnGpu>();
    assert!(parse_in(&own, &forall("#gpu.core")).is_ok());
}

/// `mlir-opt` crashes on these, or prints a custom form that loses something.
#[test]
fn an_op_with_no_faithful_custom_form_is_printed_in_generic_form() {
    let function = |properties, attributes| {
        format!(
            r#"gpu.module @device {{ "gpu.func"() <{{function_type = () -> () {properties}}}> ({{ gpu.return }})
                {{sym_name = "k", {attributes}}} : () -> () }}"#
        )
    };
    let launch_func = |operands, counts, types| {
        on_host(&format!(
            r#""gpu.launch_func"(%n, %n, %n, %n, %n, %n, {operands})
                <{{kernel = @binary::@k, operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, {counts}, 0, 0, 0>}}>
                : (index, index, index, index, index, index, {types}) -> ()"#
        ))
    };
    let narrow_places: Vec<_> = (0..12).map(|index| format!("%a{index}: i32")).collect();
    let binary = r#""gpu.binary"() <{sym_name = "b", objects = [#gpu.object<#nvvm.target, "">]}> : () -> ()"#;
    for (name, text) in [
        ("gpu.binary", binary.into()),
        ("gpu.func", function("", "gpu.kernel = 1")),
        ("gpu.func", function("", "workgroup_attributions = 0 : i8")),
        (
            "gpu.func",
            function(", private_attrib_attrs = [{a.b}]", "note"),
        ),
        (
            "gpu.launch",
            launch(&format!(
                "^bb0({}): gpu.terminator",
                narrow_places.join(", ")
            )),
        ),
        ("gpu.launch_func", launch_func("%n", "0, 1, 0", "index")),
        (
            "gpu.launch_func",
            launch_func("%i, %i, %i", "1, 1, 1", "i32, i32, i32"),
        ),
    ] {
        let ir = parse(&text).unwrap();
        let printed = ir.to_string();
        assert!(printed.contains(&format!("\"{name}\"(")), "{printed}");
        assert_eq!(generic(&parse(&printed).unwrap()), generic(&ir));
    }
}

/// `mlir-opt` has no sound answer to these.
#[test]
fn malformed_launches_are_refused() {
    for (text, message) in [
        (launch(""), "unexpected number of region arguments"),
        (
            on_host("gpu.launch blocks(%x, %y) in (%a = %n, %b = %n, %c = %n)"),
            "expected 3 arguments, but got 2",
        ),
    ] {
        let error = parse(&text).unwrap_err();
        assert!(error.message().contains(message), "{error}");
    }
}
