//! A derived type or attribute as a constraint and as a parameter, where its prefix is left out.

use super::{BodySpec, Values};
use crate::definition::{ParametricSpec, Params};
use crate::{AsmParser, AsmPrinter, AttrKind, Attribute, Context, Instance, Result, Tokens, Type};

pub fn parse_stripped_type(
    parser: &mut AsmParser<'_>,
    spec: &'static ParametricSpec,
) -> Result<Type> {
    parser.stripped_type(spec)
}

pub fn print_stripped_type(printer: &mut AsmPrinter<'_>, ty: Type, first: &Tokens) {
    printer.stripped_type(ty, first);
}

pub fn parse_stripped_attribute(
    parser: &mut AsmParser<'_>,
    spec: &'static ParametricSpec,
) -> Result<Attribute> {
    parser.stripped_attribute(spec, None)
}

/// Only the full form has room for a self type.
pub fn print_stripped_attribute(
    printer: &mut AsmPrinter<'_>,
    attribute: Attribute,
    spec: &'static BodySpec,
    first: &Tokens,
) {
    let cx = printer.cx;
    if let Some(index) = spec.self_type
        && let AttrKind::Dialect(Instance { params, .. }) = attribute.kind(cx)
        && (Values { cx, spec, params }).has(index)
    {
        printer.attribute(attribute)
    } else {
        printer.stripped_attribute(attribute, first)
    }
}

pub fn intern_attribute(cx: &Context, spec: &'static ParametricSpec, params: Params) -> Attribute {
    let definition = spec.register_for_params(&cx.registry().attributes);
    Attribute::intern(cx, AttrKind::Dialect(Instance { definition, params }))
}

#[doc(hidden)]
#[macro_export]
macro_rules! __type_constraint_items {
    () => {
        const DEFINITION: $crate::__private::Option<&'static $crate::__private::Text> =
            $crate::__private::Some(<Self as $crate::TypeDef>::NAME);

        fn matches(__ods_cx: &$crate::Context, __ods_ty: $crate::Type) -> $crate::__private::Flag {
            __ods_ty.is::<Self>(__ods_cx)
        }

        fn parse(__ods_parser: &mut $crate::AsmParser<'_>) -> $crate::Result<$crate::Type> {
            $crate::__private::parse_stripped_type(__ods_parser, <Self as $crate::TypeDef>::SPEC)
        }

        fn print(__ods_printer: &mut $crate::AsmPrinter<'_>, __ods_ty: $crate::Type) {
            $crate::__private::print_stripped_type(
                __ods_printer,
                __ods_ty,
                &<Self as $crate::TypeConstraint>::FIRST,
            );
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __attr_constraint_items {
    ($body:expr) => {
        const DEFINITION: $crate::__private::Option<&'static $crate::__private::Text> =
            $crate::__private::Some(<Self as $crate::AttrDef>::NAME);
        const SPELLING: $crate::__private::Spelling = $crate::__private::Spelling::Aliased;

        fn matches(
            __ods_cx: &$crate::Context,
            __ods_attr: $crate::Attribute,
        ) -> $crate::__private::Flag {
            __ods_attr.is::<Self>(__ods_cx)
        }

        fn is_kind(
            __ods_cx: &$crate::Context,
            __ods_attr: $crate::Attribute,
        ) -> $crate::__private::Flag {
            __ods_attr.is::<Self>(__ods_cx)
        }

        fn parse(__ods_parser: &mut $crate::AsmParser<'_>) -> $crate::Result<$crate::Attribute> {
            $crate::__private::parse_stripped_attribute(
                __ods_parser,
                <Self as $crate::AttrDef>::SPEC,
            )
        }

        fn print(__ods_printer: &mut $crate::AsmPrinter<'_>, __ods_attr: $crate::Attribute) {
            $crate::__private::print_stripped_attribute(
                __ods_printer,
                __ods_attr,
                $body,
                &<Self as $crate::AttrConstraint>::FIRST,
            );
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __parameter_items {
    (Type) => {
        $crate::__parameter_items!(TypeConstraint, TypeDef, $crate::__private::TypeIn<Self>);

        fn to_attribute(&self, __ods_cx: &$crate::Context) -> $crate::Attribute {
            $crate::Attribute::from_type(__ods_cx, $crate::TypeDef::intern(self, __ods_cx))
        }

        fn from_attribute(
            __ods_cx: &$crate::Context,
            __ods_attr: $crate::Attribute,
        ) -> $crate::__private::Option<Self> {
            __ods_attr.as_type(__ods_cx)?.cast(__ods_cx)
        }
    };
    (Attr) => {
        $crate::__parameter_items!(AttrConstraint, AttrDef, Self);

        fn to_attribute(&self, __ods_cx: &$crate::Context) -> $crate::Attribute {
            $crate::AttrDef::intern(self, __ods_cx)
        }

        fn from_attribute(
            __ods_cx: &$crate::Context,
            __ods_attr: $crate::Attribute,
        ) -> $crate::__private::Option<Self> {
            __ods_attr.cast(__ods_cx)
        }
    };
    ($Constraint:ident, $Def:ident, $Stored:ty) => {
        const FIRST: $crate::Tokens = <Self as $crate::$Constraint>::FIRST;

        fn summary() -> $crate::__private::String {
            <Self as $crate::$Constraint>::summary()
        }

        fn parse(__ods_parser: &mut $crate::AsmParser<'_>) -> $crate::Result<Self> {
            let __ods_value = <Self as $crate::$Constraint>::parse(__ods_parser)?;
            $crate::__private::Ok($crate::__private::valid(
                __ods_value.cast(__ods_parser.context()),
            ))
        }

        fn is_stored(
            __ods_cx: &$crate::Context,
            __ods_attr: $crate::Attribute,
        ) -> $crate::__private::Flag {
            <$Stored as $crate::AttrConstraint>::matches(__ods_cx, __ods_attr)
        }

        fn parse_stored(
            __ods_parser: &mut $crate::AsmParser<'_>,
        ) -> $crate::Result<$crate::Attribute> {
            <$Stored as $crate::AttrConstraint>::parse(__ods_parser)
        }

        fn print_stored(__ods_printer: &mut $crate::AsmPrinter<'_>, __ods_attr: $crate::Attribute) {
            <$Stored as $crate::AttrConstraint>::print(__ods_printer, __ods_attr);
        }

        fn print(&self, __ods_printer: &mut $crate::AsmPrinter<'_>) {
            <Self as $crate::$Constraint>::print(
                __ods_printer,
                $crate::$Def::intern(self, __ods_printer.context()),
            );
        }
    };
}
