//! Whether an op has as many operands, results, regions and successors as it declares.

use std::fmt;

use crate::definition::{Arity, Groups};
use crate::{OpRef, Result, Value};

/// What is wrong with a count. Finding one builds no diagnostic, since `cast` only asks whether.
enum Miscount {
    Total {
        noun: &'static str,
        least: usize,
        open: bool,
        found: usize,
    },
    NoSizes(&'static str),
    NegativeSize(&'static str),
    SizeCount {
        name: &'static str,
        expected: usize,
        found: usize,
    },
    Sum {
        noun: &'static str,
        name: &'static str,
        count: usize,
        sum: i64,
    },
    SingleSize {
        noun: &'static str,
        start: usize,
        found: usize,
    },
    Uneven {
        noun: &'static str,
        found: usize,
        groups: usize,
    },
}

type Counted = Result<(), Miscount>;

impl OpRef<'_> {
    #[inline]
    pub(crate) fn verify_counts(self) -> Result<()> {
        self.totals().map_err(|fault| self.error(fault))
    }

    #[inline]
    pub(crate) fn verify_segments(self) -> Result<()> {
        self.segments().map_err(|fault| self.error(fault))
    }

    pub(super) fn verify_input_counts(self) -> Result<()> {
        let operands = &self.info.operands;
        let counted = self.region_total().and_then(|()| self.successor_total());
        let counted = counted.and_then(|()| value_total("operand", operands, self.operands()));
        counted
            .and_then(|()| self.division("operand", operands, self.operands()))
            .map_err(|fault| self.error(fault))
    }

    pub(super) fn has_declared_counts(self) -> bool {
        self.totals().is_ok() && self.segments().is_ok()
    }

    #[inline]
    fn totals(self) -> Counted {
        self.region_total()?;
        value_total("result", &self.info.results, self.results())?;
        self.successor_total()?;
        value_total("operand", &self.info.operands, self.operands())
    }

    #[inline]
    fn segments(self) -> Counted {
        self.division("operand", &self.info.operands, self.operands())?;
        self.division("result", &self.info.results, self.results())
    }

    #[inline]
    fn region_total(self) -> Counted {
        let regions = self.info.spec.regions;
        let open = regions.last().is_some_and(|region| region.variadic);
        total(
            "region",
            regions.len() - usize::from(open),
            open,
            self.regions().len(),
        )
    }

    #[inline]
    fn successor_total(self) -> Counted {
        let (least, open) = self.info.spec.successors;
        total("successor", least, open, self.successors().len())
    }

    /// Whether `values` can be divided among `groups`.
    #[inline]
    fn division(self, noun: &'static str, groups: &Groups, values: &[Value]) -> Counted {
        if groups.is_fixed() && groups.sizes.is_none() {
            Ok(())
        } else {
            self.variable_division(noun, groups, values)
        }
    }

    fn variable_division(self, noun: &'static str, groups: &Groups, values: &[Value]) -> Counted {
        if let Some(slot) = groups.sizes {
            let sizes = self.sizes_of(noun, slot, values.len())?;
            if sizes.len() != groups.specs.len() {
                return Err(Miscount::SizeCount {
                    name: self.info.slots[slot].spec.name,
                    expected: groups.specs.len(),
                    found: sizes.len(),
                });
            }
            if let Some(index) = groups
                .specs
                .iter()
                .zip(sizes)
                .position(|(spec, &size)| spec.arity == Arity::Single && size != 1)
            {
                let range = groups.divide(index, values.len(), Some(sizes));
                return Err(Miscount::SingleSize {
                    noun,
                    start: range.start,
                    found: range.len(),
                });
            }
        } else {
            let found = values.len() - groups.singles;
            let variable = groups.specs.len() - groups.singles;
            if !found.is_multiple_of(variable) {
                return Err(Miscount::Uneven {
                    noun,
                    found,
                    groups: variable,
                });
            }
        }
        for (index, spec) in groups.specs.iter().enumerate() {
            if let Arity::Nested { sizes } = spec.arity {
                self.sizes_of(spec.name, sizes, self.group(groups, values, index).len())?;
            }
        }
        Ok(())
    }

    /// The sizes in `slot`, which must add up to `count`.
    fn sizes_of(&self, noun: &'static str, slot: usize, count: usize) -> Result<&[i32], Miscount> {
        let name = self.info.slots[slot].spec.name;
        let sizes = self.sizes(slot).ok_or(Miscount::NoSizes(name))?;
        if sizes.iter().any(|&size| size < 0) {
            return Err(Miscount::NegativeSize(name));
        }
        let sum = sizes.iter().map(|&size| i64::from(size)).sum();
        if sum == count as i64 {
            Ok(sizes)
        } else {
            Err(Miscount::Sum {
                noun,
                name,
                count,
                sum,
            })
        }
    }
}

#[inline]
fn value_total(noun: &'static str, groups: &Groups, values: &[Value]) -> Counted {
    total(noun, groups.singles, !groups.is_fixed(), values.len())
}

#[inline]
fn total(noun: &'static str, least: usize, open: bool, found: usize) -> Counted {
    if found == least || open && found > least {
        Ok(())
    } else {
        Err(Miscount::Total {
            noun,
            least,
            open,
            found,
        })
    }
}

impl fmt::Display for Miscount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Total {
                noun,
                least,
                open,
                found,
            } => match (noun, least, open) {
                ("successor", 1, false) => write!(f, "requires 1 successor but found {found}"),
                ("successor", _, false) => {
                    write!(f, "requires {least} successors but found {found}")
                }
                ("successor", _, true) => {
                    write!(f, "requires at least {least} successors but found {found}")
                }
                (_, 0, false) => write!(f, "requires zero {noun}s"),
                ("operand", 1, false) => write!(f, "requires a single operand"),
                (_, 1, false) => write!(f, "requires one {noun}"),
                ("operand", _, false) => write!(f, "expected {least} operands, but found {found}"),
                ("operand", _, true) => {
                    write!(f, "expected {least} or more operands, but found {found}")
                }
                (_, _, false) => write!(f, "expected {least} {noun}s"),
                (_, _, true) => write!(f, "expected {least} or more {noun}s"),
            },
            Self::NoSizes(name) => write!(f, "requires attribute '{name}'"),
            Self::NegativeSize(name) => {
                write!(f, "'{name}' attribute cannot have negative elements")
            }
            Self::SizeCount {
                name,
                expected,
                found,
            } => write!(
                f,
                "'{name}' attribute must have {expected} elements, but got {found}"
            ),
            Self::Sum {
                noun,
                name,
                count,
                sum,
            } => {
                write!(
                    f,
                    "{noun} count ({count}) does not match with the total size ({sum}) specified in attribute '{name}'"
                )
            }
            Self::SingleSize { noun, start, found } => write!(
                f,
                "{noun} group starting at #{start} requires 1 element, but found {found}"
            ),
            Self::Uneven {
                noun,
                found,
                groups,
            } => write!(
                f,
                "cannot share {found} {noun}s equally among {groups} variadic groups"
            ),
        }
    }
}
