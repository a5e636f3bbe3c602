//! The names that the output may use of `ods-runtime` and `ods-dialects`.
//!
//! Under `cargo test` each list is also a `use` of its names, so one that does not exist fails to compile.

use super::spelling::Spelling;

macro_rules! names {
    ($($path:ident)::+: $($name:ident)*) => {{
        #[cfg(test)]
        #[allow(unused_imports)]
        use $($path)::+::{$($name),*};
        &[$(stringify!($name)),*]
    }};
}

/// The type constraints that have ODS's name and need no arguments.
pub(super) const TYPE_CONSTRAINTS: &[&str] = names! {
    ods_runtime::constraints: AnyType NoneType Index AnyInteger AnySignlessInteger AnySignedInteger AnyUnsignedInteger
    AnySignlessIntegerOrIndex AnyFloat AnyComplex FunctionType AnyTuple F16 F32 F64 F80 F128 BF16 TF32 F4E2M1FN F6E2M3FN F6E3M2FN
    F8E3M4 F8E4M3 F8E4M3B11FNUZ F8E4M3FN F8E4M3FNUZ F8E5M2 F8E5M2FNUZ F8E8M0FNU I1 I8 I16 I32 I64 I128 SI1 SI8 SI16 SI32 SI64 UI1 UI8
    UI16 UI32 UI64 AnyI1 AnyI8 AnyI16 AnyI32 AnyI64 BoolLike SignlessIntegerLike SignlessIntegerOrIndexLike FloatLike
    SignlessIntegerOrFloatLike SignlessIntegerOrIndexOrFloatLike AnyNon0RankedOrUnrankedTensor AnyShaped AnyVectorOfAnyRank
    AnyVectorOfNonZeroRank AnyFixedVectorOfAnyRank AnyFixedVectorOfNonZeroRank AnyScalableVectorOfAnyRank AnyTensor AnyRankedTensor
    AnyUnrankedTensor AnyNon0RankedTensor AnyStaticShapeTensor I1Tensor I8Tensor I16Tensor I32Tensor I64Tensor IndexTensor BF16Tensor
    F16Tensor F32Tensor F64Tensor AnyMemRef AnyUnrankedMemRef AnyRankedOrUnrankedMemRef AnyNon0RankedMemRef
    AnyNon0RankedOrUnrankedMemRef AnyStaticShapeMemRef AnyStridedMemRef I1MemRef I8MemRef I16MemRef I32MemRef I64MemRef BF16MemRef
    F16MemRef F32MemRef F64MemRef
};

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

/// The constraints that take arguments, and the bounds of `ConfinedAttr`.
const COMBINATORS: &[&str] = names! {
    ods_runtime::constraints: AnyOf AllOf I SI UI AnyI Complex ShapedOf TensorOf RankedTensorOf
    UnrankedTensorOf MemRefOf UnrankedMemRefOf RankedOrUnrankedMemRefOf VectorOfAnyRankOf
    VectorOfNonZeroRankOf VectorOfRank VectorOfLength TupleOf NestedTupleOf
    SizedRegion MinSizedRegion MaxSizedRegion TypeAttrOf TypedArrayAttr ConfinedAttr AnyAttrOf
    SignlessIntegerAttr IntMinValue IntMaxValue IntNEQValue IntNonNegative IntPositive IntPowerOf2
    ArrayCount ArrayMinCount ArrayMaxCount DenseArrayNonNegative DenseArrayStrictlyPositive
    DenseArraySorted DenseArrayStrictlySorted
};

/// The op traits that have the name of their C++ class.
const TRAITS: &[&str] = names! {
    ods_runtime::prelude: NoTerminator SingleBlock HasOnlyGraphRegion NoRegionArguments SymbolTable
    ConstantLike ReturnLike AutomaticAllocationScope AffineScope Elementwise SameOperandsShape
    SameOperandsAndResultShape SameOperandsElementType SameOperandsAndResultElementType
    SameOperandsAndResultRank
};

/// The other op traits, each after its C++ class.
const RENAMED_TRAITS: &[(&str, &[&str])] = &[
    ("IsTerminator", names!(ods_runtime::prelude: Terminator)),
    (
        "IsIsolatedFromAbove",
        names!(ods_runtime::prelude: IsolatedFromAbove),
    ),
    ("IsCommutative", names!(ods_runtime::prelude: Commutative)),
    ("IsIdempotent", names!(ods_runtime::prelude: Idempotent)),
    ("IsInvolution", names!(ods_runtime::prelude: Involution)),
    (
        "HasRecursiveMemoryEffects",
        names!(ods_runtime::prelude: RecursiveMemoryEffects),
    ),
    (
        "SymbolOpInterface::Trait",
        names!(ods_runtime::prelude: Symbol),
    ),
];

