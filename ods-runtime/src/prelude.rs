//! What most files that declare or use a dialect need, with the op traits.

pub use crate::traits::*;
pub use crate::{
    Alias, Aliases, AsmParser, AsmPrinter, At, Attr, AttrDef, AttrKind, Attribute, Bits, Block,
    BlockArgNames, Build as _, Context, CustomBody, CustomSyntax, Diagnostic, Dialect, DialectDef,
    Enum, EnumDef, InferTypes, Ir, Names, Op, OpDef, OpId, OpRef, OpState, OpTrait, Parameter,
    ParseCustom, ParseOptionalCustom, PrintCustom, Region, ResultNames, Source, Str, SymbolTables,
    Tokens, Type, TypeDef, TypeKind, Typed, UnresolvedOperand, Value, Verify, VerifyParams,
    VerifyRegions, VerifySymbolUses, View,
};
