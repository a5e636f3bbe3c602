//! The name that MLIR registers each kind of type and attribute under.

use crate::{AttrKind, Attribute, Context, FloatKind, Location, Type, TypeKind};

/// Defines `$name_of` and the list of all that it can give.
macro_rules! names {
    ($ALL:ident, fn $name_of:ident($Kind:ident) { $($pattern:pat => $name:literal,)* }) => {
        const $ALL: &[&str] = &[$(concat!("builtin.", $name)),*];

        fn $name_of(kind: &$Kind) -> Option<&'static str> {
            match kind {
                $($pattern => Some(concat!("builtin.", $name)),)*
                _ => None,
            }
        }
    };
}

names!(TYPES, fn type_name(TypeKind) {
    TypeKind::Integer { .. } => "integer",
    TypeKind::Index => "index",
    TypeKind::None => "none",
    TypeKind::Complex(_) => "complex",
    TypeKind::Tuple(_) => "tuple",
    TypeKind::Function { .. } => "function",
    TypeKind::Vector { .. } => "vector",
    TypeKind::Tensor { .. } => "tensor",
    TypeKind::UnrankedTensor { .. } => "unranked_tensor",
    TypeKind::MemRef { .. } => "memref",
    TypeKind::UnrankedMemRef { .. } => "unranked_memref",
    TypeKind::Opaque { .. } => "opaque",
    TypeKind::Float(FloatKind::F4E2M1FN) => "f4E2M1FN",
    TypeKind::Float(FloatKind::F6E2M3FN) => "f6E2M3FN",
    TypeKind::Float(FloatKind::F6E3M2FN) => "f6E3M2FN",
    TypeKind::Float(FloatKind::F8E5M2) => "f8E5M2",
    TypeKind::Float(FloatKind::F8E4M3) => "f8E4M3",
    TypeKind::Float(FloatKind::F8E4M3FN) => "f8E4M3FN",
    TypeKind::Float(FloatKind::F8E5M2FNUZ) => "f8E5M2FNUZ",
    TypeKind::Float(FloatKind::F8E4M3FNUZ) => "f8E4M3FNUZ",
    TypeKind::Float(FloatKind::F8E4M3B11FNUZ) => "f8E4M3B11FNUZ",
    TypeKind::Float(FloatKind::F8E3M4) => "f8E3M4",
    TypeKind::Float(FloatKind::F8E8M0FNU) => "f8E8M0FNU",
    TypeKind::Float(FloatKind::BF16) => "bf16",
    TypeKind::Float(FloatKind::F16) => "f16",
    TypeKind::Float(FloatKind::TF32) => "tf32",
    TypeKind::Float(FloatKind::F32) => "f32",
    TypeKind::Float(FloatKind::F64) => "f64",
    TypeKind::Float(FloatKind::F80) => "f80",
    TypeKind::Float(FloatKind::F128) => "f128",
});

names!(ATTRIBUTES, fn attribute_name(AttrKind) {
    AttrKind::Unit => "unit",
    AttrKind::Integer { .. } => "integer",
    AttrKind::Float { .. } => "float",
    AttrKind::String { .. } => "string",
    AttrKind::Type(_) => "type",
    AttrKind::Array(_) => "array",
    AttrKind::Dictionary(_) => "dictionary",
    AttrKind::SymbolRef { .. } => "symbol_ref",
    AttrKind::DenseArray(_) => "dense_array",
    AttrKind::Dense(_) => "dense_int_or_fp_elements",
    AttrKind::DenseStrings { .. } => "dense_string_elements",
    AttrKind::DenseResource { .. } => "dense_resource_elements",
    AttrKind::Sparse { .. } => "sparse_elements",
    AttrKind::Strided { .. } => "strided_layout",
    AttrKind::AffineMap(_) => "affine_map",
    AttrKind::IntegerSet(_) => "integer_set",
    AttrKind::Distinct { .. } => "distinct",
    AttrKind::Opaque { .. } => "opaque",
    AttrKind::Location(Location::Unknown) => "unknown_loc",
    AttrKind::Location(Location::File { .. }) => "file_line_range",
    AttrKind::Location(Location::Name { .. }) => "name_loc",
    AttrKind::Location(Location::CallSite { .. }) => "call_site_loc",
    AttrKind::Location(Location::Fused { .. }) => "fused_loc",
});

impl Type {
    /// The name of the type's kind, whatever its parameters: `builtin.integer`, `calc.fixed`.
    pub fn definition_name(self, cx: &Context) -> &str {
        match self.kind(cx) {
            TypeKind::Dialect(instance) => &cx.0.registry.types.get(instance.definition).name,
            builtin => type_name(builtin).unwrap_or_default(),
        }
    }
}

impl Attribute {
    /// The name of the attribute's kind, whatever its parameters: `builtin.string`, `arith.fastmath`.
    pub fn definition_name(self, cx: &Context) -> &str {
        match self.kind(cx) {
            AttrKind::Dialect(instance) => &cx.0.registry.attributes.get(instance.definition).name,
            builtin => attribute_name(builtin).unwrap_or_default(),
        }
    }
}

impl Context {
    /// Whether `name` is the [`Type::definition_name`] of a builtin or registered type.
    pub fn defines_type(&self, name: &str) -> bool {
        TYPES.contains(&name) || self.0.registry.types.id(name.as_bytes()).is_some()
    }

    /// Whether `name` is the [`Attribute::definition_name`] of a builtin or registered attribute.
    pub fn defines_attribute(&self, name: &str) -> bool {
        ATTRIBUTES.contains(&name) || self.0.registry.attributes.id(name.as_bytes()).is_some()
    }
}