pub(super) fn op_trait(class: &str) -> Option<&'static str> {
    let renamed = RENAMED_TRAITS.iter().find(|(own, _)| *own == class);
    let same = || TRAITS.iter().copied().find(|name| *name == class);
    renamed.map(|(_, rust)| rust[0]).or_else(same)
}

/// The traits that compare some operands and results.
pub(super) const MATCHING_TRAITS: &[&str] = names! {
    ods_runtime::traits::predicates: AllElementTypesMatch AllShapesMatch AllRanksMatch AllElementCountsMatch
};

/// What else the output refers to of the prelude.
const PRELUDE: &[&str] = names! {
    ods_runtime::prelude: Context Type Attribute AttrKind Str Value Block Region Op Attr Enum Dialect Bits AsmParser
    AsmPrinter Diagnostic TypeDef AttrDef EnumDef CustomBody Alias Pure NoMemoryEffect NoProperties
    HasParent Parameter Tokens OpTrait OpRef OpState Ir View Names SymbolTables InferTypes Verify
    VerifyRegions VerifySymbolUses ResultNames BlockArgNames
};

/// The names that need a `use` of their own, by module.
pub(super) const IMPORTED: &[(&str, &[&str])] = &[
    (
        "ods_runtime",
        names! {
            ods_runtime: AffineMap AttrConstraint DYNAMIC GraphRegion Integer Phase Signedness TypeConstraint
            attr_constraint type_constraint
        },
    ),
    (
        "ods_runtime::constraints::families",
        names! {
            ods_runtime::constraints::families: IntArrayNthElemEq IntArrayNthElemMaxValue
            IntArrayNthElemMinValue IntIsOneOf Ints
        },
    ),
    (
        "ods_runtime::interfaces",
        names!(ods_runtime::interfaces: ElementType LocationAttribute MemRefLayout Shaped TypedAttribute),
    ),
    ("ods_runtime::traits::predicates", MATCHING_TRAITS),
    (
        "ods_runtime::traits::predicates",
        names!(ods_runtime::traits::predicates: OperandAt ResultAt),
    ),
    (
        "ods_dialects::directives",
        names!(ods_dialects::directives: DimensionList DynamicIndexList),
    ),
];

const STANDARD_LIBRARY: &[&str] = names! {
    std::prelude::rust_2024: Option Some None Vec String Result Ok Err Box Clone Copy Debug Default
};

/// Traits and interfaces that matter only to transformations, so that nothing is lost with them.
pub(super) const INERT_TRAITS: &[&str] = &[
    "ConditionallySpeculatable",
    "AlwaysSpeculatableImplTrait",
    "RecursivelySpeculatableImplTrait",
    "MemoryEffectOpInterface",
    "Scalarizable",
    "Vectorizable",
    "Tensorizable",
    "MemRefsNormalizable",
    "AttrSizedOperandSegments",
    "AttrSizedResultSegments",
    "SameVariadicOperandSize",
    "SameVariadicResultSize",
];

/// The names that the output may use of `ods_runtime::constraints`.
pub(super) fn constraints() -> impl Iterator<Item = &'static str> {
    let others = TYPE_CONSTRAINTS.iter().chain(COMBINATORS).copied();
    standard_attribute_names().chain(others)
}

pub(super) fn standard_attribute_names() -> impl Iterator<Item = &'static str> {
    ATTR_CONSTRAINTS.iter().map(|standard| standard.name)
}

/// The names that an item of the output must not take.
pub(super) fn reserved() -> impl Iterator<Item = &'static str> {
    let listed = IMPORTED
        .iter()
        .chain(RENAMED_TRAITS)
        .map(|(_, names)| *names);
    let lists = listed.chain([TRAITS, PRELUDE, STANDARD_LIBRARY]);
    constraints().chain(lists.flatten().copied())
}

/// Checks that `rust`, a constraint from one of the importer's tables, has only names that are listed here.
#[cfg(test)]
#[track_caller]
pub(super) fn assert_listed(rust: &str) {
    let words = rust.split(|c: char| !c.is_ascii_alphanumeric());
    for name in words.filter(|word| word.starts_with(char::is_alphabetic)) {
        assert!(reserved().any(|listed| listed == name), "{name}");
    }
}
