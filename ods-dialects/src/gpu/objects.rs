//! The attributes that hold compiled code, and say what it is for.

use ods_runtime::constraints::{ArrayAttr, DictionaryAttr, StrAttr};
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, Directive, Result};

/// An attribute that describes a device to compile for. List it under `interfaces(...)`.
pub trait Target {}

/// An attribute that says how a [`Binary`](super::Binary) gets into the host's program. List it under
/// `interfaces(...)`.
pub trait OffloadingHandler {}

/// The targets in MLIR's own dialects. None of those is bundled, so they are known by their names.
const MLIR_TARGETS: [(&str, &str); 4] = [
    ("nvvm", "target"),
    ("rocdl", "target"),
    ("spirv", "target_env"),
    ("xevm", "target"),
];

pub(super) fn is_target(cx: &Context, attribute: Attribute) -> bool {
    if let AttrKind::Opaque { dialect, body, .. } = attribute.kind(cx) {
        let body = body.text(cx);
        let mnemonic = body.split('<').next().unwrap_or_default().trim();
        return MLIR_TARGETS.contains(&(&dialect.text(cx), mnemonic));
    }
    let name = attribute.definition_name(cx).split_once('.');
    name.is_some_and(|name| MLIR_TARGETS.contains(&name))
        || attribute.interface::<dyn Target>(cx).is_some()
}

enums! {
    /// How far an [`Object`] has been compiled.
    CompilationTarget = "::mlir::gpu::CompilationTarget" {
        /// To a form that the host's compiler takes further, such as LLVM bitcode.
        Offload = 1,
        /// To the device's assembly language.
        Assembly = 2,
        /// To machine code.
        #[ods(rename = "bin")]
        Binary = 3,
        /// To a bundle of code for several devices.
        Fatbin = 4,
    }
}

/// `#gpu.object<#nvvm.target, bin = "...">`: a module, compiled for one target.
#[derive(Attr, Clone, Debug, PartialEq, Eq)]
#[ods(name = "gpu.object", display_name = "GPU_ObjectAttr", verify)]
#[assembly_format(
    "`<` $target `,` (`properties` `=` $properties^ `,`)? (`kernels` `=` $kernels^ `,`)?
    custom<Code>($format, $object) `>`"
)]
pub struct Object {
    /// A [`Target`].
    pub target: Attribute,
    /// The kind of code.
    pub format: CompilationTarget,
    /// The code, as a string.
    #[param(StrAttr)]
    pub object: Attribute,
    /// A dictionary of anything else that is known about it.
    #[param(DictionaryAttr, type_name = "DictionaryAttr")]
    pub properties: Option<Attribute>,
    /// The kernels in it.
    #[param(type_name = "KernelTableAttr")]
    pub kernels: Option<KernelTable>,
}

impl VerifyParams for Object {
    fn verify(&self, cx: &Context) -> Result<()> {
        if is_target(cx, self.target) {
            return Ok(());
        }
        Err(Diagnostic::new(
            "the target attribute must implement or promise the `gpu::TargetAttrInterface`",
        ))
    }
}

/// `bin = "..."`, or the string alone for a fat binary.
struct Code;

impl Directive for Code {
    const STARTS_WITH: Tokens =
        Tokens::literals(&["offload", "assembly", "bin", "fatbin"]).or(Tokens::STRING);
}

impl ParseCustom<(CompilationTarget, Attribute)> for Code {
    fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<(CompilationTarget, Attribute)> {
        let start = parser.position();
        let mut format = CompilationTarget::Fatbin;
        if let Some(word) = parser.optional_keyword() {
            format = CompilationTarget::from_name(word)
                .ok_or_else(|| parser.error_at(start, "expected keyword for GPU object format"))?;
            parser.literal("=")?;
        }
        let start = parser.position();
        let code = parser.attribute()?;
        if !StrAttr::matches(parser.context(), code) {
            let context = parser.error(
                "failed to parse GPU_ObjectAttr parameter 'object' which is to be a `StringAttr`",
            );
            return Err(parser
                .error_at(start, "invalid kind of attribute specified")
                .followed_by(context));
        }
        Ok((format, code))
    }
}

impl PrintCustom<(CompilationTarget, Attribute)> for Code {
    fn print(printer: &mut AsmPrinter<'_>, (format, code): (CompilationTarget, Attribute)) {
        if format != CompilationTarget::Fatbin {
            write!(printer, "{} = ", format.name());
        }
        printer.attribute(code);
    }
}

