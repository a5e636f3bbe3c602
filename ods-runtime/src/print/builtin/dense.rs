//! Elements attributes and dense arrays.

use smallvec::{SmallVec, smallvec};

use crate::builtin::Scalar;
use crate::builtin::widen;
use crate::{AsmPrinter, AttrKind, Attribute, DenseArray, DenseElements, FloatKind, Type};

impl AsmPrinter<'_> {
    /// Writes `dense`, `sparse` or `dense_resource`, up to the type.
    pub(super) fn elements(&mut self, attribute: Attribute) {
        if self.collecting_aliases() {
            return;
        }
        match *attribute.kind(self.cx) {
            _ if self.is_elided(attribute) => self.write("dense_resource<__elided__"),
            AttrKind::DenseResource { name, .. } => {
                self.write("dense_resource<");
                self.resource_handle("builtin", name);
            }
            AttrKind::Sparse {
                indices, values, ..
            } => {
                self.write("sparse<");
                if let Some(indices) = indices
                    .as_dense(self.cx)
                    .filter(|indices| indices.count() > 0)
                {
                    self.sparse_indices(indices, values);
                    self.write(", ");
                    self.dense_data(values);
                }
            }
            _ => {
                self.write("dense<");
                self.dense_data(attribute);
            }
        }
        self.write(">");
    }

    fn is_elided(&self, attribute: Attribute) -> bool {
        let Some(limit) = self.options.elide_elements_over else {
            return false;
        };
        match attribute.kind(self.cx) {
            AttrKind::Dense(dense) => !dense.is_splat() && dense.count() > limit,
            AttrKind::DenseStrings { values, .. } => values.len() as u64 > limit.max(1),
            AttrKind::Sparse {
                indices, values, ..
            } => self.is_elided(*indices) || self.is_elided(*values),
            _ => false,
        }
    }

    /// A splat reads back as one index, which needs the values to be a splat too.
    fn sparse_indices(&mut self, indices: &DenseElements, values: Attribute) {
        let has_one_value = match values.kind(self.cx) {
            AttrKind::DenseStrings { values, .. } => values.len() == 1,
            kind => matches!(kind, AttrKind::Dense(values) if values.is_splat()),
        };
        if indices.is_splat() && has_one_value {
            return self.dense_element(indices, 0);
        }
        self.bracketed(indices.ty(), |printer, index| {
            printer.dense_element(indices, if indices.is_splat() { 0 } else { index })
        });
    }

    fn dense_data(&mut self, attribute: Attribute) {
        let cx = self.cx;
        match attribute.kind(cx) {
            AttrKind::Dense(dense) if dense.is_splat() => self.dense_element(dense, 0),
            AttrKind::Dense(dense)
                if self
                    .options
                    .hex_elements_over
                    .is_some_and(|limit| dense.count() > limit) =>
            {
                self.write("\"0x");
                self.hex(&dense.bytes()[..dense.bytes().len().min(self.room)]);
                self.write("\"");
            }
            AttrKind::Dense(dense) => self.bracketed(dense.ty(), |printer, index| {
                printer.dense_element(dense, index)
            }),
            AttrKind::DenseStrings { values, .. } if values.len() == 1 => {
                self.string(values[0].bytes(cx))
            }
            AttrKind::DenseStrings { values, ty } => self.bracketed(*ty, |printer, index| {
                printer.string(values[index].bytes(cx))
            }),
            _ => {}
        }
    }

    /// Writes each element of `ty`, in one level of brackets for each dimension.
    fn bracketed(&mut self, ty: Type, mut element: impl FnMut(&mut Self, usize)) {
        let shape = ty.shape(self.cx).unwrap_or_default();
        let mut coordinates: SmallVec<[i64; 8]> = smallvec![0; shape.len()];
        let mut closed = shape.len();
        self.listed(
            0..ty.element_count(self.cx).unwrap_or(0) as usize,
            |printer, index| {
                printer.out.extend(std::iter::repeat_n(b'[', closed));
                element(printer, index);
                closed = 0;
                for (coordinate, &size) in coordinates.iter_mut().zip(shape).rev() {
                    *coordinate += 1;
                    if *coordinate < size {
                        break;
                    }
                    *coordinate = 0;
                    closed += 1;
                    printer.write("]");
                }
            },
        );
    }

    #[inline]
    fn dense_element(&mut self, dense: &DenseElements, index: usize) {
        let scalar = dense.layout().scalar;
        if !dense.layout().complex {
            return self.number(scalar, dense.number(index));
        }
        self.write("(");
        self.number(scalar, dense.number(2 * index));
        self.write(",");
        self.number(scalar, dense.number(2 * index + 1));
        self.write(")");
    }

    #[inline]
    fn number(&mut self, scalar: Scalar, bytes: &[u8]) {
        match scalar {
            Scalar::Integer(format) if format.width == 1 => {
                self.write(if bytes[0] & 1 == 1 { "true" } else { "false" })
            }
            Scalar::Integer(format) => self.wide_integer(&format.read(bytes)),
            Scalar::Float(kind) => _ = kind.write(Scalar::read_float(kind, bytes), &mut self.out),
        }
    }

    pub(super) fn dense_array(&mut self, array: &DenseArray) {
        if self.collecting_aliases() {
            return;
        }
        self.write("array<");
        self.ty(array.element_type());
        self.write(if array.is_empty() { "" } else { ": " });
        self.listed(0..array.len(), |printer, index| {
            printer.number(array.scalar(), array.number(index))
        });
        self.write(">");
    }

    pub(super) fn stripped_dense_array(&mut self, array: &DenseArray) {
        self.write("[");
        self.listed(0..array.len(), |printer, index| {
            match (array.scalar(), array.float(index)) {
                (Scalar::Float(_), Some(value)) if value.is_nan() => printer.nan_of(array, index),
                (Scalar::Float(kind), Some(value)) => printer.native_float(kind, value),
                _ => printer.number(array.scalar(), array.number(index)),
            }
        });
        self.write("]");
    }

    /// The list is read as `f64`s, so a NaN is written as the `f64` with its sign and payload.
    fn nan_of(&mut self, array: &DenseArray, index: usize) {
        self.float(match (array.scalar(), array.number(index)) {
            (Scalar::Float(FloatKind::F32), &[a, b, c, d]) => {
                widen(f32::from_le_bytes([a, b, c, d]))
            }
            _ => array.float(index).unwrap_or(f64::NAN),
        });
    }

    /// Writes C's `%e`, as MLIR does here, unless that would change the value.
    fn native_float(&mut self, kind: FloatKind, value: f64) {
        let text = format!("{value:.6e}");
        let reads_back = text
            .parse()
            .is_ok_and(|read| kind.round(read) == kind.round(value));
        match text
            .split_once('e')
            .and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?)))
        {
            Some((digits, exponent)) if reads_back => write!(self, "{digits}e{exponent:+03}"),
            _ => self.float(value),
        }
    }
}
