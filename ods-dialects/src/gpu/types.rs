//! The token, the handles, and the matrix that a subgroup shares.

use ods_runtime::interfaces::ElementType;
use ods_runtime::prelude::*;
use ods_runtime::{DYNAMIC, DialectSyntax, Result, Signedness};

use super::GpuDialect;

/// No vector or memref holds these types.
macro_rules! no_elements {
    ($($Type:ident)*) => {$(
        impl ElementType for $Type {
            fn is_vector_element(&self, _: &Context) -> bool {
                false
            }

            fn is_memref_element(&self, _: &Context) -> bool {
                false
            }
        }
    )*};
}

macro_rules! handles {
    ($($(#[$doc:meta])* $Type:ident = $name:literal, $summary:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Type, Clone, Copy, Debug, PartialEq, Eq)]
        #[ods(name = $name, summary = $summary, interfaces(ElementType))]
        pub struct $Type;

        no_elements!($Type);
    )*};
}

handles! {
    /// `!gpu.async.token`: the end of some work on the device, which other work may wait for.
    AsyncToken = "gpu.async.token", "async token type";
    /// `!gpu.sparse.dntensor_handle`: a dense vector or matrix, as the sparse library knows it.
    DnTensorHandle = "gpu.sparse.dntensor_handle", "dense tensor handle type";
    /// `!gpu.sparse.spmat_handle`: a sparse matrix.
    SpMatHandle = "gpu.sparse.spmat_handle", "sparse matrix handle type";
    /// `!gpu.sparse.spgemmop_handle`: a product of sparse matrices that is under way.
    SpGemmHandle = "gpu.sparse.spgemmop_handle", "SpGEMM operation handle type";
}

/// `!gpu.mma_matrix<16x16xf16, "AOp">`: a matrix whose elements are spread over the lanes of a subgroup.
#[derive(Type, Clone, Debug, PartialEq, Eq)]
#[ods(name = "gpu.mma_matrix", summary = "MMAMatrix type")]
#[ods(custom_syntax, verify, interfaces(ElementType))]
pub struct MmaMatrix {
    /// The numbers of rows and of columns.
    pub shape: Vec<i64>,
    /// The type of the elements.
    pub element_type: Type,
    /// Its place in `C += A * B`: `AOp`, `BOp` or `COp`.
    pub operand: String,
}

no_elements!(MmaMatrix);

impl CustomBody for MmaMatrix {
    fn parse(parser: &mut AsmParser<'_>, _: Option<Type>) -> Result<Self> {
        parser.literal("<")?;
        let start = parser.position();
        let shape = parser.dimensions()?;
        if shape.contains(&DYNAMIC) {
            return Err(parser.error_at(start, "expected static shape"));
        }
        let element_type = parser.ty()?;
        parser.literal(",")?;
        let operand = parser.string()?.text(parser.context()).into_owned();
        parser.literal(">")?;
        Ok(Self {
            shape,
            element_type,
            operand,
        })
    }

    fn print(&self, printer: &mut AsmPrinter<'_>) {
        printer.write("<");
        printer.dimensions(&self.shape);
        printer.ty(self.element_type);
        printer.write(", ");
        printer.string(self.operand.as_bytes());
        printer.write(">");
    }
}

impl VerifyParams for MmaMatrix {
    fn verify(&self, cx: &Context) -> Result<()> {
        let is_element = [Type::F16, Type::F32, Type::F64].contains(&self.element_type)
            || matches!(
                self.element_type.as_integer(cx),
                Some((32, _) | (8, Signedness::Signed | Signedness::Unsigned))
            );
        let complaint = if !matches!(&*self.operand, "AOp" | "BOp" | "COp") {
            "operand expected to be one of AOp, BOp or COp"
        } else if self.shape.len() != 2 {
            "MMAMatrixType must have exactly two dimensions"
        } else if self.shape.iter().any(|&size| size < 0) {
            "expected static shape"
        } else if !is_element {
            "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64"
        } else {
            return Ok(());
        };
        Err(Diagnostic::new(complaint))
    }
}

/// Only for MLIR's words on an unknown type.
impl DialectSyntax for GpuDialect {
    fn parse_type(parser: &mut AsmParser<'_>) -> Result<Option<Type>> {
        if let Some(ty) = parser.optional_unprefixed_type("gpu")? {
            return Ok(Some(ty));
        }
        let start = parser.position();
        let mnemonic = parser.keyword()?;
        Err(parser.error_at(start, format_args!("unknown gpu type: {mnemonic}")))
    }
}
