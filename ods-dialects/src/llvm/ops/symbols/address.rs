//! The addresses of symbols and of blocks.

use std::sync::OnceLock;

use foldhash::HashSet;

use super::alias::aliasee;
use super::{Func, Global, GlobalAlias, IFunc, lookup, module_of};
use crate::llvm::prelude::*;
use crate::support::Memo;

ops! {
    [
        #[ods(traits(Pure, ConstantLike), verify_symbol_uses)]
        #[assembly_format("$global_name attr-dict `:` qualified(type($res))")]
    ] () {
        /// The symbol.
        #[attr(FlatSymbolRefAttr)]
        pub global_name: Str,
    } -> (PointerType) {
        /// The address of a global, an alias or a function.
        AddressOf = "mlir.addressof";
    }

    [
        #[ods(traits(Pure, ConstantLike), verify_symbol_uses)]
        #[assembly_format("$function_name attr-dict `:` qualified(type($res))")]
    ] () {
        /// The function, or an alias of it.
        #[attr(FlatSymbolRefAttr)]
        pub function_name: Str,
    } -> (PointerType) {
        /// An address in this shared object that can be called in place of a function.
        DsoLocalEquivalent = "dso_local_equivalent";
    }

    [
        #[ods(traits(Pure, ConstantLike), verify)]
        #[assembly_format("$block_addr attr-dict `:` qualified(type($res))")]
    ] () {
        /// The function and the tag.
        #[attr]
        pub block_addr: BlockAddressAttr,
    } -> (PointerType) {
        /// The address of the block that has a [`BlockTag`].
        BlockAddress = "blockaddress";
    }

    [#[assembly_format("$tag attr-dict")]] () {
        /// A number that no other tag of the function has.
        #[attr(BlockTagAttr)]
        pub tag: u32,
    } -> () {
        /// Names the block that it is in.
        BlockTag = "blocktag";
    }
}

impl VerifySymbolUses for AddressOf {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        let cx = op.context();
        let symbol = lookup(*op, op.global_name(), symbols);
        let space = if let Some(global) = symbol.and_then(OpRef::view::<Global>) {
            Some(global.addr_space())
        } else if let Some(alias) = symbol.and_then(OpRef::view::<GlobalAlias>) {
            aliasee(alias).and_then(|value| address_space(cx, op.type_of(value)))
        } else {
            return require(
                *op,
                symbol.is_some_and(|symbol| symbol.is::<Func>() || symbol.is::<IFunc>()),
                "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' or 'llvm.func' or 'llvm.mlir.ifunc'",
            );
        };
        require(
            *op,
            space == address_space(cx, op.type_of(op.res())),
            "pointer address space must match address space of the referenced global or alias",
        )
    }
}

impl VerifySymbolUses for DsoLocalEquivalent {
    fn verify_symbol_uses(op: View<'_, Self>, symbols: &mut SymbolTables<'_>) -> Result<()> {
        let symbol = lookup(*op, op.function_name(), symbols);
        if let Some(function) = symbol.and_then(OpRef::view::<Func>) {
            let may_be_missing = function.linkage() == Linkage::ExternWeak;
            return require(
                *op,
                !may_be_missing,
                "target function with 'extern_weak' linkage not allowed",
            );
        }
        let Some(alias) = symbol.filter(|symbol| symbol.is::<GlobalAlias>()) else {
            return Err(
                op.error("must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'")
            );
        };
        let aliases = &op.ir().analysis::<AliasesOfGlobals>().0;
        let is_of_global = aliases.answer(alias.id(), || {
            let addresses = alias.children().filter_map(OpRef::view::<AddressOf>);
            addresses
                .filter_map(|address| lookup(*op, address.global_name(), symbols))
                .any(|target| target.is::<Global>())
        });
        require(*op, !is_of_global, "must reference an alias to a function")
    }
}

/// Whether each alias takes the address of a global.
#[derive(Default)]
struct AliasesOfGlobals(Memo<OpId, bool>);

/// Each tag in the IR, with its function's module and name. One walk serves all block addresses.
#[derive(Default)]
struct Tags(OnceLock<HashSet<(OpId, Str, u32)>>);

fn collect_tags(ir: &Ir) -> HashSet<(OpId, Str, u32)> {
    let tags = ir
        .walk(ir.root())
        .filter_map(|op| ir.op(op).view::<BlockTag>());
    let place = |tag: View<'_, BlockTag>| {
        let function = tag.ancestors().find(|op| op.is::<Func>())?;
        Some((module_of(function)?, function.symbol_name()?, tag.tag()))
    };
    tags.filter_map(place).collect()
}

fn function_name(op: View<'_, BlockAddress>) -> Option<Str> {
    Some(op.block_addr().function.as_symbol_ref(op.context())?.0)
}

impl Verify for BlockAddress {
    fn verify(op: View<'_, Self>) -> Result<()> {
        let tags = op
            .ir()
            .analysis::<Tags>()
            .0
            .get_or_init(|| collect_tags(op.ir()));
        let function = module_of(*op).zip(function_name(op));
        let exists = function
            .is_some_and(|(module, name)| tags.contains(&(module, name, op.block_addr().tag.id)));
        require(
            *op,
            exists,
            "expects an existing block label target in the referenced function",
        )
    }
}
