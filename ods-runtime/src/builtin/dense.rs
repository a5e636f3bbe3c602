//! The elements attributes: dense, sparse and resource-backed.

use super::IntegerFormat;
use crate::{AttrKind, Attribute, Context, FloatKind, Integer, Str, Type};

/// An integer, `index` or float type, as stored in whole little-endian bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Scalar {
    Integer(IntegerFormat),
    Float(FloatKind),
}

impl Scalar {
    pub(crate) fn of(cx: &Context, ty: Type) -> Option<Self> {
        IntegerFormat::of(cx, ty)
            .map(Self::Integer)
            .or_else(|| ty.as_float(cx).map(Self::Float))
    }

    pub(crate) fn width(self) -> u32 {
        match self {
            Self::Integer(format) => format.width,
            Self::Float(kind) => kind.bit_width(),
        }
    }

    pub(crate) fn size(self) -> usize {
        self.width().div_ceil(8) as usize
    }

    /// Appends `value`, with its padding bits clear.
    #[inline]
    pub(crate) fn push_integer(self, value: &Integer, data: &mut Vec<u8>) {
        let start = data.len();
        data.resize(start + self.size(), 0);
        value.write_bytes(&mut data[start..]);
        if let Some(last) = data[start..].last_mut() {
            *last &= 0xff >> (self.width().wrapping_neg() % 8);
        }
    }

    #[inline]
    pub(crate) fn push_float(self, bits: u128, data: &mut Vec<u8>) {
        data.extend_from_slice(&bits.to_le_bytes()[..self.size()]);
    }

    #[inline]
    pub(crate) fn read_float(kind: FloatKind, bytes: &[u8]) -> u128 {
        let mut word = [0; 16];
        word[..bytes.len()].copy_from_slice(bytes);
        kind.canonical(u128::from_le_bytes(word))
    }

    pub(super) fn integer(self, bytes: &[u8]) -> Option<Integer> {
        match self {
            Self::Integer(format) => Some(format.read(bytes)),
            Self::Float(_) => None,
        }
    }

    pub(super) fn float(self, bytes: &[u8]) -> Option<f64> {
        match self {
            Self::Float(kind) => Some(kind.to_f64(Self::read_float(kind, bytes))),
            Self::Integer(_) => None,
        }
    }
}

/// How the elements of dense data are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ElementLayout {
    pub(crate) scalar: Scalar,
    pub(crate) complex: bool,
}

impl ElementLayout {
    /// The layout of the elements of `shaped`, if they are numbers.
    pub(crate) fn of(cx: &Context, shaped: Type) -> Option<Self> {
        let element = shaped.element_type(cx)?;
        let part = element.as_complex(cx);
        Some(Self {
            scalar: Scalar::of(cx, part.unwrap_or(element))?,
            complex: part.is_some(),
        })
    }

    /// Whether eight elements share a byte.
    pub(crate) fn is_packed(self) -> bool {
        self.scalar.width() == 1 && !self.complex
    }

    /// The numbers in an element.
    pub(crate) fn parts(self) -> usize {
        1 + usize::from(self.complex)
    }

    pub(crate) fn size(self) -> usize {
        self.scalar.size() * self.parts()
    }
}

/// The numbers of a `dense<...>` attribute, in row-major order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseElements(Box<Elements>);

/// Boxed, since every attribute takes as much room as the largest kind.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Elements {
    ty: Type,
    layout: ElementLayout,
    splat: bool,
    count: u64,
    data: Box<[u8]>,
}

impl DenseElements {
    /// The shaped type.
    pub fn ty(&self) -> Type {
        self.0.ty
    }

    /// The number of elements that the type has.
    pub fn count(&self) -> u64 {
        self.0.count
    }

    /// Whether one stored element stands for all.
    pub fn is_splat(&self) -> bool {
        self.0.splat
    }

    /// The stored elements: little-endian, each in whole bytes, but `i1` packed from the low bit.
    pub fn bytes(&self) -> &[u8] {
        &self.0.data
    }

    /// The integer at `index`. A complex element takes two indices, and `true` is -1.
    pub fn integer(&self, index: u64) -> Option<Integer> {
        self.0.layout.scalar.integer(self.checked_number(index)?)
    }

    /// The `f64` nearest to the float at `index`. A complex element takes two indices.
    pub fn float(&self, index: u64) -> Option<f64> {
        self.0.layout.scalar.float(self.checked_number(index)?)
    }

    pub(crate) fn layout(&self) -> ElementLayout {
        self.0.layout
    }

    fn checked_number(&self, index: u64) -> Option<&[u8]> {
        let parts = self.0.layout.parts() as u64;
        (index / parts < self.0.count)
            .then(|| self.number(if self.0.splat { index % parts } else { index } as usize))
    }

    /// The bytes of the stored number at `index`.
    #[inline]
    pub(crate) fn number(&self, index: usize) -> &[u8] {
        if self.0.layout.is_packed() {
            return if self.0.data[index / 8] >> (index % 8) & 1 == 1 {
                &[1]
            } else {
                &[0]
            };
        }
        let size = self.0.layout.scalar.size();
        &self.0.data[index * size..][..size]
    }

