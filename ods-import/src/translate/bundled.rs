//! The types and attributes of `ods-dialects`, which the output uses in place of copies.
//!
//! One that is not listed here is copied, and the copy gives way when its dialect is registered.

use ods_dialects::arith::FastMathAttr;

use super::Translator;
use super::enums::EnumRef;
use super::parametric::{Body, ParametricRef};
use super::spelling::Spelling;
use crate::tablegen::{Record, cpp};

/// The dialects that `ods-dialects` has by default. An import of one file uses no others, so that
/// it needs no feature.
const DEFAULT: &[&str] = &[
    "arith", "builtin", "cf", "func", "index", "irdl", "math", "memref", "scf", "tensor", "ub",
];

const OPTIONAL: &[&str] = &[
    "affine",
    "bufferization",
    "complex",
    "dlti",
    "gpu",
    "linalg",
    "llvm",
    "vector",
];

/// How the variants of a bundled enum are named.
#[derive(Clone, Copy)]
pub(super) enum Variants {
    AfterCases,
    Unknown,
}

pub(super) struct Bundled {
    module: &'static str,
    dialect: &'static str,
    /// The C++ class.
    class: &'static str,
    rust: &'static str,
    /// The enum that an attribute only wraps.
    wrapped: &'static [&'static str],
}

/// Under `cargo test` the table is also a `use` of its names.
macro_rules! bundled {
    ($($module:ident::$Dialect:ident in $namespace:ident { $($class:ident = $Rust:ident $(($Enum:ident))?,)* })*) => {
        $(
            #[cfg(test)]
            const _: () = {
                #[allow(unused_imports)]
                use ods_dialects::$module::{$Dialect, $($Rust, $($Enum,)?)*};
            };
        )*

        const BUNDLED: &[Bundled] = &[$($(Bundled {
            module: stringify!($module),
            dialect: stringify!($Dialect),
            class: concat!("::mlir::", stringify!($namespace), "::", stringify!($class)),
            rust: stringify!($Rust),
            wrapped: &[$(stringify!($Enum))?],
        },)*)*];
    };
}

bundled! {
    arith::ArithDialect in arith {
        FastMathFlagsAttr = FastMathAttr(FastMath),
        IntegerOverflowFlagsAttr = OverflowAttr(Overflow),
    }
    complex::ComplexDialect in complex {
        NumberAttr = NumberAttr,
    }
    gpu::GpuDialect in gpu {
        AddressSpaceAttr = AddressSpaceAttr(AddressSpace),
        AsyncTokenType = AsyncToken,
        DimensionAttr = DimensionAttr(Dimension),
        MMAMatrixType = MmaMatrix,
    }
    index::IndexDialect in index {
        IndexCmpPredicateAttr = CmpPredicateAttr(CmpPredicate),
    }
    linalg::LinalgDialect in linalg {
        BinaryFnAttr = BinaryFnAttr(BinaryFn),
        ElementwiseKindAttr = ElementwiseKindAttr(ElementwiseKind),
        TernaryFnAttr = TernaryFnAttr(TernaryFn),
        TypeFnAttr = TypeFnAttr(TypeFn),
        UnaryFnAttr = UnaryFnAttr(UnaryFn),
    }
    llvm::LlvmDialect in LLVM {
        FastmathFlagsAttr = FastMathAttr(FastMath),
        IntegerOverflowFlagsAttr = OverflowAttr(Overflow),
        LLVMArrayType = ArrayType,
        LLVMFunctionType = FunctionType,
        LLVMPointerType = PointerType,
        LLVMStructType = StructType,
        LLVMTargetExtType = TargetType,
    }
    ub::UbDialect in ub {
        PoisonAttr = PoisonAttr,
    }
    vector::VectorDialect in vector {
        CombiningKindAttr = CombiningKindAttr(CombiningKind),
        IteratorTypeAttr = IteratorTypeAttr(IteratorType),
    }
}

pub(super) fn is_dialect(name: &str) -> bool {
    DEFAULT.contains(&name) || OPTIONAL.contains(&name)
}

impl<'a> Translator<'a> {
    /// What `ods-dialects` has for a C++ class, unless its dialect is being imported. `record`
    /// defines the class, if the inputs have that.
    pub(super) fn bundled(
        &mut self,
        class: &str,
        record: Option<Record<'a>>,
    ) -> Option<ParametricRef> {
        let is_usable = |bundled: &&Bundled| {
            !self.has_module(bundled.module)
                && (self.is_project || DEFAULT.contains(&bundled.module))
        };
        let candidates = BUNDLED
            .iter()
            .filter(is_usable)
            .map(|bundled| (bundled.class, bundled));
        let bundled = cpp::look_up(class, "", candidates).filter(|_| class.contains("::"))?;
        let path = |name: &str| format!("{}::{name}", bundled.module);
        let (variants, spelling) = match bundled.module {
            // Both of its attributes have one format.
            "arith" => (Variants::AfterCases, Spelling::of::<FastMathAttr>()),
            _ => (Variants::Unknown, Spelling::UNKNOWN),
        };
        self.declare_spelling(&path(bundled.rust), spelling);
        if !DEFAULT.contains(&bundled.module) {
            self.summary.features.insert(bundled.module);
        }
        let wrapped = bundled
            .wrapped
            .first()
            .zip(record.and_then(|record| record.record("enum")));
        Some(ParametricRef {
            rust: path(bundled.rust),
            dialect: Some(path(bundled.dialect)),
            body: Body::Unknown,
            fields: Vec::new(),
            wrapped: wrapped.map(|(name, record)| EnumRef::bundled(record, &path(name), variants)),
        })
    }
}
