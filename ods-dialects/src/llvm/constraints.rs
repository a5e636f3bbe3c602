//! What the dialect's ops and attributes accept. Your own ops may name these too.

use ods_runtime::constraints::{
    AnyFloat, AnyInteger, AnyOf, AnySignlessInteger, AnyType, AnyVectorOfAnyRank, ArrayAttr, I1,
};
use ods_runtime::prelude::*;
use ods_runtime::{AttrConstraint, Location, StoresList, TypeConstraint, type_constraint};

use super::attributes::*;
use super::types::*;

fn has_lanes<C: TypeConstraint>(cx: &Context, ty: Type) -> bool {
    Lanes::of(cx, ty).is_some_and(|lanes| C::matches(cx, lanes.element))
}

fn is_like<C: TypeConstraint>(cx: &Context, ty: Type) -> bool {
    C::matches(cx, scalar(cx, ty))
}

fn vector_of<C: TypeConstraint>() -> String {
    format!("LLVM dialect-compatible vector of {}", C::summary())
}

fn like<C: TypeConstraint>() -> String {
    format!("{} or {}", C::summary(), vector_of::<C>())
}

type_constraint! {
    /// A type that LLVM has. What is inside it is not checked.
    pub Compatible: AnyType = "LLVM dialect-compatible type", is_compatible_outside;
    /// One that is neither `void` nor a function.
    pub Primitive: Compatible = "primitive LLVM type",
        |cx, ty| !ty.is::<VoidType>(cx) && !ty.is::<FunctionType>(cx);
    /// One that can be loaded and stored.
    pub Loadable: Primitive = "LLVM type with size",
        |cx, ty| !is_target_without_size(cx, ty) && (!ty.is::<StructType>(cx) || fields(cx, ty).is_some());
    /// A struct or an array.
    pub Aggregate: AnyType = "LLVM aggregate type", is_aggregate;
    /// A type of LLVM's that is neither.
    pub NonAggregate: Compatible = "LLVM-compatible non-aggregate type", |cx, ty| !is_aggregate(cx, ty);
    /// A struct.
    pub AnyStruct: AnyType = "LLVM structure type", |cx, ty| ty.is::<StructType>(cx);
    /// `!llvm.token`
    pub Token: AnyType = "LLVM token type", |cx, ty| ty.is::<TokenType>(cx) => |cx| Some(TokenType.intern(cx));
    /// `!llvm.ptr` in the address space 0.
    pub DefaultPointer: PointerType = "LLVM pointer in address space 0",
        |cx, ty| address_space(cx, ty) == Some(0) => |cx| Some(PointerType::get(cx));
    /// A float that LLVM has.
    pub Float: AnyType = "floating point LLVM type", is_float;
    /// A vector of one dimension, of signless integers, floats or pointers.
    pub Vector: AnyVectorOfAnyRank = "LLVM dialect-compatible vector type", |cx, ty| Lanes::of(cx, ty).is_some();
    /// A vector of `i1`.
    pub Mask: AnyVectorOfAnyRank = vector_of::<I1>(), has_lanes::<I1>;
    /// A vector of signless integers.
    pub IntVector: AnyVectorOfAnyRank = vector_of::<AnySignlessInteger>(), has_lanes::<AnySignlessInteger>;
    /// A vector of floats.
    pub FloatVector: AnyVectorOfAnyRank = vector_of::<AnyFloat>(), has_lanes::<AnyFloat>;
    /// A vector of pointers.
    pub PointerVector: AnyVectorOfAnyRank = vector_of::<PointerType>(), has_lanes::<PointerType>;
    /// `i1`, or a vector of it.
    pub Bools: AnyType = like::<I1>(), is_like::<I1>;
    /// A signless integer, or a vector of them.
    pub Ints: AnyType = like::<AnySignlessInteger>(), is_like::<AnySignlessInteger>;
    /// An integer of any signedness, or a vector of signless ones.
    pub AnyInts: AnyType = like::<AnyInteger>(), is_like::<AnyInteger>;
    /// A float, or a vector of them.
    pub Floats: AnyType = like::<Float>(), is_like::<Float>;
    /// A pointer, or a vector of them.
    pub Pointers: AnyType = like::<PointerType>(), is_like::<PointerType>;
    /// Either of [`Ints`] and [`Pointers`].
    pub IntsOrPointers: AnyOf<(Ints, Pointers)> = AnyOf::<(Ints, Pointers)>::summary();
    /// A signless integer or a pointer.
    pub IntOrPointer: AnyType = "signless integer or LLVM pointer type",
        |cx, ty| is_integer(cx, ty) || is_pointer(cx, ty);
    /// What an atomic update may have. Its verifier says which of them fit its operation.
    pub Updatable: AnyType = "floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type",
        |cx, ty| !is_scalable(cx, ty);
}

