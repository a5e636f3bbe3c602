//! Ops that were defined at run time. Their counts are reported in IRDL's words.

use crate::definition::{Arity, Groups};
use crate::dynamic::{Grouped, LoadedOp};
use crate::{OpRef, Result};

impl OpRef<'_> {
    pub(super) fn verify_loaded(self, definition: &LoadedOp) -> Result<()> {
        self.verify_loaded_counts()?;
        (definition.verify)(Grouped(self)).map_err(|error| self.locate(error))
    }

    pub(super) fn verify_loaded_counts(self) -> Result<()> {
        let lists = [
            ("operand", &self.info.operands, self.operands().len()),
            ("result", &self.info.results, self.results().len()),
        ];
        for (noun, groups, count) in lists {
            let fault = match groups.sizes {
                Some(slot) => self.sizes_fault(noun, groups, slot, count),
                None => total_fault(noun, groups, count),
            };
            if let Some(fault) = fault {
                return Err(self.plain_error(fault));
            }
        }
        Ok(())
    }

    fn sizes_fault(self, noun: &str, groups: &Groups, slot: usize, count: usize) -> Option<String> {
        let name = self.info.slots[slot].spec.name;
        let expected = groups.specs.len();
        let Some(sizes) = self.sizes(slot) else {
            let fault = if self.slots()[slot].is_none() {
                "but not provided"
            } else {
                "to be a dense i32 array"
            };
            return Some(format!("'{name}' attribute is expected {fault}"));
        };
        if sizes.len() != expected {
            return Some(format!(
                "'{name}' attribute for specifying {noun} segments must have {expected} elements, but got {}",
                sizes.len()
            ));
        }
        let misfit = groups.specs.iter().zip(sizes).enumerate().find_map(|(index, (spec, &size))| match (spec.arity, size) {
            (_, ..0) => Some(format!("'{name}' attribute for specifying {noun} segments must have non-negative values")),
            (Arity::Single, 0 | 2..) => Some(format!("element {index} in '{name}' attribute must be equal to 1")),
            (Arity::Optional, 2..) => Some(format!("element {index} in '{name}' attribute must be equal to 0 or 1")),
            _ => None,
        });
        let sum: i64 = sizes.iter().map(|&size| i64::from(size)).sum();
        misfit.or_else(|| {
            (sum != count as i64).then(|| {
                format!(
                    "sum of elements in '{name}' attribute must be equal to the number of {noun}s"
                )
            })
        })
    }
}

fn total_fault(noun: &str, groups: &Groups, count: usize) -> Option<String> {
    let (bound, limit) = match groups.specs.iter().find(|spec| spec.arity != Arity::Single) {
        None if count != groups.singles => ("exactly", groups.singles),
        Some(_) if count < groups.singles => ("at least", groups.singles),
        Some(spec) if spec.arity == Arity::Optional && count > groups.specs.len() => {
            ("at most", groups.specs.len())
        }
        _ => return None,
    };
    Some(format!(
        "op expects {bound} {limit} {noun}s, but got {count}"
    ))
}
