//! `array<i32: 1, 2>`

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::Scalar;
use crate::{AttrKind, Attribute, Context, Integer, Type};

/// The numbers of an `array<...>` attribute.
#[derive(Clone, Debug)]
pub struct DenseArray(Box<Numbers>);

/// Boxed, since every attribute takes as much room as the largest kind.
#[derive(Clone, Debug)]
struct Numbers {
    element: Type,
    scalar: Scalar,
    len: usize,
    bytes: Box<[u8]>,
    /// The same values, so that accessors can lend a slice.
    native: Native,
}

impl DenseArray {
    /// The type of the elements.
    pub fn element_type(&self) -> Type {
        self.0.element
    }

    /// The number of elements.
    pub fn len(&self) -> usize {
        self.0.len
    }

    /// Whether there are no elements.
    pub fn is_empty(&self) -> bool {
        self.0.len == 0
    }

    /// The integer at `index`.
    pub fn integer(&self, index: usize) -> Option<Integer> {
        self.0
            .scalar
            .integer((index < self.0.len).then(|| self.number(index))?)
    }

    /// The `f64` nearest to the float at `index`.
    pub fn float(&self, index: usize) -> Option<f64> {
        self.0
            .scalar
            .float((index < self.0.len).then(|| self.number(index))?)
    }

    pub(crate) fn scalar(&self) -> Scalar {
        self.0.scalar
    }

    pub(crate) fn number(&self, index: usize) -> &[u8] {
        &self.0.bytes[index * self.0.scalar.size()..][..self.0.scalar.size()]
    }

    fn key(&self) -> (Type, usize, &[u8]) {
        (self.0.element, self.0.len, &self.0.bytes)
    }
}

impl PartialEq for DenseArray {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for DenseArray {}

impl Hash for DenseArray {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Attribute {
    /// An array of `len` little-endian numbers.
    pub(crate) fn dense_array(cx: &Context, element: Type, len: usize, bytes: &[u8]) -> Self {
        Self::intern_by(
            cx,
            (element, len, bytes),
            |kind, key| matches!(kind, AttrKind::DenseArray(array) if array.0.element == key.0 && array.0.len == key.1 && crate::bytes::same(&array.0.bytes, key.2)),
            |_| {
                AttrKind::DenseArray(DenseArray(Box::new(Numbers {
                    element,
                    scalar: Scalar::of(cx, element).expect("the elements are numbers"),
                    len,
                    bytes: bytes.into(),
                    native: Native::new(element, bytes),
                })))
            },
        )
    }

    /// The numbers of `array<...>`, of any element type.
    #[inline]
    pub fn as_dense_array(self, cx: &Context) -> Option<&DenseArray> {
        match self.kind(cx) {
            AttrKind::DenseArray(array) => Some(array),
            _ => None,
        }
    }
}

macro_rules! native_arrays {
    ($($TYPE:ident $text:literal $rust:ty, $new:ident, $get:ident, $to_bytes:expr, $from_bytes:expr;)*) => {
        #[derive(Clone, Debug)]
        enum Native {
            $($TYPE(Box<[$rust]>),)*
            Other,
        }

        impl Native {
            fn new(element: Type, bytes: &[u8]) -> Self {
                match element {
                    $(Type::$TYPE => Self::$TYPE(bytes.as_chunks().0.iter().map(|&number| $from_bytes(number)).collect()),)*
                    _ => Self::Other,
                }
            }
        }

        impl Attribute {$(
            #[doc = concat!("`array<", $text, ": values>`")]
            pub fn $new(cx: &Context, values: &[$rust]) -> Self {
                let mut bytes = SmallVec::<[u8; 64]>::from_elem(0, size_of_val(values));
                for (place, &value) in bytes.as_chunks_mut().0.iter_mut().zip(values) {
                    *place = $to_bytes(value);
                }
                Self::dense_array(cx, Type::$TYPE, values.len(), &bytes)
            }

            #[doc = concat!("The values of `array<", $text, ": ...>`.")]
            #[inline]
            pub fn $get(self, cx: &Context) -> Option<&[$rust]> {
                match &self.as_dense_array(cx)?.0.native {
                    Native::$TYPE(values) => Some(values),
                    _ => None,
                }
            }
        )*}
    };
}

native_arrays! {
    I1 "i1" bool, bool_array, as_bool_array, |value: bool| [u8::from(value)], |[byte]: [u8; 1]| byte != 0;
    I8 "i8" i8, i8_array, as_i8_array, i8::to_le_bytes, i8::from_le_bytes;
    I16 "i16" i16, i16_array, as_i16_array, i16::to_le_bytes, i16::from_le_bytes;
    I32 "i32" i32, i32_array, as_i32_array, i32::to_le_bytes, i32::from_le_bytes;
    I64 "i64" i64, i64_array, as_i64_array, i64::to_le_bytes, i64::from_le_bytes;
    F32 "f32" f32, f32_array, as_f32_array, f32::to_le_bytes, f32::from_le_bytes;
    F64 "f64" f64, f64_array, as_f64_array, f64::to_le_bytes, f64::from_le_bytes;
}
