//! The arguments of a custom directive, however many a format gives it.

use crate::Result;

/// From 1 to 16 arguments of a custom directive that are each a `T`: a lone `T`, or a tuple of them.
///
/// With it one impl serves every number of arguments:
///
/// ```
/// use ods_runtime::{Arguments, prelude::*};
///
/// /// `custom<Product>(type($a), type($b), ...)` is `i32 * f32 * ...`.
/// struct Product;
///
/// impl<Types: Arguments<Type>> ParseCustom<Types> for Product {
///     fn parse(parser: &mut AsmParser<'_>, (): ()) -> Result<Types, Diagnostic> {
///         Types::try_from_fn(|index| {
///             if index > 0 {
///                 parser.literal("*")?;
///             }
///             parser.ty()
///         })
///     }
/// }
///
/// impl<Types: Arguments<Type>> PrintCustom<Types> for Product {
///     fn print(printer: &mut AsmPrinter<'_>, types: Types) {
///         for (index, ty) in types.into_vec().into_iter().enumerate() {
///             printer.write(if index > 0 { " * " } else { "" });
///             printer.ty(ty);
///         }
///     }
/// }
/// ```
pub trait Arguments<T>: Sized {
    /// How many there are.
    const COUNT: usize;

    /// Calls `make` with the index of each, in order.
    ///
    /// # Errors
    /// The first of `make`.
    fn try_from_fn(make: impl FnMut(usize) -> Result<T>) -> Result<Self>;

    /// The arguments, in order.
    fn into_vec(self) -> Vec<T>;
}

impl<T> Arguments<T> for T {
    const COUNT: usize = 1;

    fn try_from_fn(mut make: impl FnMut(usize) -> Result<T>) -> Result<Self> {
        make(0)
    }

    fn into_vec(self) -> Vec<T> {
        vec![self]
    }
}

/// Implements the trait for the tuple that ends at each index after the brackets.
macro_rules! tuples {
    (@item $index:tt) => { T };
    ([$($index:tt)*]) => {};
    ([$($index:tt)*] $last:tt $($rest:tt)*) => {
        #[doc(hidden)]
        impl<T> Arguments<T> for ($(tuples!(@item $index),)* T) {
            const COUNT: usize = $last + 1;

            fn try_from_fn(mut make: impl FnMut(usize) -> Result<T>) -> Result<Self> {
                Ok(($(make($index)?,)* make($last)?))
            }

            fn into_vec(self) -> Vec<T> {
                vec![$(self.$index,)* self.$last]
            }
        }

        tuples!([$($index)* $last] $($rest)*);
    };
}

tuples!([0] 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15);
