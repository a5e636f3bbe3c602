//! The products in which a matrix is sparse, and the ops that size their scratch memory.

use ods_runtime::constraints::{AnyMemRef, Index};
use ods_runtime::prelude::*;

use super::asynchronous::Async;
use super::{
    AsyncToken, Asynchronous, DnTensorHandle, SpGemmHandle, SpGemmStep, SpGemmStepAttr,
    SpMatHandle, TransposeMode, TransposeModeAttr,
};

/// An `async_op!` on one kind of product. The word before its fields says which: that gives it the
/// factors and the output as operands, a mode for each factor that is a matrix, and a type to compute in.
macro_rules! product_op {
    ($(#[$($meta:tt)*])* $Op:ident: spmv $($rest:tt)*) => {
        product_op! { @ [$(#[$($meta)*])* $Op] (
            /// The sparse matrix.
            spmat_a: SpMatHandle,
            /// The vector that it is multiplied with.
            dn_x: DnTensorHandle,
            /// The vector that is written.
            dn_y: DnTensorHandle,
        ) [mode_a = "modeA"] $($rest)* }
    };
    ($(#[$($meta:tt)*])* $Op:ident: spmm $($rest:tt)*) => {
        product_op! { @ [$(#[$($meta)*])* $Op] (
            /// The left factor, which is sparse.
            spmat_a: SpMatHandle,
            /// The right factor.
            dnmat_b: DnTensorHandle,
            /// The matrix that is written.
            dnmat_c: DnTensorHandle,
        ) [mode_a = "modeA", mode_b = "modeB"] $($rest)* }
    };
    ($(#[$($meta:tt)*])* $Op:ident: sddmm $($rest:tt)*) => {
        product_op! { @ [$(#[$($meta)*])* $Op] (
            /// The left factor.
            dnmat_a: DnTensorHandle,
            /// The right factor.
            dnmat_b: DnTensorHandle,
            /// The sparse matrix whose entries are written.
            spmat_c: SpMatHandle,
        ) [mode_a = "modeA", mode_b = "modeB"] $($rest)* }
    };
    ($(#[$($meta:tt)*])* $Op:ident: spgemm $($rest:tt)*) => {
        product_op! { @ [$(#[$($meta)*])* $Op] (
            /// The product that is under way.
            desc: SpGemmHandle,
            /// The left factor.
            spmat_a: SpMatHandle,
            /// The right factor.
            spmat_b: SpMatHandle,
            /// The matrix that is written.
            spmat_c: SpMatHandle,
        ) [mode_a = "modeA", mode_b = "modeB"] $($rest)* }
    };
    (@ [$($head:tt)*] $operands:tt [$($mode:ident = $name:literal),*] { $($field:tt)* } $($results:tt)*) => {
        async_op! {
            $($head)* $operands {
                $(
                    /// Whether that factor is transposed.
                    #[attr(TransposeModeAttr, rename = $name, default = TransposeMode::NonTranspose)]
                    pub $mode: TransposeMode,
                )*
                /// The type that the elements are multiplied in.
                #[attr(rename = "computeType")]
                pub compute_type: Type,
                $($field)*
            } $($results)*
        }
    };
}

product_op! {
    /// Gives the scratch memory that an [`SpMv`] needs.
    #[ods(name = "gpu.spmv_buffer_size")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $spmat_a (`{` $modeA^ `}`)? `,` $dn_x `,` $dn_y attr-dict `into` $computeType"
    )]
    SpMvBufferSize: spmv {} -> (
        /// The number of bytes.
        buffer_sz: Index = "bufferSz",
    )
}

product_op! {
    /// Multiplies a sparse matrix with a dense vector.
    #[ods(name = "gpu.spmv")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $spmat_a (`{` $modeA^ `}`)? `,` $dn_x `,` $dn_y `,` $buffer
        attr-dict `:` type($buffer) `into` $computeType"
    )]
    SpMv: spmv {
        /// The scratch memory.
        #[operand(AnyMemRef)]
        pub buffer: Value,
    }
}

product_op! {
    /// Gives the scratch memory that an [`SpMm`] needs.
    #[ods(name = "gpu.spmm_buffer_size", result_names)]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $spmat_a (`{` $modeA^ `}`)? `,` $dnmat_b (`{` $modeB^ `}`)? `,` $dnmat_c
        attr-dict `:` type($buffer_szs) `into` $computeType"
    )]
    SpMmBufferSize: spmm {
        /// The number of bytes in each buffer.
        #[result(Index)]
        pub buffer_szs: Vec<Value>,
    }
}

impl ResultNames for SpMmBufferSize {
    fn result_names(op: View<'_, Self>, names: &mut Names) {
        if let Some(&first) = op.buffer_szs().first() {
            names.set(first, "bufferSzs");
        }
        if let Some(token) = op.async_token() {
            names.set(token, "asyncToken");
        }
    }
}

product_op! {
    /// Multiplies a sparse matrix with a dense one.
    #[ods(name = "gpu.spmm")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $spmat_a (`{` $modeA^ `}`)? `,` $dnmat_b (`{` $modeB^ `}`)? `,` $dnmat_c `,` $buffers
        attr-dict `:` type($buffers) `into` $computeType"
    )]
    SpMm: spmm {
        /// The scratch memory.
        #[operand(AnyMemRef)]
        pub buffers: Vec<Value>,
    }
}

