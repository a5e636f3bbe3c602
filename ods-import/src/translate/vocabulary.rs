//! The names that `ods-runtime` and `ods-dialects` define.

use ods_dialects::arith;

use super::spelling::Spelling;

/// The type constraints that have ODS's name and need no arguments.
pub(super) const TYPE_CONSTRAINTS: &str = "AnyType NoneType Index AnyInteger AnySignlessInteger AnySignedInteger AnyUnsignedInteger \
    AnySignlessIntegerOrIndex AnyFloat AnyComplex FunctionType AnyTuple F16 F32 F64 F80 F128 BF16 TF32 F4E2M1FN F6E2M3FN F6E3M2FN \
    F8E3M4 F8E4M3 F8E4M3B11FNUZ F8E4M3FN F8E4M3FNUZ F8E5M2 F8E5M2FNUZ F8E8M0FNU I1 I8 I16 I32 I64 I128 SI1 SI8 SI16 SI32 SI64 UI1 UI8 \
    UI16 UI32 UI64 AnyI1 AnyI8 AnyI16 AnyI32 AnyI64 BoolLike SignlessIntegerLike SignlessIntegerOrIndexLike FloatLike \
    SignlessIntegerOrFloatLike SignlessIntegerOrIndexOrFloatLike AnyNon0RankedOrUnrankedTensor AnyShaped AnyVectorOfAnyRank \
    AnyVectorOfNonZeroRank AnyFixedVectorOfAnyRank AnyFixedVectorOfNonZeroRank AnyScalableVectorOfAnyRank AnyTensor AnyRankedTensor \
    AnyUnrankedTensor AnyNon0RankedTensor AnyStaticShapeTensor I1Tensor I8Tensor I16Tensor I32Tensor I64Tensor IndexTensor BF16Tensor \
    F16Tensor F32Tensor F64Tensor AnyMemRef AnyUnrankedMemRef AnyRankedOrUnrankedMemRef AnyNon0RankedMemRef \
    AnyNon0RankedOrUnrankedMemRef AnyStaticShapeMemRef AnyStridedMemRef I1MemRef I8MemRef I16MemRef I32MemRef I64MemRef BF16MemRef \
    F16MemRef F32MemRef F64MemRef";

/// An attribute constraint that has ODS's name.
pub(super) struct StandardAttribute {
    pub(super) name: &'static str,
    /// The type of a field that holds it.
    pub(super) field_type: &'static str,
    pub(super) spelling: Spelling,
}

macro_rules! standard_attributes {
    ($($field_type:literal: $($name:ident)*;)*) => {
        const ATTR_CONSTRAINTS: &[StandardAttribute] = &[$($(
            StandardAttribute {
                name: stringify!($name),
                field_type: $field_type,
                spelling: Spelling::of::<ods_runtime::constraints::$name>(),
            },
        )*)*];
    };
}

standard_attributes! {
    "bool": BoolAttr I1Attr SI1Attr UI1Attr UnitAttr;
    "i8": I8Attr SI8Attr;
    "i16": I16Attr SI16Attr;
    "i32": I32Attr SI32Attr;
    "i64": I64Attr SI64Attr IndexAttr;
    "u8": UI8Attr;
    "u16": UI16Attr;
    "u32": UI32Attr;
    "u64": UI64Attr;
    "f32": F32Attr;
    "f64": F64Attr;
    "Str": StrAttr SymbolNameAttr FlatSymbolRefAttr;
    "Type": TypeAttr;
    "Vec<bool>": DenseBoolArrayAttr BoolArrayAttr;
    "Vec<i8>": DenseI8ArrayAttr;
    "Vec<i16>": DenseI16ArrayAttr;
    "Vec<i32>": DenseI32ArrayAttr I32ArrayAttr;
    "Vec<i64>": DenseI64ArrayAttr I64ArrayAttr;
    "Vec<f32>": DenseF32ArrayAttr F32ArrayAttr;
    "Vec<f64>": DenseF64ArrayAttr F64ArrayAttr;
    "Vec<Str>": StrArrayAttr FlatSymbolRefArrayAttr;
    "Vec<Type>": TypeArrayAttr;
    "Vec<Vec<i64>>": IndexListArrayAttr;
    "Vec<Attribute>": ArrayAttr AffineMapArrayAttr DictArrayAttr LocationArrayAttr SymbolRefArrayAttr;
    "Attribute": AnyAttr TypedAttrInterface SymbolRefAttr DictionaryAttr LocationAttr
        AffineMapAttr IntegerSetAttr ElementsAttr APIntAttr AnyIntElementsAttr
        AnyFloatElementsAttr StringElementsAttr IndexElementsAttr F32ElementsAttr
        F64ElementsAttr AnyI32ElementsAttr AnyI64ElementsAttr I32ElementsAttr
        I64ElementsAttr AnyI1Attr AnyI8Attr AnyI16Attr AnyI32Attr AnyI64Attr;
}

