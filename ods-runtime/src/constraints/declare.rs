//! The macros that users declare constraints with.

/// Declares type constraints, each with its own summary.
///
/// A declaration names the constraint that it starts from, and may narrow it with a test. After
/// `=>` it may say how to build its only type, which a format can then leave out.
///
/// ```
/// use ods_runtime::constraints::{AnyInteger, AnyOf, AnyType, F32, Index};
/// use ods_runtime::{Context, Type, TypeConstraint, type_constraint};
///
/// type_constraint! {
///     /// What a register holds.
///     pub Word: AnyOf<(Index, F32)> = "machine word";
///     /// An integer of whole bytes.
///     pub Bytes: AnyInteger = "whole bytes", |cx, ty| ty.bit_width(cx).is_some_and(|bits| bits % 8 == 0);
///     /// Four floats.
///     pub Quad: AnyType = "quad", |cx, ty| Quad::build(cx) == Some(ty) => |cx| Some(Type::vector(cx, &[4], Type::F32));
/// }
///
/// let cx = Context::new();
/// assert!(Word::matches(&cx, Type::INDEX));
/// assert!(Bytes::matches(&cx, Type::I16) && !Bytes::matches(&cx, Type::I1));
/// ```
#[macro_export]
macro_rules! type_constraint {
    ($($(#[$meta:meta])* $vis:vis $Name:ident: $Base:ty = $summary:expr $(, $test:expr)? $(=> $build:expr)?;)*) => {$(
        $(#[$meta])*
        #[derive(Debug)]
        $vis struct $Name;

        impl $crate::TypeConstraint for $Name {
            const BUILDABLE: bool = <$Base as $crate::TypeConstraint>::BUILDABLE || !::std::stringify!($($build)?).is_empty();
            const DEFINITION: ::std::option::Option<&'static str> = <$Base as $crate::TypeConstraint>::DEFINITION;
            const FIRST: $crate::Tokens = <$Base as $crate::TypeConstraint>::FIRST;

            #[inline]
            fn summary() -> ::std::string::String {
                ::std::convert::Into::into($summary)
            }

            #[inline]
            fn matches(cx: &$crate::Context, ty: $crate::Type) -> bool {
                <$Base as $crate::TypeConstraint>::matches(cx, ty)
                    $(&& ::std::convert::identity::<fn(&$crate::Context, $crate::Type) -> bool>($test)(cx, ty))?
            }

            #[inline]
            fn build(cx: &$crate::Context) -> ::std::option::Option<$crate::Type> {
                ::std::option::Option::None
                    $(.or(::std::convert::identity::<fn(&$crate::Context) -> ::std::option::Option<$crate::Type>>($build)(cx)))?
                    .or_else(|| <$Base as $crate::TypeConstraint>::build(cx))
            }

            #[inline]
            fn parse(parser: &mut $crate::AsmParser<'_>) -> $crate::Result<$crate::Type> {
                <$Base as $crate::TypeConstraint>::parse(parser)
            }

            #[inline]
            fn print(printer: &mut $crate::AsmPrinter<'_>, ty: $crate::Type) {
                <$Base as $crate::TypeConstraint>::print(printer, ty);
            }
        }
    )*};
}

/// Declares attribute constraints, each with its own summary.
///
/// A declaration names the constraint that it starts from, and may narrow it with a test. It keeps
/// that constraint's syntax, and the builtin values that a field may hold it in.
///
/// ```
/// use ods_runtime::constraints::I64Attr;
/// use ods_runtime::{AttrConstraint, Context, Stores, attr_constraint};
///
/// attr_constraint! {
///     /// A number of lanes.
///     pub Lanes: I64Attr = "even integer", |cx, lanes| lanes.as_i64(cx).is_some_and(|n| n % 2 == 0);
/// }
///
/// let cx = Context::new();
/// assert!(Lanes::matches(&cx, Lanes::store(&cx, &4_i64)));
/// assert!(!Lanes::matches(&cx, Lanes::store(&cx, &3_i64)));
/// ```
#[macro_export]
macro_rules! attr_constraint {
    ($($(#[$meta:meta])* $vis:vis $Name:ident: $Base:ty = $summary:expr $(, $test:expr)?;)*) => {$(
        $(#[$meta])*
        #[derive(Debug)]
        $vis struct $Name;

        $crate::__narrow_attr_constraint!([] $Name: $Base = $summary $(, $test)?);
    )*};
}

#[doc(hidden)]
#[macro_export]
macro_rules! __narrow_attr_constraint {
    ([$($generics:tt)*] $Name:ty: $Base:ty = $summary:expr $(, $test:expr)?) => {
        impl<$($generics)*> $crate::AttrConstraint for $Name {
            const HAS_VALUE_TYPE: bool = <$Base as $crate::AttrConstraint>::HAS_VALUE_TYPE;
            const ANY_KIND: bool = <$Base as $crate::AttrConstraint>::ANY_KIND;
            const DEFINITION: ::std::option::Option<&'static str> = <$Base as $crate::AttrConstraint>::DEFINITION;
            const UNIT: bool = <$Base as $crate::AttrConstraint>::UNIT;
            const FIRST: $crate::Tokens = <$Base as $crate::AttrConstraint>::FIRST;

            #[inline]
            fn summary() -> ::std::string::String {
                ::std::convert::Into::into($summary)
            }

            #[inline]
            fn matches(cx: &$crate::Context, attribute: $crate::Attribute) -> bool {
                <$Base as $crate::AttrConstraint>::matches(cx, attribute)
                    $(&& ::std::convert::identity::<fn(&$crate::Context, $crate::Attribute) -> bool>($test)(cx, attribute))?
            }

            #[inline]
            fn is_kind(cx: &$crate::Context, attribute: $crate::Attribute) -> bool {
                <$Base as $crate::AttrConstraint>::is_kind(cx, attribute)
            }

            #[inline]
            fn parse(parser: &mut $crate::AsmParser<'_>) -> $crate::Result<$crate::Attribute> {
                <$Base as $crate::AttrConstraint>::parse(parser)
            }

            #[inline]
            fn print(printer: &mut $crate::AsmPrinter<'_>, attribute: $crate::Attribute) {
                <$Base as $crate::AttrConstraint>::print(printer, attribute);
            }

            #[inline]
            fn prints_faithfully(cx: &$crate::Context, attribute: $crate::Attribute) -> bool {
                <$Base as $crate::AttrConstraint>::prints_faithfully(cx, attribute)
            }
        }

        impl<__Item: ::std::clone::Clone, $($generics)*> $crate::StoresList<__Item> for $Name
        where
            $Base: $crate::StoresList<__Item>,
        {
            fn store(cx: &$crate::Context, values: &[__Item]) -> $crate::Attribute {
                <$Base as $crate::StoresList<__Item>>::store(cx, values)
            }

            fn load(cx: &$crate::Context, attribute: $crate::Attribute) -> ::std::option::Option<::std::borrow::Cow<'_, [__Item]>> {
                <$Base as $crate::StoresList<__Item>>::load(cx, attribute)
            }
        }

        const _: () = {
            // Every constraint stores `Attribute` already, and only a local trait can rule it out.
            trait __Plain {}
            $crate::__narrow_attr_constraint!(@plain __Plain: bool, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, ::std::string::String, $crate::Str, $crate::Type);

            impl<__Value: __Plain, $($generics)*> $crate::Stores<__Value> for $Name
            where
                $Base: $crate::Stores<__Value>,
            {
                fn store(cx: &$crate::Context, value: &__Value) -> $crate::Attribute {
                    <$Base as $crate::Stores<__Value>>::store(cx, value)
                }

                fn load(cx: &$crate::Context, attribute: $crate::Attribute) -> ::std::option::Option<__Value> {
                    <$Base as $crate::Stores<__Value>>::load(cx, attribute)
                }
            }
        };
    };
    (@plain $Plain:ident: $($Value:ty),*) => {
        $(impl $Plain for $Value {})*
    };
}
