//! Vectors, tensors and memrefs.

use crate::interfaces::Shaped;
use crate::{AttrKind, Attribute, Context, Type, TypeKind};

impl Type {
    /// A vector with no scalable dimension.
    pub fn vector(cx: &Context, shape: &[i64], element: Type) -> Self {
        Self::scalable_vector(cx, shape, &[], element)
    }

    /// A vector whose dimension `i` is scalable if `scalable[i]` exists and is true.
    pub fn scalable_vector(cx: &Context, shape: &[i64], scalable: &[bool], element: Type) -> Self {
        let scalable = (0..shape.len())
            .map(|index| scalable.get(index) == Some(&true))
            .collect();
        Self::intern(
            cx,
            TypeKind::Vector {
                shape: shape.into(),
                scalable,
                element,
            },
        )
    }

    /// A ranked tensor. A `?` dimension is [`DYNAMIC`](crate::DYNAMIC).
    pub fn tensor(cx: &Context, shape: &[i64], element: Type) -> Self {
        Self::tensor_with_encoding(cx, shape, element, None)
    }

    /// `tensor<shape x element, encoding>`
    pub fn tensor_with_encoding(
        cx: &Context,
        shape: &[i64],
        element: Type,
        encoding: Option<Attribute>,
    ) -> Self {
        Self::intern(
            cx,
            TypeKind::Tensor {
                shape: shape.into(),
                element,
                encoding,
            },
        )
    }

    /// `tensor<*x element>`
    pub fn unranked_tensor(cx: &Context, element: Type) -> Self {
        Self::intern(cx, TypeKind::UnrankedTensor { element })
    }

    /// A ranked memref. An identity layout and memory space 0 are the same as `None`.
    pub fn memref(
        cx: &Context,
        shape: &[i64],
        element: Type,
        layout: Option<Attribute>,
        memory_space: Option<Attribute>,
    ) -> Self {
        let is_default = |layout: Attribute| {
            layout
                .as_affine_map(cx)
                .is_some_and(|map| map.symbols() == 0 && map.is_identity(cx))
        };
        let layout = layout.filter(|&layout| !is_default(layout));
        let memory_space = unless_default_space(cx, memory_space);
        Self::intern(
            cx,
            TypeKind::MemRef {
                shape: shape.into(),
                element,
                layout,
                memory_space,
            },
        )
    }

    /// `memref<*x element, memory_space>`
    pub fn unranked_memref(cx: &Context, element: Type, memory_space: Option<Attribute>) -> Self {
        let memory_space = unless_default_space(cx, memory_space);
        Self::intern(
            cx,
            TypeKind::UnrankedMemRef {
                element,
                memory_space,
            },
        )
    }

    /// The dimensions of a vector, or of a ranked tensor, memref or [`Shaped`] type.
    #[inline]
    pub fn shape(self, cx: &Context) -> Option<&[i64]> {
        match self.kind(cx) {
            TypeKind::Dialect(_) => self.dialect_shape(cx),
            kind => kind.shape(),
        }
    }

    fn dialect_shape(self, cx: &Context) -> Option<&[i64]> {
        let shape = self.interface::<dyn Shaped>(cx)?.shape(cx)?;
        // Interned, the sizes live as long as those of a builtin type.
        Attribute::i64_array(cx, &shape).as_i64_array(cx)
    }

    fn dialect_element_type(self, cx: &Context) -> Option<Type> {
        Some(self.interface::<dyn Shaped>(cx)?.element_type(cx))
    }

    /// The element type of a vector, tensor, memref or [`Shaped`] type.
    #[inline]
    pub fn element_type(self, cx: &Context) -> Option<Type> {
        match *self.kind(cx) {
            TypeKind::Vector { element, .. }
            | TypeKind::Tensor { element, .. }
            | TypeKind::UnrankedTensor { element }
            | TypeKind::MemRef { element, .. }
            | TypeKind::UnrankedMemRef { element, .. } => Some(element),
            TypeKind::Dialect(_) => self.dialect_element_type(cx),
            _ => None,
        }
    }

    /// This vector, tensor, memref or [`Shaped`] type with other elements. For any other type, `element` itself.
    #[must_use]
    pub fn with_element_type(self, cx: &Context, element: Type) -> Type {
        match self.element_type(cx) {
            None => return element,
            Some(old) if old == element => return self,
            Some(_) => {}
        }
        if let Some(shaped) = self.interface::<dyn Shaped>(cx) {
            return shaped.with_element_type(cx, element);
        }
        let mut kind = self.kind(cx).clone();
        if let TypeKind::Vector { element: old, .. }
        | TypeKind::Tensor { element: old, .. }
        | TypeKind::UnrankedTensor { element: old }
        | TypeKind::MemRef { element: old, .. }
        | TypeKind::UnrankedMemRef { element: old, .. } = &mut kind
        {
            *old = element;
        }
        Self::intern(cx, kind)
    }

    /// The encoding of a ranked tensor that has one.
    pub fn encoding(self, cx: &Context) -> Option<Attribute> {
        match *self.kind(cx) {
            TypeKind::Tensor { encoding, .. } => encoding,
            _ => None,
        }
    }

    /// The layout of a ranked memref, unless it is the default.
    pub fn layout(self, cx: &Context) -> Option<Attribute> {
        match *self.kind(cx) {
            TypeKind::MemRef { layout, .. } => layout,
            _ => None,
        }
    }

    /// The memory space of a memref, unless it is the default.
    pub fn memory_space(self, cx: &Context) -> Option<Attribute> {
        match *self.kind(cx) {
            TypeKind::MemRef { memory_space, .. }
            | TypeKind::UnrankedMemRef { memory_space, .. } => memory_space,
            _ => None,
        }
    }
}

impl TypeKind {
    #[inline]
    pub(super) fn shape(&self) -> Option<&[i64]> {
        match self {
            Self::Vector { shape, .. }
            | Self::Tensor { shape, .. }
            | Self::MemRef { shape, .. } => Some(shape),
            _ => None,
        }
    }
}

fn unless_default_space(cx: &Context, memory_space: Option<Attribute>) -> Option<Attribute> {
    memory_space.filter(
        |space| !matches!(space.kind(cx), AttrKind::Integer { value, .. } if value.is_zero()),
    )
}