pub(super) fn standard_attribute(name: &str) -> Option<&'static StandardAttribute> {
    ATTR_CONSTRAINTS
        .iter()
        .find(|standard| standard.name == name)
}

/// The op traits, each after the name that C++ gives it where that differs.
pub(super) const TRAITS: &str = "IsTerminator=Terminator IsIsolatedFromAbove=IsolatedFromAbove IsCommutative=Commutative \
    IsIdempotent=Idempotent IsInvolution=Involution HasRecursiveMemoryEffects=RecursiveMemoryEffects SymbolOpInterface::Trait=Symbol \
    NoTerminator SingleBlock HasOnlyGraphRegion NoRegionArguments SymbolTable ConstantLike ReturnLike AutomaticAllocationScope \
    AffineScope Elementwise SameOperandsShape SameOperandsAndResultShape SameOperandsElementType SameOperandsAndResultElementType \
    SameOperandsAndResultRank";

/// The constraints that take arguments, and the bounds of `ConfinedAttr`.
const COMBINATORS: &str = "AnyOf AllOf I SI UI AnyI Complex ShapedOf TensorOf RankedTensorOf UnrankedTensorOf MemRefOf \
    UnrankedMemRefOf RankedOrUnrankedMemRefOf VectorOfAnyRankOf VectorOfNonZeroRankOf VectorOfRank VectorOfLength TensorRankOf \
    MemRefRankOf SizedRegion MinSizedRegion MaxSizedRegion TypeAttrOf TypedArrayAttr ConfinedAttr \
    SignlessIntegerAttr IntMinValue IntMaxValue IntNEQValue IntNonNegative IntPositive IntPowerOf2 ArrayCount ArrayMinCount \
    ArrayMaxCount DenseArrayNonNegative DenseArrayStrictlyPositive";

/// What else the output refers to without a path.
const OTHERS: &str = "Option Some None Vec String Result Ok Err Box Clone Copy Debug Default Context Type Attribute Str Value Block Region \
    Op Attr Enum Dialect Bits AsmParser AsmPrinter Diagnostic TypeConstraint TypeDef AttrDef EnumDef CustomBody Alias \
    Pure NoMemoryEffect HasParent DynamicIndexList Delimiter";

/// Traits and interfaces that matter only to transformations, so that nothing is lost with them.
pub(super) const INERT_TRAITS: &str = "ConditionallySpeculatable AlwaysSpeculatableImplTrait RecursivelySpeculatableImplTrait \
    MemoryEffectOpInterface Scalarizable Vectorizable Tensorizable OpAsmOpInterface MemRefsNormalizable \
    AttrSizedOperandSegments AttrSizedResultSegments SameVariadicOperandSize SameVariadicResultSize";

/// An attribute of a bundled dialect that only wraps an enum.
pub(super) struct BundledAttribute {
    pub(super) name: &'static str,
    pub(super) path: &'static str,
    pub(super) enum_path: &'static str,
    pub(super) spelling: Spelling,
}

pub(super) const BUNDLED_ATTRIBUTES: &[BundledAttribute] = &[
    BundledAttribute {
        name: "arith.fastmath",
        path: "arith::FastMathAttr",
        enum_path: "arith::FastMath",
        spelling: Spelling::of::<arith::FastMathAttr>(),
    },
    BundledAttribute {
        name: "arith.overflow",
        path: "arith::OverflowAttr",
        enum_path: "arith::Overflow",
        spelling: Spelling::of::<arith::OverflowAttr>(),
    },
];

/// The dialect of `BUNDLED_ATTRIBUTES`.
pub(super) const ARITH: &str = "arith::ArithDialect";

pub(super) fn has(list: &str, name: &str) -> bool {
    list.split(' ').any(|known| known == name)
}

/// The names that the output may use of `ods_runtime::constraints`.
pub(super) fn constraints() -> impl Iterator<Item = &'static str> {
    let attributes = ATTR_CONSTRAINTS.iter().map(|standard| standard.name);
    attributes
        .chain(TYPE_CONSTRAINTS.split(' '))
        .chain(COMBINATORS.split(' '))
}

/// The names that an item of the output must not take.
pub(super) fn reserved() -> impl Iterator<Item = &'static str> {
    constraints()
        .chain(TRAITS.split([' ', '=']))
        .chain(OTHERS.split(' '))
}
