//! The ops named `llvm.intr.*`. Each is the intrinsic of that name in LLVM's language reference.

/// Pure intrinsics that are written `(%a, %b) : (f32, f32) -> f32`. `$declare` is `ops` or `fastmath_ops`.
macro_rules! functions {
    ($declare:ident: $([$($shared:tt)*] $operands:tt -> $result:tt $ops:tt)*) => {
        $declare! {$(
            [
                $($shared)*
                #[ods(traits(Pure))]
                #[assembly_format("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
            ] $operands {} -> $result $ops
        )*}
    };
}

mod coroutines;
mod debug;
mod float;
mod hints;
mod integer;
mod matrix;
mod memory;
mod predicated;
mod vector;

pub use coroutines::*;
pub use debug::*;
pub use float::*;
pub use hints::*;
pub use integer::*;
pub use matrix::*;
pub use memory::*;
pub use predicated::*;
pub use vector::*;
