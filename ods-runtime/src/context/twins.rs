//! Several Rust types that declare one type or attribute.
//!
//! Dialects that are imported one by one each have a copy of the types that they share. A context has
//! one definition for each name, and the structs that it does not use are that definition's twins.

use std::any::TypeId;
use std::sync::{PoisonError, RwLock};

use super::Table;
use crate::definition::{ParametricInfo, ParametricSpec};

#[derive(Default)]
pub(crate) struct Twins(RwLock<Vec<TypeId>>);

impl Twins {
    fn contains(&self, rust_type: TypeId) -> bool {
        let twins = self.0.read().unwrap_or_else(PoisonError::into_inner);
        twins.contains(&rust_type)
    }

    fn add(&self, rust_type: TypeId) {
        if !self.contains(rust_type) {
            let mut twins = self.0.write().unwrap_or_else(PoisonError::into_inner);
            twins.push(rust_type);
        }
    }

    /// Those of a definition that takes the place of `earlier`.
    pub(crate) fn after(earlier: &ParametricInfo) -> Self {
        let twins = earlier.twins.0.read();
        let mut twins = twins.unwrap_or_else(PoisonError::into_inner).clone();
        twins.extend_from_slice(earlier.rust_type.as_slice());
        Self(RwLock::new(twins))
    }
}

impl ParametricInfo {
    /// Whether its instances are those of `spec`.
    #[inline]
    pub(crate) fn stands_for(&self, spec: &ParametricSpec) -> bool {
        // The lengths of the names settle most questions whose answer is no, and take no call.
        self.name.len() == spec.name.len() && (self.is_from(spec) || self.has_twin(spec))
    }

    /// Whether their parameters are also what the struct of `spec` holds.
    #[inline]
    pub(crate) fn converts_to(&self, spec: &ParametricSpec) -> bool {
        self.name.len() == spec.name.len()
            && (self.is_from(spec) || self.has_twin(spec) && self.has_layout_of(spec))
    }

    #[inline]
    fn is_from(&self, spec: &ParametricSpec) -> bool {
        self.rust_type == Some(spec.rust_type.id())
    }

    #[inline(never)]
    fn has_twin(&self, spec: &ParametricSpec) -> bool {
        *self.name == *spec.name && self.twins.contains(spec.rust_type.id())
    }

    #[cold]
    fn has_layout_of(&self, spec: &ParametricSpec) -> bool {
        let layout = |params: &'static [crate::definition::ParamSpec]| {
            params.iter().map(|param| (param.name, param.is_list))
        };
        layout(self.params).eq(layout(spec.params))
    }
}

impl ParametricSpec {
    /// Like [`register`](Self::register), but gives way to a derived definition of the same name.
    pub(crate) fn register_copy(&self, table: &Table<ParametricInfo>) {
        match table.find(self.name.as_bytes()) {
            Some(known) if known.rust_type.is_some() => known.twins.add(self.rust_type.id()),
            _ => _ = self.register(table),
        }
    }

    /// The definition for parameters that come from the struct.
    pub(crate) fn register_for_params(&self, table: &Table<ParametricInfo>) -> u32 {
        let definition = self.register(table);
        if table.get(definition).converts_to(self) {
            return definition;
        }
        // Its twin could not print them. No text has a name with a space, so none finds this one.
        let key = format!("{} {:?}", self.name, self.rust_type.id());
        table.define(key.as_bytes(), |_| true, || self.info(Twins::default()))
    }
}
