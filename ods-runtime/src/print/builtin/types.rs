//! Types, and lists of them.

use super::{Symbol, TypeSuffix};
use crate::{AsmPrinter, Attribute, Signedness, Type, TypeKind};

impl AsmPrinter<'_> {
    /// Writes types with `, ` between them.
    #[inline]
    pub fn types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.listed(types, Self::ty);
    }

    /// Writes `(inputs) -> results`.
    #[inline]
    pub fn function_type(
        &mut self,
        inputs: impl IntoIterator<Item = Type>,
        results: impl IntoIterator<Item = Type>,
    ) {
        self.write("(");
        self.types(inputs);
        self.write(")");
        self.arrow_types(results);
    }

    /// Writes ` -> type`, or ` -> (types)` where that would not read back.
    #[inline]
    pub fn arrow_types(&mut self, types: impl IntoIterator<Item = Type>) {
        self.write(" -> ");
        let mut types = types.into_iter().fuse();
        match (types.next(), types.next()) {
            (Some(only), None) if only.as_function(self.cx).is_none() => self.ty(only),
            (first, second) => {
                self.write("(");
                self.types(first.into_iter().chain(second).chain(types));
                self.write(")");
            }
        }
    }

    /// Writes each dimension followed by `x`, as in `4x?x`.
    pub fn dimensions(&mut self, shape: &[i64]) {
        for &size in shape {
            self.static_or_dynamic(size);
            self.write("x");
        }
    }

    /// Writes dimensions with `x` between them, as in `4x?`.
    pub fn dimension_list(&mut self, shape: &[i64]) {
        if let [leading @ .., last] = shape {
            self.dimensions(leading);
            self.static_or_dynamic(*last);
        }
    }

    pub(super) fn type_body(&mut self, ty: Type) {
        let cx = self.cx;
        match ty.kind(cx) {
            TypeKind::Integer { width, signedness } => {
                self.write(match signedness {
                    Signedness::Signless => "i",
                    Signedness::Signed => "si",
                    Signedness::Unsigned => "ui",
                });
                self.integer((*width).into());
            }
            TypeKind::Index => self.write("index"),
            TypeKind::Float(kind) => self.write(kind.name()),
            TypeKind::None => self.write("none"),
            TypeKind::Complex(element) => self.container("complex<", &[], *element, [None; 2]),
            TypeKind::Tuple(elements) => {
                self.write("tuple<");
                self.types(elements.iter().copied());
                self.write(">");
            }
            TypeKind::Function { inputs, results } => {
                self.function_type(inputs.iter().copied(), results.iter().copied())
            }
            TypeKind::Vector {
                shape,
                scalable,
                element,
            } => {
                self.write("vector<");
                for (size, &scalable) in shape.iter().zip(scalable) {
                    if scalable {
                        write!(self, "[{size}]x")
                    } else {
                        write!(self, "{size}x")
                    }
                }
                self.ty(*element);
                self.write(">");
            }
            TypeKind::Tensor {
                shape,
                element,
                encoding,
            } => {
                self.write("tensor<");
                self.dimensions(shape);
                self.ty(*element);
                if let Some(encoding) = *encoding {
                    self.write(", ");
                    self.attribute(encoding);
                }
                self.write(">");
            }
            TypeKind::UnrankedTensor { element } => {
                self.container("tensor<*x", &[], *element, [None; 2])
            }
            TypeKind::MemRef {
                shape,
                element,
                layout,
                memory_space,
            } => {
                let layout = layout.filter(|layout| {
                    !layout
                        .as_affine_map(cx)
                        .is_some_and(|map| map.is_identity(cx))
                });
                self.container("memref<", shape, *element, [layout, *memory_space]);
            }
            TypeKind::UnrankedMemRef {
                element,
                memory_space,
            } => self.container("memref<*x", &[], *element, [None, *memory_space]),
            TypeKind::Opaque { dialect, body } => self.opaque("!", *dialect, *body),
            TypeKind::Dialect(instance) => self.instance(Symbol::Type(ty), instance),
        }
    }

    fn container(
        &mut self,
        opening: &str,
        shape: &[i64],
        element: Type,
        attributes: [Option<Attribute>; 2],
    ) {
        self.write(opening);
        self.dimensions(shape);
        self.ty(element);
        for attribute in attributes.into_iter().flatten() {
            self.write(", ");
            self.attribute_with(attribute, TypeSuffix::UnlessDefault);
        }
        self.write(">");
    }
}
