//! Enums, and their cases as data.

use smallvec::SmallVec;

use crate::{AttrKind, Attribute, Context, Type};

/// An enum whose cases have names in MLIR text. Implement it with `#[derive(Enum)]`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a derived enum",
    note = "add `#[derive(Enum)]` to it"
)]
pub trait EnumDef: Sized + 'static {
    #[doc(hidden)]
    const SPEC: &'static EnumSpec;
    #[doc(hidden)]
    fn index(&self) -> usize;
    #[doc(hidden)]
    fn from_index(index: usize) -> Option<Self>;

    /// The case's name in MLIR text.
    fn name(&self) -> &'static str {
        Self::SPEC.names[self.index()]
    }

    /// The case with this name.
    fn from_name(name: &str) -> Option<Self> {
        Self::from_index(Self::SPEC.names.iter().position(|&own| own == name)?)
    }

    /// The bits that store the case.
    fn value(&self) -> u64 {
        Self::SPEC.value(self.index())
    }

    /// The case that these bits store.
    fn from_value(value: u64) -> Option<Self> {
        Self::from_index(Self::SPEC.position(value)?)
    }
}

#[doc(hidden)]
pub struct EnumSpec {
    pub name: &'static str,
    pub summary: Option<&'static str>,
    pub width: u32,
    pub names: &'static [&'static str],
    /// The names that need no quotes, in the order of their bytes.
    pub keywords: &'static [&'static str],
    pub values: &'static [i128],
    /// Present for a bit enum.
    pub separator: Option<&'static str>,
    pub prefer_groups: bool,
    /// Whether several flags are one string as a parameter too.
    pub is_quoted: bool,
}

impl EnumSpec {
    /// Whether each value fits the width, and is that of one case only.
    ///
    /// The values seen so far go in a hash table of `PLACES`, which must be more than there are cases.
    pub const fn is_valid<const PLACES: usize>(&self) -> bool {
        let mut seen = [None; PLACES];
        let mut index = 0;
        while index < self.values.len() {
            let value = self.value(index);
            let mut place = (value.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32) as usize % PLACES;
            while matches!(seen[place], Some(other) if other != value) {
                place = (place + 1) % PLACES;
            }
            // A flag may have several names, and all are printed.
            let may_repeat = self.separator.is_some() && value != 0;
            if (seen[place].is_some() && !may_repeat)
                || self.values[index] >= 1 << self.width
                || self.values[index] < -(1 << (self.width - 1))
            {
                return false;
            }
            seen[place] = Some(value);
            index += 1;
        }
        true
    }

    const fn value(&self, index: usize) -> u64 {
        self.values[index] as u64 & (u64::MAX >> (64 - self.width))
    }

    pub(crate) const fn position(&self, value: u64) -> Option<usize> {
        // Most enums count from zero. A flag may have several names, of which the first is wanted.
        if self.separator.is_none()
            && value < self.values.len() as u64
            && self.value(value as usize) == value
        {
            return Some(value as usize);
        }
        let mut index = 0;
        while index < self.values.len() {
            if self.value(index) == value {
                return Some(index);
            }
            index += 1;
        }
        None
    }

    pub(crate) fn cases(&self) -> impl Iterator<Item = (&'static str, u64)> + Clone {
        self.names
            .iter()
            .enumerate()
            .map(|(index, &name)| (name, self.value(index)))
    }

    #[inline]
    pub(crate) fn admits(&self, value: u64) -> bool {
        match self.separator {
            Some(_) => {
                let mut rest = value;
                let mut cases = self.cases();
                while rest != 0
                    && let Some((_, bits)) = cases.next()
                {
                    rest &= !bits;
                }
                rest == 0
            }
            None => self.position(value).is_some(),
        }
    }

    pub fn summary(&self) -> String {
        self.summary.map(str::to_owned).unwrap_or_else(|| {
            let values: Vec<String> = self.values.iter().map(i128::to_string).collect();
            format!(
                "allowed {}-bit signless integer cases: {}",
                self.width,
                values.join(", ")
            )
        })
    }

    fn storage(&self, cx: &Context) -> Type {
        match self.width {
            32 => Type::I32,
            64 => Type::I64,
            width => Type::integer(cx, width, crate::Signedness::Signless),
        }
    }

    pub fn store(&self, cx: &Context, value: u64) -> Attribute {
        Attribute::integer(cx, self.storage(cx), value as i64)
    }

    pub fn load(&self, cx: &Context, attribute: Attribute) -> Option<u64> {
        let AttrKind::Integer { value, ty } = attribute.kind(cx) else {
            return None;
        };
        Attribute::unsigned_value(cx, value, *ty)
            .filter(|&value| *ty == self.storage(cx) && self.admits(value))
    }

    /// The bits of `value` that none of its names has: those of a group that it has only a part of.
    pub(crate) fn unnamed(&self, value: u64) -> u64 {
        if self.position(value).is_some() {
            return 0;
        }
        let inside = self
            .cases()
            .map(|(_, bits)| bits)
            .filter(|bits| value & bits == *bits);
        inside.fold(value, |rest, bits| rest & !bits)
    }

    /// The names that spell `value`.
    pub(crate) fn names_of(&self, value: u64) -> impl Iterator<Item = &'static str> + use<> {
        let mut names = SmallVec::<[&'static str; 8]>::new();
        if self.separator.is_none() || value == 0 {
            names.extend(self.position(value).map(|index| self.names[index]));
            return names.into_iter();
        }
        let inside = self
            .cases()
            .filter(|&(_, bits)| bits != 0 && value & bits == bits);
        if !self.prefer_groups {
            names.extend(inside.map(|(name, _)| name));
            return names.into_iter();
        }
        let is_group = |bits: u64| bits.count_ones() > 1;
        // As in MLIR, a group stands for its flags, unless an earlier group has one of them.
        let mut grouped = 0;
        for (name, bits) in inside.clone().filter(|&(_, bits)| is_group(bits)) {
            if grouped & bits == 0 {
                grouped |= bits;
                names.push(name);
            }
        }
        let mut named = grouped;
        for (name, bits) in inside
            .clone()
            .filter(|&(_, bits)| !is_group(bits) && grouped & bits == 0)
        {
            named |= bits;
            names.push(name);
        }
        // MLIR stops here, and loses the bits that only such an overlapping group has.
        for (name, bits) in inside {
            if bits & !named != 0 {
                named |= bits;
                names.push(name);
            }
        }
        names.into_iter()
    }
}
