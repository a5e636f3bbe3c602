//! What most files that declare or use a dialect need, with the op traits.

pub use crate::traits::*;
pub use crate::{
    AsmParser, AsmPrinter, At, AttrDef, AttrKind, Attribute, Block, BlockArgNames, Context,
    CustomSyntax, Diagnostic, DialectDef, InferTypes, Ir, Names, OpDef, OpId, OpRef, OpState,
    OpTrait, Region, ResultNames, Source, Str, SymbolTables, Tokens, Type, TypeDef, TypeKind,
    Typed, UnresolvedOperand, Value, Verify, VerifyRegions, VerifySymbolUses, View,
};
