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
    #[inline]
    pub fn definition_name(self, cx: &Context) -> &str {
        match self.kind(cx) {
            TypeKind::Dialect(instance) => &cx.registry().types.get(instance.definition).name,
            TypeKind::Float(kind) => kind.definition_name(),
            builtin => type_name(builtin).unwrap_or_default(),
        }
    }
}

impl Attribute {
    /// The name of the attribute's kind, whatever its parameters: `builtin.string`, `arith.fastmath`.
    #[inline]
    pub fn definition_name(self, cx: &Context) -> &str {
        match self.definition(cx) {
            Some(definition) => &definition.name,
            None => self.builtin_name(cx),
        }
    }

    #[inline(never)]
    fn builtin_name(self, cx: &Context) -> &str {
        attribute_name(self.kind(cx)).unwrap_or_default()
    }
}

impl Context {
    /// Whether `name` is the [`Type::definition_name`] of a builtin or registered type.
    pub fn defines_type(&self, name: &str) -> bool {
        let keyword = name.strip_prefix("builtin.").unwrap_or_default();
        let is_float = FloatKind::named(keyword.as_bytes()).is_some();
        is_float || TYPES.contains(&name) || self.registry().types.id(name.as_bytes()).is_some()
    }

    /// Whether `name` is the [`Attribute::definition_name`] of a builtin or registered attribute.
    pub fn defines_attribute(&self, name: &str) -> bool {
        ATTRIBUTES.contains(&name) || self.registry().attributes.id(name.as_bytes()).is_some()
    }
}