/// Constraints on attributes that are written in full, and that the parser checks at once.
macro_rules! kinds {
    (|$cx:ident, $attribute:ident| $($(#[$doc:meta])* $Kind:ident = $summary:literal, $first:expr, $test:expr;)*) => {$(
        $(#[$doc])*
        #[derive(Debug)]
        pub struct $Kind;

        impl AttrConstraint for $Kind {
            const FIRST: Tokens = $first;

            fn summary() -> String {
                $summary.into()
            }

            fn matches($cx: &Context, $attribute: Attribute) -> bool {
                $test
            }

            fn is_kind(cx: &Context, attribute: Attribute) -> bool {
                Self::matches(cx, attribute)
            }
        }
    )*};
}

macro_rules! is_any {
    ($cx:ident, $attribute:ident: $($Attr:ident),*) => {
        [$($Attr::NAME),*].contains(&$attribute.definition_name($cx))
    };
}

kinds! { |cx, attribute|
    /// `true` or `false`.
    Flag = "bool attribute", Tokens::literals(&["true", "false"]), attribute.as_bool(cx).is_some();
    /// An integer with its type.
    TypedInteger = "integer attribute", Tokens::NUMBER.or(Flag::FIRST), attribute.as_integer(cx).is_some();
    /// A float with its type.
    TypedFloat = "float attribute", Tokens::NUMBER, matches!(attribute.kind(cx), AttrKind::Float { .. });
    /// `distinct[0]<>`
    Distinct = "distinct attribute", Tokens::literals(&["distinct"]).or(Tokens::HASH),
        matches!(attribute.kind(cx), AttrKind::Distinct { .. });
    /// `loc(fused[...])`
    FusedLocation = "fused location", Tokens::literals(&["loc"]).or(Tokens::HASH),
        matches!(attribute.as_location(cx), Some(Location::Fused { .. }));
    /// A type in debug info.
    DiType = "debug info type", Tokens::HASH, is_any!(cx, attribute:
        DiDerivedTypeAttr, DiCompositeTypeAttr, DiBasicTypeAttr, DiSubroutineTypeAttr, DiNullTypeAttr, DiStringTypeAttr);
    /// A scope in debug info.
    DiScope = "debug info scope", Tokens::HASH, is_any!(cx, attribute:
        DiSubprogramAttr, DiNamespaceAttr, DiLexicalBlockAttr, DiCompositeTypeAttr, DiLexicalBlockFileAttr,
        DiFileAttr, DiCompileUnitAttr, DiModuleAttr, DiCommonBlockAttr, DiDerivedTypeAttr);
    /// A variable in debug info.
    DiVariable = "debug info variable", Tokens::HASH, is_any!(cx, attribute: DiLocalVariableAttr, DiGlobalVariableAttr);
    /// Any entry of debug info.
    DiNode = "debug info node", Tokens::HASH,
        DiType::matches(cx, attribute) || DiVariable::matches(cx, attribute) || DiScope::matches(cx, attribute)
            || is_any!(cx, attribute: DiSubrangeAttr, DiGenericSubrangeAttr, DiLabelAttr, DiImportedEntityAttr, DiAnnotationAttr);
    /// The root of a tree of types for alias analysis, or a type in it.
    TbaaNode = "TBAA node", Tokens::HASH, is_any!(cx, attribute: TbaaRootAttr, TbaaTypeAttr);
}

/// Arrays of one attribute, which a field holds as a `Vec<Attribute>`.
macro_rules! arrays {
    ($($Array:ident of $Item:ident = $summary:literal;)*) => {$(
        #[doc = concat!("An array of [`", stringify!($Item), "`].")]
        #[derive(Debug)]
        pub struct $Array;

        impl AttrConstraint for $Array {
            const FIRST: Tokens = ArrayAttr::FIRST;

            fn summary() -> String {
                $summary.into()
            }

            fn matches(cx: &Context, attribute: Attribute) -> bool {
                attribute.as_array(cx).is_some_and(|items| items.iter().all(|item| item.is::<$Item>(cx)))
            }

            fn is_kind(cx: &Context, attribute: Attribute) -> bool {
                ArrayAttr::matches(cx, attribute)
            }
        }

        impl StoresList<Attribute> for $Array {
            fn store(cx: &Context, items: &[Attribute]) -> Attribute {
                Attribute::array(cx, items)
            }

            fn load(cx: &Context, attribute: Attribute) -> Option<std::borrow::Cow<'_, [Attribute]>> {
                attribute.as_array(cx).map(Into::into)
            }
        }
    )*};
}

arrays! {
    AccessGroups of AccessGroupAttr = "LLVM dialect access group metadata array";
    AliasScopes of AliasScopeAttr = "LLVM dialect alias scope array";
    TbaaTags of TbaaTagAttr = "LLVM dialect TBAA tag metadata array";
    DiGlobalExpressions of DiGlobalVariableExpressionAttr = "an array of variable expressions";
}
