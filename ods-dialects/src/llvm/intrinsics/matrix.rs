//! Matrices, which are held in vectors a column at a time.

use crate::llvm::prelude::*;

/// The ops on one matrix.
macro_rules! matrix_ops {
    ($($format:literal $operands:tt {$($field:tt)*} -> $result:tt $ops:tt)*) => {
        ops! {$(
            [#[assembly_format($format)]] $operands {
                $($field)*
                /// The number of rows.
                #[attr(I32Attr)]
                pub rows: u32,
                /// The number of columns.
                #[attr(I32Attr)]
                pub columns: u32,
            } -> $result $ops
        )*}
    };
}

matrix_ops! {
    "$data `,` `<` `stride` `=` $stride `>` attr-dict `:` type($res) `from` qualified(type($data)) `stride` type($stride)"
    (data: PointerType, stride: AnySignlessInteger) {
        /// Whether it must happen exactly as written.
        #[attr(I1Attr, rename = "isVolatile")]
        pub is_volatile: bool,
    } -> (Vector) {
        MatrixColumnMajorLoad = "intr.matrix.column.major.load";
    }

    "$matrix `,` $data `,` `<` `stride` `=` $stride `>` attr-dict
     `:` type($matrix) `to` qualified(type($data)) `stride` type($stride)"
    (matrix: Vector, data: PointerType, stride: AnySignlessInteger) {
        /// Whether it must happen exactly as written.
        #[attr(I1Attr, rename = "isVolatile")]
        pub is_volatile: bool,
    } -> () {
        MatrixColumnMajorStore = "intr.matrix.column.major.store";
    }

    "$matrix attr-dict `:` type($matrix) `into` type($res)" (matrix: Vector) {} -> (Vector) {
        MatrixTranspose = "intr.matrix.transpose";
    }
}

ops! {
    [#[assembly_format("$lhs `,` $rhs attr-dict `:` `(` type($lhs) `,` type($rhs) `)` `->` type($res)")]]
    (lhs: Vector, rhs: Vector) {
        /// The number of rows of `lhs`.
        #[attr(I32Attr)]
        pub lhs_rows: u32,
        /// The number of its columns, and of the rows of `rhs`.
        #[attr(I32Attr)]
        pub lhs_columns: u32,
        /// The number of columns of `rhs`.
        #[attr(I32Attr)]
        pub rhs_columns: u32,
    } -> (Vector) {
        MatrixMultiply = "intr.matrix.multiply";
    }
}
