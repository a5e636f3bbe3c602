//! Constraints made of other constraints.

use std::marker::PhantomData;

use super::{attribute_table, types};
use crate::{AttrConstraint, Attribute, Context, Type, TypeConstraint};

macro_rules! list {
    ($List:ident of $Constraint:ident, $Item:ident) => {
        #[doc = concat!("One [`", stringify!($Constraint), "`], or a tuple of up to eight.")]
        #[diagnostic::on_unimplemented(message = "`{Self}` is neither a constraint of this kind nor a tuple of up to eight")]
        pub trait $List: 'static {
            #[doc(hidden)]
            fn any(cx: &Context, item: $Item) -> bool;
            #[doc(hidden)]
            fn all(cx: &Context, item: $Item) -> bool;
            #[doc(hidden)]
            fn join(separator: &str) -> String;
        }

        impl<C: $Constraint> $List for C {
            fn any(cx: &Context, item: $Item) -> bool {
                C::matches(cx, item)
            }

            fn all(cx: &Context, item: $Item) -> bool {
                C::matches(cx, item)
            }

            fn join(_: &str) -> String {
                C::summary()
            }
        }

        list!($List, $Constraint, $Item: A B C D E F G H);
    };
    ($List:ident, $Constraint:ident, $Item:ident:) => {};
    ($List:ident, $Constraint:ident, $Item:ident: $First:ident $($Rest:ident)*) => {
        impl<$First: $Constraint, $($Rest: $Constraint),*> $List for ($First, $($Rest),*) {
            fn any(cx: &Context, item: $Item) -> bool {
                $First::matches(cx, item) $(|| $Rest::matches(cx, item))*
            }

            fn all(cx: &Context, item: $Item) -> bool {
                $First::matches(cx, item) $(&& $Rest::matches(cx, item))*
            }

            fn join(separator: &str) -> String {
                [$First::summary(), $($Rest::summary()),*].join(separator)
            }
        }

        list!($List, $Constraint, $Item: $($Rest)*);
    };
}

list!(TypeList of TypeConstraint, Type);
list!(AttrList of AttrConstraint, Attribute);

types! { |cx, ty|
    /// A type that meets one of `L`. ODS calls it `AnyTypeOf`.
    AnyOf<L> in Any = L::join(" or "), L::any(cx, ty);
    /// A type that meets all of `L`. ODS calls it `AllOfType`.
    AllOf<L> in Any = L::join(" and "), L::all(cx, ty);
}

attribute_table! { |cx, attribute|
    /// An attribute that meets one of `L`.
    AnyAttrOf<L: AttrList> = L::join(" or "), true, where L::any(cx, attribute), with { const ANY_KIND: bool = true; };
    /// An attribute that meets all of `L`.
    AllAttrOf<L: AttrList> = L::join(" and "), true, where L::all(cx, attribute), with { const ANY_KIND: bool = true; };
}

/// An `A` that also meets all of `Bounds`: `ConfinedAttr<I32Attr, (IntMinValue<0>, IntMaxValue<3>)>`.
#[derive(Debug)]
pub struct ConfinedAttr<A, Bounds>(PhantomData<(A, Bounds)>);

crate::__narrow_attr_constraint!(
    [A: AttrConstraint, Bounds: AttrList] ConfinedAttr<A, Bounds>: A = format!("{} {}", A::summary(), Bounds::join(" ")), Bounds::all
);
