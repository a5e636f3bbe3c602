//! What a module tells the linker and the loader.

use ods_runtime::constraints::{FlatSymbolRefArrayAttr, I32ArrayAttr, SizedRegion, SymbolNameAttr};

use super::{Func, verify_in_module};
use crate::llvm::prelude::*;

/// Holds the module's [`ComdatSelector`]s.
#[derive(Op, Clone, Debug)]
#[ods(
    name = "llvm.comdat",
    traits(NoTerminator, NoRegionArguments, SymbolTable, Symbol),
    verify_regions
)]
#[assembly_format("$sym_name $body attr-dict")]
pub struct Comdat {
    /// The name.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// The selectors.
    #[region(SizedRegion<1>)]
    pub body: Region,
}

impl VerifyRegions for Comdat {
    fn verify_regions(op: View<'_, Self>) -> Result<()> {
        const COMPLAINT: &str = "only comdat selector symbols can appear in a comdat region";
        op.children()
            .try_for_each(|child| ensure(child, child.is::<ComdatSelector>(), COMPLAINT))
    }
}

/// A group of symbols that the linker keeps or drops together.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.comdat_selector", traits(Symbol))]
#[assembly_format("$sym_name $comdat attr-dict")]
pub struct ComdatSelector {
    /// The name.
    #[attr(SymbolNameAttr)]
    pub sym_name: Str,
    /// Which of several groups of this name is kept.
    #[attr]
    pub comdat: ComdatKind,
}

/// The lists of functions that run by themselves.
macro_rules! hook_lists {
    ($($(#[$doc:meta])* $Op:ident($functions:ident) = $name:literal, $format:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Op, Clone, Debug)]
        #[ods(name = $name, verify, verify_symbol_uses)]
        #[assembly_format($format)]
        pub struct $Op {
            /// The names of the functions.
            #[attr(FlatSymbolRefArrayAttr)]
            pub $functions: Vec<Str>,
            /// A number for each, which gives their order.
            #[attr(I32ArrayAttr)]
            pub priorities: Vec<i32>,
            /// For each, the symbol without which it need not run, or a [`ZeroAttr`].
            #[attr]
            pub data: Vec<Attribute>,
        }

        impl Verify for $Op {
            fn verify(op: View<'_, Self>) -> Result<()> {
                let counts = [op.$functions().len(), op.priorities().len()];
                verify_hook_data(*op, stringify!($functions), counts, &op.data())
            }
        }

        impl VerifySymbolUses for $Op {
            fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
                op.$functions().iter().try_for_each(|&name| verify_hook(*op, name, symbols))
            }
        }
    )*};
}

hook_lists! {
    /// The functions that run when the module is loaded.
    GlobalCtors(ctors) = "llvm.mlir.global_ctors",
        "`ctors` `=` $ctors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict";
    /// The functions that run when it is unloaded.
    GlobalDtors(dtors) = "llvm.mlir.global_dtors",
        "`dtors` `=` $dtors `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict";
}

fn verify_hook_data(
    op: OpRef<'_>,
    functions: &str,
    counts: [usize; 2],
    data: &[Attribute],
) -> Result<()> {
    let cx = op.context();
    let is_datum =
        |&datum: &Attribute| FlatSymbolRefAttr::matches(cx, datum) || datum.is::<ZeroAttr>(cx);
    ensure(
        op,
        data.iter().all(is_datum),
        "data element must be symbol or #llvm.zero",
    )?;
    if counts == [data.len(); 2] {
        return Ok(());
    }
    Err(op.plain_error(format_args!(
        "{functions}, priorities, and data must have the same number of elements"
    )))
}

fn verify_hook(op: OpRef<'_>, name: Str, symbols: &mut SymbolTables<'_>) -> Result<()> {
    let fault = match symbols.lookup(op.id(), name).and_then(OpRef::view::<Func>) {
        None => "does not reference a valid LLVM function",
        Some(function) if op.ir().entry_block(function.body()).is_none() => {
            "does not have a definition"
        }
        Some(_) => return Ok(()),
    };
    Err(op.error(format_args!("'{}' {fault}", name.text(op.context()))))
}

/// Arguments for the linker.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.linker_options", verify)]
#[assembly_format("$options attr-dict")]
pub struct LinkerOptions {
    /// The arguments.
    #[attr]
    pub options: Vec<Str>,
}

impl Verify for LinkerOptions {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_in_module(*op)
    }
}

/// Settings of the whole module.
#[derive(Op, Clone, Debug)]
#[ods(name = "llvm.module_flags", verify)]
#[assembly_format("$flags attr-dict")]
pub struct ModuleFlags {
    /// Each is a [`ModuleFlagAttr`].
    #[attr]
    pub flags: Vec<Attribute>,
}

impl Verify for ModuleFlags {
    fn verify(op: View<'_, Self>) -> Result<()> {
        verify_in_module(*op)?;
        let are_flags = op
            .flags()
            .iter()
            .all(|flag| flag.is::<ModuleFlagAttr>(op.context()));
        require(*op, are_flags, "expected a module flag attribute")
    }
}