/// `#gpu.select_object<1>`: the program gets one of a binary's objects.
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(name = "gpu.select_object", display_name = "GPU_SelectObjectAttr")]
#[ods(verify, interfaces(OffloadingHandler))]
#[assembly_format("(`<` $target^ `>`)?")]
pub struct SelectObject {
    /// That object's index or its [`Target`]. By default it is the first.
    pub target: Option<Attribute>,
}

impl OffloadingHandler for SelectObject {}

impl VerifyParams for SelectObject {
    fn verify(&self, cx: &Context) -> Result<()> {
        let Some(target) = self.target else {
            return Ok(());
        };
        let complaint = match target.as_integer(cx) {
            Some(index) if index.is_negative() => "the object index must be positive",
            None if !is_target(cx, target) => "the target attribute must be a GPU Target attribute",
            _ => return Ok(()),
        };
        Err(Diagnostic::new(complaint))
    }
}

/// `#gpu.kernel_metadata<"name", (f32) -> (), metadata = {registers = 8}>`: one kernel of an [`Object`].
#[derive(Attr, Clone, Copy, Debug, PartialEq, Eq)]
#[ods(
    name = "gpu.kernel_metadata",
    display_name = "GPU_KernelMetadataAttr",
    verify
)]
#[assembly_format("`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`")]
pub struct KernelMetadata {
    /// Its name, as a string.
    #[param(StrAttr, type_name = "StringAttr")]
    pub name: Attribute,
    /// Its signature.
    pub function_type: Type,
    /// An array with a dictionary for each argument.
    #[param(ArrayAttr, type_name = "ArrayAttr")]
    pub arg_attrs: Option<Attribute>,
    /// A dictionary of what the compiler found out about it.
    #[param(DictionaryAttr, type_name = "DictionaryAttr")]
    pub metadata: Option<Attribute>,
}

impl KernelMetadata {
    fn name_bytes<'a>(&self, cx: &'a Context) -> &'a [u8] {
        self.name.as_str(cx).map_or(&[], |name| name.bytes(cx))
    }
}

impl VerifyParams for KernelMetadata {
    fn verify(&self, cx: &Context) -> Result<()> {
        let dictionaries = self
            .arg_attrs
            .and_then(|all| all.as_array(cx))
            .unwrap_or_default();
        let complaint = if self.name_bytes(cx).is_empty() {
            "the kernel name can't be empty"
        } else if dictionaries
            .iter()
            .any(|one| one.as_dictionary(cx).is_none())
        {
            "all attributes in the array must be a dictionary attribute"
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(complaint))
    }
}

/// `#gpu.kernel_table<[#gpu.kernel_metadata<...>]>`: the kernels of an [`Object`].
#[derive(Attr, Clone, Debug, PartialEq, Eq)]
#[ods(
    name = "gpu.kernel_table",
    display_name = "GPU_KernelTableAttr",
    custom_syntax,
    verify
)]
pub struct KernelTable {
    /// The kernels, in the order of their names. The text may have them in any order.
    pub kernel_table: Vec<KernelMetadata>,
}

impl CustomBody for KernelTable {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        let cx = parser.context();
        let mut kernel_table = Vec::new();
        parser.literal("<")?;
        if parser.optional_literal("[") {
            parser.separated(|parser| {
                kernel_table.push(<KernelMetadata as Parameter>::parse(parser)?);
                Ok(())
            })?;
            parser.literal("]")?;
        }
        parser.literal(">")?;
        kernel_table.sort_by_key(|kernel| kernel.name_bytes(cx));
        Ok(Self { kernel_table })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        if self.kernel_table.is_empty() {
            return printer.write("<>");
        }
        printer.write("<[");
        printer.separated(&self.kernel_table, |printer, kernel| {
            printer.attribute(kernel.intern(printer.context()));
        });
        printer.write("]>");
    }
}

impl VerifyParams for KernelTable {
    fn verify(&self, cx: &Context) -> Result<()> {
        let names = || self.kernel_table.iter().map(|kernel| kernel.name_bytes(cx));
        let complaint = if !names().is_sorted() {
            "expected the kernels to be in the order of their names"
        } else if !names().is_sorted_by(|first, second| first < second) {
            "expected all kernels to be uniquely named"
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(complaint))
    }
}