product_op! {
    /// Gives the scratch memory that an [`Sddmm`] needs.
    #[ods(name = "gpu.sddmm_buffer_size")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $dnmat_a (`{` $modeA^ `}`)? `,` $dnmat_b (`{` $modeB^ `}`)? `,` $spmat_c attr-dict `into` $computeType"
    )]
    SddmmBufferSize: sddmm {} -> (
        /// The number of bytes.
        buffer_sz: Index = "bufferSz",
    )
}

product_op! {
    /// Multiplies two dense matrices, only at the entries of a sparse one.
    #[ods(name = "gpu.sddmm")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $dnmat_a (`{` $modeA^ `}`)? `,` $dnmat_b (`{` $modeB^ `}`)? `,` $spmat_c `,` $buffer
        attr-dict `:` type($buffer) `into` $computeType"
    )]
    Sddmm: sddmm {
        /// The scratch memory.
        #[operand(AnyMemRef)]
        pub buffer: Value,
    }
}

async_op! {
    /// Starts a product of two sparse matrices.
    #[ods(name = "gpu.spgemm_create_descr")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) attr-dict")]
    SpGemmCreateDescr () {} -> (
        /// The handle for its steps.
        desc: SpGemmHandle = "desc",
    )
}

product_op! {
    /// Takes one step of a product of two sparse matrices.
    #[ods(name = "gpu.spgemm_work_estimation_or_compute")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        `{` $kind `}` $spmat_a (`{` $modeA^ `}`)? `,` $spmat_b (`{` $modeB^ `}`)? `,` $spmat_c
        `,` $desc `,` $buffer_sz `,` $buffer attr-dict `:` $computeType `into` type($buffer)"
    )]
    SpGemmWorkEstimationOrCompute: spgemm {
        /// The bytes of scratch memory, or 0 to ask how many are needed.
        #[operand(Index)]
        pub buffer_sz: Value,
        /// The scratch memory.
        #[operand(AnyMemRef)]
        pub buffer: Value,
        /// The step.
        #[attr(SpGemmStepAttr)]
        pub kind: SpGemmStep,
    } -> (
        /// The bytes that the step needs.
        buffer_sz_new: Index = "bufferSzNew",
    )
}

product_op! {
    /// Writes a finished product of two sparse matrices to its output.
    #[ods(name = "gpu.spgemm_copy")]
    #[assembly_format(
        "custom<Async>(type($async_token), $async_dependencies)
        $spmat_a (`{` $modeA^ `}`)? `,` $spmat_b (`{` $modeB^ `}`)? `,` $spmat_c `,` $desc
        attr-dict `:` $computeType"
    )]
    SpGemmCopy: spgemm {}
}

async_op! {
    /// Frees the handle that [`SpGemmCreateDescr`] made.
    #[ods(name = "gpu.spgemm_destroy_descr")]
    #[assembly_format("custom<Async>(type($async_token), $async_dependencies) $desc attr-dict")]
    SpGemmDestroyDescr (
        /// The handle.
        desc: SpGemmHandle,
    ) {}
}
