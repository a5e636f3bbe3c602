//! Whether each attribute, operand, result and region meets its constraint.

use crate::definition::{Arity, AttrSpec, Groups, ValueSpec};
use crate::{Diagnostic, OpRef, Result, Type, Value};

impl OpRef<'_> {
    #[inline]
    pub(crate) fn verify_attributes(self) -> Result<()> {
        if self.has_declared_attributes() {
            Ok(())
        } else {
            Err(self.attribute_error())
        }
    }

    #[inline]
    pub(super) fn has_declared_attributes(self) -> bool {
        let mut attrs = self.info.spec.attrs.iter().zip(self.slots());
        attrs.all(|(spec, value)| {
            value.map_or(spec.optional, |value| (spec.matches)(self.context(), value))
        })
    }

    /// The first missing attribute by name, or else the first unfit one by declaration.
    #[cold]
    fn attribute_error(self) -> Diagnostic {
        let attrs = self.info.spec.attrs.iter().zip(self.slots());
        let missing = attrs
            .clone()
            .filter(|(spec, value)| value.is_none() && !spec.optional)
            .map(|(spec, _)| spec.name)
            .min();
        let mut unfit = attrs.filter(|(spec, value)| {
            value.is_some_and(|value| !(spec.matches)(self.context(), value))
        });
        match (missing, unfit.next()) {
            (None, Some((spec, _))) => self.error(spec.unmet()),
            (name, _) => self.error(format_args!(
                "requires attribute '{}'",
                name.unwrap_or_default()
            )),
        }
    }

    #[inline]
    pub(super) fn verify_values(self) -> Result<()> {
        self.verify_groups("operand", &self.info.operands, self.operands())?;
        self.verify_groups("result", &self.info.results, self.results())
    }

    #[inline]
    fn verify_groups(self, noun: &str, groups: &Groups, values: &[Value]) -> Result<()> {
        let mut position = 0;
        for (index, spec) in groups.specs.iter().enumerate() {
            let count = if spec.arity == Arity::Single {
                1
            } else {
                self.group(groups, values, index).len()
            };
            if count > 1 && spec.arity == Arity::Optional {
                return Err(self.error(format_args!("{noun} group starting at #{position} requires 0 or 1 element, but found {count}")));
            }
            for &value in &values[position..position + count] {
                let ty = self.type_of(value);
                if !(spec.matches)(self.context(), ty) {
                    return Err(self.type_error(noun, position, spec, ty));
                }
                position += 1;
            }
        }
        Ok(())
    }

    #[cold]
    fn type_error(self, noun: &str, position: usize, spec: &ValueSpec, ty: Type) -> Diagnostic {
        let variadic = if matches!(spec.arity, Arity::Single | Arity::Optional) {
            ""
        } else {
            "variadic of "
        };
        self.error(format_args!(
            "{noun} #{position} must be {variadic}{}, but got '{}'",
            (spec.summary)(),
            ty.display(self.context())
        ))
    }

    #[inline]
    pub(super) fn verify_region_constraints(self) -> Result<()> {
        let specs = self.info.spec.regions;
        for (index, &region) in self.regions().iter().enumerate() {
            let spec = &specs[index.min(specs.len() - 1)];
            if !(spec.matches)(self.ir, region) {
                let name = if spec.name.is_empty() {
                    String::new()
                } else {
                    format!("('{}') ", spec.name)
                };
                return Err(self.error(format_args!(
                    "region #{index} {name}failed to verify constraint: {}",
                    (spec.summary)()
                )));
            }
        }
        Ok(())
    }
}

impl AttrSpec {
    pub(crate) fn unmet(&self) -> String {
        let noun = if self.native { "property" } else { "attribute" };
        format!(
            "{noun} '{}' failed to satisfy constraint: {}",
            self.name,
            (self.summary)()
        )
    }
}