    fn new(cx: &Context, ty: Type, mut data: Vec<u8>) -> Option<Self> {
        let (layout, count) = (
            ElementLayout::of(cx, ty)?,
            u64::try_from(ty.element_count(cx)?).ok()?,
        );
        let size = layout.size();
        let splat = if layout.is_packed() {
            let splat = packed_splat(&data, count)?;
            if splat {
                data[0] = if data[0] == 0 { 0 } else { 0xff };
            }
            splat
        } else if size == 0 {
            data.is_empty().then_some(false)?
        } else if data.len() == size {
            true
        } else if count.checked_mul(size as u64) == Some(data.len() as u64) {
            !data.is_empty() && data[size..] == data[..data.len() - size]
        } else {
            return None;
        };
        if splat {
            data.truncate(size);
        }
        Some(Self(Box::new(Elements {
            ty,
            layout,
            splat,
            count,
            data: data.into(),
        })))
    }
}

/// Whether `data` is `count` equal bits, or `None` if its length is wrong.
fn packed_splat(data: &[u8], count: u64) -> Option<bool> {
    if matches!(data, [0 | 0xff]) {
        return Some(true);
    }
    if data.len() as u64 != count.div_ceil(8) {
        return None;
    }
    let Some((&last, full)) = data.split_last() else {
        return Some(false);
    };
    let fill = (data[0] & 1).wrapping_neg();
    Some(
        count == 1
            || (last == fill >> (count.wrapping_neg() % 8)
                && full.iter().all(|&byte| byte == fill)),
    )
}

impl Attribute {
    /// Dense data from the bytes that [`DenseElements::bytes`] describes, of one element or of all.
    ///
    /// It is `None` unless `ty` has a static shape and numbers as elements, and the length fits.
    pub fn dense(cx: &Context, ty: Type, bytes: impl Into<Vec<u8>>) -> Option<Self> {
        Some(Self::intern(
            cx,
            AttrKind::Dense(DenseElements::new(cx, ty, bytes.into())?),
        ))
    }

    /// Like [`dense`](Self::dense), but `i1` takes a byte for each element.
    pub(crate) fn dense_unpacked(cx: &Context, ty: Type, mut data: Vec<u8>) -> Option<Self> {
        if ElementLayout::of(cx, ty)?.is_packed() {
            data = match *data {
                [only] => vec![only.wrapping_neg()],
                _ if ty.element_count(cx)? != data.len() as i64 => return None,
                _ => data
                    .chunks(8)
                    .map(|bits| bits.iter().rfold(0, |byte, bit| byte << 1 | bit))
                    .collect(),
            };
        }
        Self::dense(cx, ty, data)
    }

    /// Dense integers, wrapped to the element type: one element or all, two values if complex.
    ///
    /// # Panics
    /// Unless `ty` has a static shape and integer elements, and the number of values fits.
    pub fn dense_integers(cx: &Context, ty: Type, values: &[i64]) -> Self {
        let build = || {
            let scalar @ Scalar::Integer(_) = ElementLayout::of(cx, ty)?.scalar else {
                return None;
            };
            let mut data = Vec::new();
            values
                .iter()
                .for_each(|&value| scalar.push_integer(&value.into(), &mut data));
            Self::dense_unpacked(cx, ty, data)
        };
        build().expect("the values must fill a static shape of integers")
    }

    /// Dense floats, rounded to the element type: one element or all, two values if complex.
    ///
    /// # Panics
    /// Unless `ty` has a static shape and float elements, and the number of values fits.
    pub fn dense_floats(cx: &Context, ty: Type, values: &[f64]) -> Self {
        let build = || {
            let scalar @ Scalar::Float(kind) = ElementLayout::of(cx, ty)?.scalar else {
                return None;
            };
            let mut data = Vec::new();
            values
                .iter()
                .for_each(|&value| scalar.push_float(kind.round(value), &mut data));
            Self::dense(cx, ty, data)
        };
        build().expect("the values must fill a static shape of floats")
    }

    /// Dense strings: one element or all.
    ///
    /// # Panics
    /// Unless `ty` has a static shape and the number of values fits.
    pub fn dense_strings(cx: &Context, ty: Type, values: &[Str]) -> Self {
        let fits = ty
            .element_count(cx)
            .is_some_and(|count| values.len() == 1 || values.len() as i64 == count);
        assert!(fits, "the values must fill a static shape");
        let values = match values {
            [first, rest @ ..] if rest.iter().all(|value| value == first) => &values[..1],
            _ => values,
        };
        Self::intern(
            cx,
            AttrKind::DenseStrings {
                values: values.into(),
                ty,
            },
        )
    }

    /// `dense_resource<name> : ty`
    pub fn dense_resource(cx: &Context, ty: Type, name: Str) -> Self {
        Self::intern(cx, AttrKind::DenseResource { name, ty })
    }

    /// `sparse<indices, values> : ty`, from dense `i64` indices and dense values.
    pub fn sparse(cx: &Context, ty: Type, indices: Attribute, values: Attribute) -> Self {
        Self::intern(
            cx,
            AttrKind::Sparse {
                indices,
                values,
                ty,
            },
        )
    }

    /// The numbers of `dense<...>`.
    pub fn as_dense(self, cx: &Context) -> Option<&DenseElements> {
        match self.kind(cx) {
            AttrKind::Dense(dense) => Some(dense),
            _ => None,
        }
    }

    /// Whether this is `dense`, `dense_resource` or `sparse`.
    pub fn is_elements(self, cx: &Context) -> bool {
        matches!(
            self.kind(cx),
            AttrKind::Dense(_)
                | AttrKind::DenseStrings { .. }
                | AttrKind::DenseResource { .. }
                | AttrKind::Sparse { .. }
        )
    }
}
