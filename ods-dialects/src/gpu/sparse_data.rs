//! The ops that describe buffers to a device's library of sparse linear algebra.

use ods_runtime::constraints::{AnyMemRef, Index};
use ods_runtime::prelude::*;

use super::asynchronous::Async;
use super::{AsyncToken, Asynchronous, DnTensorHandle, PruneFlag, PruneFlagAttr, SpMatHandle};

async_op! {
    /// Describes a buffer as a dense vector or matrix.
    #[ods(name = "gpu.create_dn_tensor")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $memref `,` $dims attr-dict `:` type($dims) `into` type($memref)"
    )]
    CreateDnTensor (
        /// The elements.
        memref: AnyMemRef,
    ) {
        /// The sizes.
        #[operand(Index)]
        pub dims: Vec<Value>,
    } -> (
        /// The handle.
        dn_tensor: DnTensorHandle = "dnTensor",
    )
}

async_op! {
    /// Frees the handle of a dense vector or matrix.
    #[ods(name = "gpu.destroy_dn_tensor")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) $dn_tensor attr-dict")]
    DestroyDnTensor (
        /// The handle.
        dn_tensor: DnTensorHandle,
    ) {}
}

/// Ops that make a sparse matrix of a given size. In parentheses are the buffers that place its values.
macro_rules! sparse_layouts {
    ($($(#[$doc:meta])* $Op:ident = $name:literal, $format:literal ($($places:tt)*))*) => {$(
        async_op! {
            $(#[$doc])*
            #[ods(name = $name)]
            #[assembly_format($format)]
            $Op (
                /// The number of rows.
                rows: Index,
                /// The number of columns.
                cols: Index,
                /// The number of entries that are stored.
                nnz: Index,
                $($places)*
                /// The entries' values.
                values: AnyMemRef,
            ) {} -> (
                /// The handle.
                spmat: SpMatHandle = "spmat",
            )
        }
    )*};
}

sparse_layouts! {
    /// Describes a sparse matrix by the row and the column of each entry.
    CreateCoo = "gpu.create_coo",
    "custom<Async>(type($async_token), $async_dependencies)
    $rows `,` $cols `,` $nnz `,` $row_idxs `,` $col_idxs `,` $values attr-dict
    `:` type($row_idxs) `,` type($col_idxs) `,` type($values)" (
        /// The row of each entry.
        row_idxs: AnyMemRef,
        /// The column of each entry.
        col_idxs: AnyMemRef,
    )

    /// Like [`CreateCoo`], with rows and columns in one buffer.
    CreateCooAos = "gpu.create_coo_aos",
    "custom<Async>(type($async_token), $async_dependencies)
    $rows `,` $cols `,` $nnz `,` $idxs `,` $values attr-dict `:` type($idxs) `,` type($values)" (
        /// The row and the column of each entry, by turns.
        idxs: AnyMemRef,
    )

    /// Describes a sparse matrix that is stored row by row.
    CreateCsr = "gpu.create_csr",
    "custom<Async>(type($async_token), $async_dependencies)
    $rows `,` $cols `,` $nnz `,` $row_pos `,` $col_idxs `,` $values attr-dict
    `:` type($row_pos) `,` type($col_idxs) `,` type($values)" (
        /// Where each row's entries start.
        row_pos: AnyMemRef,
        /// The column of each entry.
        col_idxs: AnyMemRef,
    )

    /// Describes a sparse matrix that is stored column by column.
    CreateCsc = "gpu.create_csc",
    "custom<Async>(type($async_token), $async_dependencies)
    $rows `,` $cols `,` $nnz `,` $col_pos `,` $row_idxs `,` $values attr-dict
    `:` type($col_pos) `,` type($row_idxs) `,` type($values)" (
        /// Where each column's entries start.
        col_pos: AnyMemRef,
        /// The row of each entry.
        row_idxs: AnyMemRef,
    )
}

async_op! {
    /// Like [`CreateCsr`], for a matrix whose entries are dense blocks.
    #[ods(name = "gpu.create_bsr")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $brows `,` $bcols `,` $bnnz `,` $r_block_size `,` $c_block_size `,` $b_row_pos `,` $b_col_idxs `,` $values
        attr-dict `:` type($b_row_pos) `,` type($b_col_idxs) `,` type($values)"
    )]
    CreateBsr (
        /// The number of rows of blocks.
        brows: Index,
        /// The number of columns of blocks.
        bcols: Index,
        /// The number of blocks that are stored.
        bnnz: Index,
        /// The number of rows in a block.
        r_block_size: Index,
        /// The number of columns in a block.
        c_block_size: Index,
        /// Where each row's blocks start.
        b_row_pos: AnyMemRef,
        /// The column of each block.
        b_col_idxs: AnyMemRef,
        /// The blocks' values.
        values: AnyMemRef,
    ) {} -> (
        /// The handle.
        spmat: SpMatHandle = "spmat",
    )
}

async_op! {
    /// Describes a dense buffer as a matrix with two zeros in every four elements.
    #[ods(name = "gpu.create_2to4_spmat")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        `{` $pruneFlag `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)"
    )]
    Create2To4SpMat (
        /// The number of rows.
        rows: Index,
        /// The number of columns.
        cols: Index,
        /// The elements.
        memref: AnyMemRef,
    ) {
        /// How it comes by its zeros.
        #[attr(PruneFlagAttr, rename = "pruneFlag", default = PruneFlag::PruneAndCheck)]
        pub prune_flag: PruneFlag,
    } -> (
        /// The handle.
        sp_mat: SpMatHandle = "spMat",
    )
}

async_op! {
    /// Frees the handle of a sparse matrix.
    #[ods(name = "gpu.destroy_sp_mat")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) $spmat attr-dict")]
    DestroySpMat (
        /// The handle.
        spmat: SpMatHandle,
    ) {}
}

async_op! {
    /// Gives the size of a sparse matrix.
    #[ods(name = "gpu.spmat_get_size")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) $spmat attr-dict")]
    SpMatGetSize (
        /// The matrix.
        spmat: SpMatHandle,
    ) {} -> (
        /// The number of rows.
        rows: Index = "rows",
        /// The number of columns.
        cols: Index = "cols",
        /// The number of entries that are stored.
        nnz: Index = "nnz",
    )
}

async_op! {
    /// Gives other buffers to a matrix that [`CreateCsr`] made.
    #[ods(name = "gpu.set_csr_pointers")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $spmat `,` $positions `,` $coordinates `,` $values attr-dict
        `:` type($positions) `,` type($coordinates) `,` type($values)"
    )]
    SetCsrPointers (
        /// The matrix.
        spmat: SpMatHandle,
        /// Where each row's entries start.
        positions: AnyMemRef,
        /// The column of each entry.
        coordinates: AnyMemRef,
        /// The entries' values.
        values: AnyMemRef,
    ) {}
}
